"""Substitution of parameter values into item text, with conventional signs and brackets."""

import re
from fractions import Fraction
from typing import NamedTuple

from cat_desktop.common.messages import UserError
from cat_desktop.expressions.answer_format import DecimalSeparator
from cat_desktop.expressions.rounding import build_fixed_point
from cat_desktop.item_bank.template_parameters import TemplateParameters, split_outside_brackets
from cat_desktop.item_bank.typesetting import (
    TEXT_COMMAND_PATTERN,
    Segment,
    join_segments,
    split_segments,
    validate_formula_length,
)

PLACEHOLDER_STYLES = ("bracket", "mixed", "decimal", "fraction", "money", "raw")
PLACEHOLDER_PATTERN = re.compile(r"<<(?!<)((?:(?!<<).)+?)>>", re.DOTALL)

_FUNCTION_COMMANDS = r"sin|cos|tan|cot|log|ln|pi"
_PRODUCT_COMMANDS = r"cdot|times|div"
_FACTOR_PATTERN = re.compile(rf"[A-Za-z(]|\\left[(|]|\\(?:{_FUNCTION_COMMANDS}|sqrt)(?![a-z])")
_PRODUCT_PATTERN = re.compile(
    rf"\s*(?:{_FACTOR_PATTERN.pattern}|<<|/|\\(?:{_PRODUCT_COMMANDS}|d?frac))"
)
_NO_LEFT_OPERAND_PATTERN = re.compile(
    r"(?:^|[-+=<>(\[{,;:&|]|\\[\\ ,;{]"
    rf"|\\(?!(?:{_FUNCTION_COMMANDS}|{_PRODUCT_COMMANDS})$)[A-Za-z]+"
    r"|\\(?:text\w*|begin)(?:\{[^{}]*\})+|\\)$"
)
# A placeholder without a style, next to a currency sign, up to its closing bracket.
_AMOUNT_PATTERN = re.compile(
    r"((?:[£€]|\\\$)[ $}]*<<[^<>:]+(?=>>))|(<<[^<>:]+(?=>>[ $]*(?:€(?![ $]*[<\d])|Kč)))"
)
_DECIMAL_PATTERN = re.compile(r"(?<![\d.])(\d+)\.(\d+)(?!\.?\d)")


class _RenderedValue(NamedTuple):
    latex: str
    text: str
    has_bracket_style: bool = False

    @property
    def is_negative(self) -> bool:
        return self.text.startswith("-")

    @property
    def is_sum(self) -> bool:
        return len(split_outside_brackets(self.text, "+-")) > 1

    @property
    def is_atomic(self) -> bool:
        return bool(re.fullmatch(r"[\d.]+|[A-Za-z]|pi", self.text))


def substitute_placeholders(
    text: str, parameters: TemplateParameters, decimal_separator: DecimalSeparator
) -> str:
    """Return the item text `text` with each `<<formula>>` replaced by its value."""
    output_segments: list[Segment] = []
    for segment in split_segments(_AMOUNT_PATTERN.sub(r"\1\2:money", text)):
        if segment.is_math:
            output_segments.append(
                segment._replace(text=_substitute_in_latex(segment.text, parameters))
            )
        else:
            output_segments += _substitute_in_prose(segment.text, parameters)
    return join_segments(
        [_convert_to_decimal_commas(segment) for segment in output_segments]
        if decimal_separator == "comma"
        else output_segments
    )


def substitute_text_key(key: str, parameters: TemplateParameters) -> str:
    """Return the word answer `key` with each `<<formula>>` replaced by plain text."""
    return PLACEHOLDER_PATTERN.sub(
        lambda match: (
            parameters.words.get(match[1].strip()) or _render_placeholder(match[1], parameters).text
        ),
        key,
    )


def split_mixed_number(value: Fraction) -> tuple[str, int, Fraction]:
    """Return the sign, integer part and fractional part of `value`."""
    integer_part, fractional_part = divmod(abs(value), 1)
    return "-" if value < 0 else "", integer_part, fractional_part


def _render_placeholder(placeholder: str, parameters: TemplateParameters) -> _RenderedValue:
    source, *styles = (part.strip() for part in placeholder.split(":"))
    for style in set(styles).difference(PLACEHOLDER_STYLES):
        raise UserError(
            "“{style}” is not one of: {styles}.", style=style, styles=", ".join(PLACEHOLDER_STYLES)
        )
    use_decimals = (
        True if "decimal" in styles else False if {"fraction", "mixed"} & {*styles} else None
    )
    formula = parameters.substitute(source, simplify="raw" not in styles, use_decimals=use_decimals)
    latex = re.sub(r"^\{-\}", "-", formula.to_latex())
    if "money" in styles and re.fullmatch(r"-?\d+(?:\.\d|/\d+)", formula.to_text()):
        amount = formula.evaluate_exact()
        if (100 * amount).is_integer():
            text = "-" * (amount < 0) + build_fixed_point(abs(amount), 2).text
            return _RenderedValue(text, text, "bracket" in styles)
    if "mixed" in styles:
        sign, integer_part, part = split_mixed_number(formula.evaluate_exact())
        if integer_part and part:
            latex = rf"{sign}{integer_part}\frac{{{part.numerator}}}{{{part.denominator}}}"
    return _RenderedValue(latex, formula.to_text(), "bracket" in styles)


