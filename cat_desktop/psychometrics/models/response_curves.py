"""The softmax, normal quadrature weights and partial credit curve that the models share.

These use NumPy only. Live tests call them, and the student edition does not include SciPy.
"""

import numpy as np

from cat_desktop.common.array_types import FloatArray


def compute_softmax(logits: FloatArray, axis: int) -> FloatArray:
    """Return exp(`logits`) normalized to sum to 1 along `axis`, without overflow."""
    weights: FloatArray = logits - np.maximum.reduce(logits, axis=axis, keepdims=True)
    np.exp(weights, out=weights)
    weights /= np.add.reduce(weights, axis=axis, keepdims=True)
    return weights


def compute_normal_weights(abilities: FloatArray) -> FloatArray:
    """Return the standard normal density at equally spaced `abilities`, normalized to sum to 1."""
    densities = np.exp(-(abilities**2) / 2)
    return np.asarray(densities / densities.sum())


def compute_partial_credit_curve(
    slopes: FloatArray, intercepts: FloatArray, abilities: FloatArray
) -> FloatArray:
    """Evaluate P(category k | θ) ∝ exp(slopes[k] × θ + intercepts[k]) (Muraki 1992).

    Args:
        slopes: Shape (..., category_count).
        intercepts: The same shape. An intercept of -inf gives its category probability 0.
        abilities: The values of θ, shape (ability_count,).

    Returns:
        Shape (..., category_count, ability_count).
    """
    logits = slopes[..., None] * abilities
    logits += intercepts[..., None]
    return compute_softmax(logits, axis=-2)
