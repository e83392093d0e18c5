"""Units of measurement: their spellings, dimensions and conversion factors."""

import re
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from cat_desktop.expressions.syntax_tree import Node, build_node, build_rational

CURRENCY_SIGNS = "£$€"
_METRE, _LITRE, _GRAM = (
    "met(?:re|er)s?|metr[yu]?",
    "lit(?:re|er)s?|litr[yu]?",
    "gram(?:me)?s?|gram[yu]",
)
# Symbol, base dimension, its exponent, size in base units, and other spellings. Where a spelling
# repeats, the item's dimension selects the row.
_UNIT_ROWS = (
    ("mm", "length", 1, "0.001", f"mill?i(?:{_METRE})"),
    ("cm", "length", 1, "0.01", f"cms|centi(?:{_METRE})"),
    ("dm", "length", 1, "0.1", f"deci(?:{_METRE})"),
    ("m", "length", 1, "1", _METRE),
    ("km", "length", 1, "1000", f"kms|kilo(?:{_METRE})"),
    ("in", "length", 1, "0.0254", "inch(?:es)?"),
    ("ft", "length", 1, "0.3048", "foot|feet"),
    ("yd", "length", 1, "0.9144", "yds|yards?"),
    ("mi", "length", 1, "1609.344", "miles?"),
    ("ha", "length", 2, "10000", "hectares?"),
    ("ml", "length", 3, "0.000001", f"mls|cc|mill?i(?:{_LITRE})"),
    ("cl", "length", 3, "0.00001", f"centi(?:{_LITRE})"),
    ("dl", "length", 3, "0.0001", f"deci(?:{_LITRE})"),
    ("l", "length", 3, "0.001", f"ltrs?|{_LITRE}"),
    ("hl", "length", 3, "0.1", f"he[ck]to(?:{_LITRE})"),
    ("mg", "mass", 1, "0.001", f"mill?i(?:{_GRAM})"),
    ("g", "mass", 1, "1", f"gms?|{_GRAM}"),
    ("kg", "mass", 1, "1000", f"kgs|kilo(?:{_GRAM})|kilos?"),
    ("t", "mass", 1, "1000000", "tonnes?|tons?"),
    ("s", "time", 1, "1", "sec(?:ond)?s?|sekund[ay]?"),
    ("min", "time", 1, "60", "min(?:ute)?s|minut[eay]?|m"),
    ("h", "time", 1, "3600", "hours?|hrs?|hod(?:in[ay]?)?"),
    ("days", "time", 1, "86400", "day"),
    ("weeks", "time", 1, "604800", "week|wks?"),
    ("months", "calendar", 1, "1", "month"),
    ("years", "calendar", 1, "12", "year|yrs?"),
    ("£", "sterling", 1, "1", "pounds?|gbp|quid"),
    ("p", "sterling", 1, "0.01", "pence|penny|pennies"),
    ("$", "dollar", 1, "1", "dollars?|usd"),
    ("¢", "dollar", 1, "0.01", "cents?|c"),
    ("€", "euro", 1, "1", "euros?|eur"),
    ("c", "euro", 1, "0.01", "cents?|ct"),
    ("kc", "koruna", 1, "1", "czk|korun[ay]?"),
    ("lb", "mass", 1, "453.59237", "lbs|pounds?"),
    ("oz", "mass", 1, "28.349523125", "ounces?"),
    ("°", "angle", 1, "1", "degrees?|degs?|stupn[eu]|stupen"),
    ("rad", "angle", 1, "180", "rads|radians?"),
    ("°c", "celsius", 1, "1", "° c|(?:deg(?:rees?)? )?(?:celsius|c)|deg(?:rees?)?|°"),
    ("°f", "fahrenheit", 1, "1", "° f|(?:deg(?:rees?)? )?(?:fahrenheit|f)|deg(?:rees?)?|°"),
    ("%", "percent", 1, "1", "per ?cent|procenta?"),
)
_RATE_ABBREVIATIONS = {"kph": "km/h", "kmh": "km/h", "kmph": "km/h", "mph": "mi/h"}
_SPELLINGS = [f"{names}|{re.escape(symbol)}" for symbol, *_, names in _UNIT_ROWS]
# The temperatures come first, so that "degrees Celsius" is not cut short at "degrees".
_NAME = "(?:{})(?![a-z])".format("|".join(reversed(_SPELLINGS)))
_EXPONENT = r"\^?[23](?![\d.,]| ?[a-z]{1,7}$)|\^[({][23][)}]|\^[23]| squared?| sq| cubed"
_POWER = rf"(?:(?:sq(?:uare|\.)?|cubic|cu) )?{_NAME}(?:{_EXPONENT})?"
_RATE_SEPARATOR = r" ?/ ?| per | an? "
UNIT_PATTERN = rf"(?:{'|'.join(_RATE_ABBREVIATIONS)}|{_POWER}(?:(?:{_RATE_SEPARATOR}){_POWER})?)"


