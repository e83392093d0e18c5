"""The nodes and arcs of a model, reduced to what a diagram for teachers shows."""

from itertools import compress
from typing import NamedTuple

from cat_desktop.psychometrics.models.bayesian_networks.prior_factorization import factorize_prior
from cat_desktop.psychometrics.models.mastery_classification import MAX_TOPIC_SKILL_COUNT
from cat_desktop.psychometrics.models.mastery_network.network import MasteryNetwork
from cat_desktop.psychometrics.models.student_model import StudentModel


class GraphSummary(NamedTuple):
    """Latent variables are indices into `names`."""

    names: list[str | None]
    """The name of each reported variable, or None for a general ability."""
    arcs: list[tuple[int, int]]
    """Pairs of (parent, child)."""
    item_parents: list[tuple[int, ...]]


def summarize_graph(model: StudentModel) -> GraphSummary:
    """Return the graph of `model`. A table's arcs are found by factorizing its joint prior."""
    if not isinstance(model, MasteryNetwork):
        return GraphSummary(
            [variable.name if variable.levels else None for variable in model.variables],
            [(parent, child) for child, parents, _ in factorize_prior(model) for parent in parents],
            [table.parents for table in model.item_tables],
        )
    node_by_skill, structure = _assign_nodes(model), model.structure
    nodes = list(dict.fromkeys(node_by_skill.values()))
    index_by_skill = {skill: nodes.index(node) for skill, node in node_by_skill.items()}
    # The general ability comes last, so it also stands for the leaf of items with no skill.
    arcs = [(len(nodes), index) for index in range(len(nodes))]
    arcs += dict.fromkeys(
        (index_by_skill[first], index_by_skill[then])
        for first, then in model.blueprint.prerequisites
        if first in node_by_skill
        and then in node_by_skill
        and node_by_skill[first] != node_by_skill[then]
    )
    index_by_leaf = [index_by_skill.get(skill, len(nodes)) for skill in (*model.skill_names, "")]
    item_parents = [
        tuple(sorted({index_by_leaf[leaf] for leaf in structure.groups[group]}))
        for group in structure.group_by_item
    ]
    return GraphSummary([*nodes, None], arcs, item_parents)


def _assign_nodes(model: MasteryNetwork) -> dict[str, str]:
    """Return the node name of each drawn skill.

    Of too many skills, those with no item are omitted. If too many remain, a strand is one node.
    """
    blueprint, skills = model.blueprint, tuple(model.skill_names)
    if len(skills) > MAX_TOPIC_SKILL_COUNT:
        skills = tuple(compress(skills, blueprint.q_matrix.any(axis=0)))
    strand_by_skill = dict(blueprint.strands) if len(skills) > MAX_TOPIC_SKILL_COUNT else {}
    return {skill: strand_by_skill.get(skill, skill) for skill in skills}
