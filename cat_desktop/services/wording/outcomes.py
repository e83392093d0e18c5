"""What a student reads about an attempt's progress, its ending and its solutions."""

from typing import Literal

from cat_desktop.item_bank.scoring import get_part_label
from cat_desktop.services.session import SessionView, WorkedItem
from cat_desktop.services.wording.localization import format_number, tr
from cat_desktop.services.wording.practice import summarize_practice


def format_progress(view: SessionView) -> str:
    return tr(
        "{answered_count} done, of at most {max_length}",
        answered_count=view.position,
        max_length=view.max_length,
    )


def get_pause_texts() -> tuple[str, str]:
    """Return the title and the text of a test's paused screen."""
    return (
        tr("Your teacher has paused the test"),
        tr("The clock has stopped and your answer is kept. It will carry on by itself."),
    )


def get_finish_texts() -> tuple[str, str, str]:
    """Return the question, the detail and the button text for ending a test early."""
    return (
        tr("End the test now?"),
        tr("You will not be able to answer any more questions."),
        tr("End the test"),
    )


def _describe_stop_reason(stop_reason: str) -> str:
    return {
        **dict.fromkeys(
            ("skills", "pattern"),
            tr("Your answers have shown enough, so there are no more questions."),
        ),
        "time": tr("The time is up."),
        "teacher": tr("Your teacher has ended the test."),
        "student": tr("You ended the test."),
    }.get(stop_reason, tr("That was the last question."))


def summarize_ending(view: SessionView, is_persisted: bool = True) -> str:
    """Return why the attempt of `view` ended. `is_persisted` is False for a teacher's trial."""
    if view.practice:
        return summarize_practice(view)
    sentences = [
        _describe_stop_reason(view.stop_reason),
        tr("Your answers are saved.")
        if is_persisted
        else tr("This was a trial, so nothing is kept."),
    ]
    if view.worked_items:
        sentences.append(tr("The solutions are below."))
    return " ".join(sentences)


def describe_outcome(item: WorkedItem) -> tuple[str, Literal["info", "good", "warning"]]:
    """Return a caption for the score of `item`, and its severity."""
    if item.score is None:
        return tr("Not counted"), "info"
    if item.score >= item.max_score:
        return tr("Right"), "good"
    if item.score > 0:
        return tr("Partly right"), "warning"
    return tr("Skipped") if item.answer.is_dont_know else tr("Not right"), "warning"


def format_score(item: WorkedItem) -> str:
    """Return the outcome of `item`, with its score unless it was voided."""
    outcome, _ = describe_outcome(item)
    if item.score is None:
        return outcome
    return tr(
        "{outcome}. Points: {score} of {max_score}",
        outcome=outcome,
        score=format_number(item.score),
        max_score=format_number(item.max_score),
    )


def format_solution_title(index: int, item: WorkedItem) -> str:
    return tr("Question {number}: {outcome}", number=index + 1, outcome=describe_outcome(item)[0])


def format_answer_keys(item: WorkedItem) -> list[str]:
    """Return the key of each part as item text, with its letter if there are several."""
    keys = item.answer_keys
    return [f"({get_part_label(i)}) {key}" if len(keys) > 1 else key for i, key in enumerate(keys)]
