"""Blanks inside a typeset formula, such as the numerator in 2/5 = □/15."""

import re
from functools import lru_cache

from cat_desktop.expressions.mapped_text import MappedText
from cat_desktop.expressions.normalization import normalize_characters

BLANK_COMMAND = r"\square"


def fill_blank(formula: str, answer_latex: str) -> str:
    """Return the LaTeX `formula` with `answer_latex` boxed in place of each blank."""
    return formula.replace(BLANK_COMMAND, rf"\boxed{{{answer_latex}}}")


@lru_cache(maxsize=64)
def _build_context_patterns(formula: str) -> list[str]:
    """Return patterns for the whole of `formula`, and for each side or fraction with a blank."""
    text = formula.replace(BLANK_COMMAND, "□").replace(r"\times", "*").replace(r"\cdot", "*")
    text = re.sub(r"\\[dt]?frac\{([^{}]*)\}\{([^{}]*)\}", r" \1/\2", text.replace(r"\div", "/"))
    text = normalize_characters(re.sub("[{}]", "", text)).text
    contexts = [text, *text.split("="), *re.findall(r"□/\w+|\w+/□", text)]
    patterns = []
    for context in contexts:
        # Without both an operand and an operator, a context cannot be told from a bare answer.
        if (
            "□" in context
            and re.search(r"\w", context)
            and re.search(r"[\w□)] ?[-+*/^=(]", context)
        ):
            pattern = " ?".join(map(re.escape, re.findall(r"[\d.]+|\S", context)))
            pattern = pattern.replace("□", r"(-?[^-+=/ ]+|(?<![/\d])[^=]+?(?! ?/))", 1)
            patterns.append("^" + pattern.replace("□", r"\1") + "$")
    return patterns


def extract_blank_content(source: MappedText, formula: str) -> MappedText:
    """Return what fills the blank if `source` copies its surroundings, as in 6/15 for □/15."""
    for pattern in _build_context_patterns(formula) if formula else ():
        if match := re.match(pattern, source.text, re.IGNORECASE):
            return source.slice(*match.span(1))
    return source
