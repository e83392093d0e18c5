"""The text, color and marks of a skill estimate's bar."""

from collections.abc import Sequence

from cat_desktop.psychometrics.models.mastery_classification import (
    MASTERY_THRESHOLD,
    NON_MASTERY_THRESHOLD,
)
from cat_desktop.psychometrics.verdicts import (
    MASTERED_VERDICTS,
    NOT_YET_VERDICTS,
    PROBABILITY_KINDS,
)
from cat_desktop.services.session import SkillEstimate
from cat_desktop.services.verdict_messages import (
    describe_marks,
    describe_meanings,
    describe_verdict,
)
from cat_desktop.services.wording.localization import (
    format_percent,
    format_probability,
    tr,
    translate_message,
)


def describe_estimate(estimate: SkillEstimate) -> str:
    """Return the verdict of `estimate`, or what stands for one, and the score behind it."""
    return tr(
        "{verdict} · {marks}", verdict=describe_verdict(estimate), marks=describe_marks(estimate)
    )


def format_estimate(estimate: SkillEstimate) -> str:
    is_probability = estimate.kind in PROBABILITY_KINDS
    return (format_probability if is_probability else format_percent)(estimate.value)


def summarize_estimate(estimate: SkillEstimate) -> str:
    """Return everything that the bar of `estimate` shows, as one line."""
    return join_summary(estimate.name, format_estimate(estimate), describe_estimate(estimate))


def join_summary(name: str, value_text: str, description: str) -> str:
    """Return `summarize_estimate` from texts that are already formatted."""
    return f"{name}: {value_text}. {description}"


def format_meanings(estimates: Sequence[SkillEstimate]) -> str:
    """Return the sentences that define `estimates`."""
    return " ".join(map(translate_message, describe_meanings(estimates)))


def get_estimate_color_name(estimate: SkillEstimate) -> str:
    """Return the `ThemeColors` field for `estimate`. Append "_soft" for its background."""
    if estimate.verdict in MASTERED_VERDICTS:
        return "good"
    if estimate.verdict in NOT_YET_VERDICTS:
        return "warning"
    return "muted" if estimate.verdict in ("too-few", "withheld") else "accent"


def get_thresholds(estimate: SkillEstimate) -> tuple[float, ...]:
    """Return the values at which the bar of `estimate` has notches."""
    return (NON_MASTERY_THRESHOLD, MASTERY_THRESHOLD) if estimate.kind in PROBABILITY_KINDS else ()
