"""Helpers for tests of encrypted, damaged and restored databases."""

import re
import shutil
import zlib
from contextlib import closing, suppress

from cat_desktop.services.restoration import Restoration
from cat_desktop.services.school import School
from cat_desktop.storage.files import PAGE_SIZE
from tests.support.released_files import RELEASED_DIRECTORY

PASSWORD = "chalk and talk"


def load_scores(database):
    """Return every scored response as {(attempt uid, position): (student, item, answer, score)}."""
    rows = database.query(
        """SELECT uid, responses.position, students.name, item_id, answer, points FROM responses
        JOIN attempts ON attempts.id = attempt_id LEFT JOIN students ON students.id = student_id
        WHERE points IS NOT NULL"""
    )
    return {row[:2]: row[2:] for row in rows}


def read_scores(path, secret=PASSWORD):
    with closing(School(path, password=secret, is_copy=True)) as school:
        return load_scores(school.database)


def restore_file(path, database=None, key=None, secret=None):
    """Restore `path`, and return the loss that was reported first."""
    with Restoration(path, database, key, secret) as restoration:
        restoration.apply()
        return restoration.loss


def zero_page(path, page_index):
    with path.open("r+b") as file:
        file.seek(page_index * PAGE_SIZE)
        file.write(bytes(PAGE_SIZE))


def install_released_database(directory):
    """Copy the version 1 database into `directory`, with a backup, and return its path."""
    (directory / "backups").mkdir(parents=True)
    for name in ("records.sqlite", "backups/2026-01-01-080000-000000-daily.sqlite"):
        shutil.copyfile(RELEASED_DIRECTORY / "records.sqlite", directory / name)
        (directory / name).chmod(0o644)
    return directory / "records.sqlite"


def find_files_containing(directory, *texts):
    """Return the files under `directory` that contain any of `texts`, plain or zlib-compressed."""

    def iterate_contents(content):
        yield content
        for match in re.finditer(b"\x78\x9c", content):
            with suppress(zlib.error):
                yield zlib.decompressobj().decompress(content[match.start() : match.start() + 4000])

    return [
        path
        for path in directory.rglob("*")
        if path.is_file()
        and any(
            text.encode() in content
            for content in iterate_contents(path.read_bytes())
            for text in texts
        )
    ]
