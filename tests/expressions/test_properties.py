"""Property tests on seeded random keys, with SymPy as an independent source of equivalent forms."""

import random
from contextlib import suppress
from fractions import Fraction

import pytest
import sympy

from cat_desktop.common.messages import UserError
from cat_desktop.expressions.answer_format import AnswerFormat
from cat_desktop.expressions.comparison import compare_answer
from cat_desktop.expressions.evaluator import BudgetExceededError
from cat_desktop.expressions.form_validation import FORM_INSTRUCTIONS
from cat_desktop.expressions.format_options import parse_answer_format
from cat_desktop.expressions.key_formatting import format_key_text
from cat_desktop.expressions.preview import preview_answer
from cat_desktop.expressions.template_expression import TemplateExpression
from tests.support import expression_strategies

X, Y = sympy.symbols("x y", real=True)


@pytest.fixture
def rng():
    return random.Random(5)


def get_verdict(kind, key, answer, options=""):
    key, answer = (str(text).replace("log(", "ln(") for text in (key, answer))
    return compare_answer(key, answer, parse_answer_format(kind, key, options, "point")).verdict


def sample_nonzero_integer(rng, max_magnitude=9):
    return rng.choice([-1, 1]) * rng.randint(1, max_magnitude)


def sample_polynomial(rng, variables=(X,)):
    terms = [sample_nonzero_integer(rng) * rng.choice(variables) ** power for power in (1, 2)]
    return sum(terms[: rng.randint(1, 2)]) + sample_nonzero_integer(rng)


def test_rewritten_key_is_correct_and_perturbed_key_is_wrong(rng):
    wrappers = [
        sympy.sin,
        sympy.exp,
        sympy.Abs,
        lambda argument: 1 / argument,
        lambda argument: argument**2,
    ]
    for _ in range(60):
        shift = X - sample_nonzero_integer(rng, 10**6)
        domain_term = rng.choice([sympy.sqrt(shift), sympy.log(shift), sympy.Integer(1)])
        key = (
            sample_polynomial(rng, (X, Y)) * rng.choice(wrappers)(sample_polynomial(rng))
            + domain_term
        )
        if key.has(sympy.exp):
            key -= domain_term
        for rewritten in (sympy.expand(key), sympy.together(key)):
            assert get_verdict("expression", key, rewritten) == "correct", (key, rewritten)
        perturbed = key * (1 + sympy.Rational(1, 10 ** rng.randint(1, 40)))
        assert get_verdict("expression", key, perturbed) == "wrong", (key, perturbed)


def test_factored_and_expanded_checks_agree_with_sympy(rng):
    for _ in range(80):
        variables = rng.choice([(X,), (X, Y)])
        left, right = sample_polynomial(rng, variables), sample_polynomial(rng, variables)
        key, expanded = sympy.factor(left * right), sympy.expand(left * right)
        assert get_verdict("expression", key, key, "factored") == "correct", key
        assert get_verdict("expression", key, expanded, "factored") == "wrong-form", expanded
        assert get_verdict("expression", key, expanded, "expanded") == "correct", expanded
        assert get_verdict("expression", key, key, "expanded") == "wrong-form", key
        is_fully_factored = all(
            abs(content) == 1 and [power for _, power in factors] == [1]
            for content, factors in map(sympy.factor_list, (left, right))
        )
        expected = "correct" if is_fully_factored else "wrong-form"
        assert get_verdict("expression", key, f"({left})({right})", "factored") == expected, key


def test_equation_may_be_rearranged_but_not_gain_solutions(rng):
    for _ in range(30):
        side, addend, scale = (
            sample_polynomial(rng),
            sample_polynomial(rng, (X, Y)),
            sample_nonzero_integer(rng),
        )
        key = f"y={side}"
        rearranged = f"{sympy.expand(scale * Y + addend)}={sympy.expand(scale * side + addend)}"
        assert get_verdict("equation", key, rearranged) == "correct", (key, rearranged)
        assert get_verdict("equation", key, f"{rearranged}+1/1000") == "wrong", (key, rearranged)
        assert get_verdict("equation", key, f"(x-{abs(scale)})(y-({side}))=0") == "wrong", key


