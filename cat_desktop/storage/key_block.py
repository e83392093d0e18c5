"""The key block: a file's keyring, stored in one extra page after its last database page.

SQLite takes the page count from the header, so it ignores the block. A checkpoint can overwrite
it, so it is rewritten after each one, and a sidecar file covers a crash between the two steps.
"""

import json
import os
import zlib
from pathlib import Path
from typing import BinaryIO

from cat_desktop.common.atomic_write import write_atomically
from cat_desktop.storage.errors import NewerDatabaseError
from cat_desktop.storage.files import PAGE_SIZE, get_sidecar_path
from cat_desktop.storage.keys import KdfCost, Keyring, KeySlot
from cat_desktop.storage.stored_keys import KEY_BLOCK_MAGIC, KEY_BLOCK_VERSION

_CHECKSUM_SIZE = 4
_MAX_KDF_COST = KdfCost(16, 1_048_576, 16)


def read_keyring(path: Path) -> Keyring | None:
    """Return the keyring in the file at `path` or else in its sidecar, or None if there is none."""
    for candidate_path in (path, get_sidecar_path(path)):
        if candidate_path.is_file():
            with candidate_path.open("rb") as file:
                if keyring := _decode_block(_read_last_page(file), path):
                    return keyring
    return None


def write_key_block(file: BinaryIO, page_count: int, keyring: Keyring) -> None:
    """Make `keyring` the end of `file`, directly after `page_count` database pages."""
    file.seek(page_count * PAGE_SIZE)
    file.write(_encode_block(keyring))
    file.truncate()
    file.flush()


def store_keyring(path: Path, keyring: Keyring) -> None:
    """Add or replace the key block of the closed database at `path`, and sync it to disk."""
    with path.open("r+b") as file:
        has_block = _read_last_page(file).startswith(KEY_BLOCK_MAGIC)
        write_key_block(file, -(-file.tell() // PAGE_SIZE) - has_block, keyring)
        os.fsync(file.fileno())


def write_sidecar(path: Path, keyring: Keyring) -> None:
    """Store `keyring` beside the database at `path`, unless it is there already."""
    sidecar_path, block = get_sidecar_path(path), _encode_block(keyring)
    if not sidecar_path.exists() or sidecar_path.read_bytes() != block:
        write_atomically(sidecar_path, block)


def _read_last_page(file: BinaryIO) -> bytes:
    file.seek(max(0, file.seek(0, os.SEEK_END) - PAGE_SIZE))
    return file.read()


def _compute_checksum(body: bytes) -> bytes:
    return zlib.crc32(body).to_bytes(_CHECKSUM_SIZE)


def _encode_block(keyring: Keyring) -> bytes:
    slots = {
        kind: [slot.cost, slot.salt.hex(), slot.wrapped_key.hex()]
        for kind, slot in keyring.slots.items()
    }
    content = json.dumps([KEY_BLOCK_VERSION, keyring.salt.hex(), slots], sort_keys=True)
    body = (KEY_BLOCK_MAGIC + content.encode()).ljust(PAGE_SIZE - _CHECKSUM_SIZE)
    return body + _compute_checksum(body)


def _decode_block(block: bytes, path: Path) -> Keyring | None:
    body, checksum = block[:-_CHECKSUM_SIZE], block[-_CHECKSUM_SIZE:]
    if not body.startswith(KEY_BLOCK_MAGIC) or checksum != _compute_checksum(body):
        return None
    version, *content = json.loads(body.removeprefix(KEY_BLOCK_MAGIC))
    if version != KEY_BLOCK_VERSION:
        raise NewerDatabaseError(path)
    file_salt, stored_slots = content
    slots = {
        kind: KeySlot(KdfCost(*cost), bytes.fromhex(salt), bytes.fromhex(wrapped_key))
        for kind, (cost, salt, wrapped_key) in stored_slots.items()
    }
    for slot in slots.values():
        if any(value > limit for value, limit in zip(slot.cost, _MAX_KDF_COST, strict=True)):
            raise NewerDatabaseError(path)
    return Keyring(bytes.fromhex(file_salt), slots)
