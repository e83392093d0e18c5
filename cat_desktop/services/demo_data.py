"""A simulated class in an in-memory database, for demonstrating the teacher's screens."""

import time

import numpy as np

from cat_desktop.common.array_types import IntArray
from cat_desktop.common.progress import Progress, create_stage_progress, ignore_progress
from cat_desktop.item_bank.item_instance import ItemInstance
from cat_desktop.item_bank.item_presentation import Answer
from cat_desktop.item_bank.scoring import score_item
from cat_desktop.psychometrics.adaptive.config import AdaptiveConfig
from cat_desktop.psychometrics.models.mastery_network.ability_tree import ABILITY_GRID, GRID_STEP
from cat_desktop.psychometrics.models.mastery_network.network import MasteryNetwork
from cat_desktop.psychometrics.models.mastery_network.posterior import MasteryPosterior
from cat_desktop.psychometrics.models.student_model import StudentModel
from cat_desktop.services.assignment_config import AssignmentConfig
from cat_desktop.services.local_session import LocalSession
from cat_desktop.services.school import School
from cat_desktop.storage.rows import Assignment, Student

DEMO_BANK_ID = "fractions"
_SECONDS_PER_DAY = 24 * 3600
_LEARNING_PROBABILITY = 0.35
_LEARNING_GAIN = 3.0
"""In logits."""


def create_demo_school(
    progress: Progress = ignore_progress, student_count: int = 24, seed: int = 0
) -> School:
    """Return a school with one assignment that finished three weeks ago and one in progress."""
    school = School(is_simulated=True)
    rng = np.random.default_rng(seed)
    school_class = school.classes.create_class("Demo class (simulated)")
    students = school.classes.add_students(
        school_class.id,
        [(f"Simulated student {number:02}", "") for number in range(1, student_count + 1)],
    )
    past_assignment, current_assignment = (
        school.assignments.create_assignment(
            AssignmentConfig(
                title, DEMO_BANK_ID, school_class.id, adaptive_config=AdaptiveConfig(max_length=20)
            )
        )
        for title in ("Fractions, first check (simulated)", "Fractions, second check (simulated)")
    )
    model = school.content.load_model(past_assignment.model_document_id)
    for index, student in enumerate(students):
        states = sample_ability_states(model, rng)
        simulate_attempt(school, past_assignment, student, states, rng)
        # The last two students are absent, and the four before them have not finished.
        if index < student_count - 2:
            max_response_count = int(rng.integers(3, 8)) if index >= student_count - 6 else None
            simulate_attempt(
                school,
                current_assignment,
                student,
                _simulate_learning(states, rng),
                rng,
                max_response_count,
            )
        create_stage_progress(progress, index, student_count)(1)
    _backdate_assignment(school, past_assignment, 21 * _SECONDS_PER_DAY)
    return school


def simulate_attempt(
    school: School,
    assignment: Assignment,
    student: Student,
    states: IntArray,
    rng: np.random.Generator,
    max_response_count: int | None = None,
) -> None:
    """Answer through a real session as a student with the ability `states` (leaf_count,).

    Stop after `max_response_count` responses if it is given.
    """
    model = school.content.load_model(assignment.model_document_id)
    assert isinstance(model, MasteryNetwork)
    limiting_states = model.structure.get_limiting_states(states)
    attempt = school.attempts.start_attempt(
        assignment.id, student.id, seed=int(rng.integers(2**52))
    )
    session = LocalSession(school, attempt.id)
    while attempt.position != max_response_count and (
        response := school.attempts.get_pending_response(attempt)
    ):
        index = model.blueprint.index_by_item_id[response.item_id]
        is_correct = rng.random() < model.expected_proportions[index, limiting_states[index]]
        response_seconds = rng.lognormal(3.6, 0.5)
        school.database.update(attempt, elapsed_seconds=attempt.elapsed_seconds + response_seconds)
        instance = school.attempts.load_item_instance(response)
        session.submit_answer(
            response.position,
            instance.build_correct_answer()
            if is_correct
            else _sample_incorrect_answer(instance, rng),
        )
        attempt = school.attempts.get_attempt(attempt.id)


def _sample_incorrect_answer(instance: ItemInstance, rng: np.random.Generator) -> Answer:
    """Return one of the item's distractors, or else "I don't know"."""
    distractors = [
        (part_index, key)
        for part_index, keys in enumerate(instance.keys)
        for key in keys.distractors
    ]
    if not distractors or rng.random() < 0.15:
        return Answer(is_dont_know=True)
    part_index, key = distractors[rng.integers(len(distractors))]
    parts = list(instance.build_correct_answer().parts)
    parts[part_index] = instance.key_to_answer(part_index, key)
    answer = Answer(parts=tuple(parts))
    return Answer(is_dont_know=True) if score_item(instance, answer).has_parse_error else answer


def sample_ability_states(model: StudentModel, rng: np.random.Generator) -> IntArray:
    """Sample one student's abilities from the default `model`, as states of shape (leaf_count,)."""
    assert isinstance(model, MasteryNetwork)
    prior = MasteryPosterior(model, np.full((1, len(model.blueprint.items)), np.nan))
    return prior.sample_abilities(0, 1, rng)[:, 0]


def _simulate_learning(states: IntArray, rng: np.random.Generator) -> IntArray:
    has_learned = rng.random(len(states)) < _LEARNING_PROBABILITY
    gains = has_learned * round(_LEARNING_GAIN / GRID_STEP)
    return np.minimum(states + gains, len(ABILITY_GRID) - 1)


def _backdate_assignment(school: School, assignment: Assignment, seconds: float) -> None:
    start_time = time.time() - seconds
    school.database.update(
        assignment, created_at=start_time, is_open=False, solutions_released=True
    )
    for _, attempt in school.assignments.get_roster(assignment.id):
        if attempt:
            school.database.update(
                attempt, started_at=start_time, finished_at=start_time + attempt.elapsed_seconds
            )
