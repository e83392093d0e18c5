"""The `balanced` selector against binary search, on simulated students with held-out seeds."""

import numpy as np

from cat_desktop.cli.output import format_table
from cat_desktop.psychometrics.adaptive.config import AdaptiveConfig
from cat_desktop.psychometrics.fitting.uncalibrated_model import build_uncalibrated_model
from cat_desktop.psychometrics.studies.simulation import run_simulation
from cat_desktop.psychometrics.studies.zheng_wang_designs import (
    STUDIES,
    generate_random_model,
    run_study,
)

SEEDS = range(201, 213)
METRICS = ["pattern_accuracy", "skill_accuracy", "mean_length", "chi_squared", "overlap"]


def average_metrics(results):
    return [np.mean([getattr(result, metric) for result in results]) for metric in METRICS]


def measure_in_study(study_name, selector, spread=0.5):
    study = STUDIES[study_name]
    config = study.build_config(selector).model_copy(update={"spread": spread})
    return average_metrics(
        [run_study(study.generate_model(seed), config, seed=seed) for seed in SEEDS]
    )


def measure_in_class(selector, spread=0.5):
    """Simulate a class of 30 under the default model, on a new 90-item bank for each seed."""
    config = AdaptiveConfig(selector=selector, spread=spread)
    models = (
        build_uncalibrated_model(generate_random_model("dina", 7, 90, seed).blueprint)
        for seed in SEEDS
    )
    return average_metrics(
        [run_simulation(model, config, 30, seed) for model, seed in zip(models, SEEDS, strict=True)]
    )


def main():
    rows = {
        "fixed, sdbs": measure_in_study("fixed", "sdbs"),
        "fixed, balanced": measure_in_study("fixed", "balanced"),
        "variable, dbs": measure_in_study("variable", "dbs"),
        "variable, balanced": measure_in_study("variable", "balanced"),
        "variable, balanced at 0": measure_in_study("variable", "balanced", 0),
        "variable, balanced at 1": measure_in_study("variable", "balanced", 1),
        **{f"class, {selector}": measure_in_class(selector) for selector in ("random", "dbs")},
        **{
            f"class, balanced at {spread}": measure_in_class("balanced", spread)
            for spread in (0, 0.5, 1)
        },
    }
    print(format_table(["condition", *METRICS], ([name, *row] for name, row in rows.items())))


if __name__ == "__main__":
    main()
