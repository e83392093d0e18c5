"""Entry points that parse answers, answer keys and template expressions into syntax trees."""

import re
from collections.abc import Callable
from functools import lru_cache

from cat_desktop.common.messages import Message, UserError
from cat_desktop.expressions.ambiguity import validate_single_reading
from cat_desktop.expressions.answer_format import AnswerFormat, AnswerKind
from cat_desktop.expressions.mapped_text import MappedText
from cat_desktop.expressions.normalization import (
    COLLECTION_KINDS,
    SET_KINDS,
    get_unit,
    normalize_answer,
    normalize_characters,
    separate_eulers_number,
)
from cat_desktop.expressions.parser import Parser, TemplateParser
from cat_desktop.expressions.periodic_sets import INTEGER_VARIABLES
from cat_desktop.expressions.structured_parser import BASIS_VECTORS, StructuredParser
from cat_desktop.expressions.syntax_tree import (
    Node,
    ParseError,
    build_node,
    build_numeral,
    get_furthest_error,
)
from cat_desktop.expressions.tokenizer import CommaMode, Token, TokenizerOptions, tokenize

MAX_LENGTH = 500
_PLAIN_NUMBER = re.compile(r"-?[0-9]+(?:\.[0-9]+)?")
"""Most keys, which need neither normalization nor the parser."""
_IMPLICIT_VARIABLES = {"vector": BASIS_VECTORS, "general-solution": INTEGER_VARIABLES}


@lru_cache(maxsize=16)
def parse_statement(source: MappedText, typed_text: str, answer_format: AnswerFormat) -> Node:
    """Parse `source`, a part of a student's `typed_text`, or raise `ParseError`.

    The result is cached, because an answer is compared with every key and every distractor.
    """
    source = normalize_answer(source, answer_format)
    if not source.text.strip():
        raise ParseError(Message("Type an answer."), 0)
    kind = answer_format.kind
    is_algebraic = kind in ("expression", "equation")
    if is_algebraic:
        source = separate_eulers_number(source)
    variables = (*answer_format.variables, *_IMPLICIT_VARIABLES.get(kind, ()))
    trees, errors = [], []
    for comma_mode in _get_comma_modes(source.text, answer_format):
        options = TokenizerOptions(
            comma_mode,
            None if kind == "interval" and not variables else variables,
            kind in SET_KINDS,
            unit=None if is_algebraic else get_unit(answer_format),
        )
        try:
            trees.append(_parse(source, typed_text, kind, options))
        except ParseError as error:
            errors.append(error)
            continue
        validate_single_reading(source)
        if trees[-1].op not in ("point", "vector") or len(trees[-1].args) == 2:
            return trees[-1]
    if not trees:
        raise get_furthest_error(errors)
    if answer_format.decimal_separator == "comma" and re.search(r"\d,\d+,\d", source.text):
        raise ParseError(Message("Put a semicolon between the coordinates."))
    return trees[0]


@lru_cache(maxsize=4096)
def parse_formula(
    text: str, kind: AnswerKind | None, names: tuple[str, ...] = (), unit: str = ""
) -> Node:
    """Parse an author's text, in which any variable is allowed and a comma is never a decimal.

    Args:
        text: An answer key or a template expression.
        kind: The answer kind of a key, or None for a template expression.
        names: Identifiers to parse as one variable, not as a product of single letters.
        unit: A unit to strip from a key.

    Raises:
        UserError: If `text` cannot be parsed.
    """
    try:
        validate_length(text)
        if kind in (None, "number") and _PLAIN_NUMBER.fullmatch(text):
            numeral = build_numeral(text.removeprefix("-"))
            return build_node("neg", numeral) if text.startswith("-") else numeral
        source = normalize_characters(text)
        if kind:
            answer_format = AnswerFormat(kind=kind, unit=unit, variables=("x", *names))
            source = normalize_answer(source, answer_format)
        if kind != "number":
            source = separate_eulers_number(source)
        options = TokenizerOptions("separate", None, kind in SET_KINDS, True, names)
        if kind == "duration":
            options = options._replace(unit=get_unit(answer_format))
        return _parse(source, text, kind, options)
    except ParseError as error:
        raise UserError(
            "“{text}” cannot be read. {problem}", text=text[:80], problem=error.message
        ) from None


