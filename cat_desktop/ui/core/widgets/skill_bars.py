"""Bars that display skill estimates. Text repeats everything that color conveys."""

from collections.abc import Sequence

from PySide6.QtCore import QEasingCurve, QEvent, QPointF, QRectF, Qt, QVariantAnimation
from PySide6.QtGui import QColor, QFontMetricsF, QPainter, QPaintEvent, QRegion, QStaticText
from PySide6.QtWidgets import QWidget

from cat_desktop.services.session import SkillEstimate
from cat_desktop.services.wording.estimates import (
    describe_estimate,
    format_estimate,
    format_meanings,
    get_estimate_color_name,
    get_thresholds,
    join_summary,
)
from cat_desktop.ui.core import theme
from cat_desktop.ui.core.formatting import tr
from cat_desktop.ui.core.widgets.controls import create_label, escape_tooltip
from cat_desktop.ui.core.widgets.layout import create_column

_ANIMATION_MILLISECONDS = 350
_ROW_HEIGHT_IN_LINES = 3.4
_MAX_CACHED_TEXT_COUNT = 500


def paint_bar(
    painter: QPainter,
    track: QRectF,
    estimate: SkillEstimate,
    proportion: float,
    colors: theme.ThemeColors,
) -> None:
    """Paint `track` filled to `proportion`, with notches at any mastery thresholds."""
    radius = track.height() / 2
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(QColor(colors.line))
    painter.drawRoundedRect(track, radius, radius)
    painter.setBrush(QColor(getattr(colors, get_estimate_color_name(estimate))))
    length = max(track.height(), proportion * track.width())
    painter.drawRoundedRect(QRectF(track.x(), track.y(), length, track.height()), radius, radius)
    for threshold in get_thresholds(estimate):
        notch = QRectF(track.x() + threshold * track.width(), track.y(), radius / 2, track.height())
        painter.fillRect(notch, QColor(colors.surface))


class SkillBars(QWidget):
    """A sentence that defines the estimates, above one labelled bar for each."""

    def __init__(self, skill_estimates: Sequence[SkillEstimate] = ()) -> None:
        super().__init__()
        self.skill_estimates: tuple[SkillEstimate, ...] = ()
        self._start_values: list[float] = []
        self._row_texts: list[tuple[str, str, str]] = []
        self._static_texts: dict[tuple[str, float], QStaticText] = {}
        self._animation = QVariantAnimation(self)
        self._animation.setStartValue(0.0)
        self._animation.setEndValue(1.0)
        self._animation.setDuration(_ANIMATION_MILLISECONDS)
        self._animation.setEasingCurve(QEasingCurve.Type.OutCubic)
        self._animation.valueChanged.connect(self._on_animation_step)
        self.setAccessibleName(tr("Skills"))
        self.meaning_label = create_label(role="muted")
        self._layout = create_column(self.meaning_label)
        self.setLayout(self._layout)
        self.set_estimates(skill_estimates)

    def set_estimates(
        self, skill_estimates: Sequence[SkillEstimate], *, animate: bool = True
    ) -> None:
        """Display `skill_estimates`, animating the change if the skills are the same."""
        if tuple(skill_estimates) == self.skill_estimates:
            return
        previous_names = [estimate.name for estimate in self.skill_estimates]
        has_same_skills = [estimate.name for estimate in skill_estimates] == previous_names
        self._start_values = self._get_displayed_values()
        self.skill_estimates = tuple(skill_estimates)
        self._animation.stop()
        if animate and has_same_skills and self.isVisible():
            self._animation.start()
        self.meaning_label.setText(format_meanings(skill_estimates))
        self._reserve_bar_area()
        self._row_texts = [
            (estimate.name, format_estimate(estimate), describe_estimate(estimate))
            for estimate in skill_estimates
        ]
        self.setAccessibleDescription("\n".join(join_summary(*row) for row in self._row_texts))
        self.setToolTip(escape_tooltip(self.accessibleDescription()))
        self.update()

    def set_paused(self, is_paused: bool) -> None:
        """Pause or resume any animation, whose frames compete with worker threads for the GIL."""
        states = QVariantAnimation.State
        if self._animation.state() == (states.Running if is_paused else states.Paused):
            self._animation.setPaused(is_paused)

    def _on_animation_step(self) -> None:
        region = QRegion()
        for index in range(len(self.skill_estimates)):
            region += self._get_track(index).toAlignedRect()
        self.update(region)

    def _get_track(self, index: int) -> QRectF:
        line_height = self.fontMetrics().height()
        top = self.meaning_label.geometry().bottom() + line_height * (
            index * _ROW_HEIGHT_IN_LINES + 1.65
        )
        return QRectF(0, top, self.width(), 0.5 * line_height)

    def _get_static_text(self, text: str, width: float) -> QStaticText:
        """Return `text` elided to `width`. Shaping it for each frame would dominate painting."""
        if (text, width) not in self._static_texts:
            if len(self._static_texts) > _MAX_CACHED_TEXT_COUNT:
                self._static_texts.clear()
            metrics = QFontMetricsF(self.font())
            static_text = QStaticText(metrics.elidedText(text, Qt.TextElideMode.ElideRight, width))
            static_text.setTextFormat(Qt.TextFormat.PlainText)
            static_text.prepare(font=self.font())
            self._static_texts[text, width] = static_text
        return self._static_texts[text, width]

    def _get_displayed_values(self) -> list[float]:
        if self._animation.state() == QVariantAnimation.State.Stopped:
            return [estimate.value for estimate in self.skill_estimates]
        progress = self._animation.currentValue()
        pairs = zip(self._start_values, self.skill_estimates, strict=True)
        return [start + progress * (estimate.value - start) for start, estimate in pairs]

    def _reserve_bar_area(self) -> None:
        """Make the layout's bottom margin, in which the bars are painted, as tall as they are."""
        line_count = len(self.skill_estimates) * _ROW_HEIGHT_IN_LINES
        self._layout.setContentsMargins(0, 0, 0, round(line_count * self.fontMetrics().height()))
        self.setMinimumWidth(theme.scale_pixels(220))

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.FontChange:
            self._static_texts.clear()
            self._reserve_bar_area()

    def paintEvent(self, event: QPaintEvent) -> None:
        colors, region = theme.get_colors(), event.region()
        line_height = self.fontMetrics().height()
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for index, (estimate, value) in enumerate(
                zip(self.skill_estimates, self._get_displayed_values(), strict=True)
            ):
                track = self._get_track(index)
                if region.intersects(track.toAlignedRect()):
                    paint_bar(painter, track, estimate, value, colors)
                name_rect = QRectF(0, track.y() - 1.15 * line_height, track.width(), line_height)
                caption_rect = name_rect.translated(0, 1.8 * line_height)
                if region.intersects(name_rect.toRect()) or region.intersects(
                    caption_rect.toRect()
                ):
                    self._paint_texts(painter, index, name_rect, caption_rect)

    def _paint_texts(
        self, painter: QPainter, index: int, name_rect: QRectF, caption_rect: QRectF
    ) -> None:
        colors, width = theme.get_colors(), name_rect.width()
        name, value, description = self._row_texts[index]
        value_text = self._get_static_text(f" {value}", width)
        name_width = width - value_text.size().width()
        painter.setPen(QColor(colors.text))
        painter.drawStaticText(name_rect.topLeft(), self._get_static_text(name, name_width))
        painter.drawStaticText(QPointF(name_width, name_rect.y()), value_text)
        painter.setPen(QColor(colors.muted))
        caption = self._get_static_text(description, width)
        painter.drawStaticText(caption_rect.topLeft(), caption)
