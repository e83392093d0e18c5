"""Classical test statistics (Plajner and Vomlel, 2015, Tables 1 and 2).

Totals are comparable only among students who took the same items, so statistics are per form.
"""

import math
import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from cat_desktop.common.array_types import FloatArray, IntArray
from cat_desktop.common.messages import Message
from cat_desktop.psychometrics.models.blueprint import ItemSpec
from cat_desktop.score_data.response_matrix import ScoreData
from cat_desktop.spreadsheets import header_keywords
from cat_desktop.spreadsheets.grid import parse_number

MAX_FACILITY = 0.95
MIN_FACILITY = 0.05
_MAX_FORM_COUNT = 12
_MIN_STUDENT_COUNT = 3
_MAX_GROUP_COUNT = 60
_MAX_BIN_COUNT = 30


class GroupMean(NamedTuple):
    """The mean total score of the students who have the value `group` in `column`."""

    column: str
    group: str
    student_count: int
    mean: float


class Correlation(NamedTuple):
    """The Pearson correlation of `column` with the total score."""

    column: str
    student_count: int
    value: float


class ItemStatistics(NamedTuple):
    """The classical statistics of one item."""

    id: str
    facility: float
    """The mean score as a proportion of the maximum score."""
    item_rest_correlation: float
    """The correlation with the total of the other items, or NaN."""
    warning: Message | None


@dataclass(frozen=True, eq=False)
class FormStatistics:
    """The statistics of the students who took one set of items."""

    student_count: int
    max_score: float
    mean: float
    standard_deviation: float
    bin_counts: IntArray
    bin_edges: FloatArray
    """The bin edges of the histogram of total scores, shape (bin_count + 1,)."""
    reliability: float
    group_means: list[GroupMean]
    correlations: list[Correlation]
    items: list[ItemStatistics]

    @property
    def reliability_description(self) -> Message:
        if math.isnan(self.reliability):
            return Message("Cannot be worked out")
        if self.reliability >= 0.8:
            return Message("Good: a like paper would rank students much the same")
        if self.reliability >= 0.6:
            return Message("Fair: totals are a rough guide")
        return Message("Low: luck plays a large part in the totals")


def compute_form_statistics(
    data: ScoreData, attributes: Mapping[str, Sequence[str]]
) -> list[FormStatistics]:
    """Return the statistics of each form in `data`, in descending order of student count.

    Args:
        data: The scores. Students with the same pattern of missing scores share a form.
        attributes: Grouping columns, such as the class, by name. They may omit trailing rows.
    """
    is_observed = np.isfinite(data.response_matrix)
    packed = np.ascontiguousarray(np.packbits(is_observed, axis=1))
    patterns = packed.view(f"V{packed.shape[1]}").ravel()
    _, form_indices, form_sizes = np.unique(patterns, return_inverse=True, return_counts=True)
    forms = []
    for form_index in np.argsort(-form_sizes, kind="stable")[:_MAX_FORM_COUNT]:
        rows = np.flatnonzero(form_indices == form_index)
        if len(rows) >= min(_MIN_STUDENT_COUNT, len(is_observed)):
            item_indices = np.flatnonzero(is_observed[rows[0]])
            items = [data.blueprint.items[index] for index in item_indices.tolist()]
            form_attributes = {
                name: _select_rows(texts, rows) for name, texts in attributes.items()
            }
            forms.append(
                _describe_form(data.response_matrix[rows][:, item_indices], items, form_attributes)
            )
    return forms


def _select_rows(texts: Sequence[str], rows: IntArray) -> list[str]:
    return [texts[row] if row < len(texts) else "" for row in rows.tolist()]


