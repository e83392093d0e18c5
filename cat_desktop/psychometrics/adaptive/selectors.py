"""Assembles each selector from a criterion, optional strata and an optional exposure control."""

import math
from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from cat_desktop.common.array_types import BoolArray, IntArray
from cat_desktop.psychometrics.adaptive import (
    exposure_control,
    search_selectors,
    selection_criteria,
)
from cat_desktop.psychometrics.adaptive.config import AdaptiveConfig
from cat_desktop.psychometrics.adaptive.custom_selector import CustomCriterion, Selector
from cat_desktop.psychometrics.adaptive.selector_registry import MARGINAL_SELECTORS
from cat_desktop.psychometrics.models.outcome_matrix import get_outcome_matrix
from cat_desktop.psychometrics.models.skill_patterns import SkillPatterns
from cat_desktop.psychometrics.models.table_model import TableModel

SEQUENTIAL_SELECTORS = ("rp", "rt", "shtvor")
"""The published methods with an exposure cap, whose studies update counts after each student."""

_MIN_EXPOSURE_RATIO = 1.5
"""The exposure cap is at least this multiple of the rate under perfectly uniform exposure."""

_PENALTY_SCALE = 0.048
"""Tuned on both studies with seeds below 200. tests/benchmarks/selectors.py uses others."""

_LOG_PENALTY = 5.0
"""Under the mastery network, the loss in log utility of an item that everyone received."""

_STOCHASTIC_SELECTORS = ("kl", "pwkl", "linear", *SEQUENTIAL_SELECTORS)
"""Their criteria depend on the modal pattern, whose ties each student breaks at random."""

_CRITERION_BY_SELECTOR: dict[str, selection_criteria.Criterion] = {
    "balanced": selection_criteria.compute_skill_information,
    "entropy": selection_criteria.compute_skill_information,
    "she": selection_criteria.compute_pattern_information,
    "kl": selection_criteria.compute_kl,
    **dict.fromkeys(("pwkl", *SEQUENTIAL_SELECTORS), selection_criteria.compute_pwkl),
    "mpwkl": selection_criteria.compute_mpwkl,
    "gdi": selection_criteria.compute_gdi,
    "random": selection_criteria.compute_zeros,
}


@dataclass(frozen=True)
class SelectionStrategy:
    """The components of one selector."""

    criterion: selection_criteria.Criterion | CustomCriterion | None
    """None if the mastery network evaluates the selector itself."""
    is_stochastic: bool = False
    """Whether `criterion` can differ between students with identical responses."""
    control: exposure_control.ExposureControl | None = None
    max_exposure: float | None = None
    strata: IntArray | None = None


def build_strategy(
    config: AdaptiveConfig,
    get_table: Callable[[], tuple[TableModel, SkillPatterns]],
    is_usable: BoolArray,
    is_network: bool,
    custom_selector: Selector | None = None,
) -> SelectionStrategy:
    """Build the strategy of `custom_selector`, or else of `config.selector`.

    Args:
        get_table: Returns the joint table and its target patterns, if the selector needs them.
        is_usable: Shape (item_count,).
        is_network: Whether the model is the mastery network.
    """
    max_exposure = _resolve_max_exposure(config, int(is_usable.sum()))
    control = None if max_exposure is None else exposure_control.ExposureControl()
    if custom_selector is not None:
        return SelectionStrategy(CustomCriterion(custom_selector), True, control, max_exposure)
    if is_network and config.selector in MARGINAL_SELECTORS:
        if config.selector == "balanced":
            control = exposure_control.PenaltyControl(_LOG_PENALTY * (2 * config.spread) ** 3)
        return SelectionStrategy(None, False, control, max_exposure)
    model, patterns = get_table()
    criterion, strata = _build_criterion(model, config, patterns), None
    match config.selector:
        case "balanced":
            weight = _compute_penalty_weight(model, patterns, criterion, config.spread, is_usable)
            control = exposure_control.PenaltyControl(weight)
        case "rp":
            control = exposure_control.ProgressiveControl(config.importance_weight)
        case "rt":
            control = exposure_control.ThresholdControl(config.importance_weight)
        case "shtvor":
            control = exposure_control.SympsonHetterControl(
                max_exposure or 1, config.target_overlap, config.max_length, is_usable
            )
        case "sdbs":
            strata = search_selectors.assign_strata(model, is_usable)
    is_stochastic = config.selector in _STOCHASTIC_SELECTORS
    return SelectionStrategy(criterion, is_stochastic, control, max_exposure, strata)


def _resolve_max_exposure(config: AdaptiveConfig, usable_item_count: int) -> float | None:
    max_exposure = config.max_exposure
    if max_exposure is None:
        if config.selector not in SEQUENTIAL_SELECTORS:
            return None
        max_exposure = exposure_control.PUBLISHED_MAX_EXPOSURE
    return max(max_exposure, _MIN_EXPOSURE_RATIO * config.max_length / usable_item_count)


def _build_criterion(
    model: TableModel, config: AdaptiveConfig, patterns: SkillPatterns
) -> selection_criteria.Criterion:
    match config.selector:
        case "balanced" if config.stopping_rule != "skills" and patterns.equals_states:
            return selection_criteria.compute_pattern_information
        case "linear":
            return search_selectors.build_linear_search_criterion(model, patterns)
        case "dbs" | "sdbs":
            return search_selectors.build_binary_search_criterion(model, patterns)
    return _CRITERION_BY_SELECTOR[config.selector]


def _compute_penalty_weight(
    model: TableModel,
    patterns: SkillPatterns,
    criterion: selection_criteria.Criterion,
    spread: float,
    is_usable: BoolArray,
) -> float:
    """Return the penalty, in nats, of an item that every recent student received."""
    prior_view = selection_criteria.PosteriorView(
        get_outcome_matrix(model), patterns, model.prior[None], np.zeros(1)
    )
    information = criterion(prior_view)[0, is_usable]
    # Scale to the bank: the penalty is small if the items' information is low or varies little.
    mean = max(float(information.mean()), 1e-6)
    information_scale = math.sqrt(mean * max(float(information.std()), mean / 10))
    return _PENALTY_SCALE * information_scale * int(is_usable.sum()) * (2 * spread) ** 3
