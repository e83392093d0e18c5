import itertools
import subprocess
import sys
from collections import Counter

import numpy as np
import pytest

from cat_desktop.psychometrics.adaptive.config import AdaptiveConfig
from cat_desktop.psychometrics.adaptive.engine import Engine
from cat_desktop.psychometrics.adaptive.errors import ConfigError
from cat_desktop.psychometrics.adaptive.exposure_counts import ExposureCounts, ExposureRecord
from cat_desktop.psychometrics.adaptive.selector_registry import SELECTORS
from cat_desktop.psychometrics.adaptive.step import ReasonCode
from cat_desktop.psychometrics.fitting.uncalibrated_model import build_uncalibrated_model
from cat_desktop.psychometrics.models.blueprint import Blueprint, ItemSpec
from cat_desktop.psychometrics.studies.zheng_wang_designs import generate_random_model
from tests.support import model_tables
from tests.support.report_oracles import compute_estimates_from_posterior

MODEL = generate_random_model("dina", 4, 60, seed=5)

# The item numbers that the released engine gave to the third of three students.
RELEASED_ITEM_NUMBERS = {
    "balanced": [31, 25, 41, 50, 53, 28, 21],
    "entropy": [31, 25, 3, 50, 14, 41, 59],
    "she": [31, 25, 3, 50, 14, 41, 59],
    "kl": [31, 25, 13, 47, 59, 28, 3],
    "pwkl": [31, 25, 13, 50, 59, 28, 14],
    "mpwkl": [31, 25, 3, 50, 14, 41, 59],
    "gdi": [31, 25, 3, 50, 14, 41, 59],
    "rp": [43, 28, 14, 54, 4, 3, 34],
    "rt": [24, 7, 55, 31, 56, 10, 53],
    "shtvor": [9, 29, 57, 1, 15, 60, 12],
    "linear": [24, 4, 33, 47, 55, 42, 5],
    "dbs": [20, 7, 50, 19, 56, 42, 3],
    "sdbs": [26, 5, 49, 40, 34, 53, 28],
    "random": [24, 5, 51, 34, 58, 48, 3],
}


@pytest.mark.parametrize("selector", SELECTORS)
def test_seed_gives_same_items_as_released_engine(selector):
    config = AdaptiveConfig(
        selector=selector, stopping_rule="length", max_length=7, planned_student_count=1
    )
    engine, exposure = Engine(MODEL, config), ExposureRecord()
    for seed in range(3):
        administered, _ = model_tables.run_live_test(engine, exposure, seed)
    assert administered == [f"item{number}" for number in RELEASED_ITEM_NUMBERS[selector]]


@pytest.mark.parametrize("stopping_rule", ["skills", "pattern"])
def test_engine_stops_when_certainty_reaches_threshold(stopping_rule):
    engine = Engine(
        MODEL,
        AdaptiveConfig(
            stopping_rule=stopping_rule, threshold=0.8, min_length=0, min_items_per_skill=0
        ),
    )
    responses, step = [], None
    while step is None or step.item_id:
        step = engine.compute_next_step(responses, seed=1, exposure=ExposureRecord())
        posterior = model_tables.compute_reference_posterior(MODEL, responses)
        mastery = posterior @ np.array(model_tables.list_states(MODEL))
        certainty = (
            posterior.max()
            if stopping_rule == "pattern"
            else np.maximum(mastery, 1 - mastery).min()
        )
        assert step.certainty == pytest.approx(certainty)
        assert step.stop_reason == (stopping_rule if certainty >= 0.8 else "")
        responses.append((step.item_id, len(responses) % 2))


@pytest.mark.parametrize(
    ("options", "length", "reason"),
    [
        ({"threshold": 0.01, "min_length": 11}, 11, "skills"),
        ({"threshold": 0.01}, 8, "skills"),
        ({"threshold": 0.9999, "max_length": 5}, 5, "length"),
        ({"stopping_rule": "length", "threshold": 0.01, "max_length": 60}, 60, "length"),
    ],
)
def test_engine_respects_length_limits(options, length, reason):
    administered, last_step = model_tables.run_live_test(
        Engine(MODEL, AdaptiveConfig(**options)), ExposureRecord(), 0
    )
    assert (len(set(administered)), last_step.stop_reason) == (length, reason)


