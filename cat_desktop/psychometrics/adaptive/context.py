"""The read-only state that all students of one adaptive test share."""

from functools import cached_property

import numpy as np

from cat_desktop.common.array_types import BoolArray
from cat_desktop.psychometrics.adaptive.config import AdaptiveConfig
from cat_desktop.psychometrics.adaptive.constraints import Constraints
from cat_desktop.psychometrics.adaptive.custom_selector import Selector
from cat_desktop.psychometrics.adaptive.mastery_selection import MasterySelection
from cat_desktop.psychometrics.adaptive.network_posterior import NetworkPosterior
from cat_desktop.psychometrics.adaptive.posterior import JointPosterior
from cat_desktop.psychometrics.adaptive.selectors import build_strategy
from cat_desktop.psychometrics.models.inference import Covariates
from cat_desktop.psychometrics.models.mastery_network.item_curves import OutcomeLayout
from cat_desktop.psychometrics.models.mastery_network.network import MasteryNetwork
from cat_desktop.psychometrics.models.outcome_matrix import OutcomeMatrix, get_outcome_matrix
from cat_desktop.psychometrics.models.skill_patterns import SkillPatterns, get_skill_patterns
from cat_desktop.psychometrics.models.student_model import StudentModel
from cat_desktop.psychometrics.models.table_model import TableModel

BatchPosterior = JointPosterior | NetworkPosterior


class SelectionContext:
    """A model and a config, with everything that is derived from them once.

    Attributes:
        skills: The target skills, which selection and stopping concern, in the model's order.
        outcomes: Numbers every outcome of every item as a column.
    """

    def __init__(
        self, model: StudentModel, config: AdaptiveConfig, custom_selector: Selector | None
    ) -> None:
        self.model, self.config = model, config
        self.constraints = Constraints(model.blueprint, config)
        is_usable = self.constraints.is_usable
        self.skills = _get_target_skills(model, config, is_usable)
        self.outcomes: OutcomeLayout | OutcomeMatrix
        self._source: MasterySelection | TableModel
        if isinstance(model, MasteryNetwork):
            self.outcomes = model.structure.outcomes
            target_indices = np.flatnonzero(np.isin(model.skill_names, self.skills))
            self._source = MasterySelection(model, target_indices, is_usable, config.threshold)
        else:
            self.outcomes, self._source = get_outcome_matrix(model), model
        is_network = isinstance(model, MasteryNetwork)
        self.strategy = build_strategy(
            config, self._get_table, is_usable, is_network, custom_selector
        )
        self.prior_certainty = float(
            self.create_posterior(1).compute_certainty(config.stopping_rule)[0]
        )
        """The stopping rule's certainty before any response or covariate."""

    @cached_property
    def patterns(self) -> SkillPatterns:
        """The patterns of the target skills."""
        return self._get_table()[1]

    def create_posterior(
        self,
        student_count: int,
        covariates: Covariates | None = None,
        initial_ability: float | None = None,
    ) -> BatchPosterior:
        """Return the prior of a batch. Only the mastery network uses `initial_ability`."""
        if isinstance(self._source, MasterySelection):
            return NetworkPosterior(self._source, student_count, initial_ability)
        return JointPosterior(self._source, self.patterns, student_count, covariates)

    def _get_table(self) -> tuple[TableModel, SkillPatterns]:
        source = self._source
        table = source.pattern_table if isinstance(source, MasterySelection) else source
        return table, get_skill_patterns(table, self.skills)


def _get_target_skills(
    model: StudentModel, config: AdaptiveConfig, is_usable: BoolArray
) -> tuple[str, ...]:
    """Return `config.skills` without those that no usable item measures, which never converge."""
    requested = tuple(name for name in model.skill_names if name in config.skills)
    requested = requested or model.skill_names
    if config.stopping_rule == "length":
        return requested
    if isinstance(model, MasteryNetwork):
        structure = model.structure
        leaves = set(structure.edge_leaves[is_usable[structure.edge_items]].tolist())
        measured = {name for leaf, name in enumerate(model.skill_names) if leaf in leaves}
    else:
        measured = {
            model.variables[parent].name
            for item_index in np.flatnonzero(is_usable)
            for parent in model.item_tables[item_index].parents
        }
    return tuple(name for name in requested if name in measured) or requested
