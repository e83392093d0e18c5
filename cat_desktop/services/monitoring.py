"""The live status of each student, for the proctor."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property, partial
from typing import Literal

from cat_desktop.common.messages import Message
from cat_desktop.psychometrics.engagement import RAPID_RESPONSE_SECONDS, EngagementFlag
from cat_desktop.services.attempt_timer import HEARTBEAT_TIMEOUT_SECONDS
from cat_desktop.services.item_titles import load_title_lookup
from cat_desktop.services.repeated_attempts import is_attempt_counted
from cat_desktop.services.school import School
from cat_desktop.services.session import SkillEstimate
from cat_desktop.storage.queries import get_latest_responses
from cat_desktop.storage.rows import Assignment, Attempt

STUCK_THRESHOLD_SECONDS = 180
RAPID_RESPONSE_STREAK = 3

ActivityState = Literal[
    "missing", "practising", "working", "stuck", "rushing", "away", "off-page", "paused", "finished"
]


@dataclass(frozen=True)
class StudentStatus:
    """One row of the proctor's table."""

    key: tuple[int | None, int]
    """Row key that is stable when the student starts. A merged student may have two rows."""
    name: str
    state: ActivityState
    attempt: Attempt | None = None
    remaining_seconds: float | None = None
    load_skill_estimates: Callable[[], dict[str, SkillEstimate]] = dict
    is_connected: bool | None = None
    """None if no heartbeat is expected from the student's client."""
    idle_seconds: float | None = None
    """Seconds since the last heartbeat, or None if this process has received none."""
    flag: EngagementFlag | None = None

    @cached_property
    def skill_estimates(self) -> dict[str, SkillEstimate]:
        """The estimates by skill id. Loaded lazily, so that only visible rows cost time."""
        return self.load_skill_estimates()


@dataclass(frozen=True)
class SelectionDetails:
    """One student's current item and how it was selected."""

    item_id: str
    item_title: str
    selection_reason: Message | None
    family: str
    selector: str
    spread: float


def get_student_statuses(school: School, assignment: Assignment) -> list[StudentStatus]:
    """Return the status of each roster entry of `assignment`."""
    row_counts: Counter[int | None] = Counter()
    names = school.assignments.get_login_names(assignment.id)
    roster, statuses = school.assignments.get_roster(assignment.id), []
    flags = school.skill_estimates.get_flags(
        (entry.attempt.id, entry.attempt.model_document_id) for entry in roster if entry.attempt
    )
    for entry in roster:
        student_id = entry.student.id if entry.student else None
        row_counts[student_id] += 1
        key = (student_id, row_counts[student_id])
        name = names.get(student_id or 0, entry.name)
        status = _build_student_status(school, assignment, entry.attempt, name, key, flags)
        # An attempt that does not count is listed only while the student is connected to it.
        if (
            status.state not in ("away", "off-page")
            or status.is_connected
            or (entry.attempt and is_attempt_counted(school, entry.attempt))
        ):
            statuses.append(status)
    return statuses


def get_selection_details(school: School, attempt: Attempt) -> SelectionDetails:
    """Return the current item of `attempt`, with its selection reason, model and selector."""
    assert attempt.config_document_id is not None
    pending = (
        None if attempt.status == "finished" else school.attempts.get_pending_response(attempt)
    )
    config = school.content.load_config(attempt.config_document_id)
    get_title = load_title_lookup(school, school.assignments.get_assignment(attempt.assignment_id))
    return SelectionDetails(
        item_id=pending.item_id if pending else "",
        item_title=get_title(pending.item_id) if pending else "",
        selection_reason=pending.parse_selection_reason() if pending else None,
        family=school.content.load_model(attempt.model_document_id).id,
        selector=config.selector,
        spread=config.spread,
    )


def _build_student_status(
    school: School,
    assignment: Assignment,
    attempt: Attempt | None,
    name: str,
    key: tuple[int | None, int],
    flag_by_attempt_id: dict[int, EngagementFlag],
) -> StudentStatus:
    if attempt is None:
        return StudentStatus(key, name, "missing")
    idle_seconds = school.attempts.timer.get_idle_seconds(attempt.id)
    # The client sends its first heartbeat after the typing practice.
    is_practicing = idle_seconds is None and attempt.is_unstarted
    is_connected = None
    if not is_practicing and attempt.status != "finished":
        is_connected = school.is_simulated or (
            idle_seconds is not None and idle_seconds <= HEARTBEAT_TIMEOUT_SECONDS
        )
    return StudentStatus(
        key,
        name,
        _classify_activity(school, attempt, is_connected),
        attempt,
        school.attempts.get_remaining_seconds(attempt),
        partial(_load_estimates, school, assignment, attempt),
        is_connected,
        idle_seconds,
        flag_by_attempt_id.get(attempt.id),
    )


def _load_estimates(
    school: School, assignment: Assignment, attempt: Attempt
) -> dict[str, SkillEstimate]:
    # A table may still ask for a row's estimates while the application closes.
    if school.database.is_closed:
        return {}
    return school.skill_estimates.get_estimates(assignment, attempt, as_bars=True)


def _classify_activity(
    school: School, attempt: Attempt, is_connected: bool | None
) -> ActivityState:
    if attempt.status != "answering":
        return attempt.status
    if attempt.id in school.presence.absent_attempt_ids:
        return "off-page"
    if not is_connected:
        return "practising" if is_connected is None else "away"
    recent_responses = get_latest_responses(school.database, attempt.id, RAPID_RESPONSE_STREAK)
    last_answered_at = (
        recent_responses[0].presented_at + recent_responses[0].duration_seconds
        if recent_responses
        else 0
    )
    if school.attempts.get_elapsed_seconds(attempt) - last_answered_at >= STUCK_THRESHOLD_SECONDS:
        return "stuck"
    # A fast response that earns credit is not a rapid guess.
    is_rapid_guess = [
        response.duration_seconds < RAPID_RESPONSE_SECONDS and not response.score
        for response in recent_responses
    ]
    return "rushing" if sum(is_rapid_guess) == RAPID_RESPONSE_STREAK else "working"
