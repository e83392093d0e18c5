"""Layout blocks. A block spans the page's width and is never split across pages."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QFont, QGuiApplication, QImage, QPainter, QPen

from cat_desktop.services.session import SkillEstimate
from cat_desktop.services.wording.estimates import describe_estimate, format_estimate
from cat_desktop.ui.core.theme import LIGHT
from cat_desktop.ui.core.widgets.skill_bars import paint_bar
from cat_desktop.ui.items.text_block import (
    Line,
    Paragraphs,
    TextBlock,
    resize_font,
    to_plain_paragraphs,
)

DOTS_PER_INCH = 96
BODY_FONT_SIZE = 14
"""In pixels, which is 10.5 points."""

PaintFunction = Callable[[QPainter], object]


@dataclass(frozen=True)
class Block:
    """The unit of pagination. Lengths are in pixels at `DOTS_PER_INCH`."""

    height: float
    paint: PaintFunction | None = None
    """Paints the block with its top left corner at the origin. None for a spacer."""
    indent: float = 0
    keep_with_next: bool = False
    header: Block | None = None
    """A block that is repeated above this one when this one starts a page."""


def create_print_font(pixel_size: float = BODY_FONT_SIZE, *, bold: bool = False) -> QFont:
    """Return the application's font at `pixel_size`, without hinting."""
    font = resize_font(QGuiApplication.font(), pixel_size, bold=bold)
    font.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
    return font


def keep_together(blocks: Sequence[Block], *, keep_with_next: bool = False) -> list[Block]:
    """Return copies of `blocks` that share a page, with the next block too if `keep_with_next`."""
    last_index = len(blocks) - 1
    return [
        replace(block, keep_with_next=keep_with_next or index < last_index)
        for index, block in enumerate(blocks)
    ]


def indent_blocks(blocks: Sequence[Block], indent: float) -> list[Block]:
    """Return copies of `blocks` moved right by `indent`."""
    return [replace(block, indent=block.indent + indent) for block in blocks]


def layout_text(
    text: str | Paragraphs, font: QFont, width: float, color: str = LIGHT.text
) -> list[Block]:
    """Return one block for each line of `text` when wrapped to `width`."""

    def paint(line: Line, top: float, painter: QPainter) -> None:
        line.paint(painter, QPointF(0, -top), color)

    lines = TextBlock(text, font, width).lines
    line_tops = [0.0, *(line.bottom for line in lines)]
    return [
        Block(line.bottom - top, partial(paint, line, top))
        for line, top in zip(lines, line_tops, strict=False)
    ]


def add_hanging_label(
    blocks: list[Block], label: TextBlock, body: TextBlock, gutter: float
) -> list[Block]:
    """Indent `blocks` by `gutter`, and paint `label` there on the first baseline of `body`."""
    first_block = blocks[0]
    baseline_offset = body.lines[0].baseline - label.lines[0].baseline if body.lines else 0

    def paint(painter: QPainter) -> None:
        label.paint(painter, QPointF(-gutter, baseline_offset), LIGHT.text)
        if first_block.paint:
            first_block.paint(painter)

    return indent_blocks([replace(first_block, paint=paint), *blocks[1:]], gutter)


def draw_rule(
    painter: QPainter, left: float, right: float, y: float, color: str = LIGHT.outline
) -> None:
    """Draw a horizontal line from `left` to `right` at `y`."""
    painter.setPen(QPen(QColor(color), 0.7))
    painter.drawLine(QPointF(left, y), QPointF(right, y))


def layout_image(image: QImage, max_size: QSizeF) -> Block:
    """Return a block that shows `image`, scaled down if it exceeds `max_size`."""
    natural_size = QSizeF(image.size())
    size = natural_size.scaled(natural_size.boundedTo(max_size), Qt.AspectRatioMode.KeepAspectRatio)
    return Block(size.height(), lambda painter: painter.drawImage(QRectF(QPointF(), size), image))


def layout_skill_bar(estimate: SkillEstimate, width: float) -> Block:
    """Return a block with the name, bar and value of `estimate`."""
    name_label = TextBlock(to_plain_paragraphs(estimate.name), create_print_font(13), 0.32 * width)
    value_label = TextBlock(
        to_plain_paragraphs(f"{format_estimate(estimate)} · {describe_estimate(estimate)}"),
        create_print_font(13),
        0.46 * width,
    )

    def paint(painter: QPainter) -> None:
        name_label.paint(painter, QPointF(), LIGHT.text)
        value_label.paint(painter, QPointF(0.54 * width, 0), LIGHT.text)
        paint_bar(
            painter, QRectF(0.34 * width, 5, 0.18 * width, 9), estimate, estimate.value, LIGHT
        )

    return Block(max(name_label.height, value_label.height) + 6, paint)


def layout_blank_fields(captions: Sequence[str], width: float) -> Block:
    """Return a row of `captions`, each with a line to write on. The first has double width."""
    column_width = width / (len(captions) + 1)

    def paint(painter: QPainter) -> None:
        for index, caption in enumerate(captions):
            left = column_width * (index + 1) if index else 0
            label = TextBlock(to_plain_paragraphs(caption), create_print_font(), column_width)
            label.paint(painter, QPointF(left, 14), LIGHT.text)
            draw_rule(
                painter, left + label.width + 6, column_width * (index + 2) - 12, 14 + label.height
            )

    return Block(48, paint)


def layout_slip_row(slips: Sequence[Sequence[str]], column_count: int, width: float) -> Block:
    """Return one row of `slips` to cut out, each with a bold first line and a large last line."""
    slip_width, padding = width / column_count, 12

    def layout_line(lines: Sequence[str], index: int) -> TextBlock:
        font = create_print_font(20 if index == len(lines) - 1 else 13, bold=index == 0)
        return TextBlock(to_plain_paragraphs(lines[index]), font, slip_width - 2 * padding)

    slip_blocks = [[layout_line(lines, index) for index in range(len(lines))] for lines in slips]
    height = 2 * padding + max(sum(line.height for line in slip) for slip in slip_blocks)

    def paint(painter: QPainter) -> None:
        for index, slip in enumerate(slip_blocks):
            painter.setPen(QPen(QColor(LIGHT.outline), 0.7, Qt.PenStyle.DashLine))
            painter.drawRect(QRectF(index * slip_width, 0, slip_width, height))
            top = float(padding)
            for line in slip:
                line.paint(painter, QPointF(index * slip_width + padding, top), LIGHT.text)
                top += line.height

    return Block(height, paint)
