"""The tab with a paper's plain marks by student, topic and question."""

from PySide6.QtWidgets import QPlainTextEdit, QWidget

from cat_desktop.common.progress import Progress
from cat_desktop.services.results.class_results import ClassResults
from cat_desktop.services.results.paper_analysis import (
    PaperAnalysis,
    parse_grade_boundaries,
    set_grade_boundaries,
)
from cat_desktop.ui.core.formatting import format_number, tr
from cat_desktop.ui.core.widgets.controls import create_button, create_label
from cat_desktop.ui.core.widgets.dialogs import Dialog
from cat_desktop.ui.core.widgets.flow_layout import FlowRow
from cat_desktop.ui.core.widgets.layout import STRETCH, create_column
from cat_desktop.ui.teacher.results import paper_columns
from cat_desktop.ui.teacher.results.heat_map import HeatMap

_MIN_COLUMN_WIDTH = 58


class PaperMarksTab(QWidget):
    """Shows a `PaperAnalysis`, and edits its grade boundaries."""

    def __init__(self, analysis: PaperAnalysis) -> None:
        super().__init__()
        self.analysis = analysis
        self.table = HeatMap(tr("Marks by topic and question"), _MIN_COLUMN_WIDTH)
        self.boundaries_button = create_button(tr("Grade boundaries…"), self._edit_boundaries)
        note = tr(
            "Marks as given, with corrections. Green is two thirds or more, and red under a "
            "third. A question that was voided or not given counts in no total."
        )
        search_box = self.table.create_search_box(tr("Find a student"))
        controls = FlowRow(self.boundaries_button, STRETCH, search_box)
        self.setLayout(create_column(controls, self.table, create_label(note, "muted"), spacing=8))
        self._show_rows()

    @staticmethod
    def load_data(results: ClassResults, progress: Progress) -> PaperAnalysis:
        return PaperAnalysis(results, progress)

    def show_data(self, _results: ClassResults, analysis: PaperAnalysis) -> None:
        self.analysis = analysis
        self._show_rows()

    def set_boundaries(self, text: str) -> None:
        """Store and show the grade boundaries in `text`, or raise `UserError`."""
        analysis, results = self.analysis, self.analysis.results
        boundaries = parse_grade_boundaries(text, analysis.max_score)
        set_grade_boundaries(results.school, results.assignment, boundaries)
        analysis.boundaries = boundaries
        self._show_rows()

    def _show_rows(self) -> None:
        analysis = self.analysis
        columns = [
            *paper_columns.build_name_columns(analysis),
            *paper_columns.build_summary_columns(analysis),
            *paper_columns.build_item_columns(analysis),
        ]
        self.table.set_rows(range(analysis.row_count), columns)

    def _edit_boundaries(self) -> None:
        boundaries = self.analysis.boundaries
        text_edit = QPlainTextEdit(
            "\n".join(f"{grade}: {format_number(low)}" for grade, low in boundaries.items())
        )
        text_edit.setAccessibleName(tr("Grade boundaries"))
        text_edit.setTabChangesFocus(True)
        hint = tr(
            "One grade on each line, with its lowest mark out of {maximum}, as in “A 40” or "
            "“B 60%”. Leave it empty for no grades.",
            maximum=format_number(self.analysis.max_score),
        )
        dialog = Dialog(
            self, tr("Grade boundaries"), create_label(hint), text_edit, action_text=tr("Save")
        )
        text_edit.setFocus()
        dialog.run_modal(lambda: self.set_boundaries(text_edit.toPlainText()))
