"""Notations for a subset of the real line: intervals, and inequalities."""

from itertools import groupby

from cat_desktop.expressions.interval_sets import Region
from cat_desktop.expressions.syntax_tree import Node, build_node, build_variable, join_nodes

_INFINITY = Node("∞")


def _get_connected_parts(region: Region) -> list[Node]:
    """Return the maximal intervals and isolated points of `region`, in ascending order."""
    ends = [build_node("neg", _INFINITY), *region.boundaries, _INFINITY]
    parts = []
    for is_member, run in groupby(range(len(region.membership)), region.membership.__getitem__):
        cells = list(run)
        # An odd cell is a boundary point, and an even cell is the open interval between two.
        first, last = cells[0], cells[-1]
        lower, upper = ends[(first + 1) // 2], ends[last // 2 + 1]
        if is_member:
            interval = Node("interval", (lower, upper), "(["[first % 2] + ")]"[last % 2])
            parts.append(build_node("set", lower) if lower == upper else interval)
    return parts


def build_intervals(region: Region) -> Node:
    """Return `region` as a union of disjoint intervals."""
    return join_nodes("union", _get_connected_parts(region) or [build_node("set")])


def build_inequalities(region: Region, variable_name: str) -> Node:
    """Return `region`, which has a boundary, as conditions on the variable `variable_name`."""
    variable = build_variable(variable_name)
    if all(region.membership[::2]):
        exclusions = [Node("relation", (variable, point), "≠") for point in region.boundaries]
        return join_nodes("intersection", exclusions)
    conditions = []
    for part in _get_connected_parts(region):
        lower, upper = part.args[0], part.args[-1]
        operators = part.text.translate(str.maketrans("([)]", "<≤<≤"))
        if part.op == "set":
            conditions.append(Node("relation", (variable, lower), "="))
        elif lower.contains("∞"):
            conditions.append(Node("relation", (variable, upper), operators[1]))
        elif upper.contains("∞"):
            conditions.append(Node("relation", (variable, lower), ">≥"[operators[0] == "≤"]))
        else:
            conditions.append(Node("relation", (lower, variable, upper), operators))
    return join_nodes("union", conditions)
