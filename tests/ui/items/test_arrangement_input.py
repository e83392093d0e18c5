"""Ordering and matching by mouse and keyboard, and SVG and pasted pictures."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication, QImage
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from cat_desktop.item_bank.item_presentation import (
    ArrangementInputSpec,
    ItemPresentation,
    PartPresentation,
)
from cat_desktop.item_bank.serialization import validate_image
from cat_desktop.ui.items.figures import decode_image
from cat_desktop.ui.items.item_view import ItemView
from cat_desktop.ui.teacher.editor.picture_sources import read_clipboard_picture
from tests.support.ui.driver import activate_window


def show_input(qtbot, **fields):
    part = PartPresentation(input_spec=ArrangementInputSpec(choices=("x", "y", "$z^2$"), **fields))
    view = ItemView(ItemPresentation(text="Arrange.", parts=(part,)))
    qtbot.addWidget(view)
    view.resize(700, 400)
    activate_window(view).focus_first_input()
    assert view.is_blank()
    return view, view.input_widgets[0]


def test_entries_move_with_keys_and_by_dragging(qtbot):
    _view, widget = show_input(qtbot, kind="order")
    for _ in range(3):
        QTest.keyClick(QApplication.focusWidget(), Qt.Key.Key_Down)
    assert widget.get_answer().choice_indices == (1, 2, 0)
    QTest.mousePress(widget, Qt.MouseButton.LeftButton, pos=widget.rows[1].geometry().center())
    QTest.mouseMove(widget, widget.rows[0].geometry().center())
    QTest.mouseRelease(widget, Qt.MouseButton.LeftButton)
    assert widget.get_answer().choice_indices == (2, 1, 0)


def test_letter_keys_match_successive_prompts(qtbot):
    view, widget = show_input(qtbot, kind="match", prompts=("p", "q"))
    QTest.keyClick(QApplication.focusWidget(), "c")
    assert widget.get_answer().choice_indices == (2, -1)
    assert view.review_answer().can_confirm
    QTest.keyClick(QApplication.focusWidget(), "a")
    assert widget.get_answer().choice_indices == (2, 0)
    assert not view.review_answer()


def test_svg_is_rendered_with_its_references():
    definitions = b'<defs><rect id="r" width="1" height="1" fill="red"/></defs>'
    source = b'<svg viewBox="0 0 2 1">%s<use href="#r"/></svg>' % definitions
    image = decode_image(validate_image(source, "a.svg"))
    assert (image.pixelColor(99, 99).name(), image.pixelColor(999, 99).name()) == (
        "#ff0000",
        "#ffffff",
    )


def test_pasted_picture_is_scaled_to_display_resolution():
    image = QImage(2800, 20, QImage.Format.Format_RGB32)
    image.fill(Qt.GlobalColor.blue)
    QGuiApplication.clipboard().setImage(image)
    content = read_clipboard_picture()
    QGuiApplication.clipboard().clear()
    assert content.startswith(b"\x89PNG")
    assert decode_image(content).width() == 1400
