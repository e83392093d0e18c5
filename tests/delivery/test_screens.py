"""The teacher and student windows, connected through a real host."""

import socket
from dataclasses import replace

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication

from cat_desktop.common.paths import get_hosted_session_directory
from cat_desktop.delivery.network.host import start_hosted_session
from cat_desktop.delivery.network.https_client import HostUnreachableError
from cat_desktop.delivery.network.join_code import parse_join_code
from cat_desktop.delivery.network.remote_session import fetch_roster
from cat_desktop.delivery.offline.teacher_secrets import derive_package_code
from cat_desktop.services.attempt_timer import HEARTBEAT_TIMEOUT_SECONDS
from cat_desktop.services.attempts import parse_stored_answer
from cat_desktop.services.monitoring import STUCK_THRESHOLD_SECONDS
from cat_desktop.ui.core import theme
from cat_desktop.ui.core.preferences import get_host_port
from cat_desktop.ui.main_window import MainWindow
from cat_desktop.ui.student.join_screen import JoinScreen
from cat_desktop.ui.student.login import LoginPanel
from cat_desktop.ui.student.offline_login import ResultFileNotice
from cat_desktop.ui.teacher.hosting.certificate_settings import CertificateCard
from cat_desktop.ui.teacher.hosting.host_controller import build_network_config, host_controller
from cat_desktop.ui.teacher.hosting.join_code_display import JoinCodeDialog
from cat_desktop.ui.teacher.hosting.network_interfaces import InterfaceAddress, compute_address_rank
from cat_desktop.ui.teacher.hosting.port_settings import PortCard
from tests.support.classroom import answer_item, create_classroom, start_session
from tests.support.network.host_process import LOOPBACK_CONFIG, set_loopback_preferences
from tests.support.ui.dashboard_driver import (
    accept_dialog,
    create_file_handler,
    create_text_handler,
    handle_dialogs,
    log_in_teacher,
    wait_for_animations,
)
from tests.support.ui.driver import (
    activate_window,
    click,
    enter_answer,
    press_keys,
    type_text,
    wait_until,
)
from tests.support.ui.layout_checks import (
    SMALL_SCREEN_SIZE,
    find_controls_skipped_by_tab,
    find_layout_errors,
)
from tests.support.web.certificates import write_certificate


@pytest.fixture
def open_main_window(qapp, add_cleanup):
    theme.apply_theme("light", 1)
    add_cleanup(theme.apply_theme, "light", 1)
    set_loopback_preferences()

    def close_window(window):
        host_controller.stop_session()
        for open_window in (window.student_window, window.student_window, window):
            if open_window:
                open_window.close()
        window.database_loader.close()
        window.deleteLater()

    def open_main():
        window = MainWindow()
        add_cleanup(close_window, window)
        return activate_window(window)

    return open_main


def open_proctoring_page(window, assignment=None, **assignment_options):
    dashboard, students = log_in_teacher(window), None
    if assignment is None:
        assignment, students = create_classroom(dashboard.school, **assignment_options)
    assignments_page = dashboard.open_page("tests")
    assignments_page.open_proctor_page(assignment.id)
    return assignments_page.proctor_page, assignment, students


def start_hosting(page):
    click(page.host_toolbar.start_button)
    wait_until(page.host_toolbar.code_label.isVisible)
    return page.host_toolbar.code_label.text()


def get_row_cells(page, row_index):
    row = page.table.rows[row_index]
    return {
        column.title.strip(): column.format_cell(row) for column in page.table.table_model.columns
    }


def wait_for_screen(window, screen_type):
    wait_until(lambda: window.temporary_screen and window.temporary_screen.findChild(screen_type))
    return window.temporary_screen.findChild(screen_type)


def enter_join_code(window, join_code):
    click(activate_window(window).start_screen.join_button)
    screen = wait_for_screen(window, JoinScreen)
    type_text(str(join_code).lower().replace("-", ""))
    assert screen.code_edit.text() == str(join_code)
    press_keys("\r")
    return screen


def log_in(window, student):
    previous_window = window.student_window
    panel = wait_for_screen(window, LoginPanel)
    wait_until(lambda: not QApplication.activeModalWidget())
    activate_window(window)
    assert panel.search_edit.hasFocus()
    for text in (student.name, student.pin):
        type_text(text)
        press_keys("\r")
    wait_until(lambda: window.student_window is not previous_window)
    return activate_window(window.student_window)


def skip_practice(student_window):
    wait_until(lambda: student_window.current_screen is student_window.practice_screen)
    click(student_window.practice_screen.skip_button)
    wait_until(lambda: student_window.current_screen is student_window.item_screen)


