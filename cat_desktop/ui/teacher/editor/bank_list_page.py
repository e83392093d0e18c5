"""The "Question banks" page: a stack of the bank list, one bank and the item editor."""

from functools import partial
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QStackedWidget, QWidget

from cat_desktop.common.messages import UserError
from cat_desktop.common.progress import Progress
from cat_desktop.item_bank.bank import Bank, ValidationIssue, generate_unique_id
from cat_desktop.item_bank.exchange.importer import ImportResult, import_items
from cat_desktop.item_bank.serialization import list_builtin_banks, read_bank
from cat_desktop.item_bank.validation import validate_bank
from cat_desktop.services.classes import normalize_name
from cat_desktop.services.item_drafts import DraftRepository, EditorDraft
from cat_desktop.services.school import School
from cat_desktop.ui.core.formatting import tr, translate_message
from cat_desktop.ui.core.tasks import TaskRunner
from cat_desktop.ui.core.widgets.controls import create_button, create_label
from cat_desktop.ui.core.widgets.dialogs import (
    catch_and_show_errors,
    choose_directory,
    confirm,
    prompt_for_text,
)
from cat_desktop.ui.core.widgets.layout import STRETCH, add_to_layout, create_row
from cat_desktop.ui.core.widgets.page import Page
from cat_desktop.ui.core.widgets.progress import run_with_progress
from cat_desktop.ui.core.widgets.table import Table
from cat_desktop.ui.core.widgets.table_model import Column
from cat_desktop.ui.teacher.editor import import_export
from cat_desktop.ui.teacher.editor.bank_page import BankPage
from cat_desktop.ui.teacher.editor.item_editor import ItemEditor


class BankRow(NamedTuple):
    """A row of the bank list."""

    bank: Bank
    is_builtin: bool
    has_custom_version: bool

    def format_origin(self) -> str:
        if not self.is_builtin:
            return tr("Your own")
        return tr("Built in, with your changes") if self.has_custom_version else tr("Built in")


class _BankReadResult(NamedTuple):
    bank: Bank | None
    read_issues: list[ValidationIssue]
    validation_issues: list[ValidationIssue]


def _read_and_validate_bank(directory: Path, progress: Progress) -> _BankReadResult:
    bank, read_issues = read_bank(directory)
    return _BankReadResult(
        bank, read_issues, validate_bank(bank, progress) if bank and not read_issues else []
    )