def test_interval_equals_its_double_inequality(rng):
    for _ in range(100):
        low = Fraction(sample_nonzero_integer(rng, 10**12), rng.randint(1, 9))
        high = low + Fraction(1, 10 ** rng.randint(0, 15))
        opening_bracket, closing_bracket = rng.choice("(["), rng.choice(")]")
        lower_operator, upper_operator = (
            "<" if bracket in "()" else "<=" for bracket in (opening_bracket, closing_bracket)
        )
        key = f"{opening_bracket}{low}, {high}{closing_bracket}"
        assert (
            get_verdict("interval", key, f"{low} {lower_operator} x {upper_operator} {high}")
            == "correct"
        )
        wrong_operator = "<=" if lower_operator == "<" else "<"
        assert (
            get_verdict("interval", key, f"{low} {wrong_operator} x {upper_operator} {high}")
            == "wrong"
        )


@pytest.mark.parametrize("decimal_separator", ["point", "comma"])
@pytest.mark.parametrize("kind", expression_strategies.KEYS)
def test_formatted_random_keys_round_trip_as_correct(rng, kind, decimal_separator):
    checked_count = over_budget_count = 0
    for _ in range(120):
        source = expression_strategies.sample_answer(rng, kind).replace(";", ",")
        try:
            key = TemplateExpression(source, kind).substitute({}).to_text()
            answer_format = parse_answer_format(kind, key, "", decimal_separator)
            typed_text = format_key_text(key, answer_format)
            result = compare_answer(key, typed_text, answer_format)
        except UserError:
            continue  # A random key is often undefined or too large.
        if result.message == BudgetExceededError().message:
            over_budget_count += 1  # Such as an irrational number of 2,000 digits.
        else:
            checked_count += 1
            assert result.verdict == "correct", (key, typed_text, result)
    assert checked_count > 15
    assert over_budget_count <= 1


def test_simplification_preserves_the_value(rng):
    checked_count = 0
    for _ in range(400):
        expression = TemplateExpression(expression_strategies.sample_formula(rng, 3, "xab"))
        values = {"a": rng.randint(-2, 2), "b": Fraction(sample_nonzero_integer(rng), 2)}
        point = {"x": Fraction(7, 11)}
        for evaluate in (True, False):
            with suppress(UserError):
                expected = expression.evaluate_float(values | point)
                text = expression.substitute(values, evaluate=evaluate).to_text()
                actual = TemplateExpression(text).evaluate_float(point)
                assert actual == pytest.approx(expected), (expression.to_text(), values, text)
                checked_count += 1
    assert checked_count > 300


def test_random_input_never_raises(rng):
    for step in range(3000):
        kind = rng.choice(list(expression_strategies.KEYS))
        typed_text = (
            expression_strategies.sample_keystrokes(rng)
            if step % 5
            else expression_strategies.sample_answer(rng, kind)
        )
        options = rng.choice([*FORM_INSTRUCTIONS, "unit=cm", "tolerance=0.1"])
        answer_format = parse_answer_format(
            kind, expression_strategies.KEYS[kind], options, rng.choice(["point", "comma"])
        )
        result = compare_answer(expression_strategies.KEYS[kind], typed_text, answer_format)
        assert (
            result.verdict == "unreadable" or not preview_answer(typed_text, answer_format).error
        ), typed_text
        assert result.position is None or 0 <= result.position <= len(typed_text)


def test_pathological_input_is_never_scored_as_correct():
    answer_format = AnswerFormat(kind="expression", variables=("x",))
    for typed_text in {
        typed_text for _, _, typed_text, _ in expression_strategies.build_pathological_cases()
    }:
        assert compare_answer("x+1", typed_text, answer_format).verdict in (
            "wrong",
            "unreadable",
        ), typed_text[:60]
