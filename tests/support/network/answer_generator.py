"""Answers of simulated students, generated from the item presentation alone."""

from cat_desktop.item_bank.item_presentation import Answer, PartAnswer


def generate_answer(presentation, marker):
    """Return a parsable answer. Typed parts contain the integer `marker`, for tracing."""
    return Answer(
        parts=tuple(_generate_part_answer(part.input_spec, marker) for part in presentation.parts)
    )


def _generate_part_answer(input_spec, marker):
    if input_spec.kind == "choice":
        return PartAnswer(choice_indices=(marker % len(input_spec.choices),))
    if input_spec.kind == "graph":
        handle_indices = range(input_spec.handle_count)
        return PartAnswer(
            handles=tuple(
                (n * input_spec.axes.x_step, n * input_spec.axes.y_step) for n in handle_indices
            )
        )
    if input_spec.kind == "word":
        return PartAnswer(text=f"word {marker}")
    variable = next(iter(input_spec.answer_format.variables), "x")
    text_by_kind = {
        "number": f"{marker}/7",
        "expression": f"2{variable}+{marker}"
        if input_spec.answer_format.variables
        else f"{marker}/7",
        "equation": f"{input_spec.answer_format.solved_for or variable}={marker}",
        "set": f"{marker}; 0",
        "interval": f"(0; {marker})",
        "point": f"(1; {marker})",
    }
    return PartAnswer(text=text_by_kind[input_spec.answer_format.kind])
