"""Form widgets that are bound to the dicts and lists of a draft."""

import copy
from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from typing import Any

from PySide6.QtCore import QEvent, QLocale, QObject, Qt
from PySide6.QtGui import QKeyEvent, QKeySequence
from PySide6.QtWidgets import (
    QCheckBox,
    QComboBox,
    QDoubleSpinBox,
    QLineEdit,
    QPlainTextEdit,
    QPushButton,
    QWidget,
)

from cat_desktop.ui.core.formatting import get_decimal_separator, tr
from cat_desktop.ui.core.theme import scale_pixels
from cat_desktop.ui.core.widgets.controls import (
    create_button,
    create_combo_box,
    create_line_edit,
    escape_mnemonics,
    escape_tooltip,
)
from cat_desktop.ui.core.widgets.layout import (
    STRETCH,
    LayoutItem,
    create_column,
    create_panel,
    create_row,
)
from cat_desktop.ui.teacher.editor.check_list_dialog import CheckListDialog


def format_example_hint(example: str) -> str:
    """Return placeholder text for `example` that cannot be mistaken for an entered value."""
    return tr("such as {example}", example=example)


def find_field(container: QWidget, path_prefix: str) -> QWidget | None:
    """Return the first field whose path starts with `path_prefix`, or None if that is empty."""
    if not path_prefix:
        return None
    fields = container.findChildren(QWidget)
    return next((field for field in fields if field.objectName().startswith(path_prefix)), None)


class _FieldEventFilter(QObject):
    """Passes undo, redo and wheel events on to the form, so that a field does not consume them."""

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QKeyEvent) and event.type() == QEvent.Type.ShortcutOverride:
            keys = QKeySequence.StandardKey
            return event.matches(keys.Undo) or event.matches(keys.Redo)
        if event.type() == QEvent.Type.Wheel and isinstance(watched, QComboBox | QDoubleSpinBox):
            event.ignore()
            return True
        return False


