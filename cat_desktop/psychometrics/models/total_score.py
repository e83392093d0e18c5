"""The predictive distribution of a student's total score on a fixed test."""

import math
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from fractions import Fraction

import numpy as np

from cat_desktop.common.array_types import FloatArray, IntArray
from cat_desktop.psychometrics.models.blueprint import Blueprint

_MAX_TOTAL_COUNT = 2000
"""Scores are rounded to a coarser step if their common step gives more totals than this."""
_PRUNED_PROBABILITY = 1e-10
"""The least probable states are skipped, up to this total probability."""
_CHUNK_CELL_COUNT = 1 << 17
_MAX_EXACT_ITEM_COUNT = 100
_BINS_PER_SD, _WINDOW_SD_COUNT = 4, 8
_MIN_DENOMINATOR = 1e-300

_ItemScores = Iterable[tuple[list[int], FloatArray]]
"""Each item's scores in steps, and their probabilities in each state."""


@dataclass(frozen=True, eq=False)
class TotalScoreDistribution:
    """A discrete distribution over total scores."""

    totals: FloatArray
    """Every total from 0 to `max_score`, in equal steps."""
    probabilities: FloatArray

    @property
    def max_score(self) -> float:
        return float(self.totals[-1])

    @property
    def mean(self) -> float:
        return float(self.totals @ self.probabilities)

    def compute_quantile(self, probability: float) -> float:
        """Return the smallest total whose cumulative probability reaches `probability`."""
        index = np.searchsorted(self.probabilities.cumsum(), probability - 1e-9)
        return float(self.totals.take(index, mode="clip"))

    def compute_interval(self, level: float = 0.9) -> tuple[float, float]:
        """The central interval that holds at least `level` of the probability."""
        return self.compute_quantile((1 - level) / 2), self.compute_quantile((1 + level) / 2)


def compute_mixture_distribution(
    blueprint: Blueprint,
    item_indices: Sequence[int],
    weights: FloatArray,
    get_score_probabilities: Callable[[int, IntArray], FloatArray],
    compute_moments: Callable[[], tuple[FloatArray, FloatArray]],
) -> TotalScoreDistribution:
    """Return the distribution of the total on `item_indices`, mixed over latent states.

    The Lord–Wingersky (1984) recursion runs in each state. Its cost is quadratic in the number of
    items, so a long test uses the normal limit in each state instead.

    Args:
        blueprint: The items.
        item_indices: The items to total.
        weights: The probability of each state, shape (state_count,).
        get_score_probabilities: Given an item index and some states, returns the probability of
            each score category, shape (category_count, len(states)).
        compute_moments: Returns the mean and the variance of the total, each (state_count,).
    """
    score_categories = [blueprint.items[item].score_categories for item in item_indices]
    item_counts = Counter(score_categories)
    step = _find_common_step(item_counts)
    offsets = {scores: [round(score / step) for score in scores] for scores in item_counts}
    total_count = sum(offsets[scores][-1] * count for scores, count in item_counts.items()) + 1
    order = np.argsort(weights)
    retained_states = order[weights[order].cumsum() > _PRUNED_PROBABILITY]
    if len(item_indices) > _MAX_EXACT_ITEM_COUNT:
        means, variances = (moments[retained_states].clip(0) for moments in compute_moments())
        # Rounding each item's scores to steps can change the maximum, so scale the moments to it.
        max_total = sum(scores[-1] * count for scores, count in item_counts.items())
        scale = (total_count - 1) / (max_total or 1)
        probabilities = _mix_normals(
            weights[retained_states], means * scale, variances * scale**2, total_count
        )
    else:
        probabilities = np.zeros(total_count)
        chunk_count = math.ceil(len(retained_states) * total_count / _CHUNK_CELL_COUNT)
        for states in np.array_split(retained_states, chunk_count):
            tables = (get_score_probabilities(item, states) for item in item_indices)
            item_scores = zip(map(offsets.__getitem__, score_categories), tables, strict=True)
            probabilities += _convolve(weights[states], item_scores)
    return TotalScoreDistribution(
        np.round(np.arange(total_count) * step, 9), probabilities / probabilities.sum()
    )


def _convolve(weights: FloatArray, items: _ItemScores) -> FloatArray:
    distribution = weights[None]
    for offsets, table in items:
        convolved = np.zeros((len(distribution) + offsets[-1], len(weights)))
        for offset, probabilities in zip(offsets, table, strict=True):
            convolved[offset : offset + len(distribution)] += distribution * probabilities
        distribution = convolved
    return np.asarray(distribution.sum(axis=1))


def _mix_normals(
    weights: FloatArray, means: FloatArray, variances: FloatArray, total_count: int
) -> FloatArray:
    """Return the mixture of normal curves on the first `total_count` integers, in linear time."""
    # States whose means are close, relative to the SD, share one curve with their pooled moments.
    bin_width = max(1.0, math.sqrt(weights @ variances) / _BINS_PER_SD)
    bins = (means / bin_width).round().astype(np.intp)
    masses = np.bincount(bins, weights)
    centers, squares = (
        np.bincount(bins, weights * values)[masses > 0, None] / masses[masses > 0, None]
        for values in (means, variances + means**2)
    )
    pooled_variances = np.maximum(squares - centers**2, 0) + 0.01
    radius = math.ceil(_WINDOW_SD_COUNT * math.sqrt(pooled_variances.max()))
    totals = centers.round().astype(np.intp) + np.arange(-radius, radius + 1)
    curves = np.exp(-0.5 * (totals - centers) ** 2 / pooled_variances)
    clipped_totals = totals.clip(0, total_count - 1)
    curves[totals != clipped_totals] = 0
    curves *= (masses[masses > 0] / np.maximum(curves.sum(axis=1), _MIN_DENOMINATOR))[:, None]
    return np.bincount(clipped_totals.ravel(), curves.ravel(), total_count)


def _find_common_step(item_counts: Counter[tuple[float, ...]]) -> float:
    """Return the step between totals, given the number of items with each set of scores."""
    fractions = {
        Fraction(score).limit_denominator(100) for scores in item_counts for score in scores
    }
    denominator = math.lcm(*(fraction.denominator for fraction in fractions))
    step = math.gcd(*(int(fraction * denominator) for fraction in fractions)) / denominator
    max_total = sum(scores[-1] * count for scores, count in item_counts.items())
    return max(step, max_total / max(_MAX_TOTAL_COUNT, 10 * item_counts.total())) or 1.0
