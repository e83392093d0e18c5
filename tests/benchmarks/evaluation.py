"""The speed of cross-validation, of model selection, and of large fits of the default model."""

import time
import tracemalloc

import numpy as np

from cat_desktop.cli.output import format_table
from cat_desktop.cli.teacher.evaluate import format_evaluation_tables
from cat_desktop.psychometrics.fitting.fit import fit_blueprint
from cat_desktop.psychometrics.fitting.model_registry import PAPER_MODELS
from cat_desktop.psychometrics.studies.cross_validation import evaluate_models
from cat_desktop.psychometrics.studies.model_selection import ModelSelector
from tests.support.simulated_classes import (
    SHARED_DIRECTORY,
    load_matura_sample,
    load_real_class,
    simulate_class,
)

timing_rows = []


def record_timing(label, function, *arguments, **options):
    start_time, start_cpu_time = time.perf_counter(), time.process_time()
    result = function(*arguments, **options)
    timing_rows.append(
        [label, time.perf_counter() - start_time, time.process_time() - start_cpu_time]
    )
    return result


def measure_fit_memory(blueprint, response_matrix):
    tracemalloc.start()
    fit_blueprint("recommended", blueprint, response_matrix)
    peak_bytes = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return f"{(peak_bytes + response_matrix.nbytes) / 1e6:.0f}"


def main():
    small_sample = simulate_class(0, 300, skill_count=7, item_count=53, max_score=3)
    record_timing(
        "recommend, 300 x 53 simulated, 7 skills", ModelSelector(*small_sample[:2]).recommend_model
    )
    large_sample = simulate_class(0, 150_000)
    for student_count in (15_000, 150_000):
        label = f"fit recommended, {student_count:,} x 30 simulated"
        record_timing(
            label,
            fit_blueprint,
            "recommended",
            large_sample.blueprint,
            large_sample.response_matrix[:student_count],
        )
    memory_rows = [["150,000 students", measure_fit_memory(*large_sample[:2])]]
    if SHARED_DIRECTORY.is_dir():
        blueprint, response_matrix, covariates = load_matura_sample()
        for regularized in (False, True):
            name = "regularised" if regularized else "plain"
            options = {"covariates": covariates, "regularized": regularized}
            label = f"fourteen {name} models, 281 of matura2019"
            results = record_timing(
                label, evaluate_models, PAPER_MODELS, blueprint, response_matrix, **options
            )
            if regularized:
                results += evaluate_models(["recommended", "2pl"], blueprint, response_matrix)
            print(f"== {name} ==", *format_evaluation_tables(results), "", sep="\n\n")
        record_timing(
            "recommend, all of matura2019",
            ModelSelector(*load_real_class("matura2019")[:2]).recommend_model,
        )
        timss_sample = load_real_class("timss2007", "skills-15.csv")[:2]
        record_timing(
            "fit recommended, timss2007, 15 skills", fit_blueprint, "recommended", *timss_sample
        )
        memory_rows.append(["timss2007, 15 skills", measure_fit_memory(*timss_sample)])
    print(format_table(["work", "seconds", "CPU seconds"], timing_rows), end="\n\n")
    print(format_table(["fit recommended", "peak MB allocated"], memory_rows))


if __name__ == "__main__":
    np.seterr(over="raise", invalid="raise")
    main()
