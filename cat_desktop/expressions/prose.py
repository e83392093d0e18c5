"""Removal of the words and working around an answer."""

import re

from cat_desktop.expressions.answer_format import AnswerFormat
from cat_desktop.expressions.mapped_text import MappedText
from cat_desktop.expressions.normalization import COLLECTION_KINDS
from cat_desktop.expressions.tokenizer import is_math_word
from cat_desktop.expressions.units import parse_unit

_VALUE_CHANGING_WORD = (
    r"no|non|none|never|neither|nor|cannot|\w+n'?t(?<!ent)(?<!int)(?<!unt)(?<!ant)|wrong|except"
    r"|but|than|least|most|below|above|under|over|between|plus|add|subtract|take|divided?"
    r"|multipl(?:y|ied|es?)|twice|doubled?|tripled?|trebled?|hal(?:f|ves|ved)|quarters?|thirds?"
    r"|\w+(?:[^n]th|enth)s?(?<!length)(?<!width)(?<!depth)(?<!with)(?<!both)(?<!worth)(?<!growth)"
    r"|zero|one|two|three|four|five|six|seven|eight|nine|tens?|eleven|twelve|\w+teen"
    r"|(?:twen|thir|for|fif|six|seven|eigh|nine)ty|hund\w*|thous\w*|\w+il+ions?|mil|bn|grand"
    r"|dozens?|neg\w*|sq(?!uares)\w*|cubed?|cubic|roots? ?of|power|reciprocal|inverse|opposite"
    r"|factorial|sine|cosine|tangent|recur\w*|repeat\w*|remainder|rem|point|per|percent\w*|pie"
    r"|all|any|every|real|noon|midday|midnight|morning|afternoon|evening|night|past|ne|neni"
)
_VALUE_CHANGING_PREFIX = (
    r"more|less|fewer|up|after|before|from|max\w*|min\w*|almost|nearly|factors?"
)
_SHORT_WORDS = {
    "i",
    "a",
    "an",
    "is",
    "it",
    "so",
    "my",
    "of",
    "be",
    "we",
    "he",
    "at",
    "in",
    "je",
    "nth",
}
_WORD = r"[a-z]+(?:'[a-z]+)?"
_PRECISION_NOTE = (
    r",? ?\(?(?:(?:correct |rounded )?to )?(?:(?<![\d.])\d{1,2} ?(?:d\.? ?p|s\.? ?f|decimal places?"
    r"|sig(?:nificant|\.)? ?fig(?:ure)?s?)\.?|(?:the )?nearest [a-z0-9 ]+)\)?$"
)
_CONSEQUENCE = r"^[^≠<>≤≥]*=[^≠<>≤≥]*(?:\b(?:so|therefore|hence|then)\b|[∴⇒→]) ?"
_VALUE_SEPARATOR = r",? (?:or|and|nebo|i\.e\.) |; ?|, |(?<=\d)[, ](?=[a-z] ?=)"
_RESTATEMENT = re.compile(
    r"(?!-?\d+ \(\d+/\d+\)$)([-\d.,/⁄ %√π£$€]*[\d%π]) +\( ?([-\d.,/⁄ %£$€]+)\)"
)


def split_restatement(source: MappedText) -> list[MappedText]:
    """Return both values of a text such as `17/4 (4 1/4)`, or else `source` alone."""
    match = _RESTATEMENT.fullmatch(source.text)
    return [source.slice(*match.span(group)) for group in (1, 2)] if match else [source]


def extract_statements(source: MappedText, answer_format: AnswerFormat) -> list[MappedText]:
    """Return each answer that `source` states, without its words and working."""
    source = source.sub(r"(?<=[\w)])(?<!\d)!+$|(?<!\.)\.$", "").sub(_PRECISION_NOTE, "")
    source = _strip_words(source.sub(_CONSEQUENCE, ""), answer_format)
    if answer_format.kind == "equation":
        return [source.sub(r"^([a-z] ?)=.*=(?! ?0$)", r"\1=")]
    if answer_format.kind in COLLECTION_KINDS:
        return [source.sub(r"=[^=,;a-z]*(?==)", "")]
    # Two bare numerals, as in 16 = 8, are two values and not working.
    source = source.sub(r"^(-?[\d.]+) ?= ?(?=-?[\d.]+$)", r"\1; ")
    statements = [
        _strip_words(_strip_working(statement, answer_format), answer_format)
        for statement in source.split(_VALUE_SEPARATOR)
    ]
    statements = [statement for statement in statements if statement.text] or [source]
    if answer_format.kind != "number":
        return statements
    return [value for statement in statements for value in split_restatement(statement)]


def _strip_working(source: MappedText, answer_format: AnswerFormat) -> MappedText:
    """Keep the last member of a chain of equalities, unless it is only a label."""
    if re.search(r"[≠<>≤≥]|\bnot\b", source.text, re.IGNORECASE):
        return source
    if answer_format.kind == "expression":
        # An expression set equal to zero is an equation, not working.
        return source.sub(r"^.*= ?(?! ?0?$)", "")
    return source.sub(r" ?= ?[a-z]$", "").sub(r"^.*= ?(?=.)", "")


def _is_ignorable(word: str, answer_format: AnswerFormat) -> bool:
    word = word.lower()
    variables = {variable.lower() for variable in answer_format.variables}
    if word in _SHORT_WORDS:
        return not set(word) <= variables and not (word == "in" and answer_format.unit)
    has_unit = bool(answer_format.unit) or answer_format.kind == "duration"
    unit = parse_unit(word)
    if unit and (has_unit or len(word) < 4 or unit.symbol in "°%"):
        return False
    return (
        len(word) > 2
        and len(set(word) - variables) > 1
        and bool(re.search("[aeiouy]", word))
        and not is_math_word(word, variables)
        and (word in ("month", "months") or not re.fullmatch(_VALUE_CHANGING_WORD, word))
    )


def _strip_words(source: MappedText, answer_format: AnswerFormat) -> MappedText:
    """Remove words from both ends of `source`, up to the first that could change its value."""
    while match := re.match(
        rf"(?i)(?:[a-z] (?:is|equals)\b|({_WORD})(?=[ :,=])),? ?[:=]? ?(?=.)", source.text
    ):
        word = match[1]
        if word and (
            not _is_ignorable(word, answer_format)
            or re.fullmatch(_VALUE_CHANGING_PREFIX, word.lower())
        ):
            break
        source = source.slice(match.end(), len(source.text))
    # After an interval, a word such as "inclusive" or "integers" changes the set.
    while answer_format.kind != "interval" and (
        match := re.search(rf"(?i)(?:,? \(?|(?<=\d)(?=[a-z]{{4}}))({_WORD})\)?$", source.text)
    ):
        if not _is_ignorable(match[1], answer_format):
            break
        source = source.slice(0, match.start())
    return source
