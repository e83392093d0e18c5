"""A small course-like bank, for tests that need a placement test but not the shipped course."""

from cat_desktop.item_bank.bank import Bank
from cat_desktop.psychometrics.adaptive.config import AdaptiveConfig
from cat_desktop.services.assignment_config import AssignmentConfig
from tests.support.completed_assignment import create_class_with_students

STRANDS = ("Number", "Algebra", "Geometry")
LEVELS = (7, 8, 9, 10, 11, 12)


def build_graded_bank():
    """Return a bank of 18 skills: in each strand, a level's skill builds on the previous one."""
    skills = [
        {
            "id": f"{strand.lower()}{level}",
            "name": f"{strand} {level}",
            "strand": strand,
            "level": level,
            "prerequisites": [f"{strand.lower()}{level - 1}"] if level > LEVELS[0] else [],
        }
        for strand in STRANDS
        for level in LEVELS
    ]
    items = [
        {
            "id": f"{skill['id']}-{difficulty}",
            "skills": [skill["id"]],
            "difficulty": difficulty,
            "text": f"Add 1 and {difficulty}.",
            "parts": [{"answer": str(1 + difficulty)}],
        }
        for skill in skills
        for difficulty in range(1, 6)
    ]
    return Bank(id="graded", title="Graded", skills=skills, items=items)


def create_placement_test(school, skills=()):
    """Return an assignment on `skills` of the graded bank, and its two students."""
    school.content.save_bank(build_graded_bank())
    students = create_class_with_students(school, "9A", ["Ada", "Ben"])
    config = AssignmentConfig(
        "Placement", "graded", students[0].class_id, adaptive_config=AdaptiveConfig(skills=skills)
    )
    return school.assignments.create_assignment(config), students
