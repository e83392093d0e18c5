"""The database connection: transactions and row access."""

import json
import os
import threading
import time
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from functools import cache
from itertools import batched
from pathlib import Path
from typing import Any, BinaryIO, Literal

from sqlcipher3 import Connection

from cat_desktop.common.atomic_write import replace_atomically, sync_file
from cat_desktop.common.messages import UserError
from cat_desktop.storage import documents, files
from cat_desktop.storage.deferred_task import DeferredTask
from cat_desktop.storage.errors import CorruptDatabaseError, translate_errors
from cat_desktop.storage.integrity import check_integrity
from cat_desktop.storage.key_block import store_keyring, write_key_block, write_sidecar
from cat_desktop.storage.keys import DatabaseKey
from cat_desktop.storage.rows import Row, Setting
from cat_desktop.storage.stored_keys import COLUMNS_BY_TABLE

CheckpointMode = Literal["TRUNCATE", "RESTART"]
WriteKind = Literal["insert", "update", "delete"]

_IDLE_SECONDS = 0.2
_MAX_CHECKPOINT_DELAY_SECONDS = 5
_PAGES_PER_COPY_STEP = 128
_YIELD_SECONDS = 0.001


def format_select_list(row_type: type[Row]) -> str:
    """Return the qualified columns of `row_type` in field order, for a SELECT."""
    get_column = COLUMNS_BY_TABLE[row_type.table]
    return ", ".join(f"{row_type.table}.{get_column(name)}" for name in row_type.__match_args__)


@cache
def _build_select(row_type: type[Row], *attributes: str) -> str:
    get_column = COLUMNS_BY_TABLE[row_type.table]
    where = " AND ".join(f"{get_column(name)} IS ?" for name in attributes) or "1"
    return f"SELECT {format_select_list(row_type)} FROM {row_type.table} WHERE {where} ORDER BY id"


@cache
def _build_insert(row_type: type[Row], *attributes: str) -> str:
    columns = ", ".join(map(COLUMNS_BY_TABLE[row_type.table], attributes))
    return f"INSERT INTO {row_type.table} ({columns}) VALUES ({', '.join('?' * len(attributes))})"


