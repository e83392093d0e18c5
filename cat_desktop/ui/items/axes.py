"""Painting of plots with Qt, for the screen and PDF output."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPainter, QPen, QPolygonF

from cat_desktop.common.theme_colors import ThemeColors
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
)
from cat_desktop.ui.items.text_block import TextBlock, resize_font


def _resolve_color(color: Color, colors: ThemeColors) -> QColor:
    if isinstance(color, int):
        return QColor(colors.series[color % len(colors.series)])
    if color != "grid":
        return QColor(getattr(colors, color))
    # Students read values off the grid, so it is darker than a divider.
    grid_color = QColor(colors.outline)
    grid_color.setAlphaF(0.5)
    return grid_color


def _to_polygon(points: Sequence[Point]) -> QPolygonF:
    return QPolygonF([QPointF(*point) for point in points])


class Axes:
    """A `plot` laid out in `rect`. All lengths scale with the pixel size of `font`."""

    def __init__(
        self, plot: Plot, rect: QRectF, font: QFont, decimal_separator: DecimalSeparator
    ) -> None:
        self.font, self.em = font, font.pixelSize()
        self.layout = PlotLayout(
            plot,
            Rect(rect.x(), rect.y(), rect.width(), rect.height()),
            self.em,
            decimal_separator,
            QFontMetricsF(font).horizontalAdvance,
        )

    def to_pixel(self, point: Point) -> QPointF:
        """Convert `point` from plot coordinates to device coordinates."""
        return QPointF(*self.layout.to_pixel(point))

    def to_point(self, pixel: QPointF) -> Point:
        """Convert `pixel` from device coordinates to plot coordinates."""
        return self.layout.to_point((pixel.x(), pixel.y()))

    def paint(self, painter: QPainter, colors: ThemeColors) -> None:
        """Paint the grid, axes, curves, dots and labels in `colors`."""

        def measure_label(text: str) -> Point:
            block = self._create_label_block(text)
            return block.width, block.height

        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        for primitive in self.layout.iter_primitives(measure_label):
            self.paint_primitive(painter, primitive, colors)

    def paint_primitive(self, painter: QPainter, primitive: Primitive, colors: ThemeColors) -> None:
        """Paint `primitive`, leaving the state of `painter` unchanged."""
        color = _resolve_color(primitive.color, colors)
        painter.save()
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(color)
        match primitive:
            case Strokes(polylines, _, width, is_dashed, is_clipped):
                if is_clipped:
                    clip_rect = QRectF(*self.layout.area.grow(1))
                    painter.setClipRect(clip_rect, Qt.ClipOperation.IntersectClip)
                style = Qt.PenStyle.DashLine if is_dashed else Qt.PenStyle.SolidLine
                painter.setPen(QPen(color, width, style))
                for polyline in polylines:
                    painter.drawPolyline(_to_polygon(polyline))
            case Polygon(points):
                painter.drawPolygon(_to_polygon(points))
            case Disk(center, radius):
                painter.drawEllipse(QPointF(*center), radius, radius)
            case Text(text, origin, _, is_italic):
                font = QFont(self.font)
                font.setItalic(is_italic)
                painter.setFont(font)
                painter.setPen(color)
                painter.drawText(QPointF(*origin), text)
            case Label(text, rect):
                self._create_label_block(text).paint(painter, QPointF(*rect[:2]), color.name())
        painter.restore()

    def _create_label_block(self, text: str) -> TextBlock:
        font = resize_font(self.font, LABEL_SCALE * self.em)
        return TextBlock(text, font, self.layout.area.width / 2)
