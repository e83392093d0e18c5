"""Painting of diagrams, for the screen and PDF output."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QGuiApplication, QPainter
from PySide6.QtSvg import QSvgRenderer

from cat_desktop.item_bank.diagrams.svg import BASELINE_OFFSET, FONT_PIXELS, diagram_to_svg
from cat_desktop.item_bank.item_presentation import Diagram
from cat_desktop.ui.core.theme import LIGHT
from cat_desktop.ui.items.text_block import resize_font


def paint_diagram(painter: QPainter, diagram: Diagram, rect: QRectF) -> None:
    """Paint `diagram` scaled to `rect`."""
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    # Qt ignores SVG's textLength, so labels are painted separately.
    QSvgRenderer(diagram_to_svg(diagram, include_labels=False).encode()).render(painter, rect)
    font = resize_font(QGuiApplication.font(), FONT_PIXELS)
    font.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
    metrics, scale = QFontMetricsF(font), rect.width() / diagram.width
    for label in diagram.labels:
        text_width = max(1.0, metrics.horizontalAdvance(label.text))
        painter.save()
        painter.setFont(font)
        painter.setPen(QColor(LIGHT.text))
        painter.translate(rect.topLeft() + QPointF(*label.position) * scale)
        painter.scale(scale * min(1, label.width / text_width), scale)
        painter.drawText(QPointF(-text_width / 2, BASELINE_OFFSET), label.text)
        painter.restore()
