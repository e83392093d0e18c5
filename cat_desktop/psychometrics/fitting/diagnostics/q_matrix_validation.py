"""Detection of Q-matrix entries that the responses contradict.

An item's score is regressed on the leave-one-out probability of mastering a set of skills. A skill
is missing if adding it to the set has a significant, large effect. A listed skill is redundant if
the confidence interval of its effect excludes a large one.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from statistics import NormalDist

import numpy as np

from cat_desktop.common.array_types import FloatArray
from cat_desktop.common.progress import Progress, create_stage_progress
from cat_desktop.psychometrics.fitting.diagnostics.held_out import (
    Holdout,
)
from cat_desktop.psychometrics.fitting.diagnostics.residuals import Residuals
from cat_desktop.psychometrics.models.student_model import StudentModel

_MIN_RESPONSES = 25
_FAMILYWISE_ERROR_RATE = 0.05
"""Probability of wrongly reporting any missing skill on any item of a test."""
_LARGE_EFFECT = 0.2
"""A difference in expected proportion score between masters and non-masters of a skill."""
_NEGLIGIBLE_EFFECT = 0.05
_MAX_SKILLS_PER_ITEM = 6


@dataclass(frozen=True)
class QMatrixConflict:
    """A Q-matrix entry that the responses contradict."""

    item_id: str
    skill: str
    is_listed: bool
    """True for a listed skill that appears redundant, False for one that appears missing."""


def find_q_matrix_conflicts(
    model: StudentModel, holdout: Holdout, residuals: Residuals, progress: Progress
) -> tuple[QMatrixConflict, ...]:
    """Return the contradicted entries. `model` must report the skills of its blueprint."""
    validator = _QMatrixValidator(model, holdout, residuals)
    missing_skills = validator.find_missing_skills(create_stage_progress(progress, 0, 2))
    redundant_skills = validator.find_redundant_skills(
        missing_skills, create_stage_progress(progress, 1, 2)
    )
    conflicts = [(item, skill, False) for item, skill in missing_skills.items()]
    conflicts += [(item, skill, True) for item, skill in redundant_skills]
    return tuple(
        QMatrixConflict(model.blueprint.items[item].id, model.skill_names[skill], is_listed)
        for item, skill, is_listed in sorted(conflicts)
    )


class _QMatrixValidator:
    """Items are indices into `model.blueprint.items`, and skills into `model.skill_names`."""

    def __init__(self, model: StudentModel, holdout: Holdout, residuals: Residuals) -> None:
        self._model, self._holdout, self._residuals = model, holdout, residuals
        self._is_observed = ~np.isnan(residuals.scores)
        items = model.blueprint.items
        measured_skills = {
            skill
            for index in np.flatnonzero(self._is_observed.any(0))
            for skill in items[index].skills
        }
        index_by_skill = {
            skill: index
            for index, skill in enumerate(model.skill_names)
            if skill in measured_skills
        }
        self._skill_indices = set(index_by_skill.values())
        listed_skills = (
            frozenset(index_by_skill[skill] for skill in item.skills if skill in index_by_skill)
            for item in items
        )
        self._skills_by_item = {
            item: skills
            for item, skills in enumerate(listed_skills)
            if self._is_observed[:, item].sum() >= _MIN_RESPONSES
            and len(skills) <= _MAX_SKILLS_PER_ITEM
        }

    def find_missing_skills(self, progress: Progress) -> dict[int, int]:
        """Return the most significant missing skill of each item that has one."""
        candidates = [
            (item, skill)
            for item, skills in self._skills_by_item.items()
            for skill in self._skill_indices - skills
        ]
        # The skill may be required in addition to the listed skills, or instead of them.
        skill_sets = [(item, self._skills_by_item[item] | {skill}) for item, skill in candidates]
        skill_sets += [(item, frozenset([skill])) for item, skill in candidates]
        mastery = self._compute_mastery([*self._skills_by_item.items(), *skill_sets], progress)
        critical_value = NormalDist().inv_cdf(1 - _FAMILYWISE_ERROR_RATE / max(len(skill_sets), 1))
        best: dict[int, tuple[float, int]] = {}
        for (item, skill), key in zip(candidates * 2, skill_sets, strict=True):
            controls = mastery[item, self._skills_by_item[item]], self._residuals.expected[:, item]
            effect, standard_error = self._estimate_effect(item, mastery[key], controls)
            if effect > _LARGE_EFFECT and effect / standard_error > max(
                critical_value, best.get(item, (0, 0))[0]
            ):
                best[item] = effect / standard_error, skill
        return {item: skill for item, (_, skill) in best.items()}

    def find_redundant_skills(
        self, missing_skills: dict[int, int], progress: Progress
    ) -> list[tuple[int, int]]:
        """Return (item, skill) pairs. A sole skill is tested only if a missing one was found."""
        required = {
            item: skills | {missing_skills[item]}
            for item, skills in self._skills_by_item.items()
            if item in missing_skills
        }
        required = {
            item: skills
            for item, skills in (self._skills_by_item | required).items()
            if len(skills) > 1
        }
        candidates = [(item, skill) for item in required for skill in self._skills_by_item[item]]
        reduced_sets = [(item, required[item] - {skill}) for item, skill in candidates]
        singletons = [(item, frozenset([skill])) for item in required for skill in required[item]]
        mastery = self._compute_mastery(
            list(dict.fromkeys([*required.items(), *reduced_sets, *singletons])), progress
        )
        best: dict[int, tuple[float, int]] = {}
        for (item, skill), key in zip(candidates, reduced_sets, strict=True):
            controls = [mastery[key], *(mastery[item, frozenset([other])] for other in key[1])]
            # A skill's effect may be conjunctive or additive, so both predictors are tested.
            predictors = mastery[item, required[item]], mastery[item, frozenset([skill])]
            effects = [self._estimate_effect(item, skills, controls) for skills in predictors]
            remaining_effect, remaining_error = self._estimate_effect(item, mastery[key], [])
            # A missing skill already shows that the item's row is wrong, so less evidence suffices.
            bound_multiplier, error_multiplier = (1.645, 2) if item in missing_skills else (2, 0)
            upper_bound = max(effect + bound_multiplier * error for effect, error in effects)
            is_redundant = all(
                effect < max(_NEGLIGIBLE_EFFECT, error_multiplier * standard_error)
                for effect, standard_error in effects
            )
            is_redundant &= upper_bound < best.get(item, (_LARGE_EFFECT, 0))[0]
            if is_redundant and remaining_effect - 2 * remaining_error > _LARGE_EFFECT:
                best[item] = upper_bound, skill
        return [(item, skill) for item, (_, skill) in best.items()]

    def _compute_mastery(
        self, skill_sets: list[tuple[int, frozenset[int]]], progress: Progress
    ) -> dict[tuple[int, frozenset[int]], FloatArray]:
        if not skill_sets:
            return {}
        names = self._model.skill_names
        means = self._holdout.compute_mastery(
            [(item, frozenset(names[skill] for skill in skills)) for item, skills in skill_sets],
            progress,
        )
        return dict(zip(skill_sets, means.T, strict=True))

    def _estimate_effect(
        self, item: int, mastery: FloatArray, controls: Sequence[FloatArray]
    ) -> tuple[float, float]:
        """Return the slope of the item's score on `mastery`, and its standard error.

        The regression adjusts for `controls` and the rest score. The standard error is the larger
        of White's and the model-based one.
        """
        is_observed, residuals = self._is_observed[:, item], self._residuals
        design = np.column_stack(
            [np.ones(len(is_observed)), residuals.rest_scores[:, item], *controls]
        )[is_observed]
        targets = np.column_stack([mastery[is_observed], residuals.scores[is_observed, item]])
        predictor, scores = (targets - design @ np.linalg.lstsq(design, targets, rcond=1e-8)[0]).T
        sum_of_squares = float(predictor @ predictor)
        if sum_of_squares < 1e-6:
            return 0.0, np.inf
        effect = float(predictor @ scores) / sum_of_squares
        variance = max(
            predictor**2 @ (scores - effect * predictor) ** 2,
            predictor**2 @ residuals.variances[is_observed, item],
        )
        return effect, float(np.sqrt(variance)) / sum_of_squares
