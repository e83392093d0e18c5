"""Parser for ratios, times, vectors, sequences, named values and sets of points."""

from fractions import Fraction

from cat_desktop.common.messages import Message
from cat_desktop.expressions.clock_times import MINUTES_PER_DAY
from cat_desktop.expressions.collection_parser import CollectionParser
from cat_desktop.expressions.simplifier import ZERO, Simplifier
from cat_desktop.expressions.syntax_tree import (
    Node,
    ParseError,
    build_node,
    build_rational,
    build_variable,
    join_nodes,
)

BASIS_VECTORS = ("i", "j", "k")
_LIST_SEPARATORS = (",", ";", "∧")


class StructuredParser(CollectionParser):
    """Parser for every answer kind. Each `parse_*` method is the start rule of one kind."""

    def _parse_list(self, *separators: str) -> list[Node]:
        members = [self.parse_sum()]
        while self.accept(*separators):
            members.append(self.parse_sum())
        return members

    def _parse_colon_list(self) -> list[Node]:
        self.division_operators = ("/",)
        return self._parse_list(":")

    def parse_ratio(self) -> Node:
        """Parse two or more terms that colons separate."""
        terms = self._parse_colon_list()
        if len(terms) < 2 and self.next_token.kind == "end":
            raise self.build_error(Message("Write a ratio, with a colon between its parts."))
        return build_node("ratio", *terms)

    def _parse_minutes(self, bare_error: Message) -> Node:
        """Parse h:mm or h:mm:ss as a number of minutes, or else a quantity with its units."""
        fields = self._parse_colon_list()
        if len(fields) == 1 and fields[0].op in ("quantity", "compound"):
            return fields[0]
        if len(fields) == 1 and self.next_token.kind != "end":
            raise self.build_unexpected_token_error()
        if len(fields) not in (2, 3):
            raise self.build_error(bare_error)
        if any(field.op == "number" and field.value >= 60 for field in fields[1:]):
            raise ParseError(Message("Minutes and seconds go up to 59."))
        terms = [
            build_node("product", build_rational(Fraction(60) ** (1 - index)), field)
            for index, field in enumerate(fields)
        ]
        total = build_node("sum", *terms)
        if total.variables:
            return total
        return Simplifier({}, evaluate=True, use_decimals=False).simplify(total)

    def parse_time(self) -> Node:
        """Parse a 24-hour time as the minutes since midnight."""
        minutes = self._parse_minutes(Message("Write a time, such as 09:05 or 9:05 am."))
        return build_node("time", build_node("mod", minutes, build_rational(MINUTES_PER_DAY)))

    def parse_duration(self) -> Node:
        """Parse a length of time as a number of minutes."""
        message = Message("Say whether these are hours or minutes, as in 2 h 10 min.")
        return build_node("duration", self._parse_minutes(message))

    def parse_vector(self) -> Node:
        """Parse a list of components, or a sum of multiples of i, j and k."""
        if any(token.kind in (*_LIST_SEPARATORS, "|") for token in self.tokens):
            return build_node("vector", *self.parse_point().args)
        total = self.parse_sum()
        terms_by_basis: dict[str, list[Node]] = {name: [] for name in BASIS_VECTORS}
        for term in total.args if total.op == "sum" else (total,):
            basis = _find_basis_factor(term)
            if not basis:
                raise self.build_error(Message("Write a vector, such as (2; 3) or 2i + 3j."))
            simplifier = Simplifier({basis: Fraction(1)}, evaluate=True, use_decimals=False)
            terms_by_basis[basis].append(simplifier.simplify(term))
        names = BASIS_VECTORS if terms_by_basis["k"] else BASIS_VECTORS[:2]
        components = (join_nodes("sum", terms_by_basis[name] or [ZERO]) for name in names)
        return Node("vector", tuple(components), "basis")

    def parse_sequence(self) -> Node:
        """Parse an ordered list, whose members inequality signs may separate."""
        return build_node("sequence", *self._parse_list(*_LIST_SEPARATORS, *"<≤>≥→"))

    def parse_named_values(self, names: tuple[str, ...]) -> Node:
        """Parse `a = 1, b = 2` in any order, or a bare list of the values of `names`."""
        if not any(token.kind == "=" for token in self.tokens):
            values = self.parse_point().args
            if len(values) != len(names):
                raise self.build_error(Message("Name each value, as in x = 1."))
            value_by_name = dict(zip(names, values, strict=True))
        else:
            value_by_name = self._parse_assignments()
        assignments = (
            Node("relation", (build_variable(name), value), "=")
            for name, value in sorted(value_by_name.items())
        )
        return build_node("solution", *assignments)

    def _parse_assignments(self) -> dict[str, Node]:
        value_by_name: dict[str, Node] = {}
        while not value_by_name or self.accept(*_LIST_SEPARATORS):
            sides = self._parse_list("=")
            names = [side.text for side in sides if side.is_variable]
            values = [side for side in sides if not side.is_variable]
            if len(sides) == 2 and not values:
                values = [build_variable(names.pop())]  # A key such as x = a, before substitution.
            if not names or not values:
                raise self.build_error(Message("Name each value, as in x = 1."))
            for name in names:
                if value_by_name.setdefault(name, values[-1]) != values[-1]:
                    raise self.build_error(Message("Give one value of {letter}.", letter=name))
        return value_by_name

    def parse_point_set(self) -> Node:
        """Parse a list of points, with or without braces."""
        has_braces = self.accept("{")
        points: list[Node] = []
        if not self.accept("∅") and self.next_token.kind != "}":
            while (
                not points
                or self.accept(*_LIST_SEPARATORS, "∨")
                or self.next_token.kind in ("(", "[")
            ):
                points.append(self.parse_point())
        if has_braces:
            self.expect("}")
        return build_node("set", *points)


def _find_basis_factor(term: Node) -> str:
    """Return the name of the basis vector that `term` is a multiple of, or an empty string."""
    names = [node.text for node in term.walk() if node.is_variable and node.text in BASIS_VECTORS]
    if len(names) != 1:
        return ""
    while term.op in ("neg", "product", "div"):
        operands = term.args[:1] if term.op == "div" else term.args
        term = next((arg for arg in operands if names[0] in arg.variables), ZERO)
    return term.text if term.is_variable else ""
