"""Scoring of a student's answer to an item instance."""

import math
from collections.abc import Sequence
from itertools import chain, repeat
from typing import Annotated

from pydantic import Field

from cat_desktop.common.messages import UserError
from cat_desktop.common.stored_model import FrozenModel
from cat_desktop.expressions.answer_format import Verdict
from cat_desktop.expressions.comparison import compare_answer
from cat_desktop.expressions.form_validation import UNFINISHED_CALCULATION
from cat_desktop.item_bank import stored_keys
from cat_desktop.item_bank.arrangements import (
    format_arrangement,
    is_valid_arrangement,
    score_arrangement,
)
from cat_desktop.item_bank.format_version import create_version_validator
from cat_desktop.item_bank.item_instance import AnswerKey, ItemInstance, PartKeys
from cat_desktop.item_bank.item_presentation import (
    Answer,
    ArrangementInputSpec,
    ChoiceInputSpec,
    GraphInputSpec,
    InputSpec,
    ItemPresentation,
    MathInputSpec,
    PartAnswer,
    PartPresentation,
    Point,
)
from cat_desktop.item_bank.item_template import sum_scores
from cat_desktop.item_bank.text_matching import matches_text_key
from cat_desktop.item_bank.typesetting import to_plain_text

_TOLERANCE = 1e-6


class PartScore(FrozenModel, alias_generator=stored_keys.PART_SCORE):
    """The verdict and score for one part, with the misconception of a matched distractor."""

    verdict: Verdict
    score: float = 0
    misconception: str = ""


class ItemScore(FrozenModel, alias_generator=stored_keys.ITEM_SCORE):
    """The total score of an answer, and the result for each part."""

    format_version: Annotated[
        int, create_version_validator(stored_keys.ITEM_SCORE_FORMAT_VERSION)
    ] = Field(default=1, ge=1, exclude=True)
    score: float
    parts: tuple[PartScore, ...]

    @property
    def has_parse_error(self) -> bool:
        """Whether the answer must be returned to the student unscored."""
        return any(part.verdict == "unreadable" for part in self.parts)


def score_item(instance: ItemInstance, answer: Answer) -> ItemScore:
    """Score `answer` against the keys of `instance`.

    An empty part is wrong, but an answer whose parts are all empty is a parse error.
    """
    answered_parts = _pair_parts_with_answers(instance.presentation, answer)
    if answer.is_dont_know or all(
        _is_empty(part.input_spec, part_answer) for part, part_answer in answered_parts
    ):
        part_score = PartScore(verdict="wrong" if answer.is_dont_know else "unreadable")
        return ItemScore(score=0, parts=(part_score,) * len(answered_parts))
    part_scores = [
        score_part(*pair, keys) for pair, keys in zip(answered_parts, instance.keys, strict=True)
    ]
    return ItemScore(
        score=sum_scores([part_score.score for part_score in part_scores]), parts=tuple(part_scores)
    )


def _pair_parts_with_answers(
    presentation: ItemPresentation, answer: Answer
) -> list[tuple[PartPresentation, PartAnswer]]:
    return list(zip(presentation.parts, chain(answer.parts, repeat(PartAnswer())), strict=False))


def _is_empty(input_spec: InputSpec, answer: PartAnswer) -> bool:
    if isinstance(input_spec, ChoiceInputSpec | ArrangementInputSpec):
        return not answer.choice_indices
    return not (answer.handles if isinstance(input_spec, GraphInputSpec) else answer.text.strip())


def score_part(part: PartPresentation, answer: PartAnswer, keys: PartKeys) -> PartScore:
    """Score `answer` to `part`. Correct keys precede the distractors that have no priority."""
    input_spec = part.input_spec
    if _is_empty(input_spec, answer):
        return PartScore(verdict="wrong")
    if not _is_complete(input_spec, answer):
        return PartScore(verdict="unreadable")
    if isinstance(input_spec, ArrangementInputSpec):
        score = score_arrangement(
            input_spec.kind, keys.correct[0].choice_indices, answer.choice_indices, part.max_score
        )
        return PartScore(verdict="correct" if score == part.max_score else "wrong", score=score)
    verdicts = {
        _compare_with_key(input_spec, key, answer, keys.is_case_sensitive) for key in keys.correct
    }
    for key in keys.distractors:
        if key.has_priority and _matches_distractor(
            input_spec, key, answer, keys.is_case_sensitive
        ):
            return _score_distractor(part, key)
    if "correct" in verdicts:
        return PartScore(verdict="correct", score=part.max_score)
    if verdicts == {"unreadable"}:
        return PartScore(verdict="unreadable")
    candidates = [
        _score_distractor(part, key)
        for key in keys.distractors
        if _matches_distractor(input_spec, key, answer, keys.is_case_sensitive)
    ]
    if "wrong-form" in verdicts:
        earns_form_credit = keys.wrong_form_score and not _is_unevaluated(
            input_spec, keys.correct[0], answer
        )
        candidates.insert(
            0,
            PartScore(
                verdict="wrong-form", score=keys.wrong_form_score if earns_form_credit else 0
            ),
        )
    return max(
        candidates, key=lambda candidate: candidate.score, default=PartScore(verdict="wrong")
    )


def _score_distractor(part: PartPresentation, key: AnswerKey) -> PartScore:
    verdict: Verdict = "correct" if key.score == part.max_score else "wrong"
    return PartScore(verdict=verdict, score=key.score, misconception=key.misconception)


