import itertools
import tracemalloc
from collections import defaultdict
from dataclasses import replace

import numpy as np
import pytest

from cat_desktop.common.messages import UserError
from cat_desktop.psychometrics.adaptive.config import AdaptiveConfig
from cat_desktop.psychometrics.adaptive.engine import Engine
from cat_desktop.psychometrics.adaptive.exposure_counts import ExposureRecord
from cat_desktop.psychometrics.fitting.fit import fit_blueprint
from cat_desktop.psychometrics.fitting.uncalibrated_model import build_uncalibrated_model
from cat_desktop.psychometrics.models import factored_matrix, inference, table_inference
from cat_desktop.psychometrics.models.blueprint import Blueprint, ItemSpec
from cat_desktop.psychometrics.models.serialization import model_from_json, model_to_json
from cat_desktop.psychometrics.models.table_inference import TablePosterior
from cat_desktop.psychometrics.models.table_model import ItemTable
from cat_desktop.psychometrics.models.total_score import (
    TotalScoreDistribution,
)
from tests.support import model_tables
from tests.support.simulated_classes import simulate_class


@pytest.fixture(params=itertools.product(model_tables.STRUCTURES, [2**20, 0]), ids=str)
def model(request, monkeypatch):
    structure, dense_cells = request.param
    monkeypatch.setattr(factored_matrix, "MAX_DENSE_CELLS", dense_cells)
    return model_tables.build_random_model(structure)


def get_score_probabilities(model, item_index, state):
    table = model.item_tables[item_index]
    probabilities, outcomes = (
        model_tables.get_table_row(model, table, state),
        table.outcome_by_score,
    )
    return [probabilities[outcome] / outcomes.count(outcome) for outcome in outcomes]


def test_diagnosis_matches_reference_loops(model):
    history, states = model_tables.build_responses(model, 5), model_tables.list_states(model)
    response_matrix = np.full((2, len(model.item_tables)), np.nan)
    response_matrix[1, :5] = [score for _, score in history]
    covariates = {"group": ["never seen", " Y"]}
    expected = model_tables.compute_reference_posterior(model, history, "y")
    assert np.allclose(
        table_inference.compute_posterior(model, response_matrix, covariates),
        [model.prior, expected],
    )

    actual = inference.diagnose_students(model, response_matrix, covariates)
    levels = np.array([model_tables.get_pattern(model, state) for state in states])
    assert np.allclose(actual.skill_estimates[1], expected @ levels / levels.max(axis=0))
    items = model.blueprint.items
    probabilities = [
        expected @ [get_score_probabilities(model, item_index, state) for state in states]
        for item_index in range(len(items))
    ]
    assert np.allclose(
        actual.max_score_probabilities[1],
        [item_probabilities[-1] for item_probabilities in probabilities],
    )
    skill_b_items = [item_index for item_index, item in enumerate(items) if "b" in item.skills]
    score = sum(
        probabilities[item_index] @ items[item_index].score_categories
        for item_index in skill_b_items
    )
    assert actual.expected_skill_scores[1, 1] == pytest.approx(
        score / sum(items[item_index].max_score for item_index in skill_b_items)
    )


def test_posterior_ignores_voided_and_unknown_items(model):
    first, second = model_tables.build_responses(model, 2)
    actual = inference.compute_history_posterior(
        model, [first, ("q5", None), ("gone", 1), second]
    ).state_probabilities
    assert np.allclose(actual, model_tables.compute_reference_posterior(model, [first, second]))


def test_total_distribution_matches_enumeration(model):
    posterior = model_tables.compute_reference_posterior(model, model_tables.build_responses(model))
    items, expected = model.blueprint.items[2:6], defaultdict(float)
    for state, weight in zip(model_tables.list_states(model), posterior, strict=True):
        options = [
            zip(
                item.score_categories,
                get_score_probabilities(model, item_index, state),
                strict=True,
            )
            for item_index, item in enumerate(items, 2)
        ]
        for response_pattern in itertools.product(*options):
            expected[sum(score for score, _ in response_pattern)] += weight * np.prod(
                [probability for _, probability in response_pattern]
            )
    total = TablePosterior(model, posterior.reshape(1, -1)).predict_total_score(
        0, range(2, 2 + len(items))
    )
    assert total.max_score == sum(item.max_score for item in items)
    assert np.allclose(total.probabilities, [expected[value] for value in total.totals])


@pytest.mark.parametrize("model_id", ["dina", "b3", "b2e"])
def test_dichotomous_model_predicts_mean_total_of_polytomous_items(model_id):
    blueprint, response_matrix, *_ = simulate_class(0, 500, skill_count=3, item_count=12)
    scores = (0, 1, 2, 3, 4)
    items = tuple(replace(item, score_categories=scores) for item in blueprint.items)
    # Nearly every score below the maximum is 0, whereas a uniform split would predict 1.5.
    response_matrix = np.where(
        response_matrix, 4.0, np.random.default_rng(0).random(response_matrix.shape) < 0.1
    )
    fitted_model = fit_blueprint(model_id, replace(blueprint, items=items), response_matrix).model
    model = model_from_json(model_to_json(fitted_model))
    observed_mean = response_matrix.sum(axis=1).mean()
    assert TablePosterior(model, model.prior[None]).predict_total_score(
        0, range(12)
    ).mean == pytest.approx(observed_mean, abs=0.5)
    assert table_inference.compute_expected_scores(model, model.prior[None]).sum() == pytest.approx(
        observed_mean, abs=0.5
    )


def test_total_interval_is_central_and_covers_its_level():
    total = TotalScoreDistribution(np.arange(5.0), np.array([0.04, 0.06, 0.6, 0.27, 0.03]))
    assert total.compute_interval(0.9) == (1, 3)


def test_zero_probability_response_is_finite_and_out_of_range_score_raises():
    model = model_tables.build_random_model(item_count=60)
    always_incorrect = ItemTable((), np.array([[1.0, 0.0]]), (0, 1))
    items = tuple(ItemSpec(item.id) for item in model.blueprint.items)
    model = replace(model, blueprint=Blueprint(items), item_tables=(always_incorrect,) * 60)
    assert np.allclose(table_inference.compute_posterior(model, np.ones((1, 60))), model.prior)
    with pytest.raises(UserError, match="q3 is marked out of 1"):
        inference.compute_history_posterior(model, [("q3", 2)])


@pytest.mark.parametrize(("skill_count", "item_count"), [(15, 130), (10, 5000)])
def test_large_model_peak_memory_is_under_70_mb(skill_count, item_count):
    names, rng = [f"s{k}" for k in range(skill_count)], np.random.default_rng(0)
    specs = [
        ItemSpec(f"q{item_index}", skills=tuple(sorted({*rng.choice(names, 2)})))
        for item_index in range(item_count)
    ]
    model = build_uncalibrated_model(Blueprint(tuple(specs), tuple(names)))
    tracemalloc.start()
    try:
        for selector in ("balanced", "pwkl"):
            engine = Engine(model, AdaptiveConfig(selector=selector))
            assert engine.compute_next_step([("q1", 1)], seed=0, exposure=ExposureRecord()).item_id
        inference.diagnose_students(model, np.ones((20, item_count)))
        assert tracemalloc.get_traced_memory()[1] < 70e6
    finally:
        tracemalloc.stop()
