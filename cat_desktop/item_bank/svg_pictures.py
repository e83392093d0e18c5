"""Validation of SVG pictures, which may contain only static, self-contained drawing."""

import re
from xml.etree.ElementTree import Element, ParseError, tostring

from defusedxml.ElementTree import fromstring

from cat_desktop.common.messages import UserError

MAX_ELEMENT_COUNT = 20_000
MAX_NESTING_DEPTH = 32
_NAMESPACE = "http://www.w3.org/2000/svg"
_ALLOWED_TAG_PATTERN = re.compile(
    "svg|g|defs|title|desc|style|symbol|use|marker|clipPath|path|rect|circle|ellipse|line"
    "|polyline|polygon|text|tspan|linearGradient|radialGradient|stop"
)
# A backslash is a CSS escape, which could spell any of the others.
_EXTERNAL_CSS_PATTERN = re.compile(r"""url\((?!\s*['"]?#)|@import|image-set|\\""", re.IGNORECASE)


def normalize_svg(content: bytes, name: str) -> bytes:
    """Return `content` without editor metadata, starting with `<svg`. Errors cite `name`."""
    try:
        root = fromstring(content)
    except (ParseError, ValueError, LookupError) as error:
        raise UserError("{name} is not a whole SVG picture.", name=name) from error
    if root.tag not in ("svg", f"{{{_NAMESPACE}}}svg"):
        raise UserError("{name} is not a whole SVG picture.", name=name)
    _normalize_element(root, name, 0)
    _validate_expanded_size(root, name)
    root.set("xmlns", _NAMESPACE)
    # Qt resolves `use` only through the XLink attribute.
    for element in root.iter():
        if "href" in element.attrib:
            element.set("{http://www.w3.org/1999/xlink}href", element.attrib.pop("href"))
    return (
        tostring(root, encoding="unicode")
        .replace("ns0:", "xlink:")
        .replace(":ns0=", ":xlink=")
        .encode()
    )


def _normalize_element(element: Element, name: str, depth: int) -> None:
    if depth > MAX_NESTING_DEPTH:
        raise _create_complexity_error(name)
    element.tag = element.tag.removeprefix(f"{{{_NAMESPACE}}}")
    element.attrib = {
        key.rpartition("}")[2]: value
        for key, value in element.attrib.items()
        if not key.startswith("{") or key.endswith("}href")
    }
    styles = [*element.attrib.values(), *(element.itertext() if element.tag == "style" else ())]
    if (
        not _ALLOWED_TAG_PATTERN.fullmatch(element.tag)
        or any(key.lower().startswith("on") for key in element.attrib)
        or not element.get("href", "#").startswith("#")
        or _EXTERNAL_CSS_PATTERN.search("".join(styles))
    ):
        raise UserError(
            "{name} has a script, a link or an effect in its <{tag}> element. Save it as PNG.",
            name=name,
            tag=element.tag,
        )
    element[:] = [
        child
        for child in element
        if not re.match(r"\{|metadata$", child.tag.removeprefix(f"{{{_NAMESPACE}}}"))
    ]
    for child in element:
        _normalize_element(child, name, depth + 1)


def _validate_expanded_size(root: Element, name: str) -> None:
    """Count elements with references expanded, which also rejects reference cycles."""
    element_by_id = {element.get("id"): element for element in root.iter()}
    pending = [root]
    for _ in range(MAX_ELEMENT_COUNT):
        if not pending:
            return
        element = pending.pop()
        target_ids = re.findall(r"#([^\s'\")]+)", " ".join(element.attrib.values()))
        pending += [*element, *(element_by_id[key] for key in target_ids if key in element_by_id)]
        if len(pending) > MAX_ELEMENT_COUNT:
            break
    raise _create_complexity_error(name)


def _create_complexity_error(name: str) -> UserError:
    return UserError("The picture {name} is too complex. Save it as PNG.", name=name)
