from dataclasses import replace

import numpy as np
import pytest

from cat_desktop.common.messages import UserError
from cat_desktop.psychometrics.adaptive.config import AdaptiveConfig
from cat_desktop.psychometrics.models.mastery_network.network import MasteryNetwork
from cat_desktop.services.content_repository import ModelChoice
from cat_desktop.services.results.class_results import ClassResults
from cat_desktop.services.results.response_matrices import get_grid_estimate
from cat_desktop.services.results.student_results import StudentResults
from cat_desktop.services.score_replay import ReplayStudent, replay_scores
from tests.support.classroom import (
    answer_item,
    create_classroom,
    get_current_instance,
    start_session,
)
from tests.support.timed_sessions import answer_at_pace, write_large_bank


def get_model(school, row):
    return school.content.load_model(row.model_document_id)


def test_one_wrong_answer_gives_no_verdict(school):
    assignment, students = create_classroom(school)
    view = answer_item(start_session(school, assignment, students[0]), is_correct=False)
    assert {estimate.verdict for estimate in view.skill_estimates} == {"too-few"}


def test_flag_withholds_verdicts_and_keeps_values(school):
    assignment, students = create_classroom(school, length=16)
    session = start_session(school, assignment, students[0])
    slow = answer_at_pace(session, lambda _: False).skill_estimates
    grid = ClassResults(school, assignment.id).grid
    assert tuple(get_grid_estimate(grid, 0, index) for index in range(len(slow))) == slow
    assert "not-yet" in {estimate.verdict for estimate in slow}

    for response in school.attempts.get_responses(session.attempt_id):
        school.database.update(response, duration_seconds=1)
    results = StudentResults(school, session.attempt_id)
    assert results.flag == "giving-up"
    assert results.skill_estimates == [
        estimate.model_copy(update={"verdict": "withheld"}) for estimate in slow
    ]
    assert not ClassResults(school, assignment.id).lesson_groups


def test_standard_survives_switches(school):
    assignment, students = create_classroom(school, standard=0.8)
    session = start_session(school, assignment, students[0])
    before = answer_item(session).skill_estimates
    school.proctor.switch_config(assignment.id, model_choice=ModelChoice("dina"))
    assert {estimate.kind for estimate in session.get_view().skill_estimates} == {"posterior"}
    school.proctor.switch_config(assignment.id, model_choice=ModelChoice())
    after = session.get_view().skill_estimates
    assert {estimate.standard for estimate in after} == {0.8}
    assert [bar.value for bar in after] == pytest.approx([bar.value for bar in before])


def test_new_test_learns_from_unflagged_attempts_and_past_report_is_unchanged(school):
    assignment, students = create_classroom(school, student_count=4)
    for student, seconds in zip(students, (30, 30, 30, 1), strict=True):
        answer_at_pace(start_session(school, assignment, student), lambda _: False, seconds)
    values = ClassResults(school, assignment.id).grid.values
    learned = get_model(school, create_classroom(school, class_name="2C").assignment)
    assert learned.response_counts.sum() == 3 * 6
    asked, uncalibrated = learned.response_counts > 0, get_model(school, assignment)
    assert (learned.item_parameters - uncalibrated.item_parameters)[asked, 0].mean() < 0
    assert learned.population.mean < uncalibrated.population.mean - 2
    assert np.array_equal(ClassResults(school, assignment.id).grid.values, values)


def test_refit_keeps_calibration_whose_scores_are_not_stored(school):
    model = school.content.bind_model(ModelChoice(), school.content.get_bank("fractions"))
    shared = replace(
        model,
        item_parameters=model.item_parameters + np.array([1, 0, 0]),
        response_counts=model.response_counts + 1000,
    )
    school.content.save_model("fractions", "From a colleague", shared, {})
    assignment, students = create_classroom(school)
    answer_at_pace(start_session(school, assignment, students[0]), lambda _: False)
    learned = get_model(school, create_classroom(school, class_name="2C").assignment)
    assert learned.item_parameters == pytest.approx(shared.item_parameters, abs=0.01)


