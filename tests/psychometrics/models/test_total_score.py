from dataclasses import replace

import numpy as np
import pytest

from cat_desktop.psychometrics.fitting.uncalibrated_model import build_uncalibrated_model
from cat_desktop.psychometrics.models import total_score
from cat_desktop.psychometrics.models.inference import compute_history_posterior
from cat_desktop.psychometrics.studies.zheng_wang_designs import generate_random_model


def build_model(kind):
    model = generate_random_model("ncrum", 13 if kind == "factored" else 5, 130, 1)
    if kind != "network":
        return model
    scales = [(0, 1), (0, 0.5, 1, 2), (0, 3)]
    items = tuple(
        replace(item, score_categories=scales[index % 3])
        for index, item in enumerate(model.blueprint.items)
    )
    return build_uncalibrated_model(replace(model.blueprint, items=items))


@pytest.mark.parametrize("kind", ["dense", "factored", "network"])
def test_long_test_agrees_with_exact_recursion(monkeypatch, kind):
    model = build_model(kind)
    items = model.blueprint.items
    history = [(item.id, item.max_score * (n % 3 > 0)) for n, item in enumerate(items[:12])]
    posterior, item_indices = compute_history_posterior(model, history), range(5, 125)
    actual = posterior.predict_total_score(0, item_indices)
    monkeypatch.setattr(total_score, "_MAX_EXACT_ITEM_COUNT", 1000)
    expected = posterior.predict_total_score(0, item_indices)
    assert np.array_equal(actual.totals, expected.totals)
    assert actual.mean == pytest.approx(expected.mean, abs=0.01)
    assert np.abs((actual.probabilities - expected.probabilities).cumsum()).max() < 0.005
    true_scores, weights = posterior.get_true_score_distribution(0, item_indices)
    assert true_scores @ weights * expected.max_score == pytest.approx(expected.mean)
