"""Univariate polynomials as coefficient lists: constant term first, leading term nonzero."""

import math
from fractions import Fraction
from itertools import pairwise, zip_longest

from cat_desktop.expressions.evaluator import (
    EXACT_ONE,
    EXACT_ZERO,
    Bindings,
    Evaluator,
    Value,
    get_midpoint,
)
from cat_desktop.expressions.syntax_tree import Node

MAX_DEGREE = 12
Polynomial = list[Value]
RationalPolynomial = list[Fraction]
_ROOT_BITS = 80


class NotPolynomialError(Exception):
    """The variable is inside a function, or the degree exceeds `MAX_DEGREE`."""


def _trim_leading_zeros(evaluator: Evaluator, coefficients: Polynomial) -> Polynomial:
    while coefficients and evaluator.get_sign(coefficients[-1]) == 0:
        coefficients.pop()
    return coefficients


def _multiply_polynomials(evaluator: Evaluator, left: Polynomial, right: Polynomial) -> Polynomial:
    if left == [EXACT_ONE] or right == [EXACT_ONE]:
        return right if left == [EXACT_ONE] else left
    if len(left) + len(right) - 2 > MAX_DEGREE:
        raise NotPolynomialError
    product: Polynomial = [EXACT_ZERO] * (len(left) + len(right) - 1)
    for i, a in enumerate(left):
        for j, b in enumerate(right):
            if a != EXACT_ZERO and b != EXACT_ZERO:
                product[i + j] = evaluator.add(product[i + j], evaluator.multiply(a, b))
    return _trim_leading_zeros(evaluator, product)


def to_rational_function(
    evaluator: Evaluator, node: Node, variable: str, values: Bindings
) -> tuple[Polynomial, Polynomial]:
    """Return the (numerator, denominator) of `node` as polynomials in `variable`.

    `values` binds the other variables. Raises `NotPolynomialError` if there is no such quotient.
    """
    if variable not in node.variables:
        return _trim_leading_zeros(evaluator, [evaluator.evaluate(node, values)]), [EXACT_ONE]
    if node.is_variable:
        return [EXACT_ZERO, EXACT_ONE], [EXACT_ONE]
    if node.op not in ("sum", "product", "div", "neg", "pow"):
        raise NotPolynomialError
    numerator, denominator = to_rational_function(evaluator, node.args[0], variable, values)
    if node.op == "neg":
        return [evaluator.negate(value) for value in numerator], denominator
    if node.op == "pow":
        if variable in node.args[1].variables:
            raise NotPolynomialError
        exponent = evaluator.evaluate(node.args[1], values)
        if (
            not isinstance(exponent, Fraction)
            or exponent.denominator != 1
            or abs(exponent) > MAX_DEGREE
        ):
            raise NotPolynomialError
        base = (numerator, denominator) if exponent > 0 else (denominator, numerator)
        operands = [base] * abs(int(exponent))
        numerator, denominator = [EXACT_ONE], [EXACT_ONE]
    else:
        operands = [to_rational_function(evaluator, arg, variable, values) for arg in node.args[1:]]
    for operand_numerator, operand_denominator in operands:
        if node.op == "div":
            operand_numerator, operand_denominator = operand_denominator, operand_numerator
        if node.op == "sum":
            pairs = zip_longest(
                _multiply_polynomials(evaluator, numerator, operand_denominator),
                _multiply_polynomials(evaluator, operand_numerator, denominator),
                fillvalue=EXACT_ZERO,
            )
            numerator = _trim_leading_zeros(evaluator, [evaluator.add(a, b) for a, b in pairs])
        else:
            numerator = _multiply_polynomials(evaluator, numerator, operand_numerator)
        denominator = _multiply_polynomials(evaluator, denominator, operand_denominator)
    return numerator, denominator


def to_rational_polynomial(polynomial: Polynomial) -> RationalPolynomial:
    """Return `polynomial`, or raise `NotPolynomialError` if a coefficient is an interval."""
    coefficients = [value for value in polynomial if isinstance(value, Fraction)]
    if len(coefficients) < len(polynomial):
        raise NotPolynomialError
    return coefficients


def compute_content(values: RationalPolynomial) -> Fraction:
    """Return the largest fraction of which each of `values` is an integer multiple."""
    return Fraction(
        math.gcd(*(value.numerator for value in values)),
        math.lcm(*(value.denominator for value in values)),
    )


