"""The assignment list, with navigation to the assignment form and the proctor page."""

from functools import cached_property, partial

from PySide6.QtWidgets import QStackedWidget

from cat_desktop.services.assignments import AssignmentSummary
from cat_desktop.services.classes import normalize_name
from cat_desktop.services.school import School
from cat_desktop.ui.core.formatting import format_date, tr
from cat_desktop.ui.core.tasks import TaskRunner
from cat_desktop.ui.core.widgets.controls import create_button, create_line_edit
from cat_desktop.ui.core.widgets.dialogs import confirm, prompt_for_text
from cat_desktop.ui.core.widgets.flow_layout import FlowRow
from cat_desktop.ui.core.widgets.layout import STRETCH, create_column, create_form, create_panel
from cat_desktop.ui.core.widgets.page import EmptyState, Page
from cat_desktop.ui.core.widgets.table import Table
from cat_desktop.ui.core.widgets.table_model import Column
from cat_desktop.ui.teacher.assignment_form import AssignmentFormPage
from cat_desktop.ui.teacher.dashboard import find_dashboard
from cat_desktop.ui.teacher.fields import MenuButton
from cat_desktop.ui.teacher.follow_up.practice_page import PracticePage
from cat_desktop.ui.teacher.proctor_page import ProctorPage
from cat_desktop.ui.teacher.recipient_dialog import RecipientDialog
from cat_desktop.ui.teacher.summary_loader import SummaryLoader


def _format_status(summary: AssignmentSummary) -> str:
    if summary.assignment.is_paused:
        return tr("Paused")
    return tr("Open") if summary.assignment.is_open else tr("Closed")


def _format_recipients(summary: AssignmentSummary) -> str:
    if not summary.assignment.has_recipients:
        return summary.class_name
    return tr(
        "{class_name}: {count} chosen", class_name=summary.class_name, count=summary.class_size
    )


def _build_columns() -> list[Column[AssignmentSummary]]:
    return [
        Column(tr("Test"), lambda summary: summary.assignment.title, stretch=True),
        Column(tr("Class"), _format_recipients),
        Column(tr("Set on"), lambda summary: summary.assignment.created_at, format_date),
        Column(tr("State"), _format_status),
        Column(tr("Finished"), lambda summary: summary.finished_count, is_numeric=True),
        Column(
            tr("Working"),
            lambda summary: summary.started_count - summary.finished_count,
            is_numeric=True,
        ),
        Column(tr("Missing"), lambda summary: summary.absent_count, is_numeric=True),
        Column(
            tr("Solutions"),
            lambda summary: (
                tr("Released") if summary.assignment.solutions_released else tr("Held back")
            ),
        ),
    ]


