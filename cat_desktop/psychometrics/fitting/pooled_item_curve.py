"""One response curve pooled over a model's calibrated items, used for its uncalibrated items.

The default curve alone would make uncalibrated items look more discriminating than those of a
noisy test. A selector would then prefer them, and the skill estimates would be overconfident.
"""

import numpy as np

from cat_desktop.common.array_types import FloatArray
from cat_desktop.psychometrics.fitting.uncalibrated_tables import (
    DEFAULT_COEFFICIENTS,
    build_design_matrix,
    compute_score_probabilities,
)
from cat_desktop.psychometrics.models.table_model import TableModel, marginalize_prior

_MAX_ITEMS = 60
_HALF_WEIGHT_RESPONSE_COUNT = 5
"""An item with this number of responses has weight 1/2."""
_PRIOR_PRECISIONS = np.array([0.2, 1.0, 0.04, 0.2, 0.2])
"""Prior precision of each of `DEFAULT_COEFFICIENTS`, equal to the information in a few items."""
_LOWER_BOUNDS = np.array([-np.inf, 0.0, 0.5, 0.0, 0.2])
_ITERATION_COUNT = 5
_FINITE_DIFFERENCE_STEP = 1e-4


def fit_pooled_coefficients(model: TableModel) -> FloatArray:
    """Return the curve coefficients that best predict the calibrated tables, by Fisher scoring.

    Items vary, so the pooled curve is flatter than most, as a prediction for a new item should be.
    """
    calibrated_indices = [
        index for index, table in enumerate(model.item_tables) if table.response_count
    ]
    examples = []
    for index in calibrated_indices[:: len(calibrated_indices) // _MAX_ITEMS + 1]:
        item, table = model.blueprint.items[index], model.item_tables[index]
        parents, design = build_design_matrix(item, model.variables, model.prior)
        if parents == table.parents:
            item_weight = table.response_count / (
                table.response_count + _HALF_WEIGHT_RESPONSE_COUNT
            )
            weights = item_weight * marginalize_prior(model.prior, model.shape, parents)
            score_to_outcome = np.eye(table.probabilities.shape[1])[list(table.outcome_by_score)]
            examples.append((item, design, weights, score_to_outcome, table.probabilities))
    coefficients = DEFAULT_COEFFICIENTS
    for _ in range(_ITERATION_COUNT):
        gradient = _PRIOR_PRECISIONS * (DEFAULT_COEFFICIENTS - coefficients)
        information = np.diag(_PRIOR_PRECISIONS)
        for item, design, weights, score_to_outcome, target in examples:
            log_odds = design @ coefficients
            rows = (
                compute_score_probabilities(
                    np.concatenate([log_odds, log_odds + _FINITE_DIFFERENCE_STEP]), item
                )
                @ score_to_outcome
            )
            predicted, perturbed = np.split(rows, 2)
            derivatives = (perturbed - predicted) / _FINITE_DIFFERENCE_STEP
            weighted_scores = (
                weights[:, None] * derivatives / np.maximum(predicted, _FINITE_DIFFERENCE_STEP)
            )
            gradient += (weighted_scores * target).sum(axis=1) @ design
            information += design.T * (weighted_scores * derivatives).sum(axis=1) @ design
        step = np.linalg.solve(information, gradient)
        coefficients = np.maximum(coefficients + step / max(np.abs(step).max(), 1), _LOWER_BOUNDS)
    return coefficients
