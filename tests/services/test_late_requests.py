"""Races between a student's requests and proctor actions, the timer or roster changes."""

import random
from dataclasses import replace
from functools import partial

import pytest

from cat_desktop.common.messages import UserError
from cat_desktop.item_bank.editing import replace_skills
from cat_desktop.item_bank.item_presentation import Answer, PartAnswer
from cat_desktop.psychometrics.adaptive.config import AdaptiveConfig
from cat_desktop.psychometrics.fitting.uncalibrated_model import build_uncalibrated_model
from cat_desktop.services.attempts import parse_stored_answer
from cat_desktop.services.content_repository import UNCALIBRATED_FAMILIES, ModelChoice
from cat_desktop.services.local_session import log_in_student
from cat_desktop.services.privacy.erasure import erase_students
from tests.support.classroom import (
    DONT_KNOW,
    answer_all_items,
    answer_item,
    create_classroom,
    get_current_instance,
    start_session,
)

PARTIAL_ANSWER = Answer(parts=(PartAnswer(text="987"),))
UNPARSABLE_ANSWER = Answer(parts=(PartAnswer(text="4+"),))


@pytest.fixture
def started_attempt(school):
    """(assignment, student, session) on a first item that has one numeric input."""
    bank = school.content.get_bank("fractions")
    numeric_items = [
        item for item in bank.items if [part.kind for part in item.parts] == ["number"]
    ]
    school.content.save_bank(
        bank.replace(
            forms=(), items=[item.model_copy(update={"enemies": ()}) for item in numeric_items]
        )
    )
    assignment, students = create_classroom(school, time_limit_minutes=10)
    return assignment, students[0], start_session(school, assignment, students[0])


def get_score_proportions(session):
    responses = session.school.attempts.get_responses(session.attempt_id)
    return [
        response.effective_score and response.effective_score / response.max_score
        for response in responses
    ]


@pytest.mark.parametrize("method_name", ["submit_answer", "save_draft"])
def test_late_request_replaces_the_draft_at_end(school, started_attempt, method_name):
    assignment, _, session = started_attempt
    correct_answer = get_current_instance(session).build_correct_answer()
    session.save_draft(0, PARTIAL_ANSWER)
    school.proctor.end_attempts(assignment.id)
    assert get_score_proportions(session) == [None]
    getattr(session, method_name)(0, correct_answer)
    view = session.get_view()
    assert (get_score_proportions(session), view.position, view.stop_reason) == ([1], 1, "teacher")


def test_late_submission_cannot_be_replaced(school, started_attempt):
    assignment, _, session = started_attempt
    correct_answer = get_current_instance(session).build_correct_answer()
    school.proctor.end_attempts(assignment.id)
    session.submit_answer(0, correct_answer)
    session.submit_answer(0, DONT_KNOW)
    assert get_score_proportions(session) == [1]


@pytest.mark.parametrize(
    ("solutions_released", "method_name"), [(True, "submit_answer"), (False, "save_draft")]
)
def test_late_request_is_ignored_after_results_are_shown(
    school, started_attempt, solutions_released, method_name
):
    assignment, _, session = started_attempt
    correct_answer = get_current_instance(session).build_correct_answer()
    school.assignments.set_solutions_released(assignment.id, solutions_released)
    session.save_draft(0, PARTIAL_ANSWER)
    session.finish()
    getattr(session, method_name)(0, correct_answer)
    assert get_score_proportions(session) == [0]


def test_reopen_restores_draft(school, started_attempt):
    assignment, _, session = started_attempt
    session.save_draft(0, PARTIAL_ANSWER)
    before = session.get_view()
    school.proctor.end_attempts(assignment.id)
    school.proctor.reopen_attempt(session.attempt_id)
    after = session.get_view()
    assert (after.item, after.draft, after.skill_estimates) == (
        before.item,
        PARTIAL_ANSWER,
        before.skill_estimates,
    )
    answer_item(session)
    assert get_score_proportions(session) == [1, None]


def test_reopen_keeps_draft_scored_when_solutions_are_released(school, started_attempt):
    assignment, _, session = started_attempt
    school.assignments.set_solutions_released(assignment.id, True)
    session.save_draft(0, PARTIAL_ANSWER)
    session.finish()
    school.proctor.reopen_attempt(session.attempt_id)
    assert (session.get_view().position, get_score_proportions(session)) == (1, [0, None])


