"""Oracles of the course's Algebra strand. Most solve the question as displayed, with SymPy."""

import sympy
from sympy import Eq

from tests.support.oracles.item_parser import box, x, y
from tests.support.oracles.presentation_adapter import Pairing, adapt_oracles, read_numbers
from tests.support.oracles.solver import (
    build_line_through,
    build_line_with_slope,
    compute_slope,
    find_vertex,
    get_single,
    match_value,
    solve_inequality,
    solve_real,
    solve_unique,
    substitute,
)

m, n, t = sympy.symbols("m n t")


def solve_for(equation, variable):
    return get_single(sympy.solve(equation.lhs - equation.rhs, variable))


def solve_system(*equations):
    return get_single(sympy.solve(equations, dict=True))


def format_solution(solution):
    return ", ".join(f"{variable}={value}" for variable, value in solution.items())


def compose_steps(value, *steps):
    """Apply each of `steps`, a formula in x, to `value` in turn."""
    for step in steps:
        value = step.subs(x, value)
    return value


def extrapolate_sequence(terms, position):
    """Evaluate the polynomial of least degree through `terms` at `position`, counted from 1."""
    return sympy.interpolate(terms, x).subs(x, position)


def build_perpendicular(line, point):
    """Return the formula of the line through `point` that is perpendicular to y = `line`."""
    original = sympy.Line(*((value, line.subs(x, value)) for value in (0, 1)))
    return build_line_through(*original.perpendicular_line(point).points)


def find_intersections(*equations):
    return sympy.solve(equations, (x, y))


def format_points(points):
    return ", ".join(f"({x_value}; {y_value})" for x_value, y_value in points)


def format_completed_square(quadratic):
    x_value, y_value = find_vertex(sympy.Lambda(x, quadratic))
    return str(sympy.Mul(sympy.LC(quadratic), (x - x_value) ** 2) + y_value)


