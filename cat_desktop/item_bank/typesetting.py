"""Parsing of item text into prose and math, and rendering of math as SVG or plain text."""

import re
import threading
from copy import deepcopy
from functools import lru_cache
from typing import Any, NamedTuple
from xml.etree.ElementTree import Element, SubElement, fromstring, tostring

from cat_desktop.common.messages import UserError
from cat_desktop.item_bank.ziamath_patches import patch_ziamath

MAX_FORMULA_LENGTH = 2000
# ziamath lays out every row twice, so its time doubles with each level of nesting.
MAX_LAYOUT_COST = 12_000

_MATH_PATTERN = re.compile(r"\\\$|\$\$((?:\\.|[^$\\])+)\$\$|\$((?:\\.|[^$\\])+)\$", re.DOTALL)
_BLANK_LINE_PATTERN = re.compile(r"\n[ \t]*\n\s*")
TEXT_COMMAND_PATTERN = re.compile(r"\\(?:text\w*|mbox)\s*\{[^{}]*\}")
_FONT_SIZE = 100
_SIGNS = frozenset("+-−±∓")
_BINARY_OPERATORS = frozenset("∪∩⧵∖×÷·⋅")
_OPERAND_TERMINATORS = frozenset(")]}⟩!′%°∞…⋯")
_RENDER_LOCK = threading.Lock()  # ziamath's shared font object is not thread-safe.


class Segment(NamedTuple):
    """A run of prose or one formula in item text."""

    text: str
    """Plain text, or LaTeX without its delimiters."""
    is_math: bool = False
    is_display: bool = False


class RenderedFormula(NamedTuple):
    """A formula as black glyph outlines. Sizes are in ems."""

    svg: bytes
    width: float
    height: float
    descent: float
    """The distance from the baseline to the bottom of the image."""


def escape_item_text(text: str) -> str:
    """Return item text that displays `text` literally."""
    return text.replace("$", r"\$")


def split_segments(text: str) -> list[Segment]:
    """Split item text into prose and math. An unpaired dollar sign is a literal character."""
    segments: list[Segment] = []
    start = 0
    for match in _MATH_PATTERN.finditer(text):
        if match.lastindex:
            segments.append(Segment(text[start : match.start()].replace(r"\$", "$")))
            segments.append(Segment(match[match.lastindex], True, match.lastindex == 1))
            start = match.end()
    segments.append(Segment(text[start:].replace(r"\$", "$")))
    return [segment for segment in segments if segment.text]


def join_segments(segments: list[Segment]) -> str:
    """Return the item text for `segments`. This is the inverse of `split_segments`."""
    delimiters = ["$$" if segment.is_display else "$" for segment in segments]
    return "".join(
        f"{delimiter}{segment.text}{delimiter}"
        if segment.is_math
        else escape_item_text(segment.text)
        for segment, delimiter in zip(segments, delimiters, strict=True)
    )


def has_unpaired_dollar(text: str) -> bool:
    """Return whether `text` has an unescaped dollar sign that delimits no formula."""
    return "$" in _MATH_PATTERN.sub("", text)


def split_paragraphs(text: str) -> list[list[Segment]]:
    """Split item text into paragraphs. Display math is one; a single newline is a space."""
    paragraphs: list[list[Segment]] = [[]]
    for segment in split_segments(text):
        if segment.is_display:
            paragraphs += [[segment], []]
        elif segment.is_math:
            paragraphs[-1].append(segment)
        else:
            blocks = [
                re.sub(r"[ \t\r\n]+", " ", block)
                for block in _BLANK_LINE_PATTERN.split(segment.text)
            ]
            paragraphs[-1].append(Segment(blocks[0]))
            paragraphs += [[Segment(block)] for block in blocks[1:]]
    return [paragraph for paragraph in map(_strip_paragraph, paragraphs) if paragraph]


def _strip_paragraph(paragraph: list[Segment]) -> list[Segment]:
    if paragraph:
        paragraph[0] = paragraph[0]._replace(text=paragraph[0].text.lstrip())
        if not paragraph[-1].is_math:
            paragraph[-1] = Segment(paragraph[-1].text.rstrip())
    return [segment for segment in paragraph if segment.text]


@lru_cache(maxsize=1024)
def typeset_formula(latex: str, is_display: bool = False) -> RenderedFormula:
    """Render `latex` as SVG, or raise `UserError` with the reason why it is invalid."""
    import ziamath

    tree = latex_to_mathml(latex, is_display)
    if _estimate_layout_cost(tree) > MAX_LAYOUT_COST:
        raise UserError("This formula is too deeply nested to typeset: {latex}", latex=latex[:60])
    apply_operator_spacing(tree)
    ziamath.config.svg2 = False  # Qt does not render SVG 2's <symbol>.
    ziamath.config.precision = 2
    try:
        with _RENDER_LOCK:
            patch_ziamath()
            drawing = ziamath.Math(tree, size=_FONT_SIZE, margin=_FONT_SIZE / 25)
            svg = drawing.svgxml()
        _draw_table_rules(drawing.node, svg)
        _, top, width, height = (float(n) / _FONT_SIZE for n in svg.attrib["viewBox"].split())
    except Exception as error:  # ziamath raises assertion and index errors on bad input.
        raise _create_incomplete_error(latex) from error
    if height <= 0 or width <= 0:
        raise _create_incomplete_error(latex)
    return RenderedFormula(tostring(svg, "unicode").encode(), width, height, top + height)


