"""The way from a result to its follow-up."""

from PySide6.QtWidgets import QPushButton, QWidget

from cat_desktop.ui.core.formatting import tr
from cat_desktop.ui.core.widgets.controls import create_button
from cat_desktop.ui.teacher.dashboard import find_dashboard


def create_follow_up_button(
    page: QWidget, assignment_id: int, attempt_id: int | None = None
) -> QPushButton:
    """Return a button for `page` that follows up one attempt, or all if `attempt_id` is None."""
    return create_button(
        tr("Follow up"),
        lambda: find_dashboard(page).open_page("results").open_follow_up(assignment_id, attempt_id),
        "primary",
    )
