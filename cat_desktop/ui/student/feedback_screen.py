"""The screen between two practice items."""

from PySide6.QtCore import Signal

from cat_desktop.services.session import SessionView
from cat_desktop.services.wording.practice import describe_feedback, format_continue_label
from cat_desktop.ui.core.widgets.controls import announce, create_button
from cat_desktop.ui.core.widgets.layout import STRETCH, clear_layout
from cat_desktop.ui.core.widgets.page import Notice
from cat_desktop.ui.items.solution_view import SolutionView
from cat_desktop.ui.student.screen_base import StudentScreen, suppress_repeats


class FeedbackScreen(StudentScreen):
    """The last answer with its misconception, key and worked solution."""

    dismissed = Signal()

    def __init__(self) -> None:
        continue_button = suppress_repeats(create_button("", role="primary"))
        super().__init__(STRETCH, continue_button)
        self.continue_button = continue_button
        continue_button.clicked.connect(self.dismissed)
        self.solution_view: SolutionView | None = None
        self._position = -1

    def show_view(self, view: SessionView) -> None:
        """Show the last of `view.worked_items`."""
        self.continue_button.setText(format_continue_label(view))
        if view.position == self._position:
            return
        self._position, item = view.position, view.worked_items[-1]
        notice = Notice(*describe_feedback(item))
        clear_layout(self.card.body)
        self.solution_view = SolutionView(item, view.decimal_separator, notice)
        self.card.body.addWidget(self.solution_view)
        self.scroll_area.verticalScrollBar().setValue(0)
        announce(self, notice.text())

    def set_initial_focus(self) -> None:
        self.continue_button.setFocus()
