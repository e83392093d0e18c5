"""Paper test scores, stored as attempts so that they are reviewed and pooled like adaptive ones."""

import hashlib
import json
import math
import time
import uuid
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple

import numpy as np

from cat_desktop.common.array_types import FloatArray
from cat_desktop.common.messages import Message
from cat_desktop.item_bank.bank import Bank
from cat_desktop.psychometrics.models import inference
from cat_desktop.psychometrics.models.blueprint import ItemSpec
from cat_desktop.psychometrics.models.student_model import StudentModel
from cat_desktop.services.classes import normalize_name
from cat_desktop.services.content_repository import ContentRepository
from cat_desktop.services.sheet_revisions import (
    SavedRow,
    SheetRow,
    find_saved_rows,
    load_row_scores,
)
from cat_desktop.services.skill_estimates import SkillEstimateService, compute_estimate_values
from cat_desktop.services.skill_warnings import encode_skill_warnings
from cat_desktop.storage.database import Database
from cat_desktop.storage.markbook_queries import get_linked_class_ids
from cat_desktop.storage.queries import count_finished_attempts, get_finished_scores
from cat_desktop.storage.report_queries import get_withdrawn_item_ids
from cat_desktop.storage.rows import Assignment, Attempt, Response


@dataclass(frozen=True)
class PaperResults:
    """The scores of one paper test, and the model with which to estimate skills from them."""

    title: str
    bank: Bank | None
    model: StudentModel
    model_name: str
    response_matrix: FloatArray
    """Shape (student_count, item_count) in the model's item order, NaN if not administered."""
    labels: Sequence[str]
    """The sheet's label for each row."""
    student_ids: Sequence[int | None]
    """The student that the teacher linked to each row, or None."""
    covariates: inference.Covariates | None = None
    taken_at: float | None = None
    uids: Sequence[str] = ()
    """Attempt uids. Set only for rows imported from another school, or added by hand."""
    class_labels: Sequence[str] = ()
    """The sheet's class for each row, if it has any."""
    skill_warnings: Mapping[str, Sequence[Message]] | None = None
    """The wizard's warnings by skill id. None keeps the stored ones."""

    def get_class_label(self, row: int) -> str:
        """Return the sheet's class for `row`, unless it is linked to a student."""
        return self.class_labels[row] if self.class_labels and not self.student_ids[row] else ""


class StoredScores(NamedTuple):
    """A response matrix read from the database."""

    uids: list[str]
    """The attempt uid of each row. A student with two attempts has two rows."""
    response_matrix: FloatArray
    """Shape (attempt_count, item_count), NaN if not administered."""


