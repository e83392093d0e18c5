"""First uses that would otherwise delay a student's first few items."""

from string import ascii_letters, digits

from cat_desktop.expressions.answer_format import AnswerFormat
from cat_desktop.expressions.preview import preview_answer
from cat_desktop.expressions.units import mentions_other_unit, parse_unit
from cat_desktop.item_bank.item_presentation import (
    ChoiceInputSpec,
    ItemPresentation,
    MathInputSpec,
    PartPresentation,
    Plot,
)
from cat_desktop.ui.items.item_view import ItemView
from cat_desktop.ui.items.text_block import precache_text

_FORMULAS = (
    rf"{ascii_letters} {digits}^{{{digits}xn+-}} +-=<>\le\ge\ne\times\div\cdot\pi,.;:\%",
    r"\left(\frac{1}{\sqrt{x}}\right) \sin \cos \tan \log \ln [a] |b| \{\infty\} \in \cup 1^\circ",
    rf"\text{{{ascii_letters}}} \begin{{cases}} 1 & \left|\frac12\right| \\ 2 & x \end{{cases}}",
)


def preload_math() -> None:
    """Load the math font's common glyphs, and compile the parser's regular expressions."""
    for formula in _FORMULAS:
        precache_text(f"${formula}$")
    for text, answer_format in (
        ("1/2", AnswerFormat(kind="number")),
        ("2.5 cm", AnswerFormat(kind="number", unit="cm")),
        ("2x² − 1", AnswerFormat(kind="expression", variables=("x",))),
        ("y = 2x", AnswerFormat(kind="equation", variables=("x", "y"))),
        ("1, 2", AnswerFormat(kind="set")),
        ("(1, 2)", AnswerFormat(kind="point")),
        ("x < 2", AnswerFormat(kind="interval", variables=("x",))),
    ):
        preview_answer(text, answer_format)
    if unit := parse_unit("m"):
        mentions_other_unit("2 cm", unit)


def preload_widgets() -> None:
    """Paint an item off screen, which loads the fonts and style rules. Call on the main thread."""
    input_specs = (
        MathInputSpec(answer_format=AnswerFormat(kind="interval")),
        ChoiceInputSpec(choices=("1",)),
        ChoiceInputSpec(choices=("1",), allows_multiple=True),
    )
    parts = tuple(PartPresentation(input_spec=input_spec) for input_spec in input_specs)
    text = f"{ascii_letters} {digits} $x$"
    ItemView(ItemPresentation(text=text, figures=(Plot(),), parts=parts)).grab()
