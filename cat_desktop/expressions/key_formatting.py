"""Display of an answer key, and of the instructions for an answer format."""

from fractions import Fraction

from cat_desktop.common.messages import Message, UserError
from cat_desktop.expressions.answer_format import AnswerFormat, AnswerKind
from cat_desktop.expressions.evaluator import Evaluator, get_midpoint, round_half_away
from cat_desktop.expressions.form_validation import (
    FORM_INSTRUCTIONS,
    KIND_INSTRUCTIONS,
    SIMPLEST_RATIO,
    build_rounding_message,
    build_solve_for_message,
    get_components,
)
from cat_desktop.expressions.interval_sets import build_region, has_redundant_condition
from cat_desktop.expressions.normalization import COLLECTION_KINDS
from cat_desktop.expressions.numeric_forms import has_unfinished_calculation
from cat_desktop.expressions.parsing import parse_formula
from cat_desktop.expressions.polynomials import compute_content
from cat_desktop.expressions.prime_factors import build_prime_product
from cat_desktop.expressions.printers import LatexPrinter, TextPrinter, get_printer
from cat_desktop.expressions.region_notation import build_inequalities, build_intervals
from cat_desktop.expressions.rounding import (
    build_fixed_point,
    get_decimal_exponent,
    get_required_places,
)
from cat_desktop.expressions.simplifier import Simplifier, is_constant
from cat_desktop.expressions.syntax_tree import (
    TEN,
    Node,
    build_mixed_number,
    build_node,
    build_numeral,
    build_rational,
)
from cat_desktop.expressions.units import CURRENCY_SIGNS

_NOTATION_INSTRUCTIONS = {
    **KIND_INSTRUCTIONS,
    "time": Message("Use the 24-hour clock, or add am or pm."),
    "sequence": Message("Give the values in order."),
    "general-solution": Message("Give every solution, with k for any integer."),
}


def is_money(unit: str, forms: tuple[str, ...]) -> bool:
    """Return whether a key with `unit` and `forms` is displayed as an amount of money."""
    return "money" in forms or (unit in (*CURRENCY_SIGNS, "Kč") and set(forms) <= {"no-conversion"})


def get_key_variables(key: str, kind: AnswerKind = "expression") -> tuple[str, ...]:
    """Return the sorted variable names in `key`."""
    return tuple(sorted(parse_formula(key, kind).variables))


def format_key_text(key: str, answer_format: AnswerFormat) -> str:
    """Return `key` as text that a student could type under `answer_format`."""
    return get_printer(TextPrinter, answer_format.decimal_separator).format_node(
        _build_display_tree(key, answer_format)
    )


def format_key_latex(key: str, answer_format: AnswerFormat, variable: str = "") -> str:
    """Return `key` as LaTeX, in the form that `answer_format` requires.

    An interval is also written as inequalities in `variable`, by default the format's only one.
    """
    printer = get_printer(LatexPrinter, answer_format.decimal_separator)
    tree = _build_display_tree(key, answer_format)
    kind, unit = answer_format.kind, answer_format.unit
    latex = printer.format_node(tree)
    if len(answer_format.variables) == 1:
        (variable,) = answer_format.variables
    if kind == "interval" and variable:
        region = build_region(Evaluator(), tree)
        if region.boundaries:
            inequalities = printer.format_node(build_inequalities(region, variable))
            intervals = printer.format_node(build_intervals(region))
            return rf"{inequalities} \quad\Leftrightarrow\quad {variable} \in {intervals}"
    if kind == "general-solution" and tree.variables:
        return rf"{latex},\ {', '.join(sorted(tree.variables))} \in \mathbb{{Z}}"
    if has_unit_prefix(answer_format):
        sign = "{-}" if tree.op == "neg" else ""
        return sign + printer.format_words(unit) + printer.format_node(tree.unsigned)
    return f"{latex}°" if kind == "bearing" else latex


def has_unit_prefix(answer_format: AnswerFormat) -> bool:
    """Return whether the class writes the unit before the number, as in £18.70."""
    return (
        answer_format.kind == "number"
        and answer_format.unit in tuple(CURRENCY_SIGNS)
        and answer_format.decimal_separator == "point"
    )


def get_instructions(answer_format: AnswerFormat) -> tuple[Message, ...]:
    """Return the messages that tell a student what `answer_format` requires."""
    kind = answer_format.kind
    instructions = [
        SIMPLEST_RATIO
        if kind == "ratio" and form in ("lowest-terms", "simplified")
        else FORM_INSTRUCTIONS[form]
        for form in answer_format.forms
    ]
    instructions += filter(
        None, (_NOTATION_INSTRUCTIONS.get(kind), build_rounding_message(answer_format))
    )
    may_be_rounded = answer_format.is_rounding_possible and (
        len(instructions) == answer_format.forms.count("no-conversion")
    )
    if answer_format.solved_for:
        instructions.append(build_solve_for_message(answer_format.solved_for))
    if tolerance := answer_format.tolerance or answer_format.tolerance_percent:
        tolerance_text = get_printer(TextPrinter, answer_format.decimal_separator).format_node(
            build_rational(Fraction(tolerance), use_decimals=True)
        ) + ("" if answer_format.tolerance else "%")
        instructions.append(
            Message("Your answer may be out by {tolerance} at most.", tolerance=tolerance_text)
        )
    elif answer_format.kind == "number" and may_be_rounded:
        instructions.append(Message("Give the exact value."))
    elif answer_format.kind in COLLECTION_KINDS and may_be_rounded:
        instructions.append(Message("Use exact values."))
    return tuple(instructions)


