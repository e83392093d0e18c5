"""Fits against R's CDM and mirt, one EM step against pgmpy's, many skills, and peak memory."""

import argparse
import shutil
import subprocess
import sys
import tempfile
import time
import timeit
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from pathlib import Path

import numpy as np

from cat_desktop.cli.output import format_table
from cat_desktop.psychometrics.fitting.em.iteration import EmProblem
from cat_desktop.psychometrics.fitting.em.parameter_layout import ObservedNode, ParameterLayout
from cat_desktop.psychometrics.fitting.em.response_patterns import ResponsePatterns
from cat_desktop.psychometrics.fitting.fit import fit_blueprint
from cat_desktop.psychometrics.fitting.model_registry import get_model_spec
from tests.support.simulated_classes import (
    build_blueprint,
    load_matura_sample,
    load_real_class,
    simulate_class,
)

DICHOTOMOUS_MODELS = ["dina", "dino", "ncrum", "gdina", "rasch", "2pl"]
MODELS_BY_DATASET = dict.fromkeys(["fractions", "ecpe", "timss2007"], DICHOTOMOUS_MODELS)
MODELS_BY_DATASET["matura2019"] = ["n3", "2pl"]


def run_r_baselines(rscript, blueprint, response_matrix, model_ids):
    with tempfile.TemporaryDirectory() as directory:
        np.savetxt(Path(directory, "marks.txt"), response_matrix, fmt="%g")
        np.savetxt(Path(directory, "skills.txt"), blueprint.q_matrix, fmt="%d")
        command = [rscript, Path(__file__).with_suffix(".R"), directory, *model_ids]
        output = subprocess.run(command, stdout=subprocess.PIPE, text=True, check=True).stdout
    lines = (line.split() for line in output.splitlines() if line.startswith("result"))
    return [
        (model_id, float(seconds), float(log_likelihood))
        for _, model_id, seconds, log_likelihood in lines
    ]


def time_fit(model_id, blueprint, response_matrix):
    start_time = time.perf_counter()
    fit = fit_blueprint(model_id, blueprint, response_matrix, regularized=False)
    return time.perf_counter() - start_time, fit.log_likelihood, fit.iteration_count


def compare_with_r(rscript):
    rows = []
    for dataset, model_ids in MODELS_BY_DATASET.items():
        blueprint, response_matrix, _ = load_real_class(dataset)
        for model_id, baseline_seconds, baseline_log_likelihood in run_r_baselines(
            rscript, blueprint, response_matrix, model_ids
        ):
            our_seconds, log_likelihood, _ = min(
                time_fit(model_id, blueprint, response_matrix) for _ in range(3)
            )
            rows.append(
                [
                    dataset,
                    model_id,
                    our_seconds,
                    baseline_seconds,
                    round(baseline_seconds / our_seconds),
                    log_likelihood,
                    log_likelihood - baseline_log_likelihood,
                ]
            )
        # R has no counterpart of the default model.
        seconds, log_likelihood, _ = min(
            time_fit("recommended", blueprint, response_matrix) for _ in range(3)
        )
        rows.append([dataset, "recommended", seconds, "", "", log_likelihood, ""])
    return format_table(
        ["data", "model", "s", "R's s", "times", "log-likelihood", "above R's"], rows
    )


def compare_with_pgmpy():
    import pandas as pd
    from pgmpy.models import DiscreteBayesianNetwork
    from pgmpy.parameter_estimator import DiscreteEM

    blueprint, response_matrix, _ = load_matura_sample()
    is_correct = (response_matrix == [item.max_score for item in blueprint.items]).astype(int)
    frame = pd.DataFrame(is_correct, columns=[item.id for item in blueprint.items])
    network = DiscreteBayesianNetwork([("S", item) for item in frame], latents={"S"})

    def time_pgmpy(iteration_count):
        em = DiscreteEM(latent_card={"S": 3}, max_iter=iteration_count, seed=0, show_progress=False)
        return timeit.timeit(lambda: em.fit(network, frame), number=1)

    time_pgmpy(1)
    baseline_seconds = (time_pgmpy(6) - time_pgmpy(1)) / 5  # The difference excludes setup time.
    layout = ParameterLayout((3,), [ObservedNode((0,), 2)] * len(frame.columns), merge_states=False)
    patterns = ResponsePatterns(
        is_correct, layout.tables.outcome_counts, np.ones((1, len(is_correct)), dtype=bool)
    )
    problem = EmProblem(get_model_spec("b3"), blueprint, layout, patterns, regularized=False)
    initial_parameters, fold_indices = problem.sample_starts(0)[:, 0], np.zeros(1, dtype=int)
    our_seconds = (
        timeit.timeit(lambda: problem.run_iteration(initial_parameters, fold_indices), number=2000)
        / 2000
    )
    row = [
        "one iteration of b3, 281 × 30",
        our_seconds * 1000,
        baseline_seconds * 1000,
        round(baseline_seconds / our_seconds),
    ]
    return format_table(["work", "ms", "pgmpy's ms", "times"], [row])


