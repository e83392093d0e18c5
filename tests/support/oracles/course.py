"""Conversion of a course oracle's result to the answer that a student would enter.

Each `course_*.py` module has `ORACLES`, a function by item id. Its arguments are the item's
parameters, or `instance`. It returns one result, or a list with one per part:

- typed: a number, SymPy value, tuple or set, or a string that is typed verbatim;
- choice: a predicate on a choice's plain text, or a substring of the correct choice;
- order: a sort key on an entry's plain text;
- match: a function from a prompt's plain text to its choice's plain text, or to a predicate;
- drawing: a tuple of handle positions.
"""

import inspect
from contextlib import suppress
from decimal import ROUND_HALF_UP, Decimal
from fractions import Fraction
from importlib import import_module
from pathlib import Path

import sympy

from cat_desktop.item_bank.item_presentation import PartAnswer
from cat_desktop.item_bank.typesetting import to_plain_text


def load_oracles():
    """Return the oracles of every strand, by item id."""
    return {
        item_id: oracle
        for path in sorted(Path(__file__).parent.glob("course_*.py"))
        for item_id, oracle in import_module(f"{__package__}.{path.stem}").ORACLES.items()
    }


def parse_parameter(text):
    """Return `text` as an int, a Fraction or a SymPy value, or unchanged if it is a word."""
    with suppress(ValueError):
        value = Fraction(text)
        return int(value) if value.is_integer() else value
    if text == "pi" or ("$" not in text and any(symbol in text for symbol in "*/^(+")):
        with suppress(sympy.SympifyError, TypeError):
            return sympy.sympify(text, rational=True)
    return text


def run_oracle(oracle, instance):
    """Return the result of `oracle` for each part of `instance`."""
    names = inspect.signature(oracle).parameters
    values = instance.parameter_values
    result = oracle(
        *(instance if name == "instance" else parse_parameter(values[name]) for name in names)
    )
    return result if isinstance(result, list) else [result]


def _to_decimal(value):
    # 14 significant figures drop the representation error of a float.
    return Decimal(f"{float(value):.14g}")


def _round_decimal(value, exponent):
    return value.quantize(Decimal(1).scaleb(exponent), ROUND_HALF_UP)


def _format_number(value, answer_format):
    forms, decimal = answer_format.forms, _to_decimal(value)
    if answer_format.decimal_places is not None:
        decimal = _round_decimal(decimal, -answer_format.decimal_places)
    elif figure_count := answer_format.significant_figures:
        # The second pass drops the extra figure when 9.99 rounds to 10.0.
        for _ in range(2):
            decimal = _round_decimal(decimal, decimal.adjusted() + 1 - figure_count)
    elif "money" in forms:
        decimal = _round_decimal(decimal, -2)
    elif "mixed-number" in forms and abs(value) > 1 and value % 1:
        return f"{int(value)} {abs(value) % 1}"
    elif not (isinstance(value, float) or {"decimal", "percent", "standard-form"} & {*forms}):
        return str(value)
    if "standard-form" in forms:
        return f"{decimal:e}".replace("e", "*10^").replace("+", "")
    return f"{decimal.scaleb(2):f}%" if "percent" in forms else f"{decimal:f}"


def format_typed_answer(value, answer_format):
    """Return `value` as typed text, with numbers in the form that `answer_format` requires."""
    if isinstance(value, tuple | sympy.Tuple | set | frozenset | sympy.FiniteSet):
        members = "; ".join(format_typed_answer(member, answer_format) for member in value)
        return f"({members})" if isinstance(value, tuple | sympy.Tuple) else f"{{{members}}}"
    if isinstance(value, sympy.Eq):
        return f"{value.lhs} = {value.rhs}"
    if isinstance(value, int | float | Fraction) or getattr(value, "is_number", False):
        return _format_number(value, answer_format)
    return str(value)


def _find_match_index(expected, choices):
    is_match = expected if callable(expected) else lambda choice: choice == str(expected)
    (index,) = (index for index, choice in enumerate(choices) if is_match(choice))
    return index


def build_answer(result, input_spec):
    """Return the input to `input_spec` that the oracle's `result` describes."""
    if input_spec.kind == "typed":
        return PartAnswer(text=format_typed_answer(result, input_spec.answer_format))
    if input_spec.kind == "graph":
        return PartAnswer(handles=[tuple(map(float, point)) for point in result])
    if not hasattr(input_spec, "choices"):
        return PartAnswer(text=str(result))
    choices = [to_plain_text(choice) for choice in input_spec.choices]
    if input_spec.kind == "order":
        indices = sorted(range(len(choices)), key=lambda index: result(choices[index]))
    elif input_spec.kind == "match":
        prompts = map(to_plain_text, input_spec.prompts)
        indices = [_find_match_index(result(prompt), choices) for prompt in prompts]
    else:
        is_correct = result if callable(result) else lambda choice: result in choice
        indices = [index for index, choice in enumerate(choices) if is_correct(choice)]
    return PartAnswer(choice_indices=indices)
