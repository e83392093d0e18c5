from dataclasses import replace

import numpy as np
import pytest

from cat_desktop.common.messages import UserError
from cat_desktop.psychometrics.fitting.fit import fit_blueprint
from cat_desktop.psychometrics.fitting.model_registry import get_model_spec, list_model_specs
from cat_desktop.psychometrics.fitting.uncalibrated_model import (
    build_uncalibrated_model,
    rebind_model,
)
from cat_desktop.psychometrics.models.blueprint import Blueprint, ItemSpec
from tests.support.simulated_classes import simulate_class

BLUEPRINT = Blueprint(
    (
        ItemSpec("easy", skills=("add",), difficulty=1, version="1"),
        ItemSpec("hard", skills=("add",), difficulty=5),
        ItemSpec("choice", skills=("times",), difficulty=5, guessing_probability=0.25),
        ItemSpec("long", (0, 1, 3), ("add", "times")),
        ItemSpec("untagged"),
    ),
    ("add", "times", "unmeasured"),
    (("add", "times"),),
)


def get_max_score_probabilities(model, item_id):
    return model.expand_table(model.item_tables[model.blueprint.index_by_item_id[item_id]])[:, -1]


def randomize_parameters(model):
    """Return `model` marked as calibrated, with random tables and a random prior."""
    rng = np.random.default_rng(0)
    tables = tuple(
        replace(
            table,
            probabilities=rng.dirichlet(np.ones(outcome_count), row_count),
            response_count=30,
        )
        for table in model.item_tables
        for row_count, outcome_count in [table.probabilities.shape]
    )
    return replace(model, item_tables=tables, prior=rng.dirichlet(np.ones(len(model.prior))))


def marginalize_by_name(model, values, names):
    """Sum `values` (state_count,) to an array with one axis for each variable in `names`."""
    axes = [[variable.name for variable in model.variables].index(name) for name in names]
    return np.einsum(values.reshape(model.shape), range(len(model.shape)), axes)


@pytest.mark.parametrize("model_id", [spec.id for spec in list_model_specs()[1:]])
def test_uncalibrated_model_is_normalized_and_monotone(model_id):
    model = build_uncalibrated_model(BLUEPRINT, model_id)
    assert model.prior.sum() == pytest.approx(1)
    assert model.prior.min() > 0
    for table in model.item_tables:
        probabilities = model.expand_table(table)
        assert table.response_count == 0
        assert probabilities.min() > 0
        np.testing.assert_allclose(probabilities.sum(axis=1), 1)
        expected = (probabilities @ np.arange(probabilities.shape[1])).reshape(model.shape)
        assert all(np.diff(expected, axis=axis).min() >= -1e-12 for axis in range(expected.ndim))
    assert (
        get_max_score_probabilities(model, "easy") > get_max_score_probabilities(model, "hard")
    ).all()
    assert get_max_score_probabilities(model, "choice").min() > 0.25
    assert np.ptp(get_max_score_probabilities(model, "long")) > 0.2
    has_partial_credit = get_model_spec(model_id).has_partial_credit
    assert model.item_tables[3].outcome_by_score == ((0, 1, 2) if has_partial_credit else (0, 0, 1))


def test_prior_penalizes_a_skill_without_its_prerequisite():
    model = build_uncalibrated_model(BLUEPRINT, "dina")
    linked = marginalize_by_name(model, model.prior, ["add", "times"])
    unlinked = marginalize_by_name(model, model.prior, ["add", "unmeasured"])
    assert linked[0, 1] < 0.6 * unlinked[0, 1]
    assert [variable.name for variable in model.reported_variables] == list(BLUEPRINT.skills)


def test_rebind_keeps_only_tables_of_unchanged_items():
    model = randomize_parameters(build_uncalibrated_model(BLUEPRINT, "dina"))
    assert rebind_model(model, replace(BLUEPRINT)) is model
    easy, hard, choice, long, _ = BLUEPRINT.items
    items = (
        replace(hard, difficulty=2),
        replace(easy, version="2"),
        replace(choice, skills=("add",)),
        replace(long, score_categories=(0, 3)),
        ItemSpec("new", (0, 1, 2), ("times",)),
    )
    rebound = rebind_model(model, replace(BLUEPRINT, items=items))
    assert [table.response_count for table in rebound.item_tables] == [30, 0, 0, 0, 0]
    assert rebound.item_tables[0] is model.item_tables[1]
    assert rebound.item_tables[4].outcome_by_score == (0, 0, 1)


def test_rebind_updates_uncalibrated_table_when_difficulty_changes():
    model = build_uncalibrated_model(BLUEPRINT, "dina")
    harder = rebind_model(
        model, replace(BLUEPRINT, items=(replace(BLUEPRINT.items[0], difficulty=4),))
    )
    assert (
        get_max_score_probabilities(harder, "easy") < get_max_score_probabilities(model, "easy")
    ).all()


@pytest.mark.parametrize("model_id", ["n2e", "n3e"])
def test_rebind_preserves_marginals_of_retained_skills(model_id):
    model = randomize_parameters(build_uncalibrated_model(BLUEPRINT, model_id))
    items = (*BLUEPRINT.items, ItemSpec("new", skills=("divide",)))
    rebound = rebind_model(model, Blueprint(items, ("divide", "times", "add")))
    assert [variable.name for variable in rebound.reported_variables] == ["divide", "times", "add"]
    for get_weights in (
        lambda m: m.prior,
        lambda m: m.prior * get_max_score_probabilities(m, "long"),
    ):
        np.testing.assert_allclose(
            marginalize_by_name(rebound, get_weights(rebound), ["add", "times"]),
            marginalize_by_name(model, get_weights(model), ["add", "times"]),
        )


def test_too_many_skills_raise_user_error_with_advice():
    with pytest.raises(UserError, match="Merge related skills"):
        build_uncalibrated_model(
            Blueprint(BLUEPRINT.items, (*BLUEPRINT.skills, *map(str, range(16)))), "dina"
        )


@pytest.mark.parametrize("model_id", ["n2e", "dina"])
@pytest.mark.parametrize("noise", [0.08, 0.33])
def test_uncalibrated_item_inherits_noise_of_calibrated_items(model_id, noise):
    blueprint, response_matrix, *_ = simulate_class(0, 300, (noise, noise), skill_count=3)
    extended_blueprint = replace(
        blueprint, items=(*blueprint.items, ItemSpec("new", skills=("s0",)))
    )
    model = rebind_model(
        fit_blueprint(model_id, blueprint, response_matrix).model, extended_blueprint
    )
    correct, is_mastered = get_max_score_probabilities(model, "new"), model.levels[:, 0] == 1
    rates = [
        np.average(correct[mask], weights=model.prior[mask]) for mask in (~is_mastered, is_mastered)
    ]
    assert rates == pytest.approx([noise, 1 - noise], abs=0.07)
    assert not model.item_tables[-1].response_count
