"""Access to the files that commit 314d65f stored, with every format at version 1."""

import csv
import shutil

from tests.support.paths import TESTS_DIRECTORY

RELEASED_DIRECTORY = TESTS_DIRECTORY / "fixtures" / "released" / "314d65f"
RELEASED_PASSWORD = "fixture password"


def read_released_csv(file_name):
    with (RELEASED_DIRECTORY / file_name).open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file))


def copy_released_files(parent_directory):
    """Return a writable copy of the fixture, because opening a database migrates it."""
    return shutil.copytree(RELEASED_DIRECTORY, parent_directory / "released")
