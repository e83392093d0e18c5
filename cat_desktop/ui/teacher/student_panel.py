"""The proctor's detail panel for the selected student."""

from collections.abc import Callable

from PySide6.QtWidgets import QPushButton

from cat_desktop.services.attempts import STOP_REASON_MESSAGES
from cat_desktop.services.monitoring import SelectionDetails, StudentStatus
from cat_desktop.services.verdict_messages import describe_flag
from cat_desktop.ui.core.formatting import tr, translate_message
from cat_desktop.ui.core.widgets.controls import create_button, create_label
from cat_desktop.ui.core.widgets.flow_layout import FlowRow
from cat_desktop.ui.core.widgets.layout import STRETCH, Card, add_to_layout, create_row
from cat_desktop.ui.core.widgets.skill_bars import SkillBars
from cat_desktop.ui.teacher.fields import format_model_name, format_selector_name


class StudentPanel(Card):
    """Shows a student's skill estimates, current item and the reason for its selection."""

    def __init__(self, *actions: QPushButton, on_close: Callable[[], object]) -> None:
        super().__init__()
        self.setAccessibleName(tr("The chosen student"))
        self.name_label = create_label(role="heading")
        self.reason_label = create_label()
        self.flag_label = create_label(role="strong")
        self.method_label = create_label(role="muted")
        self.skill_bars = SkillBars()
        self._actions = actions
        self.close_button = create_button("×", on_close, "quiet")
        self.close_button.setAccessibleName(tr("Close the student's details"))
        header = create_row(self.name_label, self.close_button)
        header.setStretch(0, 1)
        add_to_layout(
            self.body,
            header,
            FlowRow(*actions),
            self.flag_label,
            self.reason_label,
            self.skill_bars,
            self.method_label,
            STRETCH,
        )

    def show_student(self, student: StudentStatus | None, details: SelectionDetails | None) -> None:
        """Show `student`, or a hint if None. `details` is None until the attempt starts."""
        self.name_label.setText(student.name if student else tr("Pick a student"))
        self.skill_bars.set_estimates(list(student.skill_estimates.values()) if student else [])
        self.close_button.setVisible(student is not None)
        flag = student.flag if student else None
        self.flag_label.setText(translate_message(describe_flag(flag)) if flag else "")
        self.flag_label.setVisible(flag is not None)
        for action in self._actions:
            action.setVisible(details is not None)
        if not (student and student.attempt and details):
            hint = tr("You will see their skills, and why their question was chosen.")
            self.reason_label.setText(tr("Has not started yet.") if student else hint)
            self.method_label.clear()
            return
        attempt = student.attempt
        self.reason_label.setText(
            tr(
                "Question {number} is “{item}”. {why}",
                number=attempt.position + 1,
                item=details.item_title,
                why=details.selection_reason or "",
            )
            if details.item_id
            else translate_message(STOP_REASON_MESSAGES[attempt.stop_reason])
        )
        self.method_label.setText(
            tr(
                "Model: {model}\nChoosing questions: {selector}",
                model=format_model_name(attempt.model_name, details.family),
                selector=format_selector_name(details.selector),
            )
        )
