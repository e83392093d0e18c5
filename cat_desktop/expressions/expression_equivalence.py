"""Equivalence of expressions, decided by evaluating both at fixed sample points.

A critical expression is a subexpression whose change of sign can end the domain or switch the
branch, such as the argument of a root, a logarithm or an absolute value.
"""

from collections.abc import Iterator
from contextlib import suppress
from fractions import Fraction
from itertools import chain, count, islice, pairwise, product

from cat_desktop.expressions.evaluator import (
    EXACT_ONE,
    BudgetExceededError,
    Evaluator,
    TooLargeError,
    UndefinedError,
    get_midpoint,
)
from cat_desktop.expressions.polynomials import NotPolynomialError
from cat_desktop.expressions.solver import SamplePoint, find_roots
from cat_desktop.expressions.syntax_tree import Node, build_node, build_rational, expand_signs

# These values are unlikely to be a zero or a pole of any school-level expression.
_GENERIC_NUMERATORS = (
    1723, -2339, 587, -419, 3911, -5443, 7549, 2731, -1279, 4999, 13337, -11177, 131,
)  # fmt: skip
_GENERIC_VALUES = [Fraction(numerator, 1009) for numerator in _GENERIC_NUMERATORS]
_EXTREME_VALUES = [
    sign * Fraction(1723, 1009) * Fraction(10) ** power
    for power in (1, 2, -3, 3, 6, 12)
    for sign in (1, -1)
]
_INTEGER_VALUES = [Fraction(number) for number in (3, 4, 7, 2, 10, 5, 1, 6, 13, 8)]
_ANALYTIC_POINT_COUNT = 6
_MAX_INDEPENDENT_MODULI = 3
EVALUATION_ERRORS = (UndefinedError, TooLargeError)


def iter_generic_points(variables: list[str]) -> Iterator[SamplePoint]:
    """Yield generic values of `variables` endlessly.

    The first points cover each sign pattern, with the last variable changing fastest.
    """
    sign_patterns = list(islice(product((1, -1), repeat=len(variables)), 32))
    for step in count():
        if len(variables) == 1:
            yield {variables[0]: _GENERIC_VALUES[step % len(_GENERIC_VALUES)]}
            continue
        signs = sign_patterns[step % len(sign_patterns)]
        yield {
            variable: sign
            * abs(_GENERIC_VALUES[(step * (index + 1) + 4 * index) % len(_GENERIC_VALUES)])
            + Fraction(index, 1009)
            for index, (variable, sign) in enumerate(zip(variables, signs, strict=True))
        }


def _find_critical_expressions(tree: Node) -> list[Node]:
    critical_expressions = []
    for node in tree.walk():
        if node.op in ("abs", "root", "ln", "log") or (
            node.op == "pow" and not node.args[1].unsigned.is_integer
        ):
            critical_expressions += [
                arg for arg in node.args[: 2 if node.op == "log" else 1] if arg.variables
            ]
        elif node.op in ("arcsin", "arccos") and node.variables:
            critical_expressions += [
                build_node("sum", node.args[0], build_rational(offset)) for offset in (1, -1)
            ]
    return critical_expressions


def get_branches(node: Node) -> list[Node]:
    """Return `node` with each absolute value replaced by its argument, and by its negation.

    The first few absolute values take their signs independently, as |y| = |x| requires.
    """
    moduli = list(dict.fromkeys(descendant for descendant in node.walk() if descendant.op == "abs"))
    if not 1 < len(moduli) <= _MAX_INDEPENDENT_MODULI:
        return sorted(expand_signs(node, "abs"))

    def resolve(tree: Node, sign_mask: int) -> Node:
        resolved = tree.map_args(lambda arg: resolve(arg, sign_mask))
        if tree.op != "abs":
            return resolved
        return (
            Node("neg", resolved.args) if sign_mask >> moduli.index(tree) & 1 else resolved.args[0]
        )

    return [resolve(node, sign_mask) for sign_mask in range(1 << len(moduli))]


def iter_points_between_roots(
    evaluator: Evaluator, trees: list[Node], point: SamplePoint
) -> Iterator[SamplePoint]:
    """Vary `point` one variable at a time, between the critical expressions' roots.

    Each variable is then left where the most critical expressions are positive, which reaches the
    domain of √(x - 100) + √(y - 100).
    """
    critical_expressions = list(
        dict.fromkeys(chain.from_iterable(map(_find_critical_expressions, trees)))
    )

    def count_positive(candidate: SamplePoint) -> int:
        positive_count = 0
        for critical_expression in critical_expressions:
            with suppress(*EVALUATION_ERRORS):
                positive_count += (
                    evaluator.get_sign(evaluator.evaluate(critical_expression, candidate)) > 0
                )
        return positive_count

    variables = list(point)
    for variable in variables:
        moved_points = [
            {**point, variable: value}
            for value in _iter_values_between_roots(
                evaluator, critical_expressions, variable, point
            )
        ]
        yield from moved_points
        if moved_points and variable != variables[-1]:
            point = max([point, *moved_points], key=count_positive)


