"""Translation of SQLite errors into messages for the teacher."""

import zlib
from contextlib import AbstractContextManager
from pathlib import Path

import sqlcipher3

from cat_desktop.common.messages import UserError
from cat_desktop.storage.keys import Keyring


class CorruptDatabaseError(UserError):
    """The file is corrupt or belongs to another program. The remedy is to restore a backup."""

    def __init__(self, path: Path | None) -> None:
        super().__init__(
            "{path} is damaged or is not a CAT Desktop records file. It has not been changed. "
            "Restore a backup to carry on.",
            path=path,
        )


class NewerDatabaseError(UserError):
    """The file has a format version that this app does not know."""

    def __init__(self, path: Path | None) -> None:
        super().__init__(
            "{path} was saved by a newer CAT Desktop. It has not been changed. "
            "Install the newer version on this computer to open it.",
            path=path,
        )


class PasswordRequiredError(UserError):
    """The file is encrypted. `keyring` gives its key for the password or the recovery code."""

    def __init__(self, path: Path, keyring: Keyring) -> None:
        super().__init__("{path} opens only with the teacher's password.", path=path)
        self.keyring = keyring


class DatabaseLockedError(UserError):
    """Another app instance has the database open."""


def _create_user_error(result_code: int, path: Path | None) -> UserError | None:
    if result_code in (sqlcipher3.SQLITE_BUSY, sqlcipher3.SQLITE_LOCKED):
        return DatabaseLockedError(
            "Another copy of CAT Desktop is using {path}. Switch to that window, or close it.",
            path=path,
        )
    if result_code == sqlcipher3.SQLITE_FULL:
        return UserError(
            "The disk that holds {path} is full, so that was not saved. Everything before it is "
            "safe. Free some space and try again.",
            path=path,
        )
    if result_code in (sqlcipher3.SQLITE_CORRUPT, sqlcipher3.SQLITE_NOTADB):
        return CorruptDatabaseError(path)
    if result_code in (
        sqlcipher3.SQLITE_IOERR,
        sqlcipher3.SQLITE_CANTOPEN,
        sqlcipher3.SQLITE_READONLY,
    ):
        return UserError(
            "{path} cannot be read or written. Check that its drive is connected, has free space "
            "and is not read-only, then try again.",
            path=path,
        )
    return None


class _ErrorTranslator:
    """A class, as it wraps every statement and a generator would cost as much as a short one."""

    def __init__(self, path: Path | None) -> None:
        self._path = path

    def __enter__(self) -> None:
        pass

    def __exit__(self, _type: object, error: BaseException | None, _traceback: object) -> None:
        if isinstance(error, zlib.error):
            raise CorruptDatabaseError(self._path) from error
        if isinstance(error, sqlcipher3.DatabaseError):
            # The low byte is the primary result code. Python's own errors carry no code.
            result_code = getattr(error, "sqlite_errorcode", 0) & 0xFF
            if user_error := _create_user_error(result_code, self._path):
                raise user_error from error


def translate_errors(path: Path | None) -> AbstractContextManager[None, None]:
    """Re-raise recognized SQLite and zlib errors as a `UserError` that names `path`."""
    return _ErrorTranslator(path)
