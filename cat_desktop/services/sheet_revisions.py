"""Detection of score sheet rows that were saved before, possibly with a few cells different."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from cat_desktop.services.roster_reconciliation import get_name_key
from cat_desktop.storage.database import Database
from cat_desktop.storage.rows import Assignment, Attempt, Response, Student

_MIN_IDENTICAL_PROPORTION = 0.8
_MIN_DISTINCT_ROW_COUNT = 3
"""Fewer distinct score patterns, such as all full marks, could agree by chance."""


class SheetRow(NamedTuple):
    """A row of a score sheet."""

    label: str
    student_id: int | None
    scores: frozenset[tuple[str, float]]
    """The (item id, original score) pairs."""


class SavedRow(NamedTuple):
    """The stored attempt of a `SheetRow`."""

    attempt: Attempt
    is_changed: bool
    """Whether the sheet's scores differ from the stored ones."""


def is_same_sheet(identical_count: int, row_count: int) -> bool:
    """Return whether `identical_count` of `row_count` rows is all but a few mended ones."""
    return identical_count >= max(1, min(row_count - 1, _MIN_IDENTICAL_PROPORTION * row_count))


def find_saved_rows(
    database: Database, bank_id: str, title: str, rows: Sequence[SheetRow]
) -> dict[int, SavedRow]:
    """Return, by index into `rows`, the attempts of each earlier save of the same sheet.

    A save is of the same sheet if nearly all rows of the smaller one have the same student and the
    same scores in both. So a resit, or another class's sheet with the same title, does not match.
    """
    students = {student.id: student for student in database.find(Student)}
    saved_rows: dict[int, SavedRow] = {}
    for assignment in database.find(Assignment, kind="paper", bank_id=bank_id):
        attempts = database.find(Attempt, assignment_id=assignment.id)
        attempt_by_index = _match_students(attempts, students, rows)
        row_count = min(len(attempts), len(rows))
        if not is_same_sheet(len(attempt_by_index), row_count):
            continue
        identical = [
            index
            for index, attempt in attempt_by_index.items()
            if load_row_scores(database, attempt) == rows[index].scores
        ]
        is_distinctive = len({rows[index].scores for index in identical}) >= _MIN_DISTINCT_ROW_COUNT
        if is_same_sheet(len(identical), row_count) and (
            is_distinctive or title == assignment.title
        ):
            changed = attempt_by_index.keys() - set(identical)
            attempt_by_index |= _match_renamed_rows(database, attempts, attempt_by_index, rows)
            for index, attempt in attempt_by_index.items():
                saved_rows.setdefault(index, SavedRow(attempt, index in changed))
    return saved_rows


def load_row_scores(database: Database, attempt: Attempt) -> frozenset[tuple[str, float | None]]:
    """Return the scores of `attempt` in the form of `SheetRow.scores`."""
    responses = database.find(Response, attempt_id=attempt.id)
    return frozenset((response.item_id, response.score) for response in responses)


def _match_students(
    attempts: Iterable[Attempt], students: dict[int, Student], rows: Sequence[SheetRow]
) -> dict[int, Attempt]:
    """Pair `rows` with `attempts` by linked student, then by name or id, namesakes in order."""
    attempts_by_key: dict[object, list[Attempt]] = defaultdict(list)
    for attempt in attempts:
        student = students.get(attempt.student_id or 0)
        labels = (student.name, student.external_id) if student else (attempt.label,)
        for key in filter(None, (attempt.student_id, *map(get_name_key, labels))):
            attempts_by_key[key].append(attempt)
    attempt_by_index: dict[int, Attempt] = {}
    matched_ids = set()
    for is_by_label in (False, True):
        for index, row in enumerate(rows):
            row_key = get_name_key(row.label) if is_by_label else row.student_id
            for attempt in attempts_by_key.get(row_key, ()):
                if index not in attempt_by_index and attempt.id not in matched_ids:
                    attempt_by_index[index] = attempt
                    matched_ids.add(attempt.id)
    return attempt_by_index


def _match_renamed_rows(
    database: Database,
    attempts: Sequence[Attempt],
    attempt_by_index: dict[int, Attempt],
    rows: Sequence[SheetRow],
) -> dict[int, Attempt]:
    """Pair the remaining rows whose index and scores are unchanged: their name was mended."""
    matched_ids = {attempt.id for attempt in attempt_by_index.values()}
    return {
        index: attempt
        for index, (attempt, row) in enumerate(zip(attempts, rows, strict=False))
        if index not in attempt_by_index
        and attempt.id not in matched_ids
        and load_row_scores(database, attempt) == row.scores
    }
