"""The page that creates an assignment from a class, a bank, skills and a length preset."""

from dataclasses import replace

from PySide6.QtCore import QSignalBlocker, Qt, Signal
from PySide6.QtWidgets import QComboBox

from cat_desktop.common.messages import UserError
from cat_desktop.item_bank.bank import Bank
from cat_desktop.psychometrics.adaptive.config import AdaptiveConfig
from cat_desktop.psychometrics.models.mastery_classification import MAX_TOPIC_SKILL_COUNT
from cat_desktop.psychometrics.models.mastery_network.network import DEFAULT_STANDARD
from cat_desktop.services.assignment_config import AssignmentConfig, get_eligible_items
from cat_desktop.services.classes import MAX_NAME_LENGTH
from cat_desktop.services.local_session import LocalSession
from cat_desktop.services.model_binding import uses_standard
from cat_desktop.services.preview_session import start_preview_session
from cat_desktop.services.school import School
from cat_desktop.services.skill_estimates import get_standard
from cat_desktop.services.verdict_messages import describe_standard
from cat_desktop.ui.core.formatting import tr, translate_message
from cat_desktop.ui.core.tasks import TaskRunner
from cat_desktop.ui.core.widgets.controls import (
    create_button,
    create_combo_box,
    create_label,
    create_line_edit,
)
from cat_desktop.ui.core.widgets.dialogs import format_error
from cat_desktop.ui.core.widgets.flow_layout import FlowRow
from cat_desktop.ui.core.widgets.focus import set_initial_focus
from cat_desktop.ui.core.widgets.layout import (
    STRETCH,
    Card,
    add_to_layout,
    create_form,
    create_row,
)
from cat_desktop.ui.core.widgets.page import Page
from cat_desktop.ui.student.window import StudentWindow
from cat_desktop.ui.teacher.adaptive_config_form import AdaptiveConfigForm
from cat_desktop.ui.teacher.editor.paper_export_dialog import PaperExportDialog
from cat_desktop.ui.teacher.fields import (
    add_model_options,
    create_back_button,
    create_check_box,
    create_spin_box,
    format_model_choice,
)
from cat_desktop.ui.teacher.item_picker import ItemPicker
from cat_desktop.ui.teacher.recipient_dialog import RecipientDialog
from cat_desktop.ui.teacher.skill_tree import SkillTree
from cat_desktop.ui.teacher.standard_field import StandardBox


def _build_length_presets() -> list[tuple[str, AdaptiveConfig]]:
    standard, quick = AdaptiveConfig(), AdaptiveConfig(threshold=0.8, max_length=15)
    thorough, fixed = (
        AdaptiveConfig(threshold=0.95, max_length=40),
        AdaptiveConfig(stopping_rule="length", max_length=20),
    )
    return [
        (tr("Standard: up to {most} questions", most=standard.max_length), standard),
        (tr("Quick check: up to {most} questions", most=quick.max_length), quick),
        (tr("Thorough: up to {most} questions", most=thorough.max_length), thorough),
        (tr("The same for all: {most} questions", most=fixed.max_length), fixed),
    ]


def _describe_selection(skill_count: int) -> str:
    if skill_count > MAX_TOPIC_SKILL_COUNT:
        return tr(
            "Placement test on {count} skills: some verdicts are inferred.", count=skill_count
        )
    if skill_count:
        return tr("Topic test. Skills ticked: {count}.", count=skill_count)
    return tr(
        "Tick up to {limit} skills for a topic test, or whole strands and levels for a placement "
        "test.",
        limit=MAX_TOPIC_SKILL_COUNT,
    )


def _suggest_title(bank: Bank, skill_ids: tuple[str, ...]) -> str:
    """Return the title of `bank` or, if it has strands, one that says which part is tested."""
    skills = [skill for skill in bank.skills if skill.id in skill_ids and skill.strand]
    if not skills:
        return bank.title
    strands = {skill.strand for skill in skills}
    scope = skills[0].strand if len(strands) == 1 else bank.title
    if len(skills) > MAX_TOPIC_SKILL_COUNT:
        title = tr("Placement: {scope}", scope=scope)
    else:
        title = "; ".join(skill.name for skill in skills) if len(skills) <= 2 else scope
    return title[:MAX_NAME_LENGTH]


