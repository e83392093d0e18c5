"""Layout and accessibility checks: clipped widgets, missing names and keyboard access."""

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QAbstractSlider,
    QAbstractSpinBox,
    QApplication,
    QComboBox,
    QHeaderView,
    QLabel,
    QLineEdit,
    QPlainTextEdit,
    QScrollArea,
    QScrollBar,
    QSizePolicy,
    QStyle,
    QStyleOptionComboBox,
    QTabBar,
    QWidget,
)

from cat_desktop.ui.core.widgets.combo_box import ComboBox

SMALL_SCREEN_SIZE = (1366, 728)
"""A 1366×768 display minus its task bar."""

_LAYOUT_PASS_COUNT = 5
"""A new size hint reaches one more ancestor in each pass of the event loop."""

_CONTROL_TYPES = (
    QAbstractButton,
    QAbstractItemView,
    QAbstractSlider,
    QAbstractSpinBox,
    QComboBox,
    QLineEdit,
    QPlainTextEdit,
)


def _is_control(widget):
    is_subcontrol = isinstance(widget.parent(), (*_CONTROL_TYPES, QTabBar))
    return (
        isinstance(widget, _CONTROL_TYPES)
        and not is_subcontrol
        and not isinstance(widget, QScrollBar | QHeaderView)
    )


def _is_current_option_clipped(combo_box):
    option = QStyleOptionComboBox()
    combo_box.initStyleOption(option)
    field = combo_box.style().subControlRect(
        QStyle.ComplexControl.CC_ComboBox, option, QStyle.SubControl.SC_ComboBoxEditField, combo_box
    )
    metrics, text = combo_box.fontMetrics(), combo_box.currentText()
    if metrics.horizontalAdvance(text) <= field.width():
        return False
    wrapped_rect = metrics.boundingRect(field, Qt.TextFlag.TextWordWrap, text)
    return not isinstance(combo_box, ComboBox) or wrapped_rect.height() > field.height()


def _finish_layout():
    for _ in range(_LAYOUT_PASS_COUNT):
        QApplication.processEvents()


def find_clipped_combo_boxes(window):
    """Return a description of each visible combo box whose current option is cut off."""
    _finish_layout()
    return [
        f"{_describe_widget(combo_box)} {combo_box.currentText()!r} {combo_box.size().toTuple()}"
        for combo_box in window.findChildren(QComboBox)
        if combo_box.isVisible() and _is_clipped(combo_box)
    ]


def _is_clipped(widget):
    parent = widget.parentWidget()
    if isinstance(widget, QScrollArea):
        return widget.horizontalScrollBar().maximum() > 0
    if parent.layout() and not parent.rect().contains(widget.geometry()):
        return True
    if isinstance(widget, QComboBox):
        return _is_current_option_clipped(widget)
    if isinstance(widget, QLabel) and widget.wordWrap():
        return widget.heightForWidth(widget.width()) > widget.height() + 2
    is_elided = widget.sizePolicy().horizontalPolicy() == QSizePolicy.Policy.Ignored
    if isinstance(widget, QLabel | QAbstractButton) and widget.text() and not is_elided:
        minimum_size = widget.minimumSizeHint()
        return (
            minimum_size.width() > widget.width() + 2 or minimum_size.height() > widget.height() + 4
        )
    return False


def _describe_widget(widget):
    text = widget.text() if isinstance(widget, QLabel | QAbstractButton) else ""
    return f"{type(widget).__name__} {(text or widget.accessibleName())[:40]!r}"


def find_layout_errors(window):
    """Return a description of each layout or accessibility error in `window`."""
    _finish_layout()
    errors = []
    if window.width() > SMALL_SCREEN_SIZE[0] or window.height() > SMALL_SCREEN_SIZE[1]:
        errors.append(f"too large: {window.width()}×{window.height()}")
    for widget in window.findChildren(QWidget):
        if not widget.isVisible() or widget.window() is not window or widget.size().isEmpty():
            continue
        if _is_clipped(widget):
            errors.append(f"cut off: {_describe_widget(widget)}")
        if _is_control(widget):
            if not (
                widget.accessibleName() or (isinstance(widget, QAbstractButton) and widget.text())
            ):
                errors.append(f"nameless: {_describe_widget(widget)}")
            # Symbol buttons are reached with the arrow keys instead.
            if (
                widget.focusPolicy() == Qt.FocusPolicy.NoFocus
                and widget.property("role") != "symbol"
            ):
                errors.append(f"no keyboard: {_describe_widget(widget)}")
    return errors


def get_tab_order(window):
    """Return the widgets in the order that Tab visits them, starting at the focus widget."""
    visited_widgets = []
    while (focus_widget := window.focusWidget()) not in visited_widgets:
        visited_widgets.append(focus_widget)
        QTest.keyClick(focus_widget or window, Qt.Key.Key_Tab)
    return visited_widgets


def find_controls_skipped_by_tab(window):
    """Return a description of each enabled control in `window` that Tab never reaches."""
    tab_order = get_tab_order(window)
    return [
        _describe_widget(widget)
        for widget in window.findChildren(QWidget)
        if widget.isVisible() and widget.isEnabled() and widget.window() is window
        if _is_control(widget) and widget.focusPolicy() & Qt.FocusPolicy.TabFocus
        if widget not in tab_order
    ]
