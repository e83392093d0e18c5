"""Evaluation of syntax trees: exact fractions where possible, otherwise enclosing intervals.

Interval arithmetic (Moore, 1966) bounds its own rounding error, so equality needs no epsilon.
Work is limited by an operation budget, not a timeout, so verdicts are the same on every machine.
"""

import math
from collections.abc import Callable, Mapping
from fractions import Fraction
from functools import reduce
from typing import Any

from mpmath import libmp

from cat_desktop.common.messages import Message
from cat_desktop.expressions.syntax_tree import (
    HYPERBOLIC,
    NUMERALS,
    TRIGONOMETRIC,
    Node,
    ParseError,
)

Interval = tuple[Any, Any]
Value = Fraction | Interval
Bindings = Mapping[str, Value]

MAX_BITS = 10_000
_BASE_PRECISION = 160
_MAX_PRECISION = 3600
_BUDGET = 14_000
_ZERO_WIDTH_BITS = 48
EXACT_ZERO, EXACT_ONE = Fraction(0), Fraction(1)
_SIGNS_BY_RELATION = {"=": (0,), "≠": (-1, 1), "<": (-1,), "≤": (-1, 0), ">": (1,), "≥": (0, 1)}
_RATIONAL_FUNCTIONS: dict[str, Callable[..., Fraction | int]] = {
    "gcd": lambda *values: math.gcd(*map(_to_integer, values)),
    "lcm": lambda *values: math.lcm(*map(_to_integer, values)),
    "min": lambda *values: min(values),
    "max": lambda *values: max(values),
    "mod": lambda value, divisor: value % divisor,
    "numerator": lambda value: value.numerator,
    "denominator": lambda value: value.denominator,
    "floor": math.floor,
    "ceil": math.ceil,
    "round": lambda value, decimal_places=0, *_: round_half_away(
        value, _to_integer(decimal_places)
    ),
    "factorial": lambda value: _compute_factorial(_to_integer(value)),
}


class UndefinedError(ParseError):
    """The expression is outside its domain, as in a division by zero."""

    def __init__(self) -> None:
        super().__init__(Message("This has no value. Is there a division by zero, or the like?"))


class TooLargeError(ParseError):
    """A value exceeds `MAX_BITS`, or its interval is too wide to determine its sign."""

    def __init__(self) -> None:
        super().__init__(Message("This is too large to work out."))


class BudgetExceededError(ParseError):
    """The evaluator's operation budget is exhausted."""

    def __init__(self) -> None:
        super().__init__(Message("This is too complicated to check. Write it more simply."))


def _to_integer(value: Fraction | int) -> int:
    if value.denominator != 1:
        raise UndefinedError
    return value.numerator


def _compute_factorial(number: int) -> int:
    if number < 0:
        raise UndefinedError
    if number > 1000:
        raise TooLargeError
    return math.factorial(number)


def round_half_away(value: Fraction, decimal_places: int) -> Fraction:
    """Round `value` to `decimal_places`, with ties away from zero as taught in school."""
    if abs(decimal_places) > MAX_BITS // 4:
        raise TooLargeError
    scale = Fraction(10) ** decimal_places
    magnitude = math.floor(abs(value) * scale + Fraction(1, 2)) / scale
    return magnitude if value >= 0 else -magnitude


def _count_bits(value: Value) -> int:
    """Return a fraction's bit length, or the absolute binary exponent of an interval."""
    if isinstance(value, Fraction):
        return max(value.numerator.bit_length(), value.denominator.bit_length())
    return abs(_get_binary_exponent(value))


def _get_binary_exponent(interval: Interval) -> int:
    return max((int(endpoint[2] + endpoint[3]) for endpoint in interval if endpoint[1]), default=0)


def get_midpoint(value: Value) -> Fraction:
    """Return the midpoint of an interval, or a fraction unchanged."""
    if isinstance(value, Fraction):
        return value
    low, high = (Fraction(*libmp.to_rational(endpoint)) for endpoint in value)
    return (low + high) / 2


