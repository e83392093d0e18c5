"""Column definitions for results, shared by the pages, the PDFs and the exports."""

import math
import textwrap
from collections.abc import Callable, Container, Sequence
from dataclasses import replace
from functools import partial

from cat_desktop.reports.change_detection import SkillChange
from cat_desktop.reports.distractor_analysis import ErrorPattern
from cat_desktop.reports.item_statistics import ItemStatistics
from cat_desktop.reports.skill_recommendations import SkillMatrix
from cat_desktop.services.results.class_results import ClassResults
from cat_desktop.services.results.response_matrices import get_grid_estimate
from cat_desktop.services.results.student_results import AnsweredItem, StudentResults
from cat_desktop.services.session import SkillEstimate
from cat_desktop.services.skill_warnings import get_skill_warnings
from cat_desktop.services.verdict_messages import FLAG_LABELS
from cat_desktop.services.wording.estimates import summarize_estimate
from cat_desktop.storage.rows import Event, Response
from cat_desktop.ui.core.formatting import (
    format_date,
    format_duration,
    format_number,
    format_percent,
    tr,
    translate_message,
)
from cat_desktop.ui.core.widgets.table_model import Column
from cat_desktop.ui.teacher.results import estimate_labels, labels
from cat_desktop.ui.teacher.results.skill_warning_labels import mark_skill_name

_HEADING_WIDTHS, _MAX_HEADING_LINES = range(12, 25), 3


def wrap_heading(title: str) -> str:
    """Wrap `title` as narrowly as three lines allow. Keep the end, where skill names differ."""
    for width in _HEADING_WIDTHS:
        lines = textwrap.wrap(title, width, break_long_words=False)
        if len(lines) <= _MAX_HEADING_LINES:
            return "\n".join(lines)
    return f"{lines[0]}\n{lines[1]}…\n{lines[-1]}"


def _build_skill_column(grid: SkillMatrix, skill_index: int, title: str) -> Column[int]:
    def get_cell(row: int) -> tuple[float, int] | None:
        """Return a key that sorts by value, and from which the cell can be formatted."""
        value = grid.values.item(row, skill_index)
        return None if math.isnan(value) else (value, row)

    def describe_cell(row: int, describe: Callable[[SkillEstimate], str | None]) -> str:
        estimate = get_grid_estimate(grid, row, skill_index)
        return (estimate and describe(estimate)) or ""

    return Column(
        title,
        get_cell,
        lambda cell: describe_cell(cell[1], estimate_labels.format_cell),
        is_numeric=True,
        stretch=True,
        tooltip=lambda row: describe_cell(row, summarize_estimate),
        background=lambda row: describe_cell(row, estimate_labels.get_tint) or None,
    )


def build_skill_columns(
    grid: SkillMatrix,
    format_heading: Callable[[str], str] = wrap_heading,
    warned_ids: Container[str] = (),
) -> list[Column[int]]:
    """Return a column for each skill of `grid`. Each row is a row index of `grid`."""
    return [
        _build_skill_column(grid, skill_index, format_heading(mark_skill_name(column, warned_ids)))
        for skill_index, column in enumerate(grid.columns)
    ]


def build_heat_map_columns(
    results: ClassResults, format_heading: Callable[[str], str] = wrap_heading
) -> list[Column[int]]:
    """Return the heat map's columns. Each row is an index into `results.participants`."""
    participants, grid = results.participants, results.grid

    def get_name(row: int) -> str:
        participant = participants[row]
        if flag := results.flag_by_attempt_id.get(participant.id or 0):
            return f"{participant.name} ({translate_message(FLAG_LABELS[flag]).lower()})"
        if participant.status == "finished":
            return labels.format_name(participant.name)
        return f"{participant.name} ({labels.format_status(participant.status).lower()})"

    columns: list[Column[int]] = [Column(tr("Student"), get_name, is_presorted=True)]
    if {participant.class_name for participant in participants} - {results.class_name, ""}:
        columns.append(Column(tr("Class"), lambda row: participants[row].class_name))
    return columns + build_skill_columns(
        grid, format_heading, get_skill_warnings(results.assignment)
    )


