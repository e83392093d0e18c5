"""Heuristic classification of a score sheet's columns.

A column of small numbers under an unusual heading could be an item or a covariate. Unless the sheet
holds evidence for one of them, the column is flagged as ambiguous and the user is asked.
"""

import re
from collections import Counter
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from cat_desktop.common.array_types import FloatArray, IntArray
from cat_desktop.common.messages import Message
from cat_desktop.spreadsheets import derived_columns, header_keywords, identity_columns
from cat_desktop.spreadsheets.grid import Grid
from cat_desktop.spreadsheets.header_detection import Header
from cat_desktop.spreadsheets.header_keywords import NameIndex
from cat_desktop.spreadsheets.identity_columns import ColumnRole
from cat_desktop.spreadsheets.import_options import ImportOptions
from cat_desktop.spreadsheets.private_columns import is_private_column

_SAMPLE_ROW_COUNT = 400
_MAX_SUBTOTAL_SEARCH_COLUMNS = 150
_LETTER_OR_ROMAN = re.compile(r"[a-z]|[ivx]{2,5}")


@dataclass(frozen=True)
class SheetColumn:
    """A column of a score sheet and its role."""

    index: int
    heading: str
    role: ColumnRole
    reason: Message | None = None
    """Why the column is ignored, if it is."""
    max_score: float | None = None
    """The maximum score that the sheet or the user states, if any."""
    is_ambiguous: bool = False


_Classification = tuple[ColumnRole, Message | None]
_ITEM: _Classification = (ColumnRole.ITEM, None)
_COVARIATE: _Classification = (ColumnRole.COVARIATE, None)
_TOTAL: _Classification = (ColumnRole.IGNORED, Message("worked out from the marks"))
_REMARKS: _Classification = (ColumnRole.IGNORED, Message("remarks"))
_ROW_COUNTER: _Classification = (ColumnRole.IGNORED, Message("row numbers"))
_EMPTY: _Classification = (ColumnRole.IGNORED, Message("empty"))
_SECOND_ID: _Classification = (ColumnRole.IGNORED, Message("a second id"))
_UNKNOWN_ITEM: _Classification = (ColumnRole.IGNORED, Message("not one of the questions"))
_ANSWERS: _Classification = (
    ColumnRole.IGNORED,
    Message("answers, whose points have their own column"),
)
_UNSCORED: _Classification = (ColumnRole.IGNORED, Message("no points"))
_PRIVATE: _Classification = (ColumnRole.IGNORED, Message("private, so never stored"))
_AMBIGUOUS: _Classification = (ColumnRole.IGNORED, Message("not decided yet"))


def get_explicit_roles(headings: list[str], options: ImportOptions) -> dict[int, ColumnRole]:
    """Return the roles that `options` sets, by column index. An index overrides a heading."""
    named_headings = NameIndex(options.roles_by_heading)
    roles_from_headings = {
        column: options.roles_by_heading[name]
        for column, heading in enumerate(headings)
        if (name := named_headings.find(heading)) is not None
    }
    return roles_from_headings | {
        index: role for index, role in options.roles.items() if index < len(headings)
    }


def classify_columns(
    grid: Grid,
    header: Header,
    max_scores: dict[int, float],
    rows: IntArray,
    options: ImportOptions,
) -> tuple[SheetColumn, ...]:
    """Classify every column of `grid`.

    Args:
        grid: The sheet, with one row per student.
        header: The parsed header of `grid`.
        max_scores: The stated maximum scores, by column index.
        rows: The grid indices of the student rows, shape (student_count,).
        options: The user's overrides and the known item names.
    """
    classifications = _ColumnClassifier(grid, header, max_scores, rows, options).classify()
    return tuple(
        SheetColumn(
            column,
            heading,
            *classifications[column],
            max_scores.get(column),
            classifications[column] is _AMBIGUOUS,
        )
        for column, heading in enumerate(header.headings)
    )


def _get_stem(heading: str) -> str:
    """Return the text before the first digit of `heading`: "item" for Item12, and "" for 3a."""
    return re.split(r"\d", header_keywords.normalize_heading(heading))[0].strip()


