"""The settings card for the host's TCP port."""

from PySide6.QtWidgets import QSpinBox

from cat_desktop.delivery.network.join_code import DEFAULT_PORT
from cat_desktop.ui.core.formatting import tr
from cat_desktop.ui.core.preferences import get_host_port, open_preferences
from cat_desktop.ui.core.widgets.controls import create_button, create_label
from cat_desktop.ui.core.widgets.layout import STRETCH, Card, create_form, create_row

_MIN_UNPRIVILEGED_PORT, _MAX_PORT = 1024, 65535


class PortCard(Card):
    """Edits the port preference, which applies from the next hosted session."""

    def __init__(self) -> None:
        self.port_spin_box = QSpinBox(
            minimum=_MIN_UNPRIVILEGED_PORT, maximum=_MAX_PORT, value=get_host_port()
        )
        self.port_spin_box.setKeyboardTracking(False)
        self.reset_button = create_button(
            tr("Use the usual port"), lambda: self.port_spin_box.setValue(DEFAULT_PORT)
        )
        advice = tr(
            "It is open only during a sitting, and the firewall must let students reach it. "
            "A change holds from the next sitting. Any port but {port} makes the join code longer.",
            port=DEFAULT_PORT,
        )
        fields = create_row(
            create_form((tr("TCP port"), self.port_spin_box)), self.reset_button, STRETCH
        )
        super().__init__(tr("Sittings over the network"), fields, create_label(advice, "muted"))
        self.port_spin_box.valueChanged.connect(
            lambda port: open_preferences().setValue("room/port", port)
        )
