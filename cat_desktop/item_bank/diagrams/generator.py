"""Generation of a diagram from its template."""

from collections.abc import Callable

from cat_desktop.expressions.answer_format import DecimalSeparator
from cat_desktop.item_bank.diagrams import angle_figures, charts, layouts, polygons, solids
from cat_desktop.item_bank.diagrams.canvas import Canvas
from cat_desktop.item_bank.diagrams.fields import DiagramFields
from cat_desktop.item_bank.item_presentation import Diagram
from cat_desktop.item_bank.item_template import DiagramTemplate
from cat_desktop.item_bank.template_parameters import TemplateParameters
from cat_desktop.item_bank.text_substitution import substitute_placeholders
from cat_desktop.item_bank.typesetting import to_plain_text

_DRAW_FUNCTION_BY_KIND: dict[str, Callable[[Canvas, DiagramFields], None]] = {
    "triangle": polygons.draw_triangle,
    "polygon": polygons.draw_polygon,
    "circle": angle_figures.draw_circle,
    "sector": angle_figures.draw_sector,
    "angles": angle_figures.draw_angles,
    "parallel-lines": angle_figures.draw_parallel_lines,
    "bearings": angle_figures.draw_bearings,
    "cuboid": solids.draw_cuboid,
    "prism": solids.draw_prism,
    "pyramid": solids.draw_pyramid,
    "cylinder": solids.draw_cylinder,
    "cone": solids.draw_cone,
    "sphere": solids.draw_sphere,
    "fraction-bars": layouts.draw_fraction_bars,
    "table": layouts.draw_table,
    "tree": layouts.draw_tree,
    "venn": layouts.draw_venn,
    "grid": charts.draw_grid,
    "number-line": charts.draw_number_line,
    "bar-chart": charts.draw_bar_chart,
    "pie-chart": charts.draw_pie_chart,
    "histogram": charts.draw_histogram,
    "line-graph": charts.draw_line_graph,
    "scatter": charts.draw_scatter,
    "box-plot": charts.draw_box_plot,
}


def generate_diagram(
    template: DiagramTemplate, parameters: TemplateParameters, decimal_separator: DecimalSeparator
) -> Diagram:
    """Return the diagram for `template` with `parameters` substituted, or raise `UserError`."""
    canvas = Canvas()
    fields = DiagramFields(template.model_extra or {}, parameters, decimal_separator)
    _DRAW_FUNCTION_BY_KIND[template.kind](canvas, fields)
    description = substitute_placeholders(template.description, parameters, decimal_separator)
    return canvas.finish(to_plain_text(description))
