"""Equivalence of equations: equal solution sets, ignoring isolated points of a curve."""

from collections.abc import Iterator
from contextlib import suppress
from fractions import Fraction
from itertools import islice, product

from cat_desktop.expressions.evaluator import (
    Bindings,
    Evaluator,
    TooLargeError,
    UndefinedError,
    Value,
)
from cat_desktop.expressions.expression_equivalence import (
    EVALUATION_ERRORS,
    get_branches,
    iter_generic_points,
    iter_points_between_roots,
    iter_sample_points,
)
from cat_desktop.expressions.polynomials import (
    NotPolynomialError,
    find_vertex,
    to_rational_function,
)
from cat_desktop.expressions.solver import SamplePoint, find_roots
from cat_desktop.expressions.syntax_tree import Node, build_node, build_variable


def subtract_sides(equation: Node) -> Node:
    """Return the left side of `equation` minus its right side."""
    return build_node("sum", equation.args[0], build_node("neg", equation.args[1]))


def get_solved_side(equation: Node, variable: str) -> Node | None:
    """Return what `variable` equals in `equation`, or None unless it is isolated on one side."""
    for side, other_side in (equation.args, equation.args[::-1]):
        if side == build_variable(variable) and variable not in other_side.variables:
            return other_side
    return None


def are_equations_equivalent(evaluator: Evaluator, key: Node, answer: Node) -> bool:
    """Return whether the equations `key` and `answer` have the same solutions."""
    if key.args in (answer.args, answer.args[::-1]):
        return True
    key_residual, answer_residual = subtract_sides(key), subtract_sides(answer)
    if _is_constant_multiple(evaluator, key_residual, answer_residual):
        return True
    if not _do_solutions_satisfy(evaluator, key_residual, answer_residual):
        return False
    return _do_solutions_satisfy(evaluator, answer_residual, key_residual)


def _is_constant_multiple(evaluator: Evaluator, key: Node, answer: Node) -> bool:
    ratios: list[Value] = []
    for point in iter_sample_points(evaluator, [key, answer]):
        try:
            key_value = evaluator.evaluate(key, point)
        except EVALUATION_ERRORS:
            continue
        try:
            ratios.append(evaluator.divide(evaluator.evaluate(answer, point), key_value))
            if evaluator.compare(ratios[0], ratios[-1]) or not evaluator.get_sign(ratios[0]):
                return False
        except UndefinedError:
            return False
        except TooLargeError:
            continue
    return len(ratios) > 1


def _do_solutions_satisfy(evaluator: Evaluator, solved_tree: Node, checked_tree: Node) -> bool:
    """Return whether roots of `solved_tree` are found, and all are roots of `checked_tree`."""
    has_solution = False
    for solution in _iter_solutions(evaluator, solved_tree, checked_tree):
        try:
            if evaluator.get_sign(evaluator.evaluate(checked_tree, solution)):
                return False
        except UndefinedError:
            return False
        except TooLargeError:
            continue
        has_solution = True
    return has_solution


def _iter_solutions(evaluator: Evaluator, tree: Node, other_tree: Node) -> Iterator[Bindings]:
    """Yield the roots of `tree` along lines parallel to each variable's axis."""
    variables = sorted(tree.variables | other_tree.variables)
    for variable in sorted(tree.variables):
        for point in _iter_line_origins(evaluator, [tree, other_tree], variables, variable):
            for branch in get_branches(tree):
                roots: list[Value] = []
                with suppress(NotPolynomialError, *EVALUATION_ERRORS):
                    roots = find_roots(evaluator, branch, variable, point)
                for root in roots:
                    solution: Bindings = {**point, variable: root}
                    try:
                        is_solution = evaluator.get_sign(evaluator.evaluate(tree, solution)) == 0
                    except EVALUATION_ERRORS:
                        continue
                    if is_solution:
                        yield solution


def _iter_line_origins(
    evaluator: Evaluator, trees: list[Node], variables: list[str], variable: str
) -> Iterator[SamplePoint]:
    """Yield points that fix the other variables while `variable` is solved for."""
    generic_points = iter_generic_points(variables)
    first_point = next(generic_points)
    yield first_point
    if len(variables) == 1:
        return
    yield from islice(generic_points, 7)
    yield from (
        point
        for point in iter_points_between_roots(evaluator, trees, first_point)
        if {**point, variable: first_point[variable]} != first_point
    )
    # The lines above can miss a small closed curve far from the origin, so add one near the vertex
    # of each quadratic cross-section.
    for tree, other_variable in product(trees, (name for name in variables if name != variable)):
        with suppress(NotPolynomialError, *EVALUATION_ERRORS):
            coefficients, _ = to_rational_function(evaluator, tree, other_variable, first_point)
            if len(coefficients) == 3:
                vertex = find_vertex(evaluator, coefficients)
                if isinstance(vertex, Fraction):
                    yield {**first_point, other_variable: vertex + Fraction(37, 1009)}
