"""Queries that join or aggregate tables."""

import json
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from cat_desktop.storage.database import Database, format_select_list
from cat_desktop.storage.rows import Assignment, Student

ASSIGNMENT_CHUNK_SIZE, ATTEMPT_CHUNK_SIZE = 100, 250
"""These limit how long a query of many rows keeps other threads from the database."""

EFFECTIVE_SCORE_SQL = "CASE WHEN responses.voided THEN NULL ELSE coalesce(override, points) END"
EVIDENCE_SCORE_SQL = "iif(responses.voided, NULL, coalesce(override_category, override, points))"
"""See `Response.evidence_score`."""

_SAME_STUDENT_AND_ASSIGNMENT_SQL = """attempts AS other INDEXED BY attempts_by_student
    WHERE other.student_id = attempts.student_id AND other.assignment_id = attempts.assignment_id"""
_IS_PRIMARY_SQL = f"""(NOT EXISTS (
    SELECT 1 FROM {_SAME_STUDENT_AND_ASSIGNMENT_SQL} AND other.id != attempts.id
) OR attempts.id = (
    SELECT other.id FROM {_SAME_STUDENT_AND_ASSIGNMENT_SQL}
    ORDER BY
        (SELECT max(events.id) FROM events
            WHERE events.attempt_id = other.id AND events.kind = 'choose') DESC,
        iif(other.stop_reason IN ('skills', 'pattern', 'length', 'exhausted'), 1e9, other.position)
            DESC,
        other.finished_at NULLS LAST, other.id
    LIMIT 1))"""
"""Whether a row of `attempts` is the one that counts among its student's at its assignment.

The order is: the teacher's latest choice, ended by the engine, most responses, first to finish.
"""

IS_COUNTED_SQL = f"""(+attempts.assignment_id NOT IN (
    SELECT practice.id FROM assignments AS practice WHERE practice.kind = 'practice'
) AND {_IS_PRIMARY_SQL})"""
"""Whether a row of `attempts` is a result. Practice never is."""

RECIPIENT_IDS_SQL = """SELECT id FROM students
    WHERE class_id = (SELECT class_id FROM assignments WHERE id = ?1 AND NOT has_recipients)
    UNION ALL SELECT student_id FROM recipients WHERE assignment_id = ?1"""
"""The ids of the students for whom the assignment with id ?1 is set."""


def get_counted_attempt_ids(database: Database, **filters: int) -> set[int]:
    """Return the ids of the counted attempts, among those whose columns equal `filters`.

    Unlike `IS_COUNTED_SQL`, this includes one attempt for each student at a practice.
    """
    conditions = " AND ".join([*(f"{column} = ?" for column in filters), _IS_PRIMARY_SQL])
    rows = database.query(f"SELECT id FROM attempts WHERE {conditions}", *filters.values())
    return {attempt_id for (attempt_id,) in rows}


def get_effective_scores(database: Database, attempt_id: int) -> list[tuple[str, float | None]]:
    """Return an attempt's (item id, evidence score) pairs in order, with None if voided."""
    return database.query(
        f"SELECT item_id, {EVIDENCE_SCORE_SQL} FROM responses"
        " WHERE attempt_id = ? AND coalesce(override, points) IS NOT NULL ORDER BY position",
        attempt_id,
    )


def get_previously_seen_item_ids(database: Database, attempt_id: int) -> list[str]:
    """Return the bank's items that the student saw in other attempts, paper ones included."""
    rows = database.query(
        """SELECT DISTINCT item_id FROM attempts AS this
        JOIN assignments AS this_test ON this_test.id = this.assignment_id
        JOIN attempts AS other ON other.student_id = this.student_id AND other.id != this.id
        JOIN assignments AS other_test ON other_test.id = other.assignment_id
        JOIN responses ON responses.attempt_id = other.id
        WHERE this.id = ? AND other_test.bank_id = this_test.bank_id""",
        attempt_id,
    )
    return [item_id for (item_id,) in rows]


def get_finished_scores(
    database: Database, bank_id: str, kind: str
) -> list[tuple[str, str, str, float, float]]:
    """Return (attempt uid, item id, item version, score, max score) for a bank.

    Only non-voided responses in finished, counted attempts at assignments of `kind` are included.
    """
    return database.query(
        f"""SELECT attempts.uid, item_id, item_version, {EVIDENCE_SCORE_SQL} AS counted, maximum
        FROM assignments
        JOIN attempts ON assignment_id = assignments.id AND status = 'finished'
        JOIN responses ON attempt_id = attempts.id
        WHERE bank_id = ? AND kind = ? AND counted IS NOT NULL
        AND attempts.id IN (SELECT id FROM attempts WHERE {IS_COUNTED_SQL})
        ORDER BY attempts.id, responses.position""",
        bank_id,
        kind,
    )


def count_finished_attempts(
    database: Database, bank_id: str, kind: str, items: Iterable[tuple[str, str]]
) -> int:
    """Count the finished attempts with an effective score on any of `items`, as (id, version)."""
    rows = database.query(
        "SELECT id FROM assignments WHERE bank_id = ? AND kind = ?", bank_id, kind
    )
    counts = database.query_in_chunks(
        f"""SELECT count(*) FROM attempts WHERE assignment_id IN (SELECT value FROM json_each(?))
        AND status = 'finished' AND {IS_COUNTED_SQL} AND EXISTS (
            SELECT 1 FROM responses
            WHERE attempt_id = attempts.id AND {EFFECTIVE_SCORE_SQL} IS NOT NULL
            AND item_id || ' ' || item_version IN (SELECT value FROM json_each(?)))""",
        (assignment_id for (assignment_id,) in rows),
        ASSIGNMENT_CHUNK_SIZE,
        json.dumps([" ".join(item) for item in items]),
    )
    return sum(count for (count,) in counts)


