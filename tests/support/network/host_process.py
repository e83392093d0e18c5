"""Host configuration that keeps all test traffic on the loopback interface."""

from cat_desktop.delivery.network.network_config import NetworkConfig

LOOPBACK_CONFIG = NetworkConfig("127.0.0.1", "127.0.0.1", port=0)


def set_loopback_preferences():
    """Store `LOOPBACK_CONFIG` in the preferences, from which the real app reads it."""
    from cat_desktop.ui.core.preferences import open_preferences

    settings = open_preferences()
    settings.setValue("room/listen", LOOPBACK_CONFIG.bind_address)
    settings.setValue("room/port", LOOPBACK_CONFIG.port)
    settings.sync()
