"""Simulated students take a test and practise. Their answers never come from the app's model."""

from typing import NamedTuple

import numpy as np

from cat_desktop.psychometrics.fitting.uncalibrated_model import build_uncalibrated_model
from cat_desktop.services.follow_up.planning import FollowUpPlanner
from cat_desktop.services.follow_up.setting import DEFAULT_PRACTICE_LENGTH
from cat_desktop.services.practice.selection import PracticeSelector
from cat_desktop.services.results.class_results import ClassResults
from tests.support.completed_assignment import save_paper_results
from tests.support.mastery_simulation import (
    CLASS_MEANS,
    Generator,
    administer_tests,
    load_default_test,
)


class PracticeMetrics(NamedTuple):
    """One student's practice. Every answer counts, and only the maximum score is a success."""

    bank_rate: float
    """The true mean success rate on all items of the bank."""
    ceiling: float
    """The true success rate on the bank's fifth easiest item for this student."""
    success_rate: float
    main_proportion: float
    """The proportion of items on the plan's ready-to-learn or harder skills."""
    distinct_item_count: int


def plan_practice(school, bank_id, kind, seed, class_means=CLASS_MEANS):
    """Test simulated classes, and plan their practice with the uncalibrated model.

    Returns:
        The planner, the planned students and their true success rates, (students, items).
    """
    blueprint, config = load_default_test(bank_id)
    generator, model = Generator(blueprint, kind, seed), build_uncalibrated_model(blueprint)
    abilities = generator.sample_abilities(class_means)
    responses = administer_tests(model, config, generator.sample_responses(abilities))
    bank = school.content.get_bank(bank_id)
    paper = save_paper_results(school, responses, model=model, bank=bank)
    planner = FollowUpPlanner(ClassResults(school, paper.id), bank)
    planner.network = model
    students = planner.plan_students()
    rows = [int(student.participant.name.split()[-1]) - 1 for student in students]
    step_counts = [len(item.score_categories) - 1 for item in blueprint.items]
    return planner, students, generator.compute_step_rates(abilities)[rows] ** step_counts


def simulate_practice(planner, plan, success_rates, rng):
    """Run one practice for a student who learns nothing from hints or solutions."""
    selector = PracticeSelector(planner.bank, planner.network, plan)
    index_by_item_id = planner.network.blueprint.index_by_item_id
    steps, seed = [], int(rng.integers(2**31))
    for _ in range(DEFAULT_PRACTICE_LENGTH):
        item_id = next(selector.rank_items(steps, seed))
        is_correct = bool(rng.random() < success_rates[index_by_item_id[item_id]])
        steps.append(selector.build_step(steps, item_id, is_correct))
    return PracticeMetrics(
        success_rates.mean(),
        np.sort(success_rates)[-5],
        np.mean([step.is_correct for step in steps]),
        np.mean([step.skill_id in plan.main_skills for step in steps]),
        len({step.item_id for step in steps}),
    )


def simulate_classes(school, bank_id, kind, seed, class_means=CLASS_MEANS):
    """Return the `PracticeMetrics` of each student of one class for each of `class_means`."""
    planner, students, success_rates = plan_practice(school, bank_id, kind, seed, class_means)
    rng = np.random.default_rng(seed)
    return [
        simulate_practice(planner, student.plan, rates, rng)
        for student, rates in zip(students, success_rates, strict=True)
    ]