def _is_unevaluated(input_spec: InputSpec, key: AnswerKey, answer: PartAnswer) -> bool:
    """Return whether `answer` is an unevaluated calculation, which earns no partial credit."""
    if not isinstance(input_spec, MathInputSpec):
        return False
    unconstrained_format = input_spec.answer_format.model_copy(
        update={"forms": (), "solved_for": "", "decimal_places": None, "significant_figures": None}
    )
    return (
        compare_answer(key.text, answer.text, unconstrained_format).message
        is UNFINISHED_CALCULATION
    )


def _is_complete(input_spec: InputSpec, answer: PartAnswer) -> bool:
    if isinstance(input_spec, ChoiceInputSpec):
        are_indices_valid = all(
            0 <= index < len(input_spec.choices) for index in answer.choice_indices
        )
        return are_indices_valid and (
            input_spec.allows_multiple or len(set(answer.choice_indices)) == 1
        )
    if isinstance(input_spec, ArrangementInputSpec):
        return is_valid_arrangement(input_spec, answer.choice_indices)
    if not isinstance(input_spec, GraphInputSpec):
        return True
    if input_spec.shape == "points":
        return len(answer.handles) <= input_spec.handle_count
    if len(answer.handles) != input_spec.handle_count:
        return False
    first, second = answer.handles
    return math.dist(first, second) > _TOLERANCE


def _compare_with_key(
    input_spec: InputSpec, key: AnswerKey, answer: PartAnswer, is_case_sensitive: bool
) -> Verdict:
    if isinstance(input_spec, MathInputSpec):
        answer_format = key.apply_tolerance(input_spec.answer_format)
        return compare_answer(key.text, answer.text, answer_format).verdict
    if isinstance(input_spec, ChoiceInputSpec):
        is_match = set(answer.choice_indices) == set(key.choice_indices)
    elif isinstance(input_spec, GraphInputSpec):
        is_match = _is_same_graph(input_spec, key.handles, answer.handles)
    else:
        is_match = matches_text_key(key.text, answer.text, is_case_sensitive)
    return "correct" if is_match else "wrong"


def _matches_distractor(
    input_spec: InputSpec, key: AnswerKey, answer: PartAnswer, is_case_sensitive: bool
) -> bool:
    if isinstance(input_spec, ChoiceInputSpec):
        return key.choice_indices[0] in answer.choice_indices
    if isinstance(input_spec, MathInputSpec):
        # The value identifies a misconception, regardless of its form.
        try:
            verdict = _compare_with_key(input_spec, key, answer, is_case_sensitive)
        except UserError:
            return False  # The distractor is invalid for these parameters, as in (5, 2).
        return verdict == "correct" or (verdict == "wrong-form" and not key.score)
    return _compare_with_key(input_spec, key, answer, is_case_sensitive) == "correct"


def _is_same_graph(
    input_spec: GraphInputSpec, key_handles: Sequence[Point], answer_handles: Sequence[Point]
) -> bool:
    if input_spec.shape == "points":
        matched_points = {
            key_point
            for key_point in key_handles
            for point in answer_handles
            if math.dist(key_point, point) < _TOLERANCE
        }
        return len(matched_points) == input_spec.handle_count
    (x0, y0), (x1, y1) = key_handles
    if input_spec.shape == "line":
        return all(
            abs((x - x0) * (y1 - y0) - (y - y0) * (x1 - x0)) < _TOLERANCE for x, y in answer_handles
        )
    vertex, (x, y) = answer_handles
    expected_y = y0 + (y1 - y0) * ((x - x0) / (x1 - x0)) * ((x - x0) / (x1 - x0))
    return math.dist(vertex, (x0, y0)) < _TOLERANCE and abs(y - expected_y) < _TOLERANCE


def format_answer(presentation: ItemPresentation, answer: Answer) -> str:
    """Return `answer` as one line of plain text, or an empty string if it is blank."""
    if answer.is_dont_know:
        return ""
    texts = [
        _format_part_answer(part.input_spec, part_answer)
        for part, part_answer in _pair_parts_with_answers(presentation, answer)
    ]
    return join_part_texts([text or "–" for text in texts], "  ") if any(texts) else ""


def join_part_texts(texts: Sequence[str], separator: str) -> str:
    """Join one text per part with `separator`, labeled (a), (b) and so on if there are several."""
    return separator.join(
        format_part_prefix(index, len(texts)) + text for index, text in enumerate(texts)
    )


def format_part_prefix(index: int, part_count: int) -> str:
    """Return a prefix such as `(b) ` for the part at `index`, or nothing if it is the only part."""
    return f"({get_part_label(index)}) " if part_count > 1 else ""


def get_part_label(index: int) -> str:
    """Return the label of the part at `index`: a, b, c and so on."""
    return chr(ord("a") + index)


def _format_part_answer(input_spec: InputSpec, answer: PartAnswer) -> str:
    if isinstance(input_spec, ChoiceInputSpec):
        selected_choices = [
            text for index, text in enumerate(input_spec.choices) if index in answer.choice_indices
        ]
        return "; ".join(map(to_plain_text, selected_choices))
    if isinstance(input_spec, ArrangementInputSpec):
        return to_plain_text(format_arrangement(input_spec, answer.choice_indices))
    if isinstance(input_spec, GraphInputSpec):
        return " ".join(f"({x:.4g}; {y:.4g})" for x, y in answer.handles)
    return " ".join(answer.text.split())
