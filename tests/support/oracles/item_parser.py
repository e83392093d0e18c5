"""Parsing of what an item instance presents: its LaTeX formulas and its plotted curves.

This is independent of `cat_desktop.expressions`, so it detects a key that contradicts the text.
"""

import re

import numpy as np
import sympy
from sympy import Eq, FiniteSet, Interval, Lambda, Rational, Symbol, Union, pi

from cat_desktop.item_bank.typesetting import split_segments

x, y, box = sympy.symbols("x y box")

RELATIONS = {
    "=": lambda left, right: Eq(left, right, evaluate=False),
    "<": sympy.Lt,
    ">": sympy.Gt,
    r"\le": sympy.Le,
    r"\ge": sympy.Ge,
    r"\ne": sympy.Ne,
}
FUNCTIONS = {r"\sin": sympy.sin, r"\cos": sympy.cos, r"\tan": sympy.tan, r"\ln": sympy.log}
CONSTANTS = {r"\pi": pi, "e": sympy.E, r"\square": box}
PRODUCT_TERMINATORS = {"", "+", "-", ")", "}", "]", ",", *RELATIONS}


class LatexParser:
    """Recursive-descent parser from one LaTeX formula to a SymPy expression."""

    def __init__(self, latex):
        latex = re.sub(r"\\left|\\right|\\[ ,;]", " ", latex.replace("{-}", "-"))
        latex = re.sub(r"\\mathrm\{(\w+)\}", r"\\\1 ", latex).replace(r"^\circ", "°")
        self.tokens = [*re.findall(r"\\[a-z]+|\d+(?:\.\d+)?|\S", latex), ""]
        self.is_in_absolute_value = False

    def accept(self, *expected):
        return self.tokens.pop(0) if self.tokens[0] in expected else None

    def parse_until(self, closing_token):
        value = self.parse_sum()
        assert self.accept(closing_token), self.tokens
        return value

    def parse_statement(self):
        sides, operators = [self.parse_sum()], []
        while operator := self.accept(*RELATIONS):
            operators.append(operator)
            sides.append(self.parse_sum())
        assert self.tokens == [""], self.tokens
        relations = [
            RELATIONS[operator](*sides[index : index + 2])
            for index, operator in enumerate(operators)
        ]
        return sympy.And(*relations) if len(relations) > 1 else (relations or sides)[0]

    def parse_sum(self):
        total = -self.parse_product() if self.accept("-") else self.parse_product()
        while sign := self.accept("+", "-"):
            total += self.parse_product() * (1 if sign == "+" else -1)
        return total

    def parse_product(self, terminators=()):
        value = self.parse_power()
        while self.tokens[0] not in {
            *PRODUCT_TERMINATORS,
            *terminators,
            "|" * self.is_in_absolute_value,
        }:
            is_division = self.accept(r"\cdot", r"\times", r"\div") == r"\div"
            value *= self.parse_power() ** (-1 if is_division else 1)
        return value

    def parse_power(self):
        base = self.parse_atom()
        if self.accept("°"):
            return base * pi / 180
        return base ** self.parse_atom() if self.accept("^") else base

    def parse_atom(self):
        token = self.tokens.pop(0)
        if token[0].isdigit():
            is_mixed = self.tokens[0] == r"\frac"
            return Rational(token) + (self.parse_atom() if is_mixed else 0)
        if token in "{(|":
            return self.parse_bracketed(token)
        if token == r"\frac":
            return self.parse_atom() / self.parse_atom()
        if token == r"\sqrt":
            return sympy.sqrt(self.parse_atom())
        if token in FUNCTIONS or token == r"\log":
            return self.parse_call(token)
        if token in "fg" and self.accept("("):
            return sympy.Function(token)(self.parse_until(")"))
        assert token in CONSTANTS or token.isalpha(), token
        return CONSTANTS.get(token) or Symbol(token)

    def parse_bracketed(self, opening_token):
        if opening_token == "|":
            self.is_in_absolute_value = True
            value = abs(self.parse_until("|"))
            self.is_in_absolute_value = False
            return value
        value = self.parse_sum()
        if self.accept(","):
            return sympy.Tuple(value, self.parse_until(")"))
        assert self.accept(")", "}"), self.tokens
        return value

    def parse_call(self, name):
        base = self.parse_atom() if self.accept("_") else 10
        exponent = self.parse_atom() if self.accept("^") else 1
        argument = (
            self.parse_atom()
            if self.tokens[0] == "("
            else self.parse_product([*FUNCTIONS, r"\log", r"\cdot"])
        )
        return (
            FUNCTIONS[name](argument) if name in FUNCTIONS else sympy.log(argument, base)
        ) ** exponent


def parse_latex(latex):
    """Parse a value, point or relation. `f(x) = …` gives a function, and a table gives its rows."""
    block = re.search(r"\\begin\{(array|cases)\}(?:\{[c|]+\})?(.*)\\end", latex, re.DOTALL)
    if block:
        lines = re.sub(r"\\hline|\\text\{[^{}]*\}", "", block[2]).split("\\\\")
        rows = [[parse_latex(cell) for cell in line.split("&")] for line in lines]
        return (
            Lambda(x, sympy.Piecewise(*rows)) if block[1] == "cases" else [row[1:] for row in rows]
        )
    statement = LatexParser(latex).parse_statement()
    if isinstance(statement, Eq) and re.match(r"\s*[fg]\([xt]\)\s*=", latex):
        return Lambda(statement.lhs.args[0], statement.rhs)
    return statement


