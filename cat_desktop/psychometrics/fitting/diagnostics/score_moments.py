"""The mean, variance and discrimination of each item's score in the model's population."""

import math
from typing import NamedTuple

import numpy as np

from cat_desktop.common.array_types import FloatArray
from cat_desktop.psychometrics.fitting.diagnostics.held_out import get_outcome_proportions
from cat_desktop.psychometrics.models.mastery_network.network import MasteryNetwork
from cat_desktop.psychometrics.models.mastery_network.posterior import MasteryPosterior
from cat_desktop.psychometrics.models.student_model import StudentModel
from cat_desktop.psychometrics.models.table_model import marginalize_prior


class ScoreMoments(NamedTuple):
    """The moments of score / max_score."""

    mean: float
    variance: float
    discrimination: float
    """The correlation between the score and its expectation given the latent state."""


def compute_score_moments(model: StudentModel) -> list[ScoreMoments]:
    """Return the population moments of each item of `model`."""
    if isinstance(model, MasteryNetwork):
        outcomes, item_count = model.structure.outcomes, len(model.blueprint.items)
        prior = MasteryPosterior(model, np.full((1, item_count), np.nan))
        abilities = prior.limiting_abilities[model.structure.group_by_item, 0]
        tables = [table.T for table in np.split(model.probabilities, outcomes.starts[1:])]
        marginals = list(abilities)
    else:
        tables = [table.probabilities for table in model.item_tables]
        marginals = [
            marginalize_prior(model.prior, model.shape, table.parents)
            for table in model.item_tables
        ]
    return [
        _compute_moments(marginal, table, get_outcome_proportions(model, index))
        for index, (marginal, table) in enumerate(zip(marginals, tables, strict=True))
    ]


def _compute_moments(marginal: FloatArray, table: FloatArray, scores: FloatArray) -> ScoreMoments:
    conditional_means = table @ scores
    mean = float(marginal @ conditional_means)
    variance = max(float(marginal @ table @ scores**2) - mean**2, 0)
    explained_variance = float(marginal @ (conditional_means - mean) ** 2)
    return ScoreMoments(mean, variance, min(math.sqrt(explained_variance / max(variance, 1e-9)), 1))
