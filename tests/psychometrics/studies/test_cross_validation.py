from dataclasses import replace

import numpy as np
import pytest

from cat_desktop.common.messages import UserError
from cat_desktop.common.progress import CancelledError, ignore_progress
from cat_desktop.psychometrics.fitting.diagnostics.classification_reliability import (
    ReliabilityVerdict,
)
from cat_desktop.psychometrics.fitting.model_registry import PAPER_MODELS
from cat_desktop.psychometrics.fitting.uncalibrated_model import build_uncalibrated_model
from cat_desktop.psychometrics.models import inference
from cat_desktop.psychometrics.models.blueprint import Blueprint, ItemSpec
from cat_desktop.psychometrics.models.table_model import ItemTable, LatentVariable, TableModel
from cat_desktop.psychometrics.studies.cross_validation import (
    compute_sparsity,
    evaluate_models,
    sample_reserved_mask,
)
from cat_desktop.psychometrics.studies.model_selection import ModelSelector
from cat_desktop.psychometrics.studies.post_hoc_simulation import (
    HeldOutData,
    ReplayMetrics,
    compute_reserved_losses,
)
from cat_desktop.reports.recommendation_messages import (
    describe_model_choice,
    describe_sample_size,
    describe_test_length,
)
from tests.support.simulated_classes import simulate_class

pytestmark = pytest.mark.filterwarnings("error")


def build_two_level_model(*success_pairs):
    tables = tuple(
        ItemTable((0,), np.array([[1 - low, low], [1 - high, high]]), (0, 1))
        for low, high in success_pairs
    )
    blueprint = Blueprint(tuple(ItemSpec(str(index)) for index in range(len(success_pairs))))
    return TableModel(
        "b2", blueprint, (LatentVariable("Overall", 2, (0, 1)),), np.ones(2) / 2, tables
    )


def replay_held_out(model, response_matrix, reserved):
    students = HeldOutData(response_matrix, reserved, {}, np.arange(len(response_matrix)))
    metrics = ReplayMetrics(response_matrix, None)
    metrics.replay_students(model, students, ignore_progress)
    return metrics, compute_reserved_losses(model, students)


def test_curves_match_closed_form_for_one_student():
    model = build_two_level_model((0.3, 0.6), (0.1, 0.9), (0.5, 0.6))
    metrics, losses = replay_held_out(
        model, np.array([[1.0, 1, 0]]), np.array([[False, True, False]])
    )
    success, loss, reserved = metrics.compute_curves()
    # Item 1 is the most informative and goes first: P(high) = 0.9. Then item 0: P(high) = 18/19.
    np.testing.assert_array_equal(metrics.administration_counts.argmax(axis=0), [1, 0, 2])
    np.testing.assert_allclose(success, [0, 0.5, 0])
    expected = [np.log([0.45, 0.5, 0.45]).mean(), np.log([0.57, 0.41]).mean(), np.log(7.7 / 19)]
    np.testing.assert_allclose(loss, np.negative(expected))
    # With item 1 reserved, P(high) goes from 1/2 to 2/3, and then to 8/13.
    high_probabilities = np.array([1 / 2, 2 / 3, 8 / 13, 8 / 13])
    np.testing.assert_allclose(reserved, -np.log(0.1 + 0.8 * high_probabilities))
    assert losses == pytest.approx(reserved[-1])


def test_reserved_response_is_hidden_from_selector():
    """A leak would make the predictions for a score and its opposite not sum to 1."""
    blueprint, response_matrix, *_ = simulate_class(0, 1)
    model, reserved = build_uncalibrated_model(blueprint), np.arange(30)[None] == 3
    curves = [
        replay_held_out(model, np.where(reserved, score, response_matrix), reserved)[
            0
        ].compute_curves()[2]
        for score in (0.0, 1.0)
    ]
    np.testing.assert_allclose(np.exp(-np.array(curves)).sum(axis=0), 1)


def test_replay_lengths_follow_default_stopping_rule():
    response_matrix, reserved = np.ones((1, 12)), np.zeros((1, 12), dtype=bool)
    # Each correct response multiplies the odds by 9, 1.26 or 1.1. The default rule needs 9 to 1.
    all_metrics = [
        replay_held_out(build_two_level_model(*[success_pair] * 12), response_matrix, reserved)[0]
        for success_pair in [(0.1, 0.9), (0.5, 0.63), (0.5, 0.55)]
    ]
    assert [
        (metrics.stopping.lengths, metrics.stopping.certain_student_rate) for metrics in all_metrics
    ] == [
        ([8], 1),
        ([10], 1),
        ([12], 0),
    ]


