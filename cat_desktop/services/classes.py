"""Classes and their students."""

import json
import unicodedata
import uuid
from collections import defaultdict
from collections.abc import Iterable, Mapping
from typing import TYPE_CHECKING

from cat_desktop.common.messages import UserError
from cat_desktop.common.person_names import PersonName, sort_by_surname, split_name
from cat_desktop.common.text import fold_accents
from cat_desktop.expressions.answer_format import DecimalSeparator
from cat_desktop.services.authentication import generate_pin
from cat_desktop.services.roster_reconciliation import get_name_key, match_roster
from cat_desktop.storage.database import Database
from cat_desktop.storage.queries import (
    get_class_sizes,
    get_duplicate_pin_student_ids,
    get_student_names,
)
from cat_desktop.storage.rows import (
    Assignment,
    Attempt,
    Recipient,
    ReissuedPin,
    Response,
    SchoolClass,
    Student,
    StudentIdentity,
)

if TYPE_CHECKING:
    from cat_desktop.spreadsheets.roster_reader import RosterEntry

MAX_NAME_LENGTH = 200


def normalize_name(name: str) -> str:
    """Return `name` in NFC with whitespace collapsed. Raise if it is empty or too long."""
    normalized = unicodedata.normalize("NFC", " ".join(name.split()))
    if not normalized:
        raise UserError("Give a name.")
    if len(normalized) > MAX_NAME_LENGTH:
        raise UserError("A name can have {length} characters at most.", length=MAX_NAME_LENGTH)
    return normalized


def _normalize_person_name(name: str | PersonName) -> PersonName:
    """Normalize `name`, inferring its parts if it is a string."""
    if isinstance(name, str):
        return split_name(normalize_name(name))
    return PersonName(normalize_name(name.name), name.forename.strip(), name.surname.strip())


def disambiguate_names(students: Iterable[Student]) -> dict[int, str]:
    """Return display names by id in surname order, with an external id or number on duplicates."""
    names, students_by_name = {}, defaultdict(list)
    for student in sort_by_surname(students):
        names[student.id] = student.name
        students_by_name[student.name.casefold()].append(student)
    for group in students_by_name.values():
        if len(group) > 1:
            group.sort(key=lambda student: student.id)
            numbers = [str(index + 1) for index in range(len(group))]
            suffixes = [row.external_id or numbers[index] for index, row in enumerate(group)]
            are_unique = len(set(suffixes)) == len(group)
            for student, suffix in zip(group, suffixes if are_unique else numbers, strict=True):
                names[student.id] += f" ({suffix})"
    return names


