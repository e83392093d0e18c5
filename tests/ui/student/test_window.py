import threading
from functools import partial

import pytest
from PySide6.QtCore import Qt, QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QLabel

from cat_desktop.common.messages import UserError
from cat_desktop.item_bank.bank import Bank, Skill
from cat_desktop.item_bank.yaml_schema import parse_item
from cat_desktop.services.assignment_config import AssignmentConfig
from cat_desktop.services.attempts import parse_stored_answer
from cat_desktop.services.local_session import log_in_student
from cat_desktop.ui.core import theme
from cat_desktop.ui.items.text_input import MathInputWidget
from cat_desktop.ui.student.login import AssignmentOption, LoginPanel, StudentOption
from cat_desktop.ui.student.window import StudentWindow
from tests.support.classroom import (
    answer_item,
    create_classroom,
    get_current_instance,
    start_session,
)
from tests.support.ui.driver import (
    activate_window,
    click,
    enter_answer,
    press_keys,
    type_text,
    wait_until,
)

Key = Qt.Key


class UnreliableSession:
    """A proxy for a real session that can fail, block or drop its responses."""

    def __init__(self, session):
        self.session = session
        self.is_disconnected = self.drops_responses = False
        self.unblocked = threading.Event()
        self.unblocked.set()

    def __getattr__(self, name):
        def call_session(*arguments):
            assert threading.current_thread() is not threading.main_thread()
            self.unblocked.wait(10)
            response = None if self.is_disconnected else getattr(self.session, name)(*arguments)
            if self.is_disconnected or self.drops_responses:
                raise UserError("The teacher's computer cannot be reached.")
            return response

        return call_session


class WindowHarness:
    """A student window on a new attempt, connected through an `UnreliableSession`."""

    def __init__(
        self, qtbot, school, show_practice=False, needs_math_input=False, **assignment_options
    ):
        self.qtbot, self.school = qtbot, school
        self.assignment, (student,) = create_classroom(
            school, student_count=1, **assignment_options
        )
        self.session = start_session(school, self.assignment, student)
        while needs_math_input and [
            part.input_spec.kind for part in self.session.get_view().item.parts
        ] != ["typed"]:
            answer_item(self.session)
        self.initial_position = self.session.get_view().position
        self.unreliable_session = UnreliableSession(self.session)
        self.open_window(show_practice)

    def open_window(self, show_practice=False):
        self.window = window = StudentWindow(self.unreliable_session, show_practice=show_practice)
        self.qtbot.addWidget(window, before_close_func=lambda widget: widget.close())
        window.resize(1366, 728)
        activate_window(window)
        self.item_screen = window.item_screen
        wait_until(lambda: window.current_screen is not window.loading_screen)

    def poll_and_wait(self):
        controller = self.window.controller
        wait_until(lambda: not controller.is_busy)
        controller.poll_session()
        wait_until(lambda: not controller.is_busy)

    def get_responses(self):
        attempt = self.school.attempts.get_attempt(self.session.attempt_id)
        return self.school.attempts.get_responses(attempt.id)[
            self.initial_position : attempt.position
        ]

    def enter_correct_answer(self):
        enter_answer(
            self.item_screen.item_view, get_current_instance(self.session).build_correct_answer()
        )

    def get_visible_text(self):
        return " ".join(
            label.text() for label in self.window.findChildren(QLabel) if label.isVisible()
        )


@pytest.fixture
def create_harness(qtbot, school):
    return partial(WindowHarness, qtbot, school)


@pytest.fixture
def harness(create_harness):
    """A window that shows an item with a single expression input."""
    return create_harness(needs_math_input=True, length=12)


