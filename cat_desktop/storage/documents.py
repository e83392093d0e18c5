"""Immutable, compressed documents, stored once for each content and freed when unreferenced.

A long base64 string inside a document, such as a picture, is stored as a document of its own, so
every version of a bank and every item instance share one copy of it.
"""

import hashlib
import re
import zlib

from sqlcipher3 import Connection

_MIN_PART_SIZE = 1024
_PART_PATTERN = re.compile(rb'"([\w+/=-]{%d,}+)"' % _MIN_PART_SIZE)


def store_document(connection: Connection, content: bytes) -> int:
    """Store `content` unless it exists, and return its id. Call inside a transaction."""
    digest = hashlib.sha256(content).digest()
    if rows := connection.execute("SELECT id FROM documents WHERE digest = ?", [digest]).fetchall():
        return int(rows[0][0])
    remainder, parts = _extract_parts(content)
    document_id: int = connection.execute(
        "INSERT INTO documents (digest, content) VALUES (?, ?)", [digest, zlib.compress(remainder)]
    ).lastrowid
    _store_parts(connection, document_id, parts)
    return document_id


def load_document(connection: Connection, document_id: int) -> bytes:
    """Return the content of `document_id`, with its parts reinserted."""
    (_, compressed), *parts = connection.execute(
        """SELECT -1, content FROM documents WHERE id = ?1 UNION ALL
        SELECT start, content FROM document_parts JOIN documents ON documents.id = part
        WHERE document = ?1 ORDER BY 1""",
        [document_id],
    ).fetchall()
    remainder, pieces, previous_start = zlib.decompress(compressed), [], 0
    for start, compressed_part in parts:
        pieces += [remainder[previous_start:start], zlib.decompress(compressed_part)]
        previous_start = start
    return b"".join([*pieces, remainder[previous_start:]])


def split_inline_parts(connection: Connection) -> None:
    """Extract the parts of documents stored by schema version 1. Call inside a transaction."""
    for (document_id,) in connection.execute("SELECT id FROM documents").fetchall():
        select_sql = "SELECT content FROM documents WHERE id = ?"
        ((compressed,),) = connection.execute(select_sql, [document_id]).fetchall()
        remainder, parts = _extract_parts(zlib.decompress(compressed))
        if parts:
            update_sql = "UPDATE documents SET content = ? WHERE id = ?"
            connection.execute(update_sql, [zlib.compress(remainder), document_id])
            _store_parts(connection, document_id, parts)


def free_documents(connection: Connection) -> None:
    """Delete the documents that no foreign key references. Call outside a transaction."""
    columns = connection.execute(
        """SELECT name, "from" FROM sqlite_schema, pragma_foreign_key_list(name)
        WHERE type = 'table' AND "table" = 'documents' AND name != 'document_parts'"""
    ).fetchall()
    references = " UNION ".join(
        f"SELECT {column} FROM {table} WHERE {column} IS NOT NULL" for table, column in columns
    )
    # Enforcement would scan every referencing table again for each deleted document.
    connection.execute("PRAGMA foreign_keys = OFF")
    try:
        connection.executescript(
            f"""BEGIN;
            DELETE FROM document_parts WHERE document NOT IN ({references});
            DELETE FROM documents
            WHERE id NOT IN ({references} UNION SELECT part FROM document_parts);
            COMMIT;"""
        )
    finally:
        connection.rollback()
        connection.execute("PRAGMA foreign_keys = ON")


def _extract_parts(content: bytes) -> tuple[bytes, dict[int, bytes]]:
    """Return `content` without its parts, and the parts by their offset in that remainder."""
    parts, removed_size = {}, 0

    def remove_part(match: re.Match[bytes]) -> bytes:
        nonlocal removed_size
        parts[match.start(1) - removed_size] = match[1]
        removed_size += len(match[1])
        return b'""'

    return _PART_PATTERN.sub(remove_part, content), parts


def _store_parts(connection: Connection, document_id: int, parts: dict[int, bytes]) -> None:
    for start, part in parts.items():
        connection.execute(
            "INSERT INTO document_parts (document, start, part) VALUES (?, ?, ?)",
            [document_id, start, store_document(connection, part)],
        )