def validate_length(text: str) -> None:
    """Raise `ParseError` if `text` is longer than `MAX_LENGTH`."""
    if len(text) > MAX_LENGTH:
        message = Message("This is longer than {count} characters.", count=MAX_LENGTH)
        raise ParseError(message, MAX_LENGTH)


def _get_comma_modes(text: str, answer_format: AnswerFormat) -> tuple[CommaMode, ...]:
    """Return the possible meanings of a comma between digits, the likelier one first."""
    if answer_format.kind not in COLLECTION_KINDS:
        return (answer_format.decimal_separator,)
    if not re.search(r"\d,(?:\d|\(\d+\))", text):
        return ("separate",)
    separator_pattern = {
        "points": r"[(\[][^()\[\]]*;|=",
        "sequence": r"[;<>≤≥→]",
        "solution": r"[;=]",
    }.get(answer_format.kind, r"[;∨∧]|\b(?:or|and|nebo)\b")
    has_other_separator = re.search(separator_pattern, text, re.IGNORECASE)
    has_thousands = re.search(r"\d,\d{3}\b", text) and ", " in text
    if has_other_separator or has_thousands:
        return (answer_format.decimal_separator, "separate")
    if (
        answer_format.decimal_separator == "point"
        and answer_format.kind in ("point", "vector")
        and not re.search(r", |\|", text)
    ):
        return ("separate",)
    if answer_format.decimal_separator == "comma" and not re.search(r"\d,\d+,\d|\d\.\d", text):
        return ("comma", "separate")
    return ("separate", answer_format.decimal_separator)


def _parse(
    source: MappedText, typed_text: str, kind: AnswerKind | None, options: TokenizerOptions
) -> Node:
    tokens = (_tokenize_point if kind in ("point", "points") else tokenize)(source, options)
    parser: Parser
    if kind is None:
        parser = TemplateParser(tokens, typed_text)
        tree = parser.parse_condition()
    else:
        parser = rules = StructuredParser(
            tokens, typed_text, is_collection=kind in COLLECTION_KINDS
        )
        start_rules: dict[AnswerKind, Callable[[], Node]] = {
            "equation": rules.parse_relation,
            "set": rules.parse_solution_set,
            "general-solution": rules.parse_solution_set,
            "interval": rules.parse_region,
            "point": rules.parse_point,
            "points": rules.parse_point_set,
            "ratio": rules.parse_ratio,
            "time": rules.parse_time,
            "duration": rules.parse_duration,
            "vector": rules.parse_vector,
            "sequence": rules.parse_sequence,
            "solution": lambda: rules.parse_named_values(options.variables or ()),
        }
        tree = start_rules.get(kind, rules.parse_sum)()
    if parser.next_token.kind == "=":
        raise parser.build_error(Message("Type only the final answer."))
    if parser.next_token.kind != "end":
        raise parser.build_unexpected_token_error()
    if kind == "equation" and (tree.op, tree.text) != ("relation", "="):
        raise parser.build_error(Message("Write an equation, with one equals sign."))
    return tree


def _tokenize_point(source: MappedText, options: TokenizerOptions) -> list[Token]:
    """Tokenize with each `x =` as one token, so that named coordinates may be in any order."""
    axis_by_position = {
        source.source_indices[match.start()]: match[1].lower()
        for match in re.finditer(r"\b([xyzXYZ]) ?=", source.text)
    }
    return [
        token._replace(node=Node("axis", text=axis_by_position[token.position]))
        if token.kind == "@" and token.position in axis_by_position
        else token
        for token in tokenize(source.sub(r"\b[xyz] ?=", "@"), options)
    ]
