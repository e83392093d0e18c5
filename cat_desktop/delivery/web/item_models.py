"""Items and previews as the page shows them. web/src/protocol.ts defines the keys."""

from typing import Any

from cat_desktop.delivery.web.markup import Node, render_image, render_text
from cat_desktop.delivery.web.plot_markup import (
    compute_plot_size,
    create_layout,
    get_color_class,
    render_plot,
)
from cat_desktop.expressions.answer_format import DECIMAL_CHARACTERS, AnswerFormat
from cat_desktop.expressions.preview import preview_answer
from cat_desktop.item_bank.diagrams.svg import diagram_to_svg
from cat_desktop.item_bank.item_presentation import (
    Answer,
    ArrangementInputSpec,
    ChoiceInputSpec,
    Diagram,
    Figure,
    GraphInputSpec,
    ItemPresentation,
    MathInputSpec,
    Plot,
    TextInputSpec,
)
from cat_desktop.item_bank.typesetting import escape_item_text, to_plain_text
from cat_desktop.services.wording.answer_instructions import (
    format_affixes,
    format_form_requirements,
    format_input_placeholder,
    format_part_text,
)
from cat_desktop.services.wording.answer_review import MAX_ANSWER_LENGTH
from cat_desktop.services.wording.input_instructions import (
    format_arrangement_instructions,
    format_choice_instructions,
    format_graph_instructions,
    get_choice_letter,
)
from cat_desktop.services.wording.localization import (
    get_decimal_separator,
    override_decimal_separator,
    tr,
    translate_message,
)
from cat_desktop.services.wording.symbols import Symbol, get_symbols

Json = dict[str, Any]
_MAX_TICK_LABEL_COUNT = 200


def render_item(presentation: ItemPresentation, final_answer: Answer | None = None) -> Json:
    """Return `presentation` for editing, or read-only with the previews of `final_answer`."""
    input_specs = [part.input_spec for part in presentation.parts]
    formats = [spec.answer_format for spec in input_specs if isinstance(spec, MathInputSpec)]
    symbols = get_symbols({answer_format.kind for answer_format in formats}) if formats else []
    texts = dict(enumerate(part.text for part in final_answer.parts)) if final_answer else {}
    return {
        "text": render_text(presentation.text),
        "figures": list(map(_render_figure, presentation.figures)),
        "parts": [
            _render_part(presentation, index, texts.get(index, ""), final_answer is not None)
            for index in range(len(input_specs))
        ],
        "symbols": [symbol._asdict() for symbol in symbols],
        "touchKeys": [key._asdict() for key in _get_touch_keys(formats)] if formats else [],
    }


def render_preview(text: str, answer_format: AnswerFormat) -> Json:
    """Return how the typed `text` is parsed, with any error or unmet form."""
    preview = preview_answer(text, answer_format)
    feedback = preview.error or preview.form_hint
    with override_decimal_separator(answer_format.decimal_separator):
        return {
            "formula": render_text(f"${preview.latex}$") if preview.latex else [],
            "feedback": translate_message(feedback) if feedback else "",
            "severity": "danger" if preview.error else "warning",
            "errorPosition": preview.position if preview.error else None,
        }


def _render_figure(figure: Figure) -> Node:
    if isinstance(figure, Plot):
        return _render_plot(figure)
    if isinstance(figure, Diagram):
        return render_image(diagram_to_svg(figure).encode(), figure.description)
    return render_image(figure.content, to_plain_text(figure.description) or tr("A picture"))


def _render_plot(plot: Plot) -> Node:
    description = to_plain_text(plot.description) or tr("A graph")
    return render_plot(plot, get_decimal_separator(), description)


