"""The dialog that edits a bank's paper forms, each a title and an ordered list of items."""

from collections.abc import Sequence

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QListWidget, QListWidgetItem, QWidget

from cat_desktop.item_bank.bank import Bank, PaperForm, generate_unique_id
from cat_desktop.services.classes import normalize_name
from cat_desktop.ui.core.formatting import tr
from cat_desktop.ui.core.widgets.controls import (
    create_button,
    create_combo_box,
    create_label,
    create_line_edit,
)
from cat_desktop.ui.core.widgets.dialogs import Dialog
from cat_desktop.ui.core.widgets.layout import STRETCH, create_form, create_row

_ITEM_ID_ROLE = Qt.ItemDataRole.UserRole


class PaperFormsDialog(Dialog):
    """Edits the existing forms and one new form, which starts with `selected_ids` if several."""

    def __init__(
        self, parent: QWidget, bank: Bank, text_by_id: dict[str, str], selected_ids: Sequence[str]
    ) -> None:
        self._bank, self._text_by_id = bank, text_by_id
        new_item_ids = tuple(selected_ids) if len(selected_ids) > 1 else ()
        initial_edits = [
            *((paper_form.title or paper_form.id, paper_form.items) for paper_form in bank.forms),
            ("", new_item_ids),
        ]
        self._edits, self._current_index = (
            list(initial_edits),
            len(bank.forms) if new_item_ids else 0,
        )
        names = [paper_form.title or paper_form.id for paper_form in bank.forms] + [
            tr("A new paper form")
        ]
        self.form_selector = create_combo_box(tr("Paper form"), [(name, None) for name in names])
        self.title_input = create_line_edit(tr("Title"))
        self.item_list = QListWidget()
        self.item_list.setAccessibleName(tr("Items, in the order printed"))
        self.item_list.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.up_button = create_button(tr("Move up"), lambda: self._move_item(-1))
        down_button = create_button(tr("Move down"), lambda: self._move_item(1))
        help_text = tr("Tick the items to print. A form with none ticked is deleted.")
        super().__init__(
            parent,
            tr("Paper forms"),
            create_form((tr("Paper form"), self.form_selector), (tr("Title"), self.title_input)),
            create_label(help_text, "muted"),
            self.item_list,
            create_row(self.up_button, down_button, STRETCH),
            action_text=tr("Save"),
        )
        self.resize(parent.window().size() * 0.8)
        self.form_selector.setCurrentIndex(self._current_index)
        self.form_selector.currentIndexChanged.connect(self._on_form_selected)
        self.has_unsaved_changes = lambda: self._collect_edits() != initial_edits
        self._show_form()

    def build_bank(self) -> Bank:
        """Return the bank with the edited forms. A form without items is removed."""
        self._collect_edits()
        forms, used_ids = [], {paper_form.id.casefold() for paper_form in self._bank.forms}
        for old_form, (title, item_ids) in zip([*self._bank.forms, None], self._edits, strict=True):
            if item_ids:
                form_id = old_form.id if old_form else generate_unique_id(title, used_ids)
                forms.append(PaperForm(id=form_id, title=normalize_name(title), items=item_ids))
        return self._bank.replace(forms=tuple(forms))

    def _collect_edits(self) -> list[tuple[str, tuple[str, ...]]]:
        list_items = (self.item_list.item(index) for index in range(self.item_list.count()))
        checked_ids = [
            list_item.data(_ITEM_ID_ROLE)
            for list_item in list_items
            if list_item.checkState() == Qt.CheckState.Checked
        ]
        self._edits[self._current_index] = (self.title_input.text(), tuple(checked_ids))
        return self._edits

    def _on_form_selected(self, index: int) -> None:
        self._collect_edits()
        self._current_index = index
        self._show_form()

    def _show_form(self) -> None:
        title, checked_ids = self._edits[self._current_index]
        self.title_input.setText(title)
        self.item_list.clear()
        title_by_id = {item.id: item.display_title for item in self._bank.items}
        for item_id in dict.fromkeys([*checked_ids, *(item.id for item in self._bank.items)]):
            list_item = QListWidgetItem(
                f"{title_by_id[item_id]}: {self._text_by_id.get(item_id, '')}", self.item_list
            )
            list_item.setData(_ITEM_ID_ROLE, item_id)
            states = Qt.CheckState
            list_item.setCheckState(states.Checked if item_id in checked_ids else states.Unchecked)

    def _move_item(self, offset: int) -> None:
        index = self.item_list.currentRow()
        if index >= 0 and 0 <= index + offset < self.item_list.count():
            self.item_list.insertItem(index + offset, self.item_list.takeItem(index))
            self.item_list.setCurrentRow(index + offset)
