"""The default command, which opens the desktop app."""

import argparse

from cat_desktop.cli.output import CommandResult
from cat_desktop.ui.system_requirements import check_system_requirements


def run_command(_arguments: argparse.Namespace) -> CommandResult:
    """Run the app until its last window closes."""
    check_system_requirements()
    from cat_desktop.ui.app import run_app

    return CommandResult({}, "", is_success=run_app() == 0)
