"""Tokenization of normalized text into numbers, variables, function names and operators."""

import re
from collections.abc import Collection, Iterator
from fractions import Fraction
from typing import Literal, NamedTuple

from cat_desktop.common.messages import Message
from cat_desktop.expressions.mapped_text import MappedText
from cat_desktop.expressions.normalization import RECURRING_SUFFIX
from cat_desktop.expressions.syntax_tree import (
    HYPERBOLIC,
    INVERSES,
    TEN,
    TRANSCENDENTAL,
    Node,
    ParseError,
    build_mixed_number,
    build_node,
    build_numeral,
    build_rational,
    build_variable,
)
from cat_desktop.expressions.units import UNIT_PATTERN, Unit, parse_unit

CommaMode = Literal["separate", "point", "comma"]
"""A comma between digits is a list separator, or follows a decimal separator's convention."""

FUNCTIONS = {
    **{name: name for name in (*TRANSCENDENTAL, "sqrt", "cbrt", "abs", "exp", "frac")},
    **{f"a{name}": inverse for name, inverse in INVERSES.items()},
    "tg": "tan", "cotg": "cot", "ctg": "cot", "cotan": "cot", "cosec": "csc", "arctg": "arctan",
    "arccotg": "arccot", "lg": "log", "root": "sqrt", "sqr": "sqrt", "odmocnina": "sqrt",
    "odm": "sqrt", "dfrac": "frac", "√": "sqrt", "∛": "cbrt", "∜": "fourth",
}  # fmt: skip
TEMPLATE_FUNCTIONS = {
    "gcd": 0, "lcm": 0, "min": 0, "max": 0, "mod": 2, "floor": 1, "ceil": 1, "round": 0, "sign": 1,
    "if": 3, "numerator": 1, "denominator": 1,
}  # fmt: skip
"""The arity of each function that only authors may use; 0 means variadic."""
CALL_OPERATIONS = frozenset({*TRANSCENDENTAL, "abs", *TEMPLATE_FUNCTIONS})
"""The operations that are written as `name(arguments)`."""
_SYMBOL_NAMES = {
    "pi": "π",
    "π": "π",
    "cdot": "*",
    "times": "*",
    "pm": "±",
    "theta": "θ",
    "alpha": "α",
}
_KEYWORDS = {
    "or": "∨", "nebo": "∨", "and": "∧", "not": "¬", "inf": "∞", "infty": "∞", "infinity": "∞",
    "oo": "∞", "nekonecno": "∞", "in": "∈", "union": "∪", "cup": "∪", "cap": "∩", "le": "≤",
    "leq": "≤", "ge": "≥", "geq": "≥", "ne": "≠", "neq": "≠", "setminus": "\\", "minus": "-",
    "negative": "-", "deg": "°", "degrees": "°", "percent": "%",
}  # fmt: skip
_SET_NAMES = {"u": "∪", "r": "ℝ"}
_NAMES_LONGEST_FIRST = sorted([*FUNCTIONS, *_SYMBOL_NAMES], key=len, reverse=True)
_WORD = re.compile(r"[A-Za-z]+|[α-ωΑ-Ω√∛∜]")
_IDENTIFIER = re.compile(r"[A-Za-z]\w*")
_MIXED_NUMBER = re.compile(
    r"([1-9][0-9]{0,2}(?:[ ,][0-9]{3})+|[0-9]+) ([0-9]+) ?[/⁄] ?([0-9]+)(?![0-9^]|\.[0-9])"
)
_VULGAR_FRACTION = re.compile(r"([0-9]+)⁄([0-9]+)")
_UNGROUPED_NUMBER = re.compile(r"[0-9]+(?:\.[0-9]+)?")
_GROUPED_INTEGER = r"[1-9][0-9]{0,2}(?:%s[0-9]{3})%s(?![0-9])"
# Matches 0.1(6), a bar or dots over the digits, 0.1666... and 0.16 recurring, but not the product
# 0.5(2)^x. The bounded repetitions limit backtracking on long digit sequences.
_RECURRING = re.compile(
    r"([0-9]*)[.,]([0-9]{0,20}?)(?:\(([0-9]+)\)(?! ?[\^(\w])|((?:[0-9][\u0304\u0305])+)"
    r"|([0-9]\u0307(?:[0-9]*\u0307)?)|([0-9]{1,30}?)\6+\.\.\."
    rf"|([0-9])(?i:{RECURRING_SUFFIX}))"
)
_MULTIPLICATION_X = re.compile(r"(?i)(?<=[\w)%])x ?[\w(√.]|(?<=[\w)%] )x(?: -| )?[\w(√.]")
_EXPONENT = re.compile(r"[eE]([-+]?[0-9]+)(?![0-9.^])")


def _compile_number_patterns(*conventions: tuple[str, str]) -> list[re.Pattern[str]]:
    decimals = r"(?:[0-9]{3}(?: [0-9]{3})*(?: [0-9]{1,3})(?![0-9/])|[0-9]+)"
    return [
        re.compile(f"({integer})(?:{separator}({decimals}))?") for integer, separator in conventions
    ]


