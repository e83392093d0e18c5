"""Normalization of typed text, keeping the original index of each character for error messages."""

import re
import unicodedata
from collections.abc import Callable, Iterator
from functools import lru_cache

from cat_desktop.expressions.answer_format import AnswerFormat
from cat_desktop.expressions.clock_times import normalize_duration, normalize_time
from cat_desktop.expressions.mapped_text import MappedText
from cat_desktop.expressions.units import CURRENCY_SIGNS, UNIT_PATTERN, Unit, parse_unit

COLLECTION_KINDS = (
    "set", "interval", "point", "points", "vector", "sequence", "solution", "general-solution",
)  # fmt: skip
"""The kinds in which a comma may separate values."""

SET_KINDS = ("set", "interval", "general-solution")
RECURRING_SUFFIX = r"(?: ?(?:recurring|repeating|reoccurring|rec)|r)\b"

_HOMOGLYPHS = {
    "-": "−–—‒‐‑―﹣➖˗",
    "*": "×·⋅∙•∗✕✖⨯",
    "/": "÷∕➗⟌",
    "≤": "⩽≦",
    "≥": "⩾≧",
    "°": "º˚",
    "'": "’′´`",
    "⟨": "〈〈‹",
    "⟩": "〉〉›",
    "∅": "Øø⌀",
    "|": "∣│",
    "\\": "∖",
    "∪": "⋃",
    "∈": "∊ϵ",
    "π": "Π∏",
    "^": "ˆ",
    "x": "хХ",
    "y": "уУ",
    "=": "≈≐",
    "±": "∓",
    ":": "∶",
    ".": "٫",
    ",": "،٬",
    "%": "٪",
}
_CANONICAL_BY_HOMOGLYPH = {
    other: plain for plain, others in _HOMOGLYPHS.items() for other in others
}
_SUPERSCRIPT_DIGITS = "⁰¹²³⁴⁵⁶⁷⁸⁹"
_DIGRAPHS = {
    "**": "^", "<=": "≤", "=<": "≤", ">=": "≥", "=>": "≥", "=/=": "≠", "!=": "≠", "/=": "≠",
    "<>": "≠", "==": "=", "+/-": "±", "&&": "∧", "&": "∧", "~=": "=",
}  # fmt: skip
_ANY_DIGRAPH = "|".join(map(re.escape, _DIGRAPHS))
_IMPLICIT_UNITS = {"bearing": "°", "duration": "min"}
_UNIT_END = r"(?= ?(?:$|[,;:)\]}⟩<>≤≥]| (?:or|and|nebo|a|to)\b))"
_INTEGER_DECLARATION = (
    r"[,;]? ?\(?(?:(?:where|for|with|kde|pro) )?(?:(?:any|all|some) )?"
    r"(?:[kmn](?:, ?[kmn])? ?(?:∈|in|is in|e) ?\{?z\}?|integers? [kmn]"
    r"|[kmn] (?:is )?(?:an |any |a )?(?:integer|whole number))(?:(?<!\w)|\b)\)?"
)
_COMPASS_BEARING = r"^([ns]) ?(\d{1,2}(?:\.\d+)?) ?°? ?([ew])$"
_EMPTY_SET_PHRASES = (
    r"(?:there (?:is|are) |it has )?no (?:real )?(?:solutions?|roots?|zero(?:e?s)?|answers?)"
    r"|none|impossible|(?:the )?(?:empty|null)(?: ?set)?|varnothing|dne|does not exist"
    r"|prazdna mnozina"
    r"|(?:rovnice |nerovnice )?(?:nema|zadne|bez|neni)(?: zadne)?(?: realne)? (?:reseni|koreny?)"
    r"(?: v r)?|nr"
)
_ALL_REALS_PHRASES = (
    r"(?:all |any |every |the )?(?:real (?:numbers?|values?)|reals)|(?:all|any) real"
    r"|(?:all|any|every) (?:numbers?|values?|[xyt])|(?:vsechna )?realna cisla"
)
# Czech students write multiplication as a dot: 2.(x + 1) and a.b.
_DOT_FOR_TIMES = r"(?<=[\w)])\.(?=[^\W\d]|[(√])(?!\(\d+\)(?!\^))|(?<=[)xy])\.(?=\d)|(?<=[\w)]) \. "
_X_FOR_TIMES = r"(?<=\d) ?x ?(?=\d+(?![\d,]* ?=))|(?<=[\d)]) x (?=[^\W\d]|[(√])(?!in\b)"
_INTEGER = r"(?<![\w.^/√])(\d+)"
# In (1,5,2), both commas may separate coordinates, or either may be a decimal separator. A decimal
# ending in zero, such as 2,0, is not considered.
_COORDINATE_COMMAS = (
    ",",
    r",(?=[^,]*,\d*[1-9][^,]*$)",
    r"(?<=[1-9]),(?=[^,]*$)",
)
_RESTRICTION = r"(?:[,;] ?| )(?:(?:where|for|if|pro|and) )?[a-z] ?≠[^=]*$"
_BRACKETED_GROUP = r"[(\[](?:[^()]|\([^()]*\)|\([^()]*\([^()]*\)[^()]*\))*[)\]]"
_LABEL = r"(?:\|[a-z]+\||d[a-z]/d[a-z]|[^\W\d_]+(?:_?\w+ ?)?'*(?:\^\(?-1\)?)?(?:\([-\w.,/ ]+\))?)"


