"""The required format of a typed answer. It is safe to show: it reveals nothing of the key."""

from typing import Literal

from pydantic import ConfigDict, Field

from cat_desktop.common.stored_model import StoredModel
from cat_desktop.expressions import stored_keys

AnswerKind = Literal[
    "number",
    "expression",
    "equation",
    "set",
    "interval",
    "point",
    "points",
    "ratio",
    "time",
    "duration",
    "prime-factors",
    "vector",
    "sequence",
    "solution",
    "bearing",
    "general-solution",
]
AnswerForm = Literal[
    "whole-number",
    "lowest-terms",
    "fraction",
    "mixed-number",
    "decimal",
    "percent",
    "standard-form",
    "power",
    "factored",
    "expanded",
    "simplified",
    "rationalised",
    "vertex",
    "money",
    "one-to-n",
    "no-conversion",
]
DecimalSeparator = Literal["point", "comma"]
Verdict = Literal["correct", "wrong", "wrong-form", "unreadable"]


MAX_DIGIT_COUNT = 12
DECIMAL_CHARACTERS: dict[DecimalSeparator, str] = {"point": ".", "comma": ","}


class AnswerFormat(StoredModel, alias_generator=stored_keys.ANSWER_FORMAT):
    """How a typed answer is parsed, and the forms that it must satisfy."""

    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True)

    kind: AnswerKind
    variables: tuple[str, ...] = ()
    """The variables that the item uses."""
    forms: tuple[AnswerForm, ...] = ()
    solved_for: str = ""
    unit: str = ""
    tolerance: str = Field(
        default="", pattern=r"^(([0-9]{1,40}\.?[0-9]{0,40}|\.[0-9]{1,40})([eE]-?[0-9]{1,3})?)?$"
    )
    """Absolute, inclusive tolerance as exact decimal text. Empty requires the exact value."""
    decimal_separator: DecimalSeparator = "point"
    # The fields below are omitted at their defaults, because version 1 readers reject unknown keys.
    decimal_places: int | None = Field(
        default=None, ge=0, le=MAX_DIGIT_COUNT, exclude_if=lambda value: value is None
    )
    significant_figures: int | None = Field(
        default=None, ge=1, le=MAX_DIGIT_COUNT, exclude_if=lambda value: value is None
    )
    blank: str = Field(default="", exclude_if=lambda value: not value)
    """The LaTeX of the question's formula, if the answer fills a blank in it."""
    tolerance_percent: str = Field(
        default="", pattern=r"^[0-9.eE-]{0,90}$", exclude_if=lambda value: not value
    )
    """The relative tolerance, for the instructions only. Each key holds its absolute value."""
    is_rounding_possible: bool = Field(default=True, exclude_if=bool)
    """False if no instance of the item has a key that a student could round."""

    @property
    def requires_rounding(self) -> bool:
        return self.decimal_places is not None or self.significant_figures is not None
