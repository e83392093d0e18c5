"""One dataclass per table. Timestamps are Unix seconds, and booleans are read as 0 or 1.

`stored_keys` maps each attribute to its column.
"""

import json
from dataclasses import dataclass
from typing import Any, ClassVar, Literal

from cat_desktop.common.messages import Message
from cat_desktop.storage.stored_keys import EVENT_DETAIL

DecimalSeparator = Literal["point", "comma"]


@dataclass(slots=True)
class Row:
    """Base class of the row types."""

    table: ClassVar[str]
    id: int


@dataclass(slots=True)
class Setting(Row):
    """A named string value."""

    table = "settings"
    name: str
    value: str


@dataclass(slots=True)
class SchoolClass(Row):
    """A class of students."""

    table = "classes"
    name: str
    school_name: str
    decimal_separator: DecimalSeparator

    @property
    def full_name(self) -> str:
        """The name qualified by the school, since two schools may use the same class name."""
        return f"{self.name} ({self.school_name})" if self.school_name else self.name


@dataclass(slots=True)
class Student(Row):
    """A member of a class."""

    table = "students"
    class_id: int
    name: str
    external_id: str
    """The school's id for the student, or an empty string."""
    pin: str
    extra_time_percent: int
    covariates: str
    """JSON object of text by covariate name. Only models fitted with covariates use it."""
    forename: str = ""
    surname: str = ""
    """Empty, like `forename`, for a student stored before the parts of names were kept."""


@dataclass(slots=True)
class StudentIdentity(Row):
    """A uid by which files name a student. It is never reused, and it follows merges."""

    table = "student_identities"
    uid: str
    student_id: int
    legacy_id: int | None
    """The student's row id at schema version 1, which version 1 offline files contain."""
    legacy_name: str
    """The student's name at schema version 1."""


@dataclass(slots=True)
class ReissuedPin(Row):
    """A student whose PIN was replaced because a classmate had it, until slips are printed."""

    table = "reissued_pins"
    student_id: int


@dataclass(slots=True)
class ReportComment(Row):
    """The teacher's comment on an attempt, for its report for home."""

    table = "report_comments"
    attempt_id: int
    text: str


@dataclass(slots=True)
class DeletedAttempt(Row):
    """The uid of an attempt that the teacher deleted, so that an import does not restore it."""

    table = "deleted_attempts"
    uid: str
    assignment_id: int


@dataclass(slots=True)
class CorrectionRule(Row):
    """A correction that also applies to later responses. The newest matching rule is used."""

    table = "correction_rules"
    assignment_id: int
    item_id: str
    signature: str
    """Identifies the matching responses. See `services.correction_rules`."""
    override_score: float | None
    is_voided: bool


@dataclass(slots=True)
class SavedBank(Row):
    """A bank that the school created, or its edited version of a built-in bank."""

    table = "banks"
    bank_id: str
    title: str
    document_id: int


@dataclass(slots=True)
class ItemDraft(Row):
    """The unsaved state of the item editor for one bank."""

    table = "item_drafts"
    bank_id: str
    document_id: int


@dataclass(slots=True)
class SavedModel(Row):
    """A fitted or imported student model."""

    table = "models"
    bank_id: str
    """Empty for a model of a paper test that has no bank."""
    name: str
    family: str
    source: str
    """JSON object that describes the source of the training data."""
    saved_at: float
    document_id: int


