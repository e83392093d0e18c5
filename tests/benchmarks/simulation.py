"""CPU time of the simulator against an unbatched loop, and of one live item selection."""

import statistics
import time

import numpy as np

from cat_desktop.cli.output import format_table
from cat_desktop.psychometrics.adaptive.config import AdaptiveConfig
from cat_desktop.psychometrics.adaptive.engine import Engine
from cat_desktop.psychometrics.adaptive.exposure_counts import ExposureRecord
from cat_desktop.psychometrics.adaptive.selector_registry import SELECTORS
from cat_desktop.psychometrics.studies.zheng_wang_designs import (
    STUDIES,
    generate_random_model,
    run_study,
)

STUDY = STUDIES["variable"]


def run_unbatched_gdi(model, student_count=2000):
    """Run the variable-length study one student at a time, and return the mean test length."""
    rng, administered_count = np.random.default_rng(0), 0
    success_probabilities = np.array(
        [model.expand_table(table)[:, 1] for table in model.item_tables]
    )
    squares = success_probabilities**2
    for state in rng.integers(len(model.prior), size=student_count):
        posterior, administered_items = model.prior.copy(), []
        while posterior.max() < 0.8 and len(administered_items) < 40:
            variance = squares @ posterior - (success_probabilities @ posterior) ** 2
            variance[administered_items] = -1
            administered_items.append(item_index := variance.argmax())
            posterior *= (
                success_probabilities[item_index]
                if rng.random() < success_probabilities[item_index, state]
                else 1 - success_probabilities[item_index]
            )
            posterior /= posterior.sum()
        administered_count += len(administered_items)
    return administered_count / student_count


def measure_cpu_seconds(function, *arguments):
    start_time = time.process_time()
    result = function(*arguments)
    return time.process_time() - start_time, result


def measure_live_selection(model, selector, answer_count=12):
    """Return the median milliseconds for one selection, with nonzero exposure counts."""
    engine = Engine(
        model, AdaptiveConfig(selector=selector, stopping_rule="length", max_length=answer_count)
    )
    counts = dict.fromkeys(model.blueprint.index_by_item_id, 1)
    exposure = ExposureRecord(student_count=200, use_counts=counts, decayed_use_counts=counts)
    exposure.start_test(0)
    responses, times = [], []
    for position in range(answer_count):
        seconds, step = measure_cpu_seconds(
            lambda: engine.compute_next_step(responses, seed=0, exposure=exposure)
        )
        exposure.record_step(0, step)
        responses.append((step.item_id, position % 2))
        times.append(seconds)
    return 1000 * statistics.median(times)


def measure_study(model, selector):
    config = STUDY.build_config(selector)
    return min(measure_cpu_seconds(run_study, model, config)[0] for _ in range(3))


def main():
    model, large_model = STUDY.generate_model(0), generate_random_model("dina", 10, 5000, 0)
    loop_seconds = min(measure_cpu_seconds(run_unbatched_gdi, model)[0] for _ in range(3))
    print(f"A plain NumPy loop over 2,000 simulated students, with gdi: {loop_seconds:.3f} s\n")
    seconds_by_selector = {selector: measure_study(model, selector) for selector in SELECTORS}
    rows = (
        [
            selector,
            seconds,
            f"{seconds / seconds_by_selector['gdi']:.1f}",
            *(measure_live_selection(live_model, selector) for live_model in (model, large_model)),
        ]
        for selector, seconds in seconds_by_selector.items()
    )
    print("Under DINA: the variable-length study, and one live selection")
    print(format_table(["", "study, s", "times gdi", "480 x 6, ms", "5,000 x 10, ms"], rows))


if __name__ == "__main__":
    main()
