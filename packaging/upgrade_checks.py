"""Checks of an upgrade: the program's files are replaced, and version 0.1.0's records open."""

import csv
import hashlib
import json
import math
import shutil
from collections import Counter
from collections.abc import Callable
from pathlib import Path

from build_support import PROJECT_DIRECTORY, require

_RELEASED_DIRECTORY = PROJECT_DIRECTORY / "tests/fixtures/released/314d65f"
_RELEASED_PASSWORD = "fixture password"

FileHashes = dict[Path, str]
"""The SHA-256 of each file, by its path relative to the program's directory."""


def hash_program_files(directory: Path) -> FileHashes:
    """Hash the files in `directory`, except those that only some kinds of installation have."""
    return {
        path.relative_to(directory): hashlib.sha256(path.read_bytes()).hexdigest()
        for path in directory.rglob("*")
        if path.is_file() and path.name not in ("start.sh", "uninstall.exe")
    }


def verify_files_replaced(directory: Path, older: FileHashes, expected: FileHashes) -> None:
    """Require `directory`, which held the files `older`, to hold exactly the files `expected`."""
    differences = hash_program_files(directory).items() ^ expected.items()
    require(
        not differences,
        f"the upgrade removes {len(older.keys() - expected.keys())} older files, and leaves "
        f"exactly the {len(expected)} new ones {sorted(differences)[:5] or ''}".rstrip(),
    )


def copy_released_records(data_directory: Path) -> Path:
    """Copy the records that version 0.1.0 wrote to `data_directory`, and return their path."""
    data_directory.mkdir(parents=True, exist_ok=True)
    return shutil.copyfile(
        _RELEASED_DIRECTORY / "records.sqlite", data_directory / "records.sqlite"
    )


def _read_expected_rows(file_name: str) -> list[dict[str, str]]:
    with (_RELEASED_DIRECTORY / file_name).open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file))


def verify_records_export(run_app: Callable[..., str], database_path: object) -> None:
    """Require the released records to export with every score and skill estimate.

    Args:
        run_app: Runs the installed program with arguments and `input`, and returns its output.
        database_path: The path of the records, as that program sees it.
    """
    output = run_app(
        *("records", "export", database_path, "--password-stdin", "--json"),
        input=f"{_RELEASED_PASSWORD}\n",
    )
    export = json.loads(output.strip().splitlines()[-1])
    actual_scores, expected_scores = (
        Counter(
            (
                *(row["test"], row["student"], row["item"]),
                None if int(row["voided"]) else float(row["points"]),
            )
            for row in rows
        )
        for rows in (export["responses"], _read_expected_rows("expected-responses.csv"))
    )
    require(actual_scores == expected_scores, f"it exports all {expected_scores.total()} answers")
    actual_values, expected_values = (
        {(row["test"], row["student"], row["skill"]): float(row["value"]) for row in rows}
        for rows in (export["skills"], _read_expected_rows("expected-skills.csv"))
    )
    require(
        actual_values.keys() == expected_values.keys()
        and all(
            math.isclose(actual_values[key], value, abs_tol=1e-6)
            for key, value in expected_values.items()
        ),
        f"it exports all {len(expected_values)} skill estimates",
    )
