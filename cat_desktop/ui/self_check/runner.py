"""The self-check's driver, which runs scenarios, waits for windows and answers items."""

import sys
import threading
import time
from collections.abc import Callable, Iterable, Iterator

from PySide6.QtCore import QTimer, qInstallMessageHandler
from PySide6.QtWidgets import QApplication, QLabel, QWidget

from cat_desktop.common.messages import UserError
from cat_desktop.item_bank.item_presentation import Answer
from cat_desktop.services.assignment_config import AssignmentConfig
from cat_desktop.services.school import School
from cat_desktop.storage.rows import Assignment, Student
from cat_desktop.ui.app import create_application
from cat_desktop.ui.core.widgets.dialogs import Dialog
from cat_desktop.ui.core.widgets.page import Notice
from cat_desktop.ui.main_window import MainWindow
from cat_desktop.ui.student.login import LoginPanel
from cat_desktop.ui.student.window import StudentWindow

_POLL_INTERVAL_SECONDS = 0.002
# The idle timeout counts polls, not seconds, so that slow storage or a busy CPU cannot trigger it.
_MAX_IDLE_POLLS = 4000
_BUSY_TIMEOUT_SECONDS = 180
# The offscreen plugin logs the first for every window, and the second on Windows. The third is
# about a missing font, which a scenario reports.
_EXPECTED_QT_WARNINGS = ("does not support", "Cannot find font directory", "OpenType support")


class AppDriver:
    """Operates a `MainWindow` and collects unexpected errors. A failed check raises `UserError`."""

    def __init__(self) -> None:
        self.errors: list[str] = []
        self.window = MainWindow()
        dialog_timer = QTimer(self.window, interval=100)
        dialog_timer.timeout.connect(self._dismiss_dialog)
        dialog_timer.start()

    def _dismiss_dialog(self) -> None:
        """Record and close any modal dialog. No scenario opens one, so it must report an error."""
        if isinstance(dialog := QApplication.activeModalWidget(), Dialog):
            self.errors.append(_join_visible_text(dialog.findChildren(QLabel)))
            dialog.reject()

    def wait_until(self, description: str, condition: Callable[[], object]) -> None:
        """Process events until `condition` is true. A running task extends the timeout."""
        deadline, remaining_polls = time.monotonic() + _BUSY_TIMEOUT_SECONDS, _MAX_IDLE_POLLS
        while not (self.errors or condition()) and remaining_polls and time.monotonic() < deadline:
            QApplication.processEvents()
            time.sleep(_POLL_INTERVAL_SECONDS)
            remaining_polls -= not any(thread.name == "task" for thread in threading.enumerate())
        self.require(description, not self.errors and condition())

    def require(self, description: str, condition: object) -> None:
        """Raise `UserError` with `description` and any visible notices if `condition` is false."""
        if not condition:
            notices = [widget for widget in QApplication.allWidgets() if isinstance(widget, Notice)]
            cause = " ".join(
                [*self.errors, *(notice.text() for notice in notices if notice.isVisible())]
            )
            raise UserError(
                "The self-check failed at: {step}. {cause}", step=description, cause=cause
            )

    def wait_for_screen[Screen: QWidget](self, screen_type: type[Screen]) -> Screen:
        """Return the main window's child of `screen_type`, once one is visible."""

        def find_visible_screens() -> list[Screen]:
            return [
                widget for widget in self.window.findChildren(screen_type) if widget.isVisible()
            ]

        self.wait_until(screen_type.__name__, find_visible_screens)
        return find_visible_screens()[0]

    def log_in(self, student: Student) -> StudentWindow:
        """Log in as `student`, skip the typing practice and return the window at the first item."""
        panel, previous_window = self.wait_for_screen(LoginPanel), self.window.student_window
        panel.student_table.selectRow(0)
        panel.pin_edit.setText(student.pin)
        panel.start_button.click()
        self.wait_until(
            "signing in", lambda: self.window.student_window not in (None, previous_window)
        )
        student_window = self.window.student_window
        assert student_window is not None
        assert student_window.practice_screen is not None
        self.wait_until(
            "the typing practice",
            lambda: student_window.current_screen is student_window.practice_screen,
        )
        student_window.practice_screen.skip_button.click()
        self.wait_until("the first question", lambda: student_window.item_screen.item_view)
        return student_window

    def complete_test(self, school: School, assignment: Assignment, student: Student) -> int:
        """Log in, answer every item of `assignment` correctly and return the response count."""
        student_window = self.log_in(student)
        attempt = school.attempts.start_attempt(assignment.id, student.id)
        screen, initial_estimates = (
            student_window.item_screen,
            student_window.item_screen.skill_bars.skill_estimates,
        )
        while response := school.attempts.get_pending_response(
            attempt := school.attempts.get_attempt(attempt.id)
        ):
            self.submit_answer(
                student_window, school.attempts.load_item_instance(response).build_correct_answer()
            )
        responses = school.attempts.get_responses(attempt.id)
        self.require("marking", responses and all(row.score == row.max_score for row in responses))
        self.require("the skill bars", screen.skill_bars.skill_estimates != initial_estimates)
        self.close_student_window(student_window)
        return len(responses)

    def submit_answer(self, student_window: StudentWindow, answer: Answer | None) -> None:
        """Submit `answer`, or "I don't know" if it is None, and wait for the next screen."""
        screen, position = student_window.item_screen, student_window.item_screen.position
        assert screen.item_view is not None
        if answer:
            screen.item_view.set_answer(answer)
        self.require("painting a question", not student_window.grab().isNull())
        (screen.submit_button if answer else screen.dont_know_button).click()
        self.wait_until(
            f"question {position + 1}",
            lambda: (
                screen.position > position
                or student_window.current_screen is student_window.result_screen
            ),
        )

    def close_student_window(self, student_window: StudentWindow) -> None:
        """Close `student_window` and wait for its `closed` signal."""
        close_signals: list[bool] = []
        student_window.closed.connect(lambda: close_signals.append(True))
        student_window.close()
        self.wait_until("closing the student's window", lambda: close_signals)


def _join_visible_text(labels: Iterable[QLabel]) -> str:
    return " ".join(label.text() for label in labels if label.isVisible())


def create_sample_assignment(school: School, bank_id: str) -> tuple[Assignment, Student]:
    """Create a class of one student in `school`, and assign it a test on `bank_id`."""
    school_class = school.classes.create_class("Self-check")
    student = school.classes.add_student(school_class.id, "Simulated student")
    return school.assignments.create_assignment(
        AssignmentConfig("Self-check", bank_id, school_class.id)
    ), student


def _print_qt_warning(_kind: object, _context: object, text: str) -> None:
    if not any(warning in text for warning in _EXPECTED_QT_WARNINGS):
        print(text, file=sys.stderr)


def run_self_check(scenarios: Iterable[Callable[[AppDriver], Iterator[str]]]) -> list[str]:
    """Run `scenarios` and return the descriptions of the steps that they yield.

    Raises:
        UserError: At the first step that fails.
    """
    qInstallMessageHandler(_print_qt_warning)
    create_application()
    driver = AppDriver()
    original_hook = sys.excepthook
    sys.excepthook = lambda _kind, error, _traceback: driver.errors.append(repr(error))
    try:
        driver.window.show()
        return [step for scenario in scenarios for step in scenario(driver)]
    finally:
        sys.excepthook = original_hook
        driver.window.close()
        driver.window.database_loader.close()
        qInstallMessageHandler(None)