class PaperResultService:
    """Saves paper results, and reads stored scores for calibration."""

    def __init__(self, database: Database, content: ContentRepository) -> None:
        self._database = database
        self._content = content

    def save_results(self, results: PaperResults) -> Assignment:
        """Save `results` as a paper assignment and return it.

        Saving the same scores again keeps the original report and only adds student links. A sheet
        that was saved before with a few differences updates that assignment.
        """
        skill_estimates = estimate_paper_skills(
            results.model, results.response_matrix, results.covariates
        )
        with self._database.transaction():
            if saved_rows := self._find_saved_rows(results):
                first_id = min(row.attempt.assignment_id for row in saved_rows.values())
                assignment = self._database.get(Assignment, first_id)
            else:
                assignment = self._insert_assignment(results)
            self._store_rows(assignment, results, saved_rows, skill_estimates)
            return assignment

    def update_results(
        self, assignment: Assignment, results: PaperResults, attempt_by_row: Mapping[int, Attempt]
    ) -> None:
        """Replace the scores of `attempt_by_row`, and add the other rows to `assignment`."""
        skill_estimates = estimate_paper_skills(
            results.model, results.response_matrix, results.covariates
        )
        saved_rows = {row: SavedRow(attempt, True) for row, attempt in attempt_by_row.items()}
        with self._database.transaction():
            self._store_rows(assignment, results, saved_rows, skill_estimates)

    def _store_rows(
        self,
        assignment: Assignment,
        results: PaperResults,
        saved_rows: dict[int, SavedRow],
        skill_estimates: FloatArray,
    ) -> None:
        new_rows = [row for row in range(len(results.labels)) if row not in saved_rows]
        is_changed = bool(new_rows) or any(row.is_changed for row in saved_rows.values())
        if saved_rows and is_changed:
            self._update_scores(assignment, results, saved_rows, skill_estimates)
            self._database.request_backup()
        if is_changed and results.skill_warnings is not None:
            warnings = encode_skill_warnings(results.skill_warnings)
            self._database.update(assignment, skill_warnings=warnings)
        self._link_students(results, saved_rows)
        self._insert_attempts(assignment, results, new_rows, skill_estimates)
        if class_ids := get_linked_class_ids(self._database, assignment.id):
            self._database.update(assignment, class_id=None if class_ids[1:] else class_ids[0])

    def load_scores(
        self, bank_id: str, items: Sequence[ItemSpec], kind: Literal["adaptive", "paper"]
    ) -> StoredScores:
        """Return the effective scores on `items` of finished attempts of `kind` on `bank_id`.

        Responses to other versions of an item are excluded.
        """
        column_by_item = {
            (item.id, item.version, item.max_score): index for index, item in enumerate(items)
        }
        row_by_uid: dict[str, int] = {}
        cells = [
            (
                row_by_uid.setdefault(uid, len(row_by_uid)),
                column_by_item[item, version, max_score],
                score,
            )
            for uid, item, version, score, max_score in get_finished_scores(
                self._database, bank_id, kind
            )
            if (item, version, max_score) in column_by_item
        ]
        response_matrix = np.full((len(row_by_uid), len(items)), np.nan)
        if cells:
            row_indices, column_indices, scores = zip(*cells, strict=True)
            response_matrix[row_indices, column_indices] = scores
        return StoredScores(list(row_by_uid), response_matrix)

    def count_attempts(
        self, bank_id: str, items: Sequence[ItemSpec], kind: Literal["adaptive", "paper"]
    ) -> int:
        """Return the row count of `load_scores` without loading the scores."""
        return count_finished_attempts(
            self._database, bank_id, kind, ((item.id, item.version) for item in items)
        )

    def _find_saved_rows(self, results: PaperResults) -> dict[int, SavedRow]:
        rows = _build_sheet_rows(results)
        bank_id = results.bank.id if results.bank else ""
        title = normalize_name(results.title)
        saved_rows = {} if results.uids else find_saved_rows(self._database, bank_id, title, rows)
        # An identical sheet is recognized by its row uids, whoever its rows were linked to.
        for row, uid in enumerate(_get_row_uids(results)):
            if row not in saved_rows and (attempt := self._database.find_latest(Attempt, uid=uid)):
                saved_rows[row] = SavedRow(
                    attempt, load_row_scores(self._database, attempt) != rows[row].scores
                )
        return saved_rows

    def _link_students(self, results: PaperResults, saved_rows: dict[int, SavedRow]) -> None:
        for row, (attempt, _) in saved_rows.items():
            if student_id := results.student_ids[row]:
                self._database.update(attempt, student_id=student_id, label="", class_label="")
            elif attempt.student_id is None:
                self._database.update(
                    attempt, label=results.labels[row], class_label=results.get_class_label(row)
                )

    def _update_scores(
        self,
        assignment: Assignment,
        results: PaperResults,
        saved_rows: dict[int, SavedRow],
        skill_estimates: FloatArray,
    ) -> None:
        """Store the new model and scores. Corrections to unchanged scores are kept."""
        database = self._database
        model_values = {
            "model_document_id": self._content.store_model(results.model),
            "model_name": results.model_name,
        }
        database.update(assignment, **model_values)
        estimate_service = SkillEstimateService(database, self._content)
        for row, (attempt, _) in saved_rows.items():
            corrected = {}
            for response in database.find(Response, attempt_id=attempt.id):
                database.delete(response)
                if response.is_voided or response.override_score is not None:
                    corrected[response.item_id, response.score, response.max_score] = response
            self._insert_responses(assignment, results, {row: attempt})
            responses = database.find(Response, attempt_id=attempt.id)
            for response in responses:
                if old := corrected.get((response.item_id, response.score, response.max_score)):
                    database.update(
                        response,
                        is_voided=old.is_voided,
                        override_score=old.override_score,
                        override_category=old.override_category,
                    )
            database.update(
                attempt,
                position=len(responses),
                skill_estimates=json.dumps(skill_estimates[row].tolist()),
                **model_values,
            )
            if any(response.is_voided for response in responses) or corrected:
                estimate_service.update_estimates(attempt)

    def _insert_assignment(self, results: PaperResults) -> Assignment:
        return self._database.insert(
            Assignment,
            uid=uuid.uuid4().hex,
            kind="paper",
            title=normalize_name(results.title),
            bank_id=results.bank.id if results.bank else "",
            bank_document_id=self._content.store_bank(results.bank) if results.bank else None,
            model_document_id=self._content.store_model(results.model),
            model_name=results.model_name,
            created_at=results.taken_at or time.time(),
        )

    def _insert_attempts(
        self,
        assignment: Assignment,
        results: PaperResults,
        rows: list[int],
        skill_estimates: FloatArray,
    ) -> None:
        if not rows:
            return
        uids = _get_row_uids(results)
        is_observed = ~np.isnan(results.response_matrix)
        covariate_names = {table.name for table in results.model.covariate_tables}
        covariates = {
            name: values
            for name, values in (results.covariates or {}).items()
            if name in covariate_names
        }
        common_values = {
            "assignment_id": assignment.id,
            "model_document_id": assignment.model_document_id,
            "model_name": assignment.model_name,
            "status": "finished",
            "stop_reason": "paper",
            "started_at": assignment.created_at,
            "finished_at": assignment.created_at,
        }
        self._database.insert_many(
            Attempt,
            [
                *common_values,
                "uid",
                "student_id",
                "label",
                "class_label",
                "position",
                "covariates",
                "skill_estimates",
            ],
            (
                (
                    *common_values.values(),
                    uids[row],
                    results.student_ids[row],
                    "" if results.student_ids[row] else results.labels[row],
                    results.get_class_label(row),
                    int(is_observed[row].sum()),
                    json.dumps({name: values[row] for name, values in covariates.items()}),
                    json.dumps(skill_estimates[row].tolist()),
                )
                for row in rows
            ),
        )
        attempts = self._database.find(Attempt, assignment_id=assignment.id)[-len(rows) :]
        self._insert_responses(assignment, results, dict(zip(rows, attempts, strict=True)))
        if get_withdrawn_item_ids(self._database, assignment.id):
            for attempt in attempts:
                SkillEstimateService(self._database, self._content).update_estimates(attempt)

    def _insert_responses(
        self, assignment: Assignment, results: PaperResults, attempt_by_row: dict[int, Attempt]
    ) -> None:
        withdrawn_ids = get_withdrawn_item_ids(self._database, assignment.id)
        items = [
            (item.id, item.version, item.max_score, item.id in withdrawn_ids)
            for item in results.model.blueprint.items
        ]
        self._database.insert_many(
            Response,
            [
                "attempt_id",
                "position",
                "item_id",
                "item_version",
                "max_score",
                "is_voided",
                "score",
            ],
            (
                (attempt.id, position, *items[item], float(scores[item]))
                for row, attempt in attempt_by_row.items()
                for scores in [results.response_matrix[row]]
                for position, item in enumerate(np.flatnonzero(~np.isnan(scores)).tolist())
            ),
        )


