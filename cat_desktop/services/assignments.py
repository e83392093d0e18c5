"""Creating assignments and listing their participants."""

import time
import uuid
from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence
from dataclasses import replace
from typing import NamedTuple

from cat_desktop.common.messages import UserError
from cat_desktop.common.person_names import sort_by_surname
from cat_desktop.item_bank.bank import Bank
from cat_desktop.services.assignment_config import AssignmentConfig, build_adaptive_config
from cat_desktop.services.classes import ClassService, disambiguate_names, normalize_name
from cat_desktop.services.content_repository import ContentRepository, create_live_engine
from cat_desktop.services.skill_estimates import get_standard
from cat_desktop.storage.database import Database
from cat_desktop.storage.queries import (
    AvailableAssignment,
    get_assignment_students,
    get_attempt_counts,
    get_available_assignments,
    get_class_sizes,
    get_counted_attempt_ids,
    get_newest_assignments,
    get_recipient_counts,
    get_recipient_ids,
)
from cat_desktop.storage.report_queries import Participant, get_participants, get_withdrawn_item_ids
from cat_desktop.storage.rows import Assignment, Attempt, Recipient, SchoolClass, Student

SOLUTION_AVAILABILITY_DAYS = 60


class AssignmentSummary(NamedTuple):
    """An assignment with its participation counts."""

    assignment: Assignment
    class_name: str
    class_size: int
    """The number of students for whom it is set."""
    started_count: int
    finished_count: int
    absent_count: int
    """The number of those students who have not started."""


class Enrollment(NamedTuple):
    """A student and their attempt.

    `attempt` is None for an absent student. `student` is None for an unlinked score sheet row.
    """

    student: Student | None
    attempt: Attempt | None

    @property
    def name(self) -> str:
        if self.student:
            return self.student.name
        return self.attempt.label if self.attempt else ""


