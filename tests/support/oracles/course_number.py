"""Oracles for the course's Number strand."""

from datetime import datetime, timedelta
from fractions import Fraction
from itertools import combinations, count, permutations, product
from math import floor, gcd, isqrt, lcm, log, prod

import sympy

from tests.support.oracles.numeric_search import find_integer, match_equal_value, parse_number

MINUTE = timedelta(minutes=1)
X, Y = sympy.symbols("x y")


def shift_time(hour, minute, offset_minutes):
    """Return the 24-hour time that is `offset_minutes` after `hour`:`minute`."""
    start = datetime(2000, 1, 1) + timedelta(hours=hour, minutes=minute)
    return f"{start + offset_minutes * MINUTE:%H:%M}"


def format_prime_factors(value):
    return "*".join(map(str, sympy.factorint(value, multiple=True)))


def format_power(value, base):
    return f"{base}^{sympy.multiplicity(base, value)}"


def round_to_unit(value, unit):
    """Return the multiple of `unit` nearest to `value`; a tie rounds up."""
    lower = value // Fraction(unit) * Fraction(unit)
    return min(lower + Fraction(unit), lower, key=lambda candidate: abs(candidate - value))


def round_to_figures(value, figure_count=1):
    exponent = int(f"{float(value):e}".split("e")[1])
    return round_to_unit(value, Fraction(10) ** (exponent + 1 - figure_count))


def get_bounds(value, unit):
    """Return the midpoints between `value` and the adjacent multiples of `unit`."""
    return tuple((2 * value + sign * Fraction(unit)) / 2 for sign in (-1, 1))


def format_error_interval(value, unit):
    return "[{}; {})".format(*get_bounds(value, unit))


def evaluate_at_bounds(function, *measurements):
    """Return `function` at every combination of bounds of the (value, unit) `measurements`."""
    bounds = (get_bounds(*measurement) for measurement in measurements)
    return [function(*values) for values in product(*bounds)]


def expand_recurring(prefix, repetend):
    """Return the fraction whose decimal expansion is `prefix`, then `repetend` repeated."""
    return Fraction(prefix + repetend * 20).limit_denominator(10_000)


