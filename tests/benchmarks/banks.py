"""CPU time to load, generate, score and validate each shipped bank, with PyYAML as baseline."""

import statistics
import time
from functools import partial

import yaml

from cat_desktop.cli.output import format_table
from cat_desktop.item_bank.item_generator import generate_item
from cat_desktop.item_bank.scoring import score_item
from cat_desktop.item_bank.serialization import (
    list_builtin_banks,
    load_bank,
    pack_bank,
    resolve_bank_directory,
    unpack_bank,
)
from cat_desktop.item_bank.validation import validate_bank


def measure_milliseconds(function):
    start_time = time.process_time()
    function()
    return 1000 * (time.process_time() - start_time)


def measure_median_milliseconds(function):
    return statistics.median(measure_milliseconds(function) for _ in range(7))


def measure_bank(bank_name):
    bank = load_bank(bank_name)
    documents = [file.read_bytes() for file in resolve_bank_directory(bank_name).glob("*.yaml")]
    generation_times = [
        measure_milliseconds(partial(generate_item, bank, item.id, seed))
        for seed in range(5)
        for item in bank.items
    ]
    instances = [generate_item(bank, item.id, 9) for item in bank.items]
    scoring_times = [
        measure_milliseconds(partial(score_item, item, item.build_correct_answer()))
        for item in instances
    ]
    times = [
        measure_median_milliseconds(partial(load_bank, bank_name)),
        measure_median_milliseconds(
            lambda: [yaml.load(document, yaml.CBaseLoader) for document in documents]
        ),
        measure_median_milliseconds(partial(unpack_bank, pack_bank(bank))),
        statistics.median(generation_times),
        max(generation_times),
        statistics.median(scoring_times),
        measure_milliseconds(partial(validate_bank, bank)),
    ]
    return [bank_name, len(bank.items), *(f"{duration:.1f}" for duration in times)]


if __name__ == "__main__":
    headers = [
        "CPU ms",
        "items",
        "load",
        "PyYAML alone",
        "unpack",
        "draw",
        "slowest",
        "mark",
        "check",
    ]
    print(format_table(headers, map(measure_bank, list_builtin_banks())))
