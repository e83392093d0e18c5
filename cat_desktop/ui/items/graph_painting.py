"""Painting of a graph answer's handles and curve, shared by the screen and PDF output."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen

from cat_desktop.item_bank.item_presentation import GraphInputSpec, Point
from cat_desktop.ui.core.theme import ThemeColors
from cat_desktop.ui.items.axes import Axes
from cat_desktop.ui.items.text_block import resize_font

_SEGMENT_COUNT = 200


def compute_stroke(input_spec: GraphInputSpec, handles: Sequence[Point]) -> list[Point]:
    """Return the line or parabola through `handles` as a polyline, or [] if it is undefined."""
    if input_spec.shape == "points" or len(handles) < 2 or handles[0] == handles[1]:
        return []
    (x0, y0), (x1, y1) = handles[:2]
    if x0 == x1:
        return [(x0, y) for y in input_spec.axes.y_range] if input_spec.shape == "line" else []
    left, right = input_spec.axes.x_range
    x_values = [left + (right - left) * step / _SEGMENT_COUNT for step in range(_SEGMENT_COUNT + 1)]
    degree = 1 if input_spec.shape == "line" else 2
    return [(x, y0 + (y1 - y0) * ((x - x0) / (x1 - x0)) ** degree) for x in x_values]


def paint_handles(
    painter: QPainter,
    axes: Axes,
    input_spec: GraphInputSpec,
    handles: Sequence[Point],
    colors: ThemeColors,
    active_index: int | None = None,
) -> None:
    """Paint `handles` and their curve on `axes`, with a ring around the one at `active_index`."""
    # Use the first series color that the plot's own curves do not use.
    color = colors.series[len(input_spec.axes.curves) % len(colors.series)]
    curve = axes.layout.create_curve(
        [compute_stroke(input_spec, handles)], len(input_spec.axes.curves)
    )
    axes.paint_primitive(painter, curve, colors)
    radius = 0.66 * axes.em
    painter.setFont(resize_font(axes.font, 0.85 * axes.em, bold=True))
    for index, handle in enumerate(handles):
        center = axes.to_pixel(handle)
        if index == active_index:
            painter.setPen(QPen(QColor(colors.text), axes.em / 7))
            painter.setBrush(Qt.BrushStyle.NoBrush)
            painter.drawEllipse(center, 1.45 * radius, 1.45 * radius)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QColor(color))
        painter.drawEllipse(center, radius, radius)
        painter.setPen(QColor(colors.on_accent))
        corner_offset = QPointF(radius, radius)
        bounding_rect = QRectF(center - corner_offset, center + corner_offset)
        painter.drawText(bounding_rect, Qt.AlignmentFlag.AlignCenter, str(index + 1))
