"""Inputs for single-choice and multiple-choice parts."""

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QKeyEvent, QMouseEvent
from PySide6.QtWidgets import QAbstractButton, QButtonGroup, QCheckBox, QFrame, QRadioButton

from cat_desktop.item_bank.item_presentation import ChoiceInputSpec, PartAnswer
from cat_desktop.services.wording.input_instructions import (
    format_choice_instructions,
    get_choice_letter,
)
from cat_desktop.ui.core.theme import set_role
from cat_desktop.ui.core.widgets.controls import create_label
from cat_desktop.ui.core.widgets.layout import create_column, create_row
from cat_desktop.ui.items.answer_input import InputWidget
from cat_desktop.ui.items.item_text import ItemTextLabel

_OFFSET_BY_KEY: dict[int, int] = {
    Qt.Key.Key_Up: -1,
    Qt.Key.Key_Left: -1,
    Qt.Key.Key_Down: 1,
    Qt.Key.Key_Right: 1,
}


class ChoiceRow(QFrame):
    """One choice. A click anywhere in the row activates `selector`, a radio button or check box."""

    def __init__(self, selector: QAbstractButton, letter: str, text: str) -> None:
        super().__init__()
        self.selector = selector
        text_widget = ItemTextLabel(text)
        selector.setAccessibleName(f"{letter}: {text_widget.accessibleName()}")
        set_role(selector, "bare")
        layout = create_row(
            selector, create_label(letter, "muted", wrap=False), text_widget, spacing=10
        )
        layout.setContentsMargins(10, 6, 10, 6)
        layout.setStretch(2, 1)
        self.setLayout(layout)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        selector.toggled.connect(self.update_style)
        self.update_style()

    def update_style(self) -> None:
        checked_suffix = "-on" * self.selector.isChecked()
        focus_suffix = "-focus" * self.selector.hasFocus()
        set_role(self, f"choice{checked_suffix}{focus_suffix}")

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            self.selector.setFocus()
            self.selector.click()


class ChoiceInputWidget(InputWidget):
    """A list of choices. Arrow keys move the focus, and Space or a choice's letter selects it."""

    def __init__(self, input_spec: ChoiceInputSpec, read_only: bool) -> None:
        super().__init__()
        self._button_group = QButtonGroup(self)
        self._button_group.setExclusive(not input_spec.allows_multiple)
        self._button_group.buttonClicked.connect(self.changed)
        self.rows: list[ChoiceRow] = []
        for index, text in enumerate(input_spec.choices):
            selector = QCheckBox() if input_spec.allows_multiple else QRadioButton()
            self._button_group.addButton(selector, index)
            self.rows.append(ChoiceRow(selector, get_choice_letter(index), text))
            if read_only:
                selector.setFocusPolicy(Qt.FocusPolicy.NoFocus)
            else:
                selector.installEventFilter(self)
        self.setLayout(
            create_column(
                create_label(format_choice_instructions(input_spec), "muted"),
                *self.rows,
                spacing=6,
            )
        )
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents, read_only)
        if self.rows:
            self.setFocusProxy(self.rows[0].selector)

    def get_answer(self) -> PartAnswer:
        return PartAnswer(
            choice_indices=tuple(
                index
                for index, choice_row in enumerate(self.rows)
                if choice_row.selector.isChecked()
            )
        )

    def set_answer(self, answer: PartAnswer) -> None:
        was_exclusive = self._button_group.exclusive()
        self._button_group.setExclusive(False)
        for index, choice_row in enumerate(self.rows):
            choice_row.selector.setChecked(index in answer.choice_indices)
        self._button_group.setExclusive(was_exclusive)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        event_type = event.type()
        if event_type in (QEvent.Type.FocusIn, QEvent.Type.FocusOut):
            if isinstance(parent := watched.parent(), ChoiceRow):
                parent.update_style()
        elif event_type == QEvent.Type.KeyPress and isinstance(event, QKeyEvent):
            index = next(
                i for i, choice_row in enumerate(self.rows) if choice_row.selector is watched
            )
            return self._handle_key(index, event)
        return False

    def _handle_key(self, row_index: int, event: QKeyEvent) -> bool:
        letters = [get_choice_letter(index) for index in range(len(self.rows))]
        if event.key() in _OFFSET_BY_KEY:
            row_index = (row_index + _OFFSET_BY_KEY[event.key()]) % len(self.rows)
            should_select = self._button_group.exclusive()
        elif event.text().upper() in letters:
            row_index, should_select = letters.index(event.text().upper()), True
        else:
            return False
        self.rows[row_index].selector.setFocus(Qt.FocusReason.TabFocusReason)
        if should_select:
            self.rows[row_index].selector.click()
        return True