def _normalize_character(match: re.Match[str]) -> str:
    """Return the compatibility form of a character, without accents or invisible characters."""
    if match[0] in _CANONICAL_BY_HOMOGLYPH:
        return _CANONICAL_BY_HOMOGLYPH[match[0]]
    if match[0] in "≠∉\u0304\u0305\u0307":
        return match[0]
    if match[0].isdecimal():
        return str(int(match[0]))
    decomposed = unicodedata.normalize("NFKD", match[0])
    characters = [
        _CANONICAL_BY_HOMOGLYPH.get(character, character)
        for character in decomposed
        if unicodedata.category(character) not in ("Mn", "Cf")
    ]
    text = "".join(characters)
    if len(text) > 4:
        return match[0]
    return f" {text} " if "⁄" in text[1:] else text


@lru_cache(maxsize=256)
def normalize_characters(typed_text: str) -> MappedText:
    """Normalize the Unicode variants, LaTeX markup, digraphs and whitespace in `typed_text`."""
    source = MappedText(typed_text, tuple(range(len(typed_text) + 1)))
    if not typed_text.isascii():
        source = (
            source.sub(
                f"([{_SUPERSCRIPT_DIGITS}]+)[⁄/]([₀-₉]+)",
                lambda match: f" {_to_ascii_digits(match[1])}⁄{_to_ascii_digits(match[2])}",
            )
            .sub(f"[{_SUPERSCRIPT_DIGITS}⁺⁻ⁿˣ⁽⁾]+", r"^(\g<0>)")
            .sub("[₀-₉]+(?:,[₀-₉]+)?", r"_\g<0> ")
            .sub(r"[^\x00-\x7f]", _normalize_character)
        )
    return (
        source.sub(r"\\(?:left|right|mathbb)(?![a-z])|\\(?=[a-z]{2}|%)|\\(?=\})", " ")
        .sub(r"(?:^|(?<=[\s=]))\\(?=\{.*\}\s*$)(?<!r \\)(?<![)\]] \\)", "")
        .sub(r"\{R\}", "R")
        .sub(r"(?<=frac) ?(\d)(\d)", r"{\1}{\2}")
        .sub(r"(?<=[<>]) =", "=")
        .sub(r"=<(?=[^<>=]*[;,][^<>=]*[)>\]⟩])", "= <")
        .sub(_ANY_DIGRAPH, lambda match: _DIGRAPHS[match[0]])
        .sub(r"\s+", " ")
        .sub(r"^ | $", "")
    )


def separate_eulers_number(source: MappedText) -> MappedText:
    """Insert a space so that 2e-1 parses as 2·e - 1, not as scientific notation."""
    return source.sub(r"(?<=\d)(?-i:e)(?=[-+]\d)", "e ")


def _to_ascii_digits(digits: str) -> str:
    return unicodedata.normalize("NFKD", digits)


