"""Generates the manual's screenshots by following the teacher's guide with a simulated class.

xvfb-run -a -s "-screen 0 1366x768x24" python -m tests.support.ui.screenshots
"""

import os
import sys
import tempfile
from itertools import count
from pathlib import Path
from unittest.mock import patch

import numpy as np
from openpyxl import load_workbook
from PIL import Image
from PySide6.QtCore import Qt
from PySide6.QtGui import QDesktopServices

from cat_desktop.common.paths import DOCS_DIRECTORY
from cat_desktop.services.demo_data import sample_ability_states, simulate_attempt
from cat_desktop.services.local_session import LocalSession
from cat_desktop.ui.app import create_application
from cat_desktop.ui.core import theme
from cat_desktop.ui.core.preferences import open_preferences
from cat_desktop.ui.main_window import MainWindow
from cat_desktop.ui.student.join_screen import JoinScreen
from cat_desktop.ui.teacher.hosting.host_controller import host_controller
from cat_desktop.ui.teacher.results.replay import ReplayView
from tests.support.ui import wizard_driver
from tests.support.ui.dashboard_driver import (
    accept_dialog,
    create_file_handler,
    create_text_handler,
    handle_dialogs,
    log_in_student,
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
from tests.support.ui.screen_catalog import wait_until_idle
from tests.support.ui.wizard_driver import click_cell, go_to_step, select_option

BANK_ID = "functions"
STUDENT_COUNT = 32
MAX_IMAGE_SIZE = 1024
"""The help window displays images at their natural size."""


class GuideWalkthrough:
    def __init__(self, temporary_directory, output_directory):
        self.temporary_directory, self.output_directory = temporary_directory, output_directory
        self.rng = np.random.default_rng(1)
        self.window = activate_window(MainWindow())
        self.save_screenshot("start")
        self.dashboard = log_in_teacher(self.window)
        self.school = self.dashboard.school
        content = self.school.content
        self.true_model = content.bind_model(
            content.list_model_choices(BANK_ID)[0], content.get_bank(BANK_ID)
        )
        self.states = [
            sample_ability_states(self.true_model, self.rng) for _ in range(STUDENT_COUNT)
        ]

    def save_screenshot(self, name, widget=None):
        wait_for_animations(0.7)
        (widget or self.window).grab().save(
            str(full_size_path := self.temporary_directory / f"{name}.png")
        )
        with Image.open(full_size_path) as image:
            image.thumbnail((MAX_IMAGE_SIZE, MAX_IMAGE_SIZE), Image.Resampling.LANCZOS)
            image.convert("RGB").save(self.output_directory / f"{name}.png", optimize=True)

    def add_class(self):
        page = self.dashboard.open_page("classes")
        with handle_dialogs(create_text_handler("Simulated class")):
            click(page.new_button)
        (school_class,) = self.school.classes.list_classes()
        names = [(f"Student {number:02}", "") for number in range(1, STUDENT_COUNT + 1)]
        self.students = self.school.classes.add_students(school_class.id, names)

    def create_paper_scores(self):
        banks_page = self.dashboard.open_page("banks")
        banks_page.open_bank(BANK_ID)

        def accept_print_dialog(dialog):
            dialog.class_selector.setCurrentIndex(1)
            accept_dialog(dialog)

        with patch.object(QDesktopServices, "openUrl"):
            with handle_dialogs(accept_print_dialog, create_file_handler(self.temporary_directory)):
                click(banks_page.bank_page.print_button)
            wait_until(lambda: "Saved" in banks_page.bank_page.notice.text(), 120)
        (path,) = self.temporary_directory.glob("*/Mark sheet.xlsx")
        workbook = load_workbook(path)
        headers, _, *rows = workbook.active.rows
        for row, state in zip(rows, self.states, strict=True):
            for header, cell in zip(headers[2:], row[2:], strict=True):
                index = self.true_model.blueprint.index_by_item_id[header.value.partition(": ")[2]]
                structure = self.true_model.structure
                probabilities = self.true_model.probabilities[
                    structure.outcomes.item_by_column == index,
                    structure.get_limiting_states(state)[index],
                ]
                cell.value = self.rng.choice(
                    self.true_model.blueprint.items[index].score_categories, p=probabilities
                )
        workbook.save(path)
        return path

    def fit_in_wizard(self, sheet_path):
        page = self.dashboard.open_page("models")
        click(page.fit_button)
        wizard = activate_window(page.wizard)
        wizard_driver.drop_files(wizard, sheet_path)
        go_to_step(wizard, wizard.columns_step)
        self.save_screenshot("columns", wizard)
        go_to_step(wizard, wizard.items_step)
        wizard.items_step.tabs.setCurrentWidget(wizard.items_step.roster_panel)
        wizard_driver.click_check_box(wizard.items_step.roster_panel.attach_button)
        go_to_step(wizard, wizard.compare_step)
        wait_until(lambda: not wizard.compare_step.comparison_runner.is_busy, 120)
        self.save_screenshot("recommendation", wizard)
        wizard_driver.finish_wizard(wizard)

    def create_assignment(self):
        assignments_page = activate_window(self.window).dashboard.open_page("tests")
        click(assignments_page.create_button)
        select_option(assignments_page.form_page.bank_box, BANK_ID)
        self.save_screenshot("set-test")
        click(assignments_page.form_page.create_button)
        wait_until(assignments_page.proctor_page.isVisible)
        click(assignments_page.proctor_page.host_toolbar.start_button)
        wait_until(lambda: host_controller.join_code)
        return assignments_page.proctor_page

    def answer_in_student_window(self, assignment, student):
        client_window = activate_window(MainWindow())
        click(client_window.start_screen.join_button)
        wait_until(lambda: client_window.findChild(JoinScreen))
        type_text(str(host_controller.join_code))
        press_keys(Qt.Key.Key_Return)
        window = log_in_student(client_window, student)
        screen, attempts = window.item_screen, self.school.attempts
        attempt = self.school.assignments.get_roster(assignment.id)[0].attempt
        for position in count():
            wait_until(
                lambda expected_position=position: (
                    screen.position == expected_position and screen.item_view
                )
            )
            wait_until(screen.item_view.isVisible)
            instance = attempts.load_item_instance(attempts.get_responses(attempt.id)[position])
            if position in (1, 3):
                click(screen.dont_know_button)
                continue
            enter_answer(screen.item_view, instance.build_correct_answer())
            if position > 4 and instance.build_correct_answer().parts[0].text:
                break
            click(screen.submit_button)
        self.save_screenshot("student", window)
        return client_window

    def capture_proctoring(self, page):
        for index, student in list(enumerate(self.students))[1:-1]:
            max_answer_count = int(self.rng.integers(4, 11)) if index % 4 == 1 else None
            simulate_attempt(
                self.school,
                page.assignment,
                student,
                self.states[index],
                self.rng,
                max_answer_count,
            )
        activate_window(self.window)
        wait_until(lambda: page.table.rows[-2].attempt)
        wait_for_animations(2)
        for _, attempt in self.school.assignments.get_roster(page.assignment.id)[1:-1]:
            LocalSession(self.school, attempt.id).get_view()  # Simulates a client's poll.
        wait_for_animations(1)
        self.save_screenshot("proctor")

    def capture_results(self, assignment):
        results_page = self.dashboard.open_page("results")
        results_page.open_assignment(assignment.id)
        self.save_screenshot("class")
        results_page.open_attempt(self.school.assignments.get_roster(assignment.id)[4].attempt.id)
        wait_for_animations(1)
        self.save_screenshot("summary")
        results_page.student_page.tabs.setCurrentIndex(1)
        wait_until(lambda: results_page.student_page.findChild(ReplayView))
        click_cell(results_page.student_page.findChild(ReplayView).table, 3, 0)
        self.save_screenshot("answers")

    def capture_markbook(self):
        self.dashboard.open_page("markbook")
        wait_until_idle(self.window)
        self.save_screenshot("markbook")


def main(output_directory):
    output_directory.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory() as temporary_directory:
        os.environ["CAT_DESKTOP_HOME"] = temporary_directory
        create_application()
        theme.apply_theme("light", 1)
        open_preferences().setValue("room/listen", "127.0.0.1")
        open_preferences().setValue("room/port", 0)
        walkthrough = GuideWalkthrough(Path(temporary_directory), output_directory)
        walkthrough.add_class()
        walkthrough.fit_in_wizard(walkthrough.create_paper_scores())
        proctor_page = walkthrough.create_assignment()
        client_window = walkthrough.answer_in_student_window(
            proctor_page.assignment, walkthrough.students[0]
        )
        walkthrough.capture_proctoring(proctor_page)
        walkthrough.capture_results(proctor_page.assignment)
        walkthrough.capture_markbook()
        client_window.student_window.close()
        wait_until(client_window.student_window.isHidden)
        host_controller.stop_session()
        walkthrough.window.database_loader.close()


if __name__ == "__main__":
    main(Path(sys.argv[1]) if sys.argv[1:] else DOCS_DIRECTORY / "images")
