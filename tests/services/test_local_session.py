import pytest

from cat_desktop.common.messages import UserError
from cat_desktop.item_bank.item_presentation import Answer, PartAnswer
from cat_desktop.psychometrics.adaptive.config import AdaptiveConfig
from cat_desktop.services.assignment_config import AssignmentConfig
from cat_desktop.services.local_session import LocalSession, log_in_student
from cat_desktop.services.preview_session import start_preview_session
from cat_desktop.services.school import School
from cat_desktop.storage.rows import Attempt
from tests.support.classroom import (
    DONT_KNOW,
    answer_all_items,
    answer_item,
    create_classroom,
    get_current_instance,
    start_session,
)

UNPARSABLE_ANSWER = Answer(parts=(PartAnswer(text="4+", choice_indices=(99,)),))


@pytest.fixture
def advance_time(school):
    """Return a function that advances the timer, optionally polling a session each second."""
    now = [0.0]
    school.attempts.timer.clock = lambda: now[0]

    def advance(seconds, polling_session=None):
        for _ in range(seconds):
            now[0] += 1
            if polling_session:
                polling_session.get_view()

    return advance


def test_correct_answers_raise_estimates_and_incorrect_ones_lower_them(school):
    assignment, students = create_classroom(school, length=10)
    strong, weak = (start_session(school, assignment, student) for student in students[:2])
    initial_estimates = strong.get_view().skill_estimates
    for before, raised, lowered in zip(
        initial_estimates,
        answer_all_items(strong).skill_estimates,
        answer_all_items(weak, False).skill_estimates,
        strict=True,
    ):
        assert lowered.value < before.value < raised.value
    assert (strong.get_view().stop_reason, strong.get_view().position) == ("length", 10)


def test_submit_answer_is_idempotent(school):
    assignment, students = create_classroom(school)
    session = start_session(school, assignment, students[0])
    first_view = session.submit_answer(0, get_current_instance(session).build_correct_answer())
    assert session.submit_answer(0, DONT_KNOW) == first_view
    assert school.attempts.get_responses(session.attempt_id)[0].score > 0


def test_parse_error_leaves_view_unchanged(school):
    assignment, students = create_classroom(school)
    session = start_session(school, assignment, students[0])
    before = session.get_view()
    with pytest.raises(UserError, match="cannot be read"):
        session.submit_answer(0, UNPARSABLE_ANSWER)
    assert session.get_view() == before


def test_reopened_database_restores_item_and_draft(school):
    assignment, students = create_classroom(school)
    session = start_session(school, assignment, students[0])
    answer_item(session)
    session.save_draft(1, UNPARSABLE_ANSWER)
    before = session.get_view()
    school.close()
    reopened_school = School(school.database.path)
    assert (
        log_in_student(reopened_school, assignment.id, students[0].id, students[0].pin).get_view()
        == before
    )
    assert before.draft == UNPARSABLE_ANSWER
    reopened_school.close()


def test_timeout_scores_draft(school, advance_time):
    assignment, students = create_classroom(school, time_limit_minutes=1)
    session = start_session(school, assignment, students[0])
    session.save_draft(0, get_current_instance(session).build_correct_answer())
    advance_time(59, session)
    assert session.get_view().remaining_seconds == 1
    advance_time(1, session)
    assert (session.get_view().stop_reason, session.get_view().position) == ("time", 1)
    (response,) = school.attempts.get_responses(session.attempt_id)
    assert (response.score, response.duration_seconds) == (response.max_score, 60)


def test_unparsable_draft_is_stored_but_not_scored(school):
    assignment, students = create_classroom(school)
    session = start_session(school, assignment, students[0])
    session.save_draft(0, UNPARSABLE_ANSWER)
    assert session.finish().position == 0
    (response,) = school.attempts.get_responses(session.attempt_id)
    assert response.score is None
    assert "4+" in response.answer


def test_timer_excludes_outages_and_pauses_and_includes_extra_time(school, advance_time):
    assignment, (student, *_) = create_classroom(school, time_limit_minutes=2)
    school.classes.update_student(student.id, student.name, "", extra_time_percent=25)
    session = start_session(school, assignment, student)
    session.get_view()
    advance_time(20, session)
    advance_time(600)
    school.proctor.set_paused(assignment.id, True)
    advance_time(30, session)
    assert session.get_view().item is None
    school.proctor.set_paused(assignment.id, False)
    assert session.get_view().remaining_seconds == 150 - 20


