"""The dialog for previewing an assignment's items and excluding some of them."""

from PySide6.QtWidgets import QWidget

from cat_desktop.expressions.answer_format import DecimalSeparator
from cat_desktop.item_bank.bank import Bank
from cat_desktop.item_bank.item_generator import generate_item
from cat_desktop.item_bank.item_template import ItemTemplate
from cat_desktop.ui.core.formatting import override_decimal_separator, tr
from cat_desktop.ui.core.widgets.controls import create_button
from cat_desktop.ui.core.widgets.dialogs import Dialog
from cat_desktop.ui.core.widgets.layout import (
    STRETCH,
    Card,
    add_to_layout,
    clear_layout,
    create_column,
    create_row,
    create_scroll_area,
)
from cat_desktop.ui.core.widgets.table import Table
from cat_desktop.ui.core.widgets.table_model import Column
from cat_desktop.ui.items.item_view import ItemView


class ItemPicker(Dialog):
    """Lists `items` beside a preview. Read `excluded_ids` after the dialog is accepted."""

    def __init__(
        self,
        parent: QWidget,
        bank: Bank,
        items: list[ItemTemplate],
        excluded_ids: set[str],
        decimal_separator: DecimalSeparator,
    ) -> None:
        super().__init__(parent, tr("Questions in this test"), action_text=tr("Done"))
        self.excluded_ids = set(excluded_ids)
        self._bank, self._items, self._decimal_separator = bank, items, decimal_separator
        skill_names = {skill.id: skill.name for skill in bank.skills}
        columns: list[Column[ItemTemplate]] = [
            Column(
                tr("In the test"),
                lambda item: tr("Left out") if item.id in self.excluded_ids else tr("Yes"),
                background=lambda item: "warning_soft" if item.id in self.excluded_ids else None,
            ),
            Column(tr("Question"), lambda item: item.display_title),
            Column(tr("Difficulty"), lambda item: item.difficulty, is_numeric=True),
            Column(
                tr("Skills"), lambda item: ", ".join(skill_names[skill] for skill in item.skills)
            ),
        ]
        self.table = Table(tr("Questions"), columns, multi_select=True, key=lambda item: item.id)
        self.toggle_button = create_button(tr("Leave out"), self._toggle_exclusion)
        self._preview = Card()
        search = self.table.create_search_box(tr("Search questions"))
        split_layout = create_row(spacing=16)
        split_layout.addLayout(create_column(create_row(self.toggle_button, search), self.table), 1)
        split_layout.addWidget(create_scroll_area(self._preview), 1)
        self.body.addLayout(split_layout, 1)
        self.resize(parent.window().size() * 0.92)
        self.table.selection_changed.connect(self._update_preview)
        self.table.opened.connect(self._toggle_exclusion)
        self.table.set_rows(items)
        self.table.selectRow(0)
        self.table.setFocus()

    def _get_selected_ids(self) -> set[str]:
        return {item.id for item in self.table.get_selected_rows()}

    def _toggle_exclusion(self) -> None:
        selected_ids = self._get_selected_ids()
        self.excluded_ids = (
            self.excluded_ids - selected_ids
            if selected_ids <= self.excluded_ids
            else self.excluded_ids | selected_ids
        )
        self.table.set_rows(self._items)
        self._update_preview()

    def _update_preview(self) -> None:
        selected_ids = self._get_selected_ids()
        are_all_excluded = selected_ids and selected_ids <= self.excluded_ids
        self.toggle_button.setText(tr("Put back") if are_all_excluded else tr("Leave out"))
        clear_layout(self._preview.body)
        if item := self.table.get_selected_row():
            instance = generate_item(self._bank, item.id, 0, self._decimal_separator)
            with override_decimal_separator(self._decimal_separator):
                view = ItemView(
                    instance.presentation, instance.build_correct_answer(), read_only=True
                )
            add_to_layout(self._preview.body, view, STRETCH)
