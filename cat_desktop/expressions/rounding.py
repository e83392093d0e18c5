"""Required decimal places and significant figures, and the precision of a written number."""

from fractions import Fraction

from cat_desktop.expressions.answer_format import AnswerFormat
from cat_desktop.expressions.evaluator import round_half_away
from cat_desktop.expressions.numeric_forms import is_standard_form
from cat_desktop.expressions.syntax_tree import Node, build_numeral, get_signed_value


def get_decimal_exponent(value: Fraction) -> int:
    """Return n such that 10^n ≤ |`value`| < 10^(n + 1), or 0 for zero."""
    if not value:
        return 0
    exponent = len(str(abs(value.numerator))) - len(str(value.denominator))
    return exponent - (abs(value) < Fraction(10) ** exponent)


def get_required_places(value: Fraction, answer_format: AnswerFormat) -> int | None:
    """Return the decimal places to which `answer_format` rounds `value`, or None."""
    if answer_format.significant_figures:
        return answer_format.significant_figures - 1 - get_decimal_exponent(value)
    if answer_format.decimal_places is None:
        return 2 if "money" in answer_format.forms else None
    if "standard-form" in answer_format.forms:
        return answer_format.decimal_places - get_decimal_exponent(value)
    return answer_format.decimal_places + 2 * ("percent" in answer_format.forms)


def split_mantissa(node: Node) -> tuple[Node, int] | None:
    """Return the numeral and power of ten of a decimal, per cent or standard form, or None."""
    node = node.unsigned
    if node.op == "percent" and node.args[0].op == "number":
        return node.args[0], -2
    if is_standard_form(node):
        return node.args[0].unsigned, int(get_signed_value(node.args[1].args[1]))
    return (node, 0) if node.op == "number" else None


def count_places(numeral: Node) -> int:
    """Return the number of digits after the decimal point of `numeral`."""
    return len(numeral.text.partition(".")[2])


def is_rounding_of(exact_value: Fraction, answer: Node, *, allow_coarse: bool) -> bool:
    """Return whether `answer` is `exact_value` rounded to the places that it shows.

    Without `allow_coarse`, it must show at least two.
    """
    if not (parts := split_mantissa(answer)):
        return False
    numeral, exponent = parts
    places = count_places(numeral) - exponent
    if not allow_coarse and count_places(numeral) + 2 * (answer.unsigned.op == "percent") < 2:
        return False
    if numeral.is_integer and numeral.value:
        places -= len(numeral.text) - len(numeral.text.rstrip("0"))
    rounded = round_half_away(exact_value, places)
    is_negative = answer.op == "neg"
    return abs(rounded) == numeral.value * Fraction(10) ** exponent and (
        not rounded or (rounded < 0) == is_negative
    )


def has_required_precision(node: Node, answer_format: AnswerFormat) -> bool:
    """Return whether `node` shows the places or figures that `answer_format` requires."""
    if not (parts := split_mantissa(node)):
        return False
    numeral, _ = parts
    if not answer_format.significant_figures:
        return count_places(numeral) == answer_format.decimal_places
    digits = numeral.text.replace(".", "").lstrip("0")
    # The trailing zeros of an integer may or may not be significant.
    min_count = len(digits.rstrip("0") if numeral.is_integer else digits)
    return not digits or min_count <= answer_format.significant_figures <= len(digits)


def build_fixed_point(magnitude: Fraction, places: int) -> Node:
    """Return the non-negative `magnitude` as a numeral with exactly `places` decimal places."""
    if places <= 0:
        return build_numeral(str(round_half_away(magnitude, places)))
    digits = str(round_half_away(magnitude, places) * 10**places).zfill(places + 1)
    return build_numeral(f"{digits[:-places]}.{digits[-places:]}")
