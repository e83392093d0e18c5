"""A lesson starter: wrong answers for the class to find the mistake in."""

from collections.abc import Iterator
from itertools import chain
from typing import NamedTuple

from cat_desktop.item_bank.item_generator import generate_item
from cat_desktop.item_bank.item_instance import ItemInstance
from cat_desktop.item_bank.item_presentation import Answer
from cat_desktop.item_bank.scoring import score_item
from cat_desktop.services.follow_up.planning import FollowUpPlanner
from cat_desktop.services.session import WorkedItem

SLIDE_COUNT = 4


class StarterSlide(NamedTuple):
    """An item with a wrong answer. It names no student."""

    item: WorkedItem
    student_count: int
    """How many students made this mistake. 0 for a typical mistake from the bank."""


def build_starter(planner: FollowUpPlanner) -> list[StarterSlide]:
    """Return the class's commonest wrong answers, on different items.

    A paper test has no answers, so typical mistakes on its weakest skills fill any other slides.
    """
    slide_by_item_id: dict[str, StarterSlide] = {}
    for item_id, slide in chain(_iter_class_errors(planner), _iter_typical_errors(planner)):
        slide_by_item_id.setdefault(item_id, slide)
        if len(slide_by_item_id) == SLIDE_COUNT:
            break
    return list(slide_by_item_id.values())


def _iter_class_errors(planner: FollowUpPlanner) -> Iterator[tuple[str, StarterSlide]]:
    attempts = planner.school.attempts
    bank = planner.school.content.load_assignment_bank(planner.results.assignment)
    for pattern in planner.results.find_common_errors():
        for response in pattern.cases.values():
            instance = attempts.load_item_instance(response)
            if bank and not attempts.practice.key_guard.is_instance_withheld(bank, instance):
                item = attempts.build_worked_item(response)
                yield response.item_id, StarterSlide(item, len(pattern.cases))
                break


def _iter_typical_errors(planner: FollowUpPlanner) -> Iterator[tuple[str, StarterSlide]]:
    results, bank = planner.results, planner.bank
    key_guard = planner.school.attempts.practice.key_guard
    topics = [results.grid.columns[group.skill_index].id for group in results.lesson_groups]
    skills = [planner.skill_by_topic[topic] for topic in topics if topic in planner.skill_by_topic]
    ranked_items = [
        (rank, item)
        for skill in skills
        for rank, item in enumerate(
            sorted(
                (item for item in bank.items if skill in item.skills),
                key=lambda item: (len(item.skills), abs(item.difficulty - 2.5)),
            )
        )
    ]
    for _, item in sorted(ranked_items, key=lambda pair: pair[0]):
        separator = results.decimal_separator or "point"
        instance = generate_item(bank, item.id, results.assignment.id, separator)
        worked_item = _answer_with_distractor(instance)
        if worked_item and not key_guard.is_instance_withheld(bank, instance):
            yield item.id, StarterSlide(worked_item, 0)


def _answer_with_distractor(instance: ItemInstance) -> WorkedItem | None:
    """Return `instance` with its first named distractor as the answer, or None if it has none."""
    correct_parts = instance.build_correct_answer().parts
    for index, keys in enumerate(instance.keys):
        for key in keys.distractors:
            wrong_part = instance.key_to_answer(index, key)
            answer = Answer(parts=(*correct_parts[:index], wrong_part, *correct_parts[index + 1 :]))
            item_score = score_item(instance, answer)
            if key.misconception and item_score.parts[index].verdict == "wrong":
                return WorkedItem(
                    presentation=instance.presentation,
                    answer=answer,
                    score=item_score.score,
                    max_score=instance.max_score,
                    answer_keys=instance.formatted_keys,
                    solution=instance.solution,
                    misconceptions=(key.misconception,),
                )
    return None
