"""Printing of a syntax tree as parseable text or as LaTeX."""

import re
from collections.abc import Callable
from functools import cache
from typing import override

from cat_desktop.expressions.answer_format import DECIMAL_CHARACTERS, DecimalSeparator
from cat_desktop.expressions.clock_times import format_minutes
from cat_desktop.expressions.evaluator import Evaluator, get_midpoint
from cat_desktop.expressions.syntax_tree import NUMERALS, TEN, TWO, Node
from cat_desktop.expressions.tokenizer import CALL_OPERATIONS

_LOGIC, _RELATION, _SUM, _PRODUCT, _POWER, _ATOM = range(6)
_POSTFIX_OPERATIONS = ("percent", "degrees", "factorial")
_INFIX_OPERATIONS = ("or", "and", "union", "intersection", "without", "listed")
_PRECEDENCE = {
    **dict.fromkeys(("not", *_INFIX_OPERATIONS), _LOGIC),
    **dict.fromkeys(("sum", "neg", "±"), _SUM),
    **dict.fromkeys(("product", "div", "mixed"), _PRODUCT),
    **dict.fromkeys(("pow", *_POSTFIX_OPERATIONS), _POWER),
    "relation": _RELATION,
}


def _get_leftmost_operand(node: Node) -> Node:
    starts_with_operand = node.op in ("product", "pow", *_POSTFIX_OPERATIONS)
    return _get_leftmost_operand(node.args[0]) if starts_with_operand else node


