"""The checks before an answer is submitted. None of them depends on the answer key."""

from typing import Literal, NamedTuple

from cat_desktop.expressions.preview import preview_answer
from cat_desktop.item_bank.item_presentation import (
    UNMATCHED,
    Answer,
    GraphInputSpec,
    InputSpec,
    ItemPresentation,
    MathInputSpec,
    PartAnswer,
)
from cat_desktop.item_bank.scoring import get_part_label
from cat_desktop.services.wording.localization import tr, translate_message

MAX_ANSWER_LENGTH = 200


class Objection(NamedTuple):
    """Why an answer is not submitted yet."""

    text: str
    severity: Literal["info", "warning"]
    part_index: int
    can_confirm: bool = False
    """Whether submitting the same answer again overrides the objection."""


def is_part_blank(answer: PartAnswer) -> bool:
    return not (answer.text.strip() or answer.choice_indices or answer.handles)


def review_answer(presentation: ItemPresentation, answer: Answer) -> Objection | None:
    """Return the first error in `answer`, or else its first warning, or None."""
    if answer.is_dont_know:
        return None
    if all(map(is_part_blank, answer.parts)):
        return Objection(tr("Give an answer first, or press “I don't know”."), "info", 0)
    first_warning = None
    for index, part in enumerate(presentation.parts):
        if index >= len(answer.parts) or is_part_blank(answer.parts[index]):
            error, warning = "", tr("Part ({letter}) is empty.", letter=get_part_label(index))
        else:
            error, warning = _review_part(part.input_spec, answer.parts[index])
        if error:
            return Objection(
                tr("{error} This has cost you nothing.", error=error), "warning", index
            )
        if warning and not first_warning:
            text = tr("{warning} Submit again to hand it in as it is.", warning=warning)
            first_warning = Objection(text, "warning", index, can_confirm=True)
    return first_warning


def _review_part(input_spec: InputSpec, answer: PartAnswer) -> tuple[str, str]:
    """Return why `answer` cannot be scored, and what it leaves unmet. Either may be empty."""
    if isinstance(input_spec, MathInputSpec):
        preview = preview_answer(answer.text, input_spec.answer_format)
        if preview.error:
            return translate_message(preview.error), ""
        return "", translate_message(preview.form_hint) if preview.form_hint else ""
    if isinstance(input_spec, GraphInputSpec):
        return _find_graph_error(input_spec, answer), ""
    if input_spec.kind == "match" and UNMATCHED in answer.choice_indices:
        return "", tr("Some have no letter yet.")
    return "", ""


def _find_graph_error(input_spec: GraphInputSpec, answer: PartAnswer) -> str:
    handles = answer.handles
    if len(handles) < input_spec.handle_count:
        return tr("Place all {count} points first.", count=input_spec.handle_count)
    if len(set(handles)) < len(handles):
        return tr("Two of your points are in the same place. Move one of them.")
    if input_spec.shape == "parabola" and handles[0][0] == handles[1][0]:
        return tr("The second point must be to the left or right of the vertex.")
    return ""
