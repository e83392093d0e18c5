import numpy as np

from cat_desktop.psychometrics.verdicts import SkillEvidence
from cat_desktop.reports.course_map import CourseMap, SkillState
from cat_desktop.reports.skill_recommendations import SkillColumn, SkillMatrix
from tests.support.graded_bank import build_graded_bank

BANK = build_graded_bank()
MASTERED, READY, NOT_YET, BORDERLINE, UNKNOWN = SkillState
VALUES = [0.9, 0.9, 0.1, 0.1, 0.1, 0.1] + [0.9, 0.6, 0.3, 0.1, 0.1, 0.1] + [0.6] * 6


def build_map(prerequisites, is_disengaged=False):
    """Return the map of an absent student, and of one with two responses on columns 0 and 7."""
    values = np.array([[np.nan] * len(VALUES), VALUES])
    counts = np.zeros(values.shape, int)
    counts[1, [0, 7]] = 2
    grid = SkillMatrix(
        [
            SkillColumn(skill.id, skill.name, True, skill.strand, skill.level)
            for skill in BANK.skills
        ],
        values,
        np.zeros_like(counts),
        SkillEvidence(counts, counts * 1.0, counts * 1.0),
        np.array([False, is_disengaged]),
        prerequisites,
        2 / 3,
    )
    return CourseMap(grid, BANK.skills)


def test_map_states_follow_verdicts_and_prerequisites():
    course_map = build_map(BANK.build_blueprint().prerequisites)
    assert course_map.rows.tolist() == [1]
    assert course_map.states.reshape(3, 6).tolist() == [
        [MASTERED, MASTERED, READY, NOT_YET, NOT_YET, NOT_YET],
        [MASTERED, BORDERLINE, UNKNOWN, NOT_YET, NOT_YET, NOT_YET],
        [UNKNOWN] * 6,
    ]
    assert course_map.count_states(range(6)) == {MASTERED: (2, 1), READY: (1, 1), NOT_YET: (3, 3)}
    assert course_map.layout_strand("Algebra") == [(6, 7, 8, 9, 10, 11)]


def test_only_the_earliest_gap_of_a_strand_is_ready():
    assert np.flatnonzero(build_map(()).states[0] == READY).tolist() == [2, 9]


def test_disengaged_attempt_has_an_unknown_map():
    assert (build_map((), is_disengaged=True).states == UNKNOWN).all()