def _render_part(
    presentation: ItemPresentation, index: int, typed_text: str, is_read_only: bool
) -> Json:
    spec, text = presentation.parts[index].input_spec, format_part_text(presentation, index)
    name = to_plain_text(text) or tr("Your answer")
    match spec:
        case MathInputSpec(answer_format=answer_format):
            prefix, unit = format_affixes(spec)
            name = " ".join(filter(None, (name, to_plain_text(prefix), unit)))
            instructions = format_form_requirements(answer_format)
            input_model = _render_text_input(prefix, unit, format_input_placeholder(answer_format))
            if typed_text.strip():
                input_model["preview"] = render_preview(typed_text, answer_format)
        case TextInputSpec(prefix=prefix):
            name, instructions = f"{name} {to_plain_text(prefix)}".strip(), ""
            input_model = _render_text_input(prefix, "", tr("Type your answer"))
        case ChoiceInputSpec():
            instructions = format_choice_instructions(spec)
            input_model = _render_entries(spec.choices, (), spec.allows_multiple)
        case ArrangementInputSpec():
            instructions = "" if is_read_only else format_arrangement_instructions(spec)
            input_model = _render_entries(spec.choices, spec.prompts, allows_multiple=False)
        case GraphInputSpec():
            instructions = "" if is_read_only else format_graph_instructions(spec)
            input_model = _render_graph_input(spec)
    return {
        "text": render_text(text),
        "name": name,
        "instructions": instructions,
        "input": {"kind": spec.kind} | input_model,
    }


def _render_text_input(prefix: str, unit: str, placeholder: str) -> Json:
    return {
        "prefix": render_text(prefix),
        "unit": render_text(unit if unit.count("$") > 1 else escape_item_text(unit)),
        "placeholder": placeholder,
        "maxLength": MAX_ANSWER_LENGTH,
        "preview": None,
    }


def _render_entries(
    choices: tuple[str, ...], prompts: tuple[str, ...], allows_multiple: bool
) -> Json:
    def render_entry(index: int, text: str) -> Json:
        letter = get_choice_letter(index)
        return {"letter": letter, "text": render_text(text), "plainText": to_plain_text(text)}

    return {
        "choices": [render_entry(*entry) for entry in enumerate(choices)],
        "prompts": [render_entry(*entry) for entry in enumerate(prompts)],
        "allowsMultiple": allows_multiple,
    }


def _render_graph_input(spec: GraphInputSpec) -> Json:
    plot = spec.axes
    layout = create_layout(plot, get_decimal_separator())
    area = layout.area
    # `to_pixel` clamps, and the origin may be far outside the plot.
    x_origin = area.left - plot.x_range[0] * layout.x_scale
    y_origin = area.bottom + plot.y_range[0] * layout.y_scale
    axes = {
        "x": (layout.x_indices, plot.x_step, x_origin, layout.x_scale, layout.format_x_tick),
        "y": (layout.y_indices, plot.y_step, y_origin, -layout.y_scale, layout.format_y_tick),
    }
    return {
        "shape": spec.shape,
        "handleCount": spec.handle_count,
        "plot": _render_plot(plot),
        "size": compute_plot_size(plot),
        "area": (area.left, area.top, area.right, area.bottom),
        "color": get_color_class(len(plot.curves)),
    } | {
        name: {
            "first": indices.start,
            "last": indices.stop - 1,
            "step": step,
            "origin": origin,
            "pixelStep": step * scale,
            "labels": {index: format_tick(index) for index in indices[:_MAX_TICK_LABEL_COUNT]},
        }
        for name, (indices, step, origin, scale, format_tick) in axes.items()
    }


def _get_touch_keys(formats: list[AnswerFormat]) -> list[Symbol]:
    """Return the digits, signs and variables that a device without a keyboard needs."""
    separator = formats[0].decimal_separator
    variables = [name for answer_format in formats for name in answer_format.variables]
    characters = [*"12345+−67890×=", DECIMAL_CHARACTERS[separator], *variables]
    if any(answer_format.kind not in ("number", "expression") for answer_format in formats):
        characters.append(";" if separator == "comma" else ",")
    if any(answer_format.kind == "interval" for answer_format in formats):
        characters += "<>[]()"
    if any(answer_format.kind == "duration" for answer_format in formats):
        characters += ["h", "min"]
    keys = [Symbol(character, character, character) for character in dict.fromkeys(characters)]
    return [*keys, Symbol(tr("Space"), tr("Space"), " ")]
