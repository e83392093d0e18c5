"""Exposure control: adjusts one student's criterion values by the exposure counts."""

from dataclasses import dataclass

import numpy as np

from cat_desktop.common.array_types import BoolArray, FloatArray, IntArray
from cat_desktop.psychometrics.adaptive import counter_rng
from cat_desktop.psychometrics.adaptive.exposure_counts import ExposureCounts
from cat_desktop.psychometrics.adaptive.selection_criteria import TIE_TOLERANCE

PUBLISHED_MAX_EXPOSURE = 0.2


@dataclass(slots=True)
class SelectionRequest:
    """The inputs to one item selection for one student. Arrays have shape (item_count,)."""

    criterion_values: FloatArray
    """Negative infinity for an ineligible item. At least one item is eligible."""
    exposure_counts: ExposureCounts
    max_use_count: float
    """The use count at which an item reaches the exposure cap."""
    progress: float
    """The completed proportion of the test, x / L."""
    step_key: int
    item_keys: counter_rng.KeyArray
    """A random key for each item, constant over this student's steps."""
    rejected: BoolArray
    """The items that failed this student's Sympson–Hetter trials. Updated in place."""
    administered: BoolArray


def find_max(values: FloatArray | IntArray) -> float:
    """Return the maximum of the one-dimensional array `values`."""
    # On a few hundred values this is several times faster than `max`, and it is on the hot path.
    return values.item(values.argmax())


def prioritize_least_used(
    criterion_values: FloatArray, exposure_counts: ExposureCounts
) -> FloatArray:
    """Return fallback priorities for when exposure control leaves no eligible item."""
    return np.where(criterion_values > -np.inf, -exposure_counts.use_counts, -np.inf)


class ExposureControl:
    """Selects the best item under the exposure cap. Subclasses also weight by exposure."""

    uses_item_keys = False

    def compute_priorities(self, request: SelectionRequest) -> FloatArray:
        """Return priorities, shape (item_count,). The highest is selected; ties break at random."""
        return request.criterion_values


class _WeightedControl(ExposureControl):
    def __init__(self, weight: float) -> None:
        self._weight = weight


class PenaltyControl(_WeightedControl):
    """The control of `balanced`: information minus a penalty proportional to recent exposure."""

    def compute_priorities(self, request: SelectionRequest) -> FloatArray:
        counts = request.exposure_counts
        penalties = counts.decayed_use_counts * self.compute_penalty_per_use(counts)
        return request.criterion_values - penalties

    def compute_penalty_per_use(self, counts: ExposureCounts) -> float:
        return self._weight / (counts.decayed_student_count + 20)


class ProgressiveControl(_WeightedControl):
    """RP (Wang, Chang and Huebner, 2011): (1 − exposure / r) [(1 − x/L) R + β PWKL x/L]."""

    uses_item_keys = True

    def compute_priorities(self, request: SelectionRequest) -> FloatArray:
        information, progress = np.maximum(request.criterion_values, 0.0), request.progress
        keys = counter_rng.rehash_keys(request.item_keys, request.step_key)
        priorities = counter_rng.to_uniform(keys, find_max(information) * (1 - progress))
        information *= self._weight * progress
        priorities += information
        priorities *= request.max_use_count - request.exposure_counts.use_counts
        np.putmask(priorities, request.criterion_values == -np.inf, -np.inf)
        return priorities


class ThresholdControl(_WeightedControl):
    """RT (Wang, Chang and Huebner, 2011): any item within (max − min)(1 − x/L)^β of the best."""

    def compute_priorities(self, request: SelectionRequest) -> FloatArray:
        values = request.criterion_values
        eligible_values = values[values > -np.inf]
        highest, lowest = find_max(values), eligible_values.item(eligible_values.argmin())
        margin = (highest - lowest) * (1 - request.progress) ** self._weight
        return np.asarray(np.minimum(request.criterion_values, highest - margin))


class SympsonHetterControl(ExposureControl):
    """Steps 2 and 3 of SHTVOR: tries items in criterion order until one passes its trial."""

    uses_item_keys = True

    def __init__(
        self, max_exposure: float, target_overlap: float, max_length: int, is_usable: BoolArray
    ) -> None:
        self._parameters = max_exposure, target_overlap, max_length, is_usable
        self._cache: tuple[ExposureCounts, tuple[float, ...], BoolArray] | None = None

    def compute_priorities(self, request: SelectionRequest) -> FloatArray:
        cache, counts = self._cache, request.exposure_counts
        other_use_count = counts.use_counts.sum() - np.count_nonzero(request.administered)
        key = (
            counts.student_count,
            counts.finished_student_count,
            other_use_count,
            request.item_keys.item(0),
        )
        if cache is None or cache[0] is not counts or cache[1] != key:
            admission = compute_admission_probabilities(
                counts, request.administered, *self._parameters
            )
            cache = self._cache = (
                counts,
                key,
                counter_rng.to_uniform(request.item_keys) >= admission,
            )
        priorities = request.criterion_values.copy()
        np.putmask(priorities, cache[2] | request.rejected, -np.inf)
        best_value = find_max(priorities)
        if best_value == -np.inf:
            return prioritize_least_used(request.criterion_values, counts)
        request.rejected |= request.criterion_values > best_value + TIE_TOLERANCE
        return priorities


def compute_admission_probabilities(
    counts: ExposureCounts,
    administered: BoolArray,
    max_exposure: float,
    target_overlap: float,
    max_length: int,
    is_usable: BoolArray,
) -> FloatArray:
    """Return each item's Sympson–Hetter parameter p_k, shape (item_count,).

    Implements steps 1 and 4 to 6 of SHTVOR (Hsu, Wang and Chen, 2013) on every test in
    `counts` but the student's own, whose items are `administered`. So a class that starts together
    is controlled from its first item. Items outside the mask `is_usable` get probability 1.
    """
    student_count, probabilities = counts.student_count - 1, np.ones(len(is_usable))
    use_counts = np.maximum(counts.use_counts - administered, 0)
    exposure_rates = use_counts[is_usable] / max(student_count, 1)
    mean_length = exposure_rates.sum()
    if not mean_length or student_count < 1:
        return probabilities
    # Rejections are counted when a test finishes, so their rate comes from the finished tests.
    rejection_counts = (counts.finished_selection_counts - counts.finished_use_counts)[is_usable]
    rejection_rates = rejection_counts / max(counts.finished_student_count, 1)
    selection_rates = np.maximum(exposure_rates + rejection_rates, TIE_TOLERANCE)
    usable_probabilities = np.minimum(max_exposure / selection_rates, 1) * (
        exposure_rates < max_exposure
    )
    mean, sum_of_squares = mean_length / len(exposure_rates), exposure_rates @ exposure_rates
    variance = sum_of_squares / len(exposure_rates) - mean**2
    if (
        variance > TIE_TOLERANCE
        and student_count * sum_of_squares / mean_length - 1 > target_overlap * (student_count - 1)
    ):
        target_variance = (
            target_overlap * (student_count - 1) + 1
        ) * mean / student_count - mean**2
        adjusted_rates = (max(target_variance, 0) / variance) ** 0.5 * (
            exposure_rates - mean
        ) + mean
        usable_probabilities = np.minimum(usable_probabilities, adjusted_rates / selection_rates)
    if np.count_nonzero(usable_probabilities == 1) < max_length:
        usable_probabilities[np.argsort(-usable_probabilities, kind="stable")[:max_length]] = 1
    probabilities[is_usable] = usable_probabilities
    return probabilities
