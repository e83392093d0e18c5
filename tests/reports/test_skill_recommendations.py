import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from cat_desktop.psychometrics.verdicts import ESTIMATE_KINDS, SkillEvidence
from cat_desktop.reports.skill_recommendations import (
    Recommendation,
    SkillColumn,
    SkillMatrix,
)

TEACH, CHECK, LATER, NONE = (
    Recommendation.TEACH,
    Recommendation.CHECK,
    Recommendation.LATER,
    Recommendation.NONE,
)


def build_matrix(values, prerequisites=(), kind="mastery", response_counts=2):
    values = np.array(values, dtype=float)
    columns = [SkillColumn(name, name, True) for name in "ABCDE"[: values.shape[1]]]
    return SkillMatrix(
        columns,
        values,
        np.full(values.shape, ESTIMATE_KINDS.index(kind)),
        SkillEvidence(*[np.where(np.isnan(values), 0, response_counts)] * 3),
        np.zeros(len(values), bool),
        prerequisites,
    )


@pytest.mark.parametrize(
    ("value", "expected"), [(0.2, TEACH), (0.21, CHECK), (0.79, CHECK), (0.8, NONE), (np.nan, NONE)]
)
def test_recommendation_follows_mastery_thresholds(value, expected):
    assert build_matrix([[value]]).recommendations.tolist() == [[expected]]


def test_expected_score_is_never_recommended_for_checking():
    assert build_matrix([[0.49, 0.5]], kind="expected-score").recommendations.tolist() == [
        [TEACH, NONE]
    ]


def test_weak_prerequisite_defers_skill_through_untested_intermediate():
    steps = build_matrix([[0.1, 0.05]], [("A", "untested"), ("untested", "B")]).get_next_steps(0)
    assert steps == [(0, TEACH, []), (1, LATER, [0])]


def test_skill_with_dependents_precedes_weaker_skill():
    steps = build_matrix([[0.01, 0.15, 0.1, 0.6, 0.9]], [("B", "C")]).get_next_steps(0)
    assert [(step.skill_index, step.recommendation) for step in steps] == [
        (1, TEACH),
        (0, TEACH),
        (3, CHECK),
        (2, LATER),
    ]


@given(
    st.lists(st.floats(0, 1), min_size=5, max_size=5),
    st.sets(st.tuples(st.integers(0, 4), st.integers(0, 4)).filter(lambda arc: arc[0] < arc[1])),
)
def test_recommendations_match_recursive_prerequisite_search(values, arcs):
    def is_blocked(skill):
        return any(
            values[prerequisite] < 0.5 or is_blocked(prerequisite)
            for prerequisite, dependent in arcs
            if dependent == skill
        )

    expected = [
        NONE if value >= 0.8 else LATER if is_blocked(skill) else TEACH if value <= 0.2 else CHECK
        for skill, value in enumerate(values)
    ]
    named_arcs = [("ABCDE"[prerequisite], "ABCDE"[dependent]) for prerequisite, dependent in arcs]
    assert build_matrix([values], named_arcs).recommendations[0].tolist() == expected


def test_lesson_groups_are_sorted_by_size_and_omit_excluded_students():
    values = [[0.1, 0.1, 0.9], [0.9, 0.1, 0.9], [0.5, 0.1, 0.9], [0.9, 0.5, 0.9], [0.1, 0.1, 0.1]]
    groups = build_matrix(values, [("A", "B")]).build_lesson_groups(np.array([True] * 4 + [False]))
    actual = [(group.skill_index, *(rows.tolist() for rows in group[1:])) for group in groups]
    assert actual == [(1, [1, 2], [3], [0]), (0, [0], [2], [])]


def test_skill_without_verdict_is_not_taught_and_defers_nothing():
    matrix = build_matrix([[0.1, 0.1, 0.1]], [("A", "C")], response_counts=[1, 0, 2])
    assert matrix.recommendations.tolist() == [[CHECK, NONE, TEACH]]
