"""Results as spreadsheet rows. Numeric values stay numeric, and proportions range from 0 to 1."""

import json
from collections.abc import Iterator, Sequence
from datetime import datetime
from typing import NamedTuple

import numpy as np

from cat_desktop.common.progress import Progress
from cat_desktop.item_bank.scoring import format_answer
from cat_desktop.item_bank.typesetting import to_plain_text
from cat_desktop.psychometrics.verdicts import ESTIMATE_KINDS, PROBABILITY_KINDS, VERDICTS
from cat_desktop.reports.skill_recommendations import Recommendation, SkillMatrix
from cat_desktop.services.attempts import parse_stored_answer
from cat_desktop.services.item_titles import TitleLookup
from cat_desktop.services.report_comments import get_comment
from cat_desktop.services.results.class_results import ClassResults
from cat_desktop.services.results.student_results import (
    AnsweredItem,
    StudentResults,
    list_student_attempts,
)
from cat_desktop.services.school import School
from cat_desktop.services.verdict_messages import (
    FLAG_LABELS,
    VERDICT_LABELS,
)
from cat_desktop.services.wording.estimates import describe_estimate
from cat_desktop.ui.core.formatting import tr, translate_message
from cat_desktop.ui.core.widgets.table_model import Column
from cat_desktop.ui.teacher.fields import format_model_name
from cat_desktop.ui.teacher.results import estimate_labels, labels, table_columns

_DECIMAL_PLACES = 4

DetailRows = Iterator[tuple[str, str, object]]
"""Rows of (subject, field, value)."""


class ExportTable(NamedTuple):
    """The header and rows of one exported sheet."""

    header: Sequence[str]
    rows: Sequence[Sequence[object]]


def _build_participant_table(
    results: ClassResults, extra_columns: Sequence[tuple[str, Sequence[object]]]
) -> ExportTable:
    participants = results.participants
    status_labels = {
        status: labels.format_status(status)
        for status in {participant.status for participant in participants}
    }
    columns = [
        (tr("Name"), [participant.name for participant in participants]),
        (tr("ID"), [participant.external_id for participant in participants]),
        (tr("Class"), [participant.class_name for participant in participants]),
        (tr("State"), [status_labels[participant.status] for participant in participants]),
        *extra_columns,
    ]
    return ExportTable(
        [title for title, _ in columns], list(zip(*(values for _, values in columns), strict=True))
    )


def build_estimate_columns(grid: SkillMatrix) -> list[tuple[str, Sequence[object]]]:
    """Return (title, cells) for each skill's values by kind, then its verdicts and scores."""
    has_result = ~np.isnan(grid.values)
    verdict_texts = np.array(
        [
            translate_message(VERDICT_LABELS[key]) if key in VERDICT_LABELS else ""
            for key in VERDICTS
        ]
    )
    value_columns: list[tuple[str, Sequence[object]]] = []
    detail_columns: list[tuple[str, Sequence[object]]] = []
    for index, column in enumerate(grid.columns):
        kinds = grid.get_estimate_kinds(index)
        for kind in kinds:
            is_kind = grid.kind_indices[:, index] == ESTIMATE_KINDS.index(kind)
            values = np.where(is_kind, grid.values[:, index], np.nan).round(_DECIMAL_PLACES)
            title = f"{column.name} ({estimate_labels.format_kind(kind)})"
            value_columns.append((title, values.tolist()))
        if set(kinds) & set(PROBABILITY_KINDS):
            texts = np.where(
                has_result[:, index], verdict_texts[grid.verdict_indices[:, index]], ""
            )
            detail_columns.append((tr("{skill} (verdict)", skill=column.name), texts.tolist()))
        for title, totals in (
            (tr("{skill} (marks)", skill=column.name), grid.evidence.scores),
            (tr("{skill} (out of)", skill=column.name), grid.evidence.max_scores),
        ):
            cells = np.where(has_result[:, index], totals[:, index], np.nan).round(_DECIMAL_PLACES)
            detail_columns.append((title, cells.tolist()))
    if grid.standard is not None:
        standards = [round(grid.standard, _DECIMAL_PLACES)] * len(grid.values)
        detail_columns.append((tr("Standard (share of marks)"), standards))
    return value_columns + detail_columns


def build_skills_table(results: ClassResults, _progress: Progress) -> ExportTable:
    """Return one row per student, with a separate column for each skill and kind of estimate."""
    grid = results.grid
    model_labels = {
        document_id: format_model_name(summary.name, summary.family)
        for document_id, summary in results.model_summary_by_document_id.items()
    }
    flags = [results.flag_by_attempt_id.get(row.id or 0) for row in results.participants]
    recommendations = [
        "; ".join(
            grid.columns[index].name
            for index in np.flatnonzero(row_recommendations == Recommendation.TEACH).tolist()
        )
        for row_recommendations in grid.recommendations
    ]
    return _build_participant_table(
        results,
        [
            (tr("Answers"), [participant.position for participant in results.participants]),
            (
                tr("Model"),
                [
                    model_labels.get(participant.model_document_id)
                    for participant in results.participants
                ],
            ),
            *build_estimate_columns(grid),
            (tr("Effort"), [flag and translate_message(FLAG_LABELS[flag]) for flag in flags]),
            (tr("Learn now"), recommendations),
        ],
    )


