"""Item templates as authored in bank files. `stored_keys` maps the fields to YAML keys."""

import hashlib
import json
import math
import re
import unicodedata
from collections.abc import Mapping
from typing import Annotated, Any, Literal, Self, get_args

from pydantic import BeforeValidator, ConfigDict, Field, model_validator

from cat_desktop.common.messages import UserError
from cat_desktop.common.stored_model import FrozenModel
from cat_desktop.expressions.answer_format import MAX_DIGIT_COUNT, AnswerForm, AnswerKind
from cat_desktop.item_bank import stored_keys
from cat_desktop.item_bank.diagrams.examples import EXAMPLE_BY_KIND
from cat_desktop.item_bank.earlier_versions import VERSION_BY_DIGEST

MAX_PART_SCORE = 4
MAX_PART_COUNT = 8
MAX_CHOICE_COUNT = 26
MAX_ENTRY_COUNT = 8

GraphKind = Literal["draw-points", "draw-line", "draw-parabola"]
PartKind = Literal[AnswerKind, "word", "choice", "multiple", "order", "match", GraphKind]
MATH_KINDS: tuple[AnswerKind, ...] = get_args(AnswerKind)
ROUNDABLE_KINDS = (
    "number", "set", "interval", "point", "points", "vector", "sequence", "solution", "bearing",
)  # fmt: skip
GRAPH_KINDS: tuple[GraphKind, ...] = get_args(GraphKind)
CHOICE_KINDS = ("choice", "multiple")
ARRANGEMENT_KINDS = ("order", "match")


def _wrap_scalar(value: object) -> object:
    if value == "":
        return ()
    return value if isinstance(value, list | tuple) else (value,)


def _split_names(value: object) -> object:
    return value.replace(",", " ").split() if isinstance(value, str) else value


def _create_shorthand_validator(key: str) -> BeforeValidator:
    """Return a validator that expands a string to the mapping `{key: string}`."""
    return BeforeValidator(lambda value: {key: value} if isinstance(value, str) else value)


type OneOrMore[T] = Annotated[tuple[T, ...], BeforeValidator(_wrap_scalar)]
type NameList[T] = Annotated[tuple[T, ...], BeforeValidator(_split_names)]
Identifier = Annotated[str, Field(pattern=r"^\w[\w.-]*$", max_length=64)]
PartialScore = Annotated[float, Field(ge=0, le=MAX_PART_SCORE)]
Tolerance = Annotated[str, Field(pattern=r"^([0-9]+(\.[0-9]+)?%?)?$")]
"""An absolute error, or with `%` a percentage of the answer."""
ParameterRule = str | tuple[str | tuple[str, ...], ...]


class AuthoredModel(FrozenModel):
    """A record that authors write by hand. Its strings are stripped and limited in length."""

    model_config = ConfigDict(str_strip_whitespace=True, str_max_length=20_000)


class CurveTemplate(AuthoredModel, alias_generator=stored_keys.CURVE_TEMPLATE):
    """A function `y`, a vertical line `x`, or a polyline `through` a list of points."""

    y: str = ""
    x: str = ""
    through: str = ""
    domain: str = ""
    label: str = ""
    is_dashed: bool = False

    @model_validator(mode="after")
    def _validate_single_shape(self) -> Self:
        if sum(map(bool, (self.y, self.x, self.through))) != 1:
            raise UserError("A curve needs exactly one of y, x and through.")
        return self


class DotTemplate(AuthoredModel, alias_generator=stored_keys.DOT_TEMPLATE):
    """A point marker whose `position` may use template parameters."""

    position: str
    label: str = ""
    is_hollow: bool = False


class PlotTemplate(AuthoredModel, alias_generator=stored_keys.PLOT_TEMPLATE):
    """A plot whose axis ranges, curves and dots may use template parameters."""

    x_axis: str = "-6..6"
    y_axis: str = "-6..6"
    curves: OneOrMore[Annotated[CurveTemplate, _create_shorthand_validator("y")]] = Field(
        default=(), max_length=20
    )
    dots: OneOrMore[Annotated[DotTemplate, _create_shorthand_validator("at")]] = Field(
        default=(), max_length=50
    )
    description: str = ""


class ImageReference(AuthoredModel, alias_generator=stored_keys.IMAGE_REFERENCE):
    """The name of an image file in the bank, with its alternative text."""

    file: str
    description: str = ""


