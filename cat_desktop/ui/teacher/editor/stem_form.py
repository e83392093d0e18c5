"""The form fields for a stem: its text, figures and template parameters."""

from collections.abc import Callable

from PySide6.QtWidgets import QPushButton

from cat_desktop.ui.core.formatting import tr
from cat_desktop.ui.core.widgets.controls import create_button, create_combo_box, create_label
from cat_desktop.ui.core.widgets.layout import (
    STRETCH,
    LayoutItem,
    create_column,
    create_form,
    create_panel,
    create_row,
)
from cat_desktop.ui.teacher.editor.diagram_form import build_example_diagram, create_diagram_panel
from cat_desktop.ui.teacher.editor.fields import FormBinding, format_example_hint
from cat_desktop.ui.teacher.editor.picture_sources import PicturePasteFilter

_CURVE_EXAMPLES = {"y": "x^2 - 3", "x": "2", "through": "(0, 1); (2, 3)"}


def create_stem_fields(
    stem: FormBinding, add_image: Callable[[FormBinding, bool], None]
) -> list[LayoutItem]:
    """Return the fields for the text, plots and images of `stem`."""

    def create_image_row(image: FormBinding, remove_button: QPushButton) -> LayoutItem:
        description_input = image.create_line_edit(
            "description", tr("What the picture shows, for screen readers")
        )
        return create_row(create_label(tr("Picture"), wrap=False), description_input, remove_button)

    def create_plot_panel(binding: FormBinding, remove_button: QPushButton) -> LayoutItem:
        heading = create_row(create_label(tr("Graph"), "strong"), STRETCH, remove_button)
        return create_panel(
            create_column(heading, *create_plot_fields(binding), spacing=8, margin=10), "card"
        )

    text_input = stem.create_text_edit("text", tr("Question"), tr("What is the student asked?"))
    text_input.installEventFilter(PicturePasteFilter(text_input, lambda: add_image(stem, True)))
    return [
        text_input,
        create_label(
            tr(
                "Put maths between dollar signs, as in {example}. Write {dollar} for money.",
                example=r"$\frac{3}{4} + x^2 - \sqrt{2}$",
                dollar=r"\$",
            ),
            "muted",
        ),
        stem.create_list_editor(
            "diagram", create_diagram_panel, tr("Add a diagram"), build_example_diagram("triangle")
        ),
        stem.create_list_editor("plot", create_plot_panel, tr("Add a graph"), {"curves": [{}]}),
        stem.create_list_editor(
            "image", create_image_row, tr("Add a picture…"), lambda: add_image(stem, False)
        ),
        create_row(create_button(tr("Paste a picture"), lambda: add_image(stem, True)), STRETCH),
    ]


def create_plot_fields(plot: FormBinding) -> list[LayoutItem]:
    """Return the fields for the axes, curves, dots and description of `plot`."""

    def create_curve_row(binding: FormBinding, remove_button: QPushButton) -> LayoutItem:
        shape = next((key for key in _CURVE_EXAMPLES if key in binding.data), "y")
        shape_options = [("y =", "y"), ("x =", "x"), (tr("Through"), "through")]
        selector = create_combo_box(tr("Kind of curve"), shape_options)
        selector.setMinimumContentsLength(5)
        selector.setCurrentIndex(selector.findData(shape))
        selector.activated.connect(
            lambda: binding.set_value(
                selector.currentData(), binding.data.pop(shape, ""), rebuild=True
            )
        )
        first_row = create_row(
            selector,
            binding.create_line_edit(
                shape, tr("Curve"), format_example_hint(_CURVE_EXAMPLES[shape])
            ),
            remove_button,
        )
        second_row = create_row(
            binding.create_line_edit("domain", tr("Only for this range"), tr("Only for, as 0..4")),
            binding.create_line_edit("label", tr("Label"), width=90),
            binding.create_checkbox("dashed", tr("Dashed")),
        )
        return create_column(first_row, second_row, spacing=4)

    def create_dot_row(binding: FormBinding, remove_button: QPushButton) -> LayoutItem:
        return create_row(
            binding.create_line_edit("at", tr("Point"), format_example_hint("(2, -1)")),
            binding.create_line_edit("label", tr("Label"), width=90),
            binding.create_checkbox("hollow", tr("Hollow")),
            remove_button,
        )

    axis_inputs = [
        plot.create_line_edit(axis, tr("The {axis} axis", axis=axis), "-6..6 step 1")
        for axis in "xy"
    ]
    for axis, field in zip("xy", axis_inputs, strict=True):
        # Clearing the field restores the default axis.
        field.textChanged.connect(lambda text, axis=axis: text.strip() or plot.data.pop(axis, None))
    return [
        create_row(
            create_label("x", wrap=False),
            axis_inputs[0],
            create_label("y", wrap=False),
            axis_inputs[1],
        ),
        plot.create_list_editor("curves", create_curve_row, tr("Add a curve")),
        plot.create_list_editor("dots", create_dot_row, tr("Add a point")),
        create_form(
            (tr("Description"), plot.create_line_edit("description", tr("For screen readers")))
        ),
    ]


def create_parameter_fields(stem: FormBinding) -> list[LayoutItem]:
    """Return the list editors for the parameters and constraints of `stem`."""

    def create_parameter_row(binding: FormBinding, remove_button: QPushButton) -> LayoutItem:
        name_input = binding.create_line_edit("name", tr("Name"), width=80)
        return create_row(
            name_input,
            binding.create_line_edit("rule", tr("Values"), format_example_hint("2..9")),
            remove_button,
        )

    def create_constraint_row(binding: FormBinding, remove_button: QPushButton) -> LayoutItem:
        return create_row(
            binding.create_line_edit("condition", tr("Condition"), format_example_hint("a > b")),
            remove_button,
        )

    return [
        stem.create_list_editor("numbers", create_parameter_row, tr("Add a number")),
        stem.create_list_editor("where", create_constraint_row, tr("Add a condition")),
    ]


def create_parameter_help() -> LayoutItem:
    """Return a label that explains the syntax of template parameters."""
    return create_label(
        tr(
            "Each student gets numbers of their own. Give each a name and its values:\n"
            "• a range, as 2..9, or -5..5 except 0, or 0.5..3 step 0.5\n"
            "• a list, as [2, 3, 5]\n"
            "• a formula, as a*b\n"
            "Write <<a>> or <<a + b>> in the text, and a + b as the answer."
        ),
        "muted",
    )
