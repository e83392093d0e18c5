"""Lets a course oracle read the formulas and plot that the student sees.

Such an oracle follows `solver.py`: it takes `stem`, `graph` or parameters as SymPy numbers, and its
predicates and sort keys receive a `ParsedText`.
"""

import inspect
import re
from functools import partial
from typing import NamedTuple

import sympy

from cat_desktop.item_bank.typesetting import to_plain_text
from tests.support.oracles.item_parser import Graph, ParsedText, x


class Pairing(NamedTuple):
    """The result for a matching part: `is_pair(prompt, choice)` holds for each correct pair."""

    is_pair: object


def read_numbers(parsed_text):
    """Return the decimal literals of `parsed_text`, in reading order."""
    literals = re.findall(r"-?\d+(?:\.\d+)?", parsed_text.text.replace("{-}", "-"))
    return [sympy.Rational(literal) for literal in literals]


def _convert_result(result, input_spec):
    """Return `result` in the representation that `course.build_answer` takes."""
    if input_spec.kind == "typed":
        if isinstance(result, sympy.Interval):
            opening, closing = "[("[bool(result.left_open)], "])"[bool(result.right_open)]
            return f"{opening}{result.start}; {result.end}{closing}"
        return result
    if input_spec.kind == "graph":
        if input_spec.shape == "line":
            return tuple((value, result.subs(x, value)) for value in (0, 1))
        return tuple(result)
    texts = (*input_spec.choices, *getattr(input_spec, "prompts", ()))
    parsed = {to_plain_text(text): ParsedText(text) for text in texts}
    if isinstance(result, Pairing):
        return lambda prompt: lambda choice: result.is_pair(parsed[prompt], parsed[choice])
    return lambda choice: result(parsed[choice])


def _run_oracle(oracle, instance):
    presentation = instance.presentation

    def resolve_argument(name):
        if name == "graph":
            return Graph(presentation.figures[0])
        if name == "stem":
            texts = [presentation.text, *(part.text for part in presentation.parts)]
            return ParsedText(" ".join(texts))
        return sympy.Rational(instance.parameter_values[name])

    result = oracle(*map(resolve_argument, inspect.signature(oracle).parameters))
    results = result if isinstance(result, list) else [result]
    return [
        _convert_result(result, part.input_spec)
        for result, part in zip(results, presentation.parts, strict=True)
    ]


def adapt_oracles(oracles):
    """Return `oracles`, a mapping by item id, as course oracles that take `instance`."""
    return {item_id: partial(_run_oracle, oracle) for item_id, oracle in oracles.items()}
