"""The response model of the reduced reparameterized unified model (NC-RUM; Hartz 2002)."""

import numpy as np

from cat_desktop.common.array_types import FloatArray, IntArray
from cat_desktop.psychometrics.fitting.em.parameter_layout import ParameterLayout, sum_by_index

_INNER_STEPS = 2
_MARGIN = 1e-12


class NoisyAnd:
    """P(correct) = π* × the product of r* over the skills that the student lacks.

    Each factor is a latent gate of a noisy-AND, which gives EM a closed form that stays in [0, 1]
    (Vomlel 2006). An unregularized fit also has a gate for each mastered skill, so that r* may
    exceed 1. The parameters are angles, whose squared sines are the gates' probabilities.
    """

    def __init__(self, layout: ParameterLayout, is_monotone: bool) -> None:
        tables = layout.tables
        skill_counts = np.array([len(node.parents) for node in layout.nodes])
        gate_counts = 1 + 2 * skill_counts
        self._gate_count = int(gate_counts.sum())
        item_by_row = tables.table_by_row
        first_gate = (np.cumsum(gate_counts) - gate_counts)[item_by_row]
        bit_indices = np.arange(skill_counts.max())[:, None]
        mastery_bits = (
            np.arange(len(item_by_row)) - tables.first_rows[item_by_row]
        ) >> bit_indices & 1
        is_padding = (bit_indices >= skill_counts[item_by_row]) | (
            is_monotone & (mastery_bits == 1)
        )
        # An extra gate with probability 1 pads the rows that have fewer gates.
        skill_gates = np.where(
            is_padding, self._gate_count, first_gate + 1 + 2 * bit_indices + mastery_bits
        )
        self._gate_indices = np.vstack([first_gate, skill_gates])
        self.parameter_count = len(skill_counts) + int(skill_counts.sum())

    def initialize_parameters(
        self, initial_probabilities: FloatArray, fold_indices: IntArray
    ) -> FloatArray:
        gates = np.full((len(initial_probabilities), self._gate_count + 1), 0.8)
        gates[:, -1] = 1
        return self._update_gates(gates, initial_probabilities, 10)

    def compute_probabilities(self, parameters: FloatArray, fold_indices: IntArray) -> FloatArray:
        correct = self._compute_correct_probabilities(self._compute_gate_probabilities(parameters))
        return np.stack([1 - correct, correct], axis=2).reshape(len(correct), -1)

    def run_m_step(
        self,
        parameters: FloatArray,
        current_probabilities: FloatArray,
        counts: FloatArray,
        fold_indices: IntArray,
    ) -> FloatArray:
        return self._update_gates(
            self._compute_gate_probabilities(parameters), counts, _INNER_STEPS
        )

    def _compute_gate_probabilities(self, parameters: FloatArray) -> FloatArray:
        gates = np.ones((len(parameters), self._gate_count + 1))
        gates[:, :-1] = np.sin(parameters) ** 2 * (1 - 2 * _MARGIN) + _MARGIN
        return gates

    def _compute_correct_probabilities(self, gates: FloatArray) -> FloatArray:
        return np.asarray(gates.take(self._gate_indices, axis=1).prod(axis=1))

    def _sum_by_gate(self, by_row: FloatArray) -> FloatArray:
        repeated = np.repeat(by_row[:, None, :], len(self._gate_indices), axis=1)
        return sum_by_index(repeated, self._gate_indices, self._gate_count + 1)

    def _update_gates(self, gates: FloatArray, counts: FloatArray, step_count: int) -> FloatArray:
        incorrect_counts, correct_counts = counts[:, ::2], counts[:, 1::2]
        trial_counts = self._sum_by_gate(incorrect_counts + correct_counts) + 1e-300
        for _ in range(step_count):
            # P(gate failed | incorrect) = P(gate fails) / P(incorrect).
            failure_counts = (1 - gates) * self._sum_by_gate(
                incorrect_counts / (1 - self._compute_correct_probabilities(gates))
            )
            gates[:, :-1] = np.clip(1 - failure_counts / trial_counts, _MARGIN, 1 - _MARGIN)[:, :-1]
        return np.asarray(np.arcsin(np.sqrt(gates[:, :-1])))
