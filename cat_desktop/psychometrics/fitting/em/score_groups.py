"""The observed score groups that replace the latent variable when fitting an "o" network."""

import numpy as np

from cat_desktop.common.array_types import BoolArray, FloatArray
from cat_desktop.psychometrics.fitting.em.e_step import ExpectedCounts
from cat_desktop.psychometrics.fitting.em.parameter_layout import ParameterLayout, sum_by_index
from cat_desktop.psychometrics.fitting.em.response_patterns import ResponsePatterns


def compute_quantile_edges(values: FloatArray, group_count: int) -> FloatArray:
    """Return the upper edge of each of `group_count` equal-sized groups but the last.

    Ties stay together, so sizes may differ, and few distinct `values` give fewer groups.
    """
    distinct, counts = np.unique(values, return_counts=True)
    cumulative_counts = np.cumsum(counts)[:-1]
    cuts: list[int] = []
    cut_count = min(group_count - 1, len(cumulative_counts))
    for index in range(cut_count):
        first, last = cuts[-1] + 1 if cuts else 0, len(cumulative_counts) - cut_count + index
        target = len(values) * (index + 1) / (cut_count + 1)
        cuts.append(first + int(np.abs(cumulative_counts[first : last + 1] - target).argmin()))
    return np.asarray(distinct[cuts], dtype=np.float64)


def count_by_score_group(
    patterns: ResponsePatterns,
    layout: ParameterLayout,
    ranking_scores: FloatArray,
    training_masks: BoolArray,
) -> ExpectedCounts:
    """Return the sufficient statistics with each student's group observed.

    `ranking_scores` and `training_masks` have shape (fold_count, student_count). Each fold's group
    edges come from its own training students.
    """
    member_counts = np.zeros((len(training_masks), layout.class_count, patterns.pattern_count))
    for fold, (fold_scores, training_mask) in enumerate(
        zip(ranking_scores, training_masks, strict=True)
    ):
        edges = compute_quantile_edges(fold_scores[training_mask], layout.class_count)
        group_indices = np.searchsorted(edges, fold_scores[training_mask])
        np.add.at(
            member_counts[fold], (group_indices, patterns.pattern_by_student[training_mask]), 1
        )
    by_column = patterns.sum_by_column(member_counts.reshape(-1, patterns.pattern_count))
    by_column = by_column.reshape(len(training_masks), layout.class_count, -1).transpose(0, 2, 1)
    cells = sum_by_index(by_column, layout.cell_indices, layout.tables.cell_count)
    return ExpectedCounts(np.zeros(len(training_masks)), member_counts.sum(axis=2), cells)
