"""Pooling of several classes, files and test versions into one response matrix."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from cat_desktop.common.array_types import FloatArray, IntArray
from cat_desktop.common.messages import Message
from cat_desktop.spreadsheets.header_keywords import NameIndex
from cat_desktop.spreadsheets.import_report import format_list
from cat_desktop.spreadsheets.score_sheet import ScoreSheet


@dataclass(frozen=True)
class PooledItem:
    """A column of pooled scores, before it is mapped to a bank."""

    name: str
    heading: str
    """`name` without the suffix that distinguishes it from an item of another version."""
    stated_max_score: float | None
    observed_scores: tuple[float, ...]
    """The distinct scores in the column, ascending."""
    response_count: int
    topics: tuple[str, ...] = ()
    """The skill names in the sheet's Topic row."""

    @property
    def max_score(self) -> float:
        return self.stated_max_score or max((1.0, *self.observed_scores))


@dataclass(frozen=True, eq=False)
class ScorePool:
    """Pooled score sheets. Each list has one entry per row of `response_matrix`."""

    items: tuple[PooledItem, ...]
    response_matrix: FloatArray
    """Shape (student_count, item_count), NaN where an item was not administered."""
    ids: list[str]
    """A label for each student: the explicit id, or else the name, or else a number."""
    explicit_ids: list[str]
    """The id that the sheet gives each student, or ""."""
    names: list[str]
    classes: list[str]
    covariates: dict[str, list[str]]
    notes: tuple[Message, ...]
    forenames: list[str]
    surnames: list[str]

    @cached_property
    def item_names(self) -> list[str]:
        return [pooled_item.name for pooled_item in self.items]


def pool_sheets(sheets: Sequence[ScoreSheet], versions: Sequence[str] = ()) -> ScorePool:
    """Pool `sheets`, whose test versions are `versions` (by default, all the same).

    Sheets of one version share the items whose headings and maximum scores agree.
    """
    registry = _ColumnRegistry()
    column_indices = [
        registry.register_sheet(sheet, version)
        for sheet, version in zip(sheets, versions or [""] * len(sheets), strict=True)
    ]
    row_indices, notes = _assign_rows(sheets, column_indices)
    response_matrix = np.full(
        (max(int(rows.max()) for rows in row_indices) + 1, len(registry.names)),
        np.nan,
    )
    for sheet, sheet_rows, sheet_columns in zip(sheets, row_indices, column_indices, strict=True):
        response_matrix[sheet_rows[:, None], sheet_columns] = sheet.response_matrix

    def gather(texts: Sequence[Sequence[str] | None]) -> list[str]:
        pooled_texts = np.full(len(response_matrix), "", dtype=object)
        for sheet_rows, sheet_values in reversed(list(zip(row_indices, texts, strict=True))):
            if sheet_values is not None:
                pooled_texts[sheet_rows] = sheet_values
        return list(pooled_texts.tolist())

    is_answered = np.isfinite(response_matrix).any(axis=0)
    if unanswered_items := [
        name for name, has_scores in zip(registry.names, is_answered, strict=True) if not has_scores
    ]:
        notes.append(
            Message("Left out, as nobody has a mark: {names}.", names=format_list(unanswered_items))
        )
    has_several_grids = any(sheet.grid is not sheets[0].grid for sheet in sheets)
    sheet_covariates = [
        {name.casefold(): texts for name, texts in sheet.covariates.items()} for sheet in sheets
    ]
    covariate_names = {
        name.casefold(): name for sheet in reversed(sheets) for name in sheet.covariates
    }
    return ScorePool(
        tuple(
            registry.create_item(index, response_matrix[:, index])
            for index in np.flatnonzero(is_answered).tolist()
        ),
        response_matrix if is_answered.all() else response_matrix[:, is_answered],
        gather([sheet.ids for sheet in sheets]),
        gather([sheet.explicit_ids for sheet in sheets]),
        gather([sheet.names for sheet in sheets]),
        gather(
            [
                [name or _get_sheet_name(sheet) * has_several_grids for name in sheet.classes]
                for sheet in sheets
            ]
        ),
        {
            name: gather([sheet_values.get(key) for sheet_values in sheet_covariates])
            for key, name in covariate_names.items()
        },
        (*registry.notes, *notes),
        gather([[person.forename for person in sheet.person_names] for sheet in sheets]),
        gather([[person.surname for person in sheet.person_names] for sheet in sheets]),
    )


def _get_sheet_name(sheet: ScoreSheet) -> str:
    return sheet.grid.sheet_name or sheet.grid.source_name.rsplit(".", 1)[0]


