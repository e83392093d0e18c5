"""File dialogs and result lists for importing and exporting banks."""

from collections.abc import Callable, Sequence
from pathlib import Path

from PySide6.QtWidgets import QWidget

from cat_desktop.common.progress import Progress, ignore_progress
from cat_desktop.item_bank.bank import Bank
from cat_desktop.item_bank.exchange.external_item import ConversionNote
from cat_desktop.item_bank.exchange.moodle_writer import ExportResult, export_moodle_xml
from cat_desktop.ui.core.formatting import tr, translate_message
from cat_desktop.ui.core.theme import scale_pixels
from cat_desktop.ui.core.widgets.controls import create_label
from cat_desktop.ui.core.widgets.dialogs import Dialog, choose_file
from cat_desktop.ui.core.widgets.table import Table
from cat_desktop.ui.core.widgets.table_model import Column
from cat_desktop.ui.items.figures import render_plot_png

ReportRow = tuple[str, str, str]
"""The item's name, the outcome and the reason."""


def choose_import_file(parent: QWidget) -> Path | None:
    """Ask for a file to import. Return None if the dialog is canceled."""
    file_filter = tr("Moodle XML, GIFT or QTI") + " (*.xml *.gift *.txt *.zip *.qti *.imscc)"
    return choose_file(parent, tr("Import questions"), file_filter)


def write_moodle_xml(bank: Bank, path: Path, progress: Progress = ignore_progress) -> ExportResult:
    """Write `bank` to `path` as Moodle XML, with its plots as PNG images."""
    result = export_moodle_xml(bank, lambda plot: render_plot_png(plot, "point"), progress)
    path.write_bytes(result.content)
    return result


def build_report_rows(
    skipped: Sequence[ConversionNote], warnings: Sequence[ConversionNote]
) -> list[ReportRow]:
    """Return one row for each note in `skipped` and `warnings`."""
    outcomes = ((skipped, tr("Left out")), (warnings, tr("Changed")))
    return [
        (note.item_name, outcome, translate_message(note.message))
        for notes, outcome in outcomes
        for note in notes
    ]


class ItemReportDialog(Dialog):
    """A table of notes on items. The selected reason is repeated in full below the table."""

    def __init__(
        self,
        parent: QWidget,
        title: str,
        summary: str,
        rows: Sequence[ReportRow],
        on_item_opened: Callable[[str], None] | None = None,
    ) -> None:
        self.table: Table[ReportRow] = Table(
            title,
            [
                Column(tr("Question"), lambda row: row[0]),
                Column(tr("Result"), lambda row: row[1]),
                Column(tr("Why"), lambda row: row[2], stretch=True),
            ],
        )
        self.table.set_rows(rows)
        self.table.setMinimumSize(scale_pixels(760), 280)
        detail_label = create_label()
        detail_label.setMinimumHeight(scale_pixels(44))
        super().__init__(
            parent,
            title,
            create_label(summary),
            self.table,
            detail_label,
            action_text=tr("Close"),
            can_cancel=False,
        )
        self.table.selection_changed.connect(
            lambda: detail_label.setText("".join(row[2] for row in self.table.get_selected_rows()))
        )
        self.table.select_rows(lambda row: row is rows[0])
        self.finished.connect(self.deleteLater)
        if on_item_opened:
            self.table.opened.connect(self.accept)
            self.table.opened.connect(lambda row: on_item_opened(row[0]))
