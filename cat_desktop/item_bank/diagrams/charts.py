"""Diagrams on axes: statistical charts, coordinate grids and number lines."""

import math
import re
from itertools import accumulate, pairwise

from cat_desktop.common.messages import UserError
from cat_desktop.item_bank.diagrams.canvas import Canvas, measure_text, sample_arc, to_direction
from cat_desktop.item_bank.diagrams.fields import Axis, DiagramFields, pad, require
from cat_desktop.item_bank.template_parameters import split_outside_brackets

_WIDTH, _HEIGHT = 340, 230


def _select_numbered_ticks(axis: Axis, length: float, label_size: float) -> list[float]:
    """Return every nth tick of `axis`, with n such that labels of `label_size` fit in `length`."""
    spacing = length * axis.step / (axis.high - axis.low)
    stride = next((n for n in (1, 2, 5, 10, 20) if n * spacing >= label_size + 4), 50)
    return [tick for tick in axis.ticks if math.floor(tick / axis.step + 0.25) % stride == 0]


def _draw_x_axis(
    canvas: Canvas, fields: DiagramFields, axis: Axis, width: float, height: float, y: float = 0
) -> None:
    """Draw `axis` at `y`, with grid lines from 0 to `height`. An interior axis omits zero."""
    for tick in axis.ticks:
        x = width * axis.normalize(tick)
        canvas.draw([x, x + 1j * height], stroke="grid")
    label_width = max(measure_text(fields.format_number(tick)) for tick in axis.ticks)
    for tick in _select_numbered_ticks(axis, width, label_width):
        position = complex(width * axis.normalize(tick), y)
        canvas.draw([position, position - 3j])
        if abs(tick) > 1e-9 or axis.low == 0 or not y:
            canvas.add_tick_label(fields.format_number(tick), position, -1j)
    canvas.draw([1j * y, width + 1j * y])
    canvas.add_label(fields.get_label("x_title"), width / 2 - 24j, -1j)
    canvas.describe(
        "Across",
        [f"{fields.get_label('x_title') or 'x'} {fields.format_range(axis)}"],
    )


def _draw_y_axis(
    canvas: Canvas, fields: DiagramFields, axis: Axis, width: float, height: float, x: float = 0
) -> None:
    """Draw `axis` at `x`, with grid lines from 0 to `width`. An interior axis omits zero."""
    for tick in axis.ticks:
        y = 1j * height * axis.normalize(tick)
        canvas.draw([y, y + width], stroke="grid")
    for tick in _select_numbered_ticks(axis, height, 15):
        position = complex(x, height * axis.normalize(tick))
        canvas.draw([position, position - 3])
        if abs(tick) > 1e-9 or not x:
            canvas.add_tick_label(fields.format_number(tick), position, -1)
    canvas.draw([x, x + 1j * height])
    canvas.add_label(fields.get_label("y_title"), complex(x, height + 6), 1j)
    canvas.describe(
        "Up",
        [f"{fields.get_label('y_title') or 'y'} {fields.format_range(axis)}"],
    )


class _Frame:
    """Draws two axes that cross at zero where possible, and maps data to pixels."""

    def __init__(
        self,
        canvas: Canvas,
        fields: DiagramFields,
        points: list[complex],
        *,
        is_square: bool = False,
    ) -> None:
        self._x_axis = fields.get_axis("x", _include_nearby_zero([point.real for point in points]))
        self._y_axis = fields.get_axis("y", _include_nearby_zero([point.imag for point in points]))
        self.size = complex(_WIDTH, _HEIGHT)
        if is_square:
            spans = complex(
                self._x_axis.high - self._x_axis.low, self._y_axis.high - self._y_axis.low
            )
            self.size = spans * min(380 / spans.real, 330 / spans.imag)
        x, y = (
            0 if axis.low <= 0 <= axis.high else axis.low for axis in (self._x_axis, self._y_axis)
        )
        self.origin = self.to_pixels(complex(x, y))
        _draw_x_axis(canvas, fields, self._x_axis, self.size.real, self.size.imag, self.origin.imag)
        _draw_y_axis(canvas, fields, self._y_axis, self.size.real, self.size.imag, self.origin.real)

    def to_pixels(self, point: complex) -> complex:
        return complex(
            self.size.real * self._x_axis.normalize(point.real),
            self.size.imag * self._y_axis.normalize(point.imag),
        )


def _include_nearby_zero(values: list[float]) -> list[float]:
    return values if values and min(values) > 0.6 * max(values) else [0, *values]


def _read_points(
    fields: DiagramFields, key: str, min_count: int = 1
) -> list[tuple[list[complex], str]]:
    return [
        (fields.evaluate_points(value, min_count), label)
        for value, label in fields.get_entries(key)
    ]