class DiagramTemplate(AuthoredModel, alias_generator=stored_keys.DIAGRAM_TEMPLATE):
    """A diagram. The fields of its `kind` are extras, each a string of entries."""

    model_config = ConfigDict(extra="allow")

    kind: str
    description: str = ""

    @model_validator(mode="before")
    @classmethod
    def _normalize_fields(cls, fields: Any) -> Any:
        if not isinstance(fields, dict) or not isinstance(kind := fields.get("kind"), str):
            return fields
        if kind not in EXAMPLE_BY_KIND:
            raise UserError(
                "“{style}” is not one of: {styles}.", style=kind, styles=", ".join(EXAMPLE_BY_KIND)
            )
        keys = ["kind", "description", *EXAMPLE_BY_KIND[kind]]
        normalized = {}
        for key, value in fields.items():
            entries = value if isinstance(value, list) else [value]
            if key not in keys:
                raise UserError(
                    "“{style}” is not one of: {styles}.", style=key, styles=", ".join(keys)
                )
            if not all(isinstance(entry, str) for entry in entries):
                raise UserError("“{field}” must be text, or a list of texts.", field=key)
            if text := "; ".join(entries).strip():
                normalized[key] = text
        return normalized


class ChoiceTemplate(AuthoredModel, alias_generator=stored_keys.CHOICE_TEMPLATE):
    """One option of a choice part. `score` is its partial credit if it is incorrect."""

    text: str = Field(min_length=1)
    correct_condition: str = "no"
    """`yes`, `no`, or a condition on the template parameters."""
    score: PartialScore = 0
    misconception: str = ""


class Distractor(AuthoredModel, alias_generator=stored_keys.DISTRACTOR):
    """An anticipated incorrect answer, with its partial credit and misconception."""

    answer: str = Field(min_length=1)
    tolerance: Tolerance = ""
    score: PartialScore = 0
    misconception: str = ""
    has_priority: bool = False
    """Whether it is tried before the key. Of such distractors, the first that matches decides."""


class OrderEntry(AuthoredModel, alias_generator=stored_keys.ORDER_ENTRY):
    """One entry of an ordering part."""

    text: str = Field(min_length=1)
    value: str = ""
    """A formula. If the entries have values, ascending value is the correct order."""


class MatchPair(AuthoredModel, alias_generator=stored_keys.MATCH_PAIR):
    """A prompt and its correct choice, which may be written as a list of two."""

    left: str = Field(min_length=1)
    right: str = Field(min_length=1)

    @model_validator(mode="before")
    @classmethod
    def _expand_list(cls, fields: Any) -> Any:
        if isinstance(fields, list) and len(fields) == 2:
            return {"left": fields[0], "right": fields[1]}
        return fields


def compute_credit_steps(kind: str, entry_count: int, max_score: float) -> list[float]:
    """Return the ascending scores of an ordering or matching part.

    Matching has a step per pair. Ordering has a half step, for one misplaced entry, from four
    entries on: with three, nearly every order has just one.
    """
    step_count = entry_count if kind == "match" else 2 if entry_count >= 4 else 1
    return [*(round(max_score * step / step_count, 2) for step in range(step_count)), max_score]


