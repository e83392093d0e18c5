"""Unregularized fits to real data, against GDINA, CDM, mirt and a separate latent-class EM."""

import csv
from functools import cache

import numpy as np
import pytest

from cat_desktop.psychometrics.fitting.fit import fit_blueprint
from cat_desktop.psychometrics.fitting.result import FitWarningCode
from cat_desktop.psychometrics.models.inference import diagnose_students
from tests.support.simulated_classes import load_real_class

load_data_set = cache(load_real_class)

REFERENCE_MAXIMA = [
    ("fractions", "dina", -4402.30),
    ("fractions", "b2", -4954.74),
    ("fractions", "b3", -4616.85),
    ("ecpe", "dina", -42841.49),
    ("ecpe", "dino", -42920.50),
    ("ecpe", "ncrum", -42745.69),
    ("ecpe", "gdina", -42738.60),
    ("ecpe", "rasch", -42729.85),
    ("ecpe", "2pl", -42546.66),
    ("timss2007", "b2", -6548.21),
    ("timss2007", "b3", -6421.95),
    ("matura2019", "b2", -262739.95),
    ("matura2019", "b3", -253867.88),
    ("matura2019", "n2", -302778.33),
    ("matura2019", "n3", -293310.55),
    ("matura2019", "2pl", -290529.6),
]
REFERENCE_LOWER_BOUNDS = [
    ("fractions", "dino", -4699.02),
    ("fractions", "ncrum", -4244.67),
    ("fractions", "gdina", -4168.38),
    ("timss2007", "dina", -6483.20),
]


def compute_log_likelihoods(data_set, model_id):
    blueprint, response_matrix, _ = load_data_set(data_set)
    fits = [
        fit_blueprint(model_id, blueprint, response_matrix, regularized=False, seed=seed)
        for seed in range(3)
    ]
    assert all(fit.converged for fit in fits)
    return np.array([fit.log_likelihood for fit in fits])


def read_reference_table(path):
    with path.open(encoding="utf-8") as file:
        return np.array([row[1:] for row in list(csv.reader(file))[1:]], dtype=float)


@pytest.mark.parametrize(("data_set", "model_id", "expected"), REFERENCE_MAXIMA)
def test_log_likelihood_matches_reference_for_every_seed(shared, data_set, model_id, expected):
    assert compute_log_likelihoods(data_set, model_id) == pytest.approx(expected, abs=0.5)


@pytest.mark.parametrize(("data_set", "model_id", "expected"), REFERENCE_LOWER_BOUNDS)
def test_multimodal_log_likelihood_is_at_least_the_reference(shared, data_set, model_id, expected):
    assert compute_log_likelihoods(data_set, model_id).min() > expected


def test_dina_guess_and_slip_match_reference(shared):
    blueprint, response_matrix, _ = load_data_set("fractions")
    fit = fit_blueprint("dina", blueprint, response_matrix, regularized=False)
    actual = [
        (table.probabilities[0, 1], table.probabilities[-1, 0]) for table in fit.model.item_tables
    ]
    expected = read_reference_table(shared / "reference" / "fractions-dina-items.csv")
    np.testing.assert_allclose(actual, expected, atol=0.005)
    names_by_code = {warning.code: warning.names for warning in fit.warnings}
    assert "column_borrow" in names_by_code[FitWarningCode.INCOMPLETE_Q_MATRIX]


def test_dina_mastery_and_information_criteria_match_reference(shared):
    blueprint, response_matrix, _ = load_data_set("ecpe")
    fit = fit_blueprint("dina", blueprint, response_matrix, regularized=False)
    expected = read_reference_table(shared / "reference" / "ecpe-dina-mastery.csv")
    assert (
        np.abs(
            diagnose_students(fit.model, response_matrix[:200]).skill_estimates - expected
        ).mean()
        < 0.002
    )
    assert fit.parameter_count == 2 * 28 + 7
    assert (fit.aic, fit.bic) == pytest.approx((85809.0, 86185.7), abs=1)


def test_dina_converges_with_15_skills(shared):
    blueprint, response_matrix, _ = load_data_set("timss2007", "skills-15.csv")
    fit = fit_blueprint("dina", blueprint, response_matrix)
    assert fit.converged
    assert fit.model.prior.shape == (2**15,)
    assert fit.log_likelihood > -6483.20  # The log-likelihood with seven skills.
