import re
from dataclasses import asdict

import pytest
from PySide6.QtCore import QCoreApplication, QTranslator
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QCheckBox, QListWidget, QSpinBox

from cat_desktop.common.messages import Message
from cat_desktop.common.paths import RESOURCES_DIRECTORY
from cat_desktop.ui.core import formatting, theme
from cat_desktop.ui.core.widgets.controls import (
    create_button,
    create_combo_box,
    create_label,
    create_line_edit,
)
from cat_desktop.ui.core.widgets.layout import create_column, create_panel
from tests.support.ui.driver import activate_window

BACKGROUNDS = (
    "window",
    "surface",
    "sunken",
    "accent_soft",
    "good_soft",
    "warning_soft",
    "danger_soft",
)
FOREGROUNDS = ("text", "muted", "accent", "accent_strong", "good", "warning", "danger")
parametrize_themes = pytest.mark.parametrize(
    "colors", [theme.LIGHT, theme.DARK], ids=["light", "dark"]
)


def compute_contrast(first_color, second_color):
    """Return the WCAG 2 contrast ratio."""

    def compute_luminance(color):
        channels = [
            channel / 12.92 if channel <= 0.04045 else ((channel + 0.055) / 1.055) ** 2.4
            for channel in QColor(color).getRgbF()[:3]
        ]
        return 0.2126 * channels[0] + 0.7152 * channels[1] + 0.0722 * channels[2]

    darker, lighter = sorted(map(compute_luminance, (first_color, second_color)))
    return (lighter + 0.05) / (darker + 0.05)


def test_contrast_ratio_matches_wcag_reference_values():
    assert compute_contrast("#000000", "#ffffff") == pytest.approx(21)
    assert compute_contrast("#767676", "#ffffff") == pytest.approx(4.54, abs=0.01)


@parametrize_themes
def test_text_colors_meet_wcag_aa(colors):
    color_by_name = asdict(colors)
    pairs = [
        (color_by_name[foreground], color_by_name[background])
        for foreground in FOREGROUNDS
        for background in BACKGROUNDS
    ]
    pairs += [(colors.on_accent, color_by_name[fill]) for fill in FOREGROUNDS[2:]]
    pairs += [
        (foreground, background)
        for foreground in colors.series
        for background in (colors.surface, colors.on_accent)
    ]
    assert [pair for pair in pairs if compute_contrast(*pair) < 4.5] == []


@parametrize_themes
def test_outline_arrow_and_bar_colors_meet_wcag_aa(colors):
    arrow = re.search(r"#\w{6}", (RESOURCES_DIRECTORY / "theme/down.svg").read_text())[0]
    pairs = [
        (foreground, background)
        for foreground in (colors.outline, arrow)
        for background in (colors.window, colors.surface, colors.sunken)
    ]
    pairs += [(fill, colors.line) for fill in (colors.good, colors.accent, colors.warning)]
    assert [pair for pair in pairs if compute_contrast(*pair) < 3] == []


@pytest.mark.parametrize(
    "create_control",
    [
        lambda: create_button("Go"),
        lambda: create_button("Go", role="primary"),
        lambda: create_button("Go", role="quiet"),
        lambda: create_button("Go", role="danger"),
        lambda: create_button("π", role="symbol"),
        lambda: create_combo_box("Bank"),
        lambda: QCheckBox("Tick"),
        QListWidget,
        QSpinBox,
    ],
)
def test_focus_changes_the_control_border(qtbot, create_control):
    other_control, control = create_line_edit("Other"), create_control()
    window = create_panel(create_column(other_control, control))
    qtbot.addWidget(window)
    activate_window(window)
    before = control.grab().toImage()
    control.setFocus()
    after = control.grab().toImage()
    center_x = control.width() // 2
    assert compute_contrast(before.pixelColor(center_x, 1), after.pixelColor(center_x, 1)) > 2


def test_text_scale_applies_to_open_windows(qtbot):
    labels = [create_label("Words", wrap=False), create_label("Title", "title", wrap=False)]
    window = create_panel(create_column(*labels))
    qtbot.addWidget(window)
    window.show()
    sizes = [label.font().pixelSize() for label in labels]
    theme.apply_theme("dark", 5)
    assert [label.font().pixelSize() for label in labels] == [2 * size for size in sizes]
    assert labels[0].palette().windowText().color().name() == theme.DARK.text


def test_app_icon_renders():
    assert theme.load_app_icon().pixmap(64).toImage().pixelColor(8, 32).name() == theme.LIGHT.accent


def test_number_formatting_uses_the_decimal_separator():
    assert [formatting.format_number(value) for value in (100, 2.5, -0.001, -3, float("nan"))] == [
        "100",
        "2.5",
        "0",
        "−3",
        "–",
    ]
    formatting.set_decimal_separator("comma")
    assert formatting.format_number(2.5, 2) == "2,50"
    assert formatting.format_percent(0.125, 1) == "12,5%"
    assert (
        formatting.translate_message(Message("{file} has {mean:.1f}.", file="a.csv", mean=1.5))
        == "a.csv has 1,5."
    )


def test_probability_never_rounds_to_certainty_or_a_threshold():
    assert [formatting.format_probability(p) for p in (0.2, 0.202, 0.798, 0.8)] == [
        "20%",
        "21%",
        "79%",
        "80%",
    ]
    assert [formatting.format_probability(p) for p in (0, 0.004, 0.5, 0.996, 1)] == [
        "<1%",
        "<1%",
        "50%",
        ">99%",
        ">99%",
    ]


def test_clock_and_duration_formatting():
    assert [formatting.format_clock(seconds) for seconds in (-1, 59.2, 3845)] == [
        "0:00",
        "1:00",
        "1:04:05",
    ]
    assert [formatting.format_duration(seconds) for seconds in (40, 720, 3900)] == [
        "40 s",
        "12 min",
        "1 h 5 min",
    ]


def test_templates_are_translated_and_values_are_not():
    class CzechTranslator(QTranslator):
        def isEmpty(self):
            return False

        def translate(self, context, source, *_):
            return {"Hello {who}": "Ahoj {who}", "the class": "třído"}.get(source, source)

    translator = CzechTranslator()
    QCoreApplication.installTranslator(translator)
    try:
        assert (
            formatting.translate_message(Message("Hello {who}", who=Message("the class")))
            == "Ahoj třído"
        )
        assert formatting.tr("Hello {who}", who="the class {0}") == "Ahoj the class {0}"
    finally:
        QCoreApplication.removeTranslator(translator)
