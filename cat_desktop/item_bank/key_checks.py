"""Checks for keys that the declared kind misreads, and for questions that are their own answer."""

import re
from collections.abc import Iterator

from cat_desktop.common.messages import Message
from cat_desktop.item_bank.item_instance import ItemInstance
from cat_desktop.item_bank.item_presentation import MathInputSpec, PartAnswer
from cat_desktop.item_bank.item_template import ItemTemplate, PartTemplate
from cat_desktop.item_bank.scoring import score_part
from cat_desktop.item_bank.typesetting import split_segments, to_plain_text

_PRIME_POWER = r"(?:2|3|5|7|11|13|17|19|23)(?:\^\d+|[²³])?"
_SCALAR_KINDS = ("number", "expression")
# The declared kinds, a pattern for the key without spaces, a pattern for the item's text, and the
# kind that keeps the key's meaning. The first matching row applies.
_MISREAD_KEYS = (
    (_SCALAR_KINDS, r"[^:]+(:[^:]+)+", r"\bratios?\b|pomě", "ratio"),
    (_SCALAR_KINDS, r"\w+:\w+", r"how long|duration", "duration"),
    (_SCALAR_KINDS, r"([01]?\d|2[0-3]):[0-5]\d", "", "time"),
    (_SCALAR_KINDS, r"\w+:\w+", r"\btime\b|clock", "time"),
    (_SCALAR_KINDS, r"[\w.]+(:[\w.]+){2,}", "", "ratio"),
    (_SCALAR_KINDS, r"[\w.]+:[\w.]+", r"^(?!.*(:.*\$|÷|\\div|divide|quotient|děl))", "ratio"),
    (
        _SCALAR_KINDS,
        r"[\w^²³]+([*×·][\w^²³]+)+",
        r"product of (its )?prime|prime factoris",
        "prime-factors",
    ),
    (
        _SCALAR_KINDS,
        rf"(?=.*[\^²³]){_PRIME_POWER}([*×·x]{_PRIME_POWER})+",
        r"^(?!.*(work out|calculate|evaluate|value|how m|area|volume|hcf|lcm|common))",
        "prime-factors",
    ),
    (("number",), r"0\d\d", "", "bearing"),
    (("set",), r"([a-z])=[^=]+(,|;|and)(?!\1)[a-z]=.+", "", "solution"),
)


def find_misread_key(item: ItemTemplate, part: PartTemplate) -> Message | None:
    """Return an error that names the right kind if `part.kind` changes the meaning of its key."""
    key = "".join(part.answer.split())
    text = " ".join(" ".join([*(stem.text for stem in item.stems), part.text]).lower().split())
    for kinds, key_pattern, text_pattern, expected_kind in _MISREAD_KEYS:
        if part.kind in kinds and re.fullmatch(key_pattern, key) and re.search(text_pattern, text):
            return Message(
                "With the kind {kind}, the key {key} changes its meaning. Use the kind {expected}.",
                kind=part.kind,
                key=part.answer,
                expected=expected_kind,
            )
    return None


def find_unknown_function(instance: ItemInstance, part: PartTemplate, index: int) -> Message | None:
    """Return an error if the key of `part` calls a name that is read as a product of letters."""
    presented_part = instance.presentation.parts[index]
    if not isinstance(presented_part.input_spec, MathInputSpec):
        return None
    text = to_plain_text(f"{instance.presentation.text} {presented_part.text}")
    key_letters = set(
        re.findall(r"(?<![A-Za-z])[A-Za-z](?![A-Za-z])", instance.keys[index].correct[0].text)
    )
    for name in re.findall(r"([A-Za-z]{3,}) ?\(", part.answer):
        # A letter that the question has only in such a call is not a variable.
        words = re.findall(r"[A-Za-z]+", text.replace(f"{name}(", " "))
        known_letters = set("".join(word for word in words if set(word) <= key_letters))
        if (key_letters & set(name)) - known_letters - set(part.variables) and not re.search(
            rf"(?<![A-Za-z]){name}\(", instance.keys[index].correct[0].text
        ):
            return Message(
                "In the key {key}, {name} is not a function that marking knows, so it would be "
                "read as a product of letters. Write it another way, or use the kind word.",
                key=part.answer,
                name=name,
            )
    return None


def _iterate_copies(text: str, key_text: str) -> Iterator[str]:
    """Yield the formulas of the question `text` as a student would copy them."""
    formulas = [
        to_plain_text(f"${segment.text}$") for segment in split_segments(text) if segment.is_math
    ]
    formulas = formulas or re.findall(
        r"[\d(][\d.+*/^()×÷ a-z-]*?[\d)](?=[.?,]?(?:$| [a-z]{2}))", text
    )
    formulas = [formula for formula in formulas if not re.fullmatch(r"[-−]?\w+", formula.strip())]
    conditions = [formula for formula in formulas if re.search("[<>≤≥≠]", formula)]
    if len(conditions) > 1:
        yield " and ".join(conditions)
    for formula in formulas:
        # A question may list candidates, of which the key is one.
        is_listed = len(formulas) > 1 and "".join(formula.split()) == "".join(key_text.split())
        if not is_listed and "□" not in formula:
            yield formula


def find_rewarded_copy(instance: ItemInstance, index: int) -> str:
    """Return a formula of the question that earns points in the part at `index`, or ""."""
    part, keys = instance.presentation.parts[index], instance.keys[index]
    if not isinstance(part.input_spec, MathInputSpec):
        return ""
    key_text = to_plain_text(instance.formatted_keys[index])
    is_number = part.input_spec.answer_format.kind == "number"
    for formula in _iterate_copies(f"{instance.presentation.text} {part.text}".strip(), key_text):
        # The right side of an equation to solve may equal its solution by coincidence.
        if (
            not (is_number and "=" in formula)
            and score_part(part, PartAnswer(text=formula), keys).score
        ):
            return formula
    return ""
