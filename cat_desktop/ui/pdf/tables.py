"""Printed tables. Cells wrap, and the header row repeats on each page."""

from collections.abc import Sequence
from dataclasses import dataclass

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QFont, QPainter

from cat_desktop.ui.core.theme import LIGHT
from cat_desktop.ui.items.text_block import Line, TextBlock, to_plain_paragraphs
from cat_desktop.ui.pdf.blocks import Block, create_print_font, draw_rule

_PADDING = 4
_MAX_BLOCK_HEIGHT = 300
_WIDTH_SAMPLE_SIZE = 60


@dataclass(frozen=True)
class Cell:
    """A table cell with formatting."""

    text: str
    has_math: bool = False
    """Whether to typeset the parts of `text` between dollar signs."""
    background: str = ""
    """The name of one of the theme's colors."""

    def layout_text(self, font: QFont, width: float) -> TextBlock:
        """Return `text` wrapped to `width`."""
        return TextBlock(
            self.text if self.has_math else to_plain_paragraphs(self.text), font, width
        )


def _compute_column_widths(
    rows: Sequence[Sequence[Cell]], font: QFont, width: float
) -> list[float]:
    """Give narrow columns their preferred width, and divide the remainder among the wide ones."""
    sample = [rows[0], *rows[1 :: max(1, len(rows) // _WIDTH_SAMPLE_SIZE)]]
    preferred_widths = [
        1.15 * max(cell.layout_text(font, width).width for cell in cells) + 3 * _PADDING
        for cells in zip(*sample, strict=True)
    ]
    widths, remaining_width = list(preferred_widths), width
    for assigned_count, index in enumerate(
        sorted(range(len(preferred_widths)), key=preferred_widths.__getitem__)
    ):
        widths[index] = min(
            preferred_widths[index], remaining_width / (len(preferred_widths) - assigned_count)
        )
        remaining_width -= widths[index]
    return widths


def _layout_row(
    cells: Sequence[Cell], widths: Sequence[float], font: QFont, header: Block | None
) -> list[Block]:
    """Return one block, or several if the row is tall enough to need a page break inside it."""
    columns = [
        cell.layout_text(font, width - 2 * _PADDING).lines
        for cell, width in zip(cells, widths, strict=True)
    ]
    blocks: list[Block] = []
    while not blocks or any(columns):
        block_lines = [
            [
                line
                for line in lines
                if line is lines[0] or line.bottom - lines[0].top < _MAX_BLOCK_HEIGHT
            ]
            for lines in columns
        ]
        columns = [
            lines[len(consumed_lines) :]
            for lines, consumed_lines in zip(columns, block_lines, strict=True)
        ]
        blocks.append(
            _layout_row_segment(
                cells, block_lines, widths, header, has_bottom_rule=not any(columns)
            )
        )
    return blocks


def _layout_row_segment(
    cells: Sequence[Cell],
    columns: Sequence[Sequence[Line]],
    widths: Sequence[float],
    header: Block | None,
    has_bottom_rule: bool,
) -> Block:
    nonempty_columns = [lines for lines in columns if lines]
    ascent = max((lines[0].baseline - lines[0].top for lines in nonempty_columns), default=12)
    descent = max((lines[-1].bottom - lines[0].baseline for lines in nonempty_columns), default=4)
    height = ascent + descent + 2 * _PADDING

    def paint(painter: QPainter) -> None:
        left = 0.0
        for cell, lines, width in zip(cells, columns, widths, strict=True):
            if cell.background:
                painter.fillRect(
                    QRectF(left, 0, width, height), QColor(getattr(LIGHT, cell.background))
                )
            for line in lines:
                origin = QPointF(left + _PADDING, _PADDING + ascent - lines[0].baseline)
                line.paint(painter, origin, LIGHT.text)
            left += width
        if has_bottom_rule:
            draw_rule(painter, 0, left, height, LIGHT.line)

    return Block(height, paint, keep_with_next=header is None, header=header)


def layout_table(
    headers: Sequence[str],
    rows: Sequence[Sequence[str | Cell]],
    width: float,
    column_weights: Sequence[float] | None,
) -> list[Block]:
    """Return the blocks of a table. If `column_weights` is None, the contents set the widths."""
    font_size = 12 if len(headers) <= 8 else 10
    font = create_print_font(font_size)
    header_cells = [Cell(title, background="sunken") for title in headers]
    body = [[Cell(cell) if isinstance(cell, str) else cell for cell in row] for row in rows]
    column_weights = column_weights or _compute_column_widths([header_cells, *body], font, width)
    widths = [width * weight / sum(column_weights) for weight in column_weights]
    header_blocks = _layout_row(header_cells, widths, create_print_font(font_size, bold=True), None)
    return header_blocks + [
        block for cells in body for block in _layout_row(cells, widths, font, header_blocks[0])
    ]
