"""Recovery of the readable rows of a damaged database."""

from collections.abc import Iterator
from contextlib import closing
from pathlib import Path
from typing import Any, NamedTuple

import sqlcipher3
from sqlcipher3 import Connection

from cat_desktop.storage.backups import ROTATED_REASONS, list_backups
from cat_desktop.storage.database import Database
from cat_desktop.storage.errors import CorruptDatabaseError
from cat_desktop.storage.files import connect
from cat_desktop.storage.integrity import is_row_intact
from cat_desktop.storage.keys import DatabaseKey
from cat_desktop.storage.migrations import APPLICATION_ID
from cat_desktop.storage.snapshot import create_snapshot

_MAX_ROWID = 2**40
_PROBE_GROWTH_DIVISOR = 8
_DETACHABLE_COLUMNS = {
    ("responses", "shown"),
    ("attempts", "student_id"),
    ("assignments", "class_id"),
}
"""References whose loss leaves the row useful."""


class Salvage(NamedTuple):
    """The outcome of `salvage_database`."""

    database: Database
    """In memory, at the schema version of the damaged file."""
    lost_response_count: int
    """A lower bound, since a response that was lost with its attempt leaves no trace."""


class _Reader:
    """Reads a damaged file. SQLCipher refuses a connection after one bad page, so it reconnects."""

    def __init__(self, path: Path, key: DatabaseKey | None) -> None:
        self._path, self._key = path, key
        self._connection: Connection | None = None

    def close(self) -> None:
        if self._connection:
            self._connection.close()
        self._connection = None

    def read_rows(self, sql: str, *values: object) -> tuple[list[Any], bool]:
        """Return the rows of `sql` up to the first error, and whether there was none."""
        rows = []
        try:
            if not self._connection:
                self._connection = connect(self._path, self._key)
                # This pragma makes SQLite accept a truncated file.
                self._connection.execute("PRAGMA writable_schema = ON")
            for row in self._connection.execute(sql, values):
                rows.append(row)
        except sqlcipher3.DatabaseError, MemoryError:
            self.close()
            return rows, False
        return rows, True

    def read_table(self, table: str) -> tuple[dict[int, Any], list[tuple[int, int]]]:
        """Return the readable rows by rowid, and the open intervals of rowids that are not."""
        select_sql = f'SELECT rowid, * FROM "{table}" WHERE rowid'
        rows: dict[int, Any] = {}
        gaps = []

        def read_row(rowid: int) -> bool:
            found_rows, is_readable = self.read_rows(f"{select_sql} = ?", rowid)
            rows.update((row[0], row[1:]) for row in found_rows)
            return is_readable

        position = 0
        while position < _MAX_ROWID:
            scanned_rows, is_complete = self.read_rows(f"{select_sql} > ? ORDER BY 1", position)
            rows.update((row[0], row[1:]) for row in scanned_rows)
            if is_complete:
                break
            gap_start = scanned_rows[-1][0] if scanned_rows else position
            position = next(filter(read_row, _iterate_probes(gap_start)), _MAX_ROWID)
            gap_end = position
            while gap_start + 1 < gap_end < _MAX_ROWID and read_row(gap_end - 1):
                previous_rows, _ = self.read_rows(
                    f"{select_sql} < ? ORDER BY 1 DESC LIMIT 1", gap_end
                )
                if not previous_rows:
                    break
                gap_end = previous_rows[0][0]
                read_row(gap_end)
            gaps.append((gap_start, gap_end))
        for rowid in [rowid for rowid, row in rows.items() if not is_row_intact(table, row)]:
            del rows[rowid]
            gaps.append((rowid - 1, rowid + 1))
        return rows, gaps


