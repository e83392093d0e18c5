"""The files that make up one database, and raw connections to them."""

import hashlib
import os
import sys
import zlib
from contextlib import suppress
from pathlib import Path
from urllib.parse import quote

import sqlcipher3

from cat_desktop.common.atomic_write import PRIVATE_FILE_MODE
from cat_desktop.storage.keys import SALT_SIZE, DatabaseKey

PAGE_SIZE = 4096
_PLAINTEXT_HEADER = b"SQLite format 3\0"


def get_wal_path(path: Path) -> Path:
    """Return the write-ahead log of `path`. After a crash it contains the latest changes."""
    return path.with_name(path.name + "-wal")


def sync_wal(path: Path) -> None:
    """Flush the write-ahead log of `path` to the disk, as a commit with full sync does."""
    # SQLite holds no POSIX lock on the log, so closing this descriptor releases none.
    descriptor = os.open(get_wal_path(path), os.O_RDWR)
    try:
        if sys.platform == "darwin":
            import fcntl

            with suppress(OSError):  # Like SQLite, fall back where the file system lacks it.
                fcntl.fcntl(descriptor, fcntl.F_FULLFSYNC)
                return
        os.fsync(descriptor)
    finally:
        os.close(descriptor)


def get_sidecar_path(path: Path) -> Path:
    """Return the file that holds a second copy of the key block of `path`."""
    return path.with_name(path.name + "-keys")


def list_database_files(path: Path) -> tuple[Path, Path, Path]:
    """Return `path`, its write-ahead log and its sidecar, whether or not they exist."""
    return path, get_wal_path(path), get_sidecar_path(path)


def read_header(path: Path) -> bytes:
    """Return the first bytes of `path`: the salt, if the file is encrypted.

    Never call this on a database that this process has open: on POSIX, closing any descriptor of
    a file releases all of the process's locks on it.
    """
    with path.open("rb") as file:
        return file.read(SALT_SIZE)


def is_plaintext(path: Path) -> bool:
    """Return whether `path` starts like an unencrypted SQLite file. See `read_header`."""
    return read_header(path) == _PLAINTEXT_HEADER


def make_private(path: Path) -> None:
    """Create `path` if it is missing, and give only its owner access to it."""
    if not path.exists():
        path.touch(PRIVATE_FILE_MODE)
    with suppress(OSError):  # FAT drives have no permission bits.
        path.chmod(PRIVATE_FILE_MODE)


def connect(
    path: Path | None, key: DatabaseKey | None, *, is_read_only: bool = False
) -> sqlcipher3.Connection:
    """Return an autocommit connection to `path`, or to a new in-memory database if it is None."""
    # `Path.as_uri` would turn a mapped drive into a host name, which SQLite rejects.
    uri = f"file:{quote(str(path), safe='')}{'?mode=ro' * is_read_only}" if path else ":memory:"
    connection = sqlcipher3.connect(
        uri, timeout=0.2, isolation_level=None, check_same_thread=False, uri=True
    )
    connection.execute("PRAGMA cipher_log_level = NONE")
    if key:
        connection.execute(f'PRAGMA key = "{key.format_raw_key()}"')
    # Migrations use these to create documents.
    connection.create_function("sha256", 1, lambda content: hashlib.sha256(content).digest())
    connection.create_function("compress", 1, zlib.compress)
    return connection


def connect_exclusively(path: Path | None, key: DatabaseKey | None) -> sqlcipher3.Connection:
    """Return a connection that keeps its lock until it closes, rejecting a second app instance."""
    connection = connect(path, key)
    connection.execute("PRAGMA locking_mode = EXCLUSIVE")
    return connection


def enable_writes(connection: sqlcipher3.Connection) -> None:
    """Configure `connection` for durable commits, and take the write lock."""
    # `Database.checkpoint` replaces automatic checkpoints, which would drop the key block.
    connection.executescript(
        "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA fullfsync = ON;"
        "PRAGMA wal_autocheckpoint = 0; PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON;"
        "BEGIN EXCLUSIVE; COMMIT;"
    )
