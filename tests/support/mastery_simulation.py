"""Simulated students for judging verdicts. Their answers never come from the model under test."""

from typing import NamedTuple

import numpy as np

from cat_desktop.item_bank.serialization import load_bank
from cat_desktop.psychometrics.adaptive.engine import Engine
from cat_desktop.psychometrics.adaptive.exposure_counts import ExposureCounts
from cat_desktop.psychometrics.models import inference
from cat_desktop.psychometrics.models.blueprint import Blueprint, ItemSpec
from cat_desktop.psychometrics.models.mastery_classification import (
    MASTERY_THRESHOLD,
    MAX_TOPIC_SKILL_COUNT,
    MIN_RESPONSE_COUNT,
    NON_MASTERY_THRESHOLD,
)
from cat_desktop.services.assignment_config import AssignmentConfig, build_adaptive_config

CLASS_SIZE = 30
CLASS_MEANS = (-0.7, 0.5, 1.7)
GENERATORS = ("continuous", "clean", "noisy")
_NOISE_RANGES = {"clean": (0.05, 0.2), "noisy": (0.15, 0.3)}


class Generator:
    """The true items and skills behind `blueprint`, whose labels are only partly right.

    In "continuous", success is logistic in the lowest required ability, up to 0.96. In "clean" and
    "noisy", it depends only on whether all required skills are mastered.
    """

    def __init__(self, blueprint, kind, seed, level_step=1.0):
        self.blueprint, self.kind, self.rng = blueprint, kind, np.random.default_rng(seed)
        items, skills = blueprint.items, blueprint.skills
        levels = np.array([dict(blueprint.levels).get(skill, 0) for skill in skills])
        level_errors = self.rng.normal(0, 0.5, len(skills))
        self._skill_offsets = level_step * (levels - levels.mean()) + level_errors
        strands = [dict(blueprint.strands).get(skill, "") for skill in skills]
        self._strand_indices = np.unique(strands, return_inverse=True)[1]
        grades = np.array([item.difficulty - 3 for item in items])
        self._difficulties = 0.5 * grades + self.rng.normal(0, 0.5, len(items))
        self._floors = np.array([item.guessing_probability for item in items])
        self._max_scores = np.array([item.max_score for item in items])
        noise_range = _NOISE_RANGES.get(kind, (0, 0))
        self._guesses, self._slips = self.rng.uniform(*noise_range, (2, len(items)))

    def sample_abilities(self, class_means):
        """Return the abilities of one class for each of `class_means`: (students, skills)."""
        means, normal = np.repeat(class_means, CLASS_SIZE)[:, None], self.rng.normal
        strand_terms = normal(0, 0.6, (len(means), self._strand_indices.max() + 1))
        skill_terms = normal(0, 0.8, (len(means), len(self._skill_offsets)))
        general = normal(means, 1.3)
        return general + strand_terms[:, self._strand_indices] + skill_terms - self._skill_offsets

    def _compute_rates(self, abilities, items):
        logistic = 1 / (1 + np.exp(self._difficulties[items] - abilities))
        return self._floors[items] + (0.96 - self._floors[items]) * logistic

    def get_true_mastery(self, abilities):
        """Return whether the expected share of the marks on each skill is at least two thirds."""
        return np.column_stack(
            [
                np.average(self._compute_rates(column[:, None], items), 1, self._max_scores[items])
                >= 2 / 3
                for column, items in zip(abilities.T, self.blueprint.q_matrix.T, strict=True)
            ]
        )

    def compute_step_rates(self, abilities):
        """Return the probability of each step of each item, shape (student_count, item_count)."""
        q_matrix = self.blueprint.q_matrix
        if self.kind == "continuous":
            lowest = np.column_stack([abilities[:, skills].min(axis=1) for skills in q_matrix])
            return self._compute_rates(lowest, slice(None))
        has_gap = ~self.get_true_mastery(abilities) @ q_matrix.T
        return np.where(has_gap, self._guesses, 1 - self._slips)

    def sample_responses(self, abilities):
        """Return a score on every item, shape (student_count, item_count)."""
        items, rates = self.blueprint.items, self.compute_step_rates(abilities)
        ranks = self.rng.binomial([len(item.score_categories) - 1 for item in items], rates)
        return np.column_stack(
            [
                np.take(item.score_categories, rank)
                for item, rank in zip(items, ranks.T, strict=True)
            ]
        )