def test_stopping_rule_considers_only_target_skills():
    config = AdaptiveConfig(skills=("Skill 2",), min_length=0, spread=0)
    administered, last_step = model_tables.run_live_test(Engine(MODEL, config), ExposureRecord(), 0)
    assert last_step.stop_reason == "skills"
    assert max(last_step.skill_estimates[1], 1 - last_step.skill_estimates[1]) >= config.threshold
    assert last_step.skill_estimates[0] == pytest.approx(0.5)
    assert {
        MODEL.blueprint.items[MODEL.blueprint.index_by_item_id[item_id]].skills
        for item_id in administered
    } == {config.skills}


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"selector": "best"}, "selector='best'"),
        ({"skills": ("z",)}, "skills contains 'z'"),
        ({"excluded_items": [f"q{index}" for index in range(14)]}, "no items outside"),
        ({"min_length": 9, "max_length": 8}, "min_length=9 exceeds"),
        ({"stopping_rule": "length", "max_length": 15}, "at most 14"),
        ({"min_length": 13, "enemy_groups": [("q0", "q1", "q2")]}, "at most 12"),
        ({"min_items_per_skill": 13}, "'a' has"),
        ({"min_items_per_skill": 4, "max_length": 3}, "found no test"),
        ({"testlets": [("q0", "q1")], "enemy_groups": [("q0", "q1")]}, "share a testlet"),
        ({"testlets": [("q0", "q1"), ("q1", "q2")]}, "more than once"),
    ],
)
def test_engine_rejects_infeasible_config(options, message):
    with pytest.raises(ConfigError, match=message):
        Engine(model_tables.build_random_model(), AdaptiveConfig(**options))


def satisfies_config(administered, config, model):
    skill_counts = Counter(
        skill for item in model.blueprint.items if item.id in administered for skill in item.skills
    )
    testlets = [
        [item_id for item_id in testlet if item_id not in config.excluded_items]
        for testlet in config.testlets
    ]
    return (
        config.min_length <= len(set(administered)) == len(administered) <= config.max_length
        and not set(administered) & set(config.excluded_items)
        and all(skill_counts[skill] >= config.min_items_per_skill for skill in "abc")
        and all(len(set(group) & set(administered)) < 2 for group in config.enemy_groups)
        and all(
            " ".join(testlet) in " ".join(administered)
            for testlet in testlets
            if set(testlet) & set(administered)
        )
    )


@pytest.mark.parametrize("seed", range(240))
def test_config_is_accepted_iff_feasible_and_is_then_satisfied(seed):
    rng, model = (
        np.random.default_rng(seed),
        model_tables.build_random_model(item_count=10, seed=seed),
    )
    item_ids, max_length = [f"q{index}" for index in range(10)], rng.integers(3, 9)
    config = AdaptiveConfig(
        selector=list(SELECTORS)[seed % 14],
        threshold=rng.choice([0.01, 0.99]),
        min_length=rng.choice([0, max_length - 1, max_length]),
        max_length=max_length,
        min_items_per_skill=rng.integers(4),
        excluded_items=rng.choice(item_ids, rng.integers(2)).tolist(),
        testlets=[item_ids[0:3], item_ids[3:5]][: rng.integers(3)],
        enemy_groups=[
            (item_ids[index], item_ids[rng.integers(max(index + 1, 5), 10)])
            for index in rng.integers(9, size=seed % 5)
        ],
    )
    item_subsets = itertools.chain(
        *(itertools.combinations(item_ids, length) for length in range(config.max_length + 1))
    )
    if not any(satisfies_config(subset, config, model) for subset in item_subsets):
        with pytest.raises(ConfigError):
            Engine(model, config)
        return
    engine, exposure = Engine(model, config), ExposureRecord()
    for student in range(4):
        administered, _ = model_tables.run_live_test(
            engine, exposure, student, seen_items=item_ids[student::3]
        )
        assert satisfies_config(administered, config, model), administered


