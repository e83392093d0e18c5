"""The wording of verdicts, shared by every screen, PDF and export."""

import math
from collections.abc import Iterable

from cat_desktop.common.messages import Message
from cat_desktop.psychometrics.engagement import (
    MIN_GIVING_UP_LENGTH,
    RAPID_RESPONSE_SECONDS,
    EngagementFlag,
)
from cat_desktop.psychometrics.verdicts import EstimateKind, Verdict
from cat_desktop.services.session import SkillEstimate

VERDICT_LABELS: dict[Verdict, Message] = {
    "withheld": Message("No verdict"),
    "too-few": Message("Too few answers"),
    "mastered": Message("Probably mastered"),
    "not-yet": Message("Not yet"),
    "borderline": Message("Borderline"),
    "unsure": Message("Unsure"),
    "inferred-mastered": Message("Mastered (inferred)"),
    "inferred-not-yet": Message("Not yet (inferred)"),
}
_VALUE_LABELS: dict[EstimateKind, Message] = {
    "level": Message("Estimated level"),
    "expected-score": Message("Model's forecast"),
    "strand": Message("Estimated share"),
}
FLAG_LABELS: dict[EngagementFlag, Message] = {
    "rapid-guessing": Message("Rapid guessing"),
    "giving-up": Message("Gave up"),
}


def describe_verdict(estimate: SkillEstimate) -> Message:
    """Return the verdict of `estimate`, why it has none, or else what its value measures."""
    return _VALUE_LABELS.get(estimate.kind) or VERDICT_LABELS[estimate.verdict]


def describe_marks(estimate: SkillEstimate) -> Message:
    """Return the score that the student earned on the items behind `estimate`."""
    score, max_score = round(estimate.score, 2), round(estimate.max_score, 2)
    if not estimate.response_count:
        return Message("no marks yet")
    if max_score == 1:
        return Message("{score:g} of 1 mark", score=score)
    return Message("{score:g} of {maximum:g} marks", score=score, maximum=max_score)


def describe_standard(standard: float) -> Message:
    """Return the sentence that defines mastery at `standard`, a proportion of the score."""
    is_two_thirds = math.isclose(standard, 2 / 3)
    return Message(
        "Mastered means being expected to earn at least {share} of the marks on a skill's "
        "questions.",
        share=Message("two thirds") if is_two_thirds else Message("{p:.0%}", p=standard),
    )


def describe_meaning(kind: EstimateKind, standard: float | None) -> Message:
    """Return the sentence that defines an estimate of `kind`. Only "mastery" uses `standard`."""
    if kind == "mastery" and standard is not None:
        return Message(
            "{definition} The percentage is the chance of that, judged from all the answers.",
            definition=describe_standard(standard),
        )
    if kind == "strand":
        return Message("Each bar estimates the share of a strand's skills that are mastered.")
    if kind == "level":
        return Message("A level runs from the model's lowest (0%) to its highest (100%).")
    if kind == "expected-score":
        return Message("A forecast is the share of a skill's marks that the model expects.")
    return Message(
        "The percentage is this model's skill posterior: its chance that the skill is mastered, "
        "as the model defines it, with no standard in marks."
    )


def describe_meanings(estimates: Iterable[SkillEstimate]) -> list[Message]:
    """Return the sentences that define `estimates`, each once."""
    keys = dict.fromkeys((estimate.kind, estimate.standard) for estimate in estimates)
    return [describe_meaning(*key) for key in keys]


def describe_flag(flag: EngagementFlag) -> Message:
    """Return the evidence for `flag`, and its effect, for the teacher."""
    evidence = {
        "rapid-guessing": Message(
            "several answers took under {seconds} seconds and were no better than chance",
            seconds=RAPID_RESPONSE_SECONDS,
        ),
        "giving-up": Message(
            "the last {count} answers or more were hurried and earned nothing",
            count=MIN_GIVING_UP_LENGTH,
        ),
    }
    return Message(
        "{flag}: {evidence}. The bars count every answer, but no verdict is given.",
        flag=FLAG_LABELS[flag],
        evidence=evidence[flag],
    )
