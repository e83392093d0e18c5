"""Latency from a click on Submit to the next item's first paint, including the database write.

Every session has a new seed and starts with empty typesetting caches. The baseline is the same
session without a window. Without a display, it runs offscreen.

    python -m tests.benchmarks.student_window [BANK ...] [--students N] [--beside CHECKOUT]

`--beside` also runs the same benchmark of another checkout on each bank, and prints the ratios.
"""

import argparse
import os
import random
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import numpy as np
from PySide6.QtCore import QEvent, QEventLoop, QObject
from PySide6.QtWidgets import QApplication

from cat_desktop.cli.output import format_table
from cat_desktop.item_bank import typesetting
from cat_desktop.item_bank.serialization import list_builtin_banks
from cat_desktop.services.school import School
from cat_desktop.ui.app import create_application
from cat_desktop.ui.student.window import StudentWindow
from tests.support.classroom import DONT_KNOW, create_classroom, get_current_instance, start_session
from tests.support.ui.driver import activate_window, click, enter_answer, wait_until

STUDENT_COUNT = 12
TEST_LENGTH = 21


class PaintDetector(QObject):
    has_painted = False

    def eventFilter(self, watched, event):
        self.has_painted |= event.type() == QEvent.Type.Paint
        return False


def time_submission(window, button):
    position, loop, detector = window.item_screen.position, QEventLoop(), PaintDetector()

    def on_view_received(view):
        if view.position > position:
            window.item_screen.item_view.installEventFilter(detector)
            loop.quit()

    window.controller.view_received.connect(on_view_received)
    start_time, start_cpu_time = time.perf_counter(), time.process_time()
    click(button)
    loop.exec()
    # The app's own event loop would now delete the previous item's widgets.
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    while not detector.has_painted:
        QApplication.processEvents()
    QApplication.processEvents()
    durations = time.perf_counter() - start_time, time.process_time() - start_cpu_time
    window.controller.view_received.disconnect(on_view_received)
    return durations


def time_session_in_window(session, rng):
    typesetting._parse_latex.cache_clear()
    typesetting.typeset_formula.cache_clear()
    typesetting.latex_to_plain_text.cache_clear()
    window = StudentWindow(session)
    window.resize(1366, 728)
    activate_window(window)
    screen = window.item_screen
    wait_until(lambda: screen.item_view)
    for _ in range(TEST_LENGTH - 1):
        button = screen.dont_know_button
        if rng.random() < 0.7:
            enter_answer(screen.item_view, get_current_instance(session).build_correct_answer())
            button = screen.submit_button
        QApplication.processEvents()
        yield time_submission(window, button)
    window.close()
    wait_until(window.isHidden)
    window.deleteLater()


def time_session_without_window(session, rng):
    for position in range(TEST_LENGTH - 1):
        answer = (
            get_current_instance(session).build_correct_answer()
            if rng.random() < 0.7
            else DONT_KNOW
        )
        start_time, start_cpu_time = time.perf_counter(), time.process_time()
        session.submit_answer(position, answer)
        yield time.perf_counter() - start_time, time.process_time() - start_cpu_time


def measure_bank(school, bank_id, name, time_session, student_count):
    assignment, students = create_classroom(
        school, student_count, TEST_LENGTH, f"{bank_id} {name}", bank_id
    )
    rng = random.Random(0)
    sessions = (start_session(school, assignment, student) for student in students)
    wall_times, cpu_times = (
        1000
        * np.array(
            [durations for session in sessions for durations in time_session(session, rng)]
        ).T
    )
    percentiles = [*np.percentile(wall_times, [50, 99, 100]), *np.percentile(cpu_times, [50, 99])]
    return [f"{bank_id}, {name}", len(wall_times), *(f"{value:.1f}" for value in percentiles)]


def get_peak_megabytes():
    import resource

    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024


def measure_checkout(directory, bank_id):
    """Return the window's row of the benchmark in `directory`, or None if it lacks the bank."""
    if not (directory / "item_banks" / bank_id).is_dir():
        return None
    output = subprocess.check_output(
        [sys.executable, "-B", "-m", "tests.benchmarks.student_window", bank_id],
        cwd=directory,
        env=os.environ | {"PYTHONPATH": str(directory)},
        text=True,
    )
    line = next(line for line in output.splitlines() if f"{bank_id}, window" in line)
    return [f"{bank_id}, {directory.name}", *line.split()[-6:]]


def main():
    parser = argparse.ArgumentParser()
    parser.add_argument("banks", nargs="*", default=list_builtin_banks())
    parser.add_argument("--beside", type=Path, metavar="CHECKOUT")
    parser.add_argument("--students", type=int, default=STUDENT_COUNT)
    arguments = parser.parse_args()
    count = arguments.students
    if not os.environ.get("DISPLAY"):
        os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    rows, ratios = [], []
    with tempfile.TemporaryDirectory() as directory:
        os.environ["CAT_DESKTOP_HOME"] = directory
        app = create_application()
        school = School(Path(directory) / "records.sqlite")
        for bank_id in arguments.banks:
            rows.append(
                row := measure_bank(school, bank_id, "window", time_session_in_window, count)
            )
            if arguments.beside and (
                other := measure_checkout(arguments.beside.resolve(), bank_id)
            ):
                rows.append(other)
                median, p99 = (float(other[index]) / float(row[index]) for index in (2, 3))
                ratios.append(
                    f"{bank_id}: {median:.1f} times as fast at the median, {p99:.1f} at p99"
                )
            rows.append(
                measure_bank(school, bank_id, "no window", time_session_without_window, count)
            )
        school.close()
    print(f"Milliseconds on {app.platformName()}")
    print(format_table(["", "answers", "median", "p99", "worst", "CPU median", "CPU p99"], rows))
    print(*ratios, sep="\n")
    if sys.platform == "linux":
        print(f"Peak memory of the process: {get_peak_megabytes():.0f} MB")


if __name__ == "__main__":
    main()
