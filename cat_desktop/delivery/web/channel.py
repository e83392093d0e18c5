"""The encrypted channel inside a browser's WebSocket. web/src/channel.ts is its other end.

The host sends a new X25519 public key on each connection. The page replies with one key for each
direction, sealed to it with HPKE (RFC 9180). Every later frame is padded JSON under
ChaCha20-Poly1305, with the frame's index as its nonce. So a recorded frame is invalid both later
in its connection and in any other, and no stored key can decrypt it.
"""

from itertools import count

from cryptography.hazmat.primitives import hpke
from cryptography.hazmat.primitives.asymmetric.x25519 import X25519PrivateKey
from cryptography.hazmat.primitives.ciphers.aead import ChaCha20Poly1305

HPKE_SUITE = hpke.Suite(hpke.KEM.X25519, hpke.KDF.HKDF_SHA256, hpke.AEAD.CHACHA20_POLY1305)
HANDSHAKE_INFO = b"cat-desktop browser channel 1"
KEY_BYTES = 32
PADDING_BLOCK_BYTES = 512
_NONCE_BYTES = 12


class Channel:
    """Encrypts outgoing frames with `send_key` and decrypts incoming ones with `receive_key`."""

    def __init__(self, send_key: bytes, receive_key: bytes) -> None:
        self._send_cipher, self._sent_indices = ChaCha20Poly1305(send_key), count()
        self._receive_cipher, self._received_indices = ChaCha20Poly1305(receive_key), count()

    @classmethod
    def from_handshake(cls, private_key: X25519PrivateKey, handshake: bytes) -> Channel:
        """Return the host's end. Raise `InvalidTag` or `ValueError` if `handshake` is invalid."""
        keys = HPKE_SUITE.decrypt(handshake, private_key, info=HANDSHAKE_INFO)
        return cls(send_key=keys[KEY_BYTES:], receive_key=keys[:KEY_BYTES])

    def encrypt(self, json_bytes: bytes) -> bytes:
        """Return the next frame. Trailing spaces hide the exact length of `json_bytes`."""
        padded = json_bytes + b" " * (-len(json_bytes) % PADDING_BLOCK_BYTES)
        nonce = next(self._sent_indices).to_bytes(_NONCE_BYTES)
        return self._send_cipher.encrypt(nonce, padded, None)

    def decrypt(self, frame: bytes) -> bytes:
        """Return the JSON in `frame`. Raise `InvalidTag` if it is altered or not the next one."""
        nonce = next(self._received_indices).to_bytes(_NONCE_BYTES)
        return self._receive_cipher.decrypt(nonce, frame, None)
