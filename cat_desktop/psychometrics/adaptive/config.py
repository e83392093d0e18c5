"""Configuration of an adaptive test: selector, stopping rule and constraints."""

from typing import Literal

from pydantic import ConfigDict, Field

from cat_desktop.common.stored_model import StoredModel
from cat_desktop.psychometrics.adaptive import stored_keys

StoppingRule = Literal["skills", "pattern", "length"]

_PUBLISHED_WEIGHT, _PUBLISHED_OVERLAP = 2.0, 0.03


class AdaptiveConfig(StoredModel, alias_generator=stored_keys.ADAPTIVE_CONFIG):
    """The selector, stopping rule and constraints of an adaptive test.

    Each field is validated on its own here. `Engine` rejects combinations that are infeasible.
    """

    model_config = ConfigDict(frozen=True, extra="forbid")

    version: Literal[1] = stored_keys.CONFIG_VERSION
    selector: str = "balanced"
    spread: float = Field(default=0.5, ge=0, le=1)
    """For `balanced`: 0 minimizes test length, and 1 minimizes overlap between students."""

    skills: tuple[str, ...] = ()
    """The skills that selection, stopping and content balancing target. Empty means all."""

    stopping_rule: StoppingRule = "skills"
    """Stop when every skill, or the whole pattern, reaches `threshold`; or at `max_length`."""
    threshold: float = Field(default=0.9, gt=0, lt=1)
    min_length: int | None = Field(default=None, ge=0)
    """None means 8, reduced to what `max_length` and the bank allow."""
    max_length: int = Field(default=30, ge=1)

    min_items_per_skill: int | None = Field(default=None, ge=0)
    """None means one item for each skill that has any, if that is feasible."""
    excluded_items: tuple[str, ...] = ()
    enemy_groups: tuple[tuple[str, ...], ...] = ()
    """Groups of two or more item ids. A student receives at most one item of each group."""
    testlets: tuple[tuple[str, ...], ...] = ()
    """The item ids of each testlet, which are administered consecutively in this order."""

    max_exposure: float | None = Field(default=None, gt=0, le=1)
    """Maximum exposure rate of an item. None means 0.2 for rp, rt and shtvor, else no cap."""
    planned_student_count: int = Field(default=30, ge=1)
    """Minimum denominator of the exposure rate, so that the first students do not hit the cap."""

    # These are stored only when set, so that earlier releases can still read the default config.
    importance_weight: float = Field(
        default=_PUBLISHED_WEIGHT, gt=0, le=100, exclude_if=_PUBLISHED_WEIGHT.__eq__
    )
    """The parameter β of rp and rt. A larger value favors information over even exposure."""
    target_overlap: float = Field(
        default=_PUBLISHED_OVERLAP, gt=0, le=1, exclude_if=_PUBLISHED_OVERLAP.__eq__
    )
    """The test overlap rate that shtvor aims for."""
