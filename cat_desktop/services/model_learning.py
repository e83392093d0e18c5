"""Refitting of the default model to all the scores that a school has stored for a bank.

Nothing is saved: an assignment stores the model that it was created with, so a refit never reaches
a past report, and a deleted or corrected response is absent from the next one.
"""

from collections.abc import Callable
from dataclasses import replace
from threading import Lock

import numpy as np

from cat_desktop.common.array_types import FloatArray
from cat_desktop.psychometrics.fitting.model_registry import DEFAULT_MODEL
from cat_desktop.psychometrics.models.blueprint import Blueprint, ItemSpec
from cat_desktop.psychometrics.models.mastery_network.network import (
    MasteryNetwork,
    build_uncalibrated_network,
)
from cat_desktop.psychometrics.models.mastery_network.rebinding import rebind_network
from cat_desktop.psychometrics.models.student_model import StudentModel
from cat_desktop.services.engagement_flags import load_engagement_flags
from cat_desktop.services.model_binding import add_paper_only_items
from cat_desktop.storage.database import Database
from cat_desktop.storage.evidence_queries import get_bank_attempts, get_versioned_scores

_MAX_ATTEMPT_COUNT, _MAX_ATTEMPT_SKILL_PRODUCT = 2000, 60_000
"""A fit's time is proportional to attempts × skills, so it uses only the newest attempts."""


class ModelLearner:
    """Fits the mastery network to stored scores, and caches each bank's latest fit."""

    def __init__(self, database: Database, load_model: Callable[[int], StudentModel]) -> None:
        self._database, self._load_model = database, load_model
        self._lock = Lock()
        self._fit_by_bank_id: dict[str, tuple[object, MasteryNetwork]] = {}

    def refit_model(
        self, bank_id: str, blueprint: Blueprint, saved_document_id: int | None
    ) -> MasteryNetwork:
        """Return the network for `blueprint`, fitted to the finished, unflagged attempts.

        `saved_document_id` is a saved model to build on, since its scores may not all be stored.
        Do not call this inside a transaction, which would block running tests during the fit.
        """
        saved = None if saved_document_id is None else self._load_model(saved_document_id)
        blueprint = add_paper_only_items(blueprint, saved or DEFAULT_MODEL)
        items, response_matrix = self._load_scores(bank_id, blueprint, saved_document_id)
        cache_key = saved_document_id, blueprint, items, hash(response_matrix.tobytes())
        with self._lock:
            cached_key, network = self._fit_by_bank_id.get(bank_id, (None, None))
            if network is None or cached_key != cache_key:
                saved_network = saved if isinstance(saved, MasteryNetwork) else None
                network = _update_network(
                    saved_network, replace(blueprint, items=items), response_matrix
                )
                network = rebind_network(network, blueprint)
                self._fit_by_bank_id[bank_id] = cache_key, network
        return network

    def _load_scores(
        self, bank_id: str, blueprint: Blueprint, saved_document_id: int | None
    ) -> tuple[tuple[ItemSpec, ...], FloatArray]:
        """Return the items of `blueprint`, then those of other papers, and the scores on them."""
        limit = min(_MAX_ATTEMPT_COUNT, _MAX_ATTEMPT_SKILL_PRODUCT // max(len(blueprint.skills), 1))
        attempts = get_bank_attempts(self._database, bank_id, limit)
        flags = load_engagement_flags(self._database, self._load_model, attempts)
        document_id_by_attempt_id = {key: value for key, value in attempts if key not in flags}
        # Two papers may both have a "1a", so a paper-only item is identified by its model too.
        items: dict[tuple[str, str | int | None], ItemSpec] = {
            (item.id, item.version or saved_document_id): item for item in blueprint.items
        }
        scores = get_versioned_scores(self._database, list(document_id_by_attempt_id))
        for document_id in sorted(
            {document_id_by_attempt_id[row[0]] for row in scores if not row[2]}
        ):
            paper_items = add_paper_only_items(
                replace(blueprint, items=()), self._load_model(document_id)
            ).items
            for item in paper_items:
                unique_item = replace(item, id=f"{item.id} ({document_id})")
                items.setdefault((item.id, document_id), unique_item)
        column_by_key = {
            (*key, item.max_score): column for column, (key, item) in enumerate(items.items())
        }
        row_by_attempt_id = {key: row for row, key in enumerate(document_id_by_attempt_id)}
        response_matrix = np.full((len(row_by_attempt_id), len(items)), np.nan)
        for attempt_id, item_id, version, max_score, score in scores:
            key = item_id, version or document_id_by_attempt_id[attempt_id], max_score
            if (column := column_by_key.get(key)) is not None:
                response_matrix[row_by_attempt_id[attempt_id], column] = score
        return tuple(items.values()), response_matrix[~np.isnan(response_matrix).all(axis=1)]


def _update_network(
    saved: MasteryNetwork | None, blueprint: Blueprint, response_matrix: FloatArray
) -> MasteryNetwork:
    """Fit `response_matrix` (student_count, item_count), keeping what only `saved` has seen."""
    default = build_uncalibrated_network(blueprint)
    base = rebind_network(saved, blueprint) if saved else default
    counts = np.count_nonzero(~np.isnan(response_matrix), axis=0)
    if not counts.any() or np.array_equal(counts, base.response_counts):
        return base
    # Few sittings need a new fit, so this import stays off start-up.
    from cat_desktop.psychometrics.fitting.mastery_estimator import fit_network

    unstored_counts = np.maximum(base.response_counts - counts, 0)
    start = base if unstored_counts.any() else replace(default, standard=base.standard)
    fitted = fit_network(start, response_matrix).model
    assert isinstance(fitted, MasteryNetwork)
    base_weights = unstored_counts / np.maximum(counts + unstored_counts, 1)
    # Reports match a paper-only item across models by its parameters, so those must not move.
    is_paper_only = np.array([not item.version for item in blueprint.items])
    base_weights = np.where(is_paper_only & (base.response_counts > 0), 1, base_weights)[:, None]
    is_mostly_unstored = unstored_counts.sum() > counts.sum()
    return replace(
        fitted,
        item_parameters=base_weights * base.item_parameters
        + (1 - base_weights) * fitted.item_parameters,
        response_counts=counts + unstored_counts,
        fitted_population=(base if is_mostly_unstored else fitted).fitted_population,
    )
