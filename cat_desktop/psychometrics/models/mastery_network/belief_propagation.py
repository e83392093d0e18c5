"""Loopy belief propagation on the whole network, for fitting and for predicting scores.

The ability tree is exact. Each group of items with several skills is a factor on the minimum of
those abilities, and its messages are iterated. With survival functions, a message takes time
linear in the number of states, however many skills the group has.

Messages end in (state_count, student_count), which makes sums over states several times as fast.
"""

from typing import Any

import numpy as np
from numpy.typing import DTypeLike, NDArray

from cat_desktop.common.array_types import FloatArray, IntArray
from cat_desktop.psychometrics.models.mastery_network.ability_tree import (
    ABILITY_GRID,
    Beliefs,
    PriorTables,
    exponentiate,
)
from cat_desktop.psychometrics.models.mastery_network.structure import NetworkStructure, Responses

Precision = type[np.floating]

_MAX_UNDAMPED_PEAK = 0.15
"""The mean peak of P(leaf | parent), here that of an SD of 1.5. Above it the skills move together,
so undamped messages oscillate.
"""
_MIN_PROBABILITIES: dict[Precision, float] = {np.float64: 1e-12, np.float32: 1e-6}
"""By precision. Differences of survival functions have rounding errors below this."""
_STATE_COUNT = len(ABILITY_GRID)
_SUFFIX_SUMS = np.tri(_STATE_COUNT)
"""Multiplying by this is several times as fast as `cumsum`."""


def to_survival(probabilities: FloatArray) -> FloatArray:
    """Return P(ability >= state) for distributions along the last axis."""
    return np.asarray(probabilities @ _SUFFIX_SUMS)


def from_survival(survival: FloatArray) -> FloatArray:
    """Invert `to_survival`."""
    probabilities = survival.copy(order="K")
    probabilities[..., :-1] -= survival[..., 1:]
    return np.maximum(probabilities, 0, out=probabilities)


class _Factors:
    """Groups of one size that share no leaf, with their messages to their leaves.

    A student with no response to a group has a likelihood of 1, which sends no information.

    Args:
        rows: The groups' rows of the evidence, shape (group_count,).
        leaves: Shape (group size, group_count).
    """

    def __init__(
        self, rows: IntArray, leaves: IntArray, student_count: int, dtype: Precision
    ) -> None:
        self._rows, self.leaves = rows, leaves
        self._prefix_sums = _SUFFIX_SUMS.astype(dtype)
        self._floor = _MIN_PROBABILITIES[dtype]
        self.messages = np.ones((*leaves.shape, _STATE_COUNT, student_count), dtype)

    def set_evidence(self, log_evidence: FloatArray) -> None:
        """Take the groups' rows of `log_evidence` (row_count, state_count, student_count)."""
        self._likelihoods, self._log_scales = exponentiate(log_evidence[self._rows], axis=1)
        self._likelihoods += self._floor

    def update_messages(self, marginals: FloatArray, is_damped: bool) -> None:
        """Set each message to E[likelihood(min(state, other leaves))], and update `marginals`.

        Args:
            marginals: Shape (leaf_count, state_count, student_count), with any scale.
            is_damped: Whether to use the geometric mean of the old and the new message.
        """
        cavities = marginals[self.leaves]
        cavities /= self.messages
        cavities /= cavities.sum(axis=2, keepdims=True)
        survival = self._prefix_sums.T @ cavities
        survival += self._floor
        # The expectation sums the increments of the likelihood that the other leaves reach.
        increments = self._likelihoods.copy()
        increments[:, 1:] -= self._likelihoods[:, :-1]
        increments *= survival.prod(axis=0)
        messages = self._prefix_sums @ np.divide(increments, survival, out=survival)
        np.abs(messages, out=messages)
        messages += self._floor
        if is_damped:
            messages *= self.messages
            np.sqrt(messages, out=messages)
        self.messages = messages
        cavities *= messages
        marginals[self.leaves] = cavities

    def write_posteriors(self, posteriors: FloatArray) -> FloatArray:
        """Fill the groups' rows of `posteriors` from the leaves'. Return the log normalizers."""
        cavities = posteriors[self.leaves]
        cavities /= self.messages
        weights = from_survival((self._prefix_sums.T @ cavities).prod(axis=0).mT).mT
        weights *= self._likelihoods
        totals = weights.sum(axis=1, keepdims=True)
        weights /= totals
        posteriors[self._rows] = weights
        return np.asarray((np.log(totals) + self._log_scales).sum(axis=(0, 1)))