@pytest.mark.parametrize("draft", [UNPARSABLE_ANSWER, PARTIAL_ANSWER])
def test_reopen_keeps_overridden_draft_scored(school, started_attempt, draft):
    _, _, session = started_attempt
    session.save_draft(0, draft)
    session.finish()
    (response,) = school.attempts.get_responses(session.attempt_id)
    school.corrections.override_scores([response], response.max_score)
    school.proctor.reopen_attempt(session.attempt_id)
    answer_item(session, is_correct=False)
    assert get_score_proportions(session) == [1, 0, None]


def test_reopen_during_pause_leaves_attempt_paused(school, started_attempt):
    assignment, _, session = started_attempt
    session.finish()
    school.proctor.set_paused(assignment.id, True)
    school.proctor.reopen_attempt(session.attempt_id)
    assert session.get_view().status == "paused"


def test_parse_errors_do_not_stop_timer(school, started_attempt):
    _, _, session = started_attempt
    now = [0]
    school.attempts.timer.clock = lambda: now[0]
    session.get_view()
    for now[0] in (3, 6, 9):
        with pytest.raises(UserError, match="cannot be read"):
            session.submit_answer(0, UNPARSABLE_ANSWER)
    assert session.get_view().remaining_seconds == 600 - 9


def test_student_resumes_closed_assignment_after_changing_class(school, started_attempt):
    assignment, student, session = started_attempt
    before = answer_item(session)
    school.classes.move_students([student.id], school.classes.create_class("3A").id)
    school.assignments.set_open(assignment.id, False)
    assert [row.id for row, _ in school.assignments.list_available_to_students()] == [assignment.id]
    (summary,) = school.assignments.list_summaries()
    assert (summary.started_count, summary.absent_count) == (1, 2)
    assert student.name in school.assignments.get_login_names(assignment.id).values()
    assert (
        log_in_student(school, assignment.id, student.id, student.pin).get_view().item
        == before.item
    )
    session.finish()
    assert school.assignments.list_available_to_students() == []


def test_merge_students_deletes_empty_attempt(school):
    assignment, (original, duplicate, _) = create_classroom(school)
    final_view = answer_all_items(start_session(school, assignment, original))
    start_session(school, assignment, duplicate)
    school.classes.merge_students(original.id, duplicate.id)
    assert log_in_student(school, assignment.id, original.id, original.pin).get_view() == final_view
    assert len(school.assignments.get_roster(assignment.id)) == 2


def test_login_after_merge_resumes_unfinished_attempt(school):
    assignment, (original, duplicate, _) = create_classroom(school)
    running_session = start_session(school, assignment, original)
    before = answer_item(running_session)
    answer_all_items(start_session(school, assignment, duplicate))
    school.classes.merge_students(original.id, duplicate.id)
    assert log_in_student(school, assignment.id, original.id, original.pin).get_view() == before


@pytest.mark.parametrize("delete_student", [True, False])
def test_submit_to_deleted_attempt_raises_user_error(school, started_attempt, delete_student):
    assignment, student, session = started_attempt
    if delete_student:
        erase_students(school, [student.id])
    else:
        school.assignments.delete_assignment(assignment.id)
    with pytest.raises(UserError, match="teacher has removed"):
        session.submit_answer(0, DONT_KNOW)


def test_login_names_disambiguate_duplicates(school):
    assignment, _ = create_classroom(school, student_count=0)
    school.classes.add_students(assignment.class_id, [("Jan", "07"), ("Jan", "08"), ("Eva", "09")])
    school.classes.add_students(assignment.class_id, [("Ola", ""), ("Ola", "")])
    names = sorted(school.assignments.get_login_names(assignment.id).values())
    assert names == ["Eva", "Jan (07)", "Jan (08)", "Ola (1)", "Ola (2)"]


