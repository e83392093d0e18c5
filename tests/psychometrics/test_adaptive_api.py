import numpy as np
import pandas as pd
import pytest

from cat_desktop.psychometrics.adaptive_api import (
    AdaptiveConfig,
    AdaptiveTest,
    ExposureRecord,
    cross_validate,
    simulate,
)
from cat_desktop.psychometrics.studies.cross_validation import evaluate_models
from cat_desktop.psychometrics.studies.zheng_wang_designs import generate_random_model
from tests.support import model_tables
from tests.support.simulated_classes import simulate_class

MODEL = generate_random_model("dina", 3, 20, seed=0)
FIXED_LENGTH = AdaptiveConfig(stopping_rule="length", max_length=4, min_items_per_skill=0)
BLUEPRINT, RESPONSES, *_ = simulate_class(0, 24, skill_count=2, item_count=6)


class FunctionSelector:
    def __init__(self, score_items):
        self.score_items = score_items


class ItemOrderSelector:
    def score_items(self, state):
        return np.where(state.candidates, -np.arange(state.candidates.shape[1]), np.nan)


class GdiSelector:
    """An independent implementation of `gdi`, for dichotomous items and no hidden ability."""

    def score_items(self, state):
        model = state.model
        success = np.array(
            [
                [model_tables.get_table_row(model, table, levels)[1] for table in model.item_tables]
                for levels in model_tables.list_states(model)
            ]
        )
        means = state.pattern_probabilities @ success
        np.testing.assert_allclose(means, state.outcome_probabilities[:, :, 1])
        return state.pattern_probabilities @ success**2 - means**2


def finish_test(test, score=1):
    while not test.is_finished:
        test.record_response(score)
    return [item_id for item_id, _ in test.responses]


def test_adaptive_test_estimates_match_reference_posterior():
    model = model_tables.build_random_model()
    test = AdaptiveTest(model, FIXED_LENGTH, covariates={"group": "y"})
    assert test.stop_reason is None
    assert len(set(finish_test(test, 0))) == 4
    posterior = model_tables.compute_reference_posterior(model, test.responses, "y")
    mastery = posterior @ np.array(model_tables.list_states(model))
    np.testing.assert_allclose(test.skill_estimates, mastery)
    assert test.certainty == pytest.approx(np.maximum(mastery, 1 - mastery).min())
    assert (test.next_item, test.stop_reason) == (None, "length")
    with pytest.raises(RuntimeError, match="has finished"):
        test.record_response(0)


@pytest.mark.parametrize("score", [None, np.nan])
def test_voided_response_counts_toward_length_without_evidence(score):
    test = AdaptiveTest(MODEL, FIXED_LENGTH)
    assert len(set(finish_test(test, score))) == 4
    np.testing.assert_allclose(test.skill_estimates, 0.5)


@pytest.mark.parametrize(
    ("score", "error"), [(2, ValueError), (-1, ValueError), (np.inf, ValueError), ("1", TypeError)]
)
def test_invalid_score_leaves_test_unchanged(score, error):
    test = AdaptiveTest(MODEL)
    item_id = test.next_item
    with pytest.raises(error, match="score must be"):
        test.record_response(score)
    assert (test.next_item, test.responses) == (item_id, ())


def test_shared_exposure_record_enforces_cap():
    config = FIXED_LENGTH.model_copy(update={"max_exposure": 0.5, "planned_student_count": 2})
    exposure = ExposureRecord()
    tests = [
        AdaptiveTest(MODEL, config, selector=ItemOrderSelector(), exposure=exposure, seed=seed)
        for seed in range(2)
    ]
    assert [test.next_item for test in tests] == ["item1", "item2"]
    with pytest.raises(ValueError, match="unfinished test with seed=1"):
        AdaptiveTest(MODEL, exposure=exposure, seed=1)
    assert not set(finish_test(tests[0])) & set(finish_test(tests[1]))
    assert (exposure.student_count, exposure.active_tests) == (2, {})


def test_custom_selector_obeys_constraints():
    config = AdaptiveConfig(
        stopping_rule="length",
        max_length=4,
        min_items_per_skill=0,
        excluded_items=["item1"],
        enemy_groups=[("item2", "item3")],
        testlets=[("item6", "item4"), ("item5", "item20")],
    )
    test = AdaptiveTest(MODEL, config, selector=ItemOrderSelector())
    assert finish_test(test) == ["item2", "item6", "item4", "item7"]


def test_selection_state_has_current_marginals_and_history():
    snapshots = []

    def score_items(state):
        mastery = [levels[0, 1] for levels in state.skill_marginals]
        snapshots.append((state.skills, state.administered.sum(), mastery))
        return state.candidates

    test = AdaptiveTest(MODEL, selector=FunctionSelector(score_items))
    test.record_response(1)
    assert snapshots[-1] == (MODEL.blueprint.skills, 1, pytest.approx(test.skill_estimates))


