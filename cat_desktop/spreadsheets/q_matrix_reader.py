"""Parsing of a Q-matrix (the skills of each item) from a 0/1 table, a tick table or lists."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property

import numpy as np

from cat_desktop.common.array_types import IntArray
from cat_desktop.common.messages import Message, UserError
from cat_desktop.spreadsheets import header_keywords, identity_columns
from cat_desktop.spreadsheets.grid import Grid, build_grid, parse_number
from cat_desktop.spreadsheets.header_keywords import NameIndex
from cat_desktop.spreadsheets.import_report import format_list

_TRUE_TEXTS = frozenset(
    ["x", "×", "y", "yes", "ano", "áno", "a", "ja", "oui", "+", "*", "•", "●", "√", "ü"]
)
_FALSE_TEXTS = frozenset(["", "n", "no", "ne", "nie", "nein", "non", "-", "–", "—", "."])
_LIST_SEPARATOR = re.compile(r"[;,|]| \+ ")
_MAX_ROW_COUNT = 20_000
_MAX_SKILL_COUNT = 200


@dataclass(frozen=True)
class SkillMap:
    """A Q-matrix in sparse form, with notes on the parts of the file that were ignored."""

    skills: tuple[str, ...]
    skills_by_item: dict[str, tuple[str, ...]]
    notes: tuple[Message, ...] = field(default=(), compare=False)


def guess_item_names(grids: Sequence[Grid]) -> tuple[str, ...]:
    """Return the likely item names in `grids`, for use before a score sheet has been parsed."""
    names: dict[str, None] = {}
    for grid in grids:
        is_filled = grid.codes[:_MAX_ROW_COUNT] > 0
        distinct_counts = [
            len(np.unique(grid.codes[:_MAX_ROW_COUNT, column][rows]))
            for column, rows in enumerate(is_filled.T)
        ]
        cells = grid.get_column(int(np.argmax(distinct_counts)), grid.filled_rows[:_MAX_ROW_COUNT])
        label_predicates = (
            header_keywords.ITEM.matches,
            header_keywords.SUMMARY.matches,
            identity_columns.is_identity_heading,
        )
        names |= dict.fromkeys(
            cell
            for cell in cells
            if cell and not any(predicate(cell) for predicate in label_predicates)
        )
    return tuple(names)


def parse_q_matrix(grids: Sequence[Grid], item_names: Sequence[str]) -> SkillMap:
    """Return the skills of each of `item_names` that `grids` list, keyed by those names.

    Raises:
        UserError: If no item or skill is found, or a cell is invalid.
    """
    known_names = NameIndex(item_names)
    grids = [_split_at_colons(grid) for grid in grids]
    # The item names determine the sheet, its orientation and the item column.
    candidates = [
        (_score_item_column(oriented_grid, column, known_names), oriented_grid, column)
        for grid in grids
        if grid.row_count <= _MAX_ROW_COUNT
        for oriented_grid in (grid, grid.transpose())
        for column in range(min(oriented_grid.column_count, _MAX_SKILL_COUNT))
    ]
    best = max(
        candidates,
        key=lambda candidate: (
            candidate[0],
            header_keywords.SKILL.occurs_in(candidate[1].sheet_name),
            not candidate[1].is_transposed,
        ),
        default=None,
    )
    for grid in grids:
        skill_map = _parse_skill_rows(grid, known_names)
        if len(skill_map.skills_by_item) > (best[0] if best else 0):
            return skill_map
    if best is None or not best[0]:
        raise UserError(
            "{source} names none of the questions ({names}). It needs a row for each, starting "
            "with the question's name.",
            source=grids[0].source_name,
            names=format_list(item_names, 6),
        )
    return _QMatrixParser(best[1], best[2], known_names).parse()


def _split_at_colons(grid: Grid) -> Grid:
    """Split the first column of `grid` if its cells have the form "1a: slope, graphs"."""
    rows = grid.filled_rows[:_MAX_ROW_COUNT]
    if np.mean([": " in cell for cell in grid.get_column(0, rows)]) < 0.7:
        return grid
    lines = map(grid.get_row, range(rows[-1] + 1))
    return build_grid(
        grid.source_name,
        ([*first_cell.split(":", 1), *other_cells] for first_cell, *other_cells in lines),
    )


def _score_item_column(grid: Grid, column: int, known_names: NameIndex) -> float:
    codes = np.unique(grid.codes[:, column]).tolist()
    match_count = len({known_names.find(grid.texts[code]) for code in codes} - {None})
    # Row numbers also match items named 1, 2, 3, so a heading such as "Item" breaks the tie.
    has_item_heading = match_count and any(
        header_keywords.ITEM.matches(grid.texts[code]) for code in codes
    )
    return match_count + 0.5 * has_item_heading


def _split_list(cell: str) -> list[str]:
    return [name for part in _LIST_SEPARATOR.split(cell) if (name := part.strip())]


def _parse_skill_rows(grid: Grid, known_names: NameIndex) -> SkillMap:
    """Parse the inverse list layout: one row per skill, followed by its items."""
    skills_by_item: dict[str, tuple[str, ...]] = {}
    for row in grid.filled_rows[:_MAX_ROW_COUNT].tolist():
        skill, *other_cells = filter(None, grid.get_row(row))
        items = [known_names.find(name) for cell in other_cells for name in _split_list(cell)]
        if (
            known_names.find(skill) is None
            and not header_keywords.ITEM.matches(skill)
            and items
            and all(items)
        ):
            skills_by_item |= {
                item: (*skills_by_item.get(item, ()), skill) for item in items if item
            }
    skills = tuple(
        dict.fromkeys(skill for item_skills in skills_by_item.values() for skill in item_skills)
    )
    return SkillMap(skills, skills_by_item if len(skills) > 1 else {})


def _parse_indicator(cell: str) -> bool | None:
    """Parse a Q-matrix entry, or return None if `cell` is neither true nor false."""
    number = parse_number(cell)
    if number == 1 or cell.casefold() in _TRUE_TEXTS:
        return True
    return False if number == 0 or cell.casefold() in _FALSE_TEXTS else None


class _QMatrixParser:
    """Parses a grid that has one row per item."""

    def __init__(self, grid: Grid, item_column: int, known_names: NameIndex) -> None:
        self.grid, self.item_column = grid, item_column
        rows = grid.filled_rows
        matches = [known_names.find(cell) for cell in grid.get_column(item_column, rows)]
        self.items = [item for item in matches if item]
        self.rows: IntArray = rows[np.array([item is not None for item in matches])]
        self.header_row = self._find_header_row(rows[rows < self.rows[0]].tolist())
        self.headings = (
            [""] * grid.column_count if self.header_row is None else grid.get_row(self.header_row)
        )
        self.cells = {
            column: cells
            for column in range(grid.column_count)
            if column != item_column and any(cells := grid.get_column(column, self.rows))
        }
        self.unmatched_items = [
            text
            for row, item in zip(rows.tolist(), matches, strict=True)
            if row > self.rows[0] and not item and (text := grid.get_text(row, item_column))
            if not header_keywords.SUMMARY.matches(text)
        ]

    def _find_header_row(self, candidate_rows: list[int]) -> int | None:
        is_used = self.grid.codes[self.rows].any(axis=0)

        def score_row(row: int) -> tuple[float, int]:
            cells = {self.grid.get_text(row, column) for column in np.flatnonzero(is_used).tolist()}
            has_item_heading = header_keywords.ITEM.matches(
                self.grid.get_text(row, self.item_column)
            )
            return sum(
                _parse_indicator(cell) is None or cell.isalpha() for cell in cells
            ) + 2 * has_item_heading, -row

        return max(candidate_rows, key=score_row, default=None)

    def parse(self) -> SkillMap:
        if len(self.cells) > _MAX_SKILL_COUNT:
            raise UserError(
                "{source} has more than {limit} skills. Is it a skills file?",
                source=self.grid.title,
                limit=_MAX_SKILL_COUNT,
            )
        columns = [column for column in self.cells if not self._is_auxiliary(column)]
        indicator_columns = [column for column in columns if self._is_indicator_column(column)]
        list_columns = [] if indicator_columns else self._find_list_columns(columns)
        if not indicator_columns and not list_columns:
            raise UserError(
                "{source} gives no skills. Beside each question, list its skills, or put 1 or x "
                "in a column for each skill.",
                source=self.grid.title,
            )
        pairs = (
            self._parse_indicator_columns(indicator_columns)
            if indicator_columns
            else self._parse_list_columns(list_columns)
        )
        skill_by_key: dict[str, str] = {}
        skills_by_item: dict[str, tuple[str, ...]] = dict.fromkeys(self.items, ())
        for item, name in pairs:
            skill = skill_by_key.setdefault(name.casefold(), name)
            skills_by_item[item] = tuple(dict.fromkeys((*skills_by_item[item], skill)))
        notes = []
        if ignored_headings := [
            self.headings[column]
            for column in self.cells
            if column not in indicator_columns + list_columns
        ]:
            notes.append(
                Message("Not taken as skills: {names}.", names=format_list(ignored_headings))
            )
        if self.unmatched_items:
            message = Message(
                "In the skills file, but without marks: {names}.",
                names=format_list(self.unmatched_items),
            )
            notes.append(message)
        return SkillMap(tuple(skill_by_key.values()), skills_by_item, tuple(notes))

    @cached_property
    def _row_sums(self) -> IntArray:
        indicators = [
            [_parse_indicator(cell) is True for cell in cells] for cells in self.cells.values()
        ]
        return np.asarray(np.sum(indicators, axis=0))

    def _is_auxiliary(self, column: int) -> bool:
        heading, cells = self.headings[column], self.cells[column]
        is_labeled = any(
            keywords.matches(heading)
            for keywords in (
                header_keywords.COMMENT,
                header_keywords.MAXIMUM,
                header_keywords.POINTS,
            )
        )
        if (
            is_labeled and header_keywords.normalize_heading(heading) != "time"
        ) or identity_columns.is_row_counter(cells):
            return True
        # "Total" and "Mean" could be skills, but would then hold only indicators.
        other_sums = self._row_sums - [_parse_indicator(cell) is True for cell in cells]
        is_row_sum = np.array_equal([parse_number(cell) for cell in cells], other_sums)
        return is_row_sum and (
            header_keywords.TOTAL.occurs_in(heading) or bool(np.max(other_sums) > 1)
        )

    def _is_indicator_column(self, column: int) -> bool:
        non_empty_cells = [cell for cell in self.cells[column] if cell]
        has_skill_heading = header_keywords.SKILL.matches(self.headings[column])
        indicator_count = sum(_parse_indicator(cell) is not None for cell in non_empty_cells)
        if has_skill_heading or (
            self.header_row is None and not all(cell in ("0", "1") for cell in non_empty_cells)
        ):
            return False
        if "0" in non_empty_cells and 2 * indicator_count >= len(non_empty_cells):
            return True
        return (
            indicator_count >= len(non_empty_cells) - max(1, len(non_empty_cells) // 5)
            and indicator_count > 0
        )

    def _parse_indicator_columns(self, columns: list[int]) -> list[tuple[str, str]]:
        self._validate_unique_items()
        pairs = []
        for column in columns:
            skill = self.headings[column]
            if not skill or self.headings.count(skill) > 1:
                raise UserError(
                    "{source}: the skill ticked in {cell} needs a heading of its own.",
                    source=self.grid.title,
                    cell=self.grid.format_address(self.rows[0], column),
                )
            for row, item, cell in zip(self.rows, self.items, self.cells[column], strict=True):
                if _parse_indicator(cell) is None:
                    raise UserError(
                        "{source}: cell {cell} holds “{text}”. Put 1 or x where a question needs "
                        "the skill, and 0 or nothing elsewhere.",
                        source=self.grid.title,
                        cell=self.grid.format_address(row, column),
                        text=cell[:40],
                    )
                pairs += [(item, skill)] * bool(_parse_indicator(cell))
        return pairs

    def _validate_unique_items(self) -> None:
        first_row_by_item: dict[str, int] = {}
        for row, item in zip(self.rows.tolist(), self.items, strict=True):
            if first_row_by_item.setdefault(item, row) != row:
                raise UserError(
                    "{source}: cells {cell} and {other} both name question {item}.",
                    source=self.grid.title,
                    cell=self.grid.format_address(first_row_by_item[item], self.item_column),
                    other=self.grid.format_address(row, self.item_column),
                    item=item,
                )

    def _find_list_columns(self, columns: list[int]) -> list[int]:
        """Return the "Skills" columns and later unheaded ones, or else the text columns."""
        skill_columns = [
            column for column in columns if header_keywords.SKILL.occurs_in(self.headings[column])
        ]
        if skill_columns:
            return [
                column
                for column in columns
                if column in skill_columns
                or (column > skill_columns[0] and not self.headings[column])
            ]
        text_columns = [
            column for column in columns if any(map(str.isalpha, "".join(self.cells[column])))
        ]
        repeating_columns = [
            column
            for column in text_columns
            if not self.headings[column] or not self._has_unique_names(column)
        ]
        return repeating_columns or text_columns[:1]

    def _has_unique_names(self, column: int) -> bool:
        names = [name for cell in self.cells[column] for name in _split_list(cell)]
        return len(set(names)) == len(names)

    def _parse_list_columns(self, columns: list[int]) -> list[tuple[str, str]]:
        cells = [cell for column in columns for cell in self.cells[column]]
        # Where semicolons separate the skills, a comma is part of a skill's name.
        uses_semicolons = any(";" in cell for cell in cells)
        return [
            (item, name.strip())
            for item_index, item in enumerate(self.items)
            for column in columns
            for cell in self.grid.lines_by_text.get(
                self.cells[column][item_index], [self.cells[column][item_index]]
            )
            for name in (cell.split(";") if uses_semicolons else _split_list(cell))
            if header_keywords.normalize_heading(name)
        ]
