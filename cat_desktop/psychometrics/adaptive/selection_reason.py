"""Determines why an item was selected. The layers above put the result into words."""

import numpy as np

from cat_desktop.psychometrics.adaptive.custom_selector import CUSTOM_SELECTOR_ID
from cat_desktop.psychometrics.adaptive.examinee_batch import ExamineeBatch
from cat_desktop.psychometrics.adaptive.step import ReasonCode, SelectionReason
from cat_desktop.psychometrics.models.table_model import OVERALL

_MIN_INFORMATION = 0.005
"""The mutual information, in nats, below which an item is not attributed to a skill."""

_CODE_BY_SELECTOR = {
    "random": ReasonCode.RANDOM,
    "linear": ReasonCode.LINEAR_SEARCH,
    "dbs": ReasonCode.BINARY_SEARCH,
    "sdbs": ReasonCode.BINARY_SEARCH,
    CUSTOM_SELECTOR_ID: ReasonCode.CUSTOM,
}


def explain_selection(batch: ExamineeBatch, item_index: int, certainty: float) -> SelectionReason:
    """Return why a `batch` of one student, at `certainty`, has just selected `item_index`."""
    blueprint, config = batch.context.model.blueprint, batch.context.config
    if batch.pool.next_testlet_item[0] == item_index:
        return SelectionReason(ReasonCode.TESTLET)
    if batch.chooser.is_capped[0]:
        return SelectionReason(ReasonCode.LEAST_USED)
    deficits = batch.pool.deficits[0]
    if deficits.size and config.stopping_rule != "length" and certainty >= config.threshold:
        skill_indices = np.flatnonzero(deficits * blueprint.q_matrix[item_index])
        if len(skill_indices):
            return SelectionReason(ReasonCode.CONTENT_BALANCING, blueprint.skills[skill_indices[0]])
    if config.selector in _CODE_BY_SELECTOR:
        return SelectionReason(_CODE_BY_SELECTOR[config.selector])
    information, probability = batch.posterior.analyze_item(0, item_index)
    skills = batch.context.skills
    if information.max() < _MIN_INFORMATION:
        return SelectionReason(ReasonCode.LOW_INFORMATION, None, probability)
    if skills == (OVERALL,):
        return SelectionReason(ReasonCode.OVERALL_INFORMATION, None, probability)
    return SelectionReason(ReasonCode.SKILL_INFORMATION, skills[information.argmax()], probability)
