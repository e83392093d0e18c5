"""The keys and versions of the formats that this package stores.

Attributes may be renamed freely, but a stored key may not. An item's version is a hash of its
stored keys and non-default values, so changing either a key or a default would make every
calibrated item uncalibrated.

A document records its format's version under the key `format`. One without that key is version 1.
Answers and scores omit it in version 1, because released readers reject unknown keys.
"""

from cat_desktop.common.stored_model import StoredKeys

# Bank YAML and packed banks. Editor drafts hold an item's fields under the same keys.

BANK_FORMAT_VERSION = 3

CURVE_TEMPLATE = StoredKeys("y", "x", "through", "domain", "label", is_dashed="dashed")
DOT_TEMPLATE = StoredKeys("label", position="at", is_hollow="hollow")
PLOT_TEMPLATE = StoredKeys("curves", "dots", "description", x_axis="x", y_axis="y")
DIAGRAM_TEMPLATE = StoredKeys("kind", "description")
"""The keys of each kind of diagram are in `diagrams.examples`."""
IMAGE_REFERENCE = StoredKeys("file", "description")
CHOICE_TEMPLATE = StoredKeys("text", "misconception", correct_condition="right", score="points")
DISTRACTOR = StoredKeys(
    "answer", "tolerance", "misconception", score="points", has_priority="first"
)
ORDER_ENTRY = StoredKeys("text", "value")
MATCH_PAIR = StoredKeys("left", "right")
PART_TEMPLATE = StoredKeys(
    "text",
    "kind",
    "answer",
    "solved_for",
    "decimal_places",
    "significant_figures",
    "unit",
    "tolerance",
    "choices",
    "shuffle",
    "axes",
    "pairs",
    ordered_entries="order",
    extra_choices="extra",
    max_score="points",
    prefix="before",
    alternative_answers="also",
    forms="form",
    wrong_form_score="form_points",
    key_style="show",
    variables="letters",
    is_case_sensitive="match_case",
    handle_count="handles",
    distractors="wrong",
)
STEM = StoredKeys(
    "text",
    parameters="numbers",
    constraints="where",
    plots="plot",
    images="image",
    diagrams="diagram",
)
ITEM_TEMPLATE = STEM.extend(
    "id",
    "title",
    "hint",
    "skills",
    "difficulty",
    "enemies",
    "parts",
    "solution",
    "file",
    "version",
    allows_calculator="calculator",
    source="use",
    testlet_id="problem",
    shared_stem="shared",
)
SKILL = StoredKeys(
    "id",
    "name",
    "description",
    "prerequisites",
    "strand",
    "level",
    "statement",
    "references",
    "keywords",
    "explanation",
)
PAPER_FORM = StoredKeys("id", "title", "items")
BANK = StoredKeys(
    "id",
    "title",
    "description",
    "skills",
    "forms",
    "images",
    "items",
    format_version="format",
    label_source="labels",
)

UNVERSIONED_ITEM_KEYS = frozenset(
    {"id", "skills", "difficulty", "enemies", "solution", "problem", "file", "version"}
    | {"title", "hint", "use"}
)
"""Top-level keys of an item that its version hash omits."""
UNVERSIONED_NESTED_KEYS = frozenset({"misconception", "description", "show", "file"})
"""Keys that the version hash omits at any depth."""

# Item instances, and the presentations inside them.

ITEM_INSTANCE_FORMAT_VERSION = 2

CURVE = StoredKeys("label", polylines="strokes", is_dashed="dashed")
DOT = StoredKeys("label", position="at", is_hollow="hollow")
PLOT = StoredKeys(
    "kind",
    "x_range",
    "y_range",
    "x_step",
    "y_step",
    "curves",
    "dots",
    "description",
    has_pi_ticks="x_in_pi",
)
DIAGRAM_SHAPE = StoredKeys("points", "fill", "stroke", is_closed="closed", is_dashed="dashed")
DIAGRAM_LABEL = StoredKeys("text", "width", position="at")
DIAGRAM = StoredKeys("kind", "width", "height", "shapes", "labels", "description")
IMAGE_FIGURE = StoredKeys("kind", "content", "description")
MATH_INPUT_SPEC = StoredKeys("kind", answer_format="format", prefix="before")
TEXT_INPUT_SPEC = StoredKeys("kind", prefix="before")
CHOICE_INPUT_SPEC = StoredKeys("kind", "choices", allows_multiple="several")
ARRANGEMENT_INPUT_SPEC = StoredKeys("kind", "choices", "prompts")
GRAPH_INPUT_SPEC = StoredKeys("kind", "shape", "axes", handle_count="handles")
PART_PRESENTATION = StoredKeys("text", max_score="points", input_spec="box")
ITEM_PRESENTATION = StoredKeys("text", "figures", "parts", allows_calculator="calculator")
ANSWER_KEY = StoredKeys(
    "text",
    "tolerance",
    "handles",
    "misconception",
    choice_indices="chosen",
    score="points",
    has_priority="first",
)
PART_KEYS = StoredKeys(
    correct="right",
    distractors="wrong",
    wrong_form_score="form_points",
    is_case_sensitive="match_case",
)
ITEM_INSTANCE = StoredKeys(
    "item_id",
    "version",
    "keys",
    "solution",
    "hint",
    format_version="format",
    presentation="question",
    formatted_keys="shown_keys",
    parameter_values="numbers",
)

# Answers.

ANSWER_FORMAT_VERSION = 1

PART_ANSWER = StoredKeys("text", "handles", choice_indices="chosen")
ANSWER = StoredKeys("parts", format_version="format", is_dont_know="dont_know")

# Scores.

ITEM_SCORE_FORMAT_VERSION = 1

PART_SCORE = StoredKeys("verdict", "misconception", score="points")
ITEM_SCORE = StoredKeys("parts", format_version="format", score="points")
