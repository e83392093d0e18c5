"""Loading of the list of assignments without a pause, however long it is."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QObject

from cat_desktop.services.assignments import AssignmentSummary
from cat_desktop.services.school import School
from cat_desktop.ui.core.tasks import TaskRunner

_FOREGROUND_COUNT = 100


class SummaryLoader(TaskRunner):
    """Passes the summaries of `kinds` to `on_loaded`: the newest at once, and all when ready."""

    def __init__(
        self,
        parent: QObject,
        school: School,
        kinds: Sequence[str],
        on_loaded: Callable[[list[AssignmentSummary]], object],
    ) -> None:
        super().__init__(parent)
        self._assignments, self._kinds, self._on_loaded = school.assignments, kinds, on_loaded
        self._is_long = False

    def load(self) -> None:
        # A long list stays on screen while it reloads, which keeps its selection and scroll offset.
        if not self._is_long:
            summaries = self._assignments.list_summaries(self._kinds, _FOREGROUND_COUNT)
            self._publish(summaries)
        if self._is_long:
            self.start(lambda _: self._assignments.list_summaries(self._kinds), self._publish)

    def _publish(self, summaries: list[AssignmentSummary]) -> None:
        self._is_long = len(summaries) >= _FOREGROUND_COUNT
        self._on_loaded(summaries)
