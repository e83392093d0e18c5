"""Parsing of xlsx, xls and ods workbooks."""

import datetime
import io
import re
import warnings
import zipfile
import zlib
from collections.abc import Iterator
from dataclasses import replace
from itertools import chain, repeat
from typing import Any

import python_calamine as calamine

from cat_desktop.common.messages import UserError
from cat_desktop.spreadsheets import limits
from cat_desktop.spreadsheets.archive_validation import validate_archive
from cat_desktop.spreadsheets.csv_reader import create_unreadable_error
from cat_desktop.spreadsheets.grid import Grid, build_grid, format_number

ZIP_SIGNATURE = b"PK\x03\x04"
XLS_SIGNATURE = b"\xd0\xcf\x11\xe0"
_FORMAT_SAMPLE_ROW_COUNT = 60


def parse_workbook(source_name: str, data: bytes) -> list[Grid]:
    """Return the visible, non-empty sheets of the workbook in `data`."""
    try:
        has_zero_padding = data.startswith(ZIP_SIGNATURE) and _inspect_archive(source_name, data)
        with calamine.CalamineWorkbook.from_filelike(io.BytesIO(data)) as workbook:
            grids = list(_iter_sheets(source_name, workbook))
    except calamine.CalamineError, zipfile.BadZipFile, zlib.error, EOFError, RuntimeError:
        raise create_unreadable_error(source_name) from None
    grids = _restore_leading_zeros(data, grids) if has_zero_padding else grids
    return grids if len(grids) > 1 else [replace(grid, sheet_name="") for grid in grids]


def _inspect_archive(source_name: str, data: bytes) -> bool:
    """Validate the archive's size, and return whether it defines a zero-padded number format."""
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        names = archive.namelist()
        if "xl/workbook.bin" in names:
            raise create_unreadable_error(source_name)
        validate_archive(source_name, archive)
        styles = archive.read("xl/styles.xml") if "xl/styles.xml" in names else b""
        return bool(re.search(rb'formatCode="00+"', styles))


def _iter_sheets(source_name: str, workbook: calamine.CalamineWorkbook) -> Iterator[Grid]:
    names = [
        metadata.name
        for metadata in workbook.sheets_metadata
        if metadata.typ == calamine.SheetTypeEnum.WorkSheet
        and metadata.visible == calamine.SheetVisibleEnum.Visible
    ]
    if len(names) > limits.MAX_SHEETS:
        raise UserError(
            "{source} has more than {limit} sheets.", source=source_name, limit=limits.MAX_SHEETS
        )
    cell_count = 0
    for name in names:
        sheet = workbook.get_sheet_by_name(name, load_merged_cells=False)
        if sheet.start is None or sheet.end is None:
            continue
        row_count, column_count = sheet.end[0] + 1, sheet.end[1] + 1
        limits.validate_shape(source_name, row_count, column_count)
        cell_count += row_count * column_count
        if cell_count > limits.MAX_CELLS:
            raise limits.create_too_large_error(source_name)
        # Rows start at the top of the sheet, but omit its leading empty columns.
        rows = sheet.iter_rows(preserve_errors=True)
        padded_rows = (
            [*chain(repeat("", column_count - len(row)), map(_to_hashable, row))]
            if _needs_conversion(row, column_count)
            else row
            for row in rows
        )
        grid = build_grid(source_name, padded_rows, _format_value)
        if grid.row_count:
            yield replace(grid, sheet_name=name)


def _needs_conversion(row: list[Any], column_count: int) -> bool:
    return len(row) < column_count or calamine.CellError in map(type, row)


def _to_hashable(value: object) -> object:
    return value.value if isinstance(value, calamine.CellError) else value


def _format_value(value: object) -> str:
    if isinstance(value, float | int):
        return format_number(value)
    if isinstance(value, datetime.datetime):
        return value.isoformat(sep=" ").removesuffix(" 00:00:00")
    return str(value)


def _restore_leading_zeros(data: bytes, grids: list[Grid]) -> list[Grid]:
    """Zero-pad ids such as 007, stored as 7 with the format 000, which calamine does not report."""
    import openpyxl

    with warnings.catch_warnings(action="ignore"):
        workbook = openpyxl.load_workbook(io.BytesIO(data), read_only=True)
    padded_grids = []
    for grid in grids:
        digit_counts = {
            cell.column - 1: len(cell.number_format)
            for row in workbook[grid.sheet_name].iter_rows(max_row=_FORMAT_SAMPLE_ROW_COUNT)
            for cell in row
            if cell.value is not None and re.fullmatch("00+", cell.number_format)
        }
        corrections = {
            (row, column): text.zfill(length)
            for column, length in digit_counts.items()
            if column < grid.column_count
            for row in range(grid.row_count)
            if (text := grid.get_text(row, column)).isdecimal()
        }
        padded_grids.append(grid.apply_corrections(corrections))
    return padded_grids
