"""The stored keys and version checks of banks, item instances, answers and scores."""

import json

import pytest

from cat_desktop.common.messages import UserError
from cat_desktop.item_bank.item_presentation import Answer, PartAnswer
from cat_desktop.item_bank.scoring import score_item
from cat_desktop.item_bank.serialization import load_bank, pack_bank, unpack_bank

NEWER_FORMAT_MESSAGE = r"format 99 .* reads format \d\. Update CAT Desktop"


@pytest.fixture(params=["instance", "answer", "score"])
def record(request, generate_instance):
    instance = generate_instance("numbers: {a: 1..9}", "text: Type <<a>>.", "answer: a")
    answer = instance.build_correct_answer()
    records = {"instance": instance, "answer": answer, "score": score_item(instance, answer)}
    return records[request.param]


def test_record_without_a_version_is_read_as_version_1(record):
    document = record.model_dump(mode="json")
    document.pop("format", None)
    record = record.model_copy(update={"format_version": 1})
    assert record.model_validate_json(json.dumps(document)) == record
    assert record.model_validate_json(json.dumps(document | {"format": 1})) == record


def test_newer_record_is_rejected_for_its_version_not_its_unknown_keys(record):
    document = {"added": True} | record.model_dump(mode="json") | {"format": 99}
    with pytest.raises(UserError, match=NEWER_FORMAT_MESSAGE):
        record.model_validate_json(json.dumps(document))


def test_answers_and_scores_serialize_with_the_released_keys(generate_instance):
    answer = Answer(parts=[PartAnswer(text="5")])
    assert answer.model_dump(mode="json") == {
        "parts": [{"text": "5", "chosen": [], "handles": []}],
        "dont_know": False,
    }
    assert score_item(generate_instance("answer: 5"), answer).model_dump(mode="json") == {
        "points": 1,
        "parts": [{"verdict": "correct", "points": 1, "misconception": ""}],
    }


def test_packed_bank_defaults_to_version_1_and_rejects_a_newer_one(build_single_item_bank):
    bank = build_single_item_bank("answer: 1")
    document = json.loads(pack_bank(bank))
    assert document.pop("format") == 3
    assert unpack_bank(json.dumps(document).encode()) == bank
    with pytest.raises(UserError, match=NEWER_FORMAT_MESSAGE):
        unpack_bank(json.dumps(document | {"format": 99}).encode())


def test_manifest_without_a_version_is_read_as_version_1(write_bank):
    directory = write_bank("- {id: q, answer: 1}")
    expected = load_bank(directory)
    (directory / "bank.yaml").write_text("id: trial\ntitle: Trial\n")
    assert load_bank(directory) == expected


@pytest.mark.parametrize("manifest", ["", "- a list", "format: one", "format: 0", "format: [1]"])
def test_malformed_manifest_or_version_is_rejected(write_bank, manifest):
    directory = write_bank("[]")
    (directory / "bank.yaml").write_text(manifest)
    with pytest.raises(UserError, match="must start with"):
        load_bank(directory)


@pytest.mark.parametrize(
    ("line", "attribute"),
    [
        ("parameters: {a: 1}", "parameters"),
        ("max_score: 2", "max_score"),
        ("testlet_id: p", "testlet_id"),
        ("wrong: {answer: 2, score: 0.5}", "score"),
        ("plot: {curves: {y: x, is_dashed: yes}}", "is_dashed"),
    ],
)
def test_yaml_rejects_attribute_names_as_keys(build_single_item_bank, line, attribute):
    with pytest.raises(UserError, match=f"“{attribute}” is not a field"):
        build_single_item_bank("answer: 1", line)
