"""The results of one assignment: skill estimates, item statistics and common errors."""

import json
from collections import defaultdict
from collections.abc import Hashable, Iterator
from functools import cached_property, partial
from typing import NamedTuple

import numpy as np

from cat_desktop.common.array_types import FloatArray
from cat_desktop.common.progress import Progress, ignore_progress
from cat_desktop.item_bank.scoring import ItemScore, format_answer
from cat_desktop.psychometrics.models.student_model import StudentModel
from cat_desktop.reports.distractor_analysis import (
    ErrorPattern,
    IncorrectAnswer,
    find_error_patterns,
)
from cat_desktop.reports.item_statistics import ItemStatistics, accumulate_item_statistics
from cat_desktop.services.attempts import parse_stored_answer
from cat_desktop.services.item_titles import TitleLookup, load_title_lookup
from cat_desktop.services.results.response_matrices import (
    ResponseBatch,
    build_course_map,
    build_skill_grid,
    load_response_batch,
    split_into_batches,
)
from cat_desktop.services.school import School
from cat_desktop.storage import report_queries
from cat_desktop.storage.markbook_queries import get_results_fingerprint
from cat_desktop.storage.rows import Assignment, DecimalSeparator, Response


class ModelSummary(NamedTuple):
    """The name, family and calibration status of a model."""

    name: str
    family: str
    item_count: int
    uncalibrated_count: int


def summarize_model(name: str, model: StudentModel) -> ModelSummary:
    uncalibrated_count = int((model.response_counts == 0).sum())
    return ModelSummary(name, model.id, len(model.blueprint.items), uncalibrated_count)


def get_decimal_separator(school: School, assignment: Assignment) -> DecimalSeparator | None:
    """Return the class's decimal separator, or None for a paper test without a class."""
    if assignment.class_id:
        return school.classes.get_class(assignment.class_id).decimal_separator
    return assignment.decimal_separator if assignment.kind == "adaptive" else None