_SPACE_GROUPED = _GROUPED_INTEGER % ("[ ']", "+")
_DOT_GROUPED = (
    _GROUPED_INTEGER % (r"\.", "{2,}") + "|" + _GROUPED_INTEGER % (r"\.", "+") + "(?=,[0-9])"
)
_NUMBER_PATTERNS = {
    "separate": _compile_number_patterns((f"{_SPACE_GROUPED}|[0-9]*", r"\.")),
    "point": _compile_number_patterns(
        (_GROUPED_INTEGER % (",", "+"), r"\."),
        (_DOT_GROUPED, ","),
        (f"{_SPACE_GROUPED}|[0-9]*", "[.,]"),
    ),
    "comma": _compile_number_patterns(
        (
            _GROUPED_INTEGER % (",", "{2,}") + "|" + _GROUPED_INTEGER % (",", "+") + r"(?=\.[0-9])",
            r"\.",
        ),
        (_DOT_GROUPED, ","),
        (f"{_SPACE_GROUPED}|[0-9]*", "[.,]"),
    ),
}


class Token(NamedTuple):
    """A token, with its index in the typed text."""

    kind: str
    """"atom", "function", "end", or the symbol itself."""
    position: int
    node: Node = Node("")
    follows_space: bool = False


class TokenizerOptions(NamedTuple):
    """The context that determines what a character sequence means."""

    comma_mode: CommaMode
    variables: tuple[str, ...] | None
    """The allowed variables. None allows any."""
    allow_set_names: bool = False
    """Whether U is the union and R is the real line."""
    allow_template_functions: bool = False
    names: tuple[str, ...] = ()
    unit: Unit | None = None
    """The unit to which other units of its dimension are converted."""


def is_math_word(word: str, variables: Collection[str]) -> bool:
    """Return whether the lowercase `word` is a keyword, or a run of names and `variables`."""
    pieces = "|".join(map(re.escape, [*_NAMES_LONGEST_FIRST, *variables, "x"]))
    return word in _KEYWORDS or bool(re.fullmatch(f"(?:{pieces})++", word))


def tokenize(source: MappedText, options: TokenizerOptions) -> list[Token]:
    """Return the tokens of `source`, followed by an "end" token, or raise `ParseError`."""
    text, source_indices = source
    tokens: list[Token] = []
    index = 0
    while index < len(text):
        if text[index] == " ":
            index += 1
            continue
        for kind, node, end_index in _scan_tokens(source, index, options):
            tokens.append(Token(kind, source_indices[index], node, text[index - 1 : index] == " "))
            index = end_index
    return [*tokens, Token("end", source_indices[-1])]


def _scan_tokens(
    source: MappedText, index: int, options: TokenizerOptions
) -> Iterator[tuple[str, Node, int]]:
    """Yield the (kind, node, end index) of each token in the lexeme at `index`."""
    text = source.text
    name = _IDENTIFIER.match(text, index)
    if name and name[0] in options.names:
        yield "atom", build_variable(name[0]), name.end()
    elif unit := _scan_unit(text, index, options):
        yield "unit", *unit
    elif number := _scan_number(text, index, options):
        yield "atom", *number
    elif word := _WORD.match(text, index):
        yield from _scan_word(word[0], index, source, options)
    else:
        yield *_classify_symbol(text[index]), index + 1


def _scan_unit(text: str, index: int, options: TokenizerOptions) -> tuple[Node, int] | None:
    """Return a `quantity` without its magnitude, and the end index, if a unit follows."""
    if not options.unit or not re.search(r"(?:[\d)π]|pi) ?$", text[max(0, index - 3) : index]):
        return None
    match = re.compile(UNIT_PATTERN, re.IGNORECASE).match(text, index)
    if not match or (
        match[0] in ("°", *(options.variables or ())) and options.unit.symbol != "rad"
    ):
        return None
    unit = parse_unit(match[0], options.unit)
    if not unit:
        if match[0] == "%":
            return None
        raise ParseError(Message("“{text}” is not a unit for this answer.", text=match[0]), None)
    return Node("quantity", (unit.build_factor(options.unit),), unit.symbol), match.end()


def _classify_symbol(symbol: str) -> tuple[str, Node]:
    if symbol in ("π", "∞"):
        return "atom", Node(symbol)
    return ("/" if symbol == "⁄" else symbol), Node("")


