"""Loading stored scores as a response matrix, and stored skill estimates as a grid."""

import json
from collections import defaultdict
from collections.abc import Container, Iterator, Mapping, Sequence
from functools import cache
from typing import NamedTuple

import numpy as np

from cat_desktop.common.array_types import BoolArray, FloatArray, IntArray
from cat_desktop.psychometrics.engagement import EngagementFlag
from cat_desktop.psychometrics.models import inference
from cat_desktop.psychometrics.models.student_model import StudentModel
from cat_desktop.psychometrics.verdicts import (
    ESTIMATE_KINDS,
    VERDICTS,
    SkillEvidence,
    sum_skill_evidence,
)
from cat_desktop.reports.course_map import CourseMap
from cat_desktop.reports.skill_recommendations import SkillColumn, SkillMatrix
from cat_desktop.services.school import School
from cat_desktop.services.session import SkillEstimate
from cat_desktop.services.skill_estimates import get_standard
from cat_desktop.storage.report_queries import Participant, get_effective_score_arrays
from cat_desktop.storage.rows import Assignment, Attempt

_ATTEMPT_CHUNK_SIZE = 1000
"""Limits how long one query holds the database lock, which blocks running attempts."""


class ResponseBatch(NamedTuple):
    """The responses of several attempts, aligned with the items of one model."""

    response_matrix: FloatArray
    """Effective scores, shape (attempt_count, item_count). NaN if not administered or voided."""
    is_voided: BoolArray
    is_usable: BoolArray
    """Shape (attempt_count,): whether the model covers at least half of the effective scores."""


def split_into_batches(model: StudentModel, rows: Sequence[int]) -> Iterator[list[int]]:
    """Split `rows` into batches that are small enough for one query and one inference call."""
    batch_size = min(_ATTEMPT_CHUNK_SIZE, inference.get_batch_size(model))
    return (list(rows[start : start + batch_size]) for start in range(0, len(rows), batch_size))


def load_response_batch(
    school: School,
    model: StudentModel,
    attempt_ids: Sequence[int],
    shared_item_ids: Container[str],
    as_evidence: bool = True,
) -> ResponseBatch:
    """Load the effective scores of `attempt_ids` in the item order of `model`.

    `shared_item_ids` are the ids that denote the same item in the attempts and in the model.
    With `as_evidence`, an override becomes its nearest score category.
    """
    index_by_id, item_count = model.blueprint.index_by_item_id, len(model.blueprint.items)

    @cache
    def get_column_indices(item_ids: str) -> IntArray:
        """Return the column of each id in a JSON array. Unshared items map to an extra column."""
        return np.array(
            [
                index_by_id[item] if item in shared_item_ids else item_count
                for item in json.loads(item_ids)
            ]
        )

    row_by_attempt_id = {attempt_id: row for row, attempt_id in enumerate(attempt_ids)}
    response_matrix = np.full((len(attempt_ids), item_count + 1), np.nan)
    is_administered = np.zeros(response_matrix.shape, dtype=np.bool_)
    score_counts = np.zeros(len(attempt_ids), dtype=np.intp)
    if records := get_effective_score_arrays(school.database, attempt_ids, as_evidence):
        columns = [get_column_indices(item_ids) for _, item_ids, _ in records]
        rows = np.repeat(
            [row_by_attempt_id[record[0]] for record in records], list(map(len, columns))
        )
        scores = np.array(json.loads(f"[{','.join(record[2][1:-1] for record in records)}]"), float)
        cells = rows, np.concatenate(columns)
        response_matrix[cells], is_administered[cells] = scores, True
        score_counts = np.bincount(rows[~np.isnan(scores)], minlength=len(attempt_ids))
    response_matrix = response_matrix[:, :item_count]
    is_administered = is_administered[:, :item_count]
    is_observed = ~np.isnan(response_matrix)
    return ResponseBatch(
        response_matrix,
        is_administered & ~is_observed,
        2 * is_observed.sum(axis=1) >= np.maximum(score_counts, 1),
    )


