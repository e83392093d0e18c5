"""SymPy helpers shared by the oracles.

An oracle's parameter names select its inputs: `stem` (the item's formulas), `f` (the function that
the item defines), `graph` (its plot) or a template parameter. It returns the answer, or a list of
one answer for each part. An answer is a SymPy value, set or equation; a tuple for a point; a
Python set of points to plot; a formula to draw; or, for multiple choice, a predicate on a choice.
"""

import math
from typing import NamedTuple

import sympy
from sympy import Eq, FiniteSet, Reals, pi

from tests.support.oracles import item_parser

x, y, box = item_parser.x, item_parser.y, item_parser.box


def get_single(values):
    (value,) = values
    return value


def substitute(formula, *assignments):
    """Apply each `variable = value` in `assignments` to `formula`."""
    return formula.subs({assignment.lhs: assignment.rhs for assignment in assignments})


def solve_real(equation):
    """Return the real solutions at which both sides are real. An expression is equated to zero."""
    sides = equation.args if isinstance(equation, Eq) else (equation, sympy.S.Zero)
    variable, real_variable = get_single(equation.free_symbols), sympy.Dummy(real=True)
    roots = sympy.solve((sides[0] - sides[1]).subs(variable, real_variable), real_variable)
    log_arguments = [log.args[0] for side in sides for log in side.atoms(sympy.log)]
    return FiniteSet(
        *(root for root in roots if all(arg.subs(variable, root) > 0 for arg in log_arguments))
    )


def solve_unique(equation):
    return get_single(solve_real(equation))


def solve_by_logarithms(equation, variable=x):
    """Solve an equation between two powers."""
    left, right = (
        sympy.expand_log(sympy.log(side), force=True, factor=True) for side in equation.args
    )
    return sympy.simplify(get_single(sympy.solve(left - right, variable)))


def solve_inequality(inequality):
    relations = inequality.args if isinstance(inequality, sympy.And) else [inequality]
    return sympy.Intersection(*(sympy.solveset(relation, x, Reals) for relation in relations))


def solve_for_angles(equation, bounds):
    """Return the multiples of half a degree within `bounds` that satisfy `equation`."""
    compute_residual = sympy.lambdify(x, equation.lhs - equation.rhs, "math")
    roots = (
        step * pi / 360
        for step in range(-720, 1440)
        if abs(compute_residual(step * math.pi / 360)) < 1e-9
    )
    return FiniteSet(*(angle for angle in roots if bounds.subs(x, angle)))


def build_line_through(*points):
    return sympy.interpolate([tuple(point) for point in points], x)


def compute_slope(line):
    """Return the slope of a formula in x, or of an equation in x and y."""
    return sympy.diff(get_single(sympy.solve(line, y)) if isinstance(line, Eq) else line, x)


def build_line_with_slope(slope, point):
    return sympy.expand(point[1] + slope * (x - point[0]))


def find_vertex(f):
    x_value = solve_unique(f(x).diff(x))
    return x_value, f(x_value)


def find_domain(f):
    return sympy.calculus.util.continuous_domain(f(x), x, Reals)


def find_range(f, domain=Reals):
    return sympy.calculus.util.function_range(f(x), x, domain)


def get_choice_formula(choice):
    """Return the right side of a choice such as `y = 2x`."""
    return choice.function(x)


def are_equal(first, second):
    return sympy.simplify(first - second) == 0


def match_value(value):
    return lambda choice: are_equal(choice[0], value)


def match_prefix(*prefixes):
    return lambda choice: choice.text.startswith(prefixes)


class ExtremeChoice(NamedTuple):
    """Selects the choice with the extreme value; `select` is `min` or `max`."""

    select: object
