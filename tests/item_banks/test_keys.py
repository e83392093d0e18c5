"""Checks of every shipped key against an oracle. Set BANK_DRAWS=200 after changing an item."""

import inspect
import os
import re

import pytest
import sympy

from cat_desktop.item_bank.item_generator import generate_item
from cat_desktop.item_bank.item_presentation import PartAnswer
from cat_desktop.item_bank.scoring import score_part
from cat_desktop.item_bank.serialization import load_bank
from cat_desktop.item_bank.typesetting import latex_to_plain_text
from tests.support.oracles import algebra, fractions, functions
from tests.support.oracles.item_parser import Graph, ParsedText, parse_latex, x
from tests.support.oracles.solver import ExtremeChoice

INSTANCE_COUNT = int(os.environ.get("BANK_DRAWS", "3"))
ORACLES = {
    "algebra": algebra.ORACLES,
    "fractions": fractions.ORACLES,
    "functions": functions.ORACLES,
}
BANKS = {name: load_bank(name) for name in ORACLES}
ITEMS = [(name, item.id) for name, bank in BANKS.items() for item in bank.items]
# SymPy computes the value but cannot print it in these forms.
FORMS_UNSUPPORTED_BY_SYMPY = {"mixed-number", "vertex"}
# A number or a point in the item's text may coincide with the answer.
LITERAL_VALUE = re.compile(r"(\w(\(−?\d+\))? = )?\(?−?[\d./ ]+(, ?−?\d+)?\)?")
NON_NUMERIC = re.compile(r"(?<![\\a-z])[A-Za-z]|\\(approx|pm|square)")


def parse_item_text(presentation):
    return ParsedText(" ".join([presentation.text, *(part.text for part in presentation.parts)]))


def run_oracle(oracle, instance):
    def resolve_argument(name):
        if name == "graph":
            figures = instance.presentation.figures
            return Graph(figures[0] if figures else instance.presentation.parts[0].input_spec.axes)
        if name in ("stem", "f"):
            stem = parse_item_text(instance.presentation)
            return stem if name == "stem" else stem.function
        return sympy.Rational(instance.parameter_values[name])

    result = oracle(*map(resolve_argument, inspect.signature(oracle).parameters))
    return result if isinstance(result, list) else [result]


def format_typed_answer(value):
    if isinstance(value, tuple | sympy.Tuple):
        return f"({'; '.join(map(format_typed_answer, value))})"
    if isinstance(value, sympy.FiniteSet) or value is sympy.EmptySet:
        return f"{{{'; '.join(map(format_typed_answer, value))}}}"
    if isinstance(value, sympy.Union):
        return " U ".join(map(format_typed_answer, value.args))
    if isinstance(value, sympy.Interval):
        endpoints = f"{format_typed_answer(value.start)}; {format_typed_answer(value.end)}"
        return "[("[bool(value.left_open)] + endpoints + "])"[bool(value.right_open)]
    if isinstance(value, sympy.Eq):
        return f"{format_typed_answer(value.lhs)} = {format_typed_answer(value.rhs)}"
    return str(value).replace("log", "ln")


def get_handle_positions(value, input_spec):
    if isinstance(value, set):
        return list(value)
    axes = Graph(input_spec.axes)
    if isinstance(value, sympy.Eq):
        return [(value.rhs, y_value) for y_value in axes.y_grid[:2]]
    points = [(x_value, value.subs(x, x_value)) for x_value in axes.x_grid]
    points = [point for point in points if point[1] in axes.y_grid]
    if input_spec.shape == "parabola":
        points.sort(key=lambda point: value.diff(x).subs(x, point[0]) != 0)
    return points[: input_spec.handle_count]


def build_answer(value, input_spec):
    if input_spec.kind == "graph":
        return PartAnswer(
            handles=[tuple(map(float, point)) for point in get_handle_positions(value, input_spec)]
        )
    if input_spec.kind == "typed":
        return PartAnswer(text=format_typed_answer(value))
    choices = [ParsedText(text) for text in input_spec.choices]
    if isinstance(value, ExtremeChoice):
        extreme_value = value.select(choice[0] for choice in choices)
        return PartAnswer(
            choice_indices=[
                index for index, choice in enumerate(choices) if choice[0] == extreme_value
            ]
        )
    return PartAnswer(
        choice_indices=[index for index, choice in enumerate(choices) if value(choice)]
    )


def assert_oracle_answers_are_correct(instance, oracle):
    values = run_oracle(oracle, instance)
    for part, part_keys, value in zip(
        instance.presentation.parts, instance.keys, values, strict=True
    ):
        answer = build_answer(value, part.input_spec)
        allowed_verdicts = {"correct"}
        if part.input_spec.kind == "typed" and FORMS_UNSUPPORTED_BY_SYMPY.intersection(
            part.input_spec.answer_format.forms
        ):
            allowed_verdicts.add("wrong-form")
        assert score_part(part, answer, part_keys).verdict in allowed_verdicts, (
            answer,
            part_keys.correct,
            instance.parameter_values,
        )


def assert_wrong_answers_lose_credit(instance):
    """Assert that no distractor gets the maximum score, and a formula from the stem scores zero."""
    stem_formulas = map(latex_to_plain_text, parse_item_text(instance.presentation).latex)
    copied_answers = [
        PartAnswer(text=text) for text in stem_formulas if not LITERAL_VALUE.fullmatch(text)
    ]
    for index, (part, part_keys) in enumerate(
        zip(instance.presentation.parts, instance.keys, strict=True)
    ):
        distractors = [instance.key_to_answer(index, key) for key in part_keys.distractors]
        for answer in distractors:
            assert score_part(part, answer, part_keys).score < part.max_score, (
                answer,
                instance.parameter_values,
            )
        for answer in copied_answers if part.input_spec.kind == "typed" else ():
            assert score_part(part, answer, part_keys).score == 0, (
                answer,
                instance.parameter_values,
            )


def assert_solution_arithmetic_is_valid(solution):
    """Assert that each numeric equality in the worked `solution` is true."""
    for latex in ParsedText(solution).latex:
        sides = [side for side in latex.split("=") if not NON_NUMERIC.search(side)]
        if len(sides) > 1:
            values = [complex(parse_latex(side)) for side in sides]
            assert values == pytest.approx(values[:1] * len(values)), latex


@pytest.mark.parametrize("name", BANKS)
def test_every_item_has_an_oracle(name):
    assert set(ORACLES[name]) == {item.id for item in BANKS[name].items}


@pytest.mark.parametrize(("name", "item_id"), ITEMS)
def test_keys_distractors_and_solution_are_valid(name, item_id):
    instances = (generate_item(BANKS[name], item_id, seed) for seed in range(INSTANCE_COUNT))
    for instance in {str(instance.parameter_values): instance for instance in instances}.values():
        assert_oracle_answers_are_correct(instance, ORACLES[name][item_id])
        assert_wrong_answers_lose_credit(instance)
        assert_solution_arithmetic_is_valid(instance.solution)