def _substitute_in_prose(prose: str, parameters: TemplateParameters) -> list[Segment]:
    output_segments = []
    for index, text in enumerate(PLACEHOLDER_PATTERN.split(prose)):
        if index % 2 == 0:
            output_segments.append(Segment(text))
        elif text.strip() in parameters.words:
            output_segments += split_segments(parameters.words[text.strip()])
        elif re.fullmatch(r"-?[\d.]+", latex := _substitute_in_latex(f"<<{text}>>", parameters)):
            output_segments.append(Segment(latex.replace("-", "−")))
        else:
            output_segments.append(Segment(latex, is_math=True))
    return output_segments


def _substitute_in_latex(latex: str, parameters: TemplateParameters) -> str:
    # Substitute word parameters first, so that the signs next to them are normalized too.
    latex = PLACEHOLDER_PATTERN.sub(
        lambda match: parameters.words.get(match[1].strip(), match[0]), latex
    )
    validate_formula_length(latex)
    output, position = "", 0
    for match in PLACEHOLDER_PATTERN.finditer(latex):
        prefix = output + latex[position : match.start()]
        output = _append_value(
            prefix, _render_placeholder(match[1], parameters), latex[match.end() :]
        )
        position = match.end()
    return output + latex[position:]


def _append_value(prefix: str, value: _RenderedValue, suffix: str) -> str:
    """Return `prefix` followed by `value`, with the brackets and signs that keep its meaning."""
    stripped_prefix, latex = prefix.rstrip(), value.latex
    if re.search(r"\\text\w*\{[^{}]*$", prefix):
        return prefix + value.text.replace("-", "−")
    if stripped_prefix.endswith(("^", "_", r"\sqrt")):
        return f"{prefix}{{{latex}}}"
    if _needs_brackets(stripped_prefix, value, suffix):
        return rf"{prefix}\left({latex}\right)"
    if (
        value.text in ("1", "-1")
        and _FACTOR_PATTERN.match(suffix)
        and _NO_LEFT_OPERAND_PATTERN.search(stripped_prefix)
    ):
        latex = latex[:-1]
    if value.is_negative and stripped_prefix.endswith("+"):
        return f"{stripped_prefix[:-1]}- {latex[1:]}"
    if value.is_negative and stripped_prefix.endswith("-"):
        is_leading = _NO_LEFT_OPERAND_PATTERN.search(stripped_prefix[:-1].rstrip())
        return f"{stripped_prefix[:-1]}{' ' if is_leading else '+ '}{latex[1:]}"
    separator = " " if re.search(r"\\[A-Za-z]+$", prefix) else ""
    return prefix + separator + latex


def _needs_brackets(stripped_prefix: str, value: _RenderedValue, suffix: str) -> bool:
    if suffix.lstrip().startswith(("^", "!")) and not re.match(r"\s*\^\{?\\circ", suffix):
        return not value.is_atomic
    if stripped_prefix.endswith((r"\div", "/")) and not value.is_negative and not value.is_sum:
        return bool(re.search("[A-Za-z]", value.text)) and not value.is_atomic
    if value.has_bracket_style or not _NO_LEFT_OPERAND_PATTERN.search(stripped_prefix):
        return value.is_negative or value.is_sum
    return value.is_sum and (stripped_prefix.endswith("-") or bool(_PRODUCT_PATTERN.match(suffix)))


def _convert_to_decimal_commas(segment: Segment) -> Segment:
    """Use decimal commas, and therefore semicolons between coordinates and list elements."""
    if not segment.is_math:
        return Segment(_DECIMAL_PATTERN.sub(r"\1,\2", segment.text))
    depth = 0

    def convert_token(match: re.Match[str]) -> str:
        nonlocal depth
        token = match[0]
        depth += (token in ("(", "[", r"\{", r"\langle")) - (token in (")", "]", r"\}", r"\rangle"))
        if token == ",":
            return ";" if depth or _DECIMAL_PATTERN.search(segment.text) else token
        return _DECIMAL_PATTERN.sub(r"\1{,}\2" if token[0].isdigit() else r"\1,\2", token)

    token_pattern = rf"{TEXT_COMMAND_PATTERN.pattern}|\\[lr]angle|\\.|\{{,\}}|\d+\.\d+|[()\[\],]"
    return segment._replace(text=re.sub(token_pattern, convert_token, segment.text))
