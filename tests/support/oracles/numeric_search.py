"""Evaluation of plain-text arithmetic and exhaustive search, for oracles."""

import re

import sympy

_OPERATORS = str.maketrans({"−": "-", "×": "*", "÷": "/", "%": "/100", "√": "sqrt"})


def parse_number(text):
    """Return the exact value of the plain-text calculation `text`."""
    text = re.sub(r"(?<=\d)\s(?=\d{3})", "", text)
    return sympy.sympify(text.translate(_OPERATORS), rational=True)


def match_equal_value(prompt):
    """Return a predicate for the choice that has the same value as `prompt`."""
    return lambda choice: parse_number(choice) == parse_number(prompt)


def find_integer(predicate, candidates=range(-500, 501)):
    """Return the only one of `candidates` that satisfies `predicate`."""
    (solution,) = filter(predicate, candidates)
    return solution
