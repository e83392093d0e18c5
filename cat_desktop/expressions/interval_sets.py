"""Subsets of the real line in a canonical form, so that different notations can be compared."""

from functools import cmp_to_key, reduce
from itertools import pairwise, permutations
from operator import and_, or_
from typing import NamedTuple

from cat_desktop.common.messages import Message
from cat_desktop.expressions.evaluator import Evaluator
from cat_desktop.expressions.syntax_tree import Node, ParseError, build_node, expand_plus_minus

_MIRRORED_RELATIONS = str.maketrans("<≤>≥", ">≥<≤")
_CONNECTIVES = ("intersection", "union", "listed")
_INFINITIES = (Node("∞"), build_node("neg", Node("∞")))


class Region(NamedTuple):
    """A subset of the real line: its ascending boundary points and the cells that it contains."""

    boundaries: tuple[Node, ...]
    membership: tuple[bool, ...]
    """One flag for the open interval before the first boundary, then two for each boundary: the
    point itself and the open interval after it.
    """


def get_endpoints(tree: Node) -> list[Node]:
    """Return the finite numbers that appear in the region `tree`."""
    if tree.op not in ("interval", "set", "relation"):
        return [endpoint for arg in tree.args for endpoint in get_endpoints(arg)]
    operands = [arg for arg in tree.args if not arg.is_variable and arg not in _INFINITIES]
    if any(operand.variables for operand in operands) or (tree.op != "relation" and tree.variables):
        raise ParseError(Message("The letter must stand alone, with numbers at the ends."))
    return [variant for operand in operands for variant in expand_plus_minus(operand)]


def build_region(evaluator: Evaluator, tree: Node) -> Region:
    """Return the canonical form of `tree`, or raise `ParseError` if it is not a valid region."""
    if len(tree.variables) > 1:
        raise ParseError(Message("Use one letter only."))
    partition = _LinePartition(evaluator, get_endpoints(tree))
    mask = partition.compute_mask(tree)
    membership = [bool(mask >> cell & 1) for cell in range(2 * len(partition.cut_points) + 1)]
    boundary_indices = [
        index
        for index in range(len(partition.cut_points))
        if len(set(membership[2 * index : 2 * index + 3])) > 1
    ]
    return Region(
        tuple(partition.cut_points[index] for index in boundary_indices),
        (
            membership[0],
            *(
                is_member
                for index in boundary_indices
                for is_member in membership[2 * index + 1 : 2 * index + 3]
            ),
        ),
    )


def has_redundant_condition(evaluator: Evaluator, tree: Node) -> bool:
    """Return whether the region `tree` joins two conditions of which one implies the other."""
    if not tree.contains(*_CONNECTIVES):
        return False
    partition = _LinePartition(evaluator, get_endpoints(tree))
    full_mask = partition.compute_mask(Node("reals"))
    stack = [tree]
    while stack:
        node = stack.pop()
        if node.op not in _CONNECTIVES:
            stack += node.args if node.op == "without" else ()
            continue
        operands = _flatten_operands(node, node.op)
        stack += operands
        joint_mask = partition.compute_mask(node)
        is_conjunction = all(joint_mask & ~partition.compute_mask(arg) == 0 for arg in node.args)
        if is_conjunction:
            operands = [link for operand in operands for link in _split_chain(operand)]
        # "x ∈ R" declares the variable, so it is not redundant.
        masks = [
            mask for mask in map(partition.compute_mask, operands) if mask not in (0, full_mask)
        ]
        if any(first & second == first for first, second in permutations(masks, 2)):
            return True
    return False


def _flatten_operands(node: Node, op: str) -> list[Node]:
    if node.op != op:
        return [node]
    return [operand for arg in node.args for operand in _flatten_operands(arg, op)]


def _split_chain(node: Node) -> list[Node]:
    """Return a < x < b as a < x and x < b, or any other `node` alone."""
    if node.op != "relation":
        return [node]
    return [
        Node("relation", sides, operator)
        for operator, sides in zip(node.text, pairwise(node.args), strict=True)
    ]


class _LinePartition:
    """The real line cut at n points into 2n + 1 cells. A set of cells is a bit mask."""

    def __init__(self, evaluator: Evaluator, numbers: list[Node]) -> None:
        values = {number: evaluator.evaluate(number) for number in numbers}

        def compare(left: Node, right: Node) -> int:
            evaluator.consume_budget(3)
            return evaluator.compare(values[left], values[right])

        self.cut_points: list[Node] = []
        self._cell_by_number: dict[Node, int] = {}
        for number in sorted(values, key=cmp_to_key(compare)):
            if not self.cut_points or compare(self.cut_points[-1], number):
                self.cut_points.append(number)
            self._cell_by_number[number] = 2 * len(self.cut_points) - 1
        self._full_mask = (1 << 2 * len(self.cut_points) + 1) - 1

    def compute_mask(self, node: Node) -> int:
        if node.op == "reals":
            return self._full_mask
        if node.op == "set":
            return reduce(
                or_, (self._compute_comparison_mask("=", member) for member in node.args), 0
            )
        if node.op == "interval":
            return self._compute_interval_mask(node)
        if node.op == "relation":
            return self._compute_relation_mask(node)
        masks = [self.compute_mask(arg) for arg in node.args]
        if node.op == "without":
            return masks[0] & ~masks[1]
        intersection = reduce(and_, masks)
        if node.op == "intersection":
            return intersection
        # "x > 1, x < 4" is a conjunction. "x < 1, x > 4" would be empty, so it is a union.
        are_conditions = any(arg.contains("relation") or arg.op == "reals" for arg in node.args)
        return (
            intersection
            if node.op == "listed" and intersection and are_conditions
            else reduce(or_, masks)
        )

    def _compute_interval_mask(self, node: Node) -> int:
        lower_bound_mask = self._compute_comparison_mask(
            "≥" if node.text[0] == "[" else ">", node.args[0]
        )
        mask = lower_bound_mask & self._compute_comparison_mask(
            "≤" if node.text[1] == "]" else "<", node.args[1]
        )
        if not mask and node.args[0] != node.args[1]:
            raise ParseError(Message("Write the smaller end of an interval first."))
        return mask

    def _compute_relation_mask(self, node: Node) -> int:
        mask = self._full_mask
        for operator, left, right in zip(node.text, node.args, node.args[1:], strict=False):
            if (left.is_variable) == (right.is_variable):
                raise ParseError(Message("Compare the letter with a number, as in x < 2."))
            if left.is_variable:
                mask &= self._compute_comparison_mask(operator, right)
            else:
                mask &= self._compute_comparison_mask(operator.translate(_MIRRORED_RELATIONS), left)
        return mask

    def _compute_comparison_mask(self, operator: str, number: Node) -> int:
        """Return the cells where `x <operator> number` is true."""
        if number in _INFINITIES:
            equal, below = 0, self._full_mask if number.op == "∞" else 0
        else:
            variants = expand_plus_minus(number)
            if len(variants) > 1 and operator not in "=≠":
                raise ParseError(Message("The sign {sign} does not fit here.", sign="±"))
            equal = reduce(or_, (1 << self._cell_by_number[variant] for variant in variants))
            below = equal - 1
        above = self._full_mask & ~(below | equal)
        return {
            "=": equal,
            "≠": self._full_mask & ~equal,
            "<": below,
            "≤": below | equal,
            ">": above,
            "≥": above | equal,
        }[operator]
