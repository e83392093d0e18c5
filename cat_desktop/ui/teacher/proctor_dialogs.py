"""Dialogs for the proctor's actions."""

from PySide6.QtWidgets import QWidget

from cat_desktop.services.content_repository import ModelChoice
from cat_desktop.services.model_binding import (
    ModelSource,
    find_model_restriction,
    find_pattern_restriction,
)
from cat_desktop.services.school import School
from cat_desktop.storage.rows import Assignment, Attempt
from cat_desktop.ui.core.formatting import tr
from cat_desktop.ui.core.widgets.controls import create_combo_box, create_label
from cat_desktop.ui.core.widgets.dialogs import Dialog
from cat_desktop.ui.core.widgets.layout import create_form
from cat_desktop.ui.teacher.fields import (
    add_model_options,
    create_spin_box,
    format_model_name,
    format_restriction_note,
    restrict_options,
)
from cat_desktop.ui.teacher.selector_field import SelectorField


def prompt_extra_minutes(parent: QWidget, target_name: str) -> int | None:
    """Return the minutes to add for `target_name`, or None if cancelled."""
    minutes_box = create_spin_box(1, 120, 5)
    title = tr("Add time for {who}", who=target_name)
    dialog = Dialog(
        parent, title, create_form((tr("Minutes"), minutes_box)), action_text=tr("Add time")
    )
    return minutes_box.value() if dialog.run_modal() else None


class SwitchDialog(Dialog):
    """Chooses a new model or selector for `attempt`, or for all of `assignment` if None."""

    def __init__(
        self,
        parent: QWidget,
        school: School,
        assignment: Assignment,
        attempt: Attempt | None,
        target_name: str,
    ) -> None:
        target = attempt or assignment
        assert target.config_document_id is not None
        self.config = school.content.load_config(target.config_document_id)
        self._repository = school.content
        self._model = school.content.load_model(target.model_document_id)
        self._skill_count = len(self.config.skills or self._model.blueprint.skills)
        self._target_name = target_name
        self._current_model_name = format_model_name(target.model_name, self._model.id)
        self.model_box = create_combo_box(
            tr("Student model"), [(tr("Keep “{model}”", model=self._current_model_name), None)]
        )
        add_model_options(self.model_box, school.content.list_model_choices(assignment.bank_id))
        self.selector_field = SelectorField(self.config)
        notes = (
            tr("Every answer is kept, and the question on screen stays."),
            format_restriction_note(self._skill_count),
        )
        super().__init__(
            parent,
            tr("Switch model or selector for {who}", who=target_name),
            create_form(
                (tr("Student model"), self.model_box),
                (tr("Choosing questions"), self.selector_field),
            ),
            create_label(" ".join(notes).strip(), "muted"),
            action_text=tr("Switch"),
        )
        restrict_options(
            self.model_box,
            lambda choice: (
                choice and find_model_restriction(self._get_source(choice), self._skill_count)
            ),
        )
        self.model_box.currentIndexChanged.connect(self._restrict_selectors)
        self._restrict_selectors()

    def format_confirmation(self) -> str:
        """Return the message that states the chosen model and selector."""
        is_new_model = self.model_box.currentData() is not None
        return tr(
            "Switched for {who}. The model is “{model}”, and questions are chosen by “{selector}”.",
            who=self._target_name,
            model=self.model_box.currentText() if is_new_model else self._current_model_name,
            selector=self.selector_field.selector_box.currentText(),
        )

    def _get_source(self, choice: ModelChoice | None) -> ModelSource:
        return self._repository.get_model_source(choice) if choice else self._model

    def _restrict_selectors(self) -> None:
        source = self._get_source(self.model_box.currentData())
        self.selector_field.set_pattern_restriction(
            find_pattern_restriction(source, self._skill_count)
        )
