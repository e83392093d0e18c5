"""The screen that presents the current item and collects its answer."""

from collections.abc import Sequence

from PySide6.QtCore import QTimer, Signal

from cat_desktop.item_bank.item_presentation import Answer
from cat_desktop.services.session import PracticeView, SessionView, SkillEstimate
from cat_desktop.services.wording.answer_instructions import format_item_details
from cat_desktop.services.wording.practice import describe_purpose
from cat_desktop.ui.core.formatting import tr
from cat_desktop.ui.core.widgets.controls import announce, create_button, create_label
from cat_desktop.ui.core.widgets.layout import STRETCH, Card, create_row
from cat_desktop.ui.core.widgets.page import Notice
from cat_desktop.ui.core.widgets.skill_bars import SkillBars
from cat_desktop.ui.items.item_view import ItemView
from cat_desktop.ui.student.help_panel import HelpPanel
from cat_desktop.ui.student.screen_base import StudentScreen, suppress_repeats

_BUSY_DELAY_MILLISECONDS = 300


class ItemScreen(StudentScreen):
    """The current item, the submit buttons and, if enabled, the skill estimates."""

    answer_edited = Signal(object)
    answer_submitted = Signal(object)

    def __init__(self) -> None:
        notice, skill_bars = Notice(), SkillBars()
        skills_card = Card(tr("Your skills so far"), skill_bars)
        submit_button = suppress_repeats(create_button(tr("Submit answer"), role="primary"))
        dont_know_button = suppress_repeats(create_button(tr("I don't know")))
        super().__init__(
            dont_know_button, STRETCH, submit_button, side_card=skills_card, footer_notice=notice
        )
        self.notice, self.skill_bars, self._skills_card = notice, skill_bars, skills_card
        self.submit_button, self.dont_know_button = submit_button, dont_know_button
        submit_button.clicked.connect(self._submit_answer)
        dont_know_button.clicked.connect(self._skip_item)
        self.item_view: ItemView | None = None
        self.position = -1
        self.heading = create_label(role="heading", wrap=False)
        self._details_label = create_label(role="muted", wrap=False)
        self.card.body.addLayout(create_row(self.heading, STRETCH, self._details_label))
        self.purpose_label = create_label(role="strong")
        self.card.body.addWidget(self.purpose_label)
        self.help_panel: HelpPanel | None = None
        self._answer_to_confirm: Answer | None = None
        self._is_submitting = False
        self._busy_timer = QTimer(self, interval=_BUSY_DELAY_MILLISECONDS, singleShot=True)
        self._busy_timer.timeout.connect(self._update_busy_state)
        skills_card.hide()

    def show_view(self, view: SessionView) -> None:
        """Show `view`. The inputs are rebuilt only if its item has changed."""
        self._show_skill_estimates(view.skill_estimates)
        presentation = view.item
        if not presentation or (
            self.item_view
            and view.position == self.position
            and self.item_view.presentation == presentation
        ):
            return
        self.position, self._answer_to_confirm = view.position, None
        self.notice.clear()
        self.heading.setText(tr("Question {number}", number=view.position + 1))
        self._details_label.setText(format_item_details(presentation))
        if self.item_view:
            self.item_view.set_item(presentation, view.draft, view.decimal_separator)
        else:
            self.item_view = ItemView(
                presentation, view.draft, decimal_separator=view.decimal_separator
            )
            self.item_view.changed.connect(self._on_answer_edited)
            self.item_view.submitted.connect(self._submit_answer)
            self.item_view.update_layout(self.card.body.contentsRect().width())
            self.card.body.addWidget(self.item_view)
            self.item_view.show()
        item_view = self.item_view
        self._show_practice(view.practice)
        help_buttons = self.help_panel.buttons if self.help_panel else []
        item_view.set_tab_order(self.submit_button, self.dont_know_button, *help_buttons)
        self.set_initial_focus()
        self.scroll_area.verticalScrollBar().setValue(0)
        self.update_geometries()
        announce(self, f"{self.heading.text()}. {item_view.accessibleName()}")

    def _show_practice(self, practice: PracticeView | None) -> None:
        if self.help_panel:
            self.help_panel.hide()
            self.help_panel.deleteLater()
        self.purpose_label.setVisible(practice is not None)
        self.help_panel = HelpPanel(practice) if practice else None
        if practice and self.help_panel:
            self.purpose_label.setText(describe_purpose(practice))
            self.card.body.addWidget(self.help_panel)

    def set_initial_focus(self) -> None:
        if self.item_view:
            if focus_widget := self.focusWidget():
                focus_widget.clearFocus()
            self.item_view.focus_first_input()

    def _show_skill_estimates(self, skill_estimates: Sequence[SkillEstimate]) -> None:
        self.skill_bars.set_estimates(skill_estimates)
        if self._skills_card.isHidden() == bool(skill_estimates):
            self._skills_card.setVisible(bool(skill_estimates))
            self.update_layout()

    def set_submitting(self, is_submitting: bool) -> None:
        """Set the submission state. The busy indicator is delayed, to avoid flicker."""
        if is_submitting == self._is_submitting:
            return
        self._is_submitting = is_submitting
        self.skill_bars.set_paused(is_submitting)
        if is_submitting:
            self._busy_timer.start()
            return
        self._busy_timer.stop()
        if not self.submit_button.isEnabled():
            self._update_busy_state()
            self.set_initial_focus()

    def _update_busy_state(self) -> None:
        self.submit_button.setText(tr("Saving…") if self._is_submitting else tr("Submit answer"))
        for control in (self.item_view, self.submit_button, self.dont_know_button):
            if control:
                control.setEnabled(not self._is_submitting)

    def _on_answer_edited(self) -> None:
        if self.item_view:
            self._answer_to_confirm = None
            self.notice.clear()
            self.scroll_to_focus()
            self.answer_edited.emit(self.item_view.get_answer())

    def _submit_answer(self) -> None:
        item_view = self.item_view
        if not item_view or self._is_submitting:
            return
        objection = item_view.review_answer()
        if objection is None:
            self.answer_submitted.emit(item_view.get_answer())
        elif objection.can_confirm:
            self._submit_after_confirmation(item_view.get_answer(), objection.text)
        else:
            self.notice.show_message(objection.text, objection.severity)

    def _skip_item(self) -> None:
        item_view = self.item_view
        if self._is_submitting:
            return
        if not item_view or item_view.is_blank():
            self.answer_submitted.emit(Answer(is_dont_know=True))
        else:
            text = tr("You have started an answer. Press “I don't know” again to drop it.")
            self._submit_after_confirmation(Answer(is_dont_know=True), text)

    def _submit_after_confirmation(self, answer: Answer, warning: str) -> None:
        """Show `warning` on the first call with `answer`, and submit it on the second."""
        if answer == self._answer_to_confirm:
            self.answer_submitted.emit(answer)
        else:
            self._answer_to_confirm = answer
            self.notice.show_message(warning, "warning")
