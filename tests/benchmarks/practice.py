"""The rate of success in practice, on simulated students who have just taken a test.

python -m tests.benchmarks.practice [SCHOOL_COUNT] [FIRST_SEED]

The selector's constants were chosen on seeds below 1000.
"""

import sys

import numpy as np

from cat_desktop.cli.output import format_table
from cat_desktop.services.school import School
from tests.support.practice_simulation import PracticeMetrics, simulate_classes

BANK_IDS_BY_GROUP = {"topic banks": ("algebra", "fractions", "functions"), "course": ("course",)}
THIRDS = ("weak", "middle", "strong")


def main(school_count=3, first_seed=1000):
    school, rows = School(), []
    for kind in ("continuous", "clean"):
        for group, bank_ids in BANK_IDS_BY_GROUP.items():
            metrics = sorted(
                student
                for bank_id in bank_ids
                for seed in range(first_seed, first_seed + school_count)
                for student in simulate_classes(school, bank_id, kind, seed)
            )
            parts = [*np.array_split(metrics, len(THIRDS)), np.array(metrics)]
            for label, part in zip((*THIRDS, "all"), parts, strict=True):
                rows.append([kind, group, label, *part.mean(axis=0)])
    print(format_table(["generator", "banks", "students", *PracticeMetrics._fields], rows))


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
