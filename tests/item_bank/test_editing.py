import json

import pytest

from cat_desktop.common.messages import UserError
from cat_desktop.item_bank.editing import (
    draft_to_item,
    item_to_draft,
    remove_items,
    replace_skills,
    upsert_item,
)
from cat_desktop.item_bank.serialization import list_builtin_banks, load_bank

MANIFEST_YAML = """
skills: [{id: s, name: S}, {id: t, name: T, prerequisites: s}]
forms: [{id: paper, items: [p, lone]}]
"""
ITEMS_YAML = """
- problem: p
  numbers: {a: 1..9}
  text: Take <<a>>.
  items:
  - {id: double, skills: s, text: Double it., answer: 2*a}
  - {id: invert, skills: s t, text: Invert it., answer: 1/a}
- {id: lone, skills: t, text: One, answer: 1, enemies: double}
"""


@pytest.fixture
def bank(write_bank):
    return load_bank(write_bank(ITEMS_YAML, MANIFEST_YAML))


@pytest.mark.parametrize("name", list_builtin_banks())
def test_draft_round_trip_preserves_every_builtin_item(name):
    bank = load_bank(name)
    items = [
        draft_to_item(json.loads(json.dumps(item_to_draft(item))), bank) for item in bank.items
    ]
    assert bank.replace(items=items).items == bank.items


def edit_and_save(bank, item_id, edit_draft):
    draft = item_to_draft(bank.get_item(item_id))
    edit_draft(draft)
    return upsert_item(bank, draft_to_item(draft, bank), item_id, {})


def test_references_are_updated_when_an_item_is_renamed_or_removed(bank):
    renamed = edit_and_save(bank, "double", lambda draft: draft.update(id="twice"))
    assert renamed.forms[0].items == ("twice", "invert", "lone")
    assert renamed.get_item("lone").enemies == ("twice",)
    assert remove_items(renamed, ["twice"]).get_item("lone").enemies == ()
    with pytest.raises(UserError, match="same id"):
        edit_and_save(bank, "double", lambda draft: draft.update(id="lone"))


def test_shared_stem_edit_propagates_unless_it_invalidates_an_item(bank):
    edited_bank = edit_and_save(
        bank, "double", lambda draft: draft["shared"].update(text="Use <<a>>.")
    )
    assert edited_bank.get_item("invert").shared_stem.text == "Use <<a>>."
    assert edited_bank.get_item("invert").version != bank.get_item("invert").version
    with pytest.raises(UserError, match=r"invert.*a = 0"):
        edit_and_save(
            bank, "double", lambda draft: draft["shared"]["numbers"][0].update(rule="0..9")
        )


def test_removed_skill_is_dropped_from_items_and_prerequisites(bank):
    edited_bank = replace_skills(bank, [bank.skills[1].model_dump(), {"name": "New one"}, {}])
    assert [(skill.id, skill.prerequisites) for skill in edited_bank.skills] == [
        ("t", ()),
        ("new-one", ()),
    ]
    assert edited_bank.get_item("invert").skills == ("t",)
