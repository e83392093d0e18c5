"""The answer forms that an item can require: their instructions and their checks."""

import math
from collections.abc import Callable

from cat_desktop.common.messages import Message
from cat_desktop.expressions import algebraic_forms, numeric_forms
from cat_desktop.expressions.answer_format import AnswerForm, AnswerFormat
from cat_desktop.expressions.equation_equivalence import get_solved_side
from cat_desktop.expressions.evaluator import Evaluator, compute_integer_root
from cat_desktop.expressions.expression_equivalence import EVALUATION_ERRORS
from cat_desktop.expressions.interval_sets import get_endpoints, has_redundant_condition
from cat_desktop.expressions.prime_factors import is_prime_product
from cat_desktop.expressions.rounding import count_places, has_required_precision
from cat_desktop.expressions.syntax_tree import ONE, TWO, Node, expand_plus_minus

FORM_INSTRUCTIONS: dict[AnswerForm, Message] = {
    "whole-number": Message("Give a whole number."),
    "lowest-terms": Message("Give fractions in lowest terms."),
    "fraction": Message("Give a single fraction."),
    "mixed-number": Message("Give a mixed number."),
    "decimal": Message("Give a decimal."),
    "percent": Message("Give a per cent."),
    "standard-form": Message("Use standard form, such as 3×10^5."),
    "power": Message("Give a single power."),
    "factored": Message("Factorise fully."),
    "expanded": Message("Multiply out the brackets and collect like terms."),
    "simplified": Message("Simplify fully."),
    "rationalised": Message("Leave no root in a denominator."),
    "vertex": Message("Use vertex form, a(x − h)² + k."),
    "money": Message("Write money as a whole number or with two decimal places."),
    "one-to-n": Message("Use the form 1 : n."),
    "no-conversion": Message("Use the unit shown."),
}
KIND_INSTRUCTIONS = {
    "prime-factors": Message("Give a product of prime numbers."),
    "bearing": Message("Give a three-figure bearing."),
}
_REDUNDANT_CONDITION = Message("One condition makes another unnecessary. Combine them.")
SIMPLEST_RATIO = Message("Give the ratio in its simplest form.")
UNFINISHED_CALCULATION = Message("Finish the calculation.")


def build_solve_for_message(variable: str) -> Message:
    return Message("Solve for {letter}.", letter=variable)


def build_rounding_message(answer_format: AnswerFormat) -> Message | None:
    """Return the instruction for the places or figures that `answer_format` requires, or None."""
    if figure_count := answer_format.significant_figures:
        if figure_count == 1:
            return Message("Round to 1 significant figure.")
        return Message("Round to {count} significant figures.", count=figure_count)
    if answer_format.decimal_places is None:
        return None
    return {
        0: Message("Round to the nearest whole number."),
        1: Message("Round to 1 decimal place."),
    }.get(
        answer_format.decimal_places,
        Message("Round to {count} decimal places.", count=answer_format.decimal_places),
    )


def _is_fully_reduced(evaluator: Evaluator, tree: Node) -> bool:
    if tree.unsigned.op in ("number", "recurring", "percent") and not tree.unsigned.is_integer:
        return False
    return all(
        numeric_forms.is_in_lowest_terms(node)
        and not (
            node.op == "div"
            and algebraic_forms.can_cancel(evaluator, algebraic_forms.flatten_term(evaluator, node))
        )
        for node in tree.walk()
    )


def _is_single_fraction(_: Evaluator, tree: Node) -> bool:
    node = tree.unsigned
    if numeric_forms.is_numeric_literal(node):
        return node.is_integer or numeric_forms.is_integer_fraction(node)
    operands = node.args if node.op == "div" else (node,)
    return not any(operand.contains("div", "mixed") for operand in operands)


def _is_perfect_power(evaluator: Evaluator, node: Node) -> bool:
    value = evaluator.to_rational(evaluator.evaluate(node)) if not node.variables else None
    if value is None or value in (0, 1):
        return False
    evaluator.consume_budget(max(value.numerator, value.denominator).bit_length() * 4)
    return any(
        all(compute_integer_root(abs(part), index) for part in value.as_integer_ratio())
        for index in (2, 3, 5, 7, 11, 13, 17, 19, 23)
    )


def _is_single_power(evaluator: Evaluator, tree: Node) -> bool:
    node = tree.unsigned
    if node.op != "pow":
        return node.is_variable
    base, exponent = node.args
    if exponent.unsigned == ONE and _is_perfect_power(evaluator, base.unsigned):
        return False
    return (numeric_forms.is_numeral_or_fraction(base.unsigned) or not base.args) and (
        bool(exponent.variables) or numeric_forms.is_numeral_or_fraction(exponent.unsigned)
    )


