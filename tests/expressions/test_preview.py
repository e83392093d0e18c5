import subprocess
import sys

import pytest

from cat_desktop.expressions.answer_format import AnswerFormat
from cat_desktop.expressions.key_formatting import (
    format_key_text,
    get_instructions,
    get_key_variables,
)
from cat_desktop.expressions.preview import preview_answer

EXPRESSION_IN_X = AnswerFormat(kind="expression", variables=("x",))


@pytest.mark.parametrize(
    ("typed_text", "latex"),
    [
        ("1/2x", r"\frac{1}{2}x"),
        ("1/(2x)", r"\frac{1}{2x}"),
        ("2^x+1", r"{2}^{x} + 1"),
        ("2 1/3", r"2\frac{1}{3}"),
        ("2*1/3", r"\frac{2 \cdot 1}{3}"),
        ("2*(1/3)", r"2 \cdot \frac{1}{3}"),
        ("-x²", r"{-}{x}^{2}"),
        ("√2x", r"\sqrt{2} \cdot x"),
    ],
)
def test_preview_latex_shows_the_parsed_structure(typed_text, latex):
    assert preview_answer(typed_text, EXPRESSION_IN_X).latex == latex


@pytest.mark.parametrize(
    ("typed_text", "position"),
    [("x+*2", 2), ("x²+t", 3), ("(x+1", 4), ("y = x+1)", 7), ("½x ? 1", 3), ("x" * 501, 500)],
)
def test_error_position_indexes_the_original_text(typed_text, position):
    assert preview_answer(typed_text, EXPRESSION_IN_X).position == position


def test_form_hint_does_not_need_the_key():
    answer_format = AnswerFormat(kind="expression", variables=("x",), forms=("factored",))
    assert str(preview_answer("x^2-9", answer_format).form_hint) == "Factorise fully."
    assert preview_answer("x^2+9", answer_format).form_hint is None


@pytest.mark.parametrize(
    ("key", "settings", "text"),
    [
        ("-7/3", {"forms": ["mixed-number"]}, "-2 1/3"),
        ("1/8", {"forms": ["percent"], "decimal": "comma"}, "12,5%"),
        ("0.00032", {"forms": ["standard-form"]}, "3.2*10^(-4)"),
        ("2/3", {"forms": ["decimal"], "tolerance": "0.01"}, "0.667"),
        ("3/4-1/8", {}, "5/8"),
        ("(0.5, 2)", {"kind": "point", "decimal": "comma"}, "(0,5; 2)"),
    ],
)
def test_key_is_formatted_in_the_required_form(key, settings, text):
    assert format_key_text(key, AnswerFormat(**{"kind": "number", **settings})) == text


def test_key_variables_exclude_constants_and_function_names():
    assert get_key_variables("pi*r^2*exp(t)+e") == ("r", "t")
    assert get_key_variables("R \\ {0} U (a, inf)", "interval") == ("a",)


def test_instructions_state_exactness_or_tolerance():
    assert list(map(str, get_instructions(AnswerFormat(kind="number")))) == [
        "Give the exact value."
    ]
    tolerant_format = AnswerFormat(kind="number", tolerance="0.05", decimal_separator="comma")
    assert "0,05" in str(get_instructions(tolerant_format)[0])


def test_comparison_imports_neither_numpy_nor_sympy():
    code = (
        "import sys, cat_desktop.expressions.comparison;"
        "print({'numpy', 'sympy'} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "set()"
