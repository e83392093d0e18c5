"""Evaluation of a diagram's fields: entries `value as label`, separated by semicolons."""

import math
import re
from dataclasses import dataclass
from typing import NamedTuple

from cat_desktop.common.messages import UserError
from cat_desktop.expressions.answer_format import DecimalSeparator
from cat_desktop.item_bank.template_parameters import (
    TemplateParameters,
    UndefinedValueError,
    parse_range,
    split_outside_brackets,
)
from cat_desktop.item_bank.text_substitution import substitute_placeholders
from cat_desktop.item_bank.typesetting import has_unpaired_dollar, to_plain_text

MAX_ENTRY_COUNT = 60
MAX_LABEL_LENGTH = 60
MAX_TICK_COUNT = 100
_SUPERSCRIPTS = str.maketrans("0123456789−", "⁰¹²³⁴⁵⁶⁷⁸⁹⁻")


class Entry(NamedTuple):
    """An unevaluated value, which is empty for `_`, and its label as plain text."""

    value: str = ""
    label: str = ""


class Axis(NamedTuple):
    """A range of values with a tick at every `step`."""

    low: float
    high: float
    step: float

    @property
    def ticks(self) -> list[float]:
        count = math.floor((self.high - self.low) / self.step + 1e-9)
        return [self.low + index * self.step for index in range(count + 1)]

    def normalize(self, value: float) -> float:
        """Return the position of `value` from 0 to 1. Raise `UserError` if it is outside."""
        position = (value - self.low) / (self.high - self.low)
        require(-1e-9 <= position <= 1 + 1e-9, "A value lies outside the diagram's axes.")
        return position


def require(condition: object, message: str) -> None:
    """Raise `UndefinedValueError`, so that parameters are resampled, unless `condition` holds."""
    if not condition:
        raise UndefinedValueError(message)


def pad[T](values: list[T], count: int, default: T) -> list[T]:
    """Return `values` extended with `default` to `count` elements. More than that is an error."""
    if len(values) > count:
        raise UserError(
            "The diagram has a list of {actual} entries where {expected} fit.",
            actual=len(values),
            expected=count,
        )
    return values + [default] * (count - len(values))


def split_outside_math(text: str, separator: str) -> list[str]:
    """Split `text` at each `separator` character that is not between dollar signs."""
    return [
        part.strip() for part in re.findall(rf"(?:\\.|\$[^$]*\$|[^{separator}])+", text.strip())
    ]


