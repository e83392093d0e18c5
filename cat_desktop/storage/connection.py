"""Opening a database: an invalid file is rejected unmodified, and an old one is migrated."""

from collections.abc import Sequence
from contextlib import closing
from pathlib import Path

from sqlcipher3 import Connection

from cat_desktop.storage.backups import create_backup, list_backups
from cat_desktop.storage.database import Database
from cat_desktop.storage.documents import free_documents, split_inline_parts
from cat_desktop.storage.errors import (
    CorruptDatabaseError,
    NewerDatabaseError,
    PasswordRequiredError,
    translate_errors,
)
from cat_desktop.storage.files import (
    connect,
    connect_exclusively,
    enable_writes,
    get_wal_path,
    is_plaintext,
    make_private,
    read_header,
)
from cat_desktop.storage.integrity import check_integrity
from cat_desktop.storage.key_block import read_keyring
from cat_desktop.storage.keys import DatabaseKey, Keyring
from cat_desktop.storage.maintenance import schedule_maintenance
from cat_desktop.storage.migrations import APPLICATION_ID, MIGRATIONS


def open_database(
    path: Path | None,
    migrations: Sequence[str] = MIGRATIONS,
    *,
    key: DatabaseKey | None = None,
    is_copy: bool = False,
) -> Database:
    """Open or create the database at `path`, or an in-memory one if `path` is None.

    Args:
        path: The file.
        migrations: The schema.
        key: The key of an encrypted file. Its keyring replaces the stored one.
        is_copy: Whether the file is a backup or snapshot, which gets no backups of its own.

    Raises:
        PasswordRequiredError: The file is encrypted and `key` is None.
        UserError: The file is corrupt, in use or from a newer version. It is not modified.
    """
    if path is not None:
        key = select_key(path, key)
        _validate_before_opening(path, key, len(migrations))
        make_private(path)
    with translate_errors(path):
        connection = connect_exclusively(path, key)
        try:
            version = _read_schema_version(connection, path, len(migrations))
            if version:
                check_integrity(connection, path, key is not None)
            enable_writes(connection)
            database = Database(connection, path, key)
        except BaseException:
            connection.close()
            raise
    try:
        if 0 < version < len(migrations) and not is_copy:
            create_backup(database, "before-upgrade")
        with translate_errors(path):
            _migrate(connection, migrations, version)
    except BaseException:
        connection.rollback()
        database.close()
        raise
    if path is not None:
        database.request_checkpoint()
        if not is_copy:
            schedule_maintenance(database)
    return database


def find_keyring(path: Path) -> Keyring | None:
    """Return the keyring of the closed database at `path`, or None if it is not encrypted.

    If damage has destroyed the file's own keyring, return that of its newest backup.
    """
    if not path.exists() or is_plaintext(path):
        return None
    if keyring := read_keyring(path):
        return keyring
    salt = read_header(path)
    backup_keyrings = filter(None, map(read_keyring, list_backups(path)))
    return next((keyring for keyring in backup_keyrings if keyring.salt == salt), None)


def select_key(path: Path, key: DatabaseKey | None) -> DatabaseKey | None:
    """Return `key` if the closed database at `path` needs it, or None if it is not encrypted.

    Raises:
        PasswordRequiredError: The file is encrypted, and `key` is None or another file's.
    """
    keyring = find_keyring(path)
    if keyring and (key is None or key.keyring.salt != keyring.salt):
        raise PasswordRequiredError(path, keyring)
    return key if keyring else None


def _migrate(connection: Connection, migrations: Sequence[str], version: int) -> None:
    for new_version, migration in enumerate(migrations[version:], start=version + 1):
        connection.executescript(
            f"BEGIN; {migration}; PRAGMA application_id = {APPLICATION_ID};"
            f"PRAGMA user_version = {new_version}; COMMIT;"
        )
    if 0 < version < len(migrations):
        free_documents(connection)
        connection.execute("BEGIN")
        split_inline_parts(connection)
        connection.commit()


def _validate_before_opening(path: Path, key: DatabaseKey | None, latest_version: int) -> None:
    """Reject an invalid file that SQLite would modify just by opening and closing it."""
    if not path.exists():
        return
    has_wal = get_wal_path(path).exists()
    if path.stat().st_size == 0 and (has_wal or key or list_backups(path)):
        raise CorruptDatabaseError(path)
    if not has_wal:
        return
    # Only a read-only connection preserves the WAL. It creates an index file and leaves it.
    index_path = path.with_name(path.name + "-shm")
    index_existed = index_path.exists()
    try:
        with translate_errors(path), closing(connect(path, key, is_read_only=True)) as reader:
            if _read_schema_version(reader, path, latest_version):
                check_integrity(reader, path, key is not None)
    finally:
        if not index_existed:
            index_path.unlink(missing_ok=True)


def _read_schema_version(connection: Connection, path: Path | None, latest_version: int) -> int:
    """Return the schema version, or 0 for an empty file. Raise if it is foreign or too new."""

    def query_integer(sql: str) -> int:
        return int(connection.execute(sql).fetchall()[0][0])

    version = query_integer("PRAGMA user_version")
    if version == 0 and query_integer("SELECT count(*) FROM sqlite_schema") == 0:
        return 0
    if query_integer("PRAGMA application_id") != APPLICATION_ID:
        raise CorruptDatabaseError(path)
    if version > latest_version:
        raise NewerDatabaseError(path)
    return version
