"""Score overrides and voiding. The original score is preserved, and every change is logged."""

from collections.abc import Hashable

from cat_desktop.common.messages import UserError
from cat_desktop.common.progress import Progress, ignore_progress
from cat_desktop.item_bank.scoring import ItemScore
from cat_desktop.services.attempts import AttemptService, parse_part_scores, parse_stored_answer
from cat_desktop.services.correction_rules import (
    CorrectionScope,
    compute_answer_signature,
    compute_signatures,
)
from cat_desktop.services.skill_estimates import SkillEstimateService
from cat_desktop.storage.database import Database
from cat_desktop.storage.report_queries import (
    get_item_responses,
    get_withdrawn_item_ids,
    set_item_withdrawn,
)
from cat_desktop.storage.rows import CorrectionRule, Response


class CorrectionService:
    """Applies a teacher's corrections and recomputes the affected skill estimates."""

    def __init__(
        self, database: Database, attempts: AttemptService, skill_estimates: SkillEstimateService
    ) -> None:
        self._database = database
        self._attempts = attempts
        self._skill_estimates = skill_estimates

    def find_same_item(self, response: Response) -> list[Response]:
        """Return all scored responses to the item of `response` in its assignment."""
        item_responses = get_item_responses(
            self._database, self._get_assignment_id(response), response.item_id
        )
        return [other for other in item_responses if other.score is not None]

    def find_same_answer(self, response: Response) -> list[Response]:
        """Return the responses of `find_same_item` with the same answer and the same answer key."""
        signature = self.get_answer_signature(response)
        return [
            other
            for other in self.find_same_item(response)
            if self.get_answer_signature(other) == signature
        ]

    def find_same_distractor(self, response: Response) -> list[Response]:
        """Return the responses of `find_same_item` with the same distractor or form error.

        The template parameters of their item instances may differ.
        """
        is_recognized = [
            part.misconception or part.verdict == "wrong-form"
            for part in parse_part_scores(response)
            if part.verdict != "correct"
        ]
        if not is_recognized or not all(is_recognized):
            return []
        return [
            other
            for other in self.find_same_item(response)
            if other.score_detail == response.score_detail
        ]

    def override_scores(
        self, responses: list[Response], score: float | None, progress: Progress = ignore_progress
    ) -> None:
        """Override the score of `responses`. A `score` of None restores the original score."""
        for response in responses:
            if score is not None and not 0 <= score <= response.max_score:
                raise UserError("Give a mark from 0 to {maximum:g}.", maximum=response.max_score)
        self._update_responses(responses, progress, override_score=score)

    def void_responses(
        self,
        responses: list[Response],
        is_voided: bool = True,
        progress: Progress = ignore_progress,
    ) -> None:
        """Void or restore `responses`. A voided item counts as administered, not as evidence."""
        self._update_responses(responses, progress, is_voided=is_voided)

    def void_item(
        self,
        assignment_id: int,
        item_id: str,
        is_voided: bool = True,
        progress: Progress = ignore_progress,
    ) -> None:
        """Void `item_id` for all students, including those answering it now or starting later."""
        with self._database.transaction():
            set_item_withdrawn(self._database, assignment_id, item_id, is_voided)
            item_responses = get_item_responses(self._database, assignment_id, item_id)
            for response in item_responses:
                if response.score is None:
                    self._database.update(response, is_voided=is_voided)
            self.void_responses(
                [response for response in item_responses if response.score is not None],
                is_voided,
                progress,
            )

    def apply_correction(
        self,
        responses: list[Response],
        score: float | None,
        is_voided: bool,
        *,
        scope: CorrectionScope = "student",
        progress: Progress = ignore_progress,
    ) -> None:
        """Void `responses` to one item, or else override their score (None restores the original).

        `scope` says what `responses` have in common. Unless it is "student", the correction also
        applies to matching responses that arrive later, by any route.
        """
        with self._database.transaction():
            if scope != "student" and responses[0].instance_document_id:
                self._store_rule(responses[0], scope, score, is_voided)
            if scope == "item":
                self.void_item(
                    self._get_assignment_id(responses[0]), responses[0].item_id, is_voided, progress
                )
            else:
                self.void_responses(responses, is_voided, progress)
            if not is_voided:
                self.override_scores(responses, score, progress)

    def _store_rule(
        self, response: Response, scope: CorrectionScope, score: float | None, is_voided: bool
    ) -> None:
        if scope == "item" and is_voided:
            return  # `void_item` covers later responses, and can be undone separately.
        signatures = compute_signatures(
            self._attempts.load_item_instance(response),
            parse_stored_answer(response),
            ItemScore.model_validate_json(response.score_detail),
        )
        self._database.insert(
            CorrectionRule,
            assignment_id=self._get_assignment_id(response),
            item_id=response.item_id,
            signature=signatures[scope],
            override_score=score,
            is_voided=is_voided,
        )

    def get_withdrawn_item_ids(self, assignment_id: int) -> list[str]:
        return get_withdrawn_item_ids(self._database, assignment_id)

    def _get_assignment_id(self, response: Response) -> int:
        return self._attempts.get_attempt(response.attempt_id).assignment_id

    def _update_responses(
        self, responses: list[Response], progress: Progress, **changes: object
    ) -> None:
        with self._database.transaction():
            for index, caller_copy in enumerate(responses):
                progress(index / len(responses))
                # Reload the row: the caller's copy may be stale, and must not change on a rollback.
                response = self._database.get(Response, caller_copy.id)
                if all(getattr(response, name) == value for name, value in changes.items()):
                    continue
                attempt = self._attempts.get_attempt(response.attempt_id)
                if response.position >= attempt.position and attempt.status != "finished":
                    raise UserError("The student has not answered this question yet.")
                self._attempts.correct_response(attempt, response, **changes)
                self._skill_estimates.update_estimates(attempt)

    def get_answer_signature(self, response: Response) -> Hashable:
        """Return a key that identifies the answer and its item instance, ignoring spacing."""
        if response.instance_document_id is None:
            return response.score
        instance = self._attempts.load_item_instance(response)
        return compute_answer_signature(instance, parse_stored_answer(response))
