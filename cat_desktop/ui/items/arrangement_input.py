"""Inputs for ordering and matching parts."""

from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent
from PySide6.QtWidgets import QButtonGroup, QFrame, QPushButton, QRadioButton

from cat_desktop.item_bank.arrangements import is_valid_arrangement
from cat_desktop.item_bank.item_presentation import UNMATCHED, ArrangementInputSpec, PartAnswer
from cat_desktop.services.wording.input_instructions import (
    format_arrangement_instructions,
    get_choice_letter,
)
from cat_desktop.ui.core.formatting import tr
from cat_desktop.ui.core.theme import set_role
from cat_desktop.ui.core.widgets.controls import create_label
from cat_desktop.ui.core.widgets.layout import LayoutItem, create_column, create_row
from cat_desktop.ui.items.answer_input import InputWidget
from cat_desktop.ui.items.item_text import ItemTextLabel


class _EntryRow(QFrame):
    """A framed item text followed by `controls`."""

    def __init__(self, caption: str, text: str, *controls: LayoutItem) -> None:
        super().__init__()
        self.text_label = ItemTextLabel(text)
        layout = create_row(
            create_label(caption, "muted", wrap=False), self.text_label, *controls, spacing=8
        )
        layout.setContentsMargins(10, 4, 10, 4)
        layout.setStretch(1, 1)
        self.setLayout(layout)
        set_role(self, "choice")


class _MoveButton(QPushButton):
    """Requests a move by `offset` when clicked, and in the arrow's direction for Up and Down."""

    move_requested = Signal(int)

    def __init__(self, offset: int) -> None:
        super().__init__("▲" if offset < 0 else "▼")
        set_role(self, "quiet")
        self.clicked.connect(lambda: self.move_requested.emit(offset))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Up, Qt.Key.Key_Down):
            self.move_requested.emit(-1 if event.key() == Qt.Key.Key_Up else 1)
        else:
            super().keyPressEvent(event)


class OrderInputWidget(InputWidget):
    """A list whose entries move by dragging, by buttons, or with the Up and Down keys."""

    def __init__(self, input_spec: ArrangementInputSpec, read_only: bool) -> None:
        super().__init__()
        self._input_spec = input_spec
        self._order: list[int] = []
        self._is_answered = False
        self._dragged_position: int | None = None
        self.move_buttons = [(_MoveButton(-1), _MoveButton(1)) for _ in input_spec.choices]
        self.rows = []
        for position, buttons in enumerate(self.move_buttons):
            self.rows.append(_EntryRow(f"{position + 1}.", "", *buttons))
            self.rows[-1].setCursor(Qt.CursorShape.OpenHandCursor)
            for button in buttons:
                button.move_requested.connect(partial(self._on_move_requested, position))
                if read_only:
                    button.hide()
        instructions = format_arrangement_instructions(input_spec)
        self.setLayout(create_column(create_label(instructions, "muted"), *self.rows, spacing=6))
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents, read_only)
        self.setFocusProxy(self.move_buttons[0][1])
        self.set_answer(PartAnswer())

    def get_answer(self) -> PartAnswer:
        return PartAnswer(choice_indices=tuple(self._order) if self._is_answered else ())

    def set_answer(self, answer: PartAnswer) -> None:
        self._is_answered = is_valid_arrangement(self._input_spec, answer.choice_indices)
        self._order = list(answer.choice_indices if self._is_answered else range(len(self.rows)))
        for row, (up_button, down_button), index in zip(
            self.rows, self.move_buttons, self._order, strict=True
        ):
            row.text_label.set_text(self._input_spec.choices[index])
            entry = row.text_label.accessibleName()
            up_button.setAccessibleName(tr("Move {entry} up", entry=entry))
            down_button.setAccessibleName(tr("Move {entry} down", entry=entry))

    def _move_entry(self, source: int, target: int) -> None:
        self._order.insert(target, self._order.pop(source))
        self.set_answer(PartAnswer(choice_indices=tuple(self._order)))
        self.changed.emit()

    def _on_move_requested(self, position: int, offset: int) -> None:
        if 0 <= position + offset < len(self.rows):
            self._move_entry(position, position + offset)
            self.move_buttons[position + offset][offset > 0].setFocus()

    def _find_position(self, event: QMouseEvent) -> int:
        distances = [abs(row.geometry().center().y() - event.position().y()) for row in self.rows]
        return distances.index(min(distances))

    def _set_dragged_position(self, position: int | None) -> None:
        self._dragged_position = position
        for index, row in enumerate(self.rows):
            set_role(row, "choice-on" if index == position else "choice")

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._set_dragged_position(self._find_position(event))

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        position = self._find_position(event)
        if self._dragged_position is not None and position != self._dragged_position:
            self._move_entry(self._dragged_position, position)
            self._set_dragged_position(position)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self._set_dragged_position(None)


class MatchInputWidget(InputWidget):
    """Lettered choices, and a radio button for each beside every prompt. A letter key selects."""

    def __init__(self, input_spec: ArrangementInputSpec, read_only: bool) -> None:
        super().__init__()
        self._letters = [get_choice_letter(index) for index in range(len(input_spec.choices))]
        layout = create_column(
            create_label(format_arrangement_instructions(input_spec), "muted"), spacing=6
        )
        for letter, text in zip(self._letters, input_spec.choices, strict=True):
            choice_row = create_row(
                create_label(letter, "strong", wrap=False), ItemTextLabel(text), spacing=10
            )
            choice_row.setStretch(1, 1)
            layout.addLayout(choice_row)
        self.button_groups = [QButtonGroup(self) for _ in input_spec.prompts]
        for group, prompt in zip(self.button_groups, input_spec.prompts, strict=True):
            buttons = [QRadioButton(letter) for letter in self._letters]
            row = _EntryRow("", prompt, *buttons)
            for index, button in enumerate(buttons):
                group.addButton(button, index)
                button.setAccessibleName(f"{row.text_label.accessibleName()}: {button.text()}")
                if read_only:
                    button.setFocusPolicy(Qt.FocusPolicy.NoFocus)
            group.buttonClicked.connect(self.changed)
            layout.addWidget(row)
        self.setLayout(layout)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents, read_only)
        self.setFocusProxy(self.button_groups[0].button(0))

    def get_answer(self) -> PartAnswer:
        # `checkedId` is -1, which equals `UNMATCHED`, if no button is checked.
        indices = tuple(group.checkedId() for group in self.button_groups)
        return PartAnswer(choice_indices=indices if max(indices) > UNMATCHED else ())

    def set_answer(self, answer: PartAnswer) -> None:
        index_by_prompt = dict(enumerate(answer.choice_indices))
        for prompt_index, group in enumerate(self.button_groups):
            group.setExclusive(False)
            for button in group.buttons():
                button.setChecked(group.id(button) == index_by_prompt.get(prompt_index))
            group.setExclusive(True)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        focused_indices = [
            index
            for index, group in enumerate(self.button_groups)
            if self.focusWidget() in group.buttons()
        ]
        if event.text().upper() not in self._letters or not focused_indices:
            super().keyPressEvent(event)
            return
        group = self.button_groups[focused_indices[0]]
        group.button(self._letters.index(event.text().upper())).click()
        next_group = self.button_groups[min(focused_indices[0] + 1, len(self.button_groups) - 1)]
        next_group.button(max(0, next_group.checkedId())).setFocus(Qt.FocusReason.TabFocusReason)
