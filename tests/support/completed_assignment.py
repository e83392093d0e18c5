"""Helpers that store attempts with known responses, for tests of results."""

import numpy as np

from cat_desktop.item_bank.item_presentation import Answer, PartAnswer
from cat_desktop.psychometrics.adaptive.config import AdaptiveConfig
from cat_desktop.services.assignment_config import AssignmentConfig
from cat_desktop.services.paper_results import PaperResults
from tests.support.classroom import answer_item, start_session
from tests.support.report_oracles import build_two_skill_model


def save_paper_results(
    school, response_matrix, students=None, model=None, title="Paper", taken_at=None, bank=None
):
    """Save a paper test and return its assignment. Without `students`, its rows are unlinked."""
    student_ids = (
        [student.id for student in students] if students else [None] * len(response_matrix)
    )
    labels = [f"Row {row + 1}" for row in range(len(response_matrix))]
    model = model or build_two_skill_model()
    response_matrix = np.array(response_matrix, dtype=float)
    results = PaperResults(
        title, bank, model, title, response_matrix, labels, student_ids, taken_at=taken_at
    )
    return school.papers.save_results(results)


def create_class_with_students(
    school, class_name, student_names, school_name="", decimal_separator="point"
):
    school_class = school.classes.create_class(class_name, school_name, decimal_separator)
    return [school.classes.add_student(school_class.id, name) for name in student_names]


def run_attempt(school, assignment, student, correctness, seed=None):
    """Answer correctly or "I don't know" for each of `correctness`, and return the attempt id."""
    session = start_session(school, assignment, student, seed)
    for is_correct in correctness:
        answer_item(session, is_correct)
    return session.attempt_id


def assign_items(school, students, *item_ids, title="Check"):
    """Create an assignment that administers exactly `item_ids` of the fractions bank."""
    excluded_ids = {item.id for item in school.content.get_bank("fractions").items} - set(item_ids)
    config = AdaptiveConfig(
        stopping_rule="length", max_length=len(item_ids), excluded_items=tuple(sorted(excluded_ids))
    )
    return school.assignments.create_assignment(
        AssignmentConfig(title, "fractions", students[0].class_id, adaptive_config=config)
    )


def find_text_input_item_ids(school, count):
    """Return `count` ids of parameterized items with one text input and a distractor."""
    from cat_desktop.item_bank.item_generator import generate_item
    from cat_desktop.item_bank.item_presentation import MathInputSpec

    bank, item_ids = school.content.get_bank("fractions"), []
    for item in bank.items:
        instance, other_instance = (generate_item(bank, item.id, seed, "point") for seed in (1, 2))
        (part, *other_parts) = instance.presentation.parts
        is_standalone = not (item.testlet_id or item.enemies)
        has_single_text_input = (
            isinstance(part.input_spec, MathInputSpec)
            and not other_parts
            and instance.max_score == 1
        )
        if (
            has_single_text_input
            and is_standalone
            and instance.keys[0].distractors
            and instance.formatted_keys != other_instance.formatted_keys
        ):
            item_ids.append(item.id)
        if len(item_ids) == count:
            break
    return item_ids


def submit_text(session, text):
    return session.submit_answer(
        session.get_view().position, Answer(parts=(PartAnswer(text=text),))
    )
