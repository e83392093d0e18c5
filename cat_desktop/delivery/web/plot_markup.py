"""Plots as SVG element trees, whose colors follow the page's theme."""

from collections.abc import Sequence
from functools import lru_cache

from cat_desktop.common.theme_colors import LIGHT
from cat_desktop.delivery.web.markup import Node, render_text
from cat_desktop.expressions.answer_format import DecimalSeparator
from cat_desktop.item_bank.item_presentation import Plot, Point
from cat_desktop.item_bank.plot_layout import (
    LABEL_SCALE,
    Color,
    Disk,
    Label,
    PlotLayout,
    Polygon,
    Primitive,
    Rect,
    Strokes,
    Text,
    compute_aspect_ratio,
)
from cat_desktop.item_bank.typesetting import to_plain_text

PLOT_WIDTH = 400
_EM = 14
# The page's font is unknown. These fit the widest of the usual system fonts.
_CHARACTER_WIDTH_EMS = 0.64
_MINUS_EXTRA_EMS = 0.2


def get_color_class(color: Color) -> str:
    """Return the CSS class that sets `color`."""
    return f"series-{color % len(LIGHT.series)}" if isinstance(color, int) else color


def compute_plot_size(plot: Plot) -> Point:
    """Return the width and height of the SVG view box."""
    return PLOT_WIDTH, round(PLOT_WIDTH * compute_aspect_ratio(plot))


def create_layout(plot: Plot, decimal_separator: DecimalSeparator) -> PlotLayout:
    """Return the layout of `plot` in its view box."""
    rect = Rect(0, 0, *compute_plot_size(plot))
    return PlotLayout(plot, rect, _EM, decimal_separator, _estimate_width)


@lru_cache(maxsize=256)
def render_plot(plot: Plot, decimal_separator: DecimalSeparator, description: str) -> Node:
    """Return `plot` as an image named `description`. Its labels are HTML above the SVG."""
    layout, (width, height) = create_layout(plot, decimal_separator), compute_plot_size(plot)
    shapes, labels = [], []
    for primitive in layout.iter_primitives(_estimate_label_size):
        if isinstance(primitive, Label):
            style = f"left:{primitive.rect.left / width:.1%};top:{primitive.rect.top / height:.1%}"
            attributes = {"class": get_color_class(primitive.color), "style": style}
            labels.append(["div", attributes, *render_text(primitive.text)])
        else:
            shapes.append(_render_shape(primitive, layout.area))
    svg = ["svg", {"viewBox": f"0 0 {width} {height}", "font-size": str(_EM)}, *shapes]
    return ["div", {"class": "plot", "role": "img", "aria-label": description}, svg, *labels]


def _estimate_width(text: str) -> float:
    return _EM * (_CHARACTER_WIDTH_EMS * len(text) + _MINUS_EXTRA_EMS * text.count("−"))


def _estimate_label_size(text: str) -> Point:
    line_count = 2.2 if "frac" in text else 1.4
    return LABEL_SCALE * _estimate_width(to_plain_text(text)), LABEL_SCALE * _EM * line_count


def _format_path(polylines: Sequence[Sequence[Point]]) -> str:
    return "".join(
        "M" + " ".join(f"{x:.1f},{y:.1f}" for x, y in polyline)
        for polyline in polylines
        if polyline
    )


def _format_numbers(**numbers: float) -> dict[str, str]:
    return {name: f"{number:.1f}" for name, number in numbers.items()}


def _render_shape(primitive: Primitive, area: Rect) -> Node:
    paint = "stroke" if isinstance(primitive, Strokes) else "fill"
    attributes = {"class": f"{paint} {get_color_class(primitive.color)}"}
    match primitive:
        case Strokes(polylines, _, line_width, is_dashed, is_clipped):
            attributes |= {"d": _format_path(polylines), "stroke-width": f"{line_width:.1f}"}
            path = ["path", attributes | ({"stroke-dasharray": "10 6"} if is_dashed else {})]
            # A nested viewport clips, without the document-wide id that a clip path needs.
            x, y, width, height = area.grow(1)
            viewport = _format_numbers(x=x, y=y, width=width, height=height)
            viewport["viewBox"] = " ".join(viewport.values())
            return ["svg", viewport, path] if is_clipped else path
        case Polygon(points):
            return ["path", attributes | {"d": _format_path([points])}]
        case Disk((x, y), radius):
            return ["circle", attributes | _format_numbers(cx=x, cy=y, r=radius)]
        case Text(text, (x, y), _, is_italic):
            style = {"font-style": "italic"} if is_italic else {}
            return ["text", attributes | _format_numbers(x=x, y=y) | style, text]
    raise TypeError(f"primitive {primitive!r} is not an SVG shape")
