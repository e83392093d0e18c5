"""The EM loop, accelerated by SQUAREM and batched over folds and starts."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from cat_desktop.common.array_types import BoolArray, FloatArray, IntArray
from cat_desktop.common.progress import Progress

EmStep = Callable[[FloatArray, IntArray], tuple[FloatArray, FloatArray]]
"""One EM iteration. It maps parameters (batch_size, size) and fold indices (batch_size,) to the
next parameters and the objective (batch_size,) at the old ones. It must accept any real vector.
"""

MAX_ITERATIONS = 3000
PRUNING_HORIZON = 10
"""A start is pruned if this many more cycles at its recent gain would not reach its fold's best."""


class Optimum(NamedTuple):
    """The best parameters found for one fold."""

    parameters: FloatArray
    converged: bool
    iteration_count: int


def run_em(
    step: EmStep, starts: FloatArray, tolerance: FloatArray, progress: Progress
) -> list[Optimum]:
    """Return the best optimum of each fold, by SQUAREM (Varadhan and Roland 2008, scheme S3).

    Args:
        step: One EM iteration.
        starts: Shape (fold_count, start_count, size).
        tolerance: Shape (fold_count,). A start has converged when two consecutive cycles change its
            objective by less than this.
        progress: Called after each cycle.
    """
    fold_count, start_count, size = starts.shape
    fold_indices = np.repeat(np.arange(fold_count), start_count)
    best = [Optimum(start[0], False, 0) for start in starts]
    best_objective = np.full(fold_count, -np.inf)
    previous = starts.reshape(-1, size)
    current, objective = step(previous, fold_indices)
    gain = np.full(len(fold_indices), np.inf)
    max_step_length = np.full(len(fold_indices), 4.0)
    for iteration_count in range(4, MAX_ITERATIONS + 4, 3):
        previous, current, new_objective, max_step_length = _run_cycle(
            step, previous, current, fold_indices, max_step_length, tolerance
        )
        last_gain, gain, objective = gain, np.abs(new_objective - objective), new_objective
        recent_gain = np.maximum(gain, last_gain)
        is_converged = recent_gain < tolerance[fold_indices]
        is_finished = is_converged | (iteration_count >= MAX_ITERATIONS)
        for member in np.flatnonzero(is_finished):
            if objective[member] > best_objective[fold_indices[member]]:
                best_objective[fold_indices[member]] = objective[member]
                best[fold_indices[member]] = Optimum(
                    current[member], bool(is_converged[member]), iteration_count
                )
        is_running = ~is_finished & _can_reach_best(
            objective, recent_gain, fold_indices, best_objective
        )
        if not is_running.any():
            break
        if not is_running.all():
            previous, current, objective, gain, max_step_length, fold_indices = (
                previous[is_running], current[is_running], objective[is_running],
                gain[is_running], max_step_length[is_running], fold_indices[is_running],
            )  # fmt: skip
        progress(iteration_count / (iteration_count + 100))
    return best


def _run_cycle(
    step: EmStep,
    previous: FloatArray,
    current: FloatArray,
    fold_indices: IntArray,
    max_step_length: FloatArray,
    tolerance: FloatArray,
) -> tuple[FloatArray, FloatArray, FloatArray, FloatArray]:
    """Run one SQUAREM cycle from `previous` and its EM update `current`.

    Returns:
        The next such pair, the objective at its first point, and the next `max_step_length`.
    """
    following, fallback_objective = step(current, fold_indices)
    first_difference = current - previous
    second_difference = following - current - first_difference
    step_length = np.sqrt(
        np.vecdot(first_difference, first_difference)
        / (np.vecdot(second_difference, second_difference) + 1e-300)
    )
    step_length = np.minimum(np.maximum(step_length, 1), max_step_length)
    extrapolated = previous + step_length[:, None] * (
        2 * first_difference + step_length[:, None] * second_difference
    )
    # The extrapolated point may violate a constraint. An EM step from it restores feasibility.
    stabilized, _ = step(extrapolated, fold_indices)
    updated, objective = step(stabilized, fold_indices)
    max_step_length = np.where(step_length == max_step_length, 4 * max_step_length, max_step_length)
    # A smaller decrease than this may be a rounding error of the objective.
    is_rejected = ~(objective >= fallback_objective - tolerance[fold_indices] / 3)
    if is_rejected.any():
        stabilized[is_rejected], updated[is_rejected] = current[is_rejected], following[is_rejected]
        objective[is_rejected] = fallback_objective[is_rejected]
        max_step_length[is_rejected] = np.maximum(step_length[is_rejected] / 2, 1)
    return stabilized, updated, objective, max_step_length


def _can_reach_best(
    objective: FloatArray,
    recent_gain: FloatArray,
    fold_indices: IntArray,
    best_finished: FloatArray,
) -> BoolArray:
    best_objective = best_finished.copy()
    np.maximum.at(best_objective, fold_indices, objective)
    return objective + PRUNING_HORIZON * recent_gain >= best_objective[fold_indices]