def _scan_word(
    word: str, index: int, source: MappedText, options: TokenizerOptions
) -> Iterator[tuple[str, Node, int]]:
    lowercase, end_index = word.lower(), index + len(word)
    variables = options.variables or ()
    if options.allow_template_functions and lowercase in TEMPLATE_FUNCTIONS:
        yield "function", Node(lowercase), end_index
    elif lowercase in _KEYWORDS and not set(word) <= set(variables):
        yield *_classify_symbol(_KEYWORDS[lowercase]), end_index
    elif options.allow_set_names and lowercase in _SET_NAMES and word not in variables:
        yield *_classify_symbol(_SET_NAMES[lowercase]), end_index
    else:
        while index < end_index:
            remainder = source.text[index:end_index].lower()
            name = next((name for name in _NAMES_LONGEST_FIRST if remainder.startswith(name)), "")
            if name in ("pm", "pi", "tg", "lg") and set(name) <= set(variables):
                name = ""
            if name in HYPERBOLIC and "h" in variables and source.text[index + 4 :][:1] != "(":
                name = name[:-1]
            symbol = _SYMBOL_NAMES.get(name, source.text[index])
            if not name and _is_multiplication_x(source.text, index, options):
                symbol, name = "*", "x"
            if name in FUNCTIONS and not _is_variable_times_function(name, options):
                yield "function", Node(FUNCTIONS[name]), index + len(name)
            elif symbol in "π*±":
                yield *_classify_symbol(symbol), index + len(name)
            else:
                name = "" if name in FUNCTIONS else name
                node = _build_variable_or_constant(
                    symbol, word, source.source_indices[index], options
                )
                yield "atom", node, index + (len(name) or 1)
            index += len(name) or 1


def _is_multiplication_x(text: str, index: int, options: TokenizerOptions) -> bool:
    """Return whether `text[index]` is an x between two operands that is not a variable."""
    if options.variables is None or {"x", "X"} & set(options.variables):
        return False
    return bool(_MULTIPLICATION_X.match(text, index))


def _is_variable_times_function(name: str, options: TokenizerOptions) -> bool:
    """Return whether `name`, such as `asin`, means a·sin because the item has a variable a."""
    return name[1:] in INVERSES and name[0] == "a" and "a" in (options.variables or ())


def _build_variable_or_constant(
    name: str, word: str, position: int, options: TokenizerOptions
) -> Node:
    variables = options.variables
    if variables is None:
        return Node("e") if name == "e" else build_variable(name)
    if name in variables:
        return build_variable(name)
    if name != "e" and name.swapcase() in variables:
        return build_variable(name.swapcase())
    if name in "eE":
        return Node("e")
    if len(set(word.lower()) - set(variables)) > 1 and len(word) > 1:
        message = Message("“{word}” cannot be read here. Use numbers and signs.", word=word[:30])
        raise ParseError(message, position)
    raise ParseError(
        Message("This answer does not use the letter {letter}.", letter=name), position
    )


def _scan_number(text: str, index: int, options: TokenizerOptions) -> tuple[Node, int] | None:
    if text[index] not in "0123456789.":
        return None
    if match := _VULGAR_FRACTION.match(text, index):
        return build_node("div", build_numeral(match[1]), build_numeral(match[2])), match.end()
    # In log_2 128 and x^2 100, the space ends the number.
    if text[:index].lower().endswith(("_", "^", "log")):
        match = _UNGROUPED_NUMBER.match(text, index)
        if match and not re.match(r",[0-9]", text[match.end() :]):
            return build_numeral(match[0]), match.end()
    match = _MIXED_NUMBER.match(text, index)
    if match and _is_mixed_number(match, options.comma_mode):
        integers = (int(re.sub(r"\D", "", group)) for group in match.groups())
        return build_mixed_number(*integers), match.end()
    match = _RECURRING.match(text, index)
    is_times_r = (
        match and match[0].endswith("r") and (options.variables is None or "r" in options.variables)
    )
    if match and not (options.comma_mode == "separate" and "," in match[0]) and not is_times_r:
        return _build_recurring_decimal(match), match.end()
    for pattern in _NUMBER_PATTERNS[options.comma_mode]:
        if (match := pattern.match(text, index)) and match[0]:
            integer, decimals = (re.sub(r"\D", "", group or "") for group in match.groups())
            node = build_numeral(f"{integer or 0}.{decimals}" if decimals else integer)
            return _scan_exponent(node, text, match.end(), options)
    return None


def _is_mixed_number(match: re.Match[str], comma_mode: CommaMode) -> bool:
    """Return whether `match` is a mixed number. 1 200/3 is not: it is 1200/3."""
    integer, numerator, denominator = match.groups()
    is_grouped = len(numerator) == 3 and int(numerator) >= int(denominator)
    return int(denominator) > 0 and not is_grouped and (comma_mode == "point" or "," not in integer)


def _build_recurring_decimal(match: re.Match[str]) -> Node:
    integer, fixed_digits, period = (
        re.sub(r"\D", "", group) for group in match.groups() if group is not None
    )
    tail = Fraction(int(period), 10 ** len(period) - 1)
    value = int(integer or 0) + (int(fixed_digits or 0) + tail) / 10 ** len(fixed_digits)
    return Node("recurring", text=f"{integer or 0}.{fixed_digits}({period})", value=value)


def _scan_exponent(
    node: Node, text: str, index: int, options: TokenizerOptions
) -> tuple[Node, int]:
    """Extend the mantissa `node` to standard form if an exponent follows, as in 3.2e-3."""
    match = _EXPONENT.match(text, index)
    if not match or "e" in (options.variables or ()):
        return node, index
    power = build_node("pow", TEN, build_rational(int(match[1])))
    return Node("product", (node, power), text="e"), match.end()
