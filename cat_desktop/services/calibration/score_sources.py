"""A score sheet in the wizard, with its original grids and import options."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from cat_desktop.item_bank.bank import Bank
from cat_desktop.spreadsheets.grid import Grid
from cat_desktop.spreadsheets.header_keywords import NameIndex
from cat_desktop.spreadsheets.import_options import ImportOptions
from cat_desktop.spreadsheets.limits import validate_shape
from cat_desktop.spreadsheets.reader import read_grids
from cat_desktop.spreadsheets.score_sheet import ScoreSheet, find_score_sheets, parse_score_sheet

DEFAULT_VERSION = "A"
"""Its items keep their headings without a suffix, so it is represented by an empty version."""


@dataclass(frozen=True, eq=False)
class ScoreSource:
    """A parsed score sheet, with what is needed to parse it again under other options."""

    grids: tuple[Grid, ...]
    """Every sheet of the file, before transposition and corrections."""
    sheet: ScoreSheet
    path: Path | None = None
    is_manual: bool = False
    version: str = ""
    """Sheets of different versions hold different items, even under equal headings."""

    @property
    def title(self) -> str:
        return self.sheet.grid.title

    @property
    def grid(self) -> Grid:
        return next(grid for grid in self.grids if grid.sheet_name == self.sheet.grid.sheet_name)

    def split_by_version(self) -> list[tuple[ScoreSheet, str]]:
        """Return a (sheet, version) pair for each test version in this source."""
        sheet = self.sheet
        if not (sheet.options.has_distinct_versions and sheet.versions):
            return [(sheet, self.version)]
        return [
            (sheet.select_students(indices), "" if name == DEFAULT_VERSION else name)
            for name, indices in sheet.versions.items()
        ]

    def replace_options(self, **changes: Any) -> ScoreSource:
        """Return this source parsed again, with `changes` applied to its import options."""
        return replace(
            self, sheet=parse_score_sheet(self.grid, replace(self.sheet.options, **changes))
        )

    def reset_layout(self, grid: Grid, is_transposed: bool | None = None) -> ScoreSource:
        """Parse `grid`, discarding the options that refer to rows, columns and cells."""
        previous = self.sheet.options
        options = ImportOptions(
            is_transposed, blank_policy=previous.blank_policy, known_items=previous.known_items
        )
        return replace(self, sheet=parse_score_sheet(grid, options))

    def set_orientation(self, is_transposed: bool) -> ScoreSource:
        """Return this source in the given orientation, keeping its cell corrections."""
        if is_transposed:
            validate_shape(self.title, self.grid.column_count, self.grid.row_count)
        previous = self.sheet.options.corrections
        should_swap = is_transposed != self.sheet.grid.is_transposed
        corrections = {cell[::-1] if should_swap else cell: text for cell, text in previous.items()}
        return self.reset_layout(self.grid, is_transposed).replace_options(corrections=corrections)

    def merge_manual_edits(self, edited: ScoreSource) -> ScoreSource:
        """Take the cells of `edited`, which include any corrections, and keep the options."""
        options = self.sheet.options
        roles = {**edited.sheet.options.roles, **options.roles}
        is_student = {**edited.sheet.options.is_student, **options.is_student}
        merged_options = replace(options, roles=roles, is_student=is_student, corrections={})
        return replace(
            self, grids=edited.grids, sheet=parse_score_sheet(edited.grid, merged_options)
        )

    def reload_with_encoding(self, encoding: str) -> ScoreSource:
        """Read the file again in `encoding`. A source with no file is returned unchanged."""
        if self.path is None:
            return self
        grids = tuple(read_grids(self.path, encoding))
        return replace(self, grids=grids, sheet=parse_score_sheet(grids[0], self.sheet.options))


def create_sources(
    grids: Sequence[Grid], banks: Sequence[Bank], path: Path | None = None
) -> list[ScoreSource]:
    """Return a source for each of `grids` that holds scores, recognizing item ids of `banks`."""
    sheets = find_score_sheets(grids, ImportOptions())
    headings = [column.heading for sheet in sheets for column in sheet.columns]
    if bank := find_matching_bank(headings, banks):
        sheets = find_score_sheets(
            grids, ImportOptions(known_items=tuple(item.id for item in bank.items))
        )
    return [ScoreSource(tuple(grids), sheet, path) for sheet in sheets]


def find_matching_bank(headings: Sequence[str], banks: Sequence[Bank]) -> Bank | None:
    """Return the bank whose item ids match the most `headings`, if at least two match."""

    def count_matches(bank: Bank) -> int:
        known_names = NameIndex(item.id for item in bank.items)
        return len({known_names.find(heading) for heading in headings} - {None})

    best_bank = max(banks, key=count_matches, default=None)
    # A single heading such as "mean" may equal an item id by chance.
    return best_bank if best_bank and count_matches(best_bank) > 1 else None
