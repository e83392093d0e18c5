import numpy as np
import pytest

from cat_desktop.psychometrics.engagement import TimedScore, detect_disengagement
from cat_desktop.psychometrics.models.blueprint import Blueprint, ItemSpec
from cat_desktop.psychometrics.verdicts import (
    ESTIMATE_KINDS,
    VERDICTS,
    SkillEvidence,
    decide_verdicts,
    sum_skill_evidence,
)


@pytest.mark.parametrize(
    ("value", "kind", "response_count", "is_disengaged", "skill_count", "expected"),
    [
        (0.8, "mastery", 2, False, 3, "mastered"),
        (0.79, "mastery", 2, False, 3, "borderline"),
        (0.21, "mastery", 2, False, 3, "borderline"),
        (0.2, "mastery", 2, False, 3, "not-yet"),
        (0.5, "posterior", 2, False, 3, "unsure"),
        (0.9, "level", 2, False, 3, "none"),
        (0.01, "mastery", 1, False, 15, "too-few"),
        (0.01, "mastery", 1, False, 16, "inferred-not-yet"),
        (0.9, "mastery", 0, False, 16, "inferred-mastered"),
        (0.5, "mastery", 1, False, 16, "too-few"),
        (0.9, "expected-score", 0, False, 16, "too-few"),
        (0.9, "mastery", 2, False, 16, "mastered"),
        (0.9, "mastery", 0, True, 16, "withheld"),
    ],
)
def test_verdict_rule(value, kind, response_count, is_disengaged, skill_count, expected):
    marks = 4 * (value > 0.5), 4
    assert (
        decide_verdict(value, kind, response_count, marks, is_disengaged, skill_count) == expected
    )


@pytest.mark.parametrize(
    ("value", "marks", "expected"),
    [
        (0.05, (6, 9), "borderline"),
        (0.05, (5, 9), "not-yet"),
        (0.9, (3, 9), "borderline"),
        (0.9, (2, 4), "mastered"),
    ],
)
def test_verdict_never_contradicts_the_marks(value, marks, expected):
    assert decide_verdict(value, "mastery", 3, marks, False, 3) == expected


def decide_verdict(value, kind, response_count, marks, is_disengaged, skill_count):
    evidence = SkillEvidence(*np.array([[response_count], *zip(marks)]))
    arrays = np.array([value]), np.array([ESTIMATE_KINDS.index(kind)])
    return VERDICTS[decide_verdicts(*arrays, evidence, 2 / 3, is_disengaged, skill_count).item()]


def test_evidence_totals_each_skill_and_the_whole_test():
    items = (
        ItemSpec("1", (0, 1, 2), ("a",)),
        ItemSpec("2", (0, 3), ("a", "b")),
        ItemSpec("3", (0, 1), ("b",)),
    )
    evidence = sum_skill_evidence(
        Blueprint(items, ("a", "b")), ["b", "Overall"], np.array([[1, 3, np.nan], [2, np.nan, 0]])
    )
    assert [totals.tolist() for totals in evidence] == [
        [[1, 2], [1, 2]],
        [[3, 4], [0, 2]],
        [[3, 5], [1, 3]],
    ]


EFFORTFUL = [TimedScore(40, index % 2 == 0) for index in range(8)]


@pytest.mark.parametrize(
    ("responses", "expected"),
    [
        ([], None),
        (EFFORTFUL, None),
        ([TimedScore(2, False)] * 2 + EFFORTFUL, None),
        ([TimedScore(2, False)] * 3 + EFFORTFUL, "rapid-guessing"),
        ([TimedScore(2, index % 4 == 0, False, 0.25) for index in range(12)], "rapid-guessing"),
        ([TimedScore(3, index % 4 > 0) for index in range(20)], None),
        ([TimedScore(3, False, True)] * 4 + EFFORTFUL, None),
        ([TimedScore(7, False, True)] * 9, None),
        ([TimedScore(2, False, True)] * 9, "giving-up"),
        (EFFORTFUL + [TimedScore(7, False, True)] * 20, "giving-up"),
        (EFFORTFUL + [TimedScore(25, False)] * 6, None),
    ],
)
def test_disengagement_needs_both_speed_and_failure(responses, expected):
    assert detect_disengagement(responses) == expected
