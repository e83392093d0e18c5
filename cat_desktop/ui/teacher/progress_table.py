"""The proctor's table: one row per student, with a miniature bar for each skill estimate."""

import math
from collections.abc import Iterator

from PySide6.QtCore import QRect, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QResizeEvent
from PySide6.QtWidgets import QHeaderView, QStyledItemDelegate, QStyleOptionViewItem

from cat_desktop.psychometrics.engagement import RAPID_RESPONSE_SECONDS
from cat_desktop.services.monitoring import (
    RAPID_RESPONSE_STREAK,
    STUCK_THRESHOLD_SECONDS,
    ActivityState,
    StudentStatus,
)
from cat_desktop.services.verdict_messages import FLAG_LABELS, describe_flag
from cat_desktop.services.wording.estimates import get_estimate_color_name, summarize_estimate
from cat_desktop.ui.core import theme
from cat_desktop.ui.core.formatting import format_clock, format_duration, tr, translate_message
from cat_desktop.ui.core.widgets.table import Table
from cat_desktop.ui.core.widgets.table_model import Column, ModelIndex

_SKILLS_HEADER_WIDTH = 20
_CONNECTION_COLUMN = 2
_BAR_MARGIN = 4
_MIN_BARS_WIDTH = 110
_MIN_NAMED_BAR_WIDTH = 44
_COMPACT_CELL_PADDING = 18
_MAX_COMPACT_COLUMN_SHARE = 0.31
_TINT_BY_STATE = {"stuck": "warning_soft", "rushing": "warning_soft", "off-page": "warning_soft"}


def format_state(state: ActivityState) -> str:
    return {
        "missing": tr("Not started"),
        "practising": tr("Practising"),
        "working": tr("Working"),
        "stuck": tr("Stuck?"),
        "rushing": tr("Rushing?"),
        "away": tr("Not connected"),
        "off-page": tr("Left the page"),
        "paused": tr("Paused"),
        "finished": tr("Finished"),
    }[state]


def _format_connection(student: StudentStatus) -> str | None:
    if student.is_connected is None:
        return None
    return tr("Connected") if student.is_connected else tr("Lost")


def _format_connection_tooltip(student: StudentStatus) -> str:
    if student.is_connected is not False or student.idle_seconds is None:
        return ""
    return tr("Last heard from {time} ago", time=format_duration(student.idle_seconds))


def _format_activity(student: StudentStatus) -> str:
    if student.flag and student.state in ("working", "finished"):
        return translate_message(FLAG_LABELS[student.flag])
    return format_state(student.state)


def _get_activity_tint(student: StudentStatus) -> str | None:
    if student.is_connected is False:
        return "danger_soft"
    return "warning_soft" if student.flag else _TINT_BY_STATE.get(student.state)


def _format_state_tooltip(student: StudentStatus) -> str:
    if student.flag:
        return translate_message(describe_flag(student.flag))
    return {
        "practising": tr("Signed in, and has not yet seen a question"),
        "stuck": tr(
            "{time} or more on this question", time=format_duration(STUCK_THRESHOLD_SECONDS)
        ),
        "rushing": tr(
            "The last {count} answers were wrong, and each took under {time}",
            count=RAPID_RESPONSE_STREAK,
            time=format_duration(RAPID_RESPONSE_SECONDS),
        ),
        "off-page": tr("Another tab or app is in front of the test, or the screen is off"),
        "away": tr("Can sign in again on any computer, and loses nothing"),
    }.get(student.state, "")


def _format_estimates(student: StudentStatus) -> str:
    return "\n".join(map(summarize_estimate, student.skill_estimates.values()))


def _compute_mean_estimate(student: StudentStatus) -> float | None:
    return (
        sum(estimate.value for estimate in student.skill_estimates.values())
        / len(student.skill_estimates)
        if student.skill_estimates
        else None
    )


def _build_columns(is_timed: bool) -> list[Column[StudentStatus]]:
    time_column = Column[StudentStatus](
        tr("Time left"), lambda student: student.remaining_seconds, format_clock, True
    )
    return [
        Column(tr("Student"), lambda student: student.name, is_presorted=True),
        Column(
            # Padded to the longest state, since widths are measured only once.
            tr("Now").ljust(len(format_state("away")) + 8),
            _format_activity,
            background=_get_activity_tint,
            tooltip=_format_state_tooltip,
        ),
        Column(
            tr("Connection"),
            _format_connection,
            background=lambda student: "danger_soft" if student.is_connected is False else None,
            tooltip=_format_connection_tooltip,
        ),
        Column(
            tr("Done"),
            lambda student: student.attempt and student.attempt.position,
            is_numeric=True,
        ),
        *([time_column] if is_timed else []),
        Column(
            tr("Skills").ljust(_SKILLS_HEADER_WIDTH),
            _compute_mean_estimate,
            lambda _: "",
            stretch=True,
            tooltip=_format_estimates,
        ),
    ]


def _iter_bar_slots(cell: QRect, bar_count: int) -> Iterator[QRectF]:
    """Yield equal parts of `cell`, one for each bar."""
    width = (cell.width() - 2 * _BAR_MARGIN) / max(bar_count, 1)
    for index in range(bar_count):
        yield QRectF(cell.left() + _BAR_MARGIN + index * width, cell.top(), width, cell.height())


