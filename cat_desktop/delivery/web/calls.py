"""The calls of the page. web/src/protocol.ts lists their bodies and results."""

import asyncio
from contextlib import suppress
from functools import partial
from typing import Annotated, Any

from pydantic import Field, TypeAdapter

from cat_desktop.common.messages import UserError
from cat_desktop.delivery.network.host_credentials import HostedAssignment
from cat_desktop.delivery.network.join_code import (
    BROWSER_CODE_LENGTH,
    normalize_code,
    validate_symbols,
)
from cat_desktop.delivery.network.protocol import (
    PUSH_INTERVAL_SECONDS,
    AnswerRequest,
    LoginRequest,
    PollRequest,
    RequestRejectedError,
    SafeInteger,
    ShortString,
)
from cat_desktop.delivery.network.request_handler import ConnectivityCheck, RequestHandler
from cat_desktop.delivery.web import view_models
from cat_desktop.delivery.web.item_models import render_preview
from cat_desktop.item_bank.item_presentation import MathInputSpec
from cat_desktop.services.session import SessionView
from cat_desktop.services.wording import warm_up
from cat_desktop.services.wording.answer_review import MAX_ANSWER_LENGTH, review_answer
from cat_desktop.services.wording.localization import override_decimal_separator

Body = dict[str, Any]
_parse_short_string = TypeAdapter[str](ShortString).validate_python
_parse_index = TypeAdapter[int](SafeInteger).validate_python
_parse_answer_text = TypeAdapter[str](
    Annotated[str, Field(max_length=MAX_ANSWER_LENGTH)]
).validate_python


def _check_exercise(body: Body) -> object:
    exercises, index = warm_up.create_exercises(), _parse_index(body.get("index"))
    if index >= len(exercises):
        raise RequestRejectedError("bad-request")
    return {"correction": exercises[index].check_input(_parse_answer_text(body.get("text")))}


class BrowserCalls:
    """The calls of one connection, from the browser at `address`."""

    def __init__(self, handler: RequestHandler | ConnectivityCheck, address: str) -> None:
        self._join_handler = handler
        self._address = address
        self._token = ""
        """The token of the last authorized call, whose changes this connection pushes."""
        self._view_sent = asyncio.Event()

    async def run_call(self, name: str, token: str, body: Body) -> object:
        """Return the JSON result of the call `name`. Raise `ValidationError` for a bad `body`."""
        if name in ("join", "sign-in"):
            return await self._join(name, body)
        self._require_browsers_allowed(self._handler.get_grant(token).assignment_uid)
        self._token = token
        match name:
            case "heartbeat":
                await self._handler.handle_heartbeat(token)
            case "current" | "finish" | "draft":
                return await self._run_session_request(name, body)
            case "submit":
                return await self._submit_answer(body)
            case "preview":
                return self._preview_answer(body)
            case "warm-up":
                return view_models.render_warm_up()
            case "check-exercise":
                return _check_exercise(body)
            case "presence":
                await self._record_presence(body.get("isPresent") is True)
            case "sign-out":
                self._handler.credentials.revoke_token(token)
            case _:
                raise RequestRejectedError("bad-request")
        return None

    async def wait_for_change(self) -> bool:
        """Return True once the page's view is out of date, or False within the push interval."""
        subscriptions = self._token and self._handler.subscriptions
        if subscriptions and subscriptions.find(self._token):
            return await subscriptions.wait_for_change(self._token)
        with suppress(TimeoutError):
            async with asyncio.timeout(PUSH_INTERVAL_SECONDS):
                self._view_sent.clear()
                await self._view_sent.wait()
        return False

    @property
    def _handler(self) -> RequestHandler:
        if isinstance(self._join_handler, ConnectivityCheck):
            raise RequestRejectedError("ended")
        return self._join_handler

    def _require_browsers_allowed(self, assignment_uid: str) -> None:
        if not self._join_handler.allows_browsers(assignment_uid):
            raise RequestRejectedError("app-only")

    async def _authorize_code(self, code_text: str) -> HostedAssignment:
        code = normalize_code(code_text)
        validate_symbols(code)
        if len(code) != BROWSER_CODE_LENGTH:
            raise UserError(
                "The code for browsers has {length} letters and digits. You have typed {count}.",
                length=BROWSER_CODE_LENGTH,
                count=len(code),
            )
        hosted = await self._join_handler.authorize_join(self._address, browser_code=code)
        self._require_browsers_allowed(hosted.assignment_uid)
        return hosted

    async def _join(self, name: str, body: Body) -> object:
        hosted = await self._authorize_code(_parse_short_string(body.pop("code", None)))
        if name == "join":
            return self._join_handler.handle_join(hosted, self._address).model_dump()
        request = LoginRequest.model_validate(body | {"secret": hosted.secret})
        response = self._join_handler.handle_login(hosted, request, self._address)
        return response.model_dump(exclude={"fallback_addresses"})

    async def _run_session_request(self, name: str, body: Body) -> object:
        request = (AnswerRequest if name in ("draft", "submit") else PollRequest).model_validate(
            body
        )
        view = await self._handler.handle_session_request(self._token, name, request)
        if view is None:
            return None
        self._view_sent.set()
        return {"view": view_models.render_view(view)}

    def _get_last_view(self) -> SessionView:
        subscription = self._handler.subscriptions.find(self._token)
        if subscription:
            return subscription.view
        return self._handler.get_session(self._token).build_view()

    async def _submit_answer(self, body: Body) -> object:
        """Make the checks that the app's window makes, and then submit."""
        item_id, is_confirmed = body.pop("itemId", None), body.pop("isConfirmed", None) is True
        request, view = AnswerRequest.model_validate(body), self._get_last_view()
        if view.item and view.position == request.position:
            if item_id != view_models.compute_item_id(view):
                # The teacher replaced the item while the answer was waiting to be sent.
                del body["position"], body["answer"]
                return await self._run_session_request("current", body)
            with override_decimal_separator(view.decimal_separator):
                objection = review_answer(view.item, request.answer)
            if objection and not (objection.can_confirm and is_confirmed):
                return {"objection": view_models.render_objection(objection)}
        return await self._run_session_request("submit", body)

    def _preview_answer(self, body: Body) -> object:
        text, answer_format = _parse_answer_text(body.get("text")), warm_up.ANSWER_FORMAT
        if body.get("partIndex") is not None:
            item, index = self._get_last_view().item, _parse_index(body["partIndex"])
            input_spec = item.parts[index].input_spec if item and index < len(item.parts) else None
            if not isinstance(input_spec, MathInputSpec):
                raise RequestRejectedError("bad-request")
            answer_format = input_spec.answer_format
        return render_preview(text, answer_format)

    async def _record_presence(self, is_present: bool) -> None:
        attempt = self._handler.get_attempt(self._token)
        await self._handler.commit(
            partial(self._handler.school.presence.record, attempt, is_present)
        )
