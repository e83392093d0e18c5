"""Installs and runs the artifacts that build.py wrote to dist/. See docs/install.md."""

import argparse
import sys
from pathlib import Path

from artifact_checks import verify_self_check_output
from build_support import (
    BUILD_DIRECTORY,
    EDITIONS,
    PYTHON_VERSION,
    capture_output,
    get_venv_executable,
    recreate_directory,
    require,
    run_process,
    run_uv,
)
from verify_linux import verify_linux
from verify_windows import verify_windows
from wheelhouse import SYSTEMS, get_wheelhouse_directory

_BUNDLE_VERIFIERS = {"linux": verify_linux, "windows": verify_windows}
_CURRENT_SYSTEM = {"win32": "windows", "darwin": "macos"}.get(sys.platform, "linux")


def verify_wheelhouse(system: str) -> None:
    """Install the wheelhouse of `system`, and run the self-check if that is the current system."""
    offline_options = (
        "--no-index",
        "--find-links",
        get_wheelhouse_directory(system),
        "cat-desktop",
    )
    install_directory = recreate_directory(BUILD_DIRECTORY / "wheelhouse-trial")
    if system != _CURRENT_SYSTEM:
        platform_options = (
            f"--python-platform={SYSTEMS[system][0]}",
            f"--python-version={PYTHON_VERSION}",
        )
        run_uv(
            "pip",
            "install",
            "--no-config",
            "--no-cache",
            "--target",
            install_directory,
            *platform_options,
            *offline_options,
        )
        require(
            (install_directory / "cat_desktop").is_dir(), f"the {system} wheelhouse lacks no wheel"
        )
        return
    run_process(sys.executable, "-m", "venv", install_directory)
    pip = (
        get_venv_executable(install_directory, "python"),
        "-m",
        "pip",
        "--isolated",
        "--disable-pip-version-check",
    )
    run_process(*pip, "install", "--quiet", "--no-compile", *offline_options)
    output = capture_output(
        get_venv_executable(install_directory, "cat-desktop"),
        "self-check",
        "--json",
        cwd=install_directory,
    )
    verify_self_check_output(output, f"the {system} wheelhouse installs with no index, and")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("target", choices=[*_BUNDLE_VERIFIERS, "wheelhouse"])
    parser.add_argument("--edition", choices=EDITIONS, help="of a bundle (default: both)")
    parser.add_argument("--system", choices=SYSTEMS, help="of a wheelhouse (default: all)")
    parser.add_argument("--older", type=Path, help="an older .deb or installer, to upgrade from")
    arguments = parser.parse_args()
    if arguments.older and not arguments.older.is_file():
        parser.error(f"--older: {arguments.older} is not a file")
    if arguments.target == "wheelhouse":
        for system in [arguments.system] if arguments.system else SYSTEMS:
            verify_wheelhouse(system)
        return
    for key in [arguments.edition] if arguments.edition else EDITIONS:
        print(f"{EDITIONS[key].title}:", flush=True)
        _BUNDLE_VERIFIERS[arguments.target](EDITIONS[key], arguments.older)


if __name__ == "__main__":
    main()
