"""Step 5: model fitting and its advanced options."""

from collections.abc import Iterable
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QListWidget, QListWidgetItem, QSpinBox, QWidget

from cat_desktop.psychometrics.fitting.model_registry import (
    find_unmet_requirement,
    list_model_specs,
)
from cat_desktop.score_data.response_matrix import ScoreData
from cat_desktop.services.calibration.wizard_state import (
    CalibrationState,
    FitOptions,
    FitOutcome,
    fit_candidates,
)
from cat_desktop.services.verdict_messages import describe_standard
from cat_desktop.ui.core.formatting import tr, translate_message
from cat_desktop.ui.core.tasks import TaskRunner
from cat_desktop.ui.core.widgets.controls import create_button, create_label, escape_tooltip
from cat_desktop.ui.core.widgets.layout import (
    STRETCH,
    Card,
    add_to_layout,
    create_column,
    create_form,
    create_panel,
    create_row,
)
from cat_desktop.ui.core.widgets.progress import ProgressPanel
from cat_desktop.ui.teacher.calibration.step import StepId, WizardStep, create_check_box
from cat_desktop.ui.teacher.standard_field import StandardBox

_KEY_ROLE = Qt.ItemDataRole.UserRole
_MAX_FOLD_COUNT = 50


class CheckList(QListWidget):
    """A list of checkable entries, each identified by a key."""

    def __init__(self, name: str) -> None:
        super().__init__()
        self.setAccessibleName(name)

    def set_entries(
        self, entries: Iterable[tuple[str, str, str, bool]], checked_keys: Iterable[str]
    ) -> None:
        """Show `entries`, each (key, text, tooltip, is_enabled), and check `checked_keys`."""
        self.clear()
        for key, text, tooltip, is_enabled in entries:
            entry = QListWidgetItem(text)
            entry.setData(_KEY_ROLE, key)
            entry.setToolTip(escape_tooltip(tooltip))
            is_checked = is_enabled and key in checked_keys
            entry.setCheckState(Qt.CheckState.Checked if is_checked else Qt.CheckState.Unchecked)
            if not is_enabled:
                entry.setFlags(entry.flags() & ~Qt.ItemFlag.ItemIsEnabled)
            self.addItem(entry)

    def get_checked_keys(self) -> tuple[str, ...]:
        entries = map(self.item, range(self.count()))
        return tuple(
            entry.data(_KEY_ROLE)
            for entry in entries
            if entry.checkState() == Qt.CheckState.Checked
        )