def test_seen_items_are_selected_last():
    engine = Engine(
        model_tables.build_random_model(item_count=6),
        AdaptiveConfig(stopping_rule="length", max_length=6),
    )
    administered, _ = model_tables.run_live_test(
        engine, ExposureRecord(), 0, seen_items=["q0", "q4", "unknown"]
    )
    assert set(administered[4:]) == {"q0", "q4"}


@pytest.mark.parametrize(
    "options",
    [
        {"testlets": [("q0", "q1", "q2"), ("q3", "q4"), ("q5", "q6")], "max_length": 4},
        {"enemy_groups": [("q0", f"q{index}") for index in range(1, 5)], "max_length": 6},
    ],
)
def test_fixed_length_is_reached_with_testlets_and_enemies(options):
    engine = Engine(
        model_tables.build_random_model(item_count=7),
        AdaptiveConfig(selector="random", stopping_rule="length", **options),
    )
    for seed in range(20):
        administered, last_step = model_tables.run_live_test(engine, ExposureRecord(), seed)
        assert (len(administered), last_step.stop_reason) == (options["max_length"], "length")


def test_content_balancing_uses_seen_item_only_when_unavoidable():
    item_skills = ["abc", "a", "b", "c", "a", "b"]
    items = tuple(
        ItemSpec(f"q{index}", skills=tuple(skills)) for index, skills in enumerate(item_skills)
    )
    engine = Engine(
        build_uncalibrated_model(Blueprint(items, tuple("abc"))), AdaptiveConfig(max_length=3)
    )
    for seed in range(10):
        assert (
            "q0"
            not in model_tables.run_live_test(engine, ExposureRecord(), seed, seen_items=["q0"])[0]
        )
        administered, _ = model_tables.run_live_test(
            engine, ExposureRecord(), seed, seen_items=["q0", "q1", "q3"]
        )
        assert set(administered) & {"q0", "q3"}
        assert "q1" not in administered


def test_withdrawn_item_is_never_selected():
    config = AdaptiveConfig(threshold=0.9999, testlets=[("q0", "q1", "q2")])
    engine = Engine(model_tables.build_random_model(item_count=6), config)
    administered, _ = model_tables.run_live_test(
        engine, ExposureRecord(), 0, withdrawn_items=["q1", "q4", "unknown"]
    )
    assert sorted(administered) == ["q3", "q5"]
    step = engine.compute_next_step(
        [("q0", 0)], seed=0, exposure=ExposureRecord(), withdrawn_items=["q1"]
    )
    assert step.item_id == "q2"


def test_model_switch_recomputes_posterior_from_all_responses():
    model = model_tables.build_random_model("summed-out ability")
    responses = model_tables.build_responses(model, 4)
    config = AdaptiveConfig(excluded_items=("q0", "q3", "q4"), testlets=[("q3", "q4", "q5")])
    step = Engine(model, config).compute_next_step(
        [("unknown", 1), ("q9", None), *responses],
        seed=0,
        exposure=ExposureRecord(),
        covariates={"group": "x"},
    )
    assert np.allclose(
        step.skill_estimates,
        compute_estimates_from_posterior(
            model, model_tables.compute_reference_posterior(model, responses, "x")
        ),
    )
    assert (step.item_id, step.selection_reason.code) == ("q5", ReasonCode.TESTLET)


@pytest.mark.parametrize("stopping_rule", ["skills", "pattern"])
def test_unmeasured_skill_does_not_prevent_stopping(stopping_rule):
    excluded = [item.id for item in MODEL.blueprint.items if "Skill 3" in item.skills]
    _, last_step = model_tables.run_live_test(
        Engine(
            MODEL,
            AdaptiveConfig(stopping_rule=stopping_rule, threshold=0.7, excluded_items=excluded),
        ),
        ExposureRecord(),
        0,
    )
    assert (last_step.stop_reason, last_step.skill_estimates[2]) == (
        stopping_rule,
        pytest.approx(0.5),
    )


