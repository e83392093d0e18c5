"""Detection of spacing that contradicts operator precedence, as in `y-6 /2`."""

import re

from cat_desktop.common.messages import Message
from cat_desktop.expressions.mapped_text import MappedText
from cat_desktop.expressions.syntax_tree import ParseError

_OPERAND = r"(?:[\w.π√]|[*^]-?|\([^()]*\))++"
_UNSPACED_SUM = rf"-?{_OPERAND}(?:(?<!\de)[-+]{_OPERAND})++"
_SUM_BEFORE_OPERATOR = rf"(?<![^ (=<>≤≥,;]){_UNSPACED_SUM}(?= /)"
_SUM_AFTER_OPERATOR = rf"(?:(?<=[/^√] )|(?<=sqrt )){_UNSPACED_SUM}(?![^ )=<>≤≥,;])"


def validate_single_reading(source: MappedText) -> None:
    """Raise `ParseError`, naming both readings, if spaces in `source` stand for brackets."""
    if not re.search(r" /|[/^√t] ", source.text):
        return
    pattern = f"{_SUM_BEFORE_OPERATOR}|{_SUM_AFTER_OPERATOR}"
    if match := re.search(pattern, source.text):
        grouped = source.sub(pattern, r"(\g<0>)")
        ungrouped = source.sub(pattern, lambda run: re.sub(r"(?<=[\w)])[-+]", r" \g<0> ", run[0]))
        first, second = (
            reading.sub(r" ?([/^]) ?|(√) ", r"\1\2").text for reading in (grouped, ungrouped)
        )
        message = Message(
            "Do you mean {first} or {second}? Type the one you mean.", first=first, second=second
        )
        raise ParseError(message, source.source_indices[match.start()])
