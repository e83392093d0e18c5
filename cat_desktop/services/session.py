"""The interface between the student's window and an attempt, whether local or remote."""

from typing import Literal, Protocol

from pydantic import Field

from cat_desktop.common.stored_model import FrozenModel
from cat_desktop.expressions.answer_format import DecimalSeparator
from cat_desktop.item_bank.item_presentation import Answer, ItemPresentation
from cat_desktop.psychometrics.verdicts import EstimateKind, Verdict
from cat_desktop.services import stored_keys

SessionStatus = Literal["answering", "paused", "finished"]
PracticeReason = Literal["focus", "retry", "prerequisite", "review", "extension"]


class SkillEstimate(FrozenModel, alias_generator=stored_keys.SKILL_ESTIMATE):
    """The estimate of one skill or latent variable."""

    name: str
    value: float
    """From 0 to 1."""
    kind: EstimateKind = "mastery"
    verdict: Verdict = "too-few"
    standard: float | None = None
    """The proportion of the score that counts as mastery. Set only for the kind "mastery"."""
    response_count: int = 0
    score: float = 0
    """The total effective score on the skill's items, out of `max_score`."""
    max_score: float = 0


class WorkedItem(FrozenModel, alias_generator=stored_keys.WORKED_ITEM):
    """An answered item with its solution. Students receive it once solutions are released."""

    presentation: ItemPresentation
    answer: Answer
    score: float | None
    """None for an item that the teacher voided."""
    max_score: float
    answer_keys: tuple[str, ...]
    """The correct answer to each part, in item markup."""
    solution: str
    misconceptions: tuple[str, ...] = Field(default=(), exclude_if=lambda texts: not texts)
    """The author's description of each distractor that the answer matches, in item markup."""

    @property
    def is_correct(self) -> bool:
        return self.score is not None and self.score >= self.max_score


class PracticeView(FrozenModel, alias_generator=stored_keys.PRACTICE_VIEW):
    """The part of a session view that only practice has."""

    correct_count: int
    reason: PracticeReason = "focus"
    """Why the current item was chosen."""
    skill_name: str = ""
    hint: str = ""
    """For the current item, in item markup."""
    explanation: str = ""
    """Teaches the current item's skill, in item markup."""
    is_hard: bool = False
    """Whether success on the current item is predicted to be well below the target."""
    blocking_test_title: str = ""
    """The student's unfinished test, during which the practice is paused."""


class SessionView(FrozenModel, alias_generator=stored_keys.SESSION_VIEW):
    """A snapshot of everything that the student is allowed to see."""

    status: SessionStatus
    student_name: str
    title: str
    position: int
    """The number of answered items, which is also the index of the current item."""
    max_length: int
    """The maximum number of items in the test."""
    decimal_separator: DecimalSeparator = "point"
    item: ItemPresentation | None = None
    draft: Answer | None = None
    remaining_seconds: float | None = None
    skill_estimates: tuple[SkillEstimate, ...] = ()
    """Empty when the teacher hides them."""
    stop_reason: str = ""
    worked_items: tuple[WorkedItem, ...] = ()
    """During practice, the feedback on the previous item, to be shown before `item`."""
    practice: PracticeView | None = Field(default=None, exclude_if=lambda view: view is None)
    """None in a test."""


class Session(Protocol):
    """A student's connection to one attempt. Any call may block on I/O or raise `UserError`."""

    def get_view(self) -> SessionView:
        """Return the current view. Poll every 1 to 2 seconds for pauses and time changes."""

    def save_draft(self, position: int, answer: Answer) -> None:
        """Save an incomplete `answer`. It survives a crash, and counts at the end if correct."""

    def submit_answer(self, position: int, answer: Answer) -> SessionView:
        """Score `answer` and return after it is committed. Idempotent for each `position`.

        An answer with a parse error raises `UserError` and is not scored.
        """

    def finish(self) -> SessionView:
        """End the attempt at the student's request."""
