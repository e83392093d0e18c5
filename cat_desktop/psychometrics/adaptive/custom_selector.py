"""The protocol for user-defined selectors, and its adapter to the engine."""

from dataclasses import dataclass, field
from functools import cached_property
from typing import Protocol, runtime_checkable

import numpy as np
from numpy.typing import ArrayLike

from cat_desktop.common.array_types import BoolArray, FloatArray
from cat_desktop.psychometrics.adaptive.config import AdaptiveConfig
from cat_desktop.psychometrics.adaptive.network_posterior import NetworkPosterior
from cat_desktop.psychometrics.adaptive.posterior import JointPosterior
from cat_desktop.psychometrics.adaptive.rows import Rows
from cat_desktop.psychometrics.models.student_model import StudentModel

CUSTOM_SELECTOR_ID = "custom"
"""The value of `AdaptiveConfig.selector` in an engine that runs a user-defined selector."""


@dataclass(frozen=True, eq=False)
class SelectionState:
    """What a `Selector` knows about the students who need a next item.

    It is valid only during the `Selector.score_items` call that receives it. The posterior
    summaries are computed on first access.

    Attributes:
        model: The student model. Item axes follow `model.blueprint.items`.
        skills: The target skills, which are all reported variables by default.
        administered: (student_count, item_count), the items that each student has received.
        candidates: (student_count, item_count), the items whose scores the engine will read.
    """

    model: StudentModel
    skills: tuple[str, ...]
    administered: BoolArray
    candidates: BoolArray
    _posterior: JointPosterior | NetworkPosterior = field(repr=False)
    _rows: Rows = field(repr=False)

    @cached_property
    def skill_marginals(self) -> list[FloatArray]:
        """For each of `skills`, its level probabilities, shape (student_count, level_count)."""
        return self._posterior.compute_skill_marginals(self._rows)

    @cached_property
    def pattern_probabilities(self) -> FloatArray:
        """(student_count, pattern_count): the joint distribution of `skills`, in C order."""
        return self._posterior.compute_pattern_probabilities(self._rows).copy()

    @cached_property
    def outcome_probabilities(self) -> FloatArray:
        """(student_count, item_count, max_outcome_count): lowest outcome first, zero-padded."""
        return self._posterior.predict_outcomes(self._rows)


@runtime_checkable
class Selector(Protocol):
    """A user-defined item selection criterion.

    The engine applies the constraints, exposure cap and stopping rule of the `AdaptiveConfig`, and
    administers the eligible item with the highest score. Scores within 1e-10 tie, and the
    student's seed breaks the tie.
    """

    def score_items(self, state: SelectionState) -> ArrayLike:
        """Return a score for each student and item, shape (student_count, item_count).

        Scores must be finite where `state.candidates` is true, and are ignored elsewhere. The rows
        are an arbitrary subset of the active students, which changes between calls.
        """


@dataclass(frozen=True)
class CustomCriterion:
    """Calls `selector` and validates its output."""

    selector: Selector

    def evaluate(self, state: SelectionState) -> FloatArray:
        """Return the scores for `state` as a new array, with zeros outside `state.candidates`."""
        candidates = state.candidates.copy()
        method_name = f"{type(self.selector).__name__}.score_items"
        output = self.selector.score_items(state)
        try:
            scores = np.asarray(output, dtype=np.float64)
        except (TypeError, ValueError) as error:
            message = f"{method_name} must return a numeric array, got {type(output).__name__}"
            raise TypeError(message) from error
        if scores.shape != candidates.shape:
            raise ValueError(
                f"{method_name} returned shape {scores.shape}, "
                f"but (student_count, item_count) is {candidates.shape}"
            )
        scores = np.where(candidates, scores, 0.0)
        if not np.isfinite(scores).all():
            row, item_index = np.argwhere(~np.isfinite(scores))[0]
            item_id = state.model.blueprint.items[item_index].id
            raise ValueError(
                f"{method_name} returned {scores[row, item_index]} for candidate item {item_id!r}"
            )
        return scores


def apply_selector(
    config: AdaptiveConfig, selector: str | Selector
) -> tuple[AdaptiveConfig, Selector | None]:
    """Return the `config` and `custom_selector` arguments of an `Engine` that runs `selector`."""
    if isinstance(selector, str):
        return config.model_copy(update={"selector": selector}), None
    return config, selector
