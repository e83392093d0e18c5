"""The `mark` command, which scores each typed answer in a file of cases."""

import argparse
from collections.abc import Iterator

from cat_desktop.cli.output import CommandResult, format_table
from cat_desktop.common.messages import UserError
from cat_desktop.expressions.comparison import compare_answer
from cat_desktop.expressions.format_options import parse_answer_format
from cat_desktop.spreadsheets.grid import Grid
from cat_desktop.spreadsheets.reader import read_grids

_REQUIRED_COLUMNS = ("kind", "key", "answer")
_COLUMNS = (*_REQUIRED_COLUMNS, "options", "decimal")
_MAX_DISPLAYED_LENGTH = 40


def run_command(arguments: argparse.Namespace) -> CommandResult:
    """Compare each answer in `arguments.cases` with its key."""
    verdicts, table_rows = [], []
    grid, header_row_index = _find_header_row(read_grids(arguments.cases))
    for row_number, (kind, key, answer, options, decimal_separator) in _iterate_cases(
        grid, header_row_index
    ):
        try:
            comparison = compare_answer(
                key, answer, parse_answer_format(kind, key, options, decimal_separator)
            )
        except UserError as error:
            raise UserError(
                "{source}, row {row}: {problem}",
                source=grid.title,
                row=row_number,
                problem=error.message,
            ) from None
        verdicts.append(comparison.verdict)
        table_rows.append(
            (
                row_number,
                key[:_MAX_DISPLAYED_LENGTH],
                answer[:_MAX_DISPLAYED_LENGTH],
                comparison.verdict,
            )
        )
    return CommandResult(
        {"verdicts": verdicts}, format_table(("row", "key", "answer", "verdict"), table_rows)
    )


def _get_lowercase_cells(grid: Grid, row_index: int) -> list[str]:
    return [cell.lower() for cell in grid.get_row(row_index)]


def _find_header_row(grids: list[Grid]) -> tuple[Grid, int]:
    """Return the first grid and row index that contain all of `_REQUIRED_COLUMNS`."""
    for grid in grids:
        for row_index in grid.filled_rows.tolist():
            if set(_REQUIRED_COLUMNS) <= set(_get_lowercase_cells(grid, row_index)):
                return grid, row_index
    raise UserError(
        "{source} needs the column headings kind, key and answer.", source=grids[0].source_name
    )


def _iterate_cases(grid: Grid, header_row_index: int) -> Iterator[tuple[int, list[str]]]:
    """Yield each case's 1-based row number and its cells in the order of `_COLUMNS`."""
    headers = _get_lowercase_cells(grid, header_row_index)
    for name in _COLUMNS:
        if headers.count(name) > 1:
            raise UserError("{source} has two columns headed {name}.", source=grid.title, name=name)
    for row_index in grid.filled_rows[grid.filled_rows > header_row_index].tolist():
        if _get_lowercase_cells(grid, row_index) != headers:
            cells = dict(zip(headers, grid.get_row(row_index), strict=True))
            yield row_index + 1, [cells.get(name, "") for name in _COLUMNS]
