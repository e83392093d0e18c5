"""The lifecycle of a host: its listening socket and its server thread."""

import asyncio
import gc
import socket
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from aiohttp import web

from cat_desktop.common.messages import UserError
from cat_desktop.common.paths import get_hosted_session_directory
from cat_desktop.delivery.network.app_endpoint import AppEndpoint
from cat_desktop.delivery.network.connection_acceptor import accept_connections
from cat_desktop.delivery.network.host_credentials import HostCredentials
from cat_desktop.delivery.network.join_code import JoinCode
from cat_desktop.delivery.network.network_config import NetworkConfig
from cat_desktop.delivery.network.request_handler import ConnectivityCheck, RequestHandler
from cat_desktop.delivery.web.site import BrowserSite
from cat_desktop.services.school import School
from cat_desktop.storage.rows import Assignment

_EXPIRY_CHECK_SECONDS = 1.0
_YOUNG_GC_THRESHOLD = 700
"""A third of the default, which shortens each pause."""
_LISTEN_BACKLOG = 1024
_KEEPALIVE_TIMEOUT_SECONDS = 30
_SHUTDOWN_TIMEOUT_SECONDS = 0.2


class Host:
    """A server for the app and for browsers, which serves `handler` from a background thread.

    The thread starts on construction, and takes ownership of `listener`.
    """

    def __init__(
        self,
        handler: RequestHandler | ConnectivityCheck,
        listener: socket.socket,
        network_config: NetworkConfig,
    ) -> None:
        self.handler = handler
        self.credentials = handler.credentials
        self.site = BrowserSite(handler, network_config)
        self._listener = listener
        self._application = web.Application()
        self.site.add_routes(self._application)
        self._application.router.add_post(
            "/{path:.*}", AppEndpoint(handler, network_config.log_error).handle_request
        )
        # The default loop on Windows closes the listener permanently if a client resets its
        # connection during the accept.
        self._loop = asyncio.SelectorEventLoop()
        self._shutdown_event = asyncio.Event()
        self._thread = threading.Thread(target=self._run_event_loop, name="host", daemon=True)
        self._thread.start()

    @property
    def join_code(self) -> JoinCode:
        """The app's join code for the assignment that was added last."""
        return self.credentials.get_join_code(self.credentials.state.assignments[-1])

    @property
    def is_open(self) -> bool:
        """Whether it is serving. It stops once no assignment is hosted."""
        return self._thread.is_alive()

    def close(self) -> None:
        """Close the port. The hosted session can be resumed."""
        with suppress(RuntimeError):  # The loop is already closed.
            self._loop.call_soon_threadsafe(self._shutdown_event.set)
        self._thread.join()

    def stop(self) -> None:
        """End every hosted session, permanently invalidating the join codes and session tokens."""
        self.credentials.erase()
        for hosted in self.credentials.state.assignments:
            self.credentials.remove_assignment(hosted.assignment_uid)
        self.close()

    def add_assignment(self, school: School, assignment: Assignment) -> None:
        """Serve `assignment` too, with codes of its own."""
        _preload_assignment(school, assignment)
        self.credentials.add_assignment(assignment.uid)

    def _run_event_loop(self) -> None:
        with (
            self._listener,
            _suspend_full_gc(),
            asyncio.Runner(loop_factory=lambda: self._loop) as runner,
        ):
            runner.run(self._serve_requests())

    async def _serve_requests(self) -> None:
        runner = web.AppRunner(
            self._application,
            access_log=None,
            auto_decompress=False,
            keepalive_timeout=_KEEPALIVE_TIMEOUT_SECONDS,
            shutdown_timeout=_SHUTDOWN_TIMEOUT_SECONDS,
        )
        await runner.setup()
        assert runner.server is not None
        coroutines = [
            accept_connections(self._listener, runner.server, self.credentials.tls_context)
        ]
        if isinstance(self.handler, RequestHandler):
            coroutines.append(self.handler.subscriptions.monitor_changes())
        tasks = [asyncio.create_task(coroutine) for coroutine in coroutines]
        try:
            while not self._shutdown_event.is_set():
                # A transient disk error must not end the hosted session.
                with suppress(UserError):
                    if self.handler.has_ended():
                        self.credentials.erase()
                        return
                with suppress(TimeoutError):
                    await asyncio.wait_for(self._shutdown_event.wait(), _EXPIRY_CHECK_SECONDS)
        finally:
            for task in tasks:
                task.cancel()
            await runner.cleanup()


def start_hosted_session(
    school: School, assignment: Assignment, network_config: NetworkConfig
) -> Host:
    """Start hosting `assignment` with new credentials.

    Raises:
        UserError: The port in `network_config` cannot be opened.
    """
    _preload_assignment(school, assignment)
    with _open_listener(network_config.bind_address, network_config.port) as listener:
        credentials = _create_credentials(get_hosted_session_directory(), listener, network_config)
        credentials.add_assignment(assignment.uid)
        return Host(RequestHandler(school, credentials, network_config), listener, network_config)


def resume_hosted_session(school: School, network_config: NetworkConfig) -> Host | None:
    """Resume what was hosted at the last exit, with its port and codes, or return None.

    Assignments that have expired or were deleted are not resumed.
    """
    credentials = HostCredentials.load(get_hosted_session_directory())
    if credentials is None:
        return None
    handler = RequestHandler(school, credentials, network_config)
    if handler.has_ended():
        credentials.erase()
        return None
    for hosted in credentials.state.assignments:
        _preload_assignment(school, handler.get_assignment(hosted))
    with _open_listener(network_config.bind_address, credentials.state.port) as listener:
        return Host(handler, listener, network_config)


def start_connectivity_check(network_config: NetworkConfig, client_addresses: list[str]) -> Host:
    """Start a host that serves no assignment, and appends who joins to `client_addresses`."""
    with _open_listener(network_config.bind_address, network_config.port) as listener:
        credentials = _create_credentials(None, listener, network_config)
        credentials.add_assignment("")
        return Host(ConnectivityCheck(credentials, client_addresses), listener, network_config)


def _preload_assignment(school: School, assignment: Assignment) -> None:
    """Load the bank and the engine, so that the first login does not block other requests."""
    assert assignment.bank_document_id is not None
    school.content.load_bank(assignment.bank_document_id)
    school.content.get_engine(assignment.model_document_id, assignment.config_document_id)


@contextmanager
def _suspend_full_gc() -> Iterator[None]:
    """Collect only the youngest generation. The others block all clients for 0.05 to 0.2 s."""
    original_thresholds = gc.get_threshold()
    gc.set_threshold(_YOUNG_GC_THRESHOLD, 1_000_000, 1_000_000)
    try:
        yield
    finally:
        gc.set_threshold(*original_thresholds)


def _create_credentials(
    directory: Path | None, listener: socket.socket, network_config: NetworkConfig
) -> HostCredentials:
    port = listener.getsockname()[1]
    return HostCredentials.create(directory, network_config.advertised_address, port)


@contextmanager
def _open_listener(address: str, port: int) -> Iterator[socket.socket]:
    """Yield a listening socket, which is closed only if the block raises."""
    try:
        listener = socket.create_server((address, port), backlog=_LISTEN_BACKLOG)
    except OSError as error:
        raise UserError(
            "Port {port} could not be opened ({reason}). Close any other program that uses it, "
            "or choose another port in Settings.",
            port=port,
            reason=str(error.strerror).partition(" (while")[0],
        ) from error
    try:
        yield listener
    except BaseException:
        listener.close()
        raise
