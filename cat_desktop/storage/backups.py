"""Database backups, stored in a directory next to the database."""

from datetime import date, datetime
from pathlib import Path

from cat_desktop.storage.database import Database

MAX_DAILY_BACKUPS = 14
MAX_RESULTS_BACKUPS = 10
ROTATED_REASONS = ("-daily", "-results")


def get_backup_directory(database_path: Path) -> Path:
    """Return the backup directory of the database at `database_path`."""
    return database_path.parent / "backups"


def list_backups(database_path: Path) -> list[Path]:
    """Return the backups of `database_path`, newest first. File names start with a timestamp."""
    return sorted(get_backup_directory(database_path).glob("*.sqlite"), reverse=True)


def create_backup_path(database_path: Path, reason: str) -> Path:
    """Create the backup directory and return an unused, timestamped path ending in `reason`."""
    directory = get_backup_directory(database_path)
    directory.mkdir(mode=0o700, exist_ok=True)
    return directory / f"{datetime.now():%Y-%m-%d-%H%M%S-%f}-{reason}.sqlite"


def delete_partial_backups(database_path: Path) -> None:
    """Delete what interrupted backups left. The caller must hold `Database.copy_lock`."""
    for partial_path in get_backup_directory(database_path).glob("*.part*"):
        partial_path.unlink()


def create_backup(database: Database, reason: str, max_count: int | None = None) -> None:
    """Back up `database`, with `reason` in the file name. An in-memory database is skipped.

    Only after the copy has passed its integrity check are older backups with that `reason`
    deleted, down to `max_count` in all.
    """
    if database.path is None:
        return
    with database.copy_lock:
        delete_partial_backups(database.path)
        older_paths = _list_backups_with_reason(database.path, reason)
        database.copy_to(create_backup_path(database.path, reason))
        for expired_path in older_paths[max_count - 1 :] if max_count else ():
            expired_path.unlink()


def create_daily_backup(database: Database) -> None:
    """Create today's backup unless it exists."""
    daily_paths = _list_backups_with_reason(database.path, "daily") if database.path else []
    if not any(path.name.startswith(date.today().isoformat()) for path in daily_paths):
        create_backup(database, "daily", MAX_DAILY_BACKUPS)


def create_results_backup(database: Database) -> None:
    """Create the backup that follows a sitting, an import or a saved paper."""
    create_backup(database, "results", MAX_RESULTS_BACKUPS)


def _list_backups_with_reason(database_path: Path, reason: str) -> list[Path]:
    return [path for path in list_backups(database_path) if path.stem.endswith(f"-{reason}")]
