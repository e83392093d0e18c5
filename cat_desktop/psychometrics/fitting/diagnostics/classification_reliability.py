"""Classification accuracy and reliability of each reported variable."""

from dataclasses import dataclass
from enum import StrEnum, auto

import numpy as np

from cat_desktop.common.progress import Progress
from cat_desktop.psychometrics.fitting.diagnostics.leave_one_out import ResponseSample
from cat_desktop.psychometrics.models import inference
from cat_desktop.psychometrics.models.student_model import StudentModel

GOOD_RELIABILITY = 0.7
FAIR_RELIABILITY = 0.5
MIN_ITEMS = 3


class ReliabilityVerdict(StrEnum):
    """How far a skill's estimates can be relied on, from least to most."""

    UNMEASURED = auto()
    UNRELIABLE = auto()
    TOO_FEW_ITEMS = auto()
    FAIR = auto()
    RELIABLE = auto()


@dataclass(frozen=True)
class SkillDiagnostics:
    """How well the responses classify students on one reported variable."""

    name: str
    """A skill, or `OVERALL`."""
    item_count: int
    """Number of items with responses that require the skill."""
    mean_mastery: float
    """The mean skill estimate."""
    accuracy: float
    """Expected probability that the modal level is the true one (Wang et al. 2015)."""
    baseline_accuracy: float
    """The accuracy of always predicting the most common level."""
    reliability: float
    """Proportion of the skill's variance that the responses explain, from 0 to 1."""

    @property
    def verdict(self) -> ReliabilityVerdict:
        """The classification of `reliability` and `item_count`."""
        if not self.item_count:
            return ReliabilityVerdict.UNMEASURED
        if self.reliability < FAIR_RELIABILITY:
            return ReliabilityVerdict.UNRELIABLE
        if self.item_count < MIN_ITEMS:
            return ReliabilityVerdict.TOO_FEW_ITEMS
        if self.reliability < GOOD_RELIABILITY:
            return ReliabilityVerdict.FAIR
        return ReliabilityVerdict.RELIABLE


def compute_skill_diagnostics(
    model: StudentModel, sample: ResponseSample, progress: Progress
) -> tuple[SkillDiagnostics, ...]:
    """Return the diagnostics of each reported variable of `model`, estimated on `sample`."""
    student_count = len(sample.response_matrix)
    marginals = []
    for chunk, covariates in inference.iter_batches(model, student_count, sample.covariates):
        progress(chunk.start / student_count)
        posterior = inference.compute_posterior(model, sample.response_matrix[chunk], covariates)
        marginals.append(posterior.skill_marginals)
    by_skill = [np.vstack(chunks) for chunks in zip(*marginals, strict=True)]
    answered_items = [
        item
        for item, scores in zip(model.blueprint.items, sample.response_matrix.T, strict=True)
        if not np.isnan(scores).all()
    ]
    diagnostics = []
    for name, level_probabilities in zip(model.skill_names, by_skill, strict=True):
        is_skill = name in model.blueprint.skills
        scaled_levels = np.linspace(0, 1, level_probabilities.shape[1])
        skill_estimates = level_probabilities @ scaled_levels
        proportions = level_probabilities.mean(axis=0)
        variance = proportions @ scaled_levels**2 - skill_estimates.mean() ** 2
        diagnostics.append(
            SkillDiagnostics(
                name,
                sum(name in item.skills or not is_skill for item in answered_items),
                float(skill_estimates.mean()),
                float(level_probabilities.max(axis=1).mean()),
                float(proportions.max()),
                float(min(skill_estimates.var() / max(variance, 1e-9), 1)),
            )
        )
    return tuple(diagnostics)