def latex_to_mathml(latex: str, is_display: bool = False) -> Element:
    """Return the MathML tree of `latex`, with namespaces removed from the tags."""
    return deepcopy(_parse_latex(latex, is_display))


@lru_cache(maxsize=256)
def _parse_latex(latex: str, is_display: bool) -> Element:
    """Return the tree that a formula's picture and plain text share. It must not be modified."""
    from ziamath.tex import tex2mml
    from ziamath.zmath import denamespace

    validate_formula_length(latex)
    _validate_braces(latex)
    try:
        tree: Element = denamespace(
            fromstring(tex2mml(_preprocess_latex(latex), inline=not is_display))
        )
    except Exception as error:  # latex2mathml's errors share no base class.
        raise _create_incomplete_error(latex) from error
    for node in tree.iter():
        if unknown_command := re.match(r"\\[A-Za-z]+", node.text or ""):
            raise UserError(
                "The command {command} is not known, in: {latex}",
                command=unknown_command[0],
                latex=latex,
            )
        if node.tag == "mtext":
            # ziamath draws a hyphen in text as a long rule, and fails on empty text.
            node.text = (node.text or "\u200a").replace("-", "‐")
    return tree


def validate_formula_length(latex: str) -> None:
    """Raise `UserError` if `latex` is longer than `MAX_FORMULA_LENGTH`."""
    if len(latex) > MAX_FORMULA_LENGTH:
        raise UserError("A formula may have at most {limit} characters.", limit=MAX_FORMULA_LENGTH)


def _create_incomplete_error(latex: str) -> UserError:
    return UserError("This maths is incomplete and cannot be typeset: {latex}", latex=latex)


def _validate_braces(latex: str) -> None:
    depth = 0
    for token in re.findall(r"\\.|[{}]", latex):
        depth += (token == "{") - (token == "}")
        if depth < 0:
            break
    if depth:
        raise UserError("The curly brackets do not pair up in: {latex}", latex=latex)


def _preprocess_latex(latex: str) -> str:
    def escape_for_xml(match: re.Match[str]) -> str:
        unescaped = re.sub(r"\\([%&#_$])", r"\1", match[0])
        command, brace, text = unescaped.partition("{")
        # latex2mathml reads text such as "45 min" as a TeX length, and drops its plain spaces.
        text = text.replace(" ", "\u00a0")
        return command + brace + text.replace("&", "&#38;").replace("<", "&#60;")

    latex = re.sub(r"\^\s*(?:\\circ\b|\{\s*\\circ\s*\})", "°", latex)
    latex = re.sub(r"(?<!\\)%", r"\\%", latex)  # % is a percent sign here, never a comment.
    return TEXT_COMMAND_PATTERN.sub(escape_for_xml, latex.replace("\n", " "))


def _estimate_layout_cost(node: Element) -> int:
    child_cost = sum(map(_estimate_layout_cost, node))
    return 1 + child_cost * (2 if node.tag in ("mrow", "mtd", "msqrt") else 1)


def apply_operator_spacing(tree: Element) -> None:
    """Add the TeX spacing that ziamath omits for signs, commas, bars, operators and tables."""
    for row in tree.iter():
        if row.tag == "mtable":
            row.attrib.setdefault("columnspacing", "1em")
            row.attrib.update(rowspacing="0.5em")
        follows_operand, bar_count = False, 0
        for node in row:
            text = (node.text or "").strip()
            if spaces := _get_operator_spacing(text, follows_operand, is_only_child=len(row) == 1):
                node.tag = "mo"
                node.attrib.update(lspace=spaces[0], rspace=spaces[1])
            if text == "|":
                bar_count += 1
                follows_operand = bar_count % 2 == 0
            elif node.tag != "mspace":
                follows_operand = node.tag != "mo" or text in _OPERAND_TERMINATORS
            if node.tag == "msub" and node[0].text == "log":
                node[1] = _append_space(node[1])


def _get_operator_spacing(
    symbol: str, follows_operand: bool, is_only_child: bool
) -> tuple[str, str] | None:
    if symbol in _SIGNS or symbol in _BINARY_OPERATORS:
        return ("0.22em", "0.22em") if follows_operand else ("0", "0")
    if symbol in (",", ";"):
        return ("0", "0" if is_only_child else "0.25em")  # A decimal comma is written {,}.
    return ("0", "0") if symbol in ("|", "°") else None


