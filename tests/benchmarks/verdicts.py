"""The default model's verdicts in adaptive tests, on simulated students.

python -m tests.benchmarks.verdicts [SCHOOL_COUNT] [FIRST_SEED]

The model's constants were chosen on seeds below 1000.
"""

import sys

import numpy as np

from cat_desktop.cli.output import format_table
from cat_desktop.psychometrics.fitting.fit import fit_blueprint
from cat_desktop.psychometrics.fitting.uncalibrated_model import build_uncalibrated_model
from tests.support.mastery_simulation import (
    CLASS_MEANS,
    GENERATORS,
    Generator,
    VerdictMetrics,
    administer_tests,
    load_default_test,
    measure_missed_gaps,
    measure_verdicts,
)

TOPIC_BANK_IDS = ("algebra", "fractions", "functions")


def simulate_school(config, generator, is_calibrated):
    """Return the model and the metrics of a weak, a middling and a strong class."""
    model = build_uncalibrated_model(generator.blueprint)
    if is_calibrated:
        first_class = generator.sample_responses(generator.sample_abilities([0.5]))
        responses = administer_tests(model, config, first_class)
        model = fit_blueprint(model.id, generator.blueprint, responses).model
    abilities = generator.sample_abilities(CLASS_MEANS)
    responses = administer_tests(model, config, generator.sample_responses(abilities))
    return model, measure_verdicts(model, responses, generator.get_true_mastery(abilities))


def main(school_count=6, first_seed=1000):
    rows = []
    for is_calibrated in (False, True):
        for kind in GENERATORS:
            for bank_id in TOPIC_BANK_IDS:
                blueprint, config = load_default_test(bank_id)
                results = []
                for seed in range(first_seed, first_seed + school_count):
                    generator = Generator(blueprint, kind, seed)
                    model, metrics = simulate_school(config, generator, is_calibrated)
                    results.append((*metrics, measure_missed_gaps(model, config, generator)))
                label = "one class" if is_calibrated else "none"
                rows.append([label, kind, bank_id, *np.mean(results, axis=0)])
    headers = ["calibration", "generator", "bank", *VerdictMetrics._fields, "missed_gaps"]
    print(format_table(headers, rows))


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
