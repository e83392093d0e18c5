"""Queries on the exposure tables."""

from collections.abc import Iterable
from typing import NamedTuple

from cat_desktop.storage.database import Database

ItemCounts = tuple[str, int, float, int, int]
"""The item id, then its use, decayed use, rejection and unfinished use counts."""


class BankCounts(NamedTuple):
    """A row of `exposure_banks`, with the JSON state of one active test or None."""

    id: int
    student_count: int
    unfinished_student_count: int
    active_test: str | None


def get_bank_counts(database: Database, bank_id: str, seed: int | None = None) -> BankCounts | None:
    """Return the counts of `bank_id` and the state of the test with `seed`, if it has any."""
    rows = database.query(
        """SELECT exposure_banks.id, students, unfinished, state FROM exposure_banks
        LEFT JOIN active_tests ON bank = exposure_banks.id AND seed = ? WHERE bank_id = ?""",
        seed,
        bank_id,
    )
    return BankCounts(*rows[0]) if rows else None


def save_bank_counts(
    database: Database, bank_id: str, student_count: int, unfinished_student_count: int
) -> int:
    """Insert or update the student counts of `bank_id`, and return its row id."""
    ((row_id,),) = database.query(
        """INSERT INTO exposure_banks (bank_id, students, unfinished) VALUES (?1, ?2, ?3)
        ON CONFLICT (bank_id) DO UPDATE SET students = ?2, unfinished = ?3 RETURNING id""",
        bank_id,
        student_count,
        unfinished_student_count,
    )
    return int(row_id)


def get_item_counts(database: Database, bank_row_id: int) -> list[ItemCounts]:
    return database.query(
        "SELECT item_id, uses, recent, turned_down, unfinished FROM exposure_counts WHERE bank = ?",
        bank_row_id,
    )


def save_item_counts(database: Database, bank_row_id: int, rows: Iterable[ItemCounts]) -> None:
    database.execute_many(
        """INSERT INTO exposure_counts (bank, item_id, uses, recent, turned_down, unfinished)
        VALUES (?1, ?2, ?3, ?4, ?5, ?6) ON CONFLICT (bank, item_id)
        DO UPDATE SET uses = ?3, recent = ?4, turned_down = ?5, unfinished = ?6""",
        [(bank_row_id, *row) for row in rows],
    )


def save_active_test(database: Database, bank_row_id: int, seed: int, state: str | None) -> None:
    """Store the JSON `state` of the newest attempt with `seed`, or delete it if None."""
    if state is None:
        database.query("DELETE FROM active_tests WHERE bank = ? AND seed = ?", bank_row_id, seed)
    elif not database.query(
        "UPDATE active_tests SET state = ? WHERE bank = ? AND seed = ? RETURNING id",
        state,
        bank_row_id,
        seed,
    ):
        database.query(
            """INSERT INTO active_tests (state, bank, seed, attempt_id) VALUES
            (?1, ?2, ?3, (SELECT id FROM attempts WHERE seed = ?3 ORDER BY id DESC LIMIT 1))""",
            state,
            bank_row_id,
            seed,
        )
