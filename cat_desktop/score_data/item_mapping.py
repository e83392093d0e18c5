"""Mapping of score columns to a bank's items, or to custom items with assigned skills."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from enum import StrEnum

import numpy as np

from cat_desktop.common.array_types import FloatArray
from cat_desktop.common.messages import Message, UserError
from cat_desktop.item_bank.bank import Bank
from cat_desktop.psychometrics.models.blueprint import Blueprint, ItemSpec
from cat_desktop.score_data.sheet_pooling import PooledItem
from cat_desktop.spreadsheets.header_keywords import NameIndex
from cat_desktop.spreadsheets.import_report import format_list
from cat_desktop.spreadsheets.q_matrix_reader import SkillMap

_MIN_RESPONSES_TO_INFER_MAX_SCORE = 30


class ScoreConversion(StrEnum):
    """How to reconcile a column's scores with different score categories in the bank."""

    FULL = "full"
    """The sheet's maximum score becomes the item's maximum score, and any other score becomes 0."""
    SCALE = "scale"
    """The same proportion of the maximum, rounded down to one of the item's score categories."""
    SAME = "same"
    """The scores are unchanged: the scale is the same, but no student reached the maximum."""
    SEPARATE = "separate"
    """The column becomes a custom item with the bank item's skills."""


@dataclass(frozen=True)
class ItemMapping:
    """The bank item that a score column measures, or its skills if `item` is None."""

    item: ItemSpec | None = None
    skills: tuple[str, ...] = ()
    """The skills of a custom item. Ignored if `item` is set."""
    conversion: ScoreConversion | None = None

    @property
    def required_skills(self) -> tuple[str, ...]:
        return self.item.skills if self.item else self.skills


def match_items_by_heading(
    pooled_items: Sequence[PooledItem], blueprint: Blueprint
) -> dict[str, ItemMapping]:
    """Map each of `pooled_items`, by name, to any item of `blueprint` that its heading names."""
    item_by_id = {item.id: item for item in blueprint.items}
    item_ids = NameIndex(item_by_id)
    return {
        pooled_item.name: ItemMapping(item_by_id.get(item_ids.find(pooled_item.heading) or ""))
        for pooled_item in pooled_items
    }


def find_bank_skills(bank: Bank, skills: Iterable[str]) -> dict[str, str]:
    """Return the id of each of `skills` that is the id or the name of a skill of `bank`."""
    id_by_name = {name: skill.id for skill in bank.skills for name in (skill.name, skill.id)}
    ids = NameIndex(skill.id for skill in bank.skills)
    names = NameIndex(skill.name for skill in bank.skills)
    return {
        skill: id_by_name[name]
        for skill in skills
        if (name := ids.find(skill) or names.find(skill))
    }


def resolve_bank_skills(bank: Bank, skill_map: SkillMap) -> SkillMap:
    """Translate the skills of `skill_map`, given by id or by name, to the skill ids of `bank`."""
    resolved_ids = find_bank_skills(bank, skill_map.skills)
    if unknown_skills := [skill for skill in skill_map.skills if skill not in resolved_ids]:
        raise UserError(
            "The bank “{bank}” has no skill called {unknown}. Its skills are {skills}.",
            bank=bank.title,
            unknown=format_list(unknown_skills),
            skills=format_list([skill.name for skill in bank.skills]),
        )
    skills_by_item = {
        item: tuple(dict.fromkeys(resolved_ids[skill] for skill in skills))
        for item, skills in skill_map.skills_by_item.items()
    }
    return SkillMap(tuple(skill.id for skill in bank.skills), skills_by_item, skill_map.notes)


def _has_valid_categories(pooled_item: PooledItem, item: ItemSpec) -> bool:
    return bool(
        np.isclose(np.array(pooled_item.observed_scores)[:, None], item.score_categories)
        .any(axis=1)
        .all()
    )


def describe_scoring_mismatch(pooled_item: PooledItem, item: ItemSpec) -> Message | None:
    """Describe how the scoring of `pooled_item` may differ from that of `item`, or return None."""
    if pooled_item.stated_max_score:
        has_same_max_score = pooled_item.stated_max_score == item.max_score
    else:
        highest_score = max(pooled_item.observed_scores)
        # Dichotomous scoring appears as a column of 0 and 1 for an item with a higher maximum.
        is_informative = pooled_item.response_count >= _MIN_RESPONSES_TO_INFER_MAX_SCORE or (
            highest_score == 1 and pooled_item.response_count >= 10
        )
        has_same_max_score = highest_score in (0, item.max_score) or not is_informative
    if has_same_max_score and _has_valid_categories(pooled_item, item):
        return None
    return Message(
        "Question {name} is marked {paper} on paper, but the bank's item {item} gives {bank}.",
        name=pooled_item.name,
        paper=_format_categories(
            sorted({0.0, *pooled_item.observed_scores, pooled_item.max_score})
        ),
        item=item.id,
        bank=_format_categories(item.score_categories),
    )


def _format_categories(scores: Sequence[float]) -> str:
    return " / ".join(f"{score:g}" for score in scores)


def get_valid_conversions(pooled_item: PooledItem, item: ItemSpec) -> list[ScoreConversion]:
    """Return the conversions that can map the scores of `pooled_item` to `item`."""
    can_keep_scores = not pooled_item.stated_max_score and _has_valid_categories(pooled_item, item)
    return [
        conversion
        for conversion in ScoreConversion
        if conversion is not ScoreConversion.SAME or can_keep_scores
    ]


def convert_scores(
    scores: FloatArray, pooled_item: PooledItem, item: ItemSpec, conversion: ScoreConversion | None
) -> FloatArray:
    """Map `scores`, shape (student_count,), to the score categories of `item`, keeping NaN."""
    if conversion is ScoreConversion.FULL:
        scores = np.floor(scores / pooled_item.max_score) * item.max_score
    elif conversion is ScoreConversion.SCALE:
        scores = scores / pooled_item.max_score * item.max_score
    category_scores: FloatArray = np.array(item.score_categories)[item.get_score_indices(scores)]
    return np.where(np.isnan(scores), np.nan, category_scores)
