"""The application's only host. No page owns it, so it outlives a dashboard lock."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QTimer, Signal
from PySide6.QtWidgets import QWidget

from cat_desktop.common.paths import delete_hosted_session
from cat_desktop.delivery.network.join_code import JoinCode
from cat_desktop.delivery.network.network_config import NetworkConfig
from cat_desktop.ui.core.error_logging import log_unexpected_error
from cat_desktop.ui.core.formatting import tr
from cat_desktop.ui.core.preferences import get_host_port, get_listen_address
from cat_desktop.ui.core.tasks import TaskQueue, TaskRunner
from cat_desktop.ui.core.widgets.dialogs import confirm, format_error
from cat_desktop.ui.core.widgets.page import Severity
from cat_desktop.ui.teacher.hosting.certificate_settings import load_configured_certificate
from cat_desktop.ui.teacher.hosting.join_details import JoinDetails, get_join_details
from cat_desktop.ui.teacher.hosting.network_interfaces import (
    LOOPBACK_ADDRESS,
    InterfaceAddress,
    get_host_names,
    get_local_addresses,
)

if TYPE_CHECKING:
    from cat_desktop.delivery.network.host import Host
    from cat_desktop.services.school import School
    from cat_desktop.storage.rows import Assignment

_MONITOR_INTERVAL_MILLISECONDS = 2000


def get_usable_addresses() -> list[InterfaceAddress]:
    """Return the configured bind address, or else every local address in order of preference."""
    bind_address = get_listen_address()
    return [InterfaceAddress(bind_address, "")] if bind_address else get_local_addresses()


def build_network_config() -> NetworkConfig:
    """Return the host configuration for this computer's preferences and interfaces."""
    bind_address = get_listen_address()
    addresses = [interface.address for interface in get_usable_addresses()]
    return NetworkConfig(
        advertised_address=next(iter(addresses), LOOPBACK_ADDRESS),
        bind_address=bind_address,
        port=get_host_port(),
        fallback_addresses=() if bind_address else (*get_host_names(), *addresses),
        site_certificate=load_configured_certificate(),
        log_error=log_unexpected_error,
    )


