"""Recognition of short answers that are math, which other programs compare as text."""

import re
from typing import Any

from cat_desktop.common.messages import UserError
from cat_desktop.expressions.answer_format import AnswerForm, AnswerFormat, AnswerKind
from cat_desktop.expressions.comparison import compare_answer
from cat_desktop.expressions.key_formatting import get_key_variables
from cat_desktop.item_bank.exchange.external_item import ExternalAnswer
from cat_desktop.item_bank.text_matching import strip_wildcards

_FUNCTION_NAME_PATTERN = re.compile(r"sqrt|sin|cos|tan|log|ln|exp|abs|pi")


def infer_math_fields(
    correct_answers: list[ExternalAnswer], distractors: list[ExternalAnswer]
) -> dict[str, Any]:
    """Return the kind and forms that score short answers such as `2x+6` as math, or `{}`."""
    if not all(_is_math_like(answer.text) for answer in correct_answers + distractors):
        return {}
    keys = [strip_wildcards(answer.text) for answer in correct_answers]
    distractor_keys = [strip_wildcards(answer.text) for answer in distractors]
    try:
        kind: AnswerKind = "equation" if "=" in keys[0] else "expression"
        variables = tuple(
            {
                variable
                for key in keys + distractor_keys
                for variable in get_key_variables(key, kind)
            }
        )
        kind = kind if variables else "number"

        subject = _find_subject(keys) if kind == "equation" else ""

        def is_accepted(key: str, answer: str, forms: tuple[AnswerForm, ...]) -> bool:
            answer_format = AnswerFormat(
                kind=kind, variables=variables, forms=forms, solved_for=subject
            )
            return compare_answer(key, answer, answer_format).verdict == "correct"

        satisfied_forms = [
            forms
            for forms in _list_candidate_forms(kind, keys)
            if all(is_accepted(key, key, forms) for key in keys)
        ]
        if not satisfied_forms or not all(
            is_accepted(distractor_key, distractor_key, ()) for distractor_key in distractor_keys
        ):
            return {}
        if any(
            is_accepted(key, distractor_key, satisfied_forms[0])
            for key in keys
            for distractor_key in distractor_keys
        ):
            return {}
    except UserError:
        return {}
    return {"kind": kind, "form": list(satisfied_forms[0]), "solved_for": subject}


def _find_subject(equations: list[str]) -> str:
    """Return the variable that is the left side of all `equations`, or an empty string."""
    left_side, *other_left_sides = {equation.partition("=")[0].strip() for equation in equations}
    return left_side if len(left_side) == 1 and left_side.isalpha() and not other_left_sides else ""


def _list_candidate_forms(kind: AnswerKind, keys: list[str]) -> list[tuple[AnswerForm, ...]]:
    """Return form requirements in order of preference. The first that `keys` satisfy is used.

    Without one, copying the prompt of "Expand 2(x + 3)" would be correct. Keys that satisfy none
    are compared as text.
    """
    if kind == "equation":
        return [()]
    if kind == "expression":
        return [("factored",) if "(" in keys[0] else ("expanded",), ("simplified",)]
    if all(re.fullmatch(r"-?\d+/\d+", key) for key in keys):
        return [("fraction", "lowest-terms")]
    if all(re.fullmatch(r"-?\d*\.\d+", key) for key in keys):
        return [("decimal",)]
    if all(re.fullmatch(r"-?\d+", key) for key in keys):
        return [("whole-number",)]
    if all(re.fullmatch(r"\d+\^-?\d+", key) for key in keys):
        return [("power",)]
    return [("simplified",), ()]


def _is_math_like(key: str) -> bool:
    text = key.replace(r"\*", "·")
    without_functions = _FUNCTION_NAME_PATTERN.sub("", text)
    # A word, a code such as 007 or H2O, a unit after a space, or a list.
    non_math_pattern = r"[*,;:A-Z%]|[^\W\d_]{2}|(?<![\d.])0\d|[^\W\d_]\d|\d +\w|\d-\d+-\d"
    return bool(re.search(r"[\d+^=]", text)) and not re.search(non_math_pattern, without_functions)
