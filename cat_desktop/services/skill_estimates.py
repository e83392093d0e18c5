"""Labels and values of an attempt's skill estimates."""

import json
from collections.abc import Collection, Iterable, Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from cat_desktop.common.array_types import FloatArray
from cat_desktop.common.messages import Message
from cat_desktop.item_bank.bank import Bank
from cat_desktop.psychometrics.engagement import EngagementFlag
from cat_desktop.psychometrics.models import inference
from cat_desktop.psychometrics.models.mastery_classification import MAX_TOPIC_SKILL_COUNT
from cat_desktop.psychometrics.models.mastery_network.network import MasteryNetwork
from cat_desktop.psychometrics.models.student_model import StudentModel
from cat_desktop.psychometrics.verdicts import (
    ESTIMATE_KINDS,
    VERDICTS,
    EstimateKind,
    decide_verdicts,
    sum_skill_evidence,
)
from cat_desktop.services.content_repository import ContentRepository
from cat_desktop.services.engagement_flags import load_engagement_flags
from cat_desktop.services.session import SkillEstimate
from cat_desktop.storage.database import Database
from cat_desktop.storage.queries import get_effective_scores
from cat_desktop.storage.rows import Assignment, Attempt

_LABEL_CACHE_SIZE = 40
_ESTIMATE_CACHE_SIZE = 256
"""Enough for the rows of a dashboard, which shows mostly unchanged estimates every second."""


class EstimateLabel(NamedTuple):
    """What one stored estimate refers to."""

    skill_id: str
    """The skill id, or the name of a latent variable that is not a skill."""
    name: str
    kind: EstimateKind


def _get_unreported_skill_indices(model: StudentModel) -> list[int]:
    reported = set(model.skill_names)
    return [index for index, skill in enumerate(model.blueprint.skills) if skill not in reported]


def build_estimate_labels(model: StudentModel, bank: Bank | None) -> list[EstimateLabel]:
    """Return labels for the reported variables, then for the expected score on other skills."""
    skills = model.blueprint.skills
    names = {skill.id: skill.name for skill in bank.skills} if bank else {}
    if isinstance(model, MasteryNetwork):
        return [EstimateLabel(name, names.get(name, name), "mastery") for name in model.skill_names]
    labels = [
        EstimateLabel(
            name,
            names.get(name, name),
            "posterior" if level_count == 2 and name in skills else "level",
        )
        for name, level_count in zip(model.skill_names, model.pattern_shape, strict=True)
    ]
    unreported_skills = [skills[index] for index in _get_unreported_skill_indices(model)]
    return labels + [
        EstimateLabel(skill, names.get(skill, skill), "expected-score")
        for skill in unreported_skills
    ]


def compute_estimate_values(posterior: inference.Posterior) -> FloatArray:
    """Return shape (student_count, label_count), in the order of `build_estimate_labels`."""
    values = posterior.skill_estimates
    if skill_indices := _get_unreported_skill_indices(posterior.model):
        values = np.hstack(
            [values, inference.compute_expected_skill_scores(posterior)[:, skill_indices]]
        )
    return values.clip(0, 1)


def select_tested_labels(
    model: StudentModel, bank: Bank | None, tested_skills: Collection[str]
) -> dict[int, EstimateLabel]:
    """Return labels by index into the estimates. Empty `tested_skills` means all."""
    untested_skills = set(model.blueprint.skills).difference(tested_skills) if tested_skills else ()
    return {
        index: label
        for index, label in enumerate(build_estimate_labels(model, bank))
        if label.skill_id not in untested_skills
    }


def get_measured_skills(model: StudentModel) -> set[str]:
    """Return the skills that some item of `model` requires."""
    return {skill for item in model.blueprint.items for skill in item.skills}


def get_standard(model: StudentModel) -> float | None:
    """Return the mastery standard of `model`, or None if it has none."""
    return model.standard if isinstance(model, MasteryNetwork) else None


