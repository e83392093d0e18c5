"""A simulated page: the browser protocol over a real WebSocket, without a browser."""

import asyncio
import json
import secrets
from contextlib import suppress
from itertools import count

import aiohttp
from cryptography.hazmat.primitives.asymmetric.x25519 import X25519PublicKey

from cat_desktop.delivery.web.channel import HANDSHAKE_INFO, HPKE_SUITE, KEY_BYTES, Channel


class CallError(Exception):
    """An error reply. Its message is the error code."""


class SocketClient:
    """Use as an async context manager. Like the page, it answers each tick with a heartbeat."""

    def __init__(self, origin):
        self.token = ""
        self.sent_frames = []
        self.received_messages = []
        self.changed, self.closed = asyncio.Event(), asyncio.Event()
        self._origin = origin
        self._call_ids = count()
        self._replies = {}

    async def __aenter__(self):
        self._http = aiohttp.ClientSession()
        self.socket = await self._http.ws_connect(f"{self._origin}/socket", origin=self._origin)
        host_key = X25519PublicKey.from_public_bytes(await self.socket.receive_bytes())
        keys = secrets.token_bytes(2 * KEY_BYTES)
        self.handshake = HPKE_SUITE.encrypt(keys, host_key, info=HANDSHAKE_INFO)
        await self.socket.send_bytes(self.handshake)
        self._channel = Channel(send_key=keys[:KEY_BYTES], receive_key=keys[KEY_BYTES:])
        self._reader = asyncio.create_task(self._read_messages())
        return self

    async def __aexit__(self, *_exception):
        self._reader.cancel()
        await self._http.close()

    async def call(self, name, **body):
        call_id = next(self._call_ids)
        self._replies[call_id] = reply_future = asyncio.get_running_loop().create_future()
        await self._send({"id": call_id, "call": name, "token": self.token, "body": body})
        reply = await asyncio.wait_for(reply_future, 60)
        if "error" in reply:
            raise CallError(reply["error"]["code"])
        return reply["result"]

    async def sign_in(self, code, student_id, pin):
        body = {"code": code, "student": student_id, "pin": pin, "computer": str(student_id)}
        self.token = (await self.call("sign-in", **body))["token"]

    async def get_view(self):
        return (await self.call("current"))["view"]

    async def submit(self, view, answer):
        """Return the result of a confirmed submission of `answer` to the item of `view`."""
        body = {"position": view["position"], "itemId": view["itemId"], "isConfirmed": True}
        return await self.call("submit", answer=answer.model_dump(exclude_defaults=True), **body)

    def record_traffic(self, frame=None, message=None):
        if frame:
            self.sent_frames.append(frame)
        else:
            self.received_messages.append(message)

    async def _send(self, message):
        frame = self._channel.encrypt(json.dumps(message).encode())
        self.record_traffic(frame=frame)
        await self.socket.send_bytes(frame)

    async def _read_messages(self):
        with suppress(ConnectionError):
            async for frame in self.socket:
                message = json.loads(self._channel.decrypt(frame.data))
                self.record_traffic(message=message)
                if "id" in message:
                    self._replies.pop(message["id"]).set_result(message)
                elif message["event"] == "changed":
                    self.changed.set()
                elif message["event"] == "tick" and self.token:
                    await self._send({"call": "heartbeat", "token": self.token})
        self.closed.set()
