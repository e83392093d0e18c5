"""Requirements on the course's skills and items."""

import pytest

from cat_desktop.item_bank.item_template import CHOICE_KINDS
from cat_desktop.item_bank.serialization import load_bank

BANK = load_bank("course")


def test_course_declares_its_labels_as_model_labelled():
    assert "model-labelled" in BANK.label_source


def test_every_item_has_a_hint_and_a_solution():
    assert [item.id for item in BANK.items if not (item.hint and item.solution)] == []


@pytest.mark.parametrize("skill", BANK.skills, ids=lambda skill: skill.id)
def test_skill_is_described_and_has_easy_and_hard_single_skill_items(skill):
    assert skill.strand
    assert skill.statement.startswith("I can ")
    assert skill.explanation
    assert all(
        other.level <= skill.level for other in BANK.skills if other.id in skill.prerequisites
    )
    items = [item for item in BANK.items if item.skills == (skill.id,)]
    choice_count = sum(any(part.kind in CHOICE_KINDS for part in item.parts) for item in items)
    assert len(items) >= 6
    assert choice_count <= len(items) / 4
    assert min(item.difficulty for item in items) <= 2
    assert max(item.difficulty for item in items) >= 4
