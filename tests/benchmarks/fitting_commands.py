"""The wall time of `fit`, `diagnose` and `evaluate` as whole processes, and of the same API calls.

The students are simulated, on 40 items of up to 3 points and 6 skills, with 15% of scores missing.
"""

import subprocess
import sys
import tempfile
import timeit
from functools import partial
from pathlib import Path

import numpy as np

from cat_desktop.cli.output import format_table
from cat_desktop.psychometrics import cross_validate, estimate_skills, fit_model
from cat_desktop.spreadsheets.writer import write_table
from tests.support.simulated_classes import simulate_class

STUDENT_COUNTS = (30, 300, 3000)


def time_command(*arguments):
    command = [sys.executable, "-m", "cat_desktop", *arguments]
    return timeit.timeit(
        partial(subprocess.run, command, capture_output=True, check=True), number=1
    )


def measure_class(directory, student_count):
    blueprint, scores, *_ = simulate_class(
        student_count, student_count, rule="logistic", skill_count=6, item_count=40, max_score=3
    )
    scores[np.random.default_rng(1).random(scores.shape) < 0.15] = np.nan
    sheet, skills, model = (directory / name for name in ("marks.csv", "skills.csv", "model.json"))
    item_ids, q_matrix = list(blueprint.index_by_item_id), blueprint.q_matrix.astype(int)
    rows = (
        [f"s{index}", *("" if np.isnan(score) else int(score) for score in row)]
        for index, row in enumerate(scores)
    )
    write_table(sheet, ["id", *item_ids], rows)
    write_table(skills, ["item", *blueprint.skills], np.column_stack([item_ids, q_matrix]).tolist())
    fit = fit_model(scores, q_matrix)
    calls = (
        partial(fit_model, scores, q_matrix),
        partial(estimate_skills, fit.model, scores),
        partial(cross_validate, scores, q_matrix, models=["recommended"]),
    )
    return [
        student_count,
        time_command("fit", sheet, "--skills", skills, "--out", model),
        time_command("diagnose", model, sheet),
        time_command("evaluate", sheet, "--skills", skills, "--models", "recommended"),
        *(timeit.timeit(call, number=1) for call in calls),
    ]


def main():
    with tempfile.TemporaryDirectory() as directory:
        rows = [measure_class(Path(directory), count) for count in STUDENT_COUNTS]
    headers = ["fit", "diagnose", "evaluate", "fit_model", "estimate_skills", "cross_validate"]
    print(format_table(["students", *(f"{header} s" for header in headers)], rows))


if __name__ == "__main__":
    main()
