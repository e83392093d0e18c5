"""The wizard's charts. Each function draws on an empty matplotlib figure."""

import textwrap
from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING

import numpy as np

from cat_desktop.psychometrics.models.bayesian_networks.graph_summary import (
    GraphSummary,
)
from cat_desktop.psychometrics.models.student_model import StudentModel
from cat_desktop.psychometrics.models.table_model import OVERALL
from cat_desktop.psychometrics.studies.cross_validation import Evaluation
from cat_desktop.score_data.classical_statistics import FormStatistics
from cat_desktop.ui.core.formatting import format_percent, tr
from cat_desktop.ui.core.theme import get_colors, get_text_scale

if TYPE_CHECKING:
    from matplotlib.axes import Axes
    from matplotlib.figure import Figure

_MAX_LABEL_COUNT = 60
_MAX_HORIZONTAL_LABEL_COUNT = 25
_MAX_TITLE_FONT_SIZE = 11

_Point = tuple[float, float]


def _set_integer_ticks(axes: Axes, axis: str) -> None:
    axes.locator_params(axis=axis, integer=True)  # type: ignore[arg-type]


def draw_total_histogram(figure: Figure, form: FormStatistics) -> None:
    """Draw the histogram of the total scores of `form`."""
    axes = figure.subplots()
    widths = np.diff(form.bin_edges)
    axes.bar(
        form.bin_edges[:-1] + widths / 2, form.bin_counts, 0.9 * widths, color=get_colors().accent
    )
    axes.set(xlabel=tr("Total points"), ylabel=tr("Students"))
    _set_integer_ticks(axes, "both")


def draw_accuracy_curves(
    figure: Figure, evaluations: Sequence[Evaluation], names: Sequence[str]
) -> None:
    """Draw success ratio and log-loss against test length, labeling `evaluations` with `names`."""
    success_axes, loss_axes, reserved_axes = figure.subplots(1, 3)
    for evaluation, name in zip(evaluations, names, strict=True):
        success_axes.plot(evaluation.success_ratio, label=name)
        loss_axes.plot(evaluation.log_loss)
        reserved_axes.plot(evaluation.reserved_log_loss)
    success_axes.set_title(tr("Other answers guessed right\n(success ratio: higher is better)"))
    success_axes.yaxis.set_major_formatter(lambda proportion, _: format_percent(proportion, 1))
    loss_axes.set_title(tr("Surprise at the other answers\n(log-loss: lower is better)"))
    reserved_axes.set_title(
        tr("The fair comparison: surprise at the same\nhidden answers (lower is better)")
    )
    for axes in (success_axes, loss_axes, reserved_axes):
        # Three titles share the width, so their font size is capped.
        axes.title.set_fontsize(min(float(axes.title.get_fontsize()), _MAX_TITLE_FONT_SIZE))
        axes.set_xlabel(tr("Questions asked"))
        axes.grid(axis="y")
        _set_integer_ticks(axes, "x")
    figure.legend(loc="outside lower center", ncols=min(len(names), int(4 / get_text_scale())))


def draw_selection_heatmap(
    figure: Figure, evaluation: Evaluation, item_titles: Sequence[str]
) -> None:
    """Draw selection rates by step, earliest items first (Plajner and Vomlel, Figures 5 and 6)."""
    from matplotlib.colors import LinearSegmentedColormap, PowerNorm

    selection_rates = evaluation.administration_rates
    order = np.argsort(
        -(selection_rates * 0.8 ** np.arange(selection_rates.shape[1])).sum(axis=1), kind="stable"
    )
    order = order[:_MAX_LABEL_COUNT]
    axes = figure.subplots()
    colormap = LinearSegmentedColormap.from_list(
        "asked", [get_colors().surface, get_colors().accent]
    )
    extent = (-0.5, len(order) - 0.5, selection_rates.shape[1] + 0.5, 0.5)
    image = axes.imshow(
        selection_rates[order].T,
        aspect="auto",
        cmap=colormap,
        norm=PowerNorm(0.5, 0, 1),
        extent=extent,
    )
    axes.set_xticks(range(len(order)), [item_titles[index][:18] for index in order], rotation=90)
    axes.set_ylabel(tr("Place in the adaptive test"))
    _set_integer_ticks(axes, "y")
    colorbar = figure.colorbar(image, label=tr("Share of students asked"))
    colorbar.ax.yaxis.set_major_formatter(lambda proportion, _: format_percent(proportion))


