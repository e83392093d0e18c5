"""Temporary copies of database files, since opening the original could migrate or modify it."""

import shutil
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from cat_desktop.common.messages import UserError
from cat_desktop.storage.errors import CorruptDatabaseError
from cat_desktop.storage.files import get_wal_path, list_database_files


@contextmanager
def create_snapshot(path: Path) -> Iterator[Path]:
    """Yield an owner-only temporary copy of the database at `path`. Errors name `path`.

    Raises:
        UserError: The file is missing or empty, or changes while it is copied.
    """
    if not path.is_file():
        raise UserError("There is no records file at {path}.", path=path)
    if path.stat().st_size == 0:
        raise CorruptDatabaseError(path)
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as directory:
        copy_path = Path(directory, "records.sqlite")
        original_state = _get_file_state(path)
        # During a write, and after a crash, the latest answers are only in the WAL.
        for source, target in zip(*map(list_database_files, (path, copy_path)), strict=True):
            if source.exists():
                shutil.copyfile(source, target)
        if _get_file_state(path) != original_state:
            raise UserError("{path} changed while it was being read. Try again.", path=path)
        try:
            yield copy_path
        except UserError as error:
            if error.message.values.get("path") == copy_path:
                values = {**error.message.values, "path": path}
                UserError.__init__(error, error.message.template, **values)
            raise


def _get_file_state(path: Path) -> list[tuple[int, int]]:
    """Return the size and modification time of the database and of its WAL, if any."""
    stats = [file.stat() for file in (path, get_wal_path(path)) if file.exists()]
    return [(stat.st_size, stat.st_mtime_ns) for stat in stats]