class ParsedText:
    """A text whose formulas can be indexed in reading order."""

    def __init__(self, text):
        self.text = text
        self.latex = [segment.text for segment in split_segments(text) if segment.is_math]

    def __getitem__(self, index):
        return parse_latex(self.latex[index])

    @property
    def integers(self):
        return [int(digits) for digits in re.findall(r"\d+", self.text)]

    @property
    def function(self):
        """The first function defined as `f(x) = …` or `y = …`."""
        definition = parse_latex(
            next(latex for latex in self.latex if re.match(r"\s*(f\([xt]\)|y)\s*=", latex))
        )
        return definition if isinstance(definition, Lambda) else Lambda(x, definition.rhs)


def compute_grid_lines(bounds, step, is_in_pi=False):
    exact_step = (
        Rational(step / np.pi).limit_denominator(12) * pi if is_in_pi else Rational(str(step))
    )
    indices = range(
        int(np.ceil(bounds[0] / step - 1e-6)), int(np.floor(bounds[1] / step + 1e-6)) + 1
    )
    return [index * exact_step for index in indices]


class Graph:
    """One curve of a plot. Values read from it must lie on grid lines."""

    def __init__(self, plot, index=0):
        self.plot, self.index = plot, index
        self.x_grid = compute_grid_lines(plot.x_range, plot.x_step, plot.has_pi_ticks)
        self.y_grid = compute_grid_lines(plot.y_range, plot.y_step)
        self.tolerance = plot.y_step / 40

    @property
    def second_curve(self):
        return Graph(self.plot, 1)

    @property
    def dots(self):
        return [
            (self.snap_to_grid(dot.position[0], self.x_grid), self.snap_to_grid(dot.position[1]))
            for dot in self.plot.dots
        ]

    @property
    def samples(self):
        return np.concatenate(self.plot.curves[self.index].polylines)

    def snap_to_grid(self, value, lines=None):
        (grid_line,) = (
            line for line in lines or self.y_grid if abs(float(line) - value) < self.tolerance
        )
        return grid_line

    def interpolate(self, x_value):
        for stroke in self.plot.curves[self.index].polylines:
            if stroke[0][0] - 1e-3 <= float(x_value) <= stroke[-1][0] + 1e-3:
                return float(np.interp(float(x_value), *np.transpose(stroke)))
        return np.nan

    def read_value(self, x_value):
        return self.snap_to_grid(self.interpolate(x_value))

    @property
    def maximum(self):
        return self.snap_to_grid(self.samples[:, 1].max())

    @property
    def minimum(self):
        return self.snap_to_grid(self.samples[:, 1].min())

    def find_crossings(self, level):
        """Return the x values where the curve meets `level`, a y value or another `Graph`."""

        def compute_difference(x_value):
            target = level.interpolate(x_value) if isinstance(level, Graph) else float(level)
            return self.interpolate(x_value) - target

        crossings = [
            x_value for x_value in self.x_grid if abs(compute_difference(x_value)) < self.tolerance
        ]
        for left, right in zip(self.x_grid, self.x_grid[1:], strict=False):
            changes_sign = compute_difference(left) * compute_difference(right) < 0
            assert not changes_sign or left in crossings or right in crossings, (
                "a crossing is off the grid"
            )
        return FiniteSet(*crossings)

    def find_region(self, predicate):
        """Return the grid points, and the open intervals between them, that satisfy `predicate`."""
        intervals = [
            Interval.open(left, right)
            for left, right in zip(self.x_grid, self.x_grid[1:], strict=False)
            if predicate((left + right) / 2)
        ]
        return Union(*intervals, FiniteSet(*filter(predicate, self.x_grid)))

    def compute_slope(self, x_value):
        return (self.interpolate(x_value + 0.1) - self.interpolate(x_value - 0.1)) / 0.2

    def matches_formula(self, formula):
        x_values, y_values = self.samples[::3].T
        is_visible = (y_values > self.plot.y_range[0]) & (y_values < self.plot.y_range[1])
        with np.errstate(all="ignore"):
            expected = sympy.lambdify(x, formula)(x_values[is_visible])
        return bool(np.all(np.abs(expected - y_values[is_visible]) < 4 * self.tolerance))

    def select_formula(self, formulas):
        (formula,) = filter(self.matches_formula, formulas)
        return formula

    def count_crossings(self, level):
        """Count where a piecewise linear curve equals `level`, on or off the grid."""
        differences = self.samples[:, 1] - float(level)
        return np.sum(differences == 0) + np.sum(differences[1:] * differences[:-1] < 0)

    def fit_polynomial(self, degree):
        """Return the polynomial of `degree` through the grid points on the curve."""
        points = [
            (x_value, y_value)
            for x_value in self.x_grid
            for y_value in self.y_grid
            if abs(self.interpolate(x_value) - float(y_value)) < self.tolerance
        ]
        polynomial = sympy.interpolate(points[: degree + 1], x)
        assert self.matches_formula(polynomial)
        return polynomial
