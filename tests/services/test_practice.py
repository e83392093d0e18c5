"""Practice through the `Session` interface: feedback, item selection, isolation and secrecy."""

import pytest

from cat_desktop.common.messages import UserError
from cat_desktop.delivery.offline.offline_session import PackageFile
from cat_desktop.delivery.offline.package_writer import write_package
from cat_desktop.delivery.offline.result_importer import import_results
from cat_desktop.delivery.offline.teacher_secrets import derive_package_code
from cat_desktop.item_bank.item_presentation import Answer
from cat_desktop.services.assignment_config import AssignmentConfig
from cat_desktop.services.initial_ability import estimate_initial_ability
from cat_desktop.services.monitoring import get_student_statuses
from cat_desktop.services.results.records_export import load_all_results
from cat_desktop.services.results.student_results import list_student_attempts
from cat_desktop.storage.evidence_queries import get_bank_attempts
from cat_desktop.storage.queries import get_finished_scores
from tests.support.classroom import (
    answer_all_items,
    answer_item,
    get_current_instance,
    start_session,
)
from tests.support.follow_up import create_class_practice
from tests.support.offline_class import answer_items


def test_wrong_answer_gets_feedback_then_new_numbers_then_a_prerequisite(school):
    _, practice, students = create_class_practice(school)
    skill = next(
        skill for skill in school.content.get_bank("fractions").skills if skill.id == "borrow_whole"
    )
    session = start_session(school, practice, students[0])
    view, first = session.get_view(), get_current_instance(session)
    assert (view.practice.skill_name, view.practice.reason) == (skill.name, "focus")
    assert view.practice.hint == first.hint != ""
    assert not view.worked_items
    distractor = first.keys[0].distractors[0]
    view = session.submit_answer(0, Answer(parts=(first.key_to_answer(0, distractor),)))
    (feedback,) = view.worked_items
    assert feedback.misconceptions == (distractor.misconception,)
    assert (feedback.solution, feedback.answer_keys) == (first.solution, first.formatted_keys)
    retry = get_current_instance(session)
    assert (view.practice.reason, retry.item_id) == ("retry", first.item_id)
    assert retry.parameter_values != first.parameter_values
    assert answer_item(session, False).practice.reason == "prerequisite"
    attempt = school.attempts.get_attempt(session.attempt_id)
    assert school.attempts.practice.load_steps(attempt)[-1].skill_id in skill.prerequisites
    assert skill.name in [answer_item(session).practice.skill_name for _ in range(4)]


def test_student_with_no_gap_gets_harder_skills_and_an_absent_student_nothing(school):
    _, practice, students = create_class_practice(school)
    assert start_session(school, practice, students[1]).get_view().practice.reason == "extension"
    with pytest.raises(UserError, match="other students"):
        start_session(school, practice, students[2])
    statuses = get_student_statuses(school, practice)
    assert [status.name for status in statuses] == ["Student 0", "Student 1"]
    assert not any(status.skill_estimates for status in statuses)


def test_practice_changes_no_result_evidence_or_exposure(school):
    _, practice, students = create_class_practice(school, length=6)
    database, student_id = school.database, students[0].id

    def get_state():
        return (
            load_all_results(school),
            get_bank_attempts(database, "fractions", 100),
            get_finished_scores(database, "fractions", "adaptive"),
            list_student_attempts(school, student_id, include_uncounted=True),
            estimate_initial_ability(database, school.content, student_id, "fractions"),
            school.attempts.exposures.load_counts("fractions"),
            school.assignments.list_summaries(),
        )

    expected = get_state()
    view = answer_all_items(start_session(school, practice, students[0]))
    assert (view.position, view.practice.correct_count, len(view.worked_items)) == (6, 6, 6)
    assert get_state() == expected


def test_practice_is_hidden_while_the_student_takes_a_test(school):
    test, practice, students = create_class_practice(school)
    session = start_session(school, practice, students[0])
    answer_item(session, False)
    retest = school.assignments.create_assignment(
        AssignmentConfig("Retest", "fractions", test.class_id)
    )
    test_session = start_session(school, retest, students[0])
    for view in (session.get_view(), answer_item(session)):
        assert (view.status, view.item, view.worked_items) == ("paused", None, ())
        assert (view.practice.blocking_test_title, view.practice.hint) == ("Retest", "")
    test_session.finish()
    assert session.get_view().status == "answering"


def test_practice_runs_from_an_offline_package_and_resumes(school, tmp_path):
    _, practice, students = create_class_practice(school, length=5)
    path = write_package(school, practice.id, tmp_path)
    package = PackageFile(path, derive_package_code(school, practice.uid))
    assert len(package.package.students) == 2
    answer_items(package.log_in(students[0].id, students[0].pin), False, False)
    session = package.log_in(students[0].id, students[0].pin)
    view = session.get_view()
    assert view.practice.reason == "prerequisite"
    assert view.worked_items[0].solution
    answer_items(session, True, True, True)
    assert [outcome.status for outcome in import_results(school, tmp_path)] == ["added"]
    assert start_session(school, practice, students[0]).get_view() == session.get_view()