class BankListPage(Page):
    """The table of banks, with actions to create, copy, import and delete them."""

    bank_opened = Signal(str)
    import_finished = Signal(object)
    validation_finished = Signal(object)

    def __init__(self, school: School) -> None:
        super().__init__(tr("Question banks"), tr("Open a bank to read, edit or print its items."))
        self._content, self._drafts = school.content, DraftRepository(school.database)
        self.load_runner = TaskRunner(self)
        columns: list[Column[BankRow]] = [
            Column(tr("Bank"), lambda row: row.bank.title, stretch=True),
            Column(tr("Items"), lambda row: len(row.bank.items), is_numeric=True),
            Column(tr("Skills"), lambda row: len(row.bank.skills), is_numeric=True),
            Column(tr("Origin"), BankRow.format_origin, stretch=True),
        ]
        self.table = Table(
            tr("Question banks"), columns, empty_text=tr("Loading…"), key=lambda row: row.bank.id
        )
        self.table.opened.connect(lambda selected_row: self.bank_opened.emit(selected_row.bank.id))
        self.table.selection_changed.connect(self._on_selection_changed)
        self._description_label = create_label(role="muted")
        self._open_button = create_button(tr("Open"), self._open_selected, "primary")
        self._copy_button = create_button(tr("Make a copy…"), self._copy_selected)
        self._remove_button = create_button(tr("Delete…"), self._remove_selected)
        add_to_layout(
            self.toolbar,
            create_button(tr("Add from a folder…"), self._choose_directory),
            create_button(tr("Import questions…"), self._choose_import_file),
            create_button(tr("New bank…"), self._prompt_new_bank),
        )
        add_to_layout(
            self.body,
            self.table,
            self._description_label,
            create_row(self._open_button, self._copy_button, self._remove_button, STRETCH),
        )
        self._on_selection_changed()

    def refresh(self) -> None:
        content = self._content

        def load_rows(_progress: Progress) -> tuple[list[BankRow], list[UserError]]:
            rows, errors, builtin_ids = [], [], list_builtin_banks()
            for bank_id in content.list_bank_ids():
                has_custom_version = content.has_saved_version(bank_id)
                try:
                    rows.append(
                        BankRow(
                            content.get_bank(bank_id), bank_id in builtin_ids, has_custom_version
                        )
                    )
                except UserError as error:
                    errors.append(
                        UserError("{location}: {error}", location=bank_id, error=error.message)
                    )
            return rows, errors

        def show_rows(result: tuple[list[BankRow], list[UserError]]) -> None:
            rows, errors = result
            self.notice.show_message(
                " ".join(translate_message(error.message) for error in errors), "warning"
            )
            self.table.set_rows(rows)
            if not self.table.get_selected_row():
                self.table.select_rows(lambda bank_row: bank_row is rows[0])
            self._on_selection_changed()

        self.load_runner.start(load_rows, show_rows)

    def _on_selection_changed(self) -> None:
        selected_row = self.table.get_selected_row()
        self._description_label.setText(
            f"{selected_row.bank.description} {selected_row.bank.label_source}"
            if selected_row
            else ""
        )
        self._open_button.setEnabled(bool(selected_row))
        self._copy_button.setEnabled(bool(selected_row))
        self._remove_button.setEnabled(bool(selected_row and selected_row.has_custom_version))
        self._remove_button.setText(
            tr("Restore the original…")
            if selected_row and selected_row.is_builtin
            else tr("Delete…")
        )

    def _open_selected(self) -> None:
        if selected_row := self.table.get_selected_row():
            self.bank_opened.emit(selected_row.bank.id)

    def _generate_bank_id(self, title: str) -> str:
        return generate_unique_id(
            title, {bank_id.casefold() for bank_id in self._content.list_bank_ids()}
        )

    def create_bank(self, title: str, source_bank: Bank | None = None) -> None:
        """Save and open a bank named `title`, either empty or a copy of `source_bank`."""
        with catch_and_show_errors(self):
            fields = {"id": self._generate_bank_id(title), "title": normalize_name(title)}
            self._content.save_bank(
                source_bank.replace(**fields) if source_bank else Bank.model_validate(fields)
            )
            self.bank_opened.emit(fields["id"])

    def _prompt_new_bank(self) -> None:
        if title := prompt_for_text(
            self, tr("New bank"), tr("Title"), tr("Create"), on_accept=normalize_name
        ):
            self.create_bank(title)

    def _copy_selected(self) -> None:
        if selected_row := self.table.get_selected_row():
            default_title = tr("{title} (copy)", title=selected_row.bank.title)
            title = prompt_for_text(
                self,
                tr("Make a copy"),
                tr("Title"),
                tr("Copy"),
                default_title,
                on_accept=normalize_name,
            )
            if title is not None:
                self.create_bank(title, selected_row.bank)

    def _remove_selected(self) -> None:
        if not (selected_row := self.table.get_selected_row()):
            return
        prompt, action = tr("Delete “{title}”?", title=selected_row.bank.title), tr("Delete")
        if selected_row.is_builtin:
            prompt = tr("Drop your changes to “{title}”?", title=selected_row.bank.title)
            action = tr("Restore the original")
        detail = tr("This cannot be undone. Tests already set and their results stay as they are.")
        if confirm(self, prompt, detail, action, is_destructive=True):
            with catch_and_show_errors(self):
                self._content.delete_bank(selected_row.bank.id)
                self._drafts.discard_draft(selected_row.bank.id)
            self.refresh()

    def _choose_directory(self) -> None:
        if directory := choose_directory(self, tr("Choose the folder that holds bank.yaml")):
            self.add_bank_directory(directory)

    def add_bank_directory(self, directory: Path) -> None:
        """Read and validate the bank in `directory` in the background, then save it."""
        run_with_progress(
            self, tr("Checking"), partial(_read_and_validate_bank, directory), self._on_bank_read
        )

    def _on_bank_read(self, result: _BankReadResult) -> None:
        bank = result.bank
        if result.read_issues or not bank:
            rows = [
                (f"{issue.file} {issue.item_id}", tr("Fault"), translate_message(issue.message))
                for issue in result.read_issues
            ]
            summary = tr("Nothing was added. Mend these in the files, then try again.")
            import_export.ItemReportDialog(
                self, tr("The bank cannot be read"), summary, rows
            ).open()
            return
        if bank.id in self._content.list_bank_ids():
            prompt = tr("Replace “{title}”?", title=self._content.get_bank(bank.id).title)
            detail = tr(
                "The folder holds a version of the same bank. Tests already set do not change."
            )
            if not confirm(self, prompt, detail, tr("Replace"), is_destructive=True):
                return
        with catch_and_show_errors(self):
            self._content.save_bank(bank)
            self.bank_opened.emit(bank.id)
            self.validation_finished.emit(result.validation_issues)

    def _choose_import_file(self) -> None:
        if path := import_export.choose_import_file(self):
            self.import_bank(path)

    def import_bank(self, path: Path) -> None:
        """Create a bank from the Moodle XML, GIFT or QTI file at `path`."""
        empty_bank = Bank(
            id=self._generate_bank_id(path.stem), title=path.stem.strip() or path.name
        )

        def on_imported(result: ImportResult) -> None:
            if not result.added_ids:
                rows = import_export.build_report_rows(result.skipped, ())
                summary = tr("No question could be imported.")
                import_export.ItemReportDialog(self, tr("Import"), summary, rows).open()
                return
            with catch_and_show_errors(self):
                self._content.save_bank(empty_bank)
                self.bank_opened.emit(empty_bank.id)
                self.import_finished.emit(result)

        run_with_progress(
            self, tr("Importing"), partial(import_items, path, empty_bank), on_imported
        )


