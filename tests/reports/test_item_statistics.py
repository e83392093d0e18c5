import numpy as np
import pytest

from cat_desktop.reports.item_statistics import accumulate_item_statistics
from tests.support.report_oracles import build_two_skill_model, compute_mastery_probability

NAN = np.nan


def compute_statistics(model, *batches):
    statistics_by_id = {}
    for response_matrix in map(np.array, batches):
        accumulate_item_statistics(
            statistics_by_id,
            model,
            response_matrix,
            np.zeros(response_matrix.shape, dtype=bool),
            {},
        )
    return statistics_by_id


def test_expected_mean_covers_only_students_who_answered():
    statistics_by_id = compute_statistics(
        build_two_skill_model(2), [[1, 1, NAN, 0], [0, 1, NAN, 1]], [[NAN, 0, NAN, 1]]
    )
    expected_scores = [
        0.2 + 0.7 * compute_mastery_probability(scores) for scores in ([1, 1], [0, 1], [0])
    ]
    first_item = statistics_by_id["Q1"]
    assert (first_item.response_count, first_item.observed_mean, first_item.drift) == (2, 0.5, None)
    assert first_item.expected_mean == pytest.approx(np.mean(expected_scores[:2]))
    assert first_item.population_expected_mean == pytest.approx(np.mean(expected_scores))
    assert (statistics_by_id["Q3"].observed_mean, statistics_by_id["Q3"].expected_mean) == (
        None,
        None,
    )


def test_drift_detects_miskeyed_item_with_few_false_positives():
    model, rng = build_two_skill_model(), np.random.default_rng(0)
    false_positive_count = detection_count = 0
    for _ in range(100):
        is_mastered = (rng.random((25, 2)) < 0.5).repeat(4, axis=1)
        response_matrix = (rng.random(is_mastered.shape) < np.where(is_mastered, 0.9, 0.2)).astype(
            float
        )
        false_positive_count += sum(
            bool(item.drift) for item in compute_statistics(model, response_matrix).values()
        )
        response_matrix[:, 0] = 0
        detection_count += compute_statistics(model, response_matrix)["Q1"].drift == "harder"
    assert false_positive_count <= 8
    assert detection_count >= 95
