"""The page on which the teacher runs and watches a practice."""

from PySide6.QtCore import QTimer, Signal

from cat_desktop.services.follow_up.practice_progress import (
    HELP_STREAK,
    PracticeProgress,
    get_practice_progress,
)
from cat_desktop.services.school import School
from cat_desktop.storage.rows import Assignment
from cat_desktop.ui.core.formatting import tr
from cat_desktop.ui.core.tasks import TaskRunner
from cat_desktop.ui.core.widgets.controls import create_button
from cat_desktop.ui.core.widgets.dialogs import confirm, format_error
from cat_desktop.ui.core.widgets.flow_layout import FlowRow
from cat_desktop.ui.core.widgets.focus import set_initial_focus
from cat_desktop.ui.core.widgets.layout import add_to_layout
from cat_desktop.ui.core.widgets.page import Page
from cat_desktop.ui.core.widgets.table import Table
from cat_desktop.ui.core.widgets.table_model import Column
from cat_desktop.ui.teacher.fields import create_back_button, create_check_box
from cat_desktop.ui.teacher.hosting.host_toolbar import HostToolbar
from cat_desktop.ui.teacher.progress_table import format_state

_REFRESH_INTERVAL_MS = 2000


def _build_columns() -> list[Column[PracticeProgress]]:
    help_text = tr("Needs help: {count} wrong in a row", count=HELP_STREAK)
    return [
        Column(tr("Student"), lambda row: row.status.name, stretch=True, is_presorted=True),
        Column(tr("Working on"), lambda row: row.skill_name, stretch=True),
        Column(tr("Done"), lambda row: row.answered_count, is_numeric=True),
        Column(tr("Right"), lambda row: row.correct_count, is_numeric=True),
        Column(
            tr("State"),
            lambda row: help_text if row.needs_help else format_state(row.status.state),
            stretch=True,
            background=lambda row: "warning_soft" if row.needs_help else None,
        ),
    ]


class PracticePage(Page):
    """Polls the progress of the practice `assignment_id`."""

    back_requested = Signal()

    def __init__(self, school: School, assignment_id: int) -> None:
        super().__init__("")
        self._school = school
        self.assignment = school.assignments.get_assignment(assignment_id)
        self._runner = TaskRunner(self)
        self.host_toolbar = HostToolbar(school)
        self.table = Table(tr("Students"), _build_columns(), key=lambda row: row.status.key)
        self.pause_button = create_button("", self._toggle_pause)
        self.end_button = create_button(tr("End for all…"), self._end_practice)
        self.open_box = create_check_box(tr("Open to those who have not started"))
        self.open_box.clicked.connect(self._set_open)
        add_to_layout(self.toolbar, create_back_button(self.back_requested.emit))
        actions = FlowRow(self.pause_button, self.end_button, self.open_box)
        add_to_layout(self.body, self.host_toolbar, actions)
        self.body.addWidget(self.table, 1)
        self.table.setMinimumHeight(200)
        set_initial_focus(self, self.table)
        self._show_snapshot(self._load_snapshot())
        timer = QTimer(self, interval=_REFRESH_INTERVAL_MS)
        timer.timeout.connect(self._on_timer)
        timer.start()

    def _load_snapshot(self) -> tuple[Assignment, list[PracticeProgress]]:
        assignment = self._school.assignments.get_assignment(self.assignment.id)
        return assignment, get_practice_progress(self._school, assignment)

    def _show_snapshot(self, snapshot: tuple[Assignment, list[PracticeProgress]]) -> None:
        assignment, rows = snapshot
        self.assignment = assignment
        help_names = [row.status.name for row in rows if row.needs_help]
        summary = tr(
            "Practice, so nothing here counts as a result. Finished: {finished} of {count}. "
            "Needing help: {names}.",
            finished=sum(row.status.state == "finished" for row in rows),
            count=len(rows),
            names="; ".join(help_names) or tr("nobody"),
        )
        self.set_title(assignment.title, summary)
        self.host_toolbar.set_assignment(assignment)
        self.table.set_rows(rows)
        self.pause_button.setText(tr("Resume all") if assignment.is_paused else tr("Pause all"))
        self.open_box.setChecked(bool(assignment.is_open))

    def _on_timer(self) -> None:
        if self.isVisible() and not self._runner.is_busy:
            self._request_snapshot()

    def _request_snapshot(self) -> None:
        self._runner.start(
            lambda _: self._load_snapshot(),
            self._show_snapshot,
            lambda error: self.notice.show_message(format_error(error), "warning"),
        )

    def _toggle_pause(self) -> None:
        self._school.proctor.set_paused(self.assignment.id, not self.assignment.is_paused)
        self._request_snapshot()

    def _set_open(self) -> None:
        self._school.assignments.set_open(self.assignment.id, self.open_box.isChecked())
        self._request_snapshot()

    def _end_practice(self) -> None:
        detail = tr("Those who have started cannot carry on another time.")
        question, action = tr("End the practice for everyone?"), tr("End the practice")
        if confirm(self, question, detail, action, is_destructive=True):
            self._school.proctor.end_attempts(self.assignment.id)
            self._request_snapshot()
