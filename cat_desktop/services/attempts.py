"""The attempt life cycle. A response and the next item are committed in one transaction."""

import json
import secrets
import time
import uuid
from typing import Any

from cat_desktop.common.messages import Message, UserError
from cat_desktop.item_bank.bank import Bank
from cat_desktop.item_bank.item_generator import generate_item
from cat_desktop.item_bank.item_instance import ItemInstance
from cat_desktop.item_bank.item_presentation import Answer
from cat_desktop.item_bank.scoring import ItemScore, PartScore, score_item
from cat_desktop.services.adaptive_messages import describe_selection
from cat_desktop.services.attempt_timer import HEARTBEAT_TIMEOUT_SECONDS, AttemptTimer
from cat_desktop.services.content_repository import ContentRepository
from cat_desktop.services.correction_rules import find_matching_rule
from cat_desktop.services.exposure_repository import ExposureRepository
from cat_desktop.services.initial_ability import estimate_initial_ability
from cat_desktop.services.practice.service import PracticeService
from cat_desktop.services.session import WorkedItem
from cat_desktop.services.skill_estimates import SkillEstimateService
from cat_desktop.storage.database import Database
from cat_desktop.storage.queries import (
    get_counted_attempt_ids,
    get_effective_scores,
    get_previously_seen_item_ids,
    get_recipient_ids,
)
from cat_desktop.storage.report_queries import get_withdrawn_item_ids
from cat_desktop.storage.rows import Assignment, Attempt, CorrectionRule, Event, Response, Student
from cat_desktop.storage.stored_keys import EVENT_DETAIL

STOP_REASON_MESSAGES = {
    "skills": Message("Every skill was fairly certain"),
    "pattern": Message("The whole profile was fairly certain"),
    "length": Message("Reached the most questions allowed"),
    "exhausted": Message("No suitable question was left"),
    "time": Message("Time ran out"),
    "student": Message("Ended by the student"),
    "teacher": Message("Ended by the teacher"),
    "paper": Message("Paper test"),
}


def serialize_answer(answer: Answer) -> str:
    """Return the JSON that is stored in `Response.answer`."""
    return answer.model_dump_json(exclude_defaults=True)


def parse_stored_answer(response: Response) -> Answer:
    """Return the answer or draft stored in `response`, or an empty answer if there is none."""
    return Answer.model_validate_json(response.answer or "{}")


def parse_part_scores(response: Response) -> tuple[PartScore, ...]:
    """Return the original score of each part. Empty for a paper or unscored `response`."""
    if not response.score_detail:
        return ()
    return ItemScore.model_validate_json(response.score_detail).parts