def test_session_updates_skill_estimates_and_shows_released_solutions(create_harness):
    harness = create_harness(length=4)
    window, distinct_estimates = harness.window, {harness.item_screen.skill_bars.skill_estimates}
    for position in range(3):
        harness.enter_correct_answer()
        click(harness.item_screen.submit_button)
        wait_until(lambda position=position: harness.item_screen.position > position)
        distinct_estimates.add(harness.item_screen.skill_bars.skill_estimates)
    click(harness.item_screen.dont_know_button)
    wait_until(lambda: window.current_screen is window.result_screen)
    assert len(distinct_estimates) == 4
    assert [response.score == response.max_score for response in harness.get_responses()] == [
        True,
        True,
        True,
        False,
    ]
    assert parse_stored_answer(harness.get_responses()[3]).is_dont_know
    assert window.result_screen.solution_view is None
    harness.school.assignments.set_solutions_released(harness.assignment.id, True)
    harness.poll_and_wait()
    assert window.result_screen.item_combo.currentText() == "Question 1: Right"
    click(window.result_screen.previous_button)
    assert window.result_screen.item_combo.currentText() == "Question 4: Skipped"
    wait_until(lambda: "The right answer" in harness.get_visible_text())


def test_hidden_skill_estimates_are_not_shown(create_harness):
    harness = create_harness(length=1, show_skill_estimates=False)
    assert not harness.item_screen.skill_bars.isVisible()
    click(harness.item_screen.dont_know_button)
    wait_until(lambda: harness.window.current_screen is harness.window.result_screen)
    assert not harness.window.result_screen.skill_bars.isVisible()


def test_practice_completes_by_keyboard_before_the_session_is_polled(create_harness):
    harness = create_harness(show_practice=True)
    type_text("4/3")
    press_keys(Key.Key_Return)
    assert "3/4" in harness.window.practice_screen.notice.text()
    press_keys(*[Key.Key_Backspace] * 3)
    for text in ("3/4", "2 1/3", "(x^2 + 1)/5"):
        type_text(text)
        press_keys(Key.Key_Return)
        QApplication.processEvents()
    assert harness.window.controller.view is None
    press_keys(Key.Key_Return)
    wait_until(lambda: harness.window.current_screen is harness.item_screen)
    assert harness.item_screen.item_view.isAncestorOf(QApplication.focusWidget())


def test_blank_or_unparsable_answer_is_not_submitted(harness):
    press_keys(Key.Key_Return)
    assert "Give an answer first" in harness.get_visible_text()
    type_text("3//")
    press_keys(Key.Key_Return)
    harness.poll_and_wait()
    assert "cost you nothing" in harness.get_visible_text()
    assert harness.get_responses() == []


def test_answer_in_the_wrong_form_needs_one_confirmation(harness):
    type_text("1+1")
    press_keys(Key.Key_Return)
    harness.poll_and_wait()
    assert harness.get_responses() == []
    press_keys(Key.Key_Return)
    wait_until(harness.get_responses)


def test_double_click_skips_only_one_item(harness):
    skip_button = harness.item_screen.dont_know_button
    click(skip_button)
    wait_until(lambda: harness.item_screen.position > harness.initial_position)
    QTest.mouseDClick(skip_button, Qt.MouseButton.LeftButton)
    QTest.mouseRelease(skip_button, Qt.MouseButton.LeftButton)
    harness.poll_and_wait()
    assert len(harness.get_responses()) == 1


def test_draft_is_saved_while_typing_and_on_close(harness):
    type_text("12")
    wait_until(lambda: harness.session.get_view().draft)
    type_text("/7")
    harness.window.close()
    wait_until(harness.window.isHidden)
    harness.open_window()
    assert harness.item_screen.item_view.get_answer().parts[0].text == "12/7"


def test_pause_hides_the_item_and_keeps_the_draft(harness):
    type_text("12")
    harness.school.proctor.set_paused(harness.assignment.id, True)
    harness.poll_and_wait()
    assert "paused" in harness.get_visible_text()
    assert not harness.item_screen.item_view.isVisible()
    harness.school.proctor.set_paused(harness.assignment.id, False)
    harness.poll_and_wait()
    type_text("3")
    assert harness.item_screen.item_view.get_answer().parts[0].text == "123"


