"""Oracles for the statistics items of the course."""

import statistics
from collections import Counter
from fractions import Fraction
from itertools import accumulate, combinations_with_replacement, pairwise, product

import numpy as np

from tests.support.oracles.measurement import (
    build_rectangle,
    find_integer,
    find_intersection,
    get_only,
    measure_area,
    solve_equation,
    wrap_with_exact_results,
)


def expand_frequencies(values, frequencies):
    return list(Counter(dict(zip(values, frequencies, strict=True))).elements())


def compute_range(values):
    return max(first - second for first, second in product(values, repeat=2))


def count_pie_share(angle, total):
    return Fraction(angle, 360) * total


def estimate_mean(edges, frequencies):
    return statistics.fmean(expand_frequencies(map(statistics.mean, pairwise(edges)), frequencies))


def read_cumulative_value(totals, position):
    """Return the value at `position`, given the cumulative `totals` at 10, 20, ..., 50."""
    return float(np.interp(float(position), (0, *totals), range(0, 51, 10)))


def count_histogram(heights, low, high):
    """Return the area from `low` to `high` under bars with edges 0, 10, 15, 30 and 60."""
    return sum(
        height * max(0, min(right, high) - max(left, low))
        for height, (left, right) in zip(heights, pairwise((0, 10, 15, 30, 60)), strict=True)
    )


