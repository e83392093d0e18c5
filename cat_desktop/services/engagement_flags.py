"""The engagement flags of stored attempts. They are derived, so corrections update them."""

from collections.abc import Callable, Iterable, Iterator
from itertools import groupby
from operator import itemgetter

from cat_desktop.item_bank.item_presentation import Answer
from cat_desktop.psychometrics.engagement import EngagementFlag, TimedScore, detect_disengagement
from cat_desktop.psychometrics.models.blueprint import Blueprint
from cat_desktop.psychometrics.models.student_model import StudentModel
from cat_desktop.storage.database import Database
from cat_desktop.storage.evidence_queries import get_timed_responses


def load_engagement_flags(
    database: Database,
    load_model: Callable[[int], StudentModel],
    attempts: Iterable[tuple[int, int]],
) -> dict[int, EngagementFlag]:
    """Return the flag by attempt id, for the flagged of `attempts` (id, model document id)."""
    document_id_by_attempt_id = dict(attempts)
    rows = get_timed_responses(database, list(document_id_by_attempt_id))
    flags = {}
    for attempt_id, attempt_rows in groupby(rows, itemgetter(0)):
        blueprint = load_model(document_id_by_attempt_id[attempt_id]).blueprint
        if flag := detect_disengagement(list(_iter_timed_scores(blueprint, attempt_rows))):
            flags[attempt_id] = flag
    return flags


def _iter_timed_scores(
    blueprint: Blueprint, rows: Iterable[tuple[int, str, float, float, str]]
) -> Iterator[TimedScore]:
    for _, item_id, seconds, score, answer_json in rows:
        index = blueprint.index_by_item_id.get(item_id)
        yield TimedScore(
            seconds,
            score > 0,
            not score and Answer.model_validate_json(answer_json or "{}").is_dont_know,
            0.0 if index is None else blueprint.items[index].guessing_probability,
        )
