"""Recursive-descent parser for arithmetic and algebra. Input is never executed as code."""

import re

from cat_desktop.common.messages import Message
from cat_desktop.expressions.syntax_tree import (
    INVERSES,
    ONE,
    RELATIONS,
    TEN,
    TWO,
    Node,
    ParseError,
    build_node,
    build_numeral,
    join_nodes,
)
from cat_desktop.expressions.tokenizer import TEMPLATE_FUNCTIONS, Token

MAX_DEPTH = 30
_LEXEME = re.compile(r"[^\W\d_]+|[<>=!]=|=[<>]|<>|&&|\*\*|\+/?-|\S")
_CLOSING_BRACKETS = {"(": ")", "[": "]", "{": "}"}
_ROOT_INDICES = {"sqrt": TWO, "cbrt": build_numeral("3"), "fourth": build_numeral("4")}
_POSTFIX_OPERATIONS = {"%": "percent", "°": "degrees", "!": "factorial"}


class Parser:
    """Parser over a token list. Each `parse_*` method consumes one grammar rule.

    Implicit multiplication has the precedence of explicit multiplication, so 1/2x is (1/2)·x.
    """

    def __init__(
        self, tokens: list[Token], typed_text: str, *, is_collection: bool = False
    ) -> None:
        self.division_operators: tuple[str, ...] = ("/", ":")
        self._typed_text = typed_text
        self.tokens = tokens
        self.token_index = 0
        self.depth = 0
        self._is_in_absolute_value = False
        self._is_collection = is_collection

    @property
    def next_token(self) -> Token:
        return self.tokens[self.token_index]

    def accept(self, *kinds: str) -> str:
        """Consume the next token and return its kind if that is in `kinds`, otherwise return ""."""
        kind = self.next_token.kind
        if kind not in kinds:
            return ""
        self.token_index += 1
        return kind

    def expect(self, *kinds: str) -> str:
        """Consume the next token and return its kind, or raise `ParseError` if it is not in
        `kinds`.
        """
        if kind := self.accept(*kinds):
            return kind
        if self.next_token.kind == "end" and kinds[0] in ")]}|":
            raise self.build_error(Message("A bracket is not closed."))
        raise self.build_unexpected_token_error()

    def build_error(self, message: Message) -> ParseError:
        """Return an error with `message`, positioned at the next token."""
        return ParseError(message, self.next_token.position)

    def build_unexpected_token_error(self) -> ParseError:
        kind = self.next_token.kind
        if kind == "end":
            return self.build_error(Message("Something is missing at the end."))
        if kind in ("atom", "function"):
            return self.build_error(Message("A sign is missing here."))
        if kind in ")]}":
            return self.build_error(Message("This bracket does not fit here."))
        # The token's kind is a canonical symbol, such as ∧ for "and", so quote the typed text.
        lexeme = _LEXEME.search(self._typed_text, self.next_token.position)
        return self.build_error(
            Message("“{text}” does not fit here.", text=lexeme[0][:30] if lexeme else kind)
        )

    def parse_condition(self) -> Node:
        operands = [self._parse_conjunction()]
        while self.accept("∨"):
            operands.append(self._parse_conjunction())
        return join_nodes("or", operands)

    def _parse_conjunction(self) -> Node:
        operands: list[Node] = []
        while not operands or self.accept("∧"):
            operands.append(
                build_node("not", self.parse_relation())
                if self.accept("¬")
                else self.parse_relation()
            )
        return join_nodes("and", operands)

    def parse_relation(self) -> Node:
        sides, operators = [self.parse_sum()], ""
        while operator := self.accept(*RELATIONS):
            operators += operator
            sides.append(self.parse_sum())
        return Node("relation", tuple(sides), operators) if operators else sides[0]

    def parse_sum(self) -> Node:
        """Parse a sum with any units, as in 250 cm or 1 h 45 min."""
        node = self._parse_terms()
        quantities: list[Node] = []
        while self.next_token.kind == "unit":
            unit = self.next_token.node
            self.token_index += 1
            quantities.append(unit._replace(args=(node, *unit.args)))
            if not self._accept_smaller_unit(unit):
                return join_nodes("compound", quantities)
            node = self._parse_primary()
        return node

    def _accept_smaller_unit(self, unit: Node) -> bool:
        """Advance to a number with a unit other than `unit`, if one follows."""
        index = self.token_index + (self.next_token.kind in (",", "∧"))
        following = self.tokens[index : index + 2]
        if [token.kind for token in following] != ["atom", "unit"] or following[1].node == unit:
            return False
        if self._is_collection and index > self.token_index:
            return False
        self.token_index = index
        return True

    def _parse_terms(self) -> Node:
        terms: list[Node] = []
        while (sign := self.accept("+", "-", "±")) or not terms:
            terms.append(_apply_sign(sign, self._parse_term()))
        return join_nodes("sum", terms)

    def parse_bracket_contents(self) -> Node:
        return self.parse_sum()

    def _parse_term(self) -> Node:
        factors, depth = [self._parse_signed_power()], self.depth
        while True:
            if self.accept(*self.division_operators):
                self.increase_depth()
                factors = [
                    build_node("div", join_nodes("product", factors), self._parse_signed_power())
                ]
            elif self.accept("*"):
                factors.append(self._parse_signed_power())
            elif self._has_implicit_factor():
                factors.append(self._parse_power())
            else:
                self.depth = depth
                return join_nodes("product", factors)

    def _has_implicit_factor(self) -> bool:
        token, previous_token = self.next_token, self.tokens[self.token_index - 1]
        if token.kind == "atom" and token.node.op in ("number", "mixed", "recurring", "div"):
            # (x+1)2 is a product. 2 3 and x2 are rejected as typos: x2 nearly always means x².
            return previous_token.kind in (")", "|") or previous_token.node.op == "π"
        if token.kind == "|":
            return not self._is_in_absolute_value and any(
                later_token.kind == "|" for later_token in self.tokens[self.token_index + 1 :]
            )
        if token.kind in ("[", "{"):
            return not self._is_collection
        return token.kind in ("atom", "function", "(")

    def increase_depth(self) -> None:
        self.depth += 1
        if self.depth > MAX_DEPTH:
            raise self.build_error(Message("This is nested too deeply."))

    def decrease_depth(self) -> None:
        self.depth -= 1

    def _parse_signed_power(self) -> Node:
        sign = self.accept("+", "-")
        return _apply_sign(sign, self._parse_power())

    def _parse_power(self) -> Node:
        self.increase_depth()
        node = self._parse_primary()
        if operator := self.accept(*_POSTFIX_OPERATIONS):
            node = build_node(_POSTFIX_OPERATIONS[operator], node)
        if self.accept("^"):
            node = build_node("pow", node, self._parse_signed_power())
        self.decrease_depth()
        return node

    def _parse_primary(self) -> Node:
        token = self.next_token
        if self.accept("atom"):
            return token.node
        if self.accept("function"):
            return self._parse_function_call(token.node.op)
        opening_bracket = self.expect("(", "[", "{", "|")
        was_in_absolute_value, self._is_in_absolute_value = (
            self._is_in_absolute_value,
            opening_bracket == "|",
        )
        inner = self.parse_bracket_contents()
        self.expect(_CLOSING_BRACKETS.get(opening_bracket, "|"))
        self._is_in_absolute_value = was_in_absolute_value
        return build_node("abs", inner) if opening_bracket == "|" else inner

    def _parse_function_call(self, name: str) -> Node:
        if name in TEMPLATE_FUNCTIONS:
            return self._parse_template_call(name)
        if name == "frac":
            return build_node("div", self._parse_nested_primary(), self._parse_nested_primary())
        if name in _ROOT_INDICES:
            index = self._parse_nested_primary() if self._has_root_index() else _ROOT_INDICES[name]
            return build_node("root", self._parse_nested_primary(), index)
        base = self._parse_logarithm_base() if name == "log" else TEN
        exponent = (
            _apply_sign(self.accept("-"), self._parse_nested_primary())
            if self.accept("^")
            else None
        )
        if exponent == build_node("neg", ONE) and name in INVERSES:
            name, exponent = INVERSES[name], None
        argument = self._parse_argument()
        if name == "exp":
            node = build_node("pow", Node("e"), argument)
        else:
            node = build_node(name, argument, base) if name == "log" else build_node(name, argument)
        return build_node("pow", node, exponent) if exponent else node

    def _parse_nested_primary(self) -> Node:
        self.increase_depth()
        node = _apply_sign(self.accept("-"), self._parse_primary())
        self.decrease_depth()
        return node

    def _has_root_index(self) -> bool:
        """Return whether an index follows, as in sqrt[3](x)."""
        kinds = [token.kind for token in self.tokens[self.token_index : self.token_index + 4]]
        return kinds[:3] == ["[", "atom", "]"] and kinds[3] in ("(", "{", "atom")

    def _parse_logarithm_base(self) -> Node:
        if self.accept("_"):
            return self._parse_nested_primary()
        token = self.next_token
        if token.node.op == "number" and not token.follows_space:
            following_token = self.tokens[self.token_index + 1]
            if following_token.kind == "(" or (
                following_token.kind == "atom" and following_token.follows_space
            ):
                return self._parse_primary()
        return TEN

    def _parse_argument(self) -> Node:
        """Parse a bracketed argument, or else the atoms up to the next operator or function."""
        if self.next_token.kind in ("(", "[", "{"):
            return self._parse_nested_primary()
        factors = [self._parse_signed_power()]
        while self.next_token.kind == "atom" and self._has_implicit_factor():
            factors.append(self._parse_power())
        return join_nodes("product", factors)

    def _parse_template_call(self, name: str) -> Node:
        self.expect("(")
        args = [self.parse_condition()]
        while self.accept(","):
            args.append(self.parse_condition())
        if TEMPLATE_FUNCTIONS[name] not in (0, len(args)):
            arity = TEMPLATE_FUNCTIONS[name]
            raise self.build_error(Message("{name} takes {count} values.", name=name, count=arity))
        self.expect(")")
        return build_node(name, *args)


class TemplateParser(Parser):
    """Parser for template expressions, in which brackets may contain a condition."""

    def parse_bracket_contents(self) -> Node:
        return self.parse_condition()


def _apply_sign(sign: str, node: Node) -> Node:
    return {"-": build_node("neg", node), "±": build_node("±", node)}.get(sign, node)
