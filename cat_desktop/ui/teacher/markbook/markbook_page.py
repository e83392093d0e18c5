"""The markbook page: students by skills, their history, and a comparison of groups."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QComboBox

from cat_desktop.common.text import fold_accents
from cat_desktop.services.results.markbook import Markbook, SkillResult
from cat_desktop.services.results.periods import list_school_periods
from cat_desktop.services.results.student_groups import Grouping
from cat_desktop.services.school import School
from cat_desktop.ui.core import theme
from cat_desktop.ui.core.formatting import tr
from cat_desktop.ui.core.tasks import TaskRunner
from cat_desktop.ui.core.widgets.controls import create_combo_box, create_label, create_line_edit
from cat_desktop.ui.core.widgets.flow_layout import FlowRow
from cat_desktop.ui.core.widgets.layout import add_to_layout, create_column, create_panel
from cat_desktop.ui.core.widgets.page import EmptyState, Page
from cat_desktop.ui.core.widgets.progress import ProgressPanel
from cat_desktop.ui.core.widgets.table import Table
from cat_desktop.ui.teacher.calibration.step import create_tabs, set_options
from cat_desktop.ui.teacher.dashboard import find_dashboard
from cat_desktop.ui.teacher.fields import MenuButton
from cat_desktop.ui.teacher.markbook import tables
from cat_desktop.ui.teacher.markbook.period_filter import PeriodFilter
from cat_desktop.ui.teacher.results.change_watcher import ChangeWatcher
from cat_desktop.ui.teacher.results.export_tables import ExportTable
from cat_desktop.ui.teacher.results.exports import save_table
from cat_desktop.ui.teacher.results.heat_map import HeatMap

_MIN_TABLE_HEIGHT, _HISTORY_HEIGHT = 180, 135


def _format_group(grouping: Grouping, name: str) -> str:
    if grouping.kind == "year":
        return tr("Year {year}", year=name) if name else tr("No year group")
    return name if grouping.kind == "class" else f"{grouping.heading}: {name or tr('blank')}"


def _format_grouping(grouping: Grouping) -> str:
    names = {"class": tr("class"), "year": tr("year group"), "imported": grouping.heading}
    return tr("By {grouping}", grouping=names[grouping.kind])


class MarkbookPage(Page):
    """Shows a `Markbook`, which is reloaded in the background when the database changes."""

    def __init__(self, school: School) -> None:
        super().__init__(tr("Markbook"))
        self._school = school
        self._full_markbook: Markbook | None = None
        self.markbook: Markbook | None = None
        """The results in the selected period."""
        self.groups: list[tables.GroupSummary] = []
        self._skill_columns: list[int] = []
        self._rows_by_option: dict[str, list[int]] = {}
        self.runner = TaskRunner(self)
        self.watcher = ChangeWatcher(self, school, self._reload)
        self.class_box = self._create_box(tr("Class or year group"))
        self.group_box = self._create_box(tr("Only students in this group"))
        self.period_filter = PeriodFilter()
        self.period_filter.changed.connect(self._apply_period)
        self.grouping_box = self._create_box(tr("What to compare"))
        self.table = HeatMap(tr("Students by skills"))
        self.table.empty_text = tr("No results match these choices.")
        self.comparison_table = HeatMap(tr("Groups by skills"))
        self.history_table = Table(tr("History"), tables.build_history_columns())
        self.history_table.empty_text = tr("Not tested yet.")
        self.history_table.setFixedHeight(theme.scale_pixels(_HISTORY_HEIGHT))
        self.history_label = create_label(role="strong")
        self._history_panel = create_panel(
            create_column(self.history_label, self.history_table, spacing=4)
        )
        self.export_button = MenuButton(
            tr("Export"),
            {
                tr("Current skills…"): self.export_current,
                tr("Every result…"): self.export_history,
                tr("The comparison…"): self.export_comparison,
            },
        )
        self._empty_state = EmptyState(
            tr("Nothing in the markbook yet"),
            tr("It fills as students finish tests, and from paper marks attached to students."),
        )
        self._progress_panel = ProgressPanel(self.runner, tr("Bringing the markbook up to date…"))
        self._progress_panel.cancel_button.hide()
        self._loading_panel = create_panel(create_column(self._progress_panel, None))
        self._build_content()
        self.table.selectionModel().currentChanged.connect(self._show_history)
        self.table.opened.connect(self._open_current_result)
        self.history_table.opened.connect(self._open_result)

    def _create_box(self, accessible_name: str) -> QComboBox:
        box = create_combo_box(accessible_name)
        box.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToContents)
        box.activated.connect(self._show_tables)
        return box

    def _build_content(self) -> None:
        legend = tr(
            "The chance of mastery, and how long ago it was tested. ✓ probably mastered, "
            "≈ borderline, ✗ not yet, ( ) inferred, no symbol: no verdict, ⚠ has a warning. "
            "Click a cell for its history."
        )
        note = tr(
            "“60% · 18/30”: 18 have probably mastered the skill, of the 30 who have a verdict. "
            "Groups may have been tested at different times."
        )
        self.table.setMinimumHeight(theme.scale_pixels(_MIN_TABLE_HEIGHT))
        students_tab = create_column(
            self.table, create_label(legend, "muted"), self._history_panel, spacing=6
        )
        students_tab.setStretch(0, 1)
        comparison_tab = create_column(
            FlowRow(self.grouping_box), self.comparison_table, create_label(note, "muted")
        )
        for layout in (students_tab, comparison_tab):
            layout.setContentsMargins(0, 8, 0, 0)
        self.tabs = create_tabs(
            tr("Markbook"),
            (tr("Students"), create_panel(students_tab)),
            (tr("Compare groups"), create_panel(comparison_tab)),
        )
        self.tabs.currentChanged.connect(self._show_tab)
        self.search_box = self.table.create_search_box(tr("Find a student"))
        self.skill_search_box = create_line_edit(tr("Find a skill"), tr("Find a skill"))
        self.skill_search_box.textChanged.connect(self._show_tables)
        filters = FlowRow(
            self.class_box,
            self.group_box,
            self.period_filter,
            self.period_filter.dates_panel,
            self.search_box,
            self.skill_search_box,
        )
        self._content = create_panel(create_column(filters, self.tabs, spacing=8))
        add_to_layout(self.toolbar, self.export_button)
        add_to_layout(self.body, self._loading_panel, self._empty_state, self._content)

    def refresh(self) -> None:
        """Reload. The old snapshot is hidden meanwhile, since it may hold erased students."""
        self.notice.clear()
        for widget in (self._content, self._empty_state, self.export_button):
            widget.hide()
        self._loading_panel.show()
        self.runner.start(partial(Markbook, self._school), self._show_markbook)

    def _reload(self) -> None:
        if self.runner.is_busy:
            self.watcher.invalidate()
        else:
            self.runner.start(partial(Markbook, self._school), self._show_markbook)

    def _show_markbook(self, markbook: Markbook) -> None:
        if self.markbook and self.markbook.students != markbook.students:
            self.table.set_rows([], [])  # A selected row index could now be another student.
        self._full_markbook, has_results = markbook, bool(markbook.skill_names)
        self._loading_panel.hide()
        self._empty_state.setVisible(not has_results)
        self._content.setVisible(has_results)
        self.export_button.setVisible(has_results)
        self._rows_by_option = {}
        options: dict[str, list[tuple[str, object]]] = {"class": [], "year": [], "imported": []}
        for grouping in markbook.groupings:
            for name, rows in grouping.rows_by_name.items():
                key = repr((grouping.kind, grouping.heading, name))
                self._rows_by_option[key] = rows
                options[grouping.kind].append((_format_group(grouping, name), key))
        grouping_names = list(map(_format_grouping, markbook.groupings))
        for box, box_options in (
            (self.class_box, [(tr("All classes"), ""), *options["year"], *options["class"]]),
            (self.group_box, [(tr("All students"), ""), *options["imported"]]),
            (self.grouping_box, list(zip(grouping_names, grouping_names, strict=True))),
        ):
            set_options(box, box_options, box.currentData())
        self.group_box.setVisible(bool(options["imported"]))
        self.period_filter.set_periods(list_school_periods(markbook.start_times))
        self._apply_period()

    def _apply_period(self) -> None:
        markbook, period = self._full_markbook, self.period_filter.get_period()
        self.markbook = markbook.restrict_to_period(period) if markbook and period else markbook
        self._show_tables()

    def _filter_rows(self, markbook: Markbook) -> list[int]:
        rows = set(range(len(markbook.students)))
        for box in (self.class_box, self.group_box):
            if key := box.currentData():
                rows.intersection_update(self._rows_by_option[key])
        return sorted(rows)

    def _show_tables(self) -> None:
        if (markbook := self.markbook) is None:
            return
        rows, text = self._filter_rows(markbook), fold_accents(self.skill_search_box.text().strip())
        self._skill_columns = [
            column
            for column in markbook.get_tested_columns(rows)
            if text in fold_accents(markbook.skill_names[column])
        ]
        self.table.set_rows(
            rows if self._skill_columns else [],
            tables.build_student_columns(markbook, rows, self._skill_columns),
        )
        self._show_history()
        self._show_tab()

    def _show_tab(self) -> None:
        self.search_box.setVisible(self.tabs.currentIndex() == 0)
        if self.markbook and self.tabs.currentIndex():
            self._show_comparison(self.markbook)

    def _show_comparison(self, markbook: Markbook) -> None:
        rows = set(self._filter_rows(markbook))
        grouping = markbook.groupings[self.grouping_box.currentIndex()]
        members = [
            (_format_group(grouping, name), rows.intersection(group_rows))
            for name, group_rows in grouping.rows_by_name.items()
        ]
        self.groups = [
            tables.GroupSummary(name, len(group_rows), markbook.count_mastery(list(group_rows)))
            for name, group_rows in [*members, (tr("Together"), rows)]
            if group_rows
        ]
        self.comparison_table.set_rows(
            range(len(self.groups)),
            tables.build_comparison_columns(markbook, self.groups, self._skill_columns),
        )

    def _get_current_cell(self) -> tuple[int | None, int | None]:
        """Return the markbook's row and column of the current cell. A name has no column."""
        current = self.table.currentIndex()
        if not current.isValid():
            return None, None
        index = current.column() - self.table.model().columnCount() + len(self._skill_columns)
        return self.table.rows[current.row()], self._skill_columns[index] if index >= 0 else None

    def _show_history(self) -> None:
        (row, column), markbook = self._get_current_cell(), self.markbook
        self._history_panel.setVisible(row is not None)
        if markbook and row is not None:
            self.history_label.setText(
                tr(
                    "{name}: history of {skill}",
                    name=markbook.students[row].name,
                    skill=tr("every skill") if column is None else markbook.skill_names[column],
                )
            )
            self.history_table.set_rows(
                markbook.get_history(row, column), tables.build_history_columns()
            )

    def _open_current_result(self) -> None:
        row, column = self._get_current_cell()
        results = self.history_table.rows if row is not None else []
        if result := next((item for item in results if column is None or item.is_current), None):
            self._open_result(result)

    def _open_result(self, result: SkillResult) -> None:
        find_dashboard(self).open_page("results").open_attempt(result.attempt_id)

    def export_current(self) -> None:
        rows, columns = list(self.table.rows), self._skill_columns
        self._export(tr("Markbook"), lambda book: tables.build_current_table(book, rows, columns))

    def export_history(self) -> None:
        rows = list(self.table.rows)
        self._export(tr("Markbook history"), lambda book: tables.build_history_table(book, rows))

    def export_comparison(self) -> None:
        assert self.markbook
        self._show_comparison(self.markbook)
        table = tables.build_comparison_table(self.markbook, self.groups, self._skill_columns)
        self._export(tr("Markbook comparison"), lambda _: table)

    def _export(self, title: str, build_table: Callable[[Markbook], ExportTable]) -> None:
        if markbook := self.markbook:
            file_name = f"{title} - {self.class_box.currentText()}"
            if period := self.period_filter.get_period():
                file_name += f" - {period.first_day} - {period.last_day}"
            save_table(self, file_name, None, lambda _: build_table(markbook))