ORACLES = wrap_with_exact_results(
    {
        "bar-chart-read-value": lambda a, b, c: dict(
            zip(("Walk", "Bus", "Car"), (a, b, c), strict=True)
        )["Bus"],
        "bar-chart-difference": lambda a, b: len(range(b, a)),
        "bar-chart-at-least": lambda a, b, c, g, k: sum(
            pets >= 2 for pets in expand_frequencies(range(5), (a, b, c, g, k))
        ),
        "bar-chart-missing-bar": lambda a, b, c, g: find_integer(
            lambda winter: sum((b, a, c, winter)) == a + b + c + g
        ),
        "bar-chart-misleading": lambda m, a, k: f"only {len(range(m + a, m + k * a))} more",
        "bar-chart-total-takings": lambda a, b, c, p, q: sum(
            expand_frequencies((p, q, 5), (a, b, c))
        ),
        "pie-chart-quarter": lambda k: count_pie_share(90, 4 * k),
        "pie-chart-find-angle": lambda n, a: find_integer(
            lambda angle: count_pie_share(angle, n) == a
        ),
        "pie-chart-unmarked-sector": lambda k, a, b: (
            36 * k - count_pie_share(a, 36 * k) - count_pie_share(b, 36 * k)
        ),
        "pie-chart-find-total": lambda a, k: find_integer(
            lambda total: count_pie_share(a, total) == k
        ),
        "pie-chart-compare-schools": lambda a, b, m, n: (
            count_pie_share(b, n) - count_pie_share(a, m)
        ),
        "pie-chart-from-difference": lambda a, g, k: find_integer(
            lambda total: count_pie_share(a, total) - count_pie_share(a - g, total) == k * g // 10
        ),
        "scatter-read-point": lambda a, b: get_only(
            height for age, height in [(2, 3), (a, b), (8, 8)] if age == a
        ),
        "scatter-name-correlation": lambda s: (
            "positive"
            if statistics.correlation([1, 3, 6, 9], [5 - 4 * s, 5 - 2.5 * s, 5 + s / 2, 5 + 4 * s])
            > 0
            else "negative"
        ),
        "scatter-find-outlier": lambda a, b, j: max(
            [(1, 9), (2, 8 + j), (4, 7 - j), (a, b), (6, 4 + j), (9, 2 - j)],
            key=lambda point: abs(sum(point) - 10),
        ),
        "scatter-use-line": lambda c, a: (
            find_intersection(complex(0.5, c + 2.5), complex(9.5, c + 47.5), a, a + 1j).imag
        ),
        "scatter-extrapolation": lambda a, b, c: (
            "outside the range" if c not in range(a, b + 1) else "correlation is strong"
        ),
        "scatter-rate-from-line": lambda m, c: (
            statistics.linear_regression([5, 25], [c, c + 20 * m]).slope
        ),
        "sample-size-from-fraction": lambda k, n: len(range(0, k * n, k)),
        "sample-least-biased": lambda: lambda text: "random" in text and "school" in text,
        "sample-estimate-total": lambda n, a, k: find_integer(
            lambda total: Fraction(total, n * k) == Fraction(a, n)
        ),
        "sample-in-proportion": lambda k, a, b, c: expand_frequencies("JAS", (k * a, k * b, k * c))[
            ::k
        ].count("A"),
        "sample-combine": lambda a, b, k: (
            100 * k * statistics.fmean([a / 20, b / 80], weights=[20, 80])
        ),
        "sample-capture-recapture": lambda m, a, k: find_integer(
            lambda total: total > 0 and Fraction(m, total) == Fraction(a, a * k)
        ),
        "mode-of-list": lambda a, b, c, g: statistics.mode([b, a, c, a, g, b, a, c]),
        "range-of-list": lambda a, b, c, g: compute_range([c, b, g, a, c + 5]),
        "median-of-odd-list": lambda m, a, b, c, g: statistics.median(
            [m + c, m - b, m, m + g, m - a, m + 12, m - 8]
        ),
        "median-of-even-list": lambda m, k, a, b: statistics.median(
            [m + k, m - 7, m + b, m - a, m + 13, m]
        ),
        "range-hidden-card": lambda a, g, r: (
            {x for x in range(-50, 100) if compute_range([a + 2, a + g, a, x]) == r}
        ),
        "averages-number-puzzle": lambda a, g, r: ", ".join(
            map(
                str,
                get_only(
                    [low, second, third, low + r]
                    for low in range(-15, 15)
                    for second, third in combinations_with_replacement(range(low, low + r + 1), 2)
                    if second + third == 2 * (a + g)
                    and statistics.multimode([low, second, third, low + r]) == [a]
                ),
            )
        ),
        "mean-of-four": lambda a, b, c, g: statistics.mean([a, b, c, g]),
        "mean-with-zero": lambda a, b, c, g: statistics.mean([a, b, 0, c, g]),
        "mean-to-total": lambda n, m: sum([m] * n),
        "mean-missing-score": lambda m, a, b, c: find_integer(
            lambda score: a + b + c + score == m + m + m + m
        ),
        "mean-after-leaving": lambda n, m, k: solve_equation(
            lambda age: statistics.fmean([m - k] * (n - 1) + [age]) - m
        ),
        "mean-of-two-groups": lambda p, q, a, g: statistics.mean([a] * p + [a + g] * q),
        "frequency-mode": lambda a, b, c, g: statistics.mode(
            expand_frequencies(range(1, 5), (a, b, c, g))
        ),
        "frequency-range": lambda m, a, b, c, g: compute_range(
            expand_frequencies(range(m, 6 * m, m), (a, b, c, g, 0))
        ),
        "frequency-total": lambda a, b, c, g: sum(expand_frequencies(range(4), (a, b, c, g))),
        "frequency-mean": lambda a, b, c, g: statistics.mean(
            expand_frequencies(range(1, 5), (a, b, c, g))
        ),
        "frequency-median": lambda a, b, c, g, k: statistics.median(
            expand_frequencies(range(1, 6), (a, b, c, g, k))
        ),
        "frequency-missing": lambda a, b, g: get_only(
            x
            for x in range(40)
            if statistics.fmean(expand_frequencies(range(5), (a, b, 6, x, g))) == 2
        ),
        "grouped-midpoint": lambda a, k: statistics.mean(range(a, a + k + 1)),
        "grouped-modal-class": lambda a, b, c, g: (
            lambda text: (
                int(text[0]) == statistics.mode(expand_frequencies((0, 2, 4, 6), (a, b, c, g)))
            )
        ),
        "grouped-estimate-mean": lambda a, b, c, g: estimate_mean(
            (0, 10, 20, 30, 40), (a, b, c, g)
        ),
        "grouped-median-class": lambda a, b, c, g: (
            [
                statistics.median(expand_frequencies(edges, (a, b, c, g)))
                for edges in ((0, 5, 10, 15), (5, 10, 15, 20))
            ]
        ),
        "grouped-greatest-mean": lambda a, b, c: statistics.mean(
            expand_frequencies((20, 40, 60), (a, b, c))
        ),
        "grouped-missing-frequency": lambda a, b: get_only(
            x for x in range(40) if estimate_mean((0, 10, 20, 40), (a, b, x)) == 20
        ),
        "box-plot-median": lambda a, b, c, g, k: statistics.median([a, b, c, g, k]),
        "box-plot-interquartile-range": lambda a, b, c, g, k: compute_range(
            statistics.quantiles([a, b, c, g, k], method="inclusive")
        ),
        "quartiles-of-list": lambda a, b, c, g: compute_range(
            statistics.quantiles([a, a + 1, b, b + 1, b + 3, c, c + 2, c + 3, g, g + 2, g + 7])
        ),
        "box-plot-compare": lambda p, q, u, v: (
            lambda text: (
                ("Higher" in text) == (p > q)
                and ("more" in text)
                == (compute_range([p - u, p + u]) < compute_range([q - v, q + v]))
            )
        ),
        "box-plot-how-many": lambda a, b, c, g, n: n * sum(low >= b for low in (a, b, c, g)),
        "box-plot-from-clues": lambda a, b, g, k: find_integer(
            lambda low: low < b and compute_range([low, *accumulate([b, g - b, k - g])]) == k - a
        ),
        "cumulative-running-totals": lambda a, b, c, g: ", ".join(
            map(str, accumulate([a, b, c, g]))
        ),
        "cumulative-point-to-plot": lambda a, b, c, g: (
            (60, sum(mass <= 60 for mass in expand_frequencies((20, 40, 60, 80), (a, b, c, g))))
        ),
        "cumulative-median": lambda a, b, c, g: read_cumulative_value((a, b, c, g, 80), 40),
        "cumulative-more-than": lambda c, g: sum(high - low for low, high in pairwise((c, g, 80))),
        "cumulative-interquartile-range": lambda a, b, c, g: (
            read_cumulative_value((a, b, c, g, 80), 60)
            - read_cumulative_value((a, b, c, g, 80), 20)
        ),
        "cumulative-pass-mark": lambda a, b, c, g, k: read_cumulative_value(
            (a, b, c, g, 80), 80 * (1 - k / 100)
        ),
        "histogram-frequency-density": lambda k, r: solve_equation(
            lambda height: measure_area(*build_rectangle(k, height)) - k * r
        ),
        "histogram-read-frequency": lambda a, b, c, g: count_histogram((a, b, c, g), 15, 30),
        "histogram-total": lambda a, b, c, g: count_histogram((a, b, c, g), 0, 60),
        "histogram-part-of-bars": lambda a, b, c, g: count_histogram((a, b, c, g), 20, 40),
        "histogram-bar-height": lambda k, a, b, m: solve_equation(
            lambda height: height * 10 * m / (k * m * b) - a * 10 / (k * a)
        ),
        "histogram-median": lambda a, b, c, g: solve_equation(
            lambda x: count_histogram((a, b, c, g), 0, x) - count_histogram((a, b, c, g), x, 60), 60
        ),
    }
)
