"""Writing of tables as xlsx or CSV, with text escaped against formula injection."""

import io
import math
import numbers
import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain
from pathlib import Path

from cat_desktop.common.messages import UserError
from cat_desktop.spreadsheets.grid import format_number

_FORMULA_START = re.compile(r"\s*[=+\-@＝＋－＠]|[\t\r]")
_DELIMITER = re.compile(r"[,;\t\r\n]")
_EMBEDDED_FORMULA_START = re.compile(r'(?<=[,;\t\r\n])(?= *"* *([=+\-@＝＋－＠]))')
_ACTIVE_CHARACTER = re.compile(r"[^\d a-z.,;+\-*/^()\[\]{}<>=√π°]|[a-z](?=[\w(])|[^\w)\]}°]\Z")
"""Anything but arithmetic on numbers and single letters, which names no function, cell or file."""
_INVALID_XML_CHARACTER = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")
_MAX_COLUMN_WIDTH = 45

_Value = str | float


def write_table(
    path: Path,
    header: Sequence[str],
    rows: Iterable[Sequence[object]],
    *,
    decimal_separator: str = ".",
) -> None:
    """Write `header` and `rows` atomically to `path`, whose suffix selects xlsx or CSV.

    Numbers are written as numbers, None and NaN as empty cells, and everything else as text. If
    `decimal_separator` is a comma, the CSV delimiter is a semicolon, as such locales expect.
    """
    table = ([_to_cell_value(cell) for cell in row] for row in chain([header], rows))
    match path.suffix.lower():
        case ".xlsx":
            data = _serialize_xlsx(list(table))
        case ".csv":
            data = _serialize_csv(table, decimal_separator)
        case _:
            raise UserError("The name {name} must end in .xlsx or .csv.", name=path.name)
    temporary_path = path.with_name(path.name + ".part")
    try:
        temporary_path.write_bytes(data)
        temporary_path.replace(path)
    except OSError as error:
        temporary_path.unlink(missing_ok=True)
        raise UserError(
            "{path} cannot be saved: {reason}. If it is open in another program, close it there.",
            path=str(path),
            reason=error.strerror,
        ) from None


def _to_cell_value(cell: object) -> _Value:
    if isinstance(cell, numbers.Real):
        return float(cell) if math.isfinite(cell) else ""
    return "" if cell is None else _INVALID_XML_CHARACTER.sub("", str(cell))


def _escape_formulas(text: str) -> str:
    """Put an apostrophe wherever a spreadsheet could start to evaluate `text`.

    A program that expects another delimiter splits inside a quoted cell, so "a;=A1" is escaped too.
    "(3,-2)" is not: its remainder is inert, and the closing quote separates it from the next cell.
    """
    inert_start = max((match.end() for match in _ACTIVE_CHARACTER.finditer(text)), default=0)
    text = _EMBEDDED_FORMULA_START.sub(
        lambda match: "" if match[1] in "+-" and match.start() >= inert_start else "'", text
    )
    return f"'{text}" if _FORMULA_START.match(text) else text


def _serialize_csv(table: Iterator[list[_Value]], decimal_separator: str) -> bytes:
    def format_value(value: _Value) -> str:
        if isinstance(value, float):
            return format_number(value, decimal_separator)
        text = _escape_formulas(value).replace('"', '""')
        # `csv.writer` would quote only for its own delimiter.
        return f'"{text}"' if '"' in text or _DELIMITER.search(text) else text

    delimiter = ";" if decimal_separator == "," else ","
    text = "".join(delimiter.join(map(format_value, row)) + "\r\n" for row in table)
    # Without the byte-order mark, Excel reads UTF-8 in the local code page.
    return text.encode("utf-8-sig")


def _serialize_xlsx(table: list[list[_Value]]) -> bytes:
    import openpyxl
    from openpyxl.cell import WriteOnlyCell
    from openpyxl.styles import Font
    from openpyxl.utils import get_column_letter

    workbook = openpyxl.Workbook(write_only=True)
    sheet = workbook.create_sheet()
    sheet.freeze_panes = "A2"
    for column in range(len(table[0])):
        max_length = max(len(str(row[column])) for row in table[:200] if column < len(row))
        sheet.column_dimensions[get_column_letter(column + 1)].width = min(
            max(max_length + 2, 6), _MAX_COLUMN_WIDTH
        )

    def create_cell(value: _Value, font: object) -> object:
        if not isinstance(value, str) or not value:
            return value if value != "" else None
        cell = WriteOnlyCell(sheet, value)
        cell.data_type = "s"  # openpyxl treats text that starts with "=" as a formula.
        cell.number_format = "@"
        if font:
            cell.font = font
        return cell

    for index, row in enumerate(table):
        sheet.append([create_cell(value, None if index else Font(bold=True)) for value in row])
    data = io.BytesIO()
    workbook.save(data)
    return data.getvalue()