class TextPrinter:
    """Prints a tree as text that parses back to the same value."""

    symbols = {
        "π": "pi", "e": "e", "∞": "inf", "reals": "R", "≤": "<=", "≥": ">=", "≠": "!=",
        "percent": "%", "degrees": "°", "factorial": "!", "neg": "-", "±": "±", "times": "*",
        "or": " or ", "and": " and ", "union": " U ", "intersection": " ∩ ", "without": " \\ ",
        "not": "not ", "empty": "{}", "{": "{", "}": "}", "gap": " ",
    }  # fmt: skip

    def __init__(self, decimal_separator: DecimalSeparator) -> None:
        self.decimal_character = DECIMAL_CHARACTERS[decimal_separator]
        self.list_separator = (";" if decimal_separator == "comma" else ",") + self.symbols["gap"]
        self._formatters: dict[str, Callable[[Node], str]] = {
            **dict.fromkeys(CALL_OPERATIONS, self.format_call),
            **dict.fromkeys(("π", "e", "∞", "reals"), self.format_symbol),
            **dict.fromkeys(_POSTFIX_OPERATIONS, self.format_postfix),
            **dict.fromkeys(_INFIX_OPERATIONS, self.format_infix),
            **dict.fromkeys(("neg", "±"), self.format_signed),
            "not": self.format_not,
            "number": self.format_number,
            "recurring": self.format_recurring,
            "mixed": self.format_mixed,
            "variable": self.format_variable,
            "sum": self.format_sum,
            "product": self.format_product,
            "div": self.format_div,
            "pow": self.format_pow,
            "root": self.format_root,
            "log": self.format_log,
            "abs": self.format_abs,
            "relation": self.format_relation,
            "set": self.format_set,
            "point": self.format_point,
            "interval": self.format_interval,
            "ratio": self.format_ratio,
            "vector": self.format_vector,
            "quantity": self.format_quantity,
            "compound": self.format_compound,
            **dict.fromkeys(("time", "duration"), self.format_clock),
            **dict.fromkeys(("sequence", "solution"), self._format_arguments),
        }

    def format_node(self, node: Node, precedence: int = _LOGIC) -> str:
        """Return `node` as text, bracketed if it binds less tightly than `precedence`."""
        if node.op not in self._formatters:
            raise ValueError(f"node.op {node.op!r} has no formatter")
        text = self._formatters[node.op](node)
        return self.add_brackets(text) if _PRECEDENCE.get(node.op, _ATOM) < precedence else text

    def add_brackets(
        self, text: str, opening_bracket: str = "(", closing_bracket: str = ")"
    ) -> str:
        return f"{opening_bracket}{text}{closing_bracket}"

    def format_symbol(self, node: Node) -> str:
        return self.symbols[node.op]

    def format_postfix(self, node: Node) -> str:
        (operand,) = node.args
        precedence = _PRODUCT if operand.op == "mixed" else _ATOM
        return self.format_node(operand, precedence) + self.symbols[node.op]

    def format_signed(self, node: Node) -> str:
        return self.add_sign(self.symbols[node.op], self.format_node(node.args[0], _PRODUCT))

    def format_not(self, node: Node) -> str:
        return self.symbols["not"] + self.format_node(node.args[0], _RELATION)

    def add_sign(self, sign: str, text: str) -> str:
        return sign + text

    def format_infix(self, node: Node) -> str:
        logical_operators = (
            {"union": "or", "intersection": "and"} if node.contains("relation") else {}
        )
        operator = self.symbols.get(logical_operators.get(node.op, node.op), self.list_separator)
        return operator.join(self.format_node(arg, _RELATION) for arg in node.args)

    def _format_arguments(self, node: Node) -> str:
        return self.list_separator.join(map(self.format_node, node.args))

    def format_call(self, node: Node) -> str:
        return f"{node.op}({', '.join(map(self.format_node, node.args))})"

    def format_abs(self, node: Node) -> str:
        return self.format_call(node)

    def format_digits(self, text: str) -> str:
        return text.replace(".", self.decimal_character)

    def format_number(self, node: Node) -> str:
        return self.format_digits(node.text)

    def format_recurring(self, node: Node) -> str:
        fixed, period = node.text.rstrip(")").split("(")
        return self.format_digits(fixed) + "".join(f"{digit}\u0305" for digit in period)

    def format_variable(self, node: Node) -> str:
        return node.text

    def format_mixed(self, node: Node) -> str:
        return "{} {}/{}".format(*map(self.format_node, node.args))

    def format_sum(self, node: Node) -> str:
        first, *other_terms = node.args
        text = self.format_node(first, _PRODUCT if first.op == "sum" else _SUM)
        for term in other_terms:
            if term.op in ("neg", "±"):
                text += f" {self.symbols[term.op]} {self.format_node(term.args[0], _PRODUCT)}"
            else:
                text += f" + {self.format_node(term, _PRODUCT)}"
        return text

    def format_product(self, node: Node) -> str:
        text = self.format_factor(node.args[0])
        for previous, factor in zip(node.args, node.args[1:], strict=False):
            operand_text = self.format_factor(factor)
            text += (
                operand_text
                if self.can_juxtapose(previous, factor, operand_text)
                else self.symbols["times"] + operand_text
            )
        return text

    def format_factor(self, node: Node) -> str:
        return self.format_node(node, _POWER)

    def can_juxtapose(self, previous: Node, factor: Node, operand_text: str) -> bool:
        """Return whether `factor` may follow `previous` without a multiplication sign."""
        if _get_leftmost_operand(factor).op == "sum":
            return previous.op in ("number", "variable", "sum")
        return (
            previous.op == "number" and operand_text[0].isalpha() and operand_text[0] not in "eEr"
        )

    def format_div(self, node: Node) -> str:
        numerator, denominator = node.args
        precedence = _POWER if numerator.op in ("mixed", "div") else _PRODUCT
        return f"{self.format_node(numerator, precedence)}/{self.format_node(denominator, _POWER)}"

    def format_pow(self, node: Node) -> str:
        return "^".join(self.format_node(arg, _ATOM) for arg in node.args)

    def format_root(self, node: Node) -> str:
        index = "" if node.args[1] == TWO else f"[{self.format_node(node.args[1])}]"
        return f"sqrt{index}({self.format_node(node.args[0])})"

    def format_log(self, node: Node) -> str:
        base = "" if node.args[1] == TEN else f"_{self.format_node(node.args[1], _ATOM)}"
        return f"log{base}({self.format_node(node.args[0])})"

    def format_relation(self, node: Node) -> str:
        text = self.format_node(node.args[0], _SUM)
        for sign, side in zip(node.text, node.args[1:], strict=True):
            text += f" {self.symbols.get(sign, sign)} {self.format_node(side, _SUM)}"
        return text

    def format_set(self, node: Node) -> str:
        if not node.args:
            return self.symbols["empty"]
        return self.add_brackets(self._format_arguments(node), self.symbols["{"], self.symbols["}"])

    def format_point(self, node: Node) -> str:
        return self.add_brackets(self._format_arguments(node))

    def format_vector(self, node: Node) -> str:
        return self.format_point(node)

    def format_ratio(self, node: Node) -> str:
        return " : ".join(map(self.format_node, node.args))

    def format_words(self, text: str) -> str:
        return text

    def format_quantity(self, node: Node) -> str:
        return self.format_node(node.args[0]) + self.symbols["gap"] + self.format_words(node.text)

    def format_compound(self, node: Node) -> str:
        return self.symbols["gap"].join(map(self.format_node, node.args))

    def format_clock(self, node: Node) -> str:
        (minutes,) = node.args
        if minutes.variables or minutes.op in ("quantity", "compound"):
            return self.format_node(minutes)
        value = get_midpoint(Evaluator().evaluate(minutes))
        return self.format_words(format_minutes(value, is_time=node.op == "time"))

    def format_interval(self, node: Node) -> str:
        return self.add_brackets(self._format_arguments(node), node.text[0], node.text[1])


