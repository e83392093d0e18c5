"""The main workflow in the real windows: calibrate, assign, administer, proctor and review."""

import csv
import json

import numpy as np
import pytest
from PySide6.QtCore import Qt

from cat_desktop.item_bank.serialization import load_bank
from cat_desktop.psychometrics.models.serialization import read_model
from cat_desktop.storage.queries import get_effective_scores
from cat_desktop.ui.teacher.results.replay import ReplayView
from tests.support.report_oracles import compute_reference_estimates
from tests.support.ui import wizard_driver
from tests.support.ui.dashboard_driver import (
    accept_dialog,
    create_text_handler,
    handle_dialogs,
    log_in_student,
    log_in_teacher,
    wait_for_animations,
)
from tests.support.ui.driver import activate_window, click, enter_answer, wait_until
from tests.support.ui.wizard_driver import click_cell, select_option


def read_rows(path):
    with path.open(encoding="utf-8") as file:
        return list(csv.reader(file))


def load_real_scores(directory, bank):
    """Return bank items that match the dataset's Q-matrix, and its 0/1 response matrix."""
    (_, *skills), *q_matrix_rows = read_rows(directory / "skills.csv")
    unused_items, matched_items = list(bank.items), []
    for _, *q_entries in q_matrix_rows:
        required_skills = {
            skill for skill, entry in zip(skills, q_entries, strict=True) if entry == "1"
        }
        candidates = [item for item in unused_items if set(item.skills) == required_skills]
        matched_items.append(min(candidates, key=lambda item: len(item.score_categories)))
        unused_items.remove(matched_items[-1])
    score_rows = [row[1:] for row in read_rows(directory / "scores.csv")[1:]]
    return matched_items, np.array(score_rows, dtype=int)


def simulate_scores(bank):
    """Return 20 bank items, and a 0/1 response matrix of simulated DINA students."""
    rng = np.random.default_rng(0)
    items = [bank.items[index] for index in rng.choice(len(bank.items), 20, replace=False)]
    q_matrix = np.array([[skill.id in item.skills for skill in bank.skills] for item in items])
    ability = rng.normal(size=(200, 1))
    is_mastered = ability + rng.normal(size=(len(ability), len(bank.skills))) > -0.7
    has_required_skills = ~(~is_mastered @ q_matrix.T)
    return items, rng.binomial(1, np.where(has_required_skills, 0.9, 0.1))


def write_score_sheet(path, items, response_matrix):
    with path.open("w", encoding="utf-8", newline="") as file:
        writer = csv.writer(file)
        writer.writerow(["student", *(item.id for item in items)])
        for index, scores in enumerate(response_matrix * [item.max_score for item in items]):
            writer.writerow([f"s{index}", *scores.tolist()])
    return path


@pytest.fixture(params=["simulated", "real"])
def paper_scores(request):
    """Items of the fractions bank, and whether each student answered each one correctly."""
    bank = load_bank("fractions")
    if request.param == "simulated":
        return simulate_scores(bank)
    return load_real_scores(request.getfixturevalue("shared") / "data/fractions", bank)


def fit_in_wizard(dashboard, sheet_path):
    page = dashboard.open_page("models")
    click(page.fit_button)
    wizard = activate_window(page.wizard)
    wizard_driver.drop_files(wizard, sheet_path)
    wizard_driver.go_to_step(wizard, wizard.fit_step)
    wizard.fit_step.fold_count_box.setValue(2)
    return wizard_driver.finish_wizard(wizard).model


def create_class_and_assignment(dashboard):
    classes_page = dashboard.open_page("classes")
    with handle_dialogs(create_text_handler("2B")):
        click(classes_page.new_button)
    with handle_dialogs(create_text_handler("Student A")):
        click(classes_page.add_button)
    assignments_page = dashboard.open_page("tests")
    click(assignments_page.create_button)
    select_option(assignments_page.form_page.bank_box, "fractions")
    assignments_page.form_page.length_box.setCurrentIndex(1)
    click(assignments_page.form_page.create_button)
    wait_until(assignments_page.proctor_page.isVisible)
    return assignments_page.proctor_page


def submit_answer(student_window, school, attempt_id, is_correct):
    """Answer the current item, and return the skill estimates displayed afterwards."""
    screen = activate_window(student_window).item_screen
    position = screen.position
    wait_until(screen.item_view.isVisible)
    if is_correct:
        instance = school.attempts.load_item_instance(
            school.attempts.get_responses(attempt_id)[position]
        )
        enter_answer(screen.item_view, instance.build_correct_answer())
    click(screen.submit_button if is_correct else screen.dont_know_button)
    wait_until(
        lambda: (
            screen.position > position
            or student_window.current_screen is student_window.result_screen
        )
    )
    return [estimate.value for estimate in screen.skill_bars.skill_estimates]


