"""The columns of a paper's question-level analysis, for the screen, the PDF and the export."""

import math
from collections.abc import Callable

from cat_desktop.services.results.paper_analysis import PaperAnalysis, ScoreColumn
from cat_desktop.ui.core.formatting import format_number, format_percent, tr
from cat_desktop.ui.core.widgets.table_model import Column
from cat_desktop.ui.teacher.results import labels
from cat_desktop.ui.teacher.results.export_tables import ExportTable
from cat_desktop.ui.teacher.results.table_columns import wrap_heading

_HIGH_PROPORTION, _LOW_PROPORTION = 2 / 3, 1 / 3


def _get_proportion(column: ScoreColumn, row: int) -> float | None:
    max_score = column.max_scores.item(row)
    return column.scores.item(row) / max_score if max_score > 0 else None


def _build_score_column(
    analysis: PaperAnalysis, title: str, column: ScoreColumn, has_maximum: bool
) -> Column[int]:
    def get_cell(row: int) -> tuple[float, float] | None:
        score = column.scores.item(row)
        decimal_places = 1 if row < len(analysis.mean_names) else 2
        max_score = round(column.max_scores.item(row), decimal_places)
        return None if math.isnan(score) else (round(score, decimal_places), max_score)

    def format_cell(cell: tuple[float, float]) -> str:
        return "/".join(map(format_number, cell[: 1 + has_maximum]))

    def get_tint(row: int) -> str | None:
        if (proportion := _get_proportion(column, row)) is None:
            return None
        if proportion >= _HIGH_PROPORTION - 1e-9:
            return "good_soft"
        return "danger_soft" if proportion < _LOW_PROPORTION - 1e-9 else None

    return Column(title, get_cell, format_cell, is_numeric=True, background=get_tint)


def build_name_columns(analysis: PaperAnalysis) -> list[Column[int]]:
    """Return the name, and the class if the paper has several."""
    participants, mean_names = analysis.results.participants, analysis.mean_names
    names = [
        *(tr("Mean of {name}", name=name or tr("everyone")) for name in mean_names),
        *(labels.format_name(row.name) for row in participants),
    ]
    class_names = [*mean_names, *(row.class_name for row in participants)]
    columns: list[Column[int]] = [
        Column(
            tr("Student"),
            names.__getitem__,
            background=lambda row: "sunken" if row < len(mean_names) else None,
            is_presorted=True,
        ),
        Column(tr("Class"), class_names.__getitem__),
    ]
    return columns if len(mean_names) > 1 else columns[:1]


def _build_grade_columns(analysis: PaperAnalysis) -> list[Column[int]]:
    def get_grade(row: int) -> str | None:
        grade = analysis.get_grade(row)
        return tr("Below {grade}", grade=[*analysis.boundaries][-1]) if grade == "" else grade

    return [Column(tr("Grade"), get_grade, is_numeric=True)] if analysis.boundaries else []


def build_summary_columns(
    analysis: PaperAnalysis, format_heading: Callable[[str], str] = wrap_heading
) -> list[Column[int]]:
    """Return the total, its percentage, any grade, and the marks on each topic."""
    return [
        _build_score_column(analysis, tr("Total"), analysis.total, True),
        Column("%", lambda row: _get_proportion(analysis.total, row), format_percent, True),
        *_build_grade_columns(analysis),
        *(
            _build_score_column(analysis, format_heading(row.name), row, True)
            for row in analysis.topics
        ),
    ]


def build_item_columns(analysis: PaperAnalysis) -> list[Column[int]]:
    """Return the marks on each question, with its maximum in the heading."""
    return [
        _build_score_column(
            analysis,
            f"{wrap_heading(item.name)}\n/{format_number(item.max_scores.item(row))}",
            item,
            False,
        )
        for row in [len(analysis.mean_names) - 1]
        for item in analysis.items
    ]


def build_analysis_table(analysis: PaperAnalysis) -> ExportTable:
    """Return the whole analysis, with marks and maxima as separate numbers."""
    rows = range(analysis.row_count)
    columns: list[tuple[str, list[object]]] = [
        (column.title, list(map(column.value, rows)))
        for column in [*build_name_columns(analysis), *_build_grade_columns(analysis)]
    ]
    for column in [analysis.total._replace(name=tr("Total")), *analysis.topics]:
        columns += [
            (column.name, column.scores.round(4).tolist()),
            (tr("{skill} (out of)", skill=column.name), column.max_scores.round(4).tolist()),
        ]
    columns += [(item.name, item.scores.round(4).tolist()) for item in analysis.items]
    return ExportTable(
        [title for title, _ in columns], list(zip(*(cells for _, cells in columns), strict=True))
    )
