"""Combo boxes show their options in full."""

from PySide6.QtWidgets import QComboBox

from cat_desktop.ui.core.widgets.controls import create_combo_box
from cat_desktop.ui.core.widgets.layout import STRETCH, create_column, create_panel
from tests.support.ui.driver import activate_window
from tests.support.ui.layout_checks import find_clipped_combo_boxes

LONG_TEXT = "Fractions, decimals and percentages, for the autumn term"


def test_long_option_wraps_and_widens_the_popup(qtbot):
    combo_box, plain_box = create_combo_box("Bank", [("Short", 0), (LONG_TEXT, 1)]), QComboBox()
    plain_box.setAccessibleName("Plain")
    plain_box.addItem(LONG_TEXT)
    qtbot.addWidget(window := create_panel(create_column(combo_box, plain_box, STRETCH)))
    window.setFixedSize(220, 300)
    activate_window(window)
    single_line_height = combo_box.height()
    combo_box.setCurrentIndex(1)
    (clipped,) = find_clipped_combo_boxes(window)
    assert "Plain" in clipped
    assert combo_box.height() > single_line_height
    combo_box.showPopup()
    assert combo_box.view().width() > combo_box.fontMetrics().horizontalAdvance(LONG_TEXT)
    combo_box.hidePopup()
    combo_box.setCurrentIndex(0)
    qtbot.waitUntil(lambda: combo_box.height() == single_line_height)