@pytest.mark.parametrize("family", ["recommended", "dina", "gdina", "2pl", "b3", "n2ep"])
def test_fitted_model_supports_skill_subset_after_bank_skills_change(school, family):
    content = school.content
    bank = content.get_bank("fractions")
    model = build_uncalibrated_model(bank.build_blueprint(), family)
    if family == "recommended":
        fitted_model = replace(model, response_counts=model.response_counts + 30)
    else:
        tables = tuple(replace(table, response_count=30) for table in model.item_tables)
        fitted_model = replace(model, item_tables=tables)
    choice = ModelChoice(family, content.save_model(bank.id, "Autumn", fitted_model, {}))
    skills = [skill.model_dump(mode="json") for skill in bank.skills[1:]]
    content.save_bank(replace_skills(bank, [*skills, {"id": "new", "name": "New"}]))
    config = AdaptiveConfig(skills=("subtract_numerators", "common_denominator"), max_length=3)
    assignment, students = create_classroom(school, model_choice=choice, adaptive_config=config)
    session = start_session(school, assignment, students[0])
    before = session.get_view().skill_estimates
    school.proctor.switch_config(assignment.id, model_choice=choice)
    after = answer_all_items(session).skill_estimates
    assert [estimate.name for estimate in after[-2:]] == [
        "Common denominators",
        "Subtracting numerators",
    ]
    assert after[-1].value > before[-1].value


def test_extra_time_extends_but_never_shortens_running_attempt(school, started_attempt):
    _, student, session = started_attempt
    for percent in (25, 0):
        school.classes.update_student(student.id, student.name, "", percent)
        assert school.attempts.get_attempt(session.attempt_id).time_limit_seconds == 750


@pytest.mark.parametrize("seed", range(4))
def test_random_event_order_preserves_acknowledged_answers(school, seed):
    rng, proctor, clock = random.Random(seed), school.proctor, [0.0]
    school.attempts.timer.clock = lambda: clock[0]
    assignment, students = create_classroom(school, length=8, time_limit_minutes=0.5)
    other_class = school.classes.create_class("3A")
    # Two clients per student, each with the last view that it received.
    last_view_by_session = {
        start_session(school, assignment, student): None for student in students * 2
    }
    acknowledged = {}

    def get_responses(session):
        return school.attempts.get_responses(session.attempt_id)

    def send_answer(session, is_submission):
        last_view = last_view_by_session[session]
        if not last_view or not last_view.item:
            return
        response = get_responses(session)[last_view.position]
        answer = (
            school.attempts.load_item_instance(response).build_correct_answer()
            if rng.random() < 0.6
            else DONT_KNOW
        )
        if not is_submission:
            session.save_draft(last_view.position, answer)
            return
        is_running = school.attempts.get_attempt(session.attempt_id).status != "finished"
        last_view_by_session[session] = session.submit_answer(last_view.position, answer)
        if is_running and response.score is None:
            acknowledged[response.id] = (answer, 0 if answer.is_dont_know else response.max_score)

    for _ in range(150):
        session = rng.choice(list(last_view_by_session))
        attempt_id = rng.choice([None, session.attempt_id])
        student_id = school.attempts.get_attempt(session.attempt_id).student_id
        clock[0] += rng.random()
        events = [
            (8, lambda session=session: last_view_by_session.update({session: session.get_view()})),
            (6, partial(send_answer, session, True)),
            (3, partial(send_answer, session, False)),
            (2, partial(proctor.set_paused, assignment.id, rng.random() < 0.3, attempt_id)),
            (0.4, partial(proctor.end_attempts, assignment.id, attempt_id)),
            (0.3, session.finish),
            (3, partial(proctor.reopen_attempt, session.attempt_id, 0.1)),
            (
                0.5,
                partial(
                    proctor.switch_config,
                    assignment.id,
                    attempt_id,
                    model_choice=ModelChoice(rng.choice(UNCALIBRATED_FAMILIES)),
                ),
            ),
            (
                0.5,
                partial(
                    school.assignments.set_solutions_released, assignment.id, rng.random() < 0.3
                ),
            ),
            (0.2, partial(school.classes.move_students, [student_id], other_class.id)),
        ]
        (event,) = rng.choices([action for _, action in events], [weight for weight, _ in events])
        try:
            event()
        except UserError as error:
            if "can be reopened" not in str(error):
                raise
        attempt, responses = school.attempts.get_attempt(session.attempt_id), get_responses(session)
        assert [response.position for response in responses] == list(range(len(responses)))
        assert len({response.item_id for response in responses}) == len(responses) <= 8
        assert sum(response.score is not None for response in responses) == attempt.position
        assert attempt.status == "finished" or len(responses) == attempt.position + 1
    stored_by_id = {
        response.id: (parse_stored_answer(response), response.score)
        for client in last_view_by_session
        for response in get_responses(client)
    }
    assert acknowledged
    assert {row_id: stored_by_id[row_id] for row_id in acknowledged} == acknowledged