def test_draft_is_submitted_at_timeout_and_restored_on_reopen(create_harness):
    harness = create_harness(time_limit_minutes=0.05)
    assert "0:03 left" in harness.get_visible_text() or "0:02 left" in harness.get_visible_text()
    harness.enter_correct_answer()
    draft = harness.item_screen.item_view.get_answer()
    harness.poll_and_wait()
    for seconds in (3, 6):
        harness.school.attempts.timer.clock = partial(
            sum, (harness.school.attempts.timer.clock(), seconds)
        )
        harness.poll_and_wait()
    assert "The time is up" in harness.get_visible_text()
    press_keys(Key.Key_Return, Key.Key_Space)
    assert harness.window.isVisible()
    assert [response.score == response.max_score for response in harness.get_responses()] == [True]
    harness.school.proctor.reopen_attempt(harness.session.attempt_id)
    harness.poll_and_wait()
    # The item that the time limit interrupted is restored, with its draft.
    assert "Question 1" in harness.get_visible_text()
    assert harness.item_screen.item_view.get_answer() == draft
    click(harness.item_screen.submit_button)
    wait_until(lambda: "Question 2" in harness.get_visible_text())
    assert [response.score == response.max_score for response in harness.get_responses()] == [True]


def test_submission_is_resent_after_an_outage(harness):
    harness.unreliable_session.is_disconnected = True
    harness.enter_correct_answer()
    click(harness.item_screen.submit_button)
    for _ in range(5):
        harness.poll_and_wait()
    assert "cannot be reached. Your answer is still here." in harness.get_visible_text()
    assert not harness.item_screen.item_view.is_blank()
    harness.unreliable_session.is_disconnected = False
    click(harness.window.retry_button)
    wait_until(lambda: harness.item_screen.position > harness.initial_position)
    assert [response.score == response.max_score for response in harness.get_responses()] == [True]
    assert not harness.window.error_notice.isVisible()


def test_submission_with_a_lost_response_counts_once(harness):
    harness.unreliable_session.drops_responses = True
    click(harness.item_screen.dont_know_button)
    wait_until(harness.window.error_notice.isVisible)
    click(harness.item_screen.dont_know_button)
    harness.poll_and_wait()
    harness.unreliable_session.drops_responses = False
    harness.poll_and_wait()
    assert (len(harness.get_responses()), harness.item_screen.position) == (
        1,
        harness.initial_position + 1,
    )


def test_submission_is_retried_after_a_database_write_error(harness):
    harness.school.database.query("PRAGMA query_only = ON")
    harness.enter_correct_answer()
    click(harness.item_screen.submit_button)
    wait_until(harness.window.error_notice.isVisible)
    harness.window.close()
    harness.poll_and_wait()
    assert "Close the window again" in harness.get_visible_text()
    harness.school.database.query("PRAGMA query_only = OFF")
    wait_until(harness.window.isHidden)
    assert [response.score == response.max_score for response in harness.get_responses()] == [True]


def test_slow_submission_does_not_block_the_ui(harness):
    harness.unreliable_session.unblocked.clear()
    click(harness.item_screen.dont_know_button)
    wait_until(lambda: harness.item_screen.submit_button.text() == "Saving…")
    harness.unreliable_session.unblocked.set()
    wait_until(lambda: harness.item_screen.position > harness.initial_position)
    assert harness.item_screen.submit_button.isEnabled()
    assert harness.item_screen.item_view.isAncestorOf(QApplication.focusWidget())


def test_every_control_is_a_tab_stop_with_an_accessible_name(harness):
    assert isinstance(harness.item_screen.item_view.input_widgets[0], MathInputWidget)
    initial_widget, names = QApplication.focusWidget(), []
    while not names or QApplication.focusWidget() is not initial_widget:
        focus_widget = QApplication.focusWidget()
        names.append(
            focus_widget.accessibleName()
            or (isinstance(focus_widget, QAbstractButton) and focus_widget.text())
        )
        press_keys(Key.Key_Tab)
        assert len(names) < 12
    assert all(names)
    assert names[2:] == ["Submit answer", "I don't know", "Smaller text", "Larger text", "Options"]


