"""Skill metadata, titles, hints, references to shipped items and the map of earlier versions."""

import pytest

from cat_desktop.common.messages import UserError
from cat_desktop.item_bank.earlier_versions import VERSION_BY_DIGEST
from cat_desktop.item_bank.serialization import load_bank, save_bank, serialize_bank_files
from cat_desktop.item_bank.validation import validate_bank
from cat_desktop.psychometrics.fitting.uncalibrated_model import (
    build_uncalibrated_model,
    rebind_model,
)
from tests.support.record_earlier_versions import find_changed_items

SKILLS = """
skills:
  - {id: s, name: S, strand: Number, level: 7, references: [N1], explanation: 'Pay $5'}
  - {id: t, name: T}
"""


def test_blueprint_lists_only_the_strands_and_levels_that_are_set(write_bank):
    bank = load_bank(write_bank("- {id: q, text: Q, answer: 1, skills: s}", SKILLS))
    blueprint = bank.build_blueprint()
    assert (blueprint.strands, blueprint.levels) == ((("s", "Number"),), (("s", 7),))
    assert "typesetting" in {issue.kind for issue in validate_bank(bank)}


def test_title_and_hint_are_outside_the_version_and_the_presentation(generate_instance):
    lines = ("numbers: {a: 7..7}", "text: Double it.", "answer: 2*a")
    instance = generate_instance(*lines, "title: Doubling", "hint: Add <<a>> to itself.")
    assert instance.hint == "Add 7 to itself."
    assert instance.version == generate_instance(*lines).version
    assert instance.presentation == generate_instance(*lines).presentation


def test_every_shipped_item_can_be_referred_to_and_saved_as_a_reference(write_bank, tmp_path):
    sources = load_bank("functions").items
    entries = "".join(f"- {{use: functions/{item.id}, skills: s, hint: H}}\n" for item in sources)
    bank = load_bank(write_bank(entries, SKILLS))
    assert [(item.id, item.version, item.skills, item.hint) for item in bank.items] == [
        (item.id, item.version, ("s",), "H") for item in sources
    ]
    save_bank(bank, tmp_path)
    assert (tmp_path / "items.yaml").read_text().count("- use: ") == len(sources)
    assert load_bank(tmp_path) == bank


def test_edited_reference_is_saved_as_a_copy(write_bank):
    bank = load_bank(write_bank("- use: algebra/value-of-a-quotient"))
    assert bank.items[0].source == "algebra/value-of-a-quotient"
    edited_bank = bank.replace(items=[bank.items[0].model_copy(update={"text": "Changed"})])
    content = serialize_bank_files(edited_bank)["items.yaml"]
    assert b"Changed" in content
    assert b"use:" not in content


@pytest.mark.parametrize(
    ("entry", "message"),
    [
        ("use: functions/missing", "not an item of a shipped bank"),
        ("use: ../algebra/value-of-a-quotient", "not an item of a shipped bank"),
        ("{use: algebra/value-of-a-quotient, answer: 2}", "cannot be changed"),
    ],
)
def test_invalid_reference_is_rejected(write_bank, entry, message):
    with pytest.raises(UserError, match=message):
        load_bank(write_bank(f"- {entry}"))


def test_shipped_items_keep_their_released_versions():
    assert list(find_changed_items()) == []


def test_mapped_item_keeps_its_table_and_an_unmapped_edit_does_not(write_bank, monkeypatch):
    def load_blueprint(extra_fields):
        entries = f"- {{id: q, skills: s, answer: 1{extra_fields}}}"
        return load_bank(write_bank(entries, SKILLS)).build_blueprint()

    original, corrected = load_blueprint(""), load_blueprint(", also: 2")
    model = build_uncalibrated_model(original)
    assert rebind_model(model, corrected) is not model
    monkeypatch.setitem(VERSION_BY_DIGEST, corrected.items[0].version, original.items[0].version)
    assert rebind_model(model, load_blueprint(", also: 2")) is model
    assert rebind_model(model, load_blueprint(", also: 3")) is not model
