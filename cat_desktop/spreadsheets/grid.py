"""A rectangular grid of text cells, independent of the file format."""

import math
import re
import unicodedata
from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import chain, count, islice
from typing import Any

import numpy as np
from numpy.typing import NDArray

from cat_desktop.common.array_types import FloatArray, IntArray
from cat_desktop.spreadsheets.limits import validate_shape

_NUMBER = re.compile(r"([+-]?(?:\d{1,18}(?:[.,]\d*)?|[.,]\d+)(?:[eE][+-]?\d{1,2})?)")
_MIXED_FRACTION = re.compile(r"(\d{0,3}) ?([¼½¾])")
_SYMBOL_VALUES = {
    **dict.fromkeys(["✓", "✔", "✔️", "☑", "✅", "true", "pravda", "wahr"], 1.0),
    **dict.fromkeys(["✗", "✘", "❌", "☐", "false", "nepravda", "falsch"], 0.0),
}


def parse_number(text: str) -> float:
    """Parse a number with a decimal point or comma, or a tick (1) or cross (0). Else return NaN."""
    if _NUMBER.fullmatch(text):
        return float(text.replace(",", "."))
    if match := _MIXED_FRACTION.fullmatch(text):
        return int(match[1] or 0) + unicodedata.numeric(match[2])
    return _SYMBOL_VALUES.get(text.casefold(), math.nan)


def format_number(number: float, decimal_separator: str = ".") -> str:
    """Format `number` to 15 significant digits: 12.0 is "12", and 0.30000000000000004 is "0.3"."""
    return f"{number:.15g}".replace(".", decimal_separator)


Cell = tuple[int, int]
"""Zero-based (row, column)."""

_INVISIBLE = re.compile(r"\x1b\[[\d;]*m|[\x00-\x08\x0e-\x1f\x7f\xad\u200b\u200e\u200f\u2060\ufeff]")
_ESCAPED_FORMULA = re.compile(r"'[=+\-@]")
_BATCH_ROW_COUNT = 500


def normalize_cell(text: str) -> str:
    """Strip `text` of extra whitespace, invisible characters and a formula-escaping apostrophe."""
    text = " ".join(unicodedata.normalize("NFC", _INVISIBLE.sub("", text)).split())
    return text[1:] if _ESCAPED_FORMULA.match(text) else text


def format_column_letters(column: int) -> str:
    """Return the spreadsheet name of zero-based `column`: A for 0, AA for 26."""
    quotient, remainder = divmod(column, 26)
    return (format_column_letters(quotient - 1) if quotient else "") + chr(ord("A") + remainder)


@dataclass(frozen=True, eq=False)
class Grid:
    """A dictionary-encoded sheet: each distinct text is stored and parsed once, for speed."""

    source_name: str
    """The file name, for messages."""
    codes: NDArray[np.int32]
    """Indices into `texts`, shape (row_count, column_count). 0 is the empty cell."""
    texts: tuple[str, ...]
    sheet_name: str = ""
    encoding: str = ""
    is_transposed: bool = False
    """Whether rows and columns are swapped relative to the file."""
    lines_by_text: Mapping[str, list[str]] = field(default_factory=dict)
    """The separate lines of each multi-line cell, by its normalized text."""

    @property
    def row_count(self) -> int:
        return int(self.codes.shape[0])

    @property
    def column_count(self) -> int:
        return int(self.codes.shape[1])

    @property
    def title(self) -> str:
        return f"{self.source_name} [{self.sheet_name}]" if self.sheet_name else self.source_name

    @cached_property
    def numbers(self) -> FloatArray:
        """The numeric value of each of `texts`, or NaN."""
        return np.array([parse_number(text) for text in self.texts], dtype=np.float64)

    @cached_property
    def filled_rows(self) -> IntArray:
        """The indices of the rows that have a non-empty cell."""
        return np.flatnonzero(self.codes.any(axis=1))

    def get_text(self, row: int, column: int) -> str:
        return self.texts[int(self.codes[row, column])]

    def get_row(self, row: int) -> list[str]:
        return [self.texts[code] for code in self.codes[row].tolist()]

    def get_column(self, column: int, rows: IntArray) -> list[str]:
        """Return the texts of `column` at the indices `rows`."""
        return [self.texts[code] for code in self.codes[rows, column].tolist()]

    def format_address(self, row: int, column: int) -> str:
        """Return the cell's A1-style address in the original file, undoing any transposition."""
        row, column = (column, row) if self.is_transposed else (row, column)
        return f"{format_column_letters(column)}{row + 1}"

    def transpose(self) -> Grid:
        return replace(self, codes=self.codes.T, is_transposed=not self.is_transposed)

    def apply_corrections(self, corrections: Mapping[Cell, str]) -> Grid:
        """Return a grid in which each cell of `corrections` holds its new text."""
        if not corrections:
            return self
        codes = self.codes.copy()
        code_by_text = _create_code_table(self.texts)
        for cell, text in corrections.items():
            codes[cell] = code_by_text[normalize_cell(text)]
        return replace(self, codes=codes, texts=tuple(code_by_text))


def _create_code_table(initial_keys: Sequence[Any]) -> defaultdict[Any, int]:
    """Return a mapping that assigns consecutive codes to new keys, after `initial_keys`."""
    return defaultdict(count(len(initial_keys)).__next__, zip(initial_keys, count()))


def build_grid(
    source_name: str, rows: Iterable[Sequence[Any]], format_value: Callable[[Any], str] = str
) -> Grid:
    """Build a grid from ragged `rows`, converting each value to text with `format_value`.

    Raises:
        UserError: As soon as the rows read so far exceed a size limit.
    """
    code_by_value = _create_code_table([""])
    batches: list[tuple[IntArray, NDArray[np.int32]]] = []
    row_count = column_count = 0
    row_iterator = iter(rows)
    while batch := list(islice(row_iterator, _BATCH_ROW_COUNT)):
        lengths = np.fromiter(map(len, batch), np.intp, len(batch))
        row_count, column_count = row_count + len(batch), max(column_count, int(lengths.max()))
        validate_shape(source_name, row_count, column_count)
        cells = map(code_by_value.__getitem__, chain.from_iterable(batch))
        batches.append((lengths, np.fromiter(cells, np.int32, int(lengths.sum()))))

    code_by_text = _create_code_table([""])
    text_codes = np.array(
        [code_by_text[normalize_cell(format_value(value))] for value in code_by_value],
        dtype=np.int32,
    )
    codes = np.zeros((row_count, column_count), dtype=np.int32)
    for start, (lengths, flat_codes) in zip(count(0, _BATCH_ROW_COUNT), batches):
        block = codes[start : start + len(lengths)]
        block[np.arange(column_count) < lengths[:, None]] = text_codes[flat_codes]
    used_rows, used_columns = (np.flatnonzero(codes.any(axis=axis)) for axis in (1, 0))
    codes = codes[: used_rows.max(initial=-1) + 1, : used_columns.max(initial=-1) + 1]
    multiline_values = (
        value for value in code_by_value if isinstance(value, str) and "\n" in value
    )
    lines_by_text = {
        normalize_cell(text): list(map(normalize_cell, text.split("\n")))
        for text in multiline_values
    }
    return Grid(source_name, codes, tuple(code_by_text), lines_by_text=lines_by_text)
