"""Text that keeps the original index of each character through substitutions."""

import re
from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple


@lru_cache(maxsize=512)
def _compile_pattern(pattern: str) -> re.Pattern[str]:
    return re.compile(pattern, re.IGNORECASE)


class MappedText(NamedTuple):
    """Text that maps each of its characters back to the typed input."""

    text: str
    source_indices: tuple[int, ...]
    """The index in the typed input of each character, and of the end of the text."""

    def sub(self, pattern: str, replacement: str | Callable[[re.Match[str]], str]) -> MappedText:
        """Replace each match of `pattern`, ignoring case, and keep `source_indices` aligned."""
        if not _compile_pattern(pattern).search(self.text):
            return self
        pieces: list[str] = []
        source_indices: list[int] = []
        copied_length = 0
        for match in _compile_pattern(pattern).finditer(self.text):
            new_text = (
                match.expand(replacement) if isinstance(replacement, str) else replacement(match)
            )
            pieces += [self.text[copied_length : match.start()], new_text]
            source_indices += self.source_indices[copied_length : match.start()]
            source_indices += [
                self.source_indices[min(match.start() + offset, match.end())]
                for offset in range(len(new_text))
            ]
            copied_length = match.end()
        return MappedText(
            "".join(pieces) + self.text[copied_length:],
            (*source_indices, *self.source_indices[copied_length:]),
        )

    def slice(self, start: int, end: int) -> MappedText:
        """Return the characters from index `start` up to `end`."""
        return MappedText(self.text[start:end], self.source_indices[start : end + 1])

    def split(self, pattern: str) -> list[MappedText]:
        """Return the pieces between the matches of `pattern`, ignoring case."""
        spans = (match.span() for match in _compile_pattern(pattern).finditer(self.text))
        bounds = [0, *(index for span in spans for index in span), len(self.text)]
        return list(map(self.slice, bounds[::2], bounds[1::2], strict=True))
