"""Expressions that authors write for an item's parameters, conditions, keys and plots."""

from collections.abc import Iterable, Mapping
from fractions import Fraction
from functools import cached_property, lru_cache
from itertools import islice
from typing import TYPE_CHECKING

from cat_desktop.common.messages import UserError
from cat_desktop.expressions.answer_format import AnswerKind, DecimalSeparator
from cat_desktop.expressions.evaluator import (
    BudgetExceededError,
    Evaluator,
    TooLargeError,
    get_midpoint,
)
from cat_desktop.expressions.parsing import parse_formula
from cat_desktop.expressions.printers import LatexPrinter, TextPrinter, get_printer
from cat_desktop.expressions.simplifier import Simplifier
from cat_desktop.expressions.syntax_tree import Node, build_rational
from cat_desktop.expressions.tokenizer import TEMPLATE_FUNCTIONS

if TYPE_CHECKING:
    from cat_desktop.common.array_types import FloatArray

_MAX_NODE_COUNT = 300
_ARITHMETIC = {
    "number",
    "variable",
    "sum",
    "neg",
    "product",
    "div",
    "pow",
    "abs",
    *TEMPLATE_FUNCTIONS,
} - {"if"}
ParameterValues = Mapping[str, "Fraction | int | TemplateExpression"]


def _get_rational_values(values: ParameterValues | None) -> dict[str, Fraction]:
    entries = (values or {}).items()
    return {
        name: value if type(value) is Fraction else Fraction(value)
        for name, value in entries
        if not isinstance(value, TemplateExpression)
    }


class TemplateExpression:
    """A parsed expression over template parameters.

    A method's `values` maps parameter names to numbers or to other expressions. Every method raises
    `UserError` where the expression has no value.
    """

    def __init__(
        self, text: str, kind: AnswerKind | None = None, names: Iterable[str] = ()
    ) -> None:
        """Parse `text`, as a key if `kind` is given. Each of `names` is parsed as one variable."""
        self._tree = parse_formula(text, kind, tuple(sorted(names)))

    @cached_property
    def variables(self) -> frozenset[str]:
        return self._tree.variables

    def _inline_expressions(self, values: ParameterValues | None) -> Node:
        """Return the tree with each value that is itself an expression, such as π/6, inlined."""
        trees = {
            name: value._tree
            for name, value in (values or {}).items()
            if isinstance(value, TemplateExpression)
        }

        def inline(node: Node) -> Node:
            if node.is_variable:
                return trees.get(node.text, node)
            return node.map_args(inline)

        if not trees:
            return self._tree
        tree = inline(self._tree)
        if next(islice(tree.walk(), _MAX_NODE_COUNT, None), None):
            raise BudgetExceededError
        return tree

    def evaluate_exact(self, values: ParameterValues | None = None) -> Fraction:
        """Return the exact value, or raise `UserError` if it is irrational."""
        evaluator = Evaluator()
        exact_value = evaluator.to_rational(
            evaluator.evaluate(self._inline_expressions(values), _get_rational_values(values))
        )
        if exact_value is None:
            raise UserError("“{text}” is not a whole number or a fraction.", text=self.to_text())
        return exact_value

    def evaluate_float(self, values: ParameterValues | None = None) -> float:
        """Return the value as a float."""
        try:
            return float(
                get_midpoint(
                    Evaluator().evaluate(
                        self._inline_expressions(values), _get_rational_values(values)
                    )
                )
            )
        except OverflowError:
            raise TooLargeError from None

    def evaluate_condition(self, values: ParameterValues | None = None) -> bool:
        """Return the truth value of a condition."""
        return Evaluator().evaluate_condition(
            self._inline_expressions(values), _get_rational_values(values)
        )

    def evaluate_array(
        self, variable: str, x_values: FloatArray, values: ParameterValues | None = None
    ) -> FloatArray:
        """Return the value at each of `x_values` (point_count,), with NaN where undefined."""
        # Imported lazily, so that scoring an answer does not load NumPy.
        from cat_desktop.expressions.array_evaluator import evaluate_array

        try:
            return evaluate_array(
                self._inline_expressions(values), variable, x_values, _get_rational_values(values)
            )
        except OverflowError:
            raise TooLargeError from None

    def substitute(
        self, values: ParameterValues, *, evaluate: bool = True, use_decimals: bool = False
    ) -> TemplateExpression:
        """Return a simplified copy with `values` substituted.

        Without `evaluate`, arithmetic is kept as written, as an item stem requires.
        """
        result = TemplateExpression.__new__(TemplateExpression)
        if evaluate and (value := self._evaluate_arithmetic(values, use_decimals)) is not None:
            result._tree = build_rational(value, use_decimals=use_decimals)
            return result
        result._tree = Simplifier(
            _get_rational_values(values), evaluate=evaluate, use_decimals=use_decimals
        ).simplify(self._inline_expressions(values))
        return result

    def _evaluate_arithmetic(self, values: ParameterValues, use_decimals: bool) -> Fraction | None:
        """Return the value of plain arithmetic, which needs no simplifier, or else None."""
        if not self._is_arithmetic or (self._has_decimal and not use_decimals):
            return None
        rational_values = _get_rational_values(values)
        if not self.variables <= rational_values.keys():
            return None
        try:
            value = Evaluator().evaluate(self._tree, rational_values)
        except UserError:
            return None  # (-8)^(1/n) has a value only once n is substituted.
        return value if isinstance(value, Fraction) else None

    @cached_property
    def _is_arithmetic(self) -> bool:
        tree = self._tree
        return tree.op != "number" and all(node.op in _ARITHMETIC for node in tree.walk())

    @cached_property
    def _has_decimal(self) -> bool:
        return any(node.op == "number" and not node.is_integer for node in self._tree.walk())

    def to_text(self, decimal_separator: DecimalSeparator = "point") -> str:
        return _format_cached(self, False, decimal_separator)

    def to_latex(self, decimal_separator: DecimalSeparator = "point") -> str:
        return _format_cached(self, True, decimal_separator)


@lru_cache(maxsize=8192)
def _format_cached(
    expression: TemplateExpression,
    is_latex: bool,
    decimal_separator: DecimalSeparator,
) -> str:
    printer_class = LatexPrinter if is_latex else TextPrinter
    return get_printer(printer_class, decimal_separator).format_node(expression._tree)
