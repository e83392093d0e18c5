"""Checks each selector against a loop-based reference implementation of its published formula."""

import itertools
from collections import Counter, defaultdict
from math import log

import numpy as np
import pytest

from cat_desktop.psychometrics.adaptive import counter_rng, exposure_control, selection_criteria
from cat_desktop.psychometrics.adaptive.config import AdaptiveConfig
from cat_desktop.psychometrics.adaptive.engine import Engine
from cat_desktop.psychometrics.adaptive.exposure_counts import ExposureCounts, ExposureRecord
from cat_desktop.psychometrics.adaptive.selector_registry import SELECTORS
from cat_desktop.psychometrics.models import factored_matrix
from cat_desktop.psychometrics.models.outcome_matrix import get_outcome_matrix
from cat_desktop.psychometrics.studies.zheng_wang_designs import generate_random_model
from tests.support import model_tables


def compute_entropy(weights):
    return -sum(weight / sum(weights) * log(weight / sum(weights)) for weight in weights if weight)


def compute_entropy_gain(joint):
    rows = list(joint.values())
    conditional_entropy = sum(
        sum(column) * compute_entropy(column) for column in zip(*rows, strict=True)
    )
    return compute_entropy([sum(row) for row in rows]) - conditional_entropy


def compute_skill_entropy_gain(joint):
    gain = 0
    for skill in range(len(next(iter(joint)))):
        marginal = defaultdict(float)
        for pattern, row in joint.items():
            marginal[pattern[skill]] += row
        gain += compute_entropy_gain(marginal)
    return gain


def compute_divergence(first, second):
    return sum(
        p * log(p / q) for p, q in zip(first / sum(first), second / sum(second), strict=True)
    )


def compute_reference_criteria(joint, outcome_values):
    rows = list(joint.values())
    modal_row, mean = max(rows, key=sum), sum(row @ outcome_values for row in rows)
    return {
        "entropy": compute_skill_entropy_gain(joint),
        "she": compute_entropy_gain(joint),
        "kl": sum(compute_divergence(modal_row, row) for row in rows) / len(rows),
        "pwkl": sum(sum(row) * compute_divergence(modal_row, row) for row in rows),
        "mpwkl": sum(sum(a) * sum(b) * compute_divergence(a, b) for a in rows for b in rows),
        "gdi": sum(sum(row) * (row @ outcome_values / sum(row) - mean) ** 2 for row in rows),
    }


def compute_criterion(model, posteriors, **options):
    context = Engine(model, AdaptiveConfig(**options)).context
    posteriors = np.array(posteriors)
    view = selection_criteria.PosteriorView(
        get_outcome_matrix(model), context.patterns, posteriors, posteriors[:, 0]
    )
    return context.strategy.criterion(view)


@pytest.mark.parametrize("max_dense_cell_count", [2**20, 0])
@pytest.mark.parametrize(
    ("structure", "skills"),
    [*((name, ()) for name in model_tables.STRUCTURES), ("several levels", ("a", "c"))],
)
def test_information_criteria_match_reference(structure, skills, max_dense_cell_count, monkeypatch):
    monkeypatch.setattr(factored_matrix, "MAX_DENSE_CELLS", max_dense_cell_count)
    model = model_tables.build_random_model(structure, item_count=8)
    responses = model_tables.build_responses(model)
    posteriors = [model_tables.compute_reference_posterior(model, responses), model.prior]
    expected = defaultdict(list)
    for posterior, (index, item) in itertools.product(posteriors, enumerate(model.blueprint.items)):
        is_dichotomous = model.item_tables[index].probabilities.shape[1] == 2
        outcome_values = (
            np.array([0, 1]) if is_dichotomous else np.array(item.score_categories) / item.max_score
        )
        joint = model_tables.compute_pattern_joint(model, posterior, index, skills)
        for selector, value in compute_reference_criteria(joint, outcome_values).items():
            expected[selector].append(value)
    for selector, values in expected.items():
        actual = compute_criterion(model, posteriors, selector=selector, skills=skills)
        assert np.allclose(actual.ravel(), values), selector
        engine = Engine(
            model, AdaptiveConfig(selector=selector, skills=skills, min_items_per_skill=0)
        )
        step = engine.compute_next_step(responses, seed=0, exposure=ExposureRecord())
        assert step.item_id == f"q{3 + np.argmax(values[3:8])}"