class _ColumnClassifier:
    """Classifies columns in passes, each of which handles only those still unclassified."""

    def __init__(
        self,
        grid: Grid,
        header: Header,
        max_scores: dict[int, float],
        rows: IntArray,
        options: ImportOptions,
    ) -> None:
        self.headings, self.max_scores, self.options = header.headings, max_scores, options
        self.quiz_items = header.quiz_items
        self.known_items, self.q_matrix_items = (
            NameIndex(options.known_items),
            NameIndex(options.q_matrix_items),
        )
        if len(rows) > _SAMPLE_ROW_COUNT:
            # The first rows reveal a row counter; evenly spaced rows cover booklets that start
            # further down.
            spaced_indices = np.linspace(0, len(rows) - 1, _SAMPLE_ROW_COUNT // 8).astype(np.intp)
            sample_rows = rows[np.union1d(np.arange(_SAMPLE_ROW_COUNT), spaced_indices)]
        else:
            sample_rows = rows
        self.cells = [grid.get_column(column, sample_rows) for column in range(grid.column_count)]
        self.values: FloatArray = grid.numbers[grid.codes[sample_rows]]
        self.is_filled = np.asarray(grid.codes[rows].any(axis=0)).tolist()
        self.classifications: dict[int, _Classification] = {
            column: (role, None)
            for column, role in get_explicit_roles(self.headings, options).items()
        }

    def classify(self) -> dict[int, _Classification]:
        self._classify_quiz_items()
        # This overrides the user's roles too.
        for column, heading in enumerate(self.headings):
            if (
                column not in self.quiz_items
                and any(self.cells[column])
                and is_private_column(heading, self.cells[column])
            ):
                self.classifications[column] = _PRIVATE
        self._classify_identities_by_heading()
        self._classify_identities_by_cells()
        for column in self._get_unclassified():
            if classification := self._classify_non_score(column):
                self.classifications[column] = classification
        self._classify_totals()
        for column in self._get_unclassified():
            self.classifications[column] = self._classify_numeric(column)
        self._use_row_counter_as_id()
        return self.classifications

    def _get_unclassified(self) -> list[int]:
        return [
            column for column in range(len(self.headings)) if column not in self.classifications
        ]

    def _get_columns(self, role: ColumnRole) -> list[int]:
        return sorted(
            column
            for column, (column_role, _) in self.classifications.items()
            if column_role is role
        )

    def _is_known(self, column: int) -> bool:
        return self.known_items.find(self.headings[column]) is not None

    def _is_listed(self, column: int) -> bool:
        return self._is_known(column) or self.q_matrix_items.find(self.headings[column]) is not None

    def _is_numeric(self, column: int) -> bool:
        number_count = int(np.isfinite(self.values[:, column]).sum())
        text_counts = Counter(
            np.array(self.cells[column], dtype=object)[np.isnan(self.values[:, column])]
        )
        text_count = sum(
            count
            for text, count in text_counts.items()
            if header_keywords.normalize_heading(text) and not header_keywords.ABSENT.matches(text)
        )
        return number_count > 0 and number_count >= text_count

    @cached_property
    def numbered_columns(self) -> set[int]:
        """The columns with item-like headings: 1a, Q3, Item12, or consecutive letters."""
        normalized_headings = [
            header_keywords.normalize_heading(heading) for heading in self.headings
        ]
        stem_counts = Counter(
            _get_stem(heading) for heading in normalized_headings if re.search(r"\d", heading)
        )
        lettered_columns = [
            index
            for index, heading in enumerate(normalized_headings)
            if _LETTER_OR_ROMAN.fullmatch(heading)
        ]
        columns = set(lettered_columns) if len(lettered_columns) > 2 else set()
        for column, heading in enumerate(normalized_headings):
            stem = _get_stem(heading)
            if (
                self._is_known(column)
                or (header_keywords.ITEM.matches(stem) and stem != heading)
                or (stem != heading and self._is_item_stem(stem, stem_counts))
            ):
                columns.add(column)
        return {
            index
            for index in columns
            if self._is_known(index) or not identity_columns.has_identity_cells(self.cells[index])
        }

    @staticmethod
    def _is_item_stem(stem: str, stem_counts: Counter[str]) -> bool:
        """Return whether `stem` prefixes items. Beside Q1 to Q20, "KS2" and "term1" do not."""
        max_count = max(stem_counts.values())
        if len(stem) <= 1 or stem_counts[stem] == max_count > 1:
            return True
        is_other_keyword = any(
            keywords.occurs_in(stem)
            for keywords in (
                header_keywords.COVARIATE,
                header_keywords.TOTAL,
                header_keywords.GRADE,
            )
        )
        return not is_other_keyword and (stem_counts[stem] > 1 or max_count < 4)

    def _classify_identities_by_heading(self) -> None:
        for column in self._get_unclassified():
            role = identity_columns.infer_role_from_heading(
                self.headings[column], self.cells[column]
            )
            if role is None or self._is_known(column):
                continue
            if not self.is_filled[column] and any(self.is_filled):
                self.classifications[column] = _EMPTY
            elif role is not ColumnRole.NAME and self._get_columns(role):
                self.classifications[column] = _SECOND_ID if role is ColumnRole.ID else _COVARIATE
            else:
                self.classifications[column] = (role, None)

    def _classify_quiz_items(self) -> None:
        """Ignore a quiz export's answer columns, since an answer such as 3 resembles a score."""
        for column, item in self.quiz_items.items():
            for answer_column in item.answer_columns:
                # A form asks for the name and class as questions, which earn no points.
                if not identity_columns.infer_role_from_heading(self.headings[answer_column], []):
                    self.classifications[answer_column] = _ANSWERS
            if not self._is_numeric(column) or item.max_score == 0:
                self.classifications.setdefault(column, _UNSCORED)
            elif self.options.known_max_scores and not self._is_known(column):
                self.classifications.setdefault(column, _UNKNOWN_ITEM)
            else:
                self.classifications.setdefault(column, _ITEM)

    def _classify_identities_by_cells(self) -> None:
        assigned_roles = {role for role, _ in self.classifications.values()} & {
            ColumnRole.ID,
            ColumnRole.NAME,
        }
        first_item_column = min(self.numbered_columns, default=len(self.headings))
        for column in self._get_unclassified():
            heading = self.headings[column]
            keyword_sets = (
                header_keywords.TOTAL,
                header_keywords.COMMENT,
                header_keywords.COVARIATE,
                header_keywords.SCHOOL,
                header_keywords.GRADE,
            )
            if column in self.numbered_columns or any(
                keywords.occurs_in(heading) for keywords in keyword_sets
            ):
                continue
            is_after_scores = column > first_item_column or (
                column > 3 and not self.numbered_columns
            )
            if is_after_scores and self._get_columns(ColumnRole.ID) + self._get_columns(
                ColumnRole.NAME
            ):
                continue
            role = identity_columns.infer_role_from_cells(self.cells[column])
            if (
                role
                and role not in assigned_roles
                and (role is ColumnRole.NAME or not self._get_columns(role))
            ):
                self.classifications[column] = (role, None)

    def _classify_non_score(self, column: int) -> _Classification | None:
        """Classify `column` if it clearly holds no scores. Otherwise return None."""
        heading, cells = self.headings[column], self.cells[column]
        is_item = column in self.numbered_columns and not self.quiz_items
        if identity_columns.is_row_counter(cells) and (len(cells) >= 8 or not is_item):
            return _ROW_COUNTER
        if (
            not is_item
            and header_keywords.ROW_NUMBER.matches(heading)
            and identity_columns.is_mostly_distinct(cells)
        ):
            return _ROW_COUNTER
        if not is_item and self._is_beside_table(column):
            return _REMARKS
        is_total = header_keywords.is_total_heading(heading, self.max_scores.get(column))
        if is_total and column in self.max_scores and not self._is_listed(column):
            return _TOTAL
        if header_keywords.ATTEMPT_TIME.matches(heading):
            return _REMARKS
        if self._is_numeric(column) or self._is_known(column):
            return None
        if header_keywords.GROUP.occurs_in(heading) and self.is_filled[column] and not is_item:
            return _COVARIATE
        if header_keywords.COMMENT.occurs_in(heading):
            return _REMARKS
        if is_item or (column in self.max_scores and not header_keywords.TOTAL.occurs_in(heading)):
            return None
        if not self.is_filled[column]:
            return _EMPTY
        if not any(cells):
            return None  # Filled only outside the sample.
        return self._classify_text(column)

    def _is_beside_table(self, column: int) -> bool:
        """Return whether `column` is sparse and follows an empty one, as grade boundaries do."""
        last_item_column = max(self.numbered_columns, default=column)
        is_detached = any(
            not self.is_filled[index] and not self.headings[index]
            for index in range(last_item_column, column)
        )
        return is_detached and 0 < 2 * sum(map(bool, self.cells[column])) < len(self.values)

    def _classify_text(self, column: int) -> _Classification:
        heading, cells = self.headings[column], [cell for cell in self.cells[column] if cell]
        if any(
            keywords.occurs_in(heading)
            for keywords in (
                header_keywords.COVARIATE,
                header_keywords.SCHOOL,
                header_keywords.GRADE,
            )
        ):
            return _COVARIATE
        if (
            header_keywords.TOTAL.occurs_in(heading)
            or identity_columns.compute_match_proportion(re.compile(r"[\d., ]+%"), cells) > 0.5
        ):
            return _TOTAL
        is_categorical = (
            len(set(cells)) <= len(cells) / 2 and len(cells) > len(self.cells[column]) / 2
        )
        return _COVARIATE if heading and is_categorical else _REMARKS

    @cached_property
    def candidate_columns(self) -> list[int]:
        """The possible item columns, cached before totals are detected."""
        return sorted(self._get_unclassified() + self._get_columns(ColumnRole.ITEM))

    @cached_property
    def has_numbered_items(self) -> bool:
        numbered_count = len(self.numbered_columns.intersection(self.candidate_columns))
        return numbered_count >= 3 or 2 * numbered_count >= len(self.candidate_columns)

    def _has_atypical_heading(self, column: int) -> bool:
        return self.has_numbered_items and column not in self.numbered_columns

    def _has_plausible_scores(self, column: int) -> bool:
        values = self.values[:, column][np.isfinite(self.values[:, column])]
        if not len(values):
            return True
        is_continuous = np.mean(values * 4 % 1 != 0) > 0.5
        return not is_continuous and 0 <= float(np.median(values)) <= max(
            10, 3 * self.median_max_score
        )

    @cached_property
    def median_max_score(self) -> float:
        column_maxima = np.fmax.reduce(self.values, axis=0, initial=1.0)
        return float(
            np.median(
                [
                    self.max_scores.get(index, column_maxima[index])
                    for index in self.candidate_columns
                ]
            )
        )

    def _classify_totals(self) -> None:
        scores = np.nan_to_num(self.values)
        component_columns = [
            column
            for column in self.candidate_columns
            if not self._has_atypical_heading(column) and self._has_plausible_scores(column)
        ]
        # Ascending by sum, so that subtotals are removed before a grand total is tested.
        for column in sorted(self._get_unclassified(), key=lambda column: scores[:, column].sum()):
            if self._is_listed(column) or scores[:, column].max(initial=0) <= 0:
                continue
            other_columns = [component for component in component_columns if component != column]
            if other_columns and self._is_total(column, other_columns, scores):
                self.classifications[column], component_columns = _TOTAL, other_columns

    def _is_total(self, column: int, other_columns: list[int], scores: FloatArray) -> bool:
        heading, values = self.headings[column], scores[:, column]
        is_suspected = self._has_atypical_heading(column) or header_keywords.TOTAL.occurs_in(
            heading
        )
        if (
            is_suspected or not self._has_plausible_scores(column)
        ) and derived_columns.is_linear_in_scores(values, scores[:, other_columns]):
            return True
        is_ordinary = not is_suspected and self._has_plausible_scores(column)
        if values.max() <= 1 or (is_ordinary and len(other_columns) > _MAX_SUBTOTAL_SEARCH_COLUMNS):
            return False
        agreement, run_indices = derived_columns.find_summed_run(values, scores[:, other_columns])
        nonzero_count = int(np.count_nonzero(values))
        if is_suspected:
            return agreement >= 0.75 and nonzero_count >= 3
        # In a small class, a real item can equal the sum of adjacent items by chance.
        has_own_parts = all(
            self.headings[other_columns[index]].startswith(heading) for index in run_indices
        )
        if agreement == 1 and (
            has_own_parts or nonzero_count >= (5 if len(run_indices) > 3 else 15)
        ):
            return True
        return agreement >= 0.85 and nonzero_count >= 10 and len(run_indices) > 3

    def _classify_numeric(self, column: int) -> _Classification:
        heading = self.headings[column]
        if self._is_listed(column):
            return _ITEM
        if self.quiz_items:
            if header_keywords.QUIZ_QUESTION.match(heading):
                return _AMBIGUOUS  # The heading of its score column has been altered.
            return self._classify_by_keywords(column) or _UNKNOWN_ITEM
        if column in self.numbered_columns or header_keywords.BONUS.occurs_in(heading):
            classification = _ITEM
        elif self.has_numbered_items:
            classification = self._classify_among_numbered_items(column)
        else:
            classification = self._classify_among_named_items(column)
        may_be_item = classification is _ITEM or classification is _AMBIGUOUS
        return _UNKNOWN_ITEM if may_be_item and self.options.known_max_scores else classification

    def _classify_by_keywords(self, column: int) -> _Classification | None:
        heading = self.headings[column]
        if any(
            keywords.occurs_in(heading)
            for keywords in (
                header_keywords.COVARIATE,
                header_keywords.SCHOOL,
                header_keywords.GRADE,
            )
        ):
            return _COVARIATE
        if header_keywords.TOTAL.occurs_in(heading):
            return _TOTAL
        return _REMARKS if header_keywords.COMMENT.occurs_in(heading) else None

    def _classify_among_numbered_items(self, column: int) -> _Classification:
        item_columns = self.numbered_columns.intersection(self.candidate_columns)
        is_between_items = min(item_columns) < column < max(item_columns)
        classification = self._classify_by_keywords(column)
        has_max_score = column in self.max_scores
        if classification and not (
            is_between_items and has_max_score and classification is not _TOTAL
        ):
            return classification
        if not self.headings[column]:
            return _AMBIGUOUS
        if not self._has_plausible_scores(column):
            return _COVARIATE
        if has_max_score:
            return _ITEM
        is_alone_without_max_score = item_columns <= self.max_scores.keys() and not is_between_items
        has_no_zero = len(self.values) >= 10 and not (self.values[:, column] == 0).any()
        is_covariate = (
            all(map(self._is_listed, item_columns))
            or is_alone_without_max_score
            or derived_columns.is_grade_of_total(
                self.values[:, column], self.values[:, sorted(item_columns)]
            )
            or (has_no_zero and column < min(item_columns))
        )
        return _COVARIATE if is_covariate else _AMBIGUOUS

    def _classify_among_named_items(self, column: int) -> _Classification:
        """Classify `column` where items are named by topic, so "Time" or "Mean" may be an item."""
        classification = self._classify_by_keywords(column)
        if not self.headings[column]:
            return _AMBIGUOUS
        if not self._has_plausible_scores(column):
            return classification or _AMBIGUOUS
        if (
            classification is None
            or self.max_scores.get(column, np.inf) <= 2 * self.median_max_score
        ):
            return _ITEM
        if classification is _TOTAL:
            highest_value = np.fmax.reduce(self.values[:, column], initial=0)
            return _TOTAL if highest_value > 2 * self.median_max_score else _AMBIGUOUS
        non_keyword_columns = [
            other for other in self.candidate_columns if not self._classify_by_keywords(other)
        ]
        is_before_items = column < min(non_keyword_columns, default=0)
        return classification if is_before_items and column not in self.max_scores else _AMBIGUOUS

    def _use_row_counter_as_id(self) -> None:
        """Use a row counter as the id if there is no id column and no unique names."""
        counters = [
            column
            for column, classification in self.classifications.items()
            if classification is _ROW_COUNTER
        ]
        names = list(
            zip(*(self.cells[column] for column in self._get_columns(ColumnRole.NAME)), strict=True)
        )
        if (
            counters
            and not self._get_columns(ColumnRole.ID)
            and len(set(names)) < max(len(names), 1)
        ):
            self.classifications[counters[0]] = (ColumnRole.ID, None)
