"""Queries for the responses behind verdicts, starting abilities and refitted models."""

from collections.abc import Sequence

from cat_desktop.storage.database import Database
from cat_desktop.storage.queries import ATTEMPT_CHUNK_SIZE, EFFECTIVE_SCORE_SQL, IS_COUNTED_SQL

_FINISHED_ATTEMPTS_SQL = f"""SELECT attempts.id, attempts.model FROM assignments
    JOIN attempts ON assignment_id = assignments.id
    WHERE status = 'finished' AND position > 0 AND {IS_COUNTED_SQL}"""


def get_timed_responses(
    database: Database, attempt_ids: Sequence[int]
) -> list[tuple[int, str, float, float, str]]:
    """Return (attempt id, item id, seconds, effective score, answer) in presentation order.

    Voided responses, paper responses and drafts that were never submitted are omitted.
    """
    return database.query_in_chunks(
        f"""SELECT attempt_id, item_id, seconds, {EFFECTIVE_SCORE_SQL} AS counted, answer
        FROM responses WHERE attempt_id IN (SELECT value FROM json_each(?))
        AND seconds IS NOT NULL AND counted IS NOT NULL AND NOT from_draft
        ORDER BY attempt_id, position""",
        sorted(set(attempt_ids)),
        ATTEMPT_CHUNK_SIZE,
    )


def get_versioned_scores(
    database: Database, attempt_ids: Sequence[int]
) -> list[tuple[int, str, str, float, float]]:
    """Return (attempt id, item id, item version, max score, effective score), without voided."""
    return database.query_in_chunks(
        f"""SELECT attempt_id, item_id, item_version, maximum, {EFFECTIVE_SCORE_SQL} AS counted
        FROM responses WHERE attempt_id IN (SELECT value FROM json_each(?))
        AND counted IS NOT NULL""",
        sorted(set(attempt_ids)),
        ATTEMPT_CHUNK_SIZE,
    )


def has_bank_attempts(database: Database, bank_id: str) -> bool:
    """Return whether `get_bank_attempts` would find any, more cheaply."""
    sql = f"""SELECT 1 FROM assignments CROSS JOIN attempts ON assignment_id = assignments.id
        WHERE bank_id = ? AND status = 'finished' AND position > 0 AND {IS_COUNTED_SQL} LIMIT 1"""
    return bool(database.query(sql, bank_id))


def get_bank_attempts(database: Database, bank_id: str, limit: int) -> list[tuple[int, int]]:
    """Return (id, model document id) of the newest `limit` finished attempts on `bank_id`."""
    # This walks back from the bank's newest attempt until `limit`, where a join would sort all.
    return database.query(
        f"""SELECT id, model FROM attempts
        WHERE +assignment_id IN (SELECT id FROM assignments WHERE bank_id = ?1)
        AND id <= (SELECT max((SELECT max(id) FROM attempts WHERE assignment_id = assignments.id))
            FROM assignments WHERE bank_id = ?1)
        AND +status = 'finished' AND position > 0 AND {IS_COUNTED_SQL}
        ORDER BY id DESC LIMIT ?2""",
        bank_id,
        limit,
    )


def get_student_attempts(
    database: Database, student_id: int, preferred_bank_id: str
) -> list[tuple[int, int]]:
    """Return (id, model document id) of finished attempts: the preferred bank's, newest first."""
    sql = f"{_FINISHED_ATTEMPTS_SQL} AND student_id = ? ORDER BY bank_id != ?, started_at DESC"
    return database.query(sql, student_id, preferred_bank_id)