def build_error_columns() -> list[Column[ErrorPattern[Response]]]:
    return [
        Column(tr("Students"), lambda error: len(error.cases), is_numeric=True),
        Column(
            tr("What went wrong"), lambda error: translate_message(error.description), stretch=True
        ),
    ]


def _format_item_note(has_calibrated_items: bool, item: ItemStatistics) -> str:
    """Return an item's flags. If no item is calibrated, the page header says so instead."""
    misfit_labels = {
        "harder": tr("Harder than expected"),
        "easier": tr("Easier than expected"),
        None: "",
    }
    voided_label = tr("Voided for {count:,}", count=item.voided_count) if item.voided_count else ""
    return labels.join_with_dots(
        misfit_labels[item.drift],
        tr("Voided for everyone")
        if item.is_withdrawn and not item.response_count
        else voided_label,
        tr("Uncalibrated") if has_calibrated_items and not item.is_calibrated else "",
    )


def build_item_columns(results: ClassResults) -> list[Column[ItemStatistics]]:
    """Return the item statistics columns. Adaptive tests add exposure and timing."""
    create_numeric_column = partial(Column[ItemStatistics], is_numeric=True)
    columns: list[Column[ItemStatistics]] = [
        Column(tr("Question"), lambda item: results.get_item_title(item.id)),
        create_numeric_column(tr("Answers"), lambda item: item.response_count),
        create_numeric_column(tr("Marks\nearned"), lambda item: item.observed_mean, format_percent),
        create_numeric_column(
            tr("Expected of\nthose asked"), lambda item: item.expected_mean, format_percent
        ),
        create_numeric_column(
            tr("Expected of\nwhole class"),
            lambda item: item.population_expected_mean,
            format_percent,
        ),
        create_numeric_column(
            tr("Tells strong\nfrom weak"),
            lambda item: item.discrimination,
            partial(format_number, decimal_places=2),
        ),
        create_numeric_column(
            tr("Asked in\nthis test"),
            lambda item: item.presented_count / results.started_count,
            format_percent,
        ),
    ]
    if results.assignment.kind == "adaptive":
        columns += [
            create_numeric_column(
                tr("Asked in\nall tests"), lambda item: item.bank_exposure, format_percent
            ),
            create_numeric_column(tr("Didn't\nknow"), lambda item: item.dont_know_count),
            create_numeric_column(
                tr("Usual\ntime"), lambda item: item.median_seconds, format_duration
            ),
        ]
    note_column = Column[ItemStatistics](
        tr("Note"),
        partial(
            _format_item_note,
            any(
                summary.uncalibrated_count < summary.item_count
                for summary in results.model_summaries
            ),
        ),
        stretch=True,
        background=lambda item: item.drift and "warning_soft",
    )
    return [columns[0], note_column, *columns[1:]]


def _is_fixed_paper(results: ClassResults, items: Sequence[ItemStatistics]) -> bool:
    """Return whether `results` are of a paper on which every student had every question."""
    return results.assignment.kind == "paper" and all(
        item.presented_count == results.started_count for item in items
    )


def build_shown_item_columns(
    results: ClassResults, items: Sequence[ItemStatistics]
) -> list[Column[ItemStatistics]]:
    """Return `build_item_columns` for a reader. A paper has topics, and no constant columns."""
    columns = build_item_columns(results)
    if _is_fixed_paper(results, items):
        title, note, _, earned, expected, _, discrimination, _ = columns
        columns = [
            title,
            note,
            earned,
            replace(expected, title=tr("Marks\nexpected")),
            discrimination,
        ]
    if results.assignment.kind == "paper" and any(item.skills for item in items):
        names = {column.id: column.name for column in results.grid.columns}
        topic_column = Column[ItemStatistics](
            tr("Topic"), lambda item: ", ".join(names.get(skill, skill) for skill in item.skills)
        )
        columns.insert(1, topic_column)
    return columns


