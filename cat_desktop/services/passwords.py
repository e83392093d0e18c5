"""The teacher's password and recovery code, each of which unwraps the database key."""

import secrets
import unicodedata
from abc import ABC, abstractmethod

from cat_desktop.common.messages import UserError
from cat_desktop.common.rate_limiter import RateLimiter
from cat_desktop.storage.backup_editing import protect_backups
from cat_desktop.storage.database import Database
from cat_desktop.storage.keys import DatabaseKey, Keyring, SecretKind
from cat_desktop.storage.stored_keys import PASSWORD_SETTING, RECOVERY_CODE_SETTING

MIN_PASSWORD_LENGTH = 8
_RECOVERY_ALPHABET = "ABCDEFGHJKMNPQRSTVWXYZ23456789"  # No look-alike characters.
_HASH_SETTINGS = {"password": PASSWORD_SETTING, "recovery": RECOVERY_CODE_SETTING}


class AuthenticationError(UserError):
    """A password, recovery code or PIN is incorrect."""


def generate_recovery_code() -> str:
    """Return a random code of 98 bits, in five groups of four characters."""
    return "-".join("".join(secrets.choice(_RECOVERY_ALPHABET) for _ in range(4)) for _ in range(5))


def normalize_code(code: str) -> str:
    """Return a typed recovery code or PIN in upper case, without separators."""
    return "".join(filter(str.isalnum, code)).upper()


def validate_new_password(password: str) -> None:
    if len(password) < MIN_PASSWORD_LENGTH:
        raise UserError(
            "Choose a password of {length} characters or more.", length=MIN_PASSWORD_LENGTH
        )


def _normalize_secret(kind: SecretKind, secret: str) -> str:
    # Keyboards differ in which Unicode sequence they produce for an accented letter.
    return unicodedata.normalize("NFKC", secret) if kind == "password" else normalize_code(secret)


def _wrap_key(key: DatabaseKey, kind: SecretKind, secret: str) -> DatabaseKey:
    return key.with_secret(kind, _normalize_secret(kind, secret))


class Credentials(ABC):
    """Verifies the teacher's secrets. Hashing is deliberately slow: call it off the UI thread."""

    def __init__(self) -> None:
        self._secret_rate_limiter = RateLimiter()

    @abstractmethod
    def has_password(self) -> bool: ...

    @abstractmethod
    def is_encrypted(self) -> bool:
        """Return whether a key exists. If not, `set_password` creates it and a recovery code."""

    @abstractmethod
    def set_password(self, password: str, recovery_code: str = "") -> str:
        """Set `password`, and `recovery_code` if given. Return the new code, if there is one."""

    @abstractmethod
    def _is_correct(self, kind: SecretKind, secret: str) -> bool: ...

    def verify_password(self, password: str) -> None:
        """Raise `AuthenticationError` unless `password` is the teacher's password."""
        if not self._verify_secret("password", password):
            raise AuthenticationError("That is not the password.")

    def verify_recovery_code(self, code: str) -> None:
        """Raise `AuthenticationError` unless `code` is the recovery code."""
        if not self._verify_secret("recovery", code):
            raise AuthenticationError("That is not the recovery code.")
        self._secret_rate_limiter.clear_failures("password")

    def verify_either_secret(self, secret: str) -> SecretKind:
        """Return whether `secret` is the password or the recovery code, or raise if neither."""
        kind: SecretKind
        for kind in ("password", "recovery"):
            if self._verify_secret(kind, secret):
                return kind
        raise AuthenticationError("That is not the password or the recovery code of this file.")

    def _verify_secret(self, kind: SecretKind, secret: str) -> bool:
        self._secret_rate_limiter.check_limit(kind)
        is_correct = self._is_correct(kind, _normalize_secret(kind, secret))
        if is_correct:
            self._secret_rate_limiter.clear_failures(kind)
        else:
            self._secret_rate_limiter.record_failure(kind)
        return is_correct


class LockedCredentials(Credentials):
    """The credentials of an encrypted file that is not open. A correct secret sets `key`."""

    def __init__(self, keyring: Keyring) -> None:
        super().__init__()
        self.keyring = keyring
        self.key: DatabaseKey | None = None

    def has_password(self) -> bool:
        return True

    def is_encrypted(self) -> bool:
        return True

    def set_password(self, password: str, recovery_code: str = "") -> str:
        """Wrap `key` under `password`. Opening the database with `key` stores the change."""
        validate_new_password(password)
        assert self.key is not None
        assert not recovery_code, "recovery_code can change only in an open database"
        self.key = _wrap_key(self.key, "password", password)
        return ""

    def _is_correct(self, kind: SecretKind, secret: str) -> bool:
        key = self.keyring.unlock(kind, secret)
        self.key = key or self.key
        return key is not None


class DatabaseCredentials(Credentials):
    """The credentials of an open database. An unencrypted version 1 file stores their hashes."""

    def __init__(self, database: Database) -> None:
        super().__init__()
        self._database = database

    def has_password(self) -> bool:
        return self.is_encrypted() or bool(self._database.get_setting(PASSWORD_SETTING))

    def is_encrypted(self) -> bool:
        return self._database.key is not None

    def set_password(self, password: str, recovery_code: str = "") -> str:
        """Set `password`, encrypting the database and its backups if they are not yet.

        An encrypted database keeps its recovery code unless `recovery_code` is given, so that the
        code still opens every earlier export. Return the new code, or an empty string.
        """
        validate_new_password(password)
        if not self.is_encrypted():
            recovery_code = recovery_code or generate_recovery_code()
        key = _wrap_key(self._database.key or DatabaseKey.generate(), "password", password)
        self._store_key(_wrap_key(key, "recovery", recovery_code) if recovery_code else key)
        return recovery_code

    def set_recovery_code(self, recovery_code: str) -> None:
        """Replace the recovery code of an encrypted database and of its backups."""
        assert self._database.key is not None
        self._store_key(_wrap_key(self._database.key, "recovery", recovery_code))

    def _store_key(self, key: DatabaseKey) -> None:
        self._database.set_key(key)
        for setting_name in _HASH_SETTINGS.values():
            self._database.remove_setting(setting_name)
        protect_backups(self._database)

    def _is_correct(self, kind: SecretKind, secret: str) -> bool:
        from argon2 import PasswordHasher
        from argon2.exceptions import InvalidHashError, VerificationError

        if key := self._database.key:
            return key.keyring.unlock(kind, secret) is not None
        stored_hash = self._database.get_setting(_HASH_SETTINGS[kind])
        try:
            return PasswordHasher().verify(stored_hash, secret.encode(errors="replace"))
        except VerificationError, InvalidHashError:
            return False


def unlock_keyring(keyring: Keyring, secret: str) -> DatabaseKey:
    """Return the key for the password or recovery code `secret`, or raise `AuthenticationError`."""
    credentials = LockedCredentials(keyring)
    credentials.verify_either_secret(secret)
    assert credentials.key is not None
    return credentials.key


def adopt_password(key: DatabaseKey, password: str) -> DatabaseKey:
    """Return `key` with `password`, which a restored file brings, in place of its own."""
    return _wrap_key(key, "password", password)
