"""The instructions of the inputs that are not typed."""

from string import ascii_uppercase

from cat_desktop.item_bank.item_presentation import (
    ArrangementInputSpec,
    ChoiceInputSpec,
    GraphInputSpec,
)
from cat_desktop.services.wording.localization import tr


def get_choice_letter(index: int) -> str:
    """Return the letter of the choice at `index`, or its number after Z."""
    return ascii_uppercase[index] if index < len(ascii_uppercase) else str(index + 1)


def format_choice_instructions(input_spec: ChoiceInputSpec) -> str:
    """Return the instruction that says how many choices to select."""
    return tr("Choose all that are right.") if input_spec.allows_multiple else tr("Choose one.")


def format_graph_instructions(input_spec: GraphInputSpec) -> str:
    """Return how to place the handles of `input_spec`."""
    if input_spec.shape == "line":
        return tr("Place two points that the line goes through. You can drag them, or the line.")
    if input_spec.shape == "parabola":
        return tr("Place the vertex, then one more point. You can drag them, or the curve.")
    if input_spec.handle_count == 1:
        return tr("Place the point on the grid. You can drag it.")
    return tr("Place {count} points on the grid. You can drag them.", count=input_spec.handle_count)


def format_arrangement_instructions(input_spec: ArrangementInputSpec) -> str:
    """Return how to order or match the entries of `input_spec` on a screen."""
    if input_spec.kind == "order":
        return tr("Put these in order: drag them, or use the arrows.")
    return tr("Choose the letter that goes with each.")
