"""Factories for labels, buttons and tooltips that disable Qt's rich-text detection."""

import html
from collections.abc import Callable, Iterable
from typing import Literal

from PySide6.QtCore import Qt
from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent
from PySide6.QtWidgets import QComboBox, QLabel, QLineEdit, QPushButton, QWidget

from cat_desktop.ui.core.theme import set_role
from cat_desktop.ui.core.widgets.combo_box import ComboBox

LabelRole = Literal[
    "",
    "title",
    "heading",
    "figure",
    "code",
    "large",
    "strong",
    "muted",
    "good",
    "warning",
    "danger",
]
ButtonRole = Literal["", "primary", "danger", "quiet", "symbol"]


def create_label(text: str = "", role: LabelRole = "", *, wrap: bool = True) -> QLabel:
    """Return a plain-text label styled by `role`."""
    label = QLabel()
    label.setTextFormat(Qt.TextFormat.PlainText)
    label.setText(text)
    label.setWordWrap(wrap)
    set_role(label, role)
    return label


def create_button(
    text: str, on_click: Callable[[], object] | None = None, role: ButtonRole = ""
) -> QPushButton:
    """Return a button that calls `on_click`. Enter activates it when focused, as Space does."""
    button = QPushButton(escape_mnemonics(text))
    button.setAutoDefault(True)
    set_role(button, role)
    if on_click:
        button.clicked.connect(lambda: on_click())
    return button


def create_line_edit(
    accessible_name: str, placeholder: str = "", *, is_password: bool = False
) -> QLineEdit:
    line_edit = QLineEdit()
    line_edit.setAccessibleName(accessible_name)
    line_edit.setPlaceholderText(placeholder)
    if is_password:
        line_edit.setEchoMode(QLineEdit.EchoMode.Password)
    return line_edit


def create_combo_box(accessible_name: str, options: Iterable[tuple[str, object]] = ()) -> QComboBox:
    """Return a combo box of (text, data) `options`. A long option does not widen the window."""
    combo_box = ComboBox()
    combo_box.setAccessibleName(accessible_name)
    for text, data in options:
        combo_box.addItem(text, data)
    return combo_box


def escape_mnemonics(text: str) -> str:
    """Escape ampersands, which mark a shortcut in tabs, menus and check boxes."""
    return text.replace("&", "&&")


def escape_tooltip(text: str) -> str:
    """Return HTML that displays `text` literally, since tooltips have no plain-text mode."""
    return f'<p style="white-space: pre-wrap">{html.escape(text)}</p>' if text else ""


def announce(widget: QWidget, text: str) -> None:
    """Make a screen reader speak `text` without moving the focus to `widget`."""
    if QAccessible.isActive():
        QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(widget, text))
