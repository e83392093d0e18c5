"""Queries for reports. An assignment may have 20,000 attempts, so they select few columns."""

import json
from collections.abc import Sequence
from typing import NamedTuple

from cat_desktop.storage.database import Database, format_select_list
from cat_desktop.storage.queries import (
    ASSIGNMENT_CHUNK_SIZE,
    EFFECTIVE_SCORE_SQL,
    EVIDENCE_SCORE_SQL,
    IS_COUNTED_SQL,
    RECIPIENT_IDS_SQL,
)
from cat_desktop.storage.rows import Assignment, Response

_ASSIGNMENT_RESPONSES_SQL = (
    f"SELECT {format_select_list(Response)} FROM responses"
    " JOIN attempts ON attempts.id = attempt_id WHERE assignment_id = ?"
)


class Participant(NamedTuple):
    """An attempt joined with its student. `id` is None for a student who has not started."""

    id: int | None
    student_id: int | None
    name: str
    external_id: str
    class_name: str
    status: str
    position: int = 0
    model_document_id: int = 0
    model_name: str = ""
    config_document_id: int | None = None
    covariates: str = "{}"
    skill_estimates: str = "[]"


def get_participants(database: Database, assignment: Assignment) -> list[Participant]:
    """Return the counted attempts at `assignment` in start order, then the absent recipients."""
    rows = database.query(
        f"""SELECT attempts.id, student_id, coalesce(students.name, label), coalesce(code, ''),
            coalesce(classes.name, class_label), status, position, model, model_name, rules,
            attempts.personal, bars
        FROM attempts
        LEFT JOIN students ON students.id = student_id
        LEFT JOIN classes ON classes.id = students.class_id
        WHERE assignment_id = ? AND {IS_COUNTED_SQL} ORDER BY attempts.id""",
        assignment.id,
    )
    absent_rows = database.query(
        f"""SELECT NULL, students.id, students.name, code, classes.name, 'missing'
        FROM students JOIN classes ON classes.id = class_id
        WHERE students.id IN ({RECIPIENT_IDS_SQL}) AND NOT EXISTS (
            SELECT 1 FROM attempts WHERE student_id = students.id AND +assignment_id = ?1)""",
        assignment.id,
    )
    return [*map(Participant._make, rows), *(Participant(*row) for row in absent_rows)]


class PeerAttempt(NamedTuple):
    """A finished attempt in the reference group of a percentile rank."""

    id: int
    """The attempt id."""
    assignment_id: int
    student_id: int | None
    class_id: int | None
    model_document_id: int
    config_document_id: int
    """0 for a paper attempt."""
    started_at: float


def get_peer_attempts(database: Database, assignment: Assignment) -> list[PeerAttempt]:
    """Return the finished attempts with responses on the bank of `assignment`.

    Without a bank, return those on the same model.
    """
    assignment_ids = database.query(
        "SELECT id FROM assignments WHERE bank_id = ?1 AND (?1 != '' OR model = ?2) ORDER BY id",
        assignment.bank_id,
        assignment.model_document_id,
    )
    rows = database.query_in_chunks(
        f"""SELECT attempts.id, assignment_id, student_id,
            iif(student_id, coalesce(assignments.class_id, students.class_id), NULL),
            attempts.model, ifnull(attempts.rules, 0), started_at
        FROM assignments CROSS JOIN attempts ON assignment_id = assignments.id
        LEFT JOIN students ON students.id = student_id
        WHERE assignments.id IN (SELECT value FROM json_each(?))
        AND status = 'finished' AND position > 0 AND {IS_COUNTED_SQL}""",
        (assignment_id for (assignment_id,) in assignment_ids),
        ASSIGNMENT_CHUNK_SIZE,
    )
    return list(map(PeerAttempt._make, rows))


def get_effective_score_arrays(
    database: Database, attempt_ids: Sequence[int], as_evidence: bool
) -> list[tuple[int, str, str]]:
    """Return (attempt id, item ids, effective scores), the last two as JSON arrays.

    Fetching one row per response would be several times slower. With `as_evidence`, an override
    becomes its nearest score category.
    """
    score_sql = EVIDENCE_SCORE_SQL if as_evidence else EFFECTIVE_SCORE_SQL
    return database.query(
        f"""SELECT attempt_id, json_group_array(item_id), json_group_array({score_sql})
        FROM responses WHERE attempt_id IN (SELECT value FROM json_each(?)) AND points IS NOT NULL
        GROUP BY attempt_id""",
        json.dumps(attempt_ids),
    )


def get_presented_responses(database: Database, assignment: Assignment) -> list[Response]:
    """Return the responses, scored or not, to the on-screen items of the counted attempts."""
    if assignment.kind == "paper":
        return []
    sql = f"{_ASSIGNMENT_RESPONSES_SQL} AND {IS_COUNTED_SQL} ORDER BY responses.id"
    return [Response(*row) for row in database.query(sql, assignment.id)]


def get_corrected_scores(
    database: Database, assignment_id: int
) -> list[tuple[int, str, float, int]]:
    """Return (attempt id, item id, score with any override, is voided) of each scored response."""
    return database.query(
        """SELECT attempt_id, item_id, coalesce(override, points), voided
        FROM responses JOIN attempts ON attempts.id = attempt_id
        WHERE assignment_id = ? AND points IS NOT NULL ORDER BY attempt_id, responses.id""",
        assignment_id,
    )


def get_item_responses(database: Database, assignment_id: int, item_id: str) -> list[Response]:
    """Return every response to `item_id` in an assignment, scored or not."""
    sql = f"{_ASSIGNMENT_RESPONSES_SQL} AND item_id = ?"
    return [Response(*row) for row in database.query(sql, assignment_id, item_id)]


def get_withdrawn_item_ids(database: Database, assignment_id: int) -> list[str]:
    """Return the items that were voided for all students, including those who start later."""
    sql = "SELECT item_id FROM withdrawn_items WHERE assignment_id = ? ORDER BY id"
    return [item_id for (item_id,) in database.query(sql, assignment_id)]


def set_item_withdrawn(
    database: Database, assignment_id: int, item_id: str, is_withdrawn: bool
) -> None:
    """Add `item_id` to the assignment's withdrawn items, or remove it."""
    database.query(
        "INSERT OR IGNORE INTO withdrawn_items (assignment_id, item_id) VALUES (?, ?)"
        if is_withdrawn
        else "DELETE FROM withdrawn_items WHERE assignment_id = ? AND item_id = ?",
        assignment_id,
        item_id,
    )


def get_change_count(database: Database) -> int:
    """Return a counter that increases with every write, for cache invalidation."""
    return int(database.query("SELECT total_changes()")[0][0])
