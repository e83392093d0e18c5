"""Layout of a plot as drawing primitives, which the window, PDFs and the browser page paint."""

import math
from collections.abc import Callable, Iterator, Sequence
from fractions import Fraction
from functools import cached_property
from itertools import pairwise
from typing import Literal, NamedTuple

from cat_desktop.expressions.answer_format import DecimalSeparator
from cat_desktop.item_bank.item_presentation import Curve, Plot, Point

LABEL_SCALE = 1.15
"""The font size of curve and point labels, in ems."""
_MAX_GRID_LINES = 100
_GRID_TOLERANCE = 1e-9

Color = Literal["text", "muted", "surface", "grid"] | int
"""A role in the theme, or the index of a curve."""


class Rect(NamedTuple):
    """A rectangle in pixels, with y downward."""

    left: float
    top: float
    width: float
    height: float

    @property
    def right(self) -> float:
        return self.left + self.width

    @property
    def bottom(self) -> float:
        return self.top + self.height

    def grow(self, margin: float) -> Rect:
        left, top, width, height = self
        return Rect(left - margin, top - margin, width + 2 * margin, height + 2 * margin)

    def count_points(self, points: Sequence[Point]) -> int:
        """Return how many of `points` are inside."""
        left, top, right, bottom = self.left, self.top, self.right, self.bottom
        return sum(left <= x <= right and top <= y <= bottom for x, y in points)

    def intersects(self, other: Rect) -> bool:
        overlaps_in_x = self.left < other.right and other.left < self.right
        return overlaps_in_x and self.top < other.bottom and other.top < self.bottom


class Strokes(NamedTuple):
    """Polylines. If `is_clipped`, they are cut off at the plot area."""

    polylines: Sequence[Sequence[Point]]
    color: Color
    width: float
    is_dashed: bool = False
    is_clipped: bool = False


class Polygon(NamedTuple):
    """A filled polygon without an outline."""

    points: Sequence[Point]
    color: Color


class Disk(NamedTuple):
    """A filled circle without an outline."""

    center: Point
    radius: float
    color: Color


class Text(NamedTuple):
    """Plain text of one em, with `origin` at the left end of its baseline."""

    text: str
    origin: Point
    color: Color
    is_italic: bool = False


class Label(NamedTuple):
    """Item text of `LABEL_SCALE` ems."""

    text: str
    rect: Rect
    color: Color


Primitive = Strokes | Polygon | Disk | Text | Label


def compute_aspect_ratio(plot: Plot) -> float:
    """Return height / width, which gives square grid cells unless the ratio is extreme."""
    column_count = (plot.x_range[1] - plot.x_range[0]) / plot.x_step
    row_count = (plot.y_range[1] - plot.y_range[0]) / plot.y_step
    return min(max(row_count / column_count, 0.55), 1.25)


def compute_grid_indices(bounds: Point, step: float) -> range:
    """Return the integers k for which k * `step` lies within `bounds`."""
    return range(
        math.ceil(bounds[0] / step - _GRID_TOLERANCE),
        math.floor(bounds[1] / step + _GRID_TOLERANCE) + 1,
    )


def format_tick(value: float, decimal_separator: DecimalSeparator, *, in_pi: bool = False) -> str:
    """Format the coordinate `value`, as a fraction of π if `in_pi`."""
    if in_pi and value:
        pi_multiple = Fraction(value / math.pi).limit_denominator(24)
        numerator = {1: "", -1: "-"}.get(pi_multiple.numerator, str(pi_multiple.numerator))
        text = (
            f"{numerator}π"
            if pi_multiple.denominator == 1
            else f"{numerator}π/{pi_multiple.denominator}"
        )
    else:
        text = f"{value:z.10g}"
    return text.replace("-", "−").replace(".", "," if decimal_separator == "comma" else ".")


