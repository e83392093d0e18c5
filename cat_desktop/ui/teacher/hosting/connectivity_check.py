"""The “Check this room” dialog: a host on the real port, with a join code but no assignment."""

from threading import Lock
from typing import TYPE_CHECKING

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QWidget

from cat_desktop.delivery.network.remote_session import fetch_roster
from cat_desktop.ui.core import theme
from cat_desktop.ui.core.formatting import tr
from cat_desktop.ui.core.tasks import TaskRunner
from cat_desktop.ui.core.widgets.controls import create_label
from cat_desktop.ui.core.widgets.dialogs import Dialog, format_error
from cat_desktop.ui.core.widgets.layout import STRETCH, add_to_layout, create_column, create_row
from cat_desktop.ui.core.widgets.page import Notice
from cat_desktop.ui.teacher.hosting.host_controller import (
    build_network_config,
    get_usable_addresses,
)
from cat_desktop.ui.teacher.hosting.join_details import get_join_details
from cat_desktop.ui.teacher.hosting.qr_code import QrCodeView

if TYPE_CHECKING:
    from cat_desktop.delivery.network.host import Host


class ConnectivityCheckDialog(Dialog):
    """Hosts a `ConnectivityCheck` while it is open, and reports the clients that join."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent, tr("Check this room"), action_text=tr("Close"), can_cancel=False)
        self.setMinimumSize(theme.scale_pixels(640), theme.scale_pixels(430))
        self._client_addresses: list[str] = []
        self._host: Host | None = None
        self._host_lock = Lock()
        self._is_closed = False
        self.host_notice = Notice(tr("Opening the port…"))
        self.code_label = create_label(role="title", wrap=False)
        self.browser_label = create_label(role="title")
        self.qr_code = QrCodeView(min_size=148)
        self.clients_notice = Notice()
        self._advice_label = create_label(role="muted")
        self._browser_caption = create_label(tr("In a browser, scan the square or open:"))
        routes_row = create_row(
            create_column(
                self._browser_caption,
                self.browser_label,
                create_label(tr("In the app, choose “Join with a code” and type:")),
                self.code_label,
                spacing=6,
            ),
            self.qr_code,
        )
        routes_row.setStretch(0, 1)
        add_to_layout(
            self.body,
            create_column(
                create_label(tr("1. This computer"), "strong"), self.host_notice, spacing=6
            ),
            create_column(
                create_label(tr("2. A student's device"), "strong"),
                routes_row,
                self.clients_notice,
                self._advice_label,
                spacing=6,
            ),
            STRETCH,
        )
        self._timer = QTimer(self, interval=300)
        self._timer.timeout.connect(self._show_clients)
        self.finished.connect(self._close_port)
        TaskRunner(self).start(lambda _: self._open_port(), self._on_port_opened, self._show_error)

    def _open_port(self) -> Host | None:
        from cat_desktop.delivery.network.host import start_connectivity_check

        with self._host_lock:
            if self._is_closed:
                return None
            self._host = host = start_connectivity_check(
                build_network_config(), self._client_addresses
            )
        fetch_roster(host.join_code)
        self._client_addresses.clear()
        return host

    def _close_port(self) -> None:
        with self._host_lock:
            self._is_closed = True
        if self._host:
            self._host.close()

    def _on_port_opened(self, host: Host | None) -> None:
        if host is None:
            return
        join_code = host.join_code
        if get_usable_addresses():
            text = tr(
                "Ready, at {address} on port {port}.",
                address=join_code.address,
                port=join_code.port,
            )
            self.host_notice.show_message(text, "good")
        else:
            self.host_notice.show_message(
                tr("It is not on a network. Check its cable or Wi-Fi."), "warning"
            )
        self.code_label.setText(str(join_code))
        details = get_join_details(host, "", join_code.address)
        if details and details.origin:
            self.browser_label.setText(details.format_browser_line())
            self.qr_code.set_url(details.url)
        else:
            self._browser_caption.hide()
        self._advice_label.setText(
            tr(
                "If it cannot join, its screen says why. Usually this computer's firewall must "
                "allow CAT Desktop, or TCP port {port}, and both computers must be on the same "
                "network. If that cannot be changed, use “Write to USB stick”.",
                port=join_code.port,
            )
        )
        self._show_clients()
        self._timer.start()

    def _show_error(self, error: Exception) -> None:
        self.host_notice.show_message(format_error(error), "warning")

    def _show_clients(self) -> None:
        if client_addresses := self._client_addresses:
            text = tr(
                "It works. Joins so far: {count}, the latest from {address}.",
                count=len(client_addresses),
                address=client_addresses[-1],
            )
            self.clients_notice.show_message(text, "good")
        else:
            self.clients_notice.show_message(tr("Waiting for a student's computer…"))
