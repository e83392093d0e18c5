"""Queries for the markbook and for the detection of new results."""

import json
from collections.abc import Iterable, Sequence
from typing import Any

from cat_desktop.storage.database import Database, format_select_list
from cat_desktop.storage.queries import IS_COUNTED_SQL
from cat_desktop.storage.rows import Attempt
from cat_desktop.storage.stored_keys import MARKBOOK_ENTRY_VERSION

_STUDENT_CHUNK_SIZE, _ENTRY_CHUNK_SIZE = 500, 5000
"""These limit how long one query keeps other threads from the database."""


def _query_id_ranges(database: Database, sql: str, table: str, chunk_size: int) -> list[Any]:
    """Run `sql` with ?1 and ?2 bound to successive ranges that cover the ids of `table`."""
    ((max_id,),) = database.query(f"SELECT ifnull(max(id), 0) FROM {table}")
    rows = []
    for start in range(1, max_id + 1, chunk_size):
        rows += database.query(sql, start, start + chunk_size - 1)
    return rows


def get_counted_attempts(database: Database) -> list[tuple[float, int, int, int]]:
    """Return (start time, id, student id, assignment id) of students' tests, in any order."""
    sql = f"""SELECT started_at, id, student_id, assignment_id FROM attempts
        WHERE student_id BETWEEN ?1 AND ?2 AND {IS_COUNTED_SQL}"""
    return _query_id_ranges(database, sql, "students", _STUDENT_CHUNK_SIZE)


def get_entries(database: Database) -> list[tuple[int, int, bytes]]:
    """Return (attempt id, layout document id, cells) of each entry in the current format."""
    sql = f"""SELECT id, layout, cells FROM markbook_entries
        WHERE id BETWEEN ?1 AND ?2 AND format = {MARKBOOK_ENTRY_VERSION}"""
    return _query_id_ranges(database, sql, "markbook_entries", _ENTRY_CHUNK_SIZE)


def get_finished_attempts(database: Database, attempt_ids: Sequence[int]) -> list[Attempt]:
    """Return those of `attempt_ids` that are finished and have responses."""
    rows = database.query(
        f"""SELECT {format_select_list(Attempt)} FROM attempts
        WHERE id IN (SELECT value FROM json_each(?)) AND +status = 'finished' AND position > 0""",
        json.dumps(attempt_ids),
    )
    return [Attempt(*row) for row in rows]


def store_entries(database: Database, entries: Iterable[tuple[int, int, bytes]]) -> None:
    """Store each (attempt id, layout document id, cells) of `entries`."""
    database.execute_many(
        f"""INSERT OR REPLACE INTO markbook_entries (id, format, layout, cells)
        VALUES (?, {MARKBOOK_ENTRY_VERSION}, ?, ?)""",
        entries,
    )


def get_results_fingerprint(database: Database, assignment_id: int) -> int:
    """Return a hash that changes when a result of `assignment_id` arrives or changes."""
    sql = "SELECT id, student_id, status, position, bars FROM attempts WHERE assignment_id = ?"
    return hash(tuple(database.query(sql, assignment_id)))


def get_paper_scores(
    database: Database, assignment_id: int
) -> list[tuple[int, str, float, float | None]]:
    """Return (attempt id, item id, original score, override) for each response to a paper."""
    return database.query(
        """SELECT attempt_id, item_id, points, override
        FROM attempts JOIN responses ON attempt_id = attempts.id WHERE assignment_id = ?""",
        assignment_id,
    )


def get_linked_class_ids(database: Database, assignment_id: int) -> list[int]:
    """Return the classes of the students who have an attempt at `assignment_id`."""
    rows = database.query(
        """SELECT DISTINCT class_id FROM attempts JOIN students ON students.id = student_id
        WHERE assignment_id = ?""",
        assignment_id,
    )
    return [class_id for (class_id,) in rows]
