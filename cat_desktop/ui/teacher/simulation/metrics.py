"""The metrics that compare selectors, on screen and in exported tables."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from statistics import fmean
from typing import Any, NamedTuple

from cat_desktop.psychometrics.studies.simulation import (
    OVERUSE_THRESHOLD,
    UNDERUSE_THRESHOLD,
    SimulationResult,
)
from cat_desktop.services.selector_descriptions import SELECTOR_DESCRIPTIONS
from cat_desktop.spreadsheets.writer import write_table
from cat_desktop.ui.core.formatting import (
    format_number,
    format_percent,
    get_decimal_separator,
    tr,
    translate_message,
)
from cat_desktop.ui.core.widgets.table_model import Column
from cat_desktop.ui.teacher.fields import format_selector_name


class Metric(NamedTuple):
    """One statistic of a `SimulationResult`, with its labels and formatter."""

    title: str
    description: str
    get_value: Callable[[SimulationResult], float | None]
    format_value: Callable[[Any], str]


def format_short_title(selector: str) -> str:
    """Return the published name of `selector`, or its display name if it has none."""
    description = SELECTOR_DESCRIPTIONS[selector]
    return description.published_name or translate_message(description.name)


def build_metrics() -> list[Metric]:
    """Return the metrics shown on screen, with translated labels."""
    format_rate, format_tenths = (
        partial(format_percent, decimal_places=1),
        partial(format_number, decimal_places=1),
    )
    return [
        Metric(
            tr("Skills\nright"),
            tr("Skills judged rightly"),
            lambda result: fmean(result.skill_accuracy),
            format_rate,
        ),
        Metric(
            tr("All\nright"),
            tr("Students whose every skill was judged rightly (pattern accuracy)"),
            lambda result: result.pattern_accuracy,
            format_rate,
        ),
        Metric(
            tr("Length"),
            tr("Mean number of questions"),
            lambda result: result.mean_length,
            format_tenths,
        ),
        Metric(
            tr("Overlap"),
            tr("Share of a test that two students have in common"),
            lambda result: result.overlap,
            format_rate,
        ),
        Metric(
            "χ²",
            tr("Unevenness of the bank's use: 0 is perfectly even"),
            lambda result: result.chi_squared,
            partial(format_number, decimal_places=2),
        ),
        Metric(
            tr("Overused"),
            tr(
                "Questions given to more than {share} of students",
                share=format_percent(OVERUSE_THRESHOLD),
            ),
            lambda result: result.overused,
            str,
        ),
        Metric(
            tr("Underused"),
            tr(
                "Questions given to fewer than {share} of students",
                share=format_percent(UNDERUSE_THRESHOLD),
            ),
            lambda result: result.underused,
            str,
        ),
    ]


def build_columns() -> list[Column[SimulationResult]]:
    """Return the columns of the results table."""

    def to_column(metric: Metric) -> Column[SimulationResult]:
        return Column(
            metric.title,
            metric.get_value,
            metric.format_value,
            True,
            tooltip=lambda _: metric.description,
        )

    selector_column: Column[SimulationResult] = Column(
        tr("Selector"),
        lambda result: format_short_title(result.config.selector),
        stretch=True,
        tooltip=lambda result: format_selector_name(result.config.selector),
    )
    return [selector_column, *map(to_column, build_metrics())]


def export_table(path: Path, title: str, results: Sequence[SimulationResult]) -> None:
    """Write `results` to `path` unrounded, including the metrics omitted on screen."""
    skill_metric, *other_metrics = build_metrics()
    # The pattern accuracy stays the first figure, since users' spreadsheets refer to the columns.
    getters = [(metric.description, metric.get_value) for metric in (*other_metrics, skill_metric)]
    getters += [
        (tr("Standard deviation of the length"), lambda result: result.sd_length),
        (tr("Share of students given the most used question"), lambda result: result.max_exposure),
        (tr("Share of tests that reached the certainty"), lambda result: result.reached_certainty),
    ]
    skill_headers = [tr("{skill}: judged rightly", skill=skill) for skill in results[0].skills]
    header = [
        tr("Selector"),
        *(description for description, _ in getters),
        *skill_headers,
        tr("Simulation"),
    ]
    rows = (
        [
            format_selector_name(result.config.selector),
            *(get_value(result) for _, get_value in getters),
            *result.skill_accuracy,
            title,
        ]
        for result in results
    )
    write_table(
        path, header, rows, decimal_separator="," if get_decimal_separator() == "comma" else "."
    )
