"""The derivatives behind the mastery network's fit, and the mode that it reaches."""

import numpy as np
import pytest
from scipy.optimize import minimize

from cat_desktop.psychometrics.fitting.mastery_estimator import fit_network
from cat_desktop.psychometrics.fitting.mastery_likelihood import NetworkLikelihood
from cat_desktop.psychometrics.fitting.mastery_parameters import ParameterSpace
from cat_desktop.psychometrics.fitting.mastery_preconditioner import Preconditioner
from cat_desktop.psychometrics.models.inference import diagnose_students
from cat_desktop.psychometrics.models.mastery_network.network import build_uncalibrated_network
from tests.support.simulated_classes import build_blueprint, simulate_class

pytestmark = pytest.mark.filterwarnings("error")


@pytest.fixture
def problem():
    blueprint, response_matrix, *_ = simulate_class(
        0, 60, rule="logistic", skill_count=3, item_count=10, max_score=2
    )
    response_matrix[::4, 3:8] = np.nan
    return ParameterSpace(build_uncalibrated_network(blueprint)), response_matrix


def create_objective(space, response_matrix, sweep_count):
    likelihood = NetworkLikelihood(space.default.structure, response_matrix)

    def evaluate(z_scores):
        network = space.build_network(z_scores * space.prior_sds)
        *_, terms = (likelihood.evaluate(network) for _ in range(sweep_count))
        gradient = space.collect_gradient(terms.item_gradient, terms.population_gradient)
        return z_scores @ z_scores / 2 - terms.log_likelihood, z_scores - gradient * space.prior_sds

    return evaluate


def test_gradient_matches_finite_differences(problem):
    evaluate, size = create_objective(*problem, sweep_count=12), len(problem[0].prior_sds)
    rng = np.random.default_rng(0)
    point = rng.normal(0, 0.3, size)
    for direction in rng.normal(0, 0.01, (4, size)):
        difference = (evaluate(point + direction)[0] - evaluate(point - direction)[0]) / 2
        assert evaluate(point)[1] @ direction == pytest.approx(difference, abs=2e-3)


def test_preconditioner_is_symmetric_and_positive_definite(problem):
    space, response_matrix = problem
    network = fit_network(space.default, response_matrix).model
    terms = NetworkLikelihood(network.structure, response_matrix).evaluate(network)
    precondition = Preconditioner(space, network, terms.item_information, len(response_matrix))
    matrix = np.array([precondition(unit) for unit in np.eye(len(space.prior_sds))])
    np.testing.assert_allclose(matrix, matrix.T, atol=1e-10)
    assert np.linalg.eigvalsh(matrix).min() > 0


def test_fit_reaches_the_mode_that_scipy_finds(problem):
    space, response_matrix = problem
    evaluate, size = create_objective(*problem, sweep_count=5), len(space.prior_sds)
    result = minimize(evaluate, np.zeros(size), jac=True, bounds=[(-4, 4)] * size)
    expected = diagnose_students(space.build_network(result.x * space.prior_sds), response_matrix)
    fit = fit_network(space.default, response_matrix)
    assert fit.iteration_count < 20
    for values, expected_values in zip(
        diagnose_students(fit.model, response_matrix), expected, strict=True
    ):
        assert np.abs(values - expected_values).mean() < 0.01


def test_long_test_with_contradictory_students_stays_finite_in_single_precision():
    q_matrix = np.repeat([[1, 0], [0, 1], [1, 1]], 100, axis=0)
    rng = np.random.default_rng(0)
    response_matrix = (rng.normal(size=(40, 1)) > rng.normal(size=300)).astype(float)
    response_matrix[:3] = q_matrix[:, 0], 1 - q_matrix[:, 0], q_matrix.all(axis=1)
    fit = fit_network(build_uncalibrated_network(build_blueprint(q_matrix)), response_matrix)
    assert fit.converged
    assert -40 * 300 * np.log(2) < fit.log_likelihood < 0
