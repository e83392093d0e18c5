"""Layout and vector painting of text with typeset math, for the screen and PDF output."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import (
    QColor,
    QFont,
    QFontMetricsF,
    QPainter,
    QTextCharFormat,
    QTextLayout,
    QTextLine,
    QTextOption,
)
from PySide6.QtSvg import QSvgRenderer

from cat_desktop.common.messages import UserError
from cat_desktop.item_bank.typesetting import (
    RenderedFormula,
    Segment,
    split_paragraphs,
    split_segments,
    to_plain_text,
    typeset_formula,
)
from cat_desktop.ui.core.fonts import TextRecordingPainter

# The math font has smaller glyphs than a screen font of the same size.
MATH_SCALE = 1.16
# Qt lays out a no-break space stretched to each formula's width; the formula is painted on it.
_PLACEHOLDER = "\u00a0"

Paragraphs = Sequence[Sequence[Segment]]


def resize_font(font: QFont, pixel_size: float, *, bold: bool = False) -> QFont:
    """Return a copy of `font` with `pixel_size`."""
    resized_font = QFont(font)
    resized_font.setPixelSize(max(1, round(pixel_size)))
    resized_font.setWeight(QFont.Weight.DemiBold if bold else QFont.Weight.Normal)
    return resized_font


def to_plain_paragraphs(text: str) -> Paragraphs:
    """Wrap `text` as literal paragraphs: dollar signs are not math, and line breaks are kept."""
    return [[Segment(text.replace("\r\n", "\n").replace("\n", "\u2028"))]]


@lru_cache(maxsize=256)
def _recolor_svg(svg: bytes, color: str) -> bytes:
    quoted_color = f'"{color}"'.encode()
    # Qt's PDF engine outlines a path even with an empty pen, which triples the size of a glyph.
    # Different opacities make Qt fill and stroke separately, and then it skips the empty pen.
    svg = svg.replace(b' transform="matrix(', b' stroke-opacity="0" transform="matrix(')
    return svg.replace(b'"black"', quoted_color).replace(
        b"<svg ", b"<svg fill=" + quoted_color + b" ", 1
    )


@dataclass(frozen=True)
class _InlineFormula:
    formula: RenderedFormula
    em: float
    index: int
    """The index of its placeholder, in the UTF-16 code units that Qt uses."""

    @property
    def width(self) -> float:
        return self.formula.width * self.em

    @property
    def ascent(self) -> float:
        return (self.formula.height - self.formula.descent) * self.em

    @property
    def descent(self) -> float:
        return self.formula.descent * self.em


@dataclass(frozen=True)
class Line:
    """One laid-out line of a `TextBlock`, in the block's coordinates."""

    top: float
    baseline: float
    bottom: float
    left: float
    text_line: QTextLine
    formulas: list[_InlineFormula]
    layout: QTextLayout
    """Keeps `text_line` valid."""

    def paint(self, painter: QPainter, origin: QPointF, color: str) -> None:
        x, y = origin.x() + self.left, origin.y() + self.baseline
        painter.setPen(QColor(color))
        self.text_line.draw(painter, QPointF(x, y - self.text_line.ascent()))
        if isinstance(painter, TextRecordingPainter):
            painter.texts.add(self.layout.text())
        for inline_formula in self.formulas:
            formula, em = inline_formula.formula, inline_formula.em
            start = min(
                _get_cursor_x(self.text_line, inline_formula.index),
                _get_cursor_x(self.text_line, inline_formula.index + 1),
            )
            top = y - inline_formula.ascent
            target_rect = QRectF(x + start, top, inline_formula.width, formula.height * em)
            QSvgRenderer(_recolor_svg(formula.svg, color)).render(painter, target_rect)


def _get_cursor_x(line: QTextLine, index: int) -> float:
    x: float = line.cursorToX(index)[0]  # type: ignore[index]
    return x


