"""The one rule that turns a skill estimate and its evidence into a verdict."""

from collections.abc import Sequence
from typing import Literal, NamedTuple, get_args

import numpy as np
from numpy.typing import ArrayLike

from cat_desktop.common.array_types import BoolArray, FloatArray, IntArray
from cat_desktop.psychometrics.models.blueprint import Blueprint
from cat_desktop.psychometrics.models.mastery_classification import (
    MASTERY_THRESHOLD,
    MAX_TOPIC_SKILL_COUNT,
    MIN_RESPONSE_COUNT,
    NON_MASTERY_THRESHOLD,
)

EstimateKind = Literal["mastery", "posterior", "level", "expected-score", "strand"]
"""What an estimate is: the probability of meeting the standard, another model's posterior of a
binary skill, an expected level, an expected proportion of the score, or the expected proportion
of a strand's skills that are mastered.
"""
ESTIMATE_KINDS: tuple[EstimateKind, ...] = get_args(EstimateKind)
PROBABILITY_KINDS: tuple[EstimateKind, ...] = ("mastery", "posterior")

Verdict = Literal[
    "none",
    "withheld",
    "too-few",
    "mastered",
    "not-yet",
    "borderline",
    "unsure",
    "inferred-mastered",
    "inferred-not-yet",
]
"""The first three carry no verdict: the estimate is not a probability, the attempt is flagged as
disengaged, or the skill has too few responses.
"""
VERDICTS: tuple[Verdict, ...] = get_args(Verdict)
MASTERED_VERDICTS: tuple[Verdict, ...] = ("mastered", "inferred-mastered")
NOT_YET_VERDICTS: tuple[Verdict, ...] = ("not-yet", "inferred-not-yet")

_MIN_MASTERED_RATIO = 0.75
"""Mastery needs this proportion of the standard in real marks. It is below 1, because an adaptive
test gives strong students the hardest items.
"""


class SkillEvidence(NamedTuple):
    """The responses behind skill estimates. Each array has shape (student_count, skill_count)."""

    response_counts: IntArray
    scores: FloatArray
    max_scores: FloatArray


def sum_skill_evidence(
    blueprint: Blueprint, skill_ids: Sequence[str], response_matrix: FloatArray
) -> SkillEvidence:
    """Total the responses to the items of each of `skill_ids`.

    An id that is not a skill of `blueprint` is an overall ability, to which every item counts.
    `response_matrix` has shape (student_count, item_count), with NaN for no response.
    """
    is_observed = ~np.isnan(response_matrix)
    items = np.flatnonzero(is_observed.any(axis=0))
    index_by_skill = {skill: index for index, skill in enumerate(blueprint.skills)}
    q_matrix = np.column_stack([blueprint.q_matrix[items], np.ones(len(items))])
    q_matrix = q_matrix[:, [index_by_skill.get(skill, -1) for skill in skill_ids]]
    max_scores = np.array([blueprint.items[index].max_score for index in items.tolist()])
    is_observed = is_observed[:, items]
    return SkillEvidence(
        (is_observed @ q_matrix).astype(np.intp),
        np.where(is_observed, response_matrix[:, items], 0) @ q_matrix,
        (is_observed * max_scores) @ q_matrix,
    )


def decide_verdicts(
    values: FloatArray,
    kind_indices: IntArray,
    evidence: SkillEvidence,
    standard: float | None,
    is_disengaged: ArrayLike,
    tested_skill_count: int,
) -> IntArray:
    """Return indices into `VERDICTS`. The array arguments broadcast against each other.

    Args:
        values: The skill estimates.
        kind_indices: Indices into `ESTIMATE_KINDS`.
        evidence: The responses to the items of each skill.
        standard: The standard behind the estimates of the kind "mastery".
        is_disengaged: Whether the attempt is flagged for rapid guessing or giving up.
        tested_skill_count: Above `MAX_TOPIC_SKILL_COUNT`, the test is a placement test.
    """
    is_probability = kind_indices < len(PROBABILITY_KINDS)
    is_high, is_low = values >= MASTERY_THRESHOLD, values <= NON_MASTERY_THRESHOLD
    is_mastery = kind_indices == ESTIMATE_KINDS.index("mastery")
    if standard is not None:
        # Other skills can outweigh a few marks, but no word may contradict the marks beside it.
        is_judged = is_mastery & (evidence.response_counts >= MIN_RESPONSE_COUNT)
        required_scores = standard * evidence.max_scores - 1e-9
        is_low &= ~(is_judged & (evidence.scores >= required_scores))
        is_high &= ~(is_judged & (evidence.scores < _MIN_MASTERED_RATIO * required_scores))
    has_too_few = evidence.response_counts < MIN_RESPONSE_COUNT
    is_inferred = has_too_few & is_probability & (tested_skill_count > MAX_TOPIC_SKILL_COUNT)
    conditions: dict[Verdict, BoolArray] = {  # The first that holds applies.
        "withheld": np.asarray(is_disengaged, np.bool_),
        "inferred-mastered": is_inferred & is_high,
        "inferred-not-yet": is_inferred & is_low,
        "too-few": has_too_few,
        "none": ~is_probability,
        "mastered": is_high,
        "not-yet": is_low,
        "borderline": is_mastery,
    }
    # `np.select` does the same, at several times the cost for one student.
    verdict_indices: IntArray = np.asarray(VERDICTS.index("unsure"))
    for verdict, condition in reversed(conditions.items()):
        verdict_indices = np.where(condition, VERDICTS.index(verdict), verdict_indices)
    return verdict_indices


def has_verdict(verdict_indices: IntArray, *verdicts: Verdict) -> BoolArray:
    """Return which of `verdict_indices` denote one of `verdicts`."""
    return np.array([verdict in verdicts for verdict in VERDICTS]).take(verdict_indices)
