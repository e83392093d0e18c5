"""Small random models of every structure, and loop-based reference inference for them."""

import itertools
import math
from collections import defaultdict

import numpy as np

from cat_desktop.psychometrics.models.blueprint import Blueprint, ItemSpec
from cat_desktop.psychometrics.models.table_model import (
    OVERALL,
    CovariateTable,
    ItemTable,
    LatentVariable,
    TableModel,
)

BINARY_SKILLS = [LatentVariable(name, 2, (0, 1)) for name in "abc"]
STRUCTURES = {
    "binary skills": BINARY_SKILLS,
    "several levels": [
        LatentVariable("a", 3, (0, 1, 2)),
        BINARY_SKILLS[1],
        LatentVariable("c", 4, (0, 1, 2, 3)),
    ],
    "summed-out ability": [LatentVariable("(ability)", 3), *BINARY_SKILLS],
    "merged levels": [
        BINARY_SKILLS[0],
        LatentVariable("(ability)", 2),
        LatentVariable("b", 3, (0, 1, 1)),
        BINARY_SKILLS[2],
    ],
    "one variable": [LatentVariable(OVERALL, 3, (0, 1, 2))],
    "grid with a cut": [LatentVariable(OVERALL, 7, (0, 0, 0, 0, 1, 1, 1))],
}
SCORE_SCALES = [((0, 1), (0, 1)), ((0, 1, 2, 4), (0, 1, 2, 3)), ((0, 0.5, 2), (0, 0, 1))]


def build_random_model(structure="binary skills", item_count=14, seed=0):
    rng, variables = np.random.default_rng(seed), STRUCTURES[structure]
    specs, tables = [], []
    for index in range(item_count):
        skills = tuple(skill for skill in "abc" if skill == "abc"[index % 3] or rng.random() < 0.25)
        parents = tuple(
            i
            for i, variable in enumerate(variables)
            if variable.name in skills or variable.name not in "abc"
        )
        scores, outcome_of_score = SCORE_SCALES[rng.integers(3)]
        row_count = math.prod(variables[parent].state_count for parent in parents)
        table = rng.dirichlet(np.ones(outcome_of_score[-1] + 1), row_count)
        specs.append(ItemSpec(f"q{index}", scores, skills))
        tables.append(ItemTable(parents, table, outcome_of_score))
    prior = rng.dirichlet(np.full(math.prod(variable.state_count for variable in variables), 3))
    group_table = CovariateTable(
        "group", ("x", "y"), (0,), rng.dirichlet([2, 2], variables[0].state_count)
    )
    blueprint = Blueprint(tuple(specs), tuple("abc"))
    return TableModel("test", blueprint, tuple(variables), prior, tuple(tables), (group_table,))


def list_states(model):
    return list(itertools.product(*(range(variable.state_count) for variable in model.variables)))


def get_table_row(model, table, state):
    combinations = itertools.product(
        *(range(model.variables[parent].state_count) for parent in table.parents)
    )
    return table.probabilities[
        list(combinations).index(tuple(state[parent] for parent in table.parents))
    ]


def get_pattern(model, state, skills=()):
    return tuple(
        variable.levels[value]
        for variable, value in zip(model.variables, state, strict=True)
        if variable.levels and (variable.name in skills or not skills)
    )


def compute_reference_posterior(model, responses, group=None):
    weights = []
    for state, weight in zip(list_states(model), model.prior, strict=True):
        if group:
            weight *= get_table_row(model, model.covariate_tables[0], state)["xy".index(group)]
        for item_id, score in responses:
            index = model.blueprint.index_by_item_id[item_id]
            table, scores = model.item_tables[index], model.blueprint.items[index].score_categories
            weight *= get_table_row(model, table, state)[
                table.outcome_by_score[scores.index(score)]
            ]
        weights.append(weight)
    return np.array(weights) / sum(weights)


def compute_pattern_joint(model, posterior, item_index, skills=()):
    """Return P(pattern, outcome) for each outcome of the item, keyed by pattern."""
    joint = defaultdict(float)
    for state, weight in zip(list_states(model), posterior, strict=True):
        joint[get_pattern(model, state, skills)] += weight * get_table_row(
            model, model.item_tables[item_index], state
        )
    return dict(joint)


def build_responses(model, count=3):
    items = model.blueprint.items[:count]
    return [
        (item.id, item.score_categories[index % len(item.score_categories)])
        for index, item in enumerate(items)
    ]


def run_live_test(engine, exposure, seed, **options):
    """Run a live test with random scores. Return the administered item ids and the last step."""
    rng, responses, blueprint = np.random.default_rng(seed), [], engine.model.blueprint
    exposure.start_test(seed)
    while (
        step := engine.compute_next_step(responses, seed=seed, exposure=exposure, **options)
    ).item_id:
        exposure.record_step(seed, step)
        scores = blueprint.items[blueprint.index_by_item_id[step.item_id]].score_categories
        responses.append((step.item_id, float(rng.choice(scores))))
    exposure.finish_test(seed)
    return [item_id for item_id, _ in responses], step
