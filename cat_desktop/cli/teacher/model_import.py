"""The `model import` command, which converts a Bayesian network file to a model."""

import argparse

from cat_desktop.cli.output import CommandResult, format_table, validate_output_path
from cat_desktop.psychometrics.models.bayesian_networks.importer import import_network
from cat_desktop.psychometrics.models.serialization import model_to_json


def run_command(arguments: argparse.Namespace) -> CommandResult:
    """Convert the network file `arguments.file` to the model file `arguments.out`."""
    validate_output_path(arguments.out, [arguments.file])
    model, notes = import_network(arguments.file, arguments.skills, arguments.covariates)
    arguments.out.write_text(model_to_json(model, {"files": arguments.file.name}), encoding="utf-8")
    skill_names = list(model.skill_names)
    covariate_names = [covariate.name for covariate in model.covariate_tables]
    item_rows = [
        (item.id, " ".join(f"{score:g}" for score in item.score_categories), ", ".join(item.skills))
        for item in model.blueprint.items
    ]
    lines = [
        f"Skills: {', '.join(skill_names)}",
        f"Personal information: {', '.join(covariate_names) or 'none'}",
        format_table(["question", "scores", "skills"], item_rows),
        *map(str, notes),
        f"Saved as {arguments.out}.",
    ]
    data = {
        "model": model.id,
        "items": len(item_rows),
        "skills": skill_names,
        "personal": covariate_names,
    }
    return CommandResult(data | {"notes": list(map(str, notes))}, "\n".join(lines))