class _ColumnRegistry:
    """The pooled columns found so far, as parallel lists."""

    def __init__(self) -> None:
        self.names: list[str] = []
        self.headings: list[str] = []
        self.max_scores: list[float | None] = []
        self.highest_scores: list[float] = []
        self.versions: list[str] = []
        self.topics: list[tuple[str, ...]] = []
        self.notes: list[Message] = []

    def create_item(self, index: int, column: FloatArray) -> PooledItem:
        observed = column[np.isfinite(column)]
        scores = tuple(np.unique(observed).tolist())
        return PooledItem(
            self.names[index],
            self.headings[index],
            self.max_scores[index],
            scores,
            len(observed),
            self.topics[index],
        )

    def register_sheet(self, sheet: ScoreSheet, version: str) -> list[int]:
        """Return the pooled column index of each item of `sheet`, adding columns for new items."""
        version_indices = [
            index for index, column_version in enumerate(self.versions) if column_version == version
        ]
        known_names = NameIndex(self.headings[index] for index in version_indices)
        highest_scores = np.fmax.reduce(sheet.response_matrix, axis=0, initial=0.0).tolist()
        column_indices: list[int] = []
        for item, highest_score, topics in zip(
            sheet.items, highest_scores, sheet.item_skills, strict=True
        ):
            heading = known_names.find(item.heading)
            same_heading_indices = [
                other_index
                for other_index in version_indices
                if self.headings[other_index] == heading and other_index not in column_indices
            ]
            index = next(
                (
                    other_index
                    for other_index in same_heading_indices
                    if self._is_compatible(other_index, item.max_score, highest_score)
                ),
                None,
            )
            if index is None:
                index = self._add_column(item.heading, version, version or _get_sheet_name(sheet))
                if same_heading_indices:
                    message = Message(
                        "Question {heading} is marked out of another maximum in {source}, so it "
                        "is kept apart as {name}.",
                        heading=item.heading,
                        source=sheet.grid.title,
                        name=self.names[index],
                    )
                    self.notes.append(message)
            self.max_scores[index] = self.max_scores[index] or item.max_score
            self.highest_scores[index] = max(self.highest_scores[index], highest_score)
            self.topics[index] = self.topics[index] or topics
            column_indices.append(index)
        return column_indices

    def _is_compatible(self, index: int, max_score: float | None, highest_score: float) -> bool:
        stated_max_scores = {self.max_scores[index] or 0.0, max_score or 0.0} - {0.0}
        return len(stated_max_scores) <= 1 and all(
            max(highest_score, self.highest_scores[index]) <= limit for limit in stated_max_scores
        )

    def _add_column(self, heading: str, version: str, suffix: str) -> int:
        name = heading
        while name in self.names:
            name = f"{name} ({suffix})"
        self.names.append(name)
        self.headings.append(heading)
        self.max_scores.append(None)
        self.highest_scores.append(0.0)
        self.versions.append(version)
        self.topics.append(())
        return len(self.names) - 1


def _assign_rows(
    sheets: Sequence[ScoreSheet], column_indices: list[list[int]]
) -> tuple[list[IntArray], list[Message]]:
    """Return the pooled row indices of each sheet's students, and notes.

    A student on two sheets with no common item took two parts of one test, and gets one row.
    """
    if len(sheets) == 1:
        return [np.arange(len(sheets[0].rows))], []
    assignment_by_key: dict[tuple[str, str], tuple[int, frozenset[int]]] = {}
    row_indices, row_count, joined_count, duplicate_names = [], 0, 0, []
    for sheet, sheet_columns in zip(sheets, map(frozenset, column_indices), strict=True):
        keys = list(zip(sheet.explicit_ids, sheet.names, strict=True))
        occurrence_counts, sheet_rows = Counter(keys), []
        for key in keys:
            # A short number with no name may be only a roll number.
            is_identifying = occurrence_counts[key] == 1 and (
                key[1] or (not key[0].isdecimal() and key[0]) or len(key[0]) > 3
            )
            row, answered_columns = (
                assignment_by_key.get(key, (row_count, frozenset()))
                if is_identifying
                else (row_count, frozenset())
            )
            if answered_columns & sheet_columns:
                duplicate_names.append(key[1] or key[0])
                row, answered_columns = row_count, frozenset()
            joined_count += row != row_count
            row_count += row == row_count
            assignment_by_key[key] = row, answered_columns | sheet_columns
            sheet_rows.append(row)
        row_indices.append(np.array(sheet_rows, dtype=np.intp))
    notes = [
        Message("Students whose marks on two sheets were joined: {count}.", count=joined_count)
    ]
    duplicate_note = Message(
        "On more than one sheet, and counted each time: {names}.",
        names=format_list(duplicate_names, 10),
    )
    return row_indices, notes * bool(joined_count) + [duplicate_note] * bool(duplicate_names)
