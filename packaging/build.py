"""Builds the distributable artifacts into dist/. docs/install.md lists each target's needs."""

import argparse
import sys
from pathlib import Path

from build_support import (
    BUILD_DIRECTORY,
    DIST_DIRECTORY,
    EDITIONS,
    PROJECT_DIRECTORY,
    Edition,
    run_process,
)
from linux import build_linux
from pyinstaller_runner import run_pyinstaller
from wheelhouse import SYSTEMS, build_wheelhouse
from windows import build_windows, pack_windows


def build_macos(edition: Edition) -> list[Path]:
    """Build the zipped macOS app of `edition`, and return its path in a list."""
    app = run_pyinstaller("macos", edition).with_name(f"{edition.title}.app")
    # Unlike zip, ditto preserves symbolic links and the signature.
    run_process("ditto", "-c", "-k", "--keepParent", app, edition.get_artifact_path("macos.zip"))
    return [edition.get_artifact_path("macos.zip")]


_BUNDLE_BUILDERS = {"linux": build_linux, "windows": build_windows, "macos": build_macos}


def _print_artifact_size(artifact: Path) -> None:
    byte_count = sum(file.stat().st_size for file in [artifact, *artifact.glob("*")])
    print(f"{byte_count / 1e6:6.0f} MB  {artifact.relative_to(DIST_DIRECTORY.parent)}", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("target", choices=[*_BUNDLE_BUILDERS, "wheelhouse"])
    parser.add_argument("--edition", choices=EDITIONS, help="of a bundle (default: both)")
    parser.add_argument("--system", choices=SYSTEMS, help="of a wheelhouse (default: all)")
    parser.add_argument("--pack-only", action="store_true", help="the last Windows build, signed")
    arguments = parser.parse_args()
    if arguments.pack_only and arguments.target != "windows":
        parser.error("--pack-only is for windows")
    run_process(sys.executable, PROJECT_DIRECTORY / "web/build_page.py")
    BUILD_DIRECTORY.mkdir(exist_ok=True)
    DIST_DIRECTORY.mkdir(exist_ok=True)
    if arguments.target == "wheelhouse":
        for system in [arguments.system] if arguments.system else SYSTEMS:
            _print_artifact_size(build_wheelhouse(system))
        return
    build = pack_windows if arguments.pack_only else _BUNDLE_BUILDERS[arguments.target]
    for key in [arguments.edition] if arguments.edition else EDITIONS:
        for artifact in build(EDITIONS[key]):
            _print_artifact_size(artifact)


if __name__ == "__main__":
    main()
