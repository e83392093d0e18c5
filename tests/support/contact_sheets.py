"""Renders a bank's items with their keys, hints and solutions as PNG contact sheets.

Usage: python -m tests.support.contact_sheets BANK OUTPUT_DIRECTORY [--match GLOB] [--draws N]
"""

import argparse
import os
from fnmatch import fnmatch
from itertools import batched
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtGui import QImage, QPainter
from PySide6.QtWidgets import QApplication

from cat_desktop.item_bank.item_generator import generate_item
from cat_desktop.item_bank.serialization import load_bank
from cat_desktop.item_bank.typesetting import escape_item_text
from cat_desktop.ui.pdf.blocks import create_print_font, layout_text
from cat_desktop.ui.pdf.items import ItemRenderer

CELL_WIDTH, MARGIN, COLUMN_COUNT = 470, 12, 4


def layout_instance(instance, include_keys):
    """Return the blocks of one cell: the id, the printed item and, optionally, its keys."""
    blocks = layout_text(
        escape_item_text(instance.item_id), create_print_font(12, bold=True), CELL_WIDTH
    )
    blocks += ItemRenderer(CELL_WIDTH, "point", 0).layout_item(instance.presentation, "•", None)
    notes = {
        "Key": "; ".join(instance.formatted_keys),
        "Hint": instance.hint,
        "Solution": instance.solution,
    }
    for name, text in notes.items():
        if text and include_keys:
            blocks += layout_text(f"{name}: {text}", create_print_font(13), CELL_WIDTH, "#166b44")
    return blocks


def render_sheet(cells):
    """Return an image of `cells`, each a list of blocks, in rows of `COLUMN_COUNT`."""
    rows = list(batched(cells, COLUMN_COUNT, strict=False))
    heights = [
        max(sum(block.height for block in cell) for cell in row) + 2 * MARGIN for row in rows
    ]
    image = QImage(
        COLUMN_COUNT * (CELL_WIDTH + 2 * MARGIN), round(sum(heights)), QImage.Format.Format_RGB32
    )
    image.fill(Qt.GlobalColor.white)
    with QPainter(image) as painter:
        for row_index, row in enumerate(rows):
            for column_index, cell in enumerate(row):
                top = sum(heights[:row_index]) + MARGIN
                for block in cell:
                    if block.paint:
                        painter.save()
                        painter.translate(
                            column_index * (CELL_WIDTH + 2 * MARGIN) + MARGIN + block.indent, top
                        )
                        block.paint(painter)
                        painter.restore()
                    top += block.height
    return image


def main():
    """Write the sheets that the command line asks for, and print their paths."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("bank")
    parser.add_argument("output_directory", type=Path)
    parser.add_argument("--match", default="*", help="a glob for item ids, skill ids or files")
    parser.add_argument("--draws", type=int, default=1, help="instances of each item")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--per-sheet", type=int, default=16)
    parser.add_argument("--no-keys", action="store_true", help="show only the questions")
    arguments = parser.parse_args()
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    _application = QApplication.instance() or QApplication([])
    bank = load_bank(arguments.bank)
    cells = (
        layout_instance(
            generate_item(bank, item.id, arguments.seed + offset), not arguments.no_keys
        )
        for item in bank.items
        if any(fnmatch(name, arguments.match) for name in (item.id, item.file, *item.skills))
        for offset in range(arguments.draws)
    )
    arguments.output_directory.mkdir(parents=True, exist_ok=True)
    for number, sheet_cells in enumerate(batched(cells, arguments.per_sheet, strict=False), 1):
        path = arguments.output_directory / f"sheet-{number:03}.png"
        render_sheet(sheet_cells).save(str(path))
        print(path)


if __name__ == "__main__":
    main()
