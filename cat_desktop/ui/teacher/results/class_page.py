"""The results page of one assignment."""

from collections.abc import Callable
from functools import partial
from typing import Any

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QApplication
from shiboken6 import isValid

from cat_desktop.services.results.class_results import ClassResults
from cat_desktop.services.results.percentile_ranks import PercentileRanker
from cat_desktop.services.skill_warnings import get_skill_warnings
from cat_desktop.ui.core.formatting import tr
from cat_desktop.ui.core.tasks import TaskRunner
from cat_desktop.ui.core.widgets.controls import create_button, create_label
from cat_desktop.ui.core.widgets.dialogs import format_error
from cat_desktop.ui.core.widgets.flow_layout import FlowRow
from cat_desktop.ui.core.widgets.layout import (
    STRETCH,
    Card,
    LayoutItem,
    add_to_layout,
    create_column,
)
from cat_desktop.ui.core.widgets.page import EmptyState, Page
from cat_desktop.ui.teacher.calibration.paper_editor_dialog import PaperEditorDialog
from cat_desktop.ui.teacher.fields import MenuButton, create_back_button
from cat_desktop.ui.teacher.follow_up.navigation import create_follow_up_button
from cat_desktop.ui.teacher.results import estimate_labels, exports, labels, table_columns
from cat_desktop.ui.teacher.results.change_watcher import ChangeWatcher
from cat_desktop.ui.teacher.results.class_tabs import CommonErrorsTab, ItemStatisticsTab
from cat_desktop.ui.teacher.results.course_map_view import CourseMapView
from cat_desktop.ui.teacher.results.heat_map import HeatMap
from cat_desktop.ui.teacher.results.paper_marks_tab import PaperMarksTab
from cat_desktop.ui.teacher.results.skill_warning_labels import (
    format_skill_warnings,
    mark_skill_name,
)
from cat_desktop.ui.teacher.results.widgets import (
    AsyncPanel,
    LazyTabs,
    apply_decimal_separator,
    create_caption_grid,
    create_focusable_scroll_area,
)

_DetailTab = CommonErrorsTab | ItemStatisticsTab | PaperMarksTab
"""The tabs that are updated in place, through `load_data` and `show_data`."""


