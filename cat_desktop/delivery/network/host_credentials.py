"""The TLS key, join codes and session tokens of a host, persisted across restarts."""

import hashlib
import secrets
import shutil
import ssl
import tempfile
import threading
import time
from contextlib import nullcontext, suppress
from datetime import UTC, datetime, timedelta
from pathlib import Path
from typing import NamedTuple

from cryptography import x509
from cryptography.hazmat.primitives import hashes
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.serialization import Encoding, NoEncryption, PrivateFormat
from pydantic import Field, model_validator

from cat_desktop.common.atomic_write import write_atomically
from cat_desktop.common.stored_model import StoredModel
from cat_desktop.delivery.network import stored_keys
from cat_desktop.delivery.network.join_code import (
    SECRET_BITS,
    JoinCode,
    compute_fingerprint,
    generate_browser_code,
)

MAX_SESSION_HOURS = 12
_CLOCK_JUMP_SECONDS = 60


class Grant(NamedTuple):
    """What a session token authorizes."""

    assignment_uid: str
    attempt_uid: str


class HostedAssignment(StoredModel, alias_generator=stored_keys.HOSTED_ASSIGNMENT):
    """The codes and session tokens of one assignment on a host."""

    assignment_uid: str
    secret: int
    fingerprint: int
    started_at: float
    browser_code: str = Field(default_factory=generate_browser_code)
    attempt_uid_by_token_hash: dict[str, str] = {}
    """Keyed by the SHA-256 of each attempt's only valid session token."""


class HostState(StoredModel, alias_generator=stored_keys.HOST_STATE):
    """The content of `sitting.json`."""

    version: int
    address: str
    port: int
    assignments: tuple[HostedAssignment, ...] = ()
    ended_token_hashes: frozenset[str] = frozenset()
    """The tokens of assignments that are no longer hosted, so that their clients learn why."""

    @model_validator(mode="before")
    @classmethod
    def _migrate_version_1(cls, data: object) -> object:
        if isinstance(data, dict) and data.get("version", 1) == 1:
            return data | stored_keys.HOST_STATE.encode({"version": 2, "assignments": [data]})
        return data


