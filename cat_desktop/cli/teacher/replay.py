"""The `replay` command, which gives each row of a score sheet the default adaptive test."""

from argparse import Namespace
from dataclasses import replace
from pathlib import Path

import numpy as np

from cat_desktop.cli.output import CommandResult, create_progress_printer, format_table
from cat_desktop.cli.teacher.score_options import read_score_sheets
from cat_desktop.common.messages import UserError
from cat_desktop.item_bank.serialization import load_bank
from cat_desktop.psychometrics.adaptive.config import AdaptiveConfig
from cat_desktop.psychometrics.fitting.model_registry import DEFAULT_MODEL, get_model_spec
from cat_desktop.psychometrics.models.serialization import read_model
from cat_desktop.score_data.model_alignment import align_with_model, build_import_options
from cat_desktop.score_data.response_matrix import ScoreData
from cat_desktop.services.model_binding import ModelSource, bind_to_blueprint
from cat_desktop.services.score_replay import (
    ReplayResult,
    ReplayStudent,
    derive_student_seeds,
    replay_scores,
)
from cat_desktop.services.verdict_messages import describe_meanings
from cat_desktop.spreadsheets.import_report import format_list


def run_command(arguments: Namespace) -> CommandResult:
    """Replay the score sheet `arguments.scores` on the bank `arguments.bank`."""
    bank = load_bank(arguments.bank)
    blueprint, skills = bank.build_blueprint(), tuple(dict.fromkeys(arguments.skills))
    if unknown_skills := [skill for skill in skills if skill not in blueprint.skills]:
        raise UserError(
            "The bank has no skill called {names}. Its skills are {known}.",
            names=format_list(unknown_skills),
            known=format_list(list(blueprint.skills), 20),
        )
    model = bind_to_blueprint(_read_source(arguments.model), blueprint, skills, arguments.standard)
    # The sheet may have columns for skills that are not tested, so it is read for the whole bank.
    bank_model = bind_to_blueprint(DEFAULT_MODEL, blueprint)
    import_options = replace(
        build_import_options(bank_model),
        roles_by_heading=build_import_options(model).roles_by_heading,
    )
    sheets, notes = read_score_sheets(arguments, import_options)
    pool, score_data = align_with_model(bank_model, sheets)
    score_data = replace(score_data, covariates=pool.covariates)
    max_length = arguments.length or AdaptiveConfig().max_length
    results = replay_scores(
        bank,
        model,
        AdaptiveConfig(skills=skills, max_length=max_length),
        _build_students(score_data, arguments.seed),
        create_progress_printer("Replaying"),
    )
    note_texts = [str(note) for note in (*notes, *score_data.notes)]
    students = [_serialize_result(*pair) for pair in zip(pool.ids, results, strict=True)]
    return CommandResult(
        {"students": students, "notes": note_texts},
        "" if arguments.json else "\n".join([*note_texts, "", _format_results(pool.ids, results)]),
    )


def _read_source(text: str) -> ModelSource:
    path = Path(text)
    is_path = path.is_file() or bool(path.suffix) or len(path.parts) > 1
    return read_model(path) if is_path else get_model_spec(text).id


def _build_students(score_data: ScoreData, seed: int) -> list[ReplayStudent]:
    items, response_matrix = score_data.blueprint.items, score_data.response_matrix
    seeds = derive_student_seeds(seed, len(response_matrix))
    return [
        ReplayStudent(
            seeds[row],
            {items[index].id: scores.item(index) for index in np.flatnonzero(~np.isnan(scores))},
            {name: texts[row] for name, texts in (score_data.covariates or {}).items()},
        )
        for row, scores in enumerate(response_matrix)
    ]


def _serialize_result(student_id: str, result: ReplayResult) -> dict[str, object]:
    estimates = result.estimate_by_skill.items()
    return {
        "id": student_id,
        "skills": {skill: estimate.value for skill, estimate in estimates},
        "verdicts": {skill: estimate.verdict for skill, estimate in estimates},
        "items": result.item_ids,
    }


def _format_results(student_ids: list[str], results: list[ReplayResult]) -> str:
    first_estimates = results[0].estimate_by_skill
    rows = (
        [
            student_id,
            len(result.item_ids),
            *(estimate.value for estimate in result.estimate_by_skill.values()),
        ]
        for student_id, result in zip(student_ids, results, strict=True)
    )
    table = format_table(["student", "items", *first_estimates], rows)
    return "\n".join([table, "", *map(str, describe_meanings(first_estimates.values()))])
