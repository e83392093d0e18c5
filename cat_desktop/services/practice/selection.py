"""The choice of the next practice item: a pure function of the plan and the scores so far."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cache
from random import Random
from typing import NamedTuple

import numpy as np

from cat_desktop.common.array_types import FloatArray
from cat_desktop.item_bank.bank import Bank
from cat_desktop.item_bank.item_template import ItemTemplate
from cat_desktop.psychometrics.models.mastery_network.ability_tree import discretize_normal
from cat_desktop.psychometrics.models.mastery_network.network import MasteryNetwork
from cat_desktop.services.practice.plan import PracticePlan
from cat_desktop.services.session import PracticeReason

TARGET_SUCCESS_RATE = 0.75
COMPLETION_COUNT = 4
"""The number of correct answers, retries excluded, after which the next skill starts."""
REVIEW_INTERVAL = 4
"""The minimum number of items before a review, and since the reviewed skill's last item."""
_TARGET_GAIN = 0.15
"""How far the target moves for each correct answer above or below the target rate."""
_MIN_TARGET, _MAX_TARGET = 0.4, 0.95
MAX_SUPPORT_STREAK = 4
"""The most items in a row that replace a skill whose easiest item is below the target."""
_ABILITY_SD = 1.0
_REPEAT_PENALTY, _WORKSHEET_REPEAT_PENALTY, _JITTER = 0.06, 0.25, 0.04
_UNRELATED_PENALTY = 0.1
"""The cost of a replacement that is not a prerequisite of the skill that it replaces."""


class PracticeStep(NamedTuple):
    """An item with its purpose. `is_correct` is None until it is answered."""

    item_id: str
    skill_id: str
    reason: PracticeReason
    is_correct: bool | None = None


def find_ancestors(prerequisites: Mapping[str, Sequence[str]], skills: Iterable[str]) -> list[str]:
    """Return the direct and indirect prerequisites of `skills`, nearest first."""
    ancestors = [earlier for skill in skills for earlier in prerequisites.get(skill, ())]
    for skill in ancestors:
        ancestors += [earlier for earlier in prerequisites[skill] if earlier not in ancestors]
    return list(dict.fromkeys(ancestors))


