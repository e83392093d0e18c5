"""Conversion of an external item to bank entries, with a warning for each loss."""

import math
import re
from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from itertools import batched, takewhile
from typing import Any

from cat_desktop.common.messages import Message, UserError
from cat_desktop.item_bank.exchange.external_item import (
    FULL_CREDIT_THRESHOLD,
    GAP_OFFSET,
    GAP_PATTERN,
    PLACEHOLDER_MARKER_PATTERN,
    PLACEHOLDER_OFFSET,
    ExternalAnswer,
    ExternalItem,
    ExternalPart,
    format_decimal,
    parse_decimal,
)
from cat_desktop.item_bank.exchange.math_inference import infer_math_fields
from cat_desktop.item_bank.exchange.pictures import convert_to_bank_image
from cat_desktop.item_bank.item_template import (
    MAX_ENTRY_COUNT,
    MAX_PART_COUNT,
    MAX_PART_SCORE,
    compute_credit_steps,
)
from cat_desktop.item_bank.scoring import format_part_prefix
from cat_desktop.item_bank.serialization import compute_image_name, validate_image
from cat_desktop.item_bank.text_matching import (
    matches_text_key,
    strip_wildcards,
    unescape_wildcards,
)
from cat_desktop.item_bank.typesetting import join_segments, split_segments, to_plain_text

_BLANK = "_____"
_MAX_GAP_COUNT = 100
_MAX_ANSWER_COUNT = 100

Entry = dict[str, Any]


def convert_to_entries(external_item: ExternalItem) -> tuple[list[Entry], dict[str, bytes]]:
    """Return the YAML entries and the images by name. Append to `external_item.warnings`.

    There is one entry, unless `external_item` has more than `MAX_PART_COUNT` parts.
    """
    parts, warnings = external_item.parts, external_item.warnings
    if len(parts) > _MAX_GAP_COUNT or any(len(part.answers) > _MAX_ANSWER_COUNT for part in parts):
        raise UserError("It has more than {limit} gaps or answers.", limit=_MAX_GAP_COUNT)
    if len(parts) == 1 and parts[0].kind == "match":
        parts = _split_matching(parts[0], warnings)
    images, image_entries = _convert_images(external_item)
    part_entries = [
        _convert_part(part, max_score, warnings)
        for part, max_score in zip(parts, _fit_scores(parts, warnings), strict=True)
    ]
    entry_count = math.ceil(len(parts) / MAX_PART_COUNT)
    if entry_count > 1:
        warnings.append(Message("Its gaps are shared among {count} items.", count=entry_count))
    entries = [
        {
            "numbers": external_item.parameters,
            "text": _label_gaps(external_item.text, part_indices),
            "image": image_entries,
            "parts": [part_entries[index] for index in part_indices],
            "solution": external_item.solution,
            "hint": "\n\n".join(filter(None, external_item.hints)),
        }
        for part_indices in batched(
            range(len(parts)), math.ceil(len(parts) / entry_count), strict=False
        )
    ]
    return [_expand_placeholders(entry, external_item.placeholders) for entry in entries], images


def _convert_images(external_item: ExternalItem) -> tuple[dict[str, bytes], list[Entry]]:
    images, image_entries = {}, []
    for source, description in external_item.images:
        is_svg = source.lstrip(b"\xef\xbb\xbf \t\r\n").startswith(b"<")
        source_name = (description or external_item.name) + (".svg" if is_svg else "")
        content = validate_image(convert_to_bank_image(source), source_name)
        images[name := compute_image_name(content)] = content
        image_entries.append({"file": name, "description": description})
    if len(image_entries) > 1:
        external_item.warnings.append(Message("Its pictures follow its text, in their order."))
    return images, image_entries


def _label_gaps(text: str, part_indices: Sequence[int]) -> str:
    """Replace each gap marker in `text` by a blank, labeled if its part is in `part_indices`."""

    def format_gap(match: re.Match[str], is_math: bool) -> str:
        index, label = ord(match[0]) - GAP_OFFSET, ""
        if index in part_indices:
            label = format_part_prefix(part_indices.index(index), len(part_indices))
        if is_math:
            return (
                rf"\boxed{{\text{{{label.strip() or '?'}}}}}"
                if index in part_indices
                else r"\ldots "
            )
        return label + _BLANK

    return join_segments(
        [
            segment._replace(
                text=GAP_PATTERN.sub(partial(format_gap, is_math=segment.is_math), segment.text)
            )
            for segment in split_segments(text)
        ]
    )


