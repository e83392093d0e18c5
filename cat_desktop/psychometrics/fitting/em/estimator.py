"""EM estimation of every model except `recommended`, and compilation to a `TableModel`."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import compress
from typing import Any

import numpy as np
from numpy.typing import NDArray

from cat_desktop.common.array_types import BoolArray, FloatArray, IntArray
from cat_desktop.common.progress import Progress, create_stage_progress, ignore_progress
from cat_desktop.psychometrics.fitting.covariates import CovariateEncoder, fit_covariate_encoder
from cat_desktop.psychometrics.fitting.em.e_step import run_e_step
from cat_desktop.psychometrics.fitting.em.iteration import EmProblem
from cat_desktop.psychometrics.fitting.em.parameter_layout import ObservedNode, ParameterLayout
from cat_desktop.psychometrics.fitting.em.partial_credit import ABILITIES
from cat_desktop.psychometrics.fitting.em.response_patterns import ResponsePatterns
from cat_desktop.psychometrics.fitting.em.score_groups import count_by_score_group
from cat_desktop.psychometrics.fitting.em.squarem import Optimum, run_em
from cat_desktop.psychometrics.fitting.model_registry import ModelSpec, get_model_spec
from cat_desktop.psychometrics.fitting.model_structure import (
    build_item_node,
    build_latent_variables,
    map_scores_to_outcomes,
)
from cat_desktop.psychometrics.fitting.result import FitResult
from cat_desktop.psychometrics.fitting.uncalibrated_model import rebind_model
from cat_desktop.psychometrics.models import inference, table_inference
from cat_desktop.psychometrics.models.blueprint import Blueprint
from cat_desktop.psychometrics.models.state_ordering import sort_states
from cat_desktop.psychometrics.models.table_model import ItemTable, TableModel

MIN_PROBABILITY = 1e-6
"""Approximate lower bound on the probabilities in a regularized model's tables."""
_MIN_EXPECTED_COUNT = 1e-3
"""In an unregularized fit, a probability whose expected count is below this is set to zero."""
_MAX_RESTART_COUNT = 3
_WARM_START_TOLERANCE_FACTOR = 300
"""Multiplies the convergence tolerance of a fit that only provides starting values."""


def fit_em_folds(
    spec: ModelSpec,
    blueprint: Blueprint,
    score_indices: IntArray,
    training_masks: BoolArray,
    covariates: Mapping[str, Sequence[str]],
    *,
    regularized: bool,
    seed: int,
    progress: Progress,
) -> list[FitResult]:
    """Return one fit for each row of `training_masks` (fold_count, student_count).

    `score_indices` (student_count, item_count) holds score category indices, or -1 if missing. The
    answered items and the covariate categories come from each fold's training students. Folds that
    agree on both, as most do, are fitted as one batch.
    """
    is_observed = score_indices >= 0
    folds_by_structure: dict[tuple[bytes, tuple[CovariateEncoder, ...]], list[int]] = {}
    for fold, training_mask in enumerate(training_masks):
        encoders = (
            fit_covariate_encoder(name, list(compress(values, training_mask)))
            for name, values in covariates.items()
        )
        is_answered = is_observed[training_mask].any(axis=0)
        structure = is_answered.tobytes(), tuple(filter(None, encoders))
        folds_by_structure.setdefault(structure, []).append(fold)
    fits: dict[int, FitResult] = {}
    for index, ((mask, fold_encoders), fold_indices) in enumerate(folds_by_structure.items()):
        is_answered = np.frombuffer(mask, dtype=np.bool_)
        answered_blueprint = replace(blueprint, items=tuple(compress(blueprint.items, is_answered)))
        batch = _FoldBatch(
            spec,
            answered_blueprint,
            score_indices[:, is_answered],
            training_masks[fold_indices],
            fold_encoders,
            covariates,
            regularized,
        )
        optima = batch.find_optima(
            seed, create_stage_progress(progress, index, len(folds_by_structure))
        )
        for fold, fit in zip(fold_indices, batch.build_results(optima), strict=True):
            fits[fold] = replace(fit, model=rebind_model(fit.model, blueprint))
    return [fits[fold] for fold in range(len(training_masks))]