def test_evaluation_accepts_seed_beyond_64_bits():
    blueprint, response_matrix, *_ = simulate_class(0, 12, skill_count=2, item_count=6)
    (result,) = evaluate_models(["b2"], blueprint, response_matrix, fold_count=2, seed=10**20 - 1)
    assert np.isfinite(result.log_loss).all()


def test_reserved_mask_covers_quarter_of_observed_responses():
    response_matrix = np.where(np.arange(8) < np.array([[8], [5], [2], [1], [0]]), 1.0, np.nan)
    reserved = sample_reserved_mask(response_matrix, np.random.default_rng(0))
    assert reserved.sum(axis=1).tolist() == [2, 2, 1, 0, 0]
    assert not np.isnan(response_matrix[reserved]).any()


def test_sparsity_counts_zeros_before_flooring():
    assert compute_sparsity(build_two_level_model((0.0, 1.0), (0.2, 1.0))) == (3, 0.375)


def test_log_loss_on_noise_is_no_better_than_chance():
    """With more parameters than responses, any leak from a test fold would lower the loss."""
    blueprint = simulate_class(0, 1).blueprint
    response_matrix = np.random.default_rng(0).integers(2, size=(40, 30)).astype(float)
    for result in evaluate_models(
        ["b8", "b3o", "recommended"], blueprint, response_matrix, fold_count=5
    ):
        assert result.log_loss[:25].min() > np.log(2) - 0.01
        assert result.common_log_loss > np.log(2) - 0.01


def test_paper_models_handle_missing_and_polytomous_responses():
    blueprint, response_matrix, skills, _ = simulate_class(
        1, 90, skill_count=3, item_count=12, max_score=2
    )
    response_matrix[::2, :3] = response_matrix[7] = np.nan
    covariates = {"set": ["top" if row.sum() > 1 else "lower" for row in skills]}
    results = evaluate_models(
        PAPER_MODELS,
        blueprint,
        response_matrix,
        covariates=covariates,
        fold_count=3,
        regularized=False,
    )
    by_id = {result.model_id: result for result in results}
    for result in results:
        assert len(result.success_ratio) == len(result.log_loss) == 12
        assert np.isfinite(result.log_loss).all()
        np.testing.assert_allclose(result.administration_rates.sum(axis=1), [44 / 89] * 3 + [1] * 9)
        assert len(result.student_losses) == 89
    assert by_id["b3+"].reserved_log_loss[0] < by_id["b3"].reserved_log_loss[0] - 0.03
    assert by_id["n2e"].mean_zero_count > by_id["b2"].mean_zero_count


def test_evaluation_is_independent_of_other_models():
    blueprint, response_matrix, *_ = simulate_class(1, 50, item_count=12)
    single, combined = (
        evaluate_models(model_ids, blueprint, response_matrix, fold_count=3)
        for model_ids in (["b2"], ["2pl", "b2"])
    )
    np.testing.assert_array_equal(single[0].log_loss, combined[1].log_loss)
    assert single[0].mean_zero_count == 0


@pytest.mark.parametrize(
    ("model_ids", "student_count", "message"),
    [
        ([], 20, "at least one"),
        (["b2"], 9, "10 folds"),
        (["b2+"], 20, "personal"),
        (["z"], 20, "no model"),
    ],
)
def test_evaluation_rejects_invalid_arguments(model_ids, student_count, message):
    with pytest.raises(UserError, match=message):
        evaluate_models(model_ids, *simulate_class(0, student_count)[:2])


def test_evaluate_command_reports_curves_for_each_model(run_cli, tmp_path):
    response_matrix = simulate_class(0, 80, skill_count=1, item_count=10).response_matrix.astype(
        int
    )
    lines = ["student," + ",".join(f"q{j}" for j in range(10))]
    lines += [f"s{i}," + ",".join(map(str, row)) for i, row in enumerate(response_matrix)]
    (tmp_path / "marks.csv").write_text("\n".join(lines), encoding="utf-8")
    output = run_cli("evaluate", tmp_path / "marks.csv", "--models", "b2,rasch", "--folds", 4)
    assert list(output["models"]) == ["b2", "rasch"]
    for result in output["models"].values():
        assert len(result["success_ratio"]) == len(result["log_loss"]) == 10
        assert result["success_ratio"][3] > result["success_ratio"][0]
        assert (result["zeros"], result["sparsity"]) == (0, 0)


