"""Initial keyboard focus and tab order."""

from collections.abc import Iterator
from itertools import pairwise

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtWidgets import QWidget


class _FocusForwarder(QObject):
    def __init__(self, screen: QWidget, control: QWidget) -> None:
        super().__init__(screen)
        self._control = control

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.FocusIn:
            self._control.setFocus()
        return False


def set_initial_focus(screen: QWidget, control: QWidget) -> None:
    """Forward the focus from `screen` to `control`.

    A focus proxy would also do this, but makes Tab skip every widget before `control`.
    """
    screen.installEventFilter(_FocusForwarder(screen, control))


def _iter_tab_stops(container: QWidget) -> Iterator[QWidget]:
    for widget in (container, *container.findChildren(QWidget)):
        accepts_tab_focus = (
            widget.focusPolicy() & Qt.FocusPolicy.TabFocus and not widget.focusProxy()
        )
        if accepts_tab_focus and container.isAncestorOf(widget):
            yield widget


def set_tab_order(*containers: QWidget) -> None:
    """Order the tab stops by `containers`. By default, Qt orders them by creation time."""
    for earlier, later in pairwise(
        [stop for container in containers for stop in _iter_tab_stops(container)]
    ):
        QWidget.setTabOrder(earlier, later)
