import random
from fractions import Fraction

import numpy as np
import pytest

from cat_desktop.common.messages import UserError
from cat_desktop.expressions.parsing import parse_formula
from cat_desktop.expressions.printers import TextPrinter
from cat_desktop.expressions.simplifier import Simplifier
from cat_desktop.expressions.template_expression import TemplateExpression

VALUES = {
    "a": 1,
    "b": -3,
    "c": 8,
    "z": 0,
    "half": Fraction(1, 2),
    "angle": TemplateExpression("pi/6"),
}


@pytest.mark.parametrize(
    ("source", "text"),
    [
        ("a*x+b", "x - 3"),
        ("-a*x^a+z*x^2-b", "-x + 3"),
        ("b*(x-b)^2+c/4", "-3(x + 3)^2 + 2"),
        ("(x+b)*(x+c)", "(x - 3)(x + 8)"),
        ("half+1/b", "1/6"),
        ("0.1*b", "-0.3"),
        ("2*angle", "pi/3"),
        ("angle+pi/3", "pi/2"),
        ("cos(5*angle)", "-sqrt(3)/2"),
        ("sqrt(c)", "2sqrt(2)"),
        ("c*x/(-6)", "-4x/3"),
        ("if(b<0, x, c)", "x"),
    ],
)
def test_substitute_simplifies_the_result(source, text):
    assert TemplateExpression(source, names=VALUES).substitute(VALUES).to_text() == text


@pytest.mark.parametrize(
    ("source", "text"),
    [("2/c+a/c", "2/8 + 1/8"), ("c-b", "8 - (-3)"), ("a*x-b", "x + 3"), ("b^2", "(-3)^2")],
)
def test_substitute_without_evaluation_keeps_the_arithmetic(source, text):
    assert TemplateExpression(source).substitute(VALUES, evaluate=False).to_text() == text


@pytest.mark.parametrize(
    ("source", "value"),
    [
        ("gcd(c, 12) + lcm(4, 6)", 16),
        ("mod(b, 5) + floor(-half) + ceil(sqrt(c))", 4),
        ("round(2.345, 2)", Fraction("2.35")),
        ("min(a, b) * max(a, c) * sign(b)", 24),
        ("numerator(6/c) + denominator(6/c)", 7),
        ("sin(angle) + log_2(c)", Fraction(7, 2)),
    ],
)
def test_template_functions_evaluate_exactly(source, value):
    assert TemplateExpression(source, names=VALUES).evaluate_exact(VALUES) == value


def test_conditions_support_chained_comparisons_and_logic():
    assert TemplateExpression("b < a <= c and (gcd(a, c) = 2 or not a = b)").evaluate_condition(
        VALUES
    )
    assert not TemplateExpression("a != 1 or b > 0").evaluate_condition(VALUES)


@pytest.mark.parametrize("source", ["a/z", "sqrt(c)", "q+1", "9^9^9", "mod(a, z)", "a<b", "a.real"])
def test_evaluate_exact_raises_without_a_rational_value(source):
    with pytest.raises(UserError):
        TemplateExpression(source).evaluate_exact(VALUES)


def test_evaluate_array_gives_nan_when_undefined_and_real_odd_roots():
    x_values = np.array([-8.0, 0.0, 1.0])
    np.testing.assert_allclose(
        TemplateExpression("cbrt(x)+c/x").evaluate_array("x", x_values, VALUES), [-3, np.nan, 9]
    )
    np.testing.assert_allclose(
        TemplateExpression("if(x<0, b, ln(x))").evaluate_array("x", x_values, VALUES),
        [-3, np.nan, 0],
    )
    np.testing.assert_allclose(
        TemplateExpression("c").evaluate_array("x", x_values, VALUES), [8, 8, 8]
    )


def build_random_arithmetic(rng, depth):
    if not depth:
        return rng.choice(["a", "b", "c", "2", "3", "0", "0.5", "2.50"])
    pattern = rng.choice(
        ["{}+{}", "{}-{}", "{}*{}", "{}/{}", "{}^{}", "-{}", "abs({})", "max({}, {})", "floor({})"]
    )
    operands = (build_random_arithmetic(rng, rng.randrange(depth)) for _ in range(2))
    return f"({pattern.format(*operands)})"


def test_substituting_into_arithmetic_agrees_with_the_simplifier():
    def get_text(function, *arguments, **options):
        try:
            result = function(*arguments, **options)
        except UserError:
            return None
        return TextPrinter("point").format_node(getattr(result, "_tree", result))

    rng, values = random.Random(0), {"a": Fraction(-8), "b": Fraction(1, 3), "c": Fraction(3, 4)}
    for source in ["a^b", *(build_random_arithmetic(rng, rng.randrange(4)) for _ in range(600))]:
        for use_decimals in (False, True):
            simplifier = Simplifier(values, evaluate=True, use_decimals=use_decimals)
            expected = get_text(simplifier.simplify, parse_formula(source, None))
            substitute = TemplateExpression(source).substitute
            assert get_text(substitute, values, use_decimals=use_decimals) == expected, source
