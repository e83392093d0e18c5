"""Correct answers in notations that differ from the shipped keys."""

import re

import pytest
import sympy

from cat_desktop.item_bank.item_generator import generate_item
from cat_desktop.item_bank.item_presentation import PartAnswer
from cat_desktop.item_bank.scoring import score_part
from cat_desktop.item_bank.serialization import load_bank

# Each `{…}` is evaluated with the template parameters. The answers are to an item's first part.
CORRECT_ANSWERS = {
    "fractions": {
        "mixed-with-borrow": ["{(w-v)*d+a-b}/{d}", "{w-v-1} {a+d-b}/{d}"],
        "unlike-denominators": ["{2*(a*q-b*p)}/{2*p*q}"],
        "reduce-a-mixed-number": ["{w*d+a}/{d}"],
        "whole-minus-mixed": ["{w-v-1} {d-a}/{d} m"],
        "pizza-slices": ["{w*d} slices"],
    },
    "algebra": {
        "collect-fractions-of-x": ["({p*q-q+p}/{p*q})x", "{p*q-q+p}/{p*q} x"],
        "collect-two-letters": ["{b-d}y+{a-c}x"],
        "change-the-subject": ["y/{a} - {b}/{a}", "x = (y-{b})/{a}"],
        "subject-on-both-sides": ["(-y-{b})/({a}-k)"],
        "two-steps": ["x={k}"],
        "divide-by-a-negative": ["x <= {-k}", "{-k} ≥ x"],
        "words-to-inequality": ["{a} <= x < {b}", "x >= {a} and x < {b}"],
        "whole-numbers-between": ["n = {a+1}, {a+2}, {a+3}, {b}"],
        "phrase-to-expression": ["n × {a} + {b}", "({a}n) + {b}"],
        "taxi-fare": ["{b} + d*{a}", "{b} + {a}d euros", "F = {b} + {a}d"],
        "change-from-a-note": ["{c} - ({a}p + {b}q)"],
        "share-the-bill": ["c/{a} + {b}/{a}", "(c + {b}) ÷ {a}"],
        "students-and-teachers": ["t = s/{a}", "s/t = {a}", "{a}t = s"],
        "matchstick-pattern": ["{a} + {a-1}(n-1)", "{a}n - (n-1)"],
        "rectangle-from-perimeter": [
            "2w + 2(w+{b})",
            "w + w + {b} + w + w + {b}",
            "P = 4w + {2*b}",
        ],
        "savings-meet": ["{k} weeks"],
    },
    "functions": {
        "value-of-a-function": ["f({k}) = {a*k-b}"],
        "parallel-line": ["y - ({a*p+c}) = {a}(x - {p})"],
        "draining-tank": ["V = {a*k} - {a}t", "{a}({k} - t)"],
        "irrational-zeros": ["{h} ± √{d}", "({2*h} ± √{4*d})/2"],
        "quadratic-inequality": ["x < {p} or x > {q}", "x < {p}, x > {q}", "R \\ [{p}, {q}]"],
        "domain-with-two-conditions": ["x <= {a} and x != {b}", "x ≤ {a}, x ≠ {b}"],
        "range-of-an-absolute-value": ["y <= {k}", "f(x) <= {k}"],
        "where-it-increases": ["{p} < x < {q}", "{p} <= x <= {q}"],
        "inverse-of-a-linear-function": ["y = x/{a} + {b}/{a}", "f^-1(x) = (x+{b})/{a}"],
        "inverse-of-an-exponential": ["(1/{a})ln(x-{k})"],
        "losing-value": ["{a}({100-p}/100)^t", "V = {a} × 0.{100-p}^t"],
        "simplify-with-an-identity": ["{a} sin x"],
        "degrees-to-radians": ["{d}π/180", "({d/180})π"],
        "thrown-ball-lands": ["t = {h+d}", "{h+d} s", "{h+d} seconds"],
    },
}


@pytest.mark.parametrize("name", CORRECT_ANSWERS)
def test_alternative_notations_get_the_maximum_score(name):
    bank, rejected = load_bank(name), []
    for item_id, templates in CORRECT_ANSWERS[name].items():
        for instance in (generate_item(bank, item_id, seed) for seed in range(3)):
            part = instance.presentation.parts[0]
            for text in (
                fill_template(template, instance.parameter_values) for template in templates
            ):
                part_score = score_part(part, PartAnswer(text=text), instance.keys[0])
                if part_score.score < part.max_score:
                    rejected.append((item_id, text, part_score.verdict))
    assert rejected == []


def fill_template(template, parameters):
    return re.sub(r"\{(.*?)\}", lambda match: str(sympy.S(match[1]).subs(parameters)), template)
