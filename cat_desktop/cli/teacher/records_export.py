"""The `records export` command, which exports a school's responses and skill estimates."""

import getpass
import json
import sys
from argparse import Namespace
from functools import partial
from pathlib import Path

from cat_desktop.cli.output import CommandResult, format_table, validate_output_path
from cat_desktop.common.atomic_write import write_atomically
from cat_desktop.common.messages import UserError
from cat_desktop.services.results.records_export import (
    ExportedEstimate,
    ExportedResponse,
    load_all_results,
    open_school_snapshot,
)
from cat_desktop.storage.files import list_database_files


def run_command(arguments: Namespace) -> CommandResult:
    """Export the database `arguments.records` without modifying it."""
    database_path: Path = arguments.records.resolve()
    if arguments.out:
        validate_output_path(arguments.out, [*list_database_files(database_path)])
    read_password = partial(_read_password, arguments.password_stdin)
    with open_school_snapshot(database_path, read_password) as school:
        responses, estimates = load_all_results(school)
    data: dict[str, object] = {
        "responses": [_serialize_response(response) for response in responses],
        "skills": [_serialize_estimate(estimate) for estimate in estimates],
    }
    if not arguments.out:
        return CommandResult(data, "" if arguments.json else _format_results(responses, estimates))
    write_atomically(arguments.out, json.dumps(data, ensure_ascii=False).encode())
    return CommandResult(
        data, f"Saved {len(responses)} answers and {len(estimates)} skills as {arguments.out}."
    )


def _read_password(use_stdin: bool) -> str:
    try:
        if use_stdin:
            return input().removesuffix("\r")
        if sys.stdin.isatty():
            return getpass.getpass("Teacher's password: ")
    except EOFError, UnicodeError:
        raise UserError("No password could be read from standard input.") from None
    raise UserError("These records have a password. Pipe it in and add --password-stdin.")


def _serialize_response(response: ExportedResponse) -> dict[str, object]:
    return {
        "test": response.assignment_title,
        "student": response.student_name,
        "item": response.item_id,
        "points": response.score,
        "voided": response.is_voided,
        "attempt": response.attempt_id,
    }


def _serialize_estimate(estimate: ExportedEstimate) -> dict[str, object]:
    return {
        "test": estimate.assignment_title,
        "student": estimate.student_name,
        "skill": estimate.skill_id,
        "value": estimate.value,
        "attempt": estimate.attempt_id,
    }


def _format_results(responses: list[ExportedResponse], estimates: list[ExportedEstimate]) -> str:
    response_rows = (
        (
            response.assignment_title,
            response.student_name,
            response.item_id,
            f"{response.score:g}",
            "yes" if response.is_voided else "",
        )
        for response in responses
    )
    estimate_rows = (
        (estimate.assignment_title, estimate.student_name, estimate.skill_id, estimate.value)
        for estimate in estimates
    )
    tables = [
        format_table(["test", "student", "item", "points", "voided"], response_rows, range(3)),
        format_table(["test", "student", "skill", "value"], estimate_rows, range(3)),
    ]
    return "\n\n".join(tables)
