import pytest
from PySide6.QtWidgets import QAbstractButton, QLabel

from cat_desktop.services.school import School
from cat_desktop.ui.student.login import LoginPanel
from tests.support.classroom import answer_all_items, create_classroom, start_session
from tests.support.records import (
    PASSWORD,
    find_files_containing,
    install_released_database,
    load_scores,
    zero_page,
)
from tests.support.released_files import RELEASED_PASSWORD
from tests.support.ui.dashboard_driver import (
    accept_dialog,
    handle_dialogs,
    log_in_teacher,
    submit_password,
    wait_for_login_form,
)
from tests.support.ui.driver import activate_window, click, wait_until

pytestmark = pytest.mark.recovery


@pytest.fixture
def closed_school(school):
    school.authentication.set_password(PASSWORD)
    assignment, students = create_classroom(school, length=2)
    answer_all_items(start_session(school, assignment, students[0]))
    sql = "SELECT rootpage - 1 FROM sqlite_schema WHERE name = 'responses'"
    ((school.response_page_index,),) = school.database.query(sql)
    school.close()
    return school


def test_unlocking_for_students_leaves_the_desk_locked(closed_school, window):
    click(window.start_screen.local_button)
    submit_password(window, "a guess")
    wait_until(wait_for_login_form(window).notice.text)
    assert window.database_loader.school is None
    submit_password(window)
    wait_until(lambda: window.temporary_screen.findChild(LoginPanel))
    window.show_start_screen()
    click(window.start_screen.teacher_button)
    wait_for_login_form(window)
    assert window.dashboard is None


def test_records_are_encrypted_only_once_the_code_is_typed_back(home_directory, window):
    install_released_database(home_directory)

    def mistype_code(dialog):
        click(dialog.action_button)
        assert dialog.code_label.isHidden()
        dialog.code_edit.setText(dialog.code[:-1])
        click(dialog.action_button)
        assert dialog.error_notice.text()
        dialog.reject()

    click(window.start_screen.teacher_button)
    with handle_dialogs(mistype_code):
        submit_password(window, RELEASED_PASSWORD)
    assert window.dashboard is None
    assert find_files_containing(home_directory, "Simulated")
    window.show_start_screen()
    log_in_teacher(window, RELEASED_PASSWORD)
    assert not find_files_containing(home_directory, "Simulated")


def test_recovery_code_opens_locked_records_with_a_new_password(school, window):
    code = school.authentication.set_password(PASSWORD)
    school.close()
    click(window.start_screen.teacher_button)
    form = wait_for_login_form(window)
    click(form.forgot_button)
    form.recovery_code_edit.setText(code)
    form.password_edit.setFocus()
    submit_password(window, "something new")
    wait_until(lambda: window.dashboard)
    window.database_loader.close()
    School(school.database.path, password="something new").close()


def test_damaged_records_are_salvaged_from_the_start_screen(closed_school, window):
    zero_page(closed_school.database.path, closed_school.response_page_index)
    click(window.start_screen.teacher_button)
    submit_password(window)
    wait_until(lambda: "damaged" in window.start_screen.error_notice.text())

    def choose_salvage(dialog):
        click(next(b for b in dialog.findChildren(QAbstractButton) if "Save what" in b.text()))

    def read_report(dialog):
        assert any("Answers saved: 2" in label.text() for label in dialog.findChildren(QLabel))
        accept_dialog(dialog)

    with handle_dialogs(choose_salvage, read_report):
        click(activate_window(window).start_screen.repair_button)
    submit_password(window)
    wait_until(lambda: window.dashboard)
    assert len(load_scores(window.dashboard.school.database)) == 2
