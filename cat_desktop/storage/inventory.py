"""A summary of a database's contents by which two copies can be compared, at any version."""

from collections import Counter
from typing import NamedTuple

from cat_desktop.storage.database import Database


class ResponseSummary(NamedTuple):
    assignment_uid: str
    correction: tuple[float | None, bool]
    """The override score, and whether the response is voided."""


class Inventory(NamedTuple):
    responses: dict[tuple[str, int], ResponseSummary]
    """The scored responses by (attempt uid, position)."""
    student_names: Counter[str]
    assignment_titles: dict[str, str]
    """Keyed by uid."""


def load_inventory(database: Database) -> Inventory:
    rows = database.query(
        """SELECT attempts.uid, responses.position, assignments.uid, override, voided
        FROM responses JOIN attempts ON attempts.id = attempt_id
        JOIN assignments ON assignments.id = assignment_id WHERE points IS NOT NULL"""
    )
    return Inventory(
        {row[:2]: ResponseSummary(row[2], row[3:]) for row in rows},
        Counter(name for (name,) in database.query("SELECT name FROM students")),
        dict(database.query("SELECT uid, title FROM assignments")),
    )