class HostCredentials:
    """The `HostState` and the TLS key stored in `directory`. Every change is written durably.

    With `directory` None, nothing is stored. It can be shared between threads.
    """

    def __init__(self, directory: Path | None, state: HostState, key_path: Path) -> None:
        self._directory = directory
        self.state = state
        self._state_lock = threading.RLock()
        self._clock_offset = time.time() - time.monotonic()
        self.tls_context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
        self.tls_context.minimum_version = ssl.TLSVersion.TLSv1_3
        self.tls_context.load_cert_chain(key_path)
        certificate = x509.load_pem_x509_certificate(key_path.read_bytes())
        self._certificate_der = certificate.public_bytes(Encoding.DER)

    @classmethod
    def create(cls, directory: Path | None, address: str, port: int) -> HostCredentials:
        """Generate a key and a certificate, replacing any stored in `directory`."""
        private_key = ec.generate_private_key(ec.SECP256R1())
        identity_pem = private_key.private_bytes(
            Encoding.PEM, PrivateFormat.PKCS8, NoEncryption()
        ) + _create_self_signed_certificate(private_key).public_bytes(Encoding.PEM)
        state = HostState(version=stored_keys.HOST_STATE_VERSION, address=address, port=port)
        # The ssl module loads keys only from files.
        with (
            nullcontext(directory) if directory else tempfile.TemporaryDirectory() as key_directory
        ):
            key_path = Path(key_directory, stored_keys.HOST_KEY_FILE_NAME)
            key_path.parent.mkdir(parents=True, exist_ok=True, mode=0o700)
            key_path.with_name(stored_keys.HOST_STATE_FILE_NAME).unlink(missing_ok=True)
            write_atomically(key_path, identity_pem)
            return cls(directory, state, key_path)

    @classmethod
    def load(cls, directory: Path) -> HostCredentials | None:
        """Return the credentials in `directory`, or None if there are none.

        Credentials that are corrupt or of a newer version are deleted, which ends their session.
        """
        with suppress(FileNotFoundError, ssl.SSLError, ValueError):
            content = (directory / stored_keys.HOST_STATE_FILE_NAME).read_bytes()
            state = HostState.model_validate_json(content)
            if state.version == stored_keys.HOST_STATE_VERSION:
                return cls(directory, state, directory / stored_keys.HOST_KEY_FILE_NAME)
        shutil.rmtree(directory, ignore_errors=True)
        return None

    def is_expired(self, hosted: HostedAssignment) -> bool:
        """Return whether `hosted` is too old, by a clock that setting the date does not change."""
        with self._state_lock:
            self._compensate_clock_jump()
            current = self.find_assignment(assignment_uid=hosted.assignment_uid) or hosted
            age_seconds = time.monotonic() + self._clock_offset - current.started_at
        return age_seconds > MAX_SESSION_HOURS * 3600

    def find_assignment(self, **attributes: object) -> HostedAssignment | None:
        """Return the hosted assignment that has all of `attributes`, or None."""
        matches = (
            hosted
            for hosted in self.state.assignments
            if all(getattr(hosted, name) == value for name, value in attributes.items())
        )
        return next(matches, None)

    def get_join_code(self, hosted: HostedAssignment) -> JoinCode:
        """Return the code with which the app joins `hosted`."""
        return JoinCode(self.state.address, self.state.port, hosted.fingerprint, hosted.secret)

    def add_assignment(self, assignment_uid: str) -> None:
        """Generate unique codes for `assignment_uid`, unless it is hosted already."""
        while not self.find_assignment(assignment_uid=assignment_uid):
            secret = secrets.randbits(SECRET_BITS)
            hosted = HostedAssignment(
                assignment_uid=assignment_uid,
                secret=secret,
                fingerprint=compute_fingerprint(self._certificate_der, secret),
                started_at=time.monotonic() + self._clock_offset,
            )
            with self._state_lock:
                if not (
                    self.find_assignment(secret=secret)
                    or self.find_assignment(browser_code=hosted.browser_code)
                ):
                    self._update_state(assignments=(*self.state.assignments, hosted))

    def remove_assignment(self, assignment_uid: str) -> None:
        """Permanently invalidate the codes and session tokens of `assignment_uid`."""
        with self._state_lock:
            if hosted := self.find_assignment(assignment_uid=assignment_uid):
                self._update_state(
                    assignments=tuple(
                        other for other in self.state.assignments if other is not hosted
                    ),
                    ended_token_hashes=self.state.ended_token_hashes.union(
                        hosted.attempt_uid_by_token_hash
                    ),
                )

    def issue_token(self, assignment_uid: str, attempt_uid: str) -> str:
        """Return a new session token for `attempt_uid`, revoking its previous one."""
        token = secrets.token_urlsafe(24)
        self._replace_tokens(assignment_uid, attempt_uid, {_hash_token(token): attempt_uid})
        return token

    def revoke_token(self, token: str) -> None:
        """Invalidate `token`, if it is valid."""
        if grant := self.find_grant(token):
            self._replace_tokens(*grant, {})

    def find_grant(self, token: str) -> Grant | None:
        """Return what `token` authorizes, or None if it is not valid."""
        token_hash = _hash_token(token)
        for hosted in self.state.assignments:
            if attempt_uid := hosted.attempt_uid_by_token_hash.get(token_hash):
                return Grant(hosted.assignment_uid, attempt_uid)
        return None

    def has_token_ended(self, token: str) -> bool:
        """Return whether `token` was valid until its assignment was removed."""
        return _hash_token(token) in self.state.ended_token_hashes

    def set_address(self, address: str) -> None:
        """Persist `address` as the one that the join codes contain."""
        self._update_state(address=address)

    def erase(self) -> None:
        """Delete the stored key and state, and store no later change."""
        with self._state_lock:
            directory, self._directory = self._directory, None
            if directory:
                shutil.rmtree(directory, ignore_errors=True)

    def _compensate_clock_jump(self) -> None:
        """Shift the start times with the wall clock, which keeps their ages across a restart."""
        jump_seconds = time.time() - time.monotonic() - self._clock_offset
        if abs(jump_seconds) > _CLOCK_JUMP_SECONDS:
            with suppress(OSError):
                self._update_state(
                    assignments=tuple(
                        hosted.model_copy(update={"started_at": hosted.started_at + jump_seconds})
                        for hosted in self.state.assignments
                    )
                )
                self._clock_offset += jump_seconds

    def _replace_tokens(
        self, assignment_uid: str, attempt_uid: str, new_tokens: dict[str, str]
    ) -> None:
        def replace_in(hosted: HostedAssignment) -> HostedAssignment:
            tokens = hosted.attempt_uid_by_token_hash
            kept_tokens = {key: uid for key, uid in tokens.items() if uid != attempt_uid}
            return hosted.model_copy(update={"attempt_uid_by_token_hash": kept_tokens | new_tokens})

        with self._state_lock:
            self._update_state(
                assignments=tuple(
                    replace_in(hosted) if hosted.assignment_uid == assignment_uid else hosted
                    for hosted in self.state.assignments
                )
            )

    def _update_state(self, **fields: object) -> None:
        with self._state_lock:
            state = self.state.model_copy(update=fields)
            if self._directory:
                path = self._directory / stored_keys.HOST_STATE_FILE_NAME
                write_atomically(path, state.model_dump_json().encode())
            self.state = state


def _hash_token(token: str) -> str:
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()


def _create_self_signed_certificate(private_key: ec.EllipticCurvePrivateKey) -> x509.Certificate:
    """Create a certificate. Clients pin it and ignore its dates, as their clocks may be wrong."""
    name = x509.Name([x509.NameAttribute(x509.NameOID.COMMON_NAME, "CAT Desktop")])
    now, validity_margin = datetime.now(UTC), timedelta(days=2)
    builder = x509.CertificateBuilder(
        name,
        name,
        private_key.public_key(),
        x509.random_serial_number(),
        now - validity_margin,
        now + validity_margin,
    )
    return builder.sign(private_key, hashes.SHA256())
