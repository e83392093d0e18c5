"""Item constraints: exclusions, enemy items, testlets and content balancing.

A testlet is selected as a whole, through its first item. The arrays here therefore describe
*units*, each stored at the index of its first item. A standalone item is a unit of size one.
"""

from collections import defaultdict
from itertools import permutations

import numpy as np

from cat_desktop.common.array_types import BoolArray, FloatArray, IntArray
from cat_desktop.psychometrics.adaptive.config import AdaptiveConfig
from cat_desktop.psychometrics.adaptive.content_balancing import ContentBalancer
from cat_desktop.psychometrics.adaptive.errors import ConfigError, ConfigErrorCode
from cat_desktop.psychometrics.adaptive.exposure_counts import get_item_indices
from cat_desktop.psychometrics.models.blueprint import Blueprint

DEFAULT_MIN_LENGTH = 8


class Constraints:
    """The constraints of `config` as arrays over the items of `blueprint`.

    Item ids that `blueprint` lacks are ignored.

    Attributes:
        is_usable: (item_count,), false for excluded items.
        unit_of_item: (item_count,), the index of the first usable item of each item's unit.
        next_testlet_item: (item_count,), the next usable item of the same testlet, or -1.
        unit_sizes: (item_count,), the number of usable items in each unit, or 0.
        is_selectable: (item_count,), true for each unit that fits within `max_length`.
        content_balancer: None if no selection needs to look ahead.

    Raises:
        ConfigError: If no test can satisfy `config`.
    """

    def __init__(self, blueprint: Blueprint, config: AdaptiveConfig) -> None:
        self._blueprint, self._config = blueprint, config
        item_count = len(blueprint.items)
        self.is_usable = np.ones(item_count, dtype=np.bool_)
        self.is_usable[get_item_indices(blueprint.index_by_item_id, config.excluded_items)] = False
        self.unit_of_item = np.arange(item_count)
        self.next_testlet_item = np.full(item_count, -1)
        self._link_testlets()
        self.unit_sizes = np.bincount(self.unit_of_item[self.is_usable], minlength=item_count)
        self.is_selectable: BoolArray = (self.unit_sizes > 0) & (
            self.unit_sizes <= config.max_length
        )
        self.has_testlets = bool((self.next_testlet_item >= 0).any())
        self.enemies_by_unit = self._build_enemies_by_unit()
        self._skill_counts = np.zeros((item_count, len(blueprint.skills)), dtype=np.intp)
        np.add.at(
            self._skill_counts,
            self.unit_of_item[self.is_usable],
            blueprint.q_matrix[self.is_usable],
        )
        self.min_length = self._resolve_min_length()
        self.content_balancer = self._resolve_content_balancer()

    def get_complete_units(self, item_mask: BoolArray) -> BoolArray:
        """Return a mask of the units whose usable items are all in `item_mask`.

        Both masks have shape (student_count, item_count).
        """
        unit_mask = item_mask & self.is_selectable
        if self.has_testlets:
            student_indices, missing_items = np.nonzero(~item_mask & self.is_usable)
            unit_mask[student_indices, self.unit_of_item[missing_items]] = False
        return unit_mask

    def average_by_unit(self, criterion_values: FloatArray) -> FloatArray:
        """Replace, in place, the value of each testlet's first item by the testlet's mean.

        `criterion_values` has shape (student_count, item_count).
        """
        if self.has_testlets:
            later_items = np.flatnonzero(self.is_usable & (self.unit_sizes == 0))
            np.add.at(
                criterion_values.T, self.unit_of_item[later_items], criterion_values.T[later_items]
            )
            criterion_values /= np.maximum(self.unit_sizes, 1)
        return criterion_values

    def _link_testlets(self) -> None:
        linked_items: set[int] = set()
        for testlet in self._config.testlets:
            item_indices = get_item_indices(self._blueprint.index_by_item_id, testlet)
            next_item = -1
            for item in reversed(item_indices):
                if item in linked_items:
                    raise ConfigError(
                        ConfigErrorCode.REPEATED_TESTLET_ITEM, {"item": self._get_item_id(item)}
                    )
                linked_items.add(item)
                self.next_testlet_item[item] = next_item
                next_item = item if self.is_usable[item] else next_item
            if next_item >= 0:
                self.unit_of_item[item_indices] = next_item

    def _build_enemies_by_unit(self) -> dict[int, list[int]]:
        """Return the units that each unit excludes, omitting units without enemies."""
        enemies: dict[int, set[int]] = defaultdict(set)
        for group in self._config.enemy_groups:
            for first, second in permutations(
                set(get_item_indices(self._blueprint.index_by_item_id, group)), 2
            ):
                if self.unit_of_item[first] != self.unit_of_item[second]:
                    enemies[int(self.unit_of_item[first])].add(int(self.unit_of_item[second]))
                elif self.is_usable[first] and self.is_usable[second]:
                    raise ConfigError(
                        ConfigErrorCode.ENEMIES_IN_TESTLET,
                        {
                            "first": self._get_item_id(min(first, second)),
                            "second": self._get_item_id(max(first, second)),
                        },
                    )
        return {unit: sorted(enemy_units) for unit, enemy_units in enemies.items()}

    def _compute_length_bound(self) -> int:
        """Return an upper bound on test length: a clique of enemies adds only its largest unit."""
        is_remaining, length_bound = self.is_selectable.copy(), 0
        for unit, enemy_units in sorted(self.enemies_by_unit.items()):
            if is_remaining[unit]:
                clique = [unit]
                for enemy in enemy_units:
                    if is_remaining[enemy] and set(clique).issubset(self.enemies_by_unit[enemy]):
                        clique.append(enemy)
                is_remaining[clique] = False
                length_bound += int(self.unit_sizes[clique].max())
        return length_bound + int(self.unit_sizes[is_remaining].sum())

    def _resolve_min_length(self) -> int:
        config = self._config
        if not self.is_selectable.any():
            raise ConfigError(ConfigErrorCode.TESTLETS_TOO_LONG, {"max_length": config.max_length})
        required_length = (
            config.max_length if config.stopping_rule == "length" else config.min_length
        )
        length_bound = self._compute_length_bound()
        if required_length is None:
            candidate_lengths = range(
                min(DEFAULT_MIN_LENGTH, config.max_length, length_bound), -1, -1
            )
            return next(filter(self._can_reach_length, candidate_lengths))
        if required_length > config.max_length:
            raise ConfigError(
                ConfigErrorCode.MIN_EXCEEDS_MAX,
                {"min_length": required_length, "max_length": config.max_length},
            )
        if required_length > length_bound:
            raise ConfigError(
                ConfigErrorCode.TOO_FEW_ITEMS,
                {"length": required_length, "item_count": length_bound},
            )
        if not self._can_reach_length(required_length):
            raise ConfigError(ConfigErrorCode.UNREACHABLE_LENGTH, {"length": required_length})
        return required_length

    def _create_balancer(self, required_counts: IntArray, min_length: int) -> ContentBalancer:
        return ContentBalancer(
            required_counts, self._skill_counts, self.unit_sizes, self.enemies_by_unit, min_length
        )

    def _can_reach_length(self, length: int) -> bool:
        zero_counts = np.zeros(self._skill_counts.shape[1], dtype=np.intp)
        return self._create_balancer(zero_counts, length).is_feasible(
            self.is_selectable, self._config.max_length
        )

    def _resolve_content_balancer(self) -> ContentBalancer | None:
        """Return a feasible balancer, relaxing any setting that `config` leaves as None."""
        config, required_counts = self._config, self._resolve_required_counts()
        if not required_counts.any() and not (self.has_testlets or self.enemies_by_unit):
            return None
        is_automatic = config.min_length is None and config.stopping_rule != "length"
        for length in range(self.min_length, -1 if is_automatic else self.min_length - 1, -1):
            balancer = self._create_balancer(required_counts, length)
            if balancer.is_feasible(self.is_selectable, config.max_length):
                self.min_length = length
                return balancer
        if config.min_items_per_skill is None:
            return self._create_balancer(np.zeros_like(required_counts), self.min_length)
        raise ConfigError(
            ConfigErrorCode.UNREACHABLE_SKILL_COUNTS,
            {"min_count": config.min_items_per_skill, "max_length": config.max_length},
        )

    def _resolve_required_counts(self) -> IntArray:
        min_count, skills = self._config.min_items_per_skill, self._blueprint.skills
        available_counts = self._skill_counts[self.is_selectable].sum(axis=0)
        required_counts: IntArray = (
            np.minimum(available_counts, 1)
            if min_count is None
            else np.full(len(skills), min_count)
        )
        required_counts *= np.isin(skills, self._config.skills or skills)
        for skill, required_count, available_count in zip(
            skills, required_counts, available_counts, strict=True
        ):
            if available_count < required_count:
                raise ConfigError(
                    ConfigErrorCode.TOO_FEW_SKILL_ITEMS,
                    {"min_count": min_count, "skill": skill, "item_count": int(available_count)},
                )
        return required_counts

    def _get_item_id(self, item_index: int) -> str:
        return self._blueprint.items[item_index].id
