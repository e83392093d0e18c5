from dataclasses import replace

import numpy as np
import pytest

from cat_desktop.common.progress import ignore_progress
from cat_desktop.psychometrics.fitting.diagnostics.classification_reliability import (
    ReliabilityVerdict,
)
from cat_desktop.psychometrics.fitting.diagnostics.held_out import create_holdout
from cat_desktop.psychometrics.fitting.diagnostics.item_fit import ItemWarning
from cat_desktop.psychometrics.fitting.diagnostics.leave_one_out import ResponseSample
from cat_desktop.psychometrics.fitting.diagnostics.report import compute_diagnostics
from cat_desktop.psychometrics.fitting.diagnostics.residuals import compute_residuals
from cat_desktop.psychometrics.fitting.fit import fit_blueprint
from cat_desktop.psychometrics.fitting.uncalibrated_model import build_uncalibrated_model
from cat_desktop.psychometrics.models import inference
from cat_desktop.psychometrics.models.blueprint import Blueprint, ItemSpec
from cat_desktop.psychometrics.models.table_model import ItemTable, LatentVariable, TableModel
from tests.support.simulated_classes import simulate_class

pytestmark = pytest.mark.filterwarnings("error")


def fit_and_diagnose(model_id, blueprint, response_matrix, **options):
    return compute_diagnostics(
        fit_blueprint(model_id, blueprint, response_matrix, **options).model, response_matrix
    )


def replace_item_skills(blueprint, skills_by_item):
    items = (
        replace(item, skills=skills_by_item.get(item.id, item.skills)) for item in blueprint.items
    )
    return replace(blueprint, items=tuple(items))


def test_single_item_diagnostics_match_closed_form():
    table = ItemTable((0,), np.array([[0.8, 0.2], [0.1, 0.9]]), (0, 1), 100)
    blueprint = Blueprint((ItemSpec("a", skills=("x",)),), ("x",))
    model = TableModel(
        "dina", blueprint, (LatentVariable("x", 2, (0, 1)),), np.ones(2) / 2, (table,)
    )
    diagnostics = compute_diagnostics(model, np.repeat([[1.0], [0.0]], [55, 45], axis=0))
    (item,), (skill,) = diagnostics.items, diagnostics.skills
    assert item.difficulty == pytest.approx(0.45)
    assert item.standard_error == pytest.approx((0.45 * 0.55 / 100) ** 0.5, abs=0.002)
    assert item.discrimination == pytest.approx(0.35 / (0.45 * 0.55) ** 0.5)
    assert (skill.accuracy, skill.baseline_accuracy) == pytest.approx((0.85, 0.5))
    assert skill.reliability == pytest.approx(0.35**2 / (0.45 * 0.55))


@pytest.mark.parametrize("skill_count", [3, 12])
def test_leave_one_out_mean_equals_posterior_without_the_item(skill_count):
    blueprint, response_matrix, *_ = simulate_class(0, 5, skill_count=skill_count, max_score=3)
    response_matrix[0, 4] = response_matrix[1, 7] = np.nan
    model, sample = build_uncalibrated_model(blueprint, "n2e"), ResponseSample(response_matrix, {})
    holdout = create_holdout(model, sample)
    expected = compute_residuals(model, sample, holdout, ignore_progress).expected
    for item in (4, 29):
        masked_responses = np.where(np.arange(30) == item, np.nan, response_matrix)
        direct = inference.compute_posterior(model, masked_responses).expected_scores[:, item]
        direct[np.isnan(response_matrix[:, item])] = np.nan
        np.testing.assert_allclose(expected[:, item], direct / blueprint.items[item].max_score)


