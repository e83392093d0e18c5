"""Buttons for the symbols that are hard to find on a keyboard."""

from collections.abc import Collection
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QLineEdit, QPushButton, QWidget

from cat_desktop.expressions.answer_format import AnswerKind
from cat_desktop.services.wording.symbols import Symbol, get_symbols
from cat_desktop.ui.core.widgets.controls import create_button, escape_tooltip
from cat_desktop.ui.core.widgets.layout import STRETCH, create_row


class SymbolPalette(QWidget):
    """Buttons that insert into `target`. They share one tab stop; arrow keys move between them."""

    def __init__(self) -> None:
        super().__init__()
        self.target: QLineEdit | None = None
        self.buttons: list[QPushButton] = []
        self._button_by_symbol: dict[Symbol, QPushButton] = {}
        self._row_layout = create_row(STRETCH, spacing=4)
        self.setLayout(self._row_layout)
        for key, offset in ((Qt.Key.Key_Left, -1), (Qt.Key.Key_Right, 1)):
            shortcut = QShortcut(QKeySequence(key), self)
            shortcut.setContext(Qt.ShortcutContext.WidgetWithChildrenShortcut)
            shortcut.activated.connect(partial(self._move_focus, offset))

    def set_kinds(self, kinds: Collection[AnswerKind]) -> None:
        """Show the symbols for the answer `kinds`, reusing the buttons of earlier items."""
        buttons = list(map(self._get_button, get_symbols(kinds)))
        if buttons != self.buttons:
            for button in self._button_by_symbol.values():
                self._row_layout.removeWidget(button)
            for index, button in enumerate(buttons):
                self._row_layout.insertWidget(index, button)
            for button in self._button_by_symbol.values():
                button.setVisible(button in buttons)
            self.buttons = buttons
        self._set_tab_stop(buttons[0])

    def _get_button(self, symbol: Symbol) -> QPushButton:
        if symbol not in self._button_by_symbol:
            button = create_button(symbol.caption, partial(self._insert_symbol, symbol), "symbol")
            button.setAccessibleName(symbol.description)
            button.setToolTip(escape_tooltip(symbol.description))
            self._button_by_symbol[symbol] = button
        return self._button_by_symbol[symbol]

    def _set_tab_stop(self, tab_stop: QPushButton) -> None:
        policies = Qt.FocusPolicy
        for button in self.buttons:
            button.setFocusPolicy(policies.TabFocus if button is tab_stop else policies.NoFocus)

    def set_target(self, target: QLineEdit) -> None:
        self.target = target

    def _insert_symbol(self, symbol: Symbol) -> None:
        line_edit = self.target
        assert line_edit is not None
        enclosed_text = line_edit.selectedText() if symbol.suffix else ""
        line_edit.insert(symbol.prefix + enclosed_text + symbol.suffix)
        if not enclosed_text:
            line_edit.cursorBackward(False, len(symbol.suffix))
        line_edit.setFocus()

    def _move_focus(self, offset: int) -> None:
        index = next(index for index, button in enumerate(self.buttons) if button.hasFocus())
        next_button = self.buttons[(index + offset) % len(self.buttons)]
        self._set_tab_stop(next_button)
        next_button.setFocus(Qt.FocusReason.TabFocusReason)
