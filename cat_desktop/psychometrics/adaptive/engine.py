"""The adaptive testing engine shared by live tests, simulation and cross-validation."""

from collections.abc import Iterable, Iterator, Mapping, Sequence

import numpy as np

from cat_desktop.common.array_types import BoolArray, FloatArray
from cat_desktop.psychometrics.adaptive.config import AdaptiveConfig
from cat_desktop.psychometrics.adaptive.context import SelectionContext
from cat_desktop.psychometrics.adaptive.custom_selector import CUSTOM_SELECTOR_ID, Selector
from cat_desktop.psychometrics.adaptive.errors import ConfigError, ConfigErrorCode
from cat_desktop.psychometrics.adaptive.examinee_batch import ExamineeBatch
from cat_desktop.psychometrics.adaptive.exposure_counts import (
    ExposureCounts,
    ExposureRecord,
    get_item_indices,
)
from cat_desktop.psychometrics.adaptive.selection_reason import explain_selection
from cat_desktop.psychometrics.adaptive.selector_registry import SELECTORS
from cat_desktop.psychometrics.adaptive.step import STOP_REASONS, Step
from cat_desktop.psychometrics.models import inference
from cat_desktop.psychometrics.models.student_model import StudentModel


class Engine:
    """Runs adaptive tests on `model` under `config`. It holds no per-student state.

    Args:
        custom_selector: A user-defined selector that replaces `config.selector`.

    Raises:
        ConfigError: If `config` is invalid or infeasible for `model`.
    """

    def __init__(
        self, model: StudentModel, config: AdaptiveConfig, custom_selector: Selector | None = None
    ) -> None:
        if custom_selector is None:
            validate_selector_id(config.selector)
        else:
            config = config.model_copy(update={"selector": CUSTOM_SELECTOR_ID})
        _validate_skills_and_items(model, config)
        self.model, self.config = model, config
        self.context = SelectionContext(model, config, custom_selector)

    def start_batch(
        self,
        seeds: Sequence[int],
        *,
        exposure_counts: ExposureCounts | None = None,
        covariates: inference.Covariates | None = None,
        available: BoolArray | None = None,
        seen: BoolArray | None = None,
    ) -> ExamineeBatch:
        """Start one test for each of `seeds`, at most `inference.get_batch_size` at a time.

        Args:
            exposure_counts: Updated in place. None starts from zero.
            available: (student_count, item_count), the items that may be selected.
            seen: (student_count, item_count), items from earlier tests, which are selected last.
        """
        if exposure_counts is None:
            exposure_counts = ExposureCounts.create_empty(len(self.model.blueprint.items))
        exposure_counts.start_tests(len(seeds))
        return ExamineeBatch(self.context, seeds, exposure_counts, covariates, available, seen)

    def replay_responses(
        self,
        response_matrix: FloatArray,
        seeds: Sequence[int],
        covariates: inference.Covariates | None = None,
    ) -> Iterator[ExamineeBatch]:
        """Test each row of `response_matrix` (student_count, item_count) on its non-NaN scores.

        Yields the same batch before the first item and after each round of responses.
        """
        batch = self.start_batch(seeds, covariates=covariates, available=~np.isnan(response_matrix))
        yield batch
        while (items := batch.select_items()).max(initial=-1) >= 0:
            batch.record_scores(items, response_matrix[np.arange(len(response_matrix)), items])
            yield batch

    def replay_class(
        self,
        response_matrix: FloatArray,
        seeds: Sequence[int],
        exposure_counts: ExposureCounts,
        covariates: inference.Covariates,
    ) -> list[list[int]]:
        """Return each student's item indices in a live class whose members take turns.

        It equals calls of `compute_next_step`, except that finished tests are counted at the end.

        Args:
            response_matrix: (student_count, item_count). An item with a NaN score is withdrawn.
            exposure_counts: Updated in place.
        """
        is_withdrawn, rows = np.isnan(response_matrix), np.arange(len(seeds))
        batch = ExamineeBatch(
            self.context, seeds, exposure_counts, covariates, available=~is_withdrawn
        )
        batch.pool.withdraw_items(is_withdrawn)
        # A student receives the first item before the next student starts.
        items = np.full(len(seeds), -1)
        for row in range(len(seeds)):
            exposure_counts.start_tests(1)
            items[row] = batch.select_items(row)[row]
        rounds = [items]
        while items.max() >= 0:
            batch.record_scores(items, response_matrix[rows, items])
            batch.pool.withdraw_items(is_withdrawn)
            rounds.append(items := batch.select_items())
        exposure_counts.finish_tests(batch.administered, batch.chooser.rejected)
        return [items[items >= 0].tolist() for items in np.transpose(rounds)]

    def compute_next_step(
        self,
        responses: inference.ResponseHistory,
        *,
        seed: int,
        exposure: ExposureRecord,
        covariates: Mapping[str, str] | None = None,
        seen_items: Iterable[str] = (),
        withdrawn_items: Iterable[str] = (),
        initial_ability: float | None = None,
    ) -> Step:
        """Return one student's next step, without side effects.

        Args:
            responses: The responses so far, which may stem from another config or model.
            exposure: Only read. Pass the result to its `record_step`.
            seen_items: Ids from earlier tests, selected only if nothing else is eligible.
            withdrawn_items: Ids that are never selected.
            initial_ability: The general ability that earlier results suggest, in logits. Under the
                mastery network it steers the first selections of `balanced`, and no estimate.
        """
        batch = self._restore_batch(
            responses, seed, exposure, covariates, seen_items, initial_ability
        )
        blueprint = self.model.blueprint
        if (is_withdrawn := self._mask_items(withdrawn_items)) is not None:
            batch.pool.withdraw_items(is_withdrawn)
        item_index = int(batch.select_items()[0])
        certainty = float(batch.posterior.compute_certainty(self.config.stopping_rule)[0])
        skill_estimates = tuple(batch.posterior.compute_skill_estimates()[0].tolist())
        stop_reason = STOP_REASONS[batch.stopping.reason_codes[0]]
        if item_index < 0:
            return Step(None, stop_reason, certainty, skill_estimates)
        return Step(
            blueprint.items[item_index].id,
            stop_reason,
            certainty,
            skill_estimates,
            explain_selection(batch, item_index, certainty),
            tuple(blueprint.items[index].id for index in np.flatnonzero(batch.chooser.rejected[0])),
        )

    def _mask_items(self, item_ids: Iterable[str]) -> BoolArray | None:
        """Return a mask of shape (1, item_count), or None if the model has none of `item_ids`."""
        index_by_id = self.model.blueprint.index_by_item_id
        if not (item_indices := get_item_indices(index_by_id, item_ids)):
            return None
        mask = np.zeros((1, len(index_by_id)), dtype=np.bool_)
        mask[0, item_indices] = True
        return mask

    def _restore_batch(
        self,
        responses: inference.ResponseHistory,
        seed: int,
        exposure: ExposureRecord,
        covariates: Mapping[str, str] | None,
        seen_items: Iterable[str],
        initial_ability: float | None,
    ) -> ExamineeBatch:
        index_by_id = self.model.blueprint.index_by_item_id
        if (strategy := self.context.strategy).control:
            # Only an exposure cap reads the other counts, whose conversion is slow in a large bank.
            is_uncapped = strategy.max_exposure is None
            exposure_counts = exposure.to_counts(index_by_id, is_decayed_only=is_uncapped)
        else:
            exposure_counts = ExposureCounts.create_empty(len(index_by_id))
        covariate_batch = inference.to_covariate_batch(covariates)
        batch = ExamineeBatch(
            self.context,
            [seed],
            exposure_counts,
            covariate_batch,
            seen=self._mask_items(seen_items),
            initial_ability=initial_ability,
        )
        rejected_indices = get_item_indices(index_by_id, exposure.get_rejected_items(seed))
        batch.chooser.rejected[0, rejected_indices] = True
        batch.restore_history(*inference.encode_history(self.model, responses))
        return batch


def validate_selector_id(selector_id: str) -> None:
    """Raise `ConfigError` unless `selector_id` is one of `SELECTORS`."""
    if selector_id not in SELECTORS:
        values = {"selector": selector_id, "known": ", ".join(SELECTORS)}
        raise ConfigError(ConfigErrorCode.UNKNOWN_SELECTOR, values)


def _validate_skills_and_items(model: StudentModel, config: AdaptiveConfig) -> None:
    for skill in config.skills:
        if skill not in model.blueprint.skills and skill not in model.skill_names:
            raise ConfigError(ConfigErrorCode.UNKNOWN_SKILL, {"skill": skill})
    if model.blueprint.index_by_item_id.keys() <= set(config.excluded_items):
        raise ConfigError(ConfigErrorCode.NO_ITEMS, {})
