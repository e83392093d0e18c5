"""Runs the tests of a batch one after another, as the studies of RP, RT and SHTVOR require.

Each test depends on the counts that the one before left, so no step can be batched, and the time
is that of the NumPy calls. This loop makes far fewer than a batch of one, for the same tests.
"""

import numpy as np

from cat_desktop.common.array_types import IntArray
from cat_desktop.psychometrics.adaptive.context import SelectionContext
from cat_desktop.psychometrics.adaptive.examinee_batch import ExamineeBatch
from cat_desktop.psychometrics.adaptive.exposure_counts import ExposureCounts
from cat_desktop.psychometrics.adaptive.posterior import JointPosterior
from cat_desktop.psychometrics.adaptive.rows import ALL_ROWS
from cat_desktop.psychometrics.adaptive.selection_criteria import TIE_TOLERANCE, break_tie
from cat_desktop.psychometrics.adaptive.selectors import SEQUENTIAL_SELECTORS
from cat_desktop.psychometrics.models.outcome_matrix import OutcomeMatrix
from cat_desktop.psychometrics.models.table_inference import compute_log_prior
from cat_desktop.psychometrics.models.table_model import TableModel


def can_run_sequentially(context: SelectionContext) -> bool:
    """Return whether `context` has the published conditions: PWKL, and no item constraints."""
    constraints = context.constraints
    return (
        context.config.selector in SEQUENTIAL_SELECTORS
        and context.config.stopping_rule != "skills"
        and not (
            constraints.content_balancer or constraints.has_testlets or constraints.enemies_by_unit
        )
        and isinstance(context.outcomes, OutcomeMatrix)
        and context.patterns.equals_states
        and context.outcomes.divergences is not None
    )


def run_sequentially(batch: ExamineeBatch, counts: ExposureCounts, columns: IntArray) -> None:
    """Run and count every test of a new `batch`, whose exposure counts are `counts`.

    `columns` (student_count, item_count) holds each student's outcome on each item.
    """
    context, chooser, stopping = batch.context, batch.chooser, batch.stopping
    model, outcomes, control = context.model, context.outcomes, context.strategy.control
    assert isinstance(model, TableModel)
    assert isinstance(outcomes, OutcomeMatrix)
    assert outcomes.divergences is not None
    assert control is not None
    assert isinstance(batch.posterior, JointPosterior)
    divergences = list(outcomes.divergences)
    all_columns = np.arange(len(outcomes.item_by_column))
    log_likelihoods = list(outcomes.log_probabilities.get_columns(all_columns))
    log_prior, ones = compute_log_prior(model, 1)[0], np.ones(len(model.prior))
    initial_offsets = np.where(context.constraints.is_selectable, 0, -np.inf)
    final_log_likelihoods = np.empty((len(columns), len(log_prior)))
    for row, administered in enumerate(batch.administered):
        counts.start_tests(1)
        log_weights, offsets = log_prior.copy(), initial_offsets.copy()
        tie_breakers = chooser.streams.tie_breakers[row].tolist()
        for length in range(context.config.max_length + 1):
            mode = int(log_weights.argmax())
            posterior = np.exp(log_weights - log_weights.item(mode))
            posterior /= posterior.dot(ones)
            if stopping.update_test(row, length, certainty := posterior.item(mode)):
                break
            item_tie_breaker, pattern_tie_breaker = tie_breakers[length]
            if certainty <= 0.5 + TIE_TOLERANCE:
                mode = break_tie(posterior, pattern_tie_breaker)
            values = posterior.dot(divergences[mode])
            values += offsets
            if (item := chooser.choose_with_control(control, row, values, item_tie_breaker)) < 0:
                break
            administered[item], offsets[item] = True, -np.inf
            log_weights += log_likelihoods[columns.item(row, item)]
        counts.finish_tests(administered[None], chooser.rejected[row, None])
        final_log_likelihoods[row] = log_weights - log_prior
    batch.posterior.add_log_likelihoods(ALL_ROWS, final_log_likelihoods)
