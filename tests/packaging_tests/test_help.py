import re

import pytest
from PySide6.QtCore import QPoint, QUrl
from PySide6.QtGui import QImage
from PySide6.QtWidgets import QWidget

from cat_desktop.ui.core import help_window as manual

FILLER = "A line.\n\n" * 80


@pytest.fixture
def browser(qtbot, tmp_path, monkeypatch):
    (tmp_path / "images").mkdir()
    image = QImage(2000, 400, QImage.Format.Format_RGB32)
    image.fill(0xFF0000)
    image.save(str(tmp_path / "images/wide.png"))
    (tmp_path / "first.md").write_text("# First\n\n![Wide](images/wide.png)\n", "utf-8")
    (tmp_path / "second.md").write_text(f"# Second\n\n{FILLER}## Zoë's marks\n\n{FILLER}", "utf-8")
    (tmp_path / "architecture.md").write_text("# Architecture\n", "utf-8")
    (tmp_path / "links.md").write_text(
        "[Marks](second.md#zoës-marks), [layers](architecture.md) and [gone](missing.md)", "utf-8"
    )
    monkeypatch.setattr(manual, "DOCS_DIRECTORY", tmp_path)
    qtbot.addWidget(parent := QWidget())
    parent.resize(900, 600)
    window = manual.HelpWindow(parent, "first.md")
    with qtbot.waitExposed(window):
        window.show()
    yield window.browser
    window.close()


def test_wide_image_is_scaled_to_the_viewport(browser):
    screenshot = browser.viewport().grab().toImage()
    red_columns = [x for x in range(screenshot.width()) if screenshot.pixel(x, 130) == 0xFFFF0000]
    assert len(red_columns) > screenshot.width() * 0.8
    assert browser.horizontalScrollBar().maximum() == 0


def test_link_scrolls_to_anchor_and_supports_back_navigation(browser):
    browser.anchorClicked.emit(QUrl("second.md#zoës-marks"))
    assert browser.cursorForPosition(QPoint(30, 10)).block().text() == "Zoë's marks"
    browser.backward()
    assert browser.toPlainText().startswith("First")


@pytest.mark.parametrize(
    "link", ["https://example.invalid/second.md", "missing.md", "architecture.md"]
)
def test_external_missing_and_developer_links_are_ignored(browser, link):
    browser.anchorClicked.emit(QUrl(link))
    assert browser.source().fileName() == "first.md"


def test_link_to_a_page_outside_help_is_plain_text(browser):
    browser.anchorClicked.emit(QUrl("links.md"))
    assert browser.toPlainText() == "Marks, layers and gone"
    assert re.findall(r'href="([\w.]+)', browser.toHtml()) == ["second.md"]
