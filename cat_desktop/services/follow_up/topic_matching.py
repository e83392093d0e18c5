"""Suggestions of bank skills for the topics of a paper that has no bank."""

from collections.abc import Mapping, Sequence

from cat_desktop.item_bank.bank import Bank
from cat_desktop.item_bank.skill_search import SkillIndex


def match_topics(name_by_topic: Mapping[str, str], bank: Bank) -> dict[str, str]:
    """Return the id of the most similar skill by topic id, omitting topics that have none."""
    used_skills = {skill for item in bank.items for skill in item.skills}
    index = SkillIndex([skill for skill in bank.skills if skill.id in used_skills])
    skill_by_topic = {}
    for topic, name in name_by_topic.items():
        if topic in used_skills:
            skill_by_topic[topic] = topic
        elif skill := index.match_skill(name):
            skill_by_topic[topic] = skill.id
    return skill_by_topic


def choose_bank(name_by_topic: Mapping[str, str], banks: Sequence[Bank]) -> Bank:
    """Return the first of `banks` that matches the most topics."""
    return max(banks, key=lambda bank: len(match_topics(name_by_topic, bank)))
