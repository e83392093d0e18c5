"""Size validation of an xlsx or ods archive before it is parsed.

The parser allocates the whole rectangle out to the farthest non-empty cell, and an allocation
failure there aborts the process. File size alone therefore does not bound memory use.
"""

import re
from collections.abc import Iterator
from functools import reduce
from zipfile import ZipFile, ZipInfo

from cat_desktop.common.messages import UserError
from cat_desktop.spreadsheets import limits

_CHUNK_SIZE = 4 * limits.MB
_RATIO_EXEMPT_SIZE = 5 * limits.MB
_MAX_MEMBER_COUNT = 5_000

# These match only non-empty cells: `<c r="A1" s="2"/>` is formatting, and may occur anywhere.
_NON_EMPTY_CELL = rb"""["'][^<>/]*><(?!/)"""
_NARROW_COLUMN_COUNT = 78
"""Columns A to BZ. Up to this width, `limits.MAX_ROWS` implies `limits.MAX_CELLS`."""
_WIDE_CELL = re.compile(rb"""r=["']([C-Zc-z][A-Za-z]|[A-Za-z]{3,9})\d+""" + _NON_EMPTY_CELL)

_ODS_ROW = re.compile(rb"<table:table-row\b")
_ODS_ROWS_REPEATED = re.compile(rb"""number-rows-repeated=["'](\d{1,18})""")
_ODS_COLUMNS_REPEATED = re.compile(rb"""number-columns-repeated=["'](\d{1,18})""")


def validate_archive(source_name: str, archive: ZipFile) -> None:
    """Raise UserError if `archive`, or any sheet in it, exceeds a size limit."""
    members = archive.infolist()
    uncompressed_size = sum(member.file_size for member in members)
    compressed_size = sum(member.compress_size for member in members)
    max_size = min(
        limits.MAX_UNPACKED_MB * limits.MB, limits.MAX_COMPRESSION_RATIO * compressed_size
    )
    if uncompressed_size > max(max_size, _RATIO_EXEMPT_SIZE) or len(members) > _MAX_MEMBER_COUNT:
        raise UserError(
            "{source} would unpack to {size:,} MB. The limit is {limit:,} MB, and {packing} times "
            "the size of the file.",
            source=source_name,
            size=uncompressed_size // limits.MB,
            limit=limits.MAX_UNPACKED_MB,
            packing=limits.MAX_COMPRESSION_RATIO,
        )
    # Reading every member also verifies its declared size, since zipfile stops at that size and
    # checks the CRC.
    for member in members:
        if member.filename == "content.xml":
            _validate_ods(source_name, _iter_chunks(archive, member, b"<table:table-row"))
        else:
            _validate_xlsx(source_name, archive, member)


def _iter_chunks(archive: ZipFile, member: ZipInfo, boundary: bytes) -> Iterator[bytes]:
    """Yield the bytes of `member` in chunks that end just before `boundary` where it occurs."""
    remainder = b""
    with archive.open(member) as stream:
        while chunk := stream.read(_CHUNK_SIZE):
            head, separator, tail = (remainder + chunk).rpartition(boundary)
            yield head if head else separator + tail
            remainder = separator + tail if head else b""
    yield remainder


def _validate_xlsx(source_name: str, archive: ZipFile, member: ZipInfo) -> None:
    column_count = _NARROW_COLUMN_COUNT
    _validate_row_count(source_name, archive, member, limits.MAX_ROWS)
    for chunk in _iter_chunks(archive, member, b"<c "):
        for letters in set(_WIDE_CELL.findall(chunk)):
            column_count = max(
                column_count,
                reduce(lambda number, byte: number * 26 + byte - 64, letters.upper(), 0),
            )
        limits.validate_shape(source_name, 1, column_count)
    if column_count > _NARROW_COLUMN_COUNT:
        _validate_row_count(source_name, archive, member, limits.MAX_CELLS // column_count)


def _validate_row_count(
    source_name: str, archive: ZipFile, member: ZipInfo, max_row_count: int
) -> None:
    """Reject a non-empty cell far beyond `max_row_count`. The exact limit applies after parsing."""
    first_digit, other_digits = str(max_row_count)[0], str(max_row_count)[1:]
    excess_row_number = rb"(?:\d{%d,}|(?![0-%s])\d{%d})" % (
        len(other_digits) + 2,
        first_digit.encode(),
        len(other_digits) + 1,
    )
    unnumbered_cells = rb"""["'][^<>/]*>\s*<(?:\w+:)?c(?![^<>]* r=)"""
    out_of_range_cell = re.compile(
        rb"""r=["'](?:[A-Za-z]+%s%s|%s%s)"""
        % (excess_row_number, _NON_EMPTY_CELL, excess_row_number, unnumbered_cells)
    )
    if any(map(out_of_range_cell.search, _iter_chunks(archive, member, b"<c "))):
        raise limits.create_too_large_error(source_name)


def _validate_ods(source_name: str, chunks: Iterator[bytes]) -> None:
    """Validate the sheet size, counting repeated rows and cells only before a non-empty cell."""
    row_count = column_count = 0
    for chunk in chunks:
        for row in _ODS_ROW.split(chunk)[1:]:
            repeat_match = _ODS_ROWS_REPEATED.search(row, 0, row.find(b">"))
            row_count += int(repeat_match[1]) if repeat_match else 1
            if (last_value_offset := row.rfind(b"value-type")) >= 0:
                end = row.find(b">", last_value_offset)
                repeat_count = sum(
                    int(count) - 1 for count in _ODS_COLUMNS_REPEATED.findall(row, 0, end)
                )
                column_count = max(
                    column_count, row.count(b"<table:table-cell", 0, end) + repeat_count
                )
                limits.validate_shape(source_name, row_count, column_count)
            if b"</table:table>" in row:
                row_count = column_count = 0
