"""A placement result as a map: each skill's state, laid out by strand and level."""

from collections.abc import Sequence
from enum import IntEnum
from itertools import zip_longest

import numpy as np

from cat_desktop.common.array_types import BoolArray, IntArray
from cat_desktop.item_bank.bank import Skill
from cat_desktop.psychometrics.verdicts import MASTERED_VERDICTS, NOT_YET_VERDICTS, has_verdict
from cat_desktop.reports.skill_recommendations import Recommendation, SkillMatrix


class SkillState(IntEnum):
    """One student's state on one skill."""

    MASTERED = 0
    READY = 1
    """Not yet mastered, with no weak prerequisite and no gap at a lower level of the strand."""
    NOT_YET = 2
    BORDERLINE = 3
    UNKNOWN = 4


class CourseMap:
    """The states of the columns of `grid` that are among `skills`, for its rows with a result."""

    def __init__(self, grid: SkillMatrix, skills: Sequence[Skill]) -> None:
        self.grid = grid
        column_by_id = {column.id: index for index, column in enumerate(grid.columns)}
        self.skill_by_column = {
            column_by_id[skill.id]: skill for skill in skills if skill.id in column_by_id
        }
        self.rows: IntArray = np.flatnonzero(~np.isnan(grid.values).all(axis=1))
        verdicts = grid.verdict_indices[self.rows]
        is_not_yet = has_verdict(verdicts, *NOT_YET_VERDICTS)
        self.states: IntArray = np.select(
            [
                has_verdict(verdicts, *MASTERED_VERDICTS),
                is_not_yet & (grid.recommendations[self.rows] == Recommendation.TEACH),
                is_not_yet,
                has_verdict(verdicts, "borderline", "unsure"),
            ],
            [SkillState.MASTERED, SkillState.READY, SkillState.NOT_YET, SkillState.BORDERLINE],
            SkillState.UNKNOWN,
        )
        """`SkillState` values, shape (len(rows), column_count)."""
        self.is_inferred: BoolArray = has_verdict(verdicts, "inferred-mastered", "inferred-not-yet")
        """Whether a verdict rests on other skills, shaped like `states`."""
        self.levels = sorted(
            {skill.level for skill in self.skill_by_column.values()},
            key=lambda level: (level is None, level),
        )
        self.columns_by_strand: dict[str, list[int]] = {}
        for column, skill in self.skill_by_column.items():
            self.columns_by_strand.setdefault(skill.strand, []).append(column)

    def layout_strand(self, strand: str) -> list[tuple[int | None, ...]]:
        """Return the lines of `strand`. Each has a grid column, or None, for each of `levels`."""
        columns = self.columns_by_strand[strand]
        stacks = (
            [column for column in columns if self.skill_by_column[column].level == level]
            for level in self.levels
        )
        return list(zip_longest(*stacks))

    def count_states(self, columns: Sequence[int]) -> dict[SkillState, tuple[int, int]]:
        """Return the total and the inferred count of each state that occurs in `columns`."""
        states, is_inferred = self.states[:, columns], self.is_inferred[:, columns]
        return {
            state: (int(is_in_state.sum()), int(is_inferred[is_in_state].sum()))
            for state in SkillState
            if (is_in_state := states == state).any()
        }