def test_default_model_is_recommended_for_one_class():
    blueprint, response_matrix, *_ = simulate_class(2, 30)
    blueprint, fractions = replace(blueprint, skills=(*blueprint.skills, "ratio")), []
    selector = ModelSelector(blueprint, response_matrix, fold_count=3)
    recommendation = selector.recommend_model(fractions.append)
    assert (recommendation.fit.model.id, recommendation.fit.student_count) == ("recommended", 30)
    assert {evaluation.model_id for evaluation in selector.compare_models()} == {
        "recommended",
        "2pl",
        "b3",
        "dina",
    }
    assert not recommendation.has_insufficient_data
    assert "enough to start" in str(describe_sample_size(recommendation))
    assert recommendation.diagnostics.skills[5].verdict == ReliabilityVerdict.UNMEASURED
    assert 8 <= describe_test_length(recommendation).values["median"] <= 30
    assert fractions == sorted(fractions)


def test_default_model_is_selected_even_if_another_predicts_better():
    """Two latent classes, each strong on half of the items, fit no single ability."""
    rng = np.random.default_rng(0)
    is_strong = rng.integers(2, size=(120, 1)) == np.arange(12) % 2
    response_matrix = (rng.random(is_strong.shape) < np.where(is_strong, 0.9, 0.1)).astype(float)
    blueprint = Blueprint(tuple(ItemSpec(f"q{j}") for j in range(12)))
    selector = ModelSelector(
        blueprint, response_matrix, model_ids=["recommended", "b2"], regularized=False, fold_count=3
    )
    recommendation = replace(selector.recommend_model(), evaluations=selector.compare_models())
    assert recommendation.fit.model.id == "recommended"
    assert recommendation.evaluations[0].model_id == "b2"
    assert "your standard" in str(describe_model_choice(recommendation))

    without_default = replace(selector, model_ids=["rasch", "b2"]).recommend_model()
    assert without_default.fit.model.id == "b2"
    assert "best predicted" in str(describe_model_choice(without_default))


def test_trial_lengths_equal_those_of_cross_validation_on_the_same_folds():
    blueprint, response_matrix, *_ = simulate_class(1, 40, skill_count=2, item_count=16)
    response_matrix[::3, 5:9] = np.nan
    selector = ModelSelector(blueprint, response_matrix, model_ids=["recommended"], fold_count=5)
    stopping, (evaluation,) = selector.recommend_model().trial.stopping, selector.compare_models()
    assert len(set(stopping.lengths)) > 3
    assert sorted(stopping.lengths) == sorted(evaluation.lengths)
    assert stopping.certain_skill_rate == pytest.approx(evaluation.certain_skill_rate)


@pytest.mark.parametrize("student_count", [1, 2, 7])
def test_recommendation_flags_insufficient_data(student_count):
    recommendation = ModelSelector(
        *simulate_class(0, student_count, skill_count=2, item_count=6)[:2]
    ).recommend_model()
    assert recommendation.has_insufficient_data
    assert recommendation.fit.model.id == "recommended"
    assert "too little data" in str(describe_sample_size(recommendation))


def test_short_form_reports_proportion_of_certain_skills():
    blueprint, response_matrix, *_ = simulate_class(0, 60, skill_count=7, item_count=14)
    recommendation = ModelSelector(
        blueprint, response_matrix, model_ids=["recommended"], fold_count=3
    ).recommend_model()
    skill_estimates = inference.diagnose_students(
        recommendation.fit.model, response_matrix
    ).skill_estimates
    assert "full length" in str(describe_test_length(recommendation))
    proportion = describe_test_length(recommendation).values["outcome"].values["rate"]
    assert proportion == pytest.approx((np.abs(skill_estimates - 0.5) >= 0.4).mean(), abs=0.15)


def test_recommendation_warns_about_permuted_scores():
    blueprint, response_matrix, *_ = simulate_class(0, 80, skill_count=2, item_count=12)
    recommendation = ModelSelector(
        blueprint, np.random.default_rng(0).permuted(response_matrix, axis=0), fold_count=3
    ).recommend_model()
    assert "hardly help" in str(describe_sample_size(recommendation))
    assert {skill.verdict for skill in recommendation.diagnostics.skills} == {
        ReliabilityVerdict.UNRELIABLE
    }


def test_recommendation_can_be_cancelled():
    def cancel(fraction):
        if fraction > 0.15:
            raise CancelledError

    with pytest.raises(CancelledError):
        ModelSelector(*simulate_class(0, 30)[:2]).recommend_model(cancel)
