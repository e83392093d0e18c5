"""The dialog that mends the marks of a saved paper test, and adds students to it."""

from pathlib import Path

from PySide6.QtWidgets import QWidget

from cat_desktop.common.messages import UserError
from cat_desktop.services.calibration.paper_editing import PaperEditor
from cat_desktop.services.results.class_results import ClassResults
from cat_desktop.spreadsheets.grid import Grid
from cat_desktop.spreadsheets.reader import read_grids
from cat_desktop.ui.core.formatting import tr
from cat_desktop.ui.core.widgets.controls import create_button, create_label
from cat_desktop.ui.core.widgets.dialogs import Dialog, choose_file, format_error
from cat_desktop.ui.core.widgets.flow_layout import FlowRow
from cat_desktop.ui.core.widgets.progress import run_with_progress
from cat_desktop.ui.teacher.calibration.score_entry_dialogs import get_keyboard_help
from cat_desktop.ui.teacher.calibration.score_entry_grid import ScoreEntryGrid, ScoreEntryModel
from cat_desktop.ui.teacher.calibration.sources_step import get_spreadsheet_filter
from cat_desktop.ui.teacher.class_dialogs import prompt_choice


class PaperEditorDialog(Dialog):
    """Edits a `PaperEditor`. Nothing is stored until the teacher saves."""

    def __init__(self, parent: QWidget, results: ClassResults) -> None:
        editor = PaperEditor(results)
        grid = ScoreEntryGrid(ScoreEntryModel(editor.sheet, lambda: None, editor.is_locked))
        super().__init__(
            parent,
            tr("Marks of “{title}”", title=results.assignment.title),
            create_label(get_keyboard_help(), "muted"),
            action_text=tr("Save marks"),
        )
        self._school, self.editor, self.grid = results.school, editor, grid
        self.body.addWidget(grid, 1)
        self.body.addWidget(
            FlowRow(
                create_button(tr("Add a class to type…"), self._choose_class),
                create_button(tr("Add marks from a spreadsheet…"), self._choose_file),
            )
        )
        self.has_unsaved_changes = lambda: bool(editor.changed_rows)
        self.resize(parent.window().size() * 0.92)
        grid.setFocus()

    def edit_marks(self) -> bool:
        """Show the dialog, and return whether the marks were saved."""
        return self.run_modal(self.editor.save)

    def _choose_class(self) -> None:
        options = [(row.full_name, row.id) for row in self._school.classes.list_classes()]
        if not options:
            self.error_notice.show_message(tr("There are no classes yet. Type the names below."))
        elif class_id := prompt_choice(self, tr("Add a class"), tr("Class"), options, tr("Add")):
            self.editor.add_class(class_id)
            self.grid.reload()

    def _choose_file(self) -> None:
        if path := choose_file(self, tr("Open a mark sheet"), get_spreadsheet_filter()):
            self.add_file(path)

    def add_file(self, path: Path) -> None:
        """Read `path` in the background, and copy its marks into the grid."""

        def show_error(error: Exception) -> None:
            self.error_notice.show_message(format_error(error), "danger")

        def add_grids(grids: list[Grid]) -> None:
            try:
                row_count = self.editor.add_sheets(grids)
            except UserError as error:
                show_error(error)
            else:
                self.grid.reload()
                message = tr("Rows read: {count}. Check them, then save.", count=row_count)
                self.error_notice.show_message(message, "good")

        run_with_progress(
            self, tr("Reading the marks…"), lambda _: read_grids(path), add_grids, show_error
        )
