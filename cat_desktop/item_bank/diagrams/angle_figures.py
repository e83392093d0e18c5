"""Circles, sectors, angles at a point, parallel lines and bearings."""

import math
from itertools import accumulate

from cat_desktop.common.messages import UserError
from cat_desktop.item_bank.diagrams.canvas import (
    Canvas,
    compute_scale,
    sample_arc,
    to_degrees,
    to_direction,
)
from cat_desktop.item_bank.diagrams.fields import DiagramFields, pad, require

_RADIUS = 115


def draw_circle(canvas: Canvas, fields: DiagramFields) -> None:
    """Draw a circle with named points, and the lines, angles and tangents that join them."""
    point_by_name = {"O": 0j}
    centre_label = fields.get_label("centre")
    point_by_name[centre_label or "O"] = 0j

    def find_points(names: str, count: int) -> list[complex]:
        if len(names) != count or not point_by_name.keys() >= set(names):
            raise UserError(
                "“{text}” must be {count} letters of the circle's points.", text=names, count=count
            )
        points = [point_by_name[name] for name in names]
        require(len(set(points)) == count, "Two points of the circle coincide.")
        return points

    canvas.describe("A circle", [centre_label and f"centre {centre_label}"])
    for value, name in fields.get_entries("points"):
        degrees, _, distance = value.partition(" at ")
        point = (
            _RADIUS
            * to_direction(fields.evaluate(degrees) % 360)
            * fields.evaluate(distance or "1")
        )
        require(abs(point) <= 4 * _RADIUS, "A point may be at most 4 radii from the centre.")
        point_by_name[name] = point
        # A lower-case name can be referred to, but is not shown.
        canvas.add_label("" if name.islower() else name, point, point)
        canvas.describe(f"{name} is {'not ' * bool(distance)}on the circle")
    for names, _ in fields.get_entries("shaded"):
        start, end = find_points(names[-2:], 2)
        arc = sample_arc(0, _RADIUS, to_degrees(start), to_degrees(end / (start or 1)) % 360)
        canvas.draw([*arc, 0] if len(names) == 3 else arc, fill="medium")
        canvas.describe(f"The {'sector' if len(names) == 3 else 'segment'} {names} is shaded")
    canvas.draw(sample_arc(0, _RADIUS), closed=True)
    for name, end_names in fields.get_entries("tangents"):
        (point,) = find_points(name, 1)
        ends = [point * (1 - 1.1j), point * (1 + 1.1j)]
        canvas.draw(ends)
        for end_name, end in zip(end_names, ends, strict=False):
            point_by_name[end_name] = end
            canvas.add_label(end_name, end, end - point)
        canvas.describe(f"A tangent touches at {name}", [end_names])
    for names, label in fields.get_entries("lines"):
        start, end = find_points(names, 2)
        canvas.draw([start, end])
        canvas.label_segment(label, start, end)
        canvas.describe(f"Line {names}", [label])
    for names, label in fields.get_entries("angles"):
        first, vertex, second = find_points(names.removeprefix("reflex "), 3)
        sweep = to_degrees((second - vertex) / (first - vertex)) % 360
        if (sweep > 180) != names.startswith("reflex "):
            first, sweep = second, 360 - sweep
        canvas.draw_angle(vertex, to_degrees(first - vertex), sweep, label)
        canvas.describe(f"Angle {names}", [label])
    if centre_label or any("O" in names for names, _ in fields.get_entries("lines")):
        canvas.draw_dot(0, 2)
        canvas.add_label(centre_label, 0, 1j)


def draw_sector(canvas: Canvas, fields: DiagramFields) -> None:
    """Draw a sector that starts at a horizontal radius."""
    size, label = fields.get_measures("angle")[0]
    require(0 < size < 360, "A sector's angle is between 0° and 360°.")
    radius = compute_scale([0, *sample_arc(0, 1, 0, size)], 260, 200)
    canvas.draw([0, *sample_arc(0, radius, 0, size)], fill="light")
    canvas.draw_angle(0, 0, size, label)
    canvas.label_segment(fields.get_label("radius"), 0, radius)
    canvas.add_label(
        fields.get_label("arc"), radius * to_direction(size / 2), to_direction(size / 2)
    )
    labels = {"angle": label, "radius": fields.get_label("radius"), "arc": fields.get_label("arc")}
    canvas.describe("A sector", [f"{key} {text}" for key, text in labels.items() if text] or [""])