class AssignmentService:
    """Creates, lists, updates and deletes assignments."""

    def __init__(
        self, database: Database, content: ContentRepository, classes: ClassService
    ) -> None:
        self._database = database
        self._content = content
        self._classes = classes

    def create_assignment(self, config: AssignmentConfig, bank: Bank | None = None) -> Assignment:
        """Create and open an assignment, using `bank` instead of the stored bank if it is given.

        Raises:
            UserError: `config` is invalid, or no student could complete the test.
        """
        if config.class_id is None:
            raise UserError("Choose a class.")
        if config.time_limit_minutes is not None and config.time_limit_minutes <= 0:
            raise UserError("A time limit must be more than zero minutes.")
        bank = bank or self._content.get_bank(config.bank_id)
        choice = config.model_choice or self._content.get_default_model_choice(bank.id)
        model = self._content.bind_model(
            choice, bank, config.adaptive_config.skills, config.standard
        )
        class_size = len(config.student_ids or self._classes.list_students(config.class_id))
        adaptive_config = build_adaptive_config(config, bank, class_size)
        create_live_engine(model, adaptive_config)  # Raises if the constraints cannot be met.
        with self._database.transaction():
            assignment = self._database.insert(
                Assignment,
                uid=uuid.uuid4().hex,
                kind="adaptive",
                title=normalize_name(config.title),
                class_id=config.class_id,
                bank_id=bank.id,
                bank_document_id=self._content.store_bank(bank),
                model_document_id=self._content.store_model(model),
                model_name=choice.name,
                config_document_id=self._content.store_config(adaptive_config),
                decimal_separator=self._classes.get_class(config.class_id).decimal_separator,
                time_limit_minutes=config.time_limit_minutes,
                show_skill_estimates=config.show_skill_estimates,
                is_open=True,
                solutions_released=config.release_solutions,
                created_at=time.time(),
                standard=config.standard or get_standard(model),
            )
            self.set_recipients(assignment, dict.fromkeys(config.student_ids, ""))
            return assignment

    def create_for_students(
        self, config: AssignmentConfig, student_ids: Collection[int]
    ) -> list[Assignment]:
        """Create one assignment from `config` for each class that has some of `student_ids`."""
        return [
            self.create_assignment(replace(config, class_id=class_id, student_ids=chosen_ids))
            for class_id, chosen_ids in self._split_by_class(student_ids)
        ]

    def copy_assignment(
        self, assignment_id: int, title: str, student_ids: Collection[int]
    ) -> list[Assignment]:
        """Set the adaptive test `assignment_id` again, with the current bank and default model."""
        original = self.get_assignment(assignment_id)
        adaptive_config = self._content.load_config(original.config_document_id)
        excluded_ids = (
            *adaptive_config.excluded_items,
            *get_withdrawn_item_ids(self._database, assignment_id),
        )
        family = self._content.load_model(original.model_document_id).id
        choices = self._content.list_model_choices(original.bank_id)
        config = AssignmentConfig(
            title=title,
            bank_id=original.bank_id,
            model_choice=next((choice for choice in choices if choice.family == family), None),
            adaptive_config=adaptive_config.model_copy(update={"excluded_items": excluded_ids}),
            standard=original.standard,
            time_limit_minutes=original.time_limit_minutes,
            show_skill_estimates=bool(original.show_skill_estimates),
        )
        return self.create_for_students(config, student_ids)

    def set_recipients(self, assignment: Assignment, plan_by_student_id: dict[int, str]) -> None:
        """Restrict a new `assignment` to the keys of `plan_by_student_id`, if there are any."""
        self._database.update(assignment, has_recipients=bool(plan_by_student_id))
        self._database.insert_many(
            Recipient,
            ("assignment_id", "student_id", "plan"),
            [(assignment.id, *pair) for pair in plan_by_student_id.items()],
        )

    def list_recipients(self, assignment_id: int) -> list[Student]:
        """Return the students for whom the assignment is set, sorted by name."""
        assignment = self.get_assignment(assignment_id)
        if not assignment.has_recipients:
            return self._classes.list_students(assignment.class_id) if assignment.class_id else []
        student_ids = get_recipient_ids(self._database, assignment_id)
        return sort_by_surname(map(self._classes.get_student, student_ids))

    def group_by_class(self, student_ids: Iterable[int]) -> dict[int, list[int]]:
        """Return `student_ids` by class id."""
        ids_by_class = defaultdict(list)
        for student_id in student_ids:
            ids_by_class[self._classes.get_student(student_id).class_id].append(student_id)
        if not ids_by_class:
            raise UserError("Choose at least one student.")
        return ids_by_class

    def _split_by_class(self, student_ids: Collection[int]) -> list[tuple[int, tuple[int, ...]]]:
        """Return (class id, chosen ids). A whole class has no ids, so it includes newcomers."""
        class_sizes = get_class_sizes(self._database)
        return [
            (class_id, () if len(ids) == class_sizes[class_id] else tuple(ids))
            for class_id, ids in self.group_by_class(set(student_ids)).items()
        ]

    def get_assignment(self, assignment_id: int) -> Assignment:
        return self._database.get(Assignment, assignment_id)

    def count_attempts(self, assignment_id: int) -> int:
        """Return the number of students, or rows of a sheet, who have started the assignment."""
        return sum(row[0] for row in get_attempt_counts(self._database, [assignment_id]).values())

    def get_latest_bank_id(self) -> str | None:
        """Return the bank of the newest adaptive test, or None if there is none."""
        assignments = get_newest_assignments(self._database, ["adaptive"], 1)
        return assignments[0].bank_id if assignments else None

    def list_summaries(
        self, kinds: Sequence[str] = ("adaptive", "paper"), limit: int | None = None
    ) -> list[AssignmentSummary]:
        """Return a summary of each assignment of `kinds`, newest first, up to `limit`."""
        class_names = self._get_class_names()
        class_sizes = get_class_sizes(self._database)
        recipient_counts = get_recipient_counts(self._database)
        assignments = get_newest_assignments(self._database, kinds, limit)
        attempt_counts = get_attempt_counts(self._database, [row.id for row in assignments])
        summaries = []
        for assignment in assignments:
            class_name = class_names.get(assignment.class_id, "")
            class_size = (
                recipient_counts.get(assignment.id, 0)
                if assignment.has_recipients
                else class_sizes.get(assignment.class_id or 0, 0)
            )
            started_count, finished_count, present_count = attempt_counts.get(
                assignment.id, (0, 0, 0)
            )
            summaries.append(
                AssignmentSummary(
                    assignment,
                    class_name,
                    class_size,
                    started_count,
                    finished_count,
                    class_size - present_count,
                )
            )
        return summaries

    def list_available_to_students(self) -> list[tuple[AvailableAssignment, str]]:
        """Return what a student can start, resume or view the solutions of, with class names."""
        cutoff_time = time.time() - SOLUTION_AVAILABILITY_DAYS * 24 * 3600
        class_names = self._get_class_names()
        return [
            (assignment, class_names.get(assignment.class_id, ""))
            for assignment in get_available_assignments(self._database, cutoff_time)
        ]

    def _get_class_names(self) -> dict[int | None, str]:
        return {row.id: row.full_name for row in self._database.find(SchoolClass)}

    def get_login_names(self, assignment_id: int) -> dict[int, str]:
        """Return the unique display name of each student who can log in, by student id."""
        return disambiguate_names(get_assignment_students(self._database, assignment_id))

    def get_participants(self, assignment: Assignment) -> list[Participant]:
        """Return the counted attempts and the absent students, under unique display names."""
        names = self.get_login_names(assignment.id)
        return [
            row._replace(name=names[row.student_id]) if row.student_id in names else row
            for row in get_participants(self._database, assignment)
        ]

    def get_roster(self, assignment_id: int) -> list[Enrollment]:
        """Return the recipients sorted by name, then other counted or unfinished attempts."""
        recipients = self.list_recipients(assignment_id)
        attempts = self._database.find(Attempt, assignment_id=assignment_id)
        counted_ids = get_counted_attempt_ids(self._database, assignment_id=assignment_id)
        counted_by_student = {row.student_id: row for row in attempts if row.id in counted_ids}
        entries = [
            Enrollment(student, counted_by_student.get(student.id)) for student in recipients
        ]
        listed_attempt_ids = {entry.attempt.id for entry in entries if entry.attempt}
        return entries + [
            Enrollment(
                self._classes.get_student(attempt.student_id) if attempt.student_id else None,
                attempt,
            )
            for attempt in attempts
            if attempt.id not in listed_attempt_ids
            and (attempt.id in counted_ids or attempt.status != "finished")
        ]

    def rename_assignment(self, assignment_id: int, title: str) -> None:
        self._database.update(self.get_assignment(assignment_id), title=normalize_name(title))

    def set_open(self, assignment_id: int, is_open: bool) -> None:
        """Set whether new attempts can start. Attempts in progress are not affected."""
        self._database.update(self.get_assignment(assignment_id), is_open=is_open)

    def set_solutions_released(self, assignment_id: int, solutions_released: bool) -> None:
        """Set whether students who have finished see the answer keys and worked solutions."""
        self._database.update(
            self.get_assignment(assignment_id), solutions_released=solutions_released
        )

    def set_show_skill_estimates(self, assignment_id: int, show_skill_estimates: bool) -> None:
        """Set whether students see their skill estimates."""
        self._database.update(
            self.get_assignment(assignment_id), show_skill_estimates=show_skill_estimates
        )

    def delete_assignment(self, assignment_id: int) -> None:
        """Delete an assignment and all its attempts."""
        self._database.delete(self.get_assignment(assignment_id))
        self._database.checkpoint()