def _iter_values_between_roots(
    evaluator: Evaluator, critical_expressions: list[Node], variable: str, point: SamplePoint
) -> Iterator[Fraction]:
    roots: set[Fraction] = set()
    for critical_expression in critical_expressions:
        if variable not in critical_expression.variables:
            continue
        denominators = [
            node.args[1]
            for node in critical_expression.walk()
            if node.op == "div" and variable in node.args[1].variables
        ]
        for expression in get_branches(critical_expression) + denominators:
            with suppress(NotPolynomialError, *EVALUATION_ERRORS):
                roots.update(map(get_midpoint, find_roots(evaluator, expression, variable, point)))
    if not roots:
        return
    for low, high in pairwise([min(roots) - 3, *sorted(roots), max(roots) + 3]):
        # A narrower gap is one irrational root that was computed twice.
        if high - low > min(EXACT_ONE, (abs(low) + abs(high)) / 10**20):
            for proportion in (Fraction(313, 1009), Fraction(811, 1009)):
                yield low + (high - low) * proportion


def _list_variables(trees: list[Node]) -> list[str]:
    return sorted({variable for tree in trees for variable in tree.variables})


def iter_sample_points(evaluator: Evaluator, trees: list[Node]) -> Iterator[SamplePoint]:
    """Yield the points at which to compare `trees`."""
    variables = _list_variables(trees)
    if not variables:
        yield {}
        return
    generic_points = iter_generic_points(variables)
    if not any(map(_find_critical_expressions, trees)):
        # These expressions are analytic: if they agree on an interval, they agree everywhere.
        yield from islice(generic_points, _ANALYTIC_POINT_COUNT)
        return
    first_point = next(generic_points)
    yield first_point
    yield from iter_points_between_roots(evaluator, trees, first_point)
    yield from islice(generic_points, max(len(_GENERIC_VALUES), 2 ** min(len(variables), 5)) - 1)
    for variable, value in product(variables, _EXTREME_VALUES):
        yield {**first_point, variable: value}


def iter_integer_points(trees: list[Node]) -> Iterator[SamplePoint]:
    """Yield integer points, for sequences such as (-2)^n that are undefined between integers."""
    variables = _list_variables(trees)
    for step in range(len(_INTEGER_VALUES)):
        yield {
            variable: _INTEGER_VALUES[
                (step * (1 + 2 * (index % 2)) + 3 * index + step // 5 * index)
                % len(_INTEGER_VALUES)
            ]
            for index, variable in enumerate(variables)
        }


def validate_has_value(evaluator: Evaluator, tree: Node) -> None:
    """Raise `UndefinedError` or `TooLargeError` if `tree` has a value at no sample point."""
    failure: Exception = UndefinedError()
    for points in (
        iter_sample_points(evaluator, [tree]),
        iter_integer_points([tree]) if tree.variables else (),
    ):
        for point in points:
            try:
                evaluator.evaluate(tree, point)
            except EVALUATION_ERRORS as error:
                failure = error if isinstance(error, TooLargeError) else failure
            else:
                return
    raise failure


def are_expressions_equivalent(evaluator: Evaluator, key: Node, answer: Node) -> bool:
    """Return whether `answer` equals `key` on the domain of `key`, ignoring isolated points."""
    if key == answer:
        return True
    match_count = 0
    try:
        for point in iter_sample_points(evaluator, [key, answer]):
            is_equal = _compare_at_point(evaluator, key, answer, point)
            if is_equal is False:
                return False
            match_count += bool(is_equal)
    except BudgetExceededError:
        if match_count < 2 * _ANALYTIC_POINT_COUNT:
            raise
    return match_count > 0 or _are_sequences_equivalent(evaluator, key, answer)


def _compare_at_point(
    evaluator: Evaluator, key: Node, answer: Node, point: SamplePoint
) -> bool | None:
    """Return whether `key` and `answer` are equal at `point`, or None if it is inconclusive."""
    try:
        expected = evaluator.evaluate(key, point)
    except EVALUATION_ERRORS:
        return None
    try:
        return evaluator.compare(expected, evaluator.evaluate(answer, point)) == 0
    except UndefinedError:
        return False
    except TooLargeError:
        return None


def _are_sequences_equivalent(evaluator: Evaluator, key: Node, answer: Node) -> bool:
    match_count = undefined_count = 0
    for point in iter_integer_points([key, answer]):
        is_equal = _compare_at_point(evaluator, key, answer, point)
        if is_equal is False:
            with suppress(*EVALUATION_ERRORS):
                evaluator.evaluate(answer, point)
                return False
            undefined_count += 1
        match_count += bool(is_equal)
    return match_count > 2 * undefined_count