@pytest.mark.parametrize("structure", list(model_tables.STRUCTURES)[:4])
def test_search_criteria_match_reference(structure):
    model = model_tables.build_random_model(structure)
    posterior, pattern_probabilities = (
        model_tables.compute_reference_posterior(model, model_tables.build_responses(model)),
        Counter(),
    )
    for state, weight in zip(model_tables.list_states(model), posterior, strict=True):
        pattern_probabilities[model_tables.get_pattern(model, state)] += weight

    def get_mastered_skills(pattern):
        pairs = zip(model.reported_variables, pattern, strict=True)
        return {variable.name for variable, level in pairs if level == max(variable.levels)}

    item_skills = [set(item.skills) for item in model.blueprint.items]
    mastery_probabilities = [
        sum(
            probability
            for pattern, probability in pattern_probabilities.items()
            if skills <= get_mastered_skills(pattern)
        )
        for skills in item_skills
    ]
    assert np.allclose(
        compute_criterion(model, [posterior], selector="dbs"),
        -abs(np.array(mastery_probabilities) - 0.5),
    )
    distances = [
        -len(skills ^ get_mastered_skills(pattern_probabilities.most_common(1)[0][0]))
        for skills in item_skills
    ]
    assert np.allclose(compute_criterion(model, [posterior], selector="linear"), distances)


def test_search_criteria_use_range_midpoint_without_skills():
    model = model_tables.build_random_model("grid with a cut")
    index = next(
        j for j, item in enumerate(model.blueprint.items) if item.score_categories == (0, 1)
    )
    success_probabilities = model.item_tables[index].probabilities[:, 1]
    midpoint = (success_probabilities.min() + success_probabilities.max()) / 2
    dbs_value = compute_criterion(model, [model.prior], selector="dbs")[0, index]
    assert dbs_value == pytest.approx(
        -abs(model.prior[success_probabilities > midpoint].sum() - 0.5)
    )
    linear_value = compute_criterion(model, [model.prior], selector="linear")[0, index]
    assert linear_value == pytest.approx(
        -abs(success_probabilities[model.prior.argmax()] - midpoint)
    )


