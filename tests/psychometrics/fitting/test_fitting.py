"""Invariants of every model family, on simulated classes and degenerate data."""

from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cat_desktop.common.messages import UserError
from cat_desktop.common.progress import CancelledError
from cat_desktop.psychometrics.fitting.em import response_patterns
from cat_desktop.psychometrics.fitting.fit import fit_blueprint, fit_folds
from cat_desktop.psychometrics.fitting.model_registry import (
    PAPER_MODELS,
    get_model_spec,
    list_model_specs,
)
from cat_desktop.psychometrics.fitting.result import FitWarning, FitWarningCode
from cat_desktop.psychometrics.models.blueprint import Blueprint, ItemSpec
from cat_desktop.psychometrics.models.inference import diagnose_students
from cat_desktop.psychometrics.models.serialization import model_from_json, model_to_json
from cat_desktop.psychometrics.models.table_inference import compute_posterior
from tests.support.simulated_classes import build_blueprint, simulate_class

EM_MODEL_IDS = [spec.id for spec in list_model_specs() if spec.id != "recommended"]


def simulate_small_class(student_count=80, seed=0):
    simulated = simulate_class(seed, student_count, skill_count=3, item_count=10, max_score=3)
    rng = np.random.default_rng(seed)
    grades = 4 - simulated.mastery.sum(axis=1) + rng.random(student_count)
    covariates = {
        "grade": [f"{grade:.2f}".replace(".", ",") for grade in grades],
        "group": rng.choice(["A", "a ", "B", ""], student_count).tolist(),
    }
    return (
        replace(simulated.blueprint, prerequisites=(("s1", "s0"),)),
        simulated.response_matrix,
        covariates,
    )


def compute_reference_log_likelihood(model, response_matrix, covariates):
    joint = np.tile(model.prior, (len(response_matrix), 1))
    for item, table, column in zip(
        model.blueprint.items, model.item_tables, response_matrix.T, strict=True
    ):
        for student in np.flatnonzero(~np.isnan(column)):
            outcome = table.outcome_by_score[item.score_categories.index(column[student])]
            joint[student] *= model.expand_table(table)[:, outcome]
    for table in model.covariate_tables:
        for student, text in enumerate(covariates[table.name]):
            if text:
                joint[student] *= model.expand_table(table)[:, table.get_category_index(text)]
    return np.log(joint.sum(axis=1)).sum()


def assert_positive_and_monotone(model):
    assert model.prior.min() > 0
    for table in model.item_tables:
        assert 0 < table.probabilities.min() <= table.probabilities.max() < 1
        tail_probabilities = table.probabilities[:, ::-1].cumsum(axis=1)
        tensor = tail_probabilities.reshape(*(model.shape[parent] for parent in table.parents), -1)
        for axis in range(len(table.parents)):
            assert np.diff(tensor, axis=axis).min() > -1e-12


@pytest.mark.parametrize("regularized", [True, False])
@pytest.mark.parametrize("model_id", EM_MODEL_IDS)
def test_log_likelihood_matches_direct_computation(model_id, regularized):
    blueprint, response_matrix, covariates = simulate_small_class()
    response_matrix[np.random.default_rng(0).random(response_matrix.shape) < 0.15] = np.nan
    fit = fit_blueprint(
        model_id, blueprint, response_matrix, covariates=covariates, regularized=regularized
    )
    assert fit.converged
    assert len(fit.model.covariate_tables) == 2 * ("+" in model_id)
    assert fit.log_likelihood == pytest.approx(
        compute_reference_log_likelihood(fit.model, response_matrix, covariates)
    )
    if regularized:
        assert_positive_and_monotone(fit.model)


@settings(max_examples=150)
@given(st.sampled_from(EM_MODEL_IDS), st.booleans(), st.integers(0, 10**6))
def test_tiny_data_gives_finite_model_or_user_error(model_id, regularized, seed):
    rng = np.random.default_rng(seed)
    student_count, item_count, skill_count = rng.integers(1, [12, 7, 4])
    max_scores = rng.integers(1, 4, item_count)
    blueprint = build_blueprint(rng.random((item_count, skill_count)) < 0.5, max_scores)
    blueprint = replace(blueprint, prerequisites=(("s0", "s1"),) * int(skill_count > 1))
    response_matrix = (
        rng.binomial(max_scores, rng.choice([0, 0.5, 1], item_count), (student_count, item_count))
        * 1.0
    )
    response_matrix[rng.random(response_matrix.shape) < rng.choice([0, 0.6])] = np.nan
    covariates = {"x": rng.choice(["", "1", "b"], student_count).tolist()}
    try:
        with np.errstate(divide="raise", invalid="raise", over="raise"):
            fit = fit_blueprint(
                model_id,
                blueprint,
                response_matrix,
                covariates=covariates,
                regularized=regularized,
                seed=seed,
            )
    except UserError:
        spec = get_model_spec(model_id)
        lacks_skills = spec.requires_skills and not blueprint.q_matrix.any()
        assert (
            np.isnan(response_matrix).all()
            or lacks_skills
            or (spec.uses_prerequisites and skill_count == 1)
        )
        return
    assert np.isfinite([fit.log_likelihood, fit.aic, fit.bic]).all()
    reloaded = model_from_json(model_to_json(fit.model))
    assert all(np.isfinite(values).all() for values in diagnose_students(reloaded, response_matrix))
    if regularized and model_id != "recommended":
        assert_positive_and_monotone(fit.model)


