"""Signatures that identify equivalent responses, and the corrections stored under them."""

import hashlib
import json
import re
from typing import Literal

from cat_desktop.item_bank.item_instance import ItemInstance
from cat_desktop.item_bank.item_presentation import Answer
from cat_desktop.item_bank.scoring import ItemScore, format_answer
from cat_desktop.storage.database import Database
from cat_desktop.storage.rows import CorrectionRule

CorrectionScope = Literal["student", "answer", "distractor", "item"]
"""One student, or everyone with the same answer, the same distractor or the same item."""

# Whitespace between two word characters is significant: 1 1/2 is not 11/2.
_INSIGNIFICANT_WHITESPACE = re.compile(r"(?<!\w)\s+|\s+(?!\w)")


def compute_answer_signature(instance: ItemInstance, answer: Answer) -> str:
    """Return a hash of `answer` and of the text and keys of `instance`, ignoring spacing."""
    text = _INSIGNIFICANT_WHITESPACE.sub("", format_answer(instance.presentation, answer))
    content = [
        instance.presentation.text,
        instance.formatted_keys,
        answer.is_dont_know,
        " ".join(text.split()),
    ]
    return hashlib.sha256(json.dumps(content).encode()).hexdigest()


def compute_signatures(
    instance: ItemInstance, answer: Answer, item_score: ItemScore
) -> dict[CorrectionScope, str]:
    """Return the signature of a response in each scope that is wider than one student."""
    parts = [(part.verdict, part.score, part.misconception) for part in item_score.parts]
    return {
        "answer": f"answer {compute_answer_signature(instance, answer)}",
        "distractor": f"distractor {json.dumps(parts)}",
        "item": "item",
    }


def find_matching_rule(
    database: Database,
    assignment_id: int,
    instance: ItemInstance,
    answer: Answer,
    item_score: ItemScore,
) -> CorrectionRule | None:
    """Return the newest rule for a response, or None if none matches or it restores the score."""
    rules = database.find(CorrectionRule, assignment_id=assignment_id, item_id=instance.item_id)
    signatures = compute_signatures(instance, answer, item_score).values() if rules else ()
    rule = next((rule for rule in reversed(rules) if rule.signature in signatures), None)
    return rule if rule and (rule.is_voided or rule.override_score is not None) else None
