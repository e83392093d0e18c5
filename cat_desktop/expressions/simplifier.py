"""Substitution of values into a tree, with conventional simplification: 1x + -3 becomes x - 3."""

from collections.abc import Callable, Mapping
from fractions import Fraction

from cat_desktop.expressions.evaluator import Evaluator, UndefinedError
from cat_desktop.expressions.syntax_tree import (
    INVERSES,
    NUMERALS,
    ONE,
    TRIGONOMETRIC,
    TWO,
    Node,
    build_node,
    build_rational,
    join_nodes,
)
from cat_desktop.expressions.tokenizer import CALL_OPERATIONS, TEMPLATE_FUNCTIONS

_STRUCTURES = ("ratio", "time", "duration", "vector", "sequence", "solution")
_NON_CONSTANT_OPERATIONS = (
    "relation", "and", "or", "not", "set", "point", "interval", "reals", "union",
    "intersection", "without", "listed", "∞", "±", "variable", *_STRUCTURES,
)  # fmt: skip
# Only the arguments of these operations are simplified.
_OPERATIONS_WITHOUT_RULE = CALL_OPERATIONS | {
    "relation", "and", "or", "not", "point", "interval", "union", "intersection", "without",
    "listed", "±", "percent", "degrees", "factorial", "quantity", "compound", *_STRUCTURES,
}  # fmt: skip
ZERO = build_rational(0)


def is_constant(node: Node) -> bool:
    """Return whether `node` is a single finite number, with no variables."""
    return not node.contains(*_NON_CONSTANT_OPERATIONS)


def extract_perfect_power(number: int, index: int) -> tuple[int, int]:
    """Return (outside, inside) with `number` = outside^`index` * inside.

    Trial division only finds factors below 1000.
    """
    outside = 1
    for factor in range(2, 1000):
        if factor**index > number:
            break
        while number % factor**index == 0:
            number //= factor**index
            outside *= factor
    return outside, number


def _negate(node: Node) -> Node:
    if node == ZERO:
        return node
    return node.args[0] if node.op == "neg" else build_node("neg", node)


def _hoist_sign(term: Node) -> Node:
    """Rewrite (-3)/x as -(3/x), so that a sum can absorb the sign."""
    quotient = term.unsigned
    if quotient.op != "div" or quotient.args[0].op != "neg":
        return term
    magnitude = build_node("div", quotient.args[0].unsigned, quotient.args[1])
    return magnitude if term.op == "neg" else build_node("neg", magnitude)


def _get_literal_value(node: Node) -> Fraction | None:
    """Return the value of a signed numeral or numeric fraction, or None for any other `node`."""
    magnitude = node.unsigned
    if magnitude.op in NUMERALS:
        value = magnitude.value
    elif magnitude.op == "div" and all(arg.op == "number" for arg in magnitude.args):
        value = magnitude.args[0].value / magnitude.args[1].value
    else:
        return None
    return -value if node.op == "neg" else value


