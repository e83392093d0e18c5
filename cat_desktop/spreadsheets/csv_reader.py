"""Parsing of CSV, TSV and pasted text, with encoding and delimiter detection."""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from itertools import islice

from cat_desktop.common.messages import UserError
from cat_desktop.common.text_decoding import ENCODINGS
from cat_desktop.spreadsheets.grid import Grid, build_grid
from cat_desktop.spreadsheets.limits import MAX_COLUMNS, create_too_large_error

_DELIMITERS = "\t;|,"
_DELIMITER_DECLARATION = re.compile(r'"?sep=(.)"?[,;\t]*(\r\n|\r|\n)', re.IGNORECASE)
_CODE_FENCE = re.compile(r"^```\w*(?=\r?$)", re.MULTILINE)
_RESIDUAL_DELIMITER = re.compile(r"[\t;|]|(?<!\d),|,(?!\d)")
_SAMPLE_LENGTH = 100_000
_SAMPLE_ROW_COUNT = 200
_MAX_LINE_LENGTH = 200 * MAX_COLUMNS

csv.field_size_limit(_MAX_LINE_LENGTH)


def parse_csv_bytes(source_name: str, data: bytes, encoding: str | None = None) -> Grid:
    """Decode and parse `data`, detecting the encoding if `encoding` is None."""
    import chardet

    encoding = (
        encoding
        or chardet.detect(data, max_bytes=len(data) + 1, include_encodings=ENCODINGS)["encoding"]
    )
    if encoding is None:
        raise create_unreadable_error(source_name)
    try:
        text = data.decode(encoding)
    except UnicodeError, LookupError:
        raise UserError(
            "{source} is not in the encoding {encoding}. Choose another, or save it as xlsx.",
            source=source_name,
            encoding=encoding,
        ) from None
    return replace(parse_csv_text(source_name, text), encoding=encoding)


def create_unreadable_error(source_name: str) -> UserError:
    """Return the error for a file that is damaged, encrypted or not a spreadsheet."""
    return UserError(
        "{source} is damaged, has a password or is not a spreadsheet. Open it in your "
        "spreadsheet program and save it as xlsx, xls, ods or CSV.",
        source=source_name,
    )


def parse_csv_text(source_name: str, text: str) -> Grid:
    """Parse `text`, detecting its delimiter unless a `sep=` line declares one."""
    text = text.removeprefix("\ufeff")
    if re.match(r"\s*<(\?xml|!doctype|html|table)", text, re.IGNORECASE):
        raise create_unreadable_error(source_name)
    if text.startswith("```"):
        text = _CODE_FENCE.sub("", text)
    if declaration := _DELIMITER_DECLARATION.match(text):
        # Excel hides this line, so it does not count toward cell addresses.
        text, delimiter = text[declaration.end() :], declaration[1]
    else:
        sample = text[:_SAMPLE_LENGTH]
        delimiter = max(_DELIMITERS, key=lambda candidate: _score_delimiter(sample, candidate))
        delimiter = delimiter if _score_delimiter(sample, delimiter) else ","
    return build_grid(source_name, _iter_rows(source_name, text, delimiter))


def _score_delimiter(sample: str, delimiter: str) -> float:
    """Score `delimiter` by how many rows it splits, how evenly, and how few delimiters remain."""
    reader = csv.reader(io.StringIO(sample, newline=""), delimiter=delimiter, skipinitialspace=True)
    rows = [row for row in islice(reader, _SAMPLE_ROW_COUNT) if len(row) > 1]
    modal_row_count = max(Counter(map(len, rows)).values(), default=0)
    clean_cell_score = sum(
        sum(not _RESIDUAL_DELIMITER.search(cell) for cell in row) / len(row) for row in rows
    )
    return len(rows) + modal_row_count + clean_cell_score


def _iter_lines(source_name: str, text: str) -> Iterator[str]:
    for line in io.StringIO(text, newline=""):
        if len(line) > _MAX_LINE_LENGTH:
            raise create_too_large_error(source_name)
        yield line


def _iter_rows(source_name: str, text: str, delimiter: str) -> Iterator[list[str]]:
    reader = csv.reader(_iter_lines(source_name, text), delimiter=delimiter, skipinitialspace=True)
    line_count = column_count = 0
    try:
        for row in reader:
            if len(row) > MAX_COLUMNS:
                raise create_too_large_error(source_name)
            # A cell may span lines, but one that contains a whole row indicates an unclosed quote.
            if reader.line_num > line_count + 1 and any(
                "\n" in cell.replace("\r", "\n") and cell.count(delimiter) >= column_count - 1 > 0
                for cell in row
            ):
                raise csv.Error
            line_count, column_count = reader.line_num, max(column_count, len(row))
            yield row
    except csv.Error:
        raise UserError(
            '{source}: line {line} opens a quotation mark (") that is not closed.',
            source=source_name,
            line=line_count + 1,
        ) from None
