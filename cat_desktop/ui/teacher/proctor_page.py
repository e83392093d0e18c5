"""The page for monitoring a running assignment and intervening for one student or all."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QTimer, Signal
from PySide6.QtWidgets import QCheckBox, QSizePolicy

from cat_desktop.services.monitoring import (
    StudentStatus,
    get_selection_details,
    get_student_statuses,
)
from cat_desktop.services.school import School
from cat_desktop.storage.rows import Assignment, Attempt
from cat_desktop.ui.core.formatting import format_duration, set_decimal_separator, tr
from cat_desktop.ui.core.tasks import TaskQueue, TaskRunner
from cat_desktop.ui.core.widgets.controls import create_button
from cat_desktop.ui.core.widgets.dialogs import confirm, format_error
from cat_desktop.ui.core.widgets.flow_layout import FlowRow
from cat_desktop.ui.core.widgets.focus import set_initial_focus
from cat_desktop.ui.core.widgets.layout import (
    add_to_layout,
    create_column,
    create_panel,
    create_scroll_area,
)
from cat_desktop.ui.core.widgets.page import Page
from cat_desktop.ui.teacher.dashboard import find_dashboard
from cat_desktop.ui.teacher.fields import MenuButton, create_back_button, create_check_box
from cat_desktop.ui.teacher.hosting.host_toolbar import HostToolbar
from cat_desktop.ui.teacher.proctor_dialogs import SwitchDialog, prompt_extra_minutes
from cat_desktop.ui.teacher.progress_board import ProgressBoard, load_bar_names
from cat_desktop.ui.teacher.student_panel import StudentPanel

_REFRESH_INTERVAL_MS = 1000


class ProctorPage(Page):
    """Polls an assignment's progress. In actions, an `attempt` of None means every student."""

    back_requested = Signal()

    def __init__(self, school: School) -> None:
        super().__init__("")
        self._school = school
        self._assignment: Assignment | None = None
        self._poll_runner, self._action_queue = TaskRunner(self), TaskQueue(self)
        self.host_toolbar = HostToolbar(school)
        self.board = ProgressBoard()
        self.table = self.board.table
        self.pause_all_button = create_button(
            "", lambda: self._set_paused(None, not self.assignment.is_paused)
        )
        self.add_time_button = create_button(tr("Add time…"), partial(self._add_time, None))
        self.switch_all_button = create_button(
            tr("Switch model or selector…"), partial(self._switch_model, None)
        )
        self.end_all_button = create_button(tr("End for all…"), partial(self._end_attempts, None))
        self.open_box = create_check_box(tr("Open to those who have not started"))
        self.show_estimates_box = create_check_box(tr("Students see their bars"))
        self.release_solutions_box = create_check_box(tr("Solutions released"))
        self.pause_student_button = create_button(
            "", self._create_attempt_slot(self._pause_or_reopen)
        )
        self.answers_button = create_button(
            tr("Answers"), self._create_attempt_slot(self._show_answers)
        )
        self.student_menu = MenuButton(
            tr("More"),
            {
                tr("Switch model or selector…"): self._create_attempt_slot(self._switch_model),
                tr("Add time…"): self._create_attempt_slot(self._add_time),
                tr("End this student's test…"): self._create_attempt_slot(self._end_attempts),
            },
        )
        self.student_panel = StudentPanel(
            self.pause_student_button,
            self.answers_button,
            self.student_menu,
            on_close=self._deselect_student,
        )
        self._build_layout()
        self.table.selection_changed.connect(self._show_selected_student)
        self.board.opened.connect(self._create_attempt_slot(self._show_answers))
        assignments = school.assignments
        for box, setter in [
            (self.open_box, assignments.set_open),
            (self.show_estimates_box, assignments.set_show_skill_estimates),
            (self.release_solutions_box, assignments.set_solutions_released),
        ]:
            box.clicked.connect(partial(self._set_option, setter, box))
        set_initial_focus(self, self.table)
        timer = QTimer(self, interval=_REFRESH_INTERVAL_MS)
        timer.timeout.connect(self._on_timer)
        timer.start()

    def _build_layout(self) -> None:
        results_button = create_button(tr("Results"), self._show_results)
        add_to_layout(self.toolbar, create_back_button(self.back_requested.emit), results_button)
        class_actions = FlowRow(
            self.pause_all_button, self.add_time_button, self.switch_all_button, self.end_all_button
        )
        options = FlowRow(
            self.open_box, self.show_estimates_box, self.release_solutions_box, spacing=18
        )
        class_panel, side_panel = (
            create_panel(create_column(class_actions, self.board, options, spacing=8)),
            create_scroll_area(self.student_panel),
        )
        self._side_panel = side_panel
        self.board.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Expanding)
        side_panel.setMinimumHeight(240)
        self.body.addWidget(self.host_toolbar)
        self.body.addWidget(
            FlowRow(
                class_panel,
                side_panel,
                stretch_widths={class_panel: 680, side_panel: 270},
                spacing=14,
            ),
            1,
        )

    @property
    def assignment(self) -> Assignment:
        assert self._assignment is not None
        return self._assignment

    def show_assignment(self, assignment_id: int) -> None:
        """Start monitoring the assignment with `assignment_id`."""
        self._poll_runner.cancel()
        self.notice.clear()
        assignment, students = self._load_snapshot(assignment_id)
        self.board.reset_columns(is_timed=assignment.time_limit_minutes is not None)
        self._show_snapshot((assignment, students))

    def can_close(self) -> bool:
        return True

    def _load_snapshot(self, assignment_id: int) -> tuple[Assignment, list[StudentStatus]]:
        assignment = self._school.assignments.get_assignment(assignment_id)
        students = get_student_statuses(self._school, assignment)
        load_bar_names(students)  # Here, so that the UI thread does not wait for a busy database.
        return assignment, students

    def _on_timer(self) -> None:
        if self.isVisible() and not self._poll_runner.is_busy and not self._action_queue.is_busy:
            self._request_snapshot()

    def _request_snapshot(self) -> None:
        assignment_id = self.assignment.id
        self._poll_runner.start(
            lambda _: self._load_snapshot(assignment_id), self._show_snapshot, self._show_error
        )

    def _show_snapshot(self, snapshot: tuple[Assignment, list[StudentStatus]]) -> None:
        # A poll may be delivered after the application has closed the database.
        if self._school.database.is_closed:
            return
        assignment, students = snapshot
        self._assignment = assignment
        set_decimal_separator(assignment.decimal_separator)
        states = [student.state for student in students]
        finished_count, missing_count = states.count("finished"), states.count("missing")
        summary = tr(
            "{finished} finished, {working} working, {missing} not started",
            finished=finished_count,
            working=len(states) - finished_count - missing_count,
            missing=missing_count,
        )
        alerts = [
            (tr("not connected"), sum(student.is_connected is False for student in students)),
            (tr("off the page"), states.count("off-page")),
            (tr("may be stuck"), states.count("stuck")),
            (tr("may be rushing"), states.count("rushing")),
            (tr("guessing or gave up"), sum(student.flag is not None for student in students)),
        ]
        # Alerts are summarized in the title because their rows may be scrolled out of view.
        alert_texts = (f"{count} {text}" for text, count in alerts if count)
        self.set_title(assignment.title, "  ·  ".join([summary, *alert_texts]))
        self.host_toolbar.set_assignment(assignment)
        self.board.show_students(students)
        self.add_time_button.setHidden(assignment.time_limit_minutes is None)
        self.pause_all_button.setText(tr("Resume all") if assignment.is_paused else tr("Pause all"))
        self.open_box.setChecked(bool(assignment.is_open))
        self.show_estimates_box.setChecked(bool(assignment.show_skill_estimates))
        self.release_solutions_box.setChecked(bool(assignment.solutions_released))
        self._show_selected_student()

    def _show_selected_student(self) -> None:
        student = self.table.get_selected_row()
        attempt = student.attempt if student else None
        # A large class needs the whole width until a student is selected.
        self._side_panel.setVisible(student is not None or not self.board.has_many_rows)
        self.student_panel.show_student(
            student, get_selection_details(self._school, attempt) if attempt else None
        )
        if attempt:
            text_by_status = {
                "answering": tr("Pause"),
                "paused": tr("Resume"),
                "finished": tr("Reopen"),
            }
            self.pause_student_button.setText(text_by_status[attempt.status])
            self.student_menu.setEnabled(attempt.status != "finished")

    def _deselect_student(self) -> None:
        self.table.setFocus()
        self.table.clearSelection()

    def _create_attempt_slot(self, action: Callable[[Attempt], object]) -> Callable[..., None]:
        def run_action(*_: object) -> None:
            if (student := self.table.get_selected_row()) and student.attempt:
                action(student.attempt)

        return run_action

    def _get_target_name(self, attempt: Attempt | None) -> str:
        return self.student_panel.name_label.text() if attempt else tr("everyone")

    def _enqueue_action(self, action: Callable[[], object], confirmation: str = "") -> None:
        """Run `action` in the background, and show `confirmation` once it has succeeded."""

        def on_success(_result: object) -> None:
            self.notice.show_message(confirmation, "good")
            self._request_snapshot()

        self.notice.clear()
        self._poll_runner.cancel()
        self._action_queue.submit(action, on_success, self._show_error)

    def _show_error(self, error: Exception) -> None:
        self.notice.show_message(format_error(error), "warning")

    def _set_option(self, setter: Callable[[int, bool], None], box: QCheckBox, *_: object) -> None:
        self._enqueue_action(partial(setter, self.assignment.id, box.isChecked()))

    def _set_paused(self, attempt: Attempt | None, paused: bool) -> None:
        self._enqueue_action(
            partial(
                self._school.proctor.set_paused,
                self.assignment.id,
                paused,
                _get_attempt_id(attempt),
            )
        )

    def _pause_or_reopen(self, attempt: Attempt) -> None:
        if attempt.status == "finished":
            self._enqueue_action(partial(self._school.proctor.reopen_attempt, attempt.id))
        else:
            self._set_paused(attempt, attempt.status == "answering")

    def _add_time(self, attempt: Attempt | None) -> None:
        if self.assignment.time_limit_minutes is None:
            self.notice.show_message(tr("This test has no time limit."))
        elif minutes := prompt_extra_minutes(self, self._get_target_name(attempt)):
            self._enqueue_action(
                partial(
                    self._school.proctor.add_time,
                    self.assignment.id,
                    minutes,
                    _get_attempt_id(attempt),
                ),
                tr(
                    "Added {time} for {who}.",
                    time=format_duration(60 * minutes),
                    who=self._get_target_name(attempt),
                ),
            )

    def _end_attempts(self, attempt: Attempt | None) -> None:
        question = tr("End the test for {who}?", who=self._get_target_name(attempt))
        detail = tr(
            "An unsent answer counts only if right. Absent students can still sit it later."
        )
        if confirm(self, question, detail, tr("End the test"), is_destructive=True):
            self._enqueue_action(
                partial(
                    self._school.proctor.end_attempts, self.assignment.id, _get_attempt_id(attempt)
                )
            )

    def _switch_model(self, attempt: Attempt | None) -> None:
        dialog = SwitchDialog(
            self, self._school, self.assignment, attempt, self._get_target_name(attempt)
        )
        if dialog.run_modal():
            self._enqueue_action(
                partial(
                    self._school.proctor.switch_config,
                    self.assignment.id,
                    _get_attempt_id(attempt),
                    model_choice=dialog.model_box.currentData(),
                    **dialog.selector_field.get_options(),
                ),
                dialog.format_confirmation(),
            )

    def _show_results(self) -> None:
        find_dashboard(self).open_page("results").open_assignment(self.assignment.id)

    def _show_answers(self, attempt: Attempt) -> None:
        find_dashboard(self).open_page("results").open_attempt(attempt.id)


def _get_attempt_id(attempt: Attempt | None) -> int | None:
    return attempt.id if attempt else None
