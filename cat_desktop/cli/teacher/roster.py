"""The `roster` command, which shows how a class list is read."""

import argparse

from cat_desktop.cli.output import CommandResult, format_table
from cat_desktop.spreadsheets.roster_reader import read_roster


def run_command(arguments: argparse.Namespace) -> CommandResult:
    """Read the class list `arguments.file`. Nothing is stored."""
    roster = read_roster(arguments.file, arguments.encoding)
    notes = list(map(str, roster.notes))
    students = [
        {
            "id": entry.id,
            "name": entry.name,
            "forename": entry.forename,
            "surname": entry.surname,
            "class": entry.class_name,
            "groups": entry.covariates,
        }
        for entry in roster.entries
    ]
    headers = ["id", "forename", "surname", "class"]
    rows = ([student[key] for key in headers] for student in students)
    table = format_table(headers, rows, left_aligned=range(len(headers)))
    return CommandResult({"students": students, "notes": notes}, "\n".join([*notes, table]))
