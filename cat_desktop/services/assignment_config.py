"""The teacher's options for an assignment, and the `AdaptiveConfig` derived from them."""

from collections import defaultdict
from dataclasses import dataclass, field
from typing import Literal

from cat_desktop.item_bank.bank import Bank
from cat_desktop.item_bank.item_template import ItemTemplate
from cat_desktop.psychometrics.adaptive.config import AdaptiveConfig
from cat_desktop.services.content_repository import ModelChoice


@dataclass(frozen=True)
class AssignmentConfig:
    """The options from which an assignment is created."""

    title: str
    bank_id: str
    class_id: int | None = None
    model_choice: ModelChoice | None = None
    """None selects `ContentRepository.get_default_model_choice`."""
    adaptive_config: AdaptiveConfig = field(default_factory=AdaptiveConfig)
    """Its skills and exclusions restrict the bank. The bank supplies testlets and enemy items."""
    standard: float | None = None
    """The proportion of the score that counts as mastery. None keeps the model's."""
    calculator: Literal["either", "without", "with"] = "either"
    time_limit_minutes: float | None = None
    show_skill_estimates: bool = True
    release_solutions: bool = False
    """Show worked solutions as soon as each student finishes."""
    student_ids: tuple[int, ...] = ()
    """The chosen students. Empty means the whole class."""


def get_eligible_items(assignment_config: AssignmentConfig, bank: Bank) -> list[ItemTemplate]:
    """Return the items of `bank` that pass the skill, exclusion and calculator filters."""
    skill_ids = set(assignment_config.adaptive_config.skills)
    excluded_ids = set(assignment_config.adaptive_config.excluded_items)
    return [
        item
        for item in bank.items
        if item.id not in excluded_ids
        and (not skill_ids or (item.skills and skill_ids.issuperset(item.skills)))
        and assignment_config.calculator
        in ("either", "with" if item.allows_calculator else "without")
    ]


def build_adaptive_config(
    assignment_config: AssignmentConfig, bank: Bank, class_size: int
) -> AdaptiveConfig:
    """Return the config completed with exclusions, testlets, enemy items and `class_size`."""
    items = get_eligible_items(assignment_config, bank)
    eligible_ids = {item.id for item in items}
    item_ids_by_testlet = defaultdict(list)
    for item in items:
        if item.testlet_id:
            item_ids_by_testlet[item.testlet_id].append(item.id)
    config = assignment_config.adaptive_config
    # Students see `max_length`, so it is capped at the item count. A required length is kept, so
    # that the engine reports a bank that is too small for it.
    required_length = config.max_length if config.stopping_rule == "length" else config.min_length
    return config.model_copy(
        update={
            "max_length": min(config.max_length, max(len(items), required_length or 1)),
            "excluded_items": tuple(item.id for item in bank.items if item.id not in eligible_ids),
            "testlets": tuple(
                tuple(item_ids) for item_ids in item_ids_by_testlet.values() if len(item_ids) > 1
            ),
            "enemy_groups": tuple(
                (item.id, enemy)
                for item in items
                for enemy in item.enemies
                if enemy in eligible_ids
            ),
            "planned_student_count": class_size or config.planned_student_count,
        }
    )
