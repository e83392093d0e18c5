"""The results page of one attempt."""

from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtGui import QFocusEvent
from PySide6.QtWidgets import QPushButton, QWidget

from cat_desktop.reports.expected_scores import ScorePrediction
from cat_desktop.services.results.percentile_ranks import GroupRank, PercentileRanker
from cat_desktop.services.results.student_results import AttemptComparison, StudentResults
from cat_desktop.services.school import School
from cat_desktop.services.wording.estimates import format_meanings
from cat_desktop.ui.core.formatting import tr
from cat_desktop.ui.core.widgets.controls import create_button, create_combo_box, create_label
from cat_desktop.ui.core.widgets.flow_layout import FlowRow
from cat_desktop.ui.core.widgets.layout import (
    STRETCH,
    Card,
    LayoutItem,
    add_to_layout,
    create_column,
    create_form,
    create_panel,
)
from cat_desktop.ui.core.widgets.page import EmptyState, Page
from cat_desktop.ui.core.widgets.skill_bars import SkillBars
from cat_desktop.ui.core.widgets.table import Table
from cat_desktop.ui.teacher.fields import MenuButton, create_back_button
from cat_desktop.ui.teacher.follow_up.navigation import create_follow_up_button
from cat_desktop.ui.teacher.results import estimate_labels, exports, labels, table_columns
from cat_desktop.ui.teacher.results.course_map_view import CourseMapView
from cat_desktop.ui.teacher.results.history_chart import HistoryChart, get_history_note
from cat_desktop.ui.teacher.results.repeated_attempts_bar import RepeatedAttemptsBar
from cat_desktop.ui.teacher.results.replay import ReplayView
from cat_desktop.ui.teacher.results.skill_warning_labels import format_skill_warnings
from cat_desktop.ui.teacher.results.widgets import (
    AsyncPanel,
    LazyTabs,
    apply_decimal_separator,
    create_caption_grid,
    create_focusable_scroll_area,
)