class PartTemplate(AuthoredModel, alias_generator=stored_keys.PART_TEMPLATE):
    """One separately scored part of an item. `get_applicable_keys` lists the fields per `kind`."""

    text: str = ""
    kind: PartKind = "number"
    max_score: float = Field(default=1, gt=0, le=MAX_PART_SCORE)
    prefix: str = ""
    answer: str = ""
    alternative_answers: OneOrMore[str] = Field(default=(), max_length=50)
    """Other answers that earn `max_score`."""
    forms: NameList[AnswerForm] = ()
    wrong_form_score: PartialScore = 0
    """The score for the correct value in the wrong form."""
    key_style: Literal["", "mixed", "decimal"] = ""
    variables: NameList[str] = ()
    solved_for: str = ""
    unit: str = ""
    tolerance: Tolerance = ""
    decimal_places: int | None = Field(default=None, ge=0, le=MAX_DIGIT_COUNT)
    significant_figures: int | None = Field(default=None, ge=1, le=MAX_DIGIT_COUNT)
    is_case_sensitive: bool = False
    choices: tuple[Annotated[ChoiceTemplate, _create_shorthand_validator("text")], ...] = Field(
        default=(), max_length=MAX_CHOICE_COUNT
    )
    shuffle: bool = True
    ordered_entries: tuple[Annotated[OrderEntry, _create_shorthand_validator("text")], ...] = Field(
        default=(), max_length=MAX_ENTRY_COUNT
    )
    pairs: tuple[MatchPair, ...] = Field(default=(), max_length=MAX_ENTRY_COUNT)
    extra_choices: OneOrMore[str] = Field(default=(), max_length=MAX_ENTRY_COUNT // 2)
    """For `match`: choices that belong to no prompt."""
    axes: PlotTemplate | None = None
    handle_count: int = Field(default=0, ge=0, le=12)
    """For `draw-points`: if nonzero, accept any this many points on the curve in `answer`."""
    distractors: OneOrMore[Annotated[Distractor, _create_shorthand_validator("answer")]] = Field(
        default=(), max_length=50
    )

    @model_validator(mode="before")
    @classmethod
    def _infer_kind(cls, fields: Any) -> Any:
        for key, kind in (("choices", "choice"), ("order", "order"), ("pairs", "match")):
            if isinstance(fields, dict) and fields.get(key):
                return {"kind": kind, **fields}
        return fields

    def _validate_key_is_given(self) -> None:
        if self.kind in CHOICE_KINDS:
            if len(self.choices) < 2:
                raise UserError("Give at least two choices.")
            if all(choice.correct_condition.lower() in ("no", "false") for choice in self.choices):
                raise UserError("Mark a choice as right.")
        elif self.kind == "order":
            if len(self.ordered_entries) < 3:
                raise UserError("Give at least three entries to put in order.")
            if len({bool(entry.value) for entry in self.ordered_entries}) > 1:
                raise UserError("Give a value to every entry, or to none.")
        elif self.kind == "match":
            if len(self.pairs) < 2:
                raise UserError("Give at least two pairs.")
        elif not self.answer:
            raise UserError("Give the right answer.")

    @model_validator(mode="after")
    def _validate_fields_for_kind(self) -> Self:
        self._validate_key_is_given()
        value_by_key = stored_keys.PART_TEMPLATE.to_dict(self)
        for key in (
            "answer",
            "also",
            "wrong",
            "choices",
            "axes",
            "tolerance",
            "unit",
            "handles",
            "order",
            "pairs",
            "extra",
        ):
            if value_by_key[key] and key not in get_applicable_keys(self.kind):
                raise UserError("“{field}” has no use with kind {kind}.", field=key, kind=self.kind)
        rounding_count = (self.decimal_places is not None) + bool(self.significant_figures)
        if rounding_count > 1:
            raise UserError("Ask for decimal places or significant figures, not both.")
        if rounding_count and self.kind not in ROUNDABLE_KINDS:
            raise UserError("An answer of kind {kind} cannot be rounded.", kind=self.kind)
        if self.kind == "multiple" and any(choice.score for choice in self.choices):
            raise UserError("With several right choices, a single choice cannot earn points.")
        if max(self.attainable_scores) > self.max_score:
            raise UserError("A wrong answer cannot earn more than the right one.")
        return self

    @property
    def attainable_scores(self) -> set[float]:
        """The scores that this part can earn."""
        if self.kind in ARRANGEMENT_KINDS:
            entry_count = len(self.ordered_entries or self.pairs)
            return set(compute_credit_steps(self.kind, entry_count, float(self.max_score)))
        partial_scores = [distractor.score for distractor in self.distractors] + [
            choice.score for choice in self.choices
        ]
        return {0.0, float(self.max_score), self.wrong_form_score, *partial_scores}

    @property
    def guessing_probability(self) -> float:
        """The probability that a random selection is correct, or 0 for a part without choices."""
        if self.kind == "order":
            return 1 / (math.factorial(len(self.ordered_entries)) - 1)
        if self.kind == "match":
            choices = {*(pair.right for pair in self.pairs), *self.extra_choices}
            return 1 / (
                math.perm(len(choices), len(self.pairs)) or math.pow(len(choices), len(self.pairs))
            )
        if self.kind == "multiple":
            return 1 / (2.0 ** len(self.choices) - 1)
        return 1 / len(self.choices) if self.choices else 0.0


def get_applicable_keys(kind: str) -> set[str]:
    """Return the stored keys of a part that apply to the answer kind `kind`."""
    common_keys = {"text", "kind", "points"}
    if kind in CHOICE_KINDS:
        return common_keys | {"choices", "shuffle", "form"}
    if kind in ARRANGEMENT_KINDS:
        return common_keys | ({"order"} if kind == "order" else {"pairs", "extra"})
    answer_keys = common_keys | {"answer", "also", "wrong"}
    if kind in GRAPH_KINDS:
        return answer_keys | {"axes"} | ({"handles"} if kind == "draw-points" else set())
    if kind == "word":
        return answer_keys | {"before", "match_case"}
    math_keys = {
        "before",
        "form",
        "form_points",
        "show",
        "letters",
        "solved_for",
        "unit",
        "tolerance",
    }
    if kind in ROUNDABLE_KINDS:
        math_keys |= {"decimal_places", "significant_figures"}
    return answer_keys | math_keys


class Stem(AuthoredModel, alias_generator=stored_keys.STEM):
    """The parameters, text and figures that precede the inputs. A testlet's items share one."""

    parameters: dict[str, ParameterRule] = Field(default={}, max_length=50)
    constraints: OneOrMore[str] = Field(default=(), max_length=50)
    text: str = ""
    plots: OneOrMore[PlotTemplate] = Field(default=(), max_length=6)
    images: OneOrMore[Annotated[ImageReference, _create_shorthand_validator("file")]] = Field(
        default=(), max_length=6
    )
    diagrams: OneOrMore[DiagramTemplate] = Field(default=(), max_length=6)


class ItemTemplate(Stem, alias_generator=stored_keys.ITEM_TEMPLATE):
    """A parameterized item, from which each student gets an `ItemInstance`."""

    id: Identifier
    title: str = Field(default="", max_length=200)
    source: str = ""
    """The shipped item that this one refers to, as `bank/item-id`."""
    skills: NameList[str] = ()
    difficulty: float = Field(default=3, ge=1, le=5)
    allows_calculator: bool = False
    enemies: NameList[str] = ()
    """Ids of items that reveal this one's answer. A test never includes both."""
    parts: tuple[PartTemplate, ...] = Field(min_length=1, max_length=MAX_PART_COUNT)
    hint: str = ""
    solution: str = ""

    testlet_id: str = ""
    shared_stem: Stem | None = None
    file: str = "items.yaml"
    version: str = ""
    """The content hash, assigned by the `Bank` that contains the item."""

    @property
    def display_title(self) -> str:
        """The author's title, or else one derived from the id."""
        return self.title or derive_title(self.id)

    @property
    def stems(self) -> tuple[Stem, ...]:
        """The shared stem, if any, followed by the item's own."""
        return (self.shared_stem, self) if self.shared_stem else (self,)

    @property
    def image_files(self) -> list[str]:
        return [image.file for stem in self.stems for image in stem.images]

    @property
    def score_categories(self) -> tuple[float, ...]:
        """Every attainable total score, in ascending order from 0."""
        totals = {0.0}
        for part in self.parts:
            totals = {
                sum_scores([total, part_score])
                for total in totals
                for part_score in part.attainable_scores
            }
        return tuple(sorted(totals))

    @property
    def max_score(self) -> float:
        return sum_scores([part.max_score for part in self.parts])

    @property
    def guessing_probability(self) -> float:
        return math.prod(part.guessing_probability for part in self.parts)

    def compute_version(self, images: Mapping[str, bytes]) -> str:
        """Return a hash of the content that affects presentation or scoring.

        `images` maps file names to contents. The hash covers stored keys, not attribute names.
        A corrected shipped item gets its earlier version instead.
        """
        stored = self.model_dump(mode="json", exclude_defaults=True)
        content = {key: stored[key] for key in stored.keys() - stored_keys.UNVERSIONED_ITEM_KEYS}
        digest = hashlib.sha256(json.dumps(_normalize_for_hash(content), sort_keys=True).encode())
        for name in self.image_files:
            digest.update(images.get(name, b""))
        content_digest = digest.hexdigest()[:12]
        return VERSION_BY_DIGEST.get(content_digest, content_digest)


def derive_title(item_id: str) -> str:
    """Return `item_id` as words: `value-of-a-quotient` gives `Value of a quotient`."""
    words = re.sub(r"[-_]+", " ", item_id).strip()
    return words[0].upper() + words[1:] if re.search(r"[^\W\d]{3}", words) else item_id


def sum_scores(scores: list[float]) -> float:
    """Return the sum of `scores`, rounded so that it does not depend on their order."""
    return round(float(sum(scores)), 6)


def _normalize_for_hash(content: Any) -> Any:
    if isinstance(content, str):
        return unicodedata.normalize("NFC", " ".join(content.split()))
    if isinstance(content, list):
        return [_normalize_for_hash(value) for value in content]
    if not isinstance(content, dict):
        return content
    omitted_keys = stored_keys.UNVERSIONED_NESTED_KEYS
    hashed = {key: value for key, value in content.items() if key not in omitted_keys}
    # A distractor without partial credit only names a misconception, so scoring ignores it.
    if isinstance(hashed.get("wrong"), list):
        hashed["wrong"] = [distractor for distractor in hashed["wrong"] if "points" in distractor]
    return {key: _normalize_for_hash(value) for key, value in hashed.items() if value != []}
