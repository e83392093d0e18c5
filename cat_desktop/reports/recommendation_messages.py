"""Teacher-facing text for a model `Recommendation`."""

import numpy as np

from cat_desktop.common.messages import Message
from cat_desktop.psychometrics.fitting.model_registry import get_model_spec
from cat_desktop.psychometrics.studies.model_selection import MIN_RESPONSE_COUNT, Recommendation

_AMPLE_RESPONSE_COUNT = 100


def describe_model_choice(recommendation: Recommendation) -> Message:
    """Return which model to use, why it was selected and what it reports."""
    model, evaluations = recommendation.fit.model, recommendation.evaluations
    spec = get_model_spec(model.id)
    if recommendation.trial is None:
        reason = Message("There were too few answers to compare models.")
    elif len(recommendation.candidate_ids) == 1:
        reason = Message("It is the only one that was tried.")
    elif evaluations and evaluations[0].model_id == spec.id:
        reason = Message(
            "Of the {count} tried, it best predicted answers that were hidden from it.",
            count=len(evaluations),
        )
    else:
        reason = Message("It is the only one that judges mastery against your standard.")
    if set(model.skill_names) & set(model.blueprint.skills):
        output = Message("It reports each skill.")
    elif model.blueprint.skills:
        output = Message("It gives one overall result, and only an expected score for each skill.")
    else:
        output = Message("It gives one overall result. Give the questions skills to get more.")
    return Message(
        "Use the model “{name}”. {reason} {output}", name=spec.name, reason=reason, output=output
    )


def describe_test_length(recommendation: Recommendation) -> Message:
    """Return how long an adaptive test on the calibrated items would be."""
    if recommendation.trial is None:
        return Message("There are too few answers to say how long an adaptive test would be.")
    stopping = recommendation.trial.stopping
    median, upper_decile = np.quantile(stopping.lengths, (0.5, 0.9), method="higher").tolist()
    if stopping.certain_student_rate >= 0.5:
        return Message(
            "The shortest adaptive test on these questions would ask about {median} of them, and "
            "at most {upper_decile} for nine students in ten. It would settle every result for "
            "{rate:.0%} of students.",
            median=median,
            upper_decile=upper_decile,
            rate=stopping.certain_student_rate,
        )
    outcome = Message("hardly any result is settled")
    if stopping.certain_skill_rate >= 0.05:
        outcome = Message("{rate:.0%} of results are settled", rate=stopping.certain_skill_rate)
    return Message(
        "Expect an adaptive test on these questions alone to run to its full length. After "
        "about {median} of them, {outcome}. "
        "More questions on the least reliable skills would help.",
        median=median,
        outcome=outcome,
    )


def describe_sample_size(recommendation: Recommendation) -> Message:
    """Return whether the responses are numerous and informative enough to fit a model."""
    response_count = recommendation.median_response_count
    if recommendation.has_insufficient_data:
        return Message(
            "There is too little data: a typical question was answered by only {count} of your "
            "students, and a class of {minimum} or more is needed. The model rests mostly on "
            "starting guesses, so treat its results as rough.",
            count=response_count,
            minimum=MIN_RESPONSE_COUNT,
        )
    if recommendation.has_uninformative_responses:
        return Message(
            "A student's answers hardly help to predict their other answers, so no model can say "
            "much. Check that the marks are in the right rows and columns."
        )
    if response_count < _AMPLE_RESPONSE_COUNT:
        return Message(
            "A typical question has {count} answers, which is enough to start. Fit again when "
            "more students have taken the test.",
            count=response_count,
        )
    return Message("A typical question has {count} answers, which is plenty.", count=response_count)
