"""Adding an answer that the teacher marked correct to its item's keys, for future tests."""

from cat_desktop.common.messages import UserError
from cat_desktop.item_bank.bank import Bank
from cat_desktop.item_bank.item_generator import generate_item
from cat_desktop.item_bank.item_template import MATH_KINDS, PartTemplate
from cat_desktop.item_bank.scoring import score_item
from cat_desktop.services.attempts import parse_part_scores, parse_stored_answer
from cat_desktop.services.school import School
from cat_desktop.storage.rows import Response

_SAMPLE_COUNT = 20


def build_bank_accepting_answer(school: School, response: Response) -> Bank | None:
    """Return the current bank with the answer in `response` as an alternative key.

    Return None if the answer is not typed, if the item was edited since, or if the keys depend on
    template parameters, for which one student's answer is not valid.
    """
    if not response.instance_document_id or response.score == response.max_score:
        return None
    attempt = school.attempts.get_attempt(response.attempt_id)
    assignment = school.assignments.get_assignment(attempt.assignment_id)
    answer, separator = parse_stored_answer(response), assignment.decimal_separator
    try:
        bank = school.content.get_bank(assignment.bank_id)
        item = bank.get_item(response.item_id)
        if item.version != response.item_version or len(answer.parts) != len(item.parts):
            return None
        parts = tuple(
            part
            if part_score.verdict == "correct"
            else _add_key(part, part_answer.text, has_decimal_comma=separator == "comma")
            for part, part_answer, part_score in zip(
                item.parts, answer.parts, parse_part_scores(response), strict=True
            )
        )
        edited = item.model_copy(update={"parts": parts})
        bank = bank.replace(items=tuple(edited if row is item else row for row in bank.items))
        expected_keys = school.attempts.load_item_instance(response).formatted_keys
        for seed in range(_SAMPLE_COUNT):
            instance = generate_item(bank, item.id, seed, separator)
            is_accepted = score_item(instance, answer).score == item.max_score
            if instance.formatted_keys != expected_keys or not is_accepted:
                return None
    except UserError, ValueError:
        return None  # The item no longer exists, or the answer is not a valid key.
    return bank


def _add_key(part: PartTemplate, text: str, has_decimal_comma: bool) -> PartTemplate:
    key = text.replace(",", ".") if has_decimal_comma and part.kind != "word" else text
    if part.kind not in (*MATH_KINDS, "word") or not key.strip():
        raise ValueError(f"a part of kind {part.kind!r} cannot have the key {key!r}")
    if part.kind == "word" and "*" in key:
        raise ValueError(f"the key {key!r} would be read as a wildcard")
    keys = (*part.alternative_answers, key)
    return PartTemplate.model_validate(dict(part) | {"alternative_answers": keys})
