"""The join code, which encodes the host's address, certificate fingerprint and join secret."""

import hashlib
import secrets
import unicodedata
from dataclasses import dataclass
from ipaddress import IPv4Address, IPv4Network

from cat_desktop.common.messages import UserError

DEFAULT_PORT = 28417
FINGERPRINT_BITS = 40
SECRET_BITS = 20

ALPHABET = "23456789ABCDEFGHJKMNPQRSTUVWXYZ"
"""Omits the ambiguous 0, O, 1, I and L. The check symbol requires its size to be prime."""
SHORT_CODE_LENGTH, LONG_CODE_LENGTH = 18, 24
BROWSER_CODE_LENGTH = 6
_GROUP_SIZE = 3
_BASE = len(ALPHABET)
_PORT_COUNT = 2**16
_COMMON_NETWORKS = tuple(
    map(
        IPv4Network,
        ("10.0.0.0/8", "172.16.0.0/12", "192.168.0.0/16", "169.254.0.0/16", "127.0.0.0/24"),
    )
)
"""A short code indexes their addresses in this order. Any other address, or a port other than
`DEFAULT_PORT`, needs a long code.
"""


def compute_fingerprint(certificate: bytes, secret: int) -> int:
    """Return the first `FINGERPRINT_BITS` of scrypt (Percival, RFC 7914) of a DER `certificate`.

    A slow hash makes the search for a colliding certificate costly. Salting it with `secret`
    prevents that search from starting before the join code is shown.
    """
    salt = f"cat-desktop room {secret}".encode()
    digest = hashlib.scrypt(certificate, salt=salt, n=2**14, r=8, p=1, dklen=FINGERPRINT_BITS // 8)
    return int.from_bytes(digest)


@dataclass(frozen=True)
class JoinCode:
    """A decoded join code. `str` encodes it as a check symbol followed by base-31 digits."""

    address: str
    port: int
    fingerprint: int
    secret: int

    def __str__(self) -> str:
        socket_index, length = _encode_socket_address(IPv4Address(self.address), self.port)
        packed_value = socket_index << FINGERPRINT_BITS | self.fingerprint
        packed_value = packed_value << SECRET_BITS | self.secret
        digits = [packed_value // _BASE**power % _BASE for power in reversed(range(length - 1))]
        digits.insert(0, -_compute_checksum([0, *digits]) % _BASE)
        return group_symbols("".join(ALPHABET[digit] for digit in digits))

    def is_same_session(self, other: JoinCode) -> bool:
        """Return whether `other` is for the same hosted session, possibly at another address."""
        return (self.fingerprint, self.secret) == (other.fingerprint, other.secret)


def generate_browser_code() -> str:
    """Return a random code for browsers, which get the host's address separately."""
    return "".join(secrets.choice(ALPHABET) for _ in range(BROWSER_CODE_LENGTH))


def normalize_code(text: str) -> str:
    """Return only the letters and digits of `text`, in uppercase."""
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKC", text))).upper()


def group_symbols(symbols: str) -> str:
    """Return `symbols` in dash-separated groups of `_GROUP_SIZE`."""
    return "-".join(
        symbols[start : start + _GROUP_SIZE] for start in range(0, len(symbols), _GROUP_SIZE)
    )


def validate_symbols(text: str) -> None:
    """Raise `UserError` if `text` has a letter or digit outside `ALPHABET`."""
    for symbol in normalize_code(text):
        if symbol not in ALPHABET:
            raise UserError("A code never has “{symbol}” in it. Look at it again.", symbol=symbol)


def parse_join_code(text: str) -> JoinCode:
    """Decode `text`, ignoring case and separators.

    Raises:
        UserError: A symbol, the length or the checksum is invalid.
    """
    validate_symbols(text)
    symbols = normalize_code(text)
    if len(symbols) == BROWSER_CODE_LENGTH:
        raise UserError("That is the code for browsers. Type the longer code, for the app.")
    if len(symbols) not in (SHORT_CODE_LENGTH, LONG_CODE_LENGTH):
        raise UserError(
            "A code has {short} letters and digits, or sometimes {long}. You have typed {count}.",
            short=SHORT_CODE_LENGTH,
            long=LONG_CODE_LENGTH,
            count=len(symbols),
        )
    digits = [ALPHABET.index(symbol) for symbol in symbols]
    packed_value = sum(digit * _BASE**power for power, digit in enumerate(reversed(digits[1:])))
    packed_value, secret = divmod(packed_value, 2**SECRET_BITS)
    packed_value, fingerprint = divmod(packed_value, 2**FINGERPRINT_BITS)
    socket_address = _decode_socket_address(packed_value, len(symbols))
    if socket_address is None or _compute_checksum(digits):
        raise UserError("That code has a typing mistake in it. Check each group again.")
    return JoinCode(*socket_address, fingerprint, secret)


def _compute_checksum(digits: list[int]) -> int:
    """Return 0 for a valid code. As in an ISBN, any one substitution or swap changes the sum."""
    return sum(weight * digit for weight, digit in enumerate(digits, start=1)) % _BASE


def _encode_socket_address(address: IPv4Address, port: int) -> tuple[int, int]:
    """Return the index of (`address`, `port`) and the length of the code that holds it."""
    offset = 0
    for network in _COMMON_NETWORKS:
        if port == DEFAULT_PORT and address in network:
            return offset + int(address) - int(network.network_address), SHORT_CODE_LENGTH
        offset += network.num_addresses
    return int(address) * _PORT_COUNT + port, LONG_CODE_LENGTH


def _decode_socket_address(socket_index: int, length: int) -> tuple[str, int] | None:
    """Invert `_encode_socket_address`, or return None if `socket_index` is out of range."""
    if length == LONG_CODE_LENGTH:
        address, port = divmod(socket_index, _PORT_COUNT)
        return (str(IPv4Address(address)), port) if address < 2**32 and port else None
    for network in _COMMON_NETWORKS:
        if socket_index < network.num_addresses:
            return str(network[socket_index]), DEFAULT_PORT
        socket_index -= network.num_addresses
    return None