def build_estimates(
    model: StudentModel,
    labels: Mapping[int, EstimateLabel],
    values: Sequence[float],
    history: inference.ResponseHistory,
    is_disengaged: bool = False,
) -> dict[str, SkillEstimate]:
    """Return one student's estimates with their verdicts and evidence, by skill id.

    Args:
        model: The model that gave `values`.
        labels: The tested skills, by index into `values`.
        values: The estimates after `history`.
        history: The student's effective scores.
        is_disengaged: Whether the attempt is flagged, which withholds every verdict.
    """
    response_matrix = inference.to_response_matrix(model, history)
    skill_ids = [label.skill_id for label in labels.values()]
    evidence = sum_skill_evidence(model.blueprint, skill_ids, response_matrix)
    verdict_indices = decide_verdicts(
        np.array([[values[index] for index in labels]]),
        np.array([ESTIMATE_KINDS.index(label.kind) for label in labels.values()]),
        evidence,
        get_standard(model),
        is_disengaged,
        len(labels),
    )
    return {
        label.skill_id: SkillEstimate(
            name=label.name,
            value=values[index],
            kind=label.kind,
            verdict=VERDICTS[verdict_indices.item(column)],
            standard=get_standard(model),
            response_count=evidence.response_counts.item(column),
            score=evidence.scores.item(column),
            max_score=evidence.max_scores.item(column),
        )
        for column, (index, label) in enumerate(labels.items())
    }


def build_strand_estimates(
    model: MasteryNetwork,
    labels: Mapping[int, EstimateLabel],
    values: Sequence[float],
    history: inference.ResponseHistory,
) -> dict[str, SkillEstimate]:
    """Return the mean mastery probability of each strand's tested skills, by strand.

    The arguments are as for `build_estimates`. A response counts once towards a strand.
    """
    blueprint, strand_by_skill = model.blueprint, dict(model.blueprint.strands)
    indices_by_strand: dict[str, list[int]] = {}
    for index, label in labels.items():
        indices_by_strand.setdefault(strand_by_skill.get(label.skill_id, ""), []).append(index)
    scores = inference.to_response_matrix(model, history)[0]
    answered_items = np.flatnonzero(~np.isnan(scores))
    estimates = {}
    for strand, indices in indices_by_strand.items():
        items = answered_items[blueprint.q_matrix[answered_items][:, indices].any(axis=1)]
        estimates[strand] = SkillEstimate(
            name=strand or str(Message("Other skills")),
            value=sum(values[index] for index in indices) / len(indices),
            kind="strand",
            verdict="none",
            response_count=len(items),
            score=float(scores[items].sum()),
            max_score=sum(blueprint.items[item].max_score for item in items.tolist()),
        )
    return estimates


class _LabelKey(NamedTuple):
    """What an attempt's labels depend on. A rollback, which frees ids, also replaces `model`."""

    model: StudentModel
    bank_document_id: int | None
    tested_skills: tuple[str, ...]
    is_paper: bool


