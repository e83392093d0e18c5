"""Triangles and polygons, including compound shapes."""

import math
from string import ascii_uppercase

from cat_desktop.common.messages import UserError
from cat_desktop.item_bank.diagrams.canvas import (
    Canvas,
    compute_scale,
    to_degrees,
    to_direction,
)
from cat_desktop.item_bank.diagrams.fields import DiagramFields, Entry, pad, require

_NO_TRIANGLE = "No triangle has these sides and angles."


def draw_triangle(canvas: Canvas, fields: DiagramFields) -> None:
    """Draw triangle ABC from its sides AB, BC, CA and its angles at A, B, C."""
    sides, angles = (pad(fields.get_entries(key), 3, Entry()) for key in ("sides", "angles"))
    lengths, sizes = (
        {index: fields.evaluate(entry.value) for index, entry in enumerate(entries) if entry.value}
        for entries in (sides, angles)
    )
    require(
        all(length > 0 for length in lengths.values())
        and all(0 < size < 180 for size in sizes.values()),
        _NO_TRIANGLE,
    )
    at_a, at_b, at_c = _solve_triangle(lengths, sizes)
    vertices = [0, complex(_sin(at_c)), _sin(at_b) * to_direction(at_a)]
    canvas.describe("A triangle")
    _draw_outline(
        canvas, fields, vertices, [side.label for side in sides], [angle.label for angle in angles]
    )


def _sin(degrees: float) -> float:
    return math.sin(math.radians(degrees))


def _solve_triangle(lengths: dict[int, float], sizes: dict[int, float]) -> list[float]:
    """Return the three angles. Side i joins vertices i and i + 1. An ambiguous angle is acute."""
    opposite = {(index + 2) % 3: length for index, length in lengths.items()}
    if len(sizes) == 1 and len(opposite) == 2:
        ((vertex, size),) = sizes.items()
        if vertex in opposite:
            (other_vertex,) = opposite.keys() - {vertex}
            sine = opposite[other_vertex] * _sin(size) / opposite[vertex]
            require(sine <= 1 + 1e-9, _NO_TRIANGLE)
            sizes = {**sizes, other_vertex: math.degrees(math.asin(min(1, sine)))}
        else:
            first, second = opposite.values()
            opposite[vertex] = abs(first - second * to_direction(size))
    if len(sizes) < 2:
        if len(opposite) < 3:
            raise UserError("A triangle needs three sides, two angles, or two sides and an angle.")
        require(2 * max(opposite.values()) < sum(opposite.values()), _NO_TRIANGLE)
        sizes = {}
        for vertex in (0, 1):
            a, b, c = (opposite[(vertex + offset) % 3] for offset in range(3))
            sizes[vertex] = math.degrees(
                math.acos(max(-1, min(1, (b * b + c * c - a * a) / (2 * b * c))))
            )
    angles = [sizes.get(vertex, 180 - sum(sizes.values())) for vertex in range(3)]
    require(min(angles) > 0.01 and abs(sum(angles) - 180) < 0.5, _NO_TRIANGLE)
    return angles


def draw_polygon(canvas: Canvas, fields: DiagramFields) -> None:
    """Draw the polygon through `points`, or a regular one with a horizontal base."""
    if regular := fields.split("regular"):
        count = fields.evaluate_index(regular[0], 20) + 1
        require(count >= 3, "A polygon has at least three sides.")
        vertices = [to_direction(-90 + 360 * (index - 0.5) / count) for index in range(count)]
    else:
        vertices = fields.evaluate_points(";".join(fields.split("points", is_required=True)), 3)
    canvas.describe(f"A {'regular ' * bool(regular)}shape with {len(vertices)} corners")
    _draw_outline(canvas, fields, vertices, fields.get_labels("sides"), fields.get_labels("angles"))