class _FoldBatch:
    """Folds with the same nodes, each of which has at least one response in every fold."""

    def __init__(
        self,
        spec: ModelSpec,
        blueprint: Blueprint,
        score_indices: IntArray,
        training_masks: BoolArray,
        encoders: tuple[CovariateEncoder, ...],
        covariates: Mapping[str, Sequence[str]],
        regularized: bool,
    ) -> None:
        self._spec = spec
        self._blueprint = blueprint
        self._encoders = encoders
        self._regularized = regularized
        self._score_indices, self._training_masks = score_indices, training_masks
        self._variables = build_latent_variables(spec, blueprint)
        nodes = [build_item_node(spec, blueprint, item) for item in blueprint.items]
        nodes += [
            ObservedNode((0,), len(encoder.categories), is_ordinal=False) for encoder in encoders
        ]
        shape = tuple(variable.state_count for variable in self._variables)
        layout = ParameterLayout(
            shape, nodes, merge_states=spec.requires_skills and spec.family != "expert"
        )
        outcomes: NDArray[Any] = score_indices
        if not spec.has_partial_credit:
            max_indices = np.array([len(item.score_categories) - 1 for item in blueprint.items])
            outcomes = (score_indices == max_indices).view(np.int8) - (score_indices < 0)
        columns = [encoder.encode_values(covariates[encoder.name]) for encoder in encoders]
        outcomes = np.column_stack([outcomes, *columns]) if columns else outcomes
        patterns = ResponsePatterns(outcomes, layout.tables.outcome_counts, training_masks)
        self._problem = EmProblem(spec, blueprint, layout, patterns, regularized)

    def find_optima(self, seed: int, progress: Progress) -> list[Optimum]:
        problem = self._problem
        if self._spec.family != "groups":
            return self._run_em(self._build_starts(seed, progress), progress)
        counts = count_by_score_group(
            problem.patterns, problem.layout, self._compute_ranking_scores(), self._training_masks
        )
        start = problem.sample_starts(seed)[:, 0]
        fold_indices = np.arange(len(self._training_masks))
        estimates = problem.run_m_step(
            start, *problem.compute_probabilities(start, fold_indices), counts, fold_indices
        )
        return [Optimum(parameters, True, 1) for parameters in estimates]

    def _run_em(self, starts: FloatArray, progress: Progress) -> list[Optimum]:
        """Run EM from `starts`, and again after restoring classes that were skipped too early."""
        problem = self._problem
        optima = run_em(problem.run_iteration, starts, problem.tolerance, progress)
        for _ in range(_MAX_RESTART_COUNT):
            restored = problem.restore_skipped_classes(
                np.array([optimum.parameters for optimum in optima])
            )
            if restored is None:
                break
            restarts = run_em(
                problem.run_iteration, restored[:, None], problem.tolerance, lambda _: progress(1)
            )
            optima = [
                restart._replace(iteration_count=optimum.iteration_count + restart.iteration_count)
                for optimum, restart in zip(optima, restarts, strict=True)
            ]
        return optima

    def _build_starts(self, seed: int, progress: Progress) -> FloatArray:
        """Return the starts. NC-RUM has many optima, so it also starts from a coarse G-DINA fit."""
        problem, starts = self._problem, self._problem.sample_starts(seed)
        if self._spec.family == "ncrum":
            gdina_problem = EmProblem(
                get_model_spec("gdina"),
                self._blueprint,
                problem.layout,
                problem.patterns,
                regularized=True,
            )
            first_start = gdina_problem.sample_starts(seed)[:, :1]
            tolerance = _WARM_START_TOLERANCE_FACTOR * gdina_problem.tolerance
            gdina_optima = run_em(
                gdina_problem.run_iteration, first_start, tolerance, lambda _: progress(0)
            )
            warm_start = problem.build_warm_start(
                gdina_problem, np.array([optimum.parameters for optimum in gdina_optima])
            )
            starts = np.concatenate([starts, warm_start[:, None]], axis=1)
        return starts

    def _compute_ranking_scores(self) -> FloatArray:
        """Return total scores, shape (fold_count, student_count).

        Totals are comparable only within one form, so incomplete data uses Rasch abilities.
        """
        items = self._blueprint.items
        if self._spec.has_partial_credit:
            item_scores = [
                np.take(item.score_categories, self._score_indices[:, index])
                for index, item in enumerate(items)
            ]
        else:
            item_scores = [
                self._score_indices[:, index] == len(item.score_categories) - 1
                for index, item in enumerate(items)
            ]
        response_matrix = np.where(self._score_indices < 0, np.nan, np.column_stack(item_scores))
        ranking_scores = np.tile(
            response_matrix.sum(axis=1).round(6), (len(self._training_masks), 1)
        )
        for fold, training_mask in enumerate(self._training_masks):
            if np.isnan(ranking_scores[fold, training_mask]).any():
                ranking_scores[fold, training_mask] = self._estimate_abilities(
                    response_matrix[training_mask], self._score_indices[training_mask]
                )
        return ranking_scores

    def _estimate_abilities(
        self, response_matrix: FloatArray, score_indices: IntArray
    ) -> FloatArray:
        blueprint = self._blueprint
        if not self._spec.has_partial_credit:
            items = tuple(replace(item, score_categories=(0.0, 1.0)) for item in blueprint.items)
            blueprint = Blueprint(items)
            score_indices = np.nan_to_num(response_matrix, nan=-1).astype(np.intp)
        all_students = np.ones((1, len(response_matrix)), dtype=np.bool_)
        (fit,) = fit_em_folds(
            get_model_spec("rasch"),
            blueprint,
            score_indices,
            all_students,
            {},
            regularized=True,
            seed=0,
            progress=ignore_progress,
        )
        model = fit.model
        assert isinstance(model, TableModel)
        chunks = (chunk for chunk, _ in inference.iter_batches(model, len(response_matrix)))
        means = [
            table_inference.compute_posterior(model, response_matrix[chunk]) @ ABILITIES
            for chunk in chunks
        ]
        return np.concatenate(means).round(6)

    def build_results(self, optima: list[Optimum]) -> list[FitResult]:
        problem = self._problem
        parameter_count = (
            problem.population.parameter_count + problem.response_model.parameter_count
        )
        fits = []
        for fold, optimum in enumerate(optima):
            fold_indices = np.array([fold])
            student_count = int(problem.patterns.student_counts[fold])
            prior, cells = problem.compute_probabilities(optimum.parameters[None], fold_indices)
            if not self._regularized:
                cells = np.where(cells < _MIN_EXPECTED_COUNT / max(student_count, 1000), 0.0, cells)
            cells = problem.layout.tables.normalize_rows(
                cells + MIN_PROBABILITY * self._regularized
            )
            counts = run_e_step(
                problem.patterns, problem.layout, prior, cells, fold_indices, np.float64
            )
            model = self._compile_model(problem.expand_prior(prior[0]), cells[0], fold)
            log_likelihood = float(counts.log_likelihood[0])
            fits.append(
                FitResult(
                    model,
                    log_likelihood,
                    optimum.converged,
                    optimum.iteration_count,
                    parameter_count,
                    student_count,
                )
            )
        return fits

    def _compile_model(self, prior: FloatArray, cells: FloatArray, fold: int) -> TableModel:
        spec, items, layout = self._spec, self._blueprint.items, self._problem.layout
        node_tables = layout.expand_tables(cells)
        response_counts = np.add.reduceat(
            self._problem.patterns.marginals[fold], layout.tables.first_columns
        )
        item_tables = tuple(
            ItemTable(node.parents, table, map_scores_to_outcomes(spec, item), round(count))
            for item, node, table, count in zip(
                items, layout.nodes, node_tables, response_counts.tolist(), strict=False
            )
        )
        covariate_tables = tuple(
            map(
                CovariateEncoder.create_table,
                self._encoders,
                node_tables[len(items) :],
                strict=True,
            )
        )
        model = TableModel(
            spec.id, self._blueprint, self._variables, prior, item_tables, covariate_tables
        )
        # A regularized fit is monotone, and score groups are already sorted.
        if self._regularized or spec.family == "groups":
            return model
        return sort_states(model, spec.is_irt)
