"""Comparison of a typed answer with an answer key."""

from contextlib import suppress
from functools import lru_cache
from typing import NamedTuple

from cat_desktop.common.messages import Message, UserError
from cat_desktop.expressions.answer_format import AnswerFormat, Verdict
from cat_desktop.expressions.evaluator import Evaluator
from cat_desktop.expressions.form_validation import (
    FORM_INSTRUCTIONS,
    build_rounding_message,
    find_form_violation,
)
from cat_desktop.expressions.interpretation import parse_statements, select_answer
from cat_desktop.expressions.matching import Matcher, MatchLevel
from cat_desktop.expressions.normalization import iter_alternative_interpretations
from cat_desktop.expressions.numeric_forms import is_numeric_power, is_standard_form
from cat_desktop.expressions.parsing import parse_formula
from cat_desktop.expressions.syntax_tree import TRANSCENDENTAL, Node, ParseError
from cat_desktop.expressions.validation import validate_answer

_NOT_EXACT_MESSAGE = Message("Give the exact value, not a rounded one.")


class ComparisonResult(NamedTuple):
    """A verdict, with a message and a character index where the answer needs correcting."""

    verdict: Verdict
    message: Message | None = None
    """Why the answer cannot be parsed or is in the wrong form."""
    position: int | None = None


def compare_answer(key: str, answer: str, answer_format: AnswerFormat) -> ComparisonResult:
    """Compare the typed `answer` with the text of `key` under `answer_format`.

    An invalid `answer` never raises: its verdict is "unreadable". An ambiguous one is accepted if
    any of its interpretations matches.

    Raises:
        UserError: If `key` cannot be parsed or has no value.
    """
    evaluator, key_tree = Evaluator(), _parse_key(key, answer_format)
    try:
        result = _compare_interpretation(evaluator, key_tree, answer, answer_format)
    except ParseError as error:
        return ComparisonResult("unreadable", error.message, error.position)
    if result.verdict == "wrong":
        for alternative in iter_alternative_interpretations(answer, answer_format):
            with suppress(ParseError):
                alternative_result = _compare_interpretation(
                    evaluator, key_tree, alternative, answer_format
                )
                if alternative_result.verdict != "wrong":
                    return alternative_result
    return result


@lru_cache(maxsize=4096)
def _parse_key(key: str, answer_format: AnswerFormat) -> Node:
    tree = parse_formula(key, answer_format.kind, answer_format.variables, answer_format.unit)
    try:
        validate_answer(Evaluator(), tree, answer_format)
    except ParseError as error:
        raise UserError(
            "The key “{key}” cannot be used. {problem}", key=key[:80], problem=error.message
        ) from None
    return tree


def _compare_interpretation(
    evaluator: Evaluator, key: Node, typed_text: str, answer_format: AnswerFormat
) -> ComparisonResult:
    answer = select_answer(evaluator, parse_statements(typed_text, answer_format), answer_format)
    match_level = Matcher(evaluator, answer_format).match(key, answer)
    if match_level == MatchLevel.DIFFERENT:
        return ComparisonResult("wrong")
    if match_level == MatchLevel.MISROUNDED:
        return ComparisonResult(
            "wrong-form", build_rounding_message(answer_format) or _NOT_EXACT_MESSAGE
        )
    message = find_form_violation(
        evaluator, answer, answer_format, allow_powers=_has_numeric_power(key)
    )
    # sin²x + cos²x can only be recognized as unsimplified by comparison with the key.
    if (
        not message
        and "simplified" in answer_format.forms
        and _count_transcendental_functions(answer) > _count_transcendental_functions(key)
    ):
        message = FORM_INSTRUCTIONS["simplified"]
    return ComparisonResult("wrong-form", message) if message else ComparisonResult("correct")


def _has_numeric_power(tree: Node) -> bool:
    """Return whether `tree` contains a power such as 2^10, outside standard form."""
    return is_numeric_power(tree) or (
        not is_standard_form(tree) and any(map(_has_numeric_power, tree.args))
    )


def _count_transcendental_functions(tree: Node) -> int:
    return sum(node.op in TRANSCENDENTAL for node in tree.walk())
