"""Detection of rapid guessing and giving up, from response times and scores."""

import math
from collections.abc import Sequence
from statistics import fmean, median
from typing import Literal, NamedTuple

EngagementFlag = Literal["rapid-guessing", "giving-up"]

RAPID_RESPONSE_SECONDS = 5
MIN_RAPID_FAILURE_COUNT = 3
MIN_GIVING_UP_LENGTH = 4

_MIN_RAPID_PROPORTION = 0.15
_EFFORTFUL_SUCCESS_PROBABILITY = 0.7
_MIN_GUESSING_PROBABILITY = 0.05
_MAX_HURRIED_SECONDS, _HURRIED_PACE_RATIO = 10, 0.25


class TimedScore(NamedTuple):
    """What detection uses of one submitted response."""

    duration_seconds: float
    has_credit: bool
    is_dont_know: bool = False
    guessing_probability: float = 0.0


def detect_disengagement(responses: Sequence[TimedScore]) -> EngagementFlag | None:
    """Return the flag that `responses`, in presentation order, deserve, or None."""
    if _is_rapid_guessing(responses):
        return "rapid-guessing"
    return "giving-up" if _has_given_up(responses) else None


def _is_rapid_guessing(responses: Sequence[TimedScore]) -> bool:
    """Test for many rapid responses whose scores fit chance better than fluency.

    A prompt "I don't know" is not a guess.
    """
    rapid = [
        response
        for response in responses
        if response.duration_seconds < RAPID_RESPONSE_SECONDS and not response.is_dont_know
    ]
    return (
        sum(not response.has_credit for response in rapid) >= MIN_RAPID_FAILURE_COUNT
        and len(rapid) >= _MIN_RAPID_PROPORTION * len(responses)
        and sum(map(_compute_guessing_log_likelihood_ratio, rapid)) > 0
    )


def _compute_guessing_log_likelihood_ratio(response: TimedScore) -> float:
    effortful = _EFFORTFUL_SUCCESS_PROBABILITY
    guessing = min(max(response.guessing_probability, _MIN_GUESSING_PROBABILITY), effortful)
    if response.has_credit:
        return math.log(guessing / effortful)
    return math.log((1 - guessing) / (1 - effortful))


def _has_given_up(responses: Sequence[TimedScore]) -> bool:
    """Test for a final run without credit that is rapid, or far quicker than the earlier pace."""
    earlier, final = responses[:-MIN_GIVING_UP_LENGTH], responses[-MIN_GIVING_UP_LENGTH:]
    if len(final) < MIN_GIVING_UP_LENGTH or any(response.has_credit for response in final):
        return False
    # The run may be most of the test, so the pace comes from the responses that precede it.
    slow_seconds = [
        response.duration_seconds
        for response in earlier
        if response.has_credit or response.duration_seconds >= _MAX_HURRIED_SECONDS
    ]
    hurried_seconds = min(_HURRIED_PACE_RATIO * median(slow_seconds or [0]), _MAX_HURRIED_SECONDS)
    limit = max(RAPID_RESPONSE_SECONDS, hurried_seconds)
    return fmean(response.duration_seconds for response in final) < limit
