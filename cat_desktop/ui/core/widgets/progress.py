"""Progress display for long tasks, with a remaining-time estimate and cancellation."""

import time
from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QProgressBar, QWidget

from cat_desktop.common.progress import Progress
from cat_desktop.ui.core.formatting import format_duration, format_percent, tr
from cat_desktop.ui.core.tasks import ErrorCallback, TaskRunner
from cat_desktop.ui.core.theme import scale_pixels
from cat_desktop.ui.core.widgets.controls import create_button, create_label
from cat_desktop.ui.core.widgets.dialogs import show_error
from cat_desktop.ui.core.widgets.layout import create_column, create_row

_STEP_COUNT = 1000


def format_progress(proportion: float, elapsed_seconds: float) -> str:
    """Format `proportion`, with the remaining time once there is enough data to estimate it."""
    if elapsed_seconds < 2 or not 0.02 <= proportion < 1:
        return format_percent(proportion)
    remaining_seconds = max(1, elapsed_seconds * (1 - proportion) / proportion)
    return tr(
        "{share}, about {time} left",
        share=format_percent(proportion),
        time=format_duration(remaining_seconds),
    )


class ProgressPanel(QWidget):
    """A progress bar that is visible while `runner` is busy."""

    def __init__(self, runner: TaskRunner, title: str = "") -> None:
        super().__init__()
        self.title = create_label(title or tr("Working…"), "strong")
        self.status = create_label(role="muted", wrap=False)
        self.progress_bar = QProgressBar()
        self.progress_bar.setAccessibleName(self.title.text())
        self.cancel_button = create_button(tr("Cancel"), runner.cancel)
        label_row = create_row(self.title, self.status)
        label_row.setStretch(0, 1)
        self.setLayout(
            create_row(
                create_column(label_row, self.progress_bar, spacing=6),
                self.cancel_button,
                spacing=16,
            )
        )
        self._start_time = time.monotonic()
        runner.busy_changed.connect(self._on_busy_changed)
        runner.progressed.connect(self._on_progressed)
        self.hide()

    def _on_busy_changed(self, is_busy: bool) -> None:
        self._start_time = time.monotonic()
        self.progress_bar.setRange(0, 0)
        self.status.clear()
        self.setVisible(is_busy)

    def _on_progressed(self, proportion: float) -> None:
        self.progress_bar.setRange(0, _STEP_COUNT)
        self.progress_bar.setValue(round(proportion * _STEP_COUNT))
        self.status.setText(format_progress(proportion, time.monotonic() - self._start_time))


class _NonCancellableDialog(QDialog):
    def reject(self) -> None:
        """Ignore Escape and the close button."""


def run_with_progress[Result](
    parent: QWidget,
    title: str,
    task: Callable[[Progress], Result],
    on_success: Callable[[Result], object],
    on_error: ErrorCallback | None = None,
    *,
    can_cancel: bool = True,
) -> None:
    """Start `task` in the background behind a modal progress dialog, and return immediately.

    The callbacks are those of `TaskRunner.start`. Pass `can_cancel=False` for a task that would
    take effect even if cancelled; its dialog blocks every window.
    """
    dialog = QDialog(parent) if can_cancel else _NonCancellableDialog(parent)
    dialog.setWindowTitle(title)
    dialog.setMinimumWidth(scale_pixels(460))
    runner = TaskRunner(dialog)
    panel = ProgressPanel(runner, title)
    dialog.setLayout(create_column(panel, margin=22))
    panel.cancel_button.setVisible(can_cancel)
    dialog.rejected.connect(runner.cancel)
    dialog.finished.connect(dialog.deleteLater)
    runner.start(task, on_success, on_error or (lambda error: show_error(parent, error)))
    runner.busy_changed.connect(dialog.accept)
    modality = Qt.WindowModality
    dialog.setWindowModality(modality.WindowModal if can_cancel else modality.ApplicationModal)
    dialog.show()
