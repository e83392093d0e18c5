"""The E-step, shared by every model family."""

from typing import NamedTuple

import numpy as np
from numpy.typing import DTypeLike

from cat_desktop.common.array_types import FloatArray, IntArray
from cat_desktop.psychometrics.fitting.em.parameter_layout import ParameterLayout, sum_by_index
from cat_desktop.psychometrics.fitting.em.response_patterns import ResponsePatterns
from cat_desktop.psychometrics.models.table_model import compute_floored_log

_CHUNK_CELL_COUNT = 2**16
"""Number of posterior cells per chunk, sized to stay in the CPU cache."""
_MIN_CHUNK_SIZE = 128
_MIN_LOG_RATIO = -60.0
"""Floors a class's log posterior relative to the likeliest, since subnormal numbers are slow."""
_MAX_EXHAUSTIVE_CELL_COUNT = 2**21
NEGLIGIBLE_STUDENT_COUNT = 1e-6
"""A large E-step skips a class with fewer expected students. With many skills, most soon have."""


class ExpectedCounts(NamedTuple):
    """The expected sufficient statistics of a batch of models."""

    log_likelihood: FloatArray
    """Shape (batch_size,)."""
    class_counts: FloatArray
    """The expected number of students in each class, shape (batch_size, class_count)."""
    cell_counts: FloatArray
    """Shape (batch_size, cell_count)."""


def skips_negligible_classes(patterns: ResponsePatterns, layout: ParameterLayout) -> bool:
    """Return whether the E-step is large enough to skip classes, at the risk of a lower optimum."""
    return layout.class_count * patterns.pattern_count > _MAX_EXHAUSTIVE_CELL_COUNT


def run_e_step(
    patterns: ResponsePatterns,
    layout: ParameterLayout,
    prior: FloatArray,
    cells: FloatArray,
    fold_indices: IntArray,
    dtype: DTypeLike = np.float32,
) -> ExpectedCounts:
    """Run the E-step of Dempster, Laird and Rubin (1977) for a batch of models.

    Args:
        patterns: The distinct response patterns and their frequencies.
        layout: The table cell that applies to each class and column.
        prior: Shape (batch_size, class_count).
        cells: The tables' probabilities, shape (batch_size, cell_count).
        fold_indices: The fold that each model is fitted to, shape (batch_size,).
        dtype: The precision of the posteriors. Single precision is twice as fast, and leaves an
            error of about 1e-6 per student in the log-likelihood.
    """
    class_sizes = prior * patterns.student_counts[fold_indices, None]
    classes: IntArray | slice = slice(None)
    if skips_negligible_classes(patterns, layout):
        classes = np.flatnonzero(class_sizes.max(axis=0) > NEGLIGIBLE_STUDENT_COUNT)
    cell_indices = layout.cell_indices[:, classes]
    log_cells = compute_floored_log(cells).take(cell_indices, axis=1)
    log_weights = log_cells.mT @ patterns.feature_to_column.T
    log_weights[:, :, patterns.constant_index] += np.log(prior[:, classes] + 1e-250)
    # What all classes share does not affect the posteriors, and would only add rounding errors.
    shared_weights = np.vecmat(prior[:, classes], log_weights)
    log_weights -= shared_weights[:, None]
    rounded_weights = log_weights.astype(dtype)
    totals, log_likelihood = _sum_posteriors(patterns, rounded_weights, fold_indices)
    log_likelihood += np.vecdot(shared_weights, patterns.feature_totals[fold_indices])
    # The rounding of `log_weights` affects all students alike, so it is corrected to first order.
    log_likelihood += ((log_weights - rounded_weights) * totals).sum(axis=(1, 2))
    by_column = patterns.feature_to_column.T @ totals.mT
    counts = sum_by_index(by_column, cell_indices, layout.tables.cell_count)
    class_sizes[:, classes] = totals[:, :, patterns.constant_index]
    # The count of outcome 0 is a difference, which rounding can make negative.
    return ExpectedCounts(log_likelihood, class_sizes, np.maximum(counts, 0))


def _sum_posteriors(
    patterns: ResponsePatterns, log_weights: FloatArray, fold_indices: IntArray
) -> tuple[FloatArray, FloatArray]:
    """Return each class's expected feature totals, and the log-likelihoods (batch_size,).

    The totals have the shape of `log_weights`, (batch_size, class_count, feature_count).
    """
    batch_size, class_count, feature_count = log_weights.shape
    weights = patterns.weights.take(fold_indices, axis=0)
    totals, log_likelihood = np.zeros(log_weights.shape), np.zeros(batch_size)
    chunk_size = max(_CHUNK_CELL_COUNT // (batch_size * class_count), _MIN_CHUNK_SIZE)
    for chunk, features in patterns.iter_chunks(chunk_size):
        rows = log_weights.reshape(-1, feature_count) @ features.T
        joint = rows.reshape(batch_size, class_count, -1)
        shifts = joint.max(axis=1, keepdims=True)
        np.maximum(joint, shifts + _MIN_LOG_RATIO, out=joint)
        joint -= shifts
        np.exp(joint, out=joint)
        sums = joint.sum(axis=1, keepdims=True)
        log_likelihood += np.vecdot(weights[:, chunk], (np.log(sums) + shifts)[:, 0])
        joint *= weights[:, None, chunk].astype(joint.dtype) / sums
        totals += (rows @ features).reshape(totals.shape)
    return totals, log_likelihood
