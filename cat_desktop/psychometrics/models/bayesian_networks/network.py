"""Discrete Bayesian networks, and their validation from the declarations in a file."""

import math
from dataclasses import dataclass, field
from graphlib import CycleError, TopologicalSorter
from typing import NamedTuple

import numpy as np

from cat_desktop.common.array_types import FloatArray
from cat_desktop.common.messages import Message, UserError

_MAX_TABLE_ENTRIES = 2**22
_MAX_PARENT_COUNT = 30
_SUM_TOLERANCE = 0.011
"""Admits a row that another program rounded, such as 0.33, 0.33, 0.33."""


class NetworkNode(NamedTuple):
    """A discrete node and its conditional probability table."""

    states: tuple[str, ...]
    parents: tuple[str, ...]
    table: FloatArray
    """One axis per parent, and a last axis for the node's own states."""
    label: str = ""


Network = dict[str, NetworkNode]


class NodeDeclaration(NamedTuple):
    """A node as a file declares it."""

    name: str
    states: list[str]
    label: str = ""


@dataclass
class TableDeclaration:
    """The unparsed probabilities of node `name`, as `values` or as `rows` and `default_row`."""

    name: str
    parents: list[str]
    values: list[str] = field(default_factory=list)
    is_node_axis_first: bool = False
    """Whether the node's own state varies slowest in `values`, as in BIF, or else fastest."""
    rows: dict[tuple[str, ...], list[str]] = field(default_factory=dict)
    """Probabilities by the parents' states."""
    default_row: list[str] = field(default_factory=list)


Declarations = tuple[list[NodeDeclaration], list[TableDeclaration]]


def create_node_error(name: str, cause: Message) -> UserError:
    """Return an error that names the node `name` and the `cause`."""
    return UserError("The node “{name}” cannot be imported: {cause}", name=name[:80], cause=cause)


def build_network(nodes: list[NodeDeclaration], tables: list[TableDeclaration]) -> Network:
    """Return the network of `nodes` and `tables`, or raise `UserError` naming an invalid node."""
    states_by_name: dict[str, list[str]] = {}
    for name, states, _ in nodes:
        if name in states_by_name:
            raise create_node_error(name, Message("it is declared twice."))
        if not states:
            raise create_node_error(name, Message("it has no states."))
        states_by_name[name] = states
    table_by_name = _index_tables(tables, states_by_name)
    network, entry_count = {}, 0
    for name, states, label in nodes:
        if name not in table_by_name:
            raise create_node_error(name, Message("it has no table of probabilities."))
        table = table_by_name[name]
        axes = [*(states_by_name[parent] for parent in table.parents), states]
        # With a default row, a short file can declare a table of any size.
        entry_count += math.prod(map(len, axes))
        if entry_count > _MAX_TABLE_ENTRIES or len(table.parents) > _MAX_PARENT_COUNT:
            cause = Message(
                "a network can have up to {limit:,} probabilities.", limit=_MAX_TABLE_ENTRIES
            )
            raise create_node_error(name, cause)
        try:
            probabilities = _normalize_rows(_fill_table(table, axes), table, axes)
        except UserError as error:
            raise create_node_error(name, error.message) from None
        network[name] = NetworkNode(tuple(states), tuple(table.parents), probabilities, label)
    return network


def _index_tables(
    tables: list[TableDeclaration], states_by_name: dict[str, list[str]]
) -> dict[str, TableDeclaration]:
    table_by_name = {}
    for table in tables:
        if table.name in table_by_name:
            raise create_node_error(table.name, Message("it has two tables."))
        if len(set(table.parents)) < len(table.parents):
            raise create_node_error(table.name, Message("one of its parents is listed twice."))
        for name in (table.name, *table.parents):
            if name not in states_by_name:
                raise create_node_error(table.name, Message("“{name}” is not declared.", name=name))
        table_by_name[table.name] = table
    try:
        TopologicalSorter({table.name: table.parents for table in tables}).prepare()
    except CycleError as error:
        cause = Message("its arcs go in a circle, {nodes}.", nodes=" → ".join(error.args[1]))
        raise create_node_error(error.args[1][0], cause) from None
    return table_by_name


def _parse_probabilities(texts: list[str], expected_count: int) -> FloatArray:
    if len(texts) != expected_count:
        raise UserError(
            "it has {actual} probabilities where {expected} are needed.",
            actual=len(texts),
            expected=expected_count,
        )
    values = np.empty(expected_count)
    for index, text in enumerate(texts):
        try:
            values[index] = value = float(text)
        except ValueError:
            value = math.nan
        if not 0 <= value < math.inf:
            raise UserError("“{text}” is not a probability.", text=text[:40])
    return values


def _fill_table(table: TableDeclaration, axes: list[list[str]]) -> FloatArray:
    """Return the table over the states in `axes`, with NaN in each missing row."""
    shape = tuple(map(len, axes))
    values = np.full(shape, np.nan)
    if table.default_row:
        values[...] = _parse_probabilities(table.default_row, shape[-1])
    if table.values or not (table.rows or table.default_row):
        flat = _parse_probabilities(table.values, values.size)
        values[...] = (flat.reshape(shape[-1], -1).T if table.is_node_axis_first else flat).reshape(
            shape
        )
    for parent_states, row in table.rows.items():
        try:
            index = tuple(
                states.index(state) for states, state in zip(axes[:-1], parent_states, strict=True)
            )
        except ValueError:
            raise UserError(
                "its parents have no states ({states}).", states=", ".join(parent_states)
            ) from None
        values[index] = _parse_probabilities(row, shape[-1])
    return values


def _normalize_rows(
    values: FloatArray, table: TableDeclaration, axes: list[list[str]]
) -> FloatArray:
    """Scale rows of probabilities, or else of percentages, to a sum of exactly 1."""
    totals = values.sum(axis=-1, keepdims=True)
    scale = 100 if totals.max() > 50 else 1
    for index in np.argwhere(~(abs(totals / scale - 1) <= _SUM_TOLERANCE))[:1]:
        condition = ", ".join(
            f"{parent} = {states[state]}"
            for parent, states, state in zip(table.parents, axes, index, strict=False)
        )
        total = float(totals[tuple(index)])
        if math.isnan(total):
            raise UserError("it has no row for {condition}.", condition=condition)
        raise UserError(
            "its probabilities{condition} add up to {total:g}, not {expected}.",
            condition=condition and f" ({condition})",
            total=total,
            expected=scale,
        )
    normalized: FloatArray = values / totals
    return normalized
