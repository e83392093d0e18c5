"""One item presentation of each input kind, for UI tests."""

import math

from cat_desktop.expressions.answer_format import AnswerFormat
from cat_desktop.item_bank.item_presentation import (
    ChoiceInputSpec,
    Curve,
    Dot,
    GraphInputSpec,
    ItemPresentation,
    MathInputSpec,
    PartPresentation,
    Plot,
    TextInputSpec,
)

_X_VALUES = [step / 20 for step in range(-130, 131)]
PARABOLA_PLOT = Plot(
    curves=(
        Curve(polylines=(tuple((x, x * x / 2 - 3) for x in _X_VALUES),), label="$f$"),
        Curve(polylines=(((-6, -2), (6, 4)),), label="$g$", is_dashed=True),
    ),
    dots=(Dot(position=(2, -1), label="$A$"), Dot(position=(-4, 5), is_hollow=True)),
    description="A parabola and a dashed line",
)
SINE_PLOT = Plot(
    x_range=(-2 * math.pi, 2 * math.pi),
    y_range=(-2, 2),
    x_step=math.pi / 2,
    y_step=0.5,
    has_pi_ticks=True,
    curves=(Curve(polylines=(tuple((x, 1.5 * math.sin(x)) for x in _X_VALUES),)),),
)


def create_math_input(kind="number", prefix="", **options):
    return MathInputSpec(answer_format=AnswerFormat(kind=kind, **options), prefix=prefix)


def create_item(input_spec, text="Answer this.", figures=()):
    return ItemPresentation(
        text=text, figures=figures, parts=(PartPresentation(input_spec=input_spec),)
    )


FRACTION_ITEM = create_item(
    create_math_input(forms=("lowest-terms",), unit="kg"),
    r"A sack holds $3\frac{1}{4}$ kg of flour. Mia uses $\frac{5}{6}$ kg for bread and spends "
    r"\$2 on yeast. How much flour is left in the sack after she has baked?",
)
SINGLE_CHOICE_ITEM = create_item(
    ChoiceInputSpec(choices=(r"$y = \frac{3}{2}\sin x$", r"$y = \sin 2x$", r"$y=-\cos x$", "None")),
    "Which function is drawn here?",
    (SINE_PLOT,),
)
MULTIPLE_CHOICE_ITEM = create_item(
    ChoiceInputSpec(choices=("$2$", "$4$", "$5$"), allows_multiple=True), "Which are prime?"
)
MULTIPART_ITEM = ItemPresentation(
    text=r"The graphs of $f$ and $g$ are drawn. $$f(x) = \frac{x^2}{2} - 3$$",
    figures=(PARABOLA_PLOT,),
    parts=(
        PartPresentation(text="Find $f(4)$.", input_spec=create_math_input(prefix="$f(4) =$")),
        PartPresentation(
            text="Where is $g(x) > 0$?",
            max_score=2,
            input_spec=create_math_input("interval", variables=("x",)),
        ),
    ),
    allows_calculator=True,
)
TEXT_ITEM = create_item(TextInputSpec(), "What is the graph of a quadratic function called?")


def create_graph_item(shape, handle_count=2, axes=None):
    input_spec = GraphInputSpec(shape=shape, handle_count=handle_count, axes=axes or Plot())
    return create_item(input_spec, "Draw the graph of $y = (x - 1)^2 - 3$.")
