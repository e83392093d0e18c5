"""Default priors and item tables for any latent structure, from the author's estimates alone."""

from statistics import NormalDist

import numpy as np

from cat_desktop.common.array_types import FloatArray
from cat_desktop.psychometrics.models.blueprint import Blueprint, ItemSpec
from cat_desktop.psychometrics.models.response_curves import (
    compute_normal_weights,
    compute_partial_credit_curve,
    compute_softmax,
)
from cat_desktop.psychometrics.models.table_model import (
    ItemTable,
    LatentVariable,
    marginalize_prior,
)

LOG_ODDS_PER_GRADE = 0.6
"""Decrease in an item's log-odds per unit of the author's difficulty rating."""

# The effects are deliberately small, so that one uncalibrated item cannot classify a skill.
DEFAULT_COEFFICIENTS = np.array([0.0, LOG_ODDS_PER_GRADE, 3.2, 0.35, 1.2])
"""In log-odds: the intercept at medium difficulty, then the effects of one grade easier, of
mastering all the item's skills, and of one unit of ability for an item with and without skills.
"""
_ABILITY_EFFECT_ON_SKILL = 1.1
_PREREQUISITES_EFFECT = 2.2
_PARTIAL_SCORE_INTERCEPT = -0.5
_SMOOTHING_WEIGHT = 0.002


def compute_category_slopes(score_categories: tuple[float, ...]) -> FloatArray:
    """Return the slope of each score category's logit, shape (category_count,).

    Information grows with the number of categories, but less than with as many separate items.
    """
    offsets = np.array(score_categories) - score_categories[0]
    return np.asarray(offsets / (offsets[-1] or 1.0) * np.sqrt(len(score_categories) - 1))


def build_uncalibrated_table(
    item: ItemSpec,
    variables: tuple[LatentVariable, ...],
    prior: FloatArray,
    is_dichotomous: bool,
    coefficients: FloatArray = DEFAULT_COEFFICIENTS,
) -> ItemTable:
    """Build a partial credit table over the item's skills and any general ability.

    Args:
        item: The item. Its guessing probability is the lower asymptote.
        variables: The model's latent variables.
        prior: Shape (state_count,).
        is_dichotomous: Whether to merge all scores below `max_score` into one outcome.
        coefficients: The curve, in the order of `DEFAULT_COEFFICIENTS`.
    """
    parents, design = build_design_matrix(item, variables, prior)
    probabilities = compute_score_probabilities(design @ coefficients, item)
    if not is_dichotomous:
        return ItemTable(parents, probabilities, tuple(range(len(item.score_categories))))
    outcomes = (0,) * (len(item.score_categories) - 1) + (1,)
    weights = tuple(probabilities.mean(axis=0).tolist()) if len(outcomes) > 2 else ()
    return ItemTable(
        parents,
        np.column_stack([1 - probabilities[:, -1], probabilities[:, -1]]),
        outcomes,
        0,
        weights,
    )


def build_design_matrix(
    item: ItemSpec, variables: tuple[LatentVariable, ...], prior: FloatArray
) -> tuple[tuple[int, ...], FloatArray]:
    """Return the item's parents and its design matrix, shape (parent_state_count, 5)."""
    general_axis = _find_general_variable(variables, item.skills)
    skill_axes = [index for index, variable in enumerate(variables) if variable.name in item.skills]
    parents = tuple(sorted(skill_axes if general_axis is None else [general_axis, *skill_axes]))
    shape = tuple(variable.state_count for variable in variables)
    design = np.zeros((5, *(size if axis in parents else 1 for axis, size in enumerate(shape))))
    design[0], design[1] = 1, 3 - item.difficulty
    if skill_axes:
        mean_level = sum(_get_scaled_levels(shape, axis) for axis in skill_axes) / len(skill_axes)
        # Cubed, because a student who lacks one of the skills usually fails.
        design[2] = (mean_level**3 if len(skill_axes) > 1 else mean_level) - 0.5
    if general_axis is not None:
        ability = _compute_normal_scores(marginalize_prior(prior, shape, (general_axis,)))
        design[3 if skill_axes else 4] = _reshape_along_axis(ability, shape, general_axis)
    return parents, design.reshape(len(design), -1).T


