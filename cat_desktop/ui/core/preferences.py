"""Per-computer settings, stored outside the school database."""

from typing import cast

from PySide6.QtCore import QLocale, QSettings

from cat_desktop.common.paths import get_data_directory
from cat_desktop.expressions.answer_format import DecimalSeparator
from cat_desktop.ui.core import theme
from cat_desktop.ui.core.formatting import set_decimal_separator


def open_preferences() -> QSettings:
    return QSettings(str(get_data_directory() / "preferences.ini"), QSettings.Format.IniFormat)


def get_host_port() -> int:
    """Return the port for network delivery."""
    from cat_desktop.delivery.network.join_code import DEFAULT_PORT

    return cast(int, open_preferences().value("room/port", DEFAULT_PORT, int))


def get_listen_address() -> str:
    """Return the configured address to bind for network delivery, or "" if there is none."""
    return cast(str, open_preferences().value("room/listen", "", str))


def get_system_decimal_separator() -> DecimalSeparator:
    return "comma" if QLocale.system().decimalPoint() == "," else "point"


def apply_preferences() -> None:
    """Apply the saved theme and text scale, and the system's decimal separator."""
    settings = open_preferences()
    mode = cast(theme.ThemeMode, settings.value("theme", "system", str))
    theme.apply_theme(mode, cast(float, settings.value("text-scale", 1.0, float)))
    set_decimal_separator(get_system_decimal_separator())
