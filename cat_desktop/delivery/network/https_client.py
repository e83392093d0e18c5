"""The student's HTTPS client. It sends nothing until the certificate matches the join code."""

import copy
import errno
import socket
import ssl
from collections import deque
from http import HTTPStatus
from http.client import HTTPException, HTTPResponse, HTTPSConnection
from typing import Any

from pydantic import ValidationError

from cat_desktop.common.messages import UserError
from cat_desktop.common.stored_model import FrozenModel
from cat_desktop.delivery.network.join_code import JoinCode, compute_fingerprint
from cat_desktop.delivery.network.protocol import (
    MAX_REQUEST_BYTES,
    MAX_RESPONSE_BYTES,
    ErrorResponse,
    RequestRejectedError,
)
from cat_desktop.delivery.network.stored_keys import PROTOCOL_VERSION

CONNECT_TIMEOUT_SECONDS = 4.0
RESPONSE_TIMEOUT_SECONDS = 10.0
_NO_ROUTE_ERRNOS = (errno.ENETUNREACH, errno.EHOSTUNREACH, errno.ENETDOWN)


class HostUnreachableError(UserError):
    """The host did not respond. The message names the likely cause."""


class CertificateMismatchError(HostUnreachableError):
    """The server's certificate does not match the fingerprint in the join code."""

    def __init__(self) -> None:
        super().__init__(
            "The computer that answered does not match this code, so nothing was sent to it. "
            "The code may be old or mistyped: check it with your teacher."
        )


class _BufferedHTTPSConnection(HTTPSConnection):
    """Sends the headers and the body in one packet, so that the host wakes once per request."""

    # An automatic reconnection would skip the certificate check.
    auto_open = 0
    _send_buffer = b""

    def send(self, data: Any) -> None:
        self._send_buffer += data

    def getresponse(self) -> HTTPResponse:
        request, self._send_buffer = self._send_buffer, b""
        super().send(request)
        return super().getresponse()


class HostConnection:
    """A keep-alive connection to the host. It is not thread-safe and never uses a proxy."""

    def __init__(self, join_code: JoinCode) -> None:
        self.join_code = join_code
        self.token = ""
        self.fallback_addresses: deque[str] = deque()
        """Other names and addresses of the host. One is tried, in rotation, after each failure."""
        self._address = join_code.address
        self._pinned_certificate = b""
        self._transport: HTTPSConnection | None = None
        # The fingerprint replaces certificate authority and host name validation.
        self._tls_context = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
        self._tls_context.check_hostname = False
        self._tls_context.verify_mode = ssl.CERT_NONE
        self._tls_context.minimum_version = ssl.TLSVersion.TLSv1_3

    def send_request[ResponseT: FrozenModel](
        self, endpoint: str, request: FrozenModel, response_type: type[ResponseT]
    ) -> ResponseT:
        """Post `request` to `endpoint` and parse the response as `response_type`.

        Raises:
            RequestRejectedError: The host returned an error, or uses another protocol version.
            HostUnreachableError: The host did not respond.
        """
        body = request.model_dump_json(exclude_defaults=True).encode()
        if len(body) > MAX_REQUEST_BYTES:
            raise RequestRejectedError("too-large")
        status, content = self.post(f"/v{PROTOCOL_VERSION}/{endpoint}", body)
        try:
            if status == HTTPStatus.OK:
                return response_type.model_validate_json(content)
            raise RequestRejectedError(ErrorResponse.model_validate_json(content))
        except ValidationError as error:
            raise RequestRejectedError("other-version") from error

    def post(self, path: str, body: bytes) -> tuple[int, bytes]:
        """Post `body` to `path`, and return the response's status and body.

        Every endpoint is idempotent, so a request on a stale connection is retried on a new one.
        """
        try:
            if self._transport:
                try:
                    return self._perform_round_trip(self._transport, path, body)
                except ConnectionError, ssl.SSLError, HTTPException:
                    self.close()
            self._transport = self._connect_with_fallback()
            return self._perform_round_trip(self._transport, path, body)
        except (OSError, HTTPException) as error:
            self.close()
            raise self._diagnose_error(error) from error

    def duplicate(self) -> HostConnection:
        """Return a new connection with the same address, token and pinned certificate."""
        connection = copy.copy(self)
        connection._transport, connection.fallback_addresses = None, deque()
        return connection

    def close(self) -> None:
        if self._transport:
            self._transport.close()
            self._transport = None

    def _perform_round_trip(
        self, transport: HTTPSConnection, path: str, body: bytes
    ) -> tuple[int, bytes]:
        headers = {"Content-Type": "application/json"}
        if self.token:
            headers["Authorization"] = f"Bearer {self.token}"
        transport.request("POST", path, body, headers)
        with transport.getresponse() as response:
            if response.length is None or response.length > MAX_RESPONSE_BYTES:
                raise HTTPException
            return response.status, response.read()

    def _connect_with_fallback(self) -> HTTPSConnection:
        try:
            return self._connect(self._address)
        except (OSError, CertificateMismatchError) as error:
            if not self.fallback_addresses:
                raise
            self.fallback_addresses.rotate(-1)
            try:
                transport = self._connect(self.fallback_addresses[-1])
            except OSError, CertificateMismatchError, UnicodeError:
                raise error from None
            self._address, self.fallback_addresses[-1] = self.fallback_addresses[-1], self._address
            return transport

    def _connect(self, address: str) -> HTTPSConnection:
        port = self.join_code.port
        transport = _BufferedHTTPSConnection(
            address, port, timeout=CONNECT_TIMEOUT_SECONDS, context=self._tls_context
        )
        try:
            transport.connect()
            self._verify_certificate(transport.sock.getpeercert(binary_form=True) or b"")
        except BaseException:
            transport.close()
            raise
        transport.sock.settimeout(RESPONSE_TIMEOUT_SECONDS)
        return transport

    def _verify_certificate(self, certificate: bytes) -> None:
        """Check the fingerprint on the first connection, and the whole certificate afterward."""
        if not self._pinned_certificate:
            fingerprint = compute_fingerprint(certificate, self.join_code.secret)
            if fingerprint == self.join_code.fingerprint:
                self._pinned_certificate = certificate
        if not self._pinned_certificate or certificate != self._pinned_certificate:
            raise CertificateMismatchError

    def _diagnose_error(self, error: Exception) -> HostUnreachableError:
        address, port = self.join_code.address, self.join_code.port
        if isinstance(error, ConnectionRefusedError):
            return HostUnreachableError(
                "The teacher's computer ({address}) is there, but no sitting answers on port "
                "{port}. The sitting has not started or has stopped, or a firewall is refusing it.",
                address=address,
                port=port,
            )
        if isinstance(error, PermissionError):
            return HostUnreachableError(
                "This computer's firewall does not let CAT Desktop use port {port}.", port=port
            )
        if isinstance(error, socket.gaierror) or getattr(error, "errno", None) in _NO_ROUTE_ERRNOS:
            return HostUnreachableError(
                "This computer cannot find the teacher's ({address}). One of them is probably "
                "offline or on the wrong network. Check the cable or the Wi-Fi.",
                address=address,
            )
        if isinstance(error, TimeoutError):
            return HostUnreachableError(
                "The teacher's computer ({address}) does not answer. Its firewall is probably "
                "blocking port {port}, or this computer is on another network, such as the "
                "guest Wi-Fi.",
                address=address,
                port=port,
            )
        return HostUnreachableError(
            "The connection to {address} was cut. A firewall or a web filter may be in the way, "
            "or another program may be using port {port}.",
            address=address,
            port=port,
        )
