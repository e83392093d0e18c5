"""Instructions and captions for answer inputs, shared by the screen and PDF output."""

from cat_desktop.expressions.answer_format import AnswerFormat
from cat_desktop.expressions.key_formatting import get_instructions, has_unit_prefix
from cat_desktop.expressions.typing_hints import get_placeholder
from cat_desktop.item_bank.item_presentation import ItemPresentation, MathInputSpec
from cat_desktop.item_bank.scoring import get_part_label
from cat_desktop.item_bank.typesetting import escape_item_text
from cat_desktop.services.wording.localization import format_number, tr, translate_message


def format_form_requirements(answer_format: AnswerFormat) -> str:
    """Return the form requirements of `answer_format` that scoring enforces."""
    return " ".join(map(translate_message, get_instructions(answer_format)))


def format_input_placeholder(answer_format: AnswerFormat) -> str:
    """Return a typing hint that depends only on the answer kind, so it cannot reveal the key."""
    return translate_message(get_placeholder(answer_format))


def format_affixes(input_spec: MathInputSpec) -> tuple[str, str]:
    """Return the item text before an input, and the unit after it. A currency goes before."""
    prefix, unit = input_spec.prefix, input_spec.answer_format.unit
    if has_unit_prefix(input_spec.answer_format):
        return f"{prefix} {escape_item_text(unit)}".strip(), ""
    return prefix, unit


def format_max_score(max_score: float) -> str:
    """Return `max_score` with its unit, as in "2 points"."""
    return (
        tr("1 point")
        if max_score == 1
        else tr("{max_score} points", max_score=format_number(max_score))
    )


def format_calculator_policy(presentation: ItemPresentation) -> str:
    """Return whether `presentation` allows a calculator, as a caption."""
    return tr("Calculator allowed") if presentation.allows_calculator else tr("No calculator")


def format_item_details(presentation: ItemPresentation) -> str:
    """Return the caption with the maximum score and the calculator policy of `presentation`."""
    max_score_text = format_max_score(sum(part.max_score for part in presentation.parts))
    return f"{max_score_text}  ·  {format_calculator_policy(presentation)}"


def format_part_text(presentation: ItemPresentation, part_index: int) -> str:
    """Return the text of a part, with its letter and maximum score if the item has several."""
    part = presentation.parts[part_index]
    if len(presentation.parts) == 1:
        return part.text
    max_score_text = escape_item_text(format_max_score(part.max_score)).replace(" ", "\u00a0")
    return f"({get_part_label(part_index)}) {part.text} [{max_score_text}]"
