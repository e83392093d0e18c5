"""Manually entered scores, stored after each keystroke until the wizard finishes."""

import json
import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from cat_desktop.common.messages import UserError
from cat_desktop.psychometrics.models.blueprint import ItemSpec
from cat_desktop.services.calibration import stored_keys
from cat_desktop.services.calibration.score_sources import ScoreSource
from cat_desktop.spreadsheets import header_keywords
from cat_desktop.spreadsheets.grid import Cell, build_grid, format_number, parse_number
from cat_desktop.spreadsheets.identity_columns import ColumnRole
from cat_desktop.spreadsheets.import_options import ImportOptions
from cat_desktop.spreadsheets.score_sheet import parse_score_sheet
from cat_desktop.spreadsheets.score_sheet_template import build_template_rows
from cat_desktop.storage.database import Database

FIRST_SCORE_ROW = 2
FIRST_SCORE_COLUMN = 2


@dataclass
class ManualSheet:
    """An editable score sheet."""

    title: str
    rows: list[list[str]]
    """The header, the maximum scores and then the students. Each row is id, name and scores."""

    @classmethod
    def create_blank(
        cls, title: str, items: Mapping[str, ItemSpec], students: Sequence[tuple[str, str]]
    ) -> ManualSheet:
        """Create a sheet for `items`, by printed number, and `students`, as (id, name)."""
        header, body = build_template_rows(items, students)
        rows = [
            [format_number(cell) if isinstance(cell, float) else str(cell) for cell in row]
            for row in body
        ]
        return cls(title, [header, *(row + [""] * (len(header) - len(row)) for row in rows)])

    def get_max_score(self, column: int) -> float:
        """Return the maximum score of `column`, or NaN if none was entered."""
        return parse_number(self.rows[1][column])

    def compute_total(self, row: int) -> float | None:
        """Return the sum of the scores in `row`, or None if it has none."""
        scores = map(parse_number, self.rows[row][FIRST_SCORE_COLUMN:])
        valid_scores = [score for score in scores if not math.isnan(score)]
        return math.fsum(valid_scores) if valid_scores else None

    def add_item(self) -> None:
        column_count = len(self.rows[0])
        for row in self.rows:
            row.append("")
        self.rows[0][column_count] = str(column_count - FIRST_SCORE_COLUMN + 1)

    def find_first_unscored_row(self) -> int:
        rows = range(FIRST_SCORE_ROW, len(self.rows))
        unscored_rows = (row for row in rows if not any(self.rows[row][FIRST_SCORE_COLUMN:]))
        return next(unscored_rows, len(self.rows))

    def is_invalid_score(self, row: int, column: int) -> bool:
        text = self.rows[row][column]
        if column < FIRST_SCORE_COLUMN or not text or header_keywords.ABSENT.matches(text):
            return False
        return not parse_number(text) >= 0 or parse_number(text) > self.get_max_score(column)

    def to_values(self) -> list[list[object]]:
        """Return the rows, with scores converted to numbers."""
        return [
            [
                *row[:FIRST_SCORE_COLUMN],
                *(_parse_number_or_text(cell) for cell in row[FIRST_SCORE_COLUMN:]),
            ]
            for row in self.rows
        ]

    def to_source(self) -> ScoreSource:
        grid = build_grid(self.title, self.rows)
        roles = dict.fromkeys(range(FIRST_SCORE_COLUMN, grid.column_count), ColumnRole.ITEM)
        named_rows = [
            row for row in range(FIRST_SCORE_ROW, grid.row_count) if grid.get_text(row, 1)
        ]
        options = ImportOptions(False, 0, roles=roles, is_student=dict.fromkeys(named_rows, True))
        return ScoreSource((grid,), parse_score_sheet(grid, options), is_manual=True)


def _parse_number_or_text(cell: str) -> object:
    return cell if math.isnan(number := parse_number(cell)) else number


@dataclass(frozen=True)
class _StoredSheets:
    """The stored form of all manual sheets."""

    rows_by_title: dict[str, list[list[str]]]
    version: int = stored_keys.MANUAL_SHEETS_VERSION

    @classmethod
    def from_json(cls, text: str) -> _StoredSheets:
        document = json.loads(text)
        version = document.get(stored_keys.MANUAL_SHEETS("version"), 1)
        if version != stored_keys.MANUAL_SHEETS_VERSION:
            raise UserError(
                "The typed marks were saved in format {version}, but this version of the app "
                "reads only format {supported}. Update the app to use them or type more.",
                version=version,
                supported=stored_keys.MANUAL_SHEETS_VERSION,
            )
        return cls(document[stored_keys.MANUAL_SHEETS("rows_by_title")])

    def to_json(self) -> str:
        return json.dumps(stored_keys.MANUAL_SHEETS.to_dict(self))


class ManualSheetStore:
    """Persists unfinished manual sheets in the settings of `database`."""

    def __init__(self, database: Database) -> None:
        self._database = database

    def load_all(self) -> dict[str, ManualSheet]:
        """Return the stored sheets by title.

        Raises:
            UserError: If the format version is unsupported. Every write loads first, so such
                sheets are never overwritten.
        """
        text = self._database.get_setting(stored_keys.MANUAL_SHEETS_SETTING)
        rows_by_title = _StoredSheets.from_json(text).rows_by_title if text else {}
        return {title: ManualSheet(title, rows) for title, rows in rows_by_title.items()}

    def make_unique_title(self, title: str) -> str:
        existing_sheets = self.load_all()
        numbered_titles = (f"{title} ({number})" for number in range(2, len(existing_sheets) + 2))
        return next(
            candidate for candidate in (title, *numbered_titles) if candidate not in existing_sheets
        )

    def save(self, sheet: ManualSheet) -> None:
        self._save_all(self.load_all() | {sheet.title: sheet})

    def update_cell(self, title: str, cell: Cell, text: str) -> None:
        sheet = self.load_all()[title]
        sheet.rows[cell[0]][cell[1]] = text
        self.save(sheet)

    def delete(self, title: str) -> None:
        sheets = self.load_all()
        sheets.pop(title, None)
        self._save_all(sheets)

    def _save_all(self, sheets: dict[str, ManualSheet]) -> None:
        stored_sheets = _StoredSheets({title: sheet.rows for title, sheet in sheets.items()})
        self._database.set_setting(stored_keys.MANUAL_SHEETS_SETTING, stored_sheets.to_json())
