import json

import numpy as np
import pytest

from cat_desktop.common.messages import UserError
from cat_desktop.services.content_repository import ModelChoice
from tests.support.classroom import answer_all_items, answer_item, create_classroom, start_session
from tests.support.report_oracles import compute_reference_estimates


@pytest.mark.parametrize("family", ["dina", "b3"])
def test_model_switch_keeps_responses_and_recomputes_posterior(school, family):
    assignment, students = create_classroom(school)
    switched_session, other_session = (
        start_session(school, assignment, student) for student in students[:2]
    )
    for is_correct in (True, False, True):
        before = answer_item(switched_session, is_correct)
    school.proctor.switch_config(
        assignment.id, switched_session.attempt_id, model_choice=ModelChoice(family), selector="dbs"
    )

    view = switched_session.get_view()
    attempt = school.attempts.get_attempt(switched_session.attempt_id)
    model = school.content.load_model(attempt.model_document_id)
    item_scores = [
        (row.item_id, row.score) for row in school.attempts.get_responses(attempt.id)[:3]
    ]
    expected = compute_reference_estimates(model, item_scores)
    assert (model.id, view.item, view.position) == (family, before.item, 3)
    np.testing.assert_allclose(
        [estimate.value for estimate in view.skill_estimates[: len(expected)]], expected
    )
    assert {estimate.kind for estimate in view.skill_estimates[len(expected) :]} <= {
        "expected-score"
    }
    (event,) = school.attempts.get_events(attempt.id)
    assert (event.kind, event.position, json.loads(event.detail)["selector"]) == (
        "switch",
        3,
        "dbs",
    )
    assert (
        school.attempts.get_attempt(other_session.attempt_id).model_document_id
        == assignment.model_document_id
    )
    assert answer_all_items(switched_session).position == 6


def test_switch_for_all_applies_to_later_attempts_but_not_finished_ones(school):
    assignment, students = create_classroom(school)
    finished_session = start_session(school, assignment, students[0])
    final_view = answer_all_items(finished_session)
    school.proctor.switch_config(assignment.id, model_choice=ModelChoice("b3"))
    assert finished_session.get_view() == final_view
    assert (
        start_session(school, assignment, students[1]).get_view().skill_estimates[0].name
        == "Overall"
    )


def test_rejected_switch_rolls_back(school):
    assignment, students = create_classroom(school)
    session = start_session(school, assignment, students[0])
    before = session.get_view()
    with pytest.raises(UserError, match="no selector"):
        school.proctor.switch_config(
            assignment.id, model_choice=ModelChoice("b3"), selector="nonsense"
        )
    assert session.get_view() == before
    school.proctor.switch_config(assignment.id, model_choice=ModelChoice("dina"), selector="pwkl")
    assert (
        school.content.load_model(
            school.attempts.get_attempt(session.attempt_id).model_document_id
        ).id
        == "dina"
    )


def test_reopen_resumes_on_same_item(school):
    assignment, students = create_classroom(school)
    session = start_session(school, assignment, students[0])
    before = answer_item(session)
    session.finish()
    school.proctor.reopen_attempt(session.attempt_id)
    assert session.get_view() == before


def test_corrections_recompute_estimates_and_keep_original_score(school):
    assignment, students = create_classroom(school, length=3)
    session = start_session(school, assignment, students[0])
    original_estimates = answer_all_items(session, is_correct=False).skill_estimates
    first, second, third = school.attempts.get_responses(session.attempt_id)
    school.corrections.override_scores([first], first.max_score)
    school.corrections.void_responses([second])

    model = school.content.load_model(assignment.model_document_id)
    expected = compute_reference_estimates(
        model, [(first.item_id, first.max_score), (third.item_id, 0)]
    )
    np.testing.assert_allclose(
        [estimate.value for estimate in session.get_view().skill_estimates], expected
    )
    assert school.attempts.get_responses(session.attempt_id)[0].score == 0
    with pytest.raises(UserError, match="from 0 to"):
        school.corrections.override_scores([first], 99)

    school.corrections.override_scores([first], None)
    school.corrections.void_responses([second], False)
    assert session.get_view().skill_estimates == original_estimates


def test_find_same_answer_requires_same_item_and_text(school):
    assignment, students = create_classroom(school)
    school.proctor.switch_config(assignment.id, selector="entropy")
    sessions = [start_session(school, assignment, student, seed=7) for student in students]
    for session, is_correct in zip(sessions, (False, False, True), strict=True):
        answer_item(session, is_correct)
    first = school.attempts.get_responses(sessions[0].attempt_id)[0]
    assert len(school.corrections.find_same_item(first)) == 3
    matching_attempt_ids = [
        response.attempt_id for response in school.corrections.find_same_answer(first)
    ]
    assert matching_attempt_ids == [session.attempt_id for session in sessions[:2]]