def build_scores_table(results: ClassResults, progress: Progress) -> ExportTable:
    """Return one row per student, with the effective score on each item."""
    return _build_participant_table(
        results,
        [
            (item_id, scores.tolist())
            for item_id, scores in results.get_scores_by_item(progress).items()
        ],
    )


def build_item_statistics_table(results: ClassResults, progress: Progress) -> ExportTable:
    """Return one row of statistics per administered item."""
    columns = table_columns.build_item_columns(results)
    columns.append(Column(tr("Title"), columns[0].value))
    columns[0] = Column(tr("Question"), lambda item: item.id)
    rows = [
        [column.value(item) for column in columns]
        for item in results.compute_item_statistics(progress)
    ]
    return ExportTable(
        [table_columns.unwrap_heading(column.title) for column in columns],
        [
            [round(cell, _DECIMAL_PLACES) if isinstance(cell, float) else cell for cell in row]
            for row in rows
        ],
    )


def build_student_data_table(school: School, student_id: int) -> ExportTable:
    """Return all stored data about `student_id` except the PIN, one value per row."""
    student = school.classes.get_student(student_id)
    school_class = school.classes.get_class(student.class_id)
    details = [
        (tr("Name"), student.name),
        (tr("ID"), student.external_id),
        (tr("Class"), school_class.name),
        (tr("School"), school_class.school_name),
        (tr("Extra time (%)"), student.extra_time_percent),
        *json.loads(student.covariates).items(),
    ]
    rows: list[Sequence[object]] = [("", "", tr("Student"), *detail) for detail in details]
    for assignment, attempt in reversed(
        list_student_attempts(school, student_id, include_uncounted=True)
    ):
        detail_rows = _iter_attempt_details(StudentResults(school, attempt.id))
        rows += [
            (assignment.title, _format_timestamp(attempt.started_at), *detail_row)
            for detail_row in detail_rows
        ]
    return ExportTable([tr("Test"), tr("Started"), tr("About"), tr("Detail"), tr("Value")], rows)


def _format_timestamp(timestamp: float) -> str:
    return datetime.fromtimestamp(timestamp).isoformat(" ", "seconds")


def _iter_attempt_details(results: StudentResults) -> DetailRows:
    attempt, attempts, subject = results.attempt, results.school.attempts, tr("Sitting")
    yield subject, tr("State"), labels.format_stop_reason(results)
    yield subject, tr("Finished"), attempt.finished_at and _format_timestamp(attempt.finished_at)
    yield subject, tr("Seconds used"), round(attempt.elapsed_seconds)
    yield subject, tr("Seconds allowed"), attempt.time_limit_seconds
    yield subject, tr("Model"), format_model_name(attempt.model_name, results.model.id)
    for name, text in json.loads(attempt.covariates).items():
        yield subject, name, text
    for estimate in results.skill_estimates:
        yield (
            estimate.name,
            estimate_labels.format_kind(estimate.kind),
            round(estimate.value, _DECIMAL_PLACES),
        )
        yield estimate.name, tr("Verdict"), describe_estimate(estimate)
    if comment := get_comment(results.school, attempt.id):
        yield subject, tr("Teacher's comment"), comment
    if results.flag:
        yield subject, tr("Effort"), labels.format_flag(results)
    for answered_item in results.answered_items:
        yield from _iter_response_details(answered_item, results.get_item_title)
    if (pending := attempts.get_pending_response(attempt)) and pending.instance_document_id:
        presentation = attempts.load_item_instance(pending).presentation
        yield tr("Unanswered question"), tr("Question"), to_plain_text(presentation.text)
        yield (
            tr("Unanswered question"),
            tr("Draft"),
            format_answer(presentation, parse_stored_answer(pending)),
        )
    for event in results.events:
        yield (
            tr("Teacher's action"),
            _format_timestamp(event.created_at),
            labels.format_event(event, results.get_item_title),
        )


def _iter_response_details(answered_item: AnsweredItem, get_item_title: TitleLookup) -> DetailRows:
    response = answered_item.response
    subject = tr("Question {number} ({item})", number=response.position + 1, item=response.item_id)
    yield subject, tr("Title"), get_item_title(response.item_id)
    if worked_item := answered_item.worked_item:
        texts = [
            worked_item.presentation.text,
            *(part.text for part in worked_item.presentation.parts),
        ]
        yield subject, tr("Question"), " ".join(map(to_plain_text, filter(None, texts)))
        yield subject, tr("Answer"), labels.format_answer(answered_item)
        yield subject, tr("Right answer"), labels.format_answer_keys(answered_item)
        yield subject, tr("Seconds"), round(response.duration_seconds or 0, 1)
        for misconception in answered_item.misconceptions:
            yield subject, tr("Likely mistake"), misconception
    yield subject, tr("First mark"), response.score
    yield (
        subject,
        tr("Mark that counts"),
        tr("Voided") if response.is_voided else response.effective_score,
    )
    yield subject, tr("Out of"), response.max_score
