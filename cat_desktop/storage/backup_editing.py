"""Changes to existing backups: encrypting them, updating their keyrings and editing their rows."""

import json
import os
from collections.abc import Callable
from contextlib import closing
from pathlib import Path

from cat_desktop.common.paths import get_data_directory
from cat_desktop.storage.backups import delete_partial_backups, list_backups
from cat_desktop.storage.connection import open_database
from cat_desktop.storage.database import Database
from cat_desktop.storage.errors import (
    CorruptDatabaseError,
    NewerDatabaseError,
    PasswordRequiredError,
    translate_errors,
)
from cat_desktop.storage.files import (
    connect,
    get_sidecar_path,
    is_plaintext,
    list_database_files,
    make_private,
)
from cat_desktop.storage.integrity import check_integrity
from cat_desktop.storage.key_block import read_keyring, store_keyring
from cat_desktop.storage.keys import DatabaseKey
from cat_desktop.storage.salvage import salvage_database
from cat_desktop.storage.stored_keys import PREVIOUS_LOCATIONS_SETTING


def record_location(database: Database) -> None:
    """Remember the current path of `database`, where its backups stay after a move."""
    locations = json.loads(database.get_setting(PREVIOUS_LOCATIONS_SETTING, "[]"))
    locations = sorted({*locations, str(database.path)})
    database.set_setting(PREVIOUS_LOCATIONS_SETTING, json.dumps(locations))


def protect_backups(database: Database) -> None:
    """Make every backup owner-only, and encrypted with the current keyring of `database`.

    Each file changes atomically, so a later call completes an interrupted one.
    """
    with database.copy_lock:
        if (key := database.key) is None:
            return
        for path in _collect_backups(database):
            make_private(path)
            if is_plaintext(path):
                _preserve_times(path, _rewrite_backup, None, key)
            elif (keyring := read_keyring(path)) is None:
                # It is damaged, and could be plaintext that has lost its header.
                _preserve_times(path, _rewrite_backup, key, key)
            elif keyring != key.keyring and keyring.salt == key.keyring.salt:
                _preserve_times(path, store_keyring, key.keyring)
                get_sidecar_path(path).unlink(missing_ok=True)


def edit_backups(database: Database, edit: Callable[[Database], object]) -> list[Path]:
    """Apply `edit` to every backup, and return those that this key or version cannot open.

    A damaged backup is first reduced to its readable rows.
    """

    def edit_backup(path: Path) -> None:
        try:
            backup = open_database(path, key=database.key, is_copy=True)
        except CorruptDatabaseError:
            _rewrite_backup(path, database.key, database.key)
            if not path.exists():
                return
            backup = open_database(path, key=database.key, is_copy=True)
        with closing(backup):
            edit(backup)
        get_sidecar_path(path).unlink(missing_ok=True)

    skipped_paths = []
    with database.copy_lock:
        protect_backups(database)
        for path in _collect_backups(database):
            try:
                _preserve_times(path, edit_backup)
            except PasswordRequiredError, NewerDatabaseError:
                skipped_paths.append(path)
    return skipped_paths


def _collect_backups(database: Database) -> list[Path]:
    """Return the backups at the current and previous locations, after deleting partial files."""
    if database.path is None:
        return []
    previous_paths = [
        *map(Path, json.loads(database.get_setting(PREVIOUS_LOCATIONS_SETTING, "[]"))),
        get_data_directory() / database.path.name,  # Version 1 did not record its moves.
    ]
    # A location that holds a database again has that database's backups.
    locations = {database.path, *(path for path in previous_paths if not path.exists())}
    for location in locations:
        delete_partial_backups(location)
    return [path for location in locations for path in list_backups(location)]


def _preserve_times[*Values](
    path: Path, modify: Callable[[Path, *Values], object], *values: *Values
) -> None:
    """Call `modify(path, *values)`, keeping the modification time that dates the backup."""
    status = path.stat()
    modify(path, *values)
    if path.exists():
        os.utime(path, ns=(status.st_atime_ns, status.st_mtime_ns))


def _rewrite_backup(path: Path, key: DatabaseKey | None, new_key: DatabaseKey | None) -> None:
    """Replace `path` with its readable rows under `new_key`, or delete it if there are none."""
    try:
        source = _load_readable_rows(path, key)
    except CorruptDatabaseError:
        for damaged_path in reversed(list_database_files(path)):
            damaged_path.unlink(missing_ok=True)
        return
    rewritten_path = path.with_name(path.name + ".part-rewritten")
    with closing(source):
        source.copy_to(rewritten_path, new_key)
    for companion_path in list_database_files(path)[1:]:
        companion_path.unlink(missing_ok=True)
    rewritten_path.replace(path)


def _load_readable_rows(path: Path, key: DatabaseKey | None) -> Database:
    if key is None:  # An intact file of any version is copied whole.
        connection = connect(path, None)
        try:
            with translate_errors(path):
                check_integrity(connection, path, is_encrypted=False)
            return Database(connection, path)
        except CorruptDatabaseError:
            connection.close()
    return salvage_database(path, key).database