class BeliefPropagator:
    """Holds the messages for one set of `responses`, so that each run starts from the last.

    Args:
        dtype: The precision of the messages. Single precision is twice as fast.
    """

    def __init__(
        self, structure: NetworkStructure, responses: Responses, dtype: Precision = np.float64
    ) -> None:
        self._structure = structure
        self._dtype: DTypeLike = dtype
        # This keeps every message, and its reciprocal, within the range of the precision.
        self._prior_floor = _MIN_PROBABILITIES[dtype] ** 3
        group_by_column = structure.group_by_item[structure.outcomes.item_by_column]
        is_observed = np.bincount(responses.columns, minlength=len(group_by_column)) > 0
        order = np.argsort(group_by_column, kind="stable")
        self._columns = order[is_observed[order]]
        """The observed outcomes, ordered by group."""
        positions = np.empty(len(order), np.intp)
        positions[self._columns] = np.arange(len(self._columns))
        self._indicators = np.zeros((len(self._columns), responses.student_count), np.bool_)
        self._indicators[positions[responses.columns], responses.students] = True

        # The evidence has a row for each leaf, then one for each larger group with a response.
        column_groups = group_by_column[self._columns]
        has_row = np.arange(len(structure.groups)) < structure.leaf_count
        has_row[column_groups] = True
        groups, row_by_group = np.flatnonzero(has_row), has_row.cumsum() - 1
        self._shape = len(groups), _STATE_COUNT, responses.student_count
        bounds = [*column_groups.searchsorted(groups).tolist(), len(column_groups)]
        self._columns_by_row = {
            row: slice(bounds[row], bounds[row + 1])
            for row in np.flatnonzero(np.diff(bounds)).tolist()
        }
        self._factors = [
            _Factors(row_by_group[members[mask]], leaves[:, mask], responses.student_count, dtype)
            for members, leaves in structure.disjoint_groups
            if (mask := has_row[members]).any()
        ]
        self._has_messages = False
        self._log_message_sums: NDArray[Any] = np.zeros(
            (structure.leaf_count, *self._shape[1:]), dtype
        )

    def run(self, log_probabilities: FloatArray, prior: PriorTables, sweep_count: int) -> Beliefs:
        """Update every factor's messages `sweep_count` times, with inference on the tree between.

        Factors that share a leaf are updated in turn, which converges in fewer sweeps.

        Args:
            log_probabilities: log P(score | ability), shape (column_count, state_count).
        """
        observed = log_probabilities[self._columns].T.astype(self._dtype)
        indicators = self._indicators.astype(self._dtype)
        log_evidence = np.zeros(self._shape, self._dtype)
        for row, columns in self._columns_by_row.items():
            np.matmul(observed[:, columns], indicators[columns], out=log_evidence[row])
        for factors in self._factors:
            factors.set_evidence(log_evidence)

        floor = self._prior_floor
        prior = PriorTables(*(np.maximum(table, floor).astype(self._dtype) for table in prior))
        tree, sums = self._structure.tree, self._log_message_sums
        leaf_evidence = log_evidence[: len(sums)]
        needs_damping = (
            float(prior.leaves[:, _STATE_COUNT // 2].max(axis=1).mean()) > _MAX_UNDAMPED_PEAK
        )
        beliefs = tree.propagate((leaf_evidence + sums).mT, prior)
        for _ in range(sweep_count if self._factors else 0):
            marginals = beliefs.marginals.mT
            sums.fill(0)
            for factors in self._factors:
                factors.update_messages(marginals, needs_damping and self._has_messages)
                sums[factors.leaves] += np.log(factors.messages)
            beliefs = tree.propagate((leaf_evidence + sums).mT, prior)
            self._has_messages = True
        return beliefs

    def compute_expected_counts(self, beliefs: Beliefs) -> tuple[FloatArray, float]:
        """Return the statistics that a fit needs, given the `beliefs` of the last `run`.

        Returns:
            The expected number of responses with each score and limiting ability, shape
            (column_count, state_count), and the Bethe approximation of the log-likelihood, which
            is exact if no item has several skills.
        """
        posteriors = np.empty(self._shape, self._dtype)
        posteriors[: self._structure.leaf_count] = beliefs.marginals.mT
        log_likelihoods = beliefs.log_likelihoods.astype(np.float64)
        for factors in self._factors:
            log_likelihoods += factors.write_posteriors(posteriors)
        indicators = self._indicators.astype(self._dtype)
        counts = np.zeros((len(self._structure.outcomes.scores), _STATE_COUNT))
        counts[self._columns] = np.concatenate(
            [
                indicators[columns] @ posteriors[row].T
                for row, columns in self._columns_by_row.items()
            ]
        )
        return counts, float(log_likelihoods.sum())