class ClassService:
    """Manages classes and their students."""

    def __init__(self, database: Database) -> None:
        self._database = database

    def list_classes(self) -> list[SchoolClass]:
        """Return all classes sorted by name."""
        return sorted(self._database.find(SchoolClass), key=lambda row: fold_accents(row.name))

    def get_class(self, class_id: int) -> SchoolClass:
        return self._database.get(SchoolClass, class_id)

    def create_class(
        self, name: str, school_name: str = "", decimal_separator: DecimalSeparator = "point"
    ) -> SchoolClass:
        """Insert a class. `name` must be unique within `school_name`."""
        name, school_name = self._validate_class_name(name, school_name)
        return self._database.insert(
            SchoolClass, name=name, school_name=school_name, decimal_separator=decimal_separator
        )

    def update_class(
        self, class_id: int, name: str, school_name: str, decimal_separator: DecimalSeparator
    ) -> None:
        name, school_name = self._validate_class_name(name, school_name, class_id)
        self._database.update(
            self.get_class(class_id),
            name=name,
            school_name=school_name,
            decimal_separator=decimal_separator,
        )

    def delete_class(self, class_id: int) -> None:
        """Delete a class. Raise `UserError` if it still has students."""
        if self.list_students(class_id):
            raise UserError("Move or erase this class's students first.")
        self._database.delete(self.get_class(class_id))

    def list_students(self, class_id: int | None = None) -> list[Student]:
        """Return the students of `class_id`, or all students if it is None, sorted by surname."""
        filters = {} if class_id is None else {"class_id": class_id}
        return sort_by_surname(self._database.find(Student, **filters))

    def get_student(self, student_id: int) -> Student:
        return self._database.get(Student, student_id)

    def add_student(
        self,
        class_id: int,
        name: str | PersonName,
        external_id: str = "",
        covariates: Mapping[str, str] | None = None,
    ) -> Student:
        """Insert a student with a new uid and a PIN that is unique in the class."""
        with self._database.transaction():
            student = self._database.insert(
                Student,
                class_id=class_id,
                **_normalize_person_name(name)._asdict(),
                external_id=external_id.strip(),
                pin=generate_pin(self._database, class_id),
                covariates=json.dumps(dict(covariates or {})),
            )
            self._database.insert(StudentIdentity, uid=uuid.uuid4().hex, student_id=student.id)
            return student

    def add_students(
        self, class_id: int, entries: Iterable[tuple[str | PersonName, str]]
    ) -> list[Student]:
        """Add each (name, external id) in `entries` that the class lacks, and return those added.

        Two entries with the same name are two students.
        """
        added = []
        normalized_entries = [
            (_normalize_person_name(name or external_id), external_id.strip())
            for name, external_id in entries
        ]
        external_ids = {external_id for _, external_id in normalized_entries}
        with self._database.transaction():
            students = self.list_students(class_id)
            match = match_roster(students, [(name.name, code) for name, code in normalized_entries])
            for index, (name, external_id) in enumerate(normalized_entries):
                if existing := match.student_by_index.get(index):
                    self._fill_name_parts(existing, name)
                    self._database.update(existing, external_id=external_id or existing.external_id)
                else:
                    added.append(self.add_student(class_id, name, external_id))
            matched_ids = {student.id for student in match.student_by_index.values()}
            for student in students if match.has_positional_ids else ():
                if student.id not in matched_ids and student.external_id in external_ids:
                    self._database.update(student, external_id="")
        return added

    def _fill_name_parts(self, student: Student, name: PersonName) -> None:
        """Give a student who was stored without a surname the parts of `name`, if it is theirs."""
        if not student.surname and get_name_key(student.name) == get_name_key(name.name):
            self._database.update(student, forename=name.forename, surname=name.surname)

    def import_roster(
        self,
        roster: Iterable[RosterEntry],
        default_class_name: str,
        decimal_separator: DecimalSeparator,
        store_covariates: bool,
        school_name: str = "",
    ) -> list[Student]:
        """Add the new students in `roster`, creating classes as needed, and return those added.

        Args:
            roster: The students read from a class list.
            default_class_name: The class of entries that name none.
            decimal_separator: The setting for newly created classes.
            store_covariates: Whether to store each entry's covariates.
            school_name: Selects among several classes with the same name.
        """
        roster_by_class = defaultdict(list)
        for entry in roster:
            class_name = normalize_name(entry.class_name or default_class_name)
            roster_by_class[class_name].append(entry)
        added = []
        with self._database.transaction():
            for name, class_roster in roster_by_class.items():
                school_class = self._find_class(name, school_name) or self.create_class(
                    name, school_name, decimal_separator
                )
                added += self.add_students(
                    school_class.id, [(entry.person_name, entry.id) for entry in class_roster]
                )
                if store_covariates:
                    self._store_covariates(school_class.id, class_roster)
        return added

    def _find_class(self, name: str, school_name: str) -> SchoolClass | None:
        matches = [row for row in self.list_classes() if row.name.casefold() == name.casefold()]
        if school_name or len(matches) > 1:
            matches = [row for row in matches if row.school_name == school_name]
        return matches[0] if matches else None

    def _store_covariates(self, class_id: int, roster: list[RosterEntry]) -> None:
        entries = [(normalize_name(entry.name or entry.id), entry.id.strip()) for entry in roster]
        match = match_roster(self.list_students(class_id), entries)
        for index, student in match.student_by_index.items():
            self.set_covariates(
                student.id, json.loads(student.covariates) | roster[index].covariates
            )

    def get_sizes(self) -> dict[int, int]:
        """Return the student count by class id. Empty classes are omitted."""
        return get_class_sizes(self._database)

    def update_student(
        self, student_id: int, name: str | PersonName, external_id: str, extra_time_percent: int
    ) -> None:
        if extra_time_percent < 0:
            raise UserError("Extra time cannot be negative.")
        with self._database.transaction():
            student = self.get_student(student_id)
            self._database.update(
                student, **_normalize_person_name(name)._asdict(), external_id=external_id.strip()
            )
            self._set_extra_time(student, extra_time_percent)

    def _set_extra_time(self, student: Student, percent: int) -> None:
        """Apply an increase to running attempts too, but not a decrease, which could end one."""
        added_proportion = max(0, percent - student.extra_time_percent) / 100
        self._database.update(student, extra_time_percent=percent)
        for attempt in self._database.find(Attempt, student_id=student.id, finished_at=None):
            minutes = self._database.get(Assignment, attempt.assignment_id).time_limit_minutes
            if minutes and attempt.time_limit_seconds:
                time_limit_seconds = attempt.time_limit_seconds + minutes * 60 * added_proportion
                self._database.update(attempt, time_limit_seconds=time_limit_seconds)

    def set_covariates(self, student_id: int, covariates: Mapping[str, str]) -> None:
        self._database.update(self.get_student(student_id), covariates=json.dumps(dict(covariates)))

    def move_students(self, student_ids: Iterable[int], class_id: int) -> None:
        with self._database.transaction():
            for student in map(self.get_student, student_ids):
                is_pin_taken = student.class_id != class_id and bool(
                    self._database.find(Student, class_id=class_id, pin=student.pin)
                )
                self._database.update(student, class_id=class_id)
                if is_pin_taken:
                    self._reissue_pin(student.id)

    def reset_pin(self, student_id: int) -> str:
        """Give the student a different PIN and return it."""
        student = self.get_student(student_id)
        self._database.update(student, pin=generate_pin(self._database, student.class_id))
        return student.pin

    def reissue_duplicate_pins(self) -> None:
        """Replace each PIN that an earlier classmate has, which version 1 databases allowed."""
        with self._database.transaction():
            for student_id in get_duplicate_pin_student_ids(self._database):
                self._reissue_pin(student_id)

    def _reissue_pin(self, student_id: int) -> None:
        self.reset_pin(student_id)
        self._database.insert(ReissuedPin, student_id=student_id)

    def list_reissued_pin_students(self, class_id: int) -> list[Student]:
        """Return the students of `class_id` whose PIN was replaced since slips were printed."""
        student_ids = {row.student_id for row in self._database.find(ReissuedPin)}
        return [student for student in self.list_students(class_id) if student.id in student_ids]

    def clear_reissued_pins(self, class_id: int) -> None:
        """Record that the teacher has the current PINs of `class_id`."""
        for row in self._database.find(ReissuedPin):
            if self.get_student(row.student_id).class_id == class_id:
                self._database.delete(row)

    def find_likely_duplicates(self, class_id: int | None = None) -> list[list[Student]]:
        """Return groups of students with the same name whose external ids do not distinguish them.

        If `class_id` is given, return only the groups with a member in that class.
        """
        ids_by_key = defaultdict(list)
        for student_id, name in get_student_names(self._database):
            ids_by_key[get_name_key(name)].append(student_id)
        groups = [list(map(self.get_student, ids)) for ids in ids_by_key.values() if len(ids) > 1]
        return [
            group
            for group in groups
            if len(group) > max(1, len({student.external_id for student in group} - {""}))
            and (class_id is None or any(student.class_id == class_id for student in group))
        ]

    def merge_students(self, target_id: int, duplicate_id: int) -> None:
        """Move the attempts, uids and missing details of `duplicate_id` to `target_id`."""
        if target_id == duplicate_id:
            raise UserError("Choose two different students.")
        with self._database.transaction():
            target, duplicate = self.get_student(target_id), self.get_student(duplicate_id)
            for attempt in self._database.find(Attempt, student_id=duplicate_id):
                self._database.update(attempt, student_id=target_id)
                self._delete_empty_attempt(attempt.assignment_id, target_id)
            for recipient in self._database.find(Recipient, student_id=duplicate_id):
                filters = {"assignment_id": recipient.assignment_id, "student_id": target_id}
                if not self._database.find(Recipient, **filters):
                    self._database.update(recipient, student_id=target_id)
            for identity in self._database.find(StudentIdentity, student_id=duplicate_id):
                self._database.update(identity, student_id=target_id)
            self._database.update(
                target,
                external_id=target.external_id or duplicate.external_id,
                extra_time_percent=max(target.extra_time_percent, duplicate.extra_time_percent),
                covariates=json.dumps(
                    json.loads(duplicate.covariates) | json.loads(target.covariates)
                ),
            )
            self._database.delete(duplicate)

    def _delete_empty_attempt(self, assignment_id: int, student_id: int) -> None:
        """Delete one attempt without input if there are several, since it would hide the other."""
        attempts = self._database.find(Attempt, assignment_id=assignment_id, student_id=student_id)
        for attempt in attempts[::-1] if len(attempts) > 1 else ():
            responses = self._database.find(Response, attempt_id=attempt.id)
            if not attempt.position and not any(response.answer for response in responses):
                self._database.delete(attempt)
                return

    def _validate_class_name(
        self, name: str, school_name: str, ignored_class_id: int | None = None
    ) -> tuple[str, str]:
        name, school_name = normalize_name(name), " ".join(school_name.split())
        for other in self._database.find(SchoolClass, school_name=school_name):
            if other.id != ignored_class_id and other.name.casefold() == name.casefold():
                raise UserError("There is already a class called {name}.", name=name)
        return name, school_name