def enter_correct_answer(student_window, school, assignment):
    attempt = school.assignments.get_roster(assignment.id)[0].attempt
    correct_answer = school.attempts.load_item_instance(
        school.attempts.get_pending_response(attempt)
    ).build_correct_answer()
    enter_answer(activate_window(student_window).item_screen.item_view, correct_answer)
    return correct_answer


@pytest.mark.room
def test_hosted_session_runs_end_to_end_through_the_windows(
    open_main_window, start_student_process, start_proxy
):
    student_process = start_student_process()
    teacher_window = open_main_window()
    client_window = open_main_window()
    page, assignment, students = open_proctoring_page(
        teacher_window, length=3, time_limit_minutes=10
    )
    join_code = start_hosting(page)
    student_process.run_command("log_in", join_code, students[1].name, students[1].pin)
    student_process.run_command("submit_answer", 5)

    proxy = start_proxy(host_controller.join_code)
    enter_join_code(client_window, proxy.join_code)
    student_window = log_in(client_window, students[0])
    wait_until(lambda: get_row_cells(page, 0)["Now"] == "Practising")
    assert (get_row_cells(page, 1)["Done"], get_row_cells(page, 2)["Now"]) == ("1", "Not started")
    skip_practice(student_window)
    submitted_answers = [
        enter_correct_answer(student_window, teacher_window.database_loader.school, assignment)
    ]
    click(student_window.item_screen.submit_button)
    wait_until(
        lambda: get_row_cells(page, 0)["Done"] == "1" and student_window.item_screen.position == 1
    )
    assert get_row_cells(page, 0)["Connection"] == "Connected"
    assert (
        tuple(page.table.rows[0].skill_estimates.values())
        == student_window.controller.view.skill_estimates
    )

    click(page.pause_all_button)
    wait_until(
        lambda: (
            student_window.current_screen is student_window.paused_screen
            and page.assignment.is_paused
        )
    )
    click(page.pause_all_button)
    wait_until(lambda: student_window.current_screen is student_window.item_screen)

    # The network drops all traffic. A request blocks, but the student can still type and submit.
    proxy.fault = "drop-all"
    wait_until(lambda: proxy.fault_count)
    submitted_answers.append(
        enter_correct_answer(student_window, teacher_window.database_loader.school, assignment)
    )
    click(student_window.item_screen.submit_button)
    assert student_window.controller.is_busy
    assert not student_window.controller.error_message, "The first call has not even timed out yet."
    proxy.clear_fault()
    wait_until(lambda: student_window.item_screen.position == 2)

    # The teacher's app is closed, after a confirmation, and restarted.
    with handle_dialogs(lambda dialog: dialog.reject()):
        assert not teacher_window.close()
    with handle_dialogs(accept_dialog):
        assert teacher_window.close()
    teacher_window.database_loader.close()
    wait_until(lambda: "cannot be reached" in student_window.error_notice.text())
    teacher_window = open_main_window()
    wait_until(lambda: "is waiting" in teacher_window.start_screen.hosting_notice.text())
    click(log_in_teacher(teacher_window).lock_button)
    wait_until(
        lambda: (
            join_code in teacher_window.start_screen.hosting_notice.text()
            and not student_window.error_notice.text()
        )
    )
    school = teacher_window.database_loader.school
    submitted_answers.append(enter_correct_answer(student_window, school, assignment))
    click(student_window.item_screen.submit_button)
    wait_until(lambda: student_window.current_screen is student_window.result_screen)

    page, *_ = open_proctoring_page(teacher_window, assignment)
    assert (get_row_cells(page, 0)["Now"], get_row_cells(page, 1)["Connection"]) == (
        "Finished",
        "Lost",
    )
    responses = school.attempts.get_responses(page.table.rows[0].attempt.id)
    assert [parse_stored_answer(response) for response in responses] == submitted_answers
    assert all(response.score == response.max_score for response in responses)
    join_code = host_controller.join_code
    with handle_dialogs(accept_dialog):
        click(page.host_toolbar.stop_button)
    assert not get_hosted_session_directory().exists()
    with pytest.raises(HostUnreachableError, match="no sitting answers"):
        fetch_roster(join_code)


