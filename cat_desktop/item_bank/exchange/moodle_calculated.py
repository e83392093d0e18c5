"""Conversion of the datasets and PHP formulas of Moodle's calculated questions to a template."""

import ast
import re
from collections.abc import Iterable, Mapping, Sequence
from decimal import Decimal
from xml.etree.ElementTree import Element

from cat_desktop.common.messages import UserError
from cat_desktop.item_bank.exchange.external_item import (
    add_placeholder,
    format_decimal,
    parse_decimal,
)

_MAX_FORMULA_LENGTH = 500
_DISPLAY_DECIMAL_PLACES = 8
_WILDCARD_PATTERN = re.compile(r"\{([^{}]+)\}")
_EMBEDDED_FORMULA_PATTERN = re.compile(r"\{=([^{}]*(?:\{[^{}]+\}[^{}]*)*)\}")
_OPERATOR_BY_NODE_TYPE = {ast.Add: "+", ast.Sub: "-", ast.Mult: "*", ast.Div: "/", ast.Pow: "^"}
_SAME_NAME_FUNCTIONS = {
    "abs", "ceil", "cos", "exp", "floor", "max", "min", "round", "sin", "sqrt", "tan",
}  # fmt: skip
# By PHP name and argument count. Each field is an operand that needs no further brackets.
_FORMULA_BY_FUNCTION = {
    ("pi", 0): "pi",
    ("pow", 2): "({0}^{1})",
    ("log", 1): "ln({0})",
    ("log", 2): "(ln({0})/ln({1}))",
    ("log10", 1): "log({0})",
    ("log1p", 1): "ln(1 + {0})",
    ("expm1", 1): "(exp({0}) - 1)",
    ("asin", 1): "arcsin({0})",
    ("acos", 1): "arccos({0})",
    ("atan", 1): "arctan({0})",
    ("sinh", 1): "((exp({0}) - exp(-{0}))/2)",
    ("cosh", 1): "((exp({0}) + exp(-{0}))/2)",
    ("deg2rad", 1): "({0}*pi/180)",
    ("rad2deg", 1): "({0}*180/pi)",
    # PHP's remainder has the sign of the dividend.
    ("fmod", 2): "(sign({0})*mod(abs({0}), abs({1})))",
}


def assign_parameter_names(names: Iterable[str]) -> dict[str, str]:
    """Return a distinct parameter name for each of `names` that no function or constant has."""
    name_by_source: dict[str, str] = {}
    for name in names:
        candidate = re.sub(r"^[0-9]+", "", re.sub(r"[^A-Za-z0-9]", "", name)) or "v"
        # Of the grammar's own words, only a few end in a digit.
        if candidate == "e" or (len(candidate) > 1 and not re.fullmatch(r".\d+", candidate)):
            candidate += "0"
        while candidate in name_by_source.values():
            candidate += "0"
        name_by_source[name] = candidate
    return name_by_source


def build_parameter_table(columns: Mapping[str, Sequence[str]]) -> dict[str, object]:
    """Return the rule that draws one row of `columns`, which are values by parameter name."""
    rows = dict.fromkeys(
        tuple(format_decimal(parse_decimal(value).normalize()) for value in row)
        for row in zip(*columns.values(), strict=False)
    )
    return {", ".join(columns): [list(row) if len(row) > 1 else row[0] for row in rows]}