def _draw_points_and_lines(canvas: Canvas, fields: DiagramFields, *, is_square: bool) -> _Frame:
    dots, lines = _read_points(fields, "points"), _read_points(fields, "lines", 2)
    all_points = [
        point
        for points, _ in (*dots, *lines, *_read_points(fields, "shapes", 3))
        for point in points
    ]
    frame = _Frame(canvas, fields, all_points, is_square=is_square)
    for points, label in lines:
        pixels = [frame.to_pixels(point) for point in points]
        canvas.draw(pixels, stroke="accent", dashed=is_square)
        canvas.add_label(label, pixels[-1], pixels[-1] - pixels[-2])
        canvas.describe(f"Line {label}".strip(), map(fields.format_point, points))
    for points, label in dots:
        for point in points:
            canvas.draw_dot(frame.to_pixels(point))
        canvas.add_label(label, frame.to_pixels(points[0]), 1 + 1j)
    canvas.describe(
        "Points", [label + fields.format_point(point) for points, label in dots for point in points]
    )
    return frame


def draw_scatter(canvas: Canvas, fields: DiagramFields) -> None:
    """Draw a scatter graph, with any lines of best fit."""
    canvas.describe("A scatter graph")
    _draw_points_and_lines(canvas, fields, is_square=False)


def draw_line_graph(canvas: Canvas, fields: DiagramFields) -> None:
    """Draw points that are joined by straight segments."""
    canvas.describe("A line graph")
    points = [point for points, _ in _read_points(fields, "points") for point in points]
    require(len(points) > 1, "A line graph needs two points.")
    frame = _draw_points_and_lines(canvas, fields, is_square=False)
    canvas.draw(map(frame.to_pixels, points), stroke="accent")


def draw_grid(canvas: Canvas, fields: DiagramFields) -> None:
    """Draw shapes, points and mirror lines on a square coordinate grid."""
    canvas.describe("A coordinate grid")
    frame = _draw_points_and_lines(canvas, fields, is_square=True)
    canvas.add_label("x", complex(frame.size.real, frame.origin.imag), 1)
    canvas.add_label("y", complex(frame.origin.real, frame.size.imag), 1j)
    for points, label in _read_points(fields, "shapes", 3):
        pixels = [frame.to_pixels(point) for point in points]
        canvas.draw(pixels, fill="light", stroke="accent")
        canvas.add_label(label, sum(pixels) / len(pixels))
        canvas.describe(f"Shape {label}".strip(), map(fields.format_point, points))


def draw_histogram(canvas: Canvas, fields: DiagramFields) -> None:
    """Draw a bar of each of `heights` between successive `edges`."""
    edges, heights = (
        fields.get_numbers("edges"),
        [height for height, _ in fields.get_measures("heights")],
    )
    require(
        len(edges) == len(heights) + 1 and edges == sorted(set(edges)),
        "A histogram needs rising edges, one more than heights.",
    )
    canvas.describe("A histogram")
    frame = _Frame(
        canvas,
        fields,
        [complex(edge, height) for edge, height in zip(edges, [0, *heights], strict=True)],
    )
    for (left, right), height in zip(pairwise(edges), heights, strict=True):
        corner = frame.to_pixels(left)
        canvas.draw_box(corner, frame.to_pixels(complex(right, height)) - corner, "medium")
        canvas.describe(
            f"From {fields.format_number(left)} to {fields.format_number(right)}",
            [fields.format_number(height)],
        )


def draw_bar_chart(canvas: Canvas, fields: DiagramFields) -> None:
    """Draw one vertical bar per category."""
    bars = fields.get_measures("bars")
    axis = fields.get_axis("y", [0, *(value for value, _ in bars)])
    slot_width = max(_WIDTH / len(bars), 8 + max(measure_text(label) for _, label in bars))
    width = slot_width * len(bars)
    canvas.describe(
        "A bar chart", [f"{label} {fields.format_number(value)}" for value, label in bars]
    )
    _draw_y_axis(canvas, fields, axis, width, _HEIGHT)
    baseline = _HEIGHT * axis.normalize(max(0, axis.low))
    canvas.draw([1j * baseline, complex(width, baseline)])
    for index, (value, label) in enumerate(bars):
        canvas.draw_box(
            complex(slot_width * (index + 0.2), baseline),
            complex(0.6 * slot_width, _HEIGHT * axis.normalize(value) - baseline),
            "medium",
        )
        canvas.add_label(label, slot_width * (index + 0.5), -1j)
    canvas.add_label(fields.get_label("x_title"), width / 2 - 24j, -1j)


