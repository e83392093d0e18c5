"""Latency of the teacher's screens, PDFs and exports on a large simulated database.

    python -m tests.benchmarks.teacher_screens [--times 10] [--paper-rows N] [--keep FILE]

It opens a real window, so on Linux without a display run it under `xvfb-run -a`. Each screen is
opened once, in a fresh process. "Painted" is the time from the click to the first paint, "complete"
includes background loading, and "block" is the longest stall of the event loop. The CPU columns
give the same measurements independently of other load on the machine.
"""

import argparse
import multiprocessing
import os
import tempfile
import time
from functools import partial
from pathlib import Path
from unittest.mock import patch

from PySide6.QtWidgets import QApplication

from cat_desktop.storage.rows import Assignment, Attempt, Response, Student
from cat_desktop.ui.app import create_application
from tests.support.ui.screen_catalog import visit_all_screens, wait_until_idle

PASSWORD = "simulated school records"
OPEN_TARGET_MS, STALL_TARGET_MS = 300, 100
PREFETCHING_SCREENS = ("Password", "Tests", "Enter paper marks")
"""These screens are complete once painted. Their background tasks prefetch for later screens."""


def build_database(path, scale_factor, paper_row_count):
    from cat_desktop.services.passwords import DatabaseCredentials
    from cat_desktop.services.school import School
    from tests.support.large_school import populate_school

    school = School(path)
    DatabaseCredentials(school.database).set_password(PASSWORD)
    populate_school(school, 80 * scale_factor, paper_row_count)
    school.close()


class ScreenTimer:
    def __init__(self, window):
        self.window = window
        self.slow_screens, self.stalling_screens = [], []
        self._stalls = []
        print(f"{'ms':42}{'painted':>8}{'complete':>9}{'block':>7}{'CPU':>7}{'block CPU':>10}")

    def _time_call(self, action=QApplication.processEvents):
        start_time, start_cpu_time = time.perf_counter(), time.thread_time()
        result = action()
        self._stalls.append((time.perf_counter() - start_time, time.thread_time() - start_cpu_time))
        return result

    def __call__(self, name, action, is_screen=True):
        wait_until_idle(self.window)
        self._stalls = []
        start_time, cpu_time = time.perf_counter(), time.process_time()
        result = self._time_call(action)
        self._time_call(QApplication.sendPostedEvents)
        self._time_call(self.window.repaint)
        painted_ms = 1000 * (time.perf_counter() - start_time)
        wait_until_idle(self.window, self._time_call)
        complete_ms, cpu_time = (
            1000 * (time.perf_counter() - start_time),
            1000 * (time.process_time() - cpu_time),
        )
        stall_ms, stall_cpu_ms = (
            1000 * max(durations) for durations in zip(*self._stalls, strict=True)
        )
        print(
            f"{name:42}{painted_ms:8.0f}{complete_ms:9.0f}{stall_ms:7.0f}"
            f"{cpu_time:7.0f}{stall_cpu_ms:10.0f}"
        )
        ready_ms = painted_ms if name in PREFETCHING_SCREENS else complete_ms
        self.slow_screens += [name] * (is_screen and ready_ms > OPEN_TARGET_MS)
        self.stalling_screens += [name] * (stall_ms > STALL_TARGET_MS)
        return result


def time_exports(timer, results_page, school, directory):
    from cat_desktop.services.results.percentile_ranks import PercentileRanker
    from cat_desktop.ui.teacher.results import exports

    def time_export(name, suffix, action):
        path = (directory / "saved").with_suffix(suffix)
        path.unlink(missing_ok=True)
        with patch.object(exports, "choose_save_path", return_value=path):
            timer(f"{name} ({suffix[1:]})", action, is_screen=False)
        assert path.exists(), name

    for assignment in (school.database.get(Assignment, 1), school.database.find_latest(Assignment)):
        results_page.open_assignment(assignment.id)
        wait_until_idle(timer.window)
        page, class_results = results_page.class_page, results_page.class_page.results
        label = f"{class_results.started_count:,} students"
        time_export(
            f"{label}: class report",
            ".pdf",
            partial(exports.save_class_report, page, class_results),
        )
        if assignment.kind == "adaptive":
            save_all_reports = partial(
                exports.save_home_reports, page, class_results, PercentileRanker(school)
            )
            with patch.object(exports.HomeReportDialog, "run_modal", return_value=True):
                time_export(f"{label}: a report each", ".pdf", save_all_reports)
        for suffix in (".xlsx", ".csv"):
            time_export(
                f"{label}: skills", suffix, partial(exports.export_skills, page, class_results)
            )
            time_export(
                f"{label}: marks", suffix, partial(exports.export_scores, page, class_results)
            )
    results_page.open_attempt(1)
    save_full_report = results_page.student_page.print_button.menu().actions()[-1].trigger
    time_export("One student's report", ".pdf", save_full_report)
    time_export(
        "One student's data",
        ".xlsx",
        partial(exports.export_student_data, results_page.student_page, school, 1),
    )


def time_screens(path, directory):
    from cat_desktop.services.school import School
    from cat_desktop.ui.main_window import MainWindow

    create_application()
    start_time = time.perf_counter()
    school = School(path, password=PASSWORD)
    open_ms = 1000 * (time.perf_counter() - start_time)
    window = MainWindow()
    timer = ScreenTimer(window)
    window.resize(1366, 730)
    window.show()
    dashboard = visit_all_screens(window, school, timer)
    time_exports(timer, dashboard.open_page("results"), school, directory)
    counts = [
        school.database.query(f"SELECT count(*) FROM {row_type.table}")[0][0]
        for row_type in (Student, Attempt, Response)
    ]
    print("{:,} students, {:,} attempts, {:,} answers".format(*counts), end=", ")
    print(f"{path.stat().st_size / 1e6:.0f} MB")
    print(f"Opening and checking the records: {open_ms:.0f} ms, once, off the window's thread")
    print(f"Complete only after {OPEN_TARGET_MS} ms: {'; '.join(timer.slow_screens) or 'none'}")
    print(f"Blocked over {STALL_TARGET_MS} ms: {'; '.join(timer.stalling_screens) or 'none'}")
    school.close()


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--times", type=int, default=1, help="× 2,000 students, 20,000 attempts")
    parser.add_argument("--paper-rows", type=int, default=2000, help="in one mark sheet, besides")
    parser.add_argument("--keep", type=Path, help="build the records here, or reuse them")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as directory:
        os.environ["CAT_DESKTOP_HOME"] = directory
        path = arguments.keep or Path(directory) / "simulated.sqlite"
        if not path.exists():
            # Built in another process, so that the screens start with no imports or caches warmed.
            builder = multiprocessing.get_context("spawn").Process(
                target=build_database, args=(path, arguments.times, arguments.paper_rows)
            )
            builder.start()
            builder.join()
        time_screens(path, Path(directory))


if __name__ == "__main__":
    main()
