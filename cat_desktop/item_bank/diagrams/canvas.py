"""A drawing surface that places labels clear of each other and of lines.

Points are complex numbers in pixels, with y upward.
"""

import cmath
import math
from collections.abc import Iterable, Iterator, Sequence
from itertools import count, pairwise
from typing import NamedTuple

from cat_desktop.item_bank.diagrams.fields import require
from cat_desktop.item_bank.item_presentation import (
    LABEL_HEIGHT,
    Diagram,
    DiagramLabel,
    DiagramShape,
    Fill,
    Stroke,
)

RIGHT_ANGLE_LABEL = "right"
_MARGIN = 6
_MAX_LEADER_DETOUR = 120
"""The distance within which a leader is routed clear of other labels."""
_LABEL_CLEARANCE = 2


def measure_text(text: str) -> float:
    """Return the width reserved for `text`. Painters condense text that would exceed it."""
    return sum(
        5.0
        if character in " .,:;'iljtfrI()/°²³"
        else 14.0
        if character in "mwMW%" or ord(character) > 0x2E7F
        else 11.0
        if character.isupper() or character in "+−=<>×÷≤≥"
        else 9.0
        for character in text
    )


def to_direction(degrees: float) -> complex:
    """Return the unit vector at `degrees` anticlockwise from the x axis."""
    return cmath.rect(1, math.radians(degrees))


def to_degrees(vector: complex) -> float:
    return math.degrees(cmath.phase(vector))


def sample_arc(
    centre: complex, radius: float, start: float = 0, sweep: float = 360, aspect: float = 1
) -> list[complex]:
    """Return points along an arc, in degrees. `aspect` is the ratio of height to width."""
    step_count = max(2, math.ceil(abs(sweep) / (5 if radius > 30 else 15)))
    directions = (
        to_direction(start + sweep * index / step_count) for index in range(step_count + 1)
    )
    return [centre + radius * complex(unit.real, unit.imag * aspect) for unit in directions]


def compute_bounds(points: Sequence[complex]) -> tuple[complex, complex]:
    """Return the lower left and upper right corners of the box around `points`."""
    xs, ys = [point.real for point in points], [point.imag for point in points]
    return complex(min(xs), min(ys)), complex(max(xs), max(ys))


def compute_scale(points: Sequence[complex], width: float = 300, height: float = 220) -> float:
    """Return the factor that makes `points` fit in `width` by `height`."""
    low, high = compute_bounds(points)
    require(high != low, "The diagram has no size.")
    return 1 / max((high - low).real / width, (high - low).imag / height)


class _Label(NamedTuple):
    text: str
    anchor: complex
    direction: complex = 0
    reach: int = 0

    @property
    def half_size(self) -> complex:
        return complex(measure_text(self.text), LABEL_HEIGHT) / 2


