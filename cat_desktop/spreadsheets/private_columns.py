"""Detection of passwords, phone numbers and national identifiers, which are never imported."""

import re
from collections.abc import Sequence

from cat_desktop.spreadsheets import header_keywords
from cat_desktop.spreadsheets.grid import parse_number

_PRIVATE_VALUE = re.compile(
    r"(?<![\w/.+-])(?:"
    r"\d\d[0-8]\d[0-3]\d ?/ ?\d{3,4}"  # Czech or Slovak birth number
    r"|\d{3}-\d\d-\d{4}"  # US Social Security number
    r"|[A-Z]{2} ?\d\d ?\d\d ?\d\d ?[A-D]"  # UK National Insurance number
    r"|(?:\d\d)?\d\d[01]\d[0-3]\d[-+]\d{4}"  # Swedish personal identity number
    r"|\+\d(?:[ ().-]{0,2}\d){7,14}"  # international phone number
    r"|07\d{9}|0\d{2,4} \d{3,4} ?\d{3,4}|0\d(?:[ .]\d\d){4}"  # phone number with a trunk prefix
    r"|\(\d{3}\) ?\d{3}[ .-]\d{4}|\d{3}[ .-]\d{3}[ .-]\d{4}|[2-7]\d\d \d{3} \d{3}"
    r")(?![\w/-])"
)
_UNPUNCTUATED_BIRTH_NUMBER = re.compile(r"\d\d[0156]\d[0-3]\d{5}")


def is_private_column(heading: str, cells: Sequence[str]) -> bool:
    """Return whether the column with `heading` and the sample `cells` must not be stored."""
    texts = [cell for cell in cells if cell]
    # A question about a phone bill is still a question.
    if 2 * sum(0 <= parse_number(text) <= 100 for text in texts) > len(texts):
        return False
    if header_keywords.PRIVATE.occurs_in(heading):
        return True
    has_valid_checksums = len(texts) >= 3 and all(
        _UNPUNCTUATED_BIRTH_NUMBER.fullmatch(text) and int(text) % 11 == 0 for text in texts
    )
    return has_valid_checksums or 2 * sum(map(contains_private_value, texts)) > len(texts)


def contains_private_value(text: str) -> bool:
    """Return whether `text` contains something shaped like a phone number or national id."""
    return len(text) >= 9 and bool(_PRIVATE_VALUE.search(text))


def redact_private_values(texts: Sequence[str]) -> list[str]:
    """Return `texts` with each one that contains a private value replaced by an empty string."""
    private_texts = set(filter(contains_private_value, set(texts)))
    return ["" if text in private_texts else text for text in texts]
