"""Tests of how a number is written, independent of the answer key."""

import math

from cat_desktop.expressions.evaluator import Evaluator
from cat_desktop.expressions.syntax_tree import NUMERALS, TEN, Node

_MAX_EXPANDED_POWER = 10**16


def is_fraction(node: Node) -> bool:
    """Return whether `node` is a quotient of two signed integers or decimals."""
    return node.op == "div" and all(arg.unsigned.op == "number" for arg in node.args)


def is_standard_form(node: Node) -> bool:
    """Return whether `node` is a × 10^n, with 1 ≤ |a| < 10 and integer n."""
    if node.op != "product" or len(node.args) != 2:
        return False
    mantissa, power = node.args
    return (
        mantissa.unsigned.op == "number"
        and 1 <= mantissa.unsigned.value < 10
        and is_numeric_power(power)
        and power.args[0] == TEN
        and power.args[1].unsigned.is_integer
    )


def is_numeric_power(node: Node) -> bool:
    """Return whether `node` is a power whose base and exponent are numerals or fractions."""
    return node.op == "pow" and all(is_numeral_or_fraction(arg.unsigned) for arg in node.args)


def is_numeral_or_fraction(node: Node) -> bool:
    return node.op in NUMERALS or is_fraction(node)


def is_percent(node: Node) -> bool:
    return node.op == "percent" and is_numeral_or_fraction(node.args[0])


def is_numeric_literal(node: Node) -> bool:
    """Return whether `node` is a signed numeral, fraction, percentage or standard form."""
    node = node.unsigned
    if node.op == "product" and node.text == "e":
        return True
    return is_numeral_or_fraction(node) or is_percent(node) or is_standard_form(node)


def is_integer_fraction(node: Node) -> bool:
    return is_fraction(node) and all(arg.unsigned.is_integer for arg in node.args)


def is_in_lowest_terms(node: Node) -> bool:
    """Return False for a reducible fraction or mixed number, and True for any other `node`."""
    if node.op == "mixed":
        integer, numerator, denominator = (int(arg.value) for arg in node.args)
        return integer > 0 and 0 < numerator < denominator and math.gcd(numerator, denominator) == 1
    if node.op == "neg" and is_fraction(node.args[0]):
        return all(arg.op != "neg" for arg in node.args[0].args)
    if not is_fraction(node):
        return True
    numerator, denominator = (int(arg.unsigned.value) for arg in node.args)
    are_both_negative = all(arg.op == "neg" for arg in node.args)
    return (
        is_integer_fraction(node)
        and math.gcd(numerator, denominator) == 1
        and denominator > 1
        and not are_both_negative
    )


def is_mixed_number(node: Node) -> bool:
    """Return whether `node` is a proper mixed number, a proper fraction or an integer."""
    if node.op == "mixed":
        return node.args[1].value < node.args[2].value
    if is_integer_fraction(node):
        return node.args[0].unsigned.value < node.args[1].unsigned.value
    return node.is_integer


def has_unfinished_calculation(
    evaluator: Evaluator, node: Node, *, allow_powers: bool = False
) -> bool:
    """Return whether a constant subexpression of `node` could be written as one rational.

    With `allow_powers`, a numeric power such as 2^10 counts as finished.
    """
    if (
        not node.args
        or is_numeric_literal(node)
        or (allow_powers and is_numeric_power(node.unsigned))
    ):
        return False
    if not node.variables:
        value = evaluator.to_rational(evaluator.evaluate(node))
        if value is not None:
            # A power as large as 2^100 need not be written out.
            is_long = max(abs(value.numerator), value.denominator) >= _MAX_EXPANDED_POWER
            return not (is_long and is_numeric_power(node.unsigned))
        if node.op in ("sum", "product") and sum(map(is_numeric_literal, node.args)) > 1:
            return True
    # x - (-3) results from substituting a point into a formula, so it counts as finished.
    operands = [arg.unsigned if node.op == "sum" else arg for arg in node.args]
    return any(
        has_unfinished_calculation(evaluator, operand, allow_powers=allow_powers)
        for operand in operands
    )
