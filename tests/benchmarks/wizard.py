"""Time from file to recommendation in the wizard, and to read a large sheet against pandas.

The 300-student and 200,000-student sheets are simulated.
"""

import os
import tempfile
import time
from pathlib import Path

import numpy as np

if not os.environ.get("DISPLAY"):
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")

from PySide6.QtCore import QTimer

from cat_desktop.cli.output import format_table
from cat_desktop.services.school import School
from cat_desktop.spreadsheets.import_options import ImportOptions
from cat_desktop.spreadsheets.reader import read_grids
from cat_desktop.spreadsheets.score_sheet import find_score_sheets
from cat_desktop.spreadsheets.writer import write_table
from cat_desktop.ui.app import create_application
from cat_desktop.ui.teacher.calibration.wizard import CalibrationWizard
from tests.support.paths import SHARED_DIRECTORY
from tests.support.ui.driver import activate_window, wait_until
from tests.support.ui.wizard_driver import drop_files, go_to_step, wait_until_idle

MATURA_PATH = SHARED_DIRECTORY / "data" / "matura2019" / "scores.csv"
ITEM_IDS = [f"Q{number}" for number in range(1, 54)]
SKILL_COUNT = 7


def simulate_responses(student_count):
    """Return a response matrix with up to 2 points for each item, and its Q-matrix."""
    rng = np.random.default_rng(0)
    q_matrix = np.eye(SKILL_COUNT, dtype=bool)[np.arange(len(ITEM_IDS)) % SKILL_COUNT]
    q_matrix |= rng.random(q_matrix.shape) < 0.1
    is_mastered = (
        rng.normal(size=(student_count, 1)) + rng.normal(size=(student_count, SKILL_COUNT)) > 0
    )
    success_probabilities = (
        0.15 + 0.7 * (is_mastered @ q_matrix.T.astype(float) / q_matrix.sum(axis=1)) ** 2
    )
    return rng.binomial(rng.integers(1, 3, len(ITEM_IDS)), success_probabilities), q_matrix


def time_wizard(scores_path, skills_path=None):
    """Return the seconds to the recommendation and to the comparison, and the longest stall."""
    wizard = activate_window(CalibrationWizard(School()))
    # In real use, the banks and matplotlib load while the teacher is still choosing a file.
    wait_until(lambda: wizard.statistics_step.chart.canvas and wizard.state.banks)
    heartbeat_times = [time.perf_counter()]
    heartbeat_timer = QTimer(
        interval=5, timeout=lambda: heartbeat_times.append(time.perf_counter())
    )
    heartbeat_timer.start()
    drop_files(wizard, scores_path)
    go_to_step(wizard, wizard.items_step)
    if skills_path:
        wizard.items_step.load_q_matrix(skills_path)
        wait_until_idle(wizard)
    go_to_step(wizard, wizard.compare_step)
    recommendation_seconds = time.perf_counter() - heartbeat_times[0]
    wait_until(lambda: not wizard.compare_step.comparison_runner.is_busy, 300)
    timings = (
        recommendation_seconds,
        time.perf_counter() - heartbeat_times[0],
        float(np.diff(heartbeat_times).max()),
    )
    heartbeat_timer.stop()
    wizard.hide()
    return timings


def measure_seconds(function):
    start_time = time.perf_counter()
    function()
    return time.perf_counter() - start_time


def main(directory):
    import pandas as pd

    response_matrix, q_matrix = simulate_responses(300)
    scores_path, skills_path, large_path = (
        directory / "scores.xlsx",
        directory / "skills.csv",
        directory / "large.csv",
    )
    write_table(
        scores_path,
        ["id", *ITEM_IDS],
        ([f"s{index}", *row] for index, row in enumerate(response_matrix)),
    )
    q_matrix_rows = ([item, *row] for item, row in zip(ITEM_IDS, q_matrix.astype(int), strict=True))
    write_table(
        skills_path, ["item", *(f"skill {index}" for index in range(SKILL_COUNT))], q_matrix_rows
    )
    rows = [("300 × 53, 7 skills", *time_wizard(scores_path, skills_path))]
    if MATURA_PATH.exists():
        rows.append(("matura2019", *time_wizard(MATURA_PATH)))
    print(format_table(["sheet", "recommendation s", "comparison s", "longest pause s"], rows))

    pd.DataFrame(simulate_responses(200_000)[0], columns=ITEM_IDS).rename("s{}".format).to_csv(
        large_path
    )
    readers = [
        (
            "mark sheet, checked",
            measure_seconds(lambda: find_score_sheets(read_grids(large_path), ImportOptions())),
        ),
        (
            "pandas.read_csv as text, unchecked",
            measure_seconds(lambda: pd.read_csv(large_path, dtype=str)),
        ),
    ]
    print("", format_table(["200,000 × 53 CSV", "s"], readers), sep="\n")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as temporary_directory:
        os.environ["CAT_DESKTOP_HOME"] = temporary_directory
        app = create_application()
        main(Path(temporary_directory))
