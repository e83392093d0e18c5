"""The dialog for ticking several options of a list, which may be long."""

from collections.abc import Collection, Mapping

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QListWidget, QListWidgetItem, QWidget

from cat_desktop.common.text import fold_accents
from cat_desktop.ui.core.formatting import tr
from cat_desktop.ui.core.theme import scale_pixels
from cat_desktop.ui.core.widgets.controls import create_label, create_line_edit
from cat_desktop.ui.core.widgets.dialogs import Dialog

_State = Qt.CheckState


class CheckListDialog(Dialog):
    """A searchable list of `text_by_value`, with `checked_values` ticked and listed first."""

    def __init__(
        self,
        parent: QWidget,
        title: str,
        text_by_value: Mapping[str, str],
        checked_values: Collection[str],
        help_text: str = "",
    ) -> None:
        self.search_edit = create_line_edit(tr("Search"), tr("Search"))
        self.view = QListWidget()
        self.view.setAccessibleName(title)
        self.view.setMinimumHeight(scale_pixels(320))
        help_labels = [create_label(help_text)] if help_text else []
        super().__init__(
            parent, title, *help_labels, self.search_edit, self.view, action_text=tr("Done")
        )
        self.row_by_value = {value: QListWidgetItem(text) for value, text in text_by_value.items()}
        for value in sorted(text_by_value, key=lambda value: value not in checked_values):
            row = self.row_by_value[value]
            row.setCheckState(_State.Checked if value in checked_values else _State.Unchecked)
            self.view.addItem(row)
        self.search_edit.textChanged.connect(self._filter_rows)

    def prompt_for_values(self) -> list[str] | None:
        """Return the ticked values in their original order, or None if the dialog is canceled."""
        if not self.run_modal():
            return None
        rows = self.row_by_value.items()
        return [value for value, row in rows if row.checkState() == _State.Checked]

    def _filter_rows(self, query: str) -> None:
        terms = fold_accents(query).split()
        for row in self.row_by_value.values():
            text = fold_accents(row.text())
            row.setHidden(not all(term in text for term in terms))
