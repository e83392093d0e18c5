"""Dialogs that create a manual score sheet and edit its scores."""

from collections.abc import Sequence

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QSpinBox, QWidget

from cat_desktop.item_bank.bank import Bank
from cat_desktop.item_bank.paper_forms import get_item_specs_by_number
from cat_desktop.psychometrics.models.blueprint import ItemSpec
from cat_desktop.services.calibration.manual_entry import ManualSheet, ManualSheetStore
from cat_desktop.services.school import School
from cat_desktop.spreadsheets.writer import write_table
from cat_desktop.ui.core.formatting import get_decimal_separator, tr
from cat_desktop.ui.core.widgets.controls import create_button, create_combo_box, create_label
from cat_desktop.ui.core.widgets.dialogs import Dialog, catch_and_show_errors, choose_save_path
from cat_desktop.ui.core.widgets.layout import STRETCH, create_column, create_form, create_row
from cat_desktop.ui.teacher.calibration.score_entry_grid import ScoreEntryGrid, ScoreEntryModel

_MAX_ITEM_COUNT = 200


def get_keyboard_help() -> str:
    """Return the instructions for `ScoreEntryGrid`."""
    return tr(
        "Each digit enters a mark and moves on, and 1.5 works too. Space skips a question, "
        "Enter goes to the next student, A marks a student absent and Backspace rubs out. "
        "Where “Out of” is 10 or more, press Tab or Enter after each mark. Ctrl+Tab leaves "
        "the grid."
    )


def export_table(
    parent: QWidget, title: str, header: Sequence[str], rows: Sequence[Sequence[object]]
) -> None:
    """Prompt for a path, defaulting to `title`, and write `header` and `rows` to it."""
    file_filter = tr("Excel workbook (*.xlsx);;CSV (*.csv)")
    if path := choose_save_path(parent, tr("Save as a spreadsheet"), f"{title}.xlsx", file_filter):
        with catch_and_show_errors(parent):
            write_table(
                path,
                header,
                rows,
                decimal_separator="," if get_decimal_separator() == "comma" else ".",
            )


class NewSheetDialog(Dialog):
    """Asks for the class and items of a new manual sheet."""

    def __init__(self, parent: QWidget, school: School, banks: Sequence[Bank]) -> None:
        classes = [
            (school_class.name, school_class.id) for school_class in school.classes.list_classes()
        ]
        class_box = create_combo_box(tr("Class"), [*classes, (tr("I will type the names"), None)])
        forms = [(bank, paper_form) for bank in banks for paper_form in bank.forms]
        papers = [
            (paper_form.title or f"{bank.title}: {paper_form.id}", index)
            for index, (bank, paper_form) in enumerate(forms)
        ]
        paper_box = create_combo_box(tr("Paper"), [(tr("My own questions"), None), *papers])
        count_box = QSpinBox(minimum=1, maximum=_MAX_ITEM_COUNT, value=10)
        fields = create_form(
            (tr("Class"), class_box),
            (tr("Paper"), paper_box),
            (tr("Number of questions"), count_box),
        )
        super().__init__(parent, tr("Type marks in"), fields, action_text=tr("Start typing"))
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.class_box, self.paper_box, self.count_box = class_box, paper_box, count_box
        self._school, self._forms = school, forms
        paper_box.currentIndexChanged.connect(lambda index: count_box.setEnabled(index == 0))

    def create_sheet(self, store: ManualSheetStore) -> ManualSheet:
        """Return a blank sheet for the current selections, with a title unique in `store`."""
        class_id, form_index = self.class_box.currentData(), self.paper_box.currentData()
        students = [] if class_id is None else self._school.classes.list_students(class_id)
        title = store.make_unique_title(
            tr("Typed marks") if class_id is None else self.class_box.currentText()
        )
        items: dict[str, ItemSpec] = {}
        if form_index is not None:
            bank, paper_form = self._forms[form_index]
            items = get_item_specs_by_number(bank, paper_form.items)
        sheet = ManualSheet.create_blank(
            title, items, [(student.external_id, student.name) for student in students]
        )
        for _ in range(self.count_box.value() if form_index is None else 0):
            sheet.add_item()
        return sheet


class ScoreEntryDialog(QDialog):
    """Edits `sheet`, saving it to `store` after every change."""

    def __init__(self, parent: QWidget, sheet: ManualSheet, store: ManualSheetStore) -> None:
        super().__init__(parent)
        self.setWindowTitle(sheet.title)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self._sheet, self._store = sheet, store
        self.grid = ScoreEntryGrid(ScoreEntryModel(sheet, self._save))
        self.done_button = create_button(tr("Done"), self.accept, "primary")
        keyboard_help = get_keyboard_help()
        buttons = create_row(
            create_button(tr("Add a question"), self.grid.score_model.add_item),
            create_button(tr("Save as a spreadsheet…"), self._export),
            STRETCH,
            create_label(tr("Every mark is saved as you type it."), "muted", wrap=False),
            self.done_button,
        )
        self.setLayout(
            create_column(
                create_label(sheet.title, "heading"),
                create_label(keyboard_help, "muted"),
                self.grid,
                buttons,
                margin=18,
            )
        )
        self.resize(parent.window().size())
        self.grid.setFocus()

    def _save(self) -> None:
        with catch_and_show_errors(self):
            self._store.save(self._sheet)

    def _export(self) -> None:
        export_table(self, self._sheet.title, self._sheet.rows[0], self._sheet.to_values()[1:])