class HostController(QObject):
    """Starts, resumes and stops the `Host`, and tracks changes of this computer's address."""

    changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.host: Host | None = None
        self.addresses: list[InterfaceAddress] = []
        self.error_message = ""
        self._school_to_resume: School | None = None
        self._queue = TaskQueue(self)
        self._address_scanner = TaskRunner(self)
        self._timer = QTimer(self, interval=_MONITOR_INTERVAL_MILLISECONDS)
        self._timer.timeout.connect(self._monitor_host)

    @property
    def is_busy(self) -> bool:
        return self._queue.is_busy

    @property
    def address(self) -> str:
        """The address to show. It differs from the host's only while that one is gone."""
        original_address = self.host.credentials.state.address if self.host else ""
        addresses = [interface.address for interface in self.addresses]
        return addresses[0] if addresses and original_address not in addresses else original_address

    @property
    def has_address_changed(self) -> bool:
        """Whether this computer no longer has the address in the original join codes."""
        return self.host is not None and self.address != self.host.credentials.state.address

    @property
    def assignment_uids(self) -> list[str]:
        """The uids of the hosted assignments, oldest first."""
        hosted_assignments = self.host.credentials.state.assignments if self.host else ()
        return [hosted.assignment_uid for hosted in hosted_assignments]

    @property
    def join_code(self) -> JoinCode | None:
        """The app's code for the assignment that was started last."""
        uids = self.assignment_uids
        details = self.get_details(uids[-1]) if uids else None
        return details.join_code if details else None

    def get_details(self, assignment_uid: str) -> JoinDetails | None:
        """Return how to join `assignment_uid`, or None if it is not hosted."""
        return get_join_details(self.host, assignment_uid, self.address) if self.host else None

    def get_status(self) -> tuple[str, Severity]:
        """Return the status text and severity, which the start screen shows after a restart."""
        uids = self.assignment_uids
        if len(uids) > 1:
            return tr("{count} sittings are running.", count=len(uids)), "info"
        if uids and (details := self.get_details(uids[0])):
            text = tr("A sitting is running. Its code is {code}", code=details.join_code)
            if details.origin:
                text = tr(
                    "{status}, or {code} in a browser at {address}",
                    status=text,
                    code=details.browser_code,
                    address=details.browser_address,
                )
            return text, "info"
        if self._school_to_resume:
            text = tr("The sitting cannot carry on yet. {reason}", reason=self.error_message)
            return text, "warning"
        return "", "info"

    def start_session(self, school: School, assignment: Assignment) -> None:
        """Start hosting `assignment` in the background, beside any that are hosted already."""
        host = self.host

        def create_host() -> Host:
            from cat_desktop.delivery.network.host import start_hosted_session

            if host and host.is_open:
                host.add_assignment(school, assignment)
                return host
            return start_hosted_session(school, assignment, build_network_config())

        self._open_host(create_host, None)

    def resume_session(self, school: School) -> None:
        """Resume the hosted session after a restart, retrying while its port is in use."""

        def create_host() -> Host | None:
            from cat_desktop.delivery.network.host import resume_hosted_session

            return resume_hosted_session(school, build_network_config())

        if not self.host:
            self._open_host(create_host, school)

    def set_address(self, address: str) -> None:
        """Advertise `address` in the join code."""
        if self.host:
            self.host.credentials.set_address(address)
            self._update_addresses(self.addresses)

    def close_host(self) -> None:
        """Close the port on exit. The hosted session resumes at the next start."""
        host, self.host, self._school_to_resume = self.host, None, None
        self.error_message = ""
        self._timer.stop()
        self._address_scanner.cancel()
        if host:
            host.close()
        self.changed.emit()

    def stop_session(self, assignment_uid: str | None = None) -> None:
        """Permanently stop hosting `assignment_uid`, or everything if it is None."""
        if self.host and assignment_uid and set(self.assignment_uids) - {assignment_uid}:
            self.host.credentials.remove_assignment(assignment_uid)
            self.changed.emit()
            return
        if self.host:
            self.host.stop()
        self.close_host()
        delete_hosted_session()

    def set_allows_browsers(self, assignment_uid: str, is_allowed: bool) -> None:
        """Let browsers join the hosted `assignment_uid`, or limit it to the app."""
        from cat_desktop.delivery.network.request_handler import RequestHandler

        if self.host and isinstance(self.host.handler, RequestHandler):
            self.host.handler.set_allows_browsers(assignment_uid, is_allowed)
            self.changed.emit()

    def confirm_exit(self, parent: QWidget) -> bool:
        """Return whether the application may exit, asking the teacher if a session is hosted."""
        detail = tr(
            "Students will be cut off. Their answers are saved and their clocks stop. When you "
            "open CAT Desktop again, the sitting carries on with the same code."
        )
        question = tr("A sitting is running. Close anyway?")
        return not self.host or confirm(parent, question, detail, tr("Close"), is_destructive=True)

    def _open_host(
        self, create_host: Callable[[], Host | None], school_to_resume: School | None
    ) -> None:
        def on_opened(result: tuple[Host | None, list[InterfaceAddress]]) -> None:
            self.host, self.error_message, self._school_to_resume = result[0], "", None
            self._update_addresses(result[1])

        def on_failed(error: Exception) -> None:
            self.error_message, self._school_to_resume = format_error(error), school_to_resume
            self.changed.emit()

        if not self.is_busy:
            self._queue.submit(
                lambda: (create_host(), get_usable_addresses()), on_opened, on_failed
            )
            self._timer.start()
            self.changed.emit()

    def _monitor_host(self) -> None:
        if self._school_to_resume:
            self.resume_session(self._school_to_resume)
        elif self.host and not self.host.is_open:
            self.close_host()
        elif self.host and not self._address_scanner.is_busy:
            self._address_scanner.start(lambda _: get_usable_addresses(), self._update_addresses)

    def _update_addresses(self, addresses: list[InterfaceAddress]) -> None:
        self.addresses = addresses
        self.changed.emit()


host_controller = HostController()
