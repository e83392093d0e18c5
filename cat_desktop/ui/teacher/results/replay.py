"""Replay of an attempt: each response next to the skill estimates that followed it."""

from PySide6.QtCore import QTimer, Signal
from PySide6.QtGui import QHideEvent
from PySide6.QtWidgets import QWidget

from cat_desktop.services.results.student_results import AnsweredItem, StudentResults
from cat_desktop.ui.core.formatting import tr, translate_message
from cat_desktop.ui.core.widgets.controls import create_button, create_label
from cat_desktop.ui.core.widgets.layout import (
    STRETCH,
    Card,
    LayoutItem,
    add_to_layout,
    clear_layout,
    create_column,
    create_panel,
    create_row,
)
from cat_desktop.ui.core.widgets.skill_bars import SkillBars
from cat_desktop.ui.core.widgets.table import Table
from cat_desktop.ui.items.solution_view import SolutionView
from cat_desktop.ui.teacher.results import labels, table_columns
from cat_desktop.ui.teacher.results.score_override import CorrectionCallback, prompt_correction
from cat_desktop.ui.teacher.results.widgets import create_focusable_scroll_area, create_split_view

_STEP_MILLISECONDS = 1200


class ReplayView(QWidget):
    """A table of responses, the selected item and its estimates, with automatic playback."""

    position_changed = Signal(int)

    def __init__(
        self, results: StudentResults, position: int, on_corrected: CorrectionCallback
    ) -> None:
        super().__init__()
        self._results, self._on_corrected = results, on_corrected
        self.table = Table(tr("Answers"), table_columns.build_response_columns(results))
        self.table.set_rows(results.answered_items)
        header = self.table.horizontalHeader()
        header.setSectionResizeMode(header.count() - 1, header.ResizeMode.Stretch)
        self.play_button = create_button(tr("Replay"), self._toggle_playback)
        self.change_button = create_button(tr("Change mark…"), self._correct_selected_response)
        self.card = Card()
        self.skill_bars = SkillBars()
        self._step_label = create_label(role="strong")
        self._timer = QTimer(self, interval=_STEP_MILLISECONDS)
        skills_pane = create_focusable_scroll_area(
            tr("Skills"), self._step_label, self.skill_bars, STRETCH
        )
        table_layout = create_column(
            self.table, create_row(self.play_button, self.change_button, STRETCH), spacing=8
        )
        item_pane = create_focusable_scroll_area(tr("The question"), self.card, STRETCH)
        self.setLayout(
            create_column(
                create_split_view(
                    {create_panel(table_layout): 330, item_pane: 380, skills_pane: 270}
                )
            )
        )
        self.table.selection_changed.connect(self._show_selected_response)
        self.table.pressed.connect(self._stop_playback)
        self._timer.timeout.connect(self._advance_playback)
        self._select_position(position)

    def hideEvent(self, event: QHideEvent) -> None:
        self._stop_playback()

    def _select_position(self, position: int) -> None:
        self.table.select_rows(lambda answered_item: answered_item.response.position == position)

    def _show_selected_response(self) -> None:
        answered_item = self.table.get_selected_row()
        self.change_button.setEnabled(answered_item is not None)
        if answered_item:
            position = answered_item.response.position
            clear_layout(self.card.body)
            add_to_layout(self.card.body, *self._create_detail_widgets(answered_item))
            self._step_label.setText(tr("After answer {number}", number=position + 1))
            self.skill_bars.set_estimates(self._results.estimate_history[position + 1])
            self.position_changed.emit(position)

    def _create_detail_widgets(self, answered_item: AnsweredItem) -> list[LayoutItem]:
        response = answered_item.response
        summary = labels.join_with_dots(
            self._results.get_item_title(response.item_id),
            labels.format_score(response),
            "" if answered_item.is_calibrated else tr("Uncalibrated"),
        )
        if answered_item.worked_item is None:
            paper_note = tr("This was answered on paper, so only its mark is kept.")
            return [create_label(summary, "strong"), create_label(paper_note, "muted")]
        reason = response.parse_selection_reason()
        view = SolutionView(answered_item.worked_item, self._results.assignment.decimal_separator)
        misconception_labels = [
            create_label(tr("Likely mistake: {words}", words=misconception))
            for misconception in answered_item.misconceptions
        ]
        key_label = create_label(
            tr("Right answer: {key}", key=labels.format_answer_keys(answered_item)), "strong"
        )
        return [
            create_label(summary, "muted"),
            key_label,
            *misconception_labels,
            view,
            create_label(translate_message(reason) if reason else "", "muted"),
        ]

    def _toggle_playback(self) -> None:
        if self._timer.isActive():
            self._stop_playback()
            return
        self.table.clearSelection()
        self._step_label.setText(tr("At the start"))
        self.skill_bars.set_estimates(self._results.estimate_history[0], animate=False)
        clear_layout(self.card.body)
        self.play_button.setText(tr("Stop"))
        self._timer.start()

    def _advance_playback(self) -> None:
        answered_item = self.table.get_selected_row()
        position = answered_item.response.position + 1 if answered_item else 0
        self._select_position(position)
        if position >= len(self._results.answered_items) - 1:
            self._stop_playback()

    def _stop_playback(self) -> None:
        self._timer.stop()
        self.play_button.setText(tr("Replay"))

    def _correct_selected_response(self) -> None:
        self._stop_playback()
        if answered_item := self.table.get_selected_row():
            results = self._results
            prompt_correction(
                self, results.school, results.name, answered_item.response, self._on_corrected
            )
