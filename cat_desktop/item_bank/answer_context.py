"""What an item's text and parameters imply for a typed answer: blanks, units and rounding."""

import re

from cat_desktop.expressions.answer_format import AnswerFormat
from cat_desktop.expressions.blanks import BLANK_COMMAND
from cat_desktop.expressions.key_formatting import is_money
from cat_desktop.expressions.normalization import get_unit, normalize_characters
from cat_desktop.expressions.units import mentions_other_unit
from cat_desktop.item_bank.item_template import ItemTemplate, PartTemplate
from cat_desktop.item_bank.text_substitution import PLACEHOLDER_PATTERN
from cat_desktop.item_bank.typesetting import split_segments, to_plain_text

_NON_INTEGER_PATTERN = re.compile(
    r"[/√π%]|\d\.\d|\^ ?\(?-|\b(?:sqrt|cbrt|pi|e|exp|ln|log|(?:arc)?(?:sin|cos|tan|cot))(?![a-z])"
)


def add_item_context(
    answer_format: AnswerFormat, item: ItemTemplate, part: PartTemplate, text: str, key: str
) -> AnswerFormat:
    """Return `answer_format` with the settings that follow from the item.

    Args:
        answer_format: The format that `part` declares.
        item: The template that contains `part`.
        part: The part.
        text: The instance's stem, followed by the text of the part.
        key: The instance's key for the part.
    """
    forms, unit = answer_format.forms, get_unit(answer_format)
    # Where the question uses another unit, converting is part of the task.
    if (
        unit
        and answer_format.kind not in ("duration", "bearing")
        and "no-conversion" not in forms
        and mentions_other_unit(normalize_characters(to_plain_text(text)).text, unit)
    ):
        forms += ("no-conversion",)
    return answer_format.model_copy(
        update={
            "forms": forms,
            "blank": _find_blank_formula(item, part, text),
            "is_rounding_possible": _can_be_non_integer(item, f"{key} {part.answer}"),
        }
    )


def _find_blank_formula(item: ItemTemplate, part: PartTemplate, text: str) -> str:
    """Return the formula in `text` whose blank `part` fills, or an empty string."""
    if BLANK_COMMAND not in text or part.kind not in ("number", "expression"):
        return ""
    formulas = [
        segment.text
        for segment in split_segments(text)
        if segment.is_math and BLANK_COMMAND in segment.text
    ]
    if formulas and (len(item.parts) == 1 or BLANK_COMMAND in part.text):
        return formulas[-1]
    # The parts fill the stem's blanks in order.
    blanks = [
        (formula, match)
        for formula in formulas
        for match in re.finditer(re.escape(BLANK_COMMAND), formula)
    ]
    if len(blanks) != len(item.parts):
        return ""
    formula, match = blanks[[other is part for other in item.parts].index(True)]
    pieces = formula[: match.start()], formula[match.end() :]
    return BLANK_COMMAND.join(piece.replace(BLANK_COMMAND, r"\Box") for piece in pieces)


def _can_be_non_integer(item: ItemTemplate, formula: str) -> bool:
    """Return whether `formula`, or a parameter that it depends on, may be a non-integer.

    The template decides, not only the instance, so that the instruction does not hint at a key.
    """
    rules = [(names, str(rule)) for stem in item.stems for names, rule in stem.parameters.items()]
    for names, rule in reversed(rules):
        if any(name in formula for name in re.findall(r"\w+", names)):
            formula += f" {rule}"
    return bool(_NON_INTEGER_PATTERN.search(formula))


def style_money_keys(item: ItemTemplate) -> str:
    """Return the solution of `item`, with the `money` style on each key that is an amount."""
    keys = {"".join(part.answer.split()) for part in item.parts if is_money(part.unit, part.forms)}
    return PLACEHOLDER_PATTERN.sub(
        lambda match: f"<<{match[1]}:money>>" if "".join(match[1].split()) in keys else match[0],
        item.solution,
    )