class ProgressTable(Table[StudentStatus]):
    """One row for each student. The last column holds a bar for each of `bar_names`."""

    def __init__(self) -> None:
        self.bar_names: dict[str, str] = {}
        self._is_compact = False
        super().__init__(
            tr("Students"),
            _build_columns(is_timed=False),
            empty_text=tr("This class has no students yet."),
            key=lambda student: student.key,
        )
        header = _BarHeader(self)
        self.setHorizontalHeader(header)
        header.setSectionsClickable(True)
        header.setSortIndicator(-1, Qt.SortOrder.AscendingOrder)
        header.setSortIndicatorShown(True)
        header.sortIndicatorChanged.connect(self._on_sort_changed)
        self.verticalHeader().setMinimumSectionSize(1)
        self.setItemDelegate(_SkillBarDelegate(self))

    def share_model(self, source: ProgressTable) -> None:
        """Show the rows and the selection of `source`."""
        self.table_model = source.table_model
        self.setModel(source.table_model)
        self.setSelectionModel(source.selectionModel())

    def reset_columns(self, is_timed: bool) -> None:
        """Clear the table, including the time column only if `is_timed`."""
        self.set_rows([], _build_columns(is_timed))

    def set_bar_names(self, name_by_key: dict[str, str]) -> None:
        """Set the bars, as names by key in `StudentStatus.skill_estimates`."""
        self.bar_names = name_by_key
        self.horizontalHeader().viewport().update()

    def show_rows(self, row_indices: range, *, is_compact: bool) -> None:
        """Show only `row_indices`. If `is_compact`, shrink rows and columns to fit the viewport."""
        if is_compact or self._is_compact:
            for index in range(len(self.rows)):
                self.setRowHidden(index, index not in row_indices)
        if is_compact != self._is_compact:
            self._is_compact = is_compact
            for index in range(self.table_model.columnCount()):
                self.showColumn(index)
            theme.set_role(self.horizontalHeader(), "compact" if is_compact else "")
            self._measure_columns()
        elif is_compact:
            self._distribute_width()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._distribute_width()

    def _distribute_width(self) -> None:
        if not self._is_compact:
            super()._distribute_width()
            return
        metrics, viewport = self.fontMetrics(), self.viewport()
        row_height = viewport.height() // max(1, math.ceil(len(self.rows) / 2))
        self.verticalHeader().setDefaultSectionSize(
            min(max(row_height, metrics.height() + 1), 2 * metrics.height())
        )
        remaining_width = viewport.width()
        min_bars_width = theme.scale_pixels(_MIN_BARS_WIDTH)
        *text_columns, _ = self.table_model.columns
        for index, column in enumerate(text_columns):
            texts = [column.title.strip(), *map(column.format_cell, self.rows)]
            width = max(map(metrics.horizontalAdvance, texts)) + _COMPACT_CELL_PADDING
            width = min(width, round(_MAX_COMPACT_COLUMN_SHARE * viewport.width()))
            # Beside the student's panel, the bars take precedence over the counts.
            is_crowded = column.is_numeric and remaining_width - width < min_bars_width
            is_hidden = index == _CONNECTION_COLUMN or is_crowded
            self.setColumnHidden(index, is_hidden)
            if not is_hidden:
                self.setColumnWidth(index, width)
                remaining_width -= width
        self.setColumnWidth(len(text_columns), remaining_width)


class _BarHeader(QHeaderView):
    """Labels each bar with its number, and with its name too where that fits."""

    def __init__(self, table: ProgressTable) -> None:
        super().__init__(Qt.Orientation.Horizontal, table)
        self._table = table

    def paintSection(self, painter: QPainter, rect: QRect, logicalIndex: int) -> None:
        names = list(self._table.bar_names.values())
        if logicalIndex < self.count() - 1 or not names:
            super().paintSection(painter, rect, logicalIndex)
            return
        colors, font = theme.get_colors(), self._table.font()
        font.setPixelSize(theme.scale_pixels(12))
        painter.fillRect(rect, QColor(colors.line))
        painter.fillRect(rect.adjusted(0, 0, 0, -1), QColor(colors.surface))
        painter.setPen(QColor(colors.muted))
        painter.setFont(font)
        metrics, free_x = painter.fontMetrics(), 0.0
        flags = Qt.AlignmentFlag.AlignVCenter | Qt.TextFlag.TextDontClip
        for index, slot in enumerate(_iter_bar_slots(rect, len(names))):
            text = str(index + 1)
            if slot.width() >= theme.scale_pixels(_MIN_NAMED_BAR_WIDTH):
                text = metrics.elidedText(
                    f"{text} {names[index]}", Qt.TextElideMode.ElideRight, int(slot.width()) - 4
                )
            if slot.left() >= free_x:
                painter.drawText(slot, flags, text)
                free_x = slot.left() + metrics.horizontalAdvance(text) + 2


class _SkillBarDelegate(QStyledItemDelegate):
    def __init__(self, table: ProgressTable) -> None:
        super().__init__(table)
        self._table = table

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: ModelIndex) -> None:
        super().paint(painter, option, index)
        if index.column() < self._table.table_model.columnCount() - 1:
            return
        estimates, keys = self._table.rows[index.row()].skill_estimates, self._table.bar_names
        slots = _iter_bar_slots(self._table.visualRect(index), len(keys))
        height, colors = theme.scale_pixels(10), theme.get_colors()
        painter.save()
        painter.setPen(QColor(colors.surface))
        for key, slot in zip(keys, slots, strict=True):
            if estimate := estimates.get(key):
                track = QRectF(
                    slot.left(), slot.center().y() - height / 2, 0.9 * slot.width(), height
                )
                painter.fillRect(track, QColor(colors.line))
                filled = track.adjusted(0, 0, (estimate.value - 1) * track.width(), 0)
                painter.fillRect(filled, QColor(getattr(colors, get_estimate_color_name(estimate))))
                painter.drawRect(track)
        painter.restore()
