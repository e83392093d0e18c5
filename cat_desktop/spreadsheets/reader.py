"""The entry point for reading any spreadsheet: a score sheet, Q-matrix or roster."""

from pathlib import Path

from cat_desktop.common.messages import UserError
from cat_desktop.spreadsheets import limits
from cat_desktop.spreadsheets.csv_reader import parse_csv_bytes, parse_csv_text
from cat_desktop.spreadsheets.grid import Grid
from cat_desktop.spreadsheets.workbook_reader import XLS_SIGNATURE, ZIP_SIGNATURE, parse_workbook

SUFFIXES = (".csv", ".tsv", ".txt", ".xlsx", ".xlsm", ".xls", ".ods")
"""For file dialogs. The format is detected from the contents, not from the suffix."""


def read_grids(path: Path, encoding: str | None = None) -> list[Grid]:
    """Return the non-empty sheets of the file at `path`. `encoding` applies to text formats.

    Raises:
        UserError: If the file is unreadable, too large or empty.
    """
    try:
        with path.open("rb") as file:
            _validate_size(path.name, path.stat().st_size)
            data = file.read(limits.MAX_FILE_MB * limits.MB + 1)
    except OSError as error:
        raise UserError(
            "{path} cannot be opened: {reason}.", path=str(path), reason=error.strerror
        ) from None
    _validate_size(path.name, len(data))
    if data.startswith((ZIP_SIGNATURE, XLS_SIGNATURE)):
        return _require_non_empty(path.name, parse_workbook(path.name, data))
    return _require_non_empty(path.name, [parse_csv_bytes(path.name, data, encoding)])


def parse_pasted_text(source_name: str, text: str) -> Grid:
    """Parse clipboard `text`, which messages refer to as `source_name`."""
    _validate_size(source_name, len(text))
    return _require_non_empty(source_name, [parse_csv_text(source_name, text)])[0]


def _validate_size(source_name: str, size: int) -> None:
    if size > limits.MAX_FILE_MB * limits.MB:
        raise UserError(
            "{source} is too large: the limit is {limit} MB.",
            source=source_name,
            limit=limits.MAX_FILE_MB,
        )


def _require_non_empty(source_name: str, grids: list[Grid]) -> list[Grid]:
    if not any(grid.row_count for grid in grids):
        raise UserError("{source} is empty.", source=source_name)
    return grids
