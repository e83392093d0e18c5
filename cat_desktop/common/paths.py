"""Locations of the packaged files and of the user's data."""

import os
import shutil
from pathlib import Path

_PACKAGE_DIRECTORY = Path(__file__).parents[1]
# These directories are inside the package in a wheel, and next to it in a checkout.
_DATA_ROOT = (
    _PACKAGE_DIRECTORY if (_PACKAGE_DIRECTORY / "resources").is_dir() else _PACKAGE_DIRECTORY.parent
)
RESOURCES_DIRECTORY = _DATA_ROOT / "resources"
ITEM_BANKS_DIRECTORY = _DATA_ROOT / "item_banks"
DOCS_DIRECTORY = _DATA_ROOT / "docs"
# The student edition is the same program, bundled without the banks and teacher modules.
IS_STUDENT_EDITION = not ITEM_BANKS_DIRECTORY.is_dir()
_DEVELOPER_PAGES = ("architecture.md", "development.md", "performance.md", "protocol.md")


def find_help_files(docs_directory: Path = DOCS_DIRECTORY) -> list[Path]:
    """Return the users' pages and their images, which Help shows and installations include."""
    return sorted(
        path
        for path in docs_directory.rglob("*")
        if path.is_file() and path.name not in _DEVELOPER_PAGES
    )


def get_data_directory() -> Path:
    """Return the user's directory for settings and logs, and the default one for the database."""
    import platformdirs

    override = os.environ.get("CAT_DESKTOP_HOME")
    return (
        Path(override) if override else platformdirs.user_data_path("cat-desktop", appauthor=False)
    )


def get_hosted_session_directory() -> Path:
    """Return the directory that exists from the start of a hosted session until it is stopped.

    It is separate from the database, so that a backup or export never contains a session key
    and restoring one never resumes a session.
    """
    return get_data_directory() / "sitting"


def delete_hosted_session() -> None:
    """Delete the saved state of the hosted session, if there is any."""
    shutil.rmtree(get_hosted_session_directory(), ignore_errors=True)


def get_offline_session_directory() -> Path:
    """Return the directory for the local state of tests taken from an offline package."""
    return get_data_directory() / "usb-tests"