def salvage_database(path: Path, key: DatabaseKey | None) -> Salvage:
    """Return what is readable in the closed database at `path`, which is not modified.

    Unreadable rows are taken from the newest backup. Rows whose parents are lost are dropped.

    Raises:
        CorruptDatabaseError: Not even the schema is readable.
    """
    target = connect(None, None)
    with create_snapshot(path) as copy_path, closing(_Reader(copy_path, key)) as reader:
        schema, is_complete = reader.read_rows(
            "SELECT type, name, sql FROM sqlite_schema WHERE sql != '' AND name NOT LIKE 'sqlite%'"
        )
        versions, _ = reader.read_rows("PRAGMA user_version")
        if not is_complete or reader.read_rows("PRAGMA application_id")[0] != [(APPLICATION_ID,)]:
            raise CorruptDatabaseError(path)
        backup_readers = [_Reader(backup, key) for backup in _list_ancestor_backups(path)]
        for object_type, name, sql in sorted(schema, key=lambda row: row[0] != "table"):
            target.execute(sql)
            if object_type == "table":
                rows, gaps = reader.read_table(name)
                _insert_rows(target, name, list(rows.values()))
                _fill_gaps(target, name, gaps, backup_readers, versions)
        for name, sequence in reader.read_rows("SELECT name, seq FROM sqlite_sequence")[0]:
            sql = "UPDATE sqlite_sequence SET seq = max(seq, ?) WHERE name = ?"
            target.execute(sql, [sequence, name])
    target.execute(f"PRAGMA application_id = {APPLICATION_ID}")
    target.execute(f"PRAGMA user_version = {int(versions[0][0])}")
    database = Database(target, None)
    return Salvage(database, _restore_consistency(database))


def _iterate_probes(start: int) -> Iterator[int]:
    """Yield rowids after `start` at growing distances."""
    distance = 1
    while start + distance < _MAX_ROWID:
        yield start + distance
        distance += 1 + distance // _PROBE_GROWTH_DIVISOR


def _list_ancestor_backups(path: Path) -> Iterator[Path]:
    """Yield the backups since the last restore. Earlier ones may use its row ids for other rows."""
    for backup_path in list_backups(path):
        if not backup_path.stem.endswith(ROTATED_REASONS):
            return
        yield backup_path


def _fill_gaps(
    target: Connection,
    table: str,
    gaps: list[tuple[int, int]],
    backup_readers: list[_Reader],
    versions: list[Any],
) -> None:
    for backup_reader in backup_readers if gaps else ():
        with closing(backup_reader):
            if backup_reader.read_rows("PRAGMA user_version")[0] == versions:
                for gap in gaps:
                    sql = f'SELECT * FROM "{table}" WHERE rowid > ? AND rowid < ?'
                    _insert_rows(target, table, backup_reader.read_rows(sql, *gap)[0])
                return


def _insert_rows(target: Connection, table: str, rows: list[Any]) -> None:
    if rows:
        placeholders = ", ".join("?" * len(rows[0]))
        target.executemany(f'INSERT OR IGNORE INTO "{table}" VALUES ({placeholders})', rows)


def _restore_consistency(database: Database) -> int:
    """Repair broken references and attempts with gaps, and return the lost response count."""
    scored_count_sql = "SELECT count(points) FROM responses WHERE attempt_id = attempts.id"
    ((expected_count,),) = database.query(
        f"""SELECT (SELECT total(max(0, position - ({scored_count_sql}))) FROM attempts)
        + (SELECT count(points) FROM responses)"""
    )
    while violations := database.query(
        """SELECT broken."table", broken.rowid, keys."from"
        FROM pragma_foreign_key_check AS broken
        JOIN pragma_foreign_key_list(broken."table") AS keys ON keys.id = broken.fkid"""
    ):
        for table, rowid, column in violations:
            _repair_reference(database, table, rowid, column)
    # An attempt can continue only with all of its responses and its current item.
    database.query(
        f"""UPDATE attempts SET position = ({scored_count_sql}), status = 'finished',
            stop_reason = iif(stop_reason = '', 'teacher', stop_reason),
            finished_at = coalesce(finished_at, started_at)
        WHERE position != ({scored_count_sql}) OR (status != 'finished' AND NOT EXISTS (
            SELECT 1 FROM responses WHERE attempt_id = attempts.id
            AND responses.position = attempts.position AND shown IS NOT NULL))"""
    )
    return int(expected_count - database.query("SELECT count(points) FROM responses")[0][0])


def _repair_reference(database: Database, table: str, rowid: int, column: str) -> None:
    if (table, column) in _DETACHABLE_COLUMNS:
        database.query(f"UPDATE {table} SET {column} = NULL WHERE rowid = ?", rowid)
    elif (table, column) == ("students", "class_id"):
        database.query(
            "INSERT OR IGNORE INTO classes (id, name)"
            " SELECT class_id, '#' || class_id FROM students WHERE rowid = ?",
            rowid,
        )
    else:
        if table == "document_parts":  # A document without one of its parts is lost too.
            owner_sql = "SELECT document FROM document_parts WHERE id = ?"
            database.query(f"DELETE FROM documents WHERE id = ({owner_sql})", rowid)
        database.query(f'DELETE FROM "{table}" WHERE rowid = ?', rowid)
