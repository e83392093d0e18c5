"""Oracles of the course's Ratio and proportion strand."""

import sympy
from sympy import Eq
from sympy.physics import units

from tests.support.oracles.course_algebra import n, solve_for, solve_system, t
from tests.support.oracles.item_parser import x, y
from tests.support.oracles.presentation_adapter import adapt_oracles, read_numbers
from tests.support.oracles.solver import match_value, solve_real, solve_unique


def convert_unit(value, source_unit, target_unit):
    return units.convert_to(value * source_unit, target_unit) / target_unit


def format_ratio(*parts):
    """Return the ratio of the rational `parts` in coprime integers."""
    divisor = sympy.gcd(parts)
    return ":".join(str(part / divisor) for part in parts)


def find_shares(parts, measure, expected):
    """Search the multiples of `parts` for the shares whose `measure` equals `expected`."""
    candidates = ([part * factor for part in parts] for factor in range(1, 100))
    return next(shares for shares in candidates if measure(shares) == expected)


def scale_proportionally(known_input, known_output, new_input):
    """Solve `known_input` : `known_output` = `new_input` : x by cross-multiplication."""
    return solve_for(Eq(known_input * x, known_output * new_input), x)


def apply_percentage_changes(amount, *percentages):
    for percentage in percentages:
        amount += amount * percentage / sympy.Integer(100)
    return amount


def undo_percentage_changes(final_amount, *percentages):
    return solve_unique(Eq(apply_percentage_changes(x, *percentages), final_amount))


def fit_proportion(formula, x_value, y_value):
    """Return the multiple of `formula` that has `y_value` at `x_value`."""
    return formula * solve_for(Eq(t * formula.subs(x, x_value), y_value), t)