class FitStep(WizardStep):
    """Fits and compares the candidate models in the background."""

    def __init__(self, state: CalibrationState) -> None:
        instructions = tr(
            "The app now learns from the marks how each question depends on the skills."
        )
        super().__init__(state, StepId.FIT, tr("Fit"), instructions)
        self._data: ScoreData | None = None
        self.runner = TaskRunner(self)
        self.runner.busy_changed.connect(self._update_controls)
        self.summary_label = create_label(role="strong")
        self.fit_button = create_button(tr("Fit the models"), self._start_fit, "primary")
        self.progress = ProgressPanel(self.runner, tr("Fitting and testing the models…"))
        explanation = tr(
            "You get a recommended model, tested on students whose marks were hidden from it. "
            "For a few classes this takes a second or two."
        )
        self.standard_box = StandardBox()
        self.standard_box.valueChanged.connect(self._read_options)
        self._standard_label = create_label(role="muted")
        standard_row = create_row(
            create_form((tr("Standard for mastery"), self.standard_box)), STRETCH
        )
        self.advanced_panel = self._build_advanced_panel()
        self.advanced_panel.hide()
        self.advanced_button = create_button(tr("Advanced"), self._toggle_advanced, "quiet")
        self.advanced_button.setCheckable(True)
        buttons = create_row(self.fit_button, self.advanced_button, STRETCH)
        add_to_layout(
            self.page.body,
            Card(
                "",
                self.summary_label,
                create_label(explanation),
                standard_row,
                self._standard_label,
                buttons,
                self.progress,
            ),
        )
        self.page.body.addWidget(self.advanced_panel, 100)
        add_to_layout(self.page.body, STRETCH)

    def _build_advanced_panel(self) -> QWidget:
        self.model_list, self.covariate_list = (
            CheckList(tr("Models to try")),
            CheckList(tr("Personal information")),
        )
        self.fold_count_box = QSpinBox(
            minimum=2, maximum=_MAX_FOLD_COUNT, value=FitOptions.fold_count
        )
        self.seed_box = QSpinBox(minimum=0, maximum=2**31 - 1)
        self.unregularized_box = create_check_box(
            tr("Plain maximum likelihood (overfits a small class)"), self._read_options
        )
        self.model_list.itemChanged.connect(self._read_options)
        self.covariate_list.itemChanged.connect(
            self._read_options, Qt.ConnectionType.QueuedConnection
        )
        for box in (self.fold_count_box, self.seed_box):
            box.valueChanged.connect(self._read_options)
        model_layout = create_column(
            create_label(tr("Models to try. With none ticked, the sensible ones are tried.")),
            self.model_list,
            spacing=4,
        )
        number_fields = create_form(
            (tr("Cross-validation folds"), self.fold_count_box), (tr("Random seed"), self.seed_box)
        )
        self._covariates_label = covariates_label = create_label(
            tr("Personal information for the “+” models to use. It can prejudge a student.")
        )
        return create_panel(
            create_row(
                model_layout,
                create_column(
                    covariates_label,
                    self.covariate_list,
                    number_fields,
                    self.unregularized_box,
                    STRETCH,
                    spacing=4,
                ),
                spacing=20,
            )
        )

    def refresh(self) -> None:
        self._data = None
        self.notice.clear()
        self._update_controls()
        state = self.state
        self.run_data_task(
            tr("Putting the marks together…"), lambda _: state.build_score_data(), self._show_data
        )

    def _show_data(self, data: ScoreData) -> None:
        self._data, state = data, self.state
        student_count, item_count = data.response_matrix.shape
        self.summary_label.setText(
            tr(
                "Students: {students}. Questions: {items}. Skills: {skills}.",
                students=student_count,
                items=item_count,
                skills=int(data.blueprint.q_matrix.any(axis=0).sum()),
            )
        )
        covariate_names = state.pool.covariates if state.sources else {}
        self.covariate_list.set_entries(
            [(name, name, "", True) for name in covariate_names], state.options.covariate_names
        )
        self.covariate_list.setVisible(bool(covariate_names))
        self._covariates_label.setVisible(bool(covariate_names))
        self._populate_models()
        self._read_options()
        self.fit_button.setFocus()

    def _populate_models(self) -> None:
        if self._data is None:
            return
        has_covariates = bool(self.covariate_list.get_checked_keys())
        reasons_by_kind = {
            kind: find_unmet_requirement(kind, self._data.blueprint, has_covariates)
            for kind in list_model_specs()
        }
        self.model_list.set_entries(
            [
                (
                    kind.id,
                    translate_message(kind.name),
                    translate_message(reason or kind.description),
                    not reason,
                )
                for kind, reason in reasons_by_kind.items()
            ],
            self.state.options.model_ids,
        )

    def _read_options(self, _changed: object = None) -> None:
        covariates = self.covariate_list.get_checked_keys()
        if covariates != self.state.options.covariate_names:
            self._populate_models()
        self.state.options = FitOptions(
            self.model_list.get_checked_keys(),
            covariates,
            self.fold_count_box.value(),
            not self.unregularized_box.isChecked(),
            self.seed_box.value(),
            self.standard_box.get_standard(),
        )
        meaning = describe_standard(self.state.options.standard)
        self._standard_label.setText(translate_message(meaning))
        self._update_controls()

    def _toggle_advanced(self) -> None:
        self.advanced_panel.setVisible(self.advanced_button.isChecked())

    def _update_controls(self, _busy: object = None) -> None:
        self.fit_button.setEnabled(self._data is not None and not self.runner.is_busy)
        for widget in (self.advanced_panel, self.standard_box):
            widget.setEnabled(not self.runner.is_busy)
        self.completeChanged.emit()

    def isComplete(self) -> bool:
        return (
            self._data is not None
            and not self.runner.is_busy
            and self.state.fit_outcome is not None
        )

    def _start_fit(self) -> None:
        state = self.state
        self.notice.clear()
        self.runner.start(
            lambda progress: fit_candidates(state.build_score_data(), state.options, progress),
            partial(self._on_fit_finished, state.fit_key),
            self.show_error,
        )

    def _on_fit_finished(self, fit_key: object, outcome: FitOutcome) -> None:
        self.state.cache_fit(fit_key, outcome)
        self._update_controls()
        self.wizard().next()
