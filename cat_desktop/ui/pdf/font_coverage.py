"""Detection of characters that no installed font has, which a PDF would show as boxes."""

from collections.abc import Iterable
from pathlib import Path

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QFontMetrics

from cat_desktop.ui.pdf.blocks import create_print_font

# Noto names a font after its Unicode script, except for these ISO 15924 codes.
_FAMILY_BY_SCRIPT_CODE = {
    **dict.fromkeys(("Bopo", "Hang", "Hani", "Hira", "Kana"), "Noto Sans CJK"),
    **dict.fromkeys(("Cyrl", "Grek", "Latn"), "Noto Sans"),
    "Tibt": "Noto Serif Tibetan",
    "Zyyy": "Noto Sans Symbols 2, Noto Sans Math or Noto Color Emoji",
}
# Variation selectors have this script, and need no glyph.
_INHERITED_SCRIPT_CODE = "Zinh"


class _MissingFontNotifier(QObject):
    detected = Signal(Path, list)
    """Emitted with the path of a saved PDF and its missing font families, on the saving thread."""


missing_font_notifier = _MissingFontNotifier()


def _suggest_font_family(character: str) -> str | None:
    """Return the Noto family for `character`, or None if it needs no glyph of its own."""
    from fontTools import unicodedata

    script_codes = unicodedata.script_extension(character)
    if not character.isprintable() or script_codes == {_INHERITED_SCRIPT_CODE}:
        return None
    # Punctuation that several scripts share, such as the Japanese middle dot, takes one's font.
    script_code = unicodedata.script(character)
    script_code = script_code if script_code in script_codes else min(script_codes)
    return _FAMILY_BY_SCRIPT_CODE.get(
        script_code, f"Noto Sans {unicodedata.script_name(script_code)}"
    )


def find_missing_fonts(texts: Iterable[str]) -> list[str]:
    """Return the sorted Noto families for the characters of `texts` that no installed font has."""
    # Qt also searches the fallback fonts here. It reports glyph 0 only for some missing scripts.
    metrics = QFontMetrics(create_print_font())
    families = {
        _suggest_font_family(character)
        for character in set("".join(texts))
        if not metrics.inFontUcs4(ord(character))
    }
    return sorted(filter(None, families))