class TextBlock:
    """Text wrapped to `width`. Oversized formulas shrink, and invalid ones show as source."""

    def __init__(self, text: str | Paragraphs, font: QFont, width: float) -> None:
        self.lines: list[Line] = []
        self.height = 0.0
        self.width = 0.0
        """The width of the longest line."""
        self._font, self._max_width = font, max(1.0, width)
        self._em = font.pixelSize()
        self._metrics = QFontMetricsF(font)
        for paragraph in split_paragraphs(text) if isinstance(text, str) else text:
            if self.lines:
                self.height += 0.6 * self._em
            self._add_paragraph(paragraph)

    def paint(self, painter: QPainter, origin: QPointF, color: str) -> None:
        """Paint the block with its top left corner at `origin`."""
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        for line in self.lines:
            line.paint(painter, origin, color)

    def _add_paragraph(self, paragraph: Sequence[Segment]) -> None:
        text, formulas = self._substitute_placeholders(paragraph)
        layout = QTextLayout(text, self._font)
        option = QTextOption()
        option.setWrapMode(QTextOption.WrapMode.WrapAtWordBoundaryOrAnywhere)
        layout.setTextOption(option)
        layout.setCacheEnabled(True)
        layout.setFormats(
            [self._create_placeholder_format(inline_formula) for inline_formula in formulas]
        )
        layout.beginLayout()
        while (line := layout.createLine()).isValid():
            line.setLineWidth(self._max_width)
            character_range = range(line.textStart(), line.textStart() + line.textLength())
            unused_width = max(0.0, self._max_width - line.naturalTextWidth())
            indent = min(unused_width, 1.5 * self._em) if paragraph[0].is_display else 0.0
            self._append_line(
                layout,
                line,
                [
                    inline_formula
                    for inline_formula in formulas
                    if inline_formula.index in character_range
                ],
                indent,
            )
        layout.endLayout()

    def _substitute_placeholders(
        self, paragraph: Sequence[Segment]
    ) -> tuple[str, list[_InlineFormula]]:
        fragments, utf16_length, formulas = [], 0, []
        for segment in paragraph:
            formula = _typeset_segment(segment)
            if formula:
                em = min(
                    MATH_SCALE * self._em, max(1.0, self._max_width - self._em / 2) / formula.width
                )
                formulas.append(_InlineFormula(formula, em, utf16_length))
            fragments.append(_PLACEHOLDER if formula else segment.text)
            utf16_length += len(fragments[-1].encode("utf-16-le", "replace")) // 2
        return "".join(fragments), formulas

    def _create_placeholder_format(self, inline_formula: _InlineFormula) -> QTextLayout.FormatRange:
        char_format = QTextCharFormat()
        char_format.setFontLetterSpacingType(QFont.SpacingType.AbsoluteSpacing)
        extra_spacing = inline_formula.width - self._metrics.horizontalAdvance(_PLACEHOLDER)
        char_format.setFontLetterSpacing(extra_spacing)
        format_range = QTextLayout.FormatRange()
        format_range.start = inline_formula.index
        format_range.length = 1
        format_range.format = char_format
        return format_range

    def _append_line(
        self,
        layout: QTextLayout,
        text_line: QTextLine,
        formulas: list[_InlineFormula],
        indent: float,
    ) -> None:
        ascents = [inline_formula.ascent for inline_formula in formulas]
        descents = [inline_formula.descent for inline_formula in formulas]
        leading = 0.1 * self._em
        baseline = round(self.height + leading + max([text_line.ascent(), *ascents]))
        bottom = baseline + leading + max([text_line.descent(), *descents])
        self.lines.append(Line(self.height, baseline, bottom, indent, text_line, formulas, layout))
        self.height = bottom
        self.width = max(self.width, indent + text_line.naturalTextWidth())


def _typeset_segment(segment: Segment) -> RenderedFormula | None:
    if not segment.is_math:
        return None
    try:
        # Use display style inline too, so that fractions are full size.
        return typeset_formula(segment.text, True)
    except UserError:
        return None


def precache_text(text: str) -> None:
    """Fill the typesetting caches for `text`. It may be called on any thread."""
    to_plain_text(text)
    for segment in split_segments(text):
        _typeset_segment(segment)
