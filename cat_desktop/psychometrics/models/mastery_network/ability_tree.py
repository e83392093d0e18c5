"""The latent part of the mastery network, and exact sum-product inference on it.

Every node is an ability on `ABILITY_GRID`. The root is the general ability. Below it lie the
strands, then one node for each skill that is another's principal prerequisite, then the skills.
A child is its parent plus logistic noise. That kernel is log-concave, so evidence that raises one
node never lowers another, and its exponential tails let a strong student have a single gap.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from graphlib import TopologicalSorter
from typing import NamedTuple

import numpy as np

from cat_desktop.common.array_types import FloatArray, IntArray
from cat_desktop.psychometrics.models.blueprint import Blueprint

GRID_STEP = 0.5
ABILITY_GRID = np.arange(-14, 15) * GRID_STEP
"""The states of every node, in logits."""

STRAND_SD = 0.6
PREREQUISITE_SD = 0.3
LEVEL_STEP = 0.8
"""The expected difference in difficulty between adjacent levels, in logits."""
_MAX_LEVEL_OFFSET = 3.0
_MIN_PROBABILITY = 1e-100
_BLOCK_SIZE = 128


class PriorTables(NamedTuple):
    """The distributions of the tree that depend on the population."""

    root: FloatArray
    """Shape (state_count,), or (student_count, state_count)."""
    leaves: FloatArray
    """P(leaf | parent), shape (leaf_count, parent state_count, leaf state_count)."""


def discretize_normal(means: FloatArray | float, sd: float) -> FloatArray:
    """Return a normal distribution on the grid for each of `means`, shape (..., state_count)."""
    log_densities = -0.5 * ((ABILITY_GRID - np.asarray(means)[..., None]) / sd) ** 2
    return normalize(np.maximum(exponentiate(log_densities)[0], _MIN_PROBABILITY))


def build_transition_tables(offsets: FloatArray, sds: FloatArray) -> FloatArray:
    """Return P(child | parent) for children with logistic noise of mean `offsets` and SD `sds`.

    Both have shape (node_count,). The result has shape (node_count, state_count, state_count).
    """
    state_count = len(ABILITY_GRID)
    differences = np.arange(1 - state_count, state_count) * GRID_STEP - offsets[:, None]
    tails = np.exp(-np.abs(differences) * np.pi / (np.sqrt(3) * sds[:, None]))
    densities = np.maximum(tails / (1 + tails) ** 2, _MIN_PROBABILITY)
    states = np.arange(state_count)
    return normalize(densities.take(states - states[:, None] + state_count - 1, axis=1))


@cache
def get_transition_table(sd: float) -> FloatArray:
    """Return P(child | parent) of an internal node, shape (state_count, state_count)."""
    return np.asarray(build_transition_tables(np.zeros(1), np.array([sd]))[0])


def exponentiate(log_weights: FloatArray, axis: int = -1) -> tuple[FloatArray, FloatArray]:
    """Return weights scaled to a maximum of 1 along `axis`, and the log of the scale."""
    log_scales = log_weights.max(axis=axis, keepdims=True)
    weights = log_weights - log_scales
    return np.exp(weights, out=weights), log_scales


def normalize(weights: FloatArray) -> FloatArray:
    """Scale `weights` in place to sum to 1 along the last axis."""
    weights /= (weights @ np.ones(weights.shape[-1]))[..., None]
    return weights


class _ParentLinks:
    """Sums the values of some nodes into their `parents`, shape (child_count,).

    It multiplies by a dense incidence matrix for each block of children, which keeps the time
    linear in their number.
    """

    def __init__(self, parents: IntArray) -> None:
        self.parents = parents
        self._blocks = []
        for start in range(0, len(parents), _BLOCK_SIZE):
            children = slice(start, start + _BLOCK_SIZE)
            targets = np.unique(parents[children])
            self._blocks.append((children, targets, (targets[:, None] == parents[children]) * 1.0))

    def add_to_parents(self, node_values: FloatArray, child_values: FloatArray) -> None:
        """Add `child_values` (child_count, ...) to `node_values` (node_count, ...) in place."""
        rows = child_values.reshape(len(child_values), -1)
        for children, targets, incidence in self._blocks:
            sums = incidence.astype(rows.dtype, copy=False) @ rows[children]
            node_values[targets] += sums.reshape(len(targets), *node_values.shape[1:])


class _Layer(NamedTuple):
    """The internal nodes at one depth, which share a transition table."""

    nodes: IntArray
    links: _ParentLinks
    transitions: FloatArray


class UpwardMessages(NamedTuple):
    """The half of message passing that does not depend on the prior of the root.

    Likelihoods are scaled, and the arrays are (node_count, state_count, student_count). That order
    makes sums and maxima over states several times as fast.
    """

    leaf_likelihoods: FloatArray
    leaf_messages: FloatArray
    layer_likelihoods: list[FloatArray]
    layer_messages: list[FloatArray]
    root_likelihoods: FloatArray
    """Shape (state_count, student_count)."""
    log_scales: FloatArray
    """The log of the product of all the scales, shape (1, student_count)."""


@dataclass(frozen=True)
class Beliefs:
    """The result of message passing. Most arrays are (node_count, student_count, state_count)."""

    cavities: FloatArray
    """Each leaf's distribution given the evidence on the other leaves."""
    likelihoods: FloatArray
    """The evidence on each leaf. Its product with `cavities` is normalized."""
    parent_cavities: FloatArray
    """The distribution of each leaf's parent given the evidence on the other leaves."""
    layer_likelihoods: list[FloatArray]
    """The evidence below the internal nodes of each layer, as in `UpwardMessages`."""
    root: FloatArray
    """The posterior of the general ability, shape (student_count, state_count)."""
    log_likelihoods: FloatArray
    """The log probability of all the evidence, shape (student_count,)."""

    @cached_property
    def marginals(self) -> FloatArray:
        """The posterior of each leaf."""
        return self.cavities * self.likelihoods


