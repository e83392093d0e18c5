"""Step 4: classical test statistics, before any model is fitted."""

from functools import partial

from PySide6.QtCore import QTimer

from cat_desktop.score_data.classical_statistics import (
    FormStatistics,
    GroupMean,
    ItemStatistics,
    compute_form_statistics,
)
from cat_desktop.services.calibration.wizard_state import CalibrationState
from cat_desktop.services.item_titles import TitleLookup
from cat_desktop.spreadsheets.import_report import format_list
from cat_desktop.ui.core.formatting import format_number, format_percent, tr, translate_message
from cat_desktop.ui.core.widgets.chart import Chart
from cat_desktop.ui.core.widgets.controls import create_combo_box, create_label
from cat_desktop.ui.core.widgets.layout import Card, create_column, create_panel, create_row
from cat_desktop.ui.core.widgets.table import Table
from cat_desktop.ui.core.widgets.table_model import Column
from cat_desktop.ui.teacher.calibration.charts import draw_total_histogram
from cat_desktop.ui.teacher.calibration.step import StepId, WizardStep, create_tabs, set_options

_CHART_DELAY_MS = 30


def _build_item_columns(get_item_title: TitleLookup) -> list[Column[ItemStatistics]]:
    return [
        Column(tr("Question"), lambda item: get_item_title(item.id)),
        Column(tr("Marks earned"), lambda item: item.facility, format_percent, is_numeric=True),
        Column(
            tr("Agrees with\nthe total"),
            lambda item: item.item_rest_correlation,
            partial(format_number, decimal_places=2),
            is_numeric=True,
            tooltip=lambda _: tr(
                "With the rest of the paper. Above 0.2, stronger students do better on it."
            ),
        ),
        Column(
            tr("Worth a look"),
            lambda item: translate_message(item.warning) if item.warning else "",
            stretch=True,
            background=lambda item: "warning_soft" if item.warning else None,
        ),
    ]


def _build_group_columns() -> list[Column[GroupMean]]:
    return [
        Column(tr("Grouped by"), lambda group: group.column),
        Column(tr("Group"), lambda group: group.group, stretch=True),
        Column(tr("Students"), lambda group: group.student_count, is_numeric=True),
        Column(
            tr("Mean total"),
            lambda group: group.mean,
            partial(format_number, decimal_places=1),
            is_numeric=True,
        ),
    ]


