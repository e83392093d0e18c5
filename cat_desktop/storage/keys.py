"""The random database key, and its wrapping under the password and the recovery code."""

import secrets
from dataclasses import dataclass, field, replace
from typing import Literal, NamedTuple

SecretKind = Literal["password", "recovery"]

KEY_SIZE = 32
SALT_SIZE = 16


class KdfCost(NamedTuple):
    """Argon2id parameters."""

    time_cost: int
    memory_kibibytes: int
    parallelism: int


KDF_COST = KdfCost(3, 65_536, 4)
"""The second recommendation of RFC 9106. Each slot stores the cost that it was created with."""


class KeySlot(NamedTuple):
    """The database key, wrapped (RFC 3394) under a key derived from one secret."""

    cost: KdfCost
    salt: bytes
    wrapped_key: bytes


@dataclass(frozen=True)
class Keyring:
    """The public data that, with either secret, gives the database key."""

    salt: bytes
    """SQLCipher's salt. It is the first bytes of every copy, and so identifies the key."""
    slots: dict[SecretKind, KeySlot]

    def unlock(self, kind: SecretKind, secret: str) -> DatabaseKey | None:
        """Return the key if `secret` opens the slot `kind`, or else None."""
        from cryptography.hazmat.primitives.keywrap import InvalidUnwrap, aes_key_unwrap

        cost, salt, wrapped_key = self.slots[kind]
        try:
            return DatabaseKey(aes_key_unwrap(_derive_key(secret, salt, cost), wrapped_key), self)
        except InvalidUnwrap:
            return None


@dataclass(frozen=True)
class DatabaseKey:
    """An unwrapped key, with the keyring that is stored in each file encrypted under it."""

    material: bytes = field(repr=False)
    keyring: Keyring

    @classmethod
    def generate(cls) -> DatabaseKey:
        """Return a random key with no slots."""
        return cls(secrets.token_bytes(KEY_SIZE), Keyring(secrets.token_bytes(SALT_SIZE), {}))

    def with_secret(self, kind: SecretKind, secret: str) -> DatabaseKey:
        """Return the same key, with the slot `kind` wrapped under `secret`."""
        from cryptography.hazmat.primitives.keywrap import aes_key_wrap

        salt = secrets.token_bytes(SALT_SIZE)
        wrapped_key = aes_key_wrap(_derive_key(secret, salt, KDF_COST), self.material)
        slots = self.keyring.slots | {kind: KeySlot(KDF_COST, salt, wrapped_key)}
        return replace(self, keyring=replace(self.keyring, slots=slots))

    def format_raw_key(self) -> str:
        """Return the key and salt in SQLCipher's raw syntax, which skips its key derivation."""
        return f"x'{self.material.hex()}{self.keyring.salt.hex()}'"


def _derive_key(secret: str, salt: bytes, cost: KdfCost) -> bytes:
    from argon2.low_level import Type, hash_secret_raw

    return hash_secret_raw(secret.encode(errors="replace"), salt, *cost, KEY_SIZE, Type.ID)
