"""Numerical geometry for oracles, independent of the formulas that the items teach.

A point is a complex number, and an angle is in degrees.
"""

import cmath
import math
from fractions import Fraction
from functools import wraps
from itertools import combinations, pairwise, product

_CHORD_COUNT = 2**26
"""The number of chords that approximate an arc, which makes the error smaller than a float's."""


def to_exact(value):
    """Return `value` with points as tuples, and floats that are near-rational as fractions."""
    if isinstance(value, complex):
        return to_exact((value.real, value.imag))
    if isinstance(value, list | tuple):
        return type(value)(map(to_exact, value))
    if isinstance(value, float):
        fraction = Fraction(value).limit_denominator(100)
        return fraction if math.isclose(fraction, value, abs_tol=1e-9) else value
    return value


def wrap_with_exact_results(oracle_by_id):
    """Return `oracle_by_id` with `to_exact` applied to each oracle's result."""

    def wrap_oracle(oracle):
        return wraps(oracle)(lambda *arguments: to_exact(oracle(*arguments)))

    return {item_id: wrap_oracle(oracle) for item_id, oracle in oracle_by_id.items()}


def get_only(values):
    """Return the single element of `values`. Any other count raises `ValueError`."""
    (value,) = values
    return value


def find_integer(predicate):
    """Return the only integer from -100 to 2000 that satisfies `predicate`."""
    return get_only(filter(predicate, range(-100, 2001)))


def solve_equation(function, upper_bound=1000):
    """Return the zero of the increasing `function` from 0 to `upper_bound`, by bisection."""
    low, high = 0, upper_bound
    for _ in range(70):
        middle = (low + high) / 2
        low, high = (middle, high) if function(middle) < 0 else (low, middle)
    return high


def integrate(function, low, high):
    """Return Simpson's estimate of the integral, which is exact up to degree 3."""
    return (high - low) * (function(low) + 4 * function((low + high) / 2) + function(high)) / 6


def format_pi_multiple(value):
    return f"({to_exact(value / math.pi)})*pi"


def format_bearing(angle):
    return f"{round(angle):03}"


def format_vector(vector):
    """Return `vector` in the basis a = 1, b = i."""
    return "{}*a + {}*b".format(*to_exact(vector)).replace("+ -", "- ")


def from_polar(radius, angle):
    return cmath.rect(radius, math.radians(angle))


def rotate_point(point, centre, angle):
    return centre + (point - centre) * from_polar(1, angle)


def reflect_point(point, start, end):
    """Return the image of `point` in the line through `start` and `end`."""
    return start + (end - start) * complex((point - start) / (end - start)).conjugate()


def enlarge_point(point, centre, scale_factor):
    return centre + (point - centre) * scale_factor


def find_intersection(start, end, other_start, other_end):
    """Return the intersection of two lines, each given by two points."""
    direction = complex(other_end - other_start)
    position = ((other_start - start) / direction).imag / ((end - start) / direction).imag
    return start + position * (end - start)


def find_apex(left_angle, right_angle):
    """Return the third vertex of the triangle with these angles on the base from 0 to 1."""
    return find_intersection(0, from_polar(1, left_angle), 1, 1 - from_polar(1, -right_angle))


def measure_angle(first, vertex, second):
    return abs(math.degrees(cmath.phase((second - vertex) / (first - vertex))))


def measure_apex(left_angle, right_angle):
    return measure_angle(0, find_apex(left_angle, right_angle), 1)


def measure_inscribed(*positions):
    """Return the angle made by three points at angles `positions` on a circle."""
    return measure_angle(*(from_polar(1, position) for position in positions))


def measure_regular_angle(side_count):
    return measure_inscribed(-360 / side_count, 0, 360 / side_count)


def measure_sss_angle(first_side, second_side, opposite_side):
    return solve_equation(
        lambda angle: abs(from_polar(first_side, angle) - second_side) - opposite_side, 180
    )


def measure_crossing(slope_angle, angle_number):
    """Return angle `angle_number`, from 1 to 8, of a `parallel-lines` diagram."""
    rays = (1, from_polar(1, slope_angle), -1, -from_polar(1, slope_angle))
    return to_exact(measure_angle(rays[(angle_number - 1) % 4], 0, rays[angle_number % 4]))


def find_last_angle(*interior_angles):
    """Return the last angle of a convex polygon, from the direction of its last side."""
    return measure_angle(-1, 0, math.prod(from_polar(1, 180 - angle) for angle in interior_angles))


def measure_bearing(start, end):
    return math.degrees(cmath.phase(1j / (end - start))) % 360


def build_rectangle(width, height):
    return 0, width, complex(width, height), 1j * height


def build_l_shape(width, height, top_width, right_height):
    corner = complex(top_width, right_height)
    right, top = complex(width, right_height), complex(top_width, height)
    return 0, width, right, corner, top, 1j * height


def measure_perimeter(*vertices):
    return sum(abs(end - start) for start, end in pairwise((*vertices, vertices[0])))


def measure_area(*vertices):
    """Return the area of a polygon by the shoelace formula."""
    edges = pairwise(map(complex, (*vertices, vertices[0])))
    return abs(sum((start.conjugate() * end).imag for start, end in edges)) / 2


def count_mirror_lines(*vertices):
    """Return the number of reflections that permute `vertices`."""
    points = {to_exact(complex(vertex)) for vertex in vertices}
    permutations = set()
    for first, second in combinations(vertices, 2):
        middle = (first + second) / 2
        end = middle + 1j * (second - first)
        images = tuple(to_exact(reflect_point(vertex, middle, end)) for vertex in vertices)
        if set(images) == points:
            permutations.add(images)
    return len(permutations)


def measure_arc(radius, angle=360):
    return _CHORD_COUNT * abs(from_polar(radius, angle / _CHORD_COUNT) - radius)


def measure_sector(radius, angle=360):
    return _CHORD_COUNT * measure_area(0, radius, from_polar(radius, angle / _CHORD_COUNT))


def measure_revolution(get_radius, low, high):
    """Return the volume of the solid whose radius at each height is `get_radius(height)`."""
    return integrate(lambda height: measure_sector(get_radius(height)), low, high)


def measure_ball(radius):
    return measure_revolution(lambda height: math.sqrt(radius**2 - height**2), -radius, radius)


def count_cubes(*lengths):
    return sum(1 for _ in product(*map(range, lengths)))


def count_exposed_faces(*lengths):
    """Return the number of faces of unit cubes on the surface of a cuboid."""
    return sum(
        (index == 0) + (index == length - 1)
        for cube in product(*map(range, lengths))
        for index, length in zip(cube, lengths, strict=True)
    )


def _count_parts(faces):
    edges = {frozenset(edge) for face in faces for edge in pairwise((*face, face[0]))}
    return {"faces": len(faces), "edges": len(edges), "vertices": len(set().union(*edges))}


def count_prism_parts(side_count):
    base, top = range(side_count), range(side_count, 2 * side_count)
    sides = [(base[index - 1], base[index], top[index], top[index - 1]) for index in base]
    return _count_parts([base, top, *sides])


def count_pyramid_parts(side_count):
    base = range(side_count)
    return _count_parts([base, *((base[index - 1], index, "apex") for index in base)])