def test_sdbs_selects_from_five_ascending_strata():
    model = generate_random_model("ncrum", 3, 50, seed=1)
    config = AdaptiveConfig(
        selector="sdbs", stopping_rule="length", max_length=10, min_items_per_skill=0
    )
    administered, _ = model_tables.run_live_test(Engine(model, config), ExposureRecord(), 4)
    discriminations = [
        table.probabilities[-1, 1] - table.probabilities[0, 1] for table in model.item_tables
    ]
    ranks = [
        sorted(discriminations).index(discriminations[model.blueprint.index_by_item_id[item]])
        for item in administered
    ]
    assert [rank // 10 for rank in ranks] == [0, 0, 1, 1, 2, 2, 3, 3, 4, 4]


def create_request(
    information, use_counts=(0, 0, 0, 0), item_keys=(0.11, 0.93, 0.37, 0.59), **counts
):
    exposure_counts = ExposureCounts(
        np.array(use_counts, float), np.zeros(4), np.zeros(4), np.zeros(4), student_count=50
    )
    vars(exposure_counts).update(counts)
    information, item_keys = (
        np.array(information),
        (np.array(item_keys) * 2.0**64).astype(np.uint64),
    )
    return exposure_control.SelectionRequest(
        information, exposure_counts, 10, 0.25, 7, item_keys, np.zeros(4, bool), np.zeros(4, bool)
    )


def test_rp_matches_published_formula():
    information, use_counts = [0.8, 0.2, 0.4, -np.inf], [9, 0, 5, 0]
    noise = 0.8 * np.array([0.77, 0.51, 0.59])  # 7 × the item keys, modulo 1
    expected = [
        (1 - use_counts[j] / 50 / 0.2) * (0.75 * noise[j] + information[j] * 2 * 0.25)
        for j in range(3)
    ]
    actual = exposure_control.ProgressiveControl(2).compute_priorities(
        create_request(information, use_counts)
    )
    assert np.allclose(actual / 10, [*expected, -np.inf])


def test_rp_noise_is_uniform_and_uncorrelated_across_steps():
    item_keys, step_keys = counter_rng.split_keys(counter_rng.create_keys([1, 2]), 4000)
    noise = np.array(
        [
            counter_rng.to_uniform(counter_rng.rehash_keys(item_keys, key))
            for key in step_keys[:10].tolist()
        ]
    )
    assert np.allclose(np.quantile(noise, [0.1, 0.5, 0.9]), [0.1, 0.5, 0.9], atol=0.01)
    assert np.allclose(np.corrcoef(noise), np.eye(10), atol=0.06)


def test_rt_ties_all_items_within_its_interval():
    # δ = (1.0 − 0.2) × 0.75² = 0.45
    priorities = exposure_control.ThresholdControl(2).compute_priorities(
        create_request([1.0, 0.56, 0.54, 0.2])
    )
    assert selection_criteria.mask_maxima(priorities).tolist() == [True, True, False, False]


def compute_reference_admission(exposures, selections, student_count, max_exposure, max_length):
    exposures, selections = exposures / student_count, selections / student_count
    probabilities = [
        0
        if exposure >= max_exposure
        else max_exposure / selection
        if selection > max_exposure
        else 1
        for exposure, selection in zip(exposures, selections, strict=True)
    ]
    length, item_count = sum(exposures), len(exposures)
    if (
        student_count * sum(exposures**2) / (length * (student_count - 1)) - 1 / (student_count - 1)
        > 0.03
    ):
        sum_of_squares = (
            (0.03 + 1 / (student_count - 1)) * length * (student_count - 1) / student_count
        )
        target_sd = max(sum_of_squares / item_count - (length / item_count) ** 2, 0) ** 0.5
        for j in np.flatnonzero(selections):
            adjusted = (
                target_sd * (exposures[j] - exposures.mean()) / exposures.std() + exposures.mean()
            )
            probabilities[j] = min(probabilities[j], adjusted / selections[j], 1)
    for j in sorted(range(item_count), key=lambda j: -probabilities[j])[:max_length]:
        probabilities[j] = 1
    return probabilities


@pytest.mark.parametrize(("scale", "max_length"), [(2, 5), (20, 5), (20, 150), (60, 5)])
def test_shtvor_admission_probabilities_match_reference(scale, max_length):
    rng = np.random.default_rng(scale)
    use_counts = rng.exponential(scale, 200).round()
    selection_counts = use_counts + rng.exponential(scale, 200).round()
    exposure_counts = ExposureCounts(
        use_counts, use_counts, use_counts, selection_counts, 1001, 1000
    )
    actual = exposure_control.compute_admission_probabilities(
        exposure_counts, np.zeros(200, bool), 0.2, 0.03, max_length, np.ones(200, bool)
    )
    assert np.allclose(
        actual, compute_reference_admission(use_counts, selection_counts, 1000, 0.2, max_length)
    )


def test_shtvor_tries_items_in_criterion_order():
    counts = np.array([5.0, 5, 5, 5])
    request = create_request(
        [0.9, 0.1, 0.5, 0.7],
        counts,
        [0.9, 0, 0.01, 0.9],
        student_count=51,
        finished_student_count=50,
    )
    (
        request.exposure_counts.finished_use_counts,
        request.exposure_counts.finished_selection_counts,
    ) = counts, counts * [10, 1, 10, 10]
    assert (
        exposure_control.SympsonHetterControl(0.2, 0.03, 1, np.ones(4, bool))
        .compute_priorities(request)
        .argmax()
        == 2
    )
    assert request.rejected.tolist() == [True, False, False, True]


def test_tie_breaking_is_uniform_and_depends_only_on_seed():
    engine = Engine(
        model_tables.build_random_model(item_count=6), AdaptiveConfig(selector="random")
    )
    counts = np.bincount(items := engine.start_batch(range(6000)).select_items())
    assert abs(counts - 1000).max() < 100
    assert (
        engine.compute_next_step([], seed=77, exposure=ExposureRecord()).item_id == f"q{items[77]}"
    )


@pytest.mark.parametrize("structure", model_tables.STRUCTURES)
@pytest.mark.parametrize("selector", SELECTORS)
def test_selector_exhausts_bank_without_repeating_items(selector, structure):
    engine = Engine(
        model_tables.build_random_model(structure, 7),
        AdaptiveConfig(selector=selector, threshold=1 - 1e-9),
    )
    administered, last_step = model_tables.run_live_test(engine, ExposureRecord(), 3)
    assert sorted(administered) == [f"q{index}" for index in range(7)]
    assert last_step.stop_reason == "exhausted"


def test_shtvor_counts_students_who_have_not_finished():
    request = create_request([0.9, 0.1, 0.5, 0.7], [15, 1, 2, 2], student_count=21)
    control = exposure_control.SympsonHetterControl(0.2, 1, 1, np.ones(4, bool))
    assert control.compute_priorities(request).argmax() == 3
    assert request.rejected.tolist() == [True, False, False, False]
