"""Translation and locale-aware formatting of all text and numbers on screen."""

import math
from datetime import datetime
from functools import partial

from PySide6.QtCore import QCoreApplication, QDateTime, QLocale

from cat_desktop.expressions.answer_format import DECIMAL_CHARACTERS, DecimalSeparator
from cat_desktop.services.wording.localization import (
    MISSING_VALUE_TEXT,
    format_number,
    format_percent,
    format_probability,
    get_decimal_separator,
    localize_decimal,
    override_decimal_separator,
    set_default_decimal_separator,
    set_translator,
    tr,
    translate_message,
)

__all__ = [
    "MISSING_VALUE_TEXT",
    "TRANSLATION_CONTEXT",
    "format_clock",
    "format_date",
    "format_duration",
    "format_number",
    "format_percent",
    "format_probability",
    "get_decimal_separator",
    "localize_decimal",
    "override_decimal_separator",
    "set_decimal_separator",
    "tr",
    "translate_message",
]

TRANSLATION_CONTEXT = "cat_desktop"
"""The Qt context of every translation."""

set_translator(partial(QCoreApplication.translate, TRANSLATION_CONTEXT))


def set_decimal_separator(decimal_separator: DecimalSeparator) -> None:
    """Set the default separator for text and spin boxes that are created afterwards."""
    set_default_decimal_separator(decimal_separator)
    system_locale = QLocale.system()
    character = DECIMAL_CHARACTERS[decimal_separator]
    fallback_locale = "de_DE" if decimal_separator == "comma" else "en_GB"
    QLocale.setDefault(
        system_locale if system_locale.decimalPoint() == character else QLocale(fallback_locale)
    )


def format_clock(seconds: float) -> str:
    """Format `seconds` as 4:05 or 1:04:05."""
    minutes, remaining_seconds = divmod(max(0, math.ceil(seconds)), 60)
    hours, minutes = divmod(minutes, 60)
    return (
        f"{hours}:{minutes:02}:{remaining_seconds:02}"
        if hours
        else f"{minutes}:{remaining_seconds:02}"
    )


def format_duration(seconds: float | None) -> str:
    """Format `seconds` as 40 s, 12 min or 1 h 5 min."""
    if seconds is None or math.isnan(seconds):
        return MISSING_VALUE_TEXT
    if round(seconds) < 90:
        return tr("{seconds} s", seconds=round(seconds))
    hours, minutes = divmod(round(seconds / 60), 60)
    if hours:
        return tr("{hours} h {minutes} min", hours=hours, minutes=minutes)
    return tr("{minutes} min", minutes=minutes)


def format_date(timestamp: datetime | float | None, *, with_time: bool = False) -> str:
    """Format `timestamp` in local time, naming the month so that the order is unambiguous."""
    if timestamp is None:
        return MISSING_VALUE_TEXT
    seconds = timestamp.timestamp() if isinstance(timestamp, datetime) else timestamp
    pattern = "d MMM yyyy, HH:mm" if with_time else "d MMM yyyy"
    return QLocale.system().toString(QDateTime.fromSecsSinceEpoch(int(seconds)), pattern)