def _describe_form(
    response_matrix: FloatArray, items: list[ItemSpec], attributes: dict[str, list[str]]
) -> FormStatistics:
    totals, max_score = response_matrix.sum(axis=1), sum(item.max_score for item in items)
    bin_width = math.ceil((max_score + 1) / _MAX_BIN_COUNT)
    bin_counts, bin_edges = np.histogram(
        totals, np.arange(-0.5, max_score + bin_width + 0.5, bin_width)
    )
    return FormStatistics(
        len(response_matrix),
        max_score,
        float(totals.mean()),
        float(totals.std(ddof=1)) if len(totals) > 1 else math.nan,
        bin_counts,
        bin_edges,
        compute_cronbach_alpha(response_matrix),
        [
            mean
            for name, texts in attributes.items()
            for mean in _iter_group_means(name, texts, totals)
        ],
        [
            correlation
            for name, texts in attributes.items()
            for correlation in _iter_grade_correlations(name, texts, totals)
        ],
        [
            _describe_item(item, scores, totals)
            for item, scores in zip(items, response_matrix.T, strict=True)
        ],
    )


def compute_cronbach_alpha(response_matrix: FloatArray) -> float:
    """Return Cronbach's (1951) alpha, or NaN where it is undefined.

    `response_matrix` has shape (student_count, item_count) and no missing values.
    """
    item_count, total_variance = response_matrix.shape[1], response_matrix.sum(axis=1).var()
    if item_count < 2 or total_variance < 1e-12:
        return math.nan
    return float(
        item_count / (item_count - 1) * (1 - response_matrix.var(axis=0).sum() / total_variance)
    )


def _compute_correlation(first: FloatArray, second: FloatArray) -> float:
    if len(first) < _MIN_STUDENT_COUNT or min(np.ptp(first), np.ptp(second)) < 1e-9:
        return math.nan
    return float(np.corrcoef(first, second)[0, 1])


def _iter_group_means(name: str, texts: list[str], totals: FloatArray) -> Iterator[GroupMean]:
    if len(set(texts)) > _MAX_GROUP_COUNT:
        return
    groups, group_indices, sizes = np.unique(texts, return_inverse=True, return_counts=True)
    means = np.bincount(group_indices, totals) / sizes
    for group, size, mean in zip(groups.tolist(), sizes.tolist(), means.tolist(), strict=True):
        if group:
            yield GroupMean(name, group, size, mean)


def _parse_grade(text: str) -> float:
    """Parse a grade, ignoring a plus or minus and mapping A to F to 1 to 6."""
    grade = text.rstrip("+-−*").upper()
    return ord(grade) - ord("A") + 1.0 if re.fullmatch("[A-F]", grade) else parse_number(grade)


def _iter_grade_correlations(
    name: str, texts: list[str], totals: FloatArray
) -> Iterator[Correlation]:
    is_grade = header_keywords.GRADE.occurs_in(name)
    number_by_text = {
        text: (_parse_grade if is_grade else parse_number)(text) for text in set(texts)
    }
    values = np.array([number_by_text[text] for text in texts])
    is_observed = np.isfinite(values)
    is_ordinal = is_grade or (
        len(np.unique(values[is_observed])) > 2 and not header_keywords.CLASS.matches(name)
    )
    correlation = _compute_correlation(values[is_observed], totals[is_observed])
    if is_ordinal and not math.isnan(correlation):
        yield Correlation(name, int(is_observed.sum()), correlation)


def _describe_item(item: ItemSpec, scores: FloatArray, totals: FloatArray) -> ItemStatistics:
    facility, item_rest_correlation = (
        float(scores.mean() / item.max_score),
        _compute_correlation(scores, totals - scores),
    )
    warning = None
    if len(scores) < _MIN_STUDENT_COUNT:
        pass
    elif np.ptp(scores) == 0:
        warning = Message("Tells nothing: all marks are the same")
    elif item_rest_correlation * math.sqrt(len(scores) - 1) < -1.64:
        warning = Message("Check the key: stronger students do worse")
    elif facility >= MAX_FACILITY:
        warning = Message("Too easy")
    elif facility <= MIN_FACILITY:
        warning = Message("Too hard")
    return ItemStatistics(item.id, facility, item_rest_correlation, warning)