def draw_pie_chart(canvas: Canvas, fields: DiagramFields) -> None:
    """Draw slices clockwise from the top."""
    slices = fields.get_measures("slices")
    require(min(slices)[0] > 0, "A slice must be positive.")
    sweeps = [360 * value / sum(value for value, _ in slices) for value, _ in slices]
    angle_labels = pad(fields.get_labels("angles"), len(slices), "")
    canvas.describe("A pie chart")
    for index, end in enumerate(accumulate(sweeps)):
        sweep, label = sweeps[index], slices[index][1]
        canvas.draw(
            [0, *sample_arc(0, 120, 90 - end, sweep)],
            fill=("light", "medium", "")[index % 3],
            closed=True,
        )
        bisector = to_direction(90 - end + sweep / 2)
        canvas.add_label(label, 120 * bisector, bisector)
        canvas.draw_angle(0, 90 - end, sweep, angle_labels[index], 20 + 5 * (index % 2))
        size = angle_labels[index] or ("unmarked" if any(angle_labels) else f"{sweep:.0f}°")
        canvas.describe(label or "A slice", [size])


def draw_box_plot(canvas: Canvas, fields: DiagramFields) -> None:
    """Draw one box per five-number summary, above a shared axis."""
    boxes = [
        ([fields.evaluate(text) for text in split_outside_brackets(value, ",")], label)
        for value, label in fields.get_entries("boxes", is_required=True)
    ]
    require(
        all(len(values) == 5 and values == sorted(values) for values, _ in boxes),
        "A box needs five numbers in rising order.",
    )
    axis = fields.get_axis("x", [value for values, _ in boxes for value in values])
    canvas.describe("A box plot, as minimum, lower quartile, median, upper quartile and maximum")
    _draw_x_axis(canvas, fields, axis, _WIDTH, 60 * len(boxes) + 10)
    for index, (values, label) in enumerate(boxes):
        y = 1j * (60 * (len(boxes) - index) - 25)
        low, lower, median, upper, high = (y + _WIDTH * axis.normalize(value) for value in values)
        canvas.draw_box(lower - 16j, upper - lower + 32j, "light")
        for segment in (
            (low, lower),
            (upper, high),
            (median - 16j, median + 16j),
            (low - 8j, low + 8j),
            (high - 8j, high + 8j),
        ):
            canvas.draw(segment)
        canvas.add_label(label, y - 4, -1)
        canvas.describe(label or "Values", map(fields.format_number, values))


def draw_number_line(canvas: Canvas, fields: DiagramFields) -> None:
    """Draw a number line with arrows at points, and intervals with open or closed ends."""
    fields.split("x", is_required=True)
    axis, width = fields.get_axis("x", []), 400
    label_width = max(measure_text(fields.format_number(tick)) for tick in axis.ticks)
    numbered = (
        fields.get_measures("numbered")
        if fields.split("numbered")
        else [(tick, "") for tick in _select_numbered_ticks(axis, width, label_width)]
    )
    canvas.draw([-12, width + 12])
    for tick in axis.ticks:
        canvas.draw([width * axis.normalize(tick) + offset for offset in (-5j, 5j)])
    for value, label in numbered:
        x = width * axis.normalize(value)
        canvas.draw([x - 9j, x + 9j])
        canvas.add_label(label or fields.format_number(value), x - 9j, -1j)
    canvas.describe(f"A number line of {len(axis.ticks) - 1} steps {fields.format_range(axis)}")
    for value, label in fields.get_measures("points") if fields.split("points") else ():
        x = width * axis.normalize(value)
        canvas.draw([x + 32j, x + 10j], stroke="accent")
        canvas.draw_arrowhead(x + 10j, -1j, "accent")
        canvas.add_label(label, x + 32j, 1j)
        step_count = fields.format_number((value - axis.low) / axis.step)
        canvas.describe(f"{label or 'An arrow'} is {step_count} steps from the left")
    for index, source in enumerate(fields.split("intervals")):
        _draw_interval(canvas, fields, source, axis, width, 22j + 16j * index)


def _draw_interval(
    canvas: Canvas, fields: DiagramFields, source: str, axis: Axis, width: float, y: complex
) -> None:
    bounds = split_outside_brackets(source[1:-1], ",")
    if len(bounds) != 2 or not re.fullmatch(r"[(\[].*[)\]]", source):
        raise UserError("“{text}” is not an interval such as (1, 4] or [2, inf).", text=source)
    values = [None if bound.lstrip("+-") == "inf" else fields.evaluate(bound) for bound in bounds]
    ends = [
        y + (limit if value is None else width * axis.normalize(value))
        for value, limit in zip(values, (-12, width + 12), strict=True)
    ]
    canvas.draw(ends, stroke="accent")
    details = []
    for value, end, bracket, direction in zip(
        values, ends, (source[0], source[-1]), (-1, 1), strict=True
    ):
        if value is None:
            canvas.draw_arrowhead(end, direction, "accent")
            details.append(f"an arrow to the {'left' if direction < 0 else 'right'}")
        else:
            canvas.draw_dot(end, 5, "ink" if bracket in "[]" else "paper")
            style = "a filled" if bracket in "[]" else "an open"
            details.append(f"{style} circle at {fields.format_number(value)}")
    canvas.describe("A line joins", details)
