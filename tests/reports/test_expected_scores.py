from dataclasses import replace
from itertools import product

import numpy as np
import pytest

from cat_desktop.common.messages import Message
from cat_desktop.psychometrics.models.table_inference import TablePosterior, compute_true_scores
from cat_desktop.reports.expected_scores import (
    compute_percentile_rank,
    find_common_items,
    predict_paper_score,
)
from tests.support.report_oracles import (
    build_two_skill_model,
    compute_mastery_probability,
    compute_reference_posterior,
)


def test_score_prediction_matches_enumeration_of_response_patterns():
    model = build_two_skill_model()
    posterior = compute_reference_posterior(model, [("Q1", 1), ("Q2", 1), ("Q5", 0)])
    total_probabilities = np.zeros(9)
    for scores in product((0, 1), repeat=8):
        for weight, state in zip(posterior, product((0.2, 0.9), repeat=2), strict=True):
            probabilities = [
                state[index // 4] if score else 1 - state[index // 4]
                for index, score in enumerate(scores)
            ]
            total_probabilities[sum(scores)] += weight * np.prod(probabilities)
    prediction = predict_paper_score(
        TablePosterior(model, np.array([posterior])),
        Message("paper"),
        list(model.blueprint.index_by_item_id),
    )
    assert prediction.mean == pytest.approx(
        4 * (0.4 + 0.7 * (compute_mastery_probability([1, 1]) + compute_mastery_probability([0])))
    )
    assert [prediction.low, prediction.high] == np.searchsorted(
        total_probabilities.cumsum(), [0.05, 0.95]
    ).tolist()
    assert (prediction.max_score, prediction.item_count, prediction.uncalibrated_count) == (8, 8, 0)


def test_true_scores_match_closed_form_in_each_state():
    assert compute_true_scores(build_two_skill_model(), [0, 1, 2, 4]) == pytest.approx(
        [0.2, (0.6 + 0.9) / 4, (2.7 + 0.2) / 4, 0.9]
    )


def test_percentile_rank_uses_mid_ranks_and_posterior_interval():
    peers, true_scores = np.array([0.1, 0.3, 0.5, 0.5, 0.9]), np.array([0.8, 0.2, 0.5])
    assert compute_percentile_rank(
        peers, 0.5, true_scores, np.array([0.1, 0.1, 0.8])
    ) == pytest.approx((0.6, 0.2, 0.8))
    assert compute_percentile_rank(
        peers, 0.5, true_scores, np.array([0.01, 0.01, 0.98])
    ) == pytest.approx([0.6] * 3)
    assert compute_percentile_rank(peers[:3], 0.5, true_scores, np.array([0.1, 0.1, 0.8])) is None


def test_unversioned_items_match_only_with_equal_tables():
    model = build_two_skill_model()
    assert len(find_common_items(model, build_two_skill_model())) == 8
    assert not find_common_items(model, build_two_skill_model(slip=0.15))


def test_versioned_items_match_by_version_across_fits():
    def set_versions(model, versions):
        items = zip(model.blueprint.items, versions, strict=True)
        items = tuple(replace(item, version=version) for item, version in items)
        return replace(model, blueprint=replace(model.blueprint, items=items))

    original, refitted = (
        set_versions(build_two_skill_model(1), "aa"),
        set_versions(build_two_skill_model(1, 0.3), "ab"),
    )
    assert find_common_items(original, refitted) == {"Q1"}
