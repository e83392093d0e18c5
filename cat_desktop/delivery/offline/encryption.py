"""Encryption of offline files with library HPKE (RFC 9180), Argon2id (RFC 9106) and AES-GCM."""

import secrets

from argon2.low_level import Type, hash_secret_raw
from cryptography.exceptions import InvalidTag
from cryptography.hazmat.primitives import hpke
from cryptography.hazmat.primitives.asymmetric.x25519 import X25519PrivateKey, X25519PublicKey
from cryptography.hazmat.primitives.ciphers.aead import AESGCM

_HPKE_SUITE = hpke.Suite(hpke.KEM.X25519, hpke.KDF.HKDF_SHA256, hpke.AEAD.AES_128_GCM)
_HPKE_INFO = b"cat-desktop result 1"
_NONCE_BYTES = 12


def derive_public_key(private_key: bytes) -> bytes:
    """Return the raw X25519 public key of `private_key`."""
    return X25519PrivateKey.from_private_bytes(private_key).public_key().public_bytes_raw()


def encrypt_asymmetric(public_key: bytes, plaintext: bytes) -> bytes:
    """Encrypt `plaintext` with HPKE for the owner of `public_key`."""
    return _HPKE_SUITE.encrypt(
        plaintext, X25519PublicKey.from_public_bytes(public_key), info=_HPKE_INFO
    )


def decrypt_asymmetric(private_key: bytes, ciphertext: bytes) -> bytes | None:
    """Return the plaintext, or None if `ciphertext` was modified or is for another key."""
    try:
        return _HPKE_SUITE.decrypt(
            ciphertext, X25519PrivateKey.from_private_bytes(private_key), info=_HPKE_INFO
        )
    except InvalidTag, ValueError:
        return None


def derive_key(secret: str, salt: bytes) -> bytes:
    """Derive a key from a PIN or package code. It is slow, to resist offline guessing."""
    normalized_secret = "".join(secret.split()).encode(errors="replace")
    return hash_secret_raw(
        normalized_secret,
        salt,
        time_cost=3,
        memory_cost=64 * 1024,
        parallelism=1,
        hash_len=32,
        type=Type.ID,
    )


def encrypt_symmetric(key: bytes, plaintext: bytes, associated_data: bytes = b"") -> bytes:
    """Return a random nonce followed by the AES-GCM encryption of `plaintext`."""
    nonce = secrets.token_bytes(_NONCE_BYTES)
    return nonce + AESGCM(key).encrypt(nonce, plaintext, associated_data)


def decrypt_symmetric(key: bytes, ciphertext: bytes, associated_data: bytes = b"") -> bytes | None:
    """Invert `encrypt_symmetric`, or return None if authentication fails."""
    try:
        return AESGCM(key).decrypt(
            ciphertext[:_NONCE_BYTES], ciphertext[_NONCE_BYTES:], associated_data
        )
    except InvalidTag, ValueError:
        return None
