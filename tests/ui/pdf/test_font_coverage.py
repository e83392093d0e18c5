"""Names print if an installed font has their letters. Otherwise the missing font is named."""

import json
import os
import subprocess
import sys
from xml.sax.saxutils import escape

import pytest
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.ttGlyphPen import TTGlyphPen
from PySide6.QtWidgets import QLabel

from cat_desktop.ui.pdf.font_coverage import find_missing_fonts
from tests.support.paths import PROJECT_DIRECTORY
from tests.support.ui.dashboard_driver import (
    accept_dialog,
    create_file_handler,
    handle_dialogs,
    log_in_teacher,
)

NAMES_IN_BUNDLED_FONT = [
    *("Žofie Nguyễn", "Ελένη", "Олена Қасымова", "محمد عبد الله", "علی\u200cرضا", "שָׂרָה"),
    "Zoe\u0308\u00a0\u00ad\U000e0100\tO’Neill",
]
FAMILY_BY_NAME = {
    "نور ہاشمی": "Noto Sans Arabic",
    "শ্রাবন্তী": "Noto Sans Bengali",
    "김민준": "Noto Sans CJK",
    "प्रिया": "Noto Sans Devanagari",
    "ኃይሌ": "Noto Sans Ethiopic",
    "முருகன்": "Noto Sans Tamil",
    "สมศักดิ์": "Noto Sans Thai",
}
OTHER_CJK_NAMES = ["王秀英 8B", "ジョン・リー", "𠮷田 さくら"]
# Fontconfig reads its settings once, so each set of installed fonts needs a process of its own.
SAVE_SCRIPT = """
import json, sys
from pathlib import Path
from cat_desktop.ui.app import create_application
from cat_desktop.ui.pdf.document import Document
from cat_desktop.ui.pdf.font_coverage import missing_font_notifier
create_application()
path, names = Path(sys.argv[1]), json.loads(sys.argv[2])
elements = {
    "slips": lambda document: document.add_slips([[name, "PIN"] for name in names]),
    "headings": lambda document: [document.add_heading(name) for name in names],
    "table": lambda document: document.add_table(["Name"], [[name] for name in names]),
    "footers": lambda document: [
        (document.add_section(name), document.add_paragraph("Text")) for name in names
    ],
    "drawing": lambda document: document.add_drawing(
        20, lambda painter: [painter.drawText(0, 0, name) for name in names]
    ),
}
reports = {}
missing_font_notifier.detected.connect(lambda path, fonts: reports.update({path.stem: fonts}))
for element_name, add_element in elements.items():
    add_element(document := Document("Names"))
    document.save(path / f"{element_name}.pdf")
print(json.dumps(reports))
"""
ELEMENT_NAMES = ("slips", "headings", "table", "footers", "drawing")


def write_font(path, characters):
    """Write a font that has a triangle for each of `characters`."""
    pen = TTGlyphPen(None)
    pen.moveTo((0, 0))
    pen.lineTo((250, 700))
    pen.lineTo((500, 0))
    pen.closePath()
    glyphs = dict.fromkeys([".notdef", "triangle"], pen.glyph())
    builder = FontBuilder(1000)
    builder.setupGlyphOrder(list(glyphs))
    builder.setupCharacterMap(dict.fromkeys(map(ord, characters), "triangle"))
    builder.setupGlyf(glyphs)
    builder.setupHorizontalMetrics(dict.fromkeys(glyphs, (600, 0)))
    builder.setupHorizontalHeader(ascent=800, descent=-200)
    builder.setupNameTable(
        {"familyName": "Triangles", "styleName": "Regular", "psName": "Triangles"}
    )
    builder.setupOS2()
    builder.setupPost()
    builder.save(path)


def save_documents(directory, names):
    """Return the missing fonts of each element, on a system with only `directory`'s fonts."""
    if sys.platform != "linux":
        pytest.skip("needs fontconfig")
    config_path = directory / "fonts.conf"
    config_path.write_text(
        f"<fontconfig><dir>{escape(str(directory))}</dir>"
        f"<cachedir>{escape(str(directory))}</cachedir></fontconfig>"
    )
    output = subprocess.check_output(
        [sys.executable, "-c", SAVE_SCRIPT, directory, json.dumps(names)],
        cwd=PROJECT_DIRECTORY,
        env=os.environ | {"FONTCONFIG_FILE": str(config_path), "QT_QPA_PLATFORM": "offscreen"},
    )
    return json.loads(output)


def test_every_element_reports_the_fonts_that_the_system_lacks(tmp_path):
    reports = save_documents(tmp_path, [*NAMES_IN_BUNDLED_FONT, *OTHER_CJK_NAMES, *FAMILY_BY_NAME])
    expected = [*FAMILY_BY_NAME.values()]
    assert reports == dict.fromkeys(ELEMENT_NAMES, expected)


def test_installed_font_is_embedded_and_not_reported(tmp_path):
    names = ["ኃይሌ", "김민준", "𠮷田"]
    write_font(tmp_path / "triangles.ttf", "".join(names))
    assert save_documents(tmp_path, [*NAMES_IN_BUNDLED_FONT, *names]) == {}
    for element_name in ELEMENT_NAMES:
        assert b"Triangles" in (tmp_path / f"{element_name}.pdf").read_bytes()


def test_teacher_gets_the_slips_and_the_name_of_the_missing_font(window, tmp_path):
    toto_name = "\U0001e290\U0001e291"
    if not find_missing_fonts([toto_name]):
        pytest.skip("needs a system with no font for the Toto script")
    dashboard = log_in_teacher(window)
    classes = dashboard.school.classes
    classes.add_student(classes.create_class("8B").id, toto_name)
    page, dialog_texts = dashboard.open_page("classes"), []

    def read_dialog(dialog):
        dialog_texts.extend(label.text() for label in dialog.findChildren(QLabel))
        accept_dialog(dialog)

    with handle_dialogs(create_file_handler(tmp_path / "slips.pdf"), read_dialog):
        page.print_pins_button.click()
    assert "Noto Sans Toto" in dialog_texts
    assert any(text.startswith("slips.pdf was saved") for text in dialog_texts)
    assert (tmp_path / "slips.pdf").read_bytes().startswith(b"%PDF")
