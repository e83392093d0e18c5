"""Deterministic estimation of the mastery network: the posterior mode, by preconditioned L-BFGS.

The messages converge together with the parameters, so the objective is only approximate until the
end. SciPy's L-BFGS would stall in its line search on that, and it takes no preconditioner.
"""

from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from cat_desktop.common.array_types import FloatArray
from cat_desktop.common.progress import Progress, create_stage_progress, ignore_progress
from cat_desktop.psychometrics.fitting.mastery_likelihood import LikelihoodTerms, NetworkLikelihood
from cat_desktop.psychometrics.fitting.mastery_parameters import ParameterSpace
from cat_desktop.psychometrics.fitting.mastery_preconditioner import Preconditioner
from cat_desktop.psychometrics.fitting.result import FitResult
from cat_desktop.psychometrics.models.mastery_network.network import MasteryNetwork

_MAX_ITERATIONS = 80
DEFAULT_TOLERANCE = 1e-4
FOLD_TOLERANCE = 5e-4
"""Enough for predictions, which the slowest directions of the search barely change."""
_OBJECTIVE_ERROR_PER_STUDENT = 1e-3
"""A step may raise the objective by this, the error that unconverged messages cause."""
_MAX_STEP = 1.0
"""The largest move of a parameter in one step, in prior standard deviations."""
_MAX_TRIAL_COUNT = 4
_HISTORY_LENGTH = 15
_PRECONDITIONER_INTERVAL = 3
_MIN_SAMPLED_RESPONSES = 350
"""A large group's search starts on a sample that leaves each item about this many responses."""


class _Point(NamedTuple):
    """Corrections in a `ParameterSpace`, with the negative log posterior there."""

    values: FloatArray
    objective: float
    gradient: FloatArray
    network: MasteryNetwork
    terms: LikelihoodTerms


def fit_network(
    default: MasteryNetwork,
    response_matrix: FloatArray,
    progress: Progress = ignore_progress,
    tolerance: float = DEFAULT_TOLERANCE,
) -> FitResult:
    """Fit the uncalibrated network `default` to `response_matrix` (student_count, item_count).

    The search stops when it expects the log posterior to gain less than `tolerance` per student.
    """
    # Sorting makes the rounding errors, and so the result, independent of the order of rows.
    response_matrix = response_matrix[np.lexsort(response_matrix.T)]
    counts = np.count_nonzero(~np.isnan(response_matrix), axis=0)
    space = ParameterSpace(default)
    stride = counts[counts > 0].min() // _MIN_SAMPLED_RESPONSES
    samples = [response_matrix[stride // 2 :: stride]] if stride > 2 else []
    values = space.compute_start(response_matrix)
    for index, rows in enumerate([*samples, response_matrix]):
        stage_progress = create_stage_progress(progress, index, len(samples) + 1)
        point, iteration_count = _find_mode(space, rows, values, tolerance, stage_progress)
        values = point.values
    has_partial_scores = default.structure.outcomes.outcome_counts > 2
    parameter_count = (2 + has_partial_scores) @ (counts > 0) + 2 * default.structure.leaf_count
    progress(1)
    return FitResult(
        replace(point.network, response_counts=counts),
        point.terms.log_likelihood,
        iteration_count < _MAX_ITERATIONS,
        iteration_count,
        int(parameter_count),
        len(response_matrix),
    )


def _find_mode(
    space: ParameterSpace,
    response_matrix: FloatArray,
    start: FloatArray,
    tolerance: float,
    progress: Progress,
) -> tuple[_Point, int]:
    """Search from `start`. Return the last point and the number of iterations."""
    likelihood = NetworkLikelihood(space.default.structure, response_matrix)
    counts = np.count_nonzero(~np.isnan(response_matrix), axis=0)
    student_count = len(response_matrix)

    def evaluate(values: FloatArray) -> _Point:
        network = replace(space.build_network(values), response_counts=counts)
        terms, z_scores = likelihood.evaluate(network), values / space.prior_sds
        gradient = space.collect_gradient(terms.item_gradient, terms.population_gradient)
        objective = 0.5 * float(z_scores @ z_scores) - terms.log_likelihood
        return _Point(values, objective, z_scores / space.prior_sds - gradient, network, terms)

    point = evaluate(start)
    history: list[tuple[FloatArray, FloatArray]] = []
    for iteration in range(_MAX_ITERATIONS):
        progress(1 - 0.8**iteration)
        if iteration % _PRECONDITIONER_INTERVAL == 0:
            information = point.terms.item_information
            precondition = Preconditioner(space, point.network, information, student_count)
        step = -_multiply_inverse_hessian(point.gradient, history, precondition)
        expected_gain = -0.5 * point.gradient @ step
        if expected_gain < tolerance * student_count:
            return point, iteration
        step /= max(1, np.abs(step / space.prior_sds).max() / _MAX_STEP)
        for _ in range(_MAX_TRIAL_COUNT):
            trial, slope = evaluate(point.values + step), -point.gradient @ step
            increase = trial.objective - point.objective
            if increase < _OBJECTIVE_ERROR_PER_STUDENT * student_count:
                break
            step *= min(0.6, max(0.2, slope / (2 * (increase + slope))))  # A parabola's minimum.
        else:  # The approximate messages, not the parameters, now limit the gain.
            return point, iteration
        gradient_change = trial.gradient - point.gradient
        if step @ gradient_change > 0.05 * slope:
            history = [*history, (step, gradient_change)][-_HISTORY_LENGTH:]
        point = trial
    return point, _MAX_ITERATIONS


def _multiply_inverse_hessian(
    gradient: FloatArray,
    history: list[tuple[FloatArray, FloatArray]],
    precondition: Callable[[FloatArray], FloatArray],
) -> FloatArray:
    """Apply the L-BFGS recursion (Nocedal 1980) for `history`, of (step, gradient change)."""
    if not history:
        return precondition(gradient)
    step, change = history[-1]
    curvature = step @ change
    weight = step @ gradient / curvature
    product = _multiply_inverse_hessian(gradient - weight * change, history[:-1], precondition)
    return np.asarray(product + step * (weight - change @ product / curvature))
