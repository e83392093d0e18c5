"""The two simulation studies of Zheng and Wang (2017), each under DINA or NC-RUM."""

from dataclasses import dataclass

import numpy as np

from cat_desktop.common.progress import Progress, ignore_progress
from cat_desktop.psychometrics.adaptive.config import AdaptiveConfig
from cat_desktop.psychometrics.adaptive.selectors import SEQUENTIAL_SELECTORS
from cat_desktop.psychometrics.models.blueprint import Blueprint, ItemSpec
from cat_desktop.psychometrics.models.student_model import StudentModel
from cat_desktop.psychometrics.models.table_model import ItemTable, LatentVariable, TableModel
from cat_desktop.psychometrics.studies.simulation import (
    CLASS_SIZE,
    SimulationResult,
    run_simulation,
)

ITEM_COUNT, STUDENT_COUNT, MAX_LENGTH, THRESHOLD = 480, 2000, 40, 0.8
CDM_NAMES = {"dina": "DINA", "ncrum": "NC-RUM"}


@dataclass(frozen=True)
class StudyDesign:
    """The conditions of one of the paper's studies."""

    skill_count: int
    cdm: str
    """The cognitive diagnosis model for which the paper reports results."""
    threshold: float | None
    """None for a fixed length."""
    selectors: tuple[str, ...]
    """The selectors that the paper compares."""

    def generate_model(self, seed: int, cdm: str | None = None) -> TableModel:
        """Generate the study's item bank from `seed`, optionally under another `cdm`."""
        return generate_random_model(cdm or self.cdm, self.skill_count, ITEM_COUNT, seed)

    def build_config(
        self, selector: str, threshold: float | None = None, length: int | None = None
    ) -> AdaptiveConfig:
        """Return the study's config for `selector`, with any `threshold` or `length` override."""
        return build_study_config(selector, threshold or self.threshold, length or MAX_LENGTH)


def build_study_config(selector: str, threshold: float | None, length: int) -> AdaptiveConfig:
    """Return an unconstrained config whose exposure rates count only the students so far."""
    return AdaptiveConfig(
        selector=selector,
        stopping_rule="pattern" if threshold else "length",
        threshold=threshold or THRESHOLD,
        min_length=1,
        max_length=length,
        min_items_per_skill=0,
        planned_student_count=1,
    )


STUDIES = {
    "fixed": StudyDesign(4, "ncrum", None, ("pwkl", "rt", "rp", "sdbs", "random")),
    "variable": StudyDesign(6, "dina", THRESHOLD, ("pwkl", "shtvor", "dbs")),
}


def run_study(
    model: StudentModel,
    config: AdaptiveConfig,
    student_count: int = STUDENT_COUNT,
    seed: int = 0,
    progress: Progress = ignore_progress,
) -> SimulationResult:
    """Call `run_simulation`, testing one student at a time for `SEQUENTIAL_SELECTORS`."""
    class_size = 1 if config.selector in SEQUENTIAL_SELECTORS else CLASS_SIZE
    return run_simulation(
        model, config, student_count, seed, class_size=class_size, progress=progress
    )


def generate_random_model(cdm: str, skill_count: int, item_count: int, seed: int) -> TableModel:
    """Generate a simulated item bank after Cheng (2009), with a uniform prior over patterns.

    An item requires each skill with probability 0.2, and is resampled if it requires none. If
    `cdm` is "dina", guess and slip are U(0.05, 0.25). Otherwise the model is NC-RUM, with baseline
    U(0.75, 0.95) and penalties U(0.2, 0.95).
    """
    rng = np.random.default_rng([seed, 0])
    q_matrix = np.zeros((item_count, skill_count), dtype=np.bool_)
    while (is_empty := ~q_matrix.any(axis=1)).any():
        q_matrix[is_empty] = rng.random((int(is_empty.sum()), skill_count)) < 0.2
    skill_names = tuple(f"Skill {index + 1}" for index in range(skill_count))
    specs, tables = [], []
    for index, q_vector in enumerate(q_matrix):
        parents = tuple(np.flatnonzero(q_vector).tolist())
        if cdm == "dina":
            guess, slip = rng.uniform(0.05, 0.25, 2)
            success_probabilities = np.append(np.full(2 ** len(parents) - 1, guess), 1 - slip)
        else:
            success_probabilities = rng.uniform(0.75, 0.95, 1)
            for penalty in rng.uniform(0.2, 0.95, len(parents)):
                success_probabilities = np.outer(success_probabilities, [penalty, 1]).ravel()
        specs.append(ItemSpec(f"item{index + 1}", skills=tuple(skill_names[k] for k in parents)))
        tables.append(
            ItemTable(
                parents, np.column_stack([1 - success_probabilities, success_probabilities]), (0, 1)
            )
        )
    variables = tuple(LatentVariable(name, 2, (0, 1)) for name in skill_names)
    prior = np.full(2**skill_count, 0.5**skill_count)
    return TableModel(cdm, Blueprint(tuple(specs), skill_names), variables, prior, tuple(tables))
