"""Size limits of imported spreadsheets."""

from cat_desktop.common.messages import UserError

MAX_ROWS = 300_000
MAX_COLUMNS = 2_000
MAX_CELLS = 24_000_000
MAX_SHEETS = 100
MAX_VERSIONS = 8
MAX_FILE_MB = 100
MAX_UNPACKED_MB = 1_000
MAX_COMPRESSION_RATIO = 400
"""The maximum ratio of a workbook's uncompressed size to its compressed size."""

MB = 1_000_000


def validate_shape(source_name: str, row_count: int, column_count: int) -> None:
    """Raise UserError if a sheet of `row_count` by `column_count` cells exceeds a limit."""
    if row_count > MAX_ROWS or column_count > MAX_COLUMNS or row_count * column_count > MAX_CELLS:
        raise create_too_large_error(source_name)


def create_too_large_error(source_name: str) -> UserError:
    return UserError(
        "{source} is too large: the limits are {rows:,} rows, {columns:,} columns and {cells:,} "
        "cells. Split it, or delete any stray cells far from the table.",
        source=source_name,
        rows=MAX_ROWS,
        columns=MAX_COLUMNS,
        cells=MAX_CELLS,
    )
