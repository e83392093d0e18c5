"""Time to score a typed answer, with SymPy as the baseline on expressions that both parse.

python -m tests.benchmarks.marking
"""

import csv
import random
import statistics
import time
from pathlib import Path

from cat_desktop.cli.output import format_table
from cat_desktop.expressions.comparison import compare_answer
from cat_desktop.expressions.format_options import parse_answer_format
from cat_desktop.expressions.preview import preview_answer
from tests.support import expression_strategies

CASES_PATH = Path(__file__).parents[1] / "expressions" / "cases.csv"
EXPRESSION_PAIRS = [
    ("x**2+2*x", "x*(x+2)"),
    ("(x-4)*(x+2)", "(x+4)*(x-2)"),
    ("x+1", "(x**2-1)/(x-1)"),
    ("sin(2*x)", "2*sin(x)*cos(x)"),
    ("2**(x+1)", "2*2**x"),
    ("sqrt(x-100)", "sqrt(x-200)"),
]


def measure_milliseconds(function, *arguments):
    start_time = time.perf_counter()
    function(*arguments)
    return 1000 * (time.perf_counter() - start_time)


def summarize_times(name, times):
    times = sorted(times)
    return name, len(times), statistics.median(times), times[int(0.99 * len(times))], times[-1]


def build_case(kind, key, answer, options="", decimal_separator="point"):
    return key, answer, parse_answer_format(kind, key, options, decimal_separator)


def measure_sympy():
    import sympy

    def is_equivalent(key, answer):
        return sympy.simplify(sympy.sympify(key) - sympy.sympify(answer)) == 0

    is_equivalent("x", "x+sin(x)")
    return [measure_milliseconds(is_equivalent, *pair) for pair in EXPRESSION_PAIRS]


def main():
    with CASES_PATH.open(encoding="utf-8", newline="") as file:
        typed_cases = [build_case(*row[:5]) for row in list(csv.reader(file))[1:]]
    rng = random.Random(0)
    groups = {
        "first call": [build_case("expression", "sin(2*x)", "2 sin x cos x")],
        "typed cases": typed_cases,
        "random formulas": [
            build_case(kind, key, expression_strategies.sample_answer(rng, kind))
            for kind, key in list(expression_strategies.KEYS.items()) * 400
        ],
        "made to be slow": [
            build_case(*case) for case in expression_strategies.build_pathological_cases()
        ],
        "six identities": [build_case("expression", *pair) for pair in EXPRESSION_PAIRS],
    }
    rows = [
        summarize_times(name, [measure_milliseconds(compare_answer, *case) for case in cases])
        for name, cases in groups.items()
    ]
    rows.append(summarize_times("six identities, SymPy", measure_sympy()))
    rows.append(
        summarize_times(
            "typed cases, preview",
            [measure_milliseconds(preview_answer, *case[1:]) for case in typed_cases],
        )
    )
    print(format_table(("inputs", "count", "median ms", "99% ms", "slowest ms"), rows))


if __name__ == "__main__":
    main()
