"""Solution of an equation for one variable, with the others fixed."""

from collections.abc import Mapping
from contextlib import suppress
from fractions import Fraction

from cat_desktop.expressions.evaluator import EXACT_ONE, EXACT_ZERO, Evaluator, Value
from cat_desktop.expressions.polynomials import (
    NotPolynomialError,
    find_real_roots,
    to_rational_function,
)
from cat_desktop.expressions.syntax_tree import Node, build_node, build_variable, join_nodes

SamplePoint = Mapping[str, Fraction]


def find_roots(
    evaluator: Evaluator, node: Node, variable: str, point: SamplePoint, target: Value = EXACT_ZERO
) -> list[Value]:
    """Return candidate values of `variable` for which `node` equals `target`.

    `point` binds the other variables. Functions around a single occurrence of `variable` are
    inverted, which can produce extraneous roots. Raises `NotPolynomialError` if no method applies.
    """
    with suppress(NotPolynomialError):
        numerator, _ = to_rational_function(
            evaluator,
            build_node("sum", node, build_node("neg", build_variable(""))),
            variable,
            {**point, "": target},
        )
        return find_real_roots(evaluator, numerator)
    dependent_args = [arg for arg in node.args if variable in arg.variables]
    if node.op == "product" and target == EXACT_ZERO:
        return [
            root
            for factor in dependent_args
            for root in find_roots(evaluator, factor, variable, point)
        ]
    if len(dependent_args) != 1:
        raise NotPolynomialError
    constant_args = [arg for arg in node.args if arg is not dependent_args[0]]
    constant = (
        evaluator.evaluate(join_nodes(node.op, constant_args), point)
        if constant_args
        else EXACT_ONE
    )
    targets = _invert_operation(
        evaluator, node.op, node.args[0] is dependent_args[0], constant, target
    )
    return [
        root
        for inner_target in targets
        for root in find_roots(evaluator, dependent_args[0], variable, point, inner_target)
    ]


def _invert_operation(
    evaluator: Evaluator, op: str, is_first: bool, constant: Value, target: Value
) -> list[Value]:
    """Return the values of one argument for which `op` gives `target`.

    `is_first` says which argument is unknown, and `constant` is the value of the other.
    """
    result, operand = build_variable("result"), build_variable("operand")
    inverses = {
        ("sum", is_first): build_node("sum", result, build_node("neg", operand)),
        ("neg", True): build_node("neg", result),
        ("product", is_first): build_node("div", result, operand),
        ("div", True): build_node("product", result, operand),
        ("div", False): build_node("div", operand, result),
        ("pow", True): build_node("root", result, operand),
        ("pow", False): build_node("log", result, operand),
        ("root", True): build_node("pow", result, operand),
        ("log", True): build_node("pow", operand, result),
        ("log", False): build_node("root", operand, result),
        ("ln", True): build_node("pow", Node("e"), result),
    }
    if (op, is_first) not in inverses:
        raise NotPolynomialError
    value = evaluator.evaluate(inverses[op, is_first], {"result": target, "operand": constant})
    return [value, evaluator.negate(value)] if (op, is_first) == ("pow", True) else [value]
