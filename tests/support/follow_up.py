"""Helpers that follow up a finished test."""

from cat_desktop.services.follow_up.planning import FollowUpPlanner, suggest_bank
from cat_desktop.services.follow_up.setting import create_practice
from cat_desktop.services.results.class_results import ClassResults
from tests.support.classroom import (
    answer_item,
    create_classroom,
    get_current_instance,
    start_session,
)


def create_planner(school, assignment):
    results = ClassResults(school, assignment.id)
    return FollowUpPlanner(results, suggest_bank(results))


def take_test(school, assignment, student, weak_skills=()):
    """Answer correctly except on `weak_skills`, at a pace that is not flagged as guessing."""
    session = start_session(school, assignment, student)
    bank = school.content.load_assignment_bank(assignment)
    while session.get_view().status != "finished":
        attempt = school.attempts.get_attempt(session.attempt_id)
        school.database.update(attempt, elapsed_seconds=attempt.elapsed_seconds + 40)
        skills = bank.get_item(get_current_instance(session).item_id).skills
        answer_item(session, set(skills).isdisjoint(weak_skills))
    return session


def create_class_practice(school, length=12):
    """Return (test, practice, students). The first student cannot borrow, and the second can."""
    test, students = create_classroom(school, student_count=3, length=24)
    take_test(school, test, students[0], ["borrow_whole"])
    take_test(school, test, students[1])
    planner = create_planner(school, test)
    (practice,) = create_practice(planner, planner.plan_students(), "Practice", length)
    return test, practice, students