def test_double_text_scale_fits_and_is_reset_on_close(create_harness):
    harness = create_harness(time_limit_minutes=70)
    window = harness.window
    for _ in range(5):
        click(window.top_bar.larger_text_button)
    QApplication.processEvents()
    assert (theme.get_text_scale(), window.size().toTuple()) == (2, (1366, 728))
    assert harness.item_screen.scroll_area.horizontalScrollBar().maximum() == 0
    press_keys(Key.Key_F11)
    assert window.isFullScreen()
    window.close()
    wait_until(window.isHidden)
    assert theme.get_text_scale() == 1


def test_student_can_finish_early(harness):
    QTimer.singleShot(0, lambda: click(QApplication.activeModalWidget().action_button))
    harness.window.top_bar.end_action.trigger()
    wait_until(lambda: "You ended the test" in harness.get_visible_text())


@pytest.fixture
def panel_and_students(qtbot, school):
    assignment, students = create_classroom(school, student_count=12)
    options = [StudentOption(student.id, student.name) for student in students]
    panel = LoginPanel(
        partial(log_in_student, school),
        [AssignmentOption(assignment.id, assignment.title, lambda: options)],
    )
    qtbot.addWidget(panel)
    activate_window(panel).setFocus()
    return panel, students


def test_login_by_keyboard_accepts_only_the_correct_pin(panel_and_students):
    panel, students = panel_and_students
    sessions = []
    panel.logged_in.connect(sessions.append)
    type_text("student 7")
    press_keys(Key.Key_Return)
    type_text("wrong")
    press_keys(Key.Key_Return)
    wait_until(panel.notice.isVisible)
    assert (sessions, panel.pin_edit.text()) == ([], "")
    type_text(students[7].pin)
    press_keys(Key.Key_Return)
    wait_until(lambda: sessions)
    assert sessions[0].get_view().student_name == "Student 7"
    assert (panel.pin_edit.text(), panel.student_table.get_selected_row()) == ("", None)


def test_login_panel_reports_missing_student_or_assignment(panel_and_students):
    panel, _ = panel_and_students
    click(panel.start_button)
    assert "Pick your name" in panel.notice.text()
    panel.set_assignments([])
    visible_texts = [label.text() for label in panel.findChildren(QLabel) if label.isVisible()]
    assert "No test is open" in visible_texts
    assert not panel.start_button.isVisible()


def test_arrow_keys_select_a_student(panel_and_students):
    panel, _ = panel_and_students
    press_keys(Key.Key_Down, Key.Key_Down, Key.Key_Return)
    assert (panel.student_table.get_selected_row().name, panel.pin_edit.hasFocus()) == (
        "Student 1",
        True,
    )


def test_scores_use_the_class_decimal_separator(qtbot, school):
    item_data = {
        "id": "sum",
        "skills": "add",
        "text": "Add 2 and 3",
        "answer": "5",
        "points": "1.5",
    }
    skills = [Skill(id="add", name="Adding")]
    school.content.save_bank(
        Bank(id="own", title="Own", skills=skills, items=[parse_item(item_data)])
    )
    school_class = school.classes.create_class("2B", decimal_separator="comma")
    assignment = school.assignments.create_assignment(
        AssignmentConfig("Check", "own", school_class.id, release_solutions=True)
    )
    window = StudentWindow(
        start_session(school, assignment, school.classes.add_student(school_class.id, "Eva"))
    )
    qtbot.addWidget(window)
    activate_window(window)

    def has_label_text(text):
        return any(text in label.text() for label in window.findChildren(QLabel))

    wait_until(lambda: window.item_screen.item_view)
    assert has_label_text("1,5 points")
    click(window.item_screen.dont_know_button)
    wait_until(lambda: window.result_screen.solution_view)
    assert has_label_text("Points: 0 of 1,5")
