"""Translation and locale-aware formatting of text and numbers, without Qt."""

import math
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar

from cat_desktop.common.messages import Message
from cat_desktop.expressions.answer_format import DECIMAL_CHARACTERS, DecimalSeparator
from cat_desktop.psychometrics.models.mastery_classification import (
    MASTERY_THRESHOLD,
    NON_MASTERY_THRESHOLD,
)

MISSING_VALUE_TEXT = "–"
"""The placeholder for a missing value."""


class _LocalizedFloat(float):
    def __format__(self, format_spec: str) -> str:
        return localize_decimal(format(float(self), format_spec))


class _LocalizedFormatter:
    """Fills templates, translating `Message` values and localizing the decimal separator."""

    def __init__(self) -> None:
        self.decimal_separator: DecimalSeparator = "point"
        self.translate: Callable[[str], str] = str

    def format(self, template: str, /, **values: object) -> str:
        for name, value in values.items():
            if isinstance(value, Message):
                values[name] = translate_message(value)
            elif isinstance(value, float):
                values[name] = _LocalizedFloat(value)
        return template.format_map(values)


_formatter = _LocalizedFormatter()
_separator_override: ContextVar[DecimalSeparator | None] = ContextVar("decimal", default=None)


def set_translator(translate: Callable[[str], str]) -> None:
    """Use `translate` to map each English template to the current language."""
    _formatter.translate = translate


def set_default_decimal_separator(decimal_separator: DecimalSeparator) -> None:
    """Set the separator that applies outside `override_decimal_separator`."""
    _formatter.decimal_separator = decimal_separator


def get_decimal_separator() -> DecimalSeparator:
    """Return this thread's override if there is one, otherwise the default separator."""
    return _separator_override.get() or _formatter.decimal_separator


def localize_decimal(number_text: str) -> str:
    """Replace the decimal point in `number_text` with the current separator."""
    return number_text.replace(".", DECIMAL_CHARACTERS[get_decimal_separator()])


@contextmanager
def override_decimal_separator(decimal_separator: DecimalSeparator | None) -> Iterator[None]:
    """Use `decimal_separator`, unless None, for text that this thread formats in the block."""
    token = _separator_override.set(decimal_separator or _separator_override.get())
    try:
        yield
    finally:
        _separator_override.reset(token)


def tr(template: str, /, **values: object) -> str:
    """Translate the literal `str.format` `template`, and fill it if there are `values`."""
    translated = _formatter.translate(template)
    return _formatter.format(translated, **values) if values else translated


def translate_message(message: Message) -> str:
    """Translate the template of `message` and fill it with its values."""
    translated = _formatter.translate(message.template)
    return _formatter.format(translated, **message.values)


def format_number(value: float | None, decimal_places: int | None = None) -> str:
    """Format `value` with exactly `decimal_places`, or by default with up to two."""
    if value is None or math.isnan(value):
        return MISSING_VALUE_TEXT
    text = f"{value:z.{2 if decimal_places is None else decimal_places}f}"
    if decimal_places is None:
        text = text.rstrip("0").rstrip(".")
    return localize_decimal(text.replace("-", "−"))


def format_percent(proportion: float | None, decimal_places: int = 0) -> str:
    """Format `proportion`, on a scale of 0 to 1, as a percentage."""
    if proportion is None or math.isnan(proportion):
        return MISSING_VALUE_TEXT
    return tr("{number}%", number=format_number(100 * proportion, decimal_places))


def format_probability(probability: float | None) -> str:
    """Format as a percentage that never rounds to 0%, to 100% or onto a mastery threshold."""
    if probability is not None and NON_MASTERY_THRESHOLD < probability < MASTERY_THRESHOLD:
        return format_percent(
            min(max(probability, NON_MASTERY_THRESHOLD + 0.01), MASTERY_THRESHOLD - 0.01)
        )
    if probability is not None and probability > 0.99:
        return ">" + format_percent(0.99)
    if probability is not None and probability < 0.01:
        return "<" + format_percent(0.01)
    return format_percent(probability)
