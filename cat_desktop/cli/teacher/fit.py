"""The `fit` command, which fits a student model to a score sheet."""

import argparse
import time

from cat_desktop.cli.output import (
    CommandResult,
    create_progress_printer,
    format_table,
    validate_output_path,
)
from cat_desktop.cli.teacher.score_options import load_score_data
from cat_desktop.psychometrics.fitting.diagnostics.report import Diagnostics, compute_diagnostics
from cat_desktop.psychometrics.fitting.fit import fit_blueprint
from cat_desktop.psychometrics.fitting.model_registry import get_model_spec
from cat_desktop.psychometrics.models.mastery_network.network import DEFAULT_STANDARD
from cat_desktop.psychometrics.models.serialization import model_to_json
from cat_desktop.reports import fit_messages


def run_command(arguments: argparse.Namespace) -> CommandResult:
    """Fit a model to `arguments.scores`, save it as `arguments.out` and report its diagnostics."""
    model_id = get_model_spec(arguments.model).id
    # Validated before the fit, which may be slow.
    validate_output_path(arguments.out, [arguments.scores, arguments.skills])
    score_data = load_score_data(arguments)
    start_time = time.perf_counter()
    result = fit_blueprint(
        model_id,
        score_data.blueprint,
        score_data.response_matrix,
        covariates=score_data.covariates,
        regularized=not arguments.plain,
        seed=arguments.seed,
        standard=arguments.standard or DEFAULT_STANDARD,
        progress=create_progress_printer("Fitting"),
    )
    elapsed_seconds = time.perf_counter() - start_time
    student_count, item_count = score_data.response_matrix.shape
    provenance = {"files": arguments.scores.name, "students": str(student_count)}
    arguments.out.write_text(model_to_json(result.model, provenance), encoding="utf-8")
    statistics: dict[str, object] = {
        "model": model_id,
        "students": student_count,
        "items": item_count,
        "skills": len(score_data.blueprint.skills),
        "log_likelihood": result.log_likelihood,
        "parameters": result.parameter_count,
        "aic": result.aic,
        "bic": result.bic,
        "converged": result.converged,
        "seconds": elapsed_seconds,
    }
    warnings = map(fit_messages.describe_fit_warning, result.warnings)
    notes = [str(note) for note in (*score_data.notes, *warnings)]
    displayed_statistics = statistics | {"converged": "yes" if result.converged else "no"}
    headers, *rows = [
        (name.replace("_", "-"), value) for name, value in displayed_statistics.items()
    ]
    summary = format_table(list(map(str, headers)), rows)
    diagnostics = compute_diagnostics(
        result.model,
        score_data.response_matrix,
        score_data.covariates,
        create_progress_printer("Checking"),
    )
    text = "\n\n".join(
        ["\n".join(notes), *_format_diagnostics(diagnostics), summary, f"Saved as {arguments.out}."]
    )
    return CommandResult(
        statistics | {"notes": notes, "diagnostics": fit_messages.diagnostics_to_dict(diagnostics)},
        text,
    )


def _format_diagnostics(diagnostics: Diagnostics) -> list[str]:
    item_rows = [
        (
            item.id,
            item.response_count,
            item.difficulty,
            item.standard_error,
            item.discrimination,
            item.misfit,
        )
        for item in diagnostics.items
    ]
    skill_rows = [
        (skill.name, skill.item_count, skill.mean_mastery, skill.accuracy, skill.reliability)
        for skill in diagnostics.skills
    ]
    messages = [
        f"{item.id}: {fit_messages.describe_item_warning(item.warning)}"
        for item in diagnostics.items
        if item.warning
    ]
    messages += [
        f"{skill.name}: {fit_messages.describe_reliability(skill.verdict)}"
        for skill in diagnostics.skills
    ]
    messages += [
        str(fit_messages.describe_q_matrix_conflict(conflict))
        for conflict in diagnostics.q_matrix_conflicts
    ]
    return [
        format_table(
            ["item", "answers", "difficulty", "±", "discrimination", "misfit"],
            ([("–" if cell is None else cell) for cell in row] for row in item_rows),
        ),
        format_table(["skill", "items", "mastery", "accuracy", "reliability"], skill_rows),
        "\n".join(messages),
    ]
