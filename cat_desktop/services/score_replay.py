"""Post-hoc simulation: rows of real scores take a live class's adaptive test."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

import numpy as np

from cat_desktop.common.progress import Progress, ignore_progress
from cat_desktop.item_bank.bank import Bank
from cat_desktop.psychometrics.adaptive.config import AdaptiveConfig
from cat_desktop.psychometrics.adaptive.exposure_counts import ExposureCounts
from cat_desktop.psychometrics.models import inference
from cat_desktop.psychometrics.models.student_model import StudentModel
from cat_desktop.services.assignment_config import AssignmentConfig, build_adaptive_config
from cat_desktop.services.content_repository import create_live_engine
from cat_desktop.services.session import SkillEstimate
from cat_desktop.services.skill_estimates import (
    build_estimates,
    compute_estimate_values,
    select_tested_labels,
)

CLASS_SIZE = 30


class ReplayStudent(NamedTuple):
    """One row of a score sheet."""

    seed: int
    score_by_item_id: Mapping[str, float]
    """An item that is missing here is never selected."""
    covariates: Mapping[str, str]


class ReplayResult(NamedTuple):
    """One student's replayed test."""

    item_ids: list[str]
    estimate_by_skill: dict[str, SkillEstimate]


def derive_student_seeds(seed: int, student_count: int) -> list[int]:
    """Return an attempt seed for each row. A row's seed does not depend on `student_count`."""
    seeds: list[int] = np.random.default_rng(seed).integers(2**52, size=student_count).tolist()
    return seeds


def replay_scores(
    bank: Bank,
    model: StudentModel,
    config: AdaptiveConfig,
    students: Sequence[ReplayStudent],
    progress: Progress = ignore_progress,
) -> list[ReplayResult]:
    """Test `students` in classes of `CLASS_SIZE`, on one set of exposure counts.

    `model` must be bound to `bank`, and `config` is completed from it as for an assignment.
    """
    assignment_config = AssignmentConfig(bank.title, bank.id, adaptive_config=config)
    class_size = min(CLASS_SIZE, len(students))
    engine = create_live_engine(model, build_adaptive_config(assignment_config, bank, class_size))
    labels = select_tested_labels(model, bank, config.skills)
    items, results = model.blueprint.items, []
    exposure_counts = ExposureCounts.create_empty(len(items))
    for start in range(0, len(students), CLASS_SIZE):
        progress(start / len(students))
        members = students[start : start + CLASS_SIZE]
        scores = np.array(
            [[member.score_by_item_id.get(item.id, np.nan) for item in items] for member in members]
        )
        covariates = {
            table.name: [member.covariates.get(table.name, "") for member in members]
            for table in model.covariate_tables
        }
        seeds = [member.seed for member in members]
        tests = engine.replay_class(scores, seeds, exposure_counts, covariates)
        response_matrix = np.full_like(scores, np.nan)
        for row, indices in enumerate(tests):
            response_matrix[row, indices] = scores[row, indices]
        posterior = inference.compute_posterior(model, response_matrix, covariates)
        for row, values in enumerate(compute_estimate_values(posterior).tolist()):
            history = [(items[index].id, scores.item(row, index)) for index in tests[row]]
            estimates = build_estimates(model, labels, values, history)
            results.append(ReplayResult([item_id for item_id, _ in history], estimates))
    return results