@dataclass(frozen=True)
class FormBinding:
    """A factory of widgets that read and write the dict `data`.

    A widget's object name is its path in the draft, such as `/parts/0/answer`. In each factory
    method, `key` is the stored key and `name` is the accessible name.
    """

    data: dict[str, Any]
    on_edit: Callable[[str], None]
    """Called with the path of the field that changed."""
    on_structure_change: Callable[[str], None]
    """Called when the form must be rebuilt, with the path of the field to focus."""
    path: str = ""

    def bind_child(self, key: str) -> FormBinding:
        """Return a binding to the nested dict at `key`, creating the dict if necessary."""
        return replace(self, data=self.data.setdefault(key, {}), path=f"{self.path}/{key}")

    def set_value(self, key: str, value: object, *, rebuild: bool = False) -> None:
        """Store `value` at `key` and notify the form, which is rebuilt if `rebuild` is true."""
        self.data[key] = value
        (self.on_structure_change if rebuild else self.on_edit)(f"{self.path}/{key}")

    def _register_widget[Widget: QWidget](self, widget: Widget, key: str, name: str) -> Widget:
        widget.setObjectName(f"{self.path}/{key}")
        widget.setAccessibleName(name)
        widget.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        widget.installEventFilter(_FieldEventFilter(widget))
        return widget

    def create_line_edit(
        self, key: str, name: str, placeholder: str = "", width: int = 0
    ) -> QLineEdit:
        widget = self._register_widget(create_line_edit(name, placeholder or name), key, name)
        widget.setText(self.data.get(key, ""))
        widget.setCursorPosition(0)
        widget.setToolTip(escape_tooltip(name))
        if width:
            widget.setFixedWidth(scale_pixels(width))
        widget.textChanged.connect(lambda text: self.set_value(key, text))
        return widget

    def create_text_edit(
        self, key: str, name: str, placeholder: str = "", line_count: int = 5
    ) -> QPlainTextEdit:
        widget = self._register_widget(QPlainTextEdit(), key, name)
        widget.setPlainText(self.data.get(key, ""))
        widget.setPlaceholderText(placeholder)
        widget.setTabChangesFocus(True)
        widget.setFixedHeight(scale_pixels(19 * line_count + 22))
        widget.textChanged.connect(lambda: self.set_value(key, widget.toPlainText()))
        return widget

    def create_checkbox(self, key: str, name: str, default: bool = False) -> QCheckBox:
        widget = self._register_widget(QCheckBox(escape_mnemonics(name)), key, name)
        widget.setChecked(self.data.get(key, default) in (True, "yes", "true"))
        widget.toggled.connect(
            lambda is_checked: self.set_value(key, "yes" if is_checked else "no")
        )
        return widget

    def create_membership_checkbox(self, key: str, value: str, name: str) -> QCheckBox:
        """Return a checkbox that adds `value` to, or removes it from, the list at `key`."""
        widget = self._register_widget(QCheckBox(escape_mnemonics(name)), f"{key}/{value}", name)
        widget.setChecked(value in self.data.get(key, ()))

        def on_toggled(is_checked: bool) -> None:
            other_values = [
                other_value for other_value in self.data.get(key, ()) if other_value != value
            ]
            self.data[key] = [*other_values, value] if is_checked else other_values
            self.on_edit(widget.objectName())

        widget.toggled.connect(on_toggled)
        return widget

    def create_multi_select(
        self, key: str, name: str, options: Iterable[tuple[str, str]]
    ) -> QPushButton:
        """Return a button that edits the list at `key`. `options` are (text, value) pairs."""
        widget = self._register_widget(create_button(name), key, name)
        text_by_value = {value: text for text, value in options}

        def update_caption() -> None:
            caption = ", ".join(
                text_by_value[value] for value in self.data.get(key, ()) if value in text_by_value
            )
            elided = widget.fontMetrics().elidedText(
                caption, Qt.TextElideMode.ElideRight, scale_pixels(180)
            )
            widget.setToolTip(escape_tooltip(caption))
            widget.setText(escape_mnemonics(elided or tr("Choose…")))

        def choose_values() -> None:
            dialog = CheckListDialog(widget.window(), name, text_by_value, self.data.get(key, ()))
            if (values := dialog.prompt_for_values()) is not None:
                self.set_value(key, values)
                update_caption()

        widget.clicked.connect(choose_values)
        update_caption()
        return widget

    def create_combo_box(
        self, key: str, name: str, options: Iterable[tuple[str, object]], *, rebuild: bool = False
    ) -> QComboBox:
        widget = self._register_widget(create_combo_box(name, options), key, name)
        widget.setCurrentIndex(max(0, widget.findData(self.data.get(key))))
        widget.setMaxVisibleItems(14)
        widget.currentIndexChanged.connect(
            lambda: self.set_value(key, widget.currentData(), rebuild=rebuild)
        )
        return widget

    def create_spin_box(
        self, key: str, name: str, default: float, bounds: tuple[float, float], step: float = 0.5
    ) -> QDoubleSpinBox:
        widget = self._register_widget(QDoubleSpinBox(), key, name)
        widget.setLocale(QLocale("de") if get_decimal_separator() == "comma" else QLocale.c())
        widget.setDecimals(0 if step == 1 else 2)
        widget.setRange(*bounds)
        widget.setSingleStep(step)
        widget.setValue(float(self.data.get(key, default)))
        widget.setToolTip(escape_tooltip(name))
        widget.setFixedWidth(scale_pixels(84))
        widget.valueChanged.connect(lambda value: self.set_value(key, value))
        return widget

    def append_row(self, key: str, initial_row: dict[str, Any]) -> None:
        """Append a copy of `initial_row` to the list at `key`, and rebuild the form."""
        rows = self.data.setdefault(key, [])
        rows.append(copy.deepcopy(initial_row))
        self.on_structure_change(f"{self.path}/{key}/{len(rows) - 1}/")

    def create_list_editor(
        self,
        key: str,
        build_row: Callable[[FormBinding, QPushButton], LayoutItem],
        add_text: str,
        new_row: dict[str, Any] | Callable[[], None] | None = None,
        min_row_count: int = 0,
    ) -> QWidget:
        """Return an editor for the list of dicts at `key`.

        Args:
            key: The stored key of the list.
            build_row: Lays out one row, given its binding and its Remove button.
            add_text: The caption of the Add button.
            new_row: The initial data of an added row, or a function that adds the row itself.
            min_row_count: The length at which Remove is disabled.
        """
        rows = self.data.get(key, [])
        path = f"{self.path}/{key}"
        children = []
        for index, row_data in enumerate(rows):

            def remove_row(index: int = index) -> None:
                del rows[index]
                self.on_structure_change(f"{path}/add")

            remove_button = self._register_widget(
                create_button("✕", remove_row, "quiet"), f"{key}/remove/{index}", tr("Remove")
            )
            remove_button.setToolTip(escape_tooltip(tr("Remove")))
            remove_button.setEnabled(len(rows) > min_row_count)
            children.append(
                build_row(replace(self, data=row_data, path=f"{path}/{index}"), remove_button)
            )
        add_row = new_row if callable(new_row) else lambda: self.append_row(key, new_row or {})
        add_button = self._register_widget(create_button(add_text, add_row), f"{key}/add", add_text)
        return create_panel(create_column(*children, create_row(add_button, STRETCH), spacing=8))
