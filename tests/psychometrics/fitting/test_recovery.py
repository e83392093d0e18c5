"""Parameter recovery of each model family from simulated responses."""

from dataclasses import replace

import numpy as np
import pytest
from scipy.optimize import isotonic_regression, minimize
from scipy.special import softmax

from cat_desktop.psychometrics.fitting.em import e_step
from cat_desktop.psychometrics.fitting.em.isotonic_regression import MonotoneProjection
from cat_desktop.psychometrics.fitting.em.parameter_layout import TableIndex
from cat_desktop.psychometrics.fitting.em.partial_credit import ABILITIES
from cat_desktop.psychometrics.fitting.fit import fit_blueprint
from tests.support.report_oracles import compute_estimates_from_posterior
from tests.support.simulated_classes import build_blueprint, simulate_class

STUDENT_COUNT = 20_000
Q_MATRIX = np.array([*np.eye(3).tolist() * 4, [1, 1, 0], [1, 0, 1], [0, 1, 1], [1, 1, 1]])
parametrize_regularization = pytest.mark.parametrize("regularized", [True, False])


def simulate_responses(rng, prior, true_tables, missing_rate=0.1):
    """Sample responses. `true_tables` holds one (state_count, category_count) array per item."""
    states = rng.choice(len(prior), STUDENT_COUNT, p=prior)
    columns = [
        (rng.random((STUDENT_COUNT, 1)) > rows.cumsum(1)[states]).sum(1) for rows in true_tables
    ]
    return np.where(
        rng.random((STUDENT_COUNT, len(true_tables))) < missing_rate, np.nan, np.array(columns).T
    )


def compute_max_error(model, prior, true_tables):
    """Return the largest error in the prior, or in any item's prior-weighted probabilities."""
    errors = [
        np.abs(model.expand_table(table) - rows)
        for table, rows in zip(model.item_tables, true_tables, strict=True)
    ]
    return max(
        np.abs(model.prior - prior).max(),
        *(prior @ item_errors.max(axis=1) for item_errors in errors),
    )


@parametrize_regularization
@pytest.mark.parametrize("model_id", ["dina", "dino", "ncrum", "gdina"])
def test_diagnostic_models_recover_their_parameters(model_id, regularized):
    rng = np.random.default_rng(1)
    patterns = np.indices((2, 2, 2)).reshape(3, -1).T
    prior = rng.dirichlet(np.full(8, 6))
    true_tables = []
    for required_skills in Q_MATRIX.astype(bool):
        item_mastery, (guess, slip) = patterns[:, required_skills], rng.uniform(0.05, 0.25, 2)
        proportion = {"dina": item_mastery.all(1), "dino": item_mastery.any(1)}.get(
            model_id, item_mastery.mean(1) ** 1.5
        )
        correct = guess + (1 - slip - guess) * proportion
        if model_id == "ncrum":
            correct = (1 - slip) * (
                rng.uniform(0.15, 0.5, required_skills.sum()) ** (1 - item_mastery)
            ).prod(1)
        true_tables.append(np.column_stack([1 - correct, correct]))
    fit = fit_blueprint(
        model_id,
        build_blueprint(Q_MATRIX),
        simulate_responses(rng, prior, true_tables),
        regularized=regularized,
    )
    assert compute_max_error(fit.model, prior, true_tables) < 0.02


@parametrize_regularization
@pytest.mark.parametrize("seed", range(3))
def test_polytomous_latent_classes_are_recovered_in_order(seed, regularized):
    rng = np.random.default_rng(2)
    prior, max_scores = np.array([0.4, 0.1, 0.3, 0.2]), rng.integers(1, 5, 20)
    levels = np.array([-1.8, -0.6, 0.6, 1.8])
    true_tables = [
        softmax(np.outer(levels + rng.normal(0, 0.4), range(max_score + 1)), 1)
        for max_score in max_scores
    ]
    blueprint = build_blueprint(np.zeros((20, 0)), max_scores)
    fit = fit_blueprint(
        "n4",
        blueprint,
        simulate_responses(rng, prior, true_tables),
        regularized=regularized,
        seed=seed,
    )
    assert compute_max_error(fit.model, prior, true_tables) < 0.02