class Canvas:
    """Collects shapes, label requests and sentences of description."""

    def __init__(self) -> None:
        self._shapes: list[tuple[list[complex], bool, Fill, Stroke, bool]] = []
        self._segments: list[tuple[complex, complex]] = []
        self._requests: list[_Label] = []
        self._placed: list[_Label] = []
        self._sentences: list[str] = []

    def draw(
        self,
        points: Iterable[complex],
        *,
        closed: bool = False,
        fill: Fill = "",
        stroke: Stroke = "ink",
        dashed: bool = False,
    ) -> None:
        """Add a polyline, which is closed if it has a `fill`. Labels may cover `grid` lines."""
        vertices, closed = list(points), closed or bool(fill)
        self._shapes.append((vertices, closed, fill, stroke, dashed))
        if stroke not in ("", "grid"):
            self._segments += pairwise(vertices + vertices[:closed])

    def draw_box(self, corner: complex, size: complex, fill: Fill = "") -> None:
        self.draw(
            [corner, corner + size.real, corner + size, corner + 1j * size.imag],
            closed=True,
            fill=fill,
        )

    def draw_dot(self, centre: complex, radius: float = 3, fill: Fill = "ink") -> None:
        self.draw(sample_arc(centre, radius), fill=fill)

    def draw_arrowhead(self, tip: complex, direction: complex, stroke: Stroke = "ink") -> None:
        unit = direction / abs(direction)
        self.draw([tip - unit * (8 + 4j), tip, tip - unit * (8 - 4j)], stroke=stroke)

    def draw_angle(
        self, vertex: complex, start: float, sweep: float, label: str, radius: float = 22
    ) -> None:
        """Mark the angle from `start` anticlockwise through `sweep` degrees, if it has a label."""
        if label == RIGHT_ANGLE_LABEL:
            require(abs(sweep - 90) < 0.5, "An angle that is marked as right is not 90°.")
            unit = 12 * to_direction(start)
            self.draw(
                [vertex + unit, vertex + unit * (1 + 1j), vertex + unit * 1j], stroke="accent"
            )
        elif label:
            radius += 10 * (sweep < 35)
            self.draw(sample_arc(vertex, radius, start, sweep), stroke="accent")
            bisector = to_direction(start + sweep / 2)
            self.add_label(
                label,
                vertex + radius * bisector,
                bisector,
                reach=40 + round(0.8 * measure_text(label)),
            )

    def add_label(
        self, text: str, anchor: complex, direction: complex = 0, reach: int = 18
    ) -> None:
        """Request `text` beside `anchor` toward `direction`, or centred on it if that is 0.

        A label with no free position within `reach` pixels moves away and gets a leader line.
        """
        if text:
            self._requests.append(
                _Label(text, anchor, direction and direction / abs(direction), reach)
            )

    def add_tick_label(self, text: str, tick: complex, direction: complex) -> None:
        """Place `text` beside `tick`, or omit it if a label is there. Moving it would mislead."""
        centre, _ = next(_iterate_candidates(request := _Label(text, tick, direction)))
        if not self._overlaps_label(centre, request.half_size):
            self._placed.append(_Label(text, centre))

    def label_segment(self, text: str, start: complex, end: complex) -> None:
        """Request `text` at the middle of the segment, on its right when going from `start`."""
        self.add_label(text, (start + end) / 2, (end - start) * -1j)

    def describe(self, subject: str, details: Iterable[str] = ("",)) -> None:
        """Add a sentence to the description, unless `details` is empty."""
        if details := list(details):
            self._sentences.append(": ".join(filter(None, [subject, "; ".join(details)])) + ".")

    def finish(self, description: str) -> Diagram:
        """Place the labels and return the cropped diagram. `description` overrides its own."""
        requests = sorted(self._requests, key=lambda request: bool(request.direction))
        # Displaced labels go last, so that they cannot take another label's own position.
        displaced = [request for request in requests if not self._place_label(request, False)]
        for request in displaced:
            self._place_label(request, True)
        corners = [
            label.anchor + sign * label.half_size for label in self._placed for sign in (-1, 1)
        ]
        low, high = compute_bounds(
            [*corners, *(point for shape in self._shapes for point in shape[0])]
        )

        def convert(point: complex) -> tuple[float, float]:
            return round(point.real - low.real + _MARGIN, 1), round(
                high.imag - point.imag + _MARGIN, 1
            )

        return Diagram(
            width=math.ceil((high - low).real) + 2 * _MARGIN,
            height=math.ceil((high - low).imag) + 2 * _MARGIN,
            shapes=tuple(
                DiagramShape(
                    points=tuple(map(convert, points)),
                    is_closed=closed,
                    fill=fill,
                    stroke=stroke,
                    is_dashed=dashed,
                )
                for points, closed, fill, stroke, dashed in self._shapes
            ),
            labels=tuple(
                DiagramLabel(
                    text=label.text, position=convert(label.anchor), width=measure_text(label.text)
                )
                for label in self._placed
            ),
            description=description or " ".join(self._sentences),
        )

    def _overlaps_label(self, centre: complex, half_size: complex) -> bool:
        return any(
            _intersects(centre, centre, label.anchor, half_size + label.half_size)
            for label in self._placed
        )

    def _place_label(self, request: _Label, allows_leader: bool) -> bool:
        """Place `request` at its first free position, and return whether there was one."""
        half_size = request.half_size + _LABEL_CLEARANCE * (1 + 1j)
        for centre, leader_end in _iterate_candidates(request):
            if leader_end is not None and not allows_leader:
                break
            if not self._overlaps_label(centre, half_size) and not any(
                _intersects(*segment, centre, half_size) for segment in self._segments
            ):
                if leader_end is not None:
                    if (
                        any(
                            _intersects(request.anchor, leader_end, label.anchor, label.half_size)
                            for label in self._placed
                        )
                        and abs(centre - request.anchor) < _MAX_LEADER_DETOUR
                    ):
                        continue
                    self.draw([request.anchor, leader_end], stroke="leader")
                self._placed.append(_Label(request.text, centre))
                return True
        return False


def _iterate_candidates(request: _Label) -> Iterator[tuple[complex, complex | None]]:
    """Yield ever more distant centres for `request`, each with the end of its leader, if any."""
    half_size = request.half_size

    def offset(direction: complex, gap: float) -> complex:
        distance = min(
            half_size.real / max(abs(direction.real), 1e-9),
            half_size.imag / max(abs(direction.imag), 1e-9),
        )
        return request.anchor + direction * (gap + distance)

    if not request.direction:
        yield request.anchor, None
    direction = request.direction or to_direction(45)
    if request.direction:
        yield from ((offset(direction, gap), None) for gap in range(5, request.reach + 6, 3))
    turns = [to_direction(sign * degrees) for degrees in range(0, 181, 30) for sign in (1, -1)]
    if request.direction and request.reach < 30:
        yield from ((offset(direction * turn, gap), None) for gap in (7, 12) for turn in turns)
    for gap in count(28, 10):
        for turn in turns:
            yield offset(direction * turn, gap), request.anchor + direction * turn * (gap - 2)


def _intersects(start: complex, end: complex, centre: complex, half_size: complex) -> bool:
    """Return whether a segment meets the box at `centre`, by the separating axis test."""
    middle, half = (start + end) / 2 - centre, (end - start) / 2
    return (
        abs(middle.real) <= half_size.real + abs(half.real)
        and abs(middle.imag) <= half_size.imag + abs(half.imag)
        and abs((middle * half.conjugate()).imag)
        <= half_size.real * abs(half.imag) + half_size.imag * abs(half.real)
    )