def iter_alternative_interpretations(typed_text: str, answer_format: AnswerFormat) -> Iterator[str]:
    """Yield the other plausible meanings of `typed_text`, where no convention selects one."""
    source = normalize_characters(typed_text)
    alternatives = [separate_eulers_number(source)]
    alternatives.append(source.sub(rf"(?<=[.,])(\d+){RECURRING_SUFFIX}", r"(\1)"))
    if "percent" in answer_format.forms:
        alternatives.append(source.sub(r"(?<=\d)$", "%"))
    alternatives.append(source.sub(rf"{_INTEGER} ?\((\d+/\d+)\)", r"\1 \2"))
    alternatives.append(source.sub(r"(?<=[\de)])\^(-?[\d.]+[a-z])(?![a-z])", r"^(\1)"))
    if answer_format.decimal_separator == "comma":
        alternatives.append(source.sub(r"(?<=\d)\.(?=\d+\^)", "*"))
        # With a decimal comma, a point is either a thousands separator or copied from a calculator.
        alternatives.append(source.sub(r"(?<![\d.,])([1-9]\d{0,2})\.(\d{3})(?![\d.])", r"\1\2"))
    elif answer_format.kind in COLLECTION_KINDS:
        alternatives.append(source.sub(r"(?<=\d),(?=\d{3}\b)", ""))
        if answer_format.kind in ("set", "sequence") and ";" not in typed_text:
            alternatives.append(source.sub(",", ", "))
    if (
        answer_format.kind in ("point", "vector")
        and ";" not in typed_text
        and ", " not in typed_text
    ):
        alternatives += [source.sub(comma_pattern, ";") for comma_pattern in _COORDINATE_COMMAS]
    if answer_format.kind == "set":
        alternatives.append(source.sub(r"(?<=\d) (?=-\d)", "; "))
    yield from dict.fromkeys(
        alternative.text for alternative in alternatives if alternative.text != source.text
    )


def get_unit(answer_format: AnswerFormat) -> Unit | None:
    """Return the unit in which answers are compared, or None if it is not a known measure."""
    text = _IMPLICIT_UNITS.get(answer_format.kind, answer_format.unit)
    return parse_unit(normalize_characters(text).text) if text else None


def _join_split_number(source: MappedText) -> MappedText:
    """Repair the spaces that a phone keyboard inserts, as in `0. 4` and `2, 854, 623`."""
    return (
        source.sub(r"^(-?)o(?=\. ?\d)", r"\g<1>0")
        .sub(r"^(-?\d+)(?:\. | \.)(?=\d+$)", r"\1.")
        .sub(r"^-?[1-9]\d{0,2}(?:, ?\d{3}){2,}$", lambda match: match[0].replace(" ", ""))
    )


def _convert_compass_bearing(match: re.Match[str]) -> str:
    """Rewrite N30W as the calculation 360-30, which has the value but not the required form."""
    start, sign = {"ne": (0, "+"), "se": (180, "-"), "sw": (180, "+"), "nw": (360, "-")}[
        (match[1] + match[3]).lower()
    ]
    return f"{start}{sign}{match[2]}"


_REWRITE_BY_KIND: dict[str, tuple[str, str | Callable[[re.Match[str]], str]]] = {
    "bearing": (_COMPASS_BEARING, _convert_compass_bearing),
    "ratio": (r" (?:to|ku) |(?<=\d)to(?=\d)", ":"),
    "general-solution": (_INTEGER_DECLARATION, ""),
}


def normalize_answer(source: MappedText, answer_format: AnswerFormat) -> MappedText:
    """Normalize `source`, removing its unit, its labels and any final full stop."""
    kind = answer_format.kind
    if kind == "time":
        return normalize_time(source.sub(r"(?<=\d)\.$", ""))
    if kind == "prime-factors":
        source = source.sub(r"(?<=[\d)])\.(?=\d)", "*")
    if kind == "number" and answer_format.decimal_separator == "point":
        source = _join_split_number(source)
    source = (
        source.sub(r"(?<=\d),-(?= ?(?:kc)?$)", "")
        .sub(r"(?<!\.)\.$|^(?:[=~]|about|approx(?:imately|\.)?) ?| ?[,;]$", "")
        .sub(r"^\$(.+)\$$", r"\1")
        .sub(rf"{_INTEGER} ?d?frac ?\{{(\d+)\}}\{{(\d+)\}}", r"\1 \2/\3")
        .sub(r"(\d,\d+)\.(?=10\^)", r"\1*")
        .sub(_DOT_FOR_TIMES, "*")
        .sub(r"\b(?-i:In)(?=\(| ?[xy]\b| ?\d)", "ln")
    )
    if answer_format.decimal_separator == "comma":
        source = source.sub(r"(?<=\d)\.(?=10\^)", "*")
    source = source.sub(r"(?<=\d) (?:out of|over) (?=\d)", "/")
    if "e" not in answer_format.variables:
        source = source.sub(r"(?<![a-z])pie\b", "pi")
    if kind in _REWRITE_BY_KIND:
        source = source.sub(*_REWRITE_BY_KIND[kind])
    source = _strip_unit(source, answer_format)
    if "x" not in {variable.lower() for variable in answer_format.variables}:
        source = source.sub(_X_FOR_TIMES, "*")
    if answer_format.kind in COLLECTION_KINDS:
        return _normalize_collection(source, answer_format)
    source = source.sub(r"(?<![\w)]),(?=\d)", ".").sub(r"^[fghklpq]: (?=.*=)", "")
    if answer_format.kind == "equation":
        is_y_implicit = "y" in answer_format.variables and "y" not in source.text.lower()
        function_names = "".join(sorted({"f", "g", "h"} - set(answer_format.variables)))
        return (
            source.sub(rf"\b[{function_names}] ?\(x\)", "y")
            if is_y_implicit and function_names
            else source
        )
    if answer_format.kind == "expression":
        source = source.sub(_RESTRICTION, "")
    if answer_format.kind == "number":
        source = source.sub(r"(?<=\d)(?: and | a |_)(?=\d+ ?[/⁄])", " ")
    return _strip_labels(
        source, answer_format.variables if answer_format.kind == "expression" else ()
    )


