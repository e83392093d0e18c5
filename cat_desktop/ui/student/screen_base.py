"""The layout shared by the student's screens."""

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QApplication, QBoxLayout, QPushButton, QWidget

from cat_desktop.ui.core import theme
from cat_desktop.ui.core.widgets.layout import (
    STRETCH,
    Card,
    LayoutItem,
    create_column,
    create_panel,
    create_row,
    create_scroll_area,
)

_MAX_TWO_COLUMN_WIDTH = 1240
_MAX_ONE_COLUMN_WIDTH = 980
_SIDE_CARD_WIDTH = 290
_MIN_TWO_COLUMN_WIDTH = 860
_MARGIN = 18
_MAX_LAYOUT_DEPTH = 6


class _RepeatFilter(QObject):
    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        is_auto_repeat = isinstance(event, QKeyEvent) and event.isAutoRepeat()
        return is_auto_repeat or event.type() == QEvent.Type.MouseButtonDblClick


def suppress_repeats(button: QPushButton) -> QPushButton:
    """Make `button` ignore double clicks and key repeats, which would answer the next item too."""
    button.installEventFilter(_RepeatFilter(button))
    return button


class StudentScreen(QWidget):
    """A scrollable card and an optional `side_card`, over a fixed row of `buttons`."""

    def __init__(
        self, *buttons: LayoutItem, side_card: Card | None = None, footer_notice: LayoutItem = None
    ) -> None:
        super().__init__()
        self.card = Card()
        self.card.body.setContentsMargins(26, 20, 26, 20)
        self._side_card = side_card
        self.is_always_stacked = False
        """Place the side card below the main card even if it would fit beside it."""
        self._cards_layout = create_row(spacing=_MARGIN)
        self._cards_layout.addLayout(create_column(self.card, STRETCH), 1)
        if side_card:
            self._cards_layout.addWidget(side_card, 0, Qt.AlignmentFlag.AlignTop)
        self._content_layout = create_column(self._cards_layout, STRETCH)
        self._content_widget = create_panel(self._content_layout)
        self.scroll_area = create_scroll_area(self._content_widget)
        # A scroll bar that came and went would shift each item sideways, and lay it out twice.
        self.scroll_area.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        scroll_bar = self.scroll_area.verticalScrollBar()
        scroll_bar.setEnabled(False)
        scroll_bar.rangeChanged.connect(self._enable_scroll_bar)
        self._footer_layout = create_column(
            *[footer_notice] if footer_notice else [], create_row(*buttons, spacing=10), spacing=8
        )
        self.setLayout(
            create_column(
                self.scroll_area, create_panel(self._footer_layout, "bottom-bar"), spacing=0
            )
        )
        theme.changed.connect(self.update_layout)
        app = QApplication.instance()
        assert isinstance(app, QApplication)
        app.focusChanged.connect(self._on_focus_changed)

    def update_layout(self) -> None:
        """Set the margins and the card direction for the current width and text scale."""
        has_side_column = (
            self._side_card is not None
            and not self._side_card.isHidden()
            and not self.is_always_stacked
        )
        max_width = theme.scale_pixels(
            _MAX_TWO_COLUMN_WIDTH if has_side_column else _MAX_ONE_COLUMN_WIDTH
        )
        margin = max(_MARGIN, (self.width() - max_width) // 2)
        right_margin = max(0, margin - self.scroll_area.verticalScrollBar().sizeHint().width())
        self._content_layout.setContentsMargins(margin, _MARGIN, right_margin, _MARGIN)
        self._footer_layout.setContentsMargins(margin, 10, margin, 10)
        is_side_by_side = has_side_column and self.width() >= theme.scale_pixels(
            _MIN_TWO_COLUMN_WIDTH
        )
        directions = QBoxLayout.Direction
        self._cards_layout.setDirection(
            directions.LeftToRight if is_side_by_side else directions.TopToBottom
        )
        if self._side_card:
            self._side_card.setMinimumWidth(
                theme.scale_pixels(_SIDE_CARD_WIDTH) if is_side_by_side else 0
            )
            self._side_card.setMaximumWidth(
                theme.scale_pixels(_SIDE_CARD_WIDTH) if is_side_by_side else max_width
            )

    def _enable_scroll_bar(self, minimum: int, maximum: int) -> None:
        self.scroll_area.verticalScrollBar().setEnabled(maximum > minimum)

    def update_geometries(self) -> None:
        """Lay out now. Qt would take one event per ancestor, and paint the steps in between."""
        for _ in range(_MAX_LAYOUT_DEPTH):
            QApplication.sendPostedEvents(None, QEvent.Type.LayoutRequest)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.update_layout()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Scroll on Page Up and Page Down, whichever child has the focus."""
        page_offset = (event.key() == Qt.Key.Key_PageDown) - (event.key() == Qt.Key.Key_PageUp)
        if page_offset:
            scroll_bar = self.scroll_area.verticalScrollBar()
            scroll_bar.setValue(scroll_bar.value() + page_offset * scroll_bar.pageStep() * 3 // 4)
        else:
            super().keyPressEvent(event)

    def _on_focus_changed(self, old_widget: QWidget | None, new_widget: QWidget | None) -> None:
        # The initial focus of a new item must not scroll its first line out of view.
        is_internal_move = (
            old_widget and new_widget and old_widget.isVisible() and self.isAncestorOf(old_widget)
        )
        if is_internal_move and new_widget:
            self.scroll_to_focus()

    def scroll_to_focus(self) -> None:
        """Scroll the focused widget into view, unless a mouse button is pressed."""
        focus_widget = self.focusWidget()
        if (
            focus_widget
            and self.card.isAncestorOf(focus_widget)
            and not QApplication.mouseButtons()
        ):
            unused_height = self.scroll_area.viewport().height() - focus_widget.height()
            margin = focus_widget.height() // 2 + min(
                theme.scale_pixels(60), max(0, unused_height // 2)
            )
            center = focus_widget.mapTo(self._content_widget, focus_widget.rect().center())
            self.scroll_area.ensureVisible(center.x(), center.y(), 0, margin)