class ClassResults:
    """The results of one assignment.

    The constructor reads the stored values. Methods that take `progress` are slower.
    """

    def __init__(self, school: School, assignment_id: int) -> None:
        self.school = school
        self._fingerprint = get_results_fingerprint(school.database, assignment_id)
        self.assignment = assignment = school.assignments.get_assignment(assignment_id)
        self.class_name = (
            school.classes.get_class(assignment.class_id).name if assignment.class_id else ""
        )
        self.decimal_separator = get_decimal_separator(school, assignment)
        self.participants = school.assignments.get_participants(assignment)
        # Rows of a paper test that are attached to no student come last, in the sheet's order.
        student_ids = school.assignments.get_login_names(assignment.id)
        ranks: dict[int | None, int] = {key: rank for rank, key in enumerate(student_ids)}
        self.participants.sort(
            key=lambda participant: ranks.get(participant.student_id, len(ranks))
        )
        self.flag_by_attempt_id = school.skill_estimates.get_flags(
            (participant.id, participant.model_document_id)
            for participant in self.participants
            if participant.id and assignment.kind == "adaptive"
        )
        self.grid = build_skill_grid(school, assignment, self.participants, self.flag_by_attempt_id)
        self.course_map = build_course_map(school, assignment, self.grid)
        self.is_finished = np.array(
            [participant.status == "finished" for participant in self.participants], np.bool_
        )
        self.lesson_groups = self.grid.build_lesson_groups(self.is_finished)
        model_names = {
            participant.model_document_id: participant.model_name
            for participant in self.participants
            if participant.position
        }
        self.model_summary_by_document_id = {
            document_id: summarize_model(name, school.content.load_model(document_id))
            for document_id, name in model_names.items()
        }
        self.model_summaries = list(self.model_summary_by_document_id.values())
        self.started_count = sum(participant.id is not None for participant in self.participants)

    @cached_property
    def get_item_title(self) -> TitleLookup:
        """The lookup of item titles by id."""
        return load_title_lookup(self.school, self.assignment)

    def is_stale(self) -> bool:
        """Return whether a result has arrived or changed since these were loaded."""
        return self._fingerprint != get_results_fingerprint(
            self.school.database, self.assignment.id
        )

    @cached_property
    def name_by_attempt_id(self) -> dict[int | None, str]:
        """The student name of each attempt."""
        return {participant.id: participant.name for participant in self.participants}

    @cached_property
    def presented_responses(self) -> list[Response]:
        """The response to every item presented on screen, scored or not."""
        return report_queries.get_presented_responses(self.school.database, self.assignment)

    def find_common_errors(self) -> list[ErrorPattern[Response]]:
        """Group incorrect answers, excluding those voided or overridden to the maximum score."""
        return find_error_patterns(
            IncorrectAnswer(
                response,
                response.attempt_id,
                response.item_id,
                parse_stored_answer(response),
                ItemScore.model_validate_json(response.score_detail),
                partial(self._describe_answer, response),
            )
            for response in self.presented_responses
            if response.score is not None
            and (effective_score := response.effective_score) is not None
            and max(response.score, effective_score) < response.max_score
        )

    def _describe_answer(self, response: Response) -> tuple[str, Hashable]:
        text = format_answer(
            self.school.attempts.load_item_instance(response).presentation,
            parse_stored_answer(response),
        )
        return text, self.school.corrections.get_answer_signature(response)

    def compute_item_statistics(self, progress: Progress = ignore_progress) -> list[ItemStatistics]:
        """Return statistics for the administered items.

        A paper test keeps its item order. Otherwise drifting items come first, then by exposure.
        """
        statistics_by_id: dict[str, ItemStatistics] = {}
        for model, rows, batch in self._iter_batches(progress):
            row_covariates = (
                [json.loads(self.participants[row].covariates) for row in rows]
                if model.covariate_tables
                else []
            )
            covariates = {
                table.name: [values.get(table.name, "") for values in row_covariates]
                for table in model.covariate_tables
            }
            accumulate_item_statistics(
                statistics_by_id, model, batch.response_matrix, batch.is_voided, covariates
            )
        exposure = self.school.attempts.exposures.load_counts(self.assignment.bank_id)
        for response in self.presented_responses:
            if item := statistics_by_id.get(response.item_id):
                item.presented_count += 1
                item.bank_exposure = exposure.get_exposure_rate(item.id)
                if response.duration_seconds is not None:
                    item.response_seconds.append(response.duration_seconds)
                    item.dont_know_count += parse_stored_answer(response).is_dont_know
        withdrawn_ids = self.school.corrections.get_withdrawn_item_ids(self.assignment.id)
        for item in statistics_by_id.values():
            item.presented_count = max(
                item.presented_count, item.response_count + item.voided_count
            )
            item.is_withdrawn = item.id in withdrawn_ids
        administered = [
            item
            for item in statistics_by_id.values()
            if item.response_count or item.voided_count or item.is_withdrawn
        ]
        if self.assignment.kind == "adaptive":
            administered.sort(key=lambda item: (not item.drift, -item.presented_count))
        return administered

    def get_scores_by_item(self, progress: Progress = ignore_progress) -> dict[str, FloatArray]:
        """Return effective scores by item id, with shape (participant_count,), NaN if missing."""
        scores_by_item: dict[str, FloatArray] = defaultdict(
            lambda: np.full(len(self.participants), np.nan)
        )
        for model, rows, batch in self._iter_batches(progress, as_evidence=False):
            for item, scores in zip(model.blueprint.items, batch.response_matrix.T, strict=True):
                scores_by_item[item.id][rows] = scores
        return {
            item: scores for item, scores in scores_by_item.items() if not np.isnan(scores).all()
        }

    def _iter_batches(
        self, progress: Progress, as_evidence: bool = True
    ) -> Iterator[tuple[StudentModel, list[int], ResponseBatch]]:
        """Yield (model, indices into `participants`, responses), grouped by model."""
        rows_by_model = defaultdict(list)
        for row, participant in enumerate(self.participants):
            if participant.position:
                rows_by_model[participant.model_document_id].append(row)
        processed_count = 0
        for document_id, model_rows in rows_by_model.items():
            model = self.school.content.load_model(document_id)
            for rows in split_into_batches(model, model_rows):
                progress(processed_count / len(self.participants))
                attempt_ids = [self.participants[row].id or 0 for row in rows]
                item_ids = model.blueprint.index_by_item_id
                yield (
                    model,
                    rows,
                    load_response_batch(self.school, model, attempt_ids, item_ids, as_evidence),
                )
                processed_count += len(rows)