def _strip_unit(source: MappedText, answer_format: AnswerFormat) -> MappedText:
    """Remove the item's own unit. Text with any other unit is left for the tokenizer."""
    unit = get_unit(answer_format)
    if answer_format.kind == "duration":
        source = normalize_duration(source)
        bare_unit = parse_unit(answer_format.unit, unit)
        return source.sub(r"^[\d.,/ ]+$", rf"\g<0> {bare_unit.symbol}") if bare_unit else source
    if not unit and not answer_format.unit:
        source = source.sub(rf"[{CURRENCY_SIGNS}](?= ?-?[\d.])|(?<=\d) ?[{CURRENCY_SIGNS}]", "")
        # Radians are dimensionless, so "rad" is accepted where the item has no unit.
        pattern = "(?!)" if "r" in answer_format.variables else "rad(?:ians?)?"
    elif not unit:
        name = normalize_characters(answer_format.unit).text.replace("^(", "^").rstrip(")")
        stem = re.sub(r"(?<=\w\w)(?:ies|es|s|y|e)$", "", name)
        pattern = " ?".join(map(re.escape, stem)).replace(r"\^ ?", r"\^?\(?")
        pattern += r"\)?" if "^" in name or "(" in name else "(?:ies|es|s|y|e)?"
    else:
        return _strip_measure(source, unit, answer_format.variables)
    return source.sub(rf"(?:(?<=[^a-z])|(?<=pi)) ?(?:{pattern}){_UNIT_END}", "")


def _strip_measure(source: MappedText, unit: Unit, variables: tuple[str, ...]) -> MappedText:
    if unit.symbol in CURRENCY_SIGNS:
        sign = re.escape(unit.symbol)
        source = (
            source.sub(rf"({sign} ?\d+\.\d\d) ?[pc]$", r"\1")
            .sub(rf"{sign} ?(\d+)(?= (?:and )?\d+ ?[pc])", rf"\1{unit.symbol}")
            .sub(rf"(?<![\d.]){sign} ?(?=-?[\d.a-z(])", "")
        )
    source = source.sub(rf"^([{CURRENCY_SIGNS}]) ?([\d.,]+)$", r"\2\1")
    if re.search(r"\d ?[a-z£$€]+,? (?:and )?\d+ ?[a-z]+$|\d[a-z]+\d+[a-z]+$", source.text.lower()):
        first_unit = re.search(rf"(?i)(?<=\d) ?({UNIT_PATTERN})", source.text)
        last_unit = re.search(r"(?i)[a-z]+$", source.text)
        if first_unit and last_unit:
            units = {parse_unit(text, unit) for text in (first_unit[1], last_unit[0])}
            if None not in units and len(units) == 2:
                return source

    def remove_own_unit(match: re.Match[str]) -> str:
        typed_unit = parse_unit(match[1], unit)
        is_own = typed_unit and typed_unit.size == unit.size and match[1] not in variables
        return "" if is_own else match[0]

    return source.sub(
        rf"(?:(?<=[^a-z])|(?<=pi))(?<![a-z]/) ?({UNIT_PATTERN}){_UNIT_END}", remove_own_unit
    )


def _strip_labels(source: MappedText, variables: tuple[str, ...]) -> MappedText:
    """Remove `y =` or `f(x) =` from either end, unless the label is one of `variables`."""

    def replace_label(match: re.Match[str]) -> str:
        return match[0] if match[0].strip(" =").partition("(")[0] in variables else ""

    return source.sub(rf"^(?:{_LABEL} ?= ?){{1,3}}", replace_label).sub(
        r" ?= ?[a-z]$", replace_label
    )


