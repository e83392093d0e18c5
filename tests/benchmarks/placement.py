"""The placement test on the whole course: its speed, and its verdicts on simulated students.

python -m tests.benchmarks.placement [SCHOOL_COUNT] [FIRST_SEED]
"""

import sys
import tempfile
from pathlib import Path

import numpy as np

from cat_desktop.cli.output import format_table
from cat_desktop.services.assignment_config import AssignmentConfig
from cat_desktop.services.school import School
from tests.benchmarks.default_model_speed import measure_milliseconds
from tests.benchmarks.verdicts import simulate_school
from tests.support.mastery_simulation import Generator, VerdictMetrics, load_default_test

BANK_ID = "course"
LEVEL_STEPS = (0.6, 0.9, 1.2)


def measure_speed():
    """Return the CPU time of each first use of the course in this process."""
    with tempfile.TemporaryDirectory() as directory:
        school = School(Path(directory) / "records.sqlite")
        config = AssignmentConfig("Placement", BANK_ID, school.classes.create_class("7A").id)
        steps = {
            "list the banks": school.content.get_bank_titles,
            "open the course": lambda: school.content.get_bank(BANK_ID),
            "set a placement test": lambda: school.assignments.create_assignment(config),
        }
        rows = [(name, round(measure_milliseconds(step)[0])) for name, step in steps.items()]
        school.close()
    return rows


def main(school_count=3, first_seed=1000):
    print(format_table(["work", "CPU ms"], measure_speed()), flush=True)
    blueprint, config = load_default_test(BANK_ID)
    rows = []
    for is_calibrated in (False, True):
        for level_step in LEVEL_STEPS:
            generators = (
                Generator(blueprint, "continuous", seed, level_step)
                for seed in range(first_seed, first_seed + school_count)
            )
            metrics = [
                simulate_school(config, generator, is_calibrated)[1] for generator in generators
            ]
            label = "one class" if is_calibrated else "none"
            rows.append([label, level_step, *np.mean(metrics, axis=0)])
    print(format_table(["calibration", "level_step", *VerdictMetrics._fields], rows))


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
