"""Parsing of XML and HTML into element trees, and removal of what a browser would hide."""

import base64
import html
import re
from html.parser import HTMLParser
from xml.etree.ElementTree import Element, SubElement

from defusedxml import DefusedXmlException, ElementTree
from PIL import ImageColor

from cat_desktop.common.messages import UserError

MAX_NESTING_DEPTH = 100
MAX_TEXT_LENGTH = 50_000

_VOID_TAGS = {"br", "img", "hr", "input", "meta", "link", "col", "wbr", "source"}
_SELF_CLOSING_SIBLING_TAGS = {"p", "li", "td", "th", "tr"}
_WIRIS_CHARACTERS = str.maketrans("«»¨§`", "<>\"&'")
_HIDDEN_CLASSES = {
    "hidden", "hide", "d-none", "invisible", "accesshide", "sr-only", "visually-hidden",
    "screenreader-only", "hidden-readable", "MathJax_Preview", "katex-html", "qti-hidden",
    "qti-visually-hidden",
}  # fmt: skip
_HIDDEN_STYLE_PATTERN = re.compile(
    r"display\s*:\s*none|visibility\s*:\s*(hidden|collapse)|(left|text-indent)\s*:\s*-\d{4}"
    r"|(?<![\w-])(opacity|font-size)\s*:\s*0(\.0*)?[a-z%]*\s*(;|!|$)",
    re.IGNORECASE,
)


def parse_xml(content: str) -> Element:
    """Return the root of the XML document `content`, with namespaces removed from the tags."""
    try:
        root: Element = ElementTree.fromstring(content.lstrip())
    except DefusedXmlException as error:
        raise UserError("The file declares XML entities, which are not read.") from error
    except (ElementTree.ParseError, LookupError, ValueError) as error:
        raise UserError("The file is not well-formed XML: {reason}.", reason=str(error)) from error
    level_nodes = [root]
    for _ in range(MAX_NESTING_DEPTH):
        for node in level_nodes:
            node.tag = node.tag.rpartition("}")[2]
        level_nodes = [child for node in level_nodes for child in node]
    if level_nodes:
        raise _create_nesting_error()
    return root


def _create_nesting_error() -> UserError:
    return UserError("The markup is nested more than {limit} levels deep.", limit=MAX_NESTING_DEPTH)


class _HtmlTreeBuilder(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.open_elements = [Element("div")]

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        if tag in _SELF_CLOSING_SIBLING_TAGS and self.open_elements[-1].tag == tag:
            self.open_elements.pop()
        node = SubElement(
            self.open_elements[-1], tag.rpartition(":")[2], {k: v or "" for k, v in attrs}
        )
        if tag not in _VOID_TAGS:
            self.open_elements.append(node)
        if len(self.open_elements) > MAX_NESTING_DEPTH:
            raise _create_nesting_error()

    def handle_endtag(self, tag: str) -> None:
        for depth in range(len(self.open_elements) - 1, 0, -1):
            if self.open_elements[depth].tag == tag.rpartition(":")[2]:
                del self.open_elements[depth:]
                return

    def handle_data(self, data: str) -> None:
        parent = self.open_elements[-1]
        if len(parent):
            parent[-1].tail = (parent[-1].tail or "") + data
        else:
            parent.text = (parent.text or "") + data


def validate_text_length(source: str) -> None:
    """Raise `UserError` if `source`, without its embedded images, exceeds `MAX_TEXT_LENGTH`."""
    if len(source) > 8_000_000 or len(re.sub(r"data:[^\"']*", "", source)) > MAX_TEXT_LENGTH:
        raise UserError("The text is too long.")


def parse_html(source: str) -> Element:
    """Return a `div` with the HTML fragment `source`. Wiris formulas become MathML."""

    def embed_svg(match: re.Match[str]) -> str:
        # The HTML parser would lower-case attributes such as viewBox.
        return (
            f'<img src="data:image/svg+xml;base64,{base64.b64encode(match[0].encode()).decode()}">'
        )

    source = re.sub(r"<svg\b(?:(?!<svg\b).)*?</svg>", embed_svg, source, flags=re.DOTALL)
    source = re.sub(
        r"(?<![\"'])(?:«|&laquo;)math\b(?:(?!(?:«|&laquo;)math).)*?/math(?:»|&raquo;)",
        lambda match: html.unescape(match[0]).translate(_WIRIS_CHARACTERS),
        source,
        flags=re.DOTALL,
    )
    parser = _HtmlTreeBuilder()
    # Treat "x<y" as an unescaped inequality, not as a tag.
    tag_pattern = r"[\w:-]+((\s+(hidden|open|controls))*(\s+[\w:-]+\s*=[^<>]*|\s*/?))>"
    parser.feed(re.sub(rf"<(?![!/]|\?xml|{tag_pattern})", "&lt;", source))
    parser.close()
    return parser.open_elements[0]


def get_style(node: Element, name: str) -> str:
    """Return the lower-case value of the CSS property `name`, a pattern, in the inline style."""
    values = re.findall(rf"(?<![\w-])(?:{name})\s*:([^;!]*)", node.get("style", "").lower())
    return str(values[-1]).strip() if values else ""


def get_color(node: Element, is_background: bool = False) -> tuple[int, ...] | None:
    """Return the RGB text or background color that `node` sets, or None."""
    name = (
        get_style(node, "background(?:-color)?") or node.get("bgcolor", "")
        if is_background
        else get_style(node, "color") or node.get("color", "")
    )
    try:
        return ImageColor.getrgb(name)[:3]
    except ValueError:
        return None


def remove_hidden_elements(root: Element) -> bool:
    """Empty the elements under `root` that a reader cannot see. Return whether any had text."""
    hidden_selectors = {f".{name}" for name in _HIDDEN_CLASSES}
    for sheet in root.iter("style"):
        for rule in (sheet.text or "").split("}"):
            selectors, _, declarations = rule.partition("{")
            if _HIDDEN_STYLE_PATTERN.search(declarations):
                hidden_selectors.update(re.findall(r"[.#][\w-]+(?=\s*(?:,|$))", selectors))

    def remove(node: Element, background: tuple[int, ...]) -> bool:
        background = get_color(node, is_background=True) or background
        selectors = {f"#{node.get('id')}", *(f".{name}" for name in node.get("class", "").split())}
        is_invisible_color = get_style(node, "color") == "transparent" or (
            get_color(node) == background
        )
        if not (
            "hidden" in node.attrib
            or node.tag in ("template", "noscript")
            or (node.tag == "details" and "open" not in node.attrib)
            or not selectors.isdisjoint(hidden_selectors)
            or _HIDDEN_STYLE_PATTERN.search(node.get("style", ""))
            or is_invisible_color
        ):
            return sum(remove(child, background) for child in node) > 0
        # Canvas repeats each formula in a hidden element, for screen readers.
        has_text = bool("".join(node.itertext()).strip()) and node.find(".//math") is None
        node.tag, node.text, node[:], node.attrib = "span", "", [], {}
        return has_text

    return remove(root, (255, 255, 255))


def decode_wiris_attribute(value: str) -> Element:
    """Return the MathML element that Wiris stores in an image's attribute `value`."""
    return parse_html(value.translate(_WIRIS_CHARACTERS))