def _subsample_indices(indices: range, min_stride: float) -> list[int]:
    """Return the `indices` divisible by the first of 1, 2, 5, 10, 20, ... >= `min_stride`."""
    magnitude = 10 ** max(0, math.floor(math.log10(max(min_stride, 1))))
    stride = next(
        magnitude * factor for factor in (1, 2, 5, 10) if magnitude * factor >= min_stride
    )
    return list(range(-(-indices.start // stride) * stride, indices.stop, stride))


class PlotLayout:
    """A `plot` laid out in `rect`. All lengths are pixels, and scale with the font size `em`.

    `measure_width` returns the width of plain text at that size.
    """

    def __init__(
        self,
        plot: Plot,
        rect: Rect,
        em: float,
        decimal_separator: DecimalSeparator,
        measure_width: Callable[[str], float],
    ) -> None:
        self.plot, self.em, self.decimal_separator = plot, em, decimal_separator
        self._rect, self._measure_width = rect, measure_width
        self.x_indices = compute_grid_indices(plot.x_range, plot.x_step)
        self.y_indices = compute_grid_indices(plot.y_range, plot.y_step)
        margin = 1.5 * em
        tick_width = self._measure_widest_tick(self.y_indices, self.format_y_tick)
        left_margin = max(margin, tick_width + 0.6 * em)
        self.area = area = Rect(
            rect.left + left_margin,
            rect.top + margin,
            max(1, rect.width - left_margin - margin),
            max(1, rect.height - 2 * margin),
        )
        self.x_scale = area.width / (plot.x_range[1] - plot.x_range[0])
        self.y_scale = area.height / (plot.y_range[1] - plot.y_range[0])
        # The axes meet at the origin, clamped to the plot area.
        x, y = self.to_pixel((0, 0))
        self._axis_x = min(max(x, area.left), area.right)
        self._axis_y = min(max(y, area.top), area.bottom)

    def to_pixel(self, point: Point) -> Point:
        """Convert `point` from plot coordinates."""
        x = self.area.left + (point[0] - self.plot.x_range[0]) * self.x_scale
        y = self.area.bottom - (point[1] - self.plot.y_range[0]) * self.y_scale
        return min(max(x, -1e6), 1e6), min(max(y, -1e6), 1e6)

    def to_point(self, pixel: Point) -> Point:
        """Convert `pixel` to plot coordinates."""
        x = self.plot.x_range[0] + (pixel[0] - self.area.left) / self.x_scale
        return x, self.plot.y_range[0] + (self.area.bottom - pixel[1]) / self.y_scale

    def format_x_tick(self, index: int) -> str:
        plot = self.plot
        return format_tick(index * plot.x_step, self.decimal_separator, in_pi=plot.has_pi_ticks)

    def format_y_tick(self, index: int) -> str:
        return format_tick(index * self.plot.y_step, self.decimal_separator)

    def create_curve(
        self, polylines: Sequence[Sequence[Point]], color: Color, *, is_dashed: bool = False
    ) -> Strokes:
        """Return the primitive for `polylines` in plot coordinates."""
        pixel_lines = [list(map(self.to_pixel, polyline)) for polyline in polylines]
        return Strokes(pixel_lines, color, self.em / 5.5, is_dashed, is_clipped=True)

    def iter_primitives(self, measure_label: Callable[[str], Point]) -> Iterator[Primitive]:
        """Yield everything in painting order. `measure_label` returns a label's size."""
        yield self._create_grid()
        yield from self._iter_axes()
        yield from self._iter_tick_labels()
        for index, curve in enumerate(self.plot.curves):
            yield self.create_curve(curve.polylines, index, is_dashed=curve.is_dashed)
        labels: list[tuple[str, list[Point], Color]] = []
        for dot in self.plot.dots:
            center = self.to_pixel(dot.position)
            yield Disk(center, 0.38 * self.em, "text")
            if dot.is_hollow:
                yield Disk(center, 0.26 * self.em, "surface")
            labels.append((dot.label, [center], "text"))
        for index, curve in enumerate(self.plot.curves):
            labels.append((curve.label, self._find_label_anchors(curve), index))
        occupied_rects = [
            Rect(self.area.left, self._axis_y, self.area.width, 1.2 * self.em),
            Rect(self._axis_x - 1.6 * self.em, self.area.top, 1.6 * self.em, self.area.height),
        ]
        for text, anchors, color in labels:
            if text and anchors:
                rect = self._place_label(measure_label(text), anchors, occupied_rects)
                occupied_rects.append(rect)
                yield Label(text, rect, color)

    def _measure_widest_tick(self, indices: range, format_index: Callable[[int], str]) -> float:
        extreme_ticks = map(format_index, (*indices[:2], *indices[-2:]))
        return max(map(self._measure_width, extreme_ticks), default=0)

    def _create_grid(self) -> Strokes:
        area, lines = self.area, []
        for index in _subsample_indices(self.x_indices, len(self.x_indices) / _MAX_GRID_LINES):
            x, _ = self.to_pixel((index * self.plot.x_step, 0))
            lines.append([(x, area.top), (x, area.bottom)])
        for index in _subsample_indices(self.y_indices, len(self.y_indices) / _MAX_GRID_LINES):
            _, y = self.to_pixel((0, index * self.plot.y_step))
            lines.append([(area.left, y), (area.right, y)])
        return Strokes(lines, "grid", self.em / 14)

    def _iter_axes(self) -> Iterator[Primitive]:
        area, em, x, y = self.area, self.em, self._axis_x, self._axis_y
        right, top = area.right + 0.9 * em, area.top - 0.9 * em
        yield Strokes([[(area.left, y), (right, y)], [(x, area.bottom), (x, top)]], "text", em / 10)
        # Each arrowhead extends beyond the end of its axis, to cover the line's square cap.
        tip, base, half_width = 0.2 * em, 0.55 * em, 0.25 * em
        yield Polygon(
            [(right + tip, y), (right - base, y + half_width), (right - base, y - half_width)],
            "text",
        )
        yield Polygon(
            [(x, top - tip), (x + half_width, top + base), (x - half_width, top + base)], "text"
        )
        yield Text("x", (right - 0.3 * em, y - 0.6 * em), "text", is_italic=True)
        yield Text("y", (x + 0.6 * em, top + 0.3 * em), "text", is_italic=True)

    def _iter_tick_labels(self) -> Iterator[Primitive]:
        plot, em = self.plot, self.em
        x_rects: list[Rect] = []
        tick_width = self._measure_widest_tick(self.x_indices, self.format_x_tick)
        x_stride = (tick_width + 0.4 * em) / (plot.x_step * self.x_scale)
        for index in _subsample_indices(self.x_indices, x_stride):
            text, (x, _) = self.format_x_tick(index), self.to_pixel((index * plot.x_step, 0))
            width = self._measure_width(text)
            left = x - width - 0.3 * em if index == 0 else x - width / 2
            # The origin's label is left of the y axis, where it may overlap the label −1.
            if index or not x_rects or x_rects[-1].right + 0.2 * em < left:
                x_rects.append(Rect(left, self._axis_y + 0.3 * em, width, em))
                yield from self._iter_tick_label(text, x_rects[-1], padding=0)
        has_origin = 0 in self.x_indices and 0 in self.y_indices
        for index in _subsample_indices(self.y_indices, 1.3 * em / (plot.y_step * self.y_scale)):
            text, (_, y) = self.format_y_tick(index), self.to_pixel((0, index * plot.y_step))
            width = self._measure_width(text)
            rect = Rect(self._axis_x - width - 0.3 * em, y - 0.5 * em, width, em)
            # In a small plot, the x and y tick labels overlap below and left of the origin.
            clearance = rect._replace(left=rect.left - 0.3 * em, width=width + 0.3 * em)
            if (index or not has_origin) and not any(map(clearance.intersects, x_rects)):
                # The padding hides the adjacent grid line, which would look like a minus sign.
                yield from self._iter_tick_label(text, rect, padding=0.6 * em)

    def _iter_tick_label(self, text: str, rect: Rect, padding: float) -> Iterator[Primitive]:
        left, top, right, bottom = rect.left - padding, rect.top, rect.right, rect.bottom
        yield Polygon([(left, top), (right, top), (right, bottom), (left, bottom)], "surface")
        yield Text(text, (rect.left, top + 0.86 * self.em), "muted")

    def _find_label_anchors(self, curve: Curve) -> list[Point]:
        if not curve.label:
            return []
        inner_area, pixels = self.area.grow(-self.em), self._sample_curve_pixels(curve)
        anchors = [pixel for pixel in pixels if inner_area.count_points([pixel])] or pixels
        return anchors[:: -max(1, len(anchors) // 6)]

    @cached_property
    def _curve_pixels(self) -> list[Point]:
        return [pixel for curve in self.plot.curves for pixel in self._sample_curve_pixels(curve)]

    def _sample_curve_pixels(self, curve: Curve) -> list[Point]:
        """Return pixels along the visible part of `curve`, dense enough for overlap tests."""
        samples = []
        for polyline in curve.polylines:
            points = [*polyline[:: max(1, len(polyline) // 40)], *polyline[-1:]]
            for (x0, y0), (x1, y1) in pairwise(map(self.to_pixel, points)):
                step_count = min(100, 1 + int(2 * (abs(x1 - x0) + abs(y1 - y0)) / self.em))
                samples += [
                    (x0 + (x1 - x0) * step / step_count, y0 + (y1 - y0) * step / step_count)
                    for step in range(step_count)
                ]
        left, top, right, bottom = *self.area[:2], self.area.right, self.area.bottom
        return [(x, y) for x, y in samples if left <= x <= right and top <= y <= bottom]

    def _place_label(self, size: Point, anchors: list[Point], occupied_rects: list[Rect]) -> Rect:
        """Return the rectangle of `size` beside one of `anchors` that has the least overlap."""
        gap, (width, height) = 0.3 * self.em, size
        candidate_rects = [
            Rect(x + x_offset, y + y_offset, width, height)
            for x, y in anchors
            for y_offset in (-height - gap, gap)
            for x_offset in (gap, -width - gap)
        ]

        def compute_overlap_cost(rect: Rect) -> int:
            is_inside = self._rect.count_points([rect[:2], (rect.right, rect.bottom)]) == 2
            return (
                100 * (not is_inside)
                + 3 * sum(map(rect.intersects, occupied_rects))
                + rect.grow(gap / 2).count_points(self._curve_pixels)
            )

        return min(candidate_rects, key=compute_overlap_cost)
