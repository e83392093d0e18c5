"""Atomic file writes: after a crash or drive removal, either the old or the new content exists."""

import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import partial
from pathlib import Path

PRIVATE_FILE_MODE, SHARED_FILE_MODE = 0o600, 0o666


@contextmanager
def replace_atomically(path: Path) -> Iterator[Path]:
    """Yield a temporary path, which replaces `path` if the block succeeds.

    The block must create the temporary file and sync it to disk. It is deleted on failure.
    """
    temporary_path = path.with_name(path.name + ".part")
    try:
        temporary_path.unlink(missing_ok=True)
        yield temporary_path
        temporary_path.replace(path)
    finally:
        with suppress(OSError):
            temporary_path.unlink(missing_ok=True)
    # A rename is durable only after its directory is synced. Windows cannot open a directory.
    with suppress(OSError):
        directory_descriptor = os.open(path.parent, os.O_RDONLY)
        try:
            os.fsync(directory_descriptor)
        finally:
            os.close(directory_descriptor)


def write_atomically(path: Path, content: bytes, mode: int = PRIVATE_FILE_MODE) -> None:
    """Replace `path` with `content`, using the permission bits `mode`, and sync it to disk."""
    with (
        replace_atomically(path) as temporary_path,
        open(temporary_path, "wb", opener=partial(os.open, mode=mode)) as file,
    ):
        file.write(content)
        file.flush()
        os.fsync(file.fileno())


def sync_file(path: Path) -> None:
    """Flush the operating system's buffers for `path` to disk."""
    with path.open("r+b") as file:
        os.fsync(file.fileno())
