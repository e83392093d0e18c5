"""Reducibility and common factors of polynomials over the rationals."""

import cmath
import math
from fractions import Fraction
from itertools import combinations

from cat_desktop.expressions.evaluator import Evaluator, compute_integer_root
from cat_desktop.expressions.polynomials import (
    NotPolynomialError,
    RationalPolynomial,
    compute_content,
    compute_polynomial_gcd,
    differentiate,
    divide_polynomials,
    to_rational_function,
    to_rational_polynomial,
)
from cat_desktop.expressions.syntax_tree import Node

# A multivariate factor persists when all variables but one are fixed. A coincidental factor at one
# point does not persist at the others (Hilbert's irreducibility theorem).
_SMALL_VALUES = ((7, 11, 13, 17, 5), (19, 5, 23, 3, 11), (13, 29, 6, 31, 10))
_LARGE_VALUES = (
    (1_000_003, 3_700_019, 9_100_057, 21_000_037, 57_000_011),
    (8_300_023, 1_900_009, 33_000_001, 4_700_021, 71_000_003),
)
_MAX_COINCIDENTAL_CONTENT = 20_000


def _to_univariate(
    evaluator: Evaluator, node: Node, variable: str, values: dict[str, Fraction]
) -> RationalPolynomial:
    """Return `node` as a polynomial in `variable`, with any constant denominator dropped."""
    numerator, denominator = to_rational_function(evaluator, node, variable, values)
    if len(denominator) != 1:
        raise NotPolynomialError
    return to_rational_polynomial(numerator)


def _build_substitutions(
    variables: frozenset[str], value_rows: tuple[tuple[int, ...], ...]
) -> list[dict[str, Fraction]]:
    return [
        {
            name: Fraction(row[index % len(row)] + index // len(row))
            for index, name in enumerate(sorted(variables))
        }
        for row in (value_rows if len(variables) > 1 else value_rows[:1])
    ]


def is_reducible(evaluator: Evaluator, node: Node) -> bool:
    """Return whether `node` is a polynomial with two non-constant factors."""
    variables = node.variables
    variable = min(variables)
    try:
        if len(variables) > 1 and all(
            compute_content(_to_univariate(evaluator, node, variable, values))
            > _MAX_COINCIDENTAL_CONTENT
            for values in _build_substitutions(variables, _LARGE_VALUES)
        ):
            return True
        return all(
            _is_univariate_reducible(evaluator, _to_univariate(evaluator, node, variable, values))
            for values in _build_substitutions(variables, _SMALL_VALUES)
        )
    except NotPolynomialError:
        return False


def have_common_factor(evaluator: Evaluator, left: Node, right: Node) -> bool:
    """Return whether `left` and `right` are polynomials with a non-constant common factor."""

    def have_common_factor_at(variable: str, values: dict[str, Fraction]) -> bool:
        polynomials = (_to_univariate(evaluator, node, variable, values) for node in (left, right))
        return len(compute_polynomial_gcd(evaluator, *polynomials)) > 1

    substitutions = _build_substitutions(left.variables | right.variables, _LARGE_VALUES)
    try:
        return any(
            all(have_common_factor_at(variable, values) for values in substitutions)
            for variable in sorted(left.variables & right.variables)
        )
    except NotPolynomialError:
        return False


def _is_univariate_reducible(evaluator: Evaluator, polynomial: RationalPolynomial) -> bool:
    if len(polynomial) < 3:
        return False
    content = compute_content(polynomial)
    primitive = [value / content for value in polynomial]
    if len(primitive) == 3:
        discriminant = int(primitive[1] ** 2 - 4 * primitive[0] * primitive[2])
        return discriminant >= 0 and compute_integer_root(discriminant, 2) is not None
    if (
        not primitive[0]
        or len(compute_polynomial_gcd(evaluator, primitive, differentiate(primitive))) > 1
    ):
        return True
    if max(map(abs, primitive)) > 10**20:
        return False
    # Floating-point roots only propose candidate factors. Exact division verifies them.
    roots = _find_complex_roots(evaluator, [float(value / primitive[-1]) for value in primitive])
    for factor_degree in range(1, len(roots) // 2 + 1):
        for subset in combinations(roots, factor_degree):
            evaluator.consume_budget(1)
            factor = _build_integer_factor(subset, float(primitive[-1]))
            if factor and not divide_polynomials(evaluator, primitive, factor)[1]:
                return True
    return False


def _build_integer_factor(
    roots: tuple[complex, ...], leading_coefficient: float
) -> RationalPolynomial | None:
    scaled_root_sum = sum(roots) * leading_coefficient
    if (
        not cmath.isfinite(scaled_root_sum)
        or abs(scaled_root_sum - round(scaled_root_sum.real)) > 0.01
    ):
        return None
    factor = [complex(leading_coefficient)]
    for root in roots:
        factor = [a - root * b for a, b in zip([0, *factor], [*factor, 0], strict=True)]
    if all(cmath.isfinite(value) and abs(value - round(value.real)) < 0.01 for value in factor):
        return [Fraction(round(value.real)) for value in factor]
    return None


def _find_complex_roots(evaluator: Evaluator, monic: list[float]) -> list[complex]:
    """Return the roots of the square-free polynomial `monic`, by Durand–Kerner iteration."""
    degree = len(monic) - 1
    radius = max(abs(value) ** (1 / (degree - index)) for index, value in enumerate(monic[:-1]))
    roots = [cmath.rect(radius, 0.4 + math.tau * index / degree) for index in range(degree)]
    for _ in range(120):
        evaluator.consume_budget(1 + degree**2 // 12)
        has_converged = True
        for index, root in enumerate(roots):
            value = 0j
            for coefficient in reversed(monic):
                value = value * root + coefficient
            denominator = math.prod(
                root - other_root for other_root in roots[:index] + roots[index + 1 :]
            )
            step = value / (denominator or 1e-30)
            roots[index] -= step
            has_converged = has_converged and abs(step.real) + abs(step.imag) <= 1e-12 * radius
        if has_converged:
            break
    return roots