def load_default_test(bank_id):
    """Return the blueprint and default config of a shipped bank."""
    bank = load_bank(bank_id)
    config = build_adaptive_config(AssignmentConfig("Simulated", bank.id), bank, CLASS_SIZE)
    return bank.build_blueprint(), config


def build_graded_blueprint(skill_count, strand_count=6, level_count=5):
    """Return a course-like blueprint with six one-skill items for each skill."""
    skills = [f"s{index}" for index in range(skill_count)]
    items = tuple(
        ItemSpec(f"{skill}-{index}", skills=(skill,), difficulty=difficulty)
        for skill in skills
        for index, difficulty in enumerate((1, 2, 3, 3, 4, 5))
    )
    return Blueprint(
        items,
        tuple(skills),
        tuple(zip(skills, skills[4 * strand_count :], strict=False)),
        tuple((skill, f"t{index % strand_count}") for index, skill in enumerate(skills)),
        tuple((skill, index * level_count // skill_count) for index, skill in enumerate(skills)),
    )


def administer_tests(model, config, full_responses, seen=None):
    """Test classes that each start together. Return the scores of the asked items, else NaN."""
    engine, counts = Engine(model, config), ExposureCounts.create_empty(full_responses.shape[1])
    administered = []
    for start in range(0, len(full_responses), CLASS_SIZE):
        rows = np.arange(start, min(start + CLASS_SIZE, len(full_responses)))
        batch = engine.start_batch(
            rows.tolist(), exposure_counts=counts, seen=None if seen is None else seen[rows]
        )
        while (items := batch.select_items()).max() >= 0:
            batch.record_scores(items, full_responses[rows, items])
        administered.append(batch.administered)
    return np.where(np.vstack(administered), full_responses, np.nan)


def compute_verdicts(model, responses, requires_responses=True):
    """Return the estimates, and 1 for mastered, -1 for not yet and 0 for no verdict."""
    estimates = inference.diagnose_students(model, responses).skill_estimates
    verdicts = 1 * (estimates >= MASTERY_THRESHOLD) - (estimates <= NON_MASTERY_THRESHOLD)
    if requires_responses and len(model.skill_names) <= MAX_TOPIC_SKILL_COUNT:
        verdicts *= ~np.isnan(responses) * 1 @ model.blueprint.q_matrix >= MIN_RESPONSE_COUNT
    return estimates, verdicts


class VerdictMetrics(NamedTuple):
    overclaim: float
    """The mean of max(p, 1 - p), less the accuracy."""
    verdict_rate: float
    mastered_precision: float
    not_yet_precision: float
    mean_length: float
    overlap: float


def measure_verdicts(model, responses, is_mastered):
    estimates, verdicts = compute_verdicts(model, responses)
    is_asked = ~np.isnan(responses)
    use_counts, student_count = is_asked.sum(axis=0), len(responses)
    return VerdictMetrics(
        np.maximum(estimates, 1 - estimates).mean() - ((estimates > 0.5) == is_mastered).mean(),
        (verdicts != 0).mean(),
        is_mastered[verdicts == 1].mean(),
        1 - is_mastered[verdicts == -1].mean(),
        is_asked.sum(axis=1).mean(),
        use_counts @ (use_counts - 1) / (student_count - 1) / use_counts.sum(),
    )


def measure_missed_gaps(model, config, generator):
    """Return the proportion of strong students' single gaps that are called mastered."""
    skill_count = len(model.skill_names)
    rows = np.arange(2 * CLASS_SIZE)
    abilities = generator.rng.normal(2.8, 0.4, (len(rows), skill_count))
    abilities[rows, rows % skill_count] = -1.5
    responses = administer_tests(model, config, generator.sample_responses(abilities))
    return (compute_verdicts(model, responses)[1][rows, rows % skill_count] == 1).mean()
