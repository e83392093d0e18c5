"""Practice plans from the results of one test."""

import time
from collections.abc import Collection, Iterable, Mapping
from functools import cached_property
from typing import NamedTuple

import numpy as np

from cat_desktop.common.progress import Progress, ignore_progress
from cat_desktop.item_bank.bank import Bank
from cat_desktop.psychometrics.fitting.model_registry import DEFAULT_MODEL
from cat_desktop.psychometrics.models.mastery_network.ability_tree import ABILITY_GRID
from cat_desktop.psychometrics.models.mastery_network.network import (
    MasteryNetwork,
    build_uncalibrated_network,
)
from cat_desktop.psychometrics.models.mastery_network.posterior import MasteryPosterior
from cat_desktop.psychometrics.verdicts import MASTERED_VERDICTS, has_verdict
from cat_desktop.reports.skill_recommendations import Recommendation
from cat_desktop.services.follow_up.topic_matching import choose_bank, match_topics
from cat_desktop.services.practice.plan import PracticePlan
from cat_desktop.services.practice.selection import find_ancestors
from cat_desktop.services.results.class_results import ClassResults
from cat_desktop.services.results.response_matrices import load_response_batch
from cat_desktop.services.results.student_results import list_student_attempts
from cat_desktop.storage.practice_queries import get_last_use_times
from cat_desktop.storage.report_queries import Participant

REVIEW_GAP_DAYS = 7
_MAX_SKILL_COUNT = 3
"""Applies to each of a plan's focus, extension and review skills."""
_MAX_SUPPORT_SKILL_COUNT = 6
_MAX_EARLIER_ATTEMPT_COUNT = 8


class PlannedStudent(NamedTuple):
    """A participant and their plan."""

    participant: Participant
    plan: PracticePlan


def get_topic_names(results: ClassResults) -> dict[str, str]:
    """Return the name of each skill that `results` report, by id."""
    return {column.id: column.name for column in results.grid.columns if column.is_skill}


def suggest_bank(results: ClassResults) -> Bank:
    """Return the test's own bank if it still exists, or else the best match for its topics."""
    content = results.school.content
    if results.assignment.bank_id in content.list_bank_ids():
        return content.get_bank(results.assignment.bank_id)
    return choose_bank(get_topic_names(results), content.list_banks())


