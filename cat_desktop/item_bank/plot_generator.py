"""Generation of plots and graph answer keys from templates and parameter values."""

import math
import re
from collections.abc import Iterable

import numpy as np

from cat_desktop.common.array_types import FloatArray
from cat_desktop.common.messages import UserError
from cat_desktop.expressions.answer_format import DecimalSeparator
from cat_desktop.item_bank.curve_sampling import sample_polylines
from cat_desktop.item_bank.item_presentation import Curve, Dot, Plot, Point
from cat_desktop.item_bank.item_template import CurveTemplate, PlotTemplate
from cat_desktop.item_bank.template_parameters import (
    TemplateParameters,
    parse_range,
    split_outside_brackets,
)
from cat_desktop.item_bank.text_substitution import substitute_placeholders
from cat_desktop.item_bank.typesetting import to_plain_text

MAX_GRID_LINE_COUNT = 100
_TOLERANCE = 1e-9
_VERTICAL_LINE_PATTERN = re.compile(r"\s*x\s*=(.*)")


def generate_plot(
    template: PlotTemplate, parameters: TemplateParameters, decimal_separator: DecimalSeparator
) -> Plot:
    """Return the plot for `template` with `parameters` substituted."""
    (x_range, x_step), (y_range, y_step) = (
        _evaluate_axis(template.x_axis, parameters),
        _evaluate_axis(template.y_axis, parameters),
    )
    description = substitute_placeholders(template.description, parameters, decimal_separator)
    return Plot(
        x_range=x_range,
        y_range=y_range,
        x_step=x_step,
        y_step=y_step,
        has_pi_ticks=_has_pi_ticks(template.x_axis),
        curves=_merge_piecewise_curves(
            Curve(
                polylines=_sample_curve(curve, parameters, x_range, y_range),
                label=substitute_placeholders(curve.label, parameters, decimal_separator),
                is_dashed=curve.is_dashed,
            )
            for curve in template.curves
        ),
        dots=tuple(
            Dot(
                position=_evaluate_point(dot.position, parameters),
                label=substitute_placeholders(dot.label, parameters, decimal_separator),
                is_hollow=dot.is_hollow,
            )
            for dot in template.dots
        ),
        description=to_plain_text(description),
    )


def _merge_piecewise_curves(curves: Iterable[Curve]) -> tuple[Curve, ...]:
    """Merge consecutive pieces of one function, so that they are painted in one color."""
    merged: list[Curve] = []
    for curve in curves:
        if merged and _is_continuation(merged[-1], curve):
            previous = merged.pop()
            polylines = previous.polylines + curve.polylines
            merged.append(Curve(polylines=polylines, label=previous.label or curve.label))
        else:
            merged.append(curve)
    return tuple(merged)


def _is_continuation(first: Curve, second: Curve) -> bool:
    first_xs, second_xs = (
        {x for polyline in curve.polylines for x, _ in polyline} for curve in (first, second)
    )
    are_distinct = first.is_dashed or second.is_dashed or (first.label and second.label)
    if are_distinct or min(len(first_xs), len(second_xs)) < 2:
        return False
    return max(first_xs) <= min(second_xs) + _TOLERANCE


def _has_pi_ticks(axis: str) -> bool:
    range_spec = parse_range(axis)
    return bool(re.search("pi|π", range_spec.step or axis))


def _evaluate_bounds(text: str, parameters: TemplateParameters) -> Point:
    range_spec = parse_range(text)
    return parameters.evaluate_float(range_spec.low), parameters.evaluate_float(range_spec.high)


def _evaluate_axis(text: str, parameters: TemplateParameters) -> tuple[Point, float]:
    low, high = _evaluate_bounds(text, parameters)
    if not (high - low > _TOLERANCE and max(-low, high) < 1e9):
        raise UserError("The axis “{text}” must run from a lower to a higher number.", text=text)
    if step_text := parse_range(text).step:
        step = parameters.evaluate_float(step_text)
    else:
        step = math.pi / 2 if _has_pi_ticks(text) else _choose_grid_step(high - low)
    if step <= 0 or (high - low) / step > MAX_GRID_LINE_COUNT:
        raise UserError(
            "The axis “{text}” has more than {limit} grid lines. Give a larger step.",
            text=text,
            limit=MAX_GRID_LINE_COUNT,
        )
    return (low, high), step


def _choose_grid_step(span: float) -> float:
    if 2 <= span <= 24:
        return 1
    power = 10.0 ** math.floor(math.log10(span / 20))
    return next(
        multiplier * power for multiplier in (1, 2, 5, 10) if span / (multiplier * power) <= 20
    )


def _evaluate_point(text: str, parameters: TemplateParameters) -> Point:
    match = re.fullmatch(r"\((.*)\)", text.strip(), re.DOTALL)
    coordinates = split_outside_brackets(match[1], ",") if match else []
    if len(coordinates) != 2:
        raise UserError("“{text}” is not a point such as (2, -1).", text=text)
    return parameters.evaluate_float(coordinates[0]), parameters.evaluate_float(coordinates[1])


