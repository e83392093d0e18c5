"""The form fields for one part of an item."""

from PySide6.QtWidgets import QPushButton, QWidget

from cat_desktop.expressions.answer_format import MAX_DIGIT_COUNT
from cat_desktop.item_bank.item_template import (
    ARRANGEMENT_KINDS,
    CHOICE_KINDS,
    GRAPH_KINDS,
    MATH_KINDS,
    MAX_PART_SCORE,
    ROUNDABLE_KINDS,
)
from cat_desktop.item_bank.scoring import get_part_label
from cat_desktop.ui.core.formatting import tr
from cat_desktop.ui.core.widgets.controls import create_label
from cat_desktop.ui.core.widgets.layout import (
    STRETCH,
    LayoutItem,
    create_column,
    create_form,
    create_panel,
    create_row,
)
from cat_desktop.ui.teacher.editor.arrangement_form import create_arrangement_fields
from cat_desktop.ui.teacher.editor.fields import FormBinding, format_example_hint
from cat_desktop.ui.teacher.editor.stem_form import create_plot_fields

_EXAMPLE_KEYS = {
    "number": "3/4",
    "expression": "2*x + 6",
    "equation": "y = 2*x + 1",
    "set": "{-2, 4}",
    "interval": "(-inf, 2]",
    "point": "(1, -3)",
    "points": "(1, 2), (3, -4)",
    "ratio": "2 : 3 : 5",
    "time": "14:35",
    "duration": "1:45",
    "prime-factors": "84",
    "vector": "(5, -4)",
    "sequence": "0.6, 2/3, 0.7",
    "solution": "x = 6, y = -2",
    "bearing": "45",
    "general-solution": "pi/6 + 2*k*pi, 5*pi/6 + 2*k*pi",
    "draw-points": "(1, 2); (3, 4)",
    "draw-line": "2*x - 1",
    "draw-parabola": "(x - 1)^2 - 4",
}


def get_kind_labels() -> dict[str, str]:
    """Return the display label of each answer kind."""
    return {
        "number": tr("Number"),
        "expression": tr("Expression"),
        "equation": tr("Equation"),
        "set": tr("Set of solutions"),
        "interval": tr("Interval or inequality"),
        "point": tr("Coordinates"),
        "points": tr("Set of points"),
        "ratio": tr("Ratio"),
        "time": tr("Time on a clock"),
        "duration": tr("Length of time"),
        "prime-factors": tr("Product of prime factors"),
        "vector": tr("Vector"),
        "sequence": tr("List in order"),
        "solution": tr("Solution of simultaneous equations"),
        "bearing": tr("Bearing"),
        "general-solution": tr("General trigonometric solution"),
        "word": tr("Word"),
        "choice": tr("Choose one"),
        "multiple": tr("Choose several"),
        "order": tr("Put in order"),
        "match": tr("Match pairs"),
        "draw-points": tr("Place points"),
        "draw-line": tr("Draw a line"),
        "draw-parabola": tr("Draw a parabola"),
    }


def _get_form_options() -> list[tuple[str, str]]:
    return [
        (tr("Whole number"), "whole-number"),
        (tr("Lowest terms"), "lowest-terms"),
        (tr("A single fraction"), "fraction"),
        (tr("Mixed number"), "mixed-number"),
        (tr("Decimal"), "decimal"),
        (tr("Per cent"), "percent"),
        (tr("Standard form"), "standard-form"),
        (tr("A power"), "power"),
        (tr("Factorised"), "factored"),
        (tr("Expanded"), "expanded"),
        (tr("Simplified"), "simplified"),
        (tr("Rational denominator"), "rationalised"),
        (tr("Vertex form"), "vertex"),
        (tr("Money"), "money"),
        (tr("Ratio as 1 : n"), "one-to-n"),
        (tr("In the given unit only"), "no-conversion"),
    ]


def create_part_fields(
    part: FormBinding, remove_button: QPushButton, is_multipart: bool
) -> LayoutItem:
    """Return the fields for `part`. If `is_multipart`, add a heading with `remove_button`."""
    kind = part.data.setdefault("kind", "number")
    kind_options = [(name, value) for value, name in get_kind_labels().items()]
    selector = part.create_combo_box("kind", tr("Kind of answer"), kind_options, rebuild=True)
    score_input = part.create_spin_box("points", tr("Points"), 1, (0.25, MAX_PART_SCORE))
    first_row = create_row(selector, create_label(tr("Points"), wrap=False), score_input)
    first_row.setStretch(0, 1)
    children: list[LayoutItem] = [first_row]
    if is_multipart or part.data.get("text"):
        children.insert(
            0,
            part.create_text_edit(
                "text", tr("This part's question"), tr("This part's question"), 2
            ),
        )
    if kind in CHOICE_KINDS:
        children += _create_choice_fields(part, kind)
    elif kind in ARRANGEMENT_KINDS:
        children += create_arrangement_fields(part, kind)
    else:
        children += _create_key_fields(part, kind)
    if not is_multipart:
        remove_button.deleteLater()
        return create_column(*children, spacing=10)
    part_label = get_part_label(int(part.path.rpartition("/")[2]))
    heading = create_row(
        create_label(tr("Part ({letter})", letter=part_label), "strong"), STRETCH, remove_button
    )
    return create_panel(create_column(heading, *children, spacing=10, margin=10), "card")


