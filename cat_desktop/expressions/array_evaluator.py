"""Vectorized floating-point evaluation of a syntax tree, for plots."""

from collections.abc import Callable, Mapping
from fractions import Fraction
from functools import reduce
from typing import Any, NamedTuple

import numpy as np

from cat_desktop.common.array_types import FloatArray
from cat_desktop.common.messages import UserError
from cat_desktop.expressions.evaluator import Evaluator, get_midpoint
from cat_desktop.expressions.syntax_tree import NUMERALS, ONE, Node, build_node

_SCALAR_OPERATIONS = ("variable", "gcd", "lcm", "round", "factorial", "numerator", "denominator")
_COMPARISONS: dict[str, Callable[..., Any]] = {
    "=": np.equal, "≠": np.not_equal, "<": np.less, "≤": np.less_equal, ">": np.greater,
    "≥": np.greater_equal,
}  # fmt: skip
_FUNCTIONS: dict[str, Callable[..., Any]] = {
    "π": lambda: np.pi, "e": lambda: np.e, "neg": np.negative, "div": np.divide, "abs": np.abs,
    "sin": np.sin, "cos": np.cos, "tan": np.tan, "cot": lambda x: 1 / np.tan(x),
    "sec": lambda x: 1 / np.cos(x), "csc": lambda x: 1 / np.sin(x), "arcsin": np.arcsin,
    "arccos": np.arccos, "arctan": np.arctan, "arccot": lambda x: np.pi / 2 - np.arctan(x),
    "ln": np.log, "log": lambda x, base: np.log(x) / np.log(base), "degrees": np.radians,
    "percent": lambda x: x / 100, "floor": np.floor, "ceil": np.ceil, "sign": np.sign,
    "mod": np.mod, "if": np.where, "not": np.logical_not, "sinh": np.sinh, "cosh": np.cosh,
    "tanh": np.tanh,
}  # fmt: skip
_REDUCTIONS: dict[str, Callable[..., Any]] = {
    "sum": np.add, "product": np.multiply, "min": np.minimum, "max": np.maximum,
    "and": np.logical_and, "or": np.logical_or,
}  # fmt: skip


def evaluate_array(
    tree: Node, variable: str, x_values: FloatArray, values: Mapping[str, Fraction]
) -> FloatArray:
    """Evaluate `tree` with `variable` set to each of `x_values`.

    Args:
        tree: The expression.
        variable: The name of the independent variable.
        x_values: Its values, shape (point_count,).
        values: The value of every other variable.

    Returns:
        Shape (point_count,), with NaN where the expression is undefined or infinite.
    """
    with np.errstate(all="ignore"):
        y_values = np.asarray(
            _ArrayEvaluator(variable, x_values, values).evaluate(tree), dtype=np.float64
        )
    return np.where(np.isfinite(np.broadcast_to(y_values, np.shape(x_values))), y_values, np.nan)


class _ArrayEvaluator(NamedTuple):
    variable: str
    x_values: FloatArray
    values: Mapping[str, Fraction]

    def evaluate(self, node: Node) -> Any:
        if node.op in NUMERALS:
            return np.float64(node.value)
        if node.is_variable and node.text == self.variable:
            return self.x_values
        if node.op in _SCALAR_OPERATIONS:
            return np.float64(get_midpoint(Evaluator().evaluate(node, self.values)))
        if node.op == "root":
            return self._evaluate_power(node.args[0], build_node("div", ONE, node.args[1]))
        if node.op == "pow":
            return self._evaluate_power(*node.args)
        args = [self.evaluate(arg) for arg in node.args]
        if node.op == "relation":
            comparisons = zip(node.text, args, args[1:], strict=False)
            return reduce(
                np.logical_and,
                (_COMPARISONS[operator](left, right) for operator, left, right in comparisons),
            )
        if node.op in _REDUCTIONS:
            return reduce(_REDUCTIONS[node.op], args)
        if node.op not in _FUNCTIONS:
            raise UserError("This formula cannot be plotted.")
        return _FUNCTIONS[node.op](*args)

    def _evaluate_power(self, base: Node, exponent: Node) -> Any:
        """Evaluate a power, including odd roots of negative numbers, for which NumPy gives NaN."""
        bases, exponents = self.evaluate(base), self.evaluate(exponent)
        if self.variable not in exponent.variables:
            exact_exponent = Evaluator().evaluate(exponent, self.values)
            if isinstance(exact_exponent, Fraction) and exact_exponent.denominator % 2:
                return np.abs(bases) ** exponents * np.sign(bases) ** (exact_exponent.numerator % 2)
        return np.power(bases, exponents, dtype=np.float64)