def draw_angles(canvas: Canvas, fields: DiagramFields) -> None:
    """Draw adjacent angles at a point, anticlockwise from the horizontal."""
    angles = fields.get_measures("angles")
    starts = [0.0, *accumulate(size for size, _ in angles)]
    require(
        min(angles)[0] > 0 and starts[-1] < 360.01, "The angles must be positive and fit in 360°."
    )
    for start in starts:
        canvas.draw([0, 135 * to_direction(start)])
    for index, (size, label) in enumerate(angles):
        canvas.draw_angle(0, starts[index], size, label, 24 + 6 * (index % 2))
    subject = {180: "Angles on a straight line", 360: "Angles around a point"}.get(
        round(starts[-1]), "Angles at a point"
    )
    canvas.describe(subject, [label or "unmarked" for _, label in angles])


def draw_parallel_lines(canvas: Canvas, fields: DiagramFields) -> None:
    """Draw a transversal. Angles 1 to 4 (upper line) and 5 to 8 go anticlockwise from top right."""
    size = fields.get_measures("angle")[0][0]
    require(15 <= size <= 165, "The line must cross at 15° to 165°.")
    direction = to_direction(size)
    upper = direction * 55 / math.sin(math.radians(size))
    half_width = abs(upper.real) + 130
    for crossing in (upper, -upper):
        y = 1j * crossing.imag
        canvas.draw([y - half_width, y + half_width])
        canvas.draw_arrowhead(y + half_width - 14, 1)
    canvas.draw([upper + 75 * direction, -upper - 75 * direction])
    canvas.describe("A line crosses two parallel lines")
    for value, label in fields.get_entries("angles"):
        line_index, quadrant = divmod(fields.evaluate_index(value, 8), 4)
        start = (0, size, 180, 180 + size)[quadrant]
        canvas.draw_angle(
            -upper if line_index else upper,
            start,
            180 - size if quadrant % 2 else size,
            label,
            18 + 4 * (quadrant % 2),
        )
        corner = ("top right", "top left", "bottom left", "bottom right")[quadrant]
        canvas.describe(f"The {corner} angle at the {('upper', 'lower')[line_index]} line", [label])


def draw_bearings(canvas: Canvas, fields: DiagramFields) -> None:
    """Draw a journey of one leg per bearing, with a north line at every point."""
    bearings = fields.get_measures("bearings")
    distances = pad(
        fields.get_measures("distances") if fields.split("distances") else [],
        len(bearings),
        (1.0, ""),
    )
    require(min(distances)[0] > 0, "A distance must be positive.")
    legs = [
        distance * to_direction(90 - bearing)
        for (bearing, _), (distance, _) in zip(bearings, distances, strict=True)
    ]
    route = [0j, *accumulate(legs)]
    scale = compute_scale(route, 300, 240)
    points = [point * scale for point in route]
    names = pad(fields.get_labels("names"), len(points), "")
    canvas.draw(points)
    for point, name in zip(points, names, strict=True):
        canvas.draw([point, point + 62j], stroke="leader")
        canvas.draw_arrowhead(point + 62j, 1j)
        canvas.draw_dot(point, 2)
        canvas.add_label("N", point + 62j, 1j)
        canvas.add_label(name, point, -1 - 1j)
    canvas.describe("A route with north lines")
    for index, ((bearing, label), (_, distance_label)) in enumerate(
        zip(bearings, distances, strict=True)
    ):
        canvas.draw_angle(points[index], 90 - bearing, bearing % 360, label)
        canvas.label_segment(distance_label, points[index], points[index + 1])
        canvas.describe(
            f"From {names[index] or 'a point'} to {names[index + 1] or 'the next'}",
            [f"bearing {label or 'unmarked'}", f"distance {distance_label or 'unmarked'}"],
        )
