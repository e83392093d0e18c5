"""Comparison of several selectors on the same bank and simulated students."""

from collections.abc import Sequence

from cat_desktop.common.progress import Progress, create_stage_progress, ignore_progress
from cat_desktop.psychometrics.adaptive.config import AdaptiveConfig
from cat_desktop.psychometrics.models.student_model import StudentModel
from cat_desktop.psychometrics.studies.simulation import SimulationResult, run_simulation
from cat_desktop.psychometrics.studies.zheng_wang_designs import run_study


def compare_selectors(
    model: StudentModel,
    config: AdaptiveConfig,
    selectors: Sequence[str],
    student_count: int,
    seed: int,
    *,
    as_published: bool = False,
    progress: Progress = ignore_progress,
) -> list[SimulationResult]:
    """Simulate `config` once with each of `selectors`, on the same students.

    Students are tested in classes, or as in `run_study` if `as_published` is true.
    """
    simulate_config = run_study if as_published else run_simulation
    return [
        simulate_config(
            model,
            config.model_copy(update={"selector": selector}),
            student_count,
            seed,
            progress=create_stage_progress(progress, index, len(selectors)),
        )
        for index, selector in enumerate(selectors)
    ]
