"""What a student reads during practice."""

from typing import Literal

from cat_desktop.services.session import PracticeView, SessionView, WorkedItem
from cat_desktop.services.wording.localization import tr


def describe_purpose(practice: PracticeView) -> str:
    """Return the line above the current item, which names its skill and why it was chosen."""
    skill = practice.skill_name
    return {
        "focus": tr("Working on: {skill}", skill=skill),
        "retry": tr("The same task with new numbers: {skill}", skill=skill),
        "prerequisite": tr("A step that helps: {skill}", skill=skill),
        "review": tr("Keeping it fresh: {skill}", skill=skill),
        "extension": tr("A challenge: {skill}", skill=skill),
    }[practice.reason]


def is_hint_expanded(practice: PracticeView) -> bool:
    """Return whether the hint is shown without being requested."""
    return practice.reason == "retry" or practice.is_hard


def get_help_sections(practice: PracticeView) -> list[tuple[str, str]]:
    """Return (button text, item text) for the hint and the explanation, where they exist."""
    sections = [(tr("Hint"), practice.hint), (tr("Explain this skill"), practice.explanation)]
    return [(label, text) for label, text in sections if text]


def describe_feedback(item: WorkedItem) -> tuple[str, Literal["info", "good", "warning"]]:
    """Return the first line of the feedback on `item`, and its severity."""
    if item.is_correct:
        return tr("Right. Well done."), "good"
    if item.answer.is_dont_know:
        return tr("That's fine. Here is how it goes."), "info"
    if item.score:
        return tr("Partly right. Compare your answer with the one below."), "warning"
    return tr("Not quite. See where it went wrong."), "warning"


def get_misconception_heading() -> str:
    return tr("What may have happened")


def format_continue_label(view: SessionView) -> str:
    """Return the text of the button that leaves the feedback."""
    if view.status == "finished":
        return tr("See how it went")
    is_retry = view.practice is not None and view.practice.reason == "retry"
    return tr("Try one like it") if is_retry else tr("Next question")


def describe_pause(practice: PracticeView) -> tuple[str, str]:
    """Return the title and the text of the paused screen."""
    if title := practice.blocking_test_title:
        return tr("Finish your test first"), tr(
            "Practice carries on once “{title}” is finished, or your teacher ends it.", title=title
        )
    return tr("Your teacher has paused the practice"), tr("It will carry on by itself.")


def get_finish_texts() -> tuple[str, str, str]:
    """Return the question, the detail and the button text for ending the practice early."""
    return (
        tr("End the practice now?"),
        tr("To carry on another time, just close the window."),
        tr("End the practice"),
    )


def summarize_practice(view: SessionView) -> str:
    """Return the text of the last screen."""
    assert view.practice is not None
    if not view.position:
        return tr("There are no practice questions for you just now. Tell your teacher.")
    return tr(
        "You got {correct_count} of {count} right. This was practice, so it is not a test result.",
        correct_count=view.practice.correct_count,
        count=view.position,
    )
