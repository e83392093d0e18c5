"""The list of assignments, and navigation to class and student results."""

from PySide6.QtWidgets import QStackedWidget, QWidget

from cat_desktop.services.assignments import AssignmentSummary
from cat_desktop.services.results.class_results import ClassResults
from cat_desktop.services.results.percentile_ranks import PercentileRanker
from cat_desktop.services.results.student_results import list_student_attempts
from cat_desktop.services.school import School
from cat_desktop.storage.rows import Attempt
from cat_desktop.ui.core.formatting import format_date, get_decimal_separator, tr
from cat_desktop.ui.core.tasks import TaskRunner
from cat_desktop.ui.core.widgets.controls import create_button
from cat_desktop.ui.core.widgets.dialogs import confirm
from cat_desktop.ui.core.widgets.flow_layout import FlowRow
from cat_desktop.ui.core.widgets.layout import STRETCH, add_to_layout, create_column, create_panel
from cat_desktop.ui.core.widgets.page import EmptyState, Page
from cat_desktop.ui.core.widgets.progress import run_with_progress
from cat_desktop.ui.core.widgets.table import Table
from cat_desktop.ui.core.widgets.table_model import Column
from cat_desktop.ui.teacher.dashboard import find_dashboard
from cat_desktop.ui.teacher.follow_up.follow_up_page import FollowUpPage
from cat_desktop.ui.teacher.results.change_watcher import ChangeWatcher
from cat_desktop.ui.teacher.results.class_page import ClassResultsPage
from cat_desktop.ui.teacher.results.student_page import StudentResultsPage
from cat_desktop.ui.teacher.results.widgets import apply_decimal_separator
from cat_desktop.ui.teacher.summary_loader import SummaryLoader

_MAX_FOREGROUND_ATTEMPT_COUNT = 300


def _build_columns() -> list[Column[AssignmentSummary]]:
    kind_labels = {"paper": tr("On paper"), "adaptive": tr("Adaptive")}
    return [
        Column(tr("Test"), lambda summary: summary.assignment.title, stretch=True),
        Column(tr("Kind"), lambda summary: kind_labels[summary.assignment.kind]),
        Column(tr("Class"), lambda summary: summary.class_name),
        Column(tr("Date"), lambda summary: summary.assignment.created_at, format_date),
        Column(tr("Finished"), lambda summary: summary.finished_count, is_numeric=True),
    ]


