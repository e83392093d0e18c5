"""The form fields for a diagram. Choosing a kind fills them with a working example."""

from PySide6.QtWidgets import QPushButton

from cat_desktop.item_bank.diagrams.examples import EXAMPLE_BY_KIND
from cat_desktop.ui.core.formatting import tr
from cat_desktop.ui.core.widgets.controls import create_combo_box, create_label
from cat_desktop.ui.core.widgets.layout import (
    LayoutItem,
    create_column,
    create_form,
    create_panel,
    create_row,
)
from cat_desktop.ui.teacher.editor.fields import FormBinding, format_example_hint


def build_example_diagram(kind: str) -> dict[str, str]:
    """Return the draft of a new diagram of `kind`."""
    return {"kind": kind, **EXAMPLE_BY_KIND[kind]}


def _get_kind_texts() -> dict[str, tuple[str, str]]:
    """Return the name and the help text of each kind of diagram."""
    return {
        "triangle": (tr("Triangle"), tr("Sides go AB (the base), BC, CA, and angles A, B, C.")),
        "polygon": (
            tr("Polygon or compound shape"),
            tr("Sides and angles are labels, from the first corner on."),
        ),
        "circle": (
            tr("Circle"),
            tr("Points are in degrees round from the right. O is the centre."),
        ),
        "sector": (tr("Sector"), tr("The radius and the arc are labels.")),
        "angles": (tr("Angles at a point"), tr("Angles that add up to 180 make a straight line.")),
        "parallel-lines": (
            tr("Parallel lines"),
            tr("Angles 1 to 4 go anticlockwise from the top right; 5 to 8 are below."),
        ),
        "bearings": (tr("Bearings"), tr("Give a bearing and a distance for each leg.")),
        "cuboid": (tr("Cuboid"), ""),
        "prism": (tr("Triangular prism"), ""),
        "pyramid": (tr("Pyramid"), ""),
        "cylinder": (tr("Cylinder"), ""),
        "cone": (tr("Cone"), ""),
        "sphere": (tr("Sphere"), ""),
        "grid": (tr("Shapes on a grid"), tr("A shape is a list of its corners.")),
        "number-line": (tr("Number line"), tr("Each point gets an arrow.")),
        "fraction-bars": (tr("Fraction bars"), tr("3 of 4 shades three parts of four.")),
        "table": (tr("Table"), tr("Put | between the cells of a row.")),
        "tree": (tr("Probability tree"), tr("List each stage's branches from top to bottom.")),
        "venn": (
            tr("Venn diagram"),
            tr("Regions go A, both, B, neither; or A, B, C, AB, AC, BC, ABC, none."),
        ),
        "bar-chart": (tr("Bar chart"), ""),
        "pie-chart": (tr("Pie chart"), tr("Slices may be counts or degrees.")),
        "histogram": (tr("Histogram"), tr("Give one more edge than heights.")),
        "line-graph": (tr("Line graph"), ""),
        "scatter": (tr("Scatter graph"), ""),
        "box-plot": (tr("Box plot"), tr("Give the least, the three quartiles and the greatest.")),
    }


def _get_field_texts() -> dict[str, tuple[str, str]]:
    """Return the caption of each field, and an example to show while it is empty."""
    return {
        "sides": (tr("Sides"), ""),
        "angles": (tr("Angles"), ""),
        "names": (tr("Letters"), "A; B; C"),
        "ticks": (tr("Equal-side marks"), "_; 1; 1"),
        "heights": (tr("Heights"), "5; _; _"),
        "points": (tr("Points"), ""),
        "regular": (tr("Or regular, with sides"), "6"),
        "lines": (tr("Lines"), "(1, 3), (5, 3) as d"),
        "semicircles": (tr("Semicircles on sides"), "2"),
        "hole": (tr("Hole"), "(1, 1); (2, 1); (1, 2)"),
        "centre": (tr("Centre"), "O"),
        "tangents": (tr("Tangents"), "A as ST"),
        "shaded": (tr("Shaded"), "OAB"),
        "angle": (tr("Angle"), ""),
        "radius": (tr("Radius"), ""),
        "arc": (tr("Arc"), "x"),
        "bearings": (tr("Bearings"), ""),
        "distances": (tr("Distances"), ""),
        "length": (tr("Length"), ""),
        "height": (tr("Height"), ""),
        "depth": (tr("Depth"), ""),
        "slant": (tr("Slant"), "x"),
        "x": (tr("The {axis} axis", axis="x"), "0..50 step 5"),
        "y": (tr("The {axis} axis", axis="y"), "0..50 step 5"),
        "x_title": (tr("Title across"), ""),
        "y_title": (tr("Title up"), ""),
        "shapes": (tr("Shapes"), ""),
        "numbered": (tr("Numbered marks"), ""),
        "intervals": (tr("Intervals"), "(0.4, 1]; [1.6, inf)"),
        "bars": (tr("Bars"), ""),
        "rows": (tr("Rows"), ""),
        "first": (tr("First stage"), ""),
        "second": (tr("Second stage"), ""),
        "third": (tr("Third stage"), ""),
        "sets": (tr("Sets"), ""),
        "regions": (tr("Regions"), ""),
        "slices": (tr("Slices"), ""),
        "edges": (tr("Edges"), ""),
        "boxes": (tr("Boxes"), ""),
    }


def create_diagram_panel(diagram: FormBinding, remove_button: QPushButton) -> LayoutItem:
    """Return a card with the kind selector and the fields of `diagram`."""
    kind, kind_texts, field_texts = diagram.data["kind"], _get_kind_texts(), _get_field_texts()
    selector = create_combo_box(
        tr("Kind of diagram"), [(kind_texts[key][0], key) for key in EXAMPLE_BY_KIND]
    )
    selector.setObjectName(f"{diagram.path}/kind")
    selector.setCurrentIndex(selector.findData(kind))

    def on_kind_selected() -> None:
        if selector.currentData() != kind:
            diagram.data.clear()
            diagram.data.update(build_example_diagram(selector.currentData()))
            diagram.on_structure_change(selector.objectName())

    selector.activated.connect(on_kind_selected)
    if kind == "venn":
        field_texts["shaded"] = (tr("Shaded regions"), "1; 2")
    rows = []
    for key, example in EXAMPLE_BY_KIND[kind].items():
        caption, fallback_example = field_texts[key]
        hint = (
            format_example_hint(example or fallback_example) if example or fallback_example else ""
        )
        rows.append((caption, diagram.create_line_edit(key, caption, hint)))
    rows.append(
        (
            tr("Description"),
            diagram.create_line_edit("description", tr("Description"), tr("Automatic if empty")),
        )
    )
    syntax_help = tr(
        "Put ; between entries, and _ to skip one. “a as <<a>> cm” draws size a with that label."
    )
    heading = create_row(selector, remove_button)
    heading.setStretch(0, 1)
    help_label = create_label(f"{syntax_help} {kind_texts[kind][1]}", "muted")
    return create_panel(
        create_column(heading, help_label, create_form(*rows), spacing=8, margin=10), "card"
    )