ORACLES = {
    "place-value-of-a-digit": lambda n, b: b * 10 ** str(n)[::-1].index(str(b)),
    "place-value-words-to-figures": lambda a, b, c: int(f"{a}{b:03}{c:03}"),
    "place-value-divide-by-power-of-ten": lambda a, j: a * Fraction(1, 10) ** j,
    "place-value-order-decimals": lambda: parse_number,
    "place-value-read-a-scale": lambda a, k: (a * (5 - k) + (a + Fraction(1, 10)) * k) / 5,
    "place-value-related-product": lambda a, b: Fraction(a * b, 10) / Fraction(b, 100),
    "written-column-addition": lambda a, b: sum((a, b)),
    "written-seats-left": lambda a, b, c: len(range(b, a + c)),
    "written-long-multiplication": lambda a, p, q: sum([a] * int(f"{p}{q}")),
    "written-short-division": lambda d, p, q: len(range(0, d * 100 * p + d * q, d)),
    "written-minibuses-needed": lambda n, d: len(range(0, n, d)),
    "written-monthly-payments": lambda c, d, m: c - d - 5 * Fraction(c - d, m),
    "negatives-order": lambda: parse_number,
    "negatives-temperature-fall": lambda a, b: range(a, -99, -1)[b],
    "negatives-add-a-negative": lambda a, b: range(-a, -99, -1)[b],
    "negatives-height-difference": lambda a, b: len(range(-b, a)),
    "negatives-missing-number": lambda a, b: find_integer(lambda value: -a - value == b - a),
    "negatives-lowest-result": lambda a, b, c, d: min(
        p + q - r for p, q, r in permutations((c, -a, d, -b), 3)
    ),
    "operations-multiply-first": lambda a, b, c: sum([b] * c, a),
    "operations-brackets-first": lambda n, a, b, c: n - a * b + a * c,
    "operations-left-to-right": lambda a, b, c, d, f: parse_number(f"{a}/{b}*{c}-{d}+{f}"),
    "operations-match-the-values": lambda: match_equal_value,
    "operations-fraction-bar": lambda a, b, c, d: Fraction(a + b * c * c, d),
    "operations-place-the-brackets": lambda a, b, c, d: max(
        a * b + c * d, (a * b + c) * d, a * (b + c * d), a * (b + c) * d
    ),
    "multiples-next-above": lambda a, n: next(value for value in count(n + 1) if value % a == 0),
    "factors-list-all": lambda n: set(sympy.divisors(n)),
    "factors-spot-the-primes": lambda: lambda choice: sympy.isprime(int(choice)),
    "multiples-missing-digit": lambda a, b, c: find_integer(
        lambda digit: int(f"{a}{b}{c}{digit}") % 9 == 0, range(10)
    ),
    "factors-equal-teams": lambda n: sum(n % size == 0 for size in range(2, n)),
    "multiples-number-from-clues": lambda a, r, low: find_integer(
        lambda value: value % a == 0 and value % 5 == r, range(low, low + 31)
    ),
    "time-hours-to-minutes": lambda h, m: timedelta(hours=h, minutes=m) // MINUTE,
    "time-film-ends": lambda h, m, d: shift_time(h, m, 60 + d),
    "time-journey-length": lambda h, m, j, k: (
        f"{timedelta(hours=j + 12 - h, minutes=k - m) // MINUTE} minutes"
    ),
    "time-decimal-hours": lambda f: timedelta(hours=float(f)) // MINUTE,
    "time-bus-timetable": lambda h, a, d, w, r: shift_time(
        h, w, max(stop for stop in (a + d, a + d + 35, a + d + 65) if stop + w <= 62 + r)
    ),
    "time-flight-across-zones": lambda h, m, d, f, z: shift_time(h, m, 60 * (f + z) + d),
    "signs-one-negative": lambda a, b: sum([-b] * a),
    "signs-divide-two-negatives": lambda a, b: find_integer(lambda value: value * -b == -a * b),
    "signs-missing-factor": lambda a, b, c: find_integer(
        lambda value: -a * value * -b == -a * b * c
    ),
    "signs-quiz-score": lambda a, b, p, q: sum([p] * a + [-q] * b),
    "signs-square-and-cube": lambda a, b: prod([-a] * 2) - prod([-b] * 3),
    "signs-sum-and-product": lambda a, b: {
        value for value in range(-20, 21) if value * (a - b - value) == -a * b
    },
    "powers-square-root": lambda a: isqrt(a * a),
    "powers-evaluate": lambda a, n: prod([a] * n),
    "powers-cube-root-and-square": lambda a, b: b * b - sympy.cbrt(a * a * a),
    "powers-nearest-root": lambda n: round(n**0.5),
    "powers-repeated-growth": lambda a, c, n: find_integer(
        lambda weeks: prod([a] * weeks) * c == c * a**n, range(20)
    ),
    "powers-cube-to-square": lambda a: min(
        a**3 - side * side for side in range(40) if side * side <= a**3
    ),
    "primes-multiply-out": lambda p, n, q: prod([p] * n + [q]),
    "primes-three-factors": lambda p, q, r: format_prime_factors(p * q * r),
    "primes-repeated-factors": lambda n: format_prime_factors(n),
    "primes-spot-the-factors": lambda a, r: lambda choice: 2**a * 9 * r % int(choice) == 0,
    "primes-of-a-multiple": lambda n, k: format_prime_factors(n * k),
    "primes-make-a-square": lambda n: next(
        factor for factor in count(1) if isqrt(n * factor) ** 2 == n * factor
    ),
    "hcf-of-two-numbers": lambda g, a, b: gcd(g * a, g * b),
    "lcm-of-two-numbers": lambda g, a, b: lcm(g * a, g * b),
    "lcm-flashing-lights": lambda a, b: next(
        seconds for seconds in count(a, a) if seconds % b == 0
    ),
    "hcf-from-prime-factors": lambda a, b, r, u: gcd(2**a * 9 * r, 4 * 3**b * r * u),
    "hcf-square-tiles": lambda g, a, b: g * a * g * b // gcd(g * a, g * b) ** 2,
    "hcf-lcm-find-the-numbers": lambda g, a, b: next(
        {p, q}
        for p, q in combinations(range(g + 1, 150), 2)
        if gcd(p, q) == g and lcm(p, q) == g * a * b
    ),
    "indices-multiply": lambda a, m, n: format_power(a**m * a**n, a),
    "indices-divide": lambda a, n, k: format_power(a ** (n * k) // a**n, a),
    "indices-simplify-a-product": lambda a, b, m, n: sympy.expand(a * X**m * b * X**n),
    "indices-missing-index": lambda a, m, n, k: sympy.multiplicity(a, (a**m) ** n // a**k),
    "indices-power-of-a-term": lambda a, n, m, k: prod([a * X**m * Y**k] * n),
    "indices-change-the-base": lambda a, m, k: sympy.multiplicity(
        a, (a * a) ** m * (a * a * a) ** k
    ),
    "indices-zero-and-half": lambda a, b: sympy.sqrt(a * a) + b**0,
    "indices-negative": lambda a, n: Fraction(a) ** -n,
    "indices-root-then-power": lambda r, q, p: sympy.Integer(r**q) ** sympy.Rational(p, q),
    "indices-order-powers": lambda: parse_number,
    "indices-negative-fraction": lambda a, b: sympy.Rational(a**3, b**3) ** sympy.Rational(-2, 3),
    "indices-solve-for-the-index": lambda a, p, q: Fraction(log(1 / a**q, a**p)).limit_denominator(
        20
    ),
    "standard-form-to-large-number": lambda a, n: Fraction(f"{float(a)}e{n}"),
    "standard-form-write-large": lambda a, n: a * prod([10] * n),
    "standard-form-write-small": lambda a, n: Fraction(f"{float(a)}e-{n}"),
    "standard-form-to-small-number": lambda a, b, n: Fraction(f"{a}.0{b}e-{n}"),
    "standard-form-order": lambda: parse_number,
    "standard-form-adjust": lambda a, n: Fraction(f"{a}e-{n}"),
    "standard-form-multiply": lambda a, b, m, n: Fraction(f"{a}e{m}") * Fraction(f"{b}e{n}"),
    "standard-form-total-mass": lambda a, b, m, n: Fraction(f"{a}e-{m}") * Fraction(f"{b}e{n}"),
    "standard-form-divide": lambda b, k, m, n: (
        Fraction(f"{b * k / 10}e{m}") / Fraction(f"{b}e-{n}")
    ),
    "standard-form-add": lambda a, b, n: a * 10**n + b * 10 ** (n - 1),
    "standard-form-how-many-times": lambda a, b, m, n: (a * 10**m) / (b * 10**n),
    "standard-form-square-root": lambda a, n: sympy.sqrt(
        sympy.Rational(a * a, 10) / 10 ** (2 * n - 1)
    ),
    "surds-multiply": lambda a, k: sympy.sqrt(a) * sympy.sqrt(a * k * k),
    "surds-simplify": lambda a, k: sympy.sqrt(a * k * k),
    "surds-add": lambda a, j, k: (sympy.sqrt(a * j * j) + sympy.sqrt(a * k * k)) / sympy.sqrt(a),
    "surds-rationalise": lambda a, k: a * k / sympy.sqrt(a),
    "surds-area-of-a-square": lambda a, k: sympy.expand((k + sympy.sqrt(a)) ** 2),
    "surds-conjugate": lambda k, a, m, d: sympy.expand(sympy.radsimp(m * d / (k - sympy.sqrt(a)))),
    "rounding-nearest-hundred": lambda n: round_to_unit(n, 100),
    "rounding-one-decimal-place": lambda v: round_to_unit(v, "0.1"),
    "rounding-nearest-penny": lambda v: round_to_unit(v, "0.01"),
    "rounding-spot-the-numbers": lambda a: lambda choice: round_to_unit(Fraction(choice), 1) == a,
    "rounding-with-a-carry": lambda v: round_to_unit(v, "0.01"),
    "rounding-two-clues": lambda a: [
        select(
            value
            for value in range(100 * a - 99, 100 * a + 99)
            if (round_to_unit(value, 100), round_to_unit(value, 10)) == (100 * a, 100 * a + 50)
        )
        for select in (min, max)
    ],
    "decimals-add": lambda a, b, c: Fraction(f"{a}.{b}") + c,
    "decimals-change": lambda a, k: 20 - sum([a] * k),
    "decimals-multiply": lambda a, b: Fraction(a, 10) * Fraction(b, 10),
    "decimals-share-a-length": lambda k, a: Fraction(
        find_integer(lambda length: length * k == 100 * k * a), 100
    ),
    "decimals-divide-by-a-decimal": lambda b, k: Fraction(b * k, 10) / Fraction(b, 100),
    "decimals-price-of-pears": lambda a, p, b, r: (sum((a * p, b * r)) - a * p) / b,
    "figures-one": lambda n: round_to_figures(n),
    "figures-crowd": lambda n: round_to_figures(n, 2),
    "figures-small-decimal": lambda v: round_to_figures(v, 2),
    "figures-count": lambda n: len(str(n)),
    "figures-final-zero": lambda v: round_to_figures(v, 3),
    "figures-smallest-number": lambda k, m: min(
        value for value in range(k - 600, k) if round_to_figures(value, m + 1) == k
    ),
    "estimate-a-product": lambda a, b, j, k: (
        round_to_figures(10 * a + j) * round_to_figures(10 * b + k)
    ),
    "estimate-ticket-sales": lambda a, b, j, k: (
        round_to_figures(100 * a + j) * round_to_figures(b + k)
    ),
    "estimate-a-fraction": lambda a, b, c, j, k, m: (
        round_to_figures(100 * a + j) / round_to_figures(c + m) * round_to_figures(b + k)
    ),
    "estimate-too-high-or-low": lambda a, b, j, k: (
        "too low" if Fraction(a, b) < (a + j) / (b - k) else "too high"
    ),
    "estimate-small-divisor": lambda a, b, c, j, k, m: (
        round_to_figures(10 * a + j) * round_to_figures(b + k) / round_to_figures(c + m)
    ),
    "estimate-filling-bottles": lambda a, b, c, j, k, m: (
        round_to_figures(1000 * a + j) / round_to_figures(c + m) / round_to_figures(b + k)
    ),
    "error-lower-bound": lambda a: get_bounds(a, 1)[0],
    "error-upper-bound": lambda u, k: get_bounds(u * k, u)[1],
    "error-interval-decimal": lambda a: format_error_interval(a, "0.1"),
    "error-interval-truncated": lambda a: f"{a} <= x < {Fraction(100 * a + 1, 100)}",
    "error-interval-significant-figures": lambda a, k: list(get_bounds(10 * a * k, k)),
    "error-interval-two-facts": lambda a, b: f"{a}.{b}5 <= x < {a}.{b + 1}",
    "bounds-of-a-sum": lambda a, b: max(evaluate_at_bounds(lambda p, q: p + q, (a, 1), (b, 1))),
    "bounds-of-a-product": lambda a, b: min(evaluate_at_bounds(lambda p, q: p * q, (a, 1), (b, 1))),
    "bounds-of-a-difference": lambda a, b: max(
        evaluate_at_bounds(lambda p, q: p - q, (a, 50), (b, 10))
    ),
    "bounds-of-a-quotient": lambda a, b: min(
        evaluate_at_bounds(lambda p, q: p / q, (a, 10), (b, "0.1"))
    ),
    "bounds-safe-load": lambda a, b: floor(
        min(evaluate_at_bounds(lambda p, q: p / q, (a, 100), (b, 5)))
    ),
    "bounds-in-a-formula": lambda a, b, c: max(
        evaluate_at_bounds(lambda p, q, r: p / (q - r), (a, 1), (b, "0.1"), (c, "0.1"))
    ),
    "equivalent-shaded-bar": lambda a, d, k: Fraction(a * k, d * k),
    "equivalent-order-fractions": lambda: parse_number,
    "equivalent-from-a-sum": lambda a, d, k: find_integer(
        lambda value: Fraction(k * (a + d) - value, value) == Fraction(a, d), range(1, 200)
    ),
    "amount-unit-fraction": lambda d, k: Fraction(1, d) * (d * k),
    "amount-fraction-of-money": lambda a, d, k: Fraction(a, d) * (d * k),
    "amount-pages-left": lambda a, d, k: d * k - Fraction(a, d) * d * k,
    "amount-compare-two": lambda a, p, b, q, j, k: Fraction(a, p) * p * j - Fraction(b, q) * q * k,
    "amount-find-the-whole": lambda a, d, k: find_integer(
        lambda whole: Fraction(a, d) * whole == a * k
    ),
    "amount-fraction-of-the-rest": lambda p, a, q, r: find_integer(
        lambda start: (start - Fraction(start, p)) * (1 - Fraction(a, q)) == r
    ),
    "add-fractions-related": lambda a, b, d, k: Fraction(a * k + b, d * k),
    "add-fractions-missing": lambda a, p, b, q: Fraction(b * p - a * q, p * q),
    "add-fractions-rest-of-the-class": lambda a, p, b, q: Fraction(p * q - a * q - b * p, p * q),
    "add-fractions-overlap": lambda a, p, b, q, c, r: (
        Fraction(a, p) - (Fraction(c, r) - Fraction(b, q))
    ),
    "fractions-multiply-two": lambda a, p, b, q: Fraction(a, p) * Fraction(b, q),
    "fractions-share-a-cake": lambda a, p, k: Fraction(a, p) / k,
    "fractions-divide-two": lambda a, p, b, q: Fraction(a, p) / Fraction(b, q),
    "fractions-fill-the-glasses": lambda a, p, k: find_integer(
        lambda glass_count: glass_count * Fraction(a, p) == a * k
    ),
    "fractions-of-a-fraction": lambda a, p, b, q: Fraction(b, q) - Fraction(b, q) * Fraction(a, p),
    "fractions-missing-divisor": lambda a, p, b, q, c, r: sympy.solve(
        sympy.Rational(a * b, p * q) / X - sympy.Rational(c, r)
    ),
    "convert-percentage-to-decimal": lambda a: Fraction(f"0.{a:02}"),
    "convert-decimal-to-fraction": lambda a: Fraction(f"0.{a:02}"),
    "convert-score-to-percentage": lambda a, d: find_integer(
        lambda percentage: Fraction(percentage, 100) == Fraction(a, d)
    ),
    "convert-order-mixed-forms": lambda: parse_number,
    "convert-fraction-by-dividing": lambda a, d: a / d,
    "convert-decimal-percentage": lambda a: Fraction(str(a / 10)) / 100,
    "mixed-add": lambda w, v, a, p, b, q: Fraction(w * p + a, p) + Fraction(v * q + b, q),
    "mixed-multiply": lambda a, p, b, q: Fraction(a, p) * Fraction(b, q),
    "mixed-divide": lambda a, p, b, q: Fraction(a, p) / Fraction(b, q),
    "mixed-rope-left-over": lambda a, p, t: t % Fraction(a, p),
    "recurring-read-the-dots": lambda a, b, c, n: (f"{a}" + f"{b}{c}" * n)[n - 1],
    "recurring-one-digit": lambda a: expand_recurring("0.", str(a)),
    "recurring-spot-the-fractions": lambda: (
        lambda choice: not (parse_number(choice) * 10**9).is_integer
    ),
    "recurring-two-digits": lambda a, b: expand_recurring("0.", f"{a}{b}"),
    "recurring-after-a-fixed-digit": lambda a, b: expand_recurring(f"0.{a}", str(b)),
    "recurring-product": lambda a, b, c: (
        expand_recurring("0.", str(a)) * expand_recurring("0.0", f"{b}{c}")
    ),
}