def _space_evenly(count: int, y: float) -> list[_Point]:
    return [((index + 0.5) / count, y) for index in range(count)]


def draw_network(
    figure: Figure,
    model: StudentModel,
    graph: GraphSummary,
    skill_names: Mapping[str, str],
) -> None:
    """Draw `model` in layers: general ability and covariates, then skills, then items."""
    axes = figure.subplots()
    axes.set(xlim=(0, 1), ylim=(0, 1))
    axes.set_axis_off()
    reported_indices = [index for index, name in enumerate(graph.names) if name is not None]
    unreported_indices = [index for index, name in enumerate(graph.names) if name is None]
    top_positions = _space_evenly(len(unreported_indices) + len(model.covariate_tables), 0.93)
    positions = dict(zip(reported_indices, _space_evenly(len(reported_indices), 0.62), strict=True))
    positions |= dict(zip(unreported_indices, top_positions, strict=False))
    names = {OVERALL: tr("Overall level"), **skill_names}
    for index, point in positions.items():
        name = graph.names[index]
        text = tr("General ability") if name is None else names.get(name, name)
        _draw_node(
            axes, point, text, get_colors().accent_soft, 16 if len(reported_indices) < 10 else 10
        )
    for parent, child in graph.arcs:
        _draw_arc(
            axes,
            positions[parent],
            positions[child],
            get_colors().accent,
            is_curved=positions[parent][1] == positions[child][1],
        )
    for table, point in zip(
        model.covariate_tables, top_positions[len(unreported_indices) :], strict=True
    ):
        _draw_node(axes, point, table.name, get_colors().warning_soft, 16)
        for parent in table.parents:
            _draw_arc(axes, positions[parent], point, get_colors().accent, is_curved=False)
    _draw_items(axes, model, graph, positions, reported_indices)


def _draw_items(
    axes: Axes,
    model: StudentModel,
    graph: GraphSummary,
    positions: Mapping[int, _Point],
    reported_indices: list[int],
) -> None:
    from matplotlib.collections import LineCollection

    # An arc from general ability to every item would obscure the other arcs.
    parents = [
        [parent for parent in indices if parent in reported_indices] or list(indices)
        for indices in graph.item_parents
    ]
    order = sorted(
        range(len(parents)),
        key=lambda index: (
            sum(positions[parent][0] for parent in parents[index]) / max(len(parents[index]), 1)
        ),
    )
    item_positions = dict(zip(order, _space_evenly(len(order), 0.2), strict=True))
    lines = [
        (positions[parent], item_positions[index]) for index in order for parent in parents[index]
    ]
    axes.add_collection(
        LineCollection(lines, colors=get_colors().outline, linewidths=0.7, zorder=1)
    )
    xs, ys = zip(*item_positions.values(), strict=True)
    axes.scatter(xs, ys, color=get_colors().text, s=22, marker="s", zorder=2)
    if len(order) <= _MAX_LABEL_COUNT:
        rotation = (
            90
            if len(order) > _MAX_HORIZONTAL_LABEL_COUNT
            or max(map(len, model.blueprint.index_by_item_id)) > 5
            else 0
        )
        for index, (x, y) in item_positions.items():
            axes.text(
                x,
                y - 0.03,
                model.blueprint.items[index].id[:16],
                rotation=rotation,
                ha="center",
                va="top",
            )


def _draw_node(axes: Axes, point: _Point, text: str, fill_color: str, wrap_width: int) -> None:
    box = {"boxstyle": "round,pad=0.45", "facecolor": fill_color, "edgecolor": get_colors().outline}
    wrapped = textwrap.fill(text.replace("_", " "), wrap_width, max_lines=3, placeholder="…")
    axes.text(*point, wrapped, ha="center", va="center", bbox=box, zorder=3)


def _draw_arc(axes: Axes, start: _Point, end: _Point, color: str, is_curved: bool) -> None:
    curvature = (-0.35 if start[0] < end[0] else 0.35) * is_curved
    style = {"arrowstyle": "-|>", "color": color, "connectionstyle": f"arc3,rad={curvature}"}
    arrow_tip = end[0], end[1] + (0.06 if end[1] <= start[1] else -0.04)
    axes.annotate("", arrow_tip, start, arrowprops=style, zorder=2)
