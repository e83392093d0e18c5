"""The processor time of the default model: fits and live steps.

python -m tests.benchmarks.default_model_speed
"""

import time
from functools import partial

import numpy as np

from cat_desktop.cli.output import format_table
from cat_desktop.psychometrics.adaptive.config import AdaptiveConfig
from cat_desktop.psychometrics.adaptive.engine import Engine
from cat_desktop.psychometrics.adaptive.exposure_counts import ExposureRecord
from cat_desktop.psychometrics.fitting.fit import fit_blueprint
from cat_desktop.psychometrics.fitting.uncalibrated_model import build_uncalibrated_model
from tests.support.mastery_simulation import build_graded_blueprint, load_default_test
from tests.support.paths import SHARED_DIRECTORY
from tests.support.simulated_classes import load_real_class


def measure_milliseconds(function):
    start_time = time.process_time()
    result = function()
    return 1000 * (time.process_time() - start_time), result


def measure_fits():
    for name in ("fractions", "ecpe", "timss2007", "matura2019"):
        blueprint, response_matrix, _ = load_real_class(name)
        for rows in (response_matrix[:30], response_matrix):
            fit = partial(fit_blueprint, "recommended", blueprint, rows)
            yield f"fit {name}, {len(rows)} students", measure_milliseconds(fit)[0]


def measure_step(blueprint, config):
    """Return the median time of one answer and the next selection."""
    engine, durations = Engine(build_uncalibrated_model(blueprint), config), []
    for seed in range(5):
        rng, history, exposure = np.random.default_rng(seed), [], ExposureRecord()
        exposure.start_test(seed)
        while True:
            advance = partial(engine.compute_next_step, history, seed=seed, exposure=exposure)
            duration, step = measure_milliseconds(advance)
            durations.append(duration)
            if step.item_id is None:
                break
            exposure.record_step(seed, step)
            item = blueprint.items[blueprint.index_by_item_id[step.item_id]]
            history.append((item.id, item.max_score * (rng.random() < 0.6)))
    return np.median(durations)


def main():
    rows = list(measure_fits()) if SHARED_DIRECTORY.is_dir() else []
    rows.append(("step, fractions bank", measure_step(*load_default_test("fractions"))))
    for skill_count in (10, 100, 220, 300):
        blueprint = build_graded_blueprint(skill_count)
        duration = measure_step(blueprint, AdaptiveConfig())
        rows.append((f"step, {skill_count} skills", duration))
    print(format_table(["work", "ms"], rows))


if __name__ == "__main__":
    main()