class LatexPrinter(TextPrinter):
    """Prints a tree as LaTeX."""

    symbols = {
        "π": r"\pi ", "e": "e", "∞": r"\infty ", "reals": r"\mathbb{R}", "≤": r"\le", "≥": r"\ge",
        "≠": r"\ne", "percent": r"\%", "degrees": "°", "factorial": "!", "neg": "-",
        "±": r"\pm ", "times": r" \cdot ", "or": r" \;\vee\; ", "and": r" \;\wedge\; ",
        "union": r" \cup ", "intersection": r" \cap ", "without": r" \setminus ", "not": r"\neg ",
        "empty": r"\emptyset ", "{": r"\{", "}": r"\}", "gap": r"\ ",
    }  # fmt: skip

    def __init__(self, decimal_separator: DecimalSeparator) -> None:
        super().__init__(decimal_separator)
        if decimal_separator == "point":
            # Schools that write a decimal point do not teach ∨ and ∧.
            self.symbols = self.symbols | {word: rf"\ \text{{{word}}}\ " for word in ("or", "and")}

    @override
    def format_digits(self, text: str) -> str:
        # Outside \text, a comma is followed by a space, as in a list.
        if self.decimal_character == "," and "." in text:
            return rf"\text{{{super().format_digits(text)}}}"
        return text

    @override
    def add_brackets(
        self, text: str, opening_bracket: str = "(", closing_bracket: str = ")"
    ) -> str:
        return rf"\left{opening_bracket}{text}\right{closing_bracket}"

    @override
    def add_sign(self, sign: str, text: str) -> str:
        # Without braces, a unary sign is spaced like a binary operator.
        return f"{{{sign}}}{text}"

    @override
    def format_words(self, text: str) -> str:
        return r"\text{{{}}}".format(re.sub("[$%]", r"\\\g<0>", text))

    @override
    def format_vector(self, node: Node) -> str:
        rows = r" \\ ".join(map(self.format_node, node.args))
        return rf"\begin{{pmatrix}}{rows}\end{{pmatrix}}"

    @override
    def format_call(self, node: Node) -> str:
        return rf"\mathrm{{{node.op}}}" + self.add_brackets(self._format_arguments(node))

    @override
    def format_recurring(self, node: Node) -> str:
        fixed, period = node.text.rstrip(")").split("(")
        return self.format_digits(fixed) + rf"\overline{{{period}}}"

    @override
    def format_mixed(self, node: Node) -> str:
        return r"{}\frac{{{}}}{{{}}}".format(*map(self.format_node, node.args))

    @override
    def format_factor(self, node: Node) -> str:
        return self.format_node(node, _PRODUCT)

    @override
    def can_juxtapose(self, previous: Node, factor: Node, operand_text: str) -> bool:
        if previous.op == "root" or factor.op == "neg":
            return False
        starts_with_number = _get_leftmost_operand(factor).op in (*NUMERALS, "div")
        return not starts_with_number or operand_text.startswith(r"\left(")

    @override
    def format_div(self, node: Node) -> str:
        return r"\frac{{{}}}{{{}}}".format(*map(self.format_node, node.args))

    @override
    def format_pow(self, node: Node) -> str:
        base, exponent = node.args
        operand_text = self.format_node(base, _ATOM)
        if operand_text.startswith((r"\mathrm", r"\sqrt")):
            operand_text = self.add_brackets(operand_text)
        return f"{{{operand_text}}}^{{{self.format_node(exponent)}}}"

    @override
    def format_root(self, node: Node) -> str:
        index = "" if node.args[1] == TWO else f"[{{{self.format_node(node.args[1])}}}]"
        return rf"\sqrt{index}{{{self.format_node(node.args[0])}}}"

    @override
    def format_log(self, node: Node) -> str:
        base = "" if node.args[1] == TEN else f"_{{{self.format_node(node.args[1])}}}"
        return rf"\mathrm{{log}}{base}" + self.add_brackets(self.format_node(node.args[0]))

    @override
    def format_abs(self, node: Node) -> str:
        return self.add_brackets(self.format_node(node.args[0]), "|", "|")


@cache
def get_printer(
    printer_class: type[TextPrinter], decimal_separator: DecimalSeparator
) -> TextPrinter:
    """Return a shared printer, since creating one costs more than printing a short formula."""
    return printer_class(decimal_separator)