class StudentResultsPage(Page):
    """Tabs for the summary, responses, estimate history, change over time and event log."""

    back_requested = Signal()
    attempt_opened = Signal(int)
    corrected = Signal()

    def __init__(
        self,
        school: School,
        ranker: PercentileRanker,
        attempt_id: int,
        class_attempt_ids: list[int],
        tab_index: int,
    ) -> None:
        """Open `attempt_id` at `tab_index`. Previous and Next step through `class_attempt_ids`."""
        super().__init__("")
        self.results = results = StudentResults(school, attempt_id)
        apply_decimal_separator(results.decimal_separator)
        self._ranker = ranker
        self._replay_position = 0
        self.back_button = create_back_button(self.back_requested.emit)
        self.attempt_selector = create_combo_box(
            tr("This student's tests"),
            [
                (labels.format_attempt_label(record), record.attempt.id)
                for record in results.attempt_records
            ],
        )
        self.attempt_selector.setCurrentIndex(self.attempt_selector.findData(attempt_id))
        self.attempt_selector.activated.connect(
            lambda: self.attempt_opened.emit(self.attempt_selector.currentData())
        )
        self.previous_button = self._create_step_button(tr("‹ Previous"), class_attempt_ids, -1)
        self.next_button = self._create_step_button(tr("Next ›"), class_attempt_ids, 1)
        self.previous_button.setAccessibleName(tr("Previous student"))
        self.next_button.setAccessibleName(tr("Next student"))
        self.print_button = MenuButton(
            tr("Save PDF"),
            {
                tr("Report for home…"): lambda: exports.save_home_report(
                    self, self.results, ranker
                ),
                tr("Full report, with every answer…"): lambda: exports.save_student_report(
                    self, self.results, ranker
                ),
            },
        )
        self.tabs = LazyTabs(
            tr("Results of the student"),
            {
                tr("Summary"): self._build_summary_tab,
                **({tr("Course map"): self._build_map_tab} if results.course_map else {}),
                tr("Answers"): self._build_answers_tab,
                tr("How the bars moved"): self._build_history_tab,
                tr("Change over time"): self._build_change_tab,
                tr("Corrections and switches"): self._build_events_tab,
            },
        )
        self.tabs.blockSignals(True)
        self.tabs.setCurrentIndex(tab_index)
        self.tabs.blockSignals(False)
        self.set_title(labels.format_name(results.name))
        add_to_layout(self.toolbar, self.back_button)
        if attempt_id in class_attempt_ids:
            add_to_layout(self.toolbar, self.previous_button, self.next_button)
        has_other_attempts = len(results.attempt_records) > 1
        summary_lines = [
            labels.format_attempt_summary(results, include_assignment=not has_other_attempts),
            labels.format_model_note([results.model_summary]),
        ]
        summary_label = create_label("\n".join(summary_lines), "muted")
        selectors = [self.attempt_selector] if has_other_attempts else []
        add_to_layout(
            self.body,
            FlowRow(
                *selectors,
                summary_label,
                stretch_widths={self.attempt_selector: 340, summary_label: 600},
                spacing=14,
            ),
        )
        self.attempts_bar = RepeatedAttemptsBar(school, results.attempt)
        self.attempts_bar.attempt_opened.connect(self.attempt_opened)
        self.attempts_bar.changed.connect(self.corrected)
        if len(self.attempts_bar.attempts) > 1:
            self.body.addWidget(self.attempts_bar)
        self.tabs.currentChanged.connect(self.notice.clear)
        self._initial_focus_widget: QWidget = self.back_button
        if results.responses:
            add_to_layout(self.toolbar, self.print_button)
            self.follow_up_button = create_follow_up_button(self, results.assignment.id, attempt_id)
            self.toolbar.addWidget(self.follow_up_button)
            self.body.addWidget(self.tabs, 1)
            self.tabs.rebuild_tabs()
        else:
            hint = tr("Come back when the student has answered a question.")
            add_to_layout(self.body, EmptyState(tr("No answers yet"), hint))

    def inherit_focus(self, previous_page: StudentResultsPage) -> None:
        """Focus the control that had focus in `previous_page`, so that a key press can repeat."""
        for old_widget, new_widget in [
            (previous_page.previous_button, self.previous_button),
            (previous_page.next_button, self.next_button),
            (previous_page.attempt_selector, self.attempt_selector),
        ]:
            if old_widget.hasFocus() and new_widget.isEnabled() and self.isAncestorOf(new_widget):
                self._initial_focus_widget = new_widget

    def focusInEvent(self, event: QFocusEvent) -> None:
        self._initial_focus_widget.setFocus()

    def _create_step_button(
        self, text: str, class_attempt_ids: list[int], offset: int
    ) -> QPushButton:
        attempt_id = self.results.attempt.id
        index = (
            class_attempt_ids.index(attempt_id) + offset if attempt_id in class_attempt_ids else -1
        )
        step_button = create_button(
            text, lambda: self.attempt_opened.emit(class_attempt_ids[index])
        )
        step_button.setEnabled(0 <= index < len(class_attempt_ids))
        return step_button

    def _on_corrected(self) -> None:
        self.results = StudentResults(self.results.school, self.results.attempt.id)
        self.tabs.rebuild_tabs()
        self.notice.show_message(labels.get_correction_notice(), "good")
        self.tabs.setFocus()
        self.corrected.emit()

    def _build_summary_tab(self) -> LayoutItem:
        results = self.results
        recommendations = Card(
            tr("What to learn next"),
            create_caption_grid(labels.format_recommendation_lines(results.grid, 0), 90),
        )
        if note := labels.format_recommendation_note(results.grid):
            add_to_layout(recommendations.body, create_label(note, "muted"))
        cards = create_column(
            recommendations,
            Card(
                tr("Predicted paper score"),
                AsyncPanel(lambda _: results.predict_paper_score(), self._build_prediction_view),
            ),
            Card(
                tr("Compared with others"),
                AsyncPanel(partial(self._ranker.compute_ranks, results), _build_ranks_view),
            ),
            STRETCH,
        )
        flag_labels = [create_label(labels.format_flag(results), "strong")] if results.flag else []
        skills = Card("", *flag_labels, SkillBars(results.bars))
        if warnings := format_skill_warnings(results.assignment, results.grid):
            skills.body.insertWidget(0, create_label(warnings, "warning"))
        left, right = create_panel(create_column(skills, STRETCH)), create_panel(cards)
        return create_focusable_scroll_area(
            tr("Summary"), FlowRow(left, right, stretch_widths={left: 300, right: 450}, spacing=14)
        )

    def _build_map_tab(self) -> LayoutItem:
        course_map = self.results.course_map
        return CourseMapView(course_map, [self.results.name]) if course_map else None

    def _build_prediction_view(self, prediction: ScorePrediction | None) -> LayoutItem:
        if prediction is None:
            return create_label(
                tr("No answer counts, so there is nothing to predict from."), "muted"
            )
        headline, explanation = labels.format_prediction(self.results, prediction)
        return create_column(
            create_label(headline, "large"), create_label(explanation, "muted"), spacing=2
        )

    def _build_answers_tab(self) -> LayoutItem:
        results = self.results

        def build_replay(_prepared: object) -> ReplayView:
            replay = ReplayView(results, self._replay_position, self._on_corrected)
            replay.position_changed.connect(self._on_replay_position_changed)
            return replay

        return AsyncPanel(
            lambda _: (results.answered_items, results.estimate_history), build_replay
        )

    def _on_replay_position_changed(self, position: int) -> None:
        self._replay_position = position

    def _build_history_tab(self) -> LayoutItem:
        results = self.results

        def build_chart(_history: object) -> LayoutItem:
            chart = Card("", HistoryChart(results))
            return create_focusable_scroll_area(
                tr("How the bars moved"),
                chart,
                create_label(f"{get_history_note()} {format_meanings(results.bars)}", "muted"),
            )

        return AsyncPanel(lambda _: results.estimate_history, build_chart)

    def _build_change_tab(self) -> LayoutItem:
        results = self.results
        return AsyncPanel(
            lambda _: results.compare_with_earlier(),
            partial(_build_comparison_view, estimate_labels.format_meanings(results.grid)),
        )

    def _build_events_tab(self) -> LayoutItem:
        results = self.results
        if not results.events:
            hint = tr("Pauses, lost connections, switches and changed marks would be listed here.")
            return EmptyState(tr("Nothing was changed"), hint)
        event_table = Table(tr("What was done"), table_columns.build_event_columns(results))
        event_table.set_rows(results.events)
        layout = create_column(event_table)
        if original_estimates := results.compute_original_estimates():
            skill_table = Table(
                tr("Skills before and after corrections"), table_columns.build_correction_columns()
            )
            skill_table.set_rows(zip(original_estimates, results.skill_estimates, strict=True))
            layout.addWidget(skill_table, 1)
        return layout


def _build_ranks_view(ranks: list[GroupRank]) -> LayoutItem:
    if not ranks:
        return create_label(
            tr("Only a finished test with answers that count is compared."), "muted"
        )
    return create_caption_grid(map(labels.format_rank, ranks), 90)


def _build_comparison_view(meanings: str, comparisons: list[AttemptComparison]) -> LayoutItem:
    if not comparisons:
        hint = tr("It takes this test finished, and an earlier one on the same skills and bank.")
        return EmptyState(tr("Nothing to compare with yet"), hint)
    attempt_selector = create_combo_box(
        tr("Compared with"),
        [(labels.format_attempt_label(comparison.earlier), None) for comparison in comparisons],
    )
    table = Table(tr("Change over time"), table_columns.build_change_columns())

    def show_comparison(index: int) -> None:
        table.set_rows([comparisons[index].overall, *comparisons[index].skills])

    attempt_selector.currentIndexChanged.connect(show_comparison)
    show_comparison(0)
    note = create_label(f"{table_columns.get_change_note()} {meanings}", "muted")
    return create_column(
        create_form((tr("Compared with"), attempt_selector)), table, note, spacing=8
    )
