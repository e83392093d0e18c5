"""Helpers that drive the main window and the teacher's dashboard through simulated input."""

import time
from contextlib import contextmanager

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication, QDialog, QFileDialog

from cat_desktop.ui.student.login import LoginPanel
from cat_desktop.ui.teacher.login import LoginForm
from tests.support.records import PASSWORD
from tests.support.ui.driver import activate_window, click, press_keys, type_text, wait_until


@contextmanager
def handle_dialogs(*handlers):
    """Pass each modal dialog that opens to the next of `handlers`, re-raising their errors."""
    pending, errors, handled_dialogs = list(handlers), [], []

    def poll_dialog():
        dialog = QApplication.activeModalWidget()
        expects_input = isinstance(dialog, QFileDialog) or hasattr(dialog, "action_button")
        if expects_input and dialog not in handled_dialogs:
            handled_dialogs.append(dialog)
            try:
                assert pending, f"An unexpected dialog: {dialog.windowTitle()}"
                pending.pop(0)(activate_window(dialog))
            except Exception as error:
                errors.append(error)
                dialog.reject()

    timer = QTimer(interval=10)
    timer.timeout.connect(poll_dialog)
    timer.start()
    try:
        yield
        wait_until(lambda: errors or not pending, 60)
    finally:
        timer.stop()
    if errors:
        raise errors[0]


def accept_dialog(dialog):
    click(dialog.action_button)


def create_text_handler(text):
    def handle_dialog(dialog):
        type_text(text)
        accept_dialog(dialog)

    return handle_dialog


def create_file_handler(path):
    def handle_dialog(dialog):
        dialog.selectFile(str(path))
        dialog.selectedFiles = lambda: [str(path)]
        QDialog.accept(dialog)

    return handle_dialog


def trigger_menu_action(menu_button, prefix):
    assert menu_button.isEnabled()
    (action,) = [
        candidate
        for candidate in menu_button.menu().actions()
        if candidate.text().startswith(prefix)
    ]
    action.trigger()


def wait_for_login_form(window):
    wait_until(lambda: window.temporary_screen and window.temporary_screen.findChild(LoginForm))
    return window.temporary_screen.findChild(LoginForm)


def keep_recovery_code(dialog):
    click(dialog.action_button)
    dialog.code_edit.setText(dialog.code)
    click(dialog.action_button)


def submit_password(window, password=PASSWORD):
    """Fill in the login form, which asks twice for a new password."""
    login_form = wait_for_login_form(window)
    activate_window(window)
    for _ in range(1 + login_form.confirmation_edit.isVisible()):
        type_text(password)
        press_keys("\r")


def log_in_teacher(window, password=PASSWORD):
    """Log in, setting the password if there is none, and return the dashboard."""
    click(activate_window(window).start_screen.teacher_button)
    wait_for_login_form(window)
    school = window.database_loader.school
    is_unencrypted = school is not None and not school.authentication.is_encrypted()
    with handle_dialogs(*[keep_recovery_code] * is_unencrypted):
        submit_password(window, password)
        wait_until(lambda: window.dashboard and window.dashboard.isVisible())
    return activate_window(window).dashboard


def wait_for_animations(seconds=0.4):
    """Process events for `seconds`, so that animations finish before a screenshot."""
    deadline = time.monotonic() + seconds
    wait_until(lambda: time.monotonic() > deadline)


def log_in_student(window, student):
    """Log `student` in, skip the practice, and return the window at the first item."""
    wait_until(lambda: window.temporary_screen and window.temporary_screen.findChild(LoginPanel))
    for text in (student.name, student.pin):
        type_text(text)
        press_keys("\r")
    wait_until(lambda: window.student_window)
    student_window = activate_window(window.student_window)
    wait_until(lambda: student_window.current_screen is student_window.practice_screen)
    click(student_window.practice_screen.skip_button)
    wait_until(lambda: student_window.item_screen.item_view)
    return student_window
