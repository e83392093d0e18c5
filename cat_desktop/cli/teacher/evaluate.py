"""The `evaluate` command, which cross-validates models on simulated adaptive tests."""

from argparse import Namespace
from collections.abc import Callable

from cat_desktop.cli.output import CommandResult, create_progress_printer, format_table
from cat_desktop.cli.teacher.score_options import load_score_data
from cat_desktop.common.array_types import FloatArray
from cat_desktop.psychometrics.models.mastery_network.network import DEFAULT_STANDARD
from cat_desktop.psychometrics.studies.cross_validation import Evaluation, evaluate_models

_REPORTED_STEPS = (0, 1, 5, 15, 25, 30)


def run_command(arguments: Namespace) -> CommandResult:
    """Cross-validate each of `arguments.models` on the score sheet `arguments.scores`."""
    score_data = load_score_data(arguments)
    results = evaluate_models(
        arguments.models,
        score_data.blueprint,
        score_data.response_matrix,
        covariates=score_data.covariates,
        fold_count=arguments.folds,
        regularized=not arguments.plain,
        seed=arguments.seed,
        standard=arguments.standard or DEFAULT_STANDARD,
        progress=create_progress_printer("Cross-validating"),
    )
    item_ids = [item.id for item in score_data.blueprint.items]
    notes = [str(note) for note in score_data.notes]
    notes += [
        f"A fit of {result.model_id} did not converge."
        for result in results
        if not result.converged
    ]
    return CommandResult(
        {
            "models": {
                result.model_id: _serialize_evaluation(result, item_ids) for result in results
            },
            "best": min(results, key=lambda result: result.common_log_loss).model_id,
            "folds": arguments.folds,
            "notes": notes,
        },
        "\n\n".join(["\n".join(notes), *format_evaluation_tables(results)]).strip(),
    )


def _serialize_evaluation(result: Evaluation, item_ids: list[str]) -> dict[str, object]:
    return {
        "success_ratio": result.success_ratio.tolist(),
        "log_loss": result.log_loss.tolist(),
        "reserved_log_loss": result.reserved_log_loss.tolist(),
        "common_log_loss": result.common_log_loss,
        "zeros": result.mean_zero_count,
        "sparsity": result.sparsity,
        "asked": dict(zip(item_ids, result.administration_rates.tolist(), strict=True)),
        "converged": result.converged,
    }


def format_evaluation_tables(results: list[Evaluation]) -> list[str]:
    """Return the success ratio, log-loss and reserved-item log-loss tables of `results`."""
    ranked_results = sorted(results, key=lambda result: result.common_log_loss)
    return [
        "Success ratio on the unasked items, by step\n"
        + _format_step_table(
            results,
            lambda result: result.success_ratio,
            {
                "zeros": lambda result: f"{result.mean_zero_count:.1f}",
                "sparsity": lambda result: result.sparsity,
            },
        ),
        "Log-loss on the unasked items, by step\n"
        + _format_step_table(results, lambda result: result.log_loss, {}),
        "Log-loss of full marks on the reserved items, by step and after all other answers.\n"
        "Only this table compares models. Lower is better, and the best is first.\n"
        + _format_step_table(
            ranked_results,
            lambda result: result.reserved_log_loss,
            {"all": lambda result: result.common_log_loss},
        ),
    ]


def _format_step_table(
    results: list[Evaluation],
    get_curve: Callable[[Evaluation], FloatArray],
    extra_columns: dict[str, Callable[[Evaluation], object]],
) -> str:
    steps = [step for step in _REPORTED_STEPS if step < len(get_curve(results[0]))]
    rows = (
        [
            result.model_id,
            *get_curve(result)[steps],
            *(get_value(result) for get_value in extra_columns.values()),
        ]
        for result in results
    )
    return format_table(["model", *map(str, steps), *extra_columns], rows)
