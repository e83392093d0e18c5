"""The `simulate` command, which runs one selector or reproduces all of the paper's tables."""

from argparse import Namespace
from typing import Any

from cat_desktop.cli.output import CommandResult, create_progress_printer, format_table
from cat_desktop.common.messages import UserError
from cat_desktop.psychometrics.adaptive.config import AdaptiveConfig
from cat_desktop.psychometrics.models.serialization import read_model
from cat_desktop.psychometrics.studies.simulation import (
    OVERUSE_THRESHOLD,
    UNDERUSE_THRESHOLD,
    SimulationResult,
    run_simulation,
)
from cat_desktop.psychometrics.studies.zheng_wang_designs import (
    CDM_NAMES,
    MAX_LENGTH,
    STUDIES,
    build_study_config,
    run_study,
)
from cat_desktop.psychometrics.studies.zheng_wang_tables import (
    PublishedResult,
    Reproduction,
    reproduce_tables,
)
from cat_desktop.services.adaptive_messages import convert_config_errors

# The label and format of each metric, by JSON key.
_METRICS = {
    "pattern_accuracy": ("pattern accuracy", ".3f"),
    "skill_accuracy": ("skill accuracy", ".3f"),
    "mean_length": ("mean length", ".2f"),
    "sd_length": ("SD of length", ".2f"),
    "chi_squared": ("χ²", ".2f"),
    "overlap": ("overlap", ".3f"),
    "max_exposure": ("highest exposure", ".3f"),
    "overused": (f"overused (>{OVERUSE_THRESHOLD})", "d"),
    "underused": (f"underused (<{UNDERUSE_THRESHOLD})", "d"),
    "seconds": ("seconds", ".2f"),
}
_ACCURACY_METRICS = ("skill_accuracy", "pattern_accuracy")
_EXPOSURE_METRICS = ("overused", "underused")
_TABLES = (
    ("Table 2. Fixed length", "fixed", (*_ACCURACY_METRICS, "chi_squared", *_EXPOSURE_METRICS)),
    ("Table 3. Variable length", "variable", (*_ACCURACY_METRICS, "mean_length", "sd_length")),
    ("Table 4. Variable length", "variable", ("overlap", *_EXPOSURE_METRICS)),
)


@convert_config_errors()
def run_command(arguments: Namespace) -> CommandResult:
    """Simulate adaptive tests in `arguments.study` or on the model file `arguments.model`."""
    _validate_arguments(arguments)
    progress = create_progress_printer("Simulating")
    student_count, seed = arguments.students, arguments.seed
    if arguments.study == "all":
        return _format_paper_tables(reproduce_tables(student_count, seed, arguments.cdm, progress))
    parameters = {
        "spread": arguments.spread,
        "importance_weight": arguments.beta,
        "target_overlap": arguments.target_overlap,
    }
    config = _build_config(arguments).model_copy(
        update={name: value for name, value in parameters.items() if value is not None}
    )
    if arguments.model:
        result = run_simulation(
            read_model(arguments.model), config, student_count, seed, progress=progress
        )
    else:
        model = STUDIES[arguments.study].generate_model(seed, arguments.cdm)
        result = run_study(model, config, student_count, seed, progress)
    metrics = _serialize_result(result)
    rows = [
        (label, _format_metric(metrics, key))
        for key, (label, _) in _METRICS.items()
        if key != "skill_accuracy"
    ]
    rows[1:1] = [
        (f"  {skill}", f"{accuracy:.3f}")
        for skill, accuracy in zip(result.skills, result.skill_accuracy, strict=True)
    ]
    rows += [(f"stopped by: {reason}", str(count)) for reason, count in result.stop_reasons.items()]
    return CommandResult(
        metrics, format_table([f"{student_count} simulated students", config.selector], rows)
    )


def _validate_arguments(arguments: Namespace) -> None:
    if arguments.threshold is not None and not 0 < arguments.threshold < 1:
        raise UserError("--threshold is a probability between 0 and 1, such as 0.8.")
    if not 0 <= arguments.spread <= 1:
        raise UserError("--spread runs from 0 to 1.")
    if arguments.model and arguments.cdm:
        raise UserError("--cdm goes with --study. A model file already says what kind it is.")
    if arguments.study == "fixed" and arguments.threshold:
        raise UserError("The fixed study stops by length. Use --threshold with --study variable.")
    if arguments.study == "all" and (arguments.threshold or arguments.length):
        raise UserError("--study all uses the paper's own lengths and thresholds.")
    if arguments.study == "all" and (arguments.beta or arguments.target_overlap):
        raise UserError("--study all uses the paper's own β and target overlap.")


def _build_config(arguments: Namespace) -> AdaptiveConfig:
    selector, threshold, length = arguments.selector, arguments.threshold, arguments.length
    if arguments.study:
        return STUDIES[arguments.study].build_config(selector, threshold, length)
    if threshold or length:
        return build_study_config(selector, threshold, length or MAX_LENGTH)
    return AdaptiveConfig(selector=selector)


def _serialize_shared_metrics(result: SimulationResult | PublishedResult) -> dict[str, Any]:
    """Return the metrics that both simulated and published results have, by JSON key."""
    return {
        "pattern_accuracy": result.pattern_accuracy,
        "skill_accuracy": result.skill_accuracy,
        "mean_length": result.mean_length,
        "sd_length": result.sd_length,
        "chi_squared": result.chi_squared,
        "overlap": result.overlap,
        "overused": result.overused,
        "underused": result.underused,
    }


def _serialize_result(result: SimulationResult) -> dict[str, Any]:
    return {
        "selector": result.config.selector,
        **_serialize_shared_metrics(result),
        "max_exposure": result.max_exposure,
        "seconds": result.seconds,
        "skills": result.skills,
        "stop_reasons": result.stop_reasons,
    }


def _serialize_reproduction(reproduction: Reproduction) -> dict[str, Any]:
    published = reproduction.published
    return {
        "study": reproduction.study,
        "cdm": reproduction.cdm,
        "threshold": reproduction.threshold,
        **_serialize_result(reproduction.simulated),
        "paper": _serialize_shared_metrics(published) if published else None,
    }


def _format_metric(metrics: dict[str, Any], key: str) -> str:
    """Format `metrics[key]`, averaging a per-skill tuple."""
    value = metrics[key]
    return format(sum(value) / len(value) if isinstance(value, tuple) else value, _METRICS[key][1])


def _format_run(run: dict[str, Any], metric_keys: tuple[str, ...]) -> list[str]:
    sources = [run, run["paper"]] if run["paper"] else [run]
    cells = [" / ".join(_format_metric(source, key) for source in sources) for key in metric_keys]
    return [f"{run['threshold'] or ''} {run['selector']}".strip(), *cells]


def _format_paper_tables(reproductions: list[Reproduction]) -> CommandResult:
    runs = [_serialize_reproduction(reproduction) for reproduction in reproductions]
    sections = ["Simulated students. Each cell is ours / Zheng and Wang (2017), or ours alone."]
    for title, study, metric_keys in _TABLES:
        study_runs = [run for run in runs if run["study"] == study]
        headers = ["selector", *(_METRICS[key][0] for key in metric_keys)]
        body = format_table(headers, (_format_run(run, metric_keys) for run in study_runs))
        sections.append(f"{title}, {CDM_NAMES[study_runs[0]['cdm']]}\n{body}")
    return CommandResult({"runs": runs}, "\n\n".join(sections))