def _append_space(node: Element) -> Element:
    row = Element("mrow")
    row.extend([node, Element("mspace", width="0.2em")])
    return row


def _draw_table_rules(node: Any, svg: Element, x: float = 0, y: float = 0) -> None:
    """Draw a full grid in each table that specifies any rule, since ziamath draws none."""
    for child, (offset_x, offset_y) in zip(
        getattr(node, "nodes", ()), getattr(node, "nodexy", ()), strict=False
    ):
        _draw_table_rules(child, svg, x + offset_x, y + offset_y)
    if getattr(node, "mtag", "") != "mtable":
        return
    rules = node.element.get("rowlines", "") + node.element.get("columnlines", "")
    row_lengths = {len(row) for row in node.element}
    if "solid" not in rules or len(row_lengths) != 1:
        return
    column_count = row_lengths.pop()
    cells = list(zip(node.nodes, node.nodexy, strict=True))
    top, bottom = y - node.bbox.ymax, y - node.bbox.ymin
    lines = []
    for start in range(column_count, len(cells), column_count):
        row_top = min(
            offset_y - cell.bbox.ymax for cell, (_, offset_y) in cells[start : start + column_count]
        )
        lines.append(f"M {x:.1f} {y + row_top - _FONT_SIZE / 4:.1f} h {node.bbox.xmax:.1f}")
    for column in range(1, column_count):
        column_left = min(offset_x for _, (offset_x, _) in cells[column::column_count])
        lines.append(f"M {x + column_left - _FONT_SIZE / 2:.1f} {top:.1f} V {bottom:.1f}")
    SubElement(svg, "path", {"d": " ".join(lines), "stroke": "black", "stroke-width": "4"})


def to_plain_text(text: str) -> str:
    """Return item text as one line without LaTeX, for lists, reports and screen readers."""
    return " ".join(
        "".join(
            latex_to_plain_text(segment.text) if segment.is_math else segment.text
            for segment in paragraph
        )
        for paragraph in split_paragraphs(text)
    )


@lru_cache(maxsize=4096)
def latex_to_plain_text(latex: str) -> str:
    """Return `latex` in the linear notation that students type, such as `(x + 1)/2`."""
    try:
        return " ".join(_linearize_node(_parse_latex(latex, True)).split())
    except UserError, RecursionError:
        return latex


def _linearize_node(node: Element) -> str:
    child_texts = [_linearize_node(child) for child in node]
    match node.tag, child_texts:
        case "mfrac", [numerator, denominator]:
            return (
                f"{_parenthesize_if_compound(numerator)}/{_parenthesize_if_compound(denominator)}"
            )
        case "msup", [base, exponent]:
            return f"{base}^{_parenthesize_if_compound(exponent)} "
        case "msub" | "munder", [base, index] if node.tag == "msub" or node[1].tag != "mo":
            return f"{base.rstrip()}_{_parenthesize_if_compound(index)} "
        case "mroot", [base, degree]:
            return f"({base})^(1/{_parenthesize_if_compound(degree)})"
        case "msqrt", _:
            return f"√({''.join(child_texts)})"
        case "mtable", _:
            return "; ".join(child_texts)
        case "mtr", _:
            return " ".join(child_texts)
        case "mspace", _:
            return " "
    return _linearize_row(node, child_texts) if child_texts else _linearize_symbol(node)


def _linearize_row(row: Element, child_texts: list[str]) -> str:
    for index, child in enumerate(row):
        previous_text = child_texts[index - 1] if index else ""
        next_text = child_texts[index + 1] if index + 1 < len(child_texts) else ""
        if child.tag == "mfrac" and (next_text[:1].isalpha() or next_text[:1] == "("):
            child_texts[index] = f"({child_texts[index]})"
        elif child.tag == "mfrac" and previous_text.isdigit():
            child_texts[index] = f" {child_texts[index]}"  # A mixed number.
        elif child_texts[index] in _SIGNS and (
            previous_text.strip()[-1:].isalnum() or previous_text[-1:] == ")"
        ):
            child_texts[index] = f" {child_texts[index]} "
    return (
        re.sub(r" +(?=[)\]},;])", "", "".join(child_texts))
        if len(child_texts) > 1
        else child_texts[0].strip()
    )


def _linearize_symbol(node: Element) -> str:
    text = node.text or ""
    if text and (text in "=<>≤≥≠≈∈∪∩×÷" or (text.isalpha() and len(text) > 1)):
        return f" {text} "
    return text


def _parenthesize_if_compound(text: str) -> str:
    text = text.strip()
    return text if re.fullmatch(r"[\d.,]+|\w|√\(\w+\)", text) else f"({text})"
