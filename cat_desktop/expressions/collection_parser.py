"""Parser for solution sets, points and subsets of the real line."""

from itertools import takewhile

from cat_desktop.common.messages import Message
from cat_desktop.expressions.parser import Parser
from cat_desktop.expressions.syntax_tree import (
    RELATIONS,
    Node,
    ParseError,
    build_node,
    get_furthest_error,
    join_nodes,
)

_OPENING_BRACKETS = {"(": "(", "]": "(", "[": "[", "⟨": "[", "<": "["}
_CLOSING_BRACKETS = {")": ")", "[": ")", "]": "]", "⟩": "]", ">": "]"}
_MAX_GROUP_DEPTH = 3
_INFINITY = Node("∞")


class CollectionParser(Parser):
    """Parser for the answer kinds `set`, `point` and `interval`."""

    def parse_solution_set(self) -> Node:
        """Parse a list of solutions, with or without braces."""
        if self.accept("ℝ"):
            return Node("reals")
        members: list[Node] = []
        while True:
            if self.accept("{"):
                members += self._parse_members()
            elif not self.accept("∅"):
                members.append(self.parse_sum())
            if not self.accept(",", ";", "∨", "∧", "∪"):
                return build_node("set", *members)

    def _parse_members(self) -> list[Node]:
        members: list[Node] = []
        if self.accept("}"):
            return members
        while not members or self.accept(",", ";", "∨", "∧"):
            members.append(self.parse_sum())
        self.expect("}")
        return members

    def parse_point(self) -> Node:
        """Parse the coordinates of a point, with or without brackets."""
        start_index = self.token_index
        try:
            closing_bracket = {"(": ")", "[": "]"}[self.expect("(", "[")]
            point = self._parse_coordinates()
            self.expect(closing_bracket)
        except ParseError as bracketed_error:
            self.token_index = start_index
            try:
                return self._parse_coordinates()
            except ParseError as unbracketed_error:
                raise get_furthest_error([bracketed_error, unbracketed_error]) from None
        return point

    def _parse_coordinates(self) -> Node:
        named_coordinates: list[tuple[str, Node]] = []
        while not named_coordinates or self.accept(",", ";", "|", "∧"):
            name = self.next_token.node.text if self.next_token.node.op == "axis" else ""
            self.token_index += bool(name)
            named_coordinates.append((name, self.parse_sum()))
        if len(named_coordinates) < 2:
            raise self.build_error(Message("A point needs both of its coordinates."))
        if len({name for name, _ in named_coordinates} - {""}) == len(named_coordinates):
            named_coordinates.sort(key=lambda pair: pair[0])
        return build_node("point", *(coordinate for _, coordinate in named_coordinates))

    def parse_region(self) -> Node:
        """Parse a subset of the real line.

        A comma may mean "and" or "or". It becomes a `listed` node, which evaluation resolves.
        """
        self.increase_depth()
        operands = [self._parse_union()]
        while self.accept(",", ";"):
            operands.append(self._parse_union())
        self.decrease_depth()
        return join_nodes("listed", operands)

    def _parse_union(self) -> Node:
        node = self._parse_intersection()
        while operator := self.accept("∪", "∨", "\\", "-"):
            if operator in "\\-":
                node = build_node("without", node, self._parse_excluded_set())
            else:
                operands = node.args if node.op == "union" else (node,)
                node = build_node("union", *operands, self._parse_intersection())
        return node

    def _parse_excluded_set(self) -> Node:
        if (
            self.next_token.kind in ("{", "ℝ", *_OPENING_BRACKETS)
            or self.next_token.node.is_variable
        ):
            return self._parse_region_operand()
        return build_node("set", *self._parse_value_list(self.parse_sum()))

    def _parse_intersection(self) -> Node:
        node = self._parse_region_operand()
        while operator := self.accept("∩", "∧"):
            operand = self._parse_region_operand()
            # "(0, 1) and (2, 3)" lists two intervals, where "x > 0 and x < 1" joins conditions.
            is_list = operator == "∧" and operand.op in ("interval", "set")
            node = build_node("listed" if is_list else "intersection", node, operand)
        return node

    def _parse_region_operand(self) -> Node:
        is_variable = self.next_token.node.is_variable
        if is_variable and self.tokens[self.token_index + 1].kind in ("∈", "∉"):
            self.token_index += 1
            if self.expect("∈", "∉") == "∉":
                return build_node("without", Node("reals"), self._parse_region_operand())
        if self.accept("∅"):
            return build_node("set")
        if self.accept("ℝ"):
            return self._parse_reals()
        if self.accept("{"):
            return self._parse_braces()
        if self.next_token.kind not in _OPENING_BRACKETS:
            return self._parse_inequality()
        return self._parse_bracketed_region()

    def _parse_bracketed_region(self) -> Node:
        start_index, depth = self.token_index, self.depth
        errors = []
        for parse in (self._parse_interval, self._parse_inequality, self._parse_group):
            try:
                return parse()
            except ParseError as error:
                errors.append(error)
                self.token_index, self.depth = start_index, depth
        raise get_furthest_error(errors)

    def _parse_group(self) -> Node:
        # Each opening bracket is tried in three ways, so time is exponential in the depth.
        if self.depth > _MAX_GROUP_DEPTH:
            raise self.build_error(Message("This is nested too deeply."))
        self.expect("(")
        region = self.parse_region()
        self.expect(")")
        return region

    def _parse_reals(self) -> Node:
        """Parse what follows R: nothing, or a half-line suffix as in R+, R- and R_0^+."""
        text = ""
        end_index = self.token_index
        for token in self.tokens[self.token_index : self.token_index + 8]:
            text += token.node.text or token.kind
            if text.translate(str.maketrans("", "", "^_()")) in ("+", "-", "0+", "0-", "+0", "-0"):
                end_index = self.tokens.index(token, self.token_index) + 1
                is_positive, is_closed = "+" in text, "0" in text
            elif text[-1] not in "^_(0":
                break
        is_subtraction = self.tokens[end_index].kind in ("{", "atom", *_OPENING_BRACKETS)
        if end_index == self.token_index or is_subtraction:
            return Node("reals")
        self.token_index = end_index
        zero = Node("number", text="0")
        if is_positive:
            return Node("interval", (zero, _INFINITY), "[)" if is_closed else "()")
        return Node("interval", (build_node("neg", _INFINITY), zero), "(]" if is_closed else "()")

    def _parse_braces(self) -> Node:
        """Parse a list of numbers, or set-builder notation such as {x ∈ R: x > 2}."""
        remaining_kinds = (token.kind for token in self.tokens[self.token_index :])
        inner_kinds = list(takewhile(lambda kind: kind != "}", remaining_kinds))
        if not RELATIONS.intersection(inner_kinds):
            return build_node("set", *self._parse_members())
        if self.next_token.node.is_variable:
            if inner_kinds[1:2] in (["|"], [":"]):
                self.token_index += 2
            elif inner_kinds[1:3] == ["∈", "ℝ"] and inner_kinds[3] in ("|", ":"):
                self.token_index += 4
        region = self.parse_region()
        self.expect("}")
        return region

    def _parse_interval(self) -> Node:
        opening_bracket = _OPENING_BRACKETS[self.expect(*_OPENING_BRACKETS)]
        lower = self.parse_sum()
        self.expect(",", ";")
        upper = self.parse_sum()
        closing_bracket = _CLOSING_BRACKETS[self.expect(*_CLOSING_BRACKETS)]
        has_infinite_lower = opening_bracket == "[" and lower.contains("∞")
        has_infinite_upper = closing_bracket == "]" and upper.contains("∞")
        if has_infinite_lower or has_infinite_upper:
            raise self.build_error(Message("Infinity always takes a round bracket."))
        return Node("interval", (lower, upper), opening_bracket + closing_bracket)

    def _parse_inequality(self) -> Node:
        node = self.parse_relation()
        if node.op != "relation":
            raise self.build_error(Message("Write an interval or an inequality."))
        if node.text not in ("≠", "=") or not node.args[0].is_variable:
            return node
        relations = [
            node._replace(args=(node.args[0], value))
            for value in self._parse_value_list(node.args[1])
        ]
        return join_nodes("intersection" if node.text == "≠" else "union", relations)

    def _parse_value_list(self, first_value: Node) -> list[Node]:
        """Return `first_value` and the values that follow it in a list such as x ≠ 1, 2."""
        values = [first_value]
        while self.next_token.kind in (",", ";", "∧"):
            start_index = self.token_index
            self.token_index += 1
            if self.next_token.kind in ("atom", "-", "±", "function"):
                value = self.parse_sum()
                if self.next_token.kind not in (*RELATIONS, "∈", "∉"):
                    values.append(value)
                    continue
            self.token_index = start_index
            break
        return values