def test_student_rejoins_a_new_hosted_session_with_its_code(open_main_window):
    teacher_window, client_window = open_main_window(), open_main_window()
    page, assignment, students = open_proctoring_page(teacher_window)
    enter_join_code(client_window, start_hosting(page))
    student_window = log_in(client_window, students[0])
    skip_practice(student_window)
    click(student_window.item_screen.dont_know_button)
    wait_until(lambda: student_window.item_screen.position == 1)
    presentation = student_window.controller.view.item
    with handle_dialogs(accept_dialog):
        click(page.host_toolbar.stop_button)
    enter_correct_answer(student_window, teacher_window.database_loader.school, assignment)
    code_text = start_hosting(page)
    wait_until(student_window.error_notice.isVisible)
    (new_code_button,) = [
        child
        for child in student_window.error_notice.findChildren(type(page.pause_all_button))
        if "code" in child.text()
    ]
    with handle_dialogs(create_text_handler(code_text)):
        click(new_code_button)
    new_student_window = log_in(client_window, students[0])
    wait_until(lambda: new_student_window.controller.view)
    assert new_student_window.controller.view.item == presentation
    assert student_window.isHidden()


def test_join_code_updates_when_the_address_changes(open_main_window, monkeypatch):
    page, *_ = open_proctoring_page(open_main_window())
    start_hosting(page)
    original_code = host_controller.join_code
    new_addresses = [InterfaceAddress("127.0.0.9", "Wi-Fi")]
    monkeypatch.setattr(
        "cat_desktop.ui.teacher.hosting.host_controller.get_usable_addresses", lambda: new_addresses
    )
    wait_until(lambda: "address has changed" in page.host_toolbar.warning_notice.text())
    assert parse_join_code(page.host_toolbar.code_label.text()) == replace(
        original_code, address="127.0.0.9"
    )


def test_teacher_hosts_two_tests_and_limits_one_to_the_app(built_page, open_main_window):
    window = open_main_window()
    page, first_assignment, _ = open_proctoring_page(window)
    first_code = start_hosting(page)
    second_assignment, _ = create_classroom(page._school, class_name="3C")
    window.dashboard.open_page("tests").open_proctor_page(second_assignment.id)
    toolbar = page.host_toolbar
    wait_until(toolbar.start_button.isVisible)
    assert start_hosting(page) != first_code

    details = host_controller.get_details(second_assignment.uid)
    address = f"127.0.0.1:{details.join_code.port}"
    assert toolbar.browser_label.text() == f"{address}, code {details.browser_code}"
    click(toolbar.enlarge_button)
    dialog = toolbar.findChild(JoinCodeDialog)
    assert dialog.qr_code.url == f"http://{address}/#{details.browser_code.replace('-', '')}"
    toolbar.browsers_box.click()
    assert not dialog.qr_code.isVisible()
    assert host_controller.get_details(first_assignment.uid).origin
    dialog.accept()

    with handle_dialogs(accept_dialog):
        toolbar.stop_button.click()
    assert host_controller.assignment_uids == [first_assignment.uid]
    assert fetch_roster(parse_join_code(first_code)).title == "Check"


def test_certificate_setting_is_used_by_the_network_config(open_main_window, tmp_path):
    card, path = CertificateCard(), write_certificate(tmp_path / "site.pem", "maths.school.test")
    handlers = [create_file_handler(path)] * 2 + [create_text_handler(" Maths.School.test")]
    with handle_dialogs(*handlers):
        card.choose_button.click()
    assert build_network_config().site_certificate.host_name == "maths.school.test"
    card.remove_button.click()
    assert build_network_config().site_certificate is None


def test_resume_retries_until_the_port_is_free(school, open_main_window):
    host = start_hosted_session(school, create_classroom(school).assignment, LOOPBACK_CONFIG)
    host.close()
    school.close()
    with socket.create_server((host.join_code.address, host.join_code.port)):
        window = open_main_window()
        wait_until(lambda: "cannot carry on yet" in window.start_screen.hosting_notice.text())
    wait_until(lambda: str(host.join_code) in window.start_screen.hosting_notice.text())
    assert fetch_roster(host.join_code).title == "Check"


def test_join_screen_reports_invalid_symbol_while_typing(open_main_window):
    window = open_main_window()
    click(window.start_screen.join_button)
    screen = wait_for_screen(window, JoinScreen)
    type_text("abcdo")
    assert (screen.code_edit.text(), "“O”" in screen.notice.text()) == ("ABC-DO", True)
    press_keys(Qt.Key.Key_Backspace)
    assert not screen.notice.text()


