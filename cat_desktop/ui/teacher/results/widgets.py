"""Widgets shared by the class and student results pages."""

from collections.abc import Callable, Iterable
from functools import partial

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import (
    QAbstractScrollArea,
    QGridLayout,
    QScrollArea,
    QTableWidget,
    QTabWidget,
    QWidget,
)

from cat_desktop.common.progress import Progress
from cat_desktop.storage.rows import DecimalSeparator
from cat_desktop.ui.core import theme
from cat_desktop.ui.core.formatting import set_decimal_separator, tr
from cat_desktop.ui.core.tasks import TaskRunner
from cat_desktop.ui.core.widgets.controls import create_label, escape_mnemonics
from cat_desktop.ui.core.widgets.dialogs import format_error
from cat_desktop.ui.core.widgets.flow_layout import FlowRow
from cat_desktop.ui.core.widgets.layout import (
    STRETCH,
    LayoutItem,
    add_to_layout,
    clear_layout,
    create_column,
    create_panel,
    create_scroll_area,
)
from cat_desktop.ui.core.widgets.progress import ProgressPanel

_MIN_TAB_HEIGHT, _MIN_PANE_HEIGHT = 340, 200


def apply_decimal_separator(decimal_separator: DecimalSeparator | None) -> None:
    """Format numbers with `decimal_separator` from now on, unless it is None."""
    if decimal_separator:
        set_decimal_separator(decimal_separator)


class LazyTabs(QTabWidget):
    """A tab widget that builds each tab when it is first shown."""

    def __init__(self, accessible_name: str, builders: dict[str, Callable[[], LayoutItem]]) -> None:
        super().__init__()
        self.setAccessibleName(accessible_name)
        # With large text, scroll the page instead of shrinking a table to one or two rows.
        self.setMinimumHeight(theme.scale_pixels(_MIN_TAB_HEIGHT))
        self._builders = list(builders.values())
        self._layouts = [create_column() for _ in builders]
        for title, layout in zip(builders, self._layouts, strict=True):
            layout.setContentsMargins(0, 10, 0, 0)
            self.addTab(create_panel(layout), escape_mnemonics(title))
        self.currentChanged.connect(self._build_tab)

    def rebuild_tabs(self) -> None:
        """Discard the content of all tabs and rebuild the current one."""
        for layout in self._layouts:
            clear_layout(layout)
        self._build_tab(self.currentIndex())

    def reload_tabs(self) -> None:
        """Rebuild the tabs, keeping the scroll offset, cell and focus of the current one's view."""
        tab = self.currentWidget()
        old_views = tab.findChildren(QAbstractScrollArea)[:1]
        had_focus = any(view.hasFocus() for view in old_views)
        self.rebuild_tabs()
        for old_view in old_views:
            # The old widgets are hidden, and deleted only once the event loop runs.
            views = [view for view in tab.findChildren(type(old_view)) if view is not old_view]
            for view in views[-1:]:
                if isinstance(view, QTableWidget) and isinstance(old_view, QTableWidget):
                    view.setCurrentCell(old_view.currentRow(), old_view.currentColumn())
                if had_focus:
                    view.setFocus()
                offset = old_view.verticalScrollBar().value()
                QTimer.singleShot(0, view, partial(view.verticalScrollBar().setValue, offset))

    def discard_other_tabs(self) -> None:
        """Discard the content of all tabs but the current one."""
        for index, layout in enumerate(self._layouts):
            if index != self.currentIndex():
                clear_layout(layout)

    def _build_tab(self, index: int) -> None:
        if not self._layouts[index].count():
            add_to_layout(self._layouts[index], self._builders[index]())


class AsyncPanel(QWidget):
    """Runs `compute` on a worker thread, then shows the result of `build_view`."""

    def __init__[Result](
        self, compute: Callable[[Progress], Result], build_view: Callable[[Result], LayoutItem]
    ) -> None:
        super().__init__()
        self.runner = TaskRunner(self)
        self.content: LayoutItem = None
        progress_panel = ProgressPanel(self.runner, tr("Working it out…"))
        progress_panel.cancel_button.hide()
        self._layout = create_column(progress_panel, STRETCH)
        self.setLayout(self._layout)
        start_task = partial(
            self.runner.start,
            compute,
            lambda result: self._set_content(build_view(result)),
            lambda error: self._set_content(create_label(format_error(error), "danger")),
        )
        # Paint the page first, since painting is much slower while a worker thread is busy.
        QTimer.singleShot(0, self, start_task)

    def _set_content(self, content: LayoutItem) -> None:
        self.content = content
        clear_layout(self._layout)
        add_to_layout(self._layout, content)


def create_caption_grid(lines: Iterable[tuple[str, str]], caption_width: int) -> QGridLayout:
    """Return a grid with a bold caption and its text for each of `lines`."""
    grid = QGridLayout()
    grid.setHorizontalSpacing(12)
    grid.setColumnMinimumWidth(0, theme.scale_pixels(caption_width))
    grid.setColumnStretch(1, 1)
    for index, (caption, text) in enumerate(lines):
        text_label = create_label(text)
        text_label.setAlignment(Qt.AlignmentFlag.AlignTop)
        grid.addWidget(
            create_label(caption, "strong", wrap=False), index, 0, Qt.AlignmentFlag.AlignTop
        )
        grid.addWidget(text_label, index, 1)
    return grid


def create_split_view(panes: dict[QWidget, int]) -> QScrollArea:
    """Lay out `panes` in a row at their preferred widths, or stacked if they do not fit."""
    for pane in panes:
        pane.setMinimumHeight(theme.scale_pixels(_MIN_PANE_HEIGHT))
    return create_scroll_area(FlowRow(*panes, stretch_widths=panes, spacing=14))


def create_focusable_scroll_area(accessible_name: str, *contents: LayoutItem) -> QScrollArea:
    """Return a column that can be scrolled by keyboard even if no child accepts focus."""
    area = create_scroll_area(create_panel(create_column(*contents)))
    area.setFocusPolicy(Qt.FocusPolicy.TabFocus)
    area.setAccessibleName(accessible_name)
    return area
