"""The free parameters of the mastery network, and their priors."""

from dataclasses import replace
from typing import NamedTuple

import numpy as np

from cat_desktop.common.array_types import FloatArray
from cat_desktop.psychometrics.models.mastery_network.item_curves import (
    EASINESS,
    LOG_SLOPE,
    PARTIAL_WEIGHT,
)
from cat_desktop.psychometrics.models.mastery_network.network import (
    REFERENCE_MEAN,
    MasteryNetwork,
    Population,
)

_TYPICAL_SD, _TYPICAL_SKILL_SD = 1.6, 1.2


class Parameters(NamedTuple):
    """One array for each block of parameters, or of anything with their layout."""

    easiness: FloatArray
    log_slopes: FloatArray
    partial_weights: FloatArray
    skill_easiness: FloatArray
    """Added to the easiness of all of a skill's items, including those with no responses."""
    label_effects: FloatArray
    """Corrections to the steps of the author's difficulties and levels."""
    common_partial_weight: FloatArray
    mean: FloatArray
    log_sd: FloatArray
    log_skill_sd: FloatArray
    leaf_means: FloatArray
    leaf_log_sds: FloatArray


PRIOR_SDS = (1.15, 0.4, 1.0, 0.45, 0.2, 1.0, 3.0, 0.6, 0.6, 2.2, 0.5)
"""The standard deviation of the normal prior of each block of `Parameters`."""


class ParameterSpace:
    """Maps a vector of corrections, each with a normal prior around 0, to a network near `default`.

    Attributes:
        prior_sds: Shape (parameter_count,).
        skill_design: Each item's equal division among its leaves, (item_count, leaf_count).
        label_design: Each item's grade of difficulty and level, shape (item_count, 2).
    """

    def __init__(self, default: MasteryNetwork) -> None:
        self.default, structure = default, default.structure
        item_count, leaf_count = len(default.blueprint.items), structure.leaf_count
        self.skill_design = np.zeros((item_count, leaf_count))
        self.skill_design[structure.edge_items, structure.edge_leaves] = structure.edge_proportions
        grades = [3 - item.difficulty for item in default.blueprint.items]
        levels = self.skill_design @ structure.tree.leaf_offsets
        self.label_design = np.column_stack([grades, levels])
        sizes = [*[item_count] * 3, leaf_count, 2, 1, 1, 1, 1, leaf_count, leaf_count]
        stops = np.cumsum(sizes).tolist()
        self._slices = list(map(slice, [0, *stops[:-1]], stops, strict=True))
        self.prior_sds = np.repeat(PRIOR_SDS, sizes)

    def split(self, values: FloatArray) -> Parameters:
        """Return views of the blocks of `values`, shape (parameter_count, ...)."""
        return Parameters(*(values[block] for block in self._slices))

    def build_network(self, values: FloatArray) -> MasteryNetwork:
        blocks, parameters = self.split(values), self.default.item_parameters.copy()
        parameters[:, EASINESS] += (
            blocks.easiness
            + self.skill_design @ blocks.skill_easiness
            + self.label_design @ blocks.label_effects
        )
        parameters[:, LOG_SLOPE] += blocks.log_slopes
        parameters[:, PARTIAL_WEIGHT] += blocks.partial_weights + blocks.common_partial_weight
        population = Population(
            REFERENCE_MEAN + blocks.mean.item(),
            _TYPICAL_SD * float(np.exp(blocks.log_sd.item())),
            blocks.leaf_means,
            _TYPICAL_SKILL_SD * np.exp(blocks.log_skill_sd + blocks.leaf_log_sds),
        )
        return replace(self.default, item_parameters=parameters, fitted_population=population)

    def collect_gradient(self, by_item: FloatArray, by_population: Population) -> FloatArray:
        """Return the gradient by the corrections, from those by the network's own parameters.

        Args:
            by_item: Shape (item_count, 3).
            by_population: By the means, and by the logarithms of the standard deviations.
        """
        easiness, log_slopes, partial_weights = by_item.T
        mean, log_sd, leaf_means, leaf_log_sds = by_population
        return np.concatenate(
            [
                easiness,
                log_slopes,
                partial_weights,
                easiness @ self.skill_design,
                easiness @ self.label_design,
                [partial_weights.sum(), mean, log_sd, leaf_log_sds.sum()],
                leaf_means,
                leaf_log_sds,
            ]
        )

    def compute_start(self, response_matrix: FloatArray) -> FloatArray:
        """Return corrections at which each item's curve roughly matches its mean score."""
        structure, max_scores = self.default.structure, self.default.structure.outcomes.max_scores
        counts = np.count_nonzero(~np.isnan(response_matrix), axis=0)
        totals = np.nansum(response_matrix, axis=0) / np.where(max_scores > 0, max_scores, 1)
        # Averaging over abilities flattens a curve, and the lowest of several abilities is lower.
        logits = 1.4 * np.log((totals + 1) / (counts - totals + 1))
        logits += 0.6 * np.log2(structure.edge_counts)
        residuals = logits - self.default.item_parameters[:, EASINESS]
        mean = np.average(residuals, weights=counts)
        values = np.zeros(len(self.prior_sds))
        blocks = self.split(values)
        blocks.easiness[:] = (residuals - mean) * counts / (counts + 20)
        blocks.mean[:] = mean * len(response_matrix) / (len(response_matrix) + 20)
        return values
