"""Scenarios for both editions. They create a bank, because the student edition ships none."""

from collections.abc import Iterator
from contextlib import closing

from PySide6.QtGui import QFontMetrics, QImageReader

from cat_desktop.common.paths import IS_STUDENT_EDITION, get_data_directory
from cat_desktop.delivery.network.host import start_hosted_session
from cat_desktop.delivery.network.network_config import NetworkConfig
from cat_desktop.delivery.offline.offline_session import PackageFile
from cat_desktop.delivery.offline.package_writer import write_package
from cat_desktop.delivery.offline.result_importer import import_results
from cat_desktop.delivery.offline.teacher_secrets import derive_package_code
from cat_desktop.item_bank.serialization import load_bank
from cat_desktop.services.school import School
from cat_desktop.storage.rows import Response
from cat_desktop.ui.core import theme
from cat_desktop.ui.core.help_window import HelpWindow
from cat_desktop.ui.self_check.runner import AppDriver, create_sample_assignment
from cat_desktop.ui.student.join_screen import JoinScreen
from cat_desktop.ui.student.offline_login import create_offline_login_panel

_LOOPBACK_ADDRESS = "127.0.0.1"
_BANK_FILES = {
    "bank.yaml": """
format: 1
id: self-check
title: Self-check
skills: [{id: sums, name: Sums}]
""",
    "items.yaml": r"""
- {id: half, skills: [sums], text: 'Work out $\frac{1}{4} + \frac{1}{4}$.', answer: 1/2}
- {id: root, skills: [sums], text: 'Work out $\sqrt{2} + \sqrt{2}$.', answer: 2*sqrt(2)}
- {id: line, skills: [sums], text: 'Add the two intercepts.', plot: {curves: [2-x]}, answer: 4}
""",
}


def _create_school_with_bank() -> School:
    directory = get_data_directory() / "self-check-bank"
    directory.mkdir(exist_ok=True)
    for name, text in _BANK_FILES.items():
        (directory / name).write_text(text, encoding="utf-8")
    school = School()
    school.content.save_bank(load_bank(directory))
    return school


def check_resources(driver: AppDriver) -> Iterator[str]:
    """Check the fonts, image formats, icon and help."""
    font_metrics = QFontMetrics(driver.window.font())
    driver.require(
        "the fonts", all(font_metrics.inFontUcs4(ord(character)) for character in "aŽ×←")
    )
    formats = {bytes(name.data()) for name in QImageReader.supportedImageFormats()}
    driver.require("picture formats", formats >= {b"jpeg", b"png", b"svg"})
    driver.require("the icon", not theme.load_app_icon().pixmap(32).isNull())
    help_window = HelpWindow(driver.window)
    driver.require("the help", help_window.browser.toPlainText())
    help_window.close()
    yield "the first window opens, with its fonts, icon and help"


def check_network_delivery(driver: AppDriver) -> Iterator[str]:
    """Take a test from a host on the loopback interface."""
    with closing(_create_school_with_bank()) as school:
        assignment, student = create_sample_assignment(school, "self-check")
        host = start_hosted_session(
            school, assignment, NetworkConfig(_LOOPBACK_ADDRESS, _LOOPBACK_ADDRESS, port=0)
        )
        try:
            if not IS_STUDENT_EDITION:
                driver.window.start_screen.join_button.click()
            screen = driver.wait_for_screen(JoinScreen)
            screen.code_edit.setText(str(host.join_code))
            screen.join_button.click()
            response_count = driver.complete_test(school, assignment, student)
        finally:
            host.stop()
    yield f"a student joins a room on the loopback address, and gives {response_count} answers"


def check_offline_delivery(driver: AppDriver) -> Iterator[str]:
    """Take a test from an offline package, and import the result."""
    directory = get_data_directory() / "stick"
    directory.mkdir()
    with closing(_create_school_with_bank()) as school:
        assignment, student = create_sample_assignment(school, "self-check")
        package_path = write_package(school, assignment.id, directory)
        package_file = PackageFile(package_path, derive_package_code(school, assignment.uid))
        driver.window.show_screen(
            create_offline_login_panel(package_file, driver.window.open_student_window)
        )
        student_window = driver.log_in(student)
        while student_window.current_screen is not student_window.result_screen:
            driver.submit_answer(student_window, None)
        driver.close_student_window(student_window)
        import_results(school, directory)
        driver.require("importing the result", school.database.find(Response))
    yield "a test goes out as a file, and its sealed result comes back"


COMMON_SCENARIOS = (check_resources, check_network_delivery, check_offline_delivery)