def _replace_options(box: QComboBox, options: list[tuple[str, object]]) -> None:
    """Replace the options of `box` without emitting signals, keeping the selection if possible."""
    current_data = box.currentData()
    with QSignalBlocker(box):
        box.clear()
        for text, data in options:
            box.addItem(text, data)
        box.setCurrentIndex(max(0, box.findData(current_data)))


class AssignmentFormPage(Page):
    """Creates or previews an assignment. `assignment_created` carries the new assignment's id."""

    back_requested = Signal()
    assignment_created = Signal(int)

    def __init__(self, school: School) -> None:
        super().__init__(tr("Set a test"))
        self._school = school
        self._runner, self._refit_runner = TaskRunner(self), TaskRunner(self)
        self._excluded_ids: set[str] = set()
        self._displayed_bank: Bank | None = None
        self.preview_window: StudentWindow | None = None
        self.class_box = create_combo_box(tr("Class"))
        self._chosen_student_ids: list[int] = []
        self.recipients_button = create_button(tr("Choose students…"), self._choose_recipients)
        self.class_box.activated.connect(lambda: self._set_recipients([]))
        self.bank_box = create_combo_box(tr("Question bank"))
        self.title_edit = create_line_edit(tr("Title"))
        self.length_box = create_combo_box(tr("Length"), _build_length_presets())
        self.standard_box = StandardBox()
        self._standard_label = create_label(role="muted")
        self.minutes_box = create_spin_box(0, 600, 0, tr("No limit"))
        self.minutes_box.setSuffix(tr(" minutes"))
        calculator_labels = {
            "either": tr("Any questions"),
            "without": tr("Only those without a calculator"),
        }
        calculator_labels["with"] = tr("Only those with a calculator")
        self.calculator_box = create_combo_box(
            tr("Calculator"), [(text, policy) for policy, text in calculator_labels.items()]
        )
        self.show_estimates_box = create_check_box(
            tr("Show students their skill bars as they go"), True
        )
        self.release_solutions_box = create_check_box(
            tr("Show worked solutions as soon as a student finishes")
        )
        self.skill_tree = SkillTree()
        self.config_form = AdaptiveConfigForm()
        self.pick_items_button = create_button(
            tr("Preview or leave out questions…"), self._pick_items
        )
        self.advanced_button = create_button(tr("Model, selector and stopping"))
        self.preview_button = create_button(tr("Sit it myself"), self._start_preview)
        self.create_button = create_button(tr("Set the test"), self._create_assignment, "primary")
        self.print_button = create_button(tr("Print as a paper…"), self._print_paper)
        self._selection_label = create_label(role="strong")
        self._item_count_label, self._calibration_label = (
            create_label(),
            create_label(role="muted"),
        )
        self._build_layout()
        self.bank_box.currentIndexChanged.connect(self._load_skills)
        self.length_box.currentIndexChanged.connect(self._apply_length_preset)
        self.calculator_box.currentIndexChanged.connect(self._update_summary)
        self.config_form.model_box.currentIndexChanged.connect(self._update_summary)
        self.skill_tree.changed.connect(self._update_summary)
        self.standard_box.valueChanged.connect(self._update_summary)
        set_initial_focus(self, self.class_box)
        self._apply_length_preset()
        self.refresh()

    def _build_layout(self) -> None:
        fields = (self.bank_box, self.title_edit, self.length_box)
        basic_form = create_form(
            (tr("Class"), self.class_box),
            ("", self.recipients_button),
            *((field.accessibleName(), field) for field in fields),
            (tr("Standard for mastery"), self.standard_box),
            (tr("Time limit"), self.minutes_box),
            (tr("Calculator"), self.calculator_box),
        )
        summary = FlowRow(
            self._item_count_label,
            self.pick_items_button,
            stretch_widths={self._item_count_label: 150},
        )
        main_cards = (
            Card(
                tr("The test"),
                basic_form,
                self._standard_label,
                self.show_estimates_box,
                self.release_solutions_box,
                self._calibration_label,
                STRETCH,
            ),
            Card(tr("Skills"), self._selection_label, self.skill_tree, summary),
        )
        main_cards[1].body.setStretchFactor(self.skill_tree, 1)
        card_flow = FlowRow(*main_cards, stretch_widths=dict.fromkeys(main_cards, 400), spacing=14)
        advanced_card = Card("", self.config_form)
        advanced_card.hide()
        self.advanced_button.setCheckable(True)
        self.advanced_button.toggled.connect(advanced_card.setVisible)
        self.advanced_button.toggled.connect(lambda: self.scroll_to_widget(advanced_card))
        add_to_layout(
            self.toolbar,
            create_back_button(self.back_requested.emit),
            self.print_button,
            self.preview_button,
            self.create_button,
        )
        add_to_layout(
            self.body, card_flow, create_row(self.advanced_button, STRETCH), advanced_card, STRETCH
        )

    def refresh(self) -> None:
        """Reload the classes, banks and models, which other pages may have changed."""
        _replace_options(
            self.class_box,
            [
                (school_class.full_name, school_class.id)
                for school_class in self._school.classes.list_classes()
            ],
        )
        self._set_recipients(self._chosen_student_ids)
        bank_titles = self._school.content.get_bank_titles()
        _replace_options(self.bank_box, [(title, key) for key, title in bank_titles.items()])
        if self._displayed_bank is None:
            latest_index = self.bank_box.findData(self._school.assignments.get_latest_bank_id())
            with QSignalBlocker(self.bank_box):
                self.bank_box.setCurrentIndex(max(0, latest_index))
        if self._get_selected_bank() != self._displayed_bank:
            self._load_skills()
        self._load_models()

    def build_assignment_config(self) -> AssignmentConfig:
        """Return the configuration that the form currently describes."""
        checked_skills = self.skill_tree.get_checked_ids()
        skills = (
            () if len(checked_skills) == len(self._get_selected_bank().skills) else checked_skills
        )
        return AssignmentConfig(
            title=self.title_edit.text().strip() or self.title_edit.placeholderText(),
            bank_id=self.bank_box.currentData(),
            class_id=self.class_box.currentData(),
            model_choice=self.config_form.model_box.currentData(),
            adaptive_config=self.config_form.build_config(
                skills, tuple(sorted(self._excluded_ids))
            ),
            standard=self.standard_box.get_standard(),
            calculator=self.calculator_box.currentData(),
            time_limit_minutes=self.minutes_box.value() or None,
            show_skill_estimates=self.show_estimates_box.isChecked(),
            release_solutions=self.release_solutions_box.isChecked(),
        )

    def _get_selected_bank(self) -> Bank:
        return self._school.content.get_bank(self.bank_box.currentData())

    def _load_skills(self) -> None:
        self._displayed_bank = bank = self._get_selected_bank()
        self._excluded_ids = set()
        # A course starts unticked, since most tests on it cover a few skills.
        is_course = len(bank.skills) > MAX_TOPIC_SKILL_COUNT and any(
            skill.strand for skill in bank.skills
        )
        self.skill_tree.set_bank(bank, () if is_course else [skill.id for skill in bank.skills])
        self.config_form.model_box.clear()
        self._load_models()

    def _load_models(self) -> None:
        box, choices = (
            self.config_form.model_box,
            self._school.content.list_model_choices(self.bank_box.currentData()),
        )
        if choices != [box.itemData(index) for index in range(box.count())]:
            with QSignalBlocker(box):
                box.clear()
                add_model_options(box, choices)
            source = self._school.content.get_model_source(choices[0])
            standard = None if isinstance(source, str) else get_standard(source)
            self.standard_box.set_standard(standard or DEFAULT_STANDARD)
            self._update_summary()
        if choices[0].is_refitted:
            # The fit is cached, so it is ready by the time that the form is filled in.
            content, bank = self._school.content, self._get_selected_bank()
            self._refit_runner.start(
                lambda _: content.bind_model(choices[0], bank), lambda _: None, self._show_error
            )

    def _apply_length_preset(self) -> None:
        self.config_form.set_stopping_rule(self.length_box.currentData())

    def _update_summary(self) -> None:
        content = self._school.content
        if not self.config_form.model_box.count():
            return
        bank, checked_ids = self._get_selected_bank(), self.skill_tree.get_checked_ids()
        self.title_edit.setPlaceholderText(_suggest_title(bank, checked_ids))
        self._selection_label.setText(_describe_selection(len(checked_ids)))
        self._selection_label.setVisible(len(bank.skills) > MAX_TOPIC_SKILL_COUNT)
        self.config_form.restrict_choices(content, len(checked_ids))
        assignment_config = self.build_assignment_config()
        choice = self.config_form.model_box.currentData()
        has_standard = uses_standard(content.get_model_source(choice))
        self._standard_label.setText(
            translate_message(describe_standard(self.standard_box.get_standard()))
            if has_standard
            else tr(
                "This model has no standard. Yours applies if you switch to the recommended one."
            )
        )
        item_count = (
            len(get_eligible_items(assignment_config, bank)) if self._has_checked_skill() else 0
        )
        self._item_count_label.setText(tr("Questions to choose from: {count}", count=item_count))
        self._calibration_label.setText(
            tr("Student model: {name}", name=format_model_choice(choice))
            if choice.name
            else tr(
                "Uncalibrated: the test starts from the author's difficulties. The recommended "
                "model learns from each class that finishes, and from “Paper marks”."
            )
        )

    def _has_checked_skill(self) -> bool:
        return bool(self.skill_tree.get_checked_ids()) or not self._get_selected_bank().skills

    def _print_paper(self) -> None:
        config, bank = self.build_assignment_config(), self._get_selected_bank()
        eligible_ids = {
            item.id
            for item in get_eligible_items(replace(config, adaptive_config=AdaptiveConfig()), bank)
        }
        excluded_ids = self._excluded_ids | {item.id for item in bank.items} - eligible_ids
        dialog = PaperExportDialog(self, self._school, bank, (), excluded_ids)
        dialog.select_skills(self.skill_tree.get_checked_ids())
        dialog.title_input.setText(config.title)
        dialog.class_selector.setCurrentIndex(
            max(0, dialog.class_selector.findData(config.class_id))
        )
        dialog.run_export(self)

    def _pick_items(self) -> None:
        assignment_config, bank = self.build_assignment_config(), self._get_selected_bank()
        without_exclusions = replace(
            assignment_config,
            adaptive_config=assignment_config.adaptive_config.model_copy(
                update={"excluded_items": ()}
            ),
        )
        decimal_separator = (
            self._school.classes.get_class(assignment_config.class_id).decimal_separator
            if assignment_config.class_id
            else "point"
        )
        picker = ItemPicker(
            self,
            bank,
            get_eligible_items(without_exclusions, bank),
            self._excluded_ids,
            decimal_separator,
        )
        if picker.run_modal():
            self._excluded_ids = picker.excluded_ids
            self._update_summary()

    def _validate_form(self) -> bool:
        self.notice.clear()
        if not self._has_checked_skill():
            self._show_error(UserError("Tick at least one skill."))
        return self._has_checked_skill() and not self._runner.is_busy

    def _start_preview(self) -> None:
        assignment_config, name = self.build_assignment_config(), tr("Teacher")
        if self._validate_form():
            self._runner.start(
                lambda _: start_preview_session(self._school, assignment_config, name),
                self._show_preview,
                self._show_error,
            )

    def _show_preview(self, session: LocalSession) -> None:
        self.preview_window = StudentWindow(session, is_trial=True)
        # The preview ends with worked solutions, so it is modal: it must close before locking.
        self.preview_window.setParent(self.window(), Qt.WindowType.Dialog)
        self.preview_window.setWindowModality(Qt.WindowModality.WindowModal)
        self.preview_window.closed.connect(self.preview_window.deleteLater)
        self.preview_window.show()

    def _choose_recipients(self) -> None:
        class_members = self._school.classes.list_students(self.class_box.currentData())
        student_ids = self._chosen_student_ids or [student.id for student in class_members]
        dialog = RecipientDialog(self, self._school, student_ids, tr("Who takes it"), tr("Choose"))
        if dialog.run_modal():
            self._set_recipients(dialog.get_student_ids())

    def _set_recipients(self, student_ids: list[int]) -> None:
        """Replace the class with `student_ids`, or return to the class if it is empty."""
        self._chosen_student_ids = student_ids
        if student_ids:
            self.class_box.setPlaceholderText(
                tr("Students chosen: {count}", count=len(student_ids))
            )
            self.class_box.setCurrentIndex(-1)

    def _create_assignment(self) -> None:
        config, assignments = self.build_assignment_config(), self._school.assignments
        student_ids = self._chosen_student_ids

        def create_assignments(_progress: object) -> int:
            if student_ids:
                return assignments.create_for_students(config, student_ids)[0].id
            return assignments.create_assignment(config).id

        if self._validate_form():
            self._runner.start(
                create_assignments,
                self.assignment_created.emit,
                self._show_error,
            )

    def _show_error(self, error: Exception) -> None:
        self.notice.show_message(format_error(error), "warning")
