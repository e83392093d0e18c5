"""The pipeline from pooled score sheets to `ScoreData`, shared by the commands and the wizard."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cache, cached_property
from itertools import chain

from cat_desktop.common.messages import Message
from cat_desktop.item_bank.bank import Bank, Skill
from cat_desktop.item_bank.skill_search import SkillIndex
from cat_desktop.psychometrics.models.blueprint import Blueprint
from cat_desktop.score_data.item_mapping import (
    ItemMapping,
    ScoreConversion,
    find_bank_skills,
    match_items_by_heading,
    resolve_bank_skills,
)
from cat_desktop.score_data.response_matrix import ScoreData, build_score_data
from cat_desktop.score_data.sheet_pooling import PooledItem, ScorePool
from cat_desktop.spreadsheets.grid import Grid
from cat_desktop.spreadsheets.import_report import format_list
from cat_desktop.spreadsheets.q_matrix_reader import SkillMap, parse_q_matrix


class ScorePipeline:
    """Maps pooled score columns to the items and skills of `bank`, and builds `ScoreData`.

    Mappings are kept by item name, so they persist when the sheets are edited and pooled again.
    If `bank` is None, every column is a custom item and the skills are `custom_skills`.
    """

    def __init__(self, bank: Bank | None) -> None:
        self.bank = bank
        self.custom_skills: tuple[str, ...] = ()
        self._mappings: dict[str, ItemMapping] = {}
        self._applied_topics: dict[str, tuple[str, ...]] = {}

    @cached_property
    def _bank_blueprint(self) -> Blueprint | None:
        return self.bank.build_blueprint() if self.bank else None

    @property
    def base_blueprint(self) -> Blueprint:
        """The items and skills that columns can be mapped to."""
        return self._bank_blueprint or Blueprint((), self.custom_skills)

    def get_mappings(self, pool: ScorePool) -> dict[str, ItemMapping]:
        """Return the mutable mappings by item name, matching new items of `pool` by heading.

        An item's topics become its skills once, so later edits last until its topics change.
        """
        if new_items := [item for item in pool.items if item.name not in self._mappings]:
            self._mappings |= match_items_by_heading(new_items, self.base_blueprint)
        for item in pool.items:
            if item.topics != self._applied_topics.get(item.name, ()):
                self._apply_topics(item)
        return self._mappings

    def _apply_topics(self, item: PooledItem) -> None:
        if self.bank:
            skills = list(find_bank_skills(self.bank, item.topics).values())
        else:
            for topic in item.topics:
                self.add_custom_skill(topic)
            skill_by_key = {skill.casefold(): skill for skill in self.custom_skills}
            skills = [skill_by_key[topic.casefold()] for topic in item.topics]
        self._mappings[item.name] = replace(
            self._mappings[item.name], skills=tuple(dict.fromkeys(skills))
        )
        self._applied_topics[item.name] = item.topics

    @cached_property
    def _suggest_for_topic(self) -> Callable[[str], list[Skill]]:
        return cache(SkillIndex(self.bank.skills if self.bank else ()).suggest_skills)

    def _rank_skills(self, item: PooledItem) -> list[list[Skill]]:
        """Return the suggestions for each topic of `item` or, if it has none, for its heading."""
        return list(map(self._suggest_for_topic, item.topics or (item.heading,)))

    def suggest_skills(self, item: PooledItem) -> list[Skill]:
        """Return every skill of the bank that `item` may need."""
        return list(dict.fromkeys(chain.from_iterable(self._rank_skills(item))))

    def suggest_best_skills(self, item: PooledItem) -> list[Skill]:
        """Return the first suggestion for each topic of `item`."""
        return list(dict.fromkeys(ranking[0] for ranking in self._rank_skills(item) if ranking))

    def apply_suggestions(self, pool: ScorePool) -> None:
        """Give each custom item of `pool` that has no skills its `suggest_best_skills`."""
        mappings = self.get_mappings(pool)
        for item in pool.items:
            if not (mappings[item.name].item or mappings[item.name].skills):
                skills = tuple(skill.id for skill in self.suggest_best_skills(item))
                mappings[item.name] = replace(mappings[item.name], skills=skills)

    def describe_unknown_topics(self, pool: ScorePool) -> list[Message]:
        """Return a note if custom items of `pool` have topics that are not skills of the bank."""
        if not self.bank:
            return []
        mappings = self.get_mappings(pool)
        topics = dict.fromkeys(
            topic for item in pool.items if not mappings[item.name].item for topic in item.topics
        )
        known_topics = find_bank_skills(self.bank, topics)
        names = format_list([topic for topic in topics if topic not in known_topics], 10)
        message = Message(
            "These topics are not skills of “{bank}”: {names}.", bank=self.bank.title, names=names
        )
        return [message] if names else []

    def add_custom_skill(self, name: str) -> None:
        """Add the skill `name`, unless it is blank or differs from another only in case."""
        name = " ".join(name.split())
        if name and name.casefold() not in map(str.casefold, self.custom_skills):
            self.custom_skills += (name,)

    def parse_skills(self, pool: ScorePool, grids: Sequence[Grid]) -> SkillMap:
        """Parse the Q-matrix of `pool` in `grids`, using the bank's skill ids if there is one."""
        skill_map = parse_q_matrix(grids, pool.item_names)
        return resolve_bank_skills(self.bank, skill_map) if self.bank else skill_map

    def apply_skills(self, pool: ScorePool, skill_map: SkillMap) -> None:
        """Assign `skill_map`, from `parse_skills`. Bank items keep the bank's skills."""
        if not self.bank:
            self.custom_skills = tuple(dict.fromkeys(self.custom_skills + skill_map.skills))
        mappings = self.get_mappings(pool)
        for name in mappings.keys() & skill_map.skills_by_item.keys():
            mappings[name] = replace(mappings[name], skills=skill_map.skills_by_item[name])

    def apply_conversion(self, pool: ScorePool, conversion: ScoreConversion) -> None:
        """Use `conversion` for every item of `pool` whose scoring differs from the bank's."""
        mappings = self.get_mappings(pool)
        for name in pool.item_names:
            mappings[name] = replace(mappings[name], conversion=conversion)

    def build_score_data(self, pool: ScorePool, covariate_names: Sequence[str] = ()) -> ScoreData:
        """Build the score data of `pool`, omitting custom skills that none of its items requires.

        Args:
            pool: The pooled score sheets.
            covariate_names: The covariates to include. Names that `pool` lacks are ignored.

        Raises:
            UserError: If a scoring mismatch is unresolved, or a student has two scores for an item.
        """
        mappings, blueprint = self.get_mappings(pool), self.base_blueprint
        if not self.bank:
            required = {skill for name in pool.item_names for skill in mappings[name].skills}
            blueprint = Blueprint((), tuple(filter(required.__contains__, blueprint.skills)))
        available_names = [name for name in covariate_names if name in pool.covariates]
        return build_score_data(pool, mappings, blueprint, available_names)
