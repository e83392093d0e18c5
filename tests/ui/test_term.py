"""A term's work in the real windows: a paper sheet, practice, a retest and the markbook."""

import csv
import subprocess

import pytest

from cat_desktop.item_bank.item_presentation import Answer
from cat_desktop.storage.rows import Attempt
from cat_desktop.ui.student.login import LoginPanel
from tests.support.ui import wizard_driver
from tests.support.ui.dashboard_driver import (
    create_file_handler,
    handle_dialogs,
    log_in_student,
    log_in_teacher,
    wait_for_animations,
)
from tests.support.ui.driver import activate_window, click, enter_answer, wait_until

pytestmark = pytest.mark.term

TOPICS = ("Percentage change", "Sharing in a ratio")
NAMES = [f"{forename} Simulated" for forename in ("Ada", "Ben", "Cleo", "Dev", "Eve", "Finn")]
WEAK_COUNT = 2
"""The first students fail the first topic. The others pass both."""


def write_sheet(path):
    with path.open("w", encoding="utf-8", newline="") as file:
        writer = csv.writer(file)
        writer.writerow(["Topic", *(topic for topic in TOPICS for _ in range(6))])
        writer.writerow(["Max marks", *[2] * 12])
        writer.writerow(["Name", *(f"Q{number}" for number in range(1, 13))])
        for index, name in enumerate(NAMES):
            scores = [0 if index < WEAK_COUNT else 2] * 6 + [2] * 6
            scores[index] = scores[6 + index] = 1
            writer.writerow([name, *scores])
    return path


def get_pending_instance(school):
    attempt = school.database.find(Attempt)[-1]
    return school.attempts.load_item_instance(school.attempts.get_pending_response(attempt))


def open_student_window(window, student):
    """Lock the dashboard, and log `student` in to the newest assignment."""
    click(activate_window(window).dashboard.lock_button)
    click(activate_window(window).start_screen.local_button)
    wait_until(lambda: window.temporary_screen and window.temporary_screen.findChild(LoginPanel))
    return log_in_student(window, student)


def submit_answer(student_window, answer):
    screen, position = (
        activate_window(student_window).item_screen,
        student_window.item_screen.position,
    )
    wait_until(screen.item_view.isVisible)
    enter_answer(screen.item_view, answer)
    click(screen.submit_button)
    wait_until(lambda: student_window.controller.view.position > position)


def close_student_window(window):
    student_window = window.student_window
    click(student_window.result_screen.close_button)
    wait_until(student_window.isHidden)
    window.student_window = None
    activate_window(window).show_start_screen()
    return log_in_teacher(window)


def open_follow_up(dashboard, assignment_id):
    results_page = dashboard.open_page("results")
    results_page.open_assignment(assignment_id)
    wait_until(results_page.class_page.follow_up_button.isVisible)
    click(results_page.class_page.follow_up_button)
    page = results_page.follow_up_page
    wait_until(page.worksheet_button.isEnabled, 120)
    return page


