"""Queries about open tests, and about what a student has worked on."""

from cat_desktop.storage.database import Database

_UNFINISHED_TESTS_SQL = """assignments CROSS JOIN attempts ON assignment_id = assignments.id
    AND kind = 'adaptive' AND status IN ('answering', 'paused')"""


def get_open_test_documents(database: Database) -> list[tuple[int, int]]:
    """Return the (bank, config) document ids of the tests that are open or unfinished."""
    return database.query(
        f"""SELECT bank, rules FROM assignments WHERE kind = 'adaptive' AND is_open
        UNION SELECT bank, assignments.rules FROM {_UNFINISHED_TESTS_SQL}"""
    )


def get_unfinished_tests(database: Database, student_id: int) -> list[tuple[str, int, int]]:
    """Return (title, bank document id, config document id) of the student's unfinished tests."""
    return database.query(
        """SELECT title, bank, assignments.rules FROM attempts
        CROSS JOIN assignments ON assignments.id = assignment_id
        WHERE student_id = ? AND status != 'finished' AND kind = 'adaptive'""",
        student_id,
    )


def get_pending_instance_ids(database: Database, item_id: str, item_version: str) -> list[int]:
    """Return the document ids of the item's instances that await an answer in a test."""
    rows = database.query(
        f"""SELECT shown FROM {_UNFINISHED_TESTS_SQL}
        CROSS JOIN responses ON attempt_id = attempts.id AND responses.position = attempts.position
        WHERE item_id = ? OR item_version = ?""",
        item_id,
        item_version,
    )
    return [document_id for (document_id,) in rows]


def get_last_use_times(database: Database, student_id: int, bank_id: str) -> dict[str, float]:
    """Return when the student last answered each item of the bank, in a test or in practice."""
    return dict(
        database.query(
            """SELECT item_id, max(started_at) FROM attempts
            CROSS JOIN assignments ON assignments.id = assignment_id
            CROSS JOIN responses ON attempt_id = attempts.id
            WHERE student_id = ? AND bank_id = ? AND points IS NOT NULL GROUP BY 1""",
            student_id,
            bank_id,
        )
    )
