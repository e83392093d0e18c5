"""Parsing of the options column in a file of marking cases, such as `factored unit=cm`."""

import re
from typing import get_args

from pydantic import ValidationError

from cat_desktop.common.messages import UserError
from cat_desktop.expressions.answer_format import AnswerForm, AnswerFormat
from cat_desktop.expressions.parsing import parse_formula

_KEY_BY_OPTION = {
    "solved-for": "solved_for",
    "unit": "unit",
    "tolerance": "tolerance",
    "decimal-places": "decimal_places",
    "significant-figures": "significant_figures",
}
_OPTION_NAME_PATTERN = "|".join([*get_args(AnswerForm), *_KEY_BY_OPTION])


def parse_answer_format(kind: str, key: str, options: str, decimal_separator: str) -> AnswerFormat:
    """Return the format that one row describes. Its variables are those of `key`.

    Raises:
        UserError: If an argument is invalid.
    """
    forms: list[str] = []
    settings = {
        "kind": kind.strip().lower(),
        "decimal": decimal_separator.strip().lower() or "point",
    }
    for option in filter(
        None, re.split(rf"(?i)[\s,;|+]+(?={_OPTION_NAME_PATTERN})", options.strip(" ;,"))
    ):
        name, _, value = (part.strip() for part in option.partition("="))
        name = name.lower()
        if name in _KEY_BY_OPTION and value:
            settings[_KEY_BY_OPTION[name]] = (
                value.replace(",", ".") if name == "tolerance" else value
            )
        elif name in get_args(AnswerForm) and not value:
            forms.append(name)
        else:
            raise UserError("“{option}” is not a marking option.", option=option)
    try:
        answer_format = AnswerFormat.model_validate({**settings, "forms": forms})
    except ValidationError as error:
        first_error = error.errors()[0]
        raise UserError(
            "“{value}” is not a valid {name}.",
            value=first_error["input"],
            name=first_error["loc"][0],
        ) from None
    variables = parse_formula(key, answer_format.kind, (), answer_format.unit).variables
    return answer_format.model_copy(update={"variables": tuple(sorted(variables))})
