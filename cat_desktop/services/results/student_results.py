"""The results of one attempt, always interpreted with the model stored for that attempt."""

import json
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import numpy as np

from cat_desktop.common.messages import Message
from cat_desktop.item_bank.item_presentation import Answer
from cat_desktop.item_bank.scoring import format_answer
from cat_desktop.item_bank.typesetting import to_plain_text
from cat_desktop.psychometrics.models import inference
from cat_desktop.reports.change_detection import (
    SkillChange,
    detect_score_change,
    detect_skill_change,
)
from cat_desktop.reports.expected_scores import (
    ScorePrediction,
    find_common_items,
    find_items_within_skills,
    predict_paper_score,
    select_reference_paper,
)
from cat_desktop.services.attempts import parse_part_scores, parse_stored_answer
from cat_desktop.services.item_titles import TitleLookup, load_title_lookup
from cat_desktop.services.results.class_results import get_decimal_separator, summarize_model
from cat_desktop.services.results.response_matrices import (
    build_course_map,
    build_skill_grid,
    load_response_batch,
)
from cat_desktop.services.school import School
from cat_desktop.services.session import SkillEstimate, WorkedItem
from cat_desktop.storage.queries import get_counted_attempt_ids
from cat_desktop.storage.rows import Assignment, Attempt, Response


class AttemptRecord(NamedTuple):
    """An attempt with its assignment."""

    assignment: Assignment
    attempt: Attempt


class AttemptComparison(NamedTuple):
    """The change since an earlier attempt, overall and for each skill."""

    earlier: AttemptRecord
    overall: SkillChange
    skills: list[SkillChange]


@dataclass(frozen=True)
class AnsweredItem:
    """A response with its item and solution."""

    response: Response
    worked_item: WorkedItem | None
    """None for a paper test."""
    is_calibrated: bool

    @property
    def answer(self) -> Answer:
        return parse_stored_answer(self.response)

    @property
    def answer_text(self) -> str:
        return format_answer(self.worked_item.presentation, self.answer) if self.worked_item else ""

    @property
    def misconceptions(self) -> list[str]:
        """The author's description of each distractor that the answer matches."""
        parts = parse_part_scores(self.response)
        return [to_plain_text(part.misconception) for part in parts if part.misconception]


def list_student_attempts(
    school: School, student_id: int, include_uncounted: bool = False
) -> list[AttemptRecord]:
    """Return the attempts of `student_id`, newest first, by default only those that count."""
    counted_ids = get_counted_attempt_ids(school.database, student_id=student_id)
    attempts = [
        attempt
        for attempt in school.database.find(Attempt, student_id=student_id)
        if include_uncounted or attempt.id in counted_ids
    ]
    attempts.sort(key=lambda attempt: (attempt.started_at, attempt.id), reverse=True)
    records = (
        AttemptRecord(school.assignments.get_assignment(attempt.assignment_id), attempt)
        for attempt in attempts
    )
    return [record for record in records if record.assignment.kind != "practice"]


