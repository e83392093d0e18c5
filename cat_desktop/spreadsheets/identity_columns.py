"""Detection of the id, name and class columns of a score sheet or roster."""

import re
import unicodedata
from collections.abc import Sequence
from enum import StrEnum

import numpy as np

from cat_desktop.common.array_types import IntArray
from cat_desktop.common.messages import Message
from cat_desktop.spreadsheets import header_keywords
from cat_desktop.spreadsheets.grid import Cell, Grid


class ColumnRole(StrEnum):
    """The kind of data that a column holds."""

    ID = "id"
    NAME = "name"
    CLASS = "class"
    ITEM = "item"
    COVARIATE = "covariate"
    IGNORED = "ignored"


_NAME = re.compile(r"[^\W\d_](?:[^\W\d_]|[ .,'’\-]){1,60}")
_CODE = re.compile(r"[\w\-/.@]*\d[\w\-/.@]*")
_SMALL_INTEGER = re.compile(r"-?[1-9]?\d([.,]0+)?")
_NON_SCORE = re.compile(r"0\d+|\d{4,}|[^\W\d].{2,}")
_FORMATTED_INTEGER = re.compile(r"(\d+|[1-9]\d{0,2}(?:[, ]\d{3})+)(?:[.,]00?)?")
_SCIENTIFIC_INTEGER = re.compile(r"(\d)[.,](\d+)[eE]\+(\d\d?)")
_MISSING_ID = re.compile(r"[-–—?]+|#?n/a|nan|null|none|#[a-z/0]+[!?]", re.IGNORECASE)
_DATE = re.compile(r"\d{1,4}[-/.] ?\d{1,2}[-/.] ?\d{1,4}( .*)?")


def is_name_heading(heading: str) -> bool:
    return any(
        keywords.matches(heading)
        for keywords in (
            header_keywords.NAME,
            header_keywords.GIVEN_NAME,
            header_keywords.FAMILY_NAME,
        )
    )


def is_identity_heading(heading: str) -> bool:
    return (
        is_name_heading(heading)
        or header_keywords.ID.matches(heading)
        or header_keywords.PERSON.matches(heading)
    )


def compute_match_proportion(pattern: re.Pattern[str], cells: Sequence[str]) -> float:
    """Return the proportion of the non-empty `cells` that match `pattern`."""
    non_empty_cells = [cell for cell in cells if cell]
    return sum(bool(pattern.fullmatch(cell)) for cell in non_empty_cells) / max(
        len(non_empty_cells), 1
    )


def is_mostly_distinct(cells: Sequence[str]) -> bool:
    return len(set(cells) - {""}) >= 0.7 * len(cells) > 0


def is_row_counter(cells: Sequence[str]) -> bool:
    """Return whether `cells` run 1, 2, 3, ..., allowing for deleted rows and restarts by class."""
    non_empty_cells = [cell.removesuffix(".0").rstrip(".)") for cell in cells if cell]
    if len(non_empty_cells) < 3 or not all(
        re.fullmatch(r"0|[1-9]\d{0,6}", cell) for cell in non_empty_cells
    ):
        return False
    steps = np.diff(list(map(int, non_empty_cells)))
    return int(non_empty_cells[0]) <= 2 and bool(np.mean(steps == 1) >= 0.8)


def infer_role_from_heading(heading: str, cells: Sequence[str]) -> ColumnRole | None:
    """Return the identity role that `heading` names, or None. `cells` tell names from ids."""
    if header_keywords.ID.matches(heading):
        return ColumnRole.ID
    if header_keywords.PERSON.matches(heading):
        return ColumnRole.NAME if compute_match_proportion(_NAME, cells) > 0.5 else ColumnRole.ID
    if is_name_heading(heading):
        return ColumnRole.NAME
    return ColumnRole.CLASS if header_keywords.CLASS.matches(heading) else None


def infer_role_from_cells(cells: Sequence[str]) -> ColumnRole | None:
    """Return the identity role of a column with a missing or unrecognized heading, or None."""
    if (
        not is_mostly_distinct(cells)
        or is_row_counter(cells)
        or compute_match_proportion(_DATE, cells) > 0.5
    ):
        return None
    if compute_match_proportion(_NAME, cells) > 0.7:
        return ColumnRole.NAME if np.mean([not cell.islower() for cell in cells]) > 0.5 else None
    long_codes = [cell for cell in cells if cell and not _SMALL_INTEGER.fullmatch(cell)]
    decimal_proportion = compute_match_proportion(re.compile(r"\d+[.,]\d*[1-9]\d*"), cells)
    is_code = (
        compute_match_proportion(_CODE, cells) > 0.7
        and len(long_codes) > len(cells) / 3
        and not decimal_proportion
    )
    return ColumnRole.ID if is_code else None


def has_identity_cells(cells: Sequence[str]) -> bool:
    """Return whether `cells` are names or codes (007, 20417), even under a heading like "2B"."""
    return (
        len(cells) >= 5
        and compute_match_proportion(_NON_SCORE, cells) > 0.8
        and infer_role_from_cells(cells) is not None
    )


def join_columns(grid: Grid, columns: Sequence[int], rows: IntArray) -> list[str]:
    """Return the texts of `columns` joined by spaces, for each of `rows`."""
    cells = [grid.get_column(column, rows) for column in columns]
    if len(cells) == 1:
        return cells[0]
    return [" ".join(filter(None, parts)) for parts in zip(*cells, strict=True)] or [""] * len(rows)


def normalize_id(text: str) -> str:
    """Undo a spreadsheet's number format, as in "1001.0", and read "n/a" or an error as no id."""
    if text.isascii() and text.isdecimal():
        return text
    text = unicodedata.normalize("NFKC", text)
    if match := _FORMATTED_INTEGER.fullmatch(text):
        return re.sub("[, ]", "", match[1])
    # With fewer digits than its exponent needs, the rest of the id has been lost.
    if (match := _SCIENTIFIC_INTEGER.fullmatch(text)) and len(match[2]) == int(match[3]):
        return match[1] + match[2]
    return "" if _MISSING_ID.fullmatch(text) else text


def find_duplicates(
    grid: Grid, keys: Sequence[object], rows: IntArray, column: int
) -> list[tuple[Cell, Message]]:
    """Return both cells of `column`, with a message, for each pair of `rows` with equal `keys`."""
    if len(set(keys)) == len(keys):
        return []
    first_row_by_key: dict[object, int] = {}
    duplicates = []
    for key, row in zip(keys, rows.tolist(), strict=True):
        first_row = first_row_by_key.setdefault(key, row)
        if first_row != row and grid.get_text(row, column):
            message = Message(
                "Rows {first} and {second} (cells {cell} and {other}) both belong to “{id}”. "
                "Give each student their own id.",
                first=first_row + 1,
                second=row + 1,
                cell=grid.format_address(first_row, column),
                other=grid.format_address(row, column),
                id=grid.get_text(row, column),
            )
            if grid.is_transposed:
                message = Message(
                    "Cells {cell} and {other} both hold “{id}”. Give each student their own id.",
                    **message.values,
                )
            duplicates += [((row, column), message), ((first_row, column), message)]
    return duplicates
