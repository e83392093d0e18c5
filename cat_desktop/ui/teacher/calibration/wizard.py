"""The calibration wizard's window, page order and buttons."""

from functools import partial
from typing import cast

from PySide6.QtCore import QTimer, Signal
from PySide6.QtWidgets import QWidget, QWizard

from cat_desktop.services.calibration.persistence import SavedCalibration
from cat_desktop.services.calibration.wizard_state import CalibrationState
from cat_desktop.services.school import School
from cat_desktop.ui.core.formatting import tr
from cat_desktop.ui.core.theme import scale_pixels, set_role
from cat_desktop.ui.core.widgets.controls import create_button, create_label
from cat_desktop.ui.core.widgets.dialogs import confirm
from cat_desktop.ui.core.widgets.flow_layout import FlowRow
from cat_desktop.ui.teacher.calibration.columns_step import ColumnsStep
from cat_desktop.ui.teacher.calibration.compare_step import CompareStep
from cat_desktop.ui.teacher.calibration.fit_step import FitStep
from cat_desktop.ui.teacher.calibration.items_step import ItemsStep
from cat_desktop.ui.teacher.calibration.save_step import SaveStep
from cat_desktop.ui.teacher.calibration.sources_step import SourcesStep
from cat_desktop.ui.teacher.calibration.statistics_step import StatisticsStep
from cat_desktop.ui.teacher.calibration.step import QUICK_STEP_IDS, StepId, WizardStep

_Button = QWizard.WizardButton
_STEP_CLASSES = (
    SourcesStep,
    ColumnsStep,
    ItemsStep,
    StatisticsStep,
    FitStep,
    CompareStep,
    SaveStep,
)


class CalibrationWizard(QWizard):
    """Guides a teacher from score sheets to a saved model."""

    saved = Signal(object)
    """Emitted with a `SavedCalibration` just before the wizard closes."""

    def __init__(self, school: School, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.state = CalibrationState(school)
        self.setWindowTitle(tr("Fit a model to marked papers"))
        self.setWizardStyle(QWizard.WizardStyle.ClassicStyle)
        # Enter commits a cell or field, and must not also advance to the next page.
        self.setOption(QWizard.WizardOption.NoDefaultButton)
        self._steps: list[WizardStep] = []
        self._link_rows: list[FlowRow] = []
        # With no interval, several steps would be built in one turn of the event loop.
        self._build_timer = QTimer(self, interval=150)
        self._build_timer.timeout.connect(lambda: self._get_step(StepId(len(self._steps))))
        self._build_timer.start()
        self._get_step(StepId.SOURCES)
        self._configure_buttons()
        self.currentIdChanged.connect(self._on_page_changed)
        available_geometry = self.screen().availableGeometry()
        self.resize(
            min(scale_pixels(1240), available_geometry.width() - 40),
            min(scale_pixels(760), available_geometry.height() - 70),
        )

    @property
    def sources_step(self) -> SourcesStep:
        return cast(SourcesStep, self._get_step(StepId.SOURCES))

    @property
    def columns_step(self) -> ColumnsStep:
        return cast(ColumnsStep, self._get_step(StepId.COLUMNS))

    @property
    def items_step(self) -> ItemsStep:
        return cast(ItemsStep, self._get_step(StepId.ITEMS))

    @property
    def statistics_step(self) -> StatisticsStep:
        return cast(StatisticsStep, self._get_step(StepId.STATISTICS))

    @property
    def fit_step(self) -> FitStep:
        return cast(FitStep, self._get_step(StepId.FIT))

    @property
    def compare_step(self) -> CompareStep:
        return cast(CompareStep, self._get_step(StepId.COMPARE))

    @property
    def save_step(self) -> SaveStep:
        return cast(SaveStep, self._get_step(StepId.SAVE))

    def validateCurrentPage(self) -> bool:
        self._get_step(StepId.SAVE)
        return super().validateCurrentPage()

    def _get_step(self, step_id: StepId) -> WizardStep:
        """Return a step, building it if needed. Building all steps up front would delay opening."""
        while len(self._steps) <= step_id:
            step = _STEP_CLASSES[len(self._steps)](self.state)
            self.setPage(len(self._steps), step)
            self._steps.append(step)
            if isinstance(step, SaveStep):
                step.saved.connect(self._on_saved)
                self._build_timer.stop()
                self._add_step_links()
        return self._steps[step_id]

    def _add_step_links(self) -> None:
        """Give the later quick steps a button for each earlier step that was skipped."""
        for step_id in QUICK_STEP_IDS[1:]:
            buttons = [
                create_button(step.step_title, partial(self.open_step, StepId(index)), "quiet")
                for index, step in enumerate(self._steps[:step_id])
                if index not in QUICK_STEP_IDS
            ]
            caption = create_label(tr("Optional steps:"), "muted", wrap=False)
            self._link_rows.append(FlowRow(caption, *buttons))
            self._steps[step_id].page.body.addWidget(self._link_rows[-1])

    def open_step(self, step_id: StepId) -> None:
        """Show a step that Next skips. Without a fit, the comparison opens at the fit step."""
        if step_id == StepId.COMPARE and self.state.fit_outcome is None:
            step_id = StepId.FIT
        while self.currentId() > step_id:
            self.back()
        if self.currentId() < step_id:
            step = self._steps[self.currentId()]
            step.requested_next_id = step_id
            self.next()
            step.requested_next_id = None

    def _configure_buttons(self) -> None:
        self.setButtonText(_Button.BackButton, tr("&Back"))
        self.setButtonText(_Button.NextButton, tr("&Next"))
        self.setButtonText(_Button.FinishButton, tr("&Save and finish"))
        self.setButtonText(_Button.CancelButton, tr("Cancel"))
        for button_id in (_Button.NextButton, _Button.FinishButton):
            set_role(self.button(button_id), "primary")

    def _on_page_changed(self, step_id: int) -> None:
        if step_id != StepId.FIT and len(self._steps) > StepId.FIT:
            self.fit_step.runner.cancel()
        if step_id != StepId.COMPARE and len(self._steps) > StepId.COMPARE:
            self.compare_step.comparison_runner.cancel()
        if step_id != StepId.SAVE and len(self._steps) > StepId.SAVE:
            self.save_step.runner.cancel()
        for row in self._link_rows:
            row.setVisible(self.state.is_quick)
        if step_id >= 0:
            self._steps[step_id].update_heading()
            self._steps[step_id].refresh()

    def _on_saved(self, saved: SavedCalibration) -> None:
        self.saved.emit(saved)
        self.accept()

    def reject(self) -> None:
        if self.save_step.save_queue.is_busy:
            return
        has_work = self.isVisible() and self.currentId() > StepId.SOURCES
        detail = tr("Nothing has been saved yet. Marks that you typed in are kept for next time.")
        if not has_work or confirm(
            self, tr("Leave the wizard?"), detail, tr("Leave"), is_destructive=True
        ):
            self.fit_step.runner.cancel()
            self.compare_step.comparison_runner.cancel()
            self.save_step.runner.cancel()
            super().reject()
