"""A generated item with its answer keys. It suffices for scoring, so attempts store it."""

from typing import Annotated

from pydantic import Field

from cat_desktop.common.stored_model import FrozenModel
from cat_desktop.expressions.answer_format import AnswerFormat
from cat_desktop.expressions.key_formatting import format_key_text
from cat_desktop.item_bank import stored_keys
from cat_desktop.item_bank.format_version import create_version_validator
from cat_desktop.item_bank.item_presentation import (
    Answer,
    GraphInputSpec,
    ItemPresentation,
    PartAnswer,
    Point,
)
from cat_desktop.item_bank.item_template import sum_scores
from cat_desktop.item_bank.text_matching import strip_wildcards


class AnswerKey(FrozenModel, alias_generator=stored_keys.ANSWER_KEY):
    """A correct answer or a distractor. Only the fields for the part's input kind are set."""

    text: str = ""
    """In key syntax, which always uses a decimal point."""
    tolerance: str = ""
    choice_indices: tuple[int, ...] = ()
    handles: tuple[Point, ...] = ()
    """The handles that define the curve, or every acceptable position of a point."""
    score: float = 0
    misconception: str = ""
    has_priority: bool = Field(default=False, exclude_if=lambda has_priority: not has_priority)

    def apply_tolerance(self, answer_format: AnswerFormat) -> AnswerFormat:
        """Return `answer_format` with this key's own tolerance, if it has one."""
        if not self.tolerance:
            return answer_format
        return answer_format.model_copy(update={"tolerance": self.tolerance})


class PartKeys(FrozenModel, alias_generator=stored_keys.PART_KEYS):
    """The answer keys and scoring options of one part."""

    correct: tuple[AnswerKey, ...]
    distractors: tuple[AnswerKey, ...] = ()
    wrong_form_score: float = 0
    is_case_sensitive: bool = False


class ItemInstance(FrozenModel, alias_generator=stored_keys.ITEM_INSTANCE):
    """An item template with its parameters substituted: the presentation and each part's keys."""

    format_version: Annotated[
        int, create_version_validator(stored_keys.ITEM_INSTANCE_FORMAT_VERSION)
    ] = Field(default=1, ge=1)
    item_id: str
    version: str
    presentation: ItemPresentation
    keys: tuple[PartKeys, ...]
    formatted_keys: tuple[str, ...]
    """The correct answer to each part, as item text."""
    solution: str = ""
    hint: str = Field(default="", exclude_if=lambda hint: not hint)
    parameter_values: dict[str, str]
    """The sampled value of each template parameter, for display to the author."""

    @property
    def max_score(self) -> float:
        return sum_scores([part.max_score for part in self.presentation.parts])

    def build_correct_answer(self) -> Answer:
        """Return an answer that earns `max_score`."""
        return Answer(
            parts=tuple(
                self.key_to_answer(index, keys.correct[0]) for index, keys in enumerate(self.keys)
            )
        )

    def key_to_answer(self, part_index: int, key: AnswerKey) -> PartAnswer:
        """Return the input that matches `key` in the part at `part_index`."""
        input_spec = self.presentation.parts[part_index].input_spec
        if input_spec.kind == "typed":
            return PartAnswer(text=format_key_text(key.text, input_spec.answer_format))
        if isinstance(input_spec, GraphInputSpec):
            return PartAnswer(handles=key.handles[: input_spec.handle_count])
        return PartAnswer(text=strip_wildcards(key.text), choice_indices=key.choice_indices)