_FORM_CHECKS: dict[AnswerForm, Callable[[Evaluator, Node], bool]] = {
    "whole-number": lambda _, node: node.unsigned.is_integer,
    "lowest-terms": _is_fully_reduced,
    "fraction": _is_single_fraction,
    "mixed-number": lambda _, node: numeric_forms.is_mixed_number(node.unsigned),
    "decimal": lambda _, node: node.unsigned.op in ("number", "recurring"),
    "percent": lambda _, node: numeric_forms.is_percent(node.unsigned),
    "standard-form": lambda _, node: numeric_forms.is_standard_form(node.unsigned),
    "power": _is_single_power,
    "factored": algebraic_forms.is_factored,
    "expanded": algebraic_forms.is_expanded,
    "simplified": algebraic_forms.is_simplified,
    "rationalised": algebraic_forms.is_rationalized,
    "vertex": algebraic_forms.is_vertex_form,
    "money": lambda _, node: node.unsigned.op == "number" and count_places(node.unsigned) in (0, 2),
}


def get_components(tree: Node, answer_format: AnswerFormat) -> list[Node]:
    """Return the separate expressions in `tree`: members, endpoints, coordinates or sides."""
    if answer_format.kind == "interval":
        return get_endpoints(tree)
    if answer_format.kind in ("set", "general-solution"):
        return [variant for member in tree.args for variant in expand_plus_minus(member)]
    if answer_format.kind == "points":
        return [coordinate for point in tree.args for coordinate in point.args]
    if answer_format.kind == "solution":
        return [assignment.args[1] for assignment in tree.args]
    is_scalar = answer_format.kind in ("number", "expression", "prime-factors", "bearing")
    return [tree] if is_scalar else list(tree.args)


def _get_magnitudes(node: Node) -> list[Node]:
    """Return the numbers that `node` writes before its units, or else `node` alone."""
    if node.op == "compound":
        return [quantity.args[0] for quantity in node.args]
    return [node.args[0] if node.op == "quantity" else node]


def _is_squared_radius(side: Node, other_side: Node) -> bool:
    """Return whether `side` is r² in the equation of a circle whose left side is `other_side`."""
    return (
        not side.variables
        and other_side.op == "sum"
        and all(term.variables for term in other_side.args)
        and all(node.op == "pow" and node.args[1] == TWO for node in (side, *other_side.args))
    )


def _find_structure_violation(
    evaluator: Evaluator, tree: Node, answer_format: AnswerFormat
) -> Message | None:
    """Return the instruction for a requirement on `tree` as a whole that it violates, or None."""
    kind, forms = answer_format.kind, answer_format.forms
    variable = answer_format.solved_for
    if kind == "equation" and variable and not get_solved_side(tree, variable):
        return build_solve_for_message(variable)
    if kind == "interval" and has_redundant_condition(evaluator, tree):
        return _REDUNDANT_CONDITION
    if kind == "prime-factors" and not is_prime_product(evaluator, tree):
        return KIND_INSTRUCTIONS[kind]
    if kind == "bearing" and (tree.op != "number" or len(tree.text.partition(".")[0]) != 3):
        return KIND_INSTRUCTIONS[kind]
    if "no-conversion" in forms and tree.contains("quantity"):
        return FORM_INSTRUCTIONS["no-conversion"]
    if kind == "ratio" and "one-to-n" in forms and tree.args[0] != ONE:
        return FORM_INSTRUCTIONS["one-to-n"]
    if kind == "ratio" and {"lowest-terms", "simplified"} & set(forms):
        terms = [algebraic_forms.flatten_term(evaluator, term) for term in tree.args]
        if (
            not all(number.is_integer for term in terms for number, _ in term.numeric_factors)
            or math.gcd(*(term.coefficient.numerator for term in terms)) != 1
            or algebraic_forms.have_common_base(terms)
        ):
            return SIMPLEST_RATIO
    return None


def find_form_violation(
    evaluator: Evaluator, tree: Node, answer_format: AnswerFormat, *, allow_powers: bool = False
) -> Message | None:
    """Return the instruction for the first form that `tree` violates, or None.

    With `allow_powers`, a numeric power such as 2^10 is not an unfinished calculation.
    """
    if message := _find_structure_violation(evaluator, tree, answer_format):
        return message
    if answer_format.kind in ("time", "prime-factors"):
        return None
    components = [
        magnitude
        for component in get_components(tree, answer_format)
        for magnitude in _get_magnitudes(component)
    ]
    if answer_format.kind == "equation":
        components = [
            side
            for side, other_side in (components, components[::-1])
            if not (side.is_variable or side.text == "0" or _is_squared_radius(side, other_side))
        ]
    # The precision of a converted value is checked by comparison with the key.
    if (
        answer_format.requires_rounding
        and not tree.contains("quantity")
        and not all(
            component.variables or has_required_precision(component, answer_format)
            for component in components[answer_format.kind == "ratio" and tree.args[0] == ONE :]
        )
    ):
        return build_rounding_message(answer_format)
    try:
        for form in answer_format.forms:
            check = _FORM_CHECKS.get(form)
            if check and not all(check(evaluator, component) for component in components):
                return FORM_INSTRUCTIONS[form]
        allow_powers |= "power" in answer_format.forms
        for component in components:
            if numeric_forms.has_unfinished_calculation(
                evaluator, component, allow_powers=allow_powers
            ):
                return UNFINISHED_CALCULATION
    except EVALUATION_ERRORS:
        # The answer has a value, so this is a coincidental pole at the substituted values.
        return None
    return None
