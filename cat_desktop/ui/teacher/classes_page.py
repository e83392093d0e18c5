"""The page that manages classes, students and PINs."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QSignalBlocker

from cat_desktop.services.classes import disambiguate_names, normalize_name
from cat_desktop.services.privacy.erasure import erase_students
from cat_desktop.services.school import School
from cat_desktop.spreadsheets.roster_reader import Roster, read_roster
from cat_desktop.storage.rows import SchoolClass, Student
from cat_desktop.ui.core import theme
from cat_desktop.ui.core.formatting import format_percent, tr
from cat_desktop.ui.core.preferences import get_system_decimal_separator
from cat_desktop.ui.core.tasks import TaskRunner
from cat_desktop.ui.core.widgets.controls import create_button
from cat_desktop.ui.core.widgets.dialogs import (
    catch_and_show_errors,
    choose_file,
    choose_save_path,
    confirm,
)
from cat_desktop.ui.core.widgets.flow_layout import FlowRow
from cat_desktop.ui.core.widgets.layout import (
    STRETCH,
    add_to_layout,
    create_column,
    create_panel,
    create_row,
)
from cat_desktop.ui.core.widgets.page import EmptyState, Notice, Page
from cat_desktop.ui.core.widgets.progress import run_with_progress
from cat_desktop.ui.core.widgets.table import Table
from cat_desktop.ui.core.widgets.table_model import Column
from cat_desktop.ui.pdf.document import Document
from cat_desktop.ui.teacher import class_dialogs
from cat_desktop.ui.teacher.dashboard import find_dashboard
from cat_desktop.ui.teacher.fields import MenuButton, create_check_box
from cat_desktop.ui.teacher.roster_import_dialog import RosterImportDialog


class ClassesPage(Page):
    def __init__(self, school: School) -> None:
        super().__init__(tr("Classes"))
        self._school, self._classes = school, school.classes
        self._runner, self._duplicates_runner = TaskRunner(self), TaskRunner(self)
        self._duplicates: list[Student] = []
        self._student_counts: dict[int, int] = {}
        self.show_pins_box = create_check_box(tr("Show PINs"))
        self.class_table = Table(
            tr("Classes"), self._build_class_columns(), key=lambda school_class: school_class.id
        )
        self.student_table = Table(
            tr("Students"),
            self._build_student_columns(),
            empty_text=tr("No students yet. Add their names, or import a list."),
            multi_select=True,
            key=lambda student: student.id,
        )
        self.new_button = create_button(tr("New class"), self._create_slot(self._create_class))
        self.import_button = create_button(
            tr("Import a class list…"), self._import_roster, "primary"
        )
        self.add_button = create_button(
            tr("Add students…"), self._create_class_slot(self._add_students)
        )
        self.print_pins_button = create_button(
            tr("Print PIN slips…"), self._create_class_slot(self._print_pin_slips)
        )
        self.class_menu = MenuButton(
            tr("This class"),
            {
                tr("Rename or edit…"): self._create_class_slot(self._edit_class),
                tr("Delete"): self._create_class_slot(
                    lambda school_class: self._classes.delete_class(school_class.id)
                ),
            },
        )
        self.student_menu = MenuButton(
            tr("Chosen students"),
            {
                tr("Rename, or give extra time…"): self._create_students_slot(self._edit_student),
                tr("Results"): self._create_students_slot(self._show_results),
                tr("Move to another class…"): self._create_students_slot(self._move_students),
                tr("Merge into one…"): self._create_students_slot(self._merge_students),
                tr("Give a new PIN"): self._create_students_slot(self._renew_pins),
                tr("Export a student's data…"): self._create_students_slot(self._export_student),
                tr("Erase…"): self._create_students_slot(self._erase_students),
            },
        )
        merge_button = create_button(
            tr("Merge…"), self._create_slot(lambda: self._merge_students(self._duplicates))
        )
        self.duplicates_notice = Notice("", "info", merge_button)
        self.reissued_pins_notice = Notice()
        self._display_names: dict[int, str] = {}
        self._build_layout()
        self.class_table.selection_changed.connect(self._show_students)
        self.student_table.selection_changed.connect(self._update_enabled_state)
        self.student_table.opened.connect(self._create_students_slot(self._edit_student))
        self.show_pins_box.toggled.connect(self._show_students)

    def _build_layout(self) -> None:
        self._empty_state = EmptyState(
            tr("No classes yet"),
            tr("Import a spreadsheet of names, or make a new class and type them in."),
        )
        actions = FlowRow(
            self.add_button, self.print_pins_button, self.student_menu, STRETCH, self.show_pins_box
        )
        left = create_panel(create_column(create_row(self.class_menu, STRETCH), self.class_table))
        right = create_panel(create_column(actions, self.student_table))
        self.class_table.setMinimumHeight(theme.scale_pixels(100))
        self.student_table.setMinimumHeight(theme.scale_pixels(200))
        self._tables = FlowRow(left, right, stretch_widths={left: 220, right: 580}, spacing=14)
        add_to_layout(self.toolbar, self.new_button, self.import_button)
        add_to_layout(
            self.body,
            self.reissued_pins_notice,
            self.duplicates_notice,
            self._empty_state,
            self._tables,
        )

    def _build_class_columns(self) -> list[Column[SchoolClass]]:
        return [
            Column(tr("Class"), lambda school_class: school_class.full_name, stretch=True),
            Column(
                tr("Students"),
                lambda school_class: self._student_counts.get(school_class.id, 0),
                is_numeric=True,
            ),
        ]

    def _build_student_columns(self) -> list[Column[Student]]:
        return [
            Column(
                tr("Name"),
                lambda student: self._display_names.get(student.id, student.name),
                stretch=True,
                is_presorted=True,
            ),
            Column(tr("School's id"), lambda student: student.external_id or None),
            Column(
                tr("PIN"), lambda student: student.pin if self.show_pins_box.isChecked() else "••••"
            ),
            Column(
                tr("Extra time"),
                lambda student: student.extra_time_percent / 100 or None,
                format_percent,
            ),
        ]

    def refresh(self) -> None:
        self._student_counts = self._classes.get_sizes()
        with QSignalBlocker(self.class_table):
            self.class_table.set_rows(self._classes.list_classes())
            if self.class_table.get_selected_row() is None:
                self.class_table.selectRow(0)
        self._empty_state.setVisible(not self.class_table.rows)
        self._tables.setVisible(bool(self.class_table.rows))
        self._show_students()

    def _show_students(self) -> None:
        school_class = self.class_table.get_selected_row()
        students = self._classes.list_students(school_class.id) if school_class else []
        self._display_names = disambiguate_names(students)
        self.student_table.set_rows(students)
        reissued = self._classes.list_reissued_pin_students(school_class.id) if school_class else []
        reissued_hint = tr(
            "New PIN, because a classmate had the same one: {names}. Print the PIN slips again.",
            names=", ".join(self._display_names[student.id] for student in reissued),
        )
        self.reissued_pins_notice.show_message(reissued_hint if reissued else "", "warning")
        self._update_enabled_state()
        self.duplicates_notice.clear()
        self._duplicates_runner.cancel()
        if school_class:
            # The search reads every student of the school.
            self._duplicates_runner.start(
                lambda _: self._classes.find_likely_duplicates(school_class.id),
                self._show_duplicates,
            )

    def _show_duplicates(self, groups: list[list[Student]]) -> None:
        self._duplicates = groups[0] if groups else []
        if groups:
            hint = tr("“{name}” is listed more than once.", name=groups[0][0].name)
            self.duplicates_notice.show_message(hint)

    def _update_enabled_state(self) -> None:
        self.student_menu.setEnabled(bool(self.student_table.get_selected_rows()))
        self.print_pins_button.setEnabled(bool(self.student_table.rows))

    def _create_slot(self, action: Callable[[], object]) -> Callable[..., None]:
        """Return a slot that runs `action`, reports any error and refreshes the page."""

        def run_action(*_: object) -> None:
            self.notice.clear()
            with catch_and_show_errors(self):
                action()
            self.refresh()

        return run_action

    def _create_class_slot(self, action: Callable[[SchoolClass], object]) -> Callable[..., None]:
        return self._create_slot(
            lambda: (school_class := self.class_table.get_selected_row()) and action(school_class)
        )

    def _create_students_slot(
        self, action: Callable[[list[Student]], object]
    ) -> Callable[..., None]:
        return self._create_slot(
            lambda: (selected := self.student_table.get_selected_rows()) and action(selected)
        )

    def _create_class(self) -> None:
        class_dialogs.prompt_class_details(
            self, None, lambda *fields: self._select_class(self._classes.create_class(*fields))
        )

    def _select_class(self, target_class: SchoolClass) -> None:
        self.refresh()
        self.class_table.select_rows(lambda school_class: school_class.id == target_class.id)

    def _edit_class(self, school_class: SchoolClass) -> None:
        class_dialogs.prompt_class_details(
            self, school_class, partial(self._classes.update_class, school_class.id)
        )

    def _add_students(self, school_class: SchoolClass) -> None:
        names: list[str] = []
        class_dialogs.prompt_student_names(
            self, lambda lines: names.extend([*map(normalize_name, lines)])
        )
        existing_names = {student.name.casefold() for student in self.student_table.rows}
        namesakes = [name for name in names if name.casefold() in existing_names]
        new_names = names
        if namesakes and not class_dialogs.confirm_namesakes(self, namesakes):
            new_names = [name for name in names if name not in namesakes]
        with self._school.database.transaction():
            for name in new_names:
                self._classes.add_student(school_class.id, name)
        if names:
            self._show_added_count(len(new_names), len(names))

    def _show_added_count(self, added_count: int, listed_count: int) -> None:
        message = tr(
            "Added: {new}. Already there: {old}.", new=added_count, old=listed_count - added_count
        )
        self.notice.show_message(message, "good")

    def _import_roster(self) -> None:
        file_filter = tr("Spreadsheets (*.xlsx *.xls *.ods *.csv *.tsv *.txt)")
        if path := choose_file(self, tr("Import a class list"), file_filter):
            self._runner.start(lambda _: read_roster(path), partial(self._confirm_roster, path))

    def _confirm_roster(self, path: Path, parsed_roster: Roster) -> None:
        school_class = self.class_table.get_selected_row()
        empty_class_name = school_class.name if school_class and not self.student_table.rows else ""
        dialog = RosterImportDialog(self, path, parsed_roster, empty_class_name or path.stem)
        if not dialog.confirm_import():
            return
        roster = dialog.roster.entries
        import_options = (
            dialog.default_class_edit.text(),
            school_class.decimal_separator if school_class else get_system_decimal_separator(),
            dialog.keep_covariates_box.isChecked(),
            school_class.school_name if school_class and empty_class_name else "",
        )

        def on_imported(added: list[Student]) -> None:
            self.refresh()
            if added:
                self._select_class(self._classes.get_class(added[0].class_id))
            self._show_added_count(len(added), len(roster))

        self._runner.start(
            lambda _: self._classes.import_roster(roster, *import_options), on_imported
        )

    def _print_pin_slips(self, school_class: SchoolClass) -> None:
        title = tr("PINs for {group}", group=school_class.full_name)
        if path := choose_save_path(self, title, f"{title}.pdf", tr("PDF (*.pdf)")):
            document = Document(title)
            names = self._display_names
            document.add_slips(
                [
                    [names[student.id], school_class.full_name, tr("PIN {pin}", pin=student.pin)]
                    for student in self.student_table.rows
                ]
            )
            message = tr("Saved {file}. Print it and cut along the lines.", file=path.name)

            def on_saved(_result: object) -> None:
                self._classes.clear_reissued_pins(school_class.id)
                self.reissued_pins_notice.clear()
                self.notice.show_message(message, "good")

            self._runner.start(partial(document.save, path), on_saved)

    def _edit_student(self, selected: list[Student]) -> None:
        class_dialogs.prompt_student_details(
            self, selected[0], partial(self._classes.update_student, selected[0].id)
        )

    def _show_results(self, selected: list[Student]) -> None:
        find_dashboard(self).open_page("results").open_student(selected[0].id)

    def _export_student(self, selected: list[Student]) -> None:
        from cat_desktop.ui.teacher.results.exports import export_student_data

        export_student_data(self, self._school, selected[0].id)

    def _move_students(self, selected: list[Student]) -> None:
        other_classes = [
            (school_class.full_name, school_class.id)
            for school_class in self.class_table.rows
            if school_class.id != selected[0].class_id
        ]
        if not other_classes:
            self.notice.show_message(tr("Make the other class first."))
        elif target_class_id := class_dialogs.prompt_choice(
            self, tr("Move"), tr("To class"), other_classes, tr("Move")
        ):
            self._classes.move_students([student.id for student in selected], target_class_id)

    def _merge_students(self, selected: list[Student]) -> None:
        if len(selected) < 2:
            self.notice.show_message(tr("Choose the two entries first, with Ctrl held down."))
            return
        class_names = {
            school_class.id: school_class.full_name for school_class in self.class_table.rows
        }
        options = [
            (
                f"{student.name}, {class_names[student.class_id]}, "
                + tr("PIN {pin}", pin=student.pin),
                student.id,
            )
            for student in selected
        ]
        title = tr("Merge into one student, with all their results")
        if target_student_id := class_dialogs.prompt_choice(
            self, title, tr("Keep"), options, tr("Merge")
        ):
            for student in selected:
                if student.id != target_student_id:
                    self._classes.merge_students(target_student_id, student.id)

    def _renew_pins(self, selected: list[Student]) -> None:
        with self._school.database.transaction():
            for student in selected:
                self._classes.reset_pin(student.id)
        self.show_pins_box.setChecked(True)

    def _erase_students(self, selected: list[Student]) -> None:
        question = tr("Erase {name}?", name=selected[0].name)
        if len(selected) > 1:
            question = tr("Erase {count} students?", count=len(selected))
        detail = tr(
            "Their names, answers, typed marks and results go for good, from the backups too. "
            "Files that you saved elsewhere are yours to delete."
        )
        if confirm(self, question, detail, tr("Erase"), is_destructive=True):
            student_ids = [student.id for student in selected]
            run_with_progress(
                self,
                tr("Erasing"),
                lambda _: erase_students(self._school, student_ids),
                self._on_erased,
                can_cancel=False,
            )

    def _on_erased(self, skipped_paths: list[Path]) -> None:
        self.refresh()
        if skipped_paths:
            text = tr(
                "These backups are from other records or a newer version, and were not "
                "changed: {files}",
                files=", ".join(path.name for path in skipped_paths),
            )
            self.notice.show_message(text, "warning")
