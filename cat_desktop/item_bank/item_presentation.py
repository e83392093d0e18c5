r"""What a student sees of an item, and the student's answer. Nothing here reveals a key.

Item text is plain text, never HTML. It has LaTeX between dollar signs (`$$` for display math),
`\$` for a literal dollar sign and a blank line between paragraphs.
"""

from typing import Annotated, Literal

from pydantic import Field

from cat_desktop.common.stored_model import FrozenModel
from cat_desktop.expressions.answer_format import AnswerFormat
from cat_desktop.item_bank import stored_keys
from cat_desktop.item_bank.format_version import create_version_validator

Point = tuple[float, float]
Fill = Literal["", "paper", "light", "medium", "ink"]
Stroke = Literal["", "ink", "accent", "leader", "grid"]
LABEL_HEIGHT = 16
UNMATCHED = -1
"""The choice index of a prompt that the student has not matched."""


class Curve(FrozenModel, alias_generator=stored_keys.CURVE):
    """A curve as sampled points, because its formula is often the answer."""

    polylines: tuple[tuple[Point, ...], ...]
    label: str = ""
    is_dashed: bool = False


class Dot(FrozenModel, alias_generator=stored_keys.DOT):
    """A point marker on a plot."""

    position: Point
    label: str = ""
    is_hollow: bool = False


class Plot(FrozenModel, alias_generator=stored_keys.PLOT):
    """Axes with a grid, curves and point markers."""

    kind: Literal["plot"] = "plot"
    x_range: Point = (-6, 6)
    y_range: Point = (-6, 6)
    x_step: float = 1
    y_step: float = 1
    has_pi_ticks: bool = False
    """Whether the x axis is labeled in multiples of π."""
    curves: tuple[Curve, ...] = ()
    dots: tuple[Dot, ...] = ()
    description: str = ""


class ImageFigure(FrozenModel, alias_generator=stored_keys.IMAGE_FIGURE):
    """An image with its alternative text."""

    kind: Literal["picture"] = "picture"
    content: bytes
    """PNG, JPEG, or SVG that starts with `<svg`."""
    description: str = ""


class DiagramShape(FrozenModel, alias_generator=stored_keys.DIAGRAM_SHAPE):
    """A polyline or polygon. Arcs are sampled."""

    points: tuple[Point, ...]
    is_closed: bool = False
    fill: Fill = ""
    stroke: Stroke = "ink"
    is_dashed: bool = False


class DiagramLabel(FrozenModel, alias_generator=stored_keys.DIAGRAM_LABEL):
    """Plain text centred at `position`, in a box of `width` by `LABEL_HEIGHT`."""

    text: str
    position: Point
    width: float


class Diagram(FrozenModel, alias_generator=stored_keys.DIAGRAM):
    """Shapes in painting order, and placed labels. Lengths are in pixels, with y downward."""

    kind: Literal["diagram"] = "diagram"
    width: float = Field(gt=0)
    height: float = Field(gt=0)
    shapes: tuple[DiagramShape, ...]
    labels: tuple[DiagramLabel, ...]
    description: str
    """Plain text."""


class MathInputSpec(FrozenModel, alias_generator=stored_keys.MATH_INPUT_SPEC):
    """A text input that is parsed as math."""

    kind: Literal["typed"] = "typed"
    answer_format: AnswerFormat
    prefix: str = ""
    """Item text displayed before the input, such as `$x =$`."""


class TextInputSpec(FrozenModel, alias_generator=stored_keys.TEXT_INPUT_SPEC):
    """A text input for a word or short phrase, which is not parsed as math."""

    kind: Literal["word"] = "word"
    prefix: str = ""


class ChoiceInputSpec(FrozenModel, alias_generator=stored_keys.CHOICE_INPUT_SPEC):
    """A single-select or multi-select list of choices, each in item text."""

    kind: Literal["choice"] = "choice"
    choices: tuple[str, ...]
    allows_multiple: bool = False


class ArrangementInputSpec(FrozenModel, alias_generator=stored_keys.ARRANGEMENT_INPUT_SPEC):
    """Shuffled `choices` to put in order, or to match with `prompts`. Both are item text."""

    kind: Literal["order", "match"]
    choices: tuple[str, ...] = Field(min_length=1)
    prompts: tuple[str, ...] = ()


class GraphInputSpec(FrozenModel, alias_generator=stored_keys.GRAPH_INPUT_SPEC):
    """Axes with draggable handles that snap to multiples of `x_step` and `y_step`.

    A line has two handles. A parabola has its vertex first, then one other point.
    """

    kind: Literal["graph"] = "graph"
    shape: Literal["points", "line", "parabola"]
    handle_count: int
    axes: Plot


Figure = Annotated[Plot | ImageFigure | Diagram, Field(discriminator="kind")]
InputSpec = Annotated[
    MathInputSpec | TextInputSpec | ChoiceInputSpec | ArrangementInputSpec | GraphInputSpec,
    Field(discriminator="kind"),
]


class PartPresentation(FrozenModel, alias_generator=stored_keys.PART_PRESENTATION):
    """One separately scored part of an item: its prompt and input."""

    text: str = ""
    max_score: float = 1
    input_spec: InputSpec


class ItemPresentation(FrozenModel, alias_generator=stored_keys.ITEM_PRESENTATION):
    """The text, figures and parts of an item instance, without its keys."""

    text: str
    figures: tuple[Figure, ...] = ()
    parts: tuple[PartPresentation, ...]
    allows_calculator: bool = False


class PartAnswer(FrozenModel, alias_generator=stored_keys.PART_ANSWER):
    """A student's input for one part. Only the field for the part's input kind is used."""

    text: str = ""
    choice_indices: tuple[int, ...] = ()
    handles: tuple[Point, ...] = ()


class Answer(FrozenModel, alias_generator=stored_keys.ANSWER):
    """A student's answer to an item, with one entry per part."""

    format_version: Annotated[int, create_version_validator(stored_keys.ANSWER_FORMAT_VERSION)] = (
        Field(default=1, ge=1, exclude=True)
    )
    parts: tuple[PartAnswer, ...] = ()
    is_dont_know: bool = False
