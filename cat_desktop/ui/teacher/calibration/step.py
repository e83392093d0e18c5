"""The base class and widget helpers of the wizard's seven pages."""

from collections.abc import Callable, Iterable
from enum import IntEnum

from PySide6.QtWidgets import QCheckBox, QComboBox, QTabWidget, QWidget, QWizardPage

from cat_desktop.common.messages import UserError
from cat_desktop.common.progress import Progress, ignore_progress
from cat_desktop.services.calibration.wizard_state import CalibrationState
from cat_desktop.ui.core.formatting import tr
from cat_desktop.ui.core.widgets.controls import escape_mnemonics
from cat_desktop.ui.core.widgets.dialogs import format_error
from cat_desktop.ui.core.widgets.layout import create_column
from cat_desktop.ui.core.widgets.page import Page
from cat_desktop.ui.core.widgets.progress import run_with_progress

_MAX_SYNCHRONOUS_CELL_COUNT = 20_000
"""Up to this size, a sheet is reparsed faster than a progress dialog could appear."""


class StepId(IntEnum):
    """The page ids, in order."""

    SOURCES = 0
    COLUMNS = 1
    ITEMS = 2
    STATISTICS = 3
    FIT = 4
    COMPARE = 5
    SAVE = 6


QUICK_STEP_IDS = (StepId.SOURCES, StepId.ITEMS, StepId.SAVE)
"""The pages that a sheet with a Topic row visits."""


class WizardStep(QWizardPage):
    """A wizard page with a heading and a notice area, which edits the shared `state`."""

    def __init__(
        self, state: CalibrationState, step_id: StepId, title: str, instructions: str
    ) -> None:
        super().__init__()
        self.state = state
        self._step_id, self.step_title, self._instructions = step_id, title, instructions
        self.requested_next_id: StepId | None = None
        """Overrides `get_next_id` while the wizard jumps to a skipped step."""
        self.page = Page("")
        self.notice = self.page.notice
        self.setLayout(create_column(self.page))
        self.update_heading()
        self.completeChanged.connect(self.update_heading)

    def update_heading(self) -> None:
        """Number the page among those that Next visits."""
        step_ids = QUICK_STEP_IDS if self.state.is_quick else tuple(StepId)
        heading = self.step_title
        if self._step_id in step_ids:
            number = step_ids.index(self._step_id) + 1
            heading = tr("Step {n} of {all}: {title}", n=number, all=len(step_ids), title=heading)
        self.page.set_title(heading, self._instructions)
        self.setAccessibleName(heading)

    def nextId(self) -> int:
        return self.requested_next_id or self.get_next_id()

    def get_next_id(self) -> int:
        """Return the id of the page that Next opens, or -1 on the last."""
        return -1 if self._step_id == StepId.SAVE else self._step_id + 1

    def refresh(self) -> None:
        """Update the page from `state`. Called whenever it is shown, by Next or by Back."""

    def run_in_background[Result](
        self, title: str, task: Callable[[Progress], Result], on_success: Callable[[Result], object]
    ) -> None:
        """Run `task` behind a progress dialog, and pass its result to `on_success`."""
        run_with_progress(self, title, task, on_success, self.show_error)

    def run_data_task[Result](
        self, title: str, task: Callable[[Progress], Result], on_success: Callable[[Result], object]
    ) -> None:
        """Run `task` synchronously for a small data set, and otherwise in the background."""
        if self.state.cell_count > _MAX_SYNCHRONOUS_CELL_COUNT or self.state.stored_result_kinds:
            self.run_in_background(title, task, on_success)
            return
        try:
            result = task(ignore_progress)
        except UserError as error:
            self.show_error(error)
        else:
            on_success(result)

    def show_error(self, error: Exception) -> None:
        self.notice.show_message(format_error(error), "danger")


def set_options(box: QComboBox, options: Iterable[tuple[str, object]], current: object) -> None:
    """Fill `box` with (text, data) `options` and select `current`, without emitting `activated`."""
    box.clear()
    for text, data in options:
        box.addItem(text, data)
        if data == current:
            box.setCurrentIndex(box.count() - 1)


def create_check_box(text: str, on_clicked: Callable[[bool], object]) -> QCheckBox:
    box = QCheckBox(escape_mnemonics(text))
    box.clicked.connect(lambda: on_clicked(box.isChecked()))
    return box


def create_tabs(name: str, *pages: tuple[str, QWidget]) -> QTabWidget:
    tab_widget = QTabWidget()
    tab_widget.setAccessibleName(name)
    for title, page in pages:
        tab_widget.addTab(page, escape_mnemonics(title))
    return tab_widget
