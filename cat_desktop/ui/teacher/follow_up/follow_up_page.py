"""The page that turns a result into practice, worksheets, a starter or a retest."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from cat_desktop.common.progress import Progress
from cat_desktop.item_bank.bank import Bank
from cat_desktop.services.follow_up import setting
from cat_desktop.services.follow_up.planning import (
    FollowUpPlanner,
    PlannedStudent,
    get_topic_names,
    suggest_bank,
)
from cat_desktop.services.follow_up.starter import StarterSlide, build_starter
from cat_desktop.services.follow_up.worksheets import Worksheet, build_worksheet
from cat_desktop.services.results.class_results import ClassResults
from cat_desktop.services.school import School
from cat_desktop.storage.rows import Assignment
from cat_desktop.ui.core.formatting import tr
from cat_desktop.ui.core.tasks import TaskRunner
from cat_desktop.ui.core.widgets.controls import create_button, create_combo_box, create_label
from cat_desktop.ui.core.widgets.dialogs import format_error
from cat_desktop.ui.core.widgets.flow_layout import FlowRow
from cat_desktop.ui.core.widgets.focus import set_initial_focus
from cat_desktop.ui.core.widgets.layout import STRETCH, Card, add_to_layout, create_row
from cat_desktop.ui.core.widgets.page import Page
from cat_desktop.ui.core.widgets.table import Table
from cat_desktop.ui.core.widgets.table_model import Column
from cat_desktop.ui.teacher.fields import create_back_button, create_spin_box
from cat_desktop.ui.teacher.follow_up.starter_window import StarterWindow
from cat_desktop.ui.teacher.follow_up.topic_card import TopicCard
from cat_desktop.ui.teacher.follow_up.worksheet_pdf import build_worksheet_document
from cat_desktop.ui.teacher.results.exports import save_pdf
from cat_desktop.ui.teacher.results.labels import format_name_list, join_with_dots


class _Source(NamedTuple):
    results: ClassResults
    bank: Bank
    bank_choices: list[Bank]
    """Empty if `bank` is the test's own."""


def _load_source(school: School, assignment_id: int) -> _Source:
    results = ClassResults(school, assignment_id)
    bank = suggest_bank(results)
    is_own_bank = bank.id == results.assignment.bank_id
    return _Source(results, bank, [] if is_own_bank else school.content.list_banks())


class _Snapshot(NamedTuple):
    planner: FollowUpPlanner
    students: list[PlannedStudent]
    retest_groups: list[setting.RetestGroup]


