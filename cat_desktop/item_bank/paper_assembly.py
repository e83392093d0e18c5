"""Selection of the items of a paper test on a set of skills."""

import random
from collections import Counter
from collections.abc import Collection, Iterable, Sequence

from cat_desktop.item_bank.bank import Bank
from cat_desktop.item_bank.item_template import ItemTemplate

_TARGET_DIFFICULTIES = (3, 2, 4, 1, 5)
"""The difficulty of a skill's first item, its second, and so on."""


def assemble_paper(
    bank: Bank,
    skill_ids: Collection[str],
    item_count: int,
    seed: int,
    excluded_ids: Collection[str] = (),
) -> list[str]:
    """Return the ids of up to `item_count` items that need only `skill_ids`, in printing order.

    Skills get equal shares, each with a spread of difficulties. Fewer items than skills are spread
    over the strands and levels. No item reveals another's answer. `seed` breaks ties.
    """
    tested_ids = set(skill_ids)
    candidates = [
        item
        for item in bank.items
        if item.skills and tested_ids.issuperset(item.skills) and item.id not in excluded_ids
    ]
    random.Random(seed).shuffle(candidates)
    skills = [skill for skill in bank.skills if skill.id in tested_ids]
    strands = list(dict.fromkeys(skill.strand for skill in skills))
    skills.sort(key=lambda skill: (strands.index(skill.strand), skill.level or 0))
    selected: list[ItemTemplate] = []
    counts: Counter[str] = Counter()
    while candidates and len(selected) < item_count:
        available_ids = {skill_id for item in candidates for skill_id in item.skills}
        round_ids = [skill.id for skill in skills if skill.id in available_ids]
        for skill_id in _sample_evenly(round_ids, item_count - len(selected)):
            target = _TARGET_DIFFICULTIES[counts[skill_id] % len(_TARGET_DIFFICULTIES)]
            if item := _find_nearest_item(candidates, skill_id, target):
                selected.append(item)
                counts[skill_id] += 1
                candidates = [other for other in candidates if _can_share_paper(item, other)]
    # The paper starts with the earliest skills, so that a weak student can begin.
    rank_by_id = {skill.id: (skill.level or 0, index) for index, skill in enumerate(skills)}
    selected.sort(key=lambda item: (max(map(rank_by_id.__getitem__, item.skills)), item.difficulty))
    return [item.id for item in selected]


def _sample_evenly(values: Sequence[str], count: int) -> list[str]:
    count = min(count, len(values))
    return [values[(2 * index + 1) * len(values) // (2 * count)] for index in range(count)]


def _find_nearest_item(
    items: Iterable[ItemTemplate], skill_id: str, difficulty: float
) -> ItemTemplate | None:
    """Return the item of `skill_id` with the fewest other skills, then nearest `difficulty`."""
    return min(
        (item for item in items if skill_id in item.skills),
        key=lambda item: (len(item.skills), abs(item.difficulty - difficulty)),
        default=None,
    )


def _can_share_paper(first: ItemTemplate, second: ItemTemplate) -> bool:
    return first is not second and first.id not in second.enemies and second.id not in first.enemies
