"""The base class of answer input widgets."""

from abc import abstractmethod

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from cat_desktop.item_bank.item_presentation import PartAnswer
from cat_desktop.services.wording.answer_review import is_part_blank


class InputWidget(QWidget):
    """The input for one part of an item."""

    changed = Signal()
    """Emitted for user edits only, not by `set_answer`."""

    @abstractmethod
    def get_answer(self) -> PartAnswer: ...

    @abstractmethod
    def set_answer(self, answer: PartAnswer) -> None: ...

    def is_blank(self) -> bool:
        return is_part_blank(self.get_answer())

    def highlight_error(self) -> None:
        """Point at whatever keeps the input from being scored, if the widget can."""
