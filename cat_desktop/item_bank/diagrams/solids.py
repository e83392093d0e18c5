"""Solids in oblique projection, with hidden edges dashed."""

import math

from cat_desktop.item_bank.diagrams.canvas import Canvas, sample_arc, to_direction
from cat_desktop.item_bank.diagrams.fields import DiagramFields, require

_DEPTH_AXIS = 0.6 * to_direction(35)
_ELLIPSE_ASPECT = 0.3
_MIN_PROPORTION = 0.35
"""A dimension is drawn as at least this proportion of the largest, to leave room for labels."""


def _read_dimensions(
    canvas: Canvas, fields: DiagramFields, name: str, max_size: float, *keys: str
) -> tuple[list[float], list[str]]:
    """Return the pixel size and label of each of `keys`, and describe the solid as `name`."""
    sizes, labels = zip(*(fields.get_measures(key)[0] for key in keys), strict=True)
    require(min(sizes) > 0, "A solid's dimensions must be positive.")
    details = zip((*keys, "slant"), (*labels, fields.get_label("slant")), strict=True)
    canvas.describe(name, [f"{key} {label}" for key, label in details if label] or [""])
    return [max_size * max(_MIN_PROPORTION, size / max(sizes)) for size in sizes], list(labels)


def draw_cuboid(canvas: Canvas, fields: DiagramFields) -> None:
    """Draw a cuboid."""
    (length, height, depth), labels = _read_dimensions(
        canvas, fields, "A cuboid", 180, "length", "height", "depth"
    )
    up, back = 1j * height, depth * _DEPTH_AXIS
    canvas.draw([0, length, length + back, length + back + up, back + up, up], fill="light")
    canvas.draw([up, length + up, length])
    canvas.draw([length + up, length + up + back])
    for end in (0, back + length, back + up):
        canvas.draw([back, end], dashed=True)
    for label, edge in zip(labels, ((0, length), (up, 0), (length, length + back)), strict=True):
        canvas.label_segment(label, *edge)


def draw_prism(canvas: Canvas, fields: DiagramFields) -> None:
    """Draw a prism whose cross-section is a right-angled triangle."""
    (length, height, depth), labels = _read_dimensions(
        canvas,
        fields,
        "A prism with a right-angled triangle at each end",
        200,
        "length",
        "height",
        "depth",
    )
    up, back = 1j * height, depth * _DEPTH_AXIS
    canvas.draw([0, length, length + back, back + up, up], fill="light")
    canvas.draw([up, length])
    for end in (0, back + length, back + up):
        canvas.draw([back, end], dashed=True)
    canvas.draw_angle(0, 0, 90, "right")
    edges = ((0, length), (up, 0), (length, length + back), (length + back, up + back))
    for label, edge in zip([*labels, fields.get_label("slant")], edges, strict=True):
        canvas.label_segment(label, *edge)


def draw_pyramid(canvas: Canvas, fields: DiagramFields) -> None:
    """Draw a right pyramid on a rectangular base. `slant` labels a sloping edge."""
    (length, height, depth), labels = _read_dimensions(
        canvas, fields, "A pyramid", 190, "length", "height", "depth"
    )
    back = depth * _DEPTH_AXIS
    centre = (length + back) / 2
    apex = centre + 1j * max(height, 1.5 * back.imag)
    canvas.draw([0, length, length + back, apex], fill="light")
    canvas.draw([length, apex])
    for end in (0, back + length, apex):
        canvas.draw([back, end], dashed=True)
    if labels[1]:
        canvas.draw([centre, apex], stroke="accent", dashed=True)
        canvas.draw_angle(centre, 0, 90, "right")
    edges = (
        (0, length),
        (centre, (centre + 2 * apex) / 3),
        (length, length + back),
        (length + back, apex),
    )
    for label, edge in zip([*labels, fields.get_label("slant")], edges, strict=True):
        canvas.label_segment(label, *edge)


def _sample_rim(
    centre: complex, radius: float, start: float = 0, sweep: float = 360
) -> list[complex]:
    return sample_arc(centre, radius, start, sweep, _ELLIPSE_ASPECT)


def _draw_radius(canvas: Canvas, centre: complex, radius: float, label: str) -> None:
    if label:
        canvas.draw([centre, centre + radius], stroke="accent")
        canvas.draw_dot(centre, 2)
        canvas.add_label(label, centre + 0.45 * radius, 1j if centre else -1j, reach=36)


def draw_cylinder(canvas: Canvas, fields: DiagramFields) -> None:
    """Draw an upright cylinder."""
    (radius, height), labels = _read_dimensions(
        canvas, fields, "A cylinder", 160, "radius", "height"
    )
    canvas.draw(
        [*_sample_rim(0, radius, 180, 180), *_sample_rim(1j * height, radius, 0, -180)],
        fill="light",
    )
    canvas.draw(_sample_rim(0, radius, 0, 180), dashed=True)
    canvas.draw(_sample_rim(1j * height, radius), fill="light")
    _draw_radius(canvas, 1j * height, radius, labels[0])
    canvas.label_segment(labels[1], radius, radius + 1j * height)


def draw_cone(canvas: Canvas, fields: DiagramFields) -> None:
    """Draw an upright cone."""
    (radius, height), labels = _read_dimensions(canvas, fields, "A cone", 170, "radius", "height")
    height = max(height, 0.7 * radius)
    tangent_degrees = math.degrees(math.asin(_ELLIPSE_ASPECT * radius / height))
    canvas.draw(
        [*_sample_rim(0, radius, 180 - tangent_degrees, 180 + 2 * tangent_degrees), 1j * height],
        fill="light",
    )
    canvas.draw(_sample_rim(0, radius, 0, 180), dashed=True)
    if labels[1]:
        canvas.draw([0, 1j * height], stroke="accent", dashed=True)
        canvas.draw_angle(0, 0, 90, "right")
    _draw_radius(canvas, 0, radius, labels[0])
    canvas.add_label(labels[1], 0.42j * height, -1)
    canvas.label_segment(fields.get_label("slant"), radius, 1j * height)


def draw_sphere(canvas: Canvas, fields: DiagramFields) -> None:
    """Draw a sphere with its equator."""
    (radius,), (label,) = _read_dimensions(canvas, fields, "A sphere", 105, "radius")
    canvas.draw(sample_arc(0, radius), fill="light")
    canvas.draw(_sample_rim(0, radius, 180, 180))
    canvas.draw(_sample_rim(0, radius, 0, 180), dashed=True)
    if label:
        canvas.draw([0, end := radius * to_direction(55)], stroke="accent")
        canvas.draw_dot(0, 2)
        canvas.label_segment(label, end, 0.4 * end)
