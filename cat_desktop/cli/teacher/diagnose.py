"""The `diagnose` command, which estimates each student's skills under a fitted model."""

import argparse

from cat_desktop.cli.output import CommandResult, create_progress_printer, format_table
from cat_desktop.cli.teacher.score_options import read_score_sheets
from cat_desktop.psychometrics.models.inference import diagnose_students
from cat_desktop.psychometrics.models.serialization import read_model
from cat_desktop.score_data.model_alignment import (
    align_with_model,
    build_import_options,
    build_skill_table,
)


def run_command(arguments: argparse.Namespace) -> CommandResult:
    """Apply the model file `arguments.model` to the score sheet `arguments.scores`."""
    model = read_model(arguments.model)
    sheets, notes = read_score_sheets(arguments, build_import_options(model))
    pool, score_data = align_with_model(model, sheets)
    diagnosis = diagnose_students(
        model,
        score_data.response_matrix,
        score_data.covariates,
        create_progress_printer("Diagnosing"),
    )
    note_texts = [str(note) for note in (*notes, *score_data.notes)]
    estimated_skills, scored_skills, values = build_skill_table(model, diagnosis)
    if not arguments.json:
        labels = [
            name if name == student_id else f"{student_id} {name}"
            for student_id, name in zip(pool.ids, pool.names, strict=True)
        ]
        rows = zip(labels, values.tolist(), strict=True)
        headers = [
            "student",
            *estimated_skills,
            *(f"{skill} (expected score)" for skill in scored_skills),
        ]
        return CommandResult(
            {},
            "\n".join(
                [
                    *note_texts,
                    "",
                    format_table(headers, ([label, *row_values] for label, row_values in rows)),
                ]
            ),
        )
    item_ids = list(model.blueprint.index_by_item_id)
    students = [
        {
            "id": student_id,
            "name": pool.names[row_index],
            "skills": dict(
                zip(estimated_skills, diagnosis.skill_estimates[row_index].tolist(), strict=True)
            ),
            "expected_scores": dict(
                zip(scored_skills, values[row_index, len(estimated_skills) :].tolist(), strict=True)
            ),
            "items": dict(
                zip(item_ids, diagnosis.max_score_probabilities[row_index].tolist(), strict=True)
            ),
        }
        for row_index, student_id in enumerate(pool.ids)
    ]
    absent_names = [name for sheet in sheets for name in sheet.absent_students]
    return CommandResult({"students": students, "absent": absent_names, "notes": note_texts}, "")
