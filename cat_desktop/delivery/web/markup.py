"""Item text and figures as element trees, from which the page builds its DOM.

A node is a string, or a list of a tag, its attributes and its children. Authors' text only ever
becomes a string node, and only allowed MathML tags and attributes pass. Math is sent as MathML,
which costs the host a seventh of the SVG outlines and is readable by screen readers.
"""

import base64
from collections.abc import Iterator
from functools import lru_cache
from typing import Any
from xml.etree.ElementTree import Element

from cat_desktop.common.messages import UserError
from cat_desktop.item_bank.typesetting import (
    Segment,
    apply_operator_spacing,
    latex_to_mathml,
    split_paragraphs,
)

Node = str | list[Any]

_MATHML_TAGS = frozenset(
    {
        "mfrac",
        "mi",
        "mmultiscripts",
        "mn",
        "mo",
        "mover",
        "mpadded",
        "mphantom",
        "mprescripts",
        "mroot",
        "mrow",
        "mspace",
        "msqrt",
        "mstyle",
        "msub",
        "msubsup",
        "msup",
        "mtable",
        "mtd",
        "mtext",
        "mtr",
        "munder",
        "munderover",
    }
)
_MATHML_ATTRIBUTES = frozenset(
    {
        "accent",
        "columnspan",
        "displaystyle",
        "fence",
        "form",
        "linethickness",
        "lspace",
        "mathvariant",
        "maxsize",
        "minsize",
        "movablelimits",
        "rowspan",
        "rspace",
        "scriptlevel",
        "stretchy",
        "width",
    }
)
_CLASS_BY_NOTATION = {"box": "box", "top": "overline", "bottom": "underline"}
_CLASS_BY_BAR_TAG = {"mover": "overline", "munder": "underline"}
_RELATIONS = frozenset("=<>≤≥≠≈≡⇒⇔")
_BREAK_OPERATORS = _RELATIONS | frozenset("+−±×÷,;")
_MIN_WRAPPED_ROW_LENGTH = 8
_THIN_SPACE, _THICK_SPACE = "0.17em", "0.28em"


def render_text(text: str) -> list[Node]:
    """Return the paragraphs of the item text `text`."""
    return [
        [
            "p",
            {"class": "display"} if paragraph[0].is_display else {},
            *_render_segments(paragraph),
        ]
        for paragraph in split_paragraphs(text)
    ]


def _render_segments(segments: list[Segment]) -> list[Node]:
    nodes: list[Node] = []
    for segment in segments:
        if segment.is_math:
            nodes.append(_render_formula(segment.text))
        elif nodes and isinstance(nodes[-1], list) and segment.text[0] in ".,;:?!)":
            # Punctuation joins the formula before it, or it could wrap onto a line of its own.
            nodes[-1:] = [[*nodes[-1], segment.text[0]], segment.text[1:]]
        else:
            nodes.append(segment.text)
    return nodes


@lru_cache(maxsize=4096)
def _render_formula(latex: str) -> Node:
    """Return `latex` as MathML, or as source text if it is invalid, as the window does."""
    try:
        tree = latex_to_mathml(latex, is_display=True)
        apply_operator_spacing(tree)
        row = tree[0] if len(tree) == 1 and tree[0].tag == "mrow" else tree
        # Display style inline too, so that fractions are full size.
        chunks = [["math", {"displaystyle": "true"}, *nodes] for nodes in _split_row(row)]
    except UserError, RecursionError:
        return latex
    return ["span", {"class": "formula"}, *chunks]


def _split_row(row: Element) -> Iterator[list[Node]]:
    """Yield the nodes of `row` in runs between which a line may break, as MathML never wraps."""
    nodes = _convert_children(row)
    if any(map(_is_stretchy_fence, row)):
        yield [["mrow", {}, *nodes]]  # Firefox stretches no fence that is a child of `math`.
        return
    start = depth = 0
    if len(row) >= _MIN_WRAPPED_ROW_LENGTH:
        for index, child in enumerate(row[:-1]):
            depth += (child.text in ("(", "[")) - (child.text in (")", "]"))
            if not depth and child.text in _BREAK_OPERATORS and index > start:
                yield nodes[start : index + 1]
                start = index + 1
    yield nodes[start:]


def _is_stretchy_fence(element: Element) -> bool:
    return element.text in ("(", "[", "{") and element.get("stretchy") != "false"


def _convert_children(parent: Element) -> list[Node]:
    """Convert the children of `parent`, spacing function names and relations as TeX does."""
    children = list(parent)
    for index, child in enumerate(children):
        if child.tag == "mo" and child.text in _RELATIONS and len(children) > 1:
            child.attrib.update(lspace=_THICK_SPACE, rspace=_THICK_SPACE)
        elif child.text in (".", "∞"):
            child.attrib.update(lspace="0", rspace="0")
        name = child[0] if child.tag in ("msub", "msup") and len(child) else child
        if name.tag == "mi" and len(name.text or "") > 1 and (name.text or "").isalpha():
            is_first = index == 0 or children[index - 1].tag == "mo"
            is_last = index + 1 == len(children) or children[index + 1].text == "("
            name.tag = "mo"
            name.set("lspace", "0" if is_first else _THIN_SPACE)
            name.set("rspace", "0" if is_last or child.tag == "msub" else _THIN_SPACE)
    return list(map(_convert_element, children))


def _convert_element(element: Element) -> Node:
    """Convert `element`, replacing what MathML Core lacks by classes of page.css."""
    tag, children = element.tag, _convert_children(element)
    attributes = {name: value for name, value in element.items() if name in _MATHML_ATTRIBUTES}
    if tag == "menclose":
        attributes["class"] = _CLASS_BY_NOTATION.get(element.get("notation", ""), "strike")
    elif tag in _CLASS_BY_BAR_TAG and len(element) == 2 and element[1].text == "―":
        return ["mrow", {"class": _CLASS_BY_BAR_TAG[tag]}, children[0]]
    elif tag == "mover":
        attributes.setdefault("accent", "true" if element[-1].tag == "mo" else "false")
    elif tag == "mtd" and element.get("columnalign") in ("left", "right"):
        attributes["class"] = element.attrib["columnalign"]
    elif tag == "mtable":
        attributes["displaystyle"] = "true"
        if "solid" in element.get("rowlines", "") + element.get("columnlines", ""):
            attributes["class"] = "ruled"
        elif element.get("columnspacing", "").startswith("0em"):
            attributes["class"] = "aligned"
    if element.text and not children:
        children = [element.text]
    return [tag if tag in _MATHML_TAGS else "mrow", attributes, *children]


def render_image(content: bytes, description: str) -> Node:
    """Return an `img` of PNG, JPEG or SVG `content`. A browser runs no script in an `img`."""
    subtype = {b"<s": "svg+xml", b"\xff\xd8": "jpeg"}.get(content[:2], "png")
    source = f"data:image/{subtype};base64,{base64.b64encode(content).decode()}"
    return ["img", {"src": source, "alt": description}]
