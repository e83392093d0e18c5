"""The code that the teacher shows in the lesson, and the encryption of a package with it."""

import secrets
import unicodedata

from cat_desktop.common.messages import UserError
from cat_desktop.delivery.network.join_code import ALPHABET
from cat_desktop.delivery.offline import encryption
from cat_desktop.delivery.offline.file_formats import CorruptFileError

CODE_LENGTH = 12
"""59 bits, and each guess costs one Argon2id evaluation."""
_GROUP_SIZE = 4
_SALT_BYTES = 16
_KEY_CHECK_END = _SALT_BYTES + 28
"""The salt is followed by an encrypted empty string, which tells a wrong code from corruption."""


def format_code(random_bytes: bytes) -> str:
    """Return a code such as `ABCD-EFGH-JKMN` from `random_bytes`, of which 16 are enough."""
    number, base = int.from_bytes(random_bytes), len(ALPHABET)
    symbols = "".join(ALPHABET[number // base**index % base] for index in range(CODE_LENGTH))
    return "-".join(
        symbols[start : start + _GROUP_SIZE] for start in range(0, CODE_LENGTH, _GROUP_SIZE)
    )


def encrypt_package(code: str, plaintext: bytes) -> bytes:
    """Return a random salt, a key check, and `plaintext` encrypted with a key from `code`."""
    salt = secrets.token_bytes(_SALT_BYTES)
    key = encryption.derive_key(_normalize_code(code), salt)
    key_check = encryption.encrypt_symmetric(key, b"")
    return salt + key_check + encryption.encrypt_symmetric(key, plaintext)


def decrypt_package(code: str, payload: bytes) -> bytes:
    """Invert `encrypt_package`. Raise `UserError` if `code` is wrong or `payload` is corrupt."""
    if len(payload) <= _KEY_CHECK_END:
        raise CorruptFileError
    key = encryption.derive_key(_normalize_code(code), payload[:_SALT_BYTES])
    if encryption.decrypt_symmetric(key, payload[_SALT_BYTES:_KEY_CHECK_END]) is None:
        raise UserError("That is not this test's code. Check it with your teacher.")
    plaintext = encryption.decrypt_symmetric(key, payload[_KEY_CHECK_END:])
    if plaintext is None:
        raise CorruptFileError
    return plaintext


def _normalize_code(code: str) -> str:
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKC", code))).upper()