class ClassResultsPage(Page):
    """Tabs for the skill heat map, lesson groups, common errors and item statistics."""

    back_requested = Signal()
    attempt_opened = Signal(int)

    def __init__(self, results: ClassResults, ranker: PercentileRanker) -> None:
        super().__init__("")
        self.results = results
        is_paper = self.results.assignment.kind == "paper"
        self._runner = TaskRunner(self)
        self.watcher = ChangeWatcher(self, results.school, self._load_new_results)
        self.edit_button = create_button(tr("Add or mend marks…"), self._edit_marks)
        self.back_button = create_back_button(self.back_requested.emit)
        self.print_button = MenuButton(
            tr("Save PDF"),
            {
                tr("Class report…"): self._bind_export(exports.save_class_report),
                tr("Reports for home…"): self._bind_export(
                    partial(exports.save_home_reports, ranker=ranker)
                ),
            },
        )
        self.export_button = MenuButton(
            tr("Export"),
            {
                tr("Skills of each student…"): self._bind_export(exports.export_skills),
                tr("Marks of each student…"): self._bind_export(exports.export_scores),
                tr("Question statistics…"): self._bind_export(exports.export_item_statistics),
            }
            | (
                {tr("Analysis by topic…"): self._bind_export(exports.export_paper_analysis)}
                if is_paper
                else {}
            ),
        )
        self.tabs = LazyTabs(
            tr("Results of the class"),
            {
                **({tr("Course map"): self._build_map_tab} if self.results.course_map else {}),
                tr("Skills"): self._build_skills_tab,
                tr("Lesson groups"): self._build_groups_tab,
                tr("Marks") if is_paper else tr("Wrong answers"): (
                    self._build_marks_tab if is_paper else self._build_errors_tab
                ),
                tr("Questions"): self._build_items_tab,
            },
        )
        self._empty_state = EmptyState(
            tr("No answers yet"), tr("Come back when a student has answered a question.")
        )
        self.heat_map: HeatMap | None = None
        add_to_layout(self.toolbar, self.back_button, self.print_button, self.export_button)
        self.follow_up_button = create_follow_up_button(self, results.assignment.id)
        self.toolbar.addWidget(self.follow_up_button)
        if is_paper:
            self.toolbar.insertWidget(1, self.edit_button)
        self.summary_label = create_label(role="muted")
        add_to_layout(self.body, self.summary_label, self.tabs, self._empty_state)
        self.body.setStretchFactor(self.tabs, 1)
        self.tabs.currentChanged.connect(self.notice.clear)
        self.setFocusProxy(self.back_button)
        self._update_view()

    def reload_results(self) -> None:
        self.results = ClassResults(self.results.school, self.results.assignment.id)
        self._update_view()

    def _edit_marks(self) -> None:
        if PaperEditorDialog(self, self.results).edit_marks():
            self.reload_results()
            self.notice.show_message(tr("Saved. The skills were worked out again."), "good")

    def _load_new_results(self) -> None:
        results = self.results
        if self._runner.is_busy:
            self.watcher.invalidate()
            return
        self._runner.start(
            lambda _: (
                ClassResults(results.school, results.assignment.id) if results.is_stale() else None
            ),
            partial(self._show_new_results, results),
            lambda error: self.notice.show_message(format_error(error), "danger"),
        )

    def _show_new_results(self, previous: ClassResults, results: ClassResults | None) -> None:
        """Show `results`, keeping the current tab's search, order, selection and scroll offset."""
        if results is None or previous is not self.results:
            return
        if not self.isVisible() or QApplication.activeModalWidget():
            self.watcher.invalidate()
            return
        self.results = results
        panel = self.tabs.currentWidget().findChild(AsyncPanel)
        if self.tabs.isHidden():
            self._update_view()
        elif self.heat_map and self.heat_map.isVisible():
            self._update_heat_map(self.heat_map, previous)
        elif panel and isinstance(tab := panel.content, _DetailTab):
            self.heat_map = None
            self.tabs.discard_other_tabs()
            self._runner.start(
                partial(tab.load_data, results), partial(self._update_detail_tab, tab, results)
            )
        else:
            self.heat_map = None
            self.tabs.reload_tabs()
        self._update_summary()

    def _update_detail_tab(self, tab: _DetailTab, results: ClassResults, data: Any) -> None:
        # A correction replaces both the tab and the results.
        if results is self.results and isValid(tab):
            tab.show_data(results, data)

    def _update_heat_map(self, table: HeatMap, previous: ClassResults) -> None:
        results = self.results
        selected_row = table.get_selected_row()
        student_id = (
            None if selected_row is None else previous.participants[selected_row].student_id
        )
        self._show_skills(table)
        table.select_rows(
            lambda row: bool(student_id) and results.participants[row].student_id == student_id
        )
        self.tabs.discard_other_tabs()

    def get_visible_attempt_ids(self) -> list[int]:
        """Return the ids of attempts with responses, in the heat map's sort and filter order."""
        participants = self.results.participants
        rows = self.heat_map.rows if self.heat_map else range(len(participants))
        return [participants[index].id or 0 for index in rows if participants[index].position]

    def select_attempt(self, attempt_id: int) -> None:
        """Select the heat map row of `attempt_id` and focus the table."""
        if self.heat_map:
            self.heat_map.select_rows(
                lambda index: self.results.participants[index].id == attempt_id
            )
        (self.heat_map or self).setFocus()

    def _on_corrected(self) -> None:
        self.reload_results()
        self.notice.show_message(labels.get_correction_notice(), "good")
        self.tabs.setFocus()

    def _update_summary(self) -> None:
        results = self.results
        summary = labels.join_with_dots(
            labels.format_class_summary(results), labels.format_model_note(results.model_summaries)
        )
        self.set_title(results.assignment.title)
        self.summary_label.setText(summary)

    def _update_view(self) -> None:
        apply_decimal_separator(self.results.decimal_separator)
        has_responses = bool(self.results.model_summaries)
        self._update_summary()
        for widget in (self.tabs, self.follow_up_button, self.print_button, self.export_button):
            widget.setHidden(not has_responses)
        self._empty_state.setHidden(has_responses)
        if has_responses:
            self.heat_map = None
            self.tabs.rebuild_tabs()

    def _bind_export(self, export: Callable[[Page, ClassResults], object]) -> Callable[[], object]:
        return lambda: export(self, self.results)

    def _build_map_tab(self) -> LayoutItem:
        course_map, participants = self.results.course_map, self.results.participants
        names = [participant.name for participant in participants]
        return CourseMapView(course_map, names) if course_map else None

    def _build_skills_tab(self) -> LayoutItem:
        self.heat_map = table = HeatMap(tr("Students by skills"))
        self.headline_label, self.legend_label = (
            create_label(role="strong"),
            create_label(role="muted"),
        )
        self._show_skills(table)
        table.opened.connect(self._open_attempt)
        self.open_button = create_button(
            tr("Open student"), lambda: self._open_attempt(table.get_selected_row())
        )
        self.open_button.setEnabled(False)
        table.selection_changed.connect(
            lambda: self.open_button.setEnabled(
                self._get_attempt_id(table.get_selected_row()) is not None
            )
        )
        search_box = table.create_search_box(tr("Find a student"))
        headline = self.headline_label
        header = FlowRow(headline, search_box, self.open_button, stretch_widths={headline: 500})
        return create_column(header, table, self.legend_label, spacing=8)

    def _show_skills(self, table: HeatMap) -> None:
        results = self.results
        table.set_rows(
            range(len(results.participants)), table_columns.build_heat_map_columns(results)
        )
        self.headline_label.setText(labels.format_headline(results))
        warnings = format_skill_warnings(results.assignment, results.grid)
        legend = estimate_labels.format_legend(results.grid)
        self.legend_label.setText(f"{warnings}\n{legend}".strip())

    def _get_attempt_id(self, row_index: int | None) -> int | None:
        return None if row_index is None else self.results.participants[row_index].id

    def _open_attempt(self, row_index: int | None) -> None:
        if attempt_id := self._get_attempt_id(row_index):
            self.attempt_opened.emit(attempt_id)

    def _build_groups_tab(self) -> LayoutItem:
        results = self.results
        if not results.lesson_groups:
            return EmptyState(tr("No groups"), labels.format_no_groups_reason(results))
        warned_ids = get_skill_warnings(results.assignment)
        cards = [
            Card(
                mark_skill_name(results.grid.columns[group.skill_index], warned_ids),
                create_caption_grid(labels.format_group_lines(results, group), 200),
            )
            for group in results.lesson_groups
        ]
        notes = (
            labels.format_groups_note(results),
            estimate_labels.format_meanings(results.grid),
            labels.format_flagged_students(results),
            format_skill_warnings(results.assignment, results.grid),
        )
        note = create_label("\n".join(filter(None, notes)), "muted")
        return create_focusable_scroll_area(tr("Lesson groups"), note, *cards, STRETCH)

    def _build_marks_tab(self) -> LayoutItem:
        return AsyncPanel(partial(PaperMarksTab.load_data, self.results), PaperMarksTab)

    def _build_errors_tab(self) -> LayoutItem:
        results = self.results
        empty_texts = tr("No wrong answers"), tr("“I don't know” is counted under “Questions”.")
        return AsyncPanel(
            partial(CommonErrorsTab.load_data, results),
            lambda errors: (
                CommonErrorsTab(results, errors, self._on_corrected)
                if errors
                else EmptyState(*empty_texts)
            ),
        )

    def _build_items_tab(self) -> LayoutItem:
        results = self.results
        return AsyncPanel(
            partial(ItemStatisticsTab.load_data, results),
            lambda statistics: ItemStatisticsTab(results, statistics, self._on_corrected),
        )