class Unit(NamedTuple):
    """A unit. `dimension` holds (base dimension, exponent) pairs, and `size` is in base units."""

    symbol: str
    dimension: tuple[tuple[str, int], ...]
    size: Fraction

    def build_factor(self, target: Unit) -> Node:
        """Return the number that converts a value in this unit to `target`."""
        factor = build_rational(self.size / target.size)
        if (self.symbol == "rad") == (target.symbol == "rad"):
            return factor
        # The size of the radian is stored without its divisor π.
        return build_node("div" if self.symbol == "rad" else "product", factor, Node("π"))


def _parse_power(text: str) -> list[Unit]:
    exponent = 1
    for candidate, pattern in (
        (2, r"^sq(?:uare|\.)? |\^?[({]?2[)}]?$| sq(?:uared?)?$"),
        (3, r"^cu(?:bic)? |\^?[({]?3[)}]?$| cubed$"),
    ):
        text, match_count = re.subn(pattern, "", text)
        exponent = candidate if match_count else exponent
    return [
        Unit(
            symbol + {1: "", 2: "²", 3: "³"}[exponent],
            ((dimension, base_exponent * exponent),),
            Fraction(size) ** exponent,
        )
        for (symbol, dimension, base_exponent, size, _), spelling in zip(
            _UNIT_ROWS, _SPELLINGS, strict=True
        )
        if re.fullmatch(spelling, text)
    ]


@lru_cache(maxsize=512)
def parse_unit(text: str, target: Unit | None = None) -> Unit | None:
    """Return the unit that the normalized `text` spells, or None.

    With `target`, only a unit of the same dimension is returned.
    """
    text = _RATE_ABBREVIATIONS.get(text.lower(), text.lower())
    numerator, *denominators = re.split(f"(?:{_RATE_SEPARATOR})(?!cent$)", text, maxsplit=1)
    units = _parse_power(numerator)
    if denominators:
        units = [
            Unit(
                f"{upper.symbol}/{lower.symbol}",
                (*upper.dimension, *((name, -exponent) for name, exponent in lower.dimension)),
                upper.size / lower.size,
            )
            for upper in units
            for lower in _parse_power(denominators[0])
        ]
    return next((unit for unit in units if not target or unit.dimension == target.dimension), None)


def mentions_other_unit(text: str, target: Unit) -> bool:
    """Return whether the normalized `text` names another unit of the dimension of `target`."""
    if target.symbol == "°" and re.search(r"π|\bpi\b", text):
        return True
    for match in re.finditer(rf"(?i)(\d ?)?(?<![a-z'])({UNIT_PATTERN})", text):
        # A short spelling, such as "in", is a unit only directly after a number.
        is_unit = len(match[2]) > 3 or (match[1] and match[2] != "in") or not match[2].isalpha()
        unit = parse_unit(match[2], target) if is_unit else None
        if unit and unit.size != target.size:
            return True
    return False