class BanksPage(QStackedWidget):
    """Navigation between the bank list, the open bank and the item editor."""

    def __init__(self, school: School) -> None:
        super().__init__()
        self._school = school
        self.setAccessibleName(tr("Question banks"))
        self.bank_list = BankListPage(school)
        self.bank_page: BankPage | None = None
        self.editor: ItemEditor | None = None
        self.addWidget(self.bank_list)
        self.bank_list.bank_opened.connect(self.open_bank)
        self.bank_list.import_finished.connect(
            lambda result: self.bank_page and self.bank_page.apply_import(result)
        )
        self.bank_list.validation_finished.connect(
            lambda issues: self.bank_page and self.bank_page.show_issues(issues)
        )
        self.refresh()

    def refresh(self) -> None:
        """Reload the visible page, except an open editor, whose state must survive navigation."""
        if not self.bank_page:
            self.bank_list.refresh()
        elif not self.editor:
            self.bank_page.refresh()

    def can_close(self) -> bool:
        """Save unsaved edits as a draft, and return whether that succeeded."""
        return not self.editor or self.editor.save_draft()

    def _push_page(self, page: QWidget) -> None:
        self.setCurrentIndex(self.addWidget(page))

    def _pop_page(self, page: QWidget | None) -> None:
        if page:
            self.removeWidget(page)
            page.deleteLater()
        self.setCurrentIndex(self.count() - 1)

    def open_bank(self, bank_id: str) -> None:
        """Show the bank `bank_id`, closing any open bank and editor."""
        self._pop_page(self.editor)
        self._pop_page(self.bank_page)
        self.editor, self.bank_page = None, BankPage(self._school, bank_id)
        self.bank_page.closed.connect(self._close_bank)
        self.bank_page.edit_requested.connect(self._open_editor)
        self._push_page(self.bank_page)
        self.bank_page.table.setFocus()

    def _close_bank(self) -> None:
        self._pop_page(self.bank_page)
        self.bank_page = None
        self.refresh()
        self.bank_list.table.setFocus()

    def _open_editor(self, draft: EditorDraft, is_resumed: bool) -> None:
        if self.bank_page:
            self.editor = ItemEditor(
                self._school, self.bank_page.bank, draft, is_resumed=is_resumed
            )
            self.editor.closed.connect(self._close_editor)
            self.editor.saved.connect(self._on_item_saved)
            self._push_page(self.editor)
            self.editor.form.focus_field("/text")

    def _close_editor(self) -> None:
        self._pop_page(self.editor)
        self.editor = None
        self.refresh()
        if self.bank_page:
            self.bank_page.table.setFocus()

    def _on_item_saved(self, previous_bank: Bank, item_id: str) -> None:
        self._close_editor()
        if not self.bank_page:
            return
        saved_item = self.bank_page.bank.get_item(item_id)
        status = tr(
            "{item} is saved. Tests already set do not change.", item=saved_item.display_title
        )
        is_changed = (item_id, saved_item.version) not in {
            (item.id, item.version) for item in previous_bank.items
        }
        if is_changed and self._school.content.list_saved_models(previous_bank.id):
            status += " " + tr(
                "Until you calibrate again, tests go by the difficulty that you gave it."
            )
        self.bank_page.record_change(previous_bank, status, item_id)