class AttemptService:
    """Starts, advances, scores and ends attempts."""

    def __init__(
        self, database: Database, content: ContentRepository, skill_estimates: SkillEstimateService
    ) -> None:
        self._database = database
        self._content = content
        self._skill_estimates = skill_estimates
        self.exposures = ExposureRepository(database)
        self.practice = PracticeService(database, content)
        self.timer = AttemptTimer()
        self.end_notified_ids: set[int] = set()
        """Ids of the attempts whose student has been shown that the test is over."""

    def get_attempt(self, attempt_id: int) -> Attempt:
        return self._database.get(Attempt, attempt_id)

    def get_responses(self, attempt_id: int) -> list[Response]:
        """Return an attempt's responses in presentation order. The last may be unscored."""
        return self._database.find(Response, attempt_id=attempt_id)

    def get_pending_response(self, attempt: Attempt) -> Response | None:
        """Return the unscored response to the current item of `attempt`, or None."""
        return self._database.find_latest(
            Response, attempt_id=attempt.id, position=attempt.position
        )

    def load_item_instance(self, response: Response) -> ItemInstance:
        """Return the item instance exactly as it was presented for `response`."""
        if response.instance_document_id is None:
            raise UserError("This question was answered on paper.")
        return self._content.load_item_instance(response.instance_document_id)

    def build_worked_item(self, response: Response) -> WorkedItem:
        """Return the item of `response` with its answer, effective score, keys and solution."""
        instance = self.load_item_instance(response)
        return WorkedItem(
            presentation=instance.presentation,
            answer=parse_stored_answer(response),
            score=response.effective_score,
            max_score=response.max_score,
            answer_keys=instance.formatted_keys,
            solution=instance.solution,
            misconceptions=tuple(
                dict.fromkeys(
                    part.misconception
                    for part in parse_part_scores(response)
                    if part.misconception and part.verdict != "correct"
                )
            ),
        )

    def get_elapsed_seconds(self, attempt: Attempt) -> float:
        """Return the elapsed time of `attempt`, including time that is not saved yet."""
        return self.timer.get_elapsed_seconds(attempt)

    def get_remaining_seconds(self, attempt: Attempt) -> float | None:
        """Return the remaining time of `attempt`, or None if it has no time limit."""
        if attempt.time_limit_seconds is None:
            return None
        return max(0.0, attempt.time_limit_seconds - self.get_elapsed_seconds(attempt))

    def save_elapsed_time(self, attempt: Attempt) -> None:
        """Write the timer's elapsed time for `attempt` to the database."""
        self._database.update(attempt, elapsed_seconds=self.get_elapsed_seconds(attempt))

    def record_reconnection(self, attempt_id: int, on_screen_seconds: float | None = None) -> None:
        """Log any gap since the last request. Call it before a request, outside a group commit.

        Args:
            attempt_id: The attempt of the request.
            on_screen_seconds: For how long the client showed the item, without waiting for the
                host, since its last reply. None unless the client reports an outage.
        """
        gap_seconds = self.timer.get_idle_seconds(attempt_id)
        is_gap = gap_seconds is None or gap_seconds > HEARTBEAT_TIMEOUT_SECONDS
        if on_screen_seconds is None:
            self.timer.end_outage(attempt_id)
            if not is_gap:
                return
        with self._database.transaction():
            attempt = self._database.find_latest(Attempt, id=attempt_id)
            if attempt is None or attempt.status != "answering":
                return
            is_first_request = gap_seconds is None and attempt.is_unstarted
            counted_seconds = self.timer.record_outage(attempt, on_screen_seconds or 0.0)
            if is_gap and not is_first_request:
                self.save_elapsed_time(attempt)
                self.log_event(
                    attempt, "gap", gap_seconds=gap_seconds, counted_seconds=counted_seconds
                )

    def log_event(self, attempt: Attempt, kind: str, **detail: object) -> None:
        """Record a teacher's action. The names in `detail` must be declared in `EVENT_DETAIL`."""
        self._database.insert(
            Event,
            attempt_id=attempt.id,
            created_at=time.time(),
            position=attempt.position,
            kind=kind,
            detail=json.dumps(EVENT_DETAIL.encode(detail)),
        )

    def get_events(self, attempt_id: int) -> list[Event]:
        """Return the teacher's actions on an attempt, oldest first."""
        return self._database.find(Event, attempt_id=attempt_id)

    def start_attempt(
        self,
        assignment_id: int,
        student_id: int,
        seed: int | None = None,
        initial_ability: float | None = None,
    ) -> Attempt:
        """Return the unfinished or counted attempt, or start one with `seed` (random if None).

        If `initial_ability` is None, it is estimated from the student's earlier results.
        """
        with self._database.transaction():
            filters = {"assignment_id": assignment_id, "student_id": student_id}
            if existing := self._database.find(Attempt, **filters):
                counted_ids = get_counted_attempt_ids(self._database, **filters)
                return max(
                    existing, key=lambda row: (row.status != "finished", row.id in counted_ids)
                )
            assignment = self._database.get(Assignment, assignment_id)
            student = self._database.get(Student, student_id)
            if not assignment.is_open:
                raise UserError("This test is closed. Ask your teacher to open it.")
            if student_id not in get_recipient_ids(self._database, assignment_id):
                if assignment.has_recipients:
                    raise UserError("This was set for other students.")
                raise UserError("This test was set for another class.")
            is_test = assignment.kind != "practice"
            if initial_ability is None and is_test:
                initial_ability = estimate_initial_ability(
                    self._database, self._content, student_id, assignment.bank_id
                )
            attempt = self.create_attempt(
                assignment,
                student,
                secrets.randbits(52) if seed is None else seed,
                initial_ability=initial_ability,
            )
            if is_test:
                with self.exposures.edit_counts(assignment.bank_id, attempt.seed) as exposure:
                    exposure.start_test(attempt.seed)
            self.advance_attempt(attempt)
            return attempt

    def create_attempt(
        self,
        assignment: Assignment,
        student: Student,
        seed: int,
        uid: str = "",
        initial_ability: float | None = None,
    ) -> Attempt:
        """Insert an attempt without responses. The time limit includes the student's extra time."""
        minutes = assignment.time_limit_minutes
        seconds_per_minute = 60 * (1 + student.extra_time_percent / 100)
        return self._database.insert(
            Attempt,
            uid=uid or uuid.uuid4().hex,
            assignment_id=assignment.id,
            student_id=student.id,
            model_document_id=assignment.model_document_id,
            model_name=assignment.model_name,
            config_document_id=assignment.config_document_id,
            seed=seed,
            initial_ability=initial_ability,
            covariates=student.covariates,
            status="paused" if assignment.is_paused else "answering",
            time_limit_seconds=minutes and minutes * seconds_per_minute,
            started_at=time.time(),
        )

    def present_item(self, attempt: Attempt, instance: ItemInstance) -> Response:
        """Make `instance`, which the engine did not select, the current item of `attempt`."""
        withdrawn_ids = get_withdrawn_item_ids(self._database, attempt.assignment_id)
        return self._insert_response(attempt, instance, is_voided=instance.item_id in withdrawn_ids)

    def _insert_response(
        self,
        attempt: Attempt,
        instance: ItemInstance,
        selection_reason: Message | None = None,
        *,
        is_voided: bool,
    ) -> Response:
        return self._database.insert(
            Response,
            attempt_id=attempt.id,
            position=attempt.position,
            item_id=instance.item_id,
            item_version=instance.version,
            max_score=instance.max_score,
            instance_document_id=self._content.store_item_instance(instance),
            selection_reason=selection_reason.to_json() if selection_reason else "",
            presented_at=attempt.elapsed_seconds,
            is_voided=is_voided,
        )

    def record_score(
        self, attempt: Attempt, response: Response, answer: Answer, item_score: ItemScore
    ) -> None:
        """Store `answer` and `item_score` in `response`, and the attempt's time and position."""
        elapsed_seconds = self.get_elapsed_seconds(attempt)
        self._database.update(
            response,
            answer=serialize_answer(answer),
            score_detail=item_score.model_dump_json(exclude_defaults=True),
            score=item_score.score,
            duration_seconds=elapsed_seconds - response.presented_at,
        )
        if rule := self._find_rule(attempt, response, answer, item_score):
            self.correct_response(
                attempt,
                response,
                **(
                    {"is_voided": True}
                    if rule.is_voided
                    else {"override_score": rule.override_score}
                ),
            )
        self._database.update(
            attempt, position=attempt.position + 1, elapsed_seconds=elapsed_seconds
        )

    def correct_response(self, attempt: Attempt, response: Response, **changes: Any) -> None:
        """Log and store `changes`, which are `override_score` or `is_voided`, if they are new.

        The caller updates the skill estimates.
        """
        if all(getattr(response, name) == value for name, value in changes.items()):
            return
        self.log_event(
            attempt,
            "correction",
            item_id=response.item_id,
            item_number=response.position + 1,
            original_score=response.score,
            max_score=response.max_score,
            previous_skill_estimates=json.loads(attempt.skill_estimates),
            **changes,
        )
        if "override_score" in changes:
            changes["override_category"] = self._find_nearest_category(
                attempt, response.item_id, changes["override_score"]
            )
        self._database.update(response, **changes)

    def _find_nearest_category(
        self, attempt: Attempt, item_id: str, score: float | None
    ) -> float | None:
        """Return the score category of `item_id` nearest to `score`, the lower one in a tie."""
        blueprint = self._content.load_model(attempt.model_document_id).blueprint
        if score is None or item_id not in blueprint.index_by_item_id:
            return None
        categories = blueprint.items[blueprint.index_by_item_id[item_id]].score_categories
        return min(categories, key=lambda category: round(abs(category - score), 6))

    def _find_rule(
        self, attempt: Attempt, response: Response, answer: Answer, item_score: ItemScore
    ) -> CorrectionRule | None:
        instance = self.load_item_instance(response)
        return find_matching_rule(
            self._database, attempt.assignment_id, instance, answer, item_score
        )

    def score_draft(self, attempt: Attempt, is_submitted: bool = False) -> None:
        """Score the current draft if it is fully correct or has an override.

        Any other draft may be half typed, so it is kept but is not evidence, unless the student
        ended the attempt (`is_submitted`) and it can be parsed or earns credit.
        """
        response = self.get_pending_response(attempt)
        if response is None:
            return
        draft = parse_stored_answer(response)
        item_score = score_item(self.load_item_instance(response), draft)
        rule = self._find_rule(attempt, response, draft, item_score)
        if (
            item_score.score == response.max_score
            or response.override_score is not None
            or (rule and rule.override_score and not item_score.has_parse_error)
            or (is_submitted and (item_score.score or not item_score.has_parse_error))
        ):
            self.record_score(attempt, response, draft, item_score)
            self._database.update(response, is_from_draft=True)

    def revert_draft_score(self, attempt: Attempt) -> None:
        """Reopen a draft that was scored when the attempt ended, unless it was corrected."""
        last_response = self._database.find_latest(
            Response, attempt_id=attempt.id, position=attempt.position - 1, is_from_draft=True
        )
        if (
            last_response
            and last_response.override_score is None
            and not last_response.is_voided
            and not self.get_pending_response(attempt)
        ):
            self._database.update(
                last_response,
                score_detail="",
                score=None,
                duration_seconds=None,
                is_from_draft=False,
            )
            self._database.update(attempt, position=last_response.position)
            self._skill_estimates.update_estimates(attempt)

    def advance_attempt(self, attempt: Attempt) -> None:
        """Select and present the next item, or end `attempt` if the engine stops."""
        assert attempt.config_document_id is not None
        assignment = self._database.get(Assignment, attempt.assignment_id)
        if assignment.kind == "practice":
            self._advance_practice(attempt)
            return
        assert assignment.bank_document_id is not None
        bank = self._content.load_bank(assignment.bank_document_id)
        withdrawn_ids = get_withdrawn_item_ids(self._database, attempt.assignment_id)
        engine = self._content.get_engine(attempt.model_document_id, attempt.config_document_id)
        with self.exposures.edit_counts(bank.id, attempt.seed) as exposure:
            step = engine.compute_next_step(
                get_effective_scores(self._database, attempt.id),
                seed=attempt.seed,
                exposure=exposure,
                covariates=json.loads(attempt.covariates),
                initial_ability=attempt.initial_ability,
                seen_items=get_previously_seen_item_ids(self._database, attempt.id),
                withdrawn_items=withdrawn_ids,
            )
            exposure.record_step(attempt.seed, step)
        if step.item_id is None:
            self.end_attempt(attempt, step.stop_reason)
            return
        assert step.selection_reason is not None
        skill_names = {skill.id: skill.name for skill in bank.skills}
        reason = describe_selection(step.selection_reason, skill_names)
        instance = generate_item(bank, step.item_id, attempt.seed, assignment.decimal_separator)
        self._insert_response(attempt, instance, reason, is_voided=step.item_id in withdrawn_ids)
        self._skill_estimates.update_estimates(attempt, step.skill_estimates)

    def _advance_practice(self, attempt: Attempt) -> None:
        if attempt.position >= self._content.load_config(attempt.config_document_id).max_length:
            self.end_attempt(attempt, "length")
        elif instance := self.practice.generate_next_instance(attempt):
            self.present_item(attempt, instance)
        else:
            self.end_attempt(attempt, "exhausted")

    def is_practice(self, attempt: Attempt) -> bool:
        """Return whether `attempt` is practice, which has no estimates and no exposure counts."""
        return self._database.get(Assignment, attempt.assignment_id).kind == "practice"

    def end_attempt(self, attempt: Attempt, reason: str) -> None:
        """Finish `attempt` with the stop reason `reason`, calling `score_draft`."""
        self.save_elapsed_time(attempt)
        self.score_draft(attempt, is_submitted=reason == "student")
        finished_at = attempt.finished_at or time.time()
        self._database.update(
            attempt, status="finished", stop_reason=reason, finished_at=finished_at
        )
        if self.is_practice(attempt):
            return
        with self.exposures.edit_counts(self._load_bank(attempt).id, attempt.seed) as exposure:
            exposure.finish_test(attempt.seed)
        self._skill_estimates.update_estimates(attempt)

    def _load_bank(self, attempt: Attempt) -> Bank:
        document_id = self._database.get(Assignment, attempt.assignment_id).bank_document_id
        assert document_id is not None
        return self._content.load_bank(document_id)
