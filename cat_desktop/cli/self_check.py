"""The `self-check` command, which drives the real windows through a whole test."""

import argparse
import os
import tempfile

from cat_desktop.cli.output import CommandResult
from cat_desktop.common.paths import IS_STUDENT_EDITION
from cat_desktop.ui.system_requirements import check_system_requirements


def run_command(arguments: argparse.Namespace) -> CommandResult:
    """Run the self-check in a temporary data directory, offscreen unless `arguments.show`."""
    if not arguments.show:
        os.environ["QT_QPA_PLATFORM"] = "offscreen"
    check_system_requirements()
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as home_directory:
        os.environ["CAT_DESKTOP_HOME"] = home_directory
        passed_steps = _run_scenarios()
    lines = [f"ok  {step}" for step in passed_steps]
    return CommandResult(
        {"ok": True, "steps": passed_steps}, "\n".join([*lines, "CAT Desktop works here."])
    )


def _run_scenarios() -> list[str]:
    from cat_desktop.ui.self_check.runner import run_self_check
    from cat_desktop.ui.self_check.scenarios import COMMON_SCENARIOS

    if IS_STUDENT_EDITION:
        return run_self_check(COMMON_SCENARIOS)
    from cat_desktop.ui.teacher.self_check import TEACHER_SCENARIOS

    return run_self_check([*COMMON_SCENARIOS, *TEACHER_SCENARIOS])
