"""The public interface for running, simulating and cross-validating adaptive tests.

See docs/api.md. Invalid arguments raise `TypeError` or `ValueError`, naming the parameter.
"""

import inspect
from collections.abc import Iterable, Mapping
from itertools import chain
from numbers import Integral, Real

import numpy as np
from numpy.typing import ArrayLike

from cat_desktop.common.array_types import FloatArray
from cat_desktop.common.messages import UserError
from cat_desktop.psychometrics.adaptive.config import AdaptiveConfig
from cat_desktop.psychometrics.adaptive.custom_selector import (
    SelectionState,
    Selector,
    apply_selector,
)
from cat_desktop.psychometrics.adaptive.engine import Engine, validate_selector_id
from cat_desktop.psychometrics.adaptive.exposure_counts import ExposureRecord
from cat_desktop.psychometrics.adaptive.step import SelectionReason, Step
from cat_desktop.psychometrics.api import check_model_inputs
from cat_desktop.psychometrics.fitting.model_registry import DEFAULT_MODEL
from cat_desktop.psychometrics.models.blueprint import Blueprint
from cat_desktop.psychometrics.models.student_model import StudentModel
from cat_desktop.psychometrics.studies.cross_validation import Evaluation, evaluate_models
from cat_desktop.psychometrics.studies.post_hoc_simulation import REPLAY_SELECTOR
from cat_desktop.psychometrics.studies.simulated_students import MAX_STUDENT_COUNT
from cat_desktop.psychometrics.studies.simulation import (
    CLASS_SIZE,
    SimulationResult,
    run_simulation,
)
from cat_desktop.psychometrics.validation import (
    validate_covariates,
    validate_model,
    validate_seed,
    validate_training_data,
)

__all__ = [
    "AdaptiveConfig",
    "AdaptiveTest",
    "Evaluation",
    "ExposureRecord",
    "SelectionState",
    "Selector",
    "SimulationResult",
    "cross_validate",
    "simulate",
]

_SCORE_TOLERANCE = 1e-9


class AdaptiveTest:
    """One student's adaptive test. Call `record_response` until `is_finished`.

    Args:
        model: A fitted or loaded model.
        config: The stopping rule and constraints. None means `AdaptiveConfig()`.
        selector: A built-in selector's id or a `Selector`. It overrides `config.selector`.
        covariates: The student's value of each covariate, by name.
        exposure: The counts that exposure control reads, updated in place. Share one record
            between tests to spread items across students. None starts from zero.
        seed: Breaks ties. Unfinished tests that share `exposure` need distinct seeds.
    """

    def __init__(
        self,
        model: StudentModel,
        config: AdaptiveConfig | None = None,
        *,
        selector: str | Selector | None = None,
        covariates: Mapping[str, object] | None = None,
        exposure: ExposureRecord | None = None,
        seed: int = 0,
    ) -> None:
        self._engine = Engine(model, *_resolve_config(validate_model(model), config, selector))
        self._covariates = _validate_student_covariates(covariates)
        self._seed = validate_seed(seed)
        self._exposure = ExposureRecord() if exposure is None else exposure
        if not isinstance(self._exposure, ExposureRecord):
            raise TypeError(f"exposure must be an ExposureRecord, got {type(exposure).__name__}")
        if self._seed in self._exposure.active_tests:
            raise ValueError(f"exposure already has an unfinished test with seed={seed}")
        self._responses: tuple[tuple[str, float | None], ...] = ()
        self._exposure.start_test(self._seed)
        try:
            self._step = self._advance(self._responses)
        except Exception:
            self._exposure.finish_test(self._seed)
            raise

    @property
    def next_item(self) -> str | None:
        """The id of the item to administer, or None if the test has finished."""
        return self._step.item_id

    @property
    def is_finished(self) -> bool:
        """Whether the test has stopped."""
        return self._step.item_id is None

    @property
    def stop_reason(self) -> str | None:
        """One of "skills", "pattern", "length" and "exhausted", or None until the test stops."""
        return self._step.stop_reason or None

    @property
    def selection_reason(self) -> SelectionReason | None:
        """Why `next_item` was selected, or None if the test has finished."""
        return self._step.selection_reason

    @property
    def skill_estimates(self) -> FloatArray:
        """(skill_count,): the current estimates, as `estimate_skills` defines them."""
        return np.array(self._step.skill_estimates)

    @property
    def certainty(self) -> float:
        """The probability that the stopping rule compares with `config.threshold`."""
        return self._step.certainty

    @property
    def responses(self) -> tuple[tuple[str, float | None], ...]:
        """The (item id, score) pairs so far, in administration order."""
        return self._responses

    def record_response(self, score: float | None) -> None:
        """Record `score` for `next_item`, and select the following item.

        A score between two categories rounds down. None or NaN voids the item, which then counts
        toward the length but gives no evidence. If this call raises, the test is unchanged.

        Raises:
            RuntimeError: The test has finished.
        """
        if (item_id := self._step.item_id) is None:
            raise RuntimeError(f"the test has finished, with stop_reason={self.stop_reason!r}")
        responses = (*self._responses, (item_id, self._validate_score(item_id, score)))
        self._step, self._responses = self._advance(responses), responses

    def _validate_score(self, item_id: str, score: object) -> float | None:
        if score is not None and not isinstance(score, Real | np.bool_):
            raise TypeError(f"score must be a number or None, got {score!r}")
        if score is None or np.isnan(value := float(score)):
            return None
        blueprint = self._engine.model.blueprint
        max_score = blueprint.items[blueprint.index_by_item_id[item_id]].max_score
        if not -_SCORE_TOLERANCE <= value <= max_score + _SCORE_TOLERANCE:
            raise ValueError(f"score must be from 0 to {max_score:g} for {item_id!r}, got {score}")
        return value

    def _advance(self, responses: tuple[tuple[str, float | None], ...]) -> Step:
        step = self._engine.compute_next_step(
            responses, seed=self._seed, exposure=self._exposure, covariates=self._covariates
        )
        if step.item_id is None:
            self._exposure.finish_test(self._seed)
        else:
            self._exposure.record_step(self._seed, step)
        return step


