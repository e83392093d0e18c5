"""A chart of skill estimates over an attempt: one lane per skill and one step per response.

Qt paints it both on screen and in PDFs, because Qt has font fallback for names in any script.
"""

from PySide6.QtCore import QPointF, QRectF, QSize, QSizeF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QSizePolicy, QWidget

from cat_desktop.services.results.student_results import StudentResults
from cat_desktop.ui.core import theme
from cat_desktop.ui.core.formatting import tr
from cat_desktop.ui.teacher.results import estimate_labels, labels

_LANE_LINES = 2.3
_LANE_FILL_RATIO = 0.8
_HEADER_LINES, _FOOTER_LINES = 1, 2.2
_MAX_NAME_WIDTH_RATIO = 0.3
_Align = Qt.AlignmentFlag


def compute_chart_height(results: StudentResults, font: QFont) -> float:
    """Return the height that the chart of `results` needs with `font`."""
    line_count = _HEADER_LINES + _LANE_LINES * len(results.bars) + _FOOTER_LINES
    return line_count * QFontMetricsF(font).height()


def paint_history_chart(
    results: StudentResults, size: QSizeF, font: QFont, colors: theme.ThemeColors, painter: QPainter
) -> None:
    """Paint the estimate history of `results` into an area of `size` at the painter's origin."""
    metrics, estimates = QFontMetricsF(font), results.bars
    line_height, measure_text = metrics.height(), metrics.horizontalAdvance
    value_labels = [estimate_labels.format_cell(estimate) for estimate in estimates]
    name_width = min(
        max(measure_text(estimate.name) for estimate in estimates) + 2,
        _MAX_NAME_WIDTH_RATIO * size.width(),
    )
    plot = QRectF(QPointF(), size).adjusted(
        name_width + line_height,
        _HEADER_LINES * line_height,
        -max(map(measure_text, value_labels)) - line_height,
        -_FOOTER_LINES * line_height,
    )
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setFont(font)
    lane_pitch = plot.height() / len(estimates)
    for skill_index, (estimate, value_label) in enumerate(
        zip(estimates, value_labels, strict=True)
    ):
        lane = QRectF(
            plot.x(),
            plot.y() + skill_index * lane_pitch,
            plot.width(),
            _LANE_FILL_RATIO * lane_pitch,
        )
        _paint_lane(
            painter,
            lane,
            [snapshot[skill_index].value for snapshot in results.estimate_history],
            colors,
        )
        painter.setPen(QColor(colors.text))
        name = metrics.elidedText(estimate.name, Qt.TextElideMode.ElideMiddle, name_width)
        text_top = lane.center().y() - line_height / 2
        painter.drawText(QRectF(0, text_top, name_width, line_height), _Align.AlignRight, name)
        painter.drawText(
            QPointF(lane.right() + line_height / 2, text_top + metrics.ascent()), value_label
        )
    _paint_axis(painter, plot, results, metrics, colors)


def _paint_lane(
    painter: QPainter, lane: QRectF, values: list[float], colors: theme.ThemeColors
) -> None:
    step_width = lane.width() / (len(values) - 1)
    points = [
        QPointF(lane.x() + index * step_width, lane.bottom() - value * lane.height())
        for index, value in enumerate(values)
    ]
    painter.fillRect(lane, QColor(colors.sunken))
    fill_color = QColor(colors.accent)
    fill_color.setAlphaF(0.25)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(fill_color)
    painter.drawPolygon([lane.bottomLeft(), *points, lane.bottomRight()])
    painter.setPen(QPen(QColor(colors.accent), 1.6))
    painter.drawPolyline(points)


def _paint_axis(
    painter: QPainter,
    plot: QRectF,
    results: StudentResults,
    metrics: QFontMetricsF,
    colors: theme.ThemeColors,
) -> None:
    response_count, line_height = len(results.responses), metrics.height()
    step_width = plot.width() / response_count

    def draw_label(position: int, top: float, text: str) -> None:
        rect = QRectF(plot.x() + (position - 0.5) * step_width, top, step_width, line_height)
        painter.drawText(rect, _Align.AlignHCenter | Qt.TextFlag.TextDontClip, text)

    painter.setPen(QColor(colors.muted))
    label_interval = 1 + int(metrics.horizontalAdvance(f"{response_count} ") / step_width)
    for response in results.responses[label_interval - 1 :: label_interval]:
        draw_label(
            response.position + 1,
            plot.bottom(),
            f"{response.position + 1}\n{labels.get_score_symbol(response)}",
        )
    painter.setPen(QPen(QColor(colors.warning), 1, Qt.PenStyle.DashLine))
    for position in {event.position for event in results.events if event.kind == "switch"}:
        x = plot.x() + position * step_width
        painter.drawLine(QPointF(x, plot.top()), QPointF(x, plot.bottom()))
        draw_label(position, 0, tr("switch"))


class HistoryChart(QWidget):
    """A widget that shows the estimate history of one attempt."""

    def __init__(self, results: StudentResults) -> None:
        super().__init__()
        self._results = results
        self.setAccessibleName(tr("How the bars moved"))
        self.setAccessibleDescription(tr("“Answers” gives the same as text."))
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def minimumSizeHint(self) -> QSize:
        return QSize(
            theme.scale_pixels(360), round(compute_chart_height(self._results, self.font()))
        )

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            paint_history_chart(
                self._results, QSizeF(self.size()), self.font(), theme.get_colors(), painter
            )


def get_history_note() -> str:
    """Return the caption that explains the chart."""
    return tr(
        "Each lane runs from 0% to 100%, after each answer (✓ right, ◐ partly right, ✗ not right, "
        "– voided). It is replayed with corrections, on the model that the attempt ended with."
    )