def test_paper_sheet_leads_to_practice_a_retest_and_growth_in_the_markbook(window, tmp_path):
    def save_screenshot(name, widget=window):
        wait_for_animations(0.1)
        widget.grab().save(str(tmp_path / f"{name}.png"))

    window.resize(1366, 740)
    dashboard = log_in_teacher(window)
    school = dashboard.school
    class_id = school.classes.create_class("9A").id
    ada, ben, *_ = school.classes.add_students(class_id, [(name, "") for name in NAMES])
    models_page = dashboard.open_page("models")
    click(models_page.fit_button)
    wizard = activate_window(models_page.wizard)
    wizard_driver.drop_files(wizard, write_sheet(tmp_path / "Autumn paper.csv"))
    wizard_driver.go_to_step(wizard, wizard.items_step)
    wizard.items_step.tabs.setCurrentWidget(wizard.items_step.roster_panel)
    wizard_driver.click_check_box(wizard.items_step.roster_panel.attach_button)
    wizard_driver.finish_wizard(wizard)
    (paper,) = [summary.assignment for summary in school.assignments.list_summaries()]

    page = open_follow_up(activate_window(window).dashboard, paper.id)
    save_screenshot("follow-up")
    focus_skills = [row.plan.focus_skills for row in page.table.rows]
    assert focus_skills == [("percentage_change",)] * WEAK_COUNT + [()] * 4
    with handle_dialogs(create_file_handler(tmp_path / "worksheets.pdf")):
        click(page.worksheet_button)
    wait_until(lambda: "Saved" in page.notice.text(), 120)
    text = subprocess.check_output(["pdftotext", tmp_path / "worksheets.pdf", "-"], text=True)
    sheets_text, key_text = text.split("Answer key", 1)
    assert all(name in sheets_text and name in key_text for name in NAMES)
    click(activate_window(window).dashboard.pages["results"].follow_up_page.starter_button)
    wait_until(lambda: page.starter_window)
    starter = activate_window(page.starter_window)
    assert starter.explanation_card.isHidden()
    click(starter.next_button)
    assert starter.explanation_card.isVisible()
    save_screenshot("starter", starter)
    starter.reject()

    activate_window(window)
    page.length_box.setValue(4)
    click(page.practice_button)
    wait_until(lambda: dashboard.pages["tests"].practice_page, 60)
    student_window = open_student_window(window, ada)
    item_screen, feedback_screen = student_window.item_screen, student_window.feedback_screen
    assert item_screen.purpose_label.text() == "Working on: Percentage change"
    instance = get_pending_instance(school)
    click(item_screen.help_panel.buttons[1])
    # The hint opens by itself, since Ada scored almost nothing on this skill.
    assert all(label.isVisible() for label in item_screen.help_panel.labels)
    assert item_screen.help_panel.labels[0].get_text() == instance.hint
    save_screenshot("practice", student_window)
    wrong_part = instance.key_to_answer(0, instance.keys[0].distractors[0])
    submit_answer(
        student_window, Answer(parts=(wrong_part, *instance.build_correct_answer().parts[1:]))
    )
    assert student_window.current_screen is feedback_screen
    save_screenshot("feedback", student_window)
    for _ in range(3):
        click(feedback_screen.continue_button)
        submit_answer(student_window, get_pending_instance(school).build_correct_answer())
    click(feedback_screen.continue_button)
    assert "3 of 4 right" in student_window.result_screen.summary.text()
    save_screenshot("practice-end", student_window)
    dashboard = close_student_window(window)
    practice_page = dashboard.open_page("tests").practice_page
    wait_until(lambda: practice_page.table.rows[0].correct_count == 3)
    save_screenshot("practice-watch")

    page = open_follow_up(dashboard, paper.id)
    assert page.group_box.currentText() == "Percentage change (2)"
    click(page.retest_button)
    proctor_page = dashboard.pages["tests"].proctor_page
    wait_until(proctor_page.isVisible, 60)
    assert [row.name for row in proctor_page.table.rows] == [ada.name, ben.name]
    student_window = open_student_window(window, ada)
    while student_window.current_screen is not student_window.result_screen:
        submit_answer(student_window, get_pending_instance(school).build_correct_answer())
    dashboard = close_student_window(window)
    results_titles = [summary.assignment.title for summary in school.assignments.list_summaries()]
    assert results_titles == ["Retest: Percentage change", paper.title]

    page = dashboard.open_page("markbook")
    wait_until(lambda: page.markbook and not page.runner.is_busy, 60)
    save_screenshot("markbook")
    column = page.markbook.skill_names.index("Percentage change")
    verdicts_by_row = [
        {
            result.assignment.kind: result.estimate.verdict
            for result in page.markbook.get_history(row, column)
        }
        for row in range(WEAK_COUNT)
    ]
    assert verdicts_by_row == [{"paper": "not-yet", "adaptive": "mastered"}, {"paper": "not-yet"}]
