"""PDF documents. They ignore the theme and text scale, and can be built on any thread."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from PySide6.QtCore import QBuffer, QLocale, QMarginsF, QPointF
from PySide6.QtGui import QPageLayout, QPageSize, QPainter, QPdfWriter

from cat_desktop.common.progress import Progress, ignore_progress
from cat_desktop.expressions.answer_format import DecimalSeparator
from cat_desktop.item_bank.item_presentation import Answer, ItemPresentation
from cat_desktop.services.session import SkillEstimate
from cat_desktop.services.wording.estimates import format_meanings
from cat_desktop.ui.core.fonts import TextRecordingPainter
from cat_desktop.ui.core.formatting import get_decimal_separator, tr
from cat_desktop.ui.core.theme import LIGHT
from cat_desktop.ui.items.text_block import TextBlock, to_plain_paragraphs
from cat_desktop.ui.pdf.blocks import (
    DOTS_PER_INCH,
    Block,
    PaintFunction,
    add_hanging_label,
    create_print_font,
    indent_blocks,
    keep_together,
    layout_blank_fields,
    layout_skill_bar,
    layout_slip_row,
    layout_text,
)
from cat_desktop.ui.pdf.font_coverage import find_missing_fonts, missing_font_notifier
from cat_desktop.ui.pdf.items import ItemRenderer
from cat_desktop.ui.pdf.tables import Cell, layout_table

_MARGIN = 64
_BULLET_WIDTH = 22
_HEADING_FONT_SIZES = {1: 23, 2: 17, 3: 14}


@dataclass
class _Section:
    footer: str
    blocks: list[Block] = field(default_factory=list)


def _split_keep_together_groups(blocks: Sequence[Block]) -> Iterator[list[Block]]:
    """Yield the runs of `blocks` that `keep_with_next` joins."""
    group: list[Block] = []
    for block in blocks:
        group.append(block)
        if not block.keep_with_next:
            yield group
            group = []
    if group:
        yield group


def _paginate(blocks: Sequence[Block], page_height: float) -> list[list[Block]]:
    pages: list[list[Block]] = []
    used_height = page_height
    for group in _split_keep_together_groups(blocks):
        group_height = sum(block.height for block in group)
        if group_height <= page_height < used_height + group_height:
            used_height = page_height
        for block in group:
            if used_height + block.height > page_height:
                used_height = page_height
                if not block.paint:
                    continue
                pages.append([block.header] if block.header else [])
                used_height = block.header.height if block.header else 0
            if pages:
                pages[-1].append(block)
                used_height += block.height
    return pages


class Document:
    """A PDF that is built from top to bottom and then saved. Lengths are in 96ths of an inch.

    Only `add_item_text`, `add_item` and `Cell(has_math=True)` typeset text between dollar signs.
    `title` goes in the metadata and the footer. Call `add_heading` to show it on the page.
    With `is_duplex`, blank pages make each section start on a new sheet of a double-sided print.
    """

    def __init__(
        self,
        title: str,
        *,
        landscape: bool = False,
        decimal_separator: DecimalSeparator | None = None,
        is_duplex: bool = False,
    ) -> None:
        self._is_duplex = is_duplex
        self._title, self._decimal_separator = title, decimal_separator or get_decimal_separator()
        uses_letter_paper = QLocale.system().territory() in (
            QLocale.Country.UnitedStates,
            QLocale.Country.Canada,
        )
        page_size = QPageSize(
            QPageSize.PageSizeId.Letter if uses_letter_paper else QPageSize.PageSizeId.A4
        )
        orientations = QPageLayout.Orientation
        self._page_layout = QPageLayout(
            page_size, orientations.Landscape if landscape else orientations.Portrait, QMarginsF()
        )
        page_rect = self._page_layout.fullRectPixels(DOTS_PER_INCH)
        self.width = page_rect.width() - 2 * _MARGIN
        self.height = page_rect.height() - 2 * _MARGIN - 8
        self._sections = [_Section(title)]
        self._last_element_start = 0

    def _add_element(self, blocks: Sequence[Block], space_after: float = 10) -> None:
        self._append_blocks([*blocks, Block(space_after)])

    def _append_blocks(self, blocks: Sequence[Block]) -> None:
        self._last_element_start = len(self._sections[-1].blocks)
        self._sections[-1].blocks += blocks

    def add_section(self, footer: str) -> None:
        """Start a new page with its own `footer`, and restart the page numbers."""
        self._sections.append(_Section(footer))

    def clear_section(self) -> None:
        """Remove everything that was added to the current section."""
        self._sections[-1].blocks.clear()

    def count_section_pages(self) -> int:
        """Return the number of pages that the current section fills."""
        return len(_paginate(self._sections[-1].blocks, self.height))

    def keep_with_next(self) -> None:
        """Keep the last element on the same page as the start of the next one."""
        blocks = self._sections[-1].blocks
        start = self._last_element_start
        blocks[start:] = keep_together(blocks[start:], keep_with_next=True)

    def add_drawing(self, height: float, paint: PaintFunction) -> None:
        """Add a block of `height` that `paint` draws."""
        self._add_element([Block(height, paint)])

    def add_space(self, height: float) -> None:
        """Add vertical space, which is dropped at a page break."""
        self._add_element([], height)

    def add_heading(self, text: str, level: int = 1) -> None:
        """Add a heading of `level` 1 to 3, kept with the next element."""
        lines = layout_text(
            to_plain_paragraphs(text),
            create_print_font(_HEADING_FONT_SIZES[level], bold=True),
            self.width,
        )
        blocks = keep_together([Block(8), *lines, Block(6)], keep_with_next=True)
        self._append_blocks(blocks)

    def add_paragraph(self, text: str, *, muted: bool = False, bold: bool = False) -> None:
        """Add `text` literally, with no typesetting."""
        font = create_print_font(12 if muted else 14, bold=bold)
        self._add_element(
            layout_text(
                to_plain_paragraphs(text), font, self.width, LIGHT.muted if muted else LIGHT.text
            )
        )

    def add_bullet(self, symbol: str, text: str) -> None:
        """Add `text` literally, as a list entry after `symbol`."""
        font, paragraphs, width = (
            create_print_font(),
            to_plain_paragraphs(text),
            self.width - _BULLET_WIDTH,
        )
        label = TextBlock(to_plain_paragraphs(symbol), font, _BULLET_WIDTH)
        lines = layout_text(paragraphs, font, width)
        self._add_element(
            add_hanging_label(lines, label, TextBlock(paragraphs, font, width), _BULLET_WIDTH), 4
        )

    def add_item_text(self, text: str, indent: float = 0) -> None:
        """Add `text`, typesetting the maths between dollar signs."""
        self._add_element(
            indent_blocks(layout_text(text, create_print_font(), self.width - indent), indent)
        )

    def add_blank_fields(self, *captions: str) -> None:
        """Add a line to fill in by hand for each of `captions`, such as name, class and date."""
        self._add_element([layout_blank_fields(captions, self.width)])

    def add_item(
        self,
        presentation: ItemPresentation,
        number: str,
        answer: Answer | None = None,
        *,
        working_space: float = 56,
    ) -> None:
        """Add an item, on one page if it fits.

        Args:
            presentation: The item to print.
            number: Its label in the margin.
            answer: The student's answer, or None to leave the inputs blank.
            working_space: The height left above each blank answer line.
        """
        renderer = ItemRenderer(self.width, self._decimal_separator, working_space)
        self._append_blocks(renderer.layout_item(presentation, number, answer))

    def add_table(
        self,
        headers: Sequence[str],
        rows: Sequence[Sequence[str | Cell]],
        column_weights: Sequence[float] | None = None,
    ) -> None:
        """Add a table. `column_weights` are relative widths. By default the contents set them."""
        self._add_element(layout_table(headers, rows, self.width, column_weights), 14)

    def add_skill_bars(self, skill_estimates: Sequence[SkillEstimate]) -> None:
        """Add the sentence that defines `skill_estimates`, and a bar for each."""
        self.add_paragraph(format_meanings(skill_estimates), muted=True)
        self.keep_with_next()
        for estimate in skill_estimates:
            self._add_element(keep_together([layout_skill_bar(estimate, self.width)]))

    def add_slips(self, slips: Sequence[Sequence[str]], column_count: int = 3) -> None:
        """Add `slips` to cut out. Each is a few lines, the first bold and the last large."""
        rows = [slips[start : start + column_count] for start in range(0, len(slips), column_count)]
        self._add_element([layout_slip_row(row, column_count, self.width) for row in rows])

    def save(self, path: Path, progress: Progress = ignore_progress) -> int:
        """Write the PDF to `path` and return its page count. A painting error writes nothing."""
        pages: list[tuple[str, str, list[Block]]] = []
        for section in self._sections:
            section_pages = _paginate(section.blocks, self.height)
            if self._is_duplex and section_pages and len(pages) % 2:
                pages.append((tr("This page is blank on purpose."), "", []))
            pages += [
                (
                    section.footer,
                    tr("Page {page} of {pages}", page=number, pages=len(section_pages)),
                    page,
                )
                for number, page in enumerate(section_pages, 1)
            ]
        # Qt does not report why a write failed, so the PDF is buffered and Python writes the file.
        buffer = QBuffer()
        buffer.open(QBuffer.OpenModeFlag.WriteOnly)
        writer = QPdfWriter(buffer)
        writer.setTitle(self._title)
        writer.setCreator("CAT Desktop")
        writer.setResolution(DOTS_PER_INCH)
        writer.setPageLayout(self._page_layout)
        with (painter := TextRecordingPainter(writer)):
            painter.setRenderHint(QPainter.RenderHint.LosslessImageRendering)
            for index, (footer, page_label, page) in enumerate(pages):
                progress(index / len(pages))
                if index:
                    writer.newPage()
                self._paint_page(painter, page, footer, page_label)
        path.write_bytes(buffer.data().data())
        if missing_fonts := find_missing_fonts(painter.texts):
            missing_font_notifier.detected.emit(path, missing_fonts)
        return max(1, len(pages))

    def _paint_page(
        self, painter: QPainter, page: Sequence[Block], footer: str, page_label: str
    ) -> None:
        top = float(_MARGIN)
        for block in page:
            if block.paint:
                painter.save()
                painter.translate(_MARGIN + block.indent, top)
                block.paint(painter)
                painter.restore()
            top += block.height
        font, y = create_print_font(10), _MARGIN + self.height + 16
        label_block = TextBlock(to_plain_paragraphs(page_label), font, self.width)
        label_block.paint(
            painter, QPointF(_MARGIN + self.width - label_block.width, y), LIGHT.muted
        )
        footer_width = self.width - label_block.width - 20
        for line in TextBlock(to_plain_paragraphs(footer), font, footer_width).lines[:1]:
            line.paint(painter, QPointF(_MARGIN, y), LIGHT.muted)
