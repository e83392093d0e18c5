"""Sampling of template parameters, and their substitution into formulas."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from functools import lru_cache
from random import Random
from typing import NamedTuple

from cat_desktop.common.messages import Message, UserError
from cat_desktop.expressions.answer_format import AnswerKind
from cat_desktop.expressions.template_expression import TemplateExpression
from cat_desktop.item_bank.item_template import ParameterRule, Stem

MAX_SAMPLING_ATTEMPTS = 2000

_NAME_PATTERN = re.compile(r"(?<![A-Za-z_])[A-Za-z]\w*")
_RANGE_PATTERN = re.compile(r"(.+?)\.\.(.+?)(?:\sstep\s(.+?))?(?:\sexcept\s(.+))?", re.DOTALL)


class ValueRange(NamedTuple):
    """An arithmetic sequence of `size` values. The defaults give the indices of a list."""

    size: int
    start: Fraction = Fraction(0)
    step: Fraction = Fraction(1)


Sampler = Callable[[ValueRange], int]
"""Returns an index into a range: at random in a test, or systematically in validation."""


def create_uniform_sampler(rng: Random) -> Sampler:
    """Return a sampler that selects indices uniformly with `rng`."""
    return lambda value_range: rng.randrange(value_range.size)


class UndefinedValueError(UserError):
    """A formula is well formed, but undefined for the sampled parameter values."""


class UnsatisfiedConstraintsError(UndefinedValueError):
    """No sample satisfied the constraints, so further retries are pointless."""


@dataclass
class TemplateParameters:
    """The sampled values of a template's parameters, by name."""

    values: dict[str, Fraction] = field(default_factory=dict)
    decimal_names: set[str] = field(default_factory=set)
    """Names of the values that derive from decimals and are therefore displayed as decimals."""
    formulas: dict[str, str] = field(default_factory=dict)
    """Values that are not rational, such as `pi/6` or `2x + 1`."""
    words: dict[str, str] = field(default_factory=dict)
    substituted_formulas: set[tuple[str, AnswerKind | None]] = field(default_factory=set)
    """The text and kind of every formula passed to `substitute`."""

    def copy(self) -> TemplateParameters:
        """Return an independent copy with an empty `substituted_formulas`."""
        return TemplateParameters(
            dict(self.values), set(self.decimal_names), dict(self.formulas), dict(self.words)
        )

    def parse_formula(self, text: str, kind: AnswerKind | None = None) -> TemplateExpression:
        """Parse `text` as `kind`, with non-rational parameters expanded inline."""
        if self.formulas or self.words:
            text = _NAME_PATTERN.sub(self._expand_name, text)
        return _parse_cached(text, kind, tuple(self.values))

    def _expand_name(self, match: re.Match[str]) -> str:
        if match[0] in self.words:
            raise UserError("{name} is a word, so it cannot be part of a formula.", name=match[0])
        return f"({self.formulas[match[0]]})" if match[0] in self.formulas else match[0]

    def substitute(
        self,
        text: str,
        kind: AnswerKind | None = None,
        *,
        simplify: bool = True,
        use_decimals: bool | None = None,
    ) -> TemplateExpression:
        """Return the formula `text` with the parameter values substituted.

        Args:
            text: The formula's source.
            kind: The answer kind to parse it as, if it is a key.
            simplify: Whether to evaluate the arithmetic after substitution.
            use_decimals: Whether to write decimals. By default, only if a parameter is one.

        Raises:
            UndefinedValueError: If the formula is undefined for these values.
        """
        self.substituted_formulas.add((text, kind))
        formula = self.parse_formula(text, kind)
        variables = formula.variables
        # Integer pairs hash and compare several times as fast as fractions.
        bindings = tuple(
            [
                (name, self.values[name].as_integer_ratio())
                for name in variables
                if name in self.values
            ]
        )
        if use_decimals is None:
            use_decimals = not self.decimal_names.isdisjoint(variables)
        try:
            return _substitute_cached(formula, bindings, simplify, use_decimals)
        except UserError as error:
            raise UndefinedValueError(
                "“{text}”: {error}", text=text, error=error.message
            ) from error

    def evaluate_exact(self, text: str) -> Fraction:
        """Return the rational value of the formula `text`."""
        if text.strip().removeprefix("-").isdecimal() and len(text) < 50:
            return Fraction(int(text))
        return self.substitute(text).evaluate_exact()

    def evaluate_float(self, text: str) -> float:
        """Return the floating-point value of the formula `text`."""
        return self.substitute(text).evaluate_float()

    def evaluate_condition(self, condition: str) -> bool:
        """Return whether `condition`, a comparison or a Boolean literal, is true."""
        if condition.lower() in ("yes", "true", "no", "false"):
            return condition.lower() in ("yes", "true")
        return self.parse_formula(condition).evaluate_condition(self.values)

    def define(self, name: str, text: str) -> None:
        """Bind `name` to the value of `text`, which is a formula or `word` followed by text."""
        self._validate_new_name(name)
        if text.startswith("word "):
            self.words[name] = text.removeprefix("word ").strip()
            return
        formula = self.substitute(text)
        try:
            self.values[name] = formula.evaluate_exact()
        except UserError:
            self.formulas[name] = formula.to_text()
        if "." in text or not self.decimal_names.isdisjoint(_NAME_PATTERN.findall(text)):
            self.decimal_names.add(name)

    def define_number(self, name: str, value: Fraction, *, is_decimal: bool) -> None:
        """Bind `name` to `value`, which is displayed as a decimal if `is_decimal`."""
        self._validate_new_name(name)
        self.values[name] = value
        if is_decimal:
            self.decimal_names.add(name)

    def _validate_new_name(self, name: str) -> None:
        if not (name.isascii() and name.isidentifier()) or name.startswith("_"):
            raise UserError("“{name}” is not a name: use letters, then digits.", name=name)
        if name in self.values or name in self.formulas or name in self.words:
            raise UserError("{name} is listed twice.", name=name)

    def format_values(self) -> dict[str, str]:
        """Return each parameter's value as text, by name."""
        values = {
            name: self.substitute(name).to_text() if name in self.decimal_names else str(value)
            for name, value in self.values.items()
        }
        return values | self.formulas | self.words


