"""How each student's practice is going."""

from typing import NamedTuple

from cat_desktop.services.monitoring import StudentStatus, get_student_statuses
from cat_desktop.services.school import School
from cat_desktop.storage.rows import Assignment

HELP_STREAK = 3
"""This many wrong answers in a row mean that the student needs the teacher."""


class PracticeProgress(NamedTuple):
    """One row of the teacher's table."""

    status: StudentStatus
    skill_name: str
    """The skill of the latest item or, before the start, the first planned skill."""
    answered_count: int
    correct_count: int
    needs_help: bool


def get_practice_progress(school: School, assignment: Assignment) -> list[PracticeProgress]:
    """Return the progress of each recipient of the practice `assignment`."""
    practice, rows = school.attempts.practice, []
    bank = school.content.load_bank(assignment.bank_document_id)
    name_by_skill = {skill.id: skill.name for skill in bank.skills}
    for status in get_student_statuses(school, assignment):
        steps = practice.load_steps(status.attempt) if status.attempt else []
        plan = practice.load_plan(assignment.id, status.key[0])
        skills = [*(step.skill_id for step in steps[-1:]), *plan.main_skills, ""]
        outcomes = [step.is_correct for step in steps if step.is_correct is not None]
        rows.append(
            PracticeProgress(
                status,
                name_by_skill.get(skills[0], ""),
                len(outcomes),
                sum(outcomes),
                outcomes[-HELP_STREAK:] == [False] * HELP_STREAK,
            )
        )
    return rows
