"""The Windows installer and portable archive, built on Windows or on Linux under Wine."""

import shutil
import sys
from pathlib import Path

import wine
from build_support import (
    BUILD_DIRECTORY,
    CONTENTS_DIRECTORY_NAME,
    PACKAGING_DIRECTORY,
    STUDENT,
    VERSION,
    Edition,
    run_process,
)
from pyinstaller_runner import run_pyinstaller

PORTABLE_SUFFIX = "windows-portable.zip"
INSTALLER_SUFFIX = "windows-setup.exe"


def build_windows(edition: Edition) -> list[Path]:
    """Bundle and package `edition`, and return the artifacts' paths."""
    if sys.platform == "win32":
        run_pyinstaller("windows", edition)
    else:
        wine.set_up_python()
        run_pyinstaller("windows", edition, wine.run_python)
    return pack_windows(edition)


def pack_windows(edition: Edition) -> list[Path]:
    """Package the existing bundle of `edition`, and return the artifacts' paths."""
    bundle_directory = edition.get_bundle_directory("windows")
    shutil.copy(
        bundle_directory / CONTENTS_DIRECTORY_NAME / "THIRD-PARTY-NOTICES.txt", bundle_directory
    )
    archive_path = edition.get_artifact_path(PORTABLE_SUFFIX)
    shutil.make_archive(
        str(archive_path.with_suffix("")), "zip", bundle_directory.parent, bundle_directory.name
    )
    _build_installer(edition)
    return [archive_path, edition.get_artifact_path(INSTALLER_SUFFIX)]


def _build_installer(edition: Edition) -> None:
    definitions = {
        "TITLE": edition.title,
        "VERSION": VERSION,
        "SOURCE": edition.get_bundle_directory("windows"),
        "FILES": CONTENTS_DIRECTORY_NAME,
        "ICON": BUILD_DIRECTORY / f"windows-{edition.key}-work/bundle/icon.ico",
        "OUTPUT": edition.get_artifact_path(INSTALLER_SUFFIX),
    }
    options = [f"-D{name}={value}" for name, value in definitions.items()]
    if edition != STUDENT:
        options.append("-DHOSTS")
    if sys.platform != "win32":
        # A 64-bit Wine runs only a 64-bit installer, a target that NSIS for Windows does not ship.
        options.append("-XTarget amd64-unicode")
    run_process("makensis", "-V2", *options, PACKAGING_DIRECTORY / "installer.nsi")
