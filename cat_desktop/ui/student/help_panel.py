"""The hint and the explanation under a practice item."""

from PySide6.QtWidgets import QPushButton, QWidget

from cat_desktop.services.session import PracticeView
from cat_desktop.services.wording.practice import get_help_sections, is_hint_expanded
from cat_desktop.ui.core.widgets.controls import announce, create_button
from cat_desktop.ui.core.widgets.layout import STRETCH, create_column, create_row
from cat_desktop.ui.items.item_text import ItemTextLabel


class HelpPanel(QWidget):
    """A toggle button for each help text of `practice`."""

    def __init__(self, practice: PracticeView) -> None:
        super().__init__()
        self.buttons: list[QPushButton] = []
        self.labels: list[ItemTextLabel] = []
        for caption, text in get_help_sections(practice):
            self._add_section(caption, text)
        self.setLayout(create_column(create_row(*self.buttons, STRETCH), *self.labels))
        if practice.hint and is_hint_expanded(practice):
            self.buttons[0].setChecked(True)

    def _add_section(self, caption: str, text: str) -> None:
        button, label = create_button(caption), ItemTextLabel(text)
        button.setCheckable(True)
        label.hide()
        button.toggled.connect(label.setVisible)
        button.clicked.connect(lambda: announce(button, label.accessibleName()))
        self.buttons.append(button)
        self.labels.append(label)
