import numpy as np
from scipy.special import expit, softmax

from cat_desktop.psychometrics.models.response_curves import (
    compute_normal_weights,
    compute_partial_credit_curve,
    compute_softmax,
)

ABILITIES = np.linspace(-6, 6, 41)


def test_softmax_matches_scipy_on_extreme_logits_without_mutating_them():
    logits = np.array([[1000.0, 999.0, -np.inf], [-1000.0, -1002.0, -1001.0]])
    original = logits.copy()
    for axis in (0, 1):
        np.testing.assert_allclose(compute_softmax(logits, axis), softmax(original, axis))
    np.testing.assert_array_equal(logits, original)


def test_normal_weights_have_standard_normal_moments():
    weights = compute_normal_weights(ABILITIES)
    moments = [weights @ ABILITIES**power for power in range(3)]
    np.testing.assert_allclose(moments, [1, 0, 1], atol=1e-6)


def test_partial_credit_curve_with_two_possible_categories_is_logistic():
    slopes, intercepts = np.array([0, 0.75, 1.5]), np.array([0, -np.inf, -0.4])
    correct = expit(1.5 * ABILITIES - 0.4)
    np.testing.assert_allclose(
        compute_partial_credit_curve(slopes, intercepts, ABILITIES),
        [1 - correct, np.zeros_like(correct), correct],
    )
