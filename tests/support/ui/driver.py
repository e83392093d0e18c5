"""Helpers that operate widgets through real mouse and keyboard events."""

import time

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from cat_desktop.ui.items.arrangement_input import MatchInputWidget, OrderInputWidget
from cat_desktop.ui.items.choice_input import ChoiceInputWidget
from cat_desktop.ui.items.graph_input import GraphInputWidget


def wait_until(condition, timeout_seconds=20):
    """Process events until `condition()` is true. Qt's own waits would starve worker threads."""
    deadline = time.monotonic() + timeout_seconds
    while not condition():
        assert time.monotonic() < deadline, f"condition still false after {timeout_seconds} s"
        QApplication.processEvents()
        time.sleep(0.002)
    QApplication.processEvents()


def activate_window(window):
    """Show `window`, wait until it is active and return it."""
    window.show()
    window.activateWindow()
    wait_until(window.isActiveWindow)
    return window


def click(widget):
    assert widget.isVisible()
    QTest.mouseClick(widget, Qt.MouseButton.LeftButton)


def click_at(canvas, point):
    pixel = canvas.create_axes().to_pixel(point).toPoint()
    QTest.mouseClick(canvas, Qt.MouseButton.LeftButton, pos=pixel)


def get_focus_widget():
    widget = QApplication.focusWidget()
    assert widget, "no widget has the keyboard focus"
    return widget


def press_keys(*keys, modifier=Qt.KeyboardModifier.NoModifier):
    for key in keys:
        QTest.keyClick(get_focus_widget(), key, modifier)


def type_text(text):
    """Type `text` into the focus widget. QTest's own typing supports only ASCII."""
    for character in text:
        event = QKeyEvent(QEvent.Type.KeyPress, 0, Qt.KeyboardModifier.NoModifier, character)
        QApplication.sendEvent(get_focus_widget(), event)


def arrange_entries(order_input, choice_indices):
    """Click the move buttons of `order_input` until its entries are in `choice_indices` order."""
    # The input has no answer until an entry has moved.
    click(order_input.move_buttons[0][1])
    for target_position, choice_index in enumerate(choice_indices):
        source_position = order_input.get_answer().choice_indices.index(choice_index)
        for position in range(source_position, target_position, -1):
            click(order_input.move_buttons[position][0])


def enter_answer(item_view, answer):
    """Fill in each input of `item_view` from `answer`, without submitting it."""
    for input_widget, part in zip(item_view.input_widgets, answer.parts, strict=True):
        if isinstance(input_widget, ChoiceInputWidget):
            for index in part.choice_indices:
                click(input_widget.rows[index])
        elif isinstance(input_widget, OrderInputWidget):
            arrange_entries(input_widget, part.choice_indices)
        elif isinstance(input_widget, MatchInputWidget):
            for group, index in zip(input_widget.button_groups, part.choice_indices, strict=True):
                click(group.button(index))
        elif isinstance(input_widget, GraphInputWidget):
            for handle in part.handles:
                click_at(input_widget.canvas, handle)
        else:
            click(input_widget.line_edit)
            type_text(part.text)
