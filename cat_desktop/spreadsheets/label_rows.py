"""Rows that describe a score sheet's items, such as "Topic" and "AO", and the skills they give."""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import pairwise

import numpy as np

from cat_desktop.spreadsheets import header_keywords, identity_columns
from cat_desktop.spreadsheets.grid import Grid, parse_number

_EDGE_ROW_COUNT = 30
_SKILL_SEPARATOR = re.compile(r"[;|]| \+ ")
_ASSESSMENT_OBJECTIVE = re.compile(r"AO ?\d.*", re.IGNORECASE)
# In order of preference, for a sheet that has both a "Topic" and a "Strand" row.
_LABEL_KEYWORDS = (
    header_keywords.TOPIC_LABEL,
    header_keywords.STRAND_LABEL,
    header_keywords.ATTRIBUTE_LABEL,
)


def find_label_rows(grid: Grid) -> dict[int, bool]:
    """Return whether each label row of `grid` names skills, by row index, best skill row first."""
    rows = grid.filled_rows
    ranks = {
        row: rank
        for row in np.union1d(rows[:_EDGE_ROW_COUNT], rows[-_EDGE_ROW_COUNT:]).tolist()
        if (rank := _rank_label_row([cell for cell in grid.get_row(row) if cell])) is not None
    }
    return {row: ranks[row] < 2 for row in sorted(ranks, key=ranks.__getitem__)}


def _rank_label_row(cells: list[str]) -> int | None:
    """Return the index in `_LABEL_KEYWORDS` of the label among non-empty `cells`, or None."""
    for rank, keywords in enumerate(_LABEL_KEYWORDS):
        # A title may precede the label.
        index = next((index for index, cell in enumerate(cells[:2]) if keywords.matches(cell)), -1)
        values = cells[index + 1 :]
        if index < 0 or not values or header_keywords.ITEM.matches(cells[0]):
            continue
        text_count = sum(np.isnan(parse_number(value)) for value in values)
        # "Ao" and "Key" are also surnames, beside which stand a forename and scores.
        is_student = (index > 0 or text_count > 0) and 2 * text_count <= len(values)
        if is_student or any(map(identity_columns.is_name_heading, cells)):
            return None
        is_objective = (
            identity_columns.compute_match_proportion(_ASSESSMENT_OBJECTIVE, values) > 0.5
        )
        return 2 if is_objective else rank
    return None


def parse_skill_row(grid: Grid, row: int, columns: Sequence[int]) -> list[tuple[str, ...]]:
    """Return the skills that `row` gives each of the item `columns`."""
    cells = [grid.get_text(row, column) for column in columns]
    # A merged cell leaves gaps. If adjacent items repeat a topic, the cells were not merged.
    if not any(left and left == right for left, right in pairwise(cells)):
        for index in range(1, len(cells)):
            cells[index] = cells[index] or cells[index - 1]
    parts_by_cell = {
        cell: [
            part
            for line in grid.lines_by_text.get(cell, [cell])
            for part in _SKILL_SEPARATOR.split(line)
        ]
        for cell in cells
    }
    # "Ratio, Area" is two skills if one also occurs elsewhere; "Mean, median and mode" is one.
    cell_counts = Counter(
        name.strip().casefold()
        for part in {part.strip().casefold() for parts in parts_by_cell.values() for part in parts}
        for name in part.split(",")
    )

    def split_at_commas(part: str) -> list[str]:
        names = [name.strip() for name in part.split(",")]
        return names if any(cell_counts[name.casefold()] > 1 for name in names) else [part.strip()]

    return [
        tuple(
            name
            for part in parts_by_cell[cell]
            for name in split_at_commas(part)
            if header_keywords.normalize_heading(name) not in ("", "n a")
        )
        for cell in cells
    ]