@lru_cache(maxsize=8192)
def _parse_cached(text: str, kind: AnswerKind | None, names: tuple[str, ...]) -> TemplateExpression:
    return TemplateExpression(text, kind, names)


@lru_cache(maxsize=8192)
def _substitute_cached(
    formula: TemplateExpression,
    bindings: tuple[tuple[str, tuple[int, int]], ...],
    simplify: bool,
    use_decimals: bool,
) -> TemplateExpression:
    values = {name: Fraction(*ratio) for name, ratio in bindings}
    return formula.substitute(values, evaluate=simplify, use_decimals=use_decimals)


def sample_parameters(
    stem: Stem, sampler: Sampler, inherited: TemplateParameters
) -> TemplateParameters:
    """Extend `inherited` with values for the parameters of `stem`, by rejection sampling."""
    for _ in range(MAX_SAMPLING_ATTEMPTS):
        if parameters := try_sample_parameters(stem, sampler, inherited):
            return parameters
        if not stem.parameters:
            break
    raise UnsatisfiedConstraintsError("No numbers were found that meet the conditions.")


def try_sample_parameters(
    stem: Stem, sampler: Sampler, inherited: TemplateParameters
) -> TemplateParameters | None:
    """Sample the parameters of `stem` once. Return None if a constraint fails."""
    parameters = inherited.copy()
    try:
        for names, rule in stem.parameters.items():
            if not _sample_rule(
                parameters, [name.strip() for name in names.split(",")], rule, sampler
            ):
                return None
    except UndefinedValueError as error:
        # `c: a/b` with `where: b != 0` is valid: the constraint rejects the undefined case.
        if any(_is_violated(condition, parameters) for condition in stem.constraints):
            return None
        raise UndefinedValueError(append_parameters(error.message, parameters)) from error
    return parameters if all(map(parameters.evaluate_condition, stem.constraints)) else None


def _is_violated(condition: str, parameters: TemplateParameters) -> bool:
    try:
        return not parameters.evaluate_condition(condition)
    except UserError:
        return False


def format_parameters(parameters: TemplateParameters) -> str:
    """Return `parameters` as text such as `a = 1, b = 2`."""
    return ", ".join(f"{name} = {value}" for name, value in parameters.format_values().items())


def append_parameters(message: Message, parameters: TemplateParameters) -> Message:
    """Return `message` followed by the values in `parameters`, if there are any."""
    values = format_parameters(parameters)
    return Message("{error} With {values}.", error=message, values=values) if values else message


def _sample_rule(
    parameters: TemplateParameters, names: list[str], rule: ParameterRule, sampler: Sampler
) -> bool:
    if not rule:
        raise UserError("Give values for {name}.", name=", ".join(names))
    selected = rule if isinstance(rule, str) else rule[sampler(ValueRange(len(rule)))]
    row: Sequence[str] = [selected] if isinstance(selected, str) else selected
    if len(row) != len(names):
        raise UserError("Each row for {name} needs one value a name.", name=", ".join(names))
    for name, text in zip(names, row, strict=True):
        if ".." not in text or text.startswith("word "):
            parameters.define(name, text)
            continue
        value, is_decimal = _sample_range(parameters, text, sampler)
        if value is None:
            return False
        parameters.define_number(name, value, is_decimal=is_decimal)
    return True


class RangeSpec(NamedTuple):
    """The unevaluated fields of `low..high step s except a, b`. Absent fields are empty."""

    low: str
    high: str
    step: str
    excluded: str


@lru_cache(maxsize=2048)
def parse_range(text: str) -> RangeSpec:
    """Split `text` into the fields of a range, or raise `UserError`."""
    match = _RANGE_PATTERN.fullmatch(text)
    if not match:
        raise UserError("“{text}” is not a range such as -5..5.", text=text)
    return RangeSpec(*(part.strip() for part in match.groups("")))


def _sample_range(
    parameters: TemplateParameters, text: str, sampler: Sampler
) -> tuple[Fraction | None, bool]:
    range_spec = parse_range(text)
    low, high = (
        parameters.evaluate_exact(range_spec.low),
        parameters.evaluate_exact(range_spec.high),
    )
    step = parameters.evaluate_exact(range_spec.step or "1")
    if step <= 0:
        raise UserError("The step in “{text}” must be above zero.", text=text)
    if not range_spec.step:
        low = Fraction(-(-low // 1))
    if high < low:
        return None, False
    value = low + step * sampler(ValueRange((high - low) // step + 1, low, step))
    excluded = [
        parameters.evaluate_exact(formula)
        for formula in split_outside_brackets(range_spec.excluded, ",")
    ]
    return None if value in excluded else value, "." in range_spec.low + range_spec.step


def split_outside_brackets(text: str, separators: str) -> list[str]:
    """Split `text` at each of `separators` that is outside brackets, dropping blank segments."""
    segments, depth = [""], 0
    for character in text:
        depth += (character in "([{") - (character in ")]}")
        if character in separators and depth == 0:
            segments.append("")
        else:
            segments[-1] += character
    return [segment.strip() for segment in segments if segment.strip()]
