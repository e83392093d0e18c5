"""The stored verdicts of finished attempts, from which the markbook opens without any model."""

import json
from collections import defaultdict
from collections.abc import Sequence
from itertools import batched

import numpy as np

from cat_desktop.common.array_types import IntArray
from cat_desktop.common.progress import Progress
from cat_desktop.services.results.response_matrices import build_skill_grid
from cat_desktop.services.school import School
from cat_desktop.storage import markbook_queries
from cat_desktop.storage.rows import Attempt
from cat_desktop.storage.stored_keys import MARKBOOK_CELL_FIELDS

CELL_DTYPE = np.dtype(MARKBOOK_CELL_FIELDS)
_ATTEMPT_CHUNK_SIZE = 100
"""Limits how long one transaction blocks running attempts."""


type Entry = tuple[int, int, bytes]
"""An attempt id, a layout document id and the cells."""


def load_entries(
    school: School, attempt_ids: IntArray, assignment_ids: IntArray, progress: Progress
) -> dict[int, Entry]:
    """Return the entries by attempt id, after computing any that `attempt_ids` lack.

    `assignment_ids` has the same shape. An unfinished or empty attempt gets no entry.
    """
    database = school.database
    entries = {entry[0]: entry for entry in markbook_queries.get_entries(database)}
    is_missing = ~np.isin(attempt_ids, list(entries))
    missing_ids = attempt_ids[is_missing][assignment_ids[is_missing].argsort()].tolist()
    for index, chunk in enumerate(batched(missing_ids, _ATTEMPT_CHUNK_SIZE, strict=False)):
        progress(index * _ATTEMPT_CHUNK_SIZE / len(missing_ids))
        # One transaction, so that no correction falls between reading and storing.
        with database.transaction():
            attempts_by_key = defaultdict(list)
            for attempt in markbook_queries.get_finished_attempts(database, chunk):
                key = attempt.assignment_id, attempt.model_document_id, attempt.config_document_id
                attempts_by_key[key].append(attempt)
            for attempts in attempts_by_key.values():
                new_entries = _compute_entries(school, attempts)
                markbook_queries.store_entries(database, new_entries)
                entries.update((entry[0], entry) for entry in new_entries)
    return entries


def load_layout(school: School, document_id: int) -> tuple[float | None, list[list[str]]]:
    """Return the standard of an entry, and the [skill id, name] of each of its cells."""
    standard, skills = json.loads(school.database.load_document(document_id))
    return standard, skills


def _compute_entries(school: School, attempts: Sequence[Attempt]) -> list[Entry]:
    """Return the entries of `attempts`, which share an assignment, a model and a config."""
    assignment = school.assignments.get_assignment(attempts[0].assignment_id)
    flags = school.skill_estimates.get_flags(
        (attempt.id, attempt.model_document_id) for attempt in attempts
    )
    grid = build_skill_grid(school, assignment, attempts, flags)
    cells = np.zeros(grid.values.shape, CELL_DTYPE)
    cells["value"], cells["kind_index"] = grid.values, grid.kind_indices
    cells["response_count"], cells["score"], cells["max_score"] = grid.evidence
    cells["verdict_index"] = grid.verdict_indices
    layout = [grid.standard, [[column.id, column.name] for column in grid.columns]]
    layout_id = school.database.store_document(json.dumps(layout).encode())
    return [
        (attempt.id, layout_id, row.tobytes()) for attempt, row in zip(attempts, cells, strict=True)
    ]