@pytest.mark.parametrize("model_id", ["b3", "n5", "b2e", "n3e", "gdina"])
def test_unregularized_states_are_sorted_on_random_data(model_id):
    rng = np.random.default_rng(0)
    blueprint = build_blueprint(np.tile(np.eye(2), (4, 1)))
    for seed in range(6):
        response_matrix = rng.integers(0, 2, (60, 8)).astype(float)
        model = fit_blueprint(
            model_id, blueprint, response_matrix, regularized=False, seed=seed
        ).model
        for variable in range(len(model.variables)):
            child_tables = [table for table in model.item_tables if table.parents == (variable,)]
            assert np.diff(sum(table.probabilities[:, 1] for table in child_tables)).min() > -1e-8


@pytest.mark.parametrize("model_id", [*PAPER_MODELS, "dina", "2pl"])
def test_fold_fit_equals_fit_on_its_training_rows(model_id):
    blueprint, response_matrix, covariates = simulate_small_class(90)
    response_matrix[1:, 9] = np.nan  # Only one student, in the first test fold, has a response.
    covariates["group"][0] = "C"
    training_masks = np.arange(90) % 3 != np.arange(3)[:, None]
    fold_fits = fit_folds(
        model_id, blueprint, response_matrix, training_masks, covariates=covariates
    )
    for fit, training_mask in zip(fold_fits, training_masks, strict=True):
        training_covariates = {
            name: np.array(values)[training_mask].tolist() for name, values in covariates.items()
        }
        separate_fit = fit_blueprint(
            model_id, blueprint, response_matrix[training_mask], covariates=training_covariates
        )
        assert fit.log_likelihood == pytest.approx(separate_fit.log_likelihood, abs=0.02)
        for first, second in zip(
            fit.model.item_tables, separate_fit.model.item_tables, strict=True
        ):
            assert first.response_count == second.response_count
            np.testing.assert_allclose(first.probabilities, second.probabilities, atol=2e-3)
        for first, second in zip(
            fit.model.covariate_tables, separate_fit.model.covariate_tables, strict=True
        ):
            assert (first.bin_edges, first.categories) == (second.bin_edges, second.categories)


def test_score_groups_are_total_score_tertiles():
    response_matrix = np.tril(np.ones((6, 5)), -1)  # Totals 0 to 5.
    model = fit_blueprint(
        "b3o", build_blueprint(np.zeros((5, 0))), response_matrix, regularized=False
    ).model
    np.testing.assert_allclose(model.prior, 1 / 3)
    correct_probabilities = np.array([table.probabilities[:, 1] for table in model.item_tables])
    expected = [[0.5, 1, 1], [0, 1, 1], [0, 0.5, 1], [0, 0, 1], [0, 0, 0.5]]
    np.testing.assert_allclose(correct_probabilities, expected, atol=1e-6)
    assert (correct_probabilities == 0).sum() == 6


def test_score_groups_are_unbiased_by_form_length():
    simulated = simulate_class(0, 900)
    simulated.response_matrix[::2, 10:] = np.nan
    model = fit_blueprint("b3o", simulated.blueprint, simulated.response_matrix).model
    groups = compute_posterior(model, simulated.response_matrix) @ np.arange(3)
    assert abs(groups[::2].mean() - groups[1::2].mean()) < 0.15
    assert all(np.diff(table.probabilities[:, 1]).sum() > 0.2 for table in model.item_tables)


def test_covariates_shift_the_initial_posterior():
    blueprint, response_matrix, covariates = simulate_small_class(400)
    model = fit_blueprint("n3+", blueprint, response_matrix, covariates=covariates).model
    assert [len(table.categories) for table in model.covariate_tables] == [4, 2]
    empty_responses = np.full((3, 10), np.nan)
    good, poor, unknown = compute_posterior(model, empty_responses, {"grade": ["1.1", "4,9", "?"]})
    assert good[2] > 0.6 > 0.1 > poor[2]
    np.testing.assert_allclose(unknown, model.prior)


def test_fit_handles_fractional_and_unobserved_score_categories():
    blueprint = Blueprint((ItemSpec("a", (0, 0.5, 1)), ItemSpec("b", (0, 1, 2)), ItemSpec("c")))
    response_matrix = np.array([[0, 0, 0], [0.5, 0, 0.5], [0.5, 2, 1], [1, 2, 1]] * 10)
    fit = fit_blueprint("n2", blueprint, response_matrix, regularized=False)
    proportions = [fit.model.prior @ table.probabilities for table in fit.model.item_tables]
    np.testing.assert_allclose(
        np.hstack(proportions), [0.25, 0.5, 0.25, 0.5, 0, 0.5, 0.5, 0.5], atol=1e-4
    )
    assert fit.warnings == (FitWarning(FitWarningCode.ROUNDED_SCORES, ("c",)),)
    assert (
        0
        < fit_blueprint("n2", blueprint, response_matrix).model.item_tables[1].probabilities[0, 1]
        < 0.05
    )