def _expand_placeholders(value: Any, placeholders: list[str], key: str = "") -> Any:
    """Replace the placeholder markers in the strings under `value` by `<<formula>>`."""

    def format_placeholder(match: re.Match[str]) -> str:
        if (index := ord(match[0]) - PLACEHOLDER_OFFSET) >= len(placeholders):
            return match[0]
        formula = placeholders[index]
        # A misconception describes every instance, so it names the formula.
        return formula.partition(":")[0] if key == "misconception" else f"<<{formula}>>"

    if not placeholders:
        return value
    if isinstance(value, dict):
        return {name: _expand_placeholders(value[name], placeholders, name) for name in value}
    if isinstance(value, list):
        return [_expand_placeholders(member, placeholders, key) for member in value]
    if not isinstance(value, str):
        return value
    # In \frac{a}{b} the wildcards' braces were also those of the arguments.
    marker = PLACEHOLDER_MARKER_PATTERN.pattern
    value = re.sub(rf"(\\[dt]?frac)({marker})", r"\1{\2}", value)
    value = re.sub(rf"(\\[dt]?frac\{{[^{{}}]*\}})({marker})", r"\1{\2}", value)
    return PLACEHOLDER_MARKER_PATTERN.sub(format_placeholder, value)


def _fit_scores(parts: list[ExternalPart], warnings: list[Message]) -> list[float]:
    """Return scores that a bank allows, in the proportions of the parts' own."""
    scores = [part.max_score if part.max_score > 0 else 1 for part in parts]
    if any(abs(score - round(score, 2)) > 1e-6 for score in scores):
        scores = [round(score / min(scores), 1) for score in scores]
    scale = min(1, MAX_PART_SCORE / max(scores))
    scores = [max(round(score * scale, 2), 0.01) for score in scores]
    old_total = sum(part.max_score for part in parts)
    if not math.isclose(sum(scores), old_total, abs_tol=1e-6):
        warnings.append(
            Message("It is worth {new:g} here, not {old:g}.", new=sum(scores), old=old_total)
        )
    return scores


def _convert_part(part: ExternalPart, max_score: float, warnings: list[Message]) -> Entry:
    if any(answer.credit < 0 for answer in part.answers) and part.kind != "multiple":
        warnings.append(Message("Wrong answers cost no points here."))
    if part.kind in ("choice", "multiple"):
        fields = _convert_choices(part, max_score, warnings)
    elif part.kind == "order":
        fields = _convert_order(part, warnings)
    elif part.kind == "match":
        if not part.has_partial_credit:
            warnings.append(Message("Each right pair scores on its own."))
        fields = _convert_pairs(part.answers, warnings)
    else:
        fields = _convert_typed_answers(part, max_score, warnings)
    return {"text": part.text, "points": max_score, **fields}


def _convert_order(part: ExternalPart, warnings: list[Message]) -> Entry:
    if len(part.answers) > MAX_ENTRY_COUNT:
        raise UserError("It has more than {limit} entries to put in order.", limit=MAX_ENTRY_COUNT)
    if len(compute_credit_steps("order", len(part.answers), 1)) > 2:
        warnings.append(Message("One misplaced entry earns half marks here, and more earn none."))
    elif part.has_partial_credit:
        warnings.append(Message("It scores only when the whole order is right."))
    return {"kind": "order", "order": [answer.text for answer in part.answers]}


def _split_matching(part: ExternalPart, warnings: list[Message]) -> list[ExternalPart]:
    """Return `part` as matching parts of at most `MAX_ENTRY_COUNT` pairs each."""
    pairs = [answer for answer in part.answers if answer.prompt]
    if len(pairs) <= MAX_ENTRY_COUNT:
        return [part]
    part_count = math.ceil(len(pairs) / MAX_ENTRY_COUNT)
    warnings.append(Message("Its pairs are shared among {count} parts.", count=part_count))
    spare_answers = [answer for answer in part.answers if not answer.prompt]
    groups = [pairs[index::part_count] for index in range(part_count)]
    return [
        replace(part, answers=group + spare_answers, max_score=part.max_score / part_count)
        for group in groups
    ]