def test_proctoring_page_flags_stuck_rushing_and_disconnected_students(open_main_window):
    page, assignment, students = open_proctoring_page(open_main_window(), student_count=4)
    school, now = page._school, [0.0]
    school.attempts.timer.clock = lambda: now[0]
    page.table.selectRow(1)
    stuck_session, rushing_session, working_session, disconnected_session = (
        start_session(school, assignment, student) for student in students
    )
    disconnected_session.get_view()
    while now[0] <= STUCK_THRESHOLD_SECONDS:
        now[0] += HEARTBEAT_TIMEOUT_SECONDS
        stuck_session.get_view()
    for _ in range(3):
        answer_item(rushing_session, is_correct=False)
        answer_item(working_session)
    expected = ["Stuck?", "Rushing?", "Working", "Not connected"]
    wait_until(
        lambda: (
            [get_row_cells(page, student_index)["Now"] for student_index in range(4)] == expected
        )
    )
    assert [get_row_cells(page, student_index)["Connection"] for student_index in range(4)] == [
        *["Connected"] * 3,
        "Lost",
    ]
    assert "1 not connected" in page.subtitle.text()
    assert page.student_panel.name_label.text() == students[1].name, (
        "The selection must be preserved."
    )


def test_connectivity_check_accepts_a_join_and_closes_the_port(open_main_window):
    teacher_window, client_window = open_main_window(), open_main_window()
    page, *_ = open_proctoring_page(teacher_window)
    join_codes = []

    def join_from_client(dialog):
        wait_until(dialog.code_label.text)
        assert "Waiting" in dialog.clients_notice.text()
        join_codes.append(dialog._host.join_code)
        client_window.start_screen.join_button.click()
        screen = wait_for_screen(client_window, JoinScreen)
        screen.code_edit.setText(dialog.code_label.text())
        screen.join_button.click()
        wait_until(
            lambda: "can join" in screen.notice.text() and "works" in dialog.clients_notice.text()
        )
        accept_dialog(dialog)

    with handle_dialogs(join_from_client):
        click(page.host_toolbar.check_button)
    with pytest.raises(HostUnreachableError, match="no sitting answers"):
        fetch_roster(join_codes[0])


def test_offline_package_round_trips_through_the_windows(open_main_window, tmp_path):
    teacher_window, client_window = open_main_window(), open_main_window()
    page, assignment, students = open_proctoring_page(teacher_window, length=1)
    with handle_dialogs(accept_dialog, create_file_handler(tmp_path)):
        click(page.host_toolbar.write_button)
    wait_until(lambda: "Saved" in page.host_toolbar.status_notice.text())
    wait_until(lambda: not QApplication.activeModalWidget())
    code = derive_package_code(page._school, assignment.uid)
    assert code in page.host_toolbar.status_notice.text()
    with handle_dialogs(
        create_file_handler(next(tmp_path.glob("*.cattest"))), create_text_handler(code.lower())
    ):
        click(activate_window(client_window).start_screen.file_button)
    student_window = log_in(client_window, students[0])
    skip_practice(student_window)
    click(student_window.item_screen.dont_know_button)
    wait_until(lambda: str(tmp_path) in student_window.findChild(ResultFileNotice).text())
    (tmp_path / "Broken.catresult").write_bytes(b"half a file")

    def check_report(dialog):
        assert dialog.summary.text() == "Imported: 1. Already in: 0. Skipped: 1."
        assert dialog.table.rows[0].path.name == "Broken.catresult"
        accept_dialog(dialog)

    with handle_dialogs(create_file_handler(tmp_path), check_report):
        click(page.host_toolbar.import_button)
    wait_until(lambda: get_row_cells(page, 0)["Now"] == "Finished")


@pytest.mark.parametrize("scale", [1, 2])
def test_hosting_screens_fit_a_small_display_and_are_keyboard_accessible(
    built_page, open_main_window, scale
):
    def check_layout():
        wait_for_animations(0.2)
        assert not find_layout_errors(window)
        assert not find_controls_skipped_by_tab(window)

    window = open_main_window()
    window.resize(*SMALL_SCREEN_SIZE)
    page, *_ = open_proctoring_page(window, time_limit_minutes=10)
    theme.apply_theme("light", scale)
    check_layout()
    start_hosting(page)
    check_layout()
    window.show_start_screen()
    check_layout()
    click(window.start_screen.join_button)
    check_layout()


def test_port_setting_is_used_by_the_network_config(open_main_window):
    card = PortCard()
    card.port_spin_box.setValue(30123)
    assert get_host_port() == build_network_config().port == 30123


def test_physical_private_address_ranks_first():
    adapters = {
        InterfaceAddress("192.168.56.1", "VirtualBox Host-Only"): True,
        InterfaceAddress("169.254.3.4", "Ethernet 2"): True,
        InterfaceAddress("10.8.0.2", "tun0"): False,
        InterfaceAddress("10.1.2.3", "Wi-Fi"): True,
    }
    assert (
        min(
            adapters, key=lambda address: compute_address_rank(address, adapters[address])
        ).adapter_name
        == "Wi-Fi"
    )
