"""The EM iteration and starting values for one model family on one data set."""

import numpy as np
from numpy.random import default_rng

from cat_desktop.common.array_types import FloatArray, IntArray
from cat_desktop.psychometrics.fitting.em.components import (
    FixedPrior,
    FreeTables,
    ModelComponent,
    SkillNetwork,
)
from cat_desktop.psychometrics.fitting.em.e_step import (
    NEGLIGIBLE_STUDENT_COUNT,
    ExpectedCounts,
    run_e_step,
    skips_negligible_classes,
)
from cat_desktop.psychometrics.fitting.em.initialization import (
    SKILL_PSEUDO_COUNT,
    TableInitializer,
    build_correlated_prior,
)
from cat_desktop.psychometrics.fitting.em.isotonic_regression import MonotoneProjection
from cat_desktop.psychometrics.fitting.em.ncrum import NoisyAnd
from cat_desktop.psychometrics.fitting.em.parameter_layout import (
    MAX_ENTRIES,
    ParameterLayout,
    TableIndex,
    sum_by_index,
)
from cat_desktop.psychometrics.fitting.em.partial_credit import ABILITY_WEIGHTS, PartialCredit
from cat_desktop.psychometrics.fitting.em.response_patterns import ResponsePatterns
from cat_desktop.psychometrics.fitting.model_registry import ModelSpec
from cat_desktop.psychometrics.fitting.model_structure import get_skill_parents
from cat_desktop.psychometrics.models.blueprint import Blueprint
from cat_desktop.psychometrics.models.table_model import compute_floored_log

_START_LIMITS = {
    "classes": (4, 24, 600_000),
    "expert": (1, 4, 200_000),
    "gdina": (1, 4, 200_000),
    "ncrum": (1, 5, 600_000),
    "dina": (1, 3, 12_000),
    "dino": (1, 3, 12_000),
}
"""By family: the minimum and maximum number of starts, and a budget of starts × students × classes
that selects between them. Local optima are common for latent classes and free tables, rare for
DINA, and were not observed for IRT.
"""
_TOLERANCE = 3e-3
"""Convergence tolerance on the log-likelihood. Above 2,000 students it grows proportionally."""
_RESTORED_STUDENT_COUNT = 0.01
_UNREGULARIZED_PRIOR_WEIGHT = 1e-9
"""Weight of the pseudo-counts in an unregularized fit, so that an empty row is not 0/0."""