def _convert_pairs(answers: list[ExternalAnswer], warnings: list[Message]) -> Entry:
    pairs = [[answer.prompt, answer.text] for answer in answers if answer.prompt]
    used_texts = {"", *(text for _, text in pairs)}
    spare_texts = [
        text for text in dict.fromkeys(a.text for a in answers) if text not in used_texts
    ]
    if len(spare_texts) > (limit := MAX_ENTRY_COUNT // 2):
        warnings.append(Message("Only {count} of its spare answers were kept.", count=limit))
    return {"kind": "match", "pairs": pairs, "extra": spare_texts[:limit]}


def _convert_credit(answer: ExternalAnswer, max_score: float) -> Entry:
    is_correct = answer.credit > FULL_CREDIT_THRESHOLD
    score = max_score if is_correct else round(max(answer.credit, 0) * max_score, 2)
    return {"points": score, "misconception": "" if is_correct else to_plain_text(answer.feedback)}


def _convert_choices(part: ExternalPart, max_score: float, warnings: list[Message]) -> Entry:
    allows_multiple = part.kind == "multiple"
    if allows_multiple and part.has_partial_credit:
        warnings.append(Message("It scores only when exactly the right choices are ticked."))
    choices = [
        {"text": answer.text, "right": "yes"}
        if answer.credit > (0 if allows_multiple else FULL_CREDIT_THRESHOLD)
        else {"text": answer.text, **_convert_credit(answer, max_score)}
        for answer in part.answers
    ]
    return {"kind": part.kind, "choices": choices, "shuffle": part.shuffle}


def _convert_typed_answers(part: ExternalPart, max_score: float, warnings: list[Message]) -> Entry:
    if any(answer.credit > 0 and answer.text.strip() == "*" for answer in part.answers):
        warnings.append(Message("Credit for any answer at all was left out."))
    # No answer after a catch-all can be the first match.
    reachable_answers = takewhile(lambda answer: answer.text.strip() != "*", part.answers)
    answers = [answer for answer in reachable_answers if answer.text.strip()]
    if part.kind == "number":
        answers = [a._replace(text=format_decimal(parse_decimal(a.text))) for a in answers]
    correct_answers = [answer for answer in answers if answer.credit > FULL_CREDIT_THRESHOLD]
    if not correct_answers:
        raise UserError("No answer earns full marks.")
    key = correct_answers[0]
    priority_answers = _find_priority_answers(part, answers)
    alternatives = [
        answer
        for answer in correct_answers[1:]
        if _format_tolerance(answer) == _format_tolerance(key)
    ]
    distractors = priority_answers + [
        answer for answer in answers if answer not in (key, *alternatives, *priority_answers)
    ]
    fields: Entry = {"kind": "word", "match_case": part.is_case_sensitive}
    if part.kind != "text":
        tolerance = _format_tolerance(key) if key.tolerance else ""
        fields = {"kind": "number", "unit": part.unit, "show": "decimal", "tolerance": tolerance}
    elif math_fields := infer_math_fields(
        correct_answers, [answer for answer in answers if answer not in correct_answers]
    ):
        warnings.append(Message("It is marked as maths, so other ways to write the answer count."))
        fields = math_fields
    convert_key = str if fields["kind"] == "word" else unescape_wildcards
    return fields | {
        "answer": convert_key(key.text),
        "also": [convert_key(answer.text) for answer in alternatives],
        "wrong": [
            {
                "answer": convert_key(answer.text),
                "tolerance": "" if part.kind == "text" else _format_tolerance(answer),
                "first": answer in priority_answers,
                **_convert_credit(answer, max_score),
            }
            for answer in distractors
        ],
    }


def _format_tolerance(answer: ExternalAnswer) -> str:
    return format_decimal(answer.tolerance) + ("%" if answer.is_relative else "")


def _find_priority_answers(
    part: ExternalPart, answers: list[ExternalAnswer]
) -> list[ExternalAnswer]:
    """Return `answers` up to the last one that overlaps a later answer of higher credit.

    A bank takes the best match, and the source the first. They differ only on these answers.
    """
    shadowing_indices = [
        index
        for index, answer in enumerate(answers)
        for later in answers[index + 1 :]
        if later.credit > max(answer.credit, 0) and _can_overlap(part, answer, later)
    ]
    return answers[: max(shadowing_indices, default=-1) + 1]


def _can_overlap(part: ExternalPart, first: ExternalAnswer, second: ExternalAnswer) -> bool:
    if part.kind == "formula":
        return True
    if part.kind == "number":
        distance = abs(parse_decimal(first.text) - parse_decimal(second.text))
        return distance <= first.tolerance + second.tolerance
    return all("*" in answer.text for answer in (first, second)) or any(
        matches_text_key(pattern.text, strip_wildcards(sample.text), part.is_case_sensitive)
        for pattern, sample in ((first, second), (second, first))
    )
