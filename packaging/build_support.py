"""Paths, editions and subprocess helpers that the build and verification scripts share."""

import os
import re
import shutil
import subprocess
import sys
import sysconfig
from pathlib import Path
from typing import Any, NamedTuple

PACKAGING_DIRECTORY = Path(__file__).resolve().parent
PROJECT_DIRECTORY = PACKAGING_DIRECTORY.parent
BUILD_DIRECTORY = PROJECT_DIRECTORY / "build"
DIST_DIRECTORY = PROJECT_DIRECTORY / "dist"
CONSTRAINTS_PATH = PROJECT_DIRECTORY / "constraints.txt"
VERSION: str = re.findall(
    r'__version__ = "(.+)"', (PROJECT_DIRECTORY / "cat_desktop/__init__.py").read_text("utf-8")
)[0]
PYTHON_VERSION = (PROJECT_DIRECTORY / ".python-version").read_text("utf-8").strip()
CONTENTS_DIRECTORY_NAME = "cat-desktop-files"
"""The directory beside the launchers that contains all other files."""


class Edition(NamedTuple):
    """A variant of the app: its `--edition` key, package name and display title."""

    key: str
    package: str
    title: str

    def get_bundle_directory(self, system: str) -> Path:
        """Return PyInstaller's output directory for `system`."""
        return BUILD_DIRECTORY / system / self.package

    def get_artifact_path(self, suffix: str) -> Path:
        """Return the path in dist/ of the artifact whose name ends in `suffix`."""
        return DIST_DIRECTORY / f"{self.package}-{VERSION}-{suffix}"


FULL = Edition("full", "cat-desktop", "CAT Desktop")
STUDENT = Edition("student", "cat-desktop-student", "CAT Desktop for students")
EDITIONS = {edition.key: edition for edition in (FULL, STUDENT)}


def run_process(*command: object, **options: Any) -> str:
    """Run `command`, exit if it fails, and return its output if `options` captures that."""
    arguments = [str(argument) for argument in command]
    try:
        process = subprocess.run(
            arguments, encoding="utf-8", errors="replace", check=False, **options
        )
    except FileNotFoundError:
        sys.exit(f"{arguments[0]} is not installed. docs/install.md lists what each build needs.")
    if process.returncode:
        failure = f"Failed with status {process.returncode}: {' '.join(arguments)}"
        sys.exit(f"{process.stdout or ''}\n{failure}")
    return process.stdout or ""


def capture_output(*command: object, **options: Any) -> str:
    """Run `command`, exit if it fails, and return its standard output."""
    return run_process(*command, stdout=subprocess.PIPE, **options)


def recreate_directory(directory: Path) -> Path:
    """Replace `directory` with an empty directory, and return it."""
    if directory.exists():
        shutil.rmtree(directory)
    directory.mkdir(parents=True)
    return directory


def get_venv_executable(environment: Path, name: str) -> Path:
    """Return the path of the executable `name` in the virtual environment `environment`."""
    return Path(sysconfig.get_path("scripts", "venv", {"base": str(environment)})) / name


def run_uv(*arguments: object) -> None:
    """Run uv, installing it on first use. Unlike pip, it can resolve for another platform."""
    tools_environment = BUILD_DIRECTORY / "tools"
    executable = get_venv_executable(tools_environment, "uv")
    if not shutil.which(executable.name, path=executable.parent):
        run_process(sys.executable, "-m", "venv", tools_environment)
        run_process(
            get_venv_executable(tools_environment, "python"),
            "-m",
            "pip",
            "install",
            "-q",
            "-c",
            CONSTRAINTS_PATH,
            "uv",
        )
    # Qt's wheels require macOS 14, and uv would assume an older version.
    run_process(
        executable, "--quiet", *arguments, env=os.environ | {"MACOSX_DEPLOYMENT_TARGET": "14.0"}
    )


def require(condition: object, description: str) -> None:
    """Print `description` as passed, or exit with it if `condition` is false."""
    if not condition:
        sys.exit(f"FAILED  {description}")
    print(f"ok  {description}", flush=True)