class PracticeSelector:
    """Ranks the items of `bank` for the student of `plan`, by the predictions of `network`."""

    def __init__(self, bank: Bank, network: MasteryNetwork, plan: PracticePlan) -> None:
        self._network, self._plan = network, plan
        self._prerequisites = {skill.id: skill.prerequisites for skill in bank.skills}
        self._item_by_id = {item.id: item for item in bank.items}
        self._list_items = cache(self._find_items)
        self._find_ancestors = cache(lambda *skills: find_ancestors(self._prerequisites, skills))
        self._items_by_skill: dict[str, list[ItemTemplate]] = {}
        for item in bank.items:
            for skill in item.skills:
                self._items_by_skill.setdefault(skill, []).append(item)
        # Of several reasons for one skill, the last applies.
        self._reason_by_skill: dict[str, PracticeReason] = {}
        reasons: list[tuple[PracticeReason, Sequence[str]]] = [
            ("review", [skill for skill in plan.abilities if skill in self._items_by_skill]),
            ("prerequisite", self._find_ancestors(*plan.main_skills)[::-1]),
            ("review", plan.review_skills),
            ("extension", plan.extension_skills[::-1]),
            ("focus", plan.focus_skills[::-1]),
        ]
        for reason, skills in reasons:
            for skill in skills:
                self._reason_by_skill.pop(skill, None)
                self._reason_by_skill[skill] = reason

    def list_item_ids(self) -> set[str]:
        """Return the id of every item that `rank_items` can yield."""
        return {item.id for skill in self._reason_by_skill for item in self._list_items(skill)}

    def build_step(
        self, steps: Sequence[PracticeStep], item_id: str, is_correct: bool | None = None
    ) -> PracticeStep:
        """Return the step that presents `item_id` after `steps`."""
        item_skills = self._item_by_id[item_id].skills
        # The item practises the skill that builds on its others.
        ancestors = self._find_ancestors(*item_skills)
        planned = [skill for skill in reversed(self._reason_by_skill) if skill in item_skills]
        skill = min(planned or item_skills, key=ancestors.__contains__)
        reason = self._reason_by_skill.get(skill, "prerequisite")
        last = steps[-1] if steps else None
        if last and last.is_correct is False and last.item_id == item_id:
            reason = "retry"
        elif last and self._is_ancestor(skill, last.skill_id) and reason != "review":
            reason = "prerequisite"
        elif last and last.skill_id != skill and skill in self._find_completed_skills(steps):
            reason = "review"
        return PracticeStep(item_id, skill, reason, is_correct)

    def rank_items(self, steps: Sequence[PracticeStep], seed: int) -> Iterator[str]:
        """Yield the ids of the items that could follow `steps`, best first."""
        last = steps[-1] if steps else None
        if last and last.is_correct is False and last.reason != "retry":
            yield last.item_id
        outcomes = [step.is_correct for step in steps if step.is_correct is not None]
        deficit = TARGET_SUCCESS_RATE * len(outcomes) - sum(outcomes)
        target = min(_MAX_TARGET, max(_MIN_TARGET, TARGET_SUCCESS_RATE + _TARGET_GAIN * deficit))
        use_counts, rng = Counter(step.item_id for step in steps), Random(f"{seed}/{len(steps)}")
        repeat_penalty = _REPEAT_PENALTY if outcomes else _WORKSHEET_REPEAT_PENALTY

        @cache
        def compute_costs(skill: str, skill_target: float) -> dict[str, float]:
            return {
                item_id: abs(probability - skill_target) + repeat_penalty * use_counts[item_id]
                for item_id, probability in self.predict_success(steps, skill).items()
                if not last or item_id != last.item_id
            }

        def rank_by_cost(costs: Mapping[str, float]) -> list[str]:
            return sorted(costs, key=lambda item_id: costs[item_id] + _JITTER * rng.random())

        skills = self._rank_skills(steps)
        if skills and (hard_skill := self._find_skill_to_replace(steps, skills[0], target)):
            # The easiest items available make up for the failures that the hard skill causes.
            prerequisites = self._find_ancestors(hard_skill)
            is_stuck = steps[-1].is_correct is False and hard_skill in self._plan.main_skills
            penalty = 1.0 if is_stuck else _UNRELATED_PENALTY
            yield from rank_by_cost(
                {
                    item_id: cost + penalty * (skill not in prerequisites)
                    for skill in skills
                    for item_id, cost in compute_costs(skill, _MAX_TARGET).items()
                }
            )
        for skill in skills:
            yield from rank_by_cost(compute_costs(skill, target))

    def predict_success(self, steps: Sequence[PracticeStep], skill: str) -> dict[str, float]:
        """Return the probability of the maximum score on each item of `skill`, by item id."""
        ability = self._plan.abilities.get(skill, self._plan.general_ability)
        posterior = discretize_normal(ability, _ABILITY_SD)
        for step in steps:
            # A retry follows the worked solution, so only its failure says much about the ability.
            is_evidence = step.is_correct is False or (step.is_correct and step.reason != "retry")
            if step.skill_id == skill and is_evidence:
                curve = self._get_success_curve(step.item_id)
                posterior = posterior * (curve if step.is_correct else 1 - curve)
                posterior /= posterior.sum()
        return {
            item.id: float(self._get_success_curve(item.id) @ posterior)
            for item in self._list_items(skill)
        }

    def is_last_step_hard(self, steps: Sequence[PracticeStep]) -> bool:
        """Return whether the last of `steps` is more likely to be failed than passed."""
        return self.predict_success(steps, steps[-1].skill_id).get(steps[-1].item_id, 1) < 0.5

    def _rank_skills(self, steps: Sequence[PracticeStep]) -> list[str]:
        """Return every skill of the practice: those due for review, the main ones, the others."""
        plan, completed = self._plan, self._find_completed_skills(steps)
        counts = Counter(step.skill_id for step in steps)
        skills: list[str] = []
        recent_steps = steps[-REVIEW_INTERVAL:]
        if len(steps) >= REVIEW_INTERVAL and all(step.reason != "review" for step in recent_steps):
            recent_skills = {step.skill_id for step in recent_steps}
            due_skills = [*plan.review_skills, *sorted(completed)]
            skills += sorted(
                (skill for skill in due_skills if skill not in recent_skills),
                key=counts.__getitem__,
            )
        skills += [skill for skill in plan.main_skills if skill not in completed]
        skills += sorted(completed.intersection(plan.main_skills), key=lambda s: (counts[s], s))
        return list(dict.fromkeys([*skills, *reversed(self._reason_by_skill)]))

    def _find_skill_to_replace(
        self, steps: Sequence[PracticeStep], due_skill: str, target: float
    ) -> str | None:
        """Return a skill that was just failed twice, or `due_skill` if it is too hard."""
        # A worksheet has no failures to make up for, and its hints are on the page.
        has_answers = bool(steps) and steps[0].is_correct is not None
        recent_steps = steps[-MAX_SUPPORT_STREAK if has_answers else -1 :]
        if all(step.skill_id != due_skill for step in recent_steps):
            return None  # The skill keeps its turn, however hard it is.
        if steps[-1].is_correct is False:
            return steps[-1].skill_id
        is_hard = max(self.predict_success(steps, due_skill).values(), default=0) < target
        return due_skill if is_hard else None

    def _find_completed_skills(self, steps: Sequence[PracticeStep]) -> set[str]:
        # An unanswered step, as on a worksheet, counts as correct.
        counts = Counter(
            step.skill_id
            for step in steps
            if step.is_correct is not False and step.reason != "retry"
        )
        return {skill for skill, count in counts.items() if count >= COMPLETION_COUNT}

    def _is_ancestor(self, skill: str, later_skill: str) -> bool:
        return skill in self._find_ancestors(later_skill)

    def _find_items(self, skill: str) -> list[ItemTemplate]:
        """Return the items of `skill`, preferring those that need only its prerequisites too."""
        items = [
            item
            for item in self._items_by_skill.get(skill, [])
            if skill not in self._find_ancestors(*item.skills)
        ]
        allowed = {skill, *self._find_ancestors(skill)}
        own_items = [item for item in items if allowed.issuperset(item.skills)]
        return own_items if len(own_items) > 1 else items

    def _get_success_curve(self, item_id: str) -> FloatArray:
        network = self._network
        index = network.blueprint.index_by_item_id[item_id]
        return np.asarray(
            network.probabilities[network.structure.outcomes.max_score_columns[index]]
        )