class AvailableAssignment(NamedTuple):
    """An assignment as the students' login lists it."""

    id: int
    title: str
    class_id: int | None


def get_available_assignments(
    database: Database, solution_cutoff_time: float
) -> list[AvailableAssignment]:
    """Return what a student can start, resume or view the solutions of, newest first."""
    rows = database.query(
        f"""SELECT id, title, class_id FROM assignments WHERE kind != 'paper' AND (
            is_open AND iif(has_recipients,
                EXISTS (SELECT 1 FROM recipients WHERE assignment_id = assignments.id),
                EXISTS (SELECT 1 FROM students WHERE class_id = assignments.class_id))
            OR released AND set_at > ?
                AND EXISTS (SELECT 1 FROM attempts WHERE assignment_id = assignments.id)
            OR id IN (SELECT assignment_id FROM attempts INDEXED BY unfinished_attempts
                WHERE status != 'finished' AND {_IS_PRIMARY_SQL}))
        ORDER BY set_at DESC, id""",
        solution_cutoff_time,
    )
    return list(map(AvailableAssignment._make, rows))


def get_newest_assignments(
    database: Database, kinds: Sequence[str], limit: int | None
) -> list[Assignment]:
    """Return the assignments of `kinds`, newest first: up to `limit`, or all if it is None."""
    rows = database.query(
        f"""SELECT {format_select_list(Assignment)} FROM assignments
        WHERE kind IN (SELECT value FROM json_each(?)) ORDER BY set_at DESC, id LIMIT ?""",
        json.dumps(kinds),
        -1 if limit is None else limit,
    )
    return [Assignment(*row) for row in rows]


def get_attempt_counts(
    database: Database, assignment_ids: Sequence[int]
) -> dict[int, tuple[int, int, int]]:
    """Return (started, finished, started by current recipients) counts by assignment id."""
    sql = f"""SELECT assignment_id, count(*), sum(status = 'finished'), count(DISTINCT students.id)
        FROM attempts JOIN assignments ON assignments.id = assignment_id
        LEFT JOIN students ON students.id = student_id AND iif(
            has_recipients,
            EXISTS (SELECT 1 FROM recipients
                WHERE recipients.assignment_id = assignments.id AND student_id = students.id),
            students.class_id = assignments.class_id)
        WHERE assignment_id IN (SELECT value FROM json_each(?)) AND {_IS_PRIMARY_SQL} GROUP BY 1"""
    rows = database.query_in_chunks(sql, assignment_ids, ASSIGNMENT_CHUNK_SIZE)
    return {row[0]: row[1:] for row in rows}


def get_recipient_counts(database: Database) -> dict[int, int]:
    """Return the number of chosen students by assignment id, where there are any."""
    return dict(database.query("SELECT assignment_id, count(*) FROM recipients GROUP BY 1"))


def get_recipient_ids(database: Database, assignment_id: int) -> set[int]:
    """Return the ids of the students for whom the assignment is set."""
    return {student_id for (student_id,) in database.query(RECIPIENT_IDS_SQL, assignment_id)}


def get_class_sizes(database: Database) -> dict[int, int]:
    """Return the student count by class id. Empty classes are omitted."""
    return dict(database.query("SELECT class_id, count(*) FROM students GROUP BY 1"))


def get_duplicate_pin_student_ids(database: Database) -> list[int]:
    """Return the students who have the PIN of a classmate who was added earlier."""
    rows = database.query(
        "SELECT id FROM students EXCEPT SELECT min(id) FROM students GROUP BY class_id, pin"
    )
    return [student_id for (student_id,) in rows]


def get_student_names(database: Database) -> list[tuple[int, str]]:
    """Return the id and name of every student."""
    return database.query("SELECT id, name FROM students ORDER BY id")


def get_attempt_uids(database: Database) -> list[str]:
    """Return the uid of every attempt."""
    return [uid for (uid,) in database.query("SELECT uid FROM attempts")]


class TimedResponse(NamedTuple):
    """The timing and original score of one response."""

    presented_at: float
    duration_seconds: float
    score: float


def get_latest_responses(database: Database, attempt_id: int, count: int) -> list[TimedResponse]:
    """Return up to `count` scored responses of an attempt, newest first."""
    rows = database.query(
        "SELECT shown_at, seconds, points FROM responses"
        " WHERE attempt_id = ? AND seconds IS NOT NULL ORDER BY position DESC LIMIT ?",
        attempt_id,
        count,
    )
    return [TimedResponse(*row) for row in rows]


def get_assignment_students(database: Database, assignment_id: int) -> list[Student]:
    """Return the assignment's recipients, plus students who started it and then left the class."""
    rows = database.query(
        f"""SELECT {format_select_list(Student)} FROM students
        WHERE id IN ({RECIPIENT_IDS_SQL})
        OR id IN (SELECT student_id FROM attempts WHERE assignment_id = ?1) ORDER BY id""",
        assignment_id,
    )
    return [Student(*row) for row in rows]
