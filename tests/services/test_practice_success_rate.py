"""The rate of success in practice, on simulated students who do not follow the app's model."""

import numpy as np
import pytest

from cat_desktop.psychometrics.verdicts import NOT_YET_VERDICTS, has_verdict
from cat_desktop.services.practice.selection import (
    MAX_SUPPORT_STREAK,
    TARGET_SUCCESS_RATE,
    PracticeSelector,
)
from tests.support.practice_simulation import plan_practice, simulate_classes


@pytest.mark.parametrize("bank_id", ["algebra", "course"])
def test_success_is_near_the_target_where_the_bank_has_easy_enough_items(school, bank_id):
    metrics = simulate_classes(school, bank_id, "continuous", 2000, class_means=(0, 1))
    reachable = [student for student in metrics if student.ceiling >= 0.8]
    assert len(reachable) >= 30
    success_rate = np.mean([student.success_rate for student in reachable])
    assert success_rate == pytest.approx(TARGET_SUCCESS_RATE, abs=0.06)
    assert np.mean([student.main_proportion for student in reachable]) >= 0.4


def test_hard_skill_keeps_its_turn_and_no_challenge_is_an_unmastered_skill(school):
    planner, students, _ = plan_practice(school, "functions", "continuous", 2000, (0,))
    grid = planner.results.grid
    for participant, plan in students:
        verdicts = grid.verdict_indices[planner.results.participants.index(participant)]
        weak_indices = np.flatnonzero(has_verdict(verdicts, *NOT_YET_VERDICTS))
        assert {grid.columns[index].id for index in weak_indices}.isdisjoint(plan.extension_skills)
        selector, steps = PracticeSelector(planner.bank, planner.network, plan), []
        for _ in range(12):
            steps.append(selector.build_step(steps, next(selector.rank_items(steps, 0)), False))
        turns = "".join("x" if step.skill_id == plan.main_skills[0] else "-" for step in steps)
        # A retry can lengthen a streak by one.
        assert "-" * (MAX_SUPPORT_STREAK + 2) not in turns
