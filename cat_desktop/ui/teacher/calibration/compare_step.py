"""Step 6: the model comparison and recommendation."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from PySide6.QtWidgets import QWidget

from cat_desktop.common.messages import Message
from cat_desktop.psychometrics.fitting.diagnostics.classification_reliability import (
    FAIR_RELIABILITY,
    GOOD_RELIABILITY,
    MIN_ITEMS,
    SkillDiagnostics,
)
from cat_desktop.psychometrics.fitting.diagnostics.item_fit import ItemDiagnostics
from cat_desktop.psychometrics.fitting.model_registry import get_model_spec
from cat_desktop.psychometrics.models.bayesian_networks.graph_summary import (
    summarize_graph,
)
from cat_desktop.psychometrics.models.mastery_classification import MAX_TOPIC_SKILL_COUNT
from cat_desktop.psychometrics.studies.model_selection import Recommendation
from cat_desktop.reports.fit_messages import (
    describe_fit_warning,
    describe_item_warning,
    describe_q_matrix_conflict,
    describe_reliability,
)
from cat_desktop.reports.recommendation_messages import (
    describe_model_choice,
    describe_sample_size,
    describe_test_length,
)
from cat_desktop.services.calibration.persistence import describe_bank_coverage
from cat_desktop.services.calibration.wizard_state import CalibrationState, FitOutcome
from cat_desktop.services.item_titles import TitleLookup
from cat_desktop.ui.core.formatting import (
    format_number,
    format_percent,
    format_probability,
    tr,
    translate_message,
)
from cat_desktop.ui.core.tasks import TaskRunner
from cat_desktop.ui.core.theme import scale_pixels
from cat_desktop.ui.core.widgets.chart import Chart
from cat_desktop.ui.core.widgets.controls import create_combo_box, create_label
from cat_desktop.ui.core.widgets.layout import (
    STRETCH,
    Card,
    create_column,
    create_panel,
    create_row,
    create_scroll_area,
)
from cat_desktop.ui.core.widgets.progress import ProgressPanel
from cat_desktop.ui.core.widgets.table import Table
from cat_desktop.ui.core.widgets.table_model import Column
from cat_desktop.ui.teacher.calibration import charts
from cat_desktop.ui.teacher.calibration.step import StepId, WizardStep, create_tabs, set_options


def _build_item_columns(get_item_title: TitleLookup) -> list[Column[ItemDiagnostics]]:
    return [
        Column(tr("Question"), lambda item: get_item_title(item.id)),
        Column(tr("Answers"), lambda item: item.response_count, is_numeric=True),
        Column(
            tr("Marks expected"), lambda item: 1 - item.difficulty, format_percent, is_numeric=True
        ),
        Column(
            tr("Tells students apart (0 to 1)"),
            lambda item: item.discrimination,
            partial(format_number, decimal_places=2),
            is_numeric=True,
        ),
        Column(
            tr("Worth a look"),
            lambda item: (
                translate_message(describe_item_warning(item.warning)) if item.warning else ""
            ),
            stretch=True,
            background=lambda item: "warning_soft" if item.warning else None,
        ),
    ]


def _get_reliability_tint(skill: SkillDiagnostics) -> str:
    if not skill.item_count or skill.reliability < FAIR_RELIABILITY:
        return "danger_soft"
    is_reliable = skill.reliability >= GOOD_RELIABILITY and skill.item_count >= MIN_ITEMS
    return "good_soft" if is_reliable else "warning_soft"


def _create_chart_panel(explanation: str, chart: Chart) -> QWidget:
    chart.setMinimumHeight(scale_pixels(280))
    return create_panel(
        create_column(Card("", create_label(explanation, "muted"), chart), margin=6)
    )


class CompareStep(WizardStep):
    """Shows the recommendation and its evidence, and selects the model to save."""

    def __init__(self, state: CalibrationState) -> None:
        instructions = tr("The first tab is all you need. The others show the evidence.")
        super().__init__(state, StepId.COMPARE, tr("Compare"), instructions)
        self._drawn_tabs: set[int] = set()
        self._arc_runner, self.comparison_runner = TaskRunner(self), TaskRunner(self)
        self.model_box = create_combo_box(tr("Model to save"))
        self.model_box.setMinimumContentsLength(36)
        self.model_box.activated.connect(self._on_model_selected)
        self.page.toolbar.addWidget(create_label(tr("Model to save"), wrap=False))
        self.page.toolbar.addWidget(self.model_box)
        self.choice_label, self.length_label, self.notes_label = (
            create_label(),
            create_label(),
            create_label(role="muted"),
        )
        self.skill_table = Table(tr("How far to trust each skill"), self._build_skill_columns())
        self.item_table = Table(tr("Questions"), _build_item_columns(state.get_item_title))
        self.accuracy_chart = Chart(tr("Accuracy by the number of questions asked"))
        self.selection_chart = Chart(tr("Which question is asked when"))
        self.network_chart = Chart(tr("The network"))
        self.tabs = create_tabs(
            tr("Comparison"),
            (tr("Recommendation"), self._build_recommendation_tab()),
            (
                tr("Accuracy by step"),
                _create_chart_panel(
                    tr(
                        "Each student's adaptive test was replayed from their real marks. The "
                        "first two charts depend on which questions are left, and jump where a "
                        "shorter paper runs out, so compare models on the third."
                    ),
                    self.accuracy_chart,
                ),
            ),
            (
                tr("Question by step"),
                _create_chart_panel(
                    tr(
                        "Which questions the replayed tests asked, and when. A strong cell means "
                        "that most students got that question at that point."
                    ),
                    self.selection_chart,
                ),
            ),
            (
                tr("Network"),
                _create_chart_panel(
                    tr(
                        "Lines join each question to what it gives evidence about. Arrows show "
                        "what depends on what."
                    ),
                    self.network_chart,
                ),
            ),
            (tr("Questions"), create_panel(create_column(self.item_table, margin=6))),
        )
        self.tabs.currentChanged.connect(self._draw_tab)
        self.page.body.addWidget(self.tabs)
        self.page.body.addWidget(
            ProgressPanel(self.comparison_runner, tr("Comparing the models, for the charts…"))
        )

    def _build_recommendation_tab(self) -> QWidget:
        text_layout = create_column(
            create_label(tr("Which model"), "heading"),
            self.choice_label,
            create_label(tr("How many questions"), "heading"),
            self.length_label,
            self.notes_label,
            STRETCH,
            spacing=8,
        )
        reliability_layout = create_column(
            create_label(tr("How far to trust each skill"), "heading"), self.skill_table, spacing=8
        )
        body_layout = create_row(
            create_scroll_area(create_panel(text_layout)), reliability_layout, spacing=20, margin=8
        )
        body_layout.setStretch(0, 3)
        body_layout.setStretch(1, 7)
        return create_panel(body_layout)

    def _build_skill_columns(self) -> list[Column[SkillDiagnostics]]:
        return [
            Column(tr("Skill"), lambda skill: self.state.skill_names.get(skill.name, skill.name)),
            Column(tr("Questions"), lambda skill: skill.item_count, is_numeric=True),
            Column(
                tr("Students\njudged\ncorrectly"),
                lambda skill: skill.accuracy if skill.item_count else None,
                format_probability,
                is_numeric=True,
                tooltip=lambda _: tr(
                    "The share of students whom the whole paper should place rightly."
                ),
            ),
            Column(
                tr("Reliability"),
                lambda skill: translate_message(describe_reliability(skill.verdict)),
                stretch=True,
                background=_get_reliability_tint,
            ),
        ]

    def refresh(self) -> None:
        outcome = self.state.fit_outcome
        if outcome is None:
            return
        selected = outcome.selected
        self.notice.show_message(
            translate_message(describe_sample_size(selected)),
            "warning" if selected.has_insufficient_data else "info",
        )
        length_messages = (
            describe_test_length(selected),
            describe_bank_coverage(self.state, outcome),
        )
        self.length_label.setText("\n\n".join(map(translate_message, length_messages)))
        notes = [
            *map(describe_fit_warning, selected.fit.warnings),
            *map(describe_q_matrix_conflict, selected.diagnostics.q_matrix_conflicts),
        ]
        self.notes_label.setText("\n\n".join(map(self._format_note, notes)))
        skills = selected.diagnostics.skills
        if len(skills) > MAX_TOPIC_SKILL_COUNT:  # A paper covers few of a course's skills.
            skills = tuple(skill for skill in skills if skill.item_count)
        self.skill_table.set_rows(skills, self._build_skill_columns())
        self.item_table.set_rows(
            selected.diagnostics.items, _build_item_columns(self.state.get_item_title)
        )
        self._drawn_tabs.clear()
        self._show_comparison(outcome)
        recommended = outcome.recommended
        if recommended.trial and not recommended.evaluations and not self.comparison_runner.is_busy:
            self.comparison_runner.start(
                outcome.compare_models,
                lambda evaluations: self._update_outcome(
                    lambda current: current.add_evaluations(evaluations), self._show_comparison
                ),
                self.show_error,
            )

    def _show_comparison(self, outcome: FitOutcome) -> None:
        """Show the parts that change when the comparison arrives."""
        recommended, selected = outcome.recommended, outcome.selected
        ranked_ids = [evaluation.model_id for evaluation in recommended.evaluations]
        options = [
            (
                "★ " * (model_id == recommended.fit.model.id)
                + translate_message(get_model_spec(model_id).name),
                model_id,
            )
            for model_id in ranked_ids or recommended.candidate_ids
        ]
        set_options(self.model_box, options, selected.fit.model.id)
        kind = get_model_spec(selected.fit.model.id)
        override_text = tr(
            "You chose “{name}”. {about} The advice was the one with a star.",
            name=kind.name,
            about=kind.description,
        )
        self.choice_label.setText(
            translate_message(describe_model_choice(recommended))
            if selected.fit is recommended.fit
            else override_text
        )
        for tab in (1, 2):
            self.tabs.setTabEnabled(tab, bool(ranked_ids))
        self._draw_tab(self.tabs.currentIndex())

    def _update_outcome(
        self, update: Callable[[FitOutcome], FitOutcome], show: Callable[[FitOutcome], object]
    ) -> None:
        """Apply `update` to the current outcome, which another task may have changed meanwhile."""
        if outcome := self.state.fit_outcome:
            outcome = update(outcome)
            self.state.cache_fit(self.state.fit_key, outcome)
            show(outcome)

    def _format_note(self, note: Message) -> str:
        """Translate `note`, replacing the skill ids that lower layers use with skill names."""
        names, values = self.state.skill_names, dict(note.values)
        for key in values.keys() & {"skill", "skills"}:
            values[key] = ", ".join(
                names.get(skill_id, skill_id) for skill_id in str(values[key]).split(", ")
            )
        return translate_message(Message(note.template, **values))

    def _draw_tab(self, tab_index: int) -> None:
        """Draw the chart on the tab at `tab_index`, lazily because each chart is slow to draw."""
        outcome, page = self.state.fit_outcome, self.tabs.widget(tab_index)
        if outcome is None or page is None or tab_index in self._drawn_tabs:
            return
        self._drawn_tabs.add(tab_index)
        model, evaluations = outcome.selected.fit.model, outcome.recommended.evaluations
        if page.isAncestorOf(self.accuracy_chart):
            names = [
                translate_message(get_model_spec(candidate.model_id).name)
                for candidate in evaluations
            ]
            draw = partial(charts.draw_accuracy_curves, evaluations=evaluations, names=names)
            self.accuracy_chart.plot(
                draw, tr("From best to worst: {names}", names="; ".join(names))
            )
        elif page.isAncestorOf(self.selection_chart):
            evaluation = next(
                candidate for candidate in evaluations if candidate.model_id == model.id
            )
            self.selection_chart.plot(
                partial(
                    charts.draw_selection_heatmap,
                    evaluation=evaluation,
                    item_titles=list(
                        map(self.state.get_item_title, model.blueprint.index_by_item_id)
                    ),
                )
            )
        elif page.isAncestorOf(self.network_chart):
            draw = partial(charts.draw_network, model=model, skill_names=self.state.skill_names)
            self._arc_runner.start(
                lambda _: summarize_graph(model),
                lambda graph: self.network_chart.plot(partial(draw, graph=graph)),
            )

    def _on_model_selected(self) -> None:
        outcome, model_id = self.state.fit_outcome, self.model_box.currentData()

        def on_success(selected: Recommendation) -> None:
            self._update_outcome(
                lambda current: replace(current, selected=selected), lambda _: self.refresh()
            )

        if outcome:
            # Until the new fit arrives, or if it is canceled, the box shows the model that would be
            # saved.
            self.model_box.setCurrentIndex(self.model_box.findData(outcome.selected.fit.model.id))
            self.run_in_background(
                tr("Fitting that model…"), partial(outcome.fit_model, model_id), on_success
            )
