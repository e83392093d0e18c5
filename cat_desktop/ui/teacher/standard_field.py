"""The input of the mastery standard, shared by the assignment form and the wizard."""

from PySide6.QtWidgets import QSpinBox

from cat_desktop.psychometrics.models.mastery_network.network import (
    DEFAULT_STANDARD,
    MAX_STANDARD,
    MIN_STANDARD,
)
from cat_desktop.ui.core.formatting import tr


class StandardBox(QSpinBox):
    """A whole percentage of the marks. 67% stands for exactly two thirds."""

    def __init__(self) -> None:
        super().__init__(minimum=round(100 * MIN_STANDARD), maximum=round(100 * MAX_STANDARD))
        self.setSuffix(tr("% of the marks"))
        self.set_standard(DEFAULT_STANDARD)

    def get_standard(self) -> float:
        is_default = self.value() == round(100 * DEFAULT_STANDARD)
        return DEFAULT_STANDARD if is_default else self.value() / 100

    def set_standard(self, standard: float) -> None:
        self.setValue(round(100 * standard))
