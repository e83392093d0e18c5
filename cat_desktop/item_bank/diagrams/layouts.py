"""Diagrams whose size follows their labels: tables, trees, Venn diagrams and fraction bars."""

import math
from itertools import accumulate

from cat_desktop.common.messages import UserError
from cat_desktop.item_bank.diagrams.canvas import (
    Canvas,
    measure_text,
    sample_arc,
    to_degrees,
    to_direction,
)
from cat_desktop.item_bank.diagrams.fields import DiagramFields, pad, require, split_outside_math

_ROW_HEIGHT = 30
_MAX_COLUMN_COUNT = 16
_VENN_MEMBERSHIPS = {
    2: ((0,), (0, 1), (1,), ()),
    3: ((0,), (1,), (2,), (0, 1), (0, 2), (1, 2), (0, 1, 2), ()),
}


def draw_table(canvas: Canvas, fields: DiagramFields) -> None:
    """Draw `rows`, whose cells are separated by vertical bars. The first row is shaded."""
    cells = [split_outside_math(row, "|") for row in fields.split("rows", is_required=True)]
    column_count = min(_MAX_COLUMN_COUNT, max(map(len, cells)))
    require(column_count, "The table has no cells.")
    rows = [[fields.format_label(cell) for cell in pad(row, column_count, "")] for row in cells]
    widths = [max(22, *map(measure_text, column)) + 18 for column in zip(*rows, strict=True)]
    lefts = [0, *accumulate(widths)]
    canvas.describe("A table")
    for row_index, row in enumerate(rows):
        for cell, left, width in zip(row, lefts, widths, strict=False):
            corner, size = complex(left, -row_index * _ROW_HEIGHT), complex(width, _ROW_HEIGHT)
            canvas.draw_box(corner, size, "" if row_index else "light")
            canvas.add_label(cell, corner + size / 2)
        canvas.describe(f"Row {row_index + 1}", [cell or "blank" for cell in row])


def draw_fraction_bars(canvas: Canvas, fields: DiagramFields) -> None:
    """Draw one row per entry `shaded of parts`. An improper fraction takes several bars."""
    bars = []
    for value, label in fields.get_entries("bars", is_required=True):
        if " of " not in value:
            raise UserError("“{text}” is not a bar such as 3 of 4.", text=value)
        shaded, _, parts = value.partition(" of ")
        part_count = fields.evaluate_index(parts, 40) + 1
        bars.append(
            (fields.evaluate_index(f"({shaded}) + 1", 6 * part_count + 1), part_count, label)
        )
    bar_counts = [
        max(1, math.ceil(shaded_count / part_count)) for shaded_count, part_count, _ in bars
    ]
    width = min(320, 400 / max(bar_counts) - 10)
    for row_index, (shaded_count, part_count, label) in enumerate(bars):
        for index in range(bar_counts[row_index] * part_count):
            corner = complex(
                index * width / part_count + 10 * (index // part_count), -50 * row_index
            )
            canvas.draw_box(
                corner, complex(width / part_count, 36), "medium" if index < shaded_count else ""
            )
        canvas.add_label(label, complex(-4, 18 - 50 * row_index), -1)
        canvas.describe(
            label or "Bars",
            [f"{part_count} equal parts in each bar, with {shaded_count} shaded in all"],
        )


def draw_tree(canvas: Canvas, fields: DiagramFields) -> None:
    """Draw a probability tree. Each stage's branches are shared equally among the previous ends."""
    stages = [
        fields.get_entries(key, is_required=key == "first") for key in ("first", "second", "third")
    ]
    stages = [stage for stage in stages if stage]
    height = max(len(stages[-1]) * (56 if len(stages[-1]) <= 6 else 42), 130)
    starts, paths, left = [-0.5j * height], [""], 0.0
    canvas.describe("A tree diagram")
    for stage in stages:
        if len(stage) % len(starts):
            raise UserError(
                "Each stage of a tree needs the same number of branches from every end."
            )
        branch_count = len(stage) // len(starts)
        outcomes = [fields.format_label(entry.value) for entry in stage]
        right = left + 75 + max(30, *(measure_text(entry.label) for entry in stage))
        left = right + max(map(measure_text, outcomes)) + 14
        ys = [-1j * height * (index + 0.5) / len(stage) for index in range(len(stage))]
        paths = [
            f"{paths[index // branch_count]} {outcome}".strip()
            for index, outcome in enumerate(outcomes)
        ]
        for index, (y, outcome) in enumerate(zip(ys, outcomes, strict=True)):
            start, end = starts[index // branch_count], right + y
            canvas.draw([start, end])
            canvas.add_label(outcome, (right + left) / 2 + y)
            canvas.add_label(
                stage[index].label,
                start + 0.62 * (end - start),
                1j if end.imag >= start.imag - 0.1 else -1j,
            )
            canvas.describe(paths[index], [stage[index].label or "unmarked"])
        starts = [left + y for y in ys]


def _sort_around_centroid(points: list[complex]) -> list[complex]:
    centroid = sum(points) / len(points)
    return sorted(points, key=lambda point: to_degrees(point - centroid))


def draw_venn(canvas: Canvas, fields: DiagramFields) -> None:
    """Draw two or three sets, with `regions` in the order of `_VENN_MEMBERSHIPS`."""
    names = fields.get_labels("sets")
    if len(names) not in _VENN_MEMBERSHIPS:
        raise UserError("A Venn diagram has two or three sets.")
    memberships = _VENN_MEMBERSHIPS[len(names)]
    labels = pad(fields.get_labels("regions"), len(memberships), "")
    radius = max(85, 1.4 * max(map(measure_text, labels)))
    directions = (
        [-1 + 0j, 1 + 0j]
        if len(names) == 2
        else [to_direction(degrees) for degrees in (150, 30, 270)]
    )
    centres = [0.58 * radius * direction for direction in directions]
    half_size = complex(1.58 * radius + 24, (1 if len(names) == 2 else 1.5) * radius + 34)
    shaded = [memberships[index] for index in fields.get_indices("shaded", len(memberships))]
    canvas.draw_box(-half_size, 2 * half_size, "medium" if () in shaded else "")
    # Paint the intersections from largest to smallest, so that each region ends in its own colour.
    for members in sorted(filter(None, memberships), key=len) if shaded else ():
        points = [
            point
            for index in members
            for point in sample_arc(centres[index], radius)
            if all(abs(point - centres[other]) < radius + 0.01 for other in members)
        ]
        outline = _sort_around_centroid(points)
        canvas.draw(outline, fill="paper", stroke="")
        if members in shaded:
            canvas.draw(outline, fill="medium", stroke="")
    for index, (name, centre) in enumerate(zip(names, centres, strict=True)):
        canvas.draw(sample_arc(centre, radius), closed=True)
        direction = to_direction((110, 70, 270)[index])
        canvas.add_label(name, centre + radius * direction, direction)
    canvas.describe("A Venn diagram", names)
    for members, label in zip(memberships, labels, strict=True):
        direction = sum(directions[index] for index in members)
        position = direction * radius * (1 if len(members) == 1 else 0.66)
        corner = complex(half_size.real - measure_text(label) / 2 - 10, 16 - half_size.imag)
        canvas.add_label(label, position if members else corner)
        region = (
            f"Only in {' and '.join(names[index] for index in members)}" if members else "Outside"
        )
        canvas.describe(region, filter(None, [label, "shaded" * (members in shaded)]))
