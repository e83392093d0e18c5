"""Helpers that answer at a human pace, and a generated bank with any number of skills."""

import yaml

from cat_desktop.item_bank.serialization import load_bank
from tests.support.classroom import answer_item, get_current_instance


def answer_at_pace(session, is_correct, seconds=30):
    """Finish the test. `is_correct` maps an item id to whether it is answered correctly."""
    school, view = session.school, session.get_view()
    while view.status != "finished":
        attempt = school.attempts.get_attempt(session.attempt_id)
        school.database.update(attempt, elapsed_seconds=attempt.elapsed_seconds + seconds)
        view = answer_item(session, is_correct(get_current_instance(session).item_id))
    return view


def write_large_bank(directory, skill_count):
    """Write and load a bank with the skills s0, s1, ..., each with the items s0-1 to s0-4."""
    directory.mkdir()
    skills = [{"id": f"s{index}", "name": f"Skill {index}"} for index in range(skill_count)]
    items = [
        {
            "id": f"{skill['id']}-{grade}",
            "skills": [skill["id"]],
            "difficulty": grade,
            "text": f"What is {index} plus {grade}?",
            "answer": str(index + grade),
        }
        for index, skill in enumerate(skills)
        for grade in range(1, 5)
    ]
    manifest = {"format": 1, "id": "large", "title": "Large", "skills": skills}
    (directory / "bank.yaml").write_text(yaml.safe_dump(manifest))
    (directory / "items.yaml").write_text(yaml.safe_dump(items))
    return load_bank(directory)
