"""Tables 2, 3 and 4 of Zheng and Wang (2017), and their reproduction by simulation."""

from typing import NamedTuple

from cat_desktop.common.progress import Progress, create_stage_progress, ignore_progress
from cat_desktop.psychometrics.adaptive.selector_registry import DEFAULT_SELECTOR
from cat_desktop.psychometrics.studies.simulation import SimulationResult
from cat_desktop.psychometrics.studies.zheng_wang_designs import STUDIES, run_study


class PublishedResult(NamedTuple):
    """The paper's figures, named as in `SimulationResult`. None means not reported."""

    skill_accuracy: tuple[float, ...]
    pattern_accuracy: float
    overused: int
    underused: int
    chi_squared: float | None = None
    mean_length: float | None = None
    sd_length: float | None = None
    overlap: float | None = None


_TABLE_2 = {
    "pwkl": ((0.999, 0.999, 1.000, 0.999), 0.998, 57, 369, 314.060),
    "rt": ((0.994, 0.986, 0.992, 0.991), 0.964, 0, 65, 43.988),
    "rp": ((0.979, 0.970, 0.981, 0.981), 0.921, 0, 0, 7.801),
    "sdbs": ((0.969, 0.974, 0.971, 0.973), 0.910, 0, 0, 1.193),
    "random": ((0.913, 0.905, 0.936, 0.926), 0.735, 0, 0, 0.221),
}
_TABLE_3 = {
    (0.7, "pwkl"): ((0.942, 0.941, 0.961, 0.965, 0.963, 0.948), 0.774, 8.04, 1.804),
    (0.7, "shtvor"): ((0.951, 0.951, 0.948, 0.954, 0.953, 0.952), 0.765, 11.76, 3.548),
    (0.7, "dbs"): ((0.957, 0.961, 0.951, 0.953, 0.945, 0.954), 0.776, 12.39, 3.549),
    (0.8, "pwkl"): ((0.963, 0.971, 0.973, 0.979, 0.967, 0.971), 0.843, 9.52, 2.297),
    (0.8, "shtvor"): ((0.971, 0.975, 0.961, 0.971, 0.975, 0.971), 0.852, 13.96, 4.150),
    (0.8, "dbs"): ((0.976, 0.973, 0.968, 0.975, 0.970, 0.971), 0.857, 14.45, 3.998),
    (0.9, "pwkl"): ((0.984, 0.988, 0.993, 0.993, 0.984, 0.983), 0.929, 11.72, 2.863),
    (0.9, "shtvor"): ((0.990, 0.986, 0.989, 0.986, 0.982, 0.984), 0.921, 17.88, 5.434),
    (0.9, "dbs"): ((0.987, 0.986, 0.990, 0.987, 0.985, 0.982), 0.920, 17.50, 4.816),
}
_TABLE_4 = {
    (0.7, "pwkl"): (0.671, 10, 412),
    (0.7, "shtvor"): (0.033, 0, 73),
    (0.7, "dbs"): (0.029, 0, 0),
    (0.8, "pwkl"): (0.622, 13, 395),
    (0.8, "shtvor"): (0.037, 0, 54),
    (0.8, "dbs"): (0.035, 0, 0),
    (0.9, "pwkl"): (0.593, 15, 390),
    (0.9, "shtvor"): (0.045, 0, 25),
    (0.9, "dbs"): (0.042, 0, 0),
}
_THRESHOLDS = {"fixed": (None,), "variable": (0.7, 0.8, 0.9)}


def get_published_result(selector: str, threshold: float | None) -> PublishedResult | None:
    """Return the paper's figures for `selector` at `threshold`, which is None for fixed length."""
    if threshold is None:
        return PublishedResult(*_TABLE_2[selector]) if selector in _TABLE_2 else None
    if (threshold, selector) not in _TABLE_3:
        return None
    skill_accuracy, pattern_accuracy, mean_length, sd_length = _TABLE_3[threshold, selector]
    overlap, overused, underused = _TABLE_4[threshold, selector]
    return PublishedResult(
        skill_accuracy, pattern_accuracy, overused, underused, None, mean_length, sd_length, overlap
    )


class Reproduction(NamedTuple):
    """The simulated and published results of one condition."""

    study: str
    cdm: str
    threshold: float | None
    simulated: SimulationResult
    published: PublishedResult | None
    """None for `balanced`, and for a model whose figures the paper omits."""


def reproduce_tables(
    student_count: int, seed: int, cdm: str | None = None, progress: Progress = ignore_progress
) -> list[Reproduction]:
    """Simulate every row of the paper's tables, adding `balanced` to each condition."""
    conditions = [
        (name, threshold, selector)
        for name, study in STUDIES.items()
        for threshold in _THRESHOLDS[name]
        for selector in (*study.selectors, DEFAULT_SELECTOR)
    ]
    models = {name: study.generate_model(seed, cdm) for name, study in STUDIES.items()}
    rows = []
    for index, (name, threshold, selector) in enumerate(conditions):
        study, model = STUDIES[name], models[name]
        condition_progress = create_stage_progress(progress, index, len(conditions))
        simulated = run_study(
            model, study.build_config(selector, threshold), student_count, seed, condition_progress
        )
        published_result = (
            get_published_result(selector, threshold) if model.id == study.cdm else None
        )
        rows.append(Reproduction(name, model.id, threshold, simulated, published_result))
    return rows