def compute_estimate_history(model, responses):
    return [
        compute_reference_estimates(model, responses[:count]) for count in range(len(responses) + 1)
    ]


def save_screenshot(window, path):
    wait_for_animations()
    window.grab().save(str(path))


def switch_to_dina_and_pwkl(dialog):
    dialog.model_box.setCurrentIndex(dialog.model_box.findText("DINA", Qt.MatchFlag.MatchContains))
    select_option(dialog.selector_field.selector_box, "pwkl")
    accept_dialog(dialog)


def test_workflow_from_paper_scores_to_reviewed_adaptive_test(
    window, paper_scores, tmp_path, run_cli
):
    dashboard = log_in_teacher(window)
    school, content = dashboard.school, dashboard.school.content
    items, response_matrix = paper_scores
    sheet_path = write_score_sheet(tmp_path / "scores.csv", items, response_matrix)
    saved_model = fit_in_wizard(dashboard, sheet_path)
    run_cli(
        "fit", sheet_path, "--bank", "fractions", "--model", "dina", "--out", tmp_path / "m.json"
    )
    content.save_model("fractions", "DINA", read_model(tmp_path / "m.json"), {})
    content.save_model(
        "fractions", "From the wizard", content.load_model(saved_model.document_id), {}
    )
    proctor_page = create_class_and_assignment(activate_window(window).dashboard)
    fitted_model = content.load_model(proctor_page.assignment.model_document_id)
    response_counts = fitted_model.response_counts.tolist()
    assert response_counts.count(len(response_matrix)) == len(items) == 20
    click(dashboard.lock_button)

    click(activate_window(window).start_screen.local_button)
    student_window = log_in_student(window, school.classes.list_students()[0])
    attempt = school.assignments.get_roster(proctor_page.assignment.id)[0].attempt
    displayed_estimates = [
        submit_answer(student_window, school, attempt.id, is_correct)
        for is_correct in (True, False, True)
    ]
    expected = compute_estimate_history(
        fitted_model, get_effective_scores(school.database, attempt.id)
    )
    np.testing.assert_allclose(displayed_estimates, expected[1:])
    assert np.abs(np.diff(expected, axis=0)).max(axis=1).min() > 0.02
    save_screenshot(student_window, tmp_path / "student.png")

    log_in_teacher(window)
    with handle_dialogs(switch_to_dina_and_pwkl):
        click(proctor_page.switch_all_button)
    wait_until(lambda: school.attempts.get_events(attempt.id))
    dina_model = content.load_model(school.attempts.get_attempt(attempt.id).model_document_id)
    recomputed_estimates = compute_estimate_history(
        dina_model, get_effective_scores(school.database, attempt.id)
    )[-1]
    wait_until(
        lambda: np.allclose(
            [estimate.value for estimate in student_window.item_screen.skill_bars.skill_estimates],
            recomputed_estimates,
        )
    )
    assert (dina_model.id, student_window.item_screen.position) == ("dina", 3)
    click_cell(proctor_page.table, 0, 0)
    save_screenshot(window, tmp_path / "proctor.png")
    while student_window.current_screen is not student_window.result_screen:
        submit_answer(student_window, school, attempt.id, is_correct=True)

    responses = school.attempts.get_responses(attempt.id)
    assert [row.score == row.max_score for row in responses[:4]] == [True, False, True, True]
    assert json.loads(school.attempts.get_events(attempt.id)[0].detail)["selector"] == "pwkl"
    activate_window(window)
    click(proctor_page.answers_button)
    student_page = dashboard.pages["results"].student_page
    student_page.tabs.setCurrentIndex(1)
    wait_until(lambda: student_page.findChild(ReplayView))
    replay = student_page.findChild(ReplayView)
    assert [row.response for row in replay.table.rows] == responses
    estimate_history = compute_estimate_history(
        dina_model, get_effective_scores(school.database, attempt.id)
    )
    for step, expected_estimates in enumerate(estimate_history[1:]):
        click_cell(replay.table, step, 0)
        np.testing.assert_allclose(
            [estimate.value for estimate in replay.skill_bars.skill_estimates], expected_estimates
        )
    save_screenshot(window, tmp_path / "review.png")
