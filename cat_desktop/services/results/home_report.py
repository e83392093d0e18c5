"""The contents of a report for home: skills grouped by what to do about them, and an example."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from typing import NamedTuple

from cat_desktop.common.messages import UserError
from cat_desktop.item_bank.item_generator import instantiate_template
from cat_desktop.item_bank.item_instance import ItemInstance
from cat_desktop.psychometrics.models.mastery_network.network import DEFAULT_STANDARD
from cat_desktop.psychometrics.verdicts import MASTERED_VERDICTS
from cat_desktop.reports.skill_recommendations import Recommendation
from cat_desktop.services.results.response_matrices import get_grid_estimate
from cat_desktop.services.results.student_results import StudentResults
from cat_desktop.services.session import SkillEstimate
from cat_desktop.storage.rows import Assignment, Response

_EXAMPLE_DIFFICULTY = 2
_OPEN_VERDICTS = ("borderline", "unsure", "too-few", "none")


class ReportedSkill(NamedTuple):
    """A skill's estimate, with the bank's "I can" statement and explanation if it has them."""

    id: str
    estimate: SkillEstimate
    statement: str
    explanation: str


class Example(NamedTuple):
    """A newly generated item, and whether its key and solution may be printed."""

    instance: ItemInstance
    shows_solution: bool


@dataclass(frozen=True)
class SkillSummary:
    """The skills of one attempt. Each list is in order of relevance, and no skill is in two."""

    mastered: list[ReportedSkill]
    promising: list[ReportedSkill]
    """Skills whose marks reach the standard, but are too few for a verdict of mastery."""
    to_learn: list[ReportedSkill]
    to_check: list[ReportedSkill]
    for_later: list[ReportedSkill]
    other: list[ReportedSkill]
    """Skills that were asked, but have neither a verdict nor a recommendation."""

    @property
    def next_skill(self) -> ReportedSkill | None:
        """The skill to work on first."""
        return next(
            iter(self.to_learn + self.to_check + self.for_later + self.promising[-1:]), None
        )


def summarize_skills(results: StudentResults) -> SkillSummary:
    """Group the skills of `results` by verdict and recommendation."""
    grid, bank = results.grid, results.school.content.load_assignment_bank(results.assignment)
    skill_by_id = {skill.id: skill for skill in bank.skills} if bank else {}
    remaining: dict[int, ReportedSkill] = {}
    for index, column in enumerate(grid.columns):
        if column.is_skill and (estimate := get_grid_estimate(grid, 0, index)):
            skill = skill_by_id.get(column.id)
            texts = (skill.statement, skill.explanation) if skill else ("", "")
            remaining[index] = ReportedSkill(column.id, estimate, *texts)
    standard = grid.standard or DEFAULT_STANDARD
    promising = [
        remaining.pop(index)
        for index, skill in list(remaining.items())
        if skill.estimate.verdict in _OPEN_VERDICTS
        and grid.recommendations[0, index] != Recommendation.TEACH
        and skill.estimate.score > 0
        and round(skill.estimate.score - standard * skill.estimate.max_score, 6) >= 0
    ]
    promising.sort(key=lambda skill: -skill.estimate.value)
    steps = [step for step in grid.get_next_steps(0) if step.skill_index in remaining]
    to_learn, to_check, for_later = (
        [remaining.pop(step.skill_index) for step in steps if step.recommendation == recommendation]
        for recommendation in (Recommendation.TEACH, Recommendation.CHECK, Recommendation.LATER)
    )
    mastered = [
        skill for skill in remaining.values() if skill.estimate.verdict in MASTERED_VERDICTS
    ]
    other = [
        skill
        for skill in remaining.values()
        if skill.estimate.response_count and skill.estimate.verdict not in MASTERED_VERDICTS
    ]
    # A long list is truncated, so skills with marks come first, and then the most advanced.
    levels = dict(results.model.blueprint.levels)
    mastered.sort(key=lambda skill: (not skill.estimate.score, -levels.get(skill.id, 0)))
    return SkillSummary(mastered, promising, to_learn, to_check, for_later, other)


def iter_examples(results: StudentResults, skill_id: str) -> Iterator[Example]:
    """Yield items on `skill_id` with new parameter values, the simplest first.

    While a test on the bank is open, solutions are withheld, and so are items without parameters.
    """
    school, assignment = results.school, results.assignment
    if (bank := school.content.load_assignment_bank(assignment)) is None:
        return
    has_open_test = any(
        test.is_open and not test.solutions_released
        for test in school.database.find(Assignment, bank_id=bank.id, kind="adaptive")
    )
    items = [
        item
        for item in bank.items
        if skill_id in item.skills
        and (not has_open_test or any(stem.parameters for stem in item.stems))
    ]
    items.sort(
        key=lambda item: (
            len(item.skills),
            len(item.parts),
            abs(item.difficulty - _EXAMPLE_DIFFICULTY),
        )
    )
    separator = results.decimal_separator or assignment.decimal_separator
    for item in items:
        # One seed for the class keeps its reports from listing the variants of an item.
        with suppress(UserError):
            instance = instantiate_template(item, bank.images, assignment.id, separator)
            yield Example(instance, not has_open_test)


def find_responses_to_revisit(results: StudentResults, skill_id: str) -> list[Response]:
    """Return the responses to items on `skill_id` that earned less than the maximum score."""
    item_ids = {item.id for item in results.model.blueprint.items if skill_id in item.skills}
    return [
        response
        for response in results.responses
        if response.item_id in item_ids
        and (score := response.effective_score) is not None
        and score < response.max_score
    ]
