import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cat_desktop.common.messages import UserError
from cat_desktop.item_bank.serialization import (
    list_builtin_banks,
    load_bank,
    pack_bank,
    read_bank,
    save_bank,
    unpack_bank,
)
from cat_desktop.item_bank.validation import validate_item
from cat_desktop.item_bank.yaml_codec import dump_yaml, parse_yaml
from cat_desktop.item_bank.yaml_schema import parse_entries
from tests.support.paths import PROJECT_DIRECTORY


@pytest.mark.parametrize("name", list_builtin_banks())
def test_bank_round_trips_through_directory_and_packed_forms(name, tmp_path):
    bank = load_bank(name)
    save_bank(bank, tmp_path / "copy")
    assert pack_bank(load_bank(tmp_path / "copy")) == pack_bank(bank)
    assert unpack_bank(pack_bank(bank)) == bank


def test_save_bank_rejects_a_nonempty_directory(build_single_item_bank, tmp_path):
    (tmp_path / "notes.txt").write_text("mine")
    with pytest.raises(UserError, match="not empty"):
        save_bank(build_single_item_bank("answer: 1"), tmp_path)


@given(st.text(st.sampled_from("ab 1\n:#-'\"\\{}[]$%&*!|>é≤"), max_size=30).map(str.strip))
def test_arbitrary_text_round_trips_through_yaml(text):
    assert parse_yaml(dump_yaml({"text": text})) == {"text": re.sub(r" +\n", "\n", text)}


def test_yaml_scalars_are_parsed_as_strings(build_single_item_bank):
    part = (
        build_single_item_bank("kind: word", "answer: no", "also: [1.10, 007, null]")
        .items[0]
        .parts[0]
    )
    assert (part.answer, part.alternative_answers) == ("no", ("1.10", "007", "null"))


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_files_with_bom_and_crlf_are_loaded(write_bank, encoding):
    directory = write_bank("")
    text = "- id: q\r\n  text: |\r\n    Kolik?\r\n\r\n    Šest\r\n  answer: 6\r\n"
    (directory / "items.yaml").write_bytes(text.encode(encoding))
    assert load_bank(directory).items[0].text == "Kolik?\n\nŠest"


@pytest.mark.parametrize(
    ("items", "expected_message"),
    [
        ("- &a {id: q, answer: 1}\n- *a", "aliases"),
        ("- " + "[" * 100 + "]" * 100, "nested too deeply"),
        ("- id: q\n  answer: 1\n  answer: 2", "given twice"),
        ("- id: q\n  anwser: 1", "Is it “answer”"),
        ("- id: q\n  kind: interval\n  answer: [1, 2]", "single quotes"),
        ('- id: q\n  text: "$2 \\times 3$"\n  answer: 6', "swallow backslashes"),
        ("- id: q\n\tanswer: 1", "Line 2"),
        ("- {id: q, answer: 1}\n- {id: Q, answer: 2}", "same id"),
        ("- {id: q, answer: 1, skills: [gone]}", "no skill gone"),
        ("- {id: q, answer: 1, points: 5}", "points"),
        ("- {id: q, choices: [a, b]}", "Mark a choice as right"),
        ("- {id: q, answer: 1, wrong: {answer: 2, points: 2}}", "cannot earn more"),
        ("", "is empty"),
        ("#" * 4_000_001, "too large"),
    ],
    ids=lambda value: value[:20],
)
def test_invalid_item_file_raises_with_its_name_and_cause(write_bank, items, expected_message):
    with pytest.raises(UserError, match=f"items.yaml.*{expected_message}"):
        load_bank(write_bank(items))


def test_yaml_python_tag_is_not_executed(write_bank, tmp_path):
    side_effect_path = tmp_path / "made"
    directory = write_bank(
        f"- {{id: q, answer: !!python/object/apply:os.mkdir ['{side_effect_path}']}}"
    )
    assert read_bank(directory)[1][0].item_id == "q"
    assert not side_effect_path.exists()


def test_newer_format_and_cyclic_prerequisites_are_rejected(write_bank):
    cyclic_skills = (
        "skills: [{id: a, name: A, prerequisites: b}, {id: b, name: B, prerequisites: a}]"
    )
    directory = write_bank("[]", cyclic_skills)
    with pytest.raises(UserError, match="circle"):
        load_bank(directory)
    (directory / "bank.yaml").write_text("format: 99\nnew: thing")
    with pytest.raises(UserError, match="Update CAT Desktop"):
        load_bank(directory)


def test_image_paths_are_confined_to_the_bank_directory(write_bank, png_bytes, tmp_path):
    external_path = tmp_path / "secret.png"
    external_path.write_bytes(png_bytes)
    for name in (str(external_path), f"../{tmp_path.name}/secret.png", "link.png"):
        directory = write_bank(f"- {{id: q, answer: 1, image: '{name}'}}")
        (directory / "link.png").symlink_to(external_path)
        with pytest.raises(UserError, match="outside the bank's folder"):
            load_bank(directory)
    (directory / "link.png").unlink()
    (directory / "link.png").write_bytes(png_bytes)
    assert unpack_bank(pack_bank(load_bank(directory))).images == {"link.png": png_bytes}


def test_item_version_depends_only_on_presentation_and_scoring(build_single_item_bank):
    def get_version(*lines):
        return build_single_item_bank(*lines).items[0].version

    base_version = get_version("text: Add 2 and 3.", "answer: 5")
    unversioned_lines = [
        "difficulty: 5",
        "solution: Count on.",
        "wrong: {answer: 6, misconception: Multiplies}",
    ]
    assert get_version("text: Add 2   and 3.", "answer: 5", *unversioned_lines) == base_version
    assert get_version("text: Se\u010dti", "answer: 5") == get_version(
        "text: Sec\u030cti", "answer: 5"
    )
    assert get_version("text: Add 2 and 4.", "answer: 5") != base_version
    assert get_version("text: Add 2 and 3.", "answer: 6") != base_version
    assert (
        get_version("text: Add 2 and 3.", "answer: 5", "wrong: {answer: 6, points: 0.5}")
        != base_version
    )


def test_blueprint_has_score_categories_and_guessing_probability(build_single_item_bank):
    bank = build_single_item_bank(
        "parts:",
        "- {answer: 1, points: 2, wrong: {answer: 2, points: 0.5}}",
        "- choices: [a, b, c, {text: d, right: yes}]",
    )
    assert bank.build_blueprint().items[0].score_categories == (0, 0.5, 1, 1.5, 2, 3)
    assert bank.items[0].parts[1].guessing_probability == 0.25


def test_testlet_id_in_a_paper_form_expands_to_its_items(write_bank):
    items = "- {problem: p, items: [{id: a, answer: 1}, {id: b, answer: 2}]}\n- {id: c, answer: 3}"
    bank = load_bank(write_bank(items, "forms: [{id: paper, items: [c, p]}]"))
    assert bank.forms[0].items == ("c", "a", "b")


def test_documented_example_items_are_valid():
    manual = (PROJECT_DIRECTORY / "docs" / "banks.md").read_text(encoding="utf-8")
    examples = re.findall(r"```yaml\n(- .*?)```", manual, re.DOTALL)
    items, issues = parse_entries(parse_yaml("\n".join(examples)), "manual")
    assert len(items) >= 5
    assert issues + [issue for item in items for issue in validate_item(item, {})] == []
