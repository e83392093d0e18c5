"""Erasing students from the database and from every backup."""

from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from cat_desktop.services.calibration.manual_entry import FIRST_SCORE_ROW, ManualSheetStore
from cat_desktop.services.roster_reconciliation import get_name_key
from cat_desktop.services.school import School
from cat_desktop.storage.backup_editing import edit_backups
from cat_desktop.storage.database import Database
from cat_desktop.storage.rows import Attempt, Student, StudentIdentity

_NameKey = tuple[str, ...]


class _Identifiers(NamedTuple):
    """What identifies a group of students in any copy of the database. Row ids do not."""

    uids: set[str]
    attempt_uids: set[str]
    legacy_pins: set[tuple[int, str]]
    """(legacy id, PIN) pairs, which survive a rename between two version 1 backups."""
    names: set[_NameKey]
    external_ids: set[str]


def erase_students(school: School, student_ids: Iterable[int]) -> list[Path]:
    """Erase students, their attempts and their typed marks, in the database and its backups.

    Returns:
        The backups that were skipped because they have another key or a newer version.
    """
    database = school.database
    database.finish_deferred_work()
    # The lock keeps a new backup from being made between the two steps.
    with database.copy_lock:
        students = [school.classes.get_student(student_id) for student_id in student_ids]
        erased = _get_identifiers(database, students)
        kept = _get_identifiers(
            database, [row for row in database.find(Student) if row not in students]
        )
        # Backups come first: after a kill, the students are still listed and can be erased again.
        skipped_paths = edit_backups(database, lambda backup: _erase(backup, erased, kept))
        _erase(database, erased, kept)
    return skipped_paths


def _get_identifiers(database: Database, students: list[Student]) -> _Identifiers:
    pin_by_id = {student.id: student.pin for student in students}
    identities = [row for row in database.find(StudentIdentity) if row.student_id in pin_by_id]
    names = [student.name for student in students] + [row.legacy_name for row in identities]
    attempt_rows = database.query("SELECT uid, student_id FROM attempts")
    return _Identifiers(
        {row.uid for row in identities},
        {uid for uid, student_id in attempt_rows if student_id in pin_by_id},
        {(row.legacy_id, pin_by_id[row.student_id]) for row in identities if row.legacy_id},
        {get_name_key(name) for name in names if name},
        {student.external_id for student in students} - {""},
    )


def _find_student_ids(database: Database, identifiers: _Identifiers) -> set[int]:
    """Return the ids in `database` of the students whom `identifiers` match, names aside."""
    pin_by_id = {student.id: student.pin for student in database.find(Student)}
    return {
        row.student_id
        for row in database.find(StudentIdentity)
        if row.uid in identifiers.uids
        or (row.legacy_id, pin_by_id[row.student_id]) in identifiers.legacy_pins
    } | {
        student_id
        for uid, student_id in database.query("SELECT uid, student_id FROM attempts")
        if student_id and uid in identifiers.attempt_uids
    }


def _erase(database: Database, erased: _Identifiers, kept: _Identifiers) -> None:
    with database.transaction():
        kept_ids = _find_student_ids(database, kept)
        erased_ids = _find_student_ids(database, erased) - kept_ids
        students = [
            student
            for student in database.find(Student)
            if student.id in erased_ids
            or (student.id not in kept_ids and _is_erased_row("", student.name, erased, kept))
        ]
        # This copy may know them under earlier names.
        erased = erased._replace(names=erased.names | {get_name_key(row.name) for row in students})
        for student in students:
            database.delete(student)
        for attempt in database.find(Attempt, student_id=None):
            if attempt.uid in erased.attempt_uids or _is_erased_label(attempt.label, erased, kept):
                database.delete(attempt)
        store = ManualSheetStore(database)
        for sheet in store.load_all().values():
            sheet.rows[FIRST_SCORE_ROW:] = [
                row
                for row in sheet.rows[FIRST_SCORE_ROW:]
                if not _is_erased_row(row[0], row[1], erased, kept)
            ]
            store.save(sheet)
    database.free_documents()
    database.checkpoint()


def _is_erased_row(external_id: str, name: str, erased: _Identifiers, kept: _Identifiers) -> bool:
    """Return whether a sheet row names an erased student, and cannot be a remaining namesake."""
    name_key = get_name_key(name)
    return name_key in erased.names and (
        name_key not in kept.names or external_id in erased.external_ids - kept.external_ids
    )


def _is_erased_label(label: str, erased: _Identifiers, kept: _Identifiers) -> bool:
    """Like `_is_erased_row`, for the label of an unlinked row: a name, an id or both."""
    words = label.replace("(", " ").replace(")", " ").split()
    external_id = next((word for word in words if word in erased.external_ids), "")
    name = " ".join(word for word in words if word != external_id)
    return _is_erased_row("", label, erased, kept) or _is_erased_row(
        external_id, name, erased, kept
    )