class StudentResults:
    """The results of one attempt. Expensive values are computed on first use."""

    def __init__(self, school: School, attempt_id: int) -> None:
        self.school = school
        self.attempt = attempt = school.attempts.get_attempt(attempt_id)
        self.assignment = school.assignments.get_assignment(attempt.assignment_id)
        self.student = (
            school.classes.get_student(attempt.student_id) if attempt.student_id else None
        )
        self.name = school.assignments.get_login_names(self.assignment.id).get(
            attempt.student_id or 0, attempt.label
        )
        self.class_name = (
            school.classes.get_class(self.student.class_id).name if self.student else ""
        )
        self.decimal_separator = get_decimal_separator(school, self.assignment)
        self.model = school.content.load_model(attempt.model_document_id)
        self.model_summary = summarize_model(attempt.model_name, self.model)
        self.tested_skills = school.skill_estimates.get_tested_skills(attempt.config_document_id)
        flags = school.skill_estimates.get_flags([(attempt.id, attempt.model_document_id)])
        self.flag = flags.get(attempt.id)
        self.grid = build_skill_grid(school, self.assignment, [attempt], flags)
        self.skill_estimates = self._compute_estimates(None) if attempt.position else []
        self.course_map = build_course_map(school, self.assignment, self.grid)
        self.bars = (
            self._compute_estimates(None, as_bars=True) if self.course_map else self.skill_estimates
        )
        """The estimates that the student saw: one for each strand in a placement test."""
        self.responses = school.attempts.get_responses(attempt_id)[: attempt.position]
        self.events = school.attempts.get_events(attempt_id)
        self.attempt_records = (
            list_student_attempts(school, self.student.id) if self.student else []
        )
        # The attempt stands in for the counted one at its assignment, if that is another.
        self.attempt_records = [
            AttemptRecord(self.assignment, attempt)
            if record.assignment == self.assignment
            else record
            for record in self.attempt_records
        ]

    @cached_property
    def get_item_title(self) -> TitleLookup:
        """The lookup of item titles by id."""
        return load_title_lookup(self.school, self.assignment)

    @cached_property
    def posterior(self) -> inference.Posterior:
        return self.school.skill_estimates.compute_posterior(self.attempt)

    @cached_property
    def answered_items(self) -> list[AnsweredItem]:
        counts, index_by_id = self.model.response_counts, self.model.blueprint.index_by_item_id
        return [
            AnsweredItem(
                response,
                self.school.attempts.build_worked_item(response)
                if response.instance_document_id
                else None,
                response.item_id in index_by_id and bool(counts[index_by_id[response.item_id]]),
            )
            for response in self.responses
        ]

    @cached_property
    def estimate_history(self) -> list[list[SkillEstimate]]:
        """The `bars` before the first response and after each one, with corrections."""
        item_scores = [(response.item_id, response.evidence_score) for response in self.responses]
        return [
            self._compute_estimates(item_scores[:count], as_bars=True)
            for count in range(len(item_scores) + 1)
        ]

    def compute_original_estimates(self) -> list[SkillEstimate]:
        """Return the estimates without corrections, or an empty list if none is in effect."""
        if all(response.score == response.effective_score for response in self.responses):
            return []
        return self._compute_estimates(
            [(response.item_id, response.score) for response in self.responses]
        )

    def compute_total_score(self) -> tuple[float, float]:
        """Return the total effective score and the maximum possible total."""
        scored_responses = [
            response for response in self.responses if response.effective_score is not None
        ]
        total_score = sum(response.effective_score or 0 for response in scored_responses)
        return total_score, sum(response.max_score for response in scored_responses)

    def predict_paper_score(self) -> ScorePrediction | None:
        """Predict the total score on a paper test, or return None if every response is voided."""
        scored_item_ids = [
            response.item_id for response in self.responses if response.effective_score is not None
        ]
        if not scored_item_ids:
            return None
        if self.assignment.kind == "paper":
            paper = Message("a paper like this one"), scored_item_ids
        else:
            bank = self.school.content.load_bank(self.assignment.bank_document_id)
            paper = select_reference_paper(self.model, bank, self.tested_skills)
        return predict_paper_score(self.posterior, *paper)

    def compare_with_earlier(self) -> list[AttemptComparison]:
        """Compare with each earlier finished attempt that one model can score, newest first."""
        if self.attempt.status != "finished":
            return []
        sort_key = self.attempt.started_at, self.attempt.id
        comparisons = (
            self._compare_attempts(record, AttemptRecord(self.assignment, self.attempt))
            for record in self.attempt_records
            if (record.attempt.started_at, record.attempt.id) < sort_key
            and record.attempt.status == "finished"
            and record.assignment.bank_id == self.assignment.bank_id
        )
        return [comparison for comparison in comparisons if comparison]

    def _compare_attempts(
        self, earlier: AttemptRecord, later: AttemptRecord
    ) -> AttemptComparison | None:
        """Compare on the later model or, if it lacks the earlier items, on the earlier model."""
        school = self.school
        tested_subsets = [
            school.skill_estimates.get_tested_skills(record.attempt.config_document_id)
            for record in (earlier, later)
        ]
        for assignment, attempt in (later, earlier):
            model = school.content.load_model(attempt.model_document_id)
            common_skills = set(model.blueprint.skills).intersection(*filter(None, tested_subsets))
            batches = [
                load_response_batch(
                    school,
                    model,
                    [compared.id],
                    find_common_items(model, school.content.load_model(compared.model_document_id)),
                )
                for compared in (earlier.attempt, later.attempt)
            ]
            if not all(batch.is_usable[0] for batch in batches) or (
                any(tested_subsets) and not common_skills
            ):
                continue
            covariates = {name: [text] * 2 for name, text in json.loads(attempt.covariates).items()}
            posteriors = inference.compute_posterior(
                model, np.vstack([batch.response_matrix for batch in batches]), covariates
            )
            items = find_items_within_skills(model, common_skills if any(tested_subsets) else ())
            if not items:
                continue
            skills = [
                detect_skill_change(label.name, label.kind, label.skill_id, posteriors)
                for label in school.skill_estimates.get_labels(
                    assignment, attempt.model_document_id, None
                ).values()
                if label.skill_id in common_skills
            ]
            overall = detect_score_change(posteriors, items)
            return AttemptComparison(earlier, overall, skills)
        return None

    def _compute_estimates(
        self, history: inference.ResponseHistory | None, as_bars: bool = False
    ) -> list[SkillEstimate]:
        estimates = self.school.skill_estimates.get_estimates(
            self.assignment, self.attempt, history, as_bars=as_bars
        )
        return list(estimates.values())
