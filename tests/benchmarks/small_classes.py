"""The default model on real responses, calibrated on one class.

python -m tests.benchmarks.small_classes [CLASS_COUNT] [FIRST_SEED]

The model's constants were chosen on seeds below 1000.
"""

import sys

import numpy as np

from cat_desktop.cli.output import format_table
from tests.support.real_verdicts import (
    ClassDependence,
    measure_class_dependence,
    measure_hidden_half_loss,
)
from tests.support.simulated_classes import load_real_class

DATA_SETS = ("fractions", "ecpe", "timss2007", "matura2019", "probability")
FITS = (("b3", 281), ("recommended", 30), ("recommended", 281))


def main(class_count=12, first_seed=1000):
    seeds, label_rows, loss_rows = range(first_seed, first_seed + class_count), [], []
    for name in DATA_SETS:
        data = load_real_class(name)[:2]
        dependence = [measure_class_dependence(*data, seed) for seed in seeds]
        label_rows.append([name, *np.mean(dependence, axis=0)])
        losses = [
            [measure_hidden_half_loss(*data, size, seed, model_id) for model_id, size in FITS]
            for seed in seeds
        ]
        loss_rows.append([name, *np.mean(losses, axis=0)])
    print(format_table(["data", *ClassDependence._fields], label_rows), end="\n\n")
    print("Log-loss on a hidden half of new students' responses")
    print(format_table(["data", *(f"{model_id}, {size}" for model_id, size in FITS)], loss_rows))


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