def test_next_step_accepts_more_responses_than_model_items():
    responses = [(f"unknown{index}", 1) for index in range(9)]
    engine = Engine(model_tables.build_random_model(item_count=3), AdaptiveConfig(selector="rp"))
    assert engine.compute_next_step(responses, seed=-5, exposure=ExposureRecord()).item_id in (
        "q0",
        "q1",
        "q2",
    )


def test_selection_reason_has_skill_and_success_probability():
    engine = Engine(MODEL, AdaptiveConfig(selector="she"))
    step = engine.compute_next_step([], seed=0, exposure=ExposureRecord())
    index = MODEL.blueprint.index_by_item_id[step.item_id]
    reason = step.selection_reason
    assert (reason.skill,) == MODEL.blueprint.items[index].skills
    expected_probability = MODEL.item_tables[index].probabilities[:, 1].mean()
    assert reason.max_score_probability == pytest.approx(expected_probability)


def test_replay_administers_only_observed_items():
    model = model_tables.build_random_model("grid with a cut", item_count=5)
    response_matrix = np.array([[0, np.nan, 0, 0, np.nan], [np.nan] * 5, [0] * 5])
    engine = Engine(
        model,
        AdaptiveConfig(
            selector="entropy", stopping_rule="length", max_length=5, min_items_per_skill=0
        ),
    )
    replay = engine.replay_responses(response_matrix, [1, 2, 3], {"group": ["y", "", ""]})
    steps = [
        (batch.administered.copy(), batch.posterior.state_probabilities.copy()) for batch in replay
    ]
    assert len(steps) == 6
    assert (steps[-1][0] == ~np.isnan(response_matrix)).all()
    for administered, posterior in steps:
        responses = [(f"q{index}", 0) for index in np.flatnonzero(administered[0])]
        assert np.allclose(
            posterior[0], model_tables.compute_reference_posterior(model, responses, "y")
        )


@pytest.mark.parametrize("is_constrained", [False, True])
@pytest.mark.parametrize("selector", SELECTORS)
def test_batch_selection_matches_stateless_live_steps(selector, is_constrained):
    item_ids = list(MODEL.blueprint.index_by_item_id)
    constraints = {
        "min_items_per_skill": 2,
        "testlets": [item_ids[:3], item_ids[8:10]],
        "enemy_groups": [item_ids[2:6], item_ids[20:30]],
    }
    config = AdaptiveConfig(
        selector=selector, max_length=9, min_length=2, threshold=0.8, planned_student_count=4
    )
    engine = Engine(
        MODEL,
        config.model_copy(update=constraints if is_constrained else {"min_items_per_skill": 0}),
    )
    exposure_counts, exposure = ExposureCounts.create_empty(60), ExposureRecord()
    for seeds in np.arange(12).reshape(3, 4).tolist():
        response_matrix = np.random.default_rng(seeds).integers(2, size=(4, 60)).astype(float)
        batch, responses = (
            engine.start_batch(seeds, exposure_counts=exposure_counts),
            [[] for _ in seeds],
        )
        for seed in seeds:
            exposure.start_test(seed)
        while (items := batch.select_items()).max() >= 0:
            for seed, student_responses, item, scores in zip(
                seeds, responses, items, response_matrix, strict=True
            ):
                exposure = ExposureRecord.model_validate_json(exposure.model_dump_json())
                step = engine.compute_next_step(student_responses, seed=seed, exposure=exposure)
                assert step.item_id == (item_ids[item] if item >= 0 else None)
                exposure.record_step(seed, step)
                student_responses += [(step.item_id, scores[item])] * (item >= 0).item()
            batch.record_scores(items, response_matrix[range(4), items])
        exposure_counts.finish_tests(batch.administered, batch.chooser.rejected)
        for seed in seeds:
            exposure.finish_test(seed)


def test_exposure_record_updates_are_idempotent():
    exposure = ExposureRecord()
    step = Engine(MODEL, AdaptiveConfig()).compute_next_step([], seed=1, exposure=exposure)
    for _ in range(2):
        exposure.start_test(1)
        exposure.record_step(1, step)
    exposure.start_test(2)
    assert (exposure.use_counts, exposure.get_exposure_rate(step.item_id)) == (
        {step.item_id: 1},
        0.5,
    )