class StatisticsStep(WizardStep):
    """Shows the score distribution, reliability and item statistics of each form."""

    def __init__(self, state: CalibrationState) -> None:
        instructions = tr(
            "Does this look like the test that you marked? There is nothing to fill in here."
        )
        super().__init__(state, StepId.STATISTICS, tr("A look at the data"), instructions)
        self.forms: list[FormStatistics] = []
        self._student_count = 0
        self.form_box = create_combo_box(tr("Set of questions"))
        self.form_box.setMinimumContentsLength(34)
        self.form_box.activated.connect(self._show_form)
        self.page.toolbar.addWidget(self.form_box)
        self.chart = Chart(tr("Distribution of totals"))
        self.chart.plot(lambda _: None)  # Preloads matplotlib while the teacher selects files.
        self.summary_label, self.reliability_label, self.correlations_label = (
            create_label(role="strong"),
            create_label(),
            create_label(),
        )
        self.item_table = Table(tr("Questions"), _build_item_columns(state.get_item_title))
        empty_text = tr(
            "Add a column such as Class, School or Grade to the sheet to compare groups."
        )
        self.group_table = Table(
            tr("Means by group"), _build_group_columns(), empty_text=empty_text
        )
        group_panel = create_panel(
            create_column(self.group_table, self.correlations_label, margin=6)
        )
        self.tabs = create_tabs(
            tr("Details"),
            (tr("Questions"), create_panel(create_column(self.item_table, margin=6))),
            (tr("Classes, schools and grades"), group_panel),
        )
        body_layout = create_row(
            Card("", self.summary_label, self.chart, self.reliability_label), self.tabs, spacing=16
        )
        body_layout.setStretch(0, 4)
        body_layout.setStretch(1, 6)
        self._content_panel = create_panel(body_layout)
        self.page.body.addWidget(self._content_panel, 1)
        self.page.body.addStretch()

    def refresh(self) -> None:
        state = self.state
        self._student_count = 0
        self._content_panel.hide()
        self.form_box.hide()
        self.completeChanged.emit()

        def task(_progress: object) -> tuple[int, list[FormStatistics]]:
            data = state.build_score_data()
            return len(data.response_matrix), compute_form_statistics(
                data, state.get_grouping_attributes()
            )

        self.run_data_task(tr("Adding up the marks…"), task, self._show_statistics)

    def isComplete(self) -> bool:
        return self._student_count > 0

    def _show_statistics(self, result: tuple[int, list[FormStatistics]]) -> None:
        self._student_count, self.forms = result
        self.completeChanged.emit()
        self._content_panel.setVisible(bool(self.forms))
        self.form_box.setVisible(len(self.forms) > 1)
        if not self.forms:
            self.notice.show_message(
                tr(
                    "Too few students had the same questions to compare their totals, as is usual "
                    "after adaptive tests. Step 6 reports on each question instead."
                )
            )
            return
        titles = [
            tr(
                "Set {n}: {questions} questions, {students} students",
                n=form_number,
                questions=len(form.items),
                students=form.student_count,
            )
            for form_number, form in enumerate(self.forms, 1)
        ]
        set_options(self.form_box, zip(titles, range(len(titles)), strict=True), 0)
        self._show_form(0)
        self.item_table.setFocus()

    def _show_form(self, index: int) -> None:
        form = self.forms[index]
        summary = tr(
            "Students: {students}. Mean {mean} out of {maximum}, standard deviation {deviation}.",
            students=form.student_count,
            mean=format_number(form.mean, 1),
            maximum=format_number(form.max_score),
            deviation=format_number(form.standard_deviation, 1),
        )
        self.summary_label.setText(summary)
        # Drawing takes as long as the rest of the page, so the page appears first.
        plot = partial(self.chart.plot, partial(draw_total_histogram, form=form), summary)
        QTimer.singleShot(_CHART_DELAY_MS, self, plot)
        self.reliability_label.setText(
            tr(
                "Reliability {alpha} (Cronbach's alpha). {words}.",
                alpha=format_number(form.reliability, 2),
                words=form.reliability_description,
            )
        )
        self.item_table.set_rows(form.items, _build_item_columns(self.state.get_item_title))
        self.group_table.set_rows(form.group_means, _build_group_columns())
        self._show_correlations(form)
        self._show_warnings(form)

    def _show_correlations(self, form: FormStatistics) -> None:
        lines = [
            tr(
                "Correlation of the total with {name}: {value} (students: {students}).",
                name=correlation.column,
                value=format_number(correlation.value, 2),
                students=correlation.student_count,
            )
            for correlation in form.correlations
        ]
        hint = tr("Where 1 or A is the best grade, expect a negative correlation.")
        self.correlations_label.setText("\n".join([*lines, hint]) if lines else "")

    def _show_warnings(self, form: FormStatistics) -> None:
        messages, flagged_ids = [], [item.id for item in form.items if item.warning]
        if flagged_ids:
            messages.append(
                tr(
                    "Worth a look: {names}. To leave a question out, go back to step 2 and set it "
                    "to “Not used”.",
                    names=format_list(list(map(self.state.get_item_title, flagged_ids)), 8),
                )
            )
        if form.student_count < self._student_count:
            messages.append(
                tr(
                    "Totals compare only on the same questions, so this page shows {shown} of the "
                    "{all} students. The fit uses them all.",
                    shown=form.student_count,
                    all=self._student_count,
                )
            )
        no_warning_text = tr("No question is too easy, too hard or likely to be mis-keyed.")
        self.notice.show_message(
            " ".join(messages if flagged_ids else [no_warning_text, *messages]),
            "warning" if flagged_ids else "good",
        )