def _evaluate_points(text: str, parameters: TemplateParameters) -> tuple[Point, ...]:
    return tuple(
        _evaluate_point(point_text, parameters) for point_text in split_outside_brackets(text, ";,")
    )


def _evaluate_function(formula: str, parameters: TemplateParameters, xs: FloatArray) -> FloatArray:
    return parameters.substitute(re.sub(r"^\s*y\s*=", "", formula)).evaluate_array("x", xs)


def _sample_curve(
    curve: CurveTemplate, parameters: TemplateParameters, x_range: Point, y_range: Point
) -> tuple[tuple[Point, ...], ...]:
    if curve.through:
        return (_evaluate_points(curve.through, parameters),)
    low, high = y_range if curve.x else x_range
    if curve.domain:
        start, end = _evaluate_bounds(curve.domain, parameters)
        low, high = max(low, start), min(high, end)
    if high <= low:
        return ()
    if curve.x:
        x = parameters.evaluate_float(curve.x)
        return (((x, low), (x, high)),)
    return sample_polylines(
        lambda xs: _evaluate_function(curve.y, parameters, xs), (low, high), y_range
    )


def is_on_grid(point: Point, axes: Plot) -> bool:
    """Return whether `point` is a grid intersection within the ranges of `axes`."""
    return all(
        low - _TOLERANCE <= value <= high + _TOLERANCE
        and abs(math.remainder(value, step)) < 1e-7 * step
        for value, (low, high), step in zip(
            point, (axes.x_range, axes.y_range), (axes.x_step, axes.y_step), strict=True
        )
    )


def _compute_grid_values(bounds: Point, step: float) -> FloatArray:
    first, last = (
        math.ceil(bounds[0] / step - _TOLERANCE),
        math.floor(bounds[1] / step + _TOLERANCE),
    )
    return np.arange(first, last + 1, dtype=np.float64) * step


def _find_grid_points_on_curve(
    formula: str, parameters: TemplateParameters, axes: Plot
) -> list[Point]:
    if vertical_match := _VERTICAL_LINE_PATTERN.match(formula):
        x = parameters.evaluate_float(vertical_match[1])
        points = [(x, y) for y in _compute_grid_values(axes.y_range, axes.y_step).tolist()]
    else:
        xs = _compute_grid_values(axes.x_range, axes.x_step)
        points = list(
            zip(xs.tolist(), _evaluate_function(formula, parameters, xs).tolist(), strict=True)
        )
    return [_round_point(point) for point in points if is_on_grid(point, axes)]


def _round_point(point: Point) -> Point:
    return round(point[0], 10) + 0.0, round(point[1], 10) + 0.0


def compute_key_handles(
    kind: str, formula: str, handle_count: int, parameters: TemplateParameters, axes: Plot
) -> tuple[Point, ...]:
    """Return the handles that define the curve, or every acceptable position of a point.

    The result is empty if the answer cannot be constructed on the grid.

    Args:
        kind: One of `GRAPH_KINDS`.
        formula: The curve, or a list of points if `kind` is `draw-points` and `handle_count` is 0.
        handle_count: For `draw-points`, the number of points of the curve that are required.
        parameters: The values to substitute into `formula`.
        axes: The grid that handles snap to.
    """
    if kind == "draw-points" and not handle_count:
        points = tuple(dict.fromkeys(map(_round_point, _evaluate_points(formula, parameters))))
        return points if all(is_on_grid(point, axes) for point in points) else ()
    grid_points = _find_grid_points_on_curve(formula, parameters, axes)
    if kind == "draw-points":
        return tuple(grid_points) if len(grid_points) >= handle_count else ()
    if kind == "draw-line":
        if not _VERTICAL_LINE_PATTERN.match(formula):
            _compute_coefficients(formula, parameters, kind)  # Raises unless it is linear.
        return (grid_points[0], grid_points[-1]) if len(grid_points) > 1 else ()
    quadratic, linear = _compute_coefficients(formula, parameters, kind)
    grid_points.sort(key=lambda point: abs(point[0] + linear / (2 * quadratic)))
    has_vertex = len(grid_points) > 1 and abs(grid_points[0][0] + linear / (2 * quadratic)) < 1e-7
    return (grid_points[0], grid_points[1]) if has_vertex else ()


def _compute_coefficients(
    formula: str, parameters: TemplateParameters, kind: str
) -> tuple[float, float]:
    """Return the coefficients of x² and x. `formula` must have the degree that `kind` implies."""
    xs = np.array([-1, 0, 1, -37.3, 2.7, 41.9])
    ys = _evaluate_function(formula, parameters, xs)
    quadratic, linear = (ys[0] + ys[2]) / 2 - ys[1], (ys[2] - ys[0]) / 2
    is_polynomial = np.allclose(quadratic * xs**2 + linear * xs + ys[1], ys, atol=1e-6)
    if not is_polynomial or (abs(quadratic) > _TOLERANCE) != (kind == "draw-parabola"):
        raise UserError("“{text}” does not give the shape of {kind}.", text=formula, kind=kind)
    return float(quadratic), float(linear)