class AbilityTree:
    """The tree over the abilities of a blueprint.

    The leaves are the blueprint's skills, followed by one leaf for items that need no skill if
    `leaf_count` exceeds the number of skills. Internal node 0 is the root.
    """

    def __init__(self, blueprint: Blueprint, leaf_count: int) -> None:
        skills = blueprint.skills
        strand_by_skill, level_by_skill = dict(blueprint.strands), dict(blueprint.levels)
        strands = list(dict.fromkeys(strand_by_skill.get(skill) for skill in skills))
        self.node_names: list[str] = [""]
        self.node_parents, self.node_sds, depths = [-1], [0.0], [0]

        def add_node(name: str, parent: int, sd: float) -> int:
            self.node_names.append(name)
            self.node_parents.append(parent)
            self.node_sds.append(sd)
            depths.append(depths[parent] + 1)
            return len(depths) - 1

        node_by_strand = {
            strand: add_node(strand, 0, STRAND_SD) if strand and len(strands) > 1 else 0
            for strand in strands
        }
        principal = _select_principal_prerequisites(blueprint)
        prerequisites = set(principal.values())
        parent_by_skill: dict[str, int] = {}
        for skill in _sort_topologically(skills, principal):
            parent = parent_by_skill.get(
                principal.get(skill, ""), node_by_strand[strand_by_skill.get(skill)]
            )
            is_prerequisite = skill in prerequisites
            parent_by_skill[skill] = (
                add_node(skill, parent, PREREQUISITE_SD) if is_prerequisite else parent
            )

        padding = (0, leaf_count - len(skills))
        self.leaf_parents = np.pad(np.array([parent_by_skill[s] for s in skills], np.intp), padding)
        mean_level = np.mean(list(level_by_skill.values()) or [0])
        levels = np.array([level_by_skill.get(skill, mean_level) for skill in skills])
        offsets = np.pad(LEVEL_STEP * (mean_level - levels), padding)
        # Levels on a finer scale than school years must not push skills off the grid.
        self.leaf_offsets = offsets / max(1.0, np.abs(offsets).max() / _MAX_LEVEL_OFFSET)
        """Each leaf's mean ability relative to its parent. It is lower at higher levels."""

        self._leaf_links = _ParentLinks(self.leaf_parents)
        groups = list(zip(depths, self.node_sds, strict=True))
        self._layers = [
            _Layer(
                nodes,
                _ParentLinks(np.take(self.node_parents, nodes)),
                get_transition_table(group[1]),
            )
            for group in sorted(set(groups[1:]))
            for nodes in [np.flatnonzero([other == group for other in groups])]
        ]

    def propagate(self, log_evidence: FloatArray, prior: PriorTables) -> Beliefs:
        """Pass messages to the root and back, in time linear in the number of nodes.

        `log_evidence` has shape (leaf_count, student_count, state_count). It and `prior` set the
        precision.
        """
        return self.pass_downward(self.pass_upward(log_evidence, prior), prior)

    def pass_upward(self, log_evidence: FloatArray, prior: PriorTables) -> UpwardMessages:
        """Return the first half of `propagate`, which does not read `prior.root`."""
        log_evidence = np.ascontiguousarray(log_evidence.mT)
        leaf_likelihoods, leaf_log_scales = exponentiate(log_evidence, axis=1)
        leaf_messages = prior.leaves @ leaf_likelihoods
        log_upward = np.zeros((len(self.node_parents), *log_evidence.shape[1:]), log_evidence.dtype)
        self._leaf_links.add_to_parents(log_upward, np.log(leaf_messages))
        likelihoods, messages, all_log_scales = [], [], [leaf_log_scales]
        for layer in reversed(self._layers):
            weights, log_scales = exponentiate(log_upward.take(layer.nodes, axis=0), axis=1)
            likelihoods.append(weights)
            all_log_scales.append(log_scales)
            messages.append(layer.transitions.astype(weights.dtype, copy=False) @ weights)
            layer.links.add_to_parents(log_upward, np.log(messages[-1]))
        root, log_scales = exponentiate(log_upward[0], axis=0)
        log_scales += np.concatenate(all_log_scales).sum(axis=0)
        return UpwardMessages(
            leaf_likelihoods, leaf_messages, likelihoods[::-1], messages[::-1], root, log_scales
        )

    def pass_downward(self, upward: UpwardMessages, prior: PriorTables) -> Beliefs:
        """Return the beliefs. `upward` must stem from the same `prior.leaves`."""
        root = upward.root_likelihoods * prior.root.T.reshape(len(ABILITY_GRID), -1)
        totals = root.sum(axis=0)
        posteriors = np.empty((len(self.node_parents), *root.shape), root.dtype)
        posteriors[0] = root / totals
        for layer, likelihoods, messages in zip(
            self._layers, upward.layer_likelihoods, upward.layer_messages, strict=True
        ):
            cavities = posteriors.take(layer.links.parents, axis=0) / messages
            transitions = layer.transitions.astype(root.dtype, copy=False)
            posteriors[layer.nodes] = transitions.T @ cavities * likelihoods
        parent_cavities = posteriors.take(self.leaf_parents, axis=0) / upward.leaf_messages
        return Beliefs(
            (prior.leaves.mT @ parent_cavities).mT,
            upward.leaf_likelihoods.mT,
            parent_cavities.mT,
            upward.layer_likelihoods,
            posteriors[0].T,
            upward.log_scales[0] + np.log(totals),
        )

    def sample_leaves(
        self, beliefs: Beliefs, prior: PriorTables, row: int, count: int, rng: np.random.Generator
    ) -> IntArray:
        """Sample the leaves jointly for the student at `row`, giving states (leaf_count, count)."""

        def sample_states(weights: FloatArray, parent_states: IntArray) -> IntArray:
            """Invert the CDFs of `weights` (node_count, parent state_count, state_count)."""
            cumulative = normalize(weights).cumsum(axis=2)[..., :-1]
            nodes = np.arange(len(weights))[:, None]
            # Stratified uniforms need far fewer samples than independent ones.
            strata = rng.permuted(np.broadcast_to(np.arange(count), parent_states.shape), axis=1)
            uniforms = (strata + rng.random(strata.shape)) / count
            return np.asarray((cumulative[nodes, parent_states] < uniforms[..., None]).sum(axis=2))

        states = np.zeros((len(self.node_parents), count), np.intp)
        states[:1] = sample_states(beliefs.root[None, None, row].copy(), states[:1])
        for layer, likelihoods in zip(self._layers, beliefs.layer_likelihoods, strict=True):
            weights = layer.transitions * likelihoods[:, None, :, row]
            states[layer.nodes] = sample_states(weights, states[layer.links.parents])
        weights = prior.leaves * beliefs.likelihoods[:, row, None]
        return sample_states(weights, states[self.leaf_parents])


def _select_principal_prerequisites(blueprint: Blueprint) -> dict[str, str]:
    """Return each skill's highest-level prerequisite within its strand, the last listed if tied.

    One parent for each node keeps the network a tree, on which inference is exact.
    """
    strand_by_skill, level_by_skill = dict(blueprint.strands), dict(blueprint.levels)
    pairs = sorted(blueprint.prerequisites, key=lambda pair: level_by_skill.get(pair[0], 0))
    return {
        dependent: prerequisite
        for prerequisite, dependent in pairs
        if strand_by_skill.get(prerequisite) == strand_by_skill.get(dependent)
    }


def _sort_topologically(skills: Sequence[str], principal: Mapping[str, str]) -> list[str]:
    """Order `skills` so that each follows its principal prerequisite.

    Raises:
        CycleError: The prerequisites contain a cycle.
    """
    graph = {skill: [principal[skill]] if skill in principal else [] for skill in skills}
    return list(TopologicalSorter(graph).static_order())
