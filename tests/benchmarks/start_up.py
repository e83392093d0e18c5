"""Start-up time of the app and the commands, each in a new process.

xvfb-run -a python -m tests.benchmarks.start_up
"""

import os
import statistics
import subprocess
import sys
import tempfile
import time

from cat_desktop.cli.output import format_table

RUN_COUNT = 7
FIRST_WINDOW_SCRIPT = """
import os
from cat_desktop.cli.main import main
from cat_desktop.ui.start_screen import StartScreen
from PySide6.QtCore import QTimer
StartScreen.paintEvent = lambda *_: QTimer.singleShot(0, lambda: os._exit(0))
main([])
"""
ARGUMENTS_BY_LABEL = {
    "import PySide6.QtWidgets (baseline)": ["-c", "import PySide6.QtWidgets"],
    "cat-desktop --version": ["-m", "cat_desktop", "--version"],
    "first window painted": ["-c", FIRST_WINDOW_SCRIPT],
}


def time_process(arguments, environment):
    start_time = time.perf_counter()
    subprocess.run(
        [sys.executable, *arguments], env=environment, check=True, stdout=subprocess.DEVNULL
    )
    return time.perf_counter() - start_time


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home_directory:
        child_environment = os.environ | {"CAT_DESKTOP_HOME": home_directory}
        times = {
            name: [time_process(arguments, child_environment) for _ in range(RUN_COUNT)]
            for name, arguments in ARGUMENTS_BY_LABEL.items()
        }
    rows = [(name, statistics.median(runs), max(runs)) for name, runs in times.items()]
    print(format_table(["seconds", "median", "slowest"], rows))