def test_custom_selector_reproduces_builtin_simulation():
    config = AdaptiveConfig(stopping_rule="pattern", threshold=0.8, min_length=2)
    expected = simulate(MODEL, config, selector="gdi", student_count=80, seed=3)
    actual = simulate(MODEL, config, selector=GdiSelector(), student_count=80, seed=3)
    assert (expected.config.selector, actual.config.selector) == ("gdi", "custom")
    np.testing.assert_array_equal(actual.lengths, expected.lengths)
    np.testing.assert_array_equal(actual.exposure_rates, expected.exposure_rates)


def test_cross_validate_matches_internal_evaluation():
    frame = pd.DataFrame(RESPONSES, columns=[item.id for item in BLUEPRINT.items]).iloc[:, ::-1]
    options = {"fold_count": 2, "regularized": False, "seed": 4}
    actual = cross_validate(frame, BLUEPRINT, ["dina", "b2"], **options)
    (expected,) = evaluate_models(["b2"], BLUEPRINT, RESPONSES, **options)
    assert list(actual) == ["dina", "b2"]
    np.testing.assert_array_equal(actual["b2"].log_loss, expected.log_loss)


def test_cross_validate_uses_custom_selector():
    evaluations = cross_validate(
        RESPONSES, models="b2", selector=ItemOrderSelector(), fold_count=2, max_length=3
    )
    np.testing.assert_array_equal(evaluations["b2"].administration_rates, np.eye(6, 3))


def run_cross_validation(model, **options):
    return cross_validate(RESPONSES, **({"models": "b2", "fold_count": 2} | options))


@pytest.mark.parametrize("entry_point", [AdaptiveTest, simulate, run_cross_validation])
@pytest.mark.parametrize(
    ("selector", "error", "message"),
    [
        ("best", ValueError, "selector='best' is not one of"),
        (object(), TypeError, "score_items"),
        (ItemOrderSelector, TypeError, "must be an instance"),
        (FunctionSelector(3), TypeError, "score_items"),
        (FunctionSelector(lambda: 0), TypeError, "must take one argument"),
        (FunctionSelector(lambda state: "first"), TypeError, "must return a numeric array"),
        (FunctionSelector(lambda state: np.zeros(3)), ValueError, r"returned shape \(3,\)"),
        (FunctionSelector(lambda state: state.candidates + np.nan), ValueError, "returned nan"),
        (FunctionSelector(lambda state: state.candidates - np.inf), ValueError, "returned -inf"),
    ],
)
def test_entry_points_reject_invalid_selector(entry_point, selector, error, message):
    with pytest.raises(error, match=message):
        entry_point(MODEL, selector=selector)


@pytest.mark.parametrize("entry_point", [AdaptiveTest, simulate])
@pytest.mark.parametrize(
    ("options", "error", "message"),
    [
        ({"model": "dina"}, TypeError, "model must be a StudentModel"),
        ({"config": {"max_length": 3}}, TypeError, "config must be an AdaptiveConfig"),
        ({"config": AdaptiveConfig(excluded_items=["q9"])}, ValueError, "excluded_items.*q9"),
        ({"config": AdaptiveConfig(testlets=[("item1", "q9")])}, ValueError, "testlets.*q9"),
        ({"config": AdaptiveConfig(skills=["ratio"])}, ValueError, "skills contains 'ratio'"),
        ({"config": AdaptiveConfig(min_length=31)}, ValueError, "min_length=31"),
        ({"config": FIXED_LENGTH.model_copy(update={"spread": 2})}, ValueError, "spread"),
        ({"seed": -1}, ValueError, "seed must be non-negative"),
    ],
)
def test_entry_points_reject_invalid_model_config_and_seed(entry_point, options, error, message):
    with pytest.raises(error, match=message):
        entry_point(**({"model": MODEL} | options))


@pytest.mark.parametrize(
    ("entry_point", "options", "error", "message"),
    [
        (AdaptiveTest, {"covariates": {"group": ["x"]}}, ValueError, "single value"),
        (AdaptiveTest, {"exposure": {}}, TypeError, "exposure must be"),
        (simulate, {"student_count": 0}, ValueError, "student_count must be from 1"),
        (simulate, {"class_size": 1.5}, TypeError, "class_size must be an integer"),
        (run_cross_validation, {"fold_count": 25}, ValueError, "fold_count must be from 2 to 24"),
        (run_cross_validation, {"max_length": 0}, ValueError, "max_length must be at least 1"),
        (run_cross_validation, {"models": []}, ValueError, "at least one model"),
        (run_cross_validation, {"models": MODEL}, TypeError, "got TableModel"),
        (run_cross_validation, {"models": "dina"}, ValueError, "requires a q_matrix"),
        (run_cross_validation, {"models": ["b2", "z"]}, ValueError, "no model"),
        (run_cross_validation, {"q_matrix": np.ones((5, 2))}, ValueError, "6 columns"),
    ],
)
def test_entry_point_rejects_invalid_option(entry_point, options, error, message):
    with pytest.raises(error, match=message):
        entry_point(MODEL, **options)
