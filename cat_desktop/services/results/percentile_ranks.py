"""A student's percentile rank in their class, their school and among all students.

All peers are scored on that student's model and on the same items, regardless of the items and
the model in their own attempts.
"""

from collections import defaultdict
from collections.abc import Sequence
from functools import cache
from threading import Lock
from typing import Literal, NamedTuple

import numpy as np

from cat_desktop.common.progress import Progress, create_stage_progress, ignore_progress
from cat_desktop.psychometrics.models import inference
from cat_desktop.psychometrics.models.student_model import StudentModel
from cat_desktop.reports.expected_scores import (
    PercentileRank,
    compute_percentile_rank,
    find_common_items,
    find_items_within_skills,
)
from cat_desktop.services.results.response_matrices import load_response_batch, split_into_batches
from cat_desktop.services.results.student_results import StudentResults
from cat_desktop.services.school import School
from cat_desktop.storage.report_queries import (
    PeerAttempt,
    get_change_count,
    get_peer_attempts,
)

MAX_PEER_SAMPLE_SIZE = 2000
"""A larger group is sampled evenly, which gives an error of about one percentile point."""

ReferenceGroup = Literal["class", "school", "all"]


class GroupRank(NamedTuple):
    """A percentile rank within one reference group. `rank` is None if there are too few peers."""

    group: ReferenceGroup
    peer_count: int
    rank: PercentileRank | None


class PercentileRanker:
    """Computes ranks. Peer scores are cached across students until the database changes."""

    def __init__(self, school: School) -> None:
        self._school = school
        self._lock = Lock()
        self._cache_key: object = None
        self._peers: list[PeerAttempt] = []
        self._score_by_attempt_id: dict[int, float] = {}

    def compute_ranks(
        self, results: StudentResults, progress: Progress = ignore_progress
    ) -> list[GroupRank]:
        """Return the rank in each reference group, or an empty list for an unfinished attempt.

        Ranks depend only on responses, never on covariates.
        """
        attempt, model = results.attempt, results.model
        responses = load_response_batch(
            self._school, model, [attempt.id], model.blueprint.index_by_item_id
        )
        if attempt.status != "finished" or not responses.is_usable[0]:
            return []
        posterior = inference.compute_posterior(model, responses.response_matrix)
        item_indices = find_items_within_skills(model, results.tested_skills)
        mean_score = inference.compute_expected_proportions(posterior, item_indices).item()
        distribution = posterior.get_true_score_distribution(0, item_indices)
        with self._lock:
            self._load_peers(results)
            groups, ranks = self._group_peers(results), []
            for index, (group, peers) in enumerate(groups.items()):
                sample_indices = np.linspace(
                    0, len(peers) - 1, min(len(peers), MAX_PEER_SAMPLE_SIZE)
                )
                sample = [
                    peers[peer_index] for peer_index in sample_indices.round().astype(int).tolist()
                ]
                self._score_peers(
                    model,
                    item_indices,
                    sample,
                    create_stage_progress(progress, index, len(groups)),
                )
                scores = np.array([self._score_by_attempt_id[peer.id] for peer in sample])
                scores = scores[~np.isnan(scores)]
                peer_count = round(len(peers) * len(scores) / max(len(sample), 1))
                ranks.append(
                    GroupRank(
                        group,
                        peer_count,
                        compute_percentile_rank(scores, mean_score, *distribution),
                    )
                )
        return ranks

    def _load_peers(self, results: StudentResults) -> None:
        school = self._school
        required_skills = set(results.tested_skills or results.model.blueprint.skills)
        cache_key = (
            results.assignment.id,
            results.attempt.model_document_id,
            required_skills,
            get_change_count(school.database),
        )
        if cache_key == self._cache_key:
            return

        @cache
        def is_comparable(model_document_id: int, config_document_id: int) -> bool:
            tested_skills = school.skill_estimates.get_tested_skills(config_document_id)
            covers_skills = not tested_skills or required_skills <= set(tested_skills)
            return covers_skills and bool(
                find_common_items(results.model, school.content.load_model(model_document_id))
            )

        assignment = results.assignment
        nearest: dict[int, tuple[float, PeerAttempt]] = {}
        for peer in get_peer_attempts(school.database, assignment):
            # Each student counts once: at this assignment, or else at the closest one in time.
            is_same = peer.assignment_id == assignment.id
            distance = -1 if is_same else abs(peer.started_at - assignment.created_at)
            key = peer.student_id or -peer.id
            is_nearer = key not in nearest or distance < nearest[key][0]
            if is_nearer and is_comparable(peer.model_document_id, peer.config_document_id):
                nearest[key] = distance, peer
        self._peers = [nearest[key][1] for key in sorted(nearest)]
        self._score_by_attempt_id, self._cache_key = {}, cache_key

    def _group_peers(self, results: StudentResults) -> dict[ReferenceGroup, list[PeerAttempt]]:
        attempt = results.attempt
        all_peers = [
            peer
            for peer in self._peers
            if (peer.student_id or -peer.id) != (attempt.student_id or -attempt.id)
        ]
        if results.student is None:
            return {"all": all_peers}
        class_id = results.assignment.class_id or results.student.class_id
        school_name_by_class_id = {
            row.id: row.school_name.casefold() for row in self._school.classes.list_classes()
        }
        school_peers = [
            row
            for row in all_peers
            if school_name_by_class_id.get(row.class_id or 0) == school_name_by_class_id[class_id]
        ]
        class_peers = [
            row
            for row in school_peers
            if (row.assignment_id, row.class_id) == (attempt.assignment_id, class_id)
        ]
        return {"class": class_peers, "school": school_peers, "all": all_peers}

    def _score_peers(
        self,
        model: StudentModel,
        item_indices: Sequence[int],
        peers: Sequence[PeerAttempt],
        progress: Progress,
    ) -> None:
        unscored_ids_by_model = defaultdict(list)
        for peer in peers:
            if peer.id not in self._score_by_attempt_id:
                unscored_ids_by_model[peer.model_document_id].append(peer.id)
        processed_count = 0
        for document_id, attempt_ids in unscored_ids_by_model.items():
            shared_item_ids = find_common_items(model, self._school.content.load_model(document_id))
            for batch_ids in split_into_batches(model, attempt_ids):
                progress(processed_count / len(peers))
                batch = load_response_batch(self._school, model, batch_ids, shared_item_ids)
                posterior = inference.compute_posterior(model, batch.response_matrix)
                scores = inference.compute_expected_proportions(posterior, item_indices)
                self._score_by_attempt_id.update(
                    zip(batch_ids, np.where(batch.is_usable, scores, np.nan).tolist(), strict=True)
                )
                processed_count += len(batch_ids)
