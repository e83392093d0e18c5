import itertools

import numpy as np
import pytest

from cat_desktop.cli.main import main
from cat_desktop.common.progress import CancelledError
from cat_desktop.psychometrics.adaptive.config import AdaptiveConfig
from cat_desktop.psychometrics.adaptive.engine import Engine
from cat_desktop.psychometrics.adaptive.exposure_counts import ExposureRecord
from cat_desktop.psychometrics.models.outcome_matrix import get_outcome_matrix
from cat_desktop.psychometrics.models.serialization import model_to_json
from cat_desktop.psychometrics.studies import simulation
from cat_desktop.psychometrics.studies.simulated_students import sample_students
from cat_desktop.psychometrics.studies.simulation import run_simulation
from cat_desktop.psychometrics.studies.zheng_wang_designs import (
    STUDIES,
    build_study_config,
    generate_random_model,
    run_study,
)
from tests.support import model_tables


@pytest.mark.parametrize("selector", ["balanced", "gdi", "shtvor", "rp", "sdbs"])
def test_simulation_statistics_match_live_tests(selector):
    model = model_tables.build_random_model("summed-out ability", item_count=40)
    config = AdaptiveConfig(
        selector=selector, stopping_rule="pattern", threshold=0.6, max_length=10, min_length=1
    )
    population, engine, exposure = (
        sample_students(model, 25, seed=3),
        Engine(model, config),
        ExposureRecord(),
    )
    response_matrix = get_outcome_matrix(model).min_scores[population.sample_outcomes(slice(0, 25))]
    item_sets, correct_count = [], 0
    for seed, state, scores in zip(
        population.seeds, population.states, response_matrix, strict=True
    ):
        responses = []
        exposure.start_test(seed)
        while (step := engine.compute_next_step(responses, seed=seed, exposure=exposure)).item_id:
            exposure.record_step(seed, step)
            responses.append((step.item_id, scores[model.blueprint.index_by_item_id[step.item_id]]))
        exposure.finish_test(seed)
        item_sets.append({item for item, _ in responses})
        patterns = (
            model_tables.compute_reference_posterior(model, responses).reshape(3, 8).sum(axis=0)
        )
        correct_count += patterns.argmax() == state % 8

    result = run_simulation(model, config, 25, seed=3, class_size=1)
    rates = np.array(
        [exposure.get_exposure_rate(item) for item in model.blueprint.index_by_item_id]
    )
    mean_length = np.mean([len(item_set) for item_set in item_sets])
    assert result.lengths.tolist() == [len(item_set) for item_set in item_sets]
    assert np.allclose(result.exposure_rates, rates)
    assert result.pattern_accuracy == pytest.approx(correct_count / 25)
    shared_counts = [len(first & second) for first, second in itertools.combinations(item_sets, 2)]
    assert result.overlap == pytest.approx(np.mean(shared_counts) / mean_length)
    assert result.chi_squared == pytest.approx(
        sum((rates - mean_length / 40) ** 2) / (mean_length / 40)
    )
    assert (result.overused, result.underused) == (sum(rates > 0.2), sum(rates == 0))


@pytest.mark.parametrize("selector", ["rp", "rt", "shtvor"])
@pytest.mark.parametrize(("cdm", "threshold"), [("dina", 0.8), ("ncrum", 0.6), ("ncrum", None)])
def test_sequential_loop_gives_the_tests_of_the_engine(monkeypatch, selector, cdm, threshold):
    model = generate_random_model(cdm, 3, 60, seed=7)
    config = build_study_config(selector, threshold, 8)
    config = config.model_copy(update={"min_length": 3, "excluded_items": ("item2", "item9")})
    assert simulation.can_run_sequentially(Engine(model, config).context)
    actual = run_study(model, config, 70, seed=5)
    monkeypatch.setattr(simulation, "can_run_sequentially", lambda _context: False)
    expected = run_study(model, config, 70, seed=5)
    for name in ("lengths", "exposure_rates", "skill_accuracy", "stop_reasons"):
        assert np.array_equal(getattr(actual, name), getattr(expected, name)), name