class CalculatedTemplate:
    """The wildcards of one calculated `question` element."""

    def __init__(self, question: Element) -> None:
        definitions = {
            (node.findtext("name/text") or "").strip(): node
            for node in question.findall("dataset_definitions/dataset_definition")
        }
        self._name_by_wildcard = assign_parameter_names(definitions)
        self.placeholders: list[str] = []
        self.parameters: dict[str, object] = {}
        columns = {}
        for wildcard, node in definitions.items():
            entries = sorted(
                node.findall("dataset_items/dataset_item"),
                key=lambda entry: parse_decimal(entry.findtext("number", "0")),
            )
            name = self._name_by_wildcard[wildcard]
            if entries:
                columns[name] = [entry.findtext("value", "") for entry in entries]
            else:
                self.parameters[name] = _format_range(node)
        # Moodle draws a whole row of the stored values, which the author may have selected.
        self.parameters |= build_parameter_table(columns) if columns else {}

    def replace_wildcards(self, source: str, answer: Element | None = None) -> str:
        """Replace `{name}` and `{=formula}` in `source`. `answer` specifies the rounding."""

        def replace_formula(match: re.Match[str]) -> str:
            formula = _round_formula(self.translate_formula(match[1]), answer)
            return add_placeholder(self.placeholders, f"{formula}:decimal")

        def replace_name(match: re.Match[str]) -> str:
            name = self._name_by_wildcard.get(match[1])
            return add_placeholder(self.placeholders, name) if name else match[0]

        return _WILDCARD_PATTERN.sub(
            replace_name, _EMBEDDED_FORMULA_PATTERN.sub(replace_formula, source)
        )

    def translate_formula(self, source: str) -> str:
        """Return the PHP expression `source` in the bank's syntax, or raise `UserError`."""
        names = list(self._name_by_wildcard.values())
        index_by_wildcard = {name: index for index, name in enumerate(self._name_by_wildcard)}
        try:
            if len(source) > _MAX_FORMULA_LENGTH:
                raise ValueError(source)
            code = _WILDCARD_PATTERN.sub(lambda match: f" _{index_by_wildcard[match[1]]} ", source)
            formula = _translate_node(ast.parse(" ".join(code.split()), mode="eval").body, names)
        except (SyntaxError, ValueError, LookupError, RecursionError) as error:
            raise UserError(
                "Its formula {formula} cannot be converted.", formula=source[:80]
            ) from error
        return formula[1:-1] if formula.startswith("(") else formula


def _translate_node(node: ast.expr, names: list[str]) -> str:
    """Return `node` as an operand: a name, number or call, or else in brackets."""
    match node:
        case ast.Constant(value=int() | float() as value):
            return format_decimal(parse_decimal(repr(value)))
        case ast.Name(id=name) if name.startswith("_"):
            return names[int(name[1:])]
        case ast.UnaryOp(op=ast.USub() | ast.UAdd() as operator, operand=operand):
            text = _translate_node(operand, names)
            return f"(-{text})" if isinstance(operator, ast.USub) else text
        case ast.BinOp(left=left, op=operator, right=right):
            first, second = _translate_node(left, names), _translate_node(right, names)
            if isinstance(operator, ast.Mod):  # PHP truncates both operands to integers.
                formula = f"(sign({first})*mod(floor(abs({first})), floor(abs({second}))))"
            else:
                formula = f"({first} {_OPERATOR_BY_NODE_TYPE[type(operator)]} {second})"
        case ast.Call(func=ast.Name(id=name), args=arguments, keywords=[]):
            operands = [_translate_node(argument, names) for argument in arguments]
            if name.lower() in _SAME_NAME_FUNCTIONS:
                return f"{name.lower()}({', '.join(operands)})"
            formula = _FORMULA_BY_FUNCTION[name.lower(), len(operands)].format(*operands)
        case _:
            raise ValueError(f"unsupported node type {type(node).__name__}")
    # Formulas that repeat an operand grow exponentially when nested.
    if len(formula) > 4 * _MAX_FORMULA_LENGTH:
        raise ValueError(f"formula has {len(formula)} characters")
    return formula


def _round_formula(formula: str, answer: Element | None) -> str:
    if answer is None or answer.find("correctanswerlength") is None:
        is_terminating = not re.search(r"[/^(]|pi", formula)
        return formula if is_terminating else f"round({formula}, {_DISPLAY_DECIMAL_PLACES})"
    length = int(parse_decimal(answer.findtext("correctanswerlength", "")))
    if answer.findtext("correctanswerformat", "1").strip() == "1":
        return f"round({formula}, {length})"
    magnitude = f"floor(log(if({formula} = 0, 1, abs({formula}))))"
    return f"round({formula}, {length - 1} - {magnitude})"


def _format_range(definition: Element) -> str:
    low, high, decimal_places = (
        parse_decimal(definition.findtext(f"{tag}/text") or default)
        for tag, default in (("minimum", "1"), ("maximum", "10"), ("decimals", "1"))
    )
    step = Decimal(10) ** -min(max(int(decimal_places), 0), 10)
    low = (low / step).to_integral_value("ROUND_CEILING") * step
    return f"{format_decimal(low)}..{format_decimal(high)} step {format_decimal(step)}"
