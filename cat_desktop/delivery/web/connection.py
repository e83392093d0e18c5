"""One browser's WebSocket: the handshake, the limits, the replies and the pushed events."""

import asyncio
import time
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from aiohttp import WSMsgType, web
from cryptography.exceptions import InvalidTag
from cryptography.hazmat.primitives.asymmetric.x25519 import X25519PrivateKey
from pydantic import TypeAdapter, ValidationError

from cat_desktop.common.messages import UserError
from cat_desktop.common.stored_model import FrozenModel
from cat_desktop.delivery.network.protocol import (
    MAX_REQUEST_BYTES,
    RequestRejectedError,
    SafeInteger,
    ShortString,
    create_error_response,
)
from cat_desktop.delivery.network.request_handler import ConnectivityCheck, RequestHandler
from cat_desktop.delivery.web.calls import BrowserCalls
from cat_desktop.delivery.web.channel import Channel
from cat_desktop.services.wording.localization import translate_message

MAX_CALLS_PER_SECOND = 20
MAX_CALL_BURST = 100
_MAX_FRAME_BYTES = 2 * MAX_REQUEST_BYTES
_HANDSHAKE_TIMEOUT_SECONDS = 10
_CLOSE_TIMEOUT_SECONDS = 0.2
_dump_json = TypeAdapter[Any](Any).dump_json


class _Envelope(FrozenModel):
    """A call from the page. One without an `id` gets no reply."""

    id: SafeInteger | None = None
    call: ShortString
    token: ShortString = ""
    body: dict[str, Any] = {}


class BrowserConnection:
    """Serves the calls of the browser at `address`, one at a time."""

    def __init__(
        self,
        handler: RequestHandler | ConnectivityCheck,
        address: str,
        log_error: Callable[[Exception], object],
    ) -> None:
        self._calls = BrowserCalls(handler, address)
        self._log_error = log_error
        self._socket = web.WebSocketResponse(
            timeout=_CLOSE_TIMEOUT_SECONDS, compress=False, max_msg_size=_MAX_FRAME_BYTES
        )
        self._channel: Channel | None = None
        self._next_call_time = 0.0

    async def serve(self, request: web.Request, page_version: str) -> web.WebSocketResponse:
        """Serve the WebSocket of `request` until it closes or sends an invalid frame."""
        await self._socket.prepare(request)
        with suppress(InvalidTag, ValueError, OSError):
            private_key = X25519PrivateKey.generate()
            await self._socket.send_bytes(private_key.public_key().public_bytes_raw())
            async with asyncio.timeout(_HANDSHAKE_TIMEOUT_SECONDS):
                handshake = await self._receive_frame()
            self._channel = channel = Channel.from_handshake(private_key, handshake)
            await self._send_message({"event": "ready", "version": page_version})
            push_task = asyncio.create_task(self._push_events())
            try:
                while True:
                    await self._handle_frame(channel.decrypt(await self._receive_frame()))
                    await self._limit_rate()
            finally:
                push_task.cancel()
        return self._socket

    async def close(self, has_ended: bool) -> None:
        """Close the socket. Unless `has_ended`, the page waits for the host to come back."""
        with suppress(OSError):
            async with asyncio.timeout(_CLOSE_TIMEOUT_SECONDS):
                if has_ended:
                    await self._send_message({"event": "ended"})
                await self._socket.close()

    async def _receive_frame(self) -> bytes:
        message = await self._socket.receive()
        if message.type != WSMsgType.BINARY:
            raise ConnectionAbortedError
        return bytes(message.data)

    async def _send_message(self, message: dict[str, object]) -> None:
        if self._channel:
            await self._socket.send_bytes(self._channel.encrypt(_dump_json(message)))

    async def _handle_frame(self, json_bytes: bytes) -> None:
        envelope = _Envelope.model_validate_json(json_bytes)
        reply: dict[str, object] = {"id": envelope.id}
        try:
            if len(json_bytes) > MAX_REQUEST_BYTES:
                raise RequestRejectedError("too-large")
            reply["result"] = await self._calls.run_call(
                envelope.call, envelope.token, envelope.body
            )
        except ValidationError:
            reply["error"] = self._describe_error(RequestRejectedError("bad-request"))
        except Exception as error:
            reply["error"] = self._describe_error(error)
        if envelope.id is not None:
            await self._send_message(reply)
        elif "error" in reply:
            await self._send_message({"event": "changed"})  # The next call gets the reason.

    def _describe_error(self, error: Exception) -> dict[str, str]:
        response = create_error_response(error, self._log_error)
        message = error.message if isinstance(error, UserError) else response.to_message()
        return {"code": response.error_code, "text": translate_message(message)}

    async def _limit_rate(self) -> None:
        """Delay this connection alone once it is past its burst, so that no call is lost."""
        now = time.monotonic()
        self._next_call_time = max(self._next_call_time, now) + 1 / MAX_CALLS_PER_SECOND
        # This also yields to other connections while this one has frames buffered.
        await asyncio.sleep(self._next_call_time - now - MAX_CALL_BURST / MAX_CALLS_PER_SECOND)

    async def _push_events(self) -> None:
        with suppress(OSError):
            while True:
                has_changed = await self._calls.wait_for_change()
                await self._send_message({"event": "changed" if has_changed else "tick"})