def test_well_specified_model_has_no_warnings_and_calibrated_accuracy():
    blueprint, response_matrix, mastery, _ = simulate_class(1, 1000)
    model = fit_blueprint("dina", blueprint, response_matrix).model
    diagnostics = compute_diagnostics(model, response_matrix)
    assert not diagnostics.q_matrix_conflicts
    assert not [item.id for item in diagnostics.items if item.warning]
    observed_accuracy = (
        (inference.diagnose_students(model, response_matrix).skill_estimates > 0.5) == mastery
    ).mean(axis=0)
    np.testing.assert_allclose(
        [skill.accuracy for skill in diagnostics.skills], observed_accuracy, atol=0.03
    )


@pytest.mark.parametrize("rule", ["additive", "logistic"])
def test_compensatory_skills_are_not_reported_redundant(rule):
    data_sets = [simulate_class(seed, 2000, rule=rule)[:2] for seed in range(3)]
    assert (
        sum(len(fit_and_diagnose("dina", *data_set).q_matrix_conflicts) for data_set in data_sets)
        <= 2
    )


@pytest.mark.parametrize("model_id", ["recommended", "dina", "gdina", "b3"])
def test_misspecified_q_matrix_entries_are_reported(model_id):
    blueprint, response_matrix, *_ = simulate_class(2, 1000)
    two_skill_item = next(item for item in blueprint.items if len(item.skills) == 2)
    misspecified = replace_item_skills(
        blueprint, {"q0": ("s0", "s3"), "q1": ("s4",), two_skill_item.id: two_skill_item.skills[:1]}
    )
    conflicts = fit_and_diagnose(model_id, misspecified, response_matrix).q_matrix_conflicts
    actual = {(conflict.item_id, conflict.skill, conflict.is_listed) for conflict in conflicts}
    assert actual == {
        ("q0", "s3", True),
        ("q1", "s1", False),
        ("q1", "s4", True),
        (two_skill_item.id, two_skill_item.skills[1], False),
    }


@pytest.mark.parametrize("model_id", ["recommended", "2pl", "b3"])
def test_each_defective_item_gets_the_matching_warning(model_id):
    blueprint, response_matrix, *_ = simulate_class(3, 400)
    response_matrix[:, 20] = 1 - response_matrix[:, 20]
    response_matrix[:, 21] = 1
    response_matrix[:, 22] = np.nan
    response_matrix[:, 23] = np.random.default_rng(0).integers(2, size=400)
    response_matrix[5:, 24] = np.nan
    totals = response_matrix[:, :20].sum(axis=1)
    response_matrix[:, 25] = (totals > 6) & (totals < 15) | (totals > 17)
    items = fit_and_diagnose(model_id, blueprint, response_matrix).items
    assert [item.warning for item in items[20:26]] == [
        ItemWarning.NEGATIVE_DISCRIMINATION,
        ItemWarning.CONSTANT,
        ItemWarning.UNANSWERED,
        ItemWarning.WEAK_DISCRIMINATION,
        ItemWarning.TOO_FEW_RESPONSES,
        ItemWarning.MISFIT,
    ]


@pytest.mark.parametrize("model_id", ["recommended", "dina", "n3", "n2e", "rasch"])
@pytest.mark.parametrize("student_count", [2, 40])
def test_degenerate_data_gives_finite_diagnostics(model_id, student_count):
    blueprint, response_matrix, *_ = simulate_class(
        4, student_count, skill_count=2, item_count=8, max_score=2
    )
    blueprint = replace(
        replace_item_skills(blueprint, {"q7": ()}), skills=("s0", "s1", "unmeasured")
    )
    response_matrix[:, 0], response_matrix[:, 1] = 0, np.nan
    response_matrix = np.vstack([response_matrix, np.full(8, np.nan)])
    diagnostics = fit_and_diagnose(
        model_id, blueprint, response_matrix, regularized=model_id == "recommended"
    )
    statistics = [
        value for row in diagnostics.items + diagnostics.skills for value in vars(row).values()
    ]
    assert np.isfinite([value for value in statistics if isinstance(value, float)]).all()
    assert diagnostics.sample_size == student_count
    if len(diagnostics.skills) > 1:
        assert diagnostics.skills[2].verdict is ReliabilityVerdict.UNMEASURED
