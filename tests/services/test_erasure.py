from contextlib import closing

import pytest

from cat_desktop.services import database_location
from cat_desktop.services.calibration.manual_entry import ManualSheet, ManualSheetStore
from cat_desktop.services.privacy.erasure import erase_students
from cat_desktop.services.school import School
from cat_desktop.storage.backups import create_backup, create_daily_backup, list_backups
from cat_desktop.storage.rows import Attempt, Student
from tests.support.classroom import answer_all_items, create_classroom, start_session
from tests.support.records import (
    PASSWORD,
    install_released_database,
    read_scores,
    restore_file,
    zero_page,
)

pytestmark = pytest.mark.recovery


def dump_rows(path):
    """Return the text of every row in the database at `path`."""
    with closing(School(path, password=PASSWORD, is_copy=True)) as school:
        tables = school.database.query("SELECT name FROM sqlite_schema WHERE type = 'table'")
        return repr([school.database.query(f"SELECT * FROM {name}") for (name,) in tables])


def list_all_files(path):
    return [path, *list_backups(path)]


@pytest.fixture
def assignment(school):
    school.authentication.set_password(PASSWORD)
    return create_classroom(school, length=2).assignment


def test_erasure_covers_typed_marks_unlinked_rows_and_backups(school, assignment):
    student = school.classes.add_student(assignment.class_id, "Xanthippe Misspelt", "17")
    other = next(row for row in school.classes.list_students() if row.id != student.id)
    for sitter in (student, other):
        answer_all_items(start_session(school, assignment, sitter))
    unlinked = school.attempts.create_attempt(assignment, student, seed=9)
    school.database.update(unlinked, student_id=None, label="MISSPELT, Xanthippe")
    rows = [("17", student.name), ("", other.name)]
    ManualSheetStore(school.database).save(ManualSheet.create_blank("Quiz", {}, rows))
    create_daily_backup(school.database)
    create_backup(school.database, "damaged")
    zero_page(next(path for path in list_backups(school.database.path) if "dam" in path.name), 2)
    assert erase_students(school, [student.id]) == []
    assert ManualSheetStore(school.database).load_all()["Quiz"].rows[2:] == [["", other.name]]
    school.close()
    for path in list_all_files(school.database.path):
        assert "xanthippe" not in dump_rows(path).lower()
        assert [score[0] for score in read_scores(path).values()] == [other.name] * 2


def test_erasure_follows_renames_merges_and_moves(school, assignment, home_directory, tmp_path):
    first, second = (
        school.classes.add_student(assignment.class_id, name)
        for name in ("Xanthippe One", "Xanthippe Two")
    )
    create_daily_backup(school.database)
    school.classes.merge_students(first.id, second.id)
    school.classes.update_student(first.id, "Renamed", "", 0)
    database_location.move_database(school.database, tmp_path)
    with closing(School(tmp_path / "records.sqlite", password=PASSWORD)) as moved:
        erase_students(moved, [first.id])
    for path in list_backups(home_directory / "records.sqlite"):
        rows = dump_rows(path)
        assert ("Xanthippe" in rows, "Renamed" in rows, "Student 0" in rows) == (False, False, True)


def test_erasure_spares_a_namesake(school, assignment):
    erased, kept = (school.classes.add_student(assignment.class_id, "Eva", code) for code in "12")
    sheet = ManualSheet.create_blank("Quiz", {}, [("1", "Eva"), ("2", "Eva")])
    ManualSheetStore(school.database).save(sheet)
    create_daily_backup(school.database)
    erase_students(school, [erased.id])
    school.close()
    for path in list_all_files(school.database.path):
        with closing(School(path, password=PASSWORD, is_copy=True)) as copy:
            assert copy.database.find(Student, name="Eva") == [kept]
            assert ManualSheetStore(copy.database).load_all()["Quiz"].rows[2:] == [["2", "Eva"]]


def test_erasure_spares_a_student_who_had_the_row_id_before_a_restore(school, assignment):
    create_daily_backup(school.database)
    path = school.database.path
    earlier = school.classes.add_student(assignment.class_id, "Earlier")
    restore_file(list_backups(path)[0], school.database)
    with closing(School(path, password=PASSWORD)) as restored:
        later = restored.classes.add_student(assignment.class_id, "Later")
        assert later.id == earlier.id
        erase_students(restored, [later.id])
    assert any("Earlier" in dump_rows(backup) for backup in list_backups(path))


def test_erasure_covers_version_1_backups(home_directory):
    path = install_released_database(home_directory)
    with closing(School(path)) as school:
        school.authentication.set_password(PASSWORD)
        student = school.classes.get_student(school.database.find(Attempt)[0].student_id)
        erase_students(school, [student.id])
    assert len(list_backups(path)) >= 2
    for file_path in list_all_files(path):
        assert student.name not in dump_rows(file_path)
        assert read_scores(file_path)
