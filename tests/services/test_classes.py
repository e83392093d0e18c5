import pytest

from cat_desktop.common.messages import UserError
from cat_desktop.common.rate_limiter import RateLimiter, RateLimitError
from cat_desktop.services.privacy.erasure import erase_students
from cat_desktop.spreadsheets.roster_reader import RosterEntry
from cat_desktop.storage.rows import Attempt
from tests.support.classroom import answer_all_items, create_classroom, start_session


def test_recovery_code_survives_a_password_change(school):
    recovery_code = school.authentication.set_password("příliš tajné")
    with pytest.raises(UserError, match="not the password"):
        school.authentication.verify_password("prilis tajne")
    school.authentication.set_password("another one")
    school.authentication.verify_password("another one")
    school.authentication.verify_recovery_code(recovery_code.lower().replace("-", " "))
    with pytest.raises(UserError, match="not the recovery code"):
        school.authentication.verify_recovery_code("another one")


def test_pin_failures_lock_out_one_student_until_pin_reset(school):
    _, (student, other_student, _) = create_classroom(school)
    for _ in range(5):
        with pytest.raises(UserError, match="not the PIN"):
            school.authentication.verify_pin(student.id, "ž")
    with pytest.raises(RateLimitError):
        school.authentication.verify_pin(student.id, student.pin)
    school.authentication.verify_pin(other_student.id, other_student.pin)
    school.authentication.verify_pin(student.id, school.classes.reset_pin(student.id))


def test_rate_limiter_doubles_backoff():
    now = [0]
    rate_limiter = RateLimiter(lambda: now[0])
    for _ in range(6):
        rate_limiter.record_failure("key")
    now[0] = 59
    with pytest.raises(RateLimitError):
        rate_limiter.check_limit("key")
    now[0] = 60
    rate_limiter.check_limit("key")


def test_add_students_is_idempotent_and_keeps_duplicate_names(school):
    school_class = school.classes.create_class("2B")
    entries = [("Jan  Novák", ""), ("Jan Novák", ""), ("Eva", "007"), ("Eva", "008")]
    assert len(school.classes.add_students(school_class.id, entries)) == 4
    assert school.classes.add_students(school_class.id, entries) == []
    (duplicates,) = school.classes.find_likely_duplicates()
    assert [student.name for student in duplicates] == ["Jan Novák"] * 2


def test_merge_students_keeps_both_attempts(school):
    assignment, (target, duplicate, absent) = create_classroom(school, length=2)
    for student in (target, duplicate):
        answer_all_items(start_session(school, assignment, student))
    school.classes.merge_students(target.id, duplicate.id)
    entries = [
        (entry.name, bool(entry.attempt)) for entry in school.assignments.get_roster(assignment.id)
    ]
    assert sorted(entries) == [(target.name, True), (absent.name, False)]
    assert len(school.database.find(Attempt, student_id=target.id)) == 2


def test_erase_students_removes_name_from_database_files(school, home_directory):
    assignment, _ = create_classroom(school, length=2)
    student = school.classes.add_student(assignment.class_id, "Xanthippe Unmistakable")
    answer_all_items(start_session(school, assignment, student))

    def is_name_on_disk():
        return any(b"Xanthippe" in file.read_bytes() for file in home_directory.glob("records*"))

    assert is_name_on_disk()
    erase_students(school, [student.id])
    assert not is_name_on_disk()
    assert school.assignments.list_summaries()[0].started_count == 0


def test_import_roster_selects_class_by_school_name(school):
    north, south = (school.classes.create_class("2B", name) for name in ("North", "South"))
    school.classes.add_student(south.id, "Eva")
    roster = [RosterEntry(id="7", name="Eva", class_name="2b", covariates={})]
    assert school.classes.import_roster(roster, "", "point", True, "South") == []
    assert [student.external_id for student in school.classes.list_students(south.id)] == ["7"]
    assert school.classes.list_students(north.id) == []


def test_add_students_matches_by_name_when_sequence_numbers_shift(school):
    school_class = school.classes.create_class("2B")
    school.classes.add_students(school_class.id, [("Bea", "1"), ("Cyril", "2"), ("Dan", "3")])
    added = school.classes.add_students(
        school_class.id, [("Adam", "1"), ("Bea", "2"), ("Dan", "3")]
    )
    assert [student.name for student in added] == ["Adam"]
    external_ids = {
        student.name: student.external_id
        for student in school.classes.list_students(school_class.id)
    }
    assert external_ids == {"Adam": "1", "Bea": "2", "Cyril": "", "Dan": "3"}
