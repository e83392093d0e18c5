"""The error rates of "Change over time", on simulated and real students who sat a test twice.

python -m tests.benchmarks.change [SCHOOL_COUNT] [FIRST_SEED]
"""

import csv
import sys
from collections import Counter, defaultdict

import numpy as np

from cat_desktop.cli.output import format_table
from cat_desktop.psychometrics.fitting.fit import fit_blueprint
from cat_desktop.psychometrics.models import inference
from cat_desktop.reports.change_detection import detect_score_change, detect_skill_change
from tests.benchmarks.verdicts import TOPIC_BANK_IDS
from tests.support.mastery_simulation import CLASS_MEANS, GENERATORS, Generator, load_default_test
from tests.support.paths import SHARED_DIRECTORY
from tests.support.retest_simulation import simulate_change_verdicts
from tests.support.simulated_classes import load_real_class

VERDICTS = ("up", "maybe-up", "noise", "maybe-down", "down")


def to_proportions(counts):
    return [counts[verdict] / counts.total() for verdict in VERDICTS]


def measure_simulated_change(school_count, first_seed):
    for kind in GENERATORS:
        totals = defaultdict(Counter)
        for bank_id in TOPIC_BANK_IDS:
            blueprint, config = load_default_test(bank_id)
            for seed in range(first_seed, first_seed + school_count):
                generator = Generator(blueprint, kind, seed)
                counts = simulate_change_verdicts(generator, config, CLASS_MEANS, 0.4)
                for truth, verdict_counts in counts.items():
                    totals[truth] += verdict_counts
        yield from ([kind, truth, *to_proportions(totals[truth])] for truth in sorted(totals))


def read_scores(file_name):
    path = SHARED_DIRECTORY / "data" / "probability" / file_name
    with path.open(encoding="utf-8") as file:
        _, *rows = csv.reader(file)
    return {row[0]: [float(cell or "nan") for cell in row[1:]] for row in rows}


def measure_real_change():
    """Compare the tests before and after a lesson, on a model fitted to the first."""
    blueprint, response_matrix, _ = load_real_class("probability")
    model = fit_blueprint("recommended", blueprint, response_matrix).model
    before, after = read_scores("scores.csv"), read_scores("scores-after.csv")
    counts, estimates = defaultdict(Counter), []
    for student in before.keys() & after.keys():
        posterior = inference.compute_posterior(model, np.array([before[student], after[student]]))
        estimates.append(posterior.skill_estimates.mean(axis=1))
        for skill in blueprint.skills:
            counts["skills"][detect_skill_change(skill, "mastery", skill, posterior).verdict] += 1
        counts["overall"][detect_score_change(posterior, range(len(blueprint.items))).verdict] += 1
    print("probability: mean bar before and after:", np.mean(estimates, axis=0).round(3))
    return [["probability", name, *to_proportions(values)] for name, values in counts.items()]


def main(school_count=3, first_seed=1000):
    rows = list(measure_simulated_change(school_count, first_seed))
    if SHARED_DIRECTORY.is_dir():
        rows += measure_real_change()
    print(format_table(["data", "truth", *VERDICTS], rows))


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
