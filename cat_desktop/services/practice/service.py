"""The items and the view of a practice attempt."""

from collections.abc import Collection, Iterable, Sequence

from cat_desktop.expressions.answer_format import DecimalSeparator
from cat_desktop.item_bank.bank import Bank
from cat_desktop.item_bank.item_generator import generate_item
from cat_desktop.item_bank.item_instance import ItemInstance
from cat_desktop.psychometrics.models.mastery_network.network import MasteryNetwork
from cat_desktop.services.content_repository import ContentRepository
from cat_desktop.services.practice.key_guard import KeyGuard
from cat_desktop.services.practice.plan import PracticePlan
from cat_desktop.services.practice.selection import PracticeSelector, PracticeStep
from cat_desktop.services.session import PracticeView, SessionView, WorkedItem
from cat_desktop.storage.database import Database
from cat_desktop.storage.rows import Assignment, Attempt, Recipient, Response

_SEED_COUNT = 8


def list_instance_seeds(attempt_seed: int, position: int) -> range:
    """Return the seeds from which the instance at `position` of a practice is generated."""
    first_seed = attempt_seed + position * _SEED_COUNT
    return range(first_seed, first_seed + _SEED_COUNT)


class PracticeService:
    """Generates practice items, and adds feedback to session views."""

    def __init__(self, database: Database, content: ContentRepository) -> None:
        self._database, self._content = database, content
        self.key_guard = KeyGuard(database, content)

    def load_plan(self, assignment_id: int, student_id: int | None) -> PracticePlan:
        """Return the student's plan, or an empty one if the practice was not set for them."""
        row = self._database.find_latest(
            Recipient, assignment_id=assignment_id, student_id=student_id
        )
        return PracticePlan.model_validate_json(row.plan) if row else PracticePlan(abilities={})

    def load_steps(self, attempt: Attempt) -> list[PracticeStep]:
        """Return a step for each presented item of `attempt`. The last may be unanswered."""
        return self._load_state(attempt)[2]

    def generate_next_instance(self, attempt: Attempt) -> ItemInstance | None:
        """Return the item that follows the answers of `attempt`, or None if none is available."""
        assignment, selector, steps = self._load_state(attempt)
        return self.generate_instance(
            self._content.load_bank(assignment.bank_document_id),
            selector.rank_items(steps, attempt.seed),
            list_instance_seeds(attempt.seed, attempt.position),
            assignment.decimal_separator,
            self._load_instances(attempt),
        )

    def generate_instance(
        self,
        bank: Bank,
        item_ids: Iterable[str],
        seeds: Sequence[int],
        decimal_separator: DecimalSeparator,
        earlier_instances: Collection[ItemInstance],
    ) -> ItemInstance | None:
        """Return an instance of the first of `item_ids` that can be new and is not withheld."""
        for item_id in item_ids:
            if self.key_guard.is_item_withheld(bank, bank.get_item(item_id)):
                continue
            earlier_values = [
                earlier.parameter_values
                for earlier in earlier_instances
                if earlier.item_id == item_id
            ]
            for seed in seeds:
                instance = generate_item(bank, item_id, seed, decimal_separator)
                is_repeated = instance.parameter_values in earlier_values
                if not is_repeated and not self.key_guard.is_instance_withheld(bank, instance):
                    return instance
        return None

    def complete_view(
        self, view: SessionView, attempt: Attempt, worked_items: Sequence[WorkedItem]
    ) -> SessionView:
        """Return `view` with the practice fields and the feedback that may be shown.

        `worked_items` are the attempt's last answered items: one, or all once it is finished.
        """
        assignment, selector, steps = self._load_state(attempt)
        bank = self._content.load_bank(assignment.bank_document_id)
        practice = PracticeView(correct_count=sum(bool(step.is_correct) for step in steps))
        if title := self.key_guard.find_blocking_test(bank, attempt.student_id or 0):
            practice = practice.model_copy(update={"blocking_test_title": title})
            status = "finished" if view.status == "finished" else "paused"
            return view.model_copy(
                update={"status": status, "item": None, "draft": None, "practice": practice}
            )
        instances = self._load_instances(attempt, attempt.position - len(worked_items))
        if view.item:
            skill = next(skill for skill in bank.skills if skill.id == steps[-1].skill_id)
            practice = PracticeView(
                correct_count=practice.correct_count,
                reason=steps[-1].reason,
                skill_name=skill.name,
                hint=instances[-1].hint,
                explanation=skill.explanation,
                is_hard=selector.is_last_step_hard(steps),
            )
        # A test may have opened since these items were presented.
        shown_items = tuple(
            item
            for item, instance in zip(worked_items, instances, strict=False)
            if view.status != "paused" and not self.key_guard.is_instance_withheld(bank, instance)
        )
        return view.model_copy(update={"practice": practice, "worked_items": shown_items})

    def _load_state(
        self, attempt: Attempt
    ) -> tuple[Assignment, PracticeSelector, list[PracticeStep]]:
        assignment = self._database.get(Assignment, attempt.assignment_id)
        network = self._content.load_model(assignment.model_document_id)
        assert isinstance(network, MasteryNetwork)
        selector = PracticeSelector(
            self._content.load_bank(assignment.bank_document_id),
            network,
            self.load_plan(assignment.id, attempt.student_id),
        )
        steps: list[PracticeStep] = []
        for response in self._database.find(Response, attempt_id=attempt.id):
            is_correct = None if response.score is None else response.score >= response.max_score
            steps.append(selector.build_step(steps, response.item_id, is_correct))
        return assignment, selector, steps

    def _load_instances(self, attempt: Attempt, first_position: int = 0) -> list[ItemInstance]:
        return [
            self._content.load_item_instance(response.instance_document_id)
            for response in self._database.find(Response, attempt_id=attempt.id)[first_position:]
            if response.instance_document_id is not None
        ]
