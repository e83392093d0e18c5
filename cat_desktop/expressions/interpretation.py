"""Interpretation of typed text as one valid answer. It has no access to the answer key."""

from collections.abc import Sequence
from functools import lru_cache

from cat_desktop.common.messages import Message
from cat_desktop.expressions.answer_format import AnswerFormat
from cat_desktop.expressions.blanks import extract_blank_content
from cat_desktop.expressions.evaluator import Evaluator
from cat_desktop.expressions.form_validation import find_form_violation
from cat_desktop.expressions.mapped_text import MappedText
from cat_desktop.expressions.matching import Matcher, MatchLevel
from cat_desktop.expressions.normalization import normalize_characters
from cat_desktop.expressions.parsing import parse_statement, validate_length
from cat_desktop.expressions.prose import extract_statements, split_restatement
from cat_desktop.expressions.syntax_tree import Node, ParseError
from cat_desktop.expressions.validation import validate_answer

_MAX_STATEMENT_COUNT = 4


@lru_cache(maxsize=512)  # The preview, each key and each distractor read the same answer.
def parse_statements(typed_text: str, answer_format: AnswerFormat) -> Sequence[Node]:
    """Return the tree of each answer that `typed_text` states, or raise `ParseError`."""
    validate_length(typed_text)
    source = extract_blank_content(normalize_characters(typed_text), answer_format.blank)

    def parse_all(statements: list[MappedText]) -> list[Node]:
        return [parse_statement(statement, typed_text, answer_format) for statement in statements]

    try:
        return parse_all(split_restatement(source) if answer_format.kind == "number" else [source])
    except ParseError:
        statements = extract_statements(source, answer_format)
        if statements == [source] or len(statements) > _MAX_STATEMENT_COUNT:
            raise
    return parse_all(statements)


def select_answer(evaluator: Evaluator, trees: Sequence[Node], answer_format: AnswerFormat) -> Node:
    """Return the best-formed of `trees`. Raise `ParseError` unless they are one valid value."""
    for tree in trees:
        validate_answer(evaluator, tree, answer_format)
    if len(trees) == 1:
        return trees[0]
    matcher = Matcher(evaluator, AnswerFormat(kind=answer_format.kind))
    for exact_tree in trees:
        if all(matcher.match(exact_tree, tree) != MatchLevel.DIFFERENT for tree in trees):
            return min(
                [exact_tree, *trees],
                key=lambda tree: bool(find_form_violation(evaluator, tree, answer_format)),
            )
    raise ParseError(Message("These are different values. Give one answer."))
