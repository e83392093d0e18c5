"""The hint in an empty answer input. It depends only on the format, so it cannot reveal a key."""

from cat_desktop.common.messages import Message
from cat_desktop.expressions.answer_format import AnswerFormat

_DECIMAL_FORMS = {"decimal", "money", "percent", "standard-form", "power", "whole-number"}


def get_placeholder(answer_format: AnswerFormat) -> Message:
    """Return how to type an answer in `answer_format`."""
    if answer_format.blank:
        return Message("Type what goes in the box")
    if answer_format.kind == "number" and (
        answer_format.requires_rounding or _DECIMAL_FORMS.intersection(answer_format.forms)
    ):
        return Message("Type a number")
    separator = ";" if answer_format.decimal_separator == "comma" else ","
    assignments = f"{separator} ".join(f"{name} = …" for name in answer_format.variables)
    return {
        "number": Message("Type a number, such as 7, 3/4 or 2 1/3"),
        "expression": Message("Type an expression, with ^ for a power"),
        "equation": Message("Type an equation, with ="),
        "set": Message("List them, as a{separator} b, or type none", separator=separator),
        "interval": Message("Type an interval or an inequality"),
        "point": Message("Type a point, as (x{separator} y)", separator=separator),
        "points": Message("List the points, each as (x{separator} y)", separator=separator),
        "ratio": Message("Type a ratio, as a : b"),
        "time": Message("Type a time, such as 09:05 or 9:05 am"),
        "duration": Message("Type a length of time, such as 2 h 10 min"),
        "prime-factors": Message("Type a product, with × or * and ^"),
        "vector": Message("Type a vector, as (a{separator} b) or ai + bj", separator=separator),
        "sequence": Message("List them, as a{separator} b{separator} c", separator=separator),
        "solution": Message("Type {assignments}", assignments=assignments),
        "bearing": Message("Type a bearing, such as 070"),
        "general-solution": Message("Type each family, as a + bk"),
    }[answer_format.kind]
