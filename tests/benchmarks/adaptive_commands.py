"""Whole commands in new processes, and the API's adaptive functions, on inputs of three sizes."""

import csv
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import numpy as np

from cat_desktop.cli.output import format_table
from cat_desktop.item_bank.serialization import load_bank, save_bank
from cat_desktop.psychometrics import AdaptiveTest, save_model, simulate
from cat_desktop.psychometrics.fitting.uncalibrated_model import build_uncalibrated_model
from cat_desktop.psychometrics.studies.zheng_wang_designs import generate_random_model

STUDENT_COUNTS_BY_BANK = {"algebra": (30, 300, 3000), "course": (30, 300)}


def measure_seconds(function, *arguments, **options):
    start_time = time.perf_counter()
    function(*arguments, **options)
    return f"{time.perf_counter() - start_time:.3f}"


def measure_command(*arguments):
    command = [sys.executable, "-m", "cat_desktop", *map(str, arguments)]
    return measure_seconds(subprocess.run, command, check=True, capture_output=True)


def write_rows(path, rows):
    with path.open("w", encoding="utf-8", newline="") as file:
        csv.writer(file).writerows(rows)
    return path


def write_scores(path, items, student_count):
    rng = np.random.default_rng(0)
    is_correct = rng.random((student_count, len(items))) < rng.random((student_count, 1))
    scores = is_correct * [item.max_score for item in items]
    rows = ([f"s{index}", *row] for index, row in enumerate(scores.tolist()))
    return write_rows(path, [["id", *(item.id for item in items)], *rows])


def write_cases(path, case_count):
    """Write distinct answers, half numbers and half expressions, so that no cache helps."""
    rows = (
        ["number", f"{n}/8", n / 8] if n % 2 else ["expression", f"{n}x+{2 * n}", f"{n}(x+2)"]
        for n in range(1, case_count + 1)
    )
    return write_rows(path, [["kind", "key", "answer"], *rows])


def write_large_bank(directory, item_count):
    bank = load_bank("course")
    items = [
        bank.items[n % len(bank.items)].model_copy(update={"id": f"q{n}", "enemies": ()})
        for n in range(item_count)
    ]
    save_bank(bank.replace(items=items, forms=()), directory)
    return directory


def run_test(model):
    test = AdaptiveTest(model)
    while not test.is_finished:
        test.record_response(len(test.responses) % 2)


def iterate_rows(directory):
    path = directory / "input.csv"
    for bank_id, student_counts in STUDENT_COUNTS_BY_BANK.items():
        model = build_uncalibrated_model(load_bank(bank_id).build_blueprint())
        save_model(model, model_path := directory / "model.json")
        for count in student_counts:
            write_scores(path, model.blueprint.items, count)
            yield f"replay, {bank_id}", count, measure_command("replay", path, "--bank", bank_id)
            seconds = measure_command("simulate", "--model", model_path, "--students", count)
            yield f"simulate, {bank_id}", count, seconds
    for count in (100, 1000, 10_000):
        yield "mark", count, measure_command("mark", write_cases(path, count))
    for bank in ("algebra", "course", write_large_bank(directory / "large", 5000)):
        yield "bank show", Path(bank).name, measure_command("bank", "show", bank)
    for bank in ("algebra", "course"):
        yield "bank check", bank, measure_command("bank", "check", bank)
    for item_count in (50, 500, 5000):
        model = build_uncalibrated_model(generate_random_model("dina", 7, item_count, 1).blueprint)
        yield "AdaptiveTest, one whole test", item_count, measure_seconds(run_test, model)
        seconds = measure_seconds(simulate, model, student_count=100)
        yield "simulate(), 100 students", item_count, seconds


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as temporary_directory:
        print(format_table(["work", "size", "seconds"], iterate_rows(Path(temporary_directory))))
