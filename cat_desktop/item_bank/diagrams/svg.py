"""Conversion of diagrams to SVG, from which screens, PDFs and browsers all paint."""

from html import escape

from cat_desktop.item_bank.item_presentation import Diagram, DiagramLabel, DiagramShape

_INK, _ACCENT = "#1a2330", "#1f5bb5"
# Fills are translucent, so that grid lines show through them.
_FILL_ATTRIBUTES = {
    "": 'fill="none"',
    "paper": 'fill="#ffffff"',
    "light": f'fill="{_ACCENT}" fill-opacity="0.1"',
    "medium": f'fill="{_ACCENT}" fill-opacity="0.35"',
    "ink": f'fill="{_INK}"',
}
_STROKE_ATTRIBUTES = {
    "": 'stroke="none"',
    "ink": f'stroke="{_INK}" stroke-width="1.4"',
    "accent": f'stroke="{_ACCENT}" stroke-width="1.6"',
    "leader": 'stroke="#525e6e" stroke-width="0.9"',
    "grid": 'stroke="#c3cbd6" stroke-width="0.8"',
}
FONT_PIXELS = 15
BASELINE_OFFSET = 5
"""The distance from a label's centre down to its baseline."""


def diagram_to_svg(diagram: Diagram, *, include_labels: bool = True) -> str:
    """Return `diagram` as a standalone SVG document on a white background."""
    size = f'width="{diagram.width:g}" height="{diagram.height:g}"'
    shapes = "".join(map(_format_shape, diagram.shapes))
    labels = "".join(map(_format_label, diagram.labels)) if include_labels else ""
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" {size} '
        f'viewBox="0 0 {diagram.width:g} {diagram.height:g}" stroke-linejoin="round" '
        f'font-family="Arial, Helvetica, sans-serif" font-size="{FONT_PIXELS}" '
        f'text-anchor="middle"><rect {size} fill="#ffffff"/>{shapes}{labels}</svg>'
    )


def _format_shape(shape: DiagramShape) -> str:
    path = "L".join(f"{x:g} {y:g}" for x, y in shape.points) + "Z" * shape.is_closed
    dashes = ' stroke-dasharray="5 4"' * shape.is_dashed
    style = f"{_FILL_ATTRIBUTES[shape.fill]} {_STROKE_ATTRIBUTES[shape.stroke]}{dashes}"
    return f'<path d="M{path}" {style}/>'


def _format_label(label: DiagramLabel) -> str:
    x, y = label.position
    # Short labels fit their clearance in any font, and would look distorted if stretched.
    length = f' textLength="{label.width:g}" lengthAdjust="spacingAndGlyphs"' * (
        len(label.text) > 8
    )
    position = f'x="{x:g}" y="{y + BASELINE_OFFSET:g}"'
    return f'<text {position} fill="{_INK}"{length}>{escape(label.text)}</text>'