class FollowUpPage(Page):
    """Follows up the test `assignment_id`: only `attempt_id`, or else the whole class."""

    back_requested = Signal()
    assignment_created = Signal(int)
    _results: ClassResults
    _bank: Bank

    def __init__(self, school: School, assignment_id: int, attempt_id: int | None) -> None:
        title = school.assignments.get_assignment(assignment_id).title
        super().__init__(tr("Follow up “{title}”", title=title))
        self._attempt_id = attempt_id
        self._snapshot: _Snapshot | None = None
        self._plan_runner, self._action_runner = TaskRunner(self), TaskRunner(self)
        self.topic_card: TopicCard | None = None
        self.starter_window: StarterWindow | None = None
        self.length_box = create_spin_box(4, 40, setting.DEFAULT_PRACTICE_LENGTH)
        self.length_box.setAccessibleName(tr("Questions"))
        self.length_box.setSuffix(tr(" questions"))
        self.practice_button = create_button(tr("Set practice"), self._set_practice, "primary")
        self.worksheet_button = create_button(tr("Save PDF…"), self._save_worksheets)
        self.starter_button = create_button(tr("Show"), self._load_starter)
        self.group_box = create_combo_box(tr("Lesson group"))
        self.retest_button = create_button(tr("Set retest"), self._set_retest)
        self.table = Table(
            tr("What each student will practise"), self._build_columns(), line_count=2
        )
        self._omission_label = create_label(role="muted")
        self._build_layout()
        set_initial_focus(self, self.length_box)
        self.table.empty_text = tr("Choosing work for each student…")
        self._disable_actions()
        self._plan_runner.start(
            lambda _: _load_source(school, assignment_id), self._show_source, self._show_error
        )

    def _build_layout(self) -> None:
        cards = [
            Card(title, create_label(text, "muted"), STRETCH, controls)
            for title, text, controls in (
                (
                    tr("Practice on screen"),
                    tr("With hints and worked solutions. It never counts as a result."),
                    create_row(self.length_box, self.practice_button, STRETCH),
                ),
                (
                    tr("Worksheets"),
                    tr("A named sheet for each student, and the key."),
                    create_row(self.worksheet_button, STRETCH),
                ),
                (
                    tr("Starter"),
                    tr("Common wrong answers, for the projector."),
                    create_row(self.starter_button, STRETCH),
                ),
                (
                    tr("Retest"),
                    tr("A short test of one skill, for its lesson group."),
                    create_row(self.group_box, self.retest_button),
                ),
            )
        ]
        card_widths: dict[QWidget, int] = dict(zip(cards, (290, 160, 160, 380), strict=True))
        self.table.setMinimumHeight(300)
        add_to_layout(self.toolbar, create_back_button(self.back_requested.emit))
        self.body.addWidget(FlowRow(*cards, stretch_widths=card_widths, spacing=14))
        self.body.addWidget(self.table, 1)
        self.body.addWidget(self._omission_label)

    def _show_source(self, source: _Source) -> None:
        self._results, self._bank = results, bank = source.results, source.bank
        name = results.name_by_attempt_id.get(self._attempt_id) if self._attempt_id else None
        self.set_title(self.title.text(), name or results.class_name)
        if source.bank_choices and (topic_names := get_topic_names(results)):
            self.topic_card = TopicCard(topic_names, source.bank_choices, bank)
            self.topic_card.changed.connect(self._request_plans)
            widths: dict[QWidget, int] = {self.table: 560, self.topic_card: 380}
            self.body.insertWidget(1, FlowRow(*widths, stretch_widths=widths, spacing=14), 1)
        self._request_plans()

    def _disable_actions(self) -> None:
        for button in (
            self.practice_button,
            self.worksheet_button,
            self.starter_button,
            self.retest_button,
        ):
            button.setEnabled(False)

    def _build_columns(self) -> list[Column[PlannedStudent]]:
        return [
            Column(tr("Student"), lambda row: row.participant.name, is_presorted=True),
            Column(tr("Will practise"), self._format_plan, stretch=True, tooltip=self._format_plan),
        ]

    def _format_plan(self, student: PlannedStudent) -> str:
        names, plan = self._get_snapshot().planner.name_by_skill, student.plan
        focus, extension, review = (
            ", ".join(names.get(skill, skill) for skill in skills)
            for skills in (plan.focus_skills, plan.extension_skills[:1], plan.review_skills)
        )
        return join_with_dots(
            focus,
            extension and tr("Challenge: {skills}", skills=extension),
            review and tr("Review: {skills}", skills=review),
        )

    def _get_snapshot(self) -> _Snapshot:
        assert self._snapshot is not None
        return self._snapshot

    def _request_plans(self) -> None:
        card = self.topic_card
        planner = (
            FollowUpPlanner(self._results, card.get_bank(), card.get_skill_by_topic())
            if card
            else FollowUpPlanner(self._results, self._bank)
        )
        self._disable_actions()
        self._plan_runner.start(
            lambda progress: _Snapshot(
                planner,
                planner.plan_students(self._attempt_id, progress),
                setting.list_retest_groups(planner, self._attempt_id),
            ),
            self._show_plans,
            self._show_error,
        )

    def _show_plans(self, snapshot: _Snapshot) -> None:
        self._snapshot, students = snapshot, snapshot.students
        self.table.empty_text = (
            tr("Choose a skill for at least one topic.")
            if self.topic_card
            else tr("This test has no skills or topics to practise.")
        )
        self.table.set_rows(students)
        self.group_box.clear()
        self.group_box.addItems(
            [f"{group.topic_name} ({len(group.student_ids)})" for group in snapshot.retest_groups]
            or [tr("No lesson groups")]
        )
        unlinked_count = sum(row.participant.student_id is None for row in students)
        self.practice_button.setEnabled(unlinked_count < len(students))
        self.worksheet_button.setEnabled(bool(students))
        self.starter_button.setEnabled(True)
        for control in (self.group_box, self.retest_button):
            control.setEnabled(bool(snapshot.retest_groups))
        planned_rows = {row.participant for row in students}
        omitted_names = [
            row.name
            for row in self._results.participants
            if row not in planned_rows and not self._attempt_id
        ]
        notes = [
            (
                tr(
                    "Left out, for want of answers: {names}.", names=format_name_list(omitted_names)
                ),
                len(omitted_names),
            ),
            (
                tr("Not in a class list, so on paper only: {count}.", count=unlinked_count),
                unlinked_count,
            ),
        ]
        self._omission_label.setText(" ".join(text for text, count in notes if count and students))

    def _show_error(self, error: Exception) -> None:
        self.notice.show_message(format_error(error), "warning")

    def _create_assignments(self, create: Callable[[], list[Assignment]]) -> None:
        if not self._action_runner.is_busy:
            self._action_runner.start(
                lambda _: create()[0].id, self.assignment_created.emit, self._show_error
            )

    def _get_practice_title(self) -> str:
        return tr("Practice after {title}", title=self._results.assignment.title)

    def _set_practice(self) -> None:
        (planner, students, _), length = self._get_snapshot(), self.length_box.value()
        title = self._get_practice_title()
        self._create_assignments(lambda: setting.create_practice(planner, students, title, length))

    def _set_retest(self) -> None:
        planner, _, groups = self._get_snapshot()
        group = groups[self.group_box.currentIndex()]
        title = tr("Retest: {skill}", skill=group.topic_name)
        self._create_assignments(lambda: setting.create_retest(planner, group, title))

    def _save_worksheets(self) -> None:
        (planner, students, _), title = self._get_snapshot(), self._get_practice_title()

        def iter_worksheets(progress: Progress) -> Iterator[Worksheet]:
            for index, student in enumerate(students):
                progress(index / len(students))
                yield build_worksheet(planner, student)

        save_pdf(
            self,
            title,
            self._results.decimal_separator,
            lambda progress: build_worksheet_document(title, iter_worksheets(progress)),
        )

    def _load_starter(self) -> None:
        planner = self._get_snapshot().planner
        if not self._action_runner.is_busy:
            self._action_runner.start(
                lambda _: build_starter(planner), self._show_starter, self._show_error
            )

    def _show_starter(self, slides: list[StarterSlide]) -> None:
        if slides:
            self.starter_window = StarterWindow(self, slides, self._results.decimal_separator)
            self.starter_window.open()
        else:
            self.notice.show_message(tr("There are no wrong answers that can be shown."))