class SkillEstimateService:
    """Computes, stores and labels the skill estimates of attempts."""

    def __init__(self, database: Database, content: ContentRepository) -> None:
        self._database = database
        self._content = content
        self._get_cached_labels = lru_cache(_LABEL_CACHE_SIZE)(self._build_labels)
        self._get_cached_estimates = lru_cache(_ESTIMATE_CACHE_SIZE)(self._build_estimates)

    def compute_posterior(
        self, attempt: Attempt, model: StudentModel | None = None
    ) -> inference.Posterior:
        """Return the posterior after corrections, as a batch of one.

        `model` defaults to the attempt's model.
        """
        return inference.compute_history_posterior(
            model or self._content.load_model(attempt.model_document_id),
            get_effective_scores(self._database, attempt.id),
            json.loads(attempt.covariates),
        )

    def update_estimates(self, attempt: Attempt, values: Sequence[float] = ()) -> None:
        """Store new estimates. Call this after any change to the responses or the model.

        `values` may supply estimates that the engine has already computed.
        """
        if not values and self._database.get(Assignment, attempt.assignment_id).kind == "practice":
            return
        model = self._content.load_model(attempt.model_document_id)
        if not values or _get_unreported_skill_indices(model):
            values = compute_estimate_values(self.compute_posterior(attempt))[0].tolist()
        self._database.update(attempt, skill_estimates=json.dumps(values))

    def get_estimates(
        self,
        assignment: Assignment,
        attempt: Attempt,
        history: inference.ResponseHistory | None = None,
        *,
        as_bars: bool = False,
    ) -> dict[str, SkillEstimate]:
        """Return the stored estimates by skill id or, given `history`, those after it.

        With `as_bars`, a placement test over strands has one estimate for each strand instead.
        """
        if assignment.kind == "practice":
            return {}
        model = self._content.load_model(attempt.model_document_id)
        if history is None:
            history = get_effective_scores(self._database, attempt.id)
            values = json.loads(attempt.skill_estimates)
        else:
            covariates = json.loads(attempt.covariates)
            posterior = inference.compute_history_posterior(model, history, covariates)
            values = compute_estimate_values(posterior)[0].tolist()
        key = self._get_label_key(assignment, attempt.model_document_id, attempt.config_document_id)
        is_by_strand = (
            as_bars
            and len(self._get_cached_labels(key)) > MAX_TOPIC_SKILL_COUNT
            and isinstance(model, MasteryNetwork)
            and bool(model.blueprint.strands)
        )
        is_disengaged = not is_by_strand and bool(self.get_flag(attempt))
        return self._get_cached_estimates(
            key, tuple(values), tuple(history), is_by_strand, is_disengaged
        ).copy()

    def _build_estimates(
        self,
        key: _LabelKey,
        values: Sequence[float],
        history: inference.ResponseHistory,
        is_by_strand: bool,
        is_disengaged: bool,
    ) -> dict[str, SkillEstimate]:
        labels = self._get_cached_labels(key)
        if is_by_strand and isinstance(key.model, MasteryNetwork):
            return build_strand_estimates(key.model, labels, values, history)
        return build_estimates(key.model, labels, values, history, is_disengaged)

    def get_flag(self, attempt: Attempt) -> EngagementFlag | None:
        """Return whether `attempt` shows rapid guessing or giving up."""
        return self.get_flags([(attempt.id, attempt.model_document_id)]).get(attempt.id)

    def get_flags(self, attempts: Iterable[tuple[int, int]]) -> dict[int, EngagementFlag]:
        """Return the flag by attempt id, for the flagged of `attempts` (id, model document id)."""
        return load_engagement_flags(self._database, self._content.load_model, attempts)

    def get_labels(
        self, assignment: Assignment, model_document_id: int, config_document_id: int | None
    ) -> dict[int, EstimateLabel]:
        """Return labels by index into the stored estimates, omitting untested skills."""
        key = self._get_label_key(assignment, model_document_id, config_document_id)
        return self._get_cached_labels(key).copy()

    def _get_label_key(
        self, assignment: Assignment, model_document_id: int, config_document_id: int | None
    ) -> _LabelKey:
        return _LabelKey(
            self._content.load_model(model_document_id),
            assignment.bank_document_id,
            self.get_tested_skills(config_document_id),
            assignment.kind == "paper",
        )

    def _build_labels(self, key: _LabelKey) -> dict[int, EstimateLabel]:
        model, bank_document_id = key.model, key.bank_document_id
        tested_skills: Collection[str] = key.tested_skills
        if key.is_paper and isinstance(model, MasteryNetwork):
            tested_skills = get_measured_skills(model)
        bank = None if bank_document_id is None else self._content.load_bank(bank_document_id)
        return select_tested_labels(model, bank, tested_skills)

    def get_tested_skills(self, config_document_id: int | None) -> tuple[str, ...]:
        """Return the ids of the tested skills, or an empty tuple if all were tested."""
        return self._content.load_config(config_document_id).skills if config_document_id else ()
