"""Attribution of a result file to a student. An uncertain match is left to the teacher."""

import re
import unicodedata
from pathlib import Path

from cat_desktop.delivery.offline.file_formats import AttemptRecord, sanitize_stem
from cat_desktop.services.school import School
from cat_desktop.storage.queries import get_assignment_students
from cat_desktop.storage.rows import Assignment, Student, StudentIdentity


def get_recorded_name(record: AttemptRecord, path: Path) -> str:
    """Return the student's name in `record` or, for version 1, in the file name of `path`."""
    file_stem = unicodedata.normalize("NFC", path.stem)
    return record.student_name or file_stem.partition(f" {record.run_id[:8]}")[0]


def find_student(
    school: School, assignment: Assignment, record: AttemptRecord, recorded_name: str
) -> Student | None:
    """Return the student who wrote `record`, or None if that is not certain.

    Version 1 files have only a row id, which a restore can give to another student. So the id
    must agree with `recorded_name`, and the name must fit nobody else in `assignment`.
    """
    database = school.database
    filters = (
        {"uid": record.student_uid} if record.student_uid else {"legacy_id": record.student_id}
    )
    identity = database.find_latest(StudentIdentity, **filters)
    if identity is None:
        return None
    student = school.classes.get_student(identity.student_id)
    if record.student_uid:
        return student
    candidates = [(row, row.name) for row in get_assignment_students(database, assignment.id)]
    candidates += [(student, student.name), (student, identity.legacy_name)]
    stem = sanitize_stem(recorded_name).strip()
    # The second pass drops the number that told apart two entries which were merged since.
    for expected_stem in (stem, re.sub(r" \d+$", "", stem)):
        if matching_ids := {
            row.id
            for row, name in candidates
            for display_name in (name, f"{name} ({row.external_id})")
            if sanitize_stem(display_name).strip() == expected_stem
        }:
            return student if matching_ids == {student.id} else None
    return None
