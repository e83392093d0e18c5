"""The simulation page: settings, results table and plot."""

from functools import partial

from cat_desktop.common.messages import UserError
from cat_desktop.psychometrics.studies.simulation import SimulationResult
from cat_desktop.services.adaptive_messages import convert_config_errors
from cat_desktop.services.school import School
from cat_desktop.ui.core.formatting import tr
from cat_desktop.ui.core.tasks import TaskRunner
from cat_desktop.ui.core.theme import scale_pixels
from cat_desktop.ui.core.widgets.chart import Chart
from cat_desktop.ui.core.widgets.controls import create_button, create_combo_box, create_label
from cat_desktop.ui.core.widgets.dialogs import (
    catch_and_show_errors,
    choose_save_path,
    format_error,
)
from cat_desktop.ui.core.widgets.flow_layout import FlowRow
from cat_desktop.ui.core.widgets.layout import STRETCH, Card, create_column, create_panel
from cat_desktop.ui.core.widgets.page import EmptyState, Page
from cat_desktop.ui.core.widgets.progress import ProgressPanel
from cat_desktop.ui.core.widgets.table import Table
from cat_desktop.ui.teacher.simulation import metrics, plots
from cat_desktop.ui.teacher.simulation.settings import Experiment, SimulationSettings

_MAX_VISIBLE_ROW_COUNT = 6


class SimulationPage(Page):
    def __init__(self, school: School) -> None:
        super().__init__(
            tr("Simulation lab"),
            tr("Compare ways of choosing questions on simulated students. Nothing is recorded."),
        )
        self._content = school.content
        self.results: list[SimulationResult] = []
        self._description = ""
        self.runner = TaskRunner(self)
        self.settings = SimulationSettings(school.content)
        self.settings.setFixedWidth(scale_pixels(380))
        self.run_button = create_button(tr("Simulate"), self.start_simulation, "primary")
        self.toolbar.addWidget(self.run_button)
        self.progress_panel = ProgressPanel(
            self.runner, tr("Simulated students are sitting the test…")
        )
        hint = tr(
            "Choose a bank, tick the ways of choosing questions to compare, and press Simulate. "
            "You will see how long the tests would be, how often they would be right, and how "
            "many questions neighbours would share."
        )
        self._empty_state = EmptyState(tr("Nothing simulated yet"), hint)
        self._results_panel = self._create_results_card()
        self._results_panel.hide()
        results_layout = create_column(self.progress_panel)
        for widget in (self._empty_state, self._results_panel):
            results_layout.addWidget(widget, 1)
        results_area = create_panel(results_layout)
        self.body.addWidget(
            FlowRow(self.settings, results_area, stretch_widths={results_area: 480}, spacing=14), 1
        )
        self.runner.busy_changed.connect(self.run_button.setDisabled)
        self.refresh()

    def _create_results_card(self) -> Card:
        self._title_label, self._caveat_label = (
            create_label(role="strong"),
            create_label(role="muted"),
        )
        self.table: Table[SimulationResult] = Table(tr("Results"), metrics.build_columns())
        self.chart = Chart(tr("Plot of the results"))
        self.plot_box = create_combo_box(tr("Plot"), plots.get_plot_options())
        self.plot_box.setMinimumContentsLength(26)
        self.plot_box.currentIndexChanged.connect(self._draw_plot)
        actions = FlowRow(
            self.plot_box,
            STRETCH,
            create_button(tr("Export table…"), self._export_table),
            create_button(tr("Export plot…"), self._export_plot),
        )
        card = Card("", create_column(self._title_label, self._caveat_label, spacing=2))
        card.body.addWidget(self.table)
        card.body.addWidget(actions)
        card.body.addWidget(self.chart, 1)
        return card

    def refresh(self) -> None:
        self.settings.set_banks(self._content.get_bank_titles())

    def start_simulation(self) -> None:
        """Run the configured experiment in the background."""
        self.notice.clear()
        try:
            experiment = self.settings.build_experiment()
        except UserError as error:
            self._show_error(error)
            return
        run_experiment = convert_config_errors()(experiment.run)
        self.runner.start(run_experiment, partial(self._show_results, experiment), self._show_error)
        self.progress_panel.cancel_button.setFocus()

    def _show_error(self, error: Exception) -> None:
        self.notice.show_message(format_error(error), "warning")

    def _show_results(self, experiment: Experiment, results: list[SimulationResult]) -> None:
        self.results, self._description = results, experiment.title
        self._title_label.setText(experiment.title)
        self._caveat_label.setText(
            tr("This model is not fitted to real marks, so take these figures as a rough guide.")
            if experiment.is_uncalibrated
            else tr("Simulated students follow the model exactly. Real ones are harder to judge.")
        )
        self.table.set_rows(results, metrics.build_columns())
        rows_height = sum(
            map(self.table.rowHeight, range(min(len(results), _MAX_VISIBLE_ROW_COUNT)))
        )
        self.table.setFixedHeight(
            self.table.horizontalHeader().sizeHint().height() + rows_height + scale_pixels(16)
        )
        self._empty_state.hide()
        self._results_panel.show()
        self.chart.setMinimumHeight(scale_pixels(200))
        self._draw_plot()
        self.scroll_to_widget(self.table)

    def _draw_plot(self) -> None:
        draw_results = partial(plots.draw_plot, self.plot_box.currentData(), self.results)
        self.chart.plot(draw_results, self.plot_box.currentText())

    def _export_table(self) -> None:
        file_filter = tr("Excel workbook (*.xlsx);;CSV (*.csv)")
        if path := choose_save_path(self, tr("Export table"), tr("Simulation"), file_filter):
            with catch_and_show_errors(self):
                metrics.export_table(path, self._description, self.table.rows)
                self.notice.show_message(tr("Saved {name}.", name=path.name), "good")

    def _export_plot(self) -> None:
        file_filter = tr("Picture (*.png);;PDF (*.pdf);;SVG (*.svg)")
        if path := choose_save_path(self, tr("Export plot"), tr("Simulation"), file_filter):
            with catch_and_show_errors(self):
                plots.export_plot(
                    path, self._description, self.plot_box.currentData(), self.results
                )
                self.notice.show_message(tr("Saved {name}.", name=path.name), "good")
