"""Normalization of clock times and durations, which both have a value in minutes."""

import re
from fractions import Fraction

from cat_desktop.common.messages import Message
from cat_desktop.expressions.mapped_text import MappedText
from cat_desktop.expressions.syntax_tree import ParseError

MINUTES_PER_DAY = 1440
_TIME = (
    r"^(?:(?P<offset>\d{1,2})(?: min(?:ute)?s?)? (?P<direction>past|after|to|before) )?"
    r"(?P<hour>\d{1,2})(?:(?: ?[:.,h] ?| |)(?P<minute>\d\d)(?P<second>:\d\d)?)?"
    r"(?: ?o'? ?clock| ?h(?:ours|rs|od)?)?(?: ?(?P<half>[ap])\.? ?m\.?)?$"
)


def _format_24_hour_time(match: re.Match[str]) -> str:
    hour, minute = int(match["hour"]), int(match["minute"] or 0)
    if minute > 59 or hour > 24 or (hour > 12 and (match["half"] or "").lower() == "a"):
        raise ParseError(Message("“{text}” is not a time on a clock.", text=match[0]), 0)
    if match["half"]:
        hour = hour % 12 + 12 * (match["half"].lower() == "p")
    if match["offset"]:
        minute += int(match["offset"]) * (
            1 if match["direction"].lower() in ("past", "after") else -1
        )
    hour, minute = divmod((60 * hour + minute) % MINUTES_PER_DAY, 60)
    return f"{hour}:{minute:02}{match['second'] or ''}"


def normalize_time(source: MappedText) -> MappedText:
    """Rewrite a time such as `4.20 pm`, `1620` or `quarter to 5` as 24-hour `h:mm`."""
    return (
        source.sub(r"(?:12(?:[:.]00)? ?)?(?:noon|midday)", "12pm")
        .sub(r"(?:12(?:[:.]00)? ?)?midnight", "12am")
        .sub(r" in the morning$", "am")
        .sub(r" in the (?:afternoon|evening)$", "pm")
        .sub(r"^(?:a )?quarter(?= )", "15")
        .sub(r"^half(?= past)", "30")
        .sub(_TIME, _format_24_hour_time)
    )


def normalize_duration(source: MappedText) -> MappedText:
    """Rewrite `1h45` and `1:45 hours` as `1:45`, and the phrases for parts of an hour."""
    return (
        source.sub(r"^(\d+) ?h(?:ours?|rs?)? ?([0-5]\d)$", r"\1:\2")
        .sub(r"^(\d+:\d\d) ?h(?:ours?|rs?|od)?$", r"\1")
        .sub(r"^half an hour$", "30 min")
        .sub(r"(?<=\d) and a half\b", " 1/2")
        .sub(r"(?<=\d) and a quarter\b", " 1/4")
    )


def format_minutes(minutes: Fraction, *, is_time: bool) -> str:
    """Return `minutes` as `hh:mm` if `is_time`, otherwise as `1 h 45 min`."""
    total_minutes, second = divmod(round(60 * abs(minutes)), 60)
    hour, minute = divmod(total_minutes, 60)
    if is_time:
        return f"{hour:02}:{minute:02}" + (f":{second:02}" if second else "")
    fields = ((hour, "h"), (minute, "min"), (second, "s"))
    text = " ".join(f"{value} {symbol}" for value, symbol in fields if value) or "0 min"
    return f"-{text}" if minutes < 0 else text
