"""Factories for rows, columns, forms and cards with consistent spacing."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import (
    QBoxLayout,
    QFormLayout,
    QFrame,
    QHBoxLayout,
    QLayout,
    QScrollArea,
    QVBoxLayout,
    QWidget,
)

from cat_desktop.ui.core.theme import set_role
from cat_desktop.ui.core.widgets.controls import create_label, escape_mnemonics

STRETCH = None
"""A row or column item that absorbs the spare space."""

LayoutItem = QWidget | QLayout | None


def add_to_layout(layout: QBoxLayout, *items: LayoutItem) -> None:
    """Append each widget, layout or `STRETCH` in `items` to `layout`."""
    for item in items:
        if item is None:
            layout.addStretch(1)
        elif isinstance(item, QLayout):
            layout.addLayout(item)
        else:
            layout.addWidget(item)


def _configure_layout(
    layout: QBoxLayout, items: tuple[LayoutItem, ...], spacing: int, margin: int
) -> None:
    layout.setSpacing(spacing)
    layout.setContentsMargins(margin, margin, margin, margin)
    add_to_layout(layout, *items)


def create_row(*items: LayoutItem, spacing: int = 8, margin: int = 0) -> QHBoxLayout:
    layout = QHBoxLayout()
    _configure_layout(layout, items, spacing, margin)
    return layout


def create_column(*items: LayoutItem, spacing: int = 12, margin: int = 0) -> QVBoxLayout:
    layout = QVBoxLayout()
    _configure_layout(layout, items, spacing, margin)
    return layout


def create_form(*fields: tuple[str, QWidget]) -> QFormLayout:
    """Return a form of (caption, widget) `fields`. A caption is the default accessible name."""
    layout = QFormLayout()
    layout.setHorizontalSpacing(16)
    layout.setVerticalSpacing(10)
    layout.setRowWrapPolicy(QFormLayout.RowWrapPolicy.WrapLongRows)
    layout.setFieldGrowthPolicy(QFormLayout.FieldGrowthPolicy.AllNonFixedFieldsGrow)
    for text, field in fields:
        caption = create_label(escape_mnemonics(text), wrap=False)
        caption.setBuddy(field)
        caption.setMinimumHeight(34)
        field.setAccessibleName(field.accessibleName() or text)
        layout.addRow(caption, field)
    return layout


def create_panel(layout: QLayout, role: str = "") -> QFrame:
    """Wrap `layout` in a frame. `role` may be "card", "top-bar", "bottom-bar" or "sidebar"."""
    frame = QFrame()
    set_role(frame, role)
    frame.setLayout(layout)
    return frame


def create_scroll_area(content: QWidget) -> QScrollArea:
    scroll_area = QScrollArea()
    scroll_area.setWidgetResizable(True)
    scroll_area.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    set_role(content, content.property("role") or "scrolled")
    scroll_area.setWidget(content)
    content.setAutoFillBackground(False)
    return scroll_area


def clear_layout(layout: QLayout) -> None:
    """Remove and delete every widget and nested layout in `layout`."""
    while item := layout.takeAt(0):
        if widget := item.widget():
            widget.hide()
            widget.deleteLater()
        elif child_layout := item.layout():
            clear_layout(child_layout)
            child_layout.deleteLater()


class Card(QFrame):
    """A raised panel with an optional heading. Further content can be added to `body`."""

    def __init__(self, title: str = "", *items: LayoutItem) -> None:
        super().__init__()
        set_role(self, "card")
        self.setAccessibleName(title)
        self.body = create_column(margin=18)
        self.setLayout(self.body)
        if title:
            self.body.addWidget(create_label(title, "heading"))
        add_to_layout(self.body, *items)
