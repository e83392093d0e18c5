"""Posterior means that exclude an item's own response, for either kind of model."""

from collections.abc import Sequence

import numpy as np

from cat_desktop.common.array_types import FloatArray
from cat_desktop.common.progress import Progress
from cat_desktop.psychometrics.fitting.diagnostics.leave_one_out import (
    ResponseSample,
    StateFunction,
    build_mastery_function,
    compute_leave_one_out_means,
    get_outcome_by_score,
)
from cat_desktop.psychometrics.models import inference
from cat_desktop.psychometrics.models.mastery_network.belief_propagation import (
    BeliefPropagator,
    from_survival,
    to_survival,
)
from cat_desktop.psychometrics.models.mastery_network.network import MasteryNetwork
from cat_desktop.psychometrics.models.student_model import StudentModel
from cat_desktop.psychometrics.models.table_model import TableModel

_FOLD_COUNT = 10
_SWEEP_COUNT = 2

SkillSet = tuple[int, frozenset[str]]
"""An item's index, and skills whose joint mastery is estimated without that item."""


def get_outcome_proportions(model: StudentModel, item_index: int) -> FloatArray:
    """Return the lowest score / max_score of each outcome of an item, shape (outcome_count,)."""
    item = model.blueprint.items[item_index]
    _, first_categories = np.unique(get_outcome_by_score(model, item_index), return_index=True)
    return np.array(item.score_categories)[first_categories] / (item.max_score or 1)


class TableHoldout:
    """Exact leave-one-item-out means under a table model."""

    def __init__(self, model: TableModel, sample: ResponseSample) -> None:
        self._model, self._sample = model, sample

    def compute_moments(self, progress: Progress) -> tuple[FloatArray, FloatArray]:
        """Return the mean and mean square of each proportion score: (student_count, item_count)."""
        model = self._model
        functions = [
            StateFunction(
                index,
                table.parents,
                table.probabilities @ get_outcome_proportions(model, index) ** power,
            )
            for index, table in enumerate(model.item_tables)
            for power in (1, 2)
        ]
        means = compute_leave_one_out_means(model, self._sample, functions, progress)
        return means[:, ::2], means[:, 1::2]

    def compute_mastery(self, skill_sets: Sequence[SkillSet], progress: Progress) -> FloatArray:
        """Return the probability of mastering each set, shape (student_count, set_count)."""
        axes = {variable.name: axis for axis, variable in enumerate(self._model.variables)}
        functions = [
            build_mastery_function(self._model, item, [axes[skill] for skill in skills])
            for item, skills in skill_sets
        ]
        return compute_leave_one_out_means(self._model, self._sample, functions, progress)


class NetworkHoldout:
    """Means under the mastery network, which leave out the item's fold of the items.

    The methods are those of `TableHoldout`, and `compute_moments` must be called first.
    """

    def __init__(self, network: MasteryNetwork, sample: ResponseSample) -> None:
        self._network, self._response_matrix = network, sample.response_matrix
        is_answered = ~np.isnan(sample.response_matrix).all(axis=0)
        # Dealing out the items in order of skills leaves each skill most of its items.
        order = np.lexsort([network.structure.group_by_item, ~is_answered])
        self._folds = np.argsort(order) % _FOLD_COUNT
        shape = _FOLD_COUNT, len(sample.response_matrix), len(network.skill_names)
        self._mastery = np.empty(shape)

    def compute_moments(self, progress: Progress) -> tuple[FloatArray, FloatArray]:
        network, structure = self._network, self._network.structure
        outcomes = structure.outcomes
        squares = outcomes.sum_by_item(network.probabilities * outcomes.proportions[:, None] ** 2)
        moments = np.empty((2, *self._response_matrix.shape))
        curves = np.stack([network.expected_proportions, squares])
        for fold in np.unique(self._folds).tolist():
            progress(fold / _FOLD_COUNT)
            items = np.flatnonzero(self._folds == fold)
            for chunk, _ in inference.iter_batches(network, len(self._response_matrix)):
                visible = np.where(self._folds == fold, np.nan, self._response_matrix[chunk])
                propagator = BeliefPropagator(
                    structure, structure.list_responses(visible), np.float32
                )
                abilities = propagator.run(
                    network.log_probabilities, network.population_prior, _SWEEP_COUNT
                ).marginals
                mastery = np.matvec(abilities, network.mastery_table)
                self._mastery[fold, chunk] = mastery[: len(network.skill_names)].T
                survival = to_survival(abilities)
                for item in items.tolist():
                    leaves = list(structure.groups[structure.group_by_item[item]])
                    limiting = from_survival(survival[leaves].prod(axis=0))
                    moments[:, chunk, item] = curves[:, item] @ limiting.T
        moments[:, np.isnan(self._response_matrix)] = np.nan
        return moments[0], moments[1]

    def compute_mastery(self, skill_sets: Sequence[SkillSet], progress: Progress) -> FloatArray:
        indices = {skill: index for index, skill in enumerate(self._network.skill_names)}
        columns = [
            self._mastery[self._folds[item]][:, [indices[skill] for skill in skills]].prod(axis=1)
            for item, skills in skill_sets
        ]
        return np.column_stack(columns)


Holdout = TableHoldout | NetworkHoldout


def create_holdout(model: StudentModel, sample: ResponseSample) -> Holdout:
    """Return the holdout that suits `model`."""
    if isinstance(model, MasteryNetwork):
        return NetworkHoldout(model, sample)
    return TableHoldout(model, sample)
