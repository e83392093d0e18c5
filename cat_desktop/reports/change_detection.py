"""Detection of a change in a student's skills between two attempts."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

import numpy as np

from cat_desktop.common.array_types import FloatArray
from cat_desktop.psychometrics.models.inference import Posterior, compute_expected_proportions
from cat_desktop.psychometrics.models.mastery_network.ability_tree import ABILITY_GRID
from cat_desktop.psychometrics.models.mastery_network.posterior import MasteryPosterior
from cat_desktop.psychometrics.verdicts import EstimateKind

ChangeVerdict = Literal["up", "maybe-up", "noise", "maybe-down", "down"]

LEVEL_THRESHOLDS = 0.9, 0.6
"""The posterior probabilities from which a change is reported as definite and as possible."""
SCORE_THRESHOLDS = 0.975, 0.9
"""Stricter than `LEVEL_THRESHOLDS`, because a fine-grained score almost never stays equal."""
ABILITY_THRESHOLDS = 0.93, 0.85
"""For the ability behind a skill of the default model, which has many states."""


class SkillChange(NamedTuple):
    """The estimates of one skill in two attempts, and the verdict on their difference."""

    name: str
    meaning: EstimateKind
    before: float
    after: float
    verdict: ChangeVerdict


_Distribution = tuple[FloatArray, FloatArray]
"""Values and their probabilities."""


def detect_skill_change(
    name: str, meaning: EstimateKind, skill: str, posterior: Posterior, rows: Sequence[int] = (0, 1)
) -> SkillChange:
    """Compare `skill` between two attempts, the earlier and later `rows` of `posterior`.

    The attempts are treated as independent. `name` and `meaning` are passed to the result.
    """
    model = posterior.model
    if skill not in model.skill_names:
        items = model.blueprint.items
        item_indices = [index for index, item in enumerate(items) if skill in item.skills]
        change = detect_score_change(posterior, item_indices or range(len(items)), rows)
        return change._replace(name=name)
    index = model.skill_names.index(skill)
    if isinstance(posterior, MasteryPosterior):
        values, probabilities = ABILITY_GRID, posterior.abilities[index]
        thresholds = ABILITY_THRESHOLDS
    else:
        probabilities = posterior.skill_marginals[index]
        values, thresholds = np.linspace(0, 1, probabilities.shape[1]), LEVEL_THRESHOLDS
    earlier, later = ((values, probabilities[row]) for row in rows)
    before, after = posterior.skill_estimates[rows, index].tolist()
    return SkillChange(name, meaning, before, after, classify_change(earlier, later, thresholds))


def detect_score_change(
    posterior: Posterior, item_indices: Sequence[int], rows: Sequence[int] = (0, 1)
) -> SkillChange:
    """Compare the true score on `item_indices` between the earlier and later `rows`."""
    earlier, later = (posterior.get_true_score_distribution(row, item_indices) for row in rows)
    before, after = compute_expected_proportions(posterior, item_indices)[list(rows)].tolist()
    verdict = classify_change(earlier, later, SCORE_THRESHOLDS)
    return SkillChange("", "expected-score", before, after, verdict)


def classify_change(
    earlier: _Distribution, later: _Distribution, thresholds: tuple[float, float]
) -> ChangeVerdict:
    """Compare the probabilities of a rise and of a fall with the two `thresholds`."""
    increase, decrease = _compute_exceedance(later, earlier), _compute_exceedance(earlier, later)
    definite_threshold, possible_threshold = thresholds
    if max(increase, decrease) >= definite_threshold:
        return "up" if increase > decrease else "down"
    if max(increase, decrease) >= possible_threshold:
        return "maybe-up" if increase > decrease else "maybe-down"
    return "noise"


def _compute_exceedance(first: _Distribution, second: _Distribution) -> float:
    """Return P(first > second)."""
    order = np.argsort(second[0])
    cumulative = np.append(0, second[1][order].cumsum())
    return float(first[1] @ cumulative[np.searchsorted(second[0][order], first[0] - 1e-9)])