def get_item_statistics_note(results: ClassResults, items: Sequence[ItemStatistics]) -> str:
    """Return the explanation of `build_shown_item_columns`."""
    if _is_fixed_paper(results, items):
        note = tr("“Marks expected” is what the model predicts for these students.")
    else:
        note = tr(
            "Students may get different questions, so judge one by the marks earned against those "
            "expected of the students who were asked it. The lower the marks expected of the whole "
            "class, the harder the question."
        )
    return f"{note} {tr('“Tells strong from weak” runs from 0 (not at all) to 1.')}"


def _get_score_tint(answered_item: AnsweredItem) -> str | None:
    score = answered_item.response.effective_score
    if score is None:
        return None
    if score >= answered_item.response.max_score:
        return "good_soft"
    return "warning_soft" if score else "danger_soft"


def build_response_columns(results: StudentResults) -> list[Column[AnsweredItem]]:
    """Return the columns for an attempt's responses. Paper tests have no answer or time."""
    number_column = Column[AnsweredItem](
        tr("No."), lambda answered_item: answered_item.response.position + 1, is_numeric=True
    )
    score_column = Column[AnsweredItem](
        tr("Mark"),
        lambda answered_item: labels.format_score(answered_item.response),
        background=_get_score_tint,
    )
    if results.assignment.kind == "paper":
        return [
            number_column,
            Column(
                tr("Question"),
                lambda answered_item: results.get_item_title(answered_item.response.item_id),
                stretch=True,
            ),
            score_column,
        ]
    time_column = Column[AnsweredItem](
        tr("Time"),
        lambda answered_item: answered_item.response.duration_seconds,
        format_duration,
        is_numeric=True,
    )
    return [
        number_column,
        score_column,
        time_column,
        Column(tr("Answer"), labels.format_answer, stretch=True),
    ]


def build_change_columns() -> list[Column[SkillChange]]:
    verdicts = {
        "up": tr("▲ Improved"),
        "down": tr("▼ Slipped"),
        "maybe-up": tr("△ Perhaps higher, but it may be luck"),
        "maybe-down": tr("▽ Perhaps lower, but it may be luck"),
        "noise": tr("No clear change"),
    }
    tints = {"up": "good_soft", "down": "danger_soft"}
    return [
        Column(
            tr("Skill"), lambda change: change.name or tr("All questions together"), stretch=True
        ),
        Column(
            tr("Then"),
            lambda change: estimate_labels.format_value(change.before, change.meaning),
            is_numeric=True,
        ),
        Column(
            tr("Now"),
            lambda change: estimate_labels.format_value(change.after, change.meaning),
            is_numeric=True,
        ),
        Column(
            tr("Change"),
            lambda change: verdicts[change.verdict],
            stretch=True,
            background=lambda change: tints.get(change.verdict),
        ),
    ]


def get_change_note() -> str:
    return tr(
        "Both sittings are scored on one model. Short tests wobble, so a change is named only "
        "when chance is an unlikely reason for it. Even so, a few in a hundred unchanged skills "
        "are named. A forecast is the share of the marks that the model expects, not those earned."
    )


def build_event_columns(results: StudentResults) -> list[Column[Event]]:
    return [
        Column(tr("When"), lambda event: event.created_at, partial(format_date, with_time=True)),
        Column(tr("After answer"), lambda event: event.position, is_numeric=True),
        Column(
            tr("What"),
            partial(labels.format_event, get_item_title=results.get_item_title),
            stretch=True,
        ),
    ]


def build_correction_columns() -> list[Column[tuple[SkillEstimate, SkillEstimate]]]:
    """Return the columns for (original, corrected) pairs of skill estimates."""

    return [
        Column(tr("Skill"), lambda pair: pair[0].name, stretch=True),
        Column(
            tr("As first marked"),
            lambda pair: estimate_labels.format_cell(pair[0]),
            is_numeric=True,
        ),
        Column(
            tr("With corrections"),
            lambda pair: estimate_labels.format_cell(pair[1]),
            is_numeric=True,
        ),
    ]


def unwrap_heading(title: str) -> str:
    """Remove the line breaks from `title`."""
    return title.replace("\n", " ")
