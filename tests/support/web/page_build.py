"""Builds the browser page for tests, in a checkout where it is missing or stale."""

import runpy
import shutil
import sys
from pathlib import Path

import pytest

WEB_DIRECTORY = Path(__file__).parents[3] / "web"


def ensure_page_is_built():
    """Build the page and install its test tools, or skip the test without Node.js."""
    if not shutil.which("npm"):
        pytest.skip("needs Node.js 26, to build the browser page")
    with (WEB_DIRECTORY / "build_page.py").open() as lock_file:
        if sys.platform != "win32":
            import fcntl

            fcntl.flock(lock_file, fcntl.LOCK_EX)  # xdist workers must not build at once.
        runpy.run_path(lock_file.name)["build_page"](include_dev=True)