def _normalize_collection(source: MappedText, answer_format: AnswerFormat) -> MappedText:
    kind = answer_format.kind
    if kind == "solution":
        return (
            source.sub(
                r"^\((\w) ?[,;] ?(\w)\) ?= ?\((.+?)(?:;|, |,(?!.*[,;]))(.+)\)$", r"\1=\3; \2=\4"
            )
            .sub(r"^\{(.*)\}$|^\((.*=.*)\)$", r"\1\2")
            .sub(r",(?= and )", "")
            .sub(r"(?<=\d)(?:,? a | |,)(?=[a-z] ?=)", ", ")
            .sub(r" is ", "=")
        )
    if kind == "sequence":
        source = source.sub(r"^[(\[{]([^()]*)[)\]}]$", r"\1").sub(
            r",? ?(?<!\d)\.\.\.$|,(?= and )", ""
        )
        has_separator = re.search(r"[;<>≤≥→]|, |\d,\d+,\d| and ", source.text)
        return source if has_separator else source.sub(r"(?<=[\d%]) (?=-?\.?\d)", "; ")
    source = (
        source.sub(rf"\b(?:{_EMPTY_SET_PHRASES})\b", "∅")
        .sub(r"^(?:all|any|every) (?:values? of )?(?=[a-z] ?[<>≤≥≠])", "")
        .sub(rf"\b(?:{_ALL_REALS_PHRASES})(?: of [a-z])?\b", "R")
        .sub(r"^either ", "")
        .sub(r",? \b(?:but|and) not(?: equal to)?\b", r" \\")
        .sub(r",? \bbut\b(?=[^,;]*[=<>≤≥≠∈∉])", " ∧")
        .sub(r",? ?\b(?:except(?: for)?|excluding|but|krome|bez)\b", r" \\")
        .sub(r"\+ ?-|plus or minus", "±" if kind in SET_KINDS else r"\g<0>")
        .sub(r"(?<=[^-+*/=<>≤≥≠∈,;|:({]) a (?![*/=<>≤≥≠∈|:]|in\b)", " ∧ ")
        .sub(r"(?<=[^-+*/=<>≤≥≠∈,;|:({]) v (?![*/=<>≤≥≠∈|:]|in\b)", " ∨ ")
        .sub(r"[,;] ?(?=(?:or|and|nebo)\b)", " ")
    )
    if kind in ("set", "general-solution"):
        label_pattern = r"[^\W\d_](?:_?[({]?\d(?:,\d)?[)}]?)? ?(?:=|∈|in\b)"
        return (
            source.sub(rf"(?<=[\d)])(or|and|nebo)(?={label_pattern})", r" \1 ")
            .sub(rf"(?:[,/]|(?<=[\d)π]) ) ?{label_pattern}", ";")
            .sub(rf"(?<![\w^)]){label_pattern}| ?= ?[a-z](?=$|[ ,;])", " ")
        )
    if kind == "points":
        return source.sub(r"(?<![a-z])(?-i:[A-Z])(?:_?\d)? ?=? ?(?=[(\[])", "").sub(
            r"(?<=\d)(?:[,;]| and)? ?(?=x ?=)", " ∨ "
        )
    if kind == "vector":
        source = (
            source.sub(r"^[a-z]{1,2} ?= ?", "")
            .sub(r"^[<⟨](.*)[>⟩]$", r"(\1)")
            .sub(r"(?<=[)\]])\^t$", "")
            .sub(r"^([(\[]-?[\d./]+) (-?[\d.]+[)\]])$", r"\1;\2")
        )
    if kind in ("point", "vector"):
        name_pattern = r"[a-z]+(?:_?\d)? ?[=:]? ?|[(\[]x ?[,;] ?y[)\]] ?= ?"
        return source.sub(rf"^(?:{name_pattern})(?={_BRACKETED_GROUP}$)", "").sub(
            r"(?<=\d) (?=[xyz] ?=)", ";"
        )
    return (
        source.sub(r"^[a-z]+ ?(?:_?f|\([a-z]\))? ?(?:= ?(?=[(\[\]⟨{∅<]|r\b)|: ?)", "")
        .sub(r"\b[fgh]\(x\)", "y")
        .sub(r"(?<=\br) ?/", r"\\")
    )
