"""Runs PyInstaller in a virtual environment that contains only the pinned dependencies."""

import os
import sys
from collections.abc import Callable
from pathlib import Path

from build_support import (
    BUILD_DIRECTORY,
    CONSTRAINTS_PATH,
    PACKAGING_DIRECTORY,
    PROJECT_DIRECTORY,
    Edition,
    get_venv_executable,
    run_process,
    run_uv,
)


def install_dependencies(*target_options: object) -> None:
    """Install the app's dependencies and PyInstaller where uv's `target_options` specify."""
    run_uv(
        "pip",
        "install",
        *target_options,
        "-c",
        CONSTRAINTS_PATH,
        "-r",
        PROJECT_DIRECTORY / "pyproject.toml",
        "pyinstaller",
    )


def create_build_environment(system: str) -> Path:
    """Create or update the build environment for `system`, and return its interpreter."""
    environment = BUILD_DIRECTORY / f"{system}-python"
    run_uv("venv", "--allow-existing", "--python", sys.executable, environment)
    install_dependencies("--python", environment)
    return get_venv_executable(environment, "python")


def run_pyinstaller(
    system: str, edition: Edition, run_python: Callable[..., object] | None = None
) -> Path:
    """Bundle `edition` for `system`, and return the bundle's directory.

    `run_python` runs another platform's interpreter. Paths are relative so that it can resolve
    them.
    """
    work_directory = BUILD_DIRECTORY / f"{system}-{edition.key}-work"
    arguments = [
        *("-m", "PyInstaller", "--noconfirm", "--log-level=WARN"),
        f"--distpath={os.path.relpath(BUILD_DIRECTORY / system, PROJECT_DIRECTORY)}",
        f"--workpath={os.path.relpath(work_directory, PROJECT_DIRECTORY)}",
        *(
            os.path.relpath(PACKAGING_DIRECTORY / "bundle.spec", PROJECT_DIRECTORY),
            "--",
            edition.key,
        ),
    ]
    if run_python:
        print(run_python(*arguments, cwd=PROJECT_DIRECTORY))
    else:
        run_process(create_build_environment(system), *arguments, cwd=PROJECT_DIRECTORY)
    return edition.get_bundle_directory(system)
