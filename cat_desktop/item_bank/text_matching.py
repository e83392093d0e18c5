"""Comparison of word answers as normalized text, with wildcards."""

import re
import unicodedata

MAX_ANSWER_LENGTH = 1000

_WILDCARD_PATTERN = re.compile(r"(?<!\\)\*")
_PUNCTUATION_TRANSLATION = str.maketrans("’‘“”−–‐", "''\"\"---")


def _normalize_text(text: str, is_case_sensitive: bool) -> str:
    text = " ".join(unicodedata.normalize("NFKC", text).translate(_PUNCTUATION_TRANSLATION).split())
    # Whitespace is significant between words, but not around punctuation.
    text = re.sub(r" (?=\W)|(?<=\W) ", "", text).removesuffix(".")
    return text if is_case_sensitive else text.casefold()


def matches_text_key(key: str, answer: str, is_case_sensitive: bool) -> bool:
    """Return whether `answer` matches `key`, in which `*` matches any text.

    The literal segments are searched for in order, so matching never backtracks.
    """
    text = _normalize_text(answer[: MAX_ANSWER_LENGTH + 1], is_case_sensitive)
    prefix, *literals = (
        unescape_wildcards(literal)
        for literal in _WILDCARD_PATTERN.split(_normalize_text(key, is_case_sensitive))
    )
    if not literals or not text.startswith(prefix):
        return text == prefix
    position = len(prefix)
    for literal in literals[:-1]:
        match_index = text.find(literal, position)
        if match_index < 0:
            return False
        position = match_index + len(literal)
    return text[position:].endswith(literals[-1])


def strip_wildcards(key: str) -> str:
    r"""Return the literal text of `key`, with wildcards removed and `\*` unescaped."""
    return unescape_wildcards(_WILDCARD_PATTERN.sub("", key)).strip()


def escape_wildcards(text: str) -> str:
    """Return a key that matches `text` literally."""
    return text.replace("*", r"\*")


def unescape_wildcards(key: str) -> str:
    r"""Return `key` with each `\*` replaced by `*`. This is the inverse of `escape_wildcards`."""
    return key.replace(r"\*", "*")