def _build_display_tree(key: str, answer_format: AnswerFormat) -> Node:
    tree = parse_formula(key, answer_format.kind, answer_format.variables, answer_format.unit)
    evaluator = Evaluator()
    kind = answer_format.kind
    if kind == "prime-factors":
        number = evaluator.to_rational(evaluator.evaluate(tree)) or Fraction(0)
        if number < 2 or not number.is_integer():
            raise UserError("The key “{key}” has no prime factors.", key=key[:80])
        return build_prime_product(evaluator, int(number))
    if any(
        has_unfinished_calculation(evaluator, component, allow_powers=True)
        for component in get_components(tree, answer_format)
    ):
        tree = Simplifier({}, evaluate=True, use_decimals=False).simplify(tree)
    if kind in ("time", "duration"):
        return tree
    if kind == "interval" and has_redundant_condition(evaluator, tree):
        tree = build_intervals(build_region(evaluator, tree))
    if kind == "ratio":
        tree = _scale_ratio(evaluator, tree, answer_format)
    tree = _apply_required_form(evaluator, tree, answer_format)
    if kind == "bearing" and tree.op == "number":
        integer, point, decimals = tree.text.partition(".")
        return build_numeral(integer.zfill(3) + point + decimals)
    return tree


def _scale_ratio(evaluator: Evaluator, ratio: Node, answer_format: AnswerFormat) -> Node:
    """Return a `ratio` of rationals in lowest terms or as 1 : n, if `answer_format` requires."""
    if ratio.variables or not {"lowest-terms", "simplified", "one-to-n"} & {*answer_format.forms}:
        return ratio
    rationals = [evaluator.to_rational(evaluator.evaluate(term)) for term in ratio.args]
    values = [value for value in rationals if value is not None]
    if len(values) < len(rationals) or not values[0]:
        return ratio
    scale = values[0] if "one-to-n" in answer_format.forms else compute_content(values)
    terms = (build_rational(value / scale, use_decimals=True) for value in values)
    return build_node("ratio", *terms)


def _apply_required_form(evaluator: Evaluator, node: Node, answer_format: AnswerFormat) -> Node:
    """Rewrite the rational values in `node` in the required form, such as 7/3 as 2 1/3."""
    if not is_constant(node):
        if answer_format.kind in ("expression", "equation"):
            return node
        return node.map_args(lambda arg: _apply_required_form(evaluator, arg, answer_format))
    is_amount = is_money(answer_format.unit, answer_format.forms)
    if not (
        answer_format.forms
        or answer_format.requires_rounding
        or is_amount
        or answer_format.kind == "bearing"
    ):
        return node
    computed_value = evaluator.evaluate(node)
    value = evaluator.to_rational(computed_value)
    approximation = get_midpoint(computed_value) if value is None else value
    places = get_required_places(approximation, answer_format)
    if places is None and is_amount and value is not None and (100 * value).is_integer():
        places = 2
    if places is not None:
        value = round_half_away(approximation, places)
        magnitude: Node | None = _build_rounded(abs(value), answer_format)
    else:
        magnitude = None if value is None else _build_in_required_form(abs(value), answer_format)
    if value is None or magnitude is None:
        return node
    return build_node("neg", magnitude) if value < 0 else magnitude


def _build_rounded(magnitude: Fraction, answer_format: AnswerFormat) -> Node:
    """Return the rounded `magnitude` with the trailing zeros that show its precision."""
    if not answer_format.requires_rounding:
        return build_fixed_point(magnitude, 0 if magnitude.is_integer() else 2)
    places = get_required_places(magnitude, answer_format) or 0
    if "percent" in answer_format.forms:
        return build_node("percent", build_fixed_point(100 * magnitude, places - 2))
    if "standard-form" in answer_format.forms:
        exponent = get_decimal_exponent(magnitude)
        mantissa = build_fixed_point(magnitude / Fraction(10) ** exponent, places + exponent)
        return _build_standard_form(mantissa, exponent)
    return build_fixed_point(magnitude, places)


def _build_standard_form(mantissa: Node, exponent: int) -> Node:
    return build_node("product", mantissa, build_node("pow", TEN, build_rational(exponent)))


def _build_in_required_form(magnitude: Fraction, answer_format: AnswerFormat) -> Node | None:
    integer, numerator = divmod(magnitude.numerator, magnitude.denominator)
    if "mixed-number" in answer_format.forms:
        return (
            build_mixed_number(integer, numerator, magnitude.denominator)
            if integer and numerator
            else build_rational(magnitude)
        )
    if "fraction" in answer_format.forms:
        return build_rational(magnitude)
    if "decimal" in answer_format.forms or answer_format.kind == "bearing":
        return _build_decimal(magnitude, answer_format)
    if "percent" in answer_format.forms:
        return build_node("percent", _build_decimal(100 * magnitude, answer_format))
    if "standard-form" in answer_format.forms and magnitude:
        exponent = get_decimal_exponent(magnitude)
        mantissa = _build_decimal(magnitude / Fraction(10) ** exponent, answer_format)
        return _build_standard_form(mantissa, exponent)
    return None


def _build_decimal(magnitude: Fraction, answer_format: AnswerFormat) -> Node:
    """Return `magnitude` as a decimal. A non-terminating one is rounded within any tolerance."""
    node = build_rational(magnitude, use_decimals=True)
    tolerance = Fraction(answer_format.tolerance or 0)
    if node.op == "number" or not tolerance:
        return node
    return build_rational(round(magnitude, len(str(int(1 / tolerance)))), use_decimals=True)
