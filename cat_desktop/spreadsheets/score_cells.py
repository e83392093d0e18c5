"""Parsing and validation of the score cells of a sheet."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cached_property
from itertools import islice

import numpy as np

from cat_desktop.common.array_types import BoolArray, FloatArray, IntArray
from cat_desktop.common.messages import Message
from cat_desktop.spreadsheets import header_keywords
from cat_desktop.spreadsheets.column_classification import SheetColumn
from cat_desktop.spreadsheets.grid import Grid, parse_number
from cat_desktop.spreadsheets.import_options import BlankPolicy, ImportIssue, IssueKind

_SCORE_OUT_OF = re.compile(r"(\d{1,3}(?:[.,]\d\d?)?|--) ?/ ?([1-9]\d{0,2}(?:[.,]\d\d?)?)")


def extract_max_scores(grid: Grid, first_row: int) -> tuple[Grid, dict[int, float]]:
    """Reduce cells such as "3/4" to the score, in columns with a consistent denominator.

    Returns the new grid and each such column's maximum score. Rows before `first_row` are kept.
    """
    texts_with_slash = ((code, text) for code, text in enumerate(grid.texts) if "/" in text)
    match_by_code = {
        code: match for code, text in texts_with_slash if (match := _SCORE_OUT_OF.fullmatch(text))
    }
    if not match_by_code:
        return grid, {}
    max_score_by_code = np.zeros(len(grid.texts))
    max_score_by_code[list(match_by_code)] = [
        parse_number(match[2]) for match in match_by_code.values()
    ]
    score_codes = np.arange(len(grid.texts), dtype=np.int32)
    score_codes[list(match_by_code)] = len(grid.texts) + np.arange(len(match_by_code))
    codes, max_scores = grid.codes.copy(), {}
    for column, cells in enumerate(codes[first_row:].T):
        matching_codes = cells[max_score_by_code[cells] > 0]
        if (
            2 * len(matching_codes) <= np.count_nonzero(cells)
            or len(np.unique(max_score_by_code[matching_codes])) > 1
        ):
            continue
        max_score = float(max_score_by_code[matching_codes[0]])
        observed_scores = {
            parse_number(match_by_code[code][1]) for code in np.unique(matching_codes).tolist()
        }
        # "1/2" alone, or "1/4" and "3/4" among integer scores, may be fractional scores.
        is_among_integers = 5 * np.count_nonzero(grid.numbers[cells] > 0) > len(matching_codes)
        if (len(observed_scores) > 1 and not is_among_integers) or observed_scores & {0, max_score}:
            cells[:] = score_codes[cells]
            max_scores[column] = max_score
    texts = (*grid.texts, *(match[1] for match in match_by_code.values()))
    return replace(grid, codes=codes, texts=texts), max_scores


MAX_SCORE = 1_000
MAX_CATEGORY_COUNT = 101
"""The maximum number of distinct scores of one item."""
_MAX_ISSUE_COUNT = 500
_DASHES = frozenset([*"-–—.", "--"])
_DIGIT_LOOKALIKES = frozenset("lIoO")


class ScoreCells:
    """The cells of `grid` at `rows` and the columns `items`, shape (student_count, item_count)."""

    def __init__(self, grid: Grid, rows: IntArray, items: Sequence[SheetColumn]) -> None:
        self.grid, self.rows, self.items = grid, rows, items
        self.codes = grid.codes[rows][:, [item.index for item in items]]
        self.values: FloatArray = grid.numbers[self.codes]

    def _mask_codes(self, codes: Sequence[int]) -> BoolArray:
        is_selected = np.zeros(len(self.grid.texts), dtype=np.bool_)
        is_selected[list(codes)] = True
        return is_selected[self.codes]

    @cached_property
    def _non_numeric_texts(self) -> dict[int, str]:
        code_counts = np.bincount(self.codes[np.isnan(self.values)])
        return {code: self.grid.texts[code] for code in np.flatnonzero(code_counts).tolist()}

    @cached_property
    def is_blank(self) -> BoolArray:
        return self._mask_codes(
            [code for code, text in self._non_numeric_texts.items() if not text or text in _DASHES]
        )

    @cached_property
    def is_dash(self) -> BoolArray:
        return np.asarray(self.is_blank & (self.codes > 0))

    @cached_property
    def is_marked_absent(self) -> BoolArray:
        """Whether each cell holds a keyword such as "absent" or "n/a"."""
        return self._mask_codes(
            [
                code
                for code, text in self._non_numeric_texts.items()
                if header_keywords.ABSENT.matches(text)
            ]
        )

    def detect_unscored_rows(self) -> BoolArray:
        """Return whether each row has no score and at most one distinct text, in any language."""
        is_unscored = np.asarray(np.isnan(self.values).all(axis=1))
        for index in np.flatnonzero(
            is_unscored & ~(self.is_blank | self.is_marked_absent).all(axis=1)
        ):
            texts = {self.grid.texts[code] for code in self.codes[index]} - {""}
            is_unscored[index] = len(texts) == 1 and not texts & _DIGIT_LOOKALIKES
        return is_unscored

    def to_response_matrix(self, blank_policy: BlankPolicy | None) -> FloatArray:
        """Return the scores, with NaN for a missing one, shape (student_count, item_count)."""
        return (
            np.where(self.is_blank, 0.0, self.values)
            if blank_policy is BlankPolicy.ZERO
            else self.values
        )

    def find_blank_issue(self) -> ImportIssue | None:
        """Return an issue if there are blanks but no zeros, since a blank may then mean zero."""
        is_blank = self.is_blank & np.isfinite(self.values).any(axis=0)
        if not is_blank.any() or (self.values == 0).any():
            return None
        row, item_index = divmod(int(is_blank.argmax()), len(self.items))
        cell = int(self.rows[row]), self.items[item_index].index
        message = Message(
            "There are blank cells, such as {cell}, but not one zero. Does a blank mean no "
            "points, or that the student was not given the question?",
            cell=self.grid.format_address(*cell),
        )
        return ImportIssue(message, cell, IssueKind.BLANK)

    def find_issues(self) -> list[ImportIssue]:
        """Return the issues of invalid cells and of columns with too many distinct scores."""
        return [
            *islice(self._iter_cell_issues(), _MAX_ISSUE_COUNT),
            *self._iter_category_count_issues(),
        ]

    def _iter_cell_issues(self) -> Iterator[ImportIssue]:
        stated_max_scores = np.array([item.max_score or np.nan for item in self.items])
        upper_bounds = np.where(
            np.isnan(stated_max_scores), self._estimate_upper_bounds(), stated_max_scores
        )
        is_unparsable = np.isnan(self.values) & ~self.is_blank & ~self.is_marked_absent
        is_invalid = (
            is_unparsable | (self.values < 0) | (self.values > np.minimum(upper_bounds, MAX_SCORE))
        )
        for row in np.flatnonzero(is_invalid.any(axis=1)):
            for item in np.flatnonzero(is_invalid[row]).tolist():
                cell = int(self.rows[row]), self.items[item].index
                message = _describe_invalid_cell(
                    self.grid, cell, self.items[item], self.values[row, item]
                )
                yield ImportIssue(message, cell)

    @cached_property
    def _distinct_scores(self) -> list[FloatArray]:
        """The distinct scores of each item, ascending."""
        used_codes = (np.flatnonzero(np.bincount(codes)) for codes in self.codes.T)
        numbers = (self.grid.numbers[codes] for codes in used_codes)
        return [np.unique(values[np.isfinite(values)]) for values in numbers]

    def _estimate_upper_bounds(self) -> FloatArray:
        """Bound each item below a jump to 9 or more: a doubled key or a missing-value code."""
        upper_bounds = np.full(len(self.items), np.inf)
        highest_scores = [scores.max(initial=1.0) for scores in self._distinct_scores]
        for item_index, scores in enumerate(self._distinct_scores):
            median_highest = (
                np.median(np.delete(highest_scores, item_index)) if len(highest_scores) > 1 else 1.0
            )
            lower, upper = np.maximum(scores[:-1], 1), scores[1:]
            is_jump = (
                (upper >= max(9, 2.5 * median_highest)) & (upper >= 2.5 * lower) & (lower < upper)
            )
            # In a small class, a long item also has gaps between scores, but with many scores above
            # them.
            is_jump &= np.arange(len(upper), 0, -1) <= 2
            if is_jump.any():
                upper_bounds[item_index] = lower[is_jump.argmax()]
        return upper_bounds

    def _iter_category_count_issues(self) -> Iterator[ImportIssue]:
        for item, scores in zip(self.items, self._distinct_scores, strict=True):
            if len(scores) > MAX_CATEGORY_COUNT:
                yield ImportIssue(
                    Message(
                        "“{heading}” holds {count} different scores. A question may have {limit}.",
                        heading=item.heading,
                        count=len(scores),
                        limit=MAX_CATEGORY_COUNT,
                    ),
                    (int(self.rows[0]), item.index),
                    IssueKind.ROLE,
                )


def _describe_invalid_cell(
    grid: Grid, cell: tuple[int, int], item: SheetColumn, value: float
) -> Message:
    placeholders = {
        "cell": grid.format_address(*cell),
        "text": grid.get_text(*cell)[:40],
        "item": item.heading,
    }
    if np.isnan(value):
        return Message(
            "Cell {cell} (question {item}) holds “{text}”, which is not a mark.", **placeholders
        )
    if value < 0 or value > MAX_SCORE:
        return Message(
            "Cell {cell} (question {item}) holds {text}. Marks run from 0 to {limit} at most.",
            limit=MAX_SCORE,
            **placeholders,
        )
    if item.max_score:
        return Message(
            "Cell {cell} holds {text} points, but question {item} is out of {maximum:g}.",
            maximum=item.max_score,
            **placeholders,
        )
    return Message(
        "Cell {cell} holds {text}, far above the other marks for question {item}. Correct it, or "
        "state the maximum in a row labelled “Max”.",
        **placeholders,
    )
