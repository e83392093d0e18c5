"""Performance patches for ziamath, whose layout would dominate the time between items.

None changes the picture: a test compares the pixels with and without them.
"""

from copy import deepcopy
from functools import cache
from types import SimpleNamespace
from typing import Any
from xml.etree.ElementTree import Element

_NON_STRETCHY_OPERATORS = frozenset("+-−±=≠≈<>≤≥·⋅×÷*,;.:!%°∈∪∩")


def _can_stretch(node: Element) -> bool:
    """Return whether `node` may hold a delimiter that stretches to the enclosing row's height."""
    if node.tag == "mrow":
        return False  # A nested row measures itself.
    text = (node.text or "").strip()
    if node.tag == "mo" and node.get("stretchy") == "false":
        return False
    if node.tag == "mfenced" or "stretchy" in node.attrib:
        return True
    if node.tag in ("mo", "mi") and not (text in _NON_STRETCHY_OPERATORS or text.isalnum()):
        return True
    return any(map(_can_stretch, node))


@cache
def _get_outline(glyph: Any) -> str:
    """Return the SVG path data of `glyph` in font units, with its origin at zero."""
    return str(glyph.svgpath(scale_factor=1 / glyph.funits_to_points(1)).get("d"))


@cache
def patch_ziamath() -> None:
    """Apply the patches, once per process."""
    from ziamath import drawable, styles, zmath
    from ziamath.nodes import mrow

    # ziamath formats every point of a glyph's outline each time that it is drawn.
    place_uncached = drawable.SimpleGlyph.place

    def place_glyph(glyph: Any, x: float, y: float, point_size: float) -> Any:
        if not glyph.operators:  # A space, or a tall delimiter assembled from other glyphs.
            return place_uncached(glyph, x, y, point_size)
        scale = point_size / glyph.font.info.layout.unitsperem
        transform = f"matrix({scale:g} 0 0 {scale:g} {x:.2f} {y:.2f})"
        return Element("path", d=_get_outline(glyph), transform=transform)

    drawable.SimpleGlyph.place = place_glyph

    # ziamath serializes and reparses each formula to remove its <mstyle>, even if it has none.
    apply_styles = zmath.apply_mstyle
    zmath.apply_mstyle = lambda tree: tree if tree.find(".//mstyle") is None else apply_styles(tree)

    # ziamath also copies each child of a row in that way.
    mrow.ET = SimpleNamespace(**vars(mrow.ET) | {"tostring": deepcopy, "fromstring": lambda x: x})

    # ziamath deep-copies the parent's style for every node, but only reads the copy.
    styles.asdict = vars

    # ziamath lays out each row a second time to size its delimiters, even if it has none.
    if measure_height := getattr(mrow.Mrow, "_get_height_nostretch", None):

        def measure_if_needed(row: Any, line: list[Element], **options: Any) -> Any:
            return (
                measure_height(row, line, **options) if any(map(_can_stretch, line)) else (0.0, 0.0)
            )

        mrow.Mrow._get_height_nostretch = measure_if_needed
