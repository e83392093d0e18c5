"""Syntax trees that preserve the written form, so 2/4, 1/2 and 0.5 are all different."""

from collections.abc import Callable, Iterable, Iterator
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from cat_desktop.common.messages import Message, UserError

TRIGONOMETRIC = frozenset({"sin", "cos", "tan", "cot", "sec", "csc"})
INVERSES = {"sin": "arcsin", "cos": "arccos", "tan": "arctan", "cot": "arccot"}
HYPERBOLIC = frozenset({"sinh", "cosh", "tanh"})
TRANSCENDENTAL = TRIGONOMETRIC | HYPERBOLIC | {*INVERSES.values(), "ln", "log"}
RELATIONS = frozenset({"=", "≠", "<", "≤", ">", "≥"})
NUMERALS = frozenset({"number", "recurring", "mixed"})


class Node(NamedTuple):
    """An operation and its arguments.

    Attributes:
        op: The operation, such as "sum" or "number".
        args: The operands. `root` and `log` take the index or base last. A `quantity` takes its
            magnitude and then the factor that converts it to the item's unit.
        text: A numeral's digits, a variable's name, a unit, an interval's brackets or a relation's
            operators.
        value: A numeral's value.
    """

    op: str
    args: tuple[Node, ...] = ()
    text: str = ""
    value: Fraction = Fraction(0)

    def walk(self) -> Iterator[Node]:
        """Yield this node and its descendants in pre-order."""
        stack = [self]
        while stack:
            node = stack.pop()
            yield node
            if node.args:
                stack += node.args[::-1]

    def contains(self, *ops: str) -> bool:
        """Return whether this node or a descendant has one of `ops`."""
        return any(node.op in ops for node in self.walk())

    def map_args(self, function: Callable[[Node], Node]) -> Node:
        """Return a copy of this node with `function` applied to each argument."""
        return Node(self.op, tuple(map(function, self.args)), self.text, self.value)

    @property
    def is_variable(self) -> bool:
        return self.op == "variable"

    @property
    def variables(self) -> frozenset[str]:
        return frozenset(node.text for node in self.walk() if node.op == "variable")

    @property
    def is_integer(self) -> bool:
        return self.op == "number" and "." not in self.text

    @property
    def unsigned(self) -> Node:
        return self.args[0] if self.op == "neg" else self


class ParseError(UserError):
    """Input that cannot be scored. `position` is the index of the error in the text, if known."""

    def __init__(self, message: Message, position: int | None = None) -> None:
        super().__init__(message)
        self.position = position


def get_furthest_error(errors: Iterable[ParseError]) -> ParseError:
    """Return the error of the parse attempt that consumed the most input."""
    return max(errors, key=lambda error: error.position or 0)


def build_variable(name: str) -> Node:
    return Node("variable", text=name)


def build_node(op: str, *args: Node) -> Node:
    return Node(op, args)


def join_nodes(op: str, args: list[Node]) -> Node:
    """Return `op` applied to `args`, or the only argument if there is one."""
    return args[0] if len(args) == 1 else Node(op, tuple(args))


@lru_cache(maxsize=4096)
def build_numeral(digits: str) -> Node:
    return Node("number", text=digits, value=Fraction(digits))


def build_mixed_number(integer: int, numerator: int, denominator: int) -> Node:
    numerals = tuple(build_numeral(str(number)) for number in (integer, numerator, denominator))
    return Node("mixed", numerals, value=integer + Fraction(numerator, denominator))


def format_terminating_decimal(value: Fraction) -> str | None:
    """Return the decimal digits of the non-negative `value`, or None if they do not terminate."""
    max_places = value.denominator.bit_length()
    scaled = value * 10**max_places
    if scaled.denominator != 1 or max_places > 1000:
        return None
    digits = str(scaled.numerator).zfill(max_places + 1)
    return f"{digits[:-max_places]}.{digits[-max_places:]}".rstrip("0").rstrip(".")


@lru_cache(maxsize=4096)
def build_rational(value: Fraction | int, *, use_decimals: bool = False) -> Node:
    """Return `value` as an integer, a reduced fraction or, with `use_decimals`, a decimal."""
    if value < 0:
        return build_node("neg", build_rational(-value, use_decimals=use_decimals))
    if value.denominator == 1:
        return build_numeral(str(value.numerator))
    if use_decimals and (digits := format_terminating_decimal(Fraction(value))):
        return build_numeral(digits)
    return build_node("div", build_rational(value.numerator), build_rational(value.denominator))


def get_signed_value(node: Node) -> Fraction:
    """Return the value of a numeral or of a negated numeral."""
    return -node.unsigned.value if node.op == "neg" else node.value


def _replace_with_sign(node: Node, op: str, sign: int) -> Node:
    node = node.map_args(lambda arg: _replace_with_sign(arg, op, sign))
    if node.op != op:
        return node
    return node.args[0] if sign > 0 else build_node("neg", *node.args)


def expand_signs(node: Node, op: str) -> tuple[Node, ...]:
    """Return `node` with every unary `op` replaced by a plus sign, and then by a minus sign.

    The result is `node` alone if it does not contain `op`.
    """
    if not node.contains(op):
        return (node,)
    return _replace_with_sign(node, op, 1), _replace_with_sign(node, op, -1)


def expand_plus_minus(node: Node) -> tuple[Node, ...]:
    """Return the two trees that a `node` with ± stands for, or else `node` alone."""
    return expand_signs(node, "±")


ONE, TWO, TEN = build_numeral("1"), build_numeral("2"), build_numeral("10")
