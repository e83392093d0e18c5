"""A simulated class (20 students, 6 items), and helpers that vary its score sheet."""

import csv
import io

import numpy as np

from cat_desktop.spreadsheets.import_options import ImportOptions
from cat_desktop.spreadsheets.reader import parse_pasted_text, read_grids
from cat_desktop.spreadsheets.score_sheet import find_score_sheets, parse_score_sheet
from tests.support.paths import TESTS_DIRECTORY

SHEETS_DIRECTORY = TESTS_DIRECTORY / "spreadsheets" / "files"
HEADER, *STUDENT_ROWS = csv.reader(
    (SHEETS_DIRECTORY / "clean.csv").read_text(encoding="utf-8").splitlines()
)
IDS = [row[0] for row in STUDENT_ROWS]
NAMES = [row[1] for row in STUDENT_ROWS]
RESPONSE_MATRIX = np.array([row[2:] for row in STUDENT_ROWS], dtype=float)
TOTALS = RESPONSE_MATRIX.sum(axis=1).astype(int)


def format_csv(rows, delimiter=","):
    text = io.StringIO()
    csv.writer(text, delimiter=delimiter).writerows(rows)
    return text.getvalue()


def parse_sheet_rows(rows, delimiter=",", **options):
    return parse_score_sheet(
        parse_pasted_text("marks", format_csv(rows, delimiter)), ImportOptions(**options)
    )


def read_sheet_file(path, **options):
    (sheet,) = find_score_sheets(read_grids(SHEETS_DIRECTORY / path), ImportOptions(**options))
    return sheet


def insert_column(heading, values, index=None, rows=(HEADER, *STUDENT_ROWS)):
    """Return a copy of `rows` with a column inserted at `index`, by default at the end."""
    index = len(rows[0]) if index is None else index
    cells = [heading, *values]
    return [[*row[:index], cell, *row[index:]] for row, cell in zip(rows, cells, strict=True)]


def replace_cell(row, column, text, rows=(HEADER, *STUDENT_ROWS)):
    """Return a copy of `rows` with one cell set to `text`."""
    new_rows = [list(cells) for cells in rows]
    new_rows[row][column] = text
    return new_rows
