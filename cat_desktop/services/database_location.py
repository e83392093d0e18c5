"""Locating, moving, exporting and replacing the database file."""

from contextlib import suppress
from pathlib import Path

from cat_desktop.common.atomic_write import write_atomically
from cat_desktop.common.messages import UserError
from cat_desktop.common.paths import get_data_directory
from cat_desktop.storage.backup_editing import record_location
from cat_desktop.storage.backups import create_backup_path, list_backups
from cat_desktop.storage.connection import open_database
from cat_desktop.storage.database import Database
from cat_desktop.storage.errors import (
    CorruptDatabaseError,
    DatabaseLockedError,
    PasswordRequiredError,
)
from cat_desktop.storage.files import list_database_files
from cat_desktop.storage.keys import DatabaseKey

DATABASE_FILE_NAME = "records.sqlite"


class DatabaseNotFoundError(UserError):
    """The file or its directory is missing. The user can reconnect, relocate or restore it."""


def _get_location_file() -> Path:
    return get_data_directory() / "records-folder.txt"


def get_configured_database_path() -> Path:
    """Return the configured database path, whether or not the file exists."""
    if _get_location_file().exists():
        return (
            Path(_get_location_file().read_text(encoding="utf-8-sig").strip()) / DATABASE_FILE_NAME
        )
    get_data_directory().mkdir(parents=True, exist_ok=True, mode=0o700)
    return get_data_directory() / DATABASE_FILE_NAME


def get_database_path() -> Path:
    """Return the database path. Raise if the file was lost, rather than start an empty one."""
    path = get_configured_database_path()
    if not path.exists() and (_get_location_file().exists() or list_backups(path)):
        raise DatabaseNotFoundError(
            "The records should be in {folder}, but are not there. Connect that drive, choose "
            "the folder that holds them, or restore a backup.",
            folder=path.parent,
        )
    return path


def set_database_directory(directory: Path) -> None:
    """Use the database in `directory` from the next start, creating one if there is none."""
    with suppress(PasswordRequiredError):
        open_database(directory / DATABASE_FILE_NAME).close()
    get_data_directory().mkdir(parents=True, exist_ok=True, mode=0o700)
    write_atomically(_get_location_file(), str(directory.resolve()).encode())


def move_database(database: Database, directory: Path) -> None:
    """Copy `database` to `directory` and use it there. This closes `database`."""
    if (directory / DATABASE_FILE_NAME).exists():
        raise UserError("{folder} already holds records. Choose another folder.", folder=directory)
    record_location(database)
    database.copy_to(directory / DATABASE_FILE_NAME)
    try:
        set_database_directory(directory)
    except UserError, OSError:
        # An abandoned copy would become stale and could later be mistaken for the database.
        (directory / DATABASE_FILE_NAME).unlink()
        raise
    database.close()
    if database.path is not None:
        _move_files(database.path, create_backup_path(database.path, "before-move"))


def export_database(database: Database, target: Path) -> None:
    """Write all data, including banks and models, to the single file `target`."""
    if database.path is not None and _is_same_file(target, database.path):
        raise UserError("That is the records file itself. Choose another name.")
    database.copy_to(target)


def is_database_file(path: Path) -> bool:
    """Return whether `path` is the configured database file."""
    return _is_same_file(path, get_configured_database_path())


def replace_database(source: Database, key: DatabaseKey | None, database: Database | None) -> Path:
    """Replace the database with a copy of `source` under `key`, and return its path.

    The replaced file moves to the backups. An open `database` is closed once the copy is verified.
    If the configured directory is missing, the user's data directory is used.
    """
    database_path = get_configured_database_path()
    is_directory_missing = not database_path.parent.is_dir()
    if is_directory_missing:
        database_path = get_data_directory() / DATABASE_FILE_NAME
    staging_path = database_path.with_suffix(".incoming")
    try:
        source.copy_to(staging_path, key)
        reason = "before-restore" if database else _get_backup_reason(database_path, key)
        if database is not None:
            # The replaced file must sort after its last backup, to mark the end of its history.
            database.finish_deferred_work()
        backup_path = create_backup_path(database_path, reason)
        if database is not None:
            database.close()
        _move_files(database_path, backup_path)
        staging_path.replace(database_path)
    finally:
        staging_path.unlink(missing_ok=True)
    if is_directory_missing:
        _get_location_file().unlink()
    return database_path


def _is_same_file(first: Path, second: Path) -> bool:
    return first.exists() and second.exists() and first.samefile(second)


def _get_backup_reason(database_path: Path, key: DatabaseKey | None) -> str:
    """Return the name suffix for the replaced file. Raise if another instance has it open."""
    try:
        if database_path.exists():
            open_database(database_path, key=key).close()
    except DatabaseLockedError:
        raise
    except UserError as error:
        return "damaged" if isinstance(error, CorruptDatabaseError) else "refused"
    return "before-restore"


def _move_files(database_path: Path, backup_path: Path) -> None:
    # A leftover WAL would be replayed into the next database with this name.
    for source, target in zip(*map(list_database_files, (database_path, backup_path)), strict=True):
        if source.exists():
            source.replace(target)
