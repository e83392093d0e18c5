"""Live preview of how a typed answer is parsed. It has no access to the answer key."""

from functools import lru_cache
from typing import NamedTuple

from cat_desktop.common.messages import Message
from cat_desktop.expressions.answer_format import AnswerFormat
from cat_desktop.expressions.blanks import fill_blank
from cat_desktop.expressions.evaluator import Evaluator
from cat_desktop.expressions.form_validation import find_form_violation
from cat_desktop.expressions.interpretation import parse_statements, select_answer
from cat_desktop.expressions.printers import LatexPrinter, get_printer
from cat_desktop.expressions.syntax_tree import ParseError


class AnswerPreview(NamedTuple):
    """The typeset interpretation of an answer, with any parse error or form hint."""

    latex: str
    """The answer, inside any blank that it fills. Empty if the text could not be parsed."""
    error: Message | None = None
    """Why the answer would be rejected as invalid."""
    position: int | None = None
    """The index of the error in the typed text. It may equal the text's length."""
    form_hint: Message | None = None


@lru_cache(maxsize=2048)  # A submission checks what was just previewed.
def preview_answer(answer: str, answer_format: AnswerFormat) -> AnswerPreview:
    """Return how `answer` is parsed under `answer_format`. An invalid answer never raises."""
    latex = ""
    evaluator = Evaluator()
    try:
        trees = parse_statements(answer, answer_format)
        printer = get_printer(LatexPrinter, answer_format.decimal_separator)
        latex = printer.list_separator.join(map(printer.format_node, trees))
        tree = select_answer(evaluator, trees, answer_format)
        latex = printer.format_node(tree)
        if answer_format.blank:
            latex = fill_blank(answer_format.blank, latex)
        return AnswerPreview(latex, form_hint=find_form_violation(evaluator, tree, answer_format))
    except ParseError as error:
        return AnswerPreview(latex, error.message, error.position)
