"""The page for one bank: its item table and the actions on it."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QMenu

from cat_desktop.common.progress import Progress
from cat_desktop.item_bank.bank import Bank, ValidationIssue
from cat_desktop.item_bank.editing import (
    assign_skills,
    create_empty_draft,
    item_to_draft,
    remove_items,
)
from cat_desktop.item_bank.exchange.importer import ImportResult, import_items
from cat_desktop.item_bank.exchange.moodle_writer import ExportResult
from cat_desktop.item_bank.serialization import save_bank
from cat_desktop.item_bank.validation import validate_bank
from cat_desktop.services.item_drafts import DraftRepository, EditorDraft
from cat_desktop.services.school import School
from cat_desktop.ui.core.formatting import (
    tr,
    translate_message,
)
from cat_desktop.ui.core.widgets.controls import create_button
from cat_desktop.ui.core.widgets.dialogs import (
    catch_and_show_errors,
    choose_save_path,
    confirm,
)
from cat_desktop.ui.core.widgets.flow_layout import FlowRow
from cat_desktop.ui.core.widgets.layout import add_to_layout
from cat_desktop.ui.core.widgets.page import Notice, Page
from cat_desktop.ui.core.widgets.progress import run_with_progress
from cat_desktop.ui.teacher.editor import import_export
from cat_desktop.ui.teacher.editor.directory_export import run_directory_export
from cat_desktop.ui.teacher.editor.item_table import ItemTable
from cat_desktop.ui.teacher.editor.paper_export import choose_unused_directory
from cat_desktop.ui.teacher.editor.paper_export_dialog import PaperExportDialog
from cat_desktop.ui.teacher.editor.paper_forms_dialog import PaperFormsDialog
from cat_desktop.ui.teacher.editor.skills_dialog import SkillsDialog, prompt_for_skills


class BankPage(Page):
    """Lists the items of one bank, and saves each edit immediately, with undo."""

    closed = Signal()
    edit_requested = Signal(object, bool)
    """Carries the draft to edit, and whether it was resumed from the database."""

    def __init__(self, school: School, bank_id: str) -> None:
        super().__init__("")
        self._school, self._drafts = school, DraftRepository(school.database)
        self.bank = school.content.get_bank(bank_id)
        self._undo_stack: list[Bank] = []
        self.table = ItemTable()
        self.table.opened.connect(lambda item_row: self.edit_item(item_row.item.id))
        self.table.selection_changed.connect(self._update_buttons)
        self.undo_button = create_button(tr("Undo"), self.undo_change)
        self._single_item_buttons = [
            create_button(tr("Edit"), self._edit_selected),
            create_button(tr("Copy"), self._copy_selected),
        ]
        self._multi_item_buttons = [
            create_button(tr("Tick skills…"), self._assign_skills_to_selected),
            create_button(tr("Delete"), self.delete_selected),
        ]
        self.print_button = create_button(tr("Print a paper test…"), self._export_paper_test)
        self.draft_notice = Notice(
            "",
            "info",
            create_button(tr("Carry on"), self.resume_draft),
            create_button(tr("Discard"), self._confirm_discard_draft),
        )
        self.new_button = create_button(
            tr("New item"),
            lambda: self._start_editing(EditorDraft(create_empty_draft())),
            "primary",
        )
        self.more_button = create_button(tr("More"))
        self.more_button.setMenu(self._create_menu())
        add_to_layout(
            self.toolbar,
            create_button(tr("All banks"), self.closed.emit),
            self.more_button,
            self.print_button,
            self.new_button,
        )
        search_input = self.table.create_search_box(tr("Search the items"))
        action_bar = FlowRow(
            search_input,
            *self._single_item_buttons,
            *self._multi_item_buttons,
            self.undo_button,
            stretch_widths={search_input: 150},
        )
        add_to_layout(self.body, self.draft_notice, action_bar, self.table)
        self.refresh()

    def _create_menu(self) -> QMenu:
        menu = QMenu(self)
        menu.addAction(tr("Title and skills…"), self._edit_skills)
        menu.addAction(tr("Paper forms…"), self.edit_paper_forms)
        menu.addAction(tr("Check for faults"), self.run_validation)
        menu.addSeparator()
        menu.addAction(tr("Import questions…"), self._choose_import_file)
        menu.addAction(tr("Export to Moodle XML…"), self._export_moodle)
        menu.addAction(tr("Export as a folder of text files…"), self._export_directory)
        return menu

    def refresh(self, selected_id: str = "") -> None:
        """Reload the bank, then select the item `selected_id` if it is given."""
        self.bank = bank = self._school.content.get_bank(self.bank.id)
        count_text = tr(
            "Items: {items}. Skills: {skills}.", items=len(bank.items), skills=len(bank.skills)
        )
        self.set_title(bank.title, f"{count_text} {bank.label_source}")
        saved_draft = self._drafts.load_draft(bank.id)
        self.draft_notice.show_message(
            tr("An item that you were writing is not saved yet.") if saved_draft else ""
        )
        self.table.show_bank(bank, selected_id)
        self._update_buttons()

    def _get_selected_ids(self) -> list[str]:
        existing_ids = {item.id for item in self.bank.items}
        return [
            row.item.id for row in self.table.get_selected_rows() if row.item.id in existing_ids
        ]

    def _update_buttons(self) -> None:
        selected_count = len(self._get_selected_ids())
        for action_button in self._single_item_buttons:
            action_button.setEnabled(selected_count == 1)
        for action_button in self._multi_item_buttons:
            action_button.setEnabled(selected_count > 0)
        self.undo_button.setEnabled(bool(self._undo_stack))
        self.print_button.setEnabled(bool(self.bank.items))

    def _save_or_show_error(self, bank: Bank, status: str) -> None:
        with catch_and_show_errors(self):
            self._save_bank(bank, status)

    def _save_bank(self, bank: Bank, status: str) -> None:
        self._school.content.save_bank(bank)
        self.record_change(self.bank, status)

    def record_change(self, previous_bank: Bank, status: str, selected_id: str = "") -> None:
        """Push `previous_bank` onto the undo stack, reload, and show `status`."""
        self._undo_stack.append(previous_bank)
        self.refresh(selected_id)
        self.notice.show_message(status, "good")

    def undo_change(self) -> None:
        with catch_and_show_errors(self):
            self._school.content.save_bank(self._undo_stack[-1])
            self._undo_stack.pop()
            self.refresh()
            self.notice.show_message(tr("The last change is undone."))

    def _start_editing(self, draft: EditorDraft) -> None:
        saved_draft = self._drafts.load_draft(self.bank.id)
        if (
            saved_draft
            and draft.replaced_item_id
            and saved_draft.replaced_item_id == draft.replaced_item_id
        ):
            self.resume_draft()
        elif not saved_draft or self._confirm_discard_draft():
            self.edit_requested.emit(draft, False)

    def resume_draft(self) -> None:
        self.edit_requested.emit(self._drafts.load_draft(self.bank.id), True)

    def _confirm_discard_draft(self) -> bool:
        detail = tr("To keep it, cancel and choose Carry on.")
        if not confirm(
            self, tr("Discard the unsaved item?"), detail, tr("Discard"), is_destructive=True
        ):
            return False
        self._drafts.discard_draft(self.bank.id)
        self.draft_notice.clear()
        return True

    def edit_item(self, item_id: str) -> None:
        """Open the editor on `item_id`, unless the bank has no such item."""
        if any(item.id == item_id for item in self.bank.items):
            self._start_editing(EditorDraft(item_to_draft(self.bank.get_item(item_id)), item_id))

    def _edit_selected(self) -> None:
        self.edit_item(self._get_selected_ids()[0])

    def _copy_selected(self) -> None:
        self._start_editing(
            EditorDraft(
                {**item_to_draft(self.bank.get_item(self._get_selected_ids()[0])), "id": ""}
            )
        )

    def delete_selected(self) -> None:
        item_ids = self._get_selected_ids()
        status = tr("Items deleted: {count}. Tests already set keep them.", count=len(item_ids))
        self._save_or_show_error(remove_items(self.bank, item_ids), status)

    def _assign_skills_to_selected(self) -> None:
        item_ids = self._get_selected_ids()
        if not self.bank.skills:
            self._edit_skills()
        elif (skills := prompt_for_skills(self, self.bank, item_ids)) is not None:
            self._save_or_show_error(
                assign_skills(self.bank, item_ids, skills), tr("The skills are saved.")
            )

    def _edit_skills(self) -> None:
        dialog = SkillsDialog(self, self.bank)
        dialog.run_modal(
            lambda: self._save_bank(dialog.build_bank(), tr("The title and skills are saved."))
        )

    def edit_paper_forms(self) -> None:
        text_by_id = {item_row.item.id: item_row.plain_text for item_row in self.table.rows}
        dialog = PaperFormsDialog(self, self.bank, text_by_id, self._get_selected_ids())
        dialog.run_modal(
            lambda: self._save_bank(dialog.build_bank(), tr("The paper forms are saved."))
        )

    def run_validation(self) -> None:
        bank = self.bank
        run_with_progress(
            self, tr("Checking"), lambda progress: validate_bank(bank, progress), self.show_issues
        )

    def show_issues(self, issues: list[ValidationIssue]) -> None:
        """List `issues` in a dialog whose rows open the affected items."""
        if not issues:
            self.notice.show_message(tr("No faults were found."), "good")
            return
        rows = [(issue.item_id, tr("Fault"), translate_message(issue.message)) for issue in issues]
        summary = tr("Faults: {count}. Open a line to edit its item.", count=len(issues))
        import_export.ItemReportDialog(
            self, tr("Faults in the bank"), summary, rows, self.edit_item
        ).open()

    def _choose_import_file(self) -> None:
        if path := import_export.choose_import_file(self):
            task = partial(import_items, path, self.bank)
            run_with_progress(self, tr("Importing"), task, self.apply_import)

    def apply_import(self, result: ImportResult) -> None:
        """Save the bank in `result`, and list the items that were skipped or altered."""
        summary = tr(
            "Questions imported: {added}. Left out: {skipped}.",
            added=len(result.added_ids),
            skipped=len(result.skipped),
        )
        if result.added_ids:
            self._save_or_show_error(
                result.bank, f"{summary} {tr('Check their skills and difficulty.')}"
            )
        if rows := import_export.build_report_rows(result.skipped, result.warnings):
            import_export.ItemReportDialog(self, tr("Import"), summary, rows).open()

    def _export_moodle(self) -> None:
        bank, title = self.bank, tr("Export to Moodle XML")

        def show_result(result: ExportResult) -> None:
            summary = tr("Questions exported: {count}.", count=result.question_count)
            self.notice.show_message(summary, "good")
            if rows := import_export.build_report_rows(result.skipped, result.warnings):
                import_export.ItemReportDialog(self, title, summary, rows).open()

        if path := choose_save_path(self, title, f"{bank.id}.xml", "Moodle XML (*.xml)"):
            run_with_progress(
                self,
                title,
                lambda progress: import_export.write_moodle_xml(bank, path, progress),
                show_result,
            )

    def _export_directory(self) -> None:
        bank = self.bank

        def write_bank(parent_directory: Path, _progress: Progress) -> Path:
            save_bank(bank, directory := choose_unused_directory(parent_directory, bank.id))
            return directory

        run_directory_export(self, tr("Export the bank"), write_bank)

    def _export_paper_test(self) -> None:
        PaperExportDialog(self, self._school, self.bank, self._get_selected_ids()).run_export(self)