def _build_sheet_rows(results: PaperResults) -> list[SheetRow]:
    item_ids = [item.id for item in results.model.blueprint.items]
    return [
        SheetRow(
            label,
            student_id,
            frozenset(
                pair for pair in zip(item_ids, scores, strict=True) if not math.isnan(pair[1])
            ),
        )
        for label, student_id, scores in zip(
            results.labels, results.student_ids, results.response_matrix.tolist(), strict=True
        )
    ]


def estimate_paper_skills(
    model: StudentModel, response_matrix: FloatArray, covariates: inference.Covariates | None
) -> FloatArray:
    """Return the estimates of each row of `response_matrix`: (student_count, label_count)."""
    return np.concatenate(
        [
            compute_estimate_values(
                inference.compute_posterior(model, response_matrix[batch], batch_covariates)
            )
            for batch, batch_covariates in inference.iter_batches(
                model, len(response_matrix), covariates
            )
        ]
    )


def _compute_fingerprint(results: PaperResults) -> str:
    """Return a hash of the scores, items and row labels that is independent of the model."""
    items = results.model.blueprint.items
    item_indices = np.flatnonzero(~np.isnan(results.response_matrix).all(axis=0)).tolist()
    item_indices.sort(key=lambda index: items[index].id)
    bank_id = results.bank.id if results.bank else ""
    header = [
        bank_id,
        [items[index].id for index in item_indices],
        [*results.labels],
        [*results.uids],
    ]
    scores = np.nan_to_num(results.response_matrix[:, item_indices], nan=-1).astype("<f8")
    return hashlib.sha256(json.dumps(header).encode() + scores.tobytes()).hexdigest()[:32]


def _get_row_uids(results: PaperResults) -> Sequence[str]:
    fingerprint = _compute_fingerprint(results)
    return results.uids or [f"{fingerprint}-{row}" for row in range(len(results.response_matrix))]
