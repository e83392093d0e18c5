"""Comparison of the values of two syntax trees, regardless of their form."""

from enum import IntEnum
from fractions import Fraction
from itertools import combinations

from cat_desktop.expressions.answer_format import AnswerFormat
from cat_desktop.expressions.equation_equivalence import are_equations_equivalent, get_solved_side
from cat_desktop.expressions.evaluator import Evaluator, get_midpoint, round_half_away
from cat_desktop.expressions.expression_equivalence import are_expressions_equivalent
from cat_desktop.expressions.form_validation import get_components
from cat_desktop.expressions.interval_sets import build_region
from cat_desktop.expressions.periodic_sets import are_periodic_sets_equal
from cat_desktop.expressions.rounding import get_required_places, is_rounding_of
from cat_desktop.expressions.simplifier import ZERO
from cat_desktop.expressions.syntax_tree import Node, build_node


class MatchLevel(IntEnum):
    """How closely two values agree. `MISROUNDED` is the right value at the wrong precision."""

    DIFFERENT = 0
    MISROUNDED = 1
    EQUAL = 2


def _to_level(is_equal: bool) -> MatchLevel:
    return MatchLevel.EQUAL if is_equal else MatchLevel.DIFFERENT


class Matcher:
    """Compares the values of answers of the kind, and to the precision, in `answer_format`."""

    def __init__(self, evaluator: Evaluator, answer_format: AnswerFormat) -> None:
        self._evaluator = evaluator
        self._answer_format = answer_format

    def match(self, key: Node, answer: Node) -> MatchLevel:
        """Return how closely the valid trees `key` and `answer` agree."""
        return {
            "equation": self._match_equations,
            "interval": self._match_regions,
            "set": self._match_sets,
            "points": self._match_sets,
            "general-solution": self._match_periodic_sets,
            "ratio": self._match_ratios,
            "vector": self._match_vectors,
            "solution": self._match_named_values,
        }.get(self._answer_format.kind, self._match_components)(key, answer)

    def _get_components(self, tree: Node) -> list[Node]:
        return get_components(tree, self._answer_format)

    def _match_lists(self, keys: list[Node], answers: list[Node]) -> MatchLevel:
        if len(keys) != len(answers):
            return MatchLevel.DIFFERENT
        return min(map(self._match_values, keys, answers, strict=True), default=MatchLevel.EQUAL)

    def _match_components(self, key: Node, answer: Node) -> MatchLevel:
        return self._match_lists(self._get_components(key), self._get_components(answer))

    def _match_equations(self, key: Node, answer: Node) -> MatchLevel:
        for variable in sorted(key.variables):
            expected, actual = get_solved_side(key, variable), get_solved_side(answer, variable)
            if expected and actual:
                return self._match_values(expected, actual)
        return _to_level(are_equations_equivalent(self._evaluator, key, answer))

    def _match_regions(self, key: Node, answer: Node) -> MatchLevel:
        expected, actual = (build_region(self._evaluator, tree) for tree in (key, answer))
        if expected.membership != actual.membership:
            return MatchLevel.DIFFERENT
        return self._match_lists(list(expected.boundaries), list(actual.boundaries))

    def _match_sets(self, key: Node, answer: Node) -> MatchLevel:
        keys, answers = (
            list(tree.args) if tree.contains("point") else self._get_components(tree)
            for tree in (key, answer)
        )
        if key.op != answer.op or not keys or not answers:
            return _to_level(key.op == answer.op and not keys and not answers)
        levels = [[self._match_values(member, other) for other in answers] for member in keys]
        columns: list[tuple[MatchLevel, ...]] = list(zip(*levels, strict=True))
        return min(*map(max, levels), *map(max, columns))

    def _match_periodic_sets(self, key: Node, answer: Node) -> MatchLevel:
        members = self._get_components(key), self._get_components(answer)
        return _to_level(key.op == answer.op and are_periodic_sets_equal(self._evaluator, *members))

    def _match_ratios(self, key: Node, answer: Node) -> MatchLevel:
        if len(key.args) != len(answer.args):
            return MatchLevel.DIFFERENT
        if self._match_components(key, answer) == MatchLevel.EQUAL:
            return MatchLevel.EQUAL
        if not any(
            term.variables or self._evaluator.get_sign(self._evaluator.evaluate(term))
            for term in answer.args
        ):
            return MatchLevel.DIFFERENT
        exact_matcher = Matcher(self._evaluator, AnswerFormat(kind="number"))
        return _to_level(
            all(
                exact_matcher.match(
                    build_node("product", key.args[first], answer.args[second]),
                    build_node("product", key.args[second], answer.args[first]),
                )
                == MatchLevel.EQUAL
                for first, second in combinations(range(len(key.args)), 2)
            )
        )

    def _match_vectors(self, key: Node, answer: Node) -> MatchLevel:
        # 2i + 3j does not say whether the space has a third dimension.
        keys, answers = (
            [*tree.args, *[ZERO] * (len(other.args) - len(tree.args) if tree.text else 0)]
            for tree, other in ((key, answer), (answer, key))
        )
        return self._match_lists(keys, answers)

    def _match_named_values(self, key: Node, answer: Node) -> MatchLevel:
        if [pair.args[0] for pair in key.args] != [pair.args[0] for pair in answer.args]:
            return MatchLevel.DIFFERENT
        return self._match_components(key, answer)

    def _match_values(self, key: Node, answer: Node) -> MatchLevel:
        evaluator, answer_format = self._evaluator, self._answer_format
        if key.op == "point":
            return self._match_lists(list(key.args), list(answer.args))
        if key.variables or answer.variables:
            return _to_level(are_expressions_equivalent(evaluator, key, answer))
        evaluator.consume_budget(3)
        expected, actual = evaluator.evaluate(key), evaluator.evaluate(answer)
        is_exact = evaluator.compare(expected, actual) == 0
        if is_exact and not answer_format.requires_rounding:
            return MatchLevel.EQUAL
        if answer_format.tolerance:
            error = evaluator.get_absolute_value(evaluator.subtract(expected, actual))
            return _to_level(evaluator.compare(error, Fraction(answer_format.tolerance)) <= 0)
        exact_value = evaluator.to_rational(expected) or get_midpoint(expected)
        places = get_required_places(exact_value, answer_format)
        if places is not None and round_half_away(exact_value, places) == actual:
            return MatchLevel.EQUAL
        if answer.op == "quantity":
            answer, factor = answer.args
            exact_value /= get_midpoint(evaluator.evaluate(factor))
        if is_exact or is_rounding_of(
            exact_value, answer, allow_coarse=answer_format.requires_rounding
        ):
            return MatchLevel.MISROUNDED
        return MatchLevel.DIFFERENT
