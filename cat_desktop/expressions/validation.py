"""Semantic validation of a parsed answer, shared by the preview and the comparison."""

from cat_desktop.common.messages import Message
from cat_desktop.expressions.answer_format import AnswerFormat
from cat_desktop.expressions.equation_equivalence import subtract_sides
from cat_desktop.expressions.evaluator import Evaluator
from cat_desktop.expressions.expression_equivalence import validate_has_value
from cat_desktop.expressions.form_validation import get_components
from cat_desktop.expressions.interval_sets import build_region
from cat_desktop.expressions.periodic_sets import build_progressions
from cat_desktop.expressions.syntax_tree import TRIGONOMETRIC, Node, ParseError


def validate_answer(evaluator: Evaluator, tree: Node, answer_format: AnswerFormat) -> None:
    """Raise `ParseError` unless `tree` is a well-defined answer of the kind in `answer_format`."""
    components = get_components(tree, answer_format)
    for component in components:
        if component.contains("±"):
            raise ParseError(Message("Give one value, without ±."))
        if component.contains("∞"):
            raise ParseError(Message("Infinity is not a number."))
        if answer_format.kind != "general-solution" and _has_ambiguous_degrees(component):
            raise ParseError(Message("Leave out the degree sign."))
    evaluator.raise_precision_for(tree)
    if answer_format.kind == "interval":
        build_region(evaluator, tree)
    elif answer_format.kind == "equation":
        validate_has_value(evaluator, subtract_sides(tree))
    elif answer_format.kind == "general-solution":
        build_progressions(evaluator, components)
    else:
        for component in components:
            validate_has_value(evaluator, component)


def _has_ambiguous_degrees(node: Node) -> bool:
    """Detect a degree sign outside a trigonometric function, where 30° may mean 30 or π/6."""
    if node.op in TRIGONOMETRIC:
        return False
    return node.op == "degrees" or any(map(_has_ambiguous_degrees, node.args))