@dataclass(slots=True)
class Assignment(Row):
    """An adaptive test or a practice assigned to a class, or a paper test with its scores.

    The bank, model and config are immutable documents, so later edits and refits do not affect it.
    """

    table = "assignments"
    uid: str
    title: str
    class_id: int | None
    bank_id: str
    bank_document_id: int | None
    model_document_id: int
    model_name: str
    config_document_id: int | None
    decimal_separator: DecimalSeparator
    time_limit_minutes: float | None
    show_skill_estimates: bool
    is_open: bool
    is_paused: bool
    solutions_released: bool
    created_at: float
    standard: float | None
    """The teacher's mastery standard, for every model that is switched to. None is the model's."""
    kind: Literal["adaptive", "paper", "practice"]
    has_recipients: bool
    """Whether it is for the students in `Recipient` rows, instead of the whole class."""
    skill_warnings: str
    """JSON object of the wizard's warnings by skill id. See `services.skill_warnings`."""
    grade_boundaries: str
    """JSON object of the lowest total score by grade."""
    topic_names: str
    """JSON object, by skill id, of the paper's topic that a retest stands for in the markbook."""


@dataclass(slots=True)
class Recipient(Row):
    """A student who was chosen for an assignment."""

    table = "recipients"
    assignment_id: int
    student_id: int
    plan: str
    """The JSON of a `PracticePlan`. Empty for a test."""


@dataclass(slots=True)
class Attempt(Row):
    """One student's attempt at an assignment."""

    table = "attempts"
    uid: str
    assignment_id: int
    student_id: int | None
    """None for a score sheet row that is not linked to a student."""
    label: str
    """The score sheet's label for an unlinked row."""
    model_document_id: int
    model_name: str
    config_document_id: int | None
    seed: int
    covariates: str
    status: Literal["answering", "paused", "finished"]
    stop_reason: str
    position: int
    """The number of answered items, which is also the index of the current item."""
    elapsed_seconds: float
    time_limit_seconds: float | None
    started_at: float
    finished_at: float | None
    skill_estimates: str
    """JSON array of estimates under the attempt's model, after all responses and corrections."""
    initial_ability: float | None
    """The general ability, in logits, at which selection starts. It changes no estimate."""
    class_label: str
    """The score sheet's class for an unlinked row."""

    @property
    def is_unstarted(self) -> bool:
        """Whether the attempt is unfinished, with no responses and no saved elapsed time."""
        return self.status != "finished" and not self.position and not self.elapsed_seconds


@dataclass(slots=True)
class Response(Row):
    """A presented item. While `score` is None it is the current item, and `answer` is a draft."""

    table = "responses"
    attempt_id: int
    position: int
    item_id: str
    item_version: str
    max_score: float
    instance_document_id: int | None
    """The document of the item instance. None for a paper test."""
    selection_reason: str
    presented_at: float
    """The attempt's `elapsed_seconds` when the item was presented."""
    duration_seconds: float | None
    answer: str
    score_detail: str
    score: float | None
    """The original score. Corrections never change it."""
    override_score: float | None
    is_voided: bool
    is_from_draft: bool
    """Whether the draft was scored when the attempt ended, without being submitted."""
    override_category: float | None = None
    """The item's score category that is nearest to `override_score`."""

    @property
    def evidence_score(self) -> float | None:
        """The effective score as models see it: an override becomes its nearest category."""
        if self.is_voided or self.override_category is None:
            return self.effective_score
        return self.override_category

    @property
    def effective_score(self) -> float | None:
        """The score after corrections, or None if the response is voided or unscored."""
        if self.is_voided:
            return None
        return self.score if self.override_score is None else self.override_score

    def parse_selection_reason(self) -> Message | None:
        """Return why the engine selected this item, or None if no reason is stored."""
        return Message.from_json(self.selection_reason) if self.selection_reason else None


@dataclass(slots=True)
class Event(Row):
    """A teacher's action on an attempt, or a gap in its connection."""

    table = "events"
    attempt_id: int
    created_at: float
    position: int
    kind: Literal[
        "pause",
        "resume",
        "add-time",
        "end",
        "reopen",
        "switch",
        "correction",
        "choose",
        "gap",
        "leave-page",
    ]
    detail: str
    """JSON object with keys from `stored_keys.EVENT_DETAIL`."""

    def parse_detail(self) -> dict[str, Any]:
        """Return the values in `detail` by code name."""
        return EVENT_DETAIL.decode(json.loads(self.detail))