class AssignmentsPage(QStackedWidget):
    """Switches between the assignment list, the assignment form and the proctor page."""

    def __init__(self, school: School) -> None:
        super().__init__()
        self._school = school
        self._loader = SummaryLoader(self, school, ("adaptive", "practice"), self._show_summaries)
        self.list_page = Page(tr("Tests"))
        self.form_page: AssignmentFormPage | None = None
        self.practice_page: PracticePage | None = None
        self.create_button = create_button(tr("Set a test"), self.open_assignment_form, "primary")
        self.table = Table(tr("Tests"), _build_columns(), key=lambda summary: summary.assignment.id)
        self.run_button = create_button(tr("Run and watch"), self._proctor_selected)
        self.results_button = create_button(tr("Results"), self._show_results)
        self._more_button = MenuButton(
            tr("More"),
            {
                tr("Copy…"): self._copy_assignment,
                tr("Rename…"): self._rename_assignment,
                tr("Delete…"): self._delete_assignment,
            },
        )
        self._no_class_state = EmptyState(
            tr("Start with a class"),
            tr("Add your class list, and you can set a test in a minute."),
            create_button(
                tr("Go to Classes"), lambda: find_dashboard(self).open_page("classes"), "primary"
            ),
        )
        self._no_assignment_state = EmptyState(
            tr("No tests yet"),
            tr("Choose “Set a test”. It adapts to each student, and works with no paper marks."),
        )
        search = self.table.create_search_box(tr("Search tests"))
        actions = FlowRow(self.run_button, self.results_button, self._more_button, STRETCH, search)
        self._list_panel = create_panel(create_column(actions, self.table))
        self.list_page.toolbar.addWidget(self.create_button)
        for widget in (self._no_class_state, self._no_assignment_state, self._list_panel):
            self.list_page.body.addWidget(widget)
        self.addWidget(self.list_page)
        self.table.opened.connect(self._proctor_selected)
        self.table.selection_changed.connect(self._update_enabled_state)

    @cached_property
    def proctor_page(self) -> ProctorPage:
        """Built on first use or when preloading ends, so that neither opens with a pause."""
        page = ProctorPage(self._school)
        page.back_requested.connect(self.show_list)
        self.addWidget(page)
        return page

    def refresh(self) -> None:
        self._loader.load()
        if self.form_page and self.currentWidget() is self.form_page:
            self.form_page.refresh()

    def _show_summaries(self, summaries: list[AssignmentSummary]) -> None:
        has_class = bool(self._school.classes.list_classes())
        self.table.set_rows(summaries)
        if self.table.get_selected_row() is None:
            self.table.selectRow(0)
        self._no_class_state.setVisible(not has_class and not summaries)
        self._no_assignment_state.setVisible(has_class and not summaries)
        self._list_panel.setVisible(bool(summaries))
        self.create_button.setVisible(has_class)
        self._update_enabled_state()

    def can_close(self) -> bool:
        return all(page.can_close() for page in self.findChildren(ProctorPage))

    def open_assignment_form(self) -> None:
        if self.form_page:
            self.form_page.deleteLater()
        self.form_page = AssignmentFormPage(self._school)
        self.form_page.back_requested.connect(self.show_list)
        self.form_page.assignment_created.connect(self.open_proctor_page)
        self._add_current_page(self.form_page)

    def _add_current_page(self, page: Page) -> None:
        self.addWidget(page)
        self.setCurrentWidget(page)
        page.setFocus()

    def open_proctor_page(self, assignment_id: int) -> None:
        """Watch the test or the practice `assignment_id`."""
        if self._school.assignments.get_assignment(assignment_id).kind == "practice":
            if self.practice_page:
                self.practice_page.deleteLater()
            self.practice_page = PracticePage(self._school, assignment_id)
            self.practice_page.back_requested.connect(self.show_list)
            self._add_current_page(self.practice_page)
            return
        self.proctor_page.show_assignment(assignment_id)
        self.setCurrentWidget(self.proctor_page)
        self.proctor_page.setFocus()

    def show_list(self) -> None:
        self.setCurrentWidget(self.list_page)
        self.refresh()
        self.table.setFocus()

    def _update_enabled_state(self) -> None:
        summary = self.table.get_selected_row()
        for button in (self.run_button, self._more_button):
            button.setEnabled(summary is not None)
        is_test = summary is not None and summary.assignment.kind == "adaptive"
        self.results_button.setEnabled(is_test)
        self._more_button.menu().actions()[0].setEnabled(is_test)

    def _proctor_selected(self) -> None:
        if summary := self.table.get_selected_row():
            self.open_proctor_page(summary.assignment.id)

    def _show_results(self) -> None:
        if summary := self.table.get_selected_row():
            find_dashboard(self).open_page("results").open_assignment(summary.assignment.id)

    def _copy_assignment(self) -> None:
        if not (summary := self.table.get_selected_row()):
            return
        original, assignments = summary.assignment, self._school.assignments
        title_edit = create_line_edit(tr("Title"))
        title_edit.setText(tr("{title} (copy)", title=original.title))
        dialog = RecipientDialog(
            self,
            self._school,
            {student.id for student in assignments.list_recipients(original.id)},
            tr("Copy the test"),
            tr("Set the copy"),
            create_form((tr("Title"), title_edit)),
        )
        if dialog.run_modal(lambda: normalize_name(title_edit.text())):
            copy = partial(
                assignments.copy_assignment,
                original.id,
                title_edit.text(),
                dialog.get_student_ids(),
            )
            TaskRunner(self).start(lambda _: copy(), lambda _: self.refresh())

    def _rename_assignment(self) -> None:
        if summary := self.table.get_selected_row():
            assignment = summary.assignment
            rename = partial(self._school.assignments.rename_assignment, assignment.id)
            prompt_for_text(
                self,
                tr("Rename test"),
                tr("Title"),
                tr("Rename"),
                assignment.title,
                on_accept=rename,
            )
            self.refresh()

    def _delete_assignment(self) -> None:
        if summary := self.table.get_selected_row():
            question = tr("Delete “{title}”?", title=summary.assignment.title)
            detail = tr(
                "Attempts that will be deleted with it: {count}.", count=summary.started_count
            )
            if unfinished_count := summary.started_count - summary.finished_count:
                detail += " " + tr(
                    "Students who have not finished yet: {count}.", count=unfinished_count
                )
            if confirm(self, question, detail, tr("Delete"), is_destructive=True):
                remove = partial(self._school.assignments.delete_assignment, summary.assignment.id)
                TaskRunner(self).start(lambda _: remove(), lambda _: self.refresh())
