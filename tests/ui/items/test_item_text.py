import subprocess
import sys

import numpy as np
import pytest
from PySide6.QtCore import QPointF
from PySide6.QtGui import QFont, QImage, QPainter

from cat_desktop.item_bank.item_presentation import Plot
from cat_desktop.item_bank.plot_layout import format_tick
from cat_desktop.ui.items.figures import decode_image, render_plot_png
from cat_desktop.ui.items.text_block import TextBlock, resize_font, to_plain_paragraphs
from tests.support.paths import PROJECT_DIRECTORY
from tests.support.ui.sample_items import PARABOLA_PLOT

PATCH_COMPARISON_SCRIPT = r"""
import numpy as np
from PySide6.QtGui import QImage, QPainter
from PySide6.QtSvg import QSvgRenderer
from cat_desktop.item_bank import typesetting

def render(latex):
    typesetting._parse_latex.cache_clear()
    formula = typesetting.typeset_formula.__wrapped__(latex, True)
    image = QImage(400, 100, QImage.Format.Format_Grayscale8)
    image.fill(255)
    with QPainter(image) as painter:
        QSvgRenderer(formula.svg).render(painter)
    return formula[1:], np.array(image.constBits()).astype(int)

formulas = [
    r"3\frac{1}{4} - \frac{5}{6} \div 2", r"\left(\frac{x}{2}\right)^2", r"(\frac{1}{2}, 3]",
    r"\left|\frac{x-1}{\sqrt[3]{2}}\right| \le \log_2 x", r"\sin^2 x + \binom{4}{2}", r"1/2",
    r"f(x)=\begin{cases}\frac1x & x<0\\ 2 & \text{else}\end{cases}", r"0.\overline{3}",
    r"\left\{\frac{1}{2}\right\} \cup \langle 1; \infty)", r"\mathbf{a} \to \vec{b}",
    r"2^{\left(\frac{1}{x}\right)} \cdot 30^\circ", r"\begin{pmatrix}1&2\\3&4\end{pmatrix}",
]
patch_ziamath, typesetting.patch_ziamath = typesetting.patch_ziamath, lambda: None
expected_results = [render(formula) for formula in formulas]
patch_ziamath()
for formula, (expected_size, expected_pixels) in zip(formulas, expected_results):
    size, pixels = render(formula)
    assert size == expected_size and pixels.min() == 0, formula
    # Curves are flattened after scaling, so the antialiasing of a few pixels differs.
    assert np.abs(pixels - expected_pixels).sum() < 0.01 * (255 - pixels).sum(), formula
print("equal")
"""


def create_block(text, width=600):
    return TextBlock(text, resize_font(QFont(), 40), width)


def render_text(text, width=600, color="#000000"):
    """Return BGRA pixels, shape (row_count, column_count, 4), on a canvas wider than `width`."""
    image = QImage(width + 200, 600, QImage.Format.Format_ARGB32)
    image.fill(0)
    with QPainter(image) as painter:
        create_block(text, width).paint(painter, QPointF(), color)
    return np.array(image.constBits()).reshape(600, -1, 4)


def find_opaque_rows(pixels):
    return np.flatnonzero((pixels[..., 3] > 128).any(axis=1))


def test_math_is_aligned_with_the_text_baseline():
    text = r"E $1$ $\frac{1}{2}$"
    pixels = render_text(text)
    text_end, digit_end = round(create_block("E").width), round(create_block("E $1$").width)
    assert (
        abs(
            find_opaque_rows(pixels[:, :text_end])[-1]
            - find_opaque_rows(pixels[:, text_end:digit_end])[-1]
        )
        <= 1
    )
    assert find_opaque_rows(pixels)[-1] > find_opaque_rows(pixels[:, :text_end])[-1] + 15
    assert find_opaque_rows(pixels)[-1] <= create_block(text).height


@pytest.mark.parametrize(
    "text",
    [
        r"Add $\frac{1}{2}$ to $x^2$, then " * 2,
        "$" + "+".join("abcdefghijklm") + "$",
        "m" * 40,
        "😀😀 $x+y$ 😀 $y+z+1$",
    ],
)
def test_text_block_paints_within_its_width(text):
    pixels = render_text(text, 300)
    assert pixels[:, 150:300, 3].any()
    assert not pixels[:, 302:, 3].any()


def test_punctuation_does_not_wrap_away_from_its_formula():
    for width in range(200, 420, 7):
        lines = create_block("so we have ($x+1$).", width).lines
        assert lines[-1].formulas


def test_math_is_painted_in_the_text_color():
    pixels = render_text(r"$\sqrt{\frac{1}{x}}$", color="#ff0000")
    assert {tuple(pixel) for pixel in pixels[pixels[..., 3] == 255]} == {(0, 0, 255, 255)}


def test_invalid_math_and_markup_are_shown_literally():
    assert create_block(r"$\nonsense{$").lines[0].layout.text() == r"\nonsense{"
    assert create_block("<b>x</b>").lines[0].layout.text() == "<b>x</b>"
    assert create_block(to_plain_paragraphs("$5 or $6")).lines[0].layout.text() == "$5 or $6"


def test_ziamath_patches_do_not_change_the_output():
    process = subprocess.run(
        [sys.executable, "-c", PATCH_COMPARISON_SCRIPT],
        capture_output=True,
        text=True,
        cwd=PROJECT_DIRECTORY,
    )
    assert process.stdout.strip() == "equal", process.stderr


def test_format_tick_handles_decimal_commas_and_multiples_of_pi():
    assert format_tick(-0.1 * 3, "comma") == "−0,3"
    assert [format_tick(k * np.pi / 2, "point", in_pi=True) for k in (-2, 0, 1, 3)] == [
        "−π",
        "0",
        "π/2",
        "3π/2",
    ]


@pytest.mark.parametrize(
    "plot", [PARABOLA_PLOT, Plot(x_range=(1e6, 9e6), y_range=(0.2, 0.8)), Plot(y_range=(-500, 0))]
)
def test_plots_with_extreme_ranges_render_to_png(plot):
    image = decode_image(render_plot_png(plot))
    assert image.width() == 600
    assert 0.005 < (np.array(image.constBits()) < 200).mean() < 0.5