def compute_integer_root(number: int, index: int) -> int | None:
    """Return the `index`-th root of `number` if it is an integer (Newton's method), or None."""
    if number < 2:
        return number
    root = math.isqrt(number) if index == 2 else 1 << -(-number.bit_length() // index)
    while (next_root := ((index - 1) * root + number // root ** (index - 1)) // index) < root:
        root = next_root
    return root if root**index == number else None


class Evaluator:
    """Arithmetic on exact or interval values, within one operation budget.

    Any method may raise `UndefinedError`, `TooLargeError` or `BudgetExceededError`.

    Attributes:
        precision: The precision of interval endpoints, in bits.
        remaining_budget: The cost that may still be consumed.
    """

    def __init__(self) -> None:
        self.precision = _BASE_PRECISION
        self.remaining_budget = _BUDGET
        # Keyed by id, because hashing a tree traverses it. Storing the node prevents id reuse.
        self._constant_cache: dict[int, tuple[Node, Value]] = {}

    def consume_budget(self, cost: int) -> None:
        """Subtract `cost` from the budget, and raise `BudgetExceededError` if it is exhausted."""
        self.remaining_budget -= cost
        if self.remaining_budget < 0:
            raise BudgetExceededError

    def raise_precision_for(self, tree: Node) -> None:
        """Raise the precision enough to resolve the smallest and largest constants in `tree`."""
        precision = self.precision
        for node in tree.walk():
            if node.op in ("number", "pow") and not node.variables:
                try:
                    bit_count = _count_bits(self.evaluate(node))
                except UndefinedError, TooLargeError:
                    continue
                required_precision = _BASE_PRECISION + 2 * max(0, bit_count - 16)
                precision = min(max(precision, required_precision), _MAX_PRECISION)
        if precision > self.precision:
            self.precision = precision
            self._constant_cache.clear()

    def evaluate(self, node: Node, values: Bindings | None = None) -> Value:
        """Return the value of `node`, with its variables bound by `values`."""
        if node.op in NUMERALS:
            return node.value
        if node.is_variable:
            if values is None or node.text not in values:
                raise ParseError(Message("{name} has no value here.", name=node.text))
            return values[node.text]
        if node.op == "if":
            return self.evaluate(
                node.args[1 if self.evaluate_condition(node.args[0], values) else 2], values
            )
        self.consume_budget(1 + len(node.args) // 4)
        if id(node) in self._constant_cache:
            return self._constant_cache[id(node)][1]
        args = [self.evaluate(arg, values) for arg in node.args]
        if node.op == "pow":
            # With a variable exponent, a negative base has no odd roots: (-2)^n needs integer n.
            result = self.compute_power(
                args[0], args[1], allow_odd_roots=not node.args[1].variables
            )
        else:
            result = self._apply_operation(node.op, args)
        if all(arg.op in NUMERALS or id(arg) in self._constant_cache for arg in node.args):
            self._constant_cache[id(node)] = node, result
        return result

    def evaluate_condition(self, node: Node, values: Bindings | None) -> bool:
        """Return the truth value of the comparison or logical operation `node` under `values`."""
        if node.op in ("and", "or"):
            return (all if node.op == "and" else any)(
                self.evaluate_condition(arg, values) for arg in node.args
            )
        if node.op == "not":
            return not self.evaluate_condition(node.args[0], values)
        if node.op != "relation":
            raise ParseError(Message("A condition needs a comparison, such as a < b."))
        sides = [self.evaluate(side, values) for side in node.args]
        comparisons = zip(node.text, sides, sides[1:], strict=False)
        return all(
            self.compare(left, right) in _SIGNS_BY_RELATION[operator]
            for operator, left, right in comparisons
        )

    def _apply_operation(self, op: str, args: list[Value]) -> Value:
        if op in ("sum", "compound"):
            return reduce(self.add, args)
        if op in ("product", "quantity"):
            return reduce(self.multiply, args)
        if op in HYPERBOLIC:
            return self._compute_hyperbolic(op, args[0])
        if op in TRIGONOMETRIC:
            return self._compute_trigonometric(op, args[0])
        if op.startswith("arc"):
            return self._compute_inverse_trigonometric(op, args[0])
        if op in _RATIONAL_FUNCTIONS:
            fractions = [self._to_nearest_fraction(arg) for arg in args]
            try:
                return self._limit_size(Fraction(_RATIONAL_FUNCTIONS[op](*fractions)))
            except ZeroDivisionError:
                raise UndefinedError from None
        if op not in _OPERATIONS:
            raise UndefinedError
        return _OPERATIONS[op](self, *args)

    def _to_nearest_fraction(self, value: Value) -> Fraction:
        exact = self.to_rational(value)
        return get_midpoint(value) if exact is None else exact

    def to_rational(self, value: Value) -> Fraction | None:
        """Return the simple fraction equal to `value`, such as 1/2 for sin(π/6), or None."""
        if isinstance(value, Fraction):
            return value
        self.consume_budget(30)
        candidate = get_midpoint(value).limit_denominator(10**9)
        return (
            candidate
            if _get_binary_exponent(value) < 60 and self.compare(candidate, value) == 0
            else None
        )

    def to_interval(self, value: Value, upper: Fraction | None = None) -> Interval:
        """Return an interval that contains `value`, extended to `upper` if that is given."""
        if not isinstance(value, Fraction):
            return value
        self.consume_budget(2)
        endpoints = ((value, "f"), (value if upper is None else upper, "c"))
        low, high = (
            libmp.from_rational(endpoint.numerator, endpoint.denominator, self.precision, rounding)
            for endpoint, rounding in endpoints
        )
        return low, high

    def _limit_size(self, value: Value) -> Value:
        """Charge for `value` by its size, and convert an oversized fraction to an interval."""
        bit_count = _count_bits(value)
        if isinstance(value, Fraction):
            self.consume_budget(1 + bit_count // 150 + (bit_count // 700) ** 2)
            if bit_count <= MAX_BITS:
                return value
            value = self.to_interval(value)
            bit_count = _count_bits(value)
        self.consume_budget(2 + self.precision // 500)
        if bit_count > MAX_BITS:
            raise TooLargeError
        return value

    def _apply_interval_function(self, function: Callable[..., Interval], *args: Value) -> Value:
        return self._limit_size(function(*map(self.to_interval, args), self.precision))

    def _apply_series_function(self, function: Callable[..., Any], value: Value) -> Any:
        self.consume_budget(25 + self.precision**2 // 6000)
        return function(self.to_interval(value), self.precision)

    def add(self, left: Value, right: Value) -> Value:
        if isinstance(left, Fraction) and isinstance(right, Fraction):
            return self._limit_size(left + right)
        return self._apply_interval_function(libmp.mpi_add, left, right)

    def negate(self, value: Value) -> Value:
        return -value if isinstance(value, Fraction) else libmp.mpi_neg(value)

    def subtract(self, left: Value, right: Value) -> Value:
        return self.add(left, self.negate(right))

    def multiply(self, left: Value, right: Value) -> Value:
        if isinstance(left, Fraction) and isinstance(right, Fraction):
            return self._limit_size(left * right)
        return self._apply_interval_function(libmp.mpi_mul, left, right)

    def divide(self, numerator: Value, denominator: Value) -> Value:
        if self.get_sign(denominator) == 0:
            raise UndefinedError
        if isinstance(numerator, Fraction) and isinstance(denominator, Fraction):
            return self._limit_size(numerator / denominator)
        return self._apply_interval_function(libmp.mpi_div, numerator, denominator)

    def get_absolute_value(self, value: Value) -> Value:
        return abs(value) if isinstance(value, Fraction) else libmp.mpi_abs(value)

    def get_sign(self, value: Value, scale: int = 0) -> int:
        """Return -1, 0 or 1.

        An interval that contains zero counts as zero if it is narrow relative to 2^`scale`, and
        otherwise raises `TooLargeError`.
        """
        if isinstance(value, Fraction):
            return (value.numerator > 0) - (value.numerator < 0)
        low, high = (int(libmp.mpf_sign(endpoint)) for endpoint in value)
        if low != high and _get_binary_exponent(value) > scale - _ZERO_WIDTH_BITS:
            raise TooLargeError
        return low if low == high else 0

    def compare(self, left: Value, right: Value) -> int:
        """Return the sign of `left` - `right`."""
        if isinstance(left, Fraction) and isinstance(right, Fraction):
            return (left > right) - (left < right)
        left, right = self.to_interval(left), self.to_interval(right)
        difference = libmp.mpi_sub(left, right, self.precision)
        return self.get_sign(
            difference, max(0, min(_get_binary_exponent(left), _get_binary_exponent(right)))
        )

    def compute_power(self, base: Value, exponent: Value, *, allow_odd_roots: bool = True) -> Value:
        """Return `base`^`exponent`. `allow_odd_roots` admits real odd roots of a negative base."""
        sign = self.get_sign(base)
        if sign == 0:
            if self.get_sign(exponent) <= 0:
                raise UndefinedError
            return EXACT_ZERO
        if sign > 0:
            return self._compute_positive_power(base, exponent)
        exact_exponent = self.to_rational(exponent)
        if (
            exact_exponent is None
            or exact_exponent.denominator % 2 == 0
            or (exact_exponent.denominator > 1 and not allow_odd_roots)
        ):
            raise UndefinedError
        magnitude = self._compute_positive_power(self.negate(base), exact_exponent)
        return self.negate(magnitude) if exact_exponent.numerator % 2 else magnitude

    def _compute_positive_power(self, base: Value, exponent: Value) -> Value:
        if base == EXACT_ONE:
            return EXACT_ONE
        if isinstance(exponent, Fraction) and exponent.denominator <= 12:
            power, index = exponent.numerator, exponent.denominator
            if (
                isinstance(base, Fraction)
                and (_count_bits(base) - 1) * abs(power) <= MAX_BITS * index
            ):
                self.consume_budget((index > 1) * (3 + index * _count_bits(base) ** 2 // 20_000))
                numerator = (
                    compute_integer_root(base.numerator, index) if index > 1 else base.numerator
                )
                denominator = (
                    compute_integer_root(base.denominator, index) if index > 1 else base.denominator
                )
                if numerator and denominator:
                    return self._limit_size(Fraction(numerator, denominator) ** power)
            if index <= 2 and abs(power) <= 64:
                root = (
                    self._apply_interval_function(libmp.mpi_sqrt, base)
                    if index == 2
                    else self.to_interval(base)
                )
                self.consume_budget(6 + self.precision // 100)
                return self._limit_size(libmp.libmpi.mpi_pow_int(root, power, self.precision))
        return self._compute_exponential(self.multiply(exponent, self._compute_logarithm(base)))

    def _compute_exponential(self, value: Value) -> Value:
        if _get_binary_exponent(self.to_interval(value)) > 13:
            raise TooLargeError
        return self._limit_size(self._apply_series_function(libmp.mpi_exp, value))

    def _compute_logarithm(self, value: Value) -> Value:
        if self.get_sign(value) <= 0:
            raise UndefinedError
        return (
            EXACT_ZERO
            if value == EXACT_ONE
            else self._limit_size(self._apply_series_function(libmp.mpi_log, value))
        )

    def _compute_pi(self) -> Value:
        return libmp.mpf_pi(self.precision, "f"), libmp.mpf_pi(self.precision, "c")

    def _compute_e(self) -> Value:
        return libmp.mpf_e(self.precision, "f"), libmp.mpf_e(self.precision, "c")

    def _compute_trigonometric(self, op: str, angle: Value) -> Value:
        if _get_binary_exponent(self.to_interval(angle)) > self.precision - 2 * _ZERO_WIDTH_BITS:
            raise TooLargeError
        self.consume_budget(25)
        cos, sin = self._apply_series_function(libmp.mpi_cos_sin, angle)
        numerator, denominator = {
            "sin": (sin, None), "cos": (cos, None), "tan": (sin, cos), "cot": (cos, sin),
            "sec": (EXACT_ONE, cos), "csc": (EXACT_ONE, sin),
        }[op]  # fmt: skip
        return (
            self._limit_size(numerator)
            if denominator is None
            else self.divide(numerator, denominator)
        )

    def _compute_hyperbolic(self, op: str, value: Value) -> Value:
        rising, falling = map(self._compute_exponential, (value, self.negate(value)))
        total = self.add(rising, falling)
        numerator = total if op == "cosh" else self.subtract(rising, falling)
        return self.divide(numerator, total if op == "tanh" else Fraction(2))

    def _compute_inverse_trigonometric(self, op: str, value: Value) -> Value:
        if op in ("arccos", "arccot"):
            angle = self._compute_inverse_trigonometric(
                "arcsin" if op == "arccos" else "arctan", value
            )
            return self.subtract(self.divide(self._compute_pi(), Fraction(2)), angle)
        if op == "arctan":
            return self._limit_size(self._apply_series_function(libmp.mpi_atan, value))
        cosine = self.compute_power(
            self.subtract(EXACT_ONE, self.multiply(value, value)), Fraction(1, 2)
        )
        half_angle = self._compute_inverse_trigonometric(
            "arctan", self.divide(value, self.add(EXACT_ONE, cosine))
        )
        return self.multiply(Fraction(2), half_angle)


_OPERATIONS: dict[str, Callable[..., Value]] = {
    "π": Evaluator._compute_pi,
    "e": Evaluator._compute_e,
    "neg": Evaluator.negate,
    "div": Evaluator.divide,
    "abs": Evaluator.get_absolute_value,
    "ln": Evaluator._compute_logarithm,
    "log": lambda evaluator, value, base: evaluator.divide(
        evaluator._compute_logarithm(value), evaluator._compute_logarithm(base)
    ),
    "root": lambda evaluator, value, index: evaluator.compute_power(
        value, evaluator.divide(EXACT_ONE, index)
    ),
    "percent": lambda evaluator, value: evaluator.divide(value, Fraction(100)),
    "degrees": lambda evaluator, value: evaluator.multiply(
        value, evaluator.divide(evaluator._compute_pi(), Fraction(180))
    ),
    "sign": lambda evaluator, value: Fraction(evaluator.get_sign(value)),
}
