"""The wheels that pip needs to install CAT Desktop on one system without an index."""

import shutil
import sys
from pathlib import Path

from build_support import (
    BUILD_DIRECTORY,
    CONSTRAINTS_PATH,
    DIST_DIRECTORY,
    PROJECT_DIRECTORY,
    PYTHON_VERSION,
    VERSION,
    recreate_directory,
    run_process,
    run_uv,
)

# Each system's uv platform name, and the newest wheel tag that it supports.
SYSTEMS = {
    "linux": ("x86_64-manylinux_2_36", "manylinux_2_36_x86_64"),
    "windows": ("x86_64-pc-windows-msvc", "win_amd64"),
    "macos": ("aarch64-apple-darwin", "macosx_14_0_arm64"),
}


def get_wheelhouse_directory(system: str) -> Path:
    """Return the directory in dist/ of the wheelhouse for `system`."""
    return DIST_DIRECTORY / f"cat-desktop-{VERSION}-wheelhouse-{system}-python{PYTHON_VERSION}"


def _get_compatible_tags(newest_tag: str) -> list[str]:
    """Expand a manylinux tag to all older ones. pip does this itself only for macOS tags."""
    if not newest_tag.startswith("manylinux"):
        return [newest_tag]
    older_tags = [f"manylinux_2_{minor}_x86_64" for minor in range(35, 4, -1)]
    return [newest_tag, *older_tags, "manylinux2014_x86_64"]


def build_wheelhouse(system: str) -> Path:
    """Download and build all wheels for `system`, and return their directory."""
    platform, tag = SYSTEMS[system]
    directory = recreate_directory(get_wheelhouse_directory(system))
    requirements_path = BUILD_DIRECTORY / f"wheelhouse-{system}.txt"
    requirements_path.unlink(missing_ok=True)
    # pip would evaluate environment markers for the build machine, so uv resolves the requirements.
    run_uv(
        *(
            "pip",
            "compile",
            PROJECT_DIRECTORY / "pyproject.toml",
            "-c",
            CONSTRAINTS_PATH,
            "-o",
            requirements_path,
        ),
        *(f"--python-platform={platform}", f"--python-version={PYTHON_VERSION}"),
        *("--no-header", "--no-annotate"),
    )
    run_process(
        *(sys.executable, "-m", "pip", "download", "--quiet", "--disable-pip-version-check"),
        *("--no-deps", "--only-binary=:all:", f"--python-version={PYTHON_VERSION}"),
        *(f"--platform={compatible_tag}" for compatible_tag in _get_compatible_tags(tag)),
        *("--requirement", requirements_path, "--dest", directory),
    )
    run_uv("build", "--wheel", "--no-create-gitignore", "--out-dir", directory, PROJECT_DIRECTORY)
    shutil.copy(PROJECT_DIRECTORY / "docs/install.md", directory)
    return directory