class Simplifier:
    """Substitutes values and removes redundant signs, zeros and ones.

    Args:
        values: The value of each variable to substitute.
        evaluate: Whether to evaluate constant arithmetic instead of keeping it as written.
        use_decimals: Whether to write terminating values as decimals instead of fractions.
    """

    def __init__(
        self, values: Mapping[str, Fraction], *, evaluate: bool, use_decimals: bool
    ) -> None:
        self._values = values
        self._should_evaluate = evaluate
        self._use_decimals = use_decimals
        self._evaluator = Evaluator()

    def simplify(
        self, node: Node, *, evaluate: bool = False, is_algebraic_term: bool = False
    ) -> Node:
        """Return `node` with the values substituted and simplified."""
        evaluate = evaluate or self._should_evaluate or node.op in TEMPLATE_FUNCTIONS
        if node.is_variable and node.text in self._values:
            return build_rational(self._values[node.text], use_decimals=self._use_decimals)
        if node.op == "if":
            is_true = self._evaluator.evaluate_condition(node.args[0], self._values)
            return self.simplify(node.args[1 if is_true else 2])
        if not node.args or node.op == "mixed":
            return node
        # The double sign is removed from x - (-3), but kept in an item stem's 5 - (-3).
        is_algebraic_sum = node.op == "sum" and not node.variables <= self._values.keys()
        node = node.map_args(
            lambda arg: self.simplify(
                arg, evaluate=evaluate, is_algebraic_term=is_algebraic_sum and arg.op == "neg"
            )
        )
        if node.op == "div" and node.args[1] == ZERO:
            raise UndefinedError
        if is_constant(node):
            exact_value = self._evaluator.to_rational(self._evaluator.evaluate(node))
            if not (evaluate or is_algebraic_term):
                return self._simplify_coefficient(node)
            if evaluate and exact_value is not None and node.op != "percent":
                return self._build_number(exact_value, node)
            if evaluate and (closed_form := self._find_closed_form(node)):
                return self.simplify(closed_form)
        if node.op in _RULES:
            return _RULES[node.op](self, node)
        if node.op in _OPERATIONS_WITHOUT_RULE:
            return node
        raise ValueError(f"node.op {node.op!r} has no simplification rule")

    def _find_closed_form(self, node: Node) -> Node | None:
        """Rewrite sin(π/3) as √3/2, arcsin(1/2) as π/6 and π/6 + π/3 as π/2, or return None."""
        evaluator = self._evaluator
        if node.op not in (*INVERSES.values(), *TRIGONOMETRIC, "sum"):
            return None
        pi_multiple = evaluator.to_rational(evaluator.evaluate(build_node("div", node, Node("π"))))
        if pi_multiple is not None:
            return build_node("product", build_rational(pi_multiple), Node("π"))
        square = evaluator.to_rational(evaluator.evaluate(build_node("pow", node, TWO)))
        if square is None:
            return None
        surd = build_node("root", build_rational(square.numerator * square.denominator), TWO)
        sign = evaluator.get_sign(evaluator.evaluate(node))
        return build_node("div", surd, build_rational(sign * square.denominator))

    def _simplify_coefficient(self, node: Node) -> Node:
        """Simplify 1π and (-3)√2, even where other arithmetic is kept as written."""
        is_multiple = node.op == "product" and node.args[1].op in ("π", "e", "root")
        return self._simplify_product(node) if is_multiple else node

    def _build_number(self, value: Fraction, source: Node) -> Node:
        has_decimal = any(
            descendant.op == "number" and not descendant.is_integer for descendant in source.walk()
        )
        return build_rational(value, use_decimals=self._use_decimals or has_decimal)

    def _simplify_neg(self, node: Node) -> Node:
        return _negate(node.args[0])

    def _simplify_sum(self, node: Node) -> Node:
        signed_terms = [_hoist_sign(term) for term in node.args]
        terms = [
            summand
            for term in signed_terms
            for summand in (term.args if term.op == "sum" else [term])
        ]
        literal_indices = [
            index for index, term in enumerate(terms) if _get_literal_value(term) is not None
        ]
        if self._should_evaluate and len(literal_indices) > 1:
            total = sum(
                (_get_literal_value(terms[index]) or Fraction(0) for index in literal_indices),
                Fraction(0),
            )
            terms[literal_indices[-1]] = self._build_number(total, node)
            terms = [term for index, term in enumerate(terms) if index not in literal_indices[:-1]]
        return join_nodes("sum", [term for term in terms if term != ZERO] or [ZERO])

    def _split_coefficient(self, node: Node) -> tuple[Fraction, list[Node]]:
        """Return the coefficient of the term `node`, and its other factors."""
        if (value := _get_literal_value(node)) is not None:
            return value, []
        if node.op == "neg":
            coefficient, factors = self._split_coefficient(node.args[0])
            return -coefficient, factors
        if node.op != "product":
            return Fraction(1), [node]
        coefficient, factors = Fraction(1), []
        for arg in node.args:
            arg_coefficient, arg_factors = self._split_coefficient(arg)
            coefficient *= arg_coefficient
            factors += arg_factors
        return coefficient, factors

    def _simplify_product(self, node: Node) -> Node:
        if not self._should_evaluate:
            factors = [arg for arg in node.args if arg != ONE]
            if not factors:
                return ONE
            if ZERO in factors:
                return ZERO
            if factors[0].op != "neg":
                return join_nodes("product", factors)
            unsigned_factors = [arg for arg in (factors[0].unsigned, *factors[1:]) if arg != ONE]
            return _negate(join_nodes("product", unsigned_factors or [ONE]))
        coefficient, factors = self._split_coefficient(node)
        quotients = [factor for factor in factors if factor.op == "div"]
        # 2(π/6) becomes π/3 and (1/2)√2 becomes √2/2, but (1/2)x keeps its coefficient.
        if quotients or (coefficient.denominator > 1 and factors and not node.variables):
            numerators = [factor.args[0] if factor.op == "div" else factor for factor in factors]
            numerator = build_node("product", self._build_number(coefficient, node), *numerators)
            denominator = build_node("product", *(quotient.args[1] for quotient in quotients))
            return self._simplify_div(build_node("div", numerator, denominator))
        return self._build_term(coefficient, factors, node)

    def _build_term(self, coefficient: Fraction, factors: list[Node], source: Node) -> Node:
        if coefficient == 0:
            return ZERO
        if abs(coefficient) != 1 or not factors:
            factors = [self._build_number(abs(coefficient), source), *factors]
        term = join_nodes("product", factors)
        return _negate(term) if coefficient < 0 else term

    def _simplify_div(self, node: Node) -> Node:
        numerator, denominator = node.args
        if not self._should_evaluate:
            return numerator if denominator == ONE else node
        if numerator.unsigned.op == "div" and _get_literal_value(numerator) is None:
            inner_numerator, inner_denominator = numerator.unsigned.args
            numerator = _negate(inner_numerator) if numerator.op == "neg" else inner_numerator
            denominator = build_node("product", inner_denominator, denominator)
        upper_coefficient, upper_factors = self._split_coefficient(numerator)
        lower_coefficient, lower_factors = self._split_coefficient(denominator)
        ratio = upper_coefficient / lower_coefficient
        numerator = self._build_term(Fraction(abs(ratio.numerator)), upper_factors, node)
        denominator = self._build_term(Fraction(ratio.denominator), lower_factors, node)
        quotient = (
            numerator
            if denominator == ONE or ratio == 0
            else build_node("div", numerator, denominator)
        )
        return _negate(quotient) if ratio < 0 else quotient

    def _simplify_pow(self, node: Node) -> Node:
        base, exponent = node.args
        if exponent == ZERO and self._should_evaluate:
            return ONE
        return base if exponent == ONE else node

    def _simplify_root(self, node: Node) -> Node:
        radicand, index = node.args
        if not (
            self._should_evaluate and radicand.is_integer and index.is_integer and index.value < 10
        ):
            return node
        outside, inside = extract_perfect_power(int(radicand.value), int(index.value))
        return self._build_term(
            Fraction(outside), [build_node("root", build_rational(inside), index)], node
        )

    def _simplify_set(self, node: Node) -> Node:
        return node._replace(args=tuple(dict.fromkeys(node.args)))


_RULES: dict[str, Callable[[Simplifier, Node], Node]] = {
    "neg": Simplifier._simplify_neg,
    "sum": Simplifier._simplify_sum,
    "product": Simplifier._simplify_product,
    "div": Simplifier._simplify_div,
    "pow": Simplifier._simplify_pow,
    "root": Simplifier._simplify_root,
    "set": Simplifier._simplify_set,
}