_ORACLES = {
    "metric-metres-to-centimetres": lambda a: convert_unit(a, units.m, units.cm),
    "metric-grams-to-kilograms": lambda a: convert_unit(a, units.g, units.kg),
    "metric-order-lengths": lambda: (
        lambda choice: convert_unit(
            read_numbers(choice)[0], getattr(units, choice.text.split()[-1]), units.m
        )
    ),
    "metric-fill-the-cups": lambda stem, a: (
        convert_unit(read_numbers(stem)[0], units.liter, units.milliliter) / a
    ),
    "metric-ribbon-left": lambda a, b, c: convert_unit(
        1, a * units.m - b * units.cm - c * units.mm, units.m
    ),
    "metric-stack-of-paper": lambda stem, a, b: convert_unit(
        convert_unit(read_numbers(stem)[2], units.cm, units.mm) / b * a, units.g, units.kg
    ),
    "ratio-simplify-two-parts": lambda stem: format_ratio(*read_numbers(stem)),
    "ratio-missing-part": lambda stem, a, b: solve_unique(Eq(read_numbers(stem)[2] / x, a / b)),
    "ratio-from-a-total": lambda stem: format_ratio(
        read_numbers(stem)[1], read_numbers(stem)[0] - read_numbers(stem)[1]
    ),
    "ratio-one-to-n": lambda a, b: f"1:{float(b / a)}",
    "ratio-mixed-units": lambda a, b: format_ratio(a / 100, b),
    "ratio-combine-two": lambda a, b, c, d: format_ratio(a / b, 1, d / c),
    "share-two-ways": lambda stem, a, b: find_shares([a, b], sum, read_numbers(stem)[0])[1],
    "share-fraction-of-whole": lambda a, b: solve_system(Eq(x + y, 1), Eq(b * x, a * y))[x],
    "share-three-ways": lambda stem, a, b, c: find_shares([a, b, c], sum, read_numbers(stem)[3])[1],
    "share-total-from-one-part": lambda stem, a, b: sum(
        find_shares([a, b], min, read_numbers(stem)[2])
    ),
    "share-from-difference": lambda stem, a, b: find_shares(
        [a, b], lambda shares: shares[1] - shares[0], read_numbers(stem)[2]
    )[0],
    "share-change-the-ratio": lambda stem, a, b, c, d: solve_system(
        Eq(x + y, read_numbers(stem)[0]), Eq(b * x, a * y), Eq(d * x, c * (y + t))
    )[t],
    "scale-map-to-real": lambda a, b: scale_proportionally(1, a, b),
    "scale-real-to-plan": lambda stem, a: scale_proportionally(a, 1, read_numbers(stem)[2]),
    "scale-model-length": lambda a, b: convert_unit(
        scale_proportionally(1, a, b), units.cm, units.m
    ),
    "scale-as-a-ratio": lambda stem, a: format_ratio(
        a, convert_unit(read_numbers(stem)[1], units.m, units.cm)
    ),
    "scale-walk-on-a-map": lambda a, k: scale_proportionally(
        1000 * a, 1, convert_unit(k, units.km, units.cm)
    ),
    "scale-room-area": lambda k, a, b: (
        convert_unit(a * k, units.cm, units.m) * convert_unit(b * k, units.cm, units.m)
    ),
    "percent-multiple-of-ten": lambda p, a: scale_proportionally(100, a, p),
    "percent-deposit": lambda p, a: scale_proportionally(100, a, p),
    "percent-with-calculator": lambda p, a: scale_proportionally(100, a, p),
    "percent-score": lambda b, a: scale_proportionally(b, 100, a),
    "percent-compare-two-schools": lambda p, a, q, b: (
        scale_proportionally(100, a, p) - scale_proportionally(100, b, q)
    ),
    "percent-of-the-rest": lambda a, p, q: apply_percentage_changes(a, -p, -q),
    "change-increase": lambda p, a: apply_percentage_changes(a, p),
    "change-sale-price": lambda p, a: apply_percentage_changes(a, -p),
    "change-multiplier": lambda p: apply_percentage_changes(1, -p),
    "change-as-percentage": lambda stem, a: solve_unique(
        Eq(apply_percentage_changes(a, x), read_numbers(stem)[1])
    ),
    "change-percentage-profit": lambda stem, k, s: solve_unique(
        Eq(apply_percentage_changes(100 * read_numbers(stem)[1], x), k * s)
    ),
    "change-up-then-down": lambda p, q: 100 - apply_percentage_changes(100, p, -q),
    "reverse-whole-from-part": lambda p, k: solve_unique(Eq(x * p / 100, k)),
    "reverse-sale-price": lambda stem, p: undo_percentage_changes(read_numbers(stem)[1], -p),
    "reverse-pay-rise": lambda stem, p: undo_percentage_changes(read_numbers(stem)[1], p),
    "reverse-choose-calculation": lambda p, a: match_value(undo_percentage_changes(a, -p)),
    "reverse-tax-included": lambda stem: (
        read_numbers(stem)[0] - undo_percentage_changes(read_numbers(stem)[0], 20)
    ),
    "reverse-two-changes": lambda stem, p, q: undo_percentage_changes(
        read_numbers(stem)[2], -p, -q
    ),
    "compound-two-years": lambda a: apply_percentage_changes(a, 10, 10),
    "compound-read-the-formula": lambda stem: 100 * (1 - stem[1].subs(n, 1) / stem[1].subs(n, 0)),
    "compound-savings": lambda a, p, k: apply_percentage_changes(a, *[p] * k),
    "compound-motorbike-value": lambda a, p, q, k: apply_percentage_changes(a, -p, *[-q] * (k - 1)),
    "compound-years-to-pass": lambda a, p, b: next(
        count for count in range(30) if apply_percentage_changes(a, *[p] * count) > b
    ),
    "compound-find-the-rate": lambda stem, a: max(
        solve_real(Eq(apply_percentage_changes(a, x, x), read_numbers(stem)[2]))
    ),
    "unitary-cost-of-several": lambda stem: scale_proportionally(*read_numbers(stem)),
    "unitary-recipe": lambda stem: scale_proportionally(*read_numbers(stem)),
    "unitary-time-to-print": lambda stem: scale_proportionally(*read_numbers(stem)),
    "unitary-best-buy": lambda: lambda choice: read_numbers(choice)[1] / read_numbers(choice)[0],
    "unitary-exchange": lambda stem, r: (
        read_numbers(stem)[2] - scale_proportionally(20 * r, 20, read_numbers(stem)[3])
    ),
    "unitary-limiting-ingredient": lambda stem, a, b, j, k: max(
        count
        for count in range(99)
        if count * read_numbers(stem)[1] <= 12 * a * j
        and count * read_numbers(stem)[2] <= 12 * b * k
    ),
    "speed-from-distance-and-time": lambda stem, k: scale_proportionally(
        k, read_numbers(stem)[0], 1
    ),
    "speed-find-distance": lambda v, k, m: scale_proportionally(60, v, 60 * k + m),
    "speed-find-minutes": lambda stem, v: scale_proportionally(v, 60, read_numbers(stem)[0]),
    "speed-arrival-time": lambda stem, v, k, j: "{:02}:{:02}".format(
        *divmod(int(60 * k + j + scale_proportionally(v, 60, read_numbers(stem)[2])), 60)
    ),
    "speed-convert-units": lambda v: convert_unit(v, units.m / units.s, units.km / units.hour),
    "speed-two-stages": lambda a, b, d: scale_proportionally(d / a + d / b, 2 * d, 1),
    "density-from-mass": lambda stem, v: scale_proportionally(v, read_numbers(stem)[0], 1),
    "pressure-from-force": lambda stem, a: scale_proportionally(a, read_numbers(stem)[0], 1),
    "density-find-volume": lambda stem, d: scale_proportionally(d, 1, read_numbers(stem)[1]),
    "density-mass-of-a-block": lambda a, b, c, d: convert_unit(
        scale_proportionally(1, d, a * b * c), units.g, units.kg
    ),
    "pressure-turn-the-box": lambda stem, a, p: solve_unique(Eq(x * a, p * read_numbers(stem)[0])),
    "density-of-a-mixture": lambda stem, a, b: solve_unique(
        Eq(sum(read_numbers(stem)[2:]) / x, read_numbers(stem)[2] / a + read_numbers(stem)[3] / b)
    ),
    "proportion-direct-formula": lambda stem: fit_proportion(x, stem[2].rhs, stem[3].rhs),
    "proportion-workers": lambda stem, a, b: fit_proportion(1 / x, a, read_numbers(stem)[1]).subs(
        x, b
    ),
    "proportion-inverse-table": lambda a, b, k: solve_unique(
        Eq(fit_proportion(1 / x, a, k * b), k * a)
    ),
    "proportion-square": lambda stem, a, b: fit_proportion(x**2, a, read_numbers(stem)[0]).subs(
        x, b
    ),
    "proportion-inverse-root": lambda stem: solve_unique(
        Eq(fit_proportion(1 / stem[1], stem[2].rhs, stem[3].rhs), stem[5].rhs)
    ),
    "proportion-inverse-square-change": lambda k: 100 - fit_proportion(1 / x**2, 1, 100).subs(x, k),
}
ORACLES = adapt_oracles(_ORACLES)
