"""Estimation, storage and rebinding of the mastery network."""

import json
from dataclasses import replace

import numpy as np
import pytest

from cat_desktop.common.messages import UserError
from cat_desktop.psychometrics.fitting import mastery_estimator
from cat_desktop.psychometrics.fitting.diagnostics.report import compute_diagnostics
from cat_desktop.psychometrics.fitting.fit import fit_blueprint
from cat_desktop.psychometrics.fitting.uncalibrated_model import rebind_model
from cat_desktop.psychometrics.models.bayesian_networks.exporter import export_network
from cat_desktop.psychometrics.models.bayesian_networks.importer import import_network
from cat_desktop.psychometrics.models.blueprint import ItemSpec
from cat_desktop.psychometrics.models.inference import diagnose_students
from cat_desktop.psychometrics.models.serialization import model_from_json, model_to_json
from tests.support.fitted_models import BLUEPRINT, RESPONSE_MATRIX, fit_sample_model
from tests.support.mastery_simulation import Generator, build_graded_blueprint
from tests.support.real_verdicts import measure_class_dependence, measure_hidden_half_loss
from tests.support.simulated_classes import load_real_class, simulate_class


def fit_network(blueprint, response_matrix, **options):
    return fit_blueprint("recommended", blueprint, response_matrix, **options).model


def assert_same_diagnosis(model, expected_model):
    for actual, expected in zip(
        diagnose_students(model, RESPONSE_MATRIX),
        diagnose_students(expected_model, RESPONSE_MATRIX),
        strict=True,
    ):
        np.testing.assert_allclose(actual, expected, atol=1e-12)


def test_fit_ignores_the_seed_and_the_order_of_rows():
    blueprint, response_matrix, *_ = simulate_class(0, 30, max_score=3)
    first = fit_network(blueprint, response_matrix, seed=1)
    second = fit_network(blueprint, response_matrix[::-1], seed=2)
    assert model_to_json(first) == model_to_json(second)


def test_fit_recovers_item_means_and_mastery_of_a_large_group():
    blueprint = build_graded_blueprint(6, strand_count=2, level_count=2)
    generator = Generator(blueprint, "continuous", seed=0)
    abilities = generator.sample_abilities([0.5] * 20)
    response_matrix = generator.sample_responses(abilities)
    fit = fit_blueprint("recommended", blueprint, response_matrix)
    prior = diagnose_students(fit.model, np.full((1, 36), np.nan))
    assert fit.converged
    assert prior.max_score_probabilities[0] == pytest.approx(response_matrix.mean(0), abs=0.03)
    estimates = diagnose_students(fit.model, response_matrix).skill_estimates
    diagnostics = compute_diagnostics(fit.model, response_matrix)
    assert not diagnostics.q_matrix_conflicts
    assert not [item.id for item in diagnostics.items if item.warning]
    accuracy = ((estimates > 0.5) == generator.get_true_mastery(abilities)).mean()
    assert accuracy > 0.85
    assert np.maximum(estimates, 1 - estimates).mean() == pytest.approx(accuracy, abs=0.03)


def test_search_on_a_sample_reaches_the_fit_to_all_students(monkeypatch):
    blueprint, response_matrix, *_ = simulate_class(0, 1500, skill_count=2, item_count=10)
    sampled = fit_network(blueprint, response_matrix)
    monkeypatch.setattr(mastery_estimator, "_MIN_SAMPLED_RESPONSES", 10**6)
    actual, expected = (
        diagnose_students(model, response_matrix).skill_estimates
        for model in (sampled, fit_network(blueprint, response_matrix))
    )
    assert abs(actual - expected).mean() < 0.025


@pytest.mark.parametrize("proportion", [0, 1])
def test_uniform_class_is_judged_by_the_standard(proportion):
    blueprint, response_matrix, *_ = simulate_class(0, 30)
    response_matrix[:] = proportion
    estimates = diagnose_students(fit_network(blueprint, response_matrix), response_matrix)[0]
    assert estimates == pytest.approx(np.full_like(estimates, proportion), abs=0.1)


def test_higher_standard_lowers_every_estimate():
    lenient, strict = (
        diagnose_students(fit_network(BLUEPRINT, RESPONSE_MATRIX, standard=value), RESPONSE_MATRIX)
        for value in (0.5, 0.8)
    )
    assert (strict.skill_estimates < lenient.skill_estimates).all()


@pytest.mark.parametrize(("name", "max_loss"), [("fractions", 0.43), ("timss2007", 0.56)])
def test_one_real_class_gives_stable_verdicts_and_good_predictions(shared, name, max_loss):
    blueprint, response_matrix, _ = load_real_class(name)
    metrics = measure_class_dependence(blueprint, response_matrix, seed=0)
    assert metrics.different_rate <= 0.2
    assert metrics.opposite_rate <= 0.005
    assert metrics.not_yet_hidden_share <= 0.55
    assert measure_hidden_half_loss(blueprint, response_matrix, 30, seed=0) < max_loss


def test_json_round_trip_preserves_the_network():
    model = replace(fit_sample_model("recommended"), standard=0.75)
    loaded = model_from_json(model_to_json(model))
    assert (loaded.blueprint, loaded.standard) == (BLUEPRINT, 0.75)
    assert_same_diagnosis(loaded, model)


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"standard": 2}, "standard"),
        ({"skills": []}, "is not listed"),
        ({"prerequisites": [["node", "node"]]}, "cycle"),
        ({"population": {"mean": 0, "sd": 1, "skill_means": [], "skill_sds": []}}, "population"),
    ],
)
def test_damaged_network_file_names_the_cause(changes, cause):
    document = json.loads(model_to_json(fit_sample_model("recommended"))) | changes
    with pytest.raises(UserError, match=cause):
        model_from_json(json.dumps(document))


@pytest.mark.parametrize("suffix", ["net", "bif", "xmlbif", "xdsl"])
def test_exported_network_imports_as_the_same_model(suffix, tmp_path):
    model, path = fit_sample_model("recommended"), tmp_path / f"model.{suffix}"
    export_network(model, path)
    path.write_bytes(path.read_bytes().replace(b"\n", b"\r\n"))
    assert_same_diagnosis(import_network(path).model, model)


def test_rebinding_keeps_only_unchanged_items_calibrated():
    model = fit_sample_model("recommended")
    reworded, *unchanged = BLUEPRINT.items
    items = (*unchanged, replace(reworded, version="v2"), ItemSpec("new", skills=("added",)))
    blueprint = replace(BLUEPRINT, items=items, skills=("added", *BLUEPRINT.skills))
    rebound = rebind_model(model, blueprint)
    assert rebound.response_counts.tolist() == [60] * 4 + [0, 0]
    assert np.array_equal(rebound.item_parameters[:4], model.item_parameters[1:])
    assert np.array_equal(rebound.population.leaf_sds[1:], model.population.leaf_sds)
