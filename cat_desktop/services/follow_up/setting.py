"""Setting practice and retests."""

import json
import time
import uuid
from collections.abc import Sequence
from typing import NamedTuple

from cat_desktop.common.messages import UserError
from cat_desktop.item_bank.bank import Bank
from cat_desktop.psychometrics.adaptive.config import AdaptiveConfig
from cat_desktop.services.assignment_config import AssignmentConfig
from cat_desktop.services.classes import MAX_NAME_LENGTH, normalize_name
from cat_desktop.services.follow_up.planning import FollowUpPlanner, PlannedStudent
from cat_desktop.services.practice.selection import PracticeSelector
from cat_desktop.storage.report_queries import get_withdrawn_item_ids
from cat_desktop.storage.rows import Assignment

DEFAULT_PRACTICE_LENGTH = 12
RETEST_LENGTH = 10
_MIN_RETEST_ITEM_COUNT = 5


class RetestGroup(NamedTuple):
    """The students of one lesson group, with the bank's skill on which to test them again."""

    skill_id: str
    topic_name: str
    student_ids: list[int]


def get_excluded_item_ids(planner: FollowUpPlanner) -> list[str]:
    """Return the items that the teacher voided in the test that is followed up."""
    return get_withdrawn_item_ids(planner.school.database, planner.results.assignment.id)


def create_practice(
    planner: FollowUpPlanner,
    students: Sequence[PlannedStudent],
    title: str,
    length: int = DEFAULT_PRACTICE_LENGTH,
) -> list[Assignment]:
    """Create and open a practice of `length` items for each class that has some of `students`.

    Score sheet rows that are linked to no student are skipped.
    """
    school, network = planner.school, planner.network
    plan_by_id = {row.student_id: plan for row, plan in students if row.student_id}
    ids_by_class = school.assignments.group_by_class(plan_by_id)
    item_ids = {
        item_id
        for plan in plan_by_id.values()
        for item_id in PracticeSelector(planner.bank, network, plan).list_item_ids()
    }.difference(get_excluded_item_ids(planner))
    items = tuple(item for item in planner.bank.items if item.id in item_ids)
    if not items:
        raise UserError("The bank has no questions on these skills.")
    images = {name: planner.bank.images[name] for item in items for name in item.image_files}
    bank = planner.bank.replace(items=items, images=images, forms=())
    config = AdaptiveConfig(stopping_rule="length", max_length=length)
    assignments = []
    with school.database.transaction():
        for class_id, student_ids in ids_by_class.items():
            assignment = school.database.insert(
                Assignment,
                uid=uuid.uuid4().hex,
                kind="practice",
                title=normalize_name(title[:MAX_NAME_LENGTH]),
                class_id=class_id,
                bank_id=bank.id,
                bank_document_id=school.content.store_bank(bank),
                model_document_id=school.content.store_model(network),
                model_name="",
                config_document_id=school.content.store_config(config),
                decimal_separator=school.classes.get_class(class_id).decimal_separator,
                show_skill_estimates=False,
                is_open=True,
                solutions_released=True,
                created_at=time.time(),
            )
            school.assignments.set_recipients(
                assignment, {key: plan_by_id[key].model_dump_json() for key in student_ids}
            )
            assignments.append(assignment)
    return assignments


def list_retest_groups(
    planner: FollowUpPlanner, attempt_id: int | None = None
) -> list[RetestGroup]:
    """Return each lesson group that has a skill in the bank, limited to `attempt_id` if given."""
    results, groups = planner.results, []
    for group in results.lesson_groups:
        column = results.grid.columns[group.skill_index]
        rows = sorted([*group.teach_rows, *group.check_rows])
        student_ids = [
            member_id
            for row in rows
            if (member_id := results.participants[row].student_id)
            and attempt_id in (None, results.participants[row].id)
        ]
        if student_ids and column.id in planner.skill_by_topic:
            groups.append(RetestGroup(planner.skill_by_topic[column.id], column.name, student_ids))
    return groups


def select_retest_skills(bank: Bank, skill_id: str) -> tuple[str, ...]:
    """Return `skill_id` and, if few items need it alone, the other skills of its simplest items."""
    skill_sets = sorted((item.skills for item in bank.items if skill_id in item.skills), key=len)
    others = (skill for skills in skill_sets[:_MIN_RETEST_ITEM_COUNT] for skill in skills)
    return tuple(dict.fromkeys((skill_id, *others)))


def create_retest(planner: FollowUpPlanner, group: RetestGroup, title: str) -> list[Assignment]:
    """Create a short adaptive test of the skill of `group`, for each of its students' classes."""
    config = AssignmentConfig(
        title[:MAX_NAME_LENGTH],
        planner.bank.id,
        adaptive_config=AdaptiveConfig(
            skills=select_retest_skills(planner.bank, group.skill_id),
            max_length=RETEST_LENGTH,
            excluded_items=tuple(get_excluded_item_ids(planner)),
        ),
        standard=planner.results.grid.standard,
    )
    assignments = planner.school.assignments.create_for_students(config, group.student_ids)
    if planner.results.assignment.bank_id != planner.bank.id:
        topic_names = json.dumps({group.skill_id: group.topic_name})
        for assignment in assignments:
            planner.school.database.update(assignment, topic_names=topic_names)
    return assignments