def divide_polynomials(
    evaluator: Evaluator, dividend: RationalPolynomial, divisor: RationalPolynomial
) -> tuple[RationalPolynomial, RationalPolynomial]:
    """Return the quotient and remainder of `dividend` / `divisor`."""
    remainder, quotient = list(dividend), []
    while len(remainder) >= len(divisor):
        factor = remainder.pop() / divisor[-1]
        bit_count = factor.numerator.bit_length() + factor.denominator.bit_length()
        evaluator.consume_budget(len(divisor) * (2 + bit_count // 100 + (bit_count // 500) ** 2))
        quotient.append(factor)
        for index, value in enumerate(divisor[:-1], len(remainder) - len(divisor) + 1):
            remainder[index] -= factor * value
    while remainder and not remainder[-1]:
        remainder.pop()
    return quotient[::-1], remainder


def compute_polynomial_gcd(
    evaluator: Evaluator, left: RationalPolynomial, right: RationalPolynomial
) -> RationalPolynomial:
    """Return the greatest common divisor of `left` and `right`, up to a constant factor."""
    while right:
        left, right = right, divide_polynomials(evaluator, left, right)[1]
    return left


def differentiate(polynomial: RationalPolynomial) -> RationalPolynomial:
    return [power * value for power, value in enumerate(polynomial)][1:]


def find_real_roots(evaluator: Evaluator, polynomial: Polynomial) -> list[Value]:
    """Return the distinct real roots. Above degree two, the coefficients must be rational."""
    if len(polynomial) < 2:
        return []
    if len(polynomial) == 2:
        return [evaluator.divide(evaluator.negate(polynomial[0]), polynomial[1])]
    if len(polynomial) == 3:
        return _find_quadratic_roots(evaluator, polynomial)
    coefficients = to_rational_polynomial(polynomial)
    repeated_factor = compute_polynomial_gcd(evaluator, coefficients, differentiate(coefficients))
    if len(repeated_factor) > 1:
        return find_real_roots(
            evaluator, list(divide_polynomials(evaluator, coefficients, repeated_factor)[0])
        )
    # There is at most one root between stationary points (Rolle), and none beyond Cauchy's bound.
    bound = 1 + max(abs(value / coefficients[-1]) for value in coefficients)
    stationary_points = sorted(
        map(get_midpoint, find_real_roots(evaluator, list(differentiate(coefficients))))
    )
    primitive = [int(value / compute_content(coefficients)) for value in coefficients]
    roots = (
        _bisect_root(evaluator, primitive, *bracket)
        for bracket in pairwise([-bound, *stationary_points, bound])
    )
    return [root for root in roots if root is not None]


def find_vertex(evaluator: Evaluator, quadratic: Polynomial) -> Value:
    """Return -b/(2a), where `quadratic` has its stationary point."""
    _, b, a = quadratic
    return evaluator.divide(b, evaluator.multiply(Fraction(-2), a))


def _find_quadratic_roots(evaluator: Evaluator, quadratic: Polynomial) -> list[Value]:
    c, _, a = quadratic
    vertex = find_vertex(evaluator, quadratic)
    squared_offset = evaluator.subtract(evaluator.multiply(vertex, vertex), evaluator.divide(c, a))
    if evaluator.get_sign(squared_offset) <= 0:
        return [] if evaluator.get_sign(squared_offset) else [vertex]
    offset = evaluator.compute_power(squared_offset, Fraction(1, 2))
    return [evaluator.subtract(vertex, offset), evaluator.add(vertex, offset)]


def _bisect_root(
    evaluator: Evaluator, coefficients: list[int], start: Fraction, end: Fraction
) -> Value | None:
    def is_positive(scaled_point: int) -> bool:
        total = 0
        for step, value in enumerate(reversed(coefficients)):
            total = total * scaled_point + (value << step * _ROOT_BITS)
        return total > 0

    low, high = (int(point * 2**_ROOT_BITS) for point in (start, end))
    is_increasing = is_positive(high)
    if is_positive(low) == is_increasing:
        return None
    step_count = (high - low).bit_length()
    evaluator.consume_budget(step_count * len(coefficients) * (1 + step_count // 200) ** 2 // 8)
    while high - low > 1:
        midpoint = (low + high) // 2
        low, high = (low, midpoint) if is_positive(midpoint) == is_increasing else (midpoint, high)
    return evaluator.to_interval(Fraction(low, 2**_ROOT_BITS), Fraction(high, 2**_ROOT_BITS))
