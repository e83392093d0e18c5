"""Text normalization for sorting, searching and matching."""

import unicodedata


def fold_accents(text: str) -> str:
    """Return `text` case-folded and without diacritics: "Šárka" becomes "sarka"."""
    if text.isascii():
        return text.lower()
    decomposed = unicodedata.normalize("NFKD", text.casefold())
    return "".join(character for character in decomposed if not unicodedata.combining(character))
