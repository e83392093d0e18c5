"""Adaptation of a student model to the bank, skills and standard of one test."""

from collections.abc import Collection
from dataclasses import replace

from cat_desktop.common.messages import Message, UserError
from cat_desktop.psychometrics.adaptive.errors import ConfigErrorCode
from cat_desktop.psychometrics.adaptive.selector_registry import MARGINAL_SELECTORS
from cat_desktop.psychometrics.fitting.model_registry import DEFAULT_MODEL, get_model_spec
from cat_desktop.psychometrics.fitting.uncalibrated_model import (
    build_uncalibrated_model,
    rebind_model,
)
from cat_desktop.psychometrics.models.blueprint import MAX_UNTRIMMED_SKILL_COUNT, Blueprint
from cat_desktop.psychometrics.models.mastery_classification import MAX_TOPIC_SKILL_COUNT
from cat_desktop.psychometrics.models.mastery_network.network import MasteryNetwork
from cat_desktop.psychometrics.models.student_model import StudentModel
from cat_desktop.services.adaptive_messages import describe_config_error

ModelSource = StudentModel | str
"""A fitted model, or the id of an uncalibrated one."""


def uses_standard(source: ModelSource) -> bool:
    """Return whether `source` is the mastery network, the only model that has a standard."""
    return source == DEFAULT_MODEL or isinstance(source, MasteryNetwork)


def find_model_restriction(source: ModelSource, tested_skill_count: int) -> Message | None:
    """Return why `source` cannot test `tested_skill_count` skills, or None if it can."""
    if uses_standard(source):
        return None
    if isinstance(source, str):
        has_skill_variables = get_model_spec(source).requires_skills
    else:
        has_skill_variables = not set(source.skill_names).isdisjoint(source.blueprint.skills)
    return _describe_pattern_limit(tested_skill_count) if has_skill_variables else None


def find_pattern_restriction(source: ModelSource, tested_skill_count: int) -> Message | None:
    """Return why the skill pattern is unavailable to selectors and stopping rules, or None.

    `MARGINAL_SELECTORS` do not need it, and a table model is its own pattern table.
    """
    return _describe_pattern_limit(tested_skill_count) if uses_standard(source) else None


def needs_skill_pattern(selector: str) -> bool:
    """Return whether `selector` needs the joint distribution of the tested skills."""
    return selector not in MARGINAL_SELECTORS


def _describe_pattern_limit(tested_skill_count: int) -> Message | None:
    if tested_skill_count <= MAX_TOPIC_SKILL_COUNT:
        return None
    values = {"limit": MAX_TOPIC_SKILL_COUNT, "skill_count": tested_skill_count}
    return describe_config_error(ConfigErrorCode.TOO_MANY_SKILLS, values)


def add_paper_only_items(blueprint: Blueprint, source: ModelSource) -> Blueprint:
    """Return `blueprint` with the items of `source` that are in no bank and fit its skills."""
    skills = set(blueprint.skills)
    paper_only_items = [
        item
        for item in (() if isinstance(source, str) else source.blueprint.items)
        if not item.version
        and item.id not in blueprint.index_by_item_id
        and skills.issuperset(item.skills)
    ]
    return replace(blueprint, items=(*blueprint.items, *paper_only_items))


def bind_to_blueprint(
    source: ModelSource,
    blueprint: Blueprint,
    tested_skills: Collection[str] = (),
    standard: float | None = None,
) -> StudentModel:
    """Return `source` adapted to a bank, keeping paper-only items so that totals are predictable.

    Args:
        source: The model.
        blueprint: The bank's blueprint.
        tested_skills: Empty means all. A table model of a large bank is limited to these.
        standard: None keeps that of `source`. Only the mastery network has one.

    Raises:
        UserError: `source` cannot test that many skills.
    """
    if restriction := find_model_restriction(source, len(tested_skills or blueprint.skills)):
        raise UserError(restriction)
    is_large = len(blueprint.skills) > MAX_UNTRIMMED_SKILL_COUNT
    if tested_skills and is_large and not uses_standard(source):
        blueprint = blueprint.select_skills(tested_skills)
    if isinstance(source, str):
        model = build_uncalibrated_model(blueprint, source)
    else:
        model = rebind_model(source, add_paper_only_items(blueprint, source))
    if standard is not None and isinstance(model, MasteryNetwork):
        return replace(model, standard=standard)
    return model
