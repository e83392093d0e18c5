"""Adaptive sampling of a function into polylines that break at asymptotes and jumps."""

from collections.abc import Callable

import numpy as np

from cat_desktop.common.array_types import BoolArray, FloatArray
from cat_desktop.item_bank.item_presentation import Point

_INITIAL_SAMPLE_COUNT = 161
_MAX_SAMPLE_COUNT = 6000
_MAX_REFINEMENT_COUNT = 9
_SUBDIVISION_COUNT = 8
_MAX_RELATIVE_RISE = 1 / 25
"""Largest change in y between adjacent samples, as a proportion of the plot's height."""


def sample_polylines(
    function: Callable[[FloatArray], FloatArray], x_range: Point, y_range: Point
) -> tuple[tuple[Point, ...], ...]:
    """Return the graph of `function` as polylines of (x, y) points.

    Steep intervals are subdivided repeatedly. One that remains steep is a discontinuity.

    Args:
        function: Maps x values to y values, both of shape (sample_count,). Non-finite values
            mark points outside its domain.
        x_range: The interval to sample.
        y_range: The visible interval. Values are clipped slightly outside it.
    """
    height = y_range[1] - y_range[0]
    low, high = y_range[0] - height / 10, y_range[1] + height / 10

    def evaluate_clipped(xs: FloatArray) -> FloatArray:
        ys = function(xs)
        return np.where(np.isfinite(ys), np.clip(ys, low, high), np.nan)

    def find_unresolved_intervals(ys: FloatArray) -> BoolArray:
        is_domain_boundary = np.isnan(ys[:-1]) != np.isnan(ys[1:])
        is_steep = np.abs(np.diff(ys)) > height * _MAX_RELATIVE_RISE
        is_unresolved: BoolArray = is_steep | is_domain_boundary
        return is_unresolved

    xs = np.linspace(*x_range, _INITIAL_SAMPLE_COUNT)
    ys = evaluate_clipped(xs)
    offsets = np.arange(1, _SUBDIVISION_COUNT) / _SUBDIVISION_COUNT
    for _ in range(_MAX_REFINEMENT_COUNT):
        interval_indices = np.flatnonzero(find_unresolved_intervals(ys))
        if (
            not interval_indices.size
            or xs.size + interval_indices.size * _SUBDIVISION_COUNT > _MAX_SAMPLE_COUNT
        ):
            break
        new_xs = (
            xs[interval_indices, None]
            + (xs[interval_indices + 1] - xs[interval_indices])[:, None] * offsets
        ).ravel()
        insertion_indices = np.repeat(interval_indices + 1, _SUBDIVISION_COUNT - 1)
        xs, ys = (
            np.insert(xs, insertion_indices, new_xs),
            np.insert(ys, insertion_indices, evaluate_clipped(new_xs)),
        )

    is_in_range = (ys > low) & (ys < high)
    is_drawn = ~find_unresolved_intervals(ys) & (is_in_range[:-1] | is_in_range[1:])
    run_bounds = np.flatnonzero(np.diff(is_drawn, prepend=False, append=False)).reshape(-1, 2)
    decimal_places = [
        4 - int(np.floor(np.log10(span))) for span in (x_range[1] - x_range[0], height)
    ]
    xs, ys = xs.round(decimal_places[0] + 1), ys.round(decimal_places[1])
    polylines = (
        tuple(
            dict.fromkeys(
                zip(xs[start : end + 1].tolist(), ys[start : end + 1].tolist(), strict=True)
            )
        )
        for start, end in run_bounds
    )
    return tuple(polyline for polyline in polylines if len(polyline) > 1)