@parametrize_regularization
@pytest.mark.parametrize("model_id", ["rasch", "2pl"])
def test_irt_models_recover_partial_credit_curves(model_id, regularized):
    rng = np.random.default_rng(3)
    prior, max_scores = softmax(-(ABILITIES**2) / 2), rng.integers(1, 4, 12)
    slopes = rng.uniform(0.5, 2, 12) if model_id == "2pl" else np.full(12, 1.4)
    true_tables = [
        softmax(
            slope * np.outer(ABILITIES, range(max_score + 1)) + rng.normal(0, 0.6, max_score + 1), 1
        )
        for slope, max_score in zip(slopes, max_scores, strict=True)
    ]
    blueprint = build_blueprint(np.zeros((12, 0)), max_scores)
    fit = fit_blueprint(
        model_id, blueprint, simulate_responses(rng, prior, true_tables), regularized=regularized
    )
    assert compute_max_error(fit.model, prior, true_tables) < 0.02
    assert compute_estimates_from_posterior(fit.model, fit.model.prior) == pytest.approx(0.5)


@parametrize_regularization
def test_expert_network_recovers_three_level_skills_with_a_prerequisite(regularized):
    rng = np.random.default_rng(4)
    conditional = np.array([[0.8, 0.15, 0.05], [0.3, 0.5, 0.2], [0.1, 0.3, 0.6]])
    prior = (np.array([[0.3], [0.4], [0.3]]) * conditional).ravel()
    q_matrix = np.array([[1, 0], [0, 1]] * 6 + [[1, 1]])
    levels = np.indices((3, 3)).reshape(2, -1).T - 1
    true_tables = [
        softmax(np.outer(1.5 * levels @ required_skills, range(3)), 1)
        for required_skills in q_matrix
    ]
    blueprint = replace(build_blueprint(q_matrix, [2] * 13), prerequisites=(("s0", "s1"),))
    response_matrix = simulate_responses(rng, prior, true_tables)
    assert (
        compute_max_error(
            fit_blueprint("n3ep", blueprint, response_matrix, regularized=regularized).model,
            prior,
            true_tables,
        )
        < 0.025
    )
    independent_prior = fit_blueprint(
        "n3e", blueprint, response_matrix, regularized=regularized
    ).model.prior.reshape(3, 3)
    np.testing.assert_allclose(
        independent_prior, np.outer(independent_prior.sum(1), independent_prior.sum(0))
    )


def project_monotone(lattice, correct_counts, trial_counts):
    counts = np.column_stack([trial_counts - correct_counts, correct_counts]).reshape(1, -1)
    return MonotoneProjection(TableIndex([len(correct_counts)], [2]), [lattice])(counts)[0, 1::2]


@pytest.mark.parametrize("seed", range(5))
def test_monotone_projection_matches_constrained_maximum_likelihood(seed):
    rng = np.random.default_rng(seed)
    trial_counts = rng.uniform(5, 30, 8)
    correct_counts = trial_counts * rng.uniform(0.1, 0.9, 8)
    expected_chain = isotonic_regression(
        correct_counts[:4] / trial_counts[:4], weights=trial_counts[:4]
    ).x
    np.testing.assert_allclose(
        project_monotone((4,), correct_counts[:4], trial_counts[:4]), expected_chain, atol=2e-3
    )
    expected_cube = minimize(
        lambda p: -(correct_counts @ np.log(p) + (trial_counts - correct_counts) @ np.log(1 - p)),
        np.full(8, 0.5),
        bounds=[(0.01, 0.99)] * 8,
        constraints={
            "type": "ineq",
            "fun": lambda p: np.ravel(
                [np.diff(p.reshape(2, 2, 2), axis=k).ravel() for k in range(3)]
            ),
        },
    ).x
    np.testing.assert_allclose(
        project_monotone((2, 2, 2), correct_counts, trial_counts), expected_cube, atol=2e-3
    )


@pytest.mark.parametrize("model_id", ["dina", "gdina"])
def test_skipping_negligible_classes_reaches_the_exhaustive_optimum(model_id, monkeypatch):
    blueprint, response_matrix, *_ = simulate_class(0, 150, skill_count=8)
    exhaustive = fit_blueprint(model_id, blueprint, response_matrix, regularized=False)
    monkeypatch.setattr(e_step, "_MAX_EXHAUSTIVE_CELL_COUNT", 0)
    skipping = fit_blueprint(model_id, blueprint, response_matrix, regularized=False)
    assert (skipping.model.prior * 150 < e_step.NEGLIGIBLE_STUDENT_COUNT).mean() > 0.3
    assert skipping.log_likelihood > exhaustive.log_likelihood - 0.5
