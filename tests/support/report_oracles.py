"""A small model and loop-based reference implementations for testing reports."""

import numpy as np

from cat_desktop.psychometrics.models.blueprint import Blueprint, ItemSpec
from cat_desktop.psychometrics.models.inference import compute_history_posterior
from cat_desktop.psychometrics.models.table_model import ItemTable, LatentVariable, TableModel


def build_two_skill_model(items_per_skill=4, slip=0.1, guess=0.2, skills=("A", "B"), item_ids=None):
    """Return a DINA model of dichotomous items on two independent skills with uniform priors."""
    item_ids = item_ids or [f"Q{index + 1}" for index in range(2 * items_per_skill)]
    items = tuple(
        ItemSpec(item_id, skills=(skills[index // items_per_skill],))
        for index, item_id in enumerate(item_ids)
    )
    probabilities = np.array([[1 - guess, guess], [slip, 1 - slip]])
    return TableModel(
        "dina",
        Blueprint(items, skills),
        tuple(LatentVariable(skill, 2, (0, 1)) for skill in skills),
        np.full(4, 0.25),
        tuple(
            ItemTable((index // items_per_skill,), probabilities, (0, 1), response_count=100)
            for index in range(2 * items_per_skill)
        ),
    )


def compute_mastery_probability(scores, slip=0.1, guess=0.2):
    """Apply Bayes' rule in odds form to the `scores` on one skill of `build_two_skill_model`."""
    odds = 1.0
    for score in scores:
        odds *= (1 - slip) / guess if score else slip / (1 - guess)
    return odds / (1 + odds)


def compute_reference_posterior(model, responses):
    """Return the posterior, shape (state_count,), given pairs of (item id, score or None)."""
    posterior = model.prior.copy()
    for item_id, score in responses:
        if score is not None:
            index = model.blueprint.index_by_item_id[item_id]
            table, score_categories = (
                model.item_tables[index],
                model.blueprint.items[index].score_categories,
            )
            posterior *= model.expand_table(table)[
                :, table.outcome_by_score[score_categories.index(score)]
            ]
    return posterior / posterior.sum()


def compute_estimates_from_posterior(model, posterior):
    """Return each skill's expected level under `posterior`, scaled to the range 0 to 1."""
    return posterior @ model.levels / np.maximum(model.levels.max(axis=0), 1)


def compute_reference_estimates(model, responses):
    """Return the skill estimates given pairs of (item id, score or None).

    The mastery network has no joint table. Its inference is tested against pgmpy instead.
    """
    if not isinstance(model, TableModel):
        return compute_history_posterior(model, responses).skill_estimates[0]
    return compute_estimates_from_posterior(model, compute_reference_posterior(model, responses))
