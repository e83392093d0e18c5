"""The result of one step of an adaptive test."""

from dataclasses import dataclass
from enum import StrEnum, auto

STOP_REASONS = ("", "skills", "pattern", "length", "exhausted")
"""The empty string means that the test continues. Time limits are enforced by the caller."""


class ReasonCode(StrEnum):
    """What determined the selection of an item."""

    TESTLET = auto()
    """It continues a testlet."""
    LEAST_USED = auto()
    """Every eligible item had reached the exposure cap."""
    CONTENT_BALANCING = auto()
    """The test would have stopped, but a skill has too few items."""
    RANDOM = auto()
    LINEAR_SEARCH = auto()
    BINARY_SEARCH = auto()
    SKILL_INFORMATION = auto()
    OVERALL_INFORMATION = auto()
    """The model reports only one overall ability."""
    LOW_INFORMATION = auto()
    """The item is expected to reveal almost nothing about any target skill."""
    CUSTOM = auto()
    """A user-defined `Selector` gave it the highest score."""


@dataclass(frozen=True)
class SelectionReason:
    """Why an item was selected."""

    code: ReasonCode
    skill: str | None = None
    """The skill id, for `CONTENT_BALANCING` and `SKILL_INFORMATION`."""
    max_score_probability: float | None = None
    """The predicted probability of the item's `max_score`, for the three information codes."""


@dataclass(frozen=True)
class Step:
    """The next item of one student's test, or the reason why the test has stopped."""

    item_id: str | None
    """None if the test has stopped."""
    stop_reason: str
    """One of `STOP_REASONS`."""
    certainty: float
    """The value that the stopping rule compares with its threshold."""
    skill_estimates: tuple[float, ...]
    """One value in [0, 1] for each reported variable of the model, given the responses so far."""
    selection_reason: SelectionReason | None = None
    """None if the test has stopped."""
    rejected_items: tuple[str, ...] = ()
    """The items that failed this student's Sympson–Hetter trials."""
