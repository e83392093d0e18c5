"""Students sampled from a model's prior, with a response to every item."""

from abc import ABC, abstractmethod
from itertools import pairwise

import numpy as np

from cat_desktop.common.array_types import FloatArray, IntArray
from cat_desktop.common.messages import UserError
from cat_desktop.psychometrics.models.mastery_network.network import MasteryNetwork
from cat_desktop.psychometrics.models.mastery_network.posterior import MasteryPosterior
from cat_desktop.psychometrics.models.outcome_matrix import get_outcome_matrix
from cat_desktop.psychometrics.models.skill_patterns import get_skill_patterns
from cat_desktop.psychometrics.models.student_model import StudentModel
from cat_desktop.psychometrics.models.table_model import TableModel

MAX_STUDENT_COUNT = 1_000_000
_CHUNK_CELL_COUNT = 1 << 16


class SimulatedStudents(ABC):
    """For a given `seed`, responses do not depend on which items are administered or their order.

    Args:
        column_indices: Each item's outcome columns, padded with -1, shape (item_count,
            max_outcome_count).
    """

    def __init__(
        self, column_indices: IntArray, student_count: int, seed: int, rng: np.random.Generator
    ) -> None:
        self.seeds: list[int] = rng.integers(2**62, size=student_count).tolist()
        self.tie_breakers = rng.random(student_count)
        """Uniform random numbers that break ties in the final classification."""
        self._column_indices, self._seed = column_indices, seed

    @abstractmethod
    def get_levels(self, skills: tuple[str, ...]) -> IntArray:
        """Return the true level of each of `skills`, shape (student_count, skill_count)."""

    @abstractmethod
    def get_probabilities(self, chunk: slice) -> FloatArray:
        """Return the probability of each outcome, shape (chunk length, column_count)."""

    def sample_outcomes(self, chunk: slice) -> IntArray:
        """Return outcome columns for the students in `chunk`, shape (student_count, item_count)."""
        probabilities, item_count = self.get_probabilities(chunk), len(self._column_indices)
        bit_generator = np.random.PCG64([self._seed, 2]).advance(chunk.start * item_count)
        residuals = np.random.Generator(bit_generator).random((len(probabilities), item_count))
        columns = np.broadcast_to(self._column_indices[:, 0], residuals.shape)
        for lower, higher in pairwise(self._column_indices.T):
            residuals -= probabilities.take(lower, axis=1)
            columns = np.where((residuals >= 0) & (higher >= 0), higher, columns)
        return columns


class _TableStudents(SimulatedStudents):
    def __init__(self, model: TableModel, student_count: int, seed: int) -> None:
        rng = np.random.default_rng([seed, 1])
        self._model, self._outcomes = model, get_outcome_matrix(model)
        self.states = rng.choice(len(model.prior), student_count, p=model.prior / model.prior.sum())
        super().__init__(self._outcomes.column_indices, student_count, seed, rng)

    def get_levels(self, skills: tuple[str, ...]) -> IntArray:
        return get_skill_patterns(self._model, skills).get_state_levels(self.states)

    def get_probabilities(self, chunk: slice) -> FloatArray:
        return self._outcomes.probabilities.get_rows(self.states[chunk])


class _NetworkStudents(SimulatedStudents):
    def __init__(self, network: MasteryNetwork, student_count: int, seed: int) -> None:
        rng = np.random.default_rng([seed, 1])
        self._network, structure, outcomes = network, network.structure, network.structure.outcomes
        prior = MasteryPosterior(network, np.full((1, len(outcomes.starts)), np.nan))
        chunk_size = max(1, _CHUNK_CELL_COUNT // structure.leaf_count)
        self._states = np.hstack(
            [
                prior.sample_abilities(0, min(chunk_size, student_count - start), rng).astype("i1")
                for start in range(0, student_count, chunk_size)
            ]
        )
        self._is_mastered = np.array(
            [
                rng.random(student_count) < table[states]
                for table, states in zip(network.mastery_table, self._states, strict=True)
            ]
        )
        column_indices = np.full((len(outcomes.starts), outcomes.outcome_counts.max()), -1)
        column_indices[outcomes.item_by_column, outcomes.ranks] = np.arange(len(outcomes.ranks))
        super().__init__(column_indices, student_count, seed, rng)

    def get_levels(self, skills: tuple[str, ...]) -> IntArray:
        leaves = np.flatnonzero(np.isin(self._network.skill_names, skills))
        return np.asarray(self._is_mastered[leaves].T, np.intp)

    def get_probabilities(self, chunk: slice) -> FloatArray:
        structure = self._network.structure
        states = structure.get_group_states(self._states[:, chunk]).T
        probabilities = self._network.probabilities
        cells = states.take(structure.group_by_item[structure.outcomes.item_by_column], axis=1)
        return probabilities.take(cells + np.arange(0, probabilities.size, probabilities.shape[1]))


def sample_students(model: StudentModel, student_count: int, seed: int) -> SimulatedStudents:
    """Sample `student_count` students from the population of `model`."""
    if not 1 <= student_count <= MAX_STUDENT_COUNT:
        raise UserError("Simulate from 1 to {most:,} students.", most=MAX_STUDENT_COUNT)
    if isinstance(model, MasteryNetwork):
        return _NetworkStudents(model, student_count, seed)
    return _TableStudents(model, student_count, seed)
