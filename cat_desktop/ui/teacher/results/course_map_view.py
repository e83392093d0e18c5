"""The course map of a student or a class: strands down, levels across."""

from collections.abc import Sequence

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QColor, QFont
from PySide6.QtWidgets import (
    QHeaderView,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QTableWidget,
    QTableWidgetItem,
    QWidget,
)

from cat_desktop.reports.course_map import CourseMap, SkillState
from cat_desktop.services.results.response_matrices import get_grid_estimate
from cat_desktop.services.wording.estimates import summarize_estimate
from cat_desktop.ui.core import theme
from cat_desktop.ui.core.formatting import tr
from cat_desktop.ui.core.widgets.controls import create_label, escape_tooltip
from cat_desktop.ui.core.widgets.layout import create_column
from cat_desktop.ui.core.widgets.table_model import ModelIndex
from cat_desktop.ui.teacher.results import course_map_labels, labels

_DETAILS_ROLE = Qt.ItemDataRole.AccessibleDescriptionRole
_MIN_LEVEL_WIDTH = 130
_CELL_PADDING = QSize(12, 6)


class _WrappingDelegate(QStyledItemDelegate):
    """Measures wrapped text inside the style sheet's padding, which Qt's own size hint ignores."""

    def sizeHint(self, option: QStyleOptionViewItem, index: ModelIndex) -> QSize:
        padded_option = QStyleOptionViewItem(option)
        padded_option.rect = option.rect.adjusted(0, 0, -_CELL_PADDING.width(), 0)
        return super().sizeHint(padded_option, index) + _CELL_PADDING


class CourseMapView(QWidget):
    """Shows `course_map`. `student_names` has an entry for each row of its grid."""

    def __init__(self, course_map: CourseMap, student_names: Sequence[str]) -> None:
        super().__init__()
        self._map, self._student_names = course_map, student_names
        self.table = table = QTableWidget(0, len(course_map.levels))
        table.setAccessibleName(tr("Course map"))
        table.setHorizontalHeaderLabels(
            list(map(course_map_labels.format_level, course_map.levels))
        )
        table.setEditTriggers(table.EditTrigger.NoEditTriggers)
        table.setSelectionMode(table.SelectionMode.SingleSelection)
        table.setVerticalScrollMode(table.ScrollMode.ScrollPerPixel)
        table.setTabKeyNavigation(False)
        table.setItemDelegate(_WrappingDelegate(table))
        table.verticalHeader().hide()
        table.verticalHeader().setMinimumSectionSize(theme.scale_pixels(20))
        table.verticalHeader().setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
        header = table.horizontalHeader()
        header.setHighlightSections(False)
        header.setMinimumSectionSize(theme.scale_pixels(_MIN_LEVEL_WIDTH))
        header.setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
        for strand in course_map.columns_by_strand:
            self._add_strand(strand)
        self.details_label = create_label()
        table.currentCellChanged.connect(self._show_details)
        self._show_details()
        key_label = create_label(course_map_labels.format_key(course_map), "strong")
        note_label = create_label(course_map_labels.format_note(course_map), "muted")
        layout = create_column(key_label, table, self.details_label, note_label, spacing=6)
        layout.setStretchFactor(table, 1)
        self.setLayout(layout)

    def _add_strand(self, strand: str) -> None:
        table, lines = self.table, self._map.layout_strand(strand)
        heading_row = table.rowCount()
        table.setRowCount(heading_row + 1 + len(lines))
        heading, font = QTableWidgetItem(course_map_labels.format_strand(strand)), QFont()
        font.setBold(True)
        heading.setFont(font)
        heading.setBackground(QColor(theme.get_colors().sunken))
        table.setItem(heading_row, 0, heading)
        if table.columnCount() > 1:
            table.setSpan(heading_row, 0, 1, table.columnCount())
        for row, line in enumerate(lines, heading_row + 1):
            for level_index, column in enumerate(line):
                if column is not None:
                    table.setItem(row, level_index, self._create_cell(column))

    def _create_cell(self, column: int) -> QTableWidgetItem:
        cell = QTableWidgetItem(course_map_labels.format_cell(self._map, column))
        details = self._describe_skill(column)
        cell.setData(_DETAILS_ROLE, details)
        cell.setToolTip(escape_tooltip(details))
        if tint := course_map_labels.get_tint(self._map, column):
            cell.setBackground(QColor(getattr(theme.get_colors(), tint)))
        if self._map.is_inferred[:, column].all():
            font = QFont()
            font.setItalic(True)
            cell.setFont(font)
        return cell

    def _describe_skill(self, column: int) -> str:
        """Return one student's estimate and marks, or the students in each state."""
        course_map, skill = self._map, self._map.skill_by_column[column]
        if len(course_map.rows) == 1:
            estimate = get_grid_estimate(course_map.grid, course_map.rows.item(), column)
            return "\n".join(
                filter(None, [summarize_estimate(estimate) if estimate else "", skill.statement])
            )
        names_by_state: dict[int, list[str]] = {}
        for row, state, is_inferred in zip(
            course_map.rows.tolist(),
            course_map.states[:, column].tolist(),
            course_map.is_inferred[:, column].tolist(),
            strict=True,
        ):
            name = labels.format_name(self._student_names[row])
            names_by_state.setdefault(state, []).append(f"({name})" if is_inferred else name)
        return "\n".join(
            f"{course_map_labels.format_state(SkillState(state))}: {labels.format_name_list(names)}"
            for state, names in sorted(names_by_state.items())
        )

    def _show_details(self) -> None:
        cell = self.table.currentItem()
        details = cell.data(_DETAILS_ROLE) if cell else None
        self.details_label.setText(details or tr("Select a skill for its details."))