class FollowUpPlanner:
    """Translates `results` into skills of `bank`.

    Args:
        results: The results to follow up.
        bank: The bank that supplies the items.
        skill_by_topic: A skill id of `bank` by skill id in `results`. None matches them by name.
    """

    def __init__(
        self, results: ClassResults, bank: Bank, skill_by_topic: Mapping[str, str] | None = None
    ) -> None:
        self.results, self.school, self.bank = results, results.school, bank
        if skill_by_topic is None:
            skill_by_topic = match_topics(get_topic_names(results), bank)
        self.skill_by_topic = dict(skill_by_topic)
        self.name_by_skill = {skill.id: skill.name for skill in bank.skills}
        self._prerequisites = {skill.id: skill.prerequisites for skill in bank.skills}

    @cached_property
    def network(self) -> MasteryNetwork:
        """The default model of the bank. It may have to be fitted, so avoid transactions."""
        content = self.school.content
        choices = content.list_model_choices(self.bank.id)
        choice = next(choice for choice in choices if choice.family == DEFAULT_MODEL)
        network = content.bind_model(choice, self.bank)
        return (
            network
            if isinstance(network, MasteryNetwork)
            else build_uncalibrated_network(self.bank.build_blueprint())
        )

    def plan_students(
        self, attempt_id: int | None = None, progress: Progress = ignore_progress
    ) -> list[PlannedStudent]:
        """Return a plan for `attempt_id`, or for all, if it has answers and a matched skill."""
        participants, students = self.results.participants, []
        for row, participant in enumerate(participants):
            progress(row / len(participants))
            if participant.position and attempt_id in (None, participant.id):
                students.append(PlannedStudent(participant, self._build_plan(row)))
        return [student for student in students if student.plan.main_skills]

    def _map_columns(self, column_indices: Iterable[int]) -> list[str]:
        columns = self.results.grid.columns
        skills = (self.skill_by_topic.get(columns[index].id) for index in column_indices)
        return list(dict.fromkeys(filter(None, skills)))

    def _build_plan(self, row: int) -> PracticePlan:
        grid, participant = self.results.grid, self.results.participants[row]
        steps = grid.get_next_steps(row)
        ready, later = (
            self._map_columns(
                step.skill_index
                for step in steps
                if (step.recommendation == Recommendation.LATER) == is_later
            )
            for is_later in (False, True)
        )
        by_estimate = np.argsort(grid.values[row]).tolist()
        is_mastered = has_verdict(grid.verdict_indices[row], *MASTERED_VERDICTS)
        mastered = self._map_columns(index for index in by_estimate if is_mastered[index])
        # Without any verdict, as after rapid guessing, the lowest estimates are the best guide.
        focus = ready or later or ([] if mastered else self._map_columns(by_estimate))
        focus = focus[:_MAX_SKILL_COUNT]
        unmastered = {*ready, *later, *focus}
        extension = self._find_harder_skills(mastered, unmastered)
        if not focus and not extension:
            # At the end of the bank, the selector finds the harder items of mastered skills.
            extension = [skill for skill in reversed(self.name_by_skill) if skill in mastered]
        extension = extension[:_MAX_SKILL_COUNT]
        review = self._find_review_skills(participant, mastered, unmastered)
        abilities, general_ability = self._estimate_abilities(participant)
        skills = [*focus, *extension, *review]
        skills += find_ancestors(self._prerequisites, skills)
        skills += self._find_support_skills(row, skills, abilities)
        return PracticePlan(
            focus_skills=tuple(focus),
            extension_skills=tuple(extension),
            review_skills=tuple(skill for skill in review if skill not in extension),
            abilities={skill: abilities.get(skill, general_ability) for skill in skills},
            general_ability=general_ability,
        )

    def _find_support_skills(
        self, row: int, planned: Collection[str], abilities: Mapping[str, float]
    ) -> list[str]:
        """Return the strongest skills, beyond `planned`, that the student can be assumed to know.

        They were in the test, or are at a lower level than a skill that was.
        """
        tested = self._map_columns(np.flatnonzero(self.results.grid.evidence.response_counts[row]))
        levels = {skill.id: skill.level or 0 for skill in self.bank.skills}
        top_level = max((levels[skill] for skill in tested), default=0)
        skills = [
            skill
            for skill, level in levels.items()
            if skill in abilities
            and skill not in planned
            and (skill in tested or level < top_level)
        ]
        return sorted(skills, key=abilities.__getitem__, reverse=True)[:_MAX_SUPPORT_SKILL_COUNT]

    def _find_harder_skills(self, mastered: list[str], unmastered: set[str]) -> list[str]:
        """Return the skills that build on `mastered`, and neither are nor need `unmastered`."""
        used_skills = {skill for item in self.bank.items for skill in item.skills}
        successors = [
            skill
            for skill in self.bank.skills
            if skill.id in used_skills and skill.id not in mastered
            if not set(mastered).isdisjoint(skill.prerequisites)
            if unmastered.isdisjoint((skill.id, *skill.prerequisites))
        ]
        successors.sort(key=lambda skill: len(set(skill.prerequisites).difference(mastered)))
        return [skill.id for skill in successors]

    def _find_review_skills(
        self, participant: Participant, mastered: list[str], unmastered: set[str]
    ) -> list[str]:
        """Return the skills, mastered in this or an earlier test, that are due for review."""
        school, student_id = self.school, participant.student_id
        if student_id is None:
            return []
        use_times = dict.fromkeys(mastered, self.results.assignment.created_at)
        decided_skills = {*mastered, *unmastered}
        records = [
            record
            for record in list_student_attempts(school, student_id)
            if record.assignment.bank_id == self.bank.id
            and record.attempt.position
            and record.attempt.id != participant.id
        ]
        for record in records[:_MAX_EARLIER_ATTEMPT_COUNT]:
            for skill, estimate in school.skill_estimates.get_estimates(*record).items():
                if estimate.response_count and skill in self.name_by_skill.keys() - decided_skills:
                    decided_skills.add(skill)
                    if estimate.verdict in MASTERED_VERDICTS:
                        use_times[skill] = record.attempt.started_at
        time_by_item_id = get_last_use_times(school.database, student_id, self.bank.id)
        for item in self.bank.items:
            for skill in use_times.keys() & item.skills:
                use_times[skill] = max(use_times[skill], time_by_item_id.get(item.id, 0))
        cutoff_time = time.time() - REVIEW_GAP_DAYS * 24 * 3600
        due_skills = [skill for skill, used_at in use_times.items() if used_at <= cutoff_time]
        return sorted(due_skills, key=use_times.__getitem__)[:_MAX_SKILL_COUNT]

    def _estimate_abilities(self, participant: Participant) -> tuple[dict[str, float], float]:
        """Return the posterior mean ability by skill of the bank, and the general ability."""
        model = self.school.content.load_model(participant.model_document_id)
        if not isinstance(model, MasteryNetwork):
            model = build_uncalibrated_network(model.blueprint)
        batch = load_response_batch(
            self.school, model, [participant.id or 0], model.blueprint.index_by_item_id
        )
        posterior = MasteryPosterior(model, batch.response_matrix)
        means = (posterior.abilities[:, 0] @ ABILITY_GRID).round(2).tolist()
        is_same_bank = self.results.assignment.bank_id == self.bank.id
        abilities = {
            skill: mean
            for topic, mean in zip(model.skill_names, means, strict=False)
            if (skill := self.skill_by_topic.get(topic, topic if is_same_bank else ""))
        }
        general_ability = round(float(posterior.general_abilities[0]), 2)
        # Another skill is as much easier than the tested ones as its level is lower.
        offsets = dict(
            zip(self.network.skill_names, self.network.structure.tree.leaf_offsets, strict=False)
        )
        tested_offsets = [offsets[skill] for skill in abilities if skill in offsets]
        origin = general_ability - (np.mean(tested_offsets) if tested_offsets else 0)
        inferred = {skill: round(float(origin + offset), 2) for skill, offset in offsets.items()}
        return inferred | abilities, general_ability
