"""Tabs for a class's most common incorrect answers and its item statistics."""

from PySide6.QtWidgets import QWidget

from cat_desktop.common.progress import Progress
from cat_desktop.reports.distractor_analysis import ErrorPattern
from cat_desktop.reports.item_statistics import ItemStatistics
from cat_desktop.services.results.class_results import ClassResults
from cat_desktop.storage.rows import Response
from cat_desktop.ui.core import theme
from cat_desktop.ui.core.formatting import tr, translate_message
from cat_desktop.ui.core.widgets.controls import create_button, create_combo_box, create_label
from cat_desktop.ui.core.widgets.dialogs import Dialog
from cat_desktop.ui.core.widgets.flow_layout import FlowRow
from cat_desktop.ui.core.widgets.layout import (
    STRETCH,
    Card,
    add_to_layout,
    clear_layout,
    create_column,
)
from cat_desktop.ui.core.widgets.table import Table
from cat_desktop.ui.items.solution_view import SolutionView
from cat_desktop.ui.teacher.results import labels, table_columns
from cat_desktop.ui.teacher.results.score_override import (
    CorrectionCallback,
    prompt_correction,
    prompt_void_item,
)
from cat_desktop.ui.teacher.results.widgets import create_focusable_scroll_area, create_split_view


def _create_solution_view(results: ClassResults, response: Response) -> SolutionView:
    return SolutionView(
        results.school.attempts.build_worked_item(response), results.assignment.decimal_separator
    )


class CommonErrorsTab(QWidget):
    """A table of common errors, with an example response for the selected one."""

    def __init__(
        self,
        results: ClassResults,
        errors: list[ErrorPattern[Response]],
        on_corrected: CorrectionCallback,
    ) -> None:
        super().__init__()
        self._results, self._on_corrected = results, on_corrected
        self.table = Table(
            tr("Commonest wrong answers"),
            table_columns.build_error_columns(),
            key=lambda error: error.key,
        )
        self.table.set_rows(errors)
        self.example_selector = create_combo_box(tr("Whose answer to show"))
        self.change_button = create_button(tr("Change mark…"), self._correct_example)
        self._title_label = create_label(role="heading")
        self._students_label = create_label(role="muted")
        self._card = Card()
        controls = FlowRow(
            self.example_selector, self.change_button, stretch_widths={self.example_selector: 240}
        )
        detail_pane = create_focusable_scroll_area(
            tr("The answer"), self._title_label, self._students_label, controls, self._card, STRETCH
        )
        self.setLayout(create_column(create_split_view({self.table: 400, detail_pane: 420})))
        header = self.table.horizontalHeader()
        header.setSectionResizeMode(1, header.ResizeMode.Stretch)
        self.table.selection_changed.connect(self._show_selected_error)
        self.example_selector.activated.connect(self._show_example)
        self.table.selectRow(0)

    @staticmethod
    def load_data(results: ClassResults, _progress: Progress) -> list[ErrorPattern[Response]]:
        return results.find_common_errors()

    def show_data(self, results: ClassResults, errors: list[ErrorPattern[Response]]) -> None:
        self._results = results
        self.table.set_rows(errors)

    def _show_selected_error(self) -> None:
        if error := self.table.get_selected_row():
            shown = self.example_selector.currentData()
            names = [self._results.name_by_attempt_id[attempt_id] for attempt_id in error.cases]
            self._title_label.setText(translate_message(error.description))
            self._students_label.setText(labels.format_name_list(names))
            self.example_selector.clear()
            for name, response in zip(names, error.cases.values(), strict=True):
                self.example_selector.addItem(
                    labels.join_with_dots(name, self._results.get_item_title(response.item_id)),
                    response,
                )
            response_ids = [response.id for response in error.cases.values()]
            if shown and shown.id in response_ids:
                self.example_selector.setCurrentIndex(response_ids.index(shown.id))
            else:
                self._show_example()

    def _show_example(self) -> None:
        clear_layout(self._card.body)
        add_to_layout(
            self._card.body,
            _create_solution_view(self._results, self.example_selector.currentData()),
        )

    def _correct_example(self) -> None:
        response, results = self.example_selector.currentData(), self._results
        prompt_correction(
            self,
            results.school,
            results.name_by_attempt_id[response.attempt_id],
            response,
            self._on_corrected,
        )


class ItemStatisticsTab(QWidget):
    """A table of item statistics, with actions to view or void the selected item."""

    def __init__(
        self, results: ClassResults, items: list[ItemStatistics], on_corrected: CorrectionCallback
    ) -> None:
        super().__init__()
        self._results, self._on_corrected = results, on_corrected
        self.table: Table[ItemStatistics] = Table(tr("Questions"), [], key=lambda item: item.id)
        self._note_label = create_label(role="muted")
        self.show_data(results, items)
        self.show_button = create_button(tr("Show question"), self._show_item)
        self.void_button = create_button(
            tr("Void for everyone…"), lambda: self._set_item_voided(True)
        )
        self.unvoid_button = create_button(tr("Count again…"), lambda: self._set_item_voided(False))
        buttons = FlowRow(self.show_button, self.void_button, self.unvoid_button)
        self.setLayout(create_column(buttons, self.table, self._note_label, spacing=8))
        self.show_button.setVisible(results.assignment.kind == "adaptive")
        self.table.opened.connect(self._show_item)
        self.table.selection_changed.connect(self._update_buttons)
        self.table.selectRow(0)
        self._update_buttons()

    @staticmethod
    def load_data(results: ClassResults, progress: Progress) -> list[ItemStatistics]:
        return results.compute_item_statistics(progress)

    def show_data(self, results: ClassResults, items: list[ItemStatistics]) -> None:
        self._results = results
        self.table.set_rows(items, table_columns.build_shown_item_columns(results, items))
        self._note_label.setText(table_columns.get_item_statistics_note(results, items))

    def _update_buttons(self) -> None:
        item = self.table.get_selected_row()
        self.show_button.setEnabled(item is not None)
        self.void_button.setEnabled(bool(item and item.response_count))
        self.unvoid_button.setVisible(bool(item and (item.voided_count or item.is_withdrawn)))

    def _show_item(self) -> None:
        item, results = self.table.get_selected_row(), self._results
        scored_responses = (
            response for response in results.presented_responses if response.score is not None
        )
        if item and (
            response := next(
                (candidate for candidate in scored_responses if candidate.item_id == item.id), None
            )
        ):
            caption = tr("As shown to {name}", name=results.name_by_attempt_id[response.attempt_id])
            title = results.get_item_title(item.id)
            view = create_focusable_scroll_area(
                title, _create_solution_view(results, response), STRETCH
            )
            view.setMinimumSize(theme.scale_pixels(560), 400)
            Dialog(
                self,
                title,
                create_label(caption, "muted"),
                view,
                action_text=tr("Close"),
                can_cancel=False,
            ).run_modal()

    def _set_item_voided(self, is_voided: bool) -> None:
        if item := self.table.get_selected_row():
            results = self._results
            prompt_void_item(
                self, results.school, results.assignment.id, item.id, is_voided, self._on_corrected
            )
