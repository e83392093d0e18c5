"""The printers and the simplifier handle every parsed operation, and reject any other."""

import pytest
import ziamath

from cat_desktop.expressions.parsing import parse_formula
from cat_desktop.expressions.printers import LatexPrinter, TextPrinter
from cat_desktop.expressions.simplifier import Simplifier
from cat_desktop.expressions.syntax_tree import build_node, build_variable
from cat_desktop.expressions.tokenizer import FUNCTIONS, TEMPLATE_FUNCTIONS

UNKNOWN_NODE = build_node("integral", build_variable("x"))
FUNCTION_CALLS = [f"{name}(x)" for name in sorted(FUNCTIONS) if FUNCTIONS[name] != "frac"] + [
    f"{name}({', '.join('x' * (arity or 2))})"
    for name, arity in sorted(TEMPLATE_FUNCTIONS.items())
    if name != "if"
]


def simplify_tree(tree):
    return Simplifier({}, evaluate=True, use_decimals=False).simplify(tree)


@pytest.mark.parametrize("printer_class", [TextPrinter, LatexPrinter])
def test_printer_rejects_an_unknown_operation(printer_class):
    with pytest.raises(ValueError, match="'integral' has no formatter"):
        printer_class("point").format_node(UNKNOWN_NODE)


def test_simplifier_rejects_an_unknown_operation():
    with pytest.raises(ValueError, match="'integral' has no simplification rule"):
        simplify_tree(UNKNOWN_NODE)


@pytest.mark.parametrize(
    ("source", "kind"),
    [
        *((call, None) for call in FUNCTION_CALLS),
        ("x! + x% + sin(x°) - pi*e/x^2", None),
        ("x < 1 and not x = 0 or x > 2", None),
        ("{±x, 1}", "set"),
        ("(x, 2)", "point"),
        ("(-inf, 1) U [2, 3]", "interval"),
        ("(0, 2) ∩ (1, 3)", "interval"),
        ("(0, 1), (2, 3)", "interval"),
        ("R \\ {0}", "interval"),
    ],
)
def test_operation_survives_simplification_and_printing(source, kind):
    tree = parse_formula(source, kind)
    text = TextPrinter("point").format_node(simplify_tree(tree))
    assert parse_formula(text, kind) == tree
    assert "\\" not in ziamath.Latex(LatexPrinter("point").format_node(tree)).mathmlstr()
