"""The symbols that are hard to find on a keyboard, for the buttons under a math input."""

from collections.abc import Collection
from typing import NamedTuple

from cat_desktop.expressions.answer_format import AnswerKind
from cat_desktop.services.wording.localization import tr


class Symbol(NamedTuple):
    """A palette button and the text that it inserts."""

    caption: str
    description: str
    prefix: str
    suffix: str = ""
    """The cursor, or the selected text, is placed between `prefix` and `suffix`."""


def get_symbols(kinds: Collection[AnswerKind]) -> list[Symbol]:
    """Return the symbols for the answer `kinds`. They never depend on the key."""
    symbols = [
        Symbol("a/b", tr("Fraction. You can also type /"), "/"),
        Symbol("xⁿ", tr("Power. You can also type ^"), "^"),
        Symbol("√", tr("Square root. You can also type sqrt"), "√(", ")"),
        Symbol("π", tr("Pi. You can also type pi"), "π"),
        Symbol("( )", tr("Brackets"), "(", ")"),
    ]
    if {"expression", "equation"} & set(kinds):
        symbols.append(Symbol("|x|", tr("Absolute value. You can also type abs"), "|", "|"))
    if "prime-factors" in kinds:
        symbols.append(Symbol("×", tr("Times. You can also type * or x"), "×"))
    if {"ratio", "time", "duration"} & set(kinds):
        symbols.append(Symbol(":", tr("Colon"), ":"))
    if {"bearing", "general-solution"} & set(kinds):
        symbols.append(Symbol("°", tr("Degrees"), "°"))
    if {"set", "general-solution"} & set(kinds):
        symbols += [
            Symbol("±", tr("Plus or minus"), "±"),
            Symbol("∅", tr("No solutions. You can also type none"), "∅"),
        ]
    if "interval" in kinds:
        symbols += [
            Symbol("≤", tr("Less than or equal to. You can also type <="), "≤"),
            Symbol("≥", tr("Greater than or equal to. You can also type >="), "≥"),
            Symbol("∞", tr("Infinity. You can also type inf"), "∞"),
            Symbol("∪", tr("Union. You can also type U"), "∪"),
            Symbol("ℝ", tr("All real numbers. You can also type R"), "ℝ"),
        ]
    return symbols
