"""General solutions of trigonometric equations, as unions of arithmetic progressions."""

import math
from fractions import Fraction
from typing import NamedTuple

from cat_desktop.common.messages import Message
from cat_desktop.expressions.evaluator import Evaluator, Value, get_midpoint
from cat_desktop.expressions.syntax_tree import INVERSES, Node, ParseError, build_node

INTEGER_VARIABLES = ("k", "m", "n")
# A power of two, so that no simple fraction of a period lies on a rounding boundary.
_RESIDUE_MODULUS = 2**60


class Progression(NamedTuple):
    """The angles `offset` + n·`period` for every integer n, in radians."""

    offset: Value
    period: Value


def _remove_degree_signs(node: Node) -> Node:
    return node.args[0] if node.op == "degrees" else node.map_args(_remove_degree_signs)


def build_progressions(evaluator: Evaluator, members: list[Node]) -> list[Progression]:
    """Return the progressions of `members`, or raise `ParseError` if one is not periodic.

    A member without π is in degrees. Even and odd integers are separate, to allow for (-1)^n.
    """
    progressions = []
    for member in members:
        if len(member.variables) > 1:
            raise ParseError(Message("Use one letter only."))
        if not member.contains("π", *INVERSES.values()):
            member = build_node("degrees", _remove_degree_signs(member))
        for parity in (0, 1):
            values = [
                evaluator.evaluate(member, dict.fromkeys(member.variables, Fraction(parity + step)))
                for step in (-2, 0, 2, 4)
            ]
            period, *other_periods = map(evaluator.subtract, values[1:], values[:-1], strict=True)
            if any(evaluator.compare(period, other) for other in other_periods):
                raise ParseError(Message("Add a whole number of periods, as in + 2kπ or + 360k."))
            progressions.append(Progression(values[1], evaluator.get_absolute_value(period)))
    return progressions


def are_periodic_sets_equal(evaluator: Evaluator, key: list[Node], answer: list[Node]) -> bool:
    """Return whether the members `key` and `answer` describe the same angles."""
    unions = [build_progressions(evaluator, members) for members in (key, answer)]
    periods = [progression.period for union in unions for progression in union]
    if not all(unions) or not all(map(evaluator.get_sign, periods)):
        return key == answer
    ratios = {}
    for period in periods:
        ratio = evaluator.to_rational(evaluator.divide(period, periods[0]))
        if not ratio:
            return False
        ratios[period] = ratio
    common_ratio = math.lcm(*(ratio.numerator for ratio in ratios.values()))
    common_period = get_midpoint(periods[0]) * common_ratio
    residue_sets: list[set[int]] = []
    for union in unions:
        residue_sets.append(set())
        for offset, period in union:
            term_count = int(common_ratio / ratios[period])
            evaluator.consume_budget(2 * term_count)
            phase = get_midpoint(offset) / common_period
            residue_sets[-1].update(
                round((phase + Fraction(index, term_count)) * _RESIDUE_MODULUS) % _RESIDUE_MODULUS
                for index in range(term_count)
            )
    return residue_sets[0] == residue_sets[1]
