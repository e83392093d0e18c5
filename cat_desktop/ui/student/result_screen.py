"""The screen after the last item: skill estimates and, once released, solutions."""

from PySide6.QtCore import Signal

from cat_desktop.services.session import SessionView
from cat_desktop.services.wording.outcomes import format_solution_title, summarize_ending
from cat_desktop.ui.core.formatting import override_decimal_separator, tr
from cat_desktop.ui.core.widgets.controls import (
    announce,
    create_button,
    create_combo_box,
    create_label,
)
from cat_desktop.ui.core.widgets.layout import (
    STRETCH,
    Card,
    clear_layout,
    create_column,
    create_panel,
    create_row,
)
from cat_desktop.ui.core.widgets.skill_bars import SkillBars
from cat_desktop.ui.items.solution_view import SolutionView
from cat_desktop.ui.student.screen_base import StudentScreen, suppress_repeats


class ResultScreen(StudentScreen):
    """The results of a finished attempt. `is_persisted` is False for a teacher's trial."""

    close_requested = Signal()

    def __init__(self, *, is_persisted: bool) -> None:
        skill_bars = SkillBars()
        caveat = tr("These are estimates from your answers in this test. They are not a grade.")
        skills_card = Card(tr("Your skills"), create_label(caveat, "muted"), skill_bars)
        close_button = suppress_repeats(create_button(tr("Close"), role="primary"))
        super().__init__(STRETCH, close_button, side_card=skills_card)
        self.skill_bars = skill_bars
        self._skills_card = skills_card
        self.close_button = close_button
        self._is_persisted = is_persisted
        close_button.clicked.connect(self.close_requested)
        self.title = create_label(role="title")
        self.summary = create_label(role="large")
        self.item_combo = create_combo_box(tr("Question"))
        self.item_combo.setMinimumContentsLength(20)
        self.item_combo.currentIndexChanged.connect(self._show_solution)
        self.previous_button = create_button(tr("Previous"), lambda: self._move_selection(-1))
        self.next_button = create_button(tr("Next"), lambda: self._move_selection(1))
        self.solution_view: SolutionView | None = None
        self._solution_layout = create_column()
        navigation_row = create_row(
            self.item_combo, self.previous_button, self.next_button, STRETCH
        )
        self._solutions_panel = create_panel(create_column(navigation_row, self._solution_layout))
        for widget in (self.title, self.summary, self._solutions_panel):
            self.card.body.addWidget(widget)
        self.setTabOrder(self.item_combo, self.previous_button)
        self.setTabOrder(self.previous_button, self.next_button)
        self.setTabOrder(self.next_button, close_button)
        self._view: SessionView | None = None

    def show_view(self, view: SessionView) -> None:
        """Show the finished `view`, keeping the selected solution."""
        previous_view, self._view = self._view, view
        self.title.setText(tr("You have finished"))
        self.summary.setText(summarize_ending(view, self._is_persisted))
        self.skill_bars.set_estimates(view.skill_estimates)
        self._skills_card.setVisible(bool(view.skill_estimates))
        self._solutions_panel.setVisible(bool(view.worked_items))
        self.is_always_stacked = not view.worked_items
        self.update_layout()
        if not previous_view:
            announce(self, f"{self.title.text()}. {self.summary.text()}")
        if not previous_view or previous_view.worked_items != view.worked_items:
            self._populate_item_combo(view)

    def set_initial_focus(self) -> None:
        # Not the Close button: a student who is still typing when time expires would press it.
        self.card.setFocus()

    def _populate_item_combo(self, view: SessionView) -> None:
        selected_index = max(0, self.item_combo.currentIndex())
        self.item_combo.clear()
        self.item_combo.addItems(
            [format_solution_title(index, item) for index, item in enumerate(view.worked_items)]
        )
        self.item_combo.setCurrentIndex(min(selected_index, len(view.worked_items) - 1))

    def _move_selection(self, offset: int) -> None:
        self.item_combo.setCurrentIndex(
            (self.item_combo.currentIndex() + offset) % self.item_combo.count()
        )

    def _show_solution(self, index: int) -> None:
        clear_layout(self._solution_layout)
        self.solution_view = None
        if self._view and index >= 0:
            with override_decimal_separator(self._view.decimal_separator):
                self.solution_view = SolutionView(
                    self._view.worked_items[index], self._view.decimal_separator
                )
            self._solution_layout.addWidget(self.solution_view)
