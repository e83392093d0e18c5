"""The items of each student's worksheet."""

import zlib
from typing import NamedTuple

from cat_desktop.common.messages import UserError
from cat_desktop.item_bank.bank import Skill
from cat_desktop.item_bank.item_instance import ItemInstance
from cat_desktop.services.follow_up.planning import FollowUpPlanner, PlannedStudent
from cat_desktop.services.follow_up.setting import get_excluded_item_ids
from cat_desktop.services.practice.selection import PracticeSelector, PracticeStep
from cat_desktop.services.practice.service import list_instance_seeds

WORKSHEET_LENGTH = 6


class Worksheet(NamedTuple):
    """One student's items, with the name of the skill of each."""

    student_name: str
    instances: list[ItemInstance]
    skill_names: list[str]
    main_skill: Skill


def build_worksheet(planner: FollowUpPlanner, student: PlannedStudent) -> Worksheet:
    """Return the worksheet of `student`. It is deterministic, so a reprint matches the key."""
    results, bank = planner.results, planner.bank
    selector = PracticeSelector(bank, planner.network, student.plan)
    seed = zlib.crc32(f"{results.assignment.uid}/{student.participant.id}".encode())
    excluded_ids = get_excluded_item_ids(planner)
    steps: list[PracticeStep] = []
    instances: list[ItemInstance] = []
    for position in range(WORKSHEET_LENGTH):
        instance = planner.school.attempts.practice.generate_instance(
            bank,
            (item for item in selector.rank_items(steps, seed) if item not in excluded_ids),
            list_instance_seeds(seed, position),
            results.decimal_separator or "point",
            instances,
        )
        if instance is None:
            break
        steps.append(selector.build_step(steps, instance.item_id))
        instances.append(instance)
    if not instances:
        raise UserError(
            "Every question for {name} is in a test that is still open. Close it first.",
            name=student.participant.name,
        )
    names = [planner.name_by_skill[step.skill_id] for step in steps]
    first_steps = [steps[names.index(name)] for name in names]
    order = sorted(
        range(len(steps)),
        key=lambda index: (first_steps[index].reason != "prerequisite", names.index(names[index])),
    )
    return Worksheet(
        student.participant.name,
        [instances[index] for index in order],
        [names[index] for index in order],
        next(skill for skill in bank.skills if skill.id == steps[0].skill_id),
    )