@pytest.mark.parametrize("model_id", ["dina", "n2e", "recommended"])
def test_each_data_defect_gives_a_warning(model_id):
    q_matrix = np.array([[1, 0, 0, 0]] * 3 + [[0, 1, 1, 0]] * 2 + [[0, 0, 0, 0], [0, 0, 0, 1]])
    response_matrix = np.random.default_rng(0).integers(0, 2, (30, 7)).astype(float)
    response_matrix[:, 0], response_matrix[:, 6], response_matrix[:2] = 1, np.nan, np.nan
    fit = fit_blueprint(
        model_id, build_blueprint(q_matrix), response_matrix, covariates={"age": ["9"] * 30}
    )
    assert set(fit.warnings) >= {
        FitWarning(FitWarningCode.EMPTY_ROWS, student_count=2),
        FitWarning(FitWarningCode.UNANSWERED_ITEMS, ("q6",)),
        FitWarning(FitWarningCode.CONSTANT_ITEMS, ("q0",)),
        FitWarning(FitWarningCode.ITEMS_WITHOUT_SKILLS, ("q5",)),
        FitWarning(FitWarningCode.UNMEASURED_SKILLS, ("s3",)),
        FitWarning(FitWarningCode.CONFOUNDED_SKILLS, ("s1", "s2")),
        FitWarning(FitWarningCode.UNUSED_COVARIATES, ("age",)),
    }
    assert fit.model.response_counts.tolist() == [28] * 6 + [0]
    assert fit.student_count == 28


def test_e_step_does_not_underflow_on_1500_items():
    rng = np.random.default_rng(0)
    response_matrix = (rng.random((40, 1500)) < np.repeat([[0.4], [0.6]], 20, axis=0)).astype(float)
    model = fit_blueprint(
        "b2", build_blueprint(np.zeros((1500, 0))), response_matrix, regularized=False
    ).model
    assert compute_posterior(model, response_matrix).argmax(axis=1).tolist() == [0] * 20 + [1] * 20


def test_uncached_features_give_the_same_fit(monkeypatch):
    blueprint, response_matrix, _ = simulate_small_class()
    cached_fit = fit_blueprint("n3", blueprint, response_matrix)
    monkeypatch.setattr(response_patterns, "_MAX_CACHED_ENTRIES", 1000)
    assert fit_blueprint("n3", blueprint, response_matrix).log_likelihood == pytest.approx(
        cached_fit.log_likelihood
    )


@pytest.mark.parametrize(
    ("model_id", "expected_text"),
    [
        ("b1", "from 2 to 50"),
        ("b2e+", "no model called"),
        ("b3+", "--covariates"),
        ("n9e", "Merge"),
    ],
)
def test_unusable_model_id_raises_user_error_with_advice(model_id, expected_text):
    with pytest.raises(UserError, match=expected_text):
        fit_blueprint(model_id, build_blueprint(np.eye(7)), np.eye(7))


def test_invalid_input_error_names_the_cause():
    blueprint, response_matrix, _ = simulate_small_class()
    with pytest.raises(UserError, match=r"q0 is marked out of \d, so it cannot earn 9"):
        fit_blueprint("b2", blueprint, response_matrix * 0 + 9)
    with pytest.raises(UserError, match="“name” has 80 different values"):
        fit_blueprint(
            "b2+", blueprint, response_matrix, covariates={"name": [f"n{n}" for n in range(80)]}
        )
    with pytest.raises(UserError, match="circle"):
        fit_blueprint(
            "b2ep", replace(blueprint, prerequisites=(("s0", "s1"), ("s1", "s0"))), response_matrix
        )


def test_progress_callback_cancels_the_fit():
    def cancel_fit(_proportion):
        raise CancelledError

    with pytest.raises(CancelledError):
        fit_blueprint("gdina", *simulate_small_class()[:2], progress=cancel_fit)


@pytest.mark.parametrize("regularized", [True, False])
def test_irt_models_converge_with_max_score_100(regularized):
    rng = np.random.default_rng(0)
    max_scores = np.array([100, 50, 20, 10, 1, 1, 5, 40])
    log_odds = rng.normal(size=(300, 1)) + rng.normal(0, 0.5, (300, 8))
    response_matrix = rng.binomial(max_scores, 1 / (1 + np.exp(-log_odds))).astype(float)
    blueprint = build_blueprint(np.zeros((8, 0)), max_scores)
    rasch, two_parameter = (
        fit_blueprint(name, blueprint, response_matrix, regularized=regularized)
        for name in ("rasch", "2pl")
    )
    assert rasch.converged
    assert two_parameter.converged
    assert two_parameter.log_likelihood > rasch.log_likelihood
