"""The teacher's dashboard: a sidebar and a stack of lazily constructed pages."""

import gc
from collections import Counter
from collections.abc import Callable
from functools import partial
from importlib import import_module
from pathlib import Path
from typing import Any

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QListWidget, QStackedWidget, QWidget

from cat_desktop.common.progress import Progress
from cat_desktop.services.school import School
from cat_desktop.ui.core import theme
from cat_desktop.ui.core.formatting import set_decimal_separator, tr
from cat_desktop.ui.core.help_window import show_help
from cat_desktop.ui.core.preferences import get_system_decimal_separator
from cat_desktop.ui.core.tasks import TaskRunner
from cat_desktop.ui.core.widgets.chart import import_matplotlib
from cat_desktop.ui.core.widgets.controls import create_button, create_label
from cat_desktop.ui.core.widgets.layout import create_column, create_panel, create_row
from cat_desktop.ui.core.widgets.page import Notice
from cat_desktop.ui.items.text_block import precache_text
from cat_desktop.ui.pdf.font_coverage import missing_font_notifier
from cat_desktop.ui.teacher.missing_font_dialog import show_missing_fonts

# The module, relative to cat_desktop.ui.teacher, and the class name of each page.
PAGES = {
    "tests": ("assignments_page", "AssignmentsPage"),
    "results": ("results.results_page", "ResultsPage"),
    "markbook": ("markbook.markbook_page", "MarkbookPage"),
    "classes": ("classes_page", "ClassesPage"),
    "models": ("models_page", "ModelsPage"),
    "banks": ("editor.bank_list_page", "BanksPage"),
    "lab": ("simulation.page", "SimulationPage"),
    "settings": ("settings_page", "SettingsPage"),
}


def _get_page_titles() -> dict[str, str]:
    return {
        "tests": tr("Tests"),
        "results": tr("Results"),
        "markbook": tr("Markbook"),
        "classes": tr("Classes"),
        "models": tr("Paper marks"),
        "banks": tr("Question banks"),
        "lab": tr("Simulation lab"),
        "settings": tr("Settings"),
    }


class _Menu(QListWidget):
    reselected = Signal()
    """Emitted by a click on the current row."""

    def mousePressEvent(self, event: QMouseEvent) -> None:
        is_current = self.indexAt(event.position().toPoint()).row() == self.currentRow()
        super().mousePressEvent(event)
        if is_current:
            self.reselected.emit()


class Dashboard(QWidget):
    """Hosts `PAGES`.

    A page takes a `School` and defines `refresh`. It may define `can_close` and `show_list`.
    """

    exit_requested = Signal()
    database_replaced = Signal()

    def __init__(self, school: School) -> None:
        super().__init__()
        self.school = school
        self.pages: dict[str, Any] = {}
        self.menu = _Menu()
        self.menu.setAccessibleName(tr("Pages"))
        self.menu.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        theme.set_role(self.menu, "navigation")
        self.menu.addItems([_get_page_titles()[name] for name in PAGES])
        exit_text = tr("Leave the demo") if school.is_simulated else tr("Lock")
        self.lock_button = create_button(exit_text, self.exit_requested.emit)
        help_button = create_button(tr("Help"), lambda: show_help(self), "quiet")
        heading = create_label("CAT Desktop", "heading")
        self._sidebar = create_panel(
            create_column(heading, self.menu, help_button, self.lock_button, margin=12), "sidebar"
        )
        self._stack = QStackedWidget()
        demo_text = tr(
            "Demo class. Every student and answer here is simulated, and nothing is kept."
        )
        self.banner = Notice(demo_text if school.is_simulated else "", "warning")
        self.setLayout(
            create_row(self._sidebar, create_column(self.banner, self._stack, spacing=0), spacing=0)
        )
        self.setFocusProxy(self.menu)
        self.menu.setCurrentRow(0)
        self.menu.currentRowChanged.connect(lambda _: self.refresh())
        self.menu.reselected.connect(self._show_list)
        theme.changed.connect(self._resize_sidebar)
        missing_font_notifier.detected.connect(self._show_missing_fonts)
        self._resize_sidebar()
        # Preload errors are ignored: they recur, and are reported, on the page that is affected.
        start_preload = partial(
            TaskRunner(self).start, self._preload_pages, self._build_slow_pages, lambda _: None
        )
        # Deferred, so that the worker thread does not compete with building the first page.
        QTimer.singleShot(0, self, start_preload)

    def open_page(self, name: str) -> Any:
        """Show and return the page registered in `PAGES` under `name`."""
        self.menu.setCurrentRow(list(PAGES).index(name))
        return self._get_or_create_page(name)

    def refresh(self) -> None:
        """Show and refresh the page that is selected in the sidebar."""
        # Default to the most common decimal separator. Pages about one class override it.
        separator_counts = Counter(
            school_class.decimal_separator for school_class in self.school.classes.list_classes()
        )
        set_decimal_separator(
            max(
                [get_system_decimal_separator(), *separator_counts],
                key=lambda separator: separator_counts[separator],
            )
        )
        page = self._get_or_create_page(list(PAGES)[self.menu.currentRow()])
        self._stack.setCurrentWidget(page)
        page.refresh()

    def can_close(self) -> bool:
        """Return whether every constructed page agrees to close."""
        return all(page.can_close() for page in self.pages.values() if hasattr(page, "can_close"))

    def _show_list(self) -> None:
        if show_list := getattr(self._stack.currentWidget(), "show_list", None):
            show_list()

    def _get_or_create_page(self, name: str) -> Any:
        if name not in self.pages:
            self.pages[name] = _import_page_class(name)(self.school)
            self._stack.addWidget(self.pages[name])
        return self.pages[name]

    def _preload_pages(self, progress: Progress) -> None:
        """Import modules and fill caches in the background, so that pages open without delay."""
        loaders: tuple[Callable[[], object], ...] = (
            self.school.content.get_bank_titles,
            self._load_latest_bank,
            *(partial(_import_page_class, name) for name in PAGES),
            partial(precache_text, r"$\frac{1}{x}$"),
            import_matplotlib,
        )
        for load in loaders:
            progress(0)
            load()
            # A full garbage collection over these objects would block the GUI thread for 100 ms.
            gc.freeze()

    def _show_missing_fonts(self, path: Path, families: list[str]) -> None:
        show_missing_fonts(self, path, families)

    def _build_slow_pages(self, _: None) -> None:
        """Construct the slowest pages ahead of use, in separate turns of the event loop."""

        def build(create_page: Callable[[], QWidget]) -> None:
            if not self.school.database.is_closed:
                create_page().ensurePolished()

        build(lambda: self._get_or_create_page("tests").proctor_page)
        QTimer.singleShot(0, self, lambda: build(partial(self._get_or_create_page, "markbook")))

    def _load_latest_bank(self) -> None:
        content, bank_id = self.school.content, self.school.assignments.get_latest_bank_id()
        if bank_id and bank_id in content.list_bank_ids():
            content.get_bank(bank_id)

    def _resize_sidebar(self) -> None:
        self._sidebar.setFixedWidth(theme.scale_pixels(125) + 60)


def _import_page_class(name: str) -> Any:
    module_name, class_name = PAGES[name]
    return getattr(import_module(f"cat_desktop.ui.teacher.{module_name}"), class_name)


def find_dashboard(widget: QWidget) -> Dashboard:
    """Return the `Dashboard` that is an ancestor of `widget`."""
    parent = widget.parentWidget()
    assert parent is not None
    return parent if isinstance(parent, Dashboard) else find_dashboard(parent)
