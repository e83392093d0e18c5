"""Text and tints for skill estimates in tables, shared by the pages, the PDFs and the wizard."""

from cat_desktop.psychometrics.models.mastery_classification import (
    MASTERY_THRESHOLD,
    NON_MASTERY_THRESHOLD,
)
from cat_desktop.psychometrics.verdicts import (
    MASTERED_VERDICTS,
    NOT_YET_VERDICTS,
    PROBABILITY_KINDS,
    EstimateKind,
    Verdict,
    has_verdict,
)
from cat_desktop.reports.skill_recommendations import WEAKNESS_THRESHOLD, SkillMatrix
from cat_desktop.services.session import SkillEstimate
from cat_desktop.services.verdict_messages import describe_meaning
from cat_desktop.ui.core.formatting import (
    format_number,
    format_percent,
    format_probability,
    tr,
    translate_message,
)

_VERDICT_SYMBOLS: dict[Verdict, str] = {
    "mastered": "✓",
    "not-yet": "✗",
    "borderline": "≈",
    "unsure": "?",
    "inferred-mastered": "(✓)",
    "inferred-not-yet": "(✗)",
}


def format_value(value: float, kind: EstimateKind) -> str:
    """Format `value`, with a word for its `kind` unless it is a probability."""
    if kind in PROBABILITY_KINDS:
        return format_probability(value)
    if kind == "level":
        return tr("level {share}", share=format_percent(value))
    if kind == "strand":
        return format_percent(value)
    return tr("forecast {share}", share=format_percent(value))


def format_verdict(estimate: SkillEstimate) -> str:
    """Format the value of `estimate` after a symbol for its verdict, so color is not required."""
    symbol = _VERDICT_SYMBOLS.get(estimate.verdict, "")
    return f"{symbol} {format_value(estimate.value, estimate.kind)}".lstrip()


def format_cell(estimate: SkillEstimate) -> str:
    """Format the verdict and value of `estimate`, and the score behind them."""
    if not estimate.response_count:
        return format_verdict(estimate)
    fraction = f"{format_number(estimate.score)}/{format_number(estimate.max_score)}"
    return f"{format_verdict(estimate)} · {fraction}"


def get_tint(estimate: SkillEstimate) -> str | None:
    """Return the name of the theme color for the cell of `estimate`, or None."""
    if estimate.verdict in MASTERED_VERDICTS:
        return "good_soft"
    if estimate.verdict in NOT_YET_VERDICTS:
        return "danger_soft"
    is_weak = estimate.verdict == "none" and estimate.value < WEAKNESS_THRESHOLD
    return "warning_soft" if is_weak else None


def format_kind(kind: EstimateKind) -> str:
    return {
        "mastery": tr("chance of mastery"),
        "posterior": tr("skill posterior"),
        "level": tr("estimated level"),
        "expected-score": tr("forecast share of marks"),
        "strand": tr("share of skills mastered"),
    }[kind]


def format_meanings(grid: SkillMatrix) -> str:
    """Return the sentences that define the estimates in `grid`."""
    meanings = (describe_meaning(kind, grid.standard) for kind in grid.get_estimate_kinds())
    return " ".join(map(translate_message, meanings))


def format_legend(grid: SkillMatrix) -> str:
    """Return what the cells of `grid` mean, and a key to their symbols."""
    kinds, keys = grid.get_estimate_kinds(), []
    if set(kinds) & set(PROBABILITY_KINDS):
        is_inferred = has_verdict(grid.verdict_indices, "inferred-mastered", "inferred-not-yet")
        keys = [
            tr("✓ probably mastered ({high} or more)", high=format_percent(MASTERY_THRESHOLD)),
            tr("≈ borderline, or the marks beside it disagree") if "mastery" in kinds else "",
            tr("? unsure") if "posterior" in kinds else "",
            tr("✗ not yet ({low} or less)", low=format_percent(NON_MASTERY_THRESHOLD)),
            tr("(✓) (✗) inferred from other skills") if is_inferred.any() else "",
            tr("no symbol: no verdict"),
        ]
    return f"{format_meanings(grid)}\n" + "    ".join(
        filter(None, [*keys, tr("5/6: 5 of 6 marks")])
    )