def simulate_many_skills(skill_count, student_count=500, item_count=30):
    """Return a blueprint with few single-skill items, so that DINA merges most skill patterns."""
    rng = np.random.default_rng(100 + skill_count)
    q_matrix = np.eye(skill_count)[np.arange(item_count) % skill_count]
    for row in q_matrix:
        row[rng.choice(skill_count, rng.integers(1, 3))] = 1
    abilities = rng.normal(size=(student_count, 1)) + rng.normal(size=(student_count, skill_count))
    proportions = (abilities > 0) @ q_matrix.T / q_matrix.sum(axis=1)
    return build_blueprint(q_matrix), rng.binomial(1, 0.15 + 0.7 * proportions**2).astype(float)


def compare_gdina_with_dina():
    datasets = {f"simulated, {count} skills": simulate_many_skills(count) for count in (13, 14, 15)}
    datasets["timss2007, 15 skills"] = load_real_class("timss2007", "skills-15.csv")[:2]
    rows = []
    for name, data in datasets.items():
        dina, gdina, default = (
            time_fit(model_id, *data)[0] for model_id in ("dina", "gdina", "recommended")
        )
        rows.append([name, dina, gdina, gdina / dina, default])
    return format_table(["data", "dina s", "gdina s", "times", "recommended s"], rows)


def measure_large_fit(model_id, student_count):
    """Measure one fit, on TIMSS if `student_count` is 0. Peak memory needs a fresh process."""
    import resource

    if student_count:
        blueprint, response_matrix, *_ = simulate_class(
            0, student_count, max_score=3 if model_id[0] in "n2" else 1
        )
    else:
        blueprint, response_matrix, _ = load_real_class("timss2007", "skills-15.csv")
    seconds, _, iteration_count = time_fit(model_id, blueprint, response_matrix)
    peak_rss = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    megabytes = peak_rss // 2 ** (20 if sys.platform == "darwin" else 10)
    dataset = "simulated, 5 skills" if student_count else "timss2007, 15 skills"
    return [dataset, model_id, len(response_matrix), seconds, iteration_count, megabytes]


def measure_scaling():
    jobs = [
        (model_id, student_count)
        for model_id in ("dina", "n3", "2pl", "recommended")
        for student_count in (15_000, 50_000, 150_000)
    ]
    with ProcessPoolExecutor(1, get_context("spawn"), max_tasks_per_child=1) as pool:
        rows = list(
            pool.map(measure_large_fit, *zip(*jobs, ("dina", 0), ("gdina", 0), strict=True))
        )
    return format_table(["data", "model", "students", "s", "iterations", "peak MB"], rows)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rscript", default=shutil.which("Rscript"), help="an R with CDM and mirt")
    parser.add_argument("--only", choices=["r", "pgmpy", "scale", "skills"])
    arguments = parser.parse_args()
    if arguments.only in (None, "scale"):  # First: a child inherits its parent's peak RSS.
        print(measure_scaling(), end="\n\n", flush=True)
    if arguments.only in (None, "r"):
        missing_message = "No Rscript on the PATH, so CDM and mirt were not run. Give --rscript."
        print(
            compare_with_r(arguments.rscript) if arguments.rscript else missing_message,
            end="\n\n",
            flush=True,
        )
    if arguments.only in (None, "skills"):
        print(compare_gdina_with_dina(), end="\n\n", flush=True)
    if arguments.only in (None, "pgmpy"):
        print(compare_with_pgmpy())


if __name__ == "__main__":
    main()
