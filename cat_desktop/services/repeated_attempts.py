"""A student's several attempts at one assignment. All are kept, and exactly one counts."""

from cat_desktop.services.school import School
from cat_desktop.storage.queries import get_counted_attempt_ids
from cat_desktop.storage.rows import Attempt, DeletedAttempt


def list_repeated_attempts(school: School, attempt: Attempt) -> list[Attempt]:
    """Return the attempts by the student of `attempt` at its assignment, including `attempt`."""
    if attempt.student_id is None:
        return [attempt]
    return school.database.find(
        Attempt, student_id=attempt.student_id, assignment_id=attempt.assignment_id
    )


def is_attempt_counted(school: School, attempt: Attempt) -> bool:
    """Return whether results, exports and fits use `attempt`."""
    return bool(get_counted_attempt_ids(school.database, id=attempt.id))


def choose_attempt(school: School, attempt_id: int) -> None:
    """Count `attempt_id` instead of the student's other attempts, including later ones."""
    school.attempts.log_event(school.attempts.get_attempt(attempt_id), "choose")


def delete_attempt(school: School, attempt_id: int) -> None:
    """Delete `attempt_id` permanently. Importing its result file again does not restore it."""
    with school.database.transaction():
        attempt = school.attempts.get_attempt(attempt_id)
        if attempt.status != "finished":
            school.attempts.end_attempt(attempt, "teacher")  # Releases its exposure state.
        school.database.insert(DeletedAttempt, uid=attempt.uid, assignment_id=attempt.assignment_id)
        school.database.delete(attempt)
