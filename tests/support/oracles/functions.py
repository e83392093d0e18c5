"""Oracles for the functions bank, which compute each answer from the item's presentation."""

from sympy import (
    Abs,
    AccumBounds,
    Eq,
    Function,
    Interval,
    Lambda,
    Reals,
    asin,
    cos,
    discriminant,
    expand,
    expand_log,
    imageset,
    integrate,
    interpolate,
    limit,
    log,
    nsimplify,
    oo,
    periodicity,
    pi,
    rad,
    sign,
    simplify,
    sin,
    solve,
    tan,
)

from tests.support.oracles.solver import (
    build_line_through,
    build_line_with_slope,
    compute_slope,
    find_domain,
    find_range,
    find_vertex,
    get_choice_formula,
    get_single,
    match_prefix,
    solve_by_logarithms,
    solve_for_angles,
    solve_inequality,
    solve_real,
    solve_unique,
    x,
    y,
)

ORACLES = {
    # 1-values.yaml
    "value-of-a-function": lambda f, k: f(k),
    "value-at-a-negative-input": lambda f, k: f(k),
    "four-quick-values": lambda stem, f: [
        f(call.args[0]) for call in (stem[1], stem[2], stem[3], stem[4])
    ],
    "input-from-output": lambda stem, f: solve_unique(Eq(f(x), stem[2])),
    "points-on-a-curve": lambda f: lambda choice: f(choice[0][0]) == choice[0][1],
    "parameter-from-a-point": lambda stem, f: solve_unique(Eq(f(stem[1][0]), stem[1][1])),
    "piecewise-values": lambda f, k: [f(-2), f(k)],
    "function-of-a-function": lambda stem, f, k: f(stem[1](k)),
    "expression-as-input": lambda stem, f: expand(f(stem[1].args[0])),
    "values-from-a-table": lambda stem: stem[1].replace(
        Function("f"), dict(zip(*stem[0], strict=True)).get
    ),
    "meaning-of-a-value": lambda stem: match_prefix(
        f"After {stem[2].lhs.args[0]} hours it is {stem[2].rhs} cm"
    ),
    "plot-three-values": lambda stem, f: {
        (x_value, f(x_value)) for x_value in (stem[2], stem[3], stem[4])
    },
    "root-function-value": lambda f, j: f(j),
    "root-function-domain": lambda f: find_domain(f),
    "crossing-the-y-axis": lambda f: (0, f(0)),
    "two-inputs-one-output": lambda stem, f: solve_real(Eq(f(x), stem[2])),
    "rule-that-steps": lambda stem: solve(
        [stem[0].subs(stem[1], 1), stem[0].subs(stem[1], 2), stem[2]], dict=True
    )[0][stem[3]],
    # 2-graphs.yaml
    "read-a-point": lambda graph: graph.dots[0],
    "place-two-points": lambda stem: {stem[0], stem[1]},
    "zigzag-value": lambda graph, h: graph.read_value(h + 4),
    "zigzag-zeros": lambda graph: graph.find_crossings(0),
    "inputs-at-a-height": lambda graph, f: graph.find_crossings(f(x)),
    "highest-and-lowest": lambda graph: [
        graph.maximum,
        get_single(graph.find_crossings(graph.minimum)),
    ],
    "where-below-the-axis": lambda graph: graph.find_region(
        lambda x_value: graph.interpolate(x_value) < -graph.tolerance
    ),
    "two-curves-equal": lambda graph: graph.find_crossings(graph.second_curve),
    "two-curves-gap": lambda graph, p: (
        graph.read_value(p + 1) - graph.second_curve.read_value(p + 1)
    ),
    "one-graph-above-another": lambda graph: (
        Reals
        - graph.find_region(
            lambda x_value: (
                graph.interpolate(x_value)
                < graph.second_curve.interpolate(x_value) - graph.tolerance
            )
        )
    ),
    "journey-with-a-rest": lambda graph: [
        sum(graph.compute_slope(hour + 0.5) == 0 for hour in range(10)),
        2 * graph.maximum,
    ],
    "read-a-scaled-axis": lambda stem, graph: (
        graph.read_value(stem[3].rhs) - graph.read_value(stem[2].rhs)
    ),
    "value-at-a-jump": lambda graph, k: graph.dots[1][1] + graph.read_value(k - 2),
    "count-the-solutions": lambda graph: get_single(
        level for level in graph.y_grid if graph.count_crossings(level) == 4
    ),
    "read-twice": lambda graph, k: graph.read_value(graph.read_value(-k - 1)),
    "mark-the-intercepts": lambda graph: {
        (0, graph.read_value(0)),
        *((x_value, 0) for x_value in graph.find_crossings(0)),
    },
    "fastest-filling": lambda graph: match_prefix(
        f"From minute {max(range(0, 8, 2), key=lambda start: graph.compute_slope(start + 1))} "
    ),
    # 3-linear.yaml
    "slope-from-a-formula": lambda stem: compute_slope(stem[0]),
    "slope-from-two-points": lambda stem: compute_slope(build_line_through(stem[0], stem[1])),
    "line-by-formula-draw": lambda f: f(x),
    "line-by-formula-zero": lambda f: solve_unique(f(x)),
    "line-through-two-points": lambda stem: [
        compute_slope(build_line_through(stem[0], stem[1])),
        Eq(y, build_line_through(stem[0], stem[1])),
    ],
    "draw-from-point-and-slope": lambda stem: build_line_with_slope(stem[1], stem[0]),
    "draw-from-general-form": lambda stem: solve(stem[0], y)[0],
    "draw-a-vertical-line": lambda stem: stem[0],
    "parallel-line": lambda stem: Eq(y, build_line_with_slope(compute_slope(stem[1]), stem[0])),
    "perpendicular-line": lambda stem: Eq(
        y, build_line_with_slope(-1 / compute_slope(stem[1]), stem[0])
    ),
    "where-lines-cross": lambda stem: tuple(
        solve([stem[0], stem[1]])[variable] for variable in (x, y)
    ),
    "gap-in-a-linear-table": lambda stem: build_line_through(
        *list(zip(*stem[0], strict=True))[:2]
    ).subs(x, stem[0][0][2]),
    "draining-tank": lambda stem: [stem[0] - stem[1] * stem[2], stem[0] / stem[1]],
    "which-lines-fall": lambda: lambda choice: compute_slope(choice[0]) < 0,
    "three-points-in-line": lambda stem: solve_unique(
        Eq(build_line_through(stem[0], stem[1]).subs(x, stem[2][0]), stem[2][1])
    ),
    "slope-from-a-graph": lambda graph: [
        compute_slope(graph.fit_polynomial(1)),
        Eq(y, graph.fit_polynomial(1)),
    ],
    "linear-from-two-values": lambda stem: build_line_through(
        *((equation.lhs.args[0], equation.rhs) for equation in (stem[0], stem[1]))
    ).subs(x, stem[2].args[0]),
    "triangle-under-a-line": lambda f: integrate(f(x), (x, 0, solve_unique(f(x)))),
    # 4-polynomials.yaml
    "zeros-from-factors": lambda f: solve_real(f(x)),
    "vertex-from-vertex-form": lambda f: find_vertex(f),
    "parabola-by-formula-zeros": lambda f: solve_real(f(x)),
    "parabola-by-formula-vertex": lambda f: find_vertex(f),
    "draw-from-vertex-form": lambda f: f(x),
    "complete-the-square-and-draw": lambda f: [f(x), f(x)],
    "zeros-with-no-constant": lambda f: solve_real(f(x)),
    "irrational-zeros": lambda f: solve_real(f(x)),
    "how-many-real-zeros": lambda f: match_prefix(
        ("None", "Exactly one", "Two")[len(solve_real(f(x)))]
    ),
    "touches-the-axis": lambda f: solve_unique(discriminant(f(x), x)),
    "quadratic-inequality": lambda stem: solve_inequality(stem[0]),
    "parabola-from-its-zeros": lambda stem: interpolate(
        [(stem[0], 0), (stem[1], 0), tuple(stem[2])], x
    ),
    "axis-from-equal-heights": lambda stem: Eq(x, (stem[0][0] + stem[1][0]) / 2),
    "thrown-ball-top": lambda f: find_vertex(f)[1],
    "thrown-ball-lands": lambda f: max(solve_real(f(x))),
    "zeros-of-a-cubic": lambda f: solve_real(f(x)),
    "ends-of-a-polynomial": lambda f: match_prefix(
        {
            (1, 1): "It goes up at",
            (-1, -1): "It goes down at",
            (-1, 1): "It goes down on",
            (1, -1): "It goes up on",
        }[sign(f(-1000)), sign(f(1000))]
    ),
    "line-meets-parabola": lambda stem, f: max(
        (x_value, f(x_value))
        for x_value in solve_real(f(x) - build_line_with_slope(stem[1], stem[0]))
    ),
    "parabola-from-its-graph": lambda graph: [
        find_vertex(Lambda(x, graph.fit_polynomial(2))),
        graph.fit_polynomial(2),
    ],
    "cubic-from-its-graph": lambda graph: (
        lambda choice: graph.matches_formula(get_choice_formula(choice))
    ),
    "largest-pen": lambda stem: find_vertex(Lambda(x, x * (stem[0] - 2 * x)))[1],
    # 5-properties.yaml
    "number-not-in-the-domain": lambda f: get_single(Reals - find_domain(f)),
    "domain-with-two-conditions": lambda f: find_domain(f),
    "range-of-an-absolute-value": lambda f, h: imageset(
        Lambda(y, f(x).subs(Abs(x - h), y)), Interval(0, oo)
    ),
    "even-functions": lambda: (
        lambda choice: all(
            choice.function(x_value) == choice.function(-x_value) for x_value in range(9)
        )
    ),
    "value-of-an-odd-function": lambda stem: -stem[2].rhs + stem[3].rhs,
    "value-of-a-periodic-function": lambda stem: stem[int(stem[4].args[0] % stem[0])].rhs,
    "order-from-decreasing": lambda a, b, c: lambda choice: choice[0].args[0] == min(a, 0, b, c),
    "shifted-formula": lambda stem, f: f(x - stem[1]) - stem[2],
    "image-of-a-point": lambda stem: (
        solve_unique(Eq(get_single(stem[2].atoms(Function)).args[0], stem[1][0])),
        stem[2].rhs.replace(Function("f"), lambda _: stem[1][1]),
    ),
    "inverse-of-a-linear-function": lambda f: solve(Eq(f(y), x), y)[0],
    "which-have-an-inverse": lambda: (
        lambda choice: len({choice.function(x_value) for x_value in range(-20, 20)}) == 40
    ),
    "hyperbola-vertical-asymptote": lambda f: Eq(x, get_single(Reals - find_domain(f))),
    "hyperbola-missing-value": lambda f: limit(f(x), x, oo),
    "which-rule-is-a-function": lambda: (
        lambda choice: len({choice[index][0] for index in range(3)}) < 3
    ),
    "domain-and-range-from-a-graph": lambda graph: [
        Interval.Lopen(graph.dots[0][0], graph.dots[1][0]),
        Interval(graph.minimum, graph.maximum),
    ],
    "where-it-increases": lambda graph: (
        graph.find_region(
            lambda x_value: x_value % 1 != 0 and graph.compute_slope(x_value) > 0
        ).closure
    ),
    "reflect-for-the-inverse": lambda graph: {(second, first) for first, second in graph.dots},
    "transformed-graph": lambda graph: graph.select_formula(
        orientation * Abs(x - x_shift) + y_shift
        for orientation in (1, -1)
        for x_shift in range(-3, 4)
        for y_shift in range(-2, 3)
    ),
    "downward-parabola-decreasing": lambda f: solve_inequality(f(x).diff(x) <= 0),
    "downward-parabola-range": lambda f: find_range(f),
    # 6-exponentials-and-logarithms.yaml
    "simple-logarithm": lambda stem: simplify(stem[0]),
    "zero-and-negative-exponents": lambda f: [f(0), f(-2)],
    "logarithm-of-a-fraction": lambda stem: simplify(stem[0]),
    "unknown-base": lambda stem: get_single(
        base
        for base in range(2, 12)
        if abs(stem[1].lhs.subs(stem[0], base).n() - stem[1].rhs) < 1e-9
    ),
    "same-base-equation": lambda stem: solve_by_logarithms(stem[0]),
    "two-bases-equation": lambda stem: solve_by_logarithms(stem[0]),
    "solve-with-a-calculator": lambda stem: round(float(solve_by_logarithms(stem[0])), 2),
    "sum-of-logarithms": lambda stem: nsimplify(stem[0].n(30), tolerance=1e-20),
    "logarithm-laws": lambda: (
        lambda choice: abs((choice[0].lhs - choice[0].rhs).subs({"p": 7, "q": 13}).n()) < 1e-9
    ),
    "logarithmic-function-domain": lambda f: find_domain(f),
    "logarithmic-function-zero": lambda f: solve_unique(f(x)),
    "logarithmic-equation-with-a-false-root": lambda stem: solve_real(stem[0]),
    "exponential-inequality": lambda stem, b: solve_inequality(
        expand_log(log(stem[0].lhs) / log(b), force=True).simplify() > log(stem[0].rhs, b)
    ),
    "doubling-bacteria": lambda stem: [
        stem[0] * 2 ** (stem[2] / stem[1]),
        stem[1] * log(stem[3] / stem[0], 2),
    ],
    "losing-value": lambda stem: stem[0] * (1 - stem[1] / 100) ** stem[2],
    "which-exponentials-decrease": lambda: lambda choice: choice.function(2) < choice.function(1),
    "plot-an-exponential": lambda f: f(x),
    "exponential-from-its-graph": lambda graph: [
        graph.read_value(0),
        graph.read_value(1) / graph.read_value(0),
    ],
    "logarithm-from-its-graph": lambda graph: (
        lambda choice: graph.matches_formula(get_choice_formula(choice))
    ),
    "inverse-of-an-exponential": lambda f, k: solve_by_logarithms(Eq(f(y) - k, x - k), y),
    # 7-trigonometry.yaml
    "degrees-to-radians": lambda stem: stem[0],
    "radians-to-degrees": lambda stem: stem[0] * 180 / pi,
    "values-at-quarter-turns": lambda stem: stem[0],
    "exact-sine-and-cosine": lambda stem: [stem[0], stem[1]],
    "exact-tangent": lambda stem: stem[0],
    "quadrant-from-signs": lambda stem: (
        lambda choice: all(
            f"{'positive' if ratio(rad(choice.integers[0] + 45)) > 0 else 'negative'} {name}"
            in stem.text
            for ratio, name in ((sin, "sine"), (tan, "tangent"))
        )
    ),
    "wave-by-formula-period": lambda f: periodicity(f(x), x),
    "wave-by-formula-greatest": lambda f: f(x).replace(sin, lambda _: AccumBounds(-1, 1)).max,
    "solve-a-sine-equation": lambda stem: solve_for_angles(stem[0], stem[1]),
    "zeros-of-a-faster-cosine": lambda stem, f: solve_for_angles(Eq(f(x), 0), stem[1]),
    "cosine-from-sine": lambda stem: [cos(pi - asin(stem[0].rhs)), tan(pi - asin(stem[0].rhs))],
    "simplify-with-an-identity": lambda stem: simplify(stem[0]),
    "same-sine": lambda stem: lambda choice: abs((choice[0] - stem[0]).n()) < 1e-9,
    "side-of-a-right-triangle": lambda stem: round(float(stem[0] * sin(stem[1])), 1),
    "mark-peak-and-trough": lambda stem, f: {
        (x_value, f(x_value)) for x_value in solve_for_angles(Eq(f(x).diff(x), 0), stem[1])
    },
    "wave-by-graph-amplitude": lambda graph: (graph.maximum - graph.minimum) / 2,
    "wave-by-graph-period": lambda graph: min(
        x_value for x_value in graph.find_crossings(graph.maximum) if x_value > 0
    ),
    "wave-formula-from-graph": lambda graph: (
        lambda choice: graph.matches_formula(get_choice_formula(choice))
    ),
    "range-of-a-squared-cosine": lambda f: Interval(
        *(select(f(step * pi / 4) for step in range(8)) for select in (min, max))
    ),
    "big-wheel": lambda stem, f: f(stem[2]),
}