def build_skill_grid(
    school: School,
    assignment: Assignment,
    rows: Sequence[Participant | Attempt],
    flags: Mapping[int, EngagementFlag],
) -> SkillMatrix:
    """Return each row's stored estimates under its own model, or NaN if it has no responses.

    `flags` holds the flags of `rows` by attempt id.
    """
    rows_by_documents = defaultdict(list)
    for row_index, row in enumerate(rows):
        if row.position:
            rows_by_documents[row.model_document_id, row.config_document_id].append(row_index)
    labels = {key: school.skill_estimates.get_labels(assignment, *key) for key in rows_by_documents}
    blueprint = school.content.load_model(assignment.model_document_id).blueprint
    strand_by_skill, level_by_skill = dict(blueprint.strands), dict(blueprint.levels)
    columns = {
        label.skill_id: SkillColumn(
            label.skill_id,
            label.name,
            label.skill_id in blueprint.skills,
            strand_by_skill.get(label.skill_id, ""),
            level_by_skill.get(label.skill_id),
        )
        for group_labels in labels.values()
        for label in group_labels.values()
    }
    values = np.full((len(rows), len(columns)), np.nan)
    kind_indices = np.zeros(values.shape, dtype=np.intp)
    evidence = SkillEvidence(np.zeros_like(kind_indices), *np.zeros((2, *values.shape)))
    column_by_skill, standard = {skill: index for index, skill in enumerate(columns)}, None
    for key, row_indices in rows_by_documents.items():
        model = school.content.load_model(key[0])
        standard = get_standard(model) or standard
        skill_ids = [label.skill_id for label in labels[key].values()]
        column_indices = [column_by_skill[skill] for skill in skill_ids]
        cells = np.ix_(row_indices, column_indices)
        estimates_json = ",".join(rows[row_index].skill_estimates for row_index in row_indices)
        values[cells] = np.array(json.loads(f"[{estimates_json}]"))[:, list(labels[key])]
        kind_indices[cells] = [ESTIMATE_KINDS.index(label.kind) for label in labels[key].values()]
        for batch_rows in split_into_batches(model, row_indices):
            attempt_ids = [rows[row_index].id or 0 for row_index in batch_rows]
            batch = load_response_batch(
                school, model, attempt_ids, model.blueprint.index_by_item_id
            )
            sums = sum_skill_evidence(model.blueprint, skill_ids, batch.response_matrix)
            for total, batch_total in zip(evidence, sums, strict=True):
                total[np.ix_(batch_rows, column_indices)] = batch_total
    bank = school.content.load_assignment_bank(assignment)
    prerequisite_edges = (
        [(prerequisite, skill.id) for skill in bank.skills for prerequisite in skill.prerequisites]
        if bank
        else []
    )
    return SkillMatrix(
        list(columns.values()),
        values,
        kind_indices,
        evidence,
        np.array([row.id in flags for row in rows], np.bool_),
        prerequisite_edges or blueprint.prerequisites,
        standard,
    )


def build_course_map(school: School, assignment: Assignment, grid: SkillMatrix) -> CourseMap | None:
    """Return the map of `grid`, or None unless it is a placement result on a bank."""
    bank = school.content.load_assignment_bank(assignment)
    return CourseMap(grid, bank.skills) if bank and grid.is_placement else None


def get_grid_estimate(grid: SkillMatrix, row_index: int, skill_index: int) -> SkillEstimate | None:
    """Return the estimate in one cell of `grid`, or None if the student has no result."""
    cell = row_index, skill_index
    if np.isnan(grid.values[cell]):
        return None
    kind = ESTIMATE_KINDS[grid.kind_indices[cell]]
    return SkillEstimate(
        name=grid.columns[skill_index].name,
        value=grid.values.item(cell),
        kind=kind,
        verdict=VERDICTS[grid.verdict_indices[cell]],
        standard=grid.standard if kind == "mastery" else None,
        response_count=grid.evidence.response_counts.item(cell),
        score=grid.evidence.scores.item(cell),
        max_score=grid.evidence.max_scores.item(cell),
    )
