"""Detection of damaged and foreign database files."""

import zlib
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from sqlcipher3 import Connection

from cat_desktop.storage.errors import CorruptDatabaseError

_MIN_OVERFLOW_LENGTH = 1000


def check_integrity(connection: Connection, path: Path | None, is_encrypted: bool) -> None:
    """Raise `CorruptDatabaseError` for `path`, or a SQLite error, if a page is damaged."""
    # The check reads every page in use, and SQLCipher authenticates each page that it reads.
    if connection.execute("PRAGMA quick_check(1)").fetchall() != [("ok",)]:
        raise CorruptDatabaseError(path)
    if is_encrypted:
        return
    tables = connection.execute("SELECT name FROM sqlite_schema WHERE type = 'table'").fetchall()
    for (table,) in tables:
        rows = connection.execute(f'SELECT * FROM "{table}"')
        if not all(is_row_intact(table, row) for row in rows):
            raise CorruptDatabaseError(path)


def is_row_intact(table: str, row: Sequence[Any]) -> bool:
    """Return False if a long value has lost its last page, which plain SQLite cannot detect."""
    if table == "documents":
        try:
            zlib.decompress(row[-1])
        except zlib.error, TypeError:
            return False
    return not any(
        isinstance(value, str) and value.endswith("\0") and len(value) > _MIN_OVERFLOW_LENGTH
        for value in row
    )
