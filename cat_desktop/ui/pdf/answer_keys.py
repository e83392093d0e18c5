"""The text of an item's key, for marking on paper."""

from cat_desktop.expressions.key_formatting import format_key_latex, has_unit_prefix
from cat_desktop.item_bank.item_instance import ItemInstance
from cat_desktop.item_bank.item_presentation import (
    ArrangementInputSpec,
    ChoiceInputSpec,
    GraphInputSpec,
    MathInputSpec,
)
from cat_desktop.item_bank.item_template import compute_credit_steps
from cat_desktop.item_bank.scoring import join_part_texts, score_part
from cat_desktop.item_bank.typesetting import escape_item_text
from cat_desktop.services.wording.answer_instructions import format_max_score
from cat_desktop.services.wording.input_instructions import get_choice_letter
from cat_desktop.ui.core.formatting import format_number, tr


def format_item_key(instance: ItemInstance) -> str:
    """Return the keys of all parts as item text."""
    return join_part_texts(
        [_format_part_key(instance, index) for index in range(len(instance.keys))], "\n\n"
    )


def _format_part_key(instance: ItemInstance, part_index: int) -> str:
    """Return the key and every answer with partial credit, so paper is scored as on screen."""
    part, keys = instance.presentation.parts[part_index], instance.keys[part_index]
    input_spec, or_separator = part.input_spec, f" {tr('or')} "
    lines = [instance.formatted_keys[part_index]]
    # Skip distractors that equal the key for these parameter values.
    credited_keys = [
        key
        for key in keys.distractors
        if key.score
        and score_part(part, instance.key_to_answer(part_index, key), keys).score == key.score
    ]
    if isinstance(input_spec, ChoiceInputSpec):
        choice_labels = [
            get_choice_letter(choice_index)
            for key in keys.correct
            for choice_index in key.choice_indices
        ]
        separator = " + " if input_spec.allows_multiple else or_separator
        lines[0] = f"{separator.join(choice_labels)}: {lines[0]}"
        partial_credit_answers = [get_choice_letter(key.choice_indices[0]) for key in credited_keys]
    elif isinstance(input_spec, ArrangementInputSpec):
        indices = keys.correct[0].choice_indices
        lines[0] = f"{', '.join(map(get_choice_letter, indices))}: {lines[0]}"
        steps = compute_credit_steps(input_spec.kind, len(indices), part.max_score)
        if input_spec.kind == "match":
            lines.append(tr("{points} for each right pair", points=format_max_score(steps[1])))
        elif len(steps) > 2:
            lines.append(
                tr("{points} if only one is out of place", points=format_max_score(steps[1]))
            )
        partial_credit_answers = []
    elif isinstance(input_spec, MathInputSpec):
        alternatives = [
            f"${format_key_latex(key.text, input_spec.answer_format)}$" for key in keys.correct[1:]
        ]
        tolerance = input_spec.answer_format.tolerance.replace(
            ".", "," if input_spec.answer_format.decimal_separator == "comma" else "."
        )
        unit = "" if has_unit_prefix(input_spec.answer_format) else input_spec.answer_format.unit
        suffixes = [tolerance and f"± {tolerance}", escape_item_text(unit)]
        lines[0] = " ".join(filter(None, [or_separator.join([lines[0], *alternatives]), *suffixes]))
        partial_credit_answers = [
            f"${format_key_latex(key.text, input_spec.answer_format)}$" for key in credited_keys
        ]
    elif isinstance(input_spec, GraphInputSpec):
        partial_credit_answers = [
            " ".join(
                f"({format_number(x)}; {format_number(y)})"
                for x, y in key.handles[: input_spec.handle_count]
            )
            for key in credited_keys
        ]
    else:
        lines[0] = or_separator.join(escape_item_text(key.text) for key in keys.correct)
        partial_credit_answers = [escape_item_text(key.text) for key in credited_keys]
    for answer, key in zip(partial_credit_answers, credited_keys, strict=True):
        lines.append(tr("{points} for {answer}", points=format_max_score(key.score), answer=answer))
    if keys.wrong_form_score:
        lines.append(tr("{points} in another form", points=format_max_score(keys.wrong_form_score)))
    return "\n\n".join(lines)