def test_exposure_cap_uses_planned_count_and_falls_back_to_least_used():
    config = AdaptiveConfig(selector="she", stopping_rule="length", max_length=5, max_exposure=0.2)
    engine, exposure = Engine(MODEL, config), ExposureRecord()
    first_items = [model_tables.run_live_test(engine, exposure, seed)[0][0] for seed in range(30)]
    assert len(set(first_items[:6])) == 1
    assert max(exposure.use_counts.values()) == 6
    saturated = ExposureRecord(
        student_count=30,
        use_counts=dict.fromkeys(MODEL.blueprint.index_by_item_id, 20) | {"item7": 19},
    )
    step = engine.compute_next_step([], seed=0, exposure=saturated)
    assert step.item_id == "item7"
    assert step.selection_reason.code == ReasonCode.LEAST_USED


def test_infeasible_exposure_cap_is_relaxed():
    config = AdaptiveConfig(
        selector="she", stopping_rule="length", max_length=20, max_exposure=0.01
    )
    engine, exposure = Engine(MODEL, config), ExposureRecord()
    for seed in range(30):
        model_tables.run_live_test(engine, exposure, seed)
    assert max(exposure.use_counts.values()) == 15


def test_spread_diversifies_first_items_regardless_of_history():
    skills = tuple("abcdefg")
    items = [
        ItemSpec(f"q{index}", skills=(skills[index % 7],), difficulty=1 + index % 5)
        for index in range(90)
    ]
    model = build_uncalibrated_model(Blueprint(tuple(items), skills))

    def count_modal_first_item(spread, previous_student_count):
        engine, exposure_counts = (
            Engine(model, AdaptiveConfig(spread=spread)),
            ExposureCounts.create_empty(90),
        )
        exposure_counts.start_tests(previous_student_count)
        return np.bincount(
            engine.start_batch(range(30), exposure_counts=exposure_counts).select_items()
        ).max()

    assert count_modal_first_item(1, 0) == 1
    assert count_modal_first_item(0.5, 0) <= 3 < count_modal_first_item(0, 0)
    assert count_modal_first_item(0.5, 100_000) <= 4


def test_engine_does_not_import_scipy():
    code = (
        "import sys; "
        "import cat_desktop.psychometrics.adaptive.engine; "
        "import cat_desktop.psychometrics.models.total_score; "
        "assert 'scipy' not in sys.modules"
    )
    subprocess.run([sys.executable, "-c", code], check=True)


@pytest.mark.parametrize("is_network", [False, True])
def test_replayed_class_equals_live_steps_with_withdrawn_items(is_network):
    model = build_uncalibrated_model(MODEL.blueprint) if is_network else MODEL
    item_ids, rng = list(model.blueprint.index_by_item_id), np.random.default_rng(3)
    config = AdaptiveConfig(
        max_length=12, testlets=(item_ids[:3], item_ids[3:5]), enemy_groups=(item_ids[5:9],)
    )
    engine, scores, seeds = Engine(model, config), rng.integers(2, size=(8, 60)) * 1.0, range(8)
    scores[rng.random(scores.shape) < np.linspace(0, 1, 8)[:, None]] = np.nan
    exposure, histories = ExposureRecord(), [[] for _ in seeds]
    for position, seed in itertools.product(range(12), seeds):
        if len(histories[seed]) == position:
            exposure.start_test(seed)
            withdrawn_ids = [item_ids[index] for index in np.flatnonzero(np.isnan(scores[seed]))]
            step = engine.compute_next_step(
                histories[seed], seed=seed, exposure=exposure, withdrawn_items=withdrawn_ids
            )
            exposure.record_step(seed, step)
            if step.item_id:
                histories[seed].append((step.item_id, scores[seed, item_ids.index(step.item_id)]))
    tests = engine.replay_class(scores, seeds, ExposureCounts.create_empty(60), {})
    assert tests == [[item_ids.index(item_id) for item_id, _ in history] for history in histories]
