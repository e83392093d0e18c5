"""The specification of a test: its items, skills and prerequisites, without any responses."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from cat_desktop.common.array_types import BoolArray, FloatArray, IntArray
from cat_desktop.common.messages import UserError

MAX_UNTRIMMED_SKILL_COUNT = 10
"""With more skills, a joint table covers only the skills that a test or a paper measures."""

_MAX_FILLED_SCORE = 20


def infer_score_categories(observed_scores: Iterable[float], max_score: float) -> tuple[float, ...]:
    """Return 0, `observed_scores` and `max_score` as ascending score categories.

    If `max_score` is at most `_MAX_FILLED_SCORE`, unobserved integers are included too, since
    later students may attain them.
    """
    integers = range(int(max_score) + 1) if max_score <= _MAX_FILLED_SCORE else [0]
    return tuple(sorted({*map(float, integers), *observed_scores, max_score}))


@dataclass(frozen=True)
class ItemSpec:
    """The properties of an item that are known before calibration."""

    id: str
    score_categories: tuple[float, ...] = (0.0, 1.0)
    """The attainable scores, ascending. The last is `max_score`."""
    skills: tuple[str, ...] = ()
    version: str = ""
    """Changes when a bank item's text or key changes. Empty for an item that is in no bank."""
    difficulty: float = 3.0
    """The author's estimate, from 1 (very easy) to 5 (very hard)."""
    guessing_probability: float = 0.0
    """The probability of `max_score` by random guessing."""

    @property
    def max_score(self) -> float:
        return self.score_categories[-1]

    def get_score_indices(self, scores: FloatArray) -> IntArray:
        """Return the category index of each of `scores`, rounding down, or -1 for NaN."""
        # The tolerance absorbs rounding in sums of part scores, such as 0.1 + 0.2.
        indices = np.searchsorted(self.score_categories[1:], scores + 1e-9, side="right")
        return np.where(np.isnan(scores), -1, indices)


def validate_scores(
    items: Sequence[ItemSpec], max_scores: FloatArray, item_indices: IntArray, scores: FloatArray
) -> None:
    """Raise `UserError` if one of `scores` is outside the range of its item in `item_indices`."""
    is_out_of_range = (scores < -1e-9) | (scores > max_scores[item_indices] + 1e-9)
    if is_out_of_range.any():
        item = items[item_indices[is_out_of_range.argmax()]]
        raise UserError(
            "{item} is marked out of {maximum:g}, so it cannot earn {points:g}.",
            item=item.id,
            maximum=item.max_score,
            points=float(scores[is_out_of_range.argmax()]),
        )


@dataclass(frozen=True)
class Blueprint:
    """The items of a test, the skills that they require, and the prerequisites among the skills."""

    items: tuple[ItemSpec, ...]
    skills: tuple[str, ...] = ()
    prerequisites: tuple[tuple[str, str], ...] = ()
    """Pairs of (prerequisite skill, dependent skill)."""
    strands: tuple[tuple[str, str], ...] = ()
    """Pairs of (skill, strand), for the skills that belong to a strand."""
    levels: tuple[tuple[str, float], ...] = ()
    """Pairs of (skill, level), for the skills that have a level, such as a school year."""

    @cached_property
    def q_matrix(self) -> BoolArray:
        """Whether each item requires each skill, shape (item_count, skill_count)."""
        index_by_skill = {skill: index for index, skill in enumerate(self.skills)}
        q_matrix = np.zeros((len(self.items), len(self.skills)), dtype=np.bool_)
        for row, item in zip(q_matrix, self.items, strict=True):
            row[[index_by_skill[skill] for skill in item.skills if skill in index_by_skill]] = True
        return q_matrix

    @cached_property
    def index_by_item_id(self) -> dict[str, int]:
        return {item.id: index for index, item in enumerate(self.items)}

    def select_skills(self, skills: Iterable[str]) -> Blueprint:
        """Return the blueprint of `skills` alone, without the items that need any other skill."""
        selected = set(skills)
        return Blueprint(
            tuple(item for item in self.items if selected.issuperset(item.skills)),
            tuple(skill for skill in self.skills if skill in selected),
            tuple(pair for pair in self.prerequisites if selected.issuperset(pair)),
            tuple(pair for pair in self.strands if pair[0] in selected),
            tuple(pair for pair in self.levels if pair[0] in selected),
        )