@dataclass(frozen=True)
class DiagramFields:
    """The fields of one diagram, evaluated on demand with `parameters`."""

    text_by_key: dict[str, str]
    parameters: TemplateParameters
    decimal_separator: DecimalSeparator

    def split(self, key: str, *, is_required: bool = False) -> list[str]:
        """Return the unevaluated entries of the field `key`."""
        sources = [
            source for source in split_outside_math(self.text_by_key.get(key, ""), ";") if source
        ]
        if is_required and not sources:
            raise UserError("“{field}” is missing.", field=key)
        if len(sources) > MAX_ENTRY_COUNT:
            raise UserError("“{field}” may have {count} entries.", field=key, count=MAX_ENTRY_COUNT)
        return sources

    def get_entries(self, key: str, *, is_required: bool = False) -> list[Entry]:
        parts = [
            re.split(r"(?:^|\s)as\s", source, maxsplit=1)
            for source in self.split(key, is_required=is_required)
        ]
        return [
            Entry(value.strip().removeprefix("_"), self.format_label("".join(label)))
            for value, *label in parts
        ]

    def get_labels(self, key: str) -> list[str]:
        return [self.format_label(source) for source in self.split(key)]

    def get_label(self, key: str) -> str:
        return self.format_label(self.text_by_key.get(key, ""))

    def get_measures(self, key: str) -> list[tuple[float, str]]:
        """Return the value and label of each entry of the required field `key`."""
        return [
            (self.evaluate(value), label)
            for value, label in self.get_entries(key, is_required=True)
        ]

    def get_numbers(self, key: str) -> list[float]:
        return [self.evaluate(source) for source in self.split(key)]

    def get_indices(self, key: str, count: int) -> list[int]:
        """Return the zero-based indices for a list of numbers from 1 to `count`."""
        return [self.evaluate_index(source, count) for source in self.split(key)]

    def get_axis(self, key: str, values: list[float]) -> Axis:
        """Return the range in the field `key`, or else a round one that covers `values`."""
        if text := self.text_by_key.get(key):
            spec = parse_range(text)
            low, high = self.evaluate(spec.low), self.evaluate(spec.high)
            require(high > low, "An axis must run from a lower to a higher number.")
            step = self.evaluate(spec.step) if spec.step else _choose_step(high - low)
            require(
                step > 0 and 1 <= (high - low) / step <= MAX_TICK_COUNT,
                "An axis may have 1 to 100 steps.",
            )
            return Axis(low, high, step)
        low, high = min(values, default=0), max(values, default=0)
        step = _choose_step(high - low or 1)
        if step < 1 and all(value == round(value) for value in values) and values:
            step = 1
        return Axis(
            math.floor(low / step) * step, (math.floor(high / step + 1e-9) + 1) * step, step
        )

    def evaluate(self, formula: str) -> float:
        value = self.parameters.evaluate_float(formula)
        require(value == 0 or 1e-18 < abs(value) < 1e12, "A value is too large or small to draw.")
        return value

    def evaluate_index(self, formula: str, count: int) -> int:
        if (number := self.evaluate(formula)) not in range(1, count + 1):
            raise UndefinedValueError(
                "“{text}” must be a whole number from 1 to {count}.", text=formula, count=count
            )
        return int(number) - 1

    def evaluate_points(self, text: str, min_count: int = 1) -> list[complex]:
        """Return the points of a list such as `(1, 2), (a, b)`."""
        pairs = [
            split_outside_brackets(point[1:-1], ",") for point in split_outside_brackets(text, ",;")
        ]
        if not min_count <= len(pairs) <= MAX_ENTRY_COUNT or any(len(pair) != 2 for pair in pairs):
            raise UserError(
                "“{text}” must be {count} or more points, such as (1, 2).",
                text=text,
                count=min_count,
            )
        return [complex(self.evaluate(x), self.evaluate(y)) for x, y in pairs]

    def format_label(self, source: str) -> str:
        """Return the item text `source` as one line of plain Unicode. `_` gives no label."""
        if source.strip() in ("", "_"):
            return ""
        if has_unpaired_dollar(source):
            raise UserError("A dollar sign has no partner. Write \\$ for money.")
        text = to_plain_text(
            substitute_placeholders(source, self.parameters, self.decimal_separator)
        )
        text = re.sub(
            r"\^(?:\((−?[0-9]+)\)|([0-9]+))",
            lambda match: (match[1] or match[2]).translate(_SUPERSCRIPTS),
            text,
        )
        text = re.sub(r"√\((\w+)\)", r"√\1", text).replace("^(\u2032)", "\u2032")
        if len(text) > MAX_LABEL_LENGTH:
            raise UserError(
                "A diagram's label may have {count} characters.", count=MAX_LABEL_LENGTH
            )
        return text

    def format_number(self, value: float) -> str:
        text = f"{round(value, 9) + 0:.10g}".replace("-", "−")
        return text.replace(".", ",") if self.decimal_separator == "comma" else text

    def format_range(self, axis: Axis) -> str:
        return f"from {self.format_number(axis.low)} to {self.format_number(axis.high)}"

    def format_point(self, point: complex) -> str:
        separator = "; " if self.decimal_separator == "comma" else ", "
        return f"({self.format_number(point.real)}{separator}{self.format_number(point.imag)})"


def _choose_step(span: float) -> float:
    magnitude = 10.0 ** math.floor(math.log10(span / 14))
    return next(
        factor * magnitude for factor in (1, 2, 5, 10) if span / (factor * magnitude) <= 14.001
    )
