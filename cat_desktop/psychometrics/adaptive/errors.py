"""The error for an `AdaptiveConfig` that a model cannot satisfy."""

from collections.abc import Mapping
from enum import StrEnum


class ConfigErrorCode(StrEnum):
    """The causes of `ConfigError`. Each value is a `str.format` template."""

    UNKNOWN_SELECTOR = "selector={selector!r} is not one of: {known}"
    UNKNOWN_SKILL = "skills contains {skill!r}, which the model does not have"
    TOO_MANY_SKILLS = (
        "the selector or stopping_rule needs the joint pattern of {skill_count} skills, "
        "and the limit is {limit}"
    )
    NO_ITEMS = "the model has no items outside excluded_items"
    REPEATED_TESTLET_ITEM = "testlets contains item {item!r} more than once"
    ENEMIES_IN_TESTLET = "enemy_groups separates {first!r} and {second!r}, which share a testlet"
    TESTLETS_TOO_LONG = "every testlet has more items than max_length={max_length}"
    MIN_EXCEEDS_MAX = "min_length={min_length} exceeds max_length={max_length}"
    TOO_FEW_ITEMS = "the required length is {length}, but at most {item_count} items are available"
    UNREACHABLE_LENGTH = "found no test of {length} items that respects testlets and enemy_groups"
    TOO_FEW_SKILL_ITEMS = "min_items_per_skill={min_count}, but {skill!r} has {item_count} items"
    UNREACHABLE_SKILL_COUNTS = (
        "found no test with min_items_per_skill={min_count} within max_length={max_length}"
    )


class ConfigError(ValueError):
    """An invalid or infeasible config. `code` and `values` let callers write their own message."""

    def __init__(self, code: ConfigErrorCode, values: Mapping[str, object]) -> None:
        super().__init__(code, values)
        self.code, self.values = code, values

    def __str__(self) -> str:
        return self.code.format(**self.values)