def test_version_1_default_model_is_replaced_for_new_tests_only(school):
    table = school.content.bind_model(ModelChoice("dina"), school.content.get_bank("fractions"))
    saved = school.content.save_model("fractions", "Old", replace(table, id="recommended"), {})
    assert isinstance(get_model(school, create_classroom(school).assignment), MasteryNetwork)
    assert not isinstance(school.content.load_model(saved.document_id), MasteryNetwork)


def test_test_starts_near_earlier_results(school):
    assignment, students = create_classroom(school, student_count=2, length=8)
    for student, is_strong in zip(students, (False, True), strict=True):
        session = start_session(school, assignment, student)
        answer_at_pace(session, lambda _, is_strong=is_strong: is_strong)
        assert school.attempts.get_attempt(session.attempt_id).initial_ability is None
    later = create_classroom(school, class_name="2C", bank_id="algebra").assignment
    school.database.update(later, class_id=assignment.class_id)
    sessions = [start_session(school, later, student, seed=1) for student in students]
    weak, strong = (school.attempts.get_attempt(each.attempt_id) for each in sessions)
    assert weak.initial_ability < 0 < strong.initial_ability
    assert sessions[0].get_view().skill_estimates == sessions[1].get_view().skill_estimates
    difficulty_by_id = {
        item.id: item.difficulty for item in get_model(school, later).blueprint.items
    }
    easier, harder = (difficulty_by_id[get_current_instance(each).item_id] for each in sessions)
    assert easier < harder


@pytest.mark.parametrize("family", ["recommended", "dina", "b3"])
def test_any_model_tests_few_skills_of_large_bank(school, tmp_path, family):
    school.content.save_bank(write_large_bank(tmp_path / "large", 40))
    config = AdaptiveConfig(skills=("s3", "s20", "s39"), selector="pwkl", max_length=9)
    assignment, students = create_classroom(
        school, bank_id="large", model_choice=ModelChoice(family), adaptive_config=config
    )
    session = start_session(school, assignment, students[0])
    school.proctor.switch_config(assignment.id, model_choice=ModelChoice("dina"))
    estimates = answer_at_pace(session, lambda _: True).skill_estimates
    assert [estimate.name for estimate in estimates] == ["Skill 3", "Skill 20", "Skill 39"]


def test_placement_test_infers_verdicts_and_refuses_joint_models(school, tmp_path):
    school.content.save_bank(write_large_bank(tmp_path / "large", 16))
    assignment, students = create_classroom(school, bank_id="large", length=10)
    view = answer_at_pace(start_session(school, assignment, students[0]), lambda _: True)
    assert "inferred-mastered" in {estimate.verdict for estimate in view.skill_estimates}
    with pytest.raises(UserError, match="up to 15 skills"):
        school.proctor.switch_config(assignment.id, model_choice=ModelChoice("dina"))


def test_replay_equals_live_class(school):
    config, bank = AdaptiveConfig(max_length=10), school.content.get_bank("fractions")
    assignment, students = create_classroom(school, adaptive_config=config)
    model, rng = get_model(school, assignment), np.random.default_rng(0)
    rows = [
        ReplayStudent(
            student.id,
            {item.id: item.max_score * (rng.random() < 0.6) for item in model.blueprint.items},
            {},
        )
        for student in students
    ]
    sessions = [start_session(school, assignment, student) for student in students]
    for _ in range(config.max_length):
        for session, row in zip(sessions, rows, strict=True):
            if session.get_view().status != "finished":
                answer_item(session, row.score_by_item_id[get_current_instance(session).item_id])
    for session, result in zip(sessions, replay_scores(bank, model, config, rows), strict=True):
        responses = school.attempts.get_responses(session.attempt_id)
        assert result.item_ids == [response.item_id for response in responses]
        assert [estimate.value for estimate in result.estimate_by_skill.values()] == pytest.approx(
            [estimate.value for estimate in session.get_view().skill_estimates]
        )
