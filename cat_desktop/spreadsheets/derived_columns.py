"""Detection, from values alone, of columns that were computed from the item scores."""

from itertools import pairwise

import numpy as np

from cat_desktop.common.array_types import FloatArray


def find_summed_run(column: FloatArray, scores: FloatArray) -> tuple[float, range]:
    """Find the run of two or more adjacent columns of `scores` whose sum best matches `column`.

    Args:
        column: The suspected subtotal, shape (student_count,).
        scores: The candidate components, shape (student_count, column_count).

    Returns:
        The proportion of rows that match, ignoring all-zero rows, and the run's column indices.
    """
    cumulative = np.concatenate([np.zeros((len(scores), 1)), scores.cumsum(axis=1)], axis=1)
    cumulative_totals = cumulative.sum(axis=0)
    # For each start, only the ends whose grand total is nearest to that of `column` can match.
    starts = np.repeat(np.arange(scores.shape[1]), 3)
    nearest = np.searchsorted(cumulative_totals, cumulative_totals[:-1] + column.sum() - 1e-6)
    ends = np.clip((nearest[:, None] + np.arange(-1, 2)).ravel(), 0, scores.shape[1])
    sums = cumulative[:, ends] - cumulative[:, starts]
    is_informative = (sums != 0) | (column[:, None] != 0)
    is_equal = (np.abs(sums - column[:, None]) < 1e-6) & is_informative
    nonzero_column_counts = np.concatenate([[0], scores.any(axis=0).cumsum()])
    proportions = is_equal.sum(axis=0) / np.maximum(is_informative.sum(axis=0), 1)
    proportions[nonzero_column_counts[ends] - nonzero_column_counts[starts] < 2] = 0
    if not proportions.any():
        return 0.0, range(0)
    best_index = int(proportions.argmax())
    return float(proportions[best_index]), range(starts[best_index], ends[best_index])


def is_linear_in_scores(column: FloatArray, scores: FloatArray) -> bool:
    """Return whether `column` is a rounded linear function of `scores`, but not a copy of one item.

    Percentages, means, weighted totals and topic totals all qualify. The shapes are
    (student_count,) and (student_count, item_count).
    """
    if len(column) < 4 or not scores.size or not column.std():
        return False
    has_enough_rows = len(column) >= 2 * scores.shape[1] + 6
    predictors = scores if has_enough_rows else scores.sum(axis=1, keepdims=True)
    design = np.column_stack([np.ones(len(column)), predictors])
    residuals = column - design @ np.linalg.lstsq(design, column, rcond=None)[0]
    is_copy = (scores == column[:, None]).all(axis=0).any()
    return bool(residuals.var() < 0.01 * column.var()) and not is_copy


def is_grade_of_total(column: FloatArray, scores: FloatArray) -> bool:
    """Return whether `column` splits the row totals of `scores` into three or more disjoint bands.

    The shapes are (student_count,) and (student_count, item_count).
    """
    is_observed = np.isfinite(column)
    totals, grades = np.nansum(scores[is_observed], axis=1), column[is_observed]
    bands = [totals[grades == grade] for grade in np.unique(grades)]
    if len(bands) < 3 or len(totals) < 12:
        return False
    return any(
        all(lower.max() < upper.min() for lower, upper in pairwise(order))
        for order in (bands, bands[::-1])
    )