class Database:
    """One connection shared by all threads, with one transaction at a time.

    Methods take row attribute names and map them to columns through `stored_keys`. Only `query`
    takes column names. Values are always bound as parameters.
    """

    def __init__(
        self, connection: Connection, path: Path | None, key: DatabaseKey | None = None
    ) -> None:
        self.path = path
        self.key = key
        """None while the file is unencrypted, which it is only until a teacher has signed in."""
        self.is_closed = False
        self.rollback_count = 0
        self.copy_lock = threading.RLock()
        """Held while a copy or backup is written. Acquire it before starting a transaction."""
        self._raw_connection = connection
        self._lock = threading.RLock()
        self._has_uncommitted_documents = False
        self._has_sync_failed = False
        self._observed_change_count = 0
        self._idle_time = 0.0
        self._checkpoint_task = DeferredTask(
            self._run_due_checkpoint, _MAX_CHECKPOINT_DELAY_SECONDS
        )
        self.deferred_tasks = [self._checkpoint_task]
        self.on_document_rollback: Callable[[], None] = lambda: None
        self.on_write: Callable[[WriteKind, Collection[str]], None] = lambda _kind, _names: None
        self.on_backup_finished: Callable[[Exception | None], None] = lambda _error: None
        self.request_backup: Callable[[], None] = lambda: None
        """Schedules a background backup, which starts after the current transaction."""
        self._key_block_file: BinaryIO | None = None
        self._open_key_block_file()

    @property
    def change_count(self) -> int:
        """The number of rows that this connection has written, including rolled-back ones."""
        with self._lock:
            return int(self._connection.total_changes)

    def finish_deferred_work(self) -> None:
        """Perform any pending backup and checkpoint now. Call outside a transaction."""
        for task in self.deferred_tasks:
            self._idle_time = 0.0
            task.flush()

    def close(self) -> None:
        """Close the connection after pending work and any running copy."""
        self.finish_deferred_work()
        with self.copy_lock, self._lock:
            self._try_checkpoint()
            self.is_closed = True
            self._raw_connection.close()
            if self._key_block_file:
                self._key_block_file.close()

    @contextmanager
    def transaction(self) -> Iterator[None]:
        """Run a block atomically. Nested blocks join the outermost one, which commits to disk."""
        with self._lock, translate_errors(self.path):
            if self._connection.in_transaction:
                yield
                return
            self._connection.execute("BEGIN")
            self._has_uncommitted_documents = False
            try:
                yield
                self._connection.commit()
                self._observe_changes()
            except BaseException:
                self.rollback_count += 1
                self._connection.rollback()
                if self._has_uncommitted_documents:
                    self.on_document_rollback()
                raise

    @contextmanager
    def unsynced_transaction(self) -> Iterator[None]:
        """Run an outermost transaction that survives a power cut only after `sync_commits`."""
        with self._lock:
            self.query("PRAGMA synchronous = NORMAL")
            try:
                with self.transaction():
                    yield
            finally:
                self.query("PRAGMA synchronous = FULL")

    def sync_commits(self) -> None:
        """Return once every earlier commit is on disk. Other threads can use the database."""
        if self.path and not self._has_sync_failed:
            try:
                files.sync_wal(self.path)
            except OSError:
                self._has_sync_failed = True
        # A second fsync can succeed without writing what the first one dropped, so write it anew.
        if self._has_sync_failed:
            self.checkpoint()
            self._has_sync_failed = False

    def query(self, sql: str, *values: object) -> list[Any]:
        """Execute `sql` with `values` bound, and return all result rows."""
        with self._lock, translate_errors(self.path):
            rows: list[Any] = self._connection.execute(sql, values).fetchall()
            self._observe_changes()
            return rows

    def query_in_chunks(
        self, sql: str, ids: Iterable[int], chunk_size: int, *values: object
    ) -> list[Any]:
        """Return the rows of `sql` for each `chunk_size` of `ids`, bound first as a JSON array.

        Other threads can use the database between the chunks.
        """
        rows = []
        for chunk in batched(ids, chunk_size, strict=False):
            rows += self.query(sql, json.dumps(chunk), *values)
        return rows

    def execute_many(self, sql: str, rows: Iterable[Sequence[object]]) -> None:
        """Execute `sql` with each of `rows` bound, in one transaction."""
        with self.transaction():
            self._connection.executemany(sql, rows)

    def find[R: Row](self, row_type: type[R], /, **filters: object) -> list[R]:
        """Return the rows of `row_type` whose attributes equal `filters`, oldest first."""
        hashable_type: type = row_type  # mypy mistakes a dataclass for its unhashable instances.
        return [
            row_type(*row)
            for row in self.query(_build_select(hashable_type, *filters), *filters.values())
        ]

    def find_latest[R: Row](self, row_type: type[R], /, **filters: object) -> R | None:
        """Return the newest row of `row_type` whose attributes equal `filters`, or None."""
        hashable_type: type = row_type
        sql = f"{_build_select(hashable_type, *filters)} DESC LIMIT 1"
        return next((row_type(*row) for row in self.query(sql, *filters.values())), None)

    def get[R: Row](self, row_type: type[R], row_id: int) -> R:
        """Return the row of `row_type` with `row_id`, or raise `UserError` if it was deleted."""
        row = self.find_latest(row_type, id=row_id)
        if row is None:
            raise UserError("That record no longer exists.")
        return row

    def insert[R: Row](self, row_type: type[R], /, **values: object) -> R:
        """Insert a row with the attribute `values`, and return it with its defaults filled in."""
        hashable_type: type = row_type
        sql = f"{_build_insert(hashable_type, *values)} RETURNING {format_select_list(row_type)}"
        with self.transaction():
            (row,) = self.query(sql, *values.values())
            self.on_write("insert", values)
        return row_type(*row)

    def insert_many(
        self, row_type: type[Row], attributes: Sequence[str], rows: Iterable[Sequence[object]]
    ) -> None:
        """Insert `rows`, each a sequence of values in the order of `attributes`."""
        hashable_type: type = row_type
        self.execute_many(_build_insert(hashable_type, *attributes), rows)
        self.on_write("insert", attributes)

    def update(self, row: Row, /, **values: object) -> None:
        """Set the attribute `values` on both the stored row and `row`."""
        changes = ", ".join(f"{column} = ?" for column in map(COLUMNS_BY_TABLE[row.table], values))
        self.query(f"UPDATE {row.table} SET {changes} WHERE id = ?", *values.values(), row.id)
        for name, value in values.items():
            setattr(row, name, value)
        self.on_write("update", values)

    def delete(self, row: Row) -> None:
        """Delete `row` and the rows that cascade from it."""
        self.query(f"DELETE FROM {row.table} WHERE id = ?", row.id)
        self.on_write("delete", ())

    def get_setting(self, name: str, default: str = "") -> str:
        """Return the value of the setting `name`, or `default` if it is not set."""
        row = self.find_latest(Setting, name=name)
        return row.value if row else default

    def set_setting(self, name: str, value: str) -> None:
        """Insert or update the setting `name`."""
        # REPLACE would delete and reinsert the row, which also rewrites the index.
        self.query(
            "INSERT INTO settings (name, value) VALUES (?, ?)"
            " ON CONFLICT (name) DO UPDATE SET value = excluded.value",
            name,
            value,
        )

    def remove_setting(self, name: str) -> None:
        """Delete the setting `name` if it exists."""
        self.query("DELETE FROM settings WHERE name = ?", name)

    def store_document(self, content: bytes) -> int:
        """Store immutable `content`, deduplicated by hash, and return its document id."""
        with self.transaction():
            self._has_uncommitted_documents = True
            return documents.store_document(self._connection, content)

    def load_document(self, document_id: int) -> bytes:
        """Return the content of the document with `document_id`."""
        with self._lock, translate_errors(self.path):
            return documents.load_document(self._connection, document_id)

    def free_documents(self) -> None:
        """Delete the documents that no row references. Call outside a transaction."""
        with self._lock, translate_errors(self.path):
            documents.free_documents(self._connection)
            self._observe_changes()

    def request_checkpoint(self) -> None:
        """Schedule a checkpoint for when the database is next idle."""
        self._checkpoint_task.request(_IDLE_SECONDS)

    def checkpoint(self, mode: CheckpointMode = "TRUNCATE") -> None:
        """Make the main file complete by itself. "TRUNCATE" also drops the log's deleted rows."""
        with self._lock:
            ((is_incomplete, *_),) = self.query(f"PRAGMA wal_checkpoint({mode})")
            if self.key and self._key_block_file and not is_incomplete:
                ((page_count,),) = self.query("PRAGMA page_count")
                write_key_block(self._key_block_file, page_count, self.key.keyring)

    def set_key(self, key: DatabaseKey) -> None:
        """Encrypt the database under `key`, or store the new keyring of its current key.

        A kill at any moment leaves either the old or the new state.
        """
        with self.copy_lock, self._lock:
            if self.path and not self.key:
                self._encrypt(self.path, key)
            self.key = key
            self._open_key_block_file()
            self.checkpoint()
            if self._key_block_file:
                os.fsync(self._key_block_file.fileno())

    def copy_to(self, target: Path, key: DatabaseKey | None = None) -> None:
        """Write a verified, owner-only copy to `target` atomically, while other threads work.

        Args:
            target: The file to create or replace.
            key: The key of the copy. By default, that of the database.

        Raises:
            CorruptDatabaseError: The database is damaged. `target` is not modified.
        """
        with self.copy_lock, replace_atomically(target) as temporary_path:
            self._write_copy(temporary_path, key or self.key, target)

    def _write_copy(self, path: Path, key: DatabaseKey | None, reported_path: Path) -> None:
        files.make_private(path)
        try:
            with translate_errors(reported_path):
                if key and (not self.key or key.material != self.key.material):
                    self._export_rows(path, key)
                else:
                    self._copy_pages(path, key)
                with closing(files.connect(path, key)) as copy:
                    check_integrity(copy, self.path, key is not None)
        except CorruptDatabaseError as error:
            raise CorruptDatabaseError(self.path) from error
        if key:
            store_keyring(path, key.keyring)
        else:
            sync_file(path)

    def _copy_pages(self, path: Path, key: DatabaseKey | None) -> None:
        def yield_lock(*_counts: int) -> None:
            self._lock.release()
            # Locks are not fair: without a sleep, this thread would reacquire it immediately.
            time.sleep(_YIELD_SECONDS)
            self._lock.acquire()

        with closing(files.connect(path, key)) as copy:
            # Syncing to a USB drive is slow, so it is deferred until the lock is released.
            copy.executescript("PRAGMA synchronous = OFF; PRAGMA journal_mode = OFF")
            with self._lock:
                self._connection.backup(copy, pages=_PAGES_PER_COPY_STEP, progress=yield_lock)
            copy.execute("PRAGMA journal_mode = DELETE")

    def _export_rows(self, path: Path, key: DatabaseKey) -> None:
        """Copy row by row, since SQLite's backup API cannot add or change encryption."""
        with self._lock:
            connection = self._connection
            connection.execute("ATTACH ? AS copy KEY ?", [str(path), key.format_raw_key()])
            try:
                connection.executescript(
                    "PRAGMA copy.synchronous = OFF; PRAGMA copy.journal_mode = OFF;"
                    "SELECT sqlcipher_export('copy')"
                )
                for name in ("application_id", "user_version"):
                    ((value,),) = connection.execute(f"PRAGMA main.{name}").fetchall()
                    connection.execute(f"PRAGMA copy.{name} = {value}")
            finally:
                connection.execute("DETACH copy")

    def _encrypt(self, path: Path, key: DatabaseKey) -> None:
        # An empty log cannot be replayed into the encrypted file.
        self.checkpoint()
        is_disconnected = False
        try:
            with replace_atomically(path) as temporary_path:
                self._write_copy(temporary_path, key, path)
                self._raw_connection.close()  # Windows cannot replace an open file.
                is_disconnected = True
        finally:
            if is_disconnected:
                self.key = None if files.is_plaintext(path) else key
                with translate_errors(path):
                    self._raw_connection = files.connect_exclusively(path, self.key)
                    self._open_key_block_file()
                    files.enable_writes(self._raw_connection)

    def _open_key_block_file(self) -> None:
        if self.path and self.key:
            write_sidecar(self.path, self.key.keyring)
            # It stays open, because closing it would release SQLite's POSIX locks.
            self._key_block_file = self._key_block_file or self.path.open("r+b", buffering=0)

    def _observe_changes(self) -> None:
        connection = self._raw_connection
        if (
            self.path
            and not connection.in_transaction
            and connection.total_changes != self._observed_change_count
        ):
            self._observed_change_count = connection.total_changes
            self._idle_time = time.monotonic() + _IDLE_SECONDS
            self.request_checkpoint()

    def _run_due_checkpoint(self) -> None:
        """Leave the log's truncation, which takes most of the time, until the writes pause."""
        if time.monotonic() < self._idle_time:
            self._try_checkpoint("RESTART")
            self.request_checkpoint()
        else:
            self._try_checkpoint()

    def _try_checkpoint(self, mode: CheckpointMode = "TRUNCATE") -> None:
        # After a failure, such as a full disk, the log keeps every commit and the next one retries.
        with suppress(UserError, OSError):
            self.checkpoint(mode)

    @property
    def _connection(self) -> Connection:
        if self.is_closed:
            raise UserError(
                "The records were closed or replaced. Close this window and start again."
            )
        return self._raw_connection
