"""Read-only access to all the results in a database file."""

import json
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from functools import cache, partial
from pathlib import Path
from typing import NamedTuple

from cat_desktop.services.school import School
from cat_desktop.storage.connection import find_keyring
from cat_desktop.storage.report_queries import get_corrected_scores
from cat_desktop.storage.rows import Assignment
from cat_desktop.storage.snapshot import create_snapshot


class ExportedResponse(NamedTuple):
    """One answered item. `score` includes any override, and is kept if the item is voided."""

    attempt_id: int
    assignment_title: str
    student_name: str
    item_id: str
    score: float
    is_voided: bool


class ExportedEstimate(NamedTuple):
    """One skill's estimate in one attempt, after corrections."""

    attempt_id: int
    assignment_title: str
    student_name: str
    skill_id: str
    value: float


@contextmanager
def open_school_snapshot(database_path: Path, read_password: Callable[[], str]) -> Iterator[School]:
    """Open a temporary copy of `database_path`, calling `read_password` if it has a password.

    Raises:
        UserError: If the file is missing, corrupt or too new, or the password is wrong.
    """
    with create_snapshot(database_path) as copy_path:
        password = read_password() if find_keyring(copy_path) else None
        with closing(School(copy_path, password=password, is_copy=True)) as school:
            if password is None and school.authentication.has_password():
                school.authentication.verify_either_secret(read_password())
            yield school


def load_all_results(school: School) -> tuple[list[ExportedResponse], list[ExportedEstimate]]:
    """Return the responses and skill estimates of every attempt that has at least one answer."""
    responses: list[ExportedResponse] = []
    estimates: list[ExportedEstimate] = []
    for assignment in school.database.find(Assignment):
        participants = school.assignments.get_participants(assignment)
        name_by_attempt_id = {participant.id: participant.name for participant in participants}
        score_rows = get_corrected_scores(school.database, assignment.id)
        responses += [
            ExportedResponse(key, assignment.title, name, item_id, score, bool(is_voided))
            for key, item_id, score, is_voided in score_rows
            if (name := name_by_attempt_id.get(key)) is not None
        ]
        answered_ids = {row[0] for row in score_rows}
        get_labels = cache(partial(school.skill_estimates.get_labels, assignment))
        for row in participants if assignment.kind != "practice" else ():
            if row.id is not None and row.id in answered_ids:
                values = json.loads(row.skill_estimates)
                estimates += [
                    ExportedEstimate(
                        row.id, assignment.title, row.name, label.skill_id, values[index]
                    )
                    for index, label in get_labels(
                        row.model_document_id, row.config_document_id
                    ).items()
                ]
    return responses, estimates