_ORACLES = {
    "notation-without-times": lambda stem: match_value(stem[0]),
    "notation-match-words": lambda a: Pairing(
        lambda prompt, choice: (
            choice[0]
            == (
                n * n
                if "itself" in prompt.text
                else {"M": n * a, "D": n / a, "S": a - n}[prompt.text[0]]
            )
        )
    ),
    "notation-boxes-of-eggs": lambda a, b: sum([n] * a) - b,
    "notation-share-a-total": lambda a, b: solve_for(Eq(a * x - b, m), x),
    "notation-three-operations": lambda a, b: compose_steps(n, x - a, x * x, 10 * b - x),
    "substitute-cooking-time": lambda stem, k: stem[2].rhs.subs(m, k),
    "substitute-square-or-bracket": lambda stem: substitute(stem[1] - stem[2], stem[0]),
    "substitute-three-letters": lambda j, k, c: sympy.integrate(j + k * t, (t, 0, c)),
    "expand-rectangle-area": lambda a, b, c: sum([b * x + c] * a),
    "factorise-fill-the-bracket": lambda stem: solve_for(stem[0], box),
    "factorise-out-a-letter": lambda stem: sympy.factor(stem[0]),
    "factorise-missing-side": lambda stem, k: sympy.cancel(stem[0] / k),
    "factorise-finish-the-job": lambda stem: sympy.factor(stem[0]),
    "rearrange-one-step": lambda stem: solve_for(stem[1], stem[0]),
    "rearrange-hire-charge": lambda stem: solve_for(stem[2], stem[0]),
    "rearrange-with-a-root": lambda stem: solve_for(stem[1], stem[0]),
    "one-step-undo-a-product": lambda stem: solve_unique(stem[0]),
    "one-step-money-left": lambda stem: solve_unique(stem[1]),
    "one-step-same-solution": lambda stem: lambda choice: solve_unique(choice[0]) == stem[0].rhs,
    "one-step-fraction-solution": lambda stem: solve_unique(stem[0]),
    "two-step-divide-then-add": lambda stem: solve_unique(stem[0]),
    "two-step-plumber": lambda stem: solve_unique(Eq(stem[0], read_numbers(stem)[-1])),
    "both-sides-rectangle": lambda c, d, k, b: solve_system(
        Eq(y, (c + d) * x - b), Eq(y, c * x + d * k - b)
    )[y],
    "form-tickets-and-fee": lambda stem, a, b: solve_unique(Eq(a * x + b, read_numbers(stem)[-1])),
    "form-consecutive-numbers": lambda stem: solve_unique(
        Eq(x + (x - 1) + (x - 2), read_numbers(stem)[0])
    ),
    "form-three-collections": lambda stem, a, b: solve_unique(
        Eq(x + (x + b) + (x + b) / a, read_numbers(stem)[-1])
    ),
    "form-coins-in-a-jar": lambda stem, b: sum(
        solve_system(Eq(x - y, b), Eq(5 * x + 20 * y, 100 * read_numbers(stem)[-1])).values()
    ),
    "inequality-from-number-line": lambda a, b: sympy.Interval.Lopen(a, b),
    "inequality-lift-load": lambda stem: max(
        count for count in range(50) if stem[1].subs(n, count)
    ),
    "simultaneous-add": lambda stem: format_solution(solve_system(stem[0], stem[1])),
    "simultaneous-from-graph": lambda stem: format_solution(solve_system(stem[0], stem[1])),
    "simultaneous-substitute": lambda stem: format_solution(solve_system(stem[0], stem[1])),
    "simultaneous-cinema": lambda stem, a, b: solve_system(
        Eq(x + a * y, read_numbers(stem)[2]), Eq(2 * x + b * y, read_numbers(stem)[5])
    )[x],
    "simultaneous-scale-both": lambda stem: format_solution(solve_system(stem[0], stem[1])),
    "simultaneous-find-coefficients": lambda stem: format_solution(
        solve_system(*(stem[0].subs({x: point[0], y: point[1]}) for point in (stem[1], stem[2])))
    ),
    "sequence-next-term": lambda stem: extrapolate_sequence(read_numbers(stem), 5),
    "sequence-two-step-rule": lambda a, k, b: compose_steps(a, k * x, x - b, k * x, x - b),
    "sequence-theatre-rows": lambda a, d, k: range(a, 0, -d)[k - 1],
    "sequence-fill-the-gap": lambda stem, a: build_line_through(
        (1, a), (5, read_numbers(stem)[1])
    ).subs(x, 2),
    "sequence-work-backwards": lambda stem, b: solve_unique(
        Eq(compose_steps(x, 2 * x + b, 2 * x + b), read_numbers(stem)[1])
    ),
    "sequence-fibonacci-type": lambda stem, a: solve_system(
        Eq(t, a + x), Eq(read_numbers(stem)[1], x + t), Eq(y, t + read_numbers(stem)[1])
    )[y],
    "nth-term-use-the-rule": lambda stem, k: stem[1].subs(n, k),
    "nth-term-rising": lambda stem: extrapolate_sequence(read_numbers(stem), n),
    "nth-term-tables-and-chairs": lambda stem: extrapolate_sequence(read_numbers(stem), n),
    "nth-term-which-position": lambda stem: solve_unique(Eq(stem[1], read_numbers(stem)[-1])),
    "nth-term-falling": lambda stem: extrapolate_sequence(read_numbers(stem), n),
    "nth-term-from-two-terms": lambda stem: build_line_through(
        read_numbers(stem)[:2], read_numbers(stem)[2:]
    ).subs(x, n),
    "geometric-next-term": lambda stem: read_numbers(stem)[3] ** 2 / read_numbers(stem)[2],
    "quadratic-sequence-next-term": lambda stem: extrapolate_sequence(read_numbers(stem), 5),
    "geometric-bouncing-ball": lambda stem: read_numbers(stem)[1] ** 3 / read_numbers(stem)[0] ** 2,
    "quadratic-sequence-shifted-squares": lambda stem: extrapolate_sequence(read_numbers(stem), n),
    "geometric-from-two-terms": lambda stem: next(
        [first, ratio]
        for first in range(1, 20)
        for ratio in range(1, 9)
        if [first * ratio**2, first * ratio**4] == read_numbers(stem)
    ),
    "quadratic-sequence-nth-term": lambda stem: extrapolate_sequence(read_numbers(stem), n),
    "coordinates-first-quadrant": lambda graph: tuple(graph.dots[0]),
    "coordinates-plot-two-points": lambda stem: ({tuple(stem[0]), tuple(stem[1])}),
    "coordinates-robot-walk": lambda stem, c, d: tuple(sympy.Point(*stem[0]).translate(-c, -d)),
    "coordinates-fourth-corner": lambda graph: tuple(
        sympy.Point(*graph.dots[0]) + graph.dots[2] - graph.dots[1]
    ),
    "coordinates-midpoint": lambda stem: tuple(sympy.Point(*stem[0]).midpoint(stem[1])),
    "coordinates-other-end": lambda stem: tuple(
        sympy.Point(*stem[3]).rotate(sympy.pi, sympy.Point(*stem[5]))
    ),
    "line-table-value": lambda stem, k: stem[0].rhs.subs(x, k),
    "line-draw-from-equation": lambda stem: stem[0].rhs,
    "line-points-that-fit": lambda stem: (
        lambda choice: bool(stem[0].subs({x: choice[0][0], y: choice[0][1]}))
    ),
    "line-missing-coordinate": lambda stem: solve_unique(stem[1].subs(y, stem[0][1])),
    "gradient-from-equation": lambda stem: compute_slope(stem[0]),
    "gradient-from-graph": lambda graph: (
        [graph.read_value(1) - graph.read_value(0), graph.read_value(0)]
    ),
    "gradient-from-two-points": lambda stem: sympy.Line(stem[0], stem[1]).slope,
    "gradient-draw-fractional": lambda stem: build_line_with_slope(stem[0], (0, stem[2])),
    "gradient-rearrange-first": lambda stem: compute_slope(stem[0]),
    "gradient-unknown-coordinate": lambda stem: solve_unique(
        Eq(build_line_with_slope(stem[2], stem[0]), stem[1][1])
    ),
    "real-graph-conversion": lambda k, j: build_line_through((0, 0), (6, 6 * k)).subs(x, j),
    "real-graph-rest": lambda a, b: len(range(a, a + b)),
    "real-graph-hire-rate": lambda b, k: compute_slope(build_line_through((0, b), (4, b + 4 * k))),
    "real-graph-draining-tank": lambda k, b: solve_unique(
        build_line_through((0, b), (4, b - 4 * k))
    ),
    "real-graph-speed-home": lambda d, b: (
        -compute_slope(build_line_through((1, d), (1 + b / 60, 0)))
    ),
    "real-graph-distance-from-speed": lambda v, a, b, c: abs(
        sympy.Polygon((0, 0), (a, v), (b, v), (c, 0)).area
    ),
    "line-equation-from-intercept": lambda stem, a: Eq(y, build_line_with_slope(a, stem[0])),
    "line-equation-from-graph": lambda graph: Eq(y, graph.fit_polynomial(1)),
    "line-equation-point-and-gradient": lambda stem: Eq(y, build_line_with_slope(stem[0], stem[1])),
    "line-equation-spring": lambda stem: Eq(
        y, build_line_through(read_numbers(stem)[:2], read_numbers(stem)[2:])
    ),
    "line-equation-two-points": lambda stem: Eq(y, build_line_through(stem[0], stem[1])),
    "line-equation-meets-axis": lambda stem: (
        (solve_unique(build_line_through(stem[0], stem[1])), 0)
    ),
    "parallel-pick-the-line": lambda stem: (
        lambda choice: compute_slope(choice[0]) == compute_slope(stem[0])
    ),
    "perpendicular-gradient": lambda stem: build_perpendicular(stem[0].rhs, (0, 0)).diff(x),
    "perpendicular-find-coefficient": lambda stem: solve_unique(
        compute_slope(stem[0]) * compute_slope(stem[1]) + 1
    ),
    "perpendicular-bisector": lambda stem: Eq(
        sympy.Segment(stem[0], stem[1]).perpendicular_bisector().equation(x, y), 0
    ),
    "parabola-turning-point": lambda graph: find_vertex(sympy.Lambda(x, graph.fit_polynomial(2))),
    "parabola-read-roots": lambda stem: solve_real(stem[1]),
    "parabola-plot-points": lambda stem: (
        {(value, stem[0].rhs.subs(x, value)) for value in (-2, 0, 2)}
    ),
    "parabola-rocket-height": lambda stem, graph: (
        solve_inequality(graph.fit_polynomial(2) >= read_numbers(stem)[0]).measure
    ),
    "parabola-turning-point-from-roots": lambda stem: find_vertex(stem.function),
    "binomials-two-sums": lambda stem: sympy.expand(stem[0]),
    "binomials-square": lambda stem: sympy.expand(stem[0]),
    "binomials-garden-area": lambda stem: sympy.expand(stem[0] * stem[1]),
    "binomials-difference-of-products": lambda stem: sympy.expand(stem[0]),
    "binomials-three-brackets": lambda stem: sympy.expand(stem[0]),
    "quadratic-factorise-positive": lambda stem: sympy.factor(stem[0]),
    "quadratic-factorise-other-side": lambda stem: sympy.cancel(stem[0] / stem[1]),
    "quadratic-factorise-mixed-signs": lambda stem: sympy.factor(stem[0]),
    "quadratic-factorise-two-squares": lambda stem: sympy.factor(stem[0]),
    "quadratic-factorise-common-first": lambda stem: sympy.factor(stem[0]),
    "quadratic-factorise-leading-coefficient": lambda stem: sympy.factor(stem[0]),
    "quadratic-solve-factorised": lambda stem: solve_real(stem[0]),
    "quadratic-solve-monic": lambda stem: solve_real(stem[0]),
    "quadratic-solve-zero-root": lambda stem: solve_real(stem[0]),
    "quadratic-solve-rearrange": lambda stem: solve_real(stem[0]),
    "quadratic-solve-patio": lambda stem, b: (
        4 * max(solve_real(Eq(x * (x + b), read_numbers(stem)[1]))) + 2 * b
    ),
    "quadratic-solve-leading-coefficient": lambda stem: solve_real(stem[0]),
    "formula-discriminant": lambda stem: sympy.discriminant(stem[0].lhs),
    "formula-two-decimal-places": lambda stem: max(solve_real(stem[1])),
    "formula-exact-solutions": lambda stem: solve_real(stem[0]),
    "formula-count-solutions": lambda: Pairing(
        lambda prompt, choice: choice.text == ["None", "One", "Two"][len(solve_real(prompt[0]))]
    ),
    "formula-stone-lands": lambda stem: max(solve_real(stem[1])),
    "formula-recover-equation": lambda j, k, d: "a={}, b={}, c={}".format(
        *sympy.Poly(
            sympy.expand(
                j * (x - (k + sympy.sqrt(d)) / (2 * j)) * (x - (k - sympy.sqrt(d)) / (2 * j))
            ),
            x,
        ).all_coeffs()
    ),
    "square-missing-constant": lambda stem: solve_for(stem[0], box),
    "square-complete": lambda stem: format_completed_square(stem[0]),
    "square-turning-point": lambda stem: find_vertex(stem.function),
    "square-least-cost": lambda stem: min(stem[1].subs(x, count) for count in range(1, 30)),
    "square-solve-exactly": lambda stem: solve_real(stem[0]),
    "square-leading-coefficient": lambda stem: format_completed_square(stem[0]),
    "nonlinear-horizontal-line": lambda stem: sympy.FiniteSet(
        *(point[0] for point in find_intersections(stem[0], stem[1]))
    ),
    "nonlinear-from-graph": lambda stem: format_points(find_intersections(stem[0], stem[1])),
    "nonlinear-line-and-parabola": lambda stem: format_points(find_intersections(stem[0], stem[1])),
    "nonlinear-two-squares": lambda stem: max(
        max(point)
        for point in find_intersections(
            Eq(x + y, read_numbers(stem)[0]), Eq(x**2 + y**2, read_numbers(stem)[1])
        )
    ),
    "nonlinear-line-and-circle": lambda stem: format_points(find_intersections(stem[0], stem[1])),
    "nonlinear-tangent": lambda stem: solve_unique(
        sympy.discriminant(stem[1].rhs - stem[0].rhs, x)
    ),
    "algebraic-fraction-cancel": lambda stem: sympy.cancel(stem[0]),
    "algebraic-fraction-add-numbers-below": lambda stem: sympy.expand(solve_for(stem[0], box)),
    "algebraic-fraction-factorise": lambda stem: sympy.cancel(stem[0]),
    "algebraic-fraction-divide": lambda a, b, k: sympy.cancel(
        (x**2 + a * x) / b / ((x + a) / (k * b))
    ),
    "algebraic-fraction-subtract": lambda stem: sympy.expand(solve_for(stem[0], box)),
    "algebraic-fraction-journey": lambda stem: max(solve_real(stem[2])),
    "function-inverse": lambda stem: solve_for(Eq(stem.function(y), x), y),
    "function-composite-prices": lambda a, b, c: compose_steps(x, x + b, a * x + c),
}
ORACLES = adapt_oracles(_ORACLES)