class EmProblem:
    """A model family bound to its data.

    A parameter vector holds the population's parameters, then the response model's. Regularization
    adds pseudo-counts to every M-step, which is a Dirichlet prior in every family.
    """

    def __init__(
        self,
        spec: ModelSpec,
        blueprint: Blueprint,
        layout: ParameterLayout,
        patterns: ResponsePatterns,
        regularized: bool,
    ) -> None:
        self.layout, self.patterns = layout, patterns
        self.population = _create_population(spec, blueprint, layout, regularized)
        self.response_model = _create_response_model(spec, blueprint, layout, patterns, regularized)
        self._initializer = TableInitializer(layout, patterns.marginals, spec.is_irt)
        self._regularized = regularized
        self.tolerance = _TOLERANCE * np.maximum(patterns.student_counts / 2000, 1)
        min_starts, max_starts, budget = _START_LIMITS.get(spec.family, (1, 1, 0))
        budgeted_starts = int(budget / patterns.student_counts.max() / layout.class_count)
        self._start_count = min(max(budgeted_starts, min_starts), max_starts)
        correlated_prior = ABILITY_WEIGHTS if spec.is_irt else build_correlated_prior(layout.shape)
        self._state_prior = (
            correlated_prior
            if regularized
            else np.ones(len(correlated_prior)) / len(correlated_prior)
        )
        self._class_prior = sum_by_index(
            self._state_prior[None], layout.class_by_state, layout.class_count
        )[0]
        prior_weight = 1.0 if regularized else _UNREGULARIZED_PRIOR_WEIGHT
        self._class_pseudo_counts = (
            prior_weight * SKILL_PSEUDO_COUNT * sum(layout.shape) * self._class_prior
        )
        self._cell_pseudo_counts = prior_weight * self._initializer.compute_pseudo_counts()
        self._population_size = self.population.initialize_parameters(
            self._class_prior[None], np.zeros(1, np.intp)
        ).shape[1]

    def sample_starts(self, seed: int) -> FloatArray:
        """Return starting parameters, shape (fold_count, start_count, size)."""
        start_count = self._start_count
        cells = self._initializer.sample_starts(start_count, default_rng(seed))
        fold_indices = np.repeat(np.arange(len(cells)), start_count)
        prior = np.tile(self._class_prior, (len(fold_indices), 1))
        components = (
            self.population.initialize_parameters(prior, fold_indices),
            self.response_model.initialize_parameters(
                cells.reshape(len(fold_indices), -1), fold_indices
            ),
        )
        return np.hstack(components).reshape(len(cells), start_count, -1)

    def build_warm_start(self, other: EmProblem, parameters: FloatArray) -> FloatArray:
        """Return starts (fold_count, size) near the fits of `other`, which has this layout."""
        fold_indices = np.arange(len(parameters))
        prior, cells = other.compute_probabilities(parameters, fold_indices)
        counts = run_e_step(self.patterns, self.layout, prior, cells, fold_indices)
        components = (
            self.population.initialize_parameters(
                0.9 * prior + 0.1 * self._class_prior, fold_indices
            ),
            self.response_model.initialize_parameters(counts.cell_counts + 0.1, fold_indices),
        )
        return np.hstack(components)

    def restore_skipped_classes(self, parameters: FloatArray) -> FloatArray | None:
        """Return `parameters` (fold_count, size) with some mass on skipped classes that would grow.

        The result is None if the E-step skips no such class.
        """
        fold_indices, student_counts = np.arange(len(parameters)), self.patterns.student_counts
        prior, cells = self.compute_probabilities(parameters, fold_indices)
        floor = 2 * NEGLIGIBLE_STUDENT_COUNT / student_counts[:, None]
        if not skips_negligible_classes(self.patterns, self.layout) or (prior > floor).all():
            return None
        counts = run_e_step(
            self.patterns, self.layout, np.maximum(prior, floor), cells, fold_indices
        )
        would_grow = (prior < floor) & (counts.class_counts > 2 * NEGLIGIBLE_STUDENT_COUNT)
        if not would_grow.any():
            return None
        prior += would_grow * _RESTORED_STUDENT_COUNT / student_counts[:, None]
        population = self.population.initialize_parameters(prior, fold_indices)
        return np.hstack([population, parameters[:, self._population_size :]])

    def compute_probabilities(
        self, parameters: FloatArray, fold_indices: IntArray
    ) -> tuple[FloatArray, FloatArray]:
        """Return the class prior and the table cells at `parameters` (batch_size, size)."""
        return (
            self.population.compute_probabilities(
                parameters[:, : self._population_size], fold_indices
            ),
            self.response_model.compute_probabilities(
                parameters[:, self._population_size :], fold_indices
            ),
        )

    def run_iteration(
        self, parameters: FloatArray, fold_indices: IntArray
    ) -> tuple[FloatArray, FloatArray]:
        """Return the parameters after one EM iteration, and the objective before it."""
        max_batch_size = max(MAX_ENTRIES // 16 // self.layout.cell_indices.size, 1)
        if len(fold_indices) > max_batch_size:
            chunks = (
                slice(start, start + max_batch_size)
                for start in range(0, len(fold_indices), max_batch_size)
            )
            results = [
                self.run_iteration(parameters[chunk], fold_indices[chunk]) for chunk in chunks
            ]
            updated, objectives = zip(*results, strict=True)
            return np.vstack(updated), np.hstack(objectives)
        prior, cells = self.compute_probabilities(parameters, fold_indices)
        counts = run_e_step(self.patterns, self.layout, prior, cells, fold_indices)
        objective = counts.log_likelihood
        if self._regularized:
            objective = objective + compute_floored_log(prior) @ self._class_pseudo_counts
            objective += np.vecdot(
                compute_floored_log(cells), self._cell_pseudo_counts[fold_indices]
            )
        return self.run_m_step(parameters, prior, cells, counts, fold_indices), objective

    def run_m_step(
        self,
        parameters: FloatArray,
        prior: FloatArray,
        cells: FloatArray,
        counts: ExpectedCounts,
        fold_indices: IntArray,
    ) -> FloatArray:
        """Return the updated parameters for `counts` plus the pseudo-counts."""
        class_counts = counts.class_counts + self._class_pseudo_counts
        cell_counts = counts.cell_counts + self._cell_pseudo_counts.take(fold_indices, axis=0)
        components = (
            self.population.run_m_step(
                parameters[:, : self._population_size], prior, class_counts, fold_indices
            ),
            self.response_model.run_m_step(
                parameters[:, self._population_size :], cells, cell_counts, fold_indices
            ),
        )
        return np.concatenate(components, axis=1)

    def expand_prior(self, prior: FloatArray) -> FloatArray:
        """Split each class probability among its states, in proportion to the initial prior."""
        return np.asarray(
            (prior / self._class_prior)[self.layout.class_by_state] * self._state_prior
        )


def _create_population(
    spec: ModelSpec, blueprint: Blueprint, layout: ParameterLayout, regularized: bool
) -> ModelComponent:
    if spec.is_irt:
        return FixedPrior(ABILITY_WEIGHTS)
    if spec.family == "expert":
        return SkillNetwork(
            layout.shape, get_skill_parents(spec, blueprint), is_monotone=regularized
        )
    return FreeTables(TableIndex([1], [layout.class_count]))


def _create_response_model(
    spec: ModelSpec,
    blueprint: Blueprint,
    layout: ParameterLayout,
    patterns: ResponsePatterns,
    regularized: bool,
) -> ModelComponent:
    if spec.is_irt:
        score_categories = [item.score_categories for item in blueprint.items]
        return PartialCredit(
            layout.tables, score_categories, patterns.marginals, spec.id == "rasch", regularized
        )
    if spec.family == "ncrum":
        return NoisyAnd(layout, is_monotone=regularized)
    item_lattices = layout.lattices[: len(blueprint.items)]
    return FreeTables(
        layout.tables, MonotoneProjection(layout.tables, item_lattices) if regularized else None
    )
