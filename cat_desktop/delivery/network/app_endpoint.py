"""The HTTPS endpoint of the student app: request limits, dispatch and JSON errors."""

import asyncio
from collections.abc import Callable

from aiohttp import web
from pydantic import ValidationError

from cat_desktop.common.stored_model import FrozenModel
from cat_desktop.delivery.network.protocol import (
    HTTP_STATUS_BY_ERROR_CODE,
    MAX_REQUEST_BYTES,
    REQUEST_TYPE_BY_ENDPOINT,
    EmptyResponse,
    JoinRequest,
    LoginRequest,
    PollRequest,
    RequestRejectedError,
    ViewResponse,
    WatchResponse,
    create_error_response,
)
from cat_desktop.delivery.network.request_handler import ConnectivityCheck, RequestHandler
from cat_desktop.delivery.network.stored_keys import PROTOCOL_VERSION

_BODY_TIMEOUT_SECONDS = 10


class AppEndpoint:
    """Passes requests to `handler` on the event loop's thread, as the database is serial anyway."""

    def __init__(
        self, handler: RequestHandler | ConnectivityCheck, log_error: Callable[[Exception], object]
    ) -> None:
        self._handler = handler
        self._log_error = log_error

    async def handle_request(self, request: web.Request) -> web.Response:
        """Return the JSON response to `request`, which is an `ErrorResponse` on any failure."""
        try:
            response, status = await self._dispatch_request(request), 200
        except Exception as error:
            response = error_response = create_error_response(error, self._log_error)
            status = HTTP_STATUS_BY_ERROR_CODE[error_response.error_code]
        return web.Response(
            status=status,
            body=response.model_dump_json().encode(),
            content_type="application/json",
            headers={"Cache-Control": "no-store"},
        )

    async def _dispatch_request(self, request: web.Request) -> FrozenModel:
        endpoint, payload = await _parse_request(request)
        handler, address = self._handler, request.remote or ""
        if isinstance(payload, JoinRequest):
            hosted = await handler.authorize_join(address, secret=payload.secret)
            if isinstance(payload, LoginRequest):
                return handler.handle_login(hosted, payload, address)
            return handler.handle_join(hosted, address)
        if isinstance(handler, ConnectivityCheck):
            raise RequestRejectedError("ended")
        token = request.headers.get("Authorization", "").removeprefix("Bearer ")
        if endpoint == "watch":
            await handler.handle_heartbeat(token)
            return WatchResponse(has_changed=await handler.subscriptions.wait_for_change(token))
        view = await handler.handle_session_request(token, endpoint, payload)
        return ViewResponse.from_view(view, payload.cached_etag) if view else EmptyResponse()


async def _parse_request(request: web.Request) -> tuple[str, JoinRequest | PollRequest]:
    """Return the endpoint and the validated body of `request`."""
    version, _, endpoint = request.path.removeprefix("/").partition("/")
    if version != f"v{PROTOCOL_VERSION}":
        raise RequestRejectedError("other-version")
    if (
        not request.secure
        or endpoint not in REQUEST_TYPE_BY_ENDPOINT
        or request.content_length is None
    ):
        raise RequestRejectedError("bad-request")
    if request.content_length > MAX_REQUEST_BYTES:
        raise RequestRejectedError("too-large")
    try:
        async with asyncio.timeout(_BODY_TIMEOUT_SECONDS):
            body = await request.read()
        return endpoint, REQUEST_TYPE_BY_ENDPOINT[endpoint].model_validate_json(body, by_name=False)
    except (ValidationError, OSError, web.RequestPayloadError) as error:
        raise RequestRejectedError("bad-request") from error
