"""Verdicts on real students' typed answers: AMMORE (Henkel and others, 2024, CC BY-NC 4.0).

python -m tests.benchmarks.ammore ../shared/data/ammore/answers.csv
"""

import csv
import sys
from collections import Counter
from pathlib import Path
from typing import get_args

from cat_desktop.cli.output import format_table
from cat_desktop.common.messages import UserError
from cat_desktop.expressions.answer_format import Verdict
from cat_desktop.expressions.comparison import compare_answer
from cat_desktop.expressions.format_options import parse_answer_format


def iter_verdicts(path):
    """Yield each row of the file at `path` with its verdict, skipping rows with an invalid key."""
    with Path(path).open(encoding="utf-8", newline="") as file:
        for row in csv.DictReader(file):
            try:
                answer_format = parse_answer_format(row["kind"], row["key"], "", "point")
                yield row, compare_answer(row["key"], row["answer"], answer_format).verdict
            except UserError:
                continue


def main():
    counts = {"1": Counter(), "0": Counter()}
    for row, verdict in iter_verdicts(sys.argv[1]):
        counts[row["label"]][verdict] += int(row["count"])
    verdicts = get_args(Verdict)
    rows = [
        (name, count.total(), *(f"{count[v]} ({count[v] / count.total():.2%})" for v in verdicts))
        for name, count in zip(("right", "wrong"), counts.values(), strict=True)
    ]
    print(format_table(("labelled", "answers", *verdicts), rows))


if __name__ == "__main__":
    main()