def build_uncalibrated_prior(
    variables: tuple[LatentVariable, ...], blueprint: Blueprint
) -> FloatArray:
    """Return a prior (state_count,) with correlated skills that depend on their prerequisites."""
    shape = tuple(variable.state_count for variable in variables)
    axis_by_name = {variable.name: axis for axis, variable in enumerate(variables)}
    general_axis = _find_general_variable(variables, blueprint.skills)
    # A model with no ability variable gets a temporary one, which is marginalized out.
    point_count = 7 if general_axis is None else shape[general_axis]
    max_ability = min(np.sqrt(point_count - 1), 3.0) * 0.9
    abilities = np.linspace(-max_ability, max_ability, point_count)
    prior = np.zeros(shape)
    weights = compute_normal_weights(abilities)
    for state, ability in enumerate(abilities):
        joint = np.full(shape, weights[state])
        for skill in filter(axis_by_name.__contains__, blueprint.skills):
            prerequisite_axes = [
                axis_by_name[prerequisite]
                for prerequisite, dependent in blueprint.prerequisites
                if dependent == skill and prerequisite in axis_by_name
            ]
            joint *= _compute_skill_conditional(
                shape, axis_by_name[skill], prerequisite_axes, float(ability)
            )
        if general_axis is not None:
            joint *= _reshape_along_axis(np.eye(point_count)[state], shape, general_axis)
        prior += joint
    return np.asarray(prior / prior.sum()).ravel()


def _compute_skill_conditional(
    shape: tuple[int, ...], axis: int, prerequisite_axes: list[int], ability: float
) -> FloatArray:
    log_odds = np.full((1,) * len(shape), _ABILITY_EFFECT_ON_SKILL * ability)
    if prerequisite_axes:
        mean_level = sum(
            _get_scaled_levels(shape, prerequisite_axis) for prerequisite_axis in prerequisite_axes
        ) / len(prerequisite_axes)
        log_odds = log_odds + _PREREQUISITES_EFFECT * (mean_level**3 - 0.7)
    return compute_softmax(log_odds * _get_scaled_levels(shape, axis), axis)


def _find_general_variable(
    variables: tuple[LatentVariable, ...], skills: tuple[str, ...]
) -> int | None:
    """Return the index of the variable that affects all items: an unreported or sole variable."""
    for index, variable in enumerate(variables):
        if variable.name not in skills and (variable.levels is None or len(variables) == 1):
            return index
    return None


def _reshape_along_axis(values: FloatArray, shape: tuple[int, ...], axis: int) -> FloatArray:
    return values.reshape([-1 if other == axis else 1 for other in range(len(shape))])


def _get_scaled_levels(shape: tuple[int, ...], axis: int) -> FloatArray:
    return _reshape_along_axis(np.linspace(0, 1, shape[axis]), shape, axis)


def _compute_normal_scores(proportions: FloatArray) -> FloatArray:
    """Return the standard normal quantile at the midpoint of each of the ordered groups."""
    midpoints = np.clip(np.cumsum(proportions) - proportions / 2, 1e-4, 1 - 1e-4)
    return np.array([NormalDist().inv_cdf(midpoint) for midpoint in midpoints])


def compute_score_probabilities(log_odds: FloatArray, item: ItemSpec) -> FloatArray:
    """Return P(score category) at each of `log_odds`, shape (row_count, category_count)."""
    slopes = compute_category_slopes(item.score_categories)
    intercepts = np.zeros_like(slopes)
    intercepts[1:-1] = _PARTIAL_SCORE_INTERCEPT
    curve = compute_partial_credit_curve(slopes, intercepts, log_odds)
    probabilities = np.ascontiguousarray(curve.T) * (1 - item.guessing_probability)
    probabilities[:, -1] += item.guessing_probability
    return np.asarray(
        probabilities * (1 - _SMOOTHING_WEIGHT) + _SMOOTHING_WEIGHT / len(item.score_categories)
    )