class ResultsPage(QStackedWidget):
    """A stack of the assignment list, one class page and one student page."""

    def __init__(self, school: School) -> None:
        super().__init__()
        self._school = school
        self._class_runner = TaskRunner(self)
        self._ranker = PercentileRanker(school)
        self.class_page: ClassResultsPage | None = None
        self.student_page: StudentResultsPage | None = None
        self.follow_up_page: FollowUpPage | None = None
        self._is_class_page_stale = False
        self._default_decimal_separator = get_decimal_separator()
        self._loader = SummaryLoader(self, school, ("adaptive", "paper"), self._show_summaries)
        self.list_page = Page(tr("Results"))
        self.table = Table(tr("Tests"), _build_columns(), key=lambda summary: summary.assignment.id)
        self.open_button = create_button(tr("Open results"), self._open_selected, "primary")
        self.delete_button = create_button(tr("Delete paper test…"), self._delete_selected)
        self._empty_state = EmptyState(
            tr("No results yet"),
            tr("Set a test under “Tests”, or bring in a mark sheet under “Paper marks”."),
        )
        search_box = self.table.create_search_box(tr("Search tests"))
        actions = FlowRow(self.open_button, self.delete_button, STRETCH, search_box)
        self._table_panel = create_panel(create_column(actions, self.table))
        add_to_layout(self.list_page.body, self._empty_state, self._table_panel)
        self.addWidget(self.list_page)
        self.watcher = ChangeWatcher(self.list_page, school, self._loader.load)
        self.table.opened.connect(self._open_selected)
        self.table.selection_changed.connect(self._update_buttons)

    def refresh(self) -> None:
        """Return to the list and reload it, since the open page's data may have been deleted."""
        self._class_runner.cancel()
        self._remove_pages(self.class_page, self.student_page, self.follow_up_page)
        self.class_page = self.student_page = self.follow_up_page = None
        self._default_decimal_separator = get_decimal_separator()
        self.list_page.notice.clear()
        self._loader.load()

    def _show_summaries(self, summaries: list[AssignmentSummary]) -> None:
        self.table.set_rows(summaries)
        if self.table.get_selected_row() is None:
            self.table.selectRow(0)
        self._empty_state.setVisible(not summaries)
        self._table_panel.setVisible(bool(summaries))
        self._update_buttons()

    def open_assignment(self, assignment_id: int) -> None:
        """Show the class results of `assignment_id`. Those of many students load first."""
        self._class_runner.cancel()
        if self._school.assignments.count_attempts(assignment_id) <= _MAX_FOREGROUND_ATTEMPT_COUNT:
            self._show_class_page(ClassResults(self._school, assignment_id))
        else:
            self._class_runner.start(
                lambda _: ClassResults(self._school, assignment_id), self._show_class_page
            )

    def _show_class_page(self, results: ClassResults) -> None:
        page = ClassResultsPage(results, self._ranker)
        page.back_requested.connect(self.show_list)
        page.attempt_opened.connect(self.open_attempt)
        self._remove_pages(self.class_page, self.student_page)
        self.class_page, self.student_page, self._is_class_page_stale = page, None, False
        self._push_page(page)

    def open_attempt(self, attempt_id: int) -> None:
        """Show the results of `attempt_id`, keeping the current tab index."""
        class_attempt_ids = self.class_page.get_visible_attempt_ids() if self.class_page else []
        previous_page = self.student_page
        tab_index = previous_page.tabs.currentIndex() if previous_page else 0
        page = StudentResultsPage(
            self._school, self._ranker, attempt_id, class_attempt_ids, tab_index
        )
        page.back_requested.connect(self._close_student_page)
        page.attempt_opened.connect(self.open_attempt)
        page.corrected.connect(self._on_corrected)
        if page.results.attempt.status != "finished":
            ChangeWatcher(page, self._school, lambda: self._follow_attempt(page))
        if previous_page:
            page.inherit_focus(previous_page)
        self.student_page = page
        self._push_page(page)
        self._remove_pages(previous_page)

    def open_student(self, student_id: int) -> None:
        """Show the latest attempt of `student_id` that has responses."""
        attempts = [record.attempt for record in list_student_attempts(self._school, student_id)]
        if latest := next((attempt for attempt in attempts if attempt.position), None):
            self.open_attempt(latest.id)
        else:
            self.refresh()
            name = self._school.classes.get_student(student_id).name
            self.list_page.notice.show_message(tr("{name} has no results yet.", name=name))

    def open_follow_up(self, assignment_id: int, attempt_id: int | None = None) -> None:
        """Follow up the results of a test: those of `attempt_id`, or else of the whole class."""
        self._remove_pages(self.follow_up_page)
        self.follow_up_page = page = FollowUpPage(self._school, assignment_id, attempt_id)
        page.back_requested.connect(self._close_follow_up_page)
        page.assignment_created.connect(self._watch_assignment)
        self._push_page(page)

    def _watch_assignment(self, assignment_id: int) -> None:
        find_dashboard(self).open_page("tests").open_proctor_page(assignment_id)

    def _close_follow_up_page(self) -> None:
        page = self.student_page or self.class_page or self.list_page
        self.setCurrentWidget(page)
        page.setFocus()
        self._remove_pages(self.follow_up_page)
        self.follow_up_page = None

    def _follow_attempt(self, page: StudentResultsPage) -> None:
        """Reopen `page` on its summary if its unfinished attempt has moved on."""
        shown = page.results.attempt
        latest = self._school.database.find_latest(Attempt, id=shown.id)
        has_moved = latest and (latest.position, latest.status) != (shown.position, shown.status)
        if has_moved and not page.tabs.currentIndex():
            self.open_attempt(shown.id)

    def _on_corrected(self) -> None:
        self._is_class_page_stale = True

    def _push_page(self, page: Page) -> None:
        self.addWidget(page)
        self.setCurrentWidget(page)
        page.setFocus()

    def _remove_pages(self, *pages: QWidget | None) -> None:
        for page in filter(None, pages):
            self.removeWidget(page)
            page.deleteLater()

    def _close_student_page(self) -> None:
        assert self.student_page
        if self.class_page is None:
            self.open_assignment(self.student_page.results.assignment.id)
            return
        apply_decimal_separator(self.class_page.results.decimal_separator)
        if self._is_class_page_stale:
            self.class_page.reload_results()
            self._is_class_page_stale = False
        self.setCurrentWidget(self.class_page)
        self.class_page.select_attempt(self.student_page.results.attempt.id)
        self._remove_pages(self.student_page)
        self.student_page = None

    def show_list(self) -> None:
        apply_decimal_separator(self._default_decimal_separator)
        self.refresh()
        self.table.setFocus()

    def _update_buttons(self) -> None:
        summary = self.table.get_selected_row()
        self.open_button.setEnabled(summary is not None)
        self.delete_button.setVisible(bool(summary and summary.assignment.kind == "paper"))

    def _open_selected(self) -> None:
        if summary := self.table.get_selected_row():
            self.open_assignment(summary.assignment.id)

    def _delete_selected(self) -> None:
        summary = self.table.get_selected_row()
        assert summary
        assignment = summary.assignment
        prompt = tr("Delete “{title}”?", title=assignment.title)
        detail = tr(
            "Its marks go for good ({count:,} rows). Models stay.", count=summary.started_count
        )
        if confirm(self, prompt, detail, tr("Delete"), is_destructive=True):
            run_with_progress(
                self,
                tr("Deleting"),
                lambda _: self._school.assignments.delete_assignment(assignment.id),
                lambda _: self.refresh(),
            )