def test_sampled_outcomes_match_model_for_any_chunk():
    model = model_tables.build_random_model("several levels")
    population = sample_students(model, 20_000, seed=0)
    outcomes = population.sample_outcomes(slice(0, 20_000))
    assert (outcomes[123:130] == population.sample_outcomes(slice(123, 130))).all()
    for index, table in enumerate(model.item_tables):
        columns = get_outcome_matrix(model).column_indices[index, : table.probabilities.shape[1]]
        proportions = [(outcomes[:, index] == column).mean() for column in columns]
        assert np.allclose(proportions, model.prior @ model.expand_table(table), atol=0.015)


def test_random_model_matches_published_parameter_ranges():
    for cdm, lowest, highest in [("dina", 0.05, 0.25), ("ncrum", 0.75 * 0.2, 0.95 * 0.95)]:
        model = generate_random_model(cdm, 6, 2000, seed=0)
        assert model.blueprint.q_matrix.mean() == pytest.approx(0.2 / (1 - 0.8**6), abs=0.01)
        rows = np.array(
            [table.probabilities[:, 1] for table in model.item_tables if len(table.parents) == 1]
        )
        assert np.allclose(rows.min(axis=0), [lowest, 0.75], atol=0.02)
        assert np.allclose(rows.max(axis=0), [highest, 0.95], atol=0.02)


def test_balanced_outperforms_binary_search():
    def run_condition(name, selector, spread=0.5):
        config = STUDIES[name].build_config(selector).model_copy(update={"spread": spread})
        return run_study(STUDIES[name].generate_model(50), config, 1000, 50)

    balanced, sdbs = run_condition("fixed", "balanced"), run_condition("fixed", "sdbs")
    assert 1 - balanced.pattern_accuracy < (1 - sdbs.pattern_accuracy) / 2.5
    assert balanced.chi_squared < 1.193
    balanced, dbs = run_condition("variable", "balanced"), run_condition("variable", "dbs")
    assert balanced.mean_length < 0.85 * dbs.mean_length
    assert balanced.overlap < dbs.overlap
    assert run_condition("variable", "balanced", 0).mean_length < 0.7 * dbs.mean_length


def test_simulation_can_be_cancelled():
    def cancel(fraction):
        raise CancelledError

    with pytest.raises(CancelledError):
        run_simulation(model_tables.build_random_model(), AdaptiveConfig(), 10, 0, progress=cancel)


def test_simulate_command_matches_independent_variable_study_figures(run_cli):
    output = run_cli("simulate", "--study", "variable", "--selector", "dbs", "--threshold", 0.8)
    assert output["pattern_accuracy"] == pytest.approx(0.84, abs=0.02)
    assert output["mean_length"] == pytest.approx(14, abs=0.5)
    assert output["overlap"] == pytest.approx(0.037, abs=0.004)
    assert len(output["skill_accuracy"]) == 6


def test_simulate_command_runs_model_file_and_all_studies(run_cli, tmp_path, capsys):
    (path := tmp_path / "model.json").write_text(
        model_to_json(generate_random_model("dina", 3, 20, 0))
    )
    output = run_cli(
        "simulate", "--model", path, "--length", 6, "--students", 1, "--selector", "rt"
    )
    assert (output["mean_length"], output["sd_length"], output["overlap"]) == (6, 0, 0)
    assert main(["simulate", "--study", "all", "--students", "3"]) == 0
    stdout = capsys.readouterr().out
    assert all(text in stdout for text in ("Table 2", "/ 314.06", "/ 14.45", "/ 0.622"))


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("--study variable --threshold 80", "between 0 and 1"),
        ("--study variable --threshold nan", "between 0 and 1"),
        ("--study fixed --threshold 0.8", "stops by length"),
        ("--study fixed --length 481", "at most 480"),
        ("--study fixed --selector nope", "no selector called nope"),
        ("--study fixed --students 99999999", "1,000,000"),
        ("--model missing.json", "missing.json"),
    ],
)
def test_simulate_command_reports_invalid_options(arguments, message, capsys):
    assert main(["simulate", *arguments.split()]) == 1
    assert message in capsys.readouterr().err