def test_submission_racing_with_proctor_end_is_scored(school):
    assignment, students = create_classroom(school)
    session = start_session(school, assignment, students[0])
    correct_answer = get_current_instance(session).build_correct_answer()
    school.proctor.end_attempts(assignment.id)
    view = session.submit_answer(0, correct_answer)
    assert (view.status, view.position, view.stop_reason) == ("finished", 1, "teacher")


def test_view_hides_solutions_and_estimates_until_enabled(school):
    assignment, students = create_classroom(school, show_skill_estimates=False)
    finished_session, running_session = (
        start_session(school, assignment, student) for student in students[:2]
    )
    answer_item(running_session)
    assert (
        answer_all_items(finished_session).worked_items,
        finished_session.get_view().skill_estimates,
    ) == ((), ())
    school.assignments.set_solutions_released(assignment.id, True)
    assert len(finished_session.get_view().worked_items) == 6
    assert running_session.get_view().worked_items == ()


def test_skill_subset_restricts_items_and_estimates(school):
    skills = ("subtract_numerators", "common_denominator")
    assignment, students = create_classroom(
        school, adaptive_config=AdaptiveConfig(skills=skills, stopping_rule="length", max_length=3)
    )
    session = start_session(school, assignment, students[0])
    assert len(answer_all_items(session).skill_estimates) == 2
    bank = school.content.get_bank("fractions")
    for response in school.attempts.get_responses(session.attempt_id):
        assert set(bank.get_item(response.item_id).skills) <= set(skills)


def test_second_assignment_avoids_previously_seen_items(school):
    config = AdaptiveConfig(stopping_rule="length", max_length=4, min_items_per_skill=0)
    first, (student,) = create_classroom(school, student_count=1, adaptive_config=config)
    second = school.assignments.create_assignment(
        AssignmentConfig("Again", "fractions", first.class_id, adaptive_config=config)
    )
    seen_item_ids = []
    for assignment in (first, second):
        session = start_session(school, assignment, student, seed=assignment.id)
        answer_all_items(session)
        seen_item_ids += [
            response.item_id for response in school.attempts.get_responses(session.attempt_id)
        ]
    assert len(set(seen_item_ids)) == 8
    assert school.attempts.exposures.load_counts("fractions").use_counts == dict.fromkeys(
        seen_item_ids, 1
    )


def test_bank_edit_does_not_affect_existing_assignment(school):
    assignment, students = create_classroom(school)
    session = start_session(school, assignment, students[0])
    bank = school.content.get_bank("fractions")
    edited_items = tuple(item.model_copy(update={"text": "Changed"}) for item in bank.items)
    school.content.save_bank(bank.replace(items=edited_items))
    assert "Changed" not in answer_item(LocalSession(school, session.attempt_id)).item.text


def test_preview_session_stores_no_attempt_or_exposure(school):
    assignment_config = AssignmentConfig(
        "Mine", "fractions", adaptive_config=AdaptiveConfig(stopping_rule="length", max_length=3)
    )
    assert (
        len(
            answer_all_items(
                start_preview_session(school, assignment_config, "Teacher")
            ).worked_items
        )
        == 3
    )
    assert school.database.find(Attempt) == []
    assert school.attempts.exposures.load_counts("fractions").student_count == 0


def test_login_rejects_other_class_wrong_pin_and_closed_assignment(school):
    assignment, students = create_classroom(school)
    _, (other_student, *_) = create_classroom(school, class_name="3A")
    with pytest.raises(UserError, match="another class"):
        log_in_student(school, assignment.id, other_student.id, other_student.pin)
    with pytest.raises(UserError, match="not the PIN"):
        log_in_student(school, assignment.id, students[0].id, "")
    school.assignments.set_open(assignment.id, False)
    with pytest.raises(UserError, match="closed"):
        log_in_student(school, assignment.id, students[0].id, students[0].pin)


def test_create_assignment_rejects_infeasible_config(school):
    with pytest.raises(UserError):
        create_classroom(
            school, adaptive_config=AdaptiveConfig(min_items_per_skill=50, max_length=5)
        )
    assert school.assignments.list_summaries() == []
