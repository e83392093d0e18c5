"""Oracles for the geometry items of the course."""

import cmath
import math
import operator
import re
from collections import Counter
from fractions import Fraction
from itertools import combinations, count, permutations, product

from tests.support.oracles.measurement import (
    build_l_shape,
    build_rectangle,
    count_cubes,
    count_exposed_faces,
    count_mirror_lines,
    count_prism_parts,
    count_pyramid_parts,
    enlarge_point,
    find_apex,
    find_integer,
    find_intersection,
    find_last_angle,
    format_bearing,
    format_pi_multiple,
    format_vector,
    from_polar,
    integrate,
    measure_angle,
    measure_apex,
    measure_arc,
    measure_area,
    measure_ball,
    measure_bearing,
    measure_crossing,
    measure_inscribed,
    measure_perimeter,
    measure_regular_angle,
    measure_revolution,
    measure_sector,
    measure_sss_angle,
    reflect_point,
    rotate_point,
    solve_equation,
    wrap_with_exact_results,
)

ORACLES = wrap_with_exact_results(
    {
        "angle-on-straight-line": lambda a: measure_angle(from_polar(1, a), 0, -1),
        "angle-around-point": lambda a, b: measure_angle(from_polar(1, a + b), 0, 1),
        "angle-crossing-lines": lambda a: (
            [measure_angle(-1, 0, -from_polar(1, a)), measure_angle(from_polar(1, a), 0, -1)]
        ),
        "angle-line-with-right-angle": lambda a: measure_angle(from_polar(1, a) * 1j, 0, -1),
        "angle-clock-hands": lambda h: measure_angle(from_polar(1, (60 * h + 30) / 2), 0, -1),
        "angle-multiples-at-point": lambda k, a: find_integer(lambda x: a + x + k * x + x == 360),
        "triangle-third-angle": lambda a, b: measure_apex(a, b),
        "triangle-ladder-angle": lambda a: measure_apex(a, 90),
        "isosceles-base-angle": lambda a: find_integer(lambda x: x + x + a == 180),
        "isosceles-apex-angle": lambda a: measure_apex(a, a),
        "triangle-exterior-angle": lambda a, b: measure_apex(
            a, measure_angle(-1, 0, from_polar(1, b))
        ),
        "isosceles-two-cases": lambda a: (
            {
                max(a, x, 180 - a - x)
                for x in range(1, 180 - int(a))
                if len({a, x, 180 - a - x}) == 2
            }
        ),
        "parallel-corresponding": lambda a: measure_crossing(a, 5),
        "parallel-name-the-pair": lambda a, i, j: (
            "Vertically opposite angles"
            if j <= 4
            else "Corresponding angles"
            if j - i == 4
            else "Alternate angles"
            if measure_crossing(a, i) == measure_crossing(a, j)
            else "Co-interior angles"
        ),
        "parallel-co-interior": lambda a: measure_crossing(a, 4),
        "parallel-two-steps": lambda a: measure_crossing(a, 8),
        "parallel-trapezium-angles": lambda a, b: (
            [
                measure_angle(0, from_polar(1, a), from_polar(1, a) + 1),
                measure_angle(-1, 0, from_polar(1, b)),
            ]
        ),
        "parallel-zigzag": lambda a, b: measure_angle(from_polar(1, -a), 0, from_polar(1, b)),
        "quadrilateral-fourth-angle": lambda a, b, c: find_last_angle(a, b, c),
        "polygon-angle-sum": lambda n: n * measure_regular_angle(n),
        "regular-interior-angle": lambda n: measure_regular_angle(n),
        "pentagon-missing-angle": lambda a, b, c: find_last_angle(90, a, b, c),
        "polygon-sides-from-angle": lambda a: find_integer(
            lambda sides: sides > 2 and sides * a == 180 * (sides - 2)
        ),
        "polygon-tiles-at-point": lambda p, q: 1 / (Fraction(1, 2) - 1 / p - 1 / q),
        "bearing-compass-direction": lambda name: format_bearing(
            measure_bearing(
                0,
                complex(("east" in name) - ("west" in name), ("north" in name) - ("south" in name)),
            )
        ),
        "bearing-from-anticlockwise": lambda a: measure_bearing(0, from_polar(1, 90 + a)),
        "bearing-back": lambda a: measure_bearing(from_polar(1, 90 - a), 0),
        "bearing-after-turn": lambda a, b: format_bearing(
            measure_bearing(0, from_polar(1, 90 - a) * from_polar(1, -b))
        ),
        "bearing-angle-between-legs": lambda a, b: measure_angle(
            -from_polar(1, 90 - a), 0, from_polar(1, 90 - b)
        ),
        "bearing-return-to-port": lambda a, b, k: measure_bearing(
            from_polar(k, 90 - a) + from_polar(k, 90 - b), 0
        ),
        "circle-angle-at-centre": lambda a, c: measure_inscribed(270 - a, c, 270 + a),
        "circle-semicircle-angle": lambda a: measure_inscribed(180, 0, 2 * a),
        "circle-cyclic-quadrilateral": lambda a: measure_inscribed(310, 20, 310 + 2 * a),
        "circle-same-segment": lambda a, b: measure_angle(
            from_polar(1, 270 + a) - from_polar(1, 90 + b),
            0,
            from_polar(1, 90 - b) - from_polar(1, 270 - a),
        ),
        "circle-two-tangents": lambda a: measure_inscribed(90 - a / 2, 180, 270 + a / 2),
        "circle-alternate-segment": lambda a: measure_inscribed(270, 270 + 2 * a, 90 + a),
        "shape-name-polygon": lambda n: {5: "penta", 6: "hexa", 8: "octa", 10: "deca"}[n] + "gon",
        "shape-name-triangle": lambda a, b, c: ["Equilateral", "Isosceles", "Scalene"][
            len({a, b, c}) - 1
        ],
        "shape-lines-of-symmetry": lambda p, q, r, u, v: count_mirror_lines(
            0, p, complex(q, r), complex(u, v)
        ),
        "shape-rotational-symmetry": lambda n: sum(
            degrees % (360 / n) == 0 for degrees in range(1, 361)
        ),
        "shape-from-diagonals": lambda clue: (
            "kite"
            if "exactly one" in clue
            else "rhombus"
            if "not the same" in clue
            else "rectangle"
            if "not at right" in clue
            else "square"
        ),
        "shape-fourth-vertex": lambda a, b, u, v, p, q: rotate_point(
            complex(a + u, b + v), complex(2 * a + u + p, 2 * b + v + q) / 2, 180
        ),
        "solid-cuboid-counts": lambda name: count_prism_parts(4)[name],
        "solid-pyramid-counts": lambda: (
            [count_pyramid_parts(4)["faces"], count_pyramid_parts(4)["edges"]]
        ),
        "solid-from-net": lambda clue: (
            "Cylinder"
            if "circle" in clue
            else "Triangular prism"
            if "rectangle" in clue
            else "Square-based pyramid"
            if "square" in clue
            else "Tetrahedron"
        ),
        "solid-prism-edges": lambda n: count_prism_parts(n)["edges"],
        "solid-wire-frame": lambda a, b, c: sum(
            math.dist(p, q)
            for p, q in combinations(product((0, a), (0, b), (0, c)), 2)
            if sum(map(operator.ne, p, q, strict=True)) == 1
        ),
        "solid-pyramid-from-edges": lambda n: count_prism_parts(
            next(sides for sides in range(3, 30) if count_pyramid_parts(sides)["edges"] == 2 * n)
        )["faces"],
        "congruent-matching-side": lambda a, b, c: (Counter([c, a, b]) - Counter([a, c])).popitem()[
            0
        ],
        "congruent-matching-angle": lambda a, b: measure_apex(a, b),
        "congruent-name-condition": lambda f, g, j: (
            "RHS"
            if "90" in j
            else ["SSS", "SAS", "ASA"][sum("angle" in fact for fact in (f, g, j))]
        ),
        "congruent-hidden-match": lambda a, b, k: round(abs(find_apex(a, b)) * k, 1),
        "congruent-enough-facts": lambda a, b, p: (
            lambda text: (
                "AB" in text
                and not ("BC" in text and "angle" in text and from_polar(a, p).imag < b < a)
            )
        ),
        "congruent-in-a-square": lambda a: measure_angle(
            0, find_apex(a, 90), reflect_point(find_apex(a, 90), 0, 1 + 1j)
        ),
        "perimeter-of-triangle": lambda a, b, c: sum([a, b, c]),
        "perimeter-of-rectangle": lambda a, b: measure_perimeter(*build_rectangle(a, b)),
        "perimeter-missing-width": lambda a, b: solve_equation(
            lambda x: measure_perimeter(*build_rectangle(a, x)) - 2 * (a + b)
        ),
        "perimeter-reshaped-wire": lambda n, a: measure_perimeter(*build_rectangle(a, a)) / n,
        "perimeter-of-l-shape": lambda a, b, c, g: measure_perimeter(*build_l_shape(a, b, g, c)),
        "perimeter-joined-squares": lambda n, a: (
            4
            * solve_equation(
                lambda x: measure_perimeter(*build_rectangle(n * x, x)) - (2 * n + 2) * a
            )
        ),
        "area-of-rectangle": lambda a, b: measure_area(*build_rectangle(a, b)),
        "area-missing-length": lambda a, b: solve_equation(
            lambda x: measure_area(*build_rectangle(x, b)) - a * b
        ),
        "area-cost-of-carpet": lambda a, b, c: c * measure_area(*build_rectangle(a, b)),
        "area-of-l-shape": lambda a, b, c, g: measure_area(*build_l_shape(a, b, g, c)),
        "area-count-tiles": lambda k, a, b: (
            measure_area(*build_rectangle(a * k, b * k)) / measure_area(*build_rectangle(k, k))
        ),
        "area-path-round-pond": lambda a, b, k: sum(
            not (0 <= x < a and 0 <= y < b)
            for x in range(-int(k), int(a + k))
            for y in range(-int(k), int(b + k))
        ),
        "area-right-triangle": lambda a, b: measure_area(0, a, complex(a, b)),
        "area-of-parallelogram": lambda u, v, a: measure_area(
            0, a, complex(a + u, v), complex(u, v)
        ),
        "area-obtuse-triangle": lambda u, v, a: measure_area(0, a, complex(a + u, v)),
        "area-triangle-on-grid": lambda a, b, c, v: measure_area(
            complex(a, 1), complex(a, 1 + b), complex(a + v, c)
        ),
        "area-sail-height": lambda a, v: solve_equation(
            lambda x: measure_area(0, a, 1j * x) - a * v / 2
        ),
        "area-second-height": lambda a, b: abs(reflect_point(0, a, 1j * b)) / 2,
        "area-of-trapezium": lambda a, b, v: measure_area(0, a, complex(b + 2, v), complex(2, v)),
        "area-shed-wall": lambda u, v, b: measure_area(0, v, complex(v, b + u), 1j * b),
        "area-house-shape": lambda a, b, v: measure_area(
            0, a, complex(a, b), complex(a / 2, b + v), 1j * b
        ),
        "area-corner-cut-off": lambda a, b, u, v: measure_area(
            0, a, complex(a, b - v), complex(a - u, b), 1j * b
        ),
        "area-trapezium-missing-side": lambda a, b, v: solve_equation(
            lambda x: measure_area(0, a, complex(x, v), 1j * v) - (a + b) * v / 2
        ),
        "area-lawn-seed": lambda a, b, v, k: next(
            boxes
            for boxes in count()
            if boxes * k >= measure_area(0, a, complex(b, v), 1j * v) - 4 * 3
        ),
        "circumference-from-diameter": lambda a: measure_arc(a / 2),
        "circumference-in-terms-of-pi": lambda r: format_pi_multiple(measure_arc(r)),
        "circumference-to-diameter": lambda c: solve_equation(lambda x: measure_arc(x / 2) - c),
        "circumference-semicircle": lambda a: measure_arc(5 * a / 2, 180) + 5 * a,
        "circumference-wheel-turns": lambda a, k: next(
            turns for turns in count() if (turns + 1) * measure_arc(a / 200) > k
        ),
        "circumference-running-track": lambda a: solve_equation(
            lambda x: 2 * (x + measure_arc(a / 2, 180)) - 400
        ),
        "circle-area-from-radius": lambda r: measure_sector(r),
        "circle-area-from-diameter": lambda r: format_pi_multiple(measure_sector(r)),
        "circle-area-window": lambda a, b: (
            measure_area(*build_rectangle(a, b)) + measure_sector(a / 2, 180)
        ),
        "circle-area-to-radius": lambda a: solve_equation(lambda x: measure_sector(x) - a),
        "circle-area-ring": lambda r, k: format_pi_multiple(integrate(measure_arc, r, r + k)),
        "circle-area-from-circumference": lambda c: measure_sector(
            solve_equation(lambda x: measure_arc(x) - c)
        ),
        "sector-share-of-area": lambda n, k: measure_sector(
            solve_equation(lambda x: measure_sector(x) - n * k), 360 / n
        ),
        "sector-arc-length": lambda a, r: measure_arc(r, a),
        "sector-area-exact": lambda a, r: format_pi_multiple(measure_sector(r, a)),
        "sector-perimeter": lambda a, r: r + measure_arc(r, a) + r,
        "sector-angle-from-arc": lambda r, k: solve_equation(lambda x: measure_arc(r, x) - k),
        "sector-segment-area": lambda r: measure_sector(r, 90) - measure_area(0, r, 1j * r),
        "volume-from-layers": lambda a, b, c: count_cubes(a, b, c),
        "volume-of-cuboid": lambda a, b, c: count_cubes(a, b, c),
        "volume-missing-height": lambda a, c, b: next(
            height for height in count() if count_cubes(a, c, height) == a * b * c
        ),
        "volume-fish-tank": lambda a, b, c: count_cubes(a // 10, b // 10, c // 10),
        "volume-packing-cubes": lambda k, a, b, c, r: count_cubes(
            a * k // k, (b * k + r) // k, c * k // k
        ),
        "volume-water-rise": lambda k, a, c: solve_equation(
            lambda x: x * measure_area(*build_rectangle(a, c)) - k * k * k
        ),
        "prism-from-cross-section": lambda a, b: integrate(lambda _: a, 0, b),
        "prism-triangular-volume": lambda a, b, c: integrate(lambda y: c * a * (1 - y / b), 0, b),
        "prism-cylinder-volume": lambda r, b: measure_revolution(lambda _: r, 0, b),
        "prism-missing-length": lambda a, b, c: solve_equation(
            lambda x: x * measure_area(0, a, 1j * b) - a * b * c / 2
        ),
        "prism-concrete-steps": lambda a, b, c: (
            c * measure_area(*build_l_shape(2 * a, 2 * b, a, b))
        ),
        "prism-filling-pool": lambda a, b, c, k: (
            integrate(lambda x: c * (1 + (b - 1) * x / a), 0, a) / k
        ),
        "surface-of-cube": lambda a: count_exposed_faces(a, a, a),
        "surface-of-cuboid": lambda a, b, c: count_exposed_faces(a, b, c),
        "surface-open-box": lambda a, b, c: count_exposed_faces(a, b, c) - a * c,
        "surface-of-pyramid": lambda a, b: measure_area(
            *(
                point * turn
                for turn in (1, 1j, -1, -1j)
                for point in (complex(a, -a) / 2, a / 2 + b)
            )
        ),
        "surface-of-prism": lambda a, b, k: (
            2 * measure_area(0, a, 1j * b) + k * measure_perimeter(0, a, 1j * b)
        ),
        "surface-glued-cubes": lambda a, n: count_exposed_faces(n * a, a, a),
        "pyramid-volume": lambda a, c, b: integrate(lambda y: (a * y / b) * (c * y / b), 0, b),
        "sphere-volume": lambda r: measure_ball(r),
        "cone-volume": lambda r, b: format_pi_multiple(
            measure_revolution(lambda y: r * y / b, 0, b)
        ),
        "cone-surface-area": lambda r, c: measure_sector(c, 360 * r / c) + measure_sector(r),
        "cone-on-hemisphere": lambda r, b: format_pi_multiple(
            measure_ball(r) / 2 + measure_revolution(lambda y: r * y / b, 0, b)
        ),
        "sphere-from-melted-cylinder": lambda r, b: solve_equation(
            lambda x: measure_ball(x) - measure_revolution(lambda _: r, 0, b)
        ),
        "translate-a-point": lambda a, b, u, v: complex(a, b) + u - v * 1j,
        "reflect-in-axis": lambda a, b: reflect_point(complex(a, b), 0, 1),
        "describe-translation": lambda a, b, u, v: complex(a + u, b + v + 2) - complex(a, b + 2),
        "reflect-triangle-in-line": lambda m, b, a: tuple(
            reflect_point(complex(a, b) + offset, m, m + 1j) for offset in (0, 2, 3j)
        ),
        "find-mirror-line": lambda m, g, a: (
            "y = "
            + str(
                find_integer(
                    lambda y: (
                        reflect_point(complex(a, m + g), y * 1j, y * 1j + 1) == complex(a, m - g)
                    )
                )
            )
        ),
        "undo-reflection-and-translation": lambda a, b, u, v: reflect_point(
            complex(b + u, a + v) - complex(u, v), 0, 1 + 1j
        ),
        "rotation-other-direction": lambda a: -a % 360,
        "rotation-half-turn": lambda a, b: rotate_point(complex(a, b), 0, 180),
        "rotation-describe": lambda c, s: {
            1j: "90° anticlockwise",
            -1: "180°",
            -1j: "90° clockwise",
        }[complex(c, s)],
        "rotation-quarter-turn": lambda a, b: tuple(
            rotate_point(complex(a, b) + offset, 0, -90) for offset in (0, 2, 3j)
        ),
        "rotation-about-a-point": lambda p, q, u, v: rotate_point(
            complex(p + u, q + v), complex(p, q), 90
        ),
        "rotation-find-centre": lambda p, q, u, v: next(
            complex(x, y)
            for x, y in product(range(13), repeat=2)
            if abs(rotate_point(complex(p + u, q + v), complex(x, y), -90) - complex(p + v, q - u))
            < 1e-9
        ),
        "enlargement-side-and-angle": lambda a, b, k: (
            [abs(enlarge_point(a, 0, k)), measure_angle(k * a, 0, k * from_polar(1, b))]
        ),
        "enlargement-scale-factor": lambda k, a, b: (
            measure_perimeter(5, 5 + k * a, complex(5, k * b))
            / measure_perimeter(1, 1 + a, complex(1, b))
        ),
        "enlargement-from-centre": lambda p, q, u, v, k: enlarge_point(
            complex(p + u, q + v), complex(p, q), k
        ),
        "enlargement-fractional": lambda p, q, u, v: tuple(
            enlarge_point(complex(p + 2 * u, q + 2 * v) + offset, complex(p, q), 0.5)
            for offset in (0, 4, 4j)
        ),
        "enlargement-find-centre": lambda p, q, u, v: find_intersection(
            complex(p + u, q + v),
            complex(p + 2 * u, q + 2 * v),
            complex(p + u + 2, q + v),
            complex(p + 2 * u + 4, q + 2 * v),
        ),
        "enlargement-negative": lambda p, q, u, v, k: enlarge_point(
            complex(p + u, q + v), complex(p, q), -k
        ),
        "similar-larger-side": lambda a, b, k: solve_equation(lambda x: x / (k * a) - b / a),
        "similar-smaller-photo": lambda p, a, b: solve_equation(lambda x: x / (p * a) - b / a),
        "similar-which-rectangle": lambda a, b: (
            lambda text: Fraction(*map(int, re.findall(r"\d+", text))) == Fraction(a, b)
        ),
        "similar-shadows": lambda a, b, k: (
            find_intersection(0, complex(b, a), k * b, k * b + 1j).imag
        ),
        "similar-nested-triangles": lambda p, q, a, b: (
            find_intersection(0, complex(p * a, p * b), (p + q) * a, (p + q) * a + 1j).imag
        ),
        "similar-crossing-diagonals": lambda p, q, a, b: abs(
            find_intersection(
                0, from_polar((p + q) * b, 40), p * a, from_polar((p + q) * b, 40) - q * a
            )
        ),
        "scale-area-factor": lambda k: measure_area(0, 2 * k, 1j * k) / measure_area(0, 2, 1j),
        "scale-logo-area": lambda a, k, b: measure_area(
            *(k * point for point in build_rectangle(a, b / a))
        ),
        "scale-bottle-volume": lambda k, b: b * count_cubes(k, k, k),
        "scale-length-from-areas": lambda p, q, m, a: solve_equation(
            lambda x: measure_area(*build_rectangle(x, x * m * p**2 / (p * a) ** 2)) - m * q**2
        ),
        "scale-mass-to-paint": lambda p, q, b: (
            b * p**2 * count_exposed_faces(q, q, q) / count_exposed_faces(p, p, p)
        ),
        "scale-cone-top-up": lambda p, q, a, m: (
            m * p**3 * measure_revolution(abs, p * a, q * a) / measure_revolution(abs, 0, p * a)
        ),
        "vector-sum": lambda a, b, c, g: complex(a, b) + complex(c, g),
        "vector-between-points": lambda a, b, c, g: complex(c, g) - complex(a, b),
        "vector-combination": lambda a, b, c, g, m, n: sum(
            [complex(a, b)] * m + [-complex(c, g)] * n
        ),
        "vector-parallel": lambda a, b, m: find_integer(lambda y: a * y == b * m * a),
        "vector-route-in-trapezium": lambda k, m: format_vector(complex(1, m) - k),
        "vector-point-on-line": lambda p, m, n: format_vector(enlarge_point(n * 1j, m * n, p / n)),
        "pythagoras-hypotenuse": lambda a, b: abs(complex(a, b)),
        "pythagoras-shorter-side": lambda c, a: solve_equation(lambda x: abs(complex(a, x)) - c),
        "pythagoras-short-cut": lambda a, b: a + b - abs(complex(a, b)),
        "pythagoras-test-right-angle": lambda: (
            lambda text: math.isclose(measure_sss_angle(*map(int, re.findall(r"\d+", text))), 90)
        ),
        "pythagoras-isosceles-height": lambda a, c: solve_equation(
            lambda y: abs(complex(a, y)) - c
        ),
        "pythagoras-in-a-box": lambda a, b, c: math.dist((0, 0, 0), (a, b, c)),
        "trig-write-ratio": lambda a, b, name: getattr(math, name)(cmath.phase(complex(a, b))),
        "trig-opposite-side": lambda a, c: from_polar(c, a).imag,
        "trig-tower-height": lambda a, b: b * find_apex(a, 90).imag,
        "trig-find-hypotenuse": lambda a, b: b * abs(find_apex(a, 90)),
        "trig-exact-side": lambda k: f"sqrt({round(from_polar(2 * k, 30).real ** 2)})",
        "trig-two-triangles": lambda a, b, c: c / abs(find_apex(a, b)),
        "trig-inverse-sine": lambda r: solve_equation(lambda x: from_polar(1, x).imag - r, 90),
        "trig-angle-from-legs": lambda a, b: measure_angle(1, 0, complex(a, b)),
        "trig-ladder-angle": lambda c, a: solve_equation(lambda x: a - from_polar(c, x).real, 90),
        "trig-exact-angle": lambda k, side: solve_equation(
            lambda x: (
                from_polar(2 * k, x).imag - k
                if side == "opposite"
                else k - from_polar(2 * k, x).real
            ),
            90,
        ),
        "trig-isosceles-apex": lambda a, c: measure_sss_angle(c, c, 2 * a),
        "trig-angle-in-cuboid": lambda a, b, c: measure_sss_angle(
            math.hypot(a, c), math.hypot(a, b, c), b
        ),
        "sine-area-of-triangle": lambda a, b, k: measure_area(0, a, from_polar(b, k)),
        "sine-rule-side": lambda a, b, k: k * abs(find_apex(a, b)) / abs(find_apex(a, b) - 1),
        "cosine-rule-side": lambda a, b, k: abs(from_polar(b, k) - a),
        "sine-rule-angle": lambda a, b, k: solve_equation(
            lambda x: from_polar(a, x).imag - from_polar(b, k).imag, 90
        ),
        "cosine-rule-largest-angle": lambda a, b, c: max(
            measure_sss_angle(*sides) for sides in permutations((a, b, c))
        ),
        "sine-cosine-area-to-side": lambda a, k, m: abs(
            from_polar(solve_equation(lambda x: measure_area(0, a, from_polar(x, k)) - m), k) - a
        ),
    }
)