def simulate(
    model: StudentModel,
    config: AdaptiveConfig | None = None,
    *,
    selector: str | Selector | None = None,
    student_count: int = 1000,
    class_size: int = CLASS_SIZE,
    seed: int = 0,
) -> SimulationResult:
    """Run adaptive tests on simulated students, sampled from the prior of `model`.

    Args:
        model: Both generates the responses and runs the tests.
        config: The stopping rule and constraints. None means `AdaptiveConfig()`.
        selector: A built-in selector's id or a `Selector`. It overrides `config.selector`.
        student_count: The number of students, at most 1,000,000.
        class_size: The number of students who start together. It affects only exposure control.
        seed: Equal seeds give the same students and responses to every selector.

    Returns:
        The classification accuracy, test lengths and item exposure.
    """
    config, custom_selector = _resolve_config(validate_model(model), config, selector)
    return run_simulation(
        model,
        config,
        _validate_count("student_count", student_count, 1, MAX_STUDENT_COUNT),
        validate_seed(seed),
        class_size=_validate_count("class_size", class_size, 1),
        custom_selector=custom_selector,
    )


def cross_validate(
    responses: ArrayLike,
    q_matrix: ArrayLike | Blueprint | None = None,
    models: str | Iterable[str] = DEFAULT_MODEL,
    *,
    selector: str | Selector = REPLAY_SELECTOR,
    fold_count: int = 10,
    max_length: int | None = None,
    regularized: bool = True,
    covariates: object = None,
    seed: int = 0,
) -> dict[str, Evaluation]:
    """Fit each model without one fold, and test that fold adaptively on its own responses.

    Args:
        responses: As for `fit_model`, shape (student_count, item_count).
        q_matrix: As for `fit_model`, shape (item_count, skill_count).
        models: One or more model ids. All use the same folds and reserved responses.
        selector: A built-in selector's id or a `Selector`.
        fold_count: From 2 to the number of students with a response.
        max_length: The number of items after which the curves end. None replays every response.
        regularized: As for `fit_model`.
        covariates: As for `fit_model`.
        seed: Seeds the folds, the reserved responses and the fits.

    Returns:
        The results by model id, in the order of `models`. The lowest `common_log_loss` is best.
    """
    model_ids = _validate_model_ids(models)
    selector, seed = _validate_selector(selector), validate_seed(seed)
    if max_length is not None:
        max_length = _validate_count("max_length", max_length, 1)
    if not isinstance(regularized, bool | np.bool_):
        raise TypeError(f"regularized must be True or False, got {regularized!r}")
    blueprint, response_matrix = validate_training_data(responses, q_matrix)
    covariate_values = validate_covariates(covariates, len(response_matrix))
    response_counts = (~np.isnan(response_matrix)).sum(axis=1)
    if np.count_nonzero(response_counts) < 2 or response_counts.max() < 2:
        raise ValueError("responses needs 2 rows with a score, and 2 scores in at least one row")
    fold_count = _validate_count(
        "fold_count", fold_count, 2, int(np.count_nonzero(response_counts))
    )
    try:
        for model_id in model_ids:
            check_model_inputs(model_id, blueprint, bool(covariate_values))
        evaluations = evaluate_models(
            model_ids,
            blueprint,
            response_matrix,
            covariates=covariate_values,
            fold_count=fold_count,
            regularized=bool(regularized),
            seed=seed,
            selector=selector,
            max_step_count=max_length,
        )
    except UserError as error:
        raise ValueError(f"cannot cross-validate models={model_ids!r}: {error}") from None
    return {evaluation.model_id: evaluation for evaluation in evaluations}


