"""Step 1: selection of score sources: files, pasted text, manual entry and stored results."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

from PySide6.QtCore import QMimeData
from PySide6.QtGui import QDragEnterEvent, QDropEvent, QKeySequence, QShortcut
from PySide6.QtWidgets import QApplication, QFileDialog

from cat_desktop.common.messages import UserError
from cat_desktop.common.progress import Progress
from cat_desktop.item_bank.bank import Bank
from cat_desktop.services.calibration.manual_entry import ManualSheet, ManualSheetStore
from cat_desktop.services.calibration.score_sources import (
    DEFAULT_VERSION,
    ScoreSource,
    create_sources,
)
from cat_desktop.services.calibration.stored_responses import (
    RESULT_KINDS,
    ResultKind,
    count_stored_results,
)
from cat_desktop.services.calibration.wizard_state import CalibrationState
from cat_desktop.spreadsheets.reader import SUFFIXES, parse_pasted_text, read_grids
from cat_desktop.ui.core.formatting import tr
from cat_desktop.ui.core.tasks import TaskRunner
from cat_desktop.ui.core.widgets.controls import create_button, create_combo_box, create_label
from cat_desktop.ui.core.widgets.dialogs import confirm, format_error
from cat_desktop.ui.core.widgets.flow_layout import FlowRow
from cat_desktop.ui.core.widgets.layout import (
    STRETCH,
    Card,
    add_to_layout,
    create_panel,
    create_row,
)
from cat_desktop.ui.core.widgets.table import Table
from cat_desktop.ui.core.widgets.table_model import Column
from cat_desktop.ui.teacher.calibration.score_entry_dialogs import NewSheetDialog, ScoreEntryDialog
from cat_desktop.ui.teacher.calibration.step import (
    StepId,
    WizardStep,
    create_check_box,
    set_options,
)

_VERSIONS = [(DEFAULT_VERSION, ""), *((letter, letter) for letter in "BCDEFGH")]


def get_spreadsheet_filter() -> str:
    """Return the file dialog filter for spreadsheets."""
    return tr(
        "Spreadsheets ({endings});;All files (*)",
        endings=" ".join(f"*{suffix}" for suffix in SUFFIXES),
    )


def _format_status(source: ScoreSource) -> str:
    return tr("Needs a look in step 2") if source.sheet.issues else tr("Ready")


def _format_versions(source: ScoreSource) -> str:
    return ", ".join(version or DEFAULT_VERSION for _, version in source.split_by_version())


class SourcesStep(WizardStep):
    """Lists the score sources, and adds and removes them."""

    def __init__(self, state: CalibrationState) -> None:
        instructions = tr(
            "Add your marks: a row for each student and a column for each question. Several "
            "classes and files can be added together."
        )
        super().__init__(state, StepId.SOURCES, tr("Scores"), instructions)
        self.setAcceptDrops(True)
        self._manual_store = ManualSheetStore(state.school.database)
        self._count_runner = TaskRunner(self)
        self._stored_counts: dict[str, dict[ResultKind, int]] | None = None
        self._paste_count = 0
        self.open_button = create_button(tr("Open files…"), self._choose_files, "primary")
        self.paste_button = create_button(tr("Paste from a spreadsheet"), self.paste)
        self.type_button = create_button(tr("Type marks in…"), self._start_manual_entry)
        self.continue_button = create_button(tr("Carry on typing…"), self._resume_manual_entry)
        self.remove_button = create_button(tr("Remove"), self._remove_selected)
        self.version_box = create_combo_box(tr("Version of the paper"), _VERSIONS)
        self.version_box.activated.connect(self._set_version)
        version_help = tr(
            "If the selected sheet has other questions under the same headings, give it another "
            "version:"
        )
        self._version_panel = create_panel(create_row(create_label(version_help), self.version_box))
        self.table = self._build_table()
        add_buttons = (self.open_button, self.paste_button, self.type_button)
        toolbar = FlowRow(*add_buttons, STRETCH, self.continue_button, self.remove_button)
        add_to_layout(
            self.page.body,
            toolbar,
            self.table,
            self._version_panel,
            self._build_stored_results_card(),
        )
        QShortcut(QKeySequence.StandardKey.Paste, self).activated.connect(self.paste)
        self._restore_manual_sheets()

    def _restore_manual_sheets(self) -> None:
        try:
            unfinished_sheets = self._manual_store.load_all()
        except UserError as error:
            self.type_button.setEnabled(False)
            self.show_error(error)
            return
        if unfinished_sheets:
            self.state.sources += [sheet.to_source() for sheet in unfinished_sheets.values()]
            self.notice.show_message(tr("The marks that you typed last time are still here."))

    def _build_table(self) -> Table[ScoreSource]:
        columns: list[Column[ScoreSource]] = [
            Column(tr("Mark sheet"), lambda source: source.title, stretch=True),
            Column(tr("Students"), lambda source: len(source.sheet.rows), is_numeric=True),
            Column(tr("Questions"), lambda source: len(source.sheet.items), is_numeric=True),
            Column(tr("Version"), _format_versions, is_numeric=True),
            Column(
                tr("State"),
                _format_status,
                background=lambda source: "warning_soft" if source.sheet.issues else None,
                stretch=True,
            ),
        ]
        empty_text = tr("Drop files here: xlsx, xls, ods, CSV or TSV. Or use the buttons above.")
        table = Table(
            tr("Mark sheets"), columns, empty_text=empty_text, key=lambda source: source.title
        )
        table.selection_changed.connect(self._show_selection)
        table.opened.connect(self._resume_manual_entry)
        return table

    def _build_stored_results_card(self) -> Card:
        self.bank_box = create_combo_box(tr("Bank with earlier results"))
        self.bank_box.setMinimumContentsLength(28)
        self.bank_box.activated.connect(self._on_stored_results_changed)
        self.stored_result_boxes = {
            kind: create_check_box("", self._on_stored_results_changed) for kind in RESULT_KINDS
        }
        caption = create_label(tr("Also use results already in this app, from"), wrap=False)
        self.stored_results_card = Card(
            "", FlowRow(caption, self.bank_box, *self.stored_result_boxes.values())
        )
        self.stored_results_card.hide()
        return self.stored_results_card

    def refresh(self) -> None:
        self.table.set_rows(list(self.state.sources))
        self._show_selection()
        if self._stored_counts is not None:
            self._show_stored_results(self._stored_counts)
        elif not self._count_runner.is_busy:
            state = self.state
            papers = state.school.papers
            self._count_runner.start(
                lambda _: {bank.id: count_stored_results(papers, bank) for bank in state.banks},
                self._show_stored_results,
                self.show_error,
            )
        self.completeChanged.emit()

    def isComplete(self) -> bool:
        return bool(self.state.sources or self.state.stored_result_kinds)

    def get_next_id(self) -> int:
        if self.state.is_quick:
            return StepId.ITEMS
        has_only_stored_results = self.state.stored_result_kinds and not self.state.sources
        return StepId.STATISTICS if has_only_stored_results else StepId.COLUMNS

    def _show_selection(self) -> None:
        source = self.table.get_selected_row()
        self.remove_button.setEnabled(source is not None)
        self.continue_button.setVisible(any(other.is_manual for other in self.state.sources))
        self._version_panel.setVisible(len(self.state.sources) > 1)
        self.version_box.setEnabled(source is not None)
        self.version_box.setCurrentIndex(
            self.version_box.findData(source.version if source else "")
        )

    def _show_stored_results(self, counts: dict[str, dict[ResultKind, int]]) -> None:
        self._stored_counts, state = counts, self.state
        banks = [bank for bank in state.banks if any(counts[bank.id].values())]
        self.stored_results_card.setVisible(bool(banks))
        current_bank_id = state.bank.id if state.stored_result_kinds and state.bank else None
        options = [(bank.title, bank.id) for bank in banks]
        set_options(self.bank_box, options, current_bank_id or self.bank_box.currentData())
        bank_counts = counts.get(self.bank_box.currentData(), dict.fromkeys(RESULT_KINDS, 0))
        texts = {
            "adaptive": tr("Finished adaptive tests ({count})", count=bank_counts["adaptive"]),
            "paper": tr("Earlier papers ({count})", count=bank_counts["paper"]),
        }
        for kind, box in self.stored_result_boxes.items():
            box.setText(texts[kind])
            box.setEnabled(bank_counts[kind] > 0)
            box.setChecked(kind in state.stored_result_kinds)

    def _on_stored_results_changed(self, _changed: object) -> None:
        state, bank_id = self.state, self.bank_box.currentData()
        counts = (self._stored_counts or {})[bank_id]
        checked_kinds = [kind for kind, box in self.stored_result_boxes.items() if box.isChecked()]
        state.stored_result_kinds = tuple(kind for kind in checked_kinds if counts[kind])
        if state.stored_result_kinds:
            state.select_bank(next(bank for bank in state.banks if bank.id == bank_id))
        self.refresh()

    def _choose_files(self) -> None:
        names, _ = QFileDialog.getOpenFileNames(
            self, tr("Open mark sheets"), filter=get_spreadsheet_filter()
        )
        if names:
            self.open_files([Path(name) for name in names])

    def open_files(self, paths: Sequence[Path]) -> None:
        """Read `paths` in the background, and add their score sheets."""
        state = self.state

        def read_sources(path: Path) -> list[ScoreSource]:
            return create_sources(read_grids(path), state.banks, path)

        self._read_sources([partial(read_sources, path) for path in paths])

    def paste(self) -> None:
        self._import_mime_data(QApplication.clipboard().mimeData())

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if event.mimeData().hasUrls() or event.mimeData().hasText():
            event.acceptProposedAction()

    def dropEvent(self, event: QDropEvent) -> None:
        self._import_mime_data(event.mimeData())

    def _import_mime_data(self, mime_data: QMimeData | None) -> None:
        urls, text = (mime_data.urls(), mime_data.text()) if mime_data else ([], "")
        if paths := [Path(url.toLocalFile()) for url in urls if url.isLocalFile()]:
            self.open_files(paths)
        elif text.strip():
            self._paste_count += 1
            title, state = tr("Pasted marks {n}", n=self._paste_count), self.state
            self._read_sources(
                [lambda: create_sources([parse_pasted_text(title, text)], state.banks)]
            )
        else:
            instructions = tr(
                "First select the marks and their headings in your spreadsheet, and copy."
            )
            self.notice.show_message(instructions, "warning")

    def _read_sources(self, readers: Sequence[Callable[[], list[ScoreSource]]]) -> None:
        def task(progress: Progress) -> list[list[ScoreSource] | UserError]:
            """Collect errors, so that one invalid file does not block the others."""
            outcomes: list[list[ScoreSource] | UserError] = []
            for reader in readers:
                try:
                    outcomes.append(reader())
                except UserError as error:
                    outcomes.append(error)
                progress(len(outcomes) / len(readers))
            return outcomes

        self.run_in_background(tr("Reading the marks…"), task, self._add_sources)

    def _add_sources(self, outcomes: list[list[ScoreSource] | UserError]) -> None:
        errors = [outcome for outcome in outcomes if isinstance(outcome, UserError)]
        for outcome in outcomes:
            try:
                self.state.add_sources([] if isinstance(outcome, UserError) else outcome)
            except UserError as error:
                errors.append(error)
        self.notice.show_message("\n".join(map(format_error, errors)), "danger")
        self.refresh()
        self.table.select_rows(lambda source: source in self.state.sources[-1:])

    def _remove_selected(self) -> None:
        source = self.table.get_selected_row()
        if source is None:
            return
        if source.is_manual:
            detail = tr("They are stored nowhere else.")
            if not confirm(
                self,
                tr("Delete the marks that you typed?"),
                detail,
                tr("Delete"),
                is_destructive=True,
            ):
                return
            self._manual_store.delete(source.title)
        self.state.sources.remove(source)
        self.refresh()

    def _set_version(self) -> None:
        if source := self.table.get_selected_row():
            sources = self.state.sources
            sources[sources.index(source)] = replace(source, version=self.version_box.currentData())
            self.refresh()

    def _start_manual_entry(self) -> None:
        state = self.state
        self.run_in_background(
            tr("Opening the banks…"), lambda _: state.banks, self._open_new_sheet_dialog
        )

    def _open_new_sheet_dialog(self, banks: list[Bank]) -> None:
        dialog = NewSheetDialog(self, self.state.school, banks)
        dialog.accepted.connect(
            lambda: self._open_entry_dialog(dialog.create_sheet(self._manual_store))
        )
        dialog.open()

    def _resume_manual_entry(self, *_opened: object) -> None:
        manual_sources = [
            source
            for source in (self.table.get_selected_row(), *self.state.sources)
            if source and source.is_manual
        ]
        if manual_sources:
            self._open_entry_dialog(self._manual_store.load_all()[manual_sources[0].title])

    def _open_entry_dialog(self, sheet: ManualSheet) -> None:
        self._manual_store.save(sheet)
        dialog = ScoreEntryDialog(self, sheet, self._manual_store)
        dialog.finished.connect(lambda: self._apply_manual_sheet(sheet))
        dialog.open()

    def _apply_manual_sheet(self, sheet: ManualSheet) -> None:
        sources = self.state.sources
        source_index = next(
            (
                index
                for index, source in enumerate(sources)
                if source.is_manual and source.title == sheet.title
            ),
            None,
        )
        if source_index is None:
            sources.append(sheet.to_source())
        else:
            sources[source_index] = sources[source_index].merge_manual_edits(sheet.to_source())
        self.notice.clear()
        self.refresh()
