"""The format-neutral form of an imported item.

Its texts are item text, in which private-use characters stand for inputs and for parameter
formulas, so that both pass unchanged through the conversion of markup.
"""

import re
from dataclasses import dataclass, field
from decimal import Decimal, InvalidOperation
from typing import Literal, NamedTuple

from cat_desktop.common.messages import Message, UserError

FULL_CREDIT_THRESHOLD = 0.999
GAP_OFFSET = 0xF0000
PLACEHOLDER_OFFSET = 0x100000
GAP_PATTERN = re.compile("([\U000f0000-\U000fffff])")
PLACEHOLDER_MARKER_PATTERN = re.compile("[\U00100000-\U0010feff]")


class ConversionNote(NamedTuple):
    """The reason why an item was skipped or altered in an import or export."""

    item_name: str
    message: Message


class ExternalAnswer(NamedTuple):
    """An answer or choice of an external item."""

    text: str
    credit: float
    """The proportion of the part's `max_score` that this answer earns."""
    feedback: str = ""
    tolerance: Decimal = Decimal(0)
    is_relative: bool = False
    """Whether `tolerance` is a percentage of the answer."""
    prompt: str = ""
    """In a matching part, the text that this answer belongs to. Empty for a spare answer."""


@dataclass
class ExternalPart:
    """One input of an external item. Of typed `answers`, the first that matches decides."""

    kind: Literal["choice", "multiple", "number", "formula", "text", "order", "match"]
    """`formula` is a number whose answers are formulas of the item's parameters."""
    answers: list[ExternalAnswer]
    text: str = ""
    max_score: float = 1
    shuffle: bool = True
    is_case_sensitive: bool = False
    unit: str = ""
    has_partial_credit: bool = True
    """Whether the source rewards a partly correct selection, order or matching."""


@dataclass
class ExternalItem:
    """An item read from another program's format. `warnings` lists its lossy conversions."""

    name: str
    text: str
    parts: list[ExternalPart]
    solution: str = ""
    hints: list[str] = field(default_factory=list)
    category: str = ""
    tags: list[str] = field(default_factory=list)
    images: list[tuple[bytes, str]] = field(default_factory=list)
    """Pairs of image content and description."""
    warnings: list[Message] = field(default_factory=list)
    parameters: dict[str, object] = field(default_factory=dict)
    """The template's parameter rules, in the bank's syntax."""
    placeholders: list[str] = field(default_factory=list)
    """The formula of each marker that `add_placeholder` returned."""


def get_gap_marker(part_index: int) -> str:
    """Return the character that stands for the input of the part at `part_index`."""
    return chr(GAP_OFFSET + part_index)


def add_placeholder(placeholders: list[str], formula: str) -> str:
    """Add `formula` to `placeholders`, and return the character that stands for its value."""
    if formula not in placeholders:
        placeholders.append(formula)
    return chr(PLACEHOLDER_OFFSET + placeholders.index(formula))


def create_unsupported_kind_error(kind: str) -> UserError:
    """Return the error for a question of the source's type `kind`, which has no equivalent."""
    return UserError("Questions of the kind “{kind}” are not supported.", kind=kind)


def create_unsupported_rules_error() -> UserError:
    """Return the error for response processing that has no equivalent."""
    return UserError("It has marking rules of its own, which cannot be converted.")


def format_decimal(number: Decimal) -> str:
    """Return `number` in fixed-point notation."""
    return format(abs(number) if number == 0 else number, "f")


def parse_decimal(text: str) -> Decimal:
    """Parse `text` as a number. These formats have no grouping, so a comma is the separator."""
    try:
        number = Decimal(text.strip().replace(",", ".").replace("−", "-"))
    except InvalidOperation:
        number = Decimal("NaN")
    if not number.is_finite() or abs(number.adjusted()) > 100:
        raise UserError("“{text}” is not a number.", text=text[:40])
    return number


def set_answer_range(
    answer: ExternalAnswer, first_bound: Decimal, second_bound: Decimal
) -> ExternalAnswer:
    """Return a copy of `answer` whose value and tolerance span the two bounds."""
    midpoint, tolerance = (first_bound + second_bound) / 2, abs(first_bound - second_bound) / 2
    return answer._replace(text=str(midpoint.normalize()), tolerance=tolerance.normalize())


def build_true_false_part(is_true: bool, incorrect_feedback: str) -> ExternalPart:
    """Return an unshuffled True/False choice part whose correct value is `is_true`."""
    answers = [
        ExternalAnswer(text, 1)
        if truth_value == is_true
        else ExternalAnswer(text, 0, incorrect_feedback)
        for text, truth_value in (("True", True), ("False", False))
    ]
    return ExternalPart("choice", answers, shuffle=False)


def build_ordering_part(
    texts: list[str], select_type: str, select_count: int, grading: str, warnings: list[Message]
) -> ExternalPart:
    """Return the part for Moodle's ordering question, whose `texts` are in the correct order."""
    if select_type.upper() not in ("ALL", "EXACT") and 0 < select_count < len(texts):
        warnings.append(
            Message("Students order all its entries, not {count} of them.", count=select_count)
        )
    answers = [ExternalAnswer(text, 1) for text in texts if text]
    return ExternalPart("order", answers, has_partial_credit=grading.upper() != "ALL_OR_NOTHING")