def _resolve_config(
    model: StudentModel, config: AdaptiveConfig | None, selector: str | Selector | None
) -> tuple[AdaptiveConfig, Selector | None]:
    """Validate the arguments, and return the `config` and `custom_selector` of an `Engine`."""
    config = AdaptiveConfig() if config is None else config
    if not isinstance(config, AdaptiveConfig):
        raise TypeError(f"config must be an AdaptiveConfig, got {type(config).__name__}")
    # `model_copy(update=...)` bypasses pydantic's validation, so validate the fields again.
    config = AdaptiveConfig.model_validate(dict(config))
    # The engine ignores unknown ids, because a live test can switch models. Here they are typos.
    for field, item_ids in (
        ("excluded_items", config.excluded_items),
        ("enemy_groups", chain.from_iterable(config.enemy_groups)),
        ("testlets", chain.from_iterable(config.testlets)),
    ):
        if unknown_ids := sorted(set(item_ids) - model.blueprint.index_by_item_id.keys()):
            raise ValueError(f"config.{field} has items that model lacks: {unknown_ids}")
    if selector is None:
        return config, None
    return apply_selector(config, _validate_selector(selector))


def _validate_selector(selector: object) -> str | Selector:
    if isinstance(selector, str):
        validate_selector_id(selector)
        return selector
    if isinstance(selector, type):
        raise TypeError(f"selector must be an instance, got the class {selector.__name__}")
    if not (isinstance(selector, Selector) and callable(selector.score_items)):
        raise TypeError(
            "selector must be a selector id or have a score_items(state) method, "
            f"got {type(selector).__name__}"
        )
    try:
        inspect.signature(selector.score_items).bind(None)
    except TypeError as error:
        raise TypeError(f"selector.score_items must take one argument, state: {error}") from None
    return selector


def _validate_model_ids(models: object) -> list[str]:
    if isinstance(models, str) or not isinstance(models, Iterable):
        models = [models]
    model_ids = list(models)
    for model_id in model_ids:
        if not isinstance(model_id, str):
            raise TypeError(f"models must be ids such as 'dina', got {type(model_id).__name__}")
    if not model_ids:
        raise ValueError("models must have at least one model id")
    return list(map(str, model_ids))


def _validate_count(parameter: str, value: object, minimum: int, maximum: int | None = None) -> int:
    if isinstance(value, bool) or not isinstance(value, Integral):
        raise TypeError(f"{parameter} must be an integer, got {value!r}")
    count = int(value)
    if count < minimum or (maximum is not None and count > maximum):
        bounds = f"at least {minimum}" if maximum is None else f"from {minimum} to {maximum}"
        raise ValueError(f"{parameter} must be {bounds}, got {count}")
    return count


def _validate_student_covariates(covariates: object) -> dict[str, str]:
    if covariates is None:
        return {}
    if not isinstance(covariates, Mapping):
        raise TypeError(f"covariates must be a mapping, got {type(covariates).__name__}")
    for name, value in covariates.items():
        if np.ndim(value):
            raise ValueError(f"covariates[{name!r}] must be a single value, got {value!r}")
    batch = validate_covariates({name: [value] for name, value in covariates.items()}, 1)
    return {name: value for name, (value,) in batch.items()}
