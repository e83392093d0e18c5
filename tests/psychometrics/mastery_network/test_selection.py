"""Adaptive tests under the mastery network."""

import numpy as np
import pytest

from cat_desktop.psychometrics.adaptive.config import AdaptiveConfig
from cat_desktop.psychometrics.adaptive.engine import Engine
from cat_desktop.psychometrics.adaptive.errors import ConfigError, ConfigErrorCode
from cat_desktop.psychometrics.adaptive.exposure_counts import ExposureRecord
from cat_desktop.psychometrics.adaptive.selector_registry import MARGINAL_SELECTORS, SELECTORS
from cat_desktop.psychometrics.fitting.uncalibrated_model import build_uncalibrated_model
from cat_desktop.psychometrics.models.inference import compute_history_posterior
from cat_desktop.psychometrics.studies.simulation import run_simulation
from tests.support.mastery_simulation import (
    CLASS_MEANS,
    Generator,
    administer_tests,
    build_graded_blueprint,
    load_default_test,
    measure_verdicts,
)


def run_test(model, config, get_proportion, initial_ability=None):
    """Return the items of a live test and its last step. `get_proportion` takes the position."""
    engine, items, history = Engine(model, config), [], []
    while True:
        step = engine.compute_next_step(
            history, seed=1, exposure=ExposureRecord(), initial_ability=initial_ability
        )
        if step.item_id is None:
            assert step.skill_estimates == pytest.approx(
                compute_history_posterior(model, history).skill_estimates[0]
            )
            return items, step
        items.append(item := model.blueprint.items[model.blueprint.index_by_item_id[step.item_id]])
        history.append((item.id, item.max_score * get_proportion(len(history))))


@pytest.mark.parametrize("bank_id", ["algebra", "fractions", "functions"])
def test_failing_student_reaches_the_easiest_items_and_answers_each_skill_twice(bank_id):
    blueprint, config = load_default_test(bank_id)
    items, step = run_test(build_uncalibrated_model(blueprint), config, lambda _: 0)
    assert [item.difficulty for item in items[:9]].count(1) >= 3
    assert min(sum(skill in item.skills for item in items) for skill in blueprint.skills) >= 2
    assert step.stop_reason == "skills"


def test_initial_ability_steers_the_first_items():
    blueprint, config = load_default_test("algebra")
    model = build_uncalibrated_model(blueprint)
    weak, strong = (run_test(model, config, lambda n: n % 2, ability)[0] for ability in (-2.5, 2.5))
    assert weak[0].difficulty <= 2 < 3 < strong[0].difficulty


def test_borderline_student_does_not_hold_the_test_open():
    model = build_uncalibrated_model(build_graded_blueprint(2, 1, 1))
    config = AdaptiveConfig(skills=("s0",), excluded_items=tuple(f"s1-{n}" for n in range(6)))
    config = config.model_copy(update={"min_length": 1})
    _, step = run_test(model, config, lambda position: position % 3 != 1)
    assert 0.2 < step.skill_estimates[0] < 0.8
    assert step.stop_reason == "skills"


@pytest.mark.parametrize("selector", SELECTORS)
def test_every_selector_tests_a_few_skills_of_a_large_bank(selector):
    blueprint, skills = build_graded_blueprint(40), ("s3", "s20", "s27")
    excluded = tuple(item.id for item in blueprint.items if item.skills[0] not in skills)
    config = AdaptiveConfig(selector=selector, skills=skills, excluded_items=excluded)
    result = run_simulation(build_uncalibrated_model(blueprint), config, 60, seed=0)
    assert result.skills == skills
    assert np.mean(result.skill_accuracy) > 0.75


@pytest.mark.parametrize("selector", SELECTORS)
def test_placement_test_refuses_only_selectors_that_need_the_joint_pattern(selector):
    model, config = (
        build_uncalibrated_model(build_graded_blueprint(16)),
        AdaptiveConfig(selector=selector),
    )
    if selector in MARGINAL_SELECTORS:
        assert len(run_test(model, config, lambda position: position % 2)[0]) >= 16
    else:
        with pytest.raises(ConfigError) as raised:
            Engine(model, config)
        assert raised.value.code == ConfigErrorCode.TOO_MANY_SKILLS


def test_placement_test_infers_most_of_120_skills_from_30_items():
    blueprint = build_graded_blueprint(120)
    model, generator = build_uncalibrated_model(blueprint), Generator(blueprint, "continuous", 0)
    abilities = generator.sample_abilities(CLASS_MEANS)
    responses = administer_tests(model, AdaptiveConfig(), generator.sample_responses(abilities))
    metrics = measure_verdicts(model, responses, generator.get_true_mastery(abilities))
    assert metrics.verdict_rate >= 0.55
    assert min(metrics.mastered_precision, metrics.not_yet_precision) >= 0.9
    assert metrics.overclaim <= 0.03
