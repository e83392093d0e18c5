"""The latent variables and item nodes of each model family."""

from graphlib import CycleError, TopologicalSorter
from typing import Literal

from cat_desktop.common.messages import UserError
from cat_desktop.psychometrics.fitting.em.parameter_layout import ObservedNode
from cat_desktop.psychometrics.fitting.em.partial_credit import ABILITIES
from cat_desktop.psychometrics.fitting.model_registry import ModelSpec
from cat_desktop.psychometrics.models.blueprint import Blueprint, ItemSpec
from cat_desktop.psychometrics.models.table_model import (
    OVERALL,
    LatentVariable,
    check_state_count,
)

_GATES: dict[str, Literal["all", "any"]] = {"dina": "all", "dino": "any"}


def build_latent_variables(spec: ModelSpec, blueprint: Blueprint) -> tuple[LatentVariable, ...]:
    """Return the latent variables of any family except `recommended`."""
    if spec.is_irt:
        return (
            LatentVariable(
                OVERALL, len(ABILITIES), tuple(int(ability > 0) for ability in ABILITIES)
            ),
        )
    names = blueprint.skills if spec.requires_skills else (OVERALL,)
    check_state_count((spec.state_count,) * len(names))
    return tuple(
        LatentVariable(name, spec.state_count, tuple(range(spec.state_count))) for name in names
    )


def map_scores_to_outcomes(spec: ModelSpec, item: ItemSpec) -> tuple[int, ...]:
    """Return the outcome index of each score category of `item`."""
    category_count = len(item.score_categories)
    return (
        tuple(range(category_count))
        if spec.has_partial_credit
        else (0,) * (category_count - 1) + (1,)
    )


def build_item_node(spec: ModelSpec, blueprint: Blueprint, item: ItemSpec) -> ObservedNode:
    """Return the parents, outcome count and gate of `item`."""
    skill_indices = (index for index, skill in enumerate(blueprint.skills) if skill in item.skills)
    parents = tuple(skill_indices) if spec.requires_skills else (0,)
    return ObservedNode(
        parents,
        len(item.score_categories) if spec.has_partial_credit else 2,
        _GATES.get(spec.family),
    )


def get_skill_parents(spec: ModelSpec, blueprint: Blueprint) -> list[tuple[int, ...]]:
    """Return each skill's parent indices in an expert network, or raise `UserError` on a cycle."""
    arcs = set(blueprint.prerequisites) if spec.uses_prerequisites else set()
    parents = [
        tuple(
            index
            for index, prerequisite in enumerate(blueprint.skills)
            if (prerequisite, dependent) in arcs
        )
        for dependent in blueprint.skills
    ]
    try:
        TopologicalSorter(dict(enumerate(parents))).prepare()
    except CycleError as error:
        cycle = " → ".join(blueprint.skills[index] for index in error.args[1])
        raise UserError("The prerequisites go round in a circle: {cycle}.", cycle=cycle) from None
    return parents