def _create_credit_fields(binding: FormBinding, include_score: bool = True) -> LayoutItem:
    misconception_input = binding.create_line_edit(
        "misconception", tr("The mistake behind it (optional)")
    )
    if not include_score:
        return misconception_input
    score_input = binding.create_spin_box(
        "points", tr("Points for this answer"), 0, (0, MAX_PART_SCORE)
    )
    return create_row(misconception_input, create_label(tr("Points"), wrap=False), score_input)


def _create_choice_fields(part: FormBinding, kind: str) -> list[LayoutItem]:
    part.data.setdefault("choices", [{"right": "yes"}, {}, {}])

    def create_choice_row(binding: FormBinding, remove_button: QPushButton) -> LayoutItem:
        text_input = binding.create_line_edit("text", tr("Choice"))
        credit_panel = create_panel(create_column(_create_credit_fields(binding, kind == "choice")))
        correct_input: QWidget
        if binding.data.get("right", "no") in ("yes", "no", "true", "false"):
            correct_input = checkbox = binding.create_checkbox("right", tr("Right"))
            checkbox.toggled.connect(credit_panel.setHidden)
            if checkbox.isChecked():
                credit_panel.hide()
        else:
            correct_input = binding.create_line_edit("right", tr("Right when"), width=110)
        return create_column(
            create_row(text_input, correct_input, remove_button), credit_panel, spacing=4
        )

    return [
        part.create_list_editor("choices", create_choice_row, tr("Add a choice"), min_row_count=2),
        part.create_checkbox("shuffle", tr("Shuffle the choices for each student"), default=True),
        create_form(
            (
                tr("Form asked about"),
                part.create_multi_select("form", tr("Form"), _get_form_options()),
            )
        ),
    ]


def _create_key_fields(part: FormBinding, kind: str) -> list[LayoutItem]:
    def create_alternative_row(binding: FormBinding, remove_button: QPushButton) -> LayoutItem:
        return create_row(
            create_label(tr("Also right"), wrap=False),
            binding.create_line_edit("answer", tr("Also right")),
            remove_button,
        )

    def create_distractor_row(binding: FormBinding, remove_button: QPushButton) -> LayoutItem:
        answer_input = binding.create_line_edit("answer", tr("Wrong answer"))
        first_row = create_row(
            create_label(tr("Wrong answer"), wrap=False), answer_input, remove_button
        )
        return create_column(first_row, _create_credit_fields(binding), spacing=4)

    key_input = part.create_line_edit(
        "answer", tr("Right answer"), format_example_hint(_EXAMPLE_KEYS.get(kind) or tr("square"))
    )
    children: list[LayoutItem] = [
        create_form((tr("Right answer"), key_input), *_create_option_rows(part, kind))
    ]
    if kind == "word":
        children.append(part.create_checkbox("match_case", tr("Capital letters matter")))
    if kind in GRAPH_KINDS:
        children += [
            create_label(tr("The axes"), "strong"),
            *create_plot_fields(part.bind_child("axes")),
        ]
    return [
        *children,
        part.create_list_editor("also", create_alternative_row, tr("Add another right answer")),
        part.create_list_editor("wrong", create_distractor_row, tr("Add a known wrong answer")),
    ]


def _create_option_rows(part: FormBinding, kind: str) -> list[tuple[str, QWidget]]:
    if kind == "draw-points":
        name = tr("Or any so many points of a curve")
        return [(name, part.create_spin_box("handles", name, 0, (0, 12), step=1))]
    prefix_row = (
        tr("In front of the box"),
        part.create_line_edit("before", tr("In front of the box"), format_example_hint("$x =$")),
    )
    if kind not in MATH_KINDS:
        return [prefix_row] if kind == "word" else []
    score_input = part.create_spin_box(
        "form_points", tr("Points in another form"), 0, (0, MAX_PART_SCORE)
    )
    form_selector = part.create_multi_select("form", tr("Form wanted"), _get_form_options())
    option_rows: list[tuple[str, QWidget]] = [
        (tr("Form wanted"), form_selector),
        (tr("Points in another form"), score_input),
        prefix_row,
    ]
    if kind == "equation":
        option_rows.append(
            (
                tr("Solved for"),
                part.create_line_edit("solved_for", tr("Solved for"), format_example_hint("y")),
            )
        )
    if kind in ("expression", "equation"):
        return [
            *option_rows,
            (
                tr("More letters"),
                part.create_line_edit("letters", tr("More letters"), format_example_hint("a b")),
            ),
        ]
    if kind in ROUNDABLE_KINDS:
        for key, name, minimum in (
            ("decimal_places", tr("Decimal places"), 0),
            ("significant_figures", tr("Significant figures"), 1),
        ):
            counts = [(str(count), count) for count in range(minimum, MAX_DIGIT_COUNT + 1)]
            selector = part.create_combo_box(key, name, [(tr("Not required"), None), *counts])
            option_rows.append((name, selector))
    style_options = [
        (tr("As worked out"), ""),
        (tr("Mixed number"), "mixed"),
        (tr("Decimal"), "decimal"),
    ]
    return [
        *option_rows,
        (tr("Unit"), part.create_line_edit("unit", tr("Unit"), format_example_hint("cm"))),
        (
            tr("May be out by"),
            part.create_line_edit("tolerance", tr("May be out by"), tr("Exact if empty")),
        ),
        (tr("Show the key"), part.create_combo_box("show", tr("Show the key"), style_options)),
    ]
