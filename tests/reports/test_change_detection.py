import numpy as np
import pytest

from cat_desktop.reports.change_detection import LEVEL_THRESHOLDS, classify_change
from tests.support.mastery_simulation import CLASS_MEANS, Generator, load_default_test
from tests.support.retest_simulation import simulate_change_verdicts


@pytest.mark.parametrize(
    ("before", "after", "verdict"),
    [
        (0.03, 0.97, "up"),
        (0.97, 0.03, "down"),
        (0.15, 0.85, "maybe-up"),
        (0.85, 0.15, "maybe-down"),
        (0.35, 0.75, "noise"),
        (0.9, 0.999, "noise"),
        (0.5, 0.5, "noise"),
    ],
)
def test_change_verdict_requires_both_posteriors_to_be_decisive(before, after, verdict):
    earlier, later = ((np.array([0.0, 1.0]), np.array([1 - p, p])) for p in (before, after))
    assert classify_change(earlier, later, LEVEL_THRESHOLDS) == verdict


def test_change_detection_has_few_false_positives_and_detects_learning():
    blueprint, config = load_default_test("algebra")
    counts = simulate_change_verdicts(Generator(blueprint, "clean", 0), config, CLASS_MEANS, 0.5)
    unchanged, learned = counts["unchanged"], counts["learned"]
    assert max(unchanged["up"], unchanged["down"]) < 0.05 * unchanged.total()
    assert learned["up"] > 0.7 * learned.total()
    assert learned["down"] == 0
