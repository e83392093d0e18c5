"""The window that displays the manual."""

import re
from pathlib import Path
from typing import Any

from PySide6.QtCore import Qt, QUrl
from PySide6.QtGui import QImage, QTextBlock, QTextCharFormat, QTextCursor, QTextDocument
from PySide6.QtWidgets import QDialog, QTextBrowser, QWidget

from cat_desktop.common.paths import DOCS_DIRECTORY, IS_STUDENT_EDITION, find_help_files
from cat_desktop.ui.core.formatting import tr
from cat_desktop.ui.core.widgets.controls import create_button
from cat_desktop.ui.core.widgets.layout import STRETCH, create_column, create_row

_DEFAULT_PAGE = "students.md" if IS_STUDENT_EDITION else "teachers-guide.md"
_MAX_WIDTH = 1000
_IMAGE_MARGIN = 100


class _ManualBrowser(QTextBrowser):
    def __init__(self, max_image_width: int) -> None:
        super().__init__(openLinks=False)
        self._max_image_width = max_image_width
        self._help_files = frozenset(find_help_files(DOCS_DIRECTORY))
        self.setAccessibleName(tr("Help"))
        self.document().setDocumentMargin(16)
        self.anchorClicked.connect(self._on_link_clicked)
        self.sourceChanged.connect(self._on_source_changed)

    def loadResource(self, kind: int, name: QUrl | str) -> Any:
        """Scale images down, since Qt shows a screenshot at full size, wider than the window."""
        if kind != QTextDocument.ResourceType.ImageResource.value:
            return super().loadResource(kind, name)
        image = QImage(self.source().resolved(name).toLocalFile())
        if image.width() > self._max_image_width:
            pixel_ratio, smooth = (
                self.devicePixelRatio(),
                Qt.TransformationMode.SmoothTransformation,
            )
            image = image.scaledToWidth(round(self._max_image_width * pixel_ratio), smooth)
            image.setDevicePixelRatio(pixel_ratio)
        return image

    def _is_help_link(self, link: QUrl) -> bool:
        """Return whether `link` names a users' page. Help never uses the network."""
        return Path(self.source().resolved(link).toLocalFile()) in self._help_files

    def _on_link_clicked(self, link: QUrl) -> None:
        if self._is_help_link(link):
            self.setSource(self.source().resolved(link))

    def _remove_dead_links(self, block: QTextBlock) -> None:
        for text_range in block.textFormats():
            href = text_range.format.anchorHref()
            if href and not self._is_help_link(QUrl(href)):
                cursor, start = QTextCursor(block), block.position() + text_range.start
                cursor.setPosition(start)
                cursor.setPosition(start + text_range.length, QTextCursor.MoveMode.KeepAnchor)
                cursor.setCharFormat(QTextCharFormat())

    def _on_source_changed(self, source: QUrl) -> None:
        """Add heading anchors and paragraph spacing, which Qt's Markdown renderer omits here."""
        block, line_height = self.document().begin(), self.fontMetrics().height()
        while block.isValid():
            cursor, block_format = QTextCursor(block), block.blockFormat()
            if block_format.headingLevel():
                _add_anchor(cursor, re.sub(r"[^\w -]", "", block.text().lower()).replace(" ", "-"))
                block_format.setTopMargin(line_height)
            if not (cursor.currentTable() or block_format.nonBreakableLines()):
                block_format.setBottomMargin(line_height / 2)
            cursor.setBlockFormat(block_format)
            self._remove_dead_links(block)
            block = block.next()
        self.scrollToAnchor(source.fragment())


def _add_anchor(cursor: QTextCursor, name: str) -> None:
    anchor = QTextCharFormat()
    anchor.setAnchor(True)
    anchor.setAnchorNames([name])
    cursor.movePosition(QTextCursor.MoveOperation.Right, QTextCursor.MoveMode.KeepAnchor)
    cursor.mergeCharFormat(anchor)


class HelpWindow(QDialog):
    """A browser for the manual, opened at the Markdown file `page`."""

    def __init__(self, parent: QWidget, page: str = _DEFAULT_PAGE) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("CAT Desktop help"))
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        size = parent.window().size() * 0.92
        self.resize(min(size.width(), _MAX_WIDTH), size.height())
        self.browser = _ManualBrowser(self.width() - _IMAGE_MARGIN)
        back_button = create_button(tr("← Back"), self.browser.backward)
        back_button.setEnabled(False)
        self.browser.backwardAvailable.connect(back_button.setEnabled)
        self.browser.setSource(QUrl.fromLocalFile(DOCS_DIRECTORY / page))
        self.setLayout(
            create_column(
                self.browser,
                create_row(back_button, STRETCH, create_button(tr("Close"), self.close)),
                margin=12,
            )
        )


def show_help(parent: QWidget, page: str = _DEFAULT_PAGE) -> None:
    HelpWindow(parent, page).show()
