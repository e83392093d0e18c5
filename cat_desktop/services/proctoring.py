"""The teacher's actions on a running assignment."""

from collections.abc import Iterator

from cat_desktop.common.messages import UserError
from cat_desktop.psychometrics.adaptive.config import AdaptiveConfig
from cat_desktop.services.attempts import AttemptService
from cat_desktop.services.content_repository import ContentRepository, ModelChoice
from cat_desktop.services.skill_estimates import SkillEstimateService
from cat_desktop.storage.database import Database
from cat_desktop.storage.rows import Assignment, Attempt


class ProctorService:
    """Controls running attempts. An action applies to all of them if `attempt_id` is None."""

    def __init__(
        self,
        database: Database,
        content: ContentRepository,
        attempts: AttemptService,
        skill_estimates: SkillEstimateService,
    ) -> None:
        self._database = database
        self._content = content
        self._attempts = attempts
        self._skill_estimates = skill_estimates

    def set_paused(
        self, assignment_id: int, is_paused: bool, attempt_id: int | None = None
    ) -> None:
        """Pause or resume. A pause hides the item and stops the timer."""
        status = "paused" if is_paused else "answering"
        with self._database.transaction():
            if attempt_id is None:
                self._database.update(self._get_assignment(assignment_id), is_paused=is_paused)
            for attempt in self._iter_running_attempts(assignment_id, attempt_id):
                if attempt.status != status:
                    self._database.update(attempt, status=status)
                    self._attempts.log_event(attempt, "pause" if is_paused else "resume")

    def add_time(self, assignment_id: int, minutes: float, attempt_id: int | None = None) -> None:
        """Add `minutes` to the time limit. Attempts without a limit are not affected."""
        with self._database.transaction():
            for attempt in self._iter_running_attempts(assignment_id, attempt_id):
                self._extend_time_limit(attempt, minutes)

    def end_attempts(self, assignment_id: int, attempt_id: int | None = None) -> None:
        """End attempts and score their drafts. The assignment stays open for new attempts."""
        with self._database.transaction():
            if attempt_id is None:
                self._database.update(self._get_assignment(assignment_id), is_paused=False)
            for attempt in self._iter_running_attempts(assignment_id, attempt_id):
                self._attempts.log_event(attempt, "end")
                self._attempts.end_attempt(attempt, "teacher")

    def reopen_attempt(self, attempt_id: int, minutes: float = 5) -> None:
        """Resume an attempt that ended early, adding `minutes` if its time ran out.

        A draft that was scored at the end becomes editable again, unless solutions are released.
        """
        with self._database.transaction():
            attempt = self._attempts.get_attempt(attempt_id)
            if attempt.stop_reason not in ("time", "student", "teacher"):
                raise UserError("Only a test that ended early can be reopened.")
            if self._attempts.get_remaining_seconds(attempt) == 0:
                self._database.update(attempt, time_limit_seconds=attempt.elapsed_seconds)
                self._extend_time_limit(attempt, minutes)
            assignment = self._get_assignment(attempt.assignment_id)
            status = "paused" if assignment.is_paused else "answering"
            self._database.update(attempt, status=status, stop_reason="", finished_at=None)
            self._attempts.log_event(attempt, "reopen")
            self._attempts.end_notified_ids.discard(attempt.id)
            pending = self._attempts.get_pending_response(attempt)
            if pending and pending.override_score is not None:
                self._attempts.score_draft(attempt)
            elif not assignment.solutions_released:
                self._attempts.revert_draft_score(attempt)
            if self._attempts.get_pending_response(attempt) is None:
                self._attempts.advance_attempt(attempt)

    def switch_config(
        self,
        assignment_id: int,
        attempt_id: int | None = None,
        *,
        model_choice: ModelChoice | None = None,
        selector: str | None = None,
        spread: float | None = None,
        importance_weight: float | None = None,
        target_overlap: float | None = None,
    ) -> None:
        """Continue from the same responses with another model, selector or its parameters.

        The current item is not replaced. A switch for all students also applies to later attempts.
        """
        assignment = self._get_assignment(assignment_id)
        assert assignment.bank_document_id is not None
        model = model_choice and self._content.bind_model(
            model_choice,
            self._content.load_bank(assignment.bank_document_id),
            self._load_config(assignment.config_document_id).skills,
            assignment.standard,
        )
        requested = {
            "selector": selector,
            "spread": spread,
            "importance_weight": importance_weight,
            "target_overlap": target_overlap,
        }
        changes = {name: value for name, value in requested.items() if value is not None}
        with self._database.transaction():
            model_document_id = model and self._content.store_model(model)
            running_attempts = list(self._iter_running_attempts(assignment_id, attempt_id))
            rows: list[Assignment | Attempt] = (
                [*running_attempts, assignment] if attempt_id is None else [*running_attempts]
            )
            for row in rows:
                config = AdaptiveConfig.model_validate(
                    dict(self._load_config(row.config_document_id)) | changes
                )
                config_document_id = self._content.store_config(config)
                self._database.update(row, config_document_id=config_document_id)
                if model_choice:
                    self._database.update(
                        row, model_document_id=model_document_id, model_name=model_choice.name
                    )
                # Building the engine rejects an incompatible model and config before they are used.
                self._content.get_engine(row.model_document_id, config_document_id)
            for attempt in running_attempts:
                self._skill_estimates.update_estimates(attempt)
                self._attempts.log_event(
                    attempt,
                    "switch",
                    model_name=attempt.model_name,
                    family=self._content.load_model(attempt.model_document_id).id,
                    selector=self._load_config(attempt.config_document_id).selector,
                )

    def _load_config(self, document_id: int | None) -> AdaptiveConfig:
        assert document_id is not None
        return self._content.load_config(document_id)

    def _extend_time_limit(self, attempt: Attempt, minutes: float) -> None:
        if attempt.time_limit_seconds is not None:
            self._database.update(
                attempt, time_limit_seconds=attempt.time_limit_seconds + minutes * 60
            )
            self._attempts.log_event(attempt, "add-time", minutes=minutes)

    def _get_assignment(self, assignment_id: int) -> Assignment:
        return self._database.get(Assignment, assignment_id)

    def _iter_running_attempts(
        self, assignment_id: int, attempt_id: int | None
    ) -> Iterator[Attempt]:
        for attempt in self._database.find(Attempt, assignment_id=assignment_id):
            if attempt.status != "finished" and attempt_id in (None, attempt.id):
                yield attempt
