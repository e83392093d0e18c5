"""Plots of simulation results, with one series per selector."""

from collections.abc import Callable, Sequence
from pathlib import Path
from textwrap import fill, shorten
from typing import TYPE_CHECKING, Any

import numpy as np

from cat_desktop.common.messages import UserError
from cat_desktop.psychometrics.studies.simulation import SimulationResult
from cat_desktop.ui.core import theme
from cat_desktop.ui.core.formatting import tr
from cat_desktop.ui.core.widgets.chart import draw_figure, use_chart_style
from cat_desktop.ui.teacher.simulation.metrics import format_short_title

if TYPE_CHECKING:
    from matplotlib.axes import Axes
    from matplotlib.figure import Figure

PlotFunction = Callable[["Axes", SimulationResult, dict[str, Any]], None]
"""Adds the series of one result to the axes, with the given Matplotlib style arguments."""

_MARKERS = "osD^vP*Xp<>h+x"
_EXPORT_FONT_SIZE = 10


def _plot_trade_off(axes: Axes, result: SimulationResult, style: dict[str, Any]) -> None:
    if result.config.stopping_rule == "length":
        y_value, y_label = 100 * result.pattern_accuracy, tr("Every skill right (% of students)")
    else:
        y_value, y_label = result.mean_length, tr("Mean number of questions")
    axes.plot(100 * result.overlap, y_value, linestyle="none", markersize=9, **style)
    axes.set(xlabel=tr("Questions that two students share (%)"), ylabel=y_label)


def _plot_exposure(axes: Axes, result: SimulationResult, style: dict[str, Any]) -> None:
    rates = 100 * np.sort(result.exposure_rates)[::-1]
    axes.plot(np.arange(len(rates)) + 1, rates, markevery=0.2, **style)
    axes.set(xlabel=tr("Questions, most used first"), ylabel=tr("Students given it (%)"))


def _plot_lengths(axes: Axes, result: SimulationResult, style: dict[str, Any]) -> None:
    finished_proportions = np.bincount(result.lengths).cumsum() / len(result.lengths)
    axes.plot(100 * finished_proportions, markevery=0.2, **style)
    axes.set(xlabel=tr("Questions asked"), ylabel=tr("Students finished (%)"))
    axes.locator_params(axis="x", integer=True)


def _plot_skill_accuracy(axes: Axes, result: SimulationResult, style: dict[str, Any]) -> None:
    positions = np.arange(len(result.skills))
    axes.plot(100 * np.array(result.skill_accuracy), positions, linestyle="none", **style)
    axes.set_yticks(positions, [shorten(skill, 36, placeholder="…") for skill in result.skills])
    axes.set(xlabel=tr("Judged rightly (% of students)"), ylim=(len(positions) - 0.5, -0.5))


def get_plot_options() -> list[tuple[str, PlotFunction]]:
    """Return the translated title and function of each plot."""
    return [
        (tr("What sharing questions out costs"), _plot_trade_off),
        (tr("How much each question is used"), _plot_exposure),
        (tr("How soon students finish"), _plot_lengths),
        (tr("Accuracy on each skill"), _plot_skill_accuracy),
    ]


def draw_plot(plot: PlotFunction, results: Sequence[SimulationResult], figure: Figure) -> None:
    """Draw each of `results` on `figure` with `plot`."""
    axes = figure.add_subplot()
    for result, marker in zip(results, _MARKERS, strict=False):
        plot(axes, result, {"label": format_short_title(result.config.selector), "marker": marker})
    axes.grid()
    axes.legend(loc="upper left", bbox_to_anchor=(1, 1), ncols=1 + (len(results) > 8))


def export_plot(
    path: Path, title: str, plot: PlotFunction, results: Sequence[SimulationResult]
) -> None:
    """Save the plot to `path` in the light theme, whatever the current theme."""
    from matplotlib.figure import Figure

    if path.suffix.lower() not in (".png", ".svg", ".pdf"):
        raise UserError("The name {name} must end in .png, .svg or .pdf.", name=path.name)

    def draw_with_title(figure: Figure) -> None:
        draw_plot(plot, results, figure)
        figure.suptitle(fill(title, 90), fontsize="medium")

    figure = Figure(figsize=(8, 5), layout="constrained")
    draw_figure(figure, draw_with_title, theme.LIGHT, _EXPORT_FONT_SIZE)
    with use_chart_style(theme.LIGHT, _EXPORT_FONT_SIZE):
        figure.savefig(path, dpi=150)
