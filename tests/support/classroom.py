"""Helpers that create a small class with an assignment and answer its items."""

from typing import NamedTuple

from cat_desktop.item_bank.item_presentation import Answer
from cat_desktop.psychometrics.adaptive.config import AdaptiveConfig
from cat_desktop.services.assignment_config import AssignmentConfig
from cat_desktop.services.local_session import LocalSession

DONT_KNOW = Answer(is_dont_know=True)


class Classroom(NamedTuple):
    assignment: object
    students: list


def create_classroom(
    school, student_count=3, length=6, class_name="2B", bank_id="fractions", **options
):
    """Create a class and a fixed-length assignment. `options` are `AssignmentConfig` fields."""
    school_class = school.classes.create_class(class_name)
    students = school.classes.add_students(
        school_class.id, [(f"Student {n}", "") for n in range(student_count)]
    )
    options.setdefault("adaptive_config", AdaptiveConfig(stopping_rule="length", max_length=length))
    return Classroom(
        school.assignments.create_assignment(
            AssignmentConfig("Check", bank_id, school_class.id, **options)
        ),
        students,
    )


def start_session(school, assignment, student, seed=None):
    seed = student.id if seed is None else seed
    return LocalSession(school, school.attempts.start_attempt(assignment.id, student.id, seed).id)


def get_current_instance(session):
    attempts = session.school.attempts
    return attempts.load_item_instance(
        attempts.get_pending_response(attempts.get_attempt(session.attempt_id))
    )


def answer_item(session, is_correct=True):
    answer = get_current_instance(session).build_correct_answer() if is_correct else DONT_KNOW
    return session.submit_answer(session.get_view().position, answer)


def answer_all_items(session, is_correct=True):
    while (view := answer_item(session, is_correct)).status != "finished":
        pass
    return view