def _draw_outline(
    canvas: Canvas,
    fields: DiagramFields,
    vertices: list[complex],
    sides: list[str],
    angles: list[str],
) -> None:
    count = len(vertices)
    edges = list(zip(vertices, vertices[1:] + vertices[:1], strict=True))
    area = sum((start.conjugate() * end).imag for start, end in edges)
    require(
        area and all(start != end for start, end in edges),
        "The polygon has no area, or a corner twice.",
    )
    orientation = 1 if area > 0 else -1
    semicircle_indices = fields.get_indices("semicircles", count)
    outline = []
    for index, (start, end) in enumerate(edges):
        middle, radius = (start + end) / 2, (start - end) / 2
        outline += (
            [middle + radius * to_direction(orientation * degrees) for degrees in range(0, 180, 5)]
            if index in semicircle_indices
            else [start]
        )
    scale = compute_scale(outline)
    canvas.draw([point * scale for point in outline], fill="light")
    if hole := fields.split("hole"):
        canvas.draw(
            [point * scale for point in fields.evaluate_points(";".join(hole), 3)], fill="paper"
        )
        canvas.describe(f"A hole with {len(hole)} corners is cut out")
    points = [vertex * scale for vertex in vertices]
    sides, angles, names, heights = (
        pad(labels, count, "")
        for labels in (sides, angles, fields.get_labels("names"), fields.get_labels("heights"))
    )
    ticks = pad(
        [
            fields.evaluate_index(value, 3) + 1 if value else 0
            for value, _ in fields.get_entries("ticks")
        ],
        count,
        0,
    )
    for index, point in enumerate(points):
        previous, following = points[index - 1], points[(index + 1) % count]
        first, second = (following, previous)[::orientation]
        start, sweep = (
            to_degrees(first - point),
            to_degrees((second - point) / (first - point)) % 360,
        )
        canvas.draw_angle(point, start, sweep, angles[index])
        canvas.add_label(names[index], point, -to_direction(start + sweep / 2))
        canvas.label_segment(sides[index], *(point, following)[::orientation])
        if index in semicircle_indices:
            canvas.draw([point, following], dashed=True)
        unit = (following - point) / abs(following - point)
        for tick in range(ticks[index]):
            centre = (point + following) / 2 + unit * 5 * (tick - (ticks[index] - 1) / 2)
            canvas.draw([centre - 5j * unit, centre + 5j * unit])
        if heights[index]:
            _draw_height(canvas, points, index, heights[index])
    for value, label in fields.get_entries("lines"):
        line = [point * scale for point in fields.evaluate_points(value, 2)]
        canvas.draw(line, dashed=True)
        canvas.label_segment(label, line[0], line[1])
        canvas.describe("A dashed line", [label])
    letters = [name or ascii_uppercase[index % 26] for index, name in enumerate(names)]
    side_names = [letter + letters[(index + 1) % count] for index, letter in enumerate(letters)]
    for subject, keys, values in (
        ("Sides", side_names, sides),
        ("Angles", letters, angles),
        ("Height above", side_names, heights),
    ):
        canvas.describe(
            subject, [f"{key} is {value}" for key, value in zip(keys, values, strict=True) if value]
        )
    for tick_count in sorted(set(ticks) - {0}):
        canvas.describe(
            "Equal sides",
            [name for name, tick in zip(side_names, ticks, strict=True) if tick == tick_count],
        )
    canvas.describe("A semicircle stands on", [side_names[index] for index in semicircle_indices])


def _draw_height(canvas: Canvas, points: list[complex], side_index: int, label: str) -> None:
    """Draw the perpendicular to a side from the farthest vertex, extending the side if needed."""
    start = points[side_index]
    base = points[(side_index + 1) % len(points)] - start
    apex = max(
        ((point - start) / base for point in points),
        key=lambda point: (round(abs(point.imag), 6), -abs(point.real - 0.5)),
    )
    foot, top = start + apex.real * base, start + apex * base
    canvas.draw([start + min(1, max(0, apex.real)) * base, foot, top], dashed=True)
    is_clockwise = (apex.imag > 0) == (apex.real > 0.5)
    canvas.draw_angle(foot, to_degrees(top - foot) - 90 * (not is_clockwise), 90, "right")
    is_inside = 0 < apex.real < 1
    canvas.label_segment(
        label, *((2 * foot + top) / 3, (foot + top) / 2)[:: -1 if is_clockwise == is_inside else 1]
    )
