"""Selection of one attempt per student, in a quiz export that has a row for each attempt."""

from collections import defaultdict
from collections.abc import Sequence
from contextlib import suppress
from datetime import datetime

import numpy as np

from cat_desktop.common.array_types import FloatArray, IntArray
from cat_desktop.spreadsheets import header_keywords
from cat_desktop.spreadsheets.grid import Grid, parse_number
from cat_desktop.spreadsheets.import_options import AttemptPolicy

_TIME_FORMATS = ("%d %B %Y %I:%M %p", "%d %B %Y %H:%M", "%d.%m.%Y %H:%M", "%d.%m.%Y %H:%M:%S")
"""Dates with slashes are omitted as ambiguous. Forms, which write them, list attempts in order."""


def find_attempt_columns(headings: Sequence[str]) -> list[int]:
    """Return the columns that number or date the attempts, with any attempt number first."""
    return [
        column
        for keywords in (header_keywords.ATTEMPT_NUMBER, header_keywords.ATTEMPT_TIME)
        for column, heading in enumerate(headings)
        if keywords.matches(heading)
    ]


def group_attempts(
    grid: Grid, headings: Sequence[str], rows: IntArray, keys: Sequence[tuple[str, ...]]
) -> list[list[int]]:
    """Return the indices into `rows` of each student who has several, in chronological order.

    `keys` identify the student of each row. Email addresses tell namesakes apart.
    """
    email_columns = [
        column
        for column, heading in enumerate(headings)
        if header_keywords.EMAIL.occurs_in(heading)
    ]
    emails = grid.codes[rows][:, email_columns].tolist()
    indices_by_key = defaultdict(list)
    for index, key in enumerate(keys):
        indices_by_key[key, *emails[index]].append(index)
    groups = [indices for indices in indices_by_key.values() if len(indices) > 1]
    columns = find_attempt_columns(headings)
    return [_sort_attempts(grid, columns, rows, indices) for indices in groups]


def _sort_attempts(grid: Grid, columns: list[int], rows: IntArray, indices: list[int]) -> list[int]:
    for column in columns:
        positions = list(map(_parse_position, grid.get_column(column, rows[indices])))
        if np.isfinite(positions).all() and len(set(positions)) > 1:
            return [index for _, index in sorted(zip(positions, indices, strict=True))]
    return indices


def _parse_position(text: str) -> float:
    """Parse an attempt number, or a time as seconds from an arbitrary origin. Else return NaN."""
    with suppress(ValueError):
        time = datetime.fromisoformat(text.removesuffix(" UTC"))
        return (time.replace(tzinfo=None) - datetime.min).total_seconds()
    for time_format in _TIME_FORMATS:
        with suppress(ValueError):
            return (datetime.strptime(text, time_format) - datetime.min).total_seconds()
    return parse_number(text)


def select_attempt(indices: list[int], response_matrix: FloatArray, policy: AttemptPolicy) -> int:
    """Return the one of the chronological `indices` into `response_matrix` that counts."""
    if policy is AttemptPolicy.BEST:
        return indices[int(np.nansum(response_matrix[indices], axis=1).argmax())]
    return indices[0 if policy is AttemptPolicy.FIRST else -1]
