import base64
import zipfile
from pathlib import Path

import pytest

from cat_desktop.common.messages import UserError
from cat_desktop.item_bank.exchange.importer import import_items
from cat_desktop.item_bank.exchange.moodle_writer import export_moodle_xml
from cat_desktop.item_bank.item_generator import generate_item
from cat_desktop.item_bank.serialization import load_bank
from cat_desktop.item_bank.typesetting import to_plain_text
from tests.support.item_import import EMPTY_BANK, compute_score

SAMPLE_DIRECTORY = Path(__file__).parent / "samples"


@pytest.mark.parametrize(
    "transform_text", [str, lambda text: "\ufeff" + text.replace("\n", " \r\n")]
)
def test_gift_import_preserves_text_and_scoring(import_content, transform_text):
    result = import_content(
        "quiz.txt", transform_text((SAMPLE_DIRECTORY / "quiz.gift").read_text(encoding="utf-8"))
    )
    bank = result.bank
    assert [note.item_name for note in result.skipped] == ["essay"]
    assert [skill.name for skill in bank.skills] == ["Angles", "Algebra"]
    assert bank.get_item("solve").text == r"Solve $\frac{x}{2} = 3$."
    assert bank.get_item("solve").solution == "Multiply both sides by 2."
    assert bank.get_item("kind").text == "A triangle with two equal sides is _____ by name."
    assert to_plain_text(bank.get_item("price").text).startswith(
        "A pen costs $2 and a pad $3. Find"
    )
    expected = {
        "right-angle": {"90": 1, "90.1": 0},
        "kind": {"Isosceles": 1, "equilateral": 0.5},
        "sum": {"True": 1, "False": 0},
        "solve": {"6": 1, "5": 0.25, "1.5": 0},
        "primes": {"2&7": 1, "2&7&9": 0},
        "root": {"3.17": 1, "3.3": 0.5, "3.31": 0},
        "expand": {"6 + 3x": 1, "3(x+2)": 0},
    }
    assert {
        item_id: {answer: compute_score(bank, item_id, answer) for answer in answers}
        for item_id, answers in expected.items()
    } == expected


def test_moodle_xml_import_preserves_text_and_scoring():
    result = import_items(SAMPLE_DIRECTORY / "quiz.xml", EMPTY_BANK)
    bank = result.bank
    assert [note.item_name for note in result.skipped] == []
    assert bank.get_item("larger").text == "If $x < 0$, which is\xa0largest?"
    assert bank.get_item("larger").skills == ("měření",)
    expected = {
        "larger": {"x^2": 2, "0": 1, "x": 0},
        "length": {"1,255 m": 0, "1.255 m": 1, "1.26": 0},
        "prefix": {"M": 1, "m": 0},
        "litre": {"False": 1, "True": 0},
    }
    assert {
        item_id: {answer: compute_score(bank, item_id, answer) for answer in answers}
        for item_id, answers in expected.items()
    } == expected
    assert import_items(SAMPLE_DIRECTORY / "quiz.xml", bank).added_ids == []


def test_qti_package_import_reads_images_and_skips_invalid_items(tmp_path, png_bytes):
    item = (SAMPLE_DIRECTORY / "item.xml").read_text(encoding="utf-8")
    with zipfile.ZipFile(tmp_path / "test.zip", "w") as package:
        package.writestr("imsmanifest.xml", "<manifest/>")
        package.writestr("items/a.xml", item.replace("<p>Its", '<p><img src="../a%20b.png"/>Its'))
        package.writestr("items/b.xml", item.replace("choiceInteraction", "orderInteraction"))
        package.writestr("items/c.xml", item[:200])
        package.writestr("a b.png", png_bytes)
    result = import_items(tmp_path / "test.zip", EMPTY_BANK)
    assert [note.item_name for note in result.skipped] == ["Circle", "items/c.xml"]
    presentation = generate_item(result.bank, "circle", 0).presentation
    assert (
        to_plain_text(presentation.text)
        == "A circle has the radius 8/2. Its area is about (b) _____ units."
    )
    assert presentation.parts[0].input_spec.choices == ("2", "8")
    assert presentation.figures[0].content == png_bytes
    assert [compute_score(result.bank, "circle", "8", area) for area in ("49", "51.1")] == [2, 1]


def build_moodle_xml(text, files=""):
    return (
        f'<quiz><question type="numerical"><name><text>q</text></name><questiontext format="html">'
        f'<text><![CDATA[{text}]]></text>{files}</questiontext><answer fraction="100">'
        "<text>1</text></answer></question></quiz>"
    )


def test_embedded_images_are_imported_and_external_images_reported(import_content, png_bytes):
    encoded = base64.b64encode(png_bytes).decode()
    file = f'<file name="a.png" path="/" encoding="base64">{encoded}</file>'
    embedded_result = import_content(
        "a.xml", build_moodle_xml('Count. <img src="@@PLUGINFILE@@/a.png" alt="Dots">', file)
    )
    assert list(embedded_result.bank.images.values()) == [png_bytes]
    external_result = import_content("b.xml", build_moodle_xml('Count. <img src="pictures/a.png">'))
    assert "not inside the file" in str(external_result.skipped[0].message)


def test_unescaped_inequality_is_not_parsed_as_a_tag(import_content):
    bank = import_content("a.xml", build_moodle_xml(r"<p>Is \(a<b\) if \(c>d\)?</p>")).bank
    assert bank.items[0].text == "Is $a<b$ if $c>d$?"


@pytest.mark.parametrize(
    ("name", "content", "expected_message"),
    [
        ("a.xml", '<!DOCTYPE quiz [<!ENTITY a "aa">]><quiz>&a;</quiz>', "entities"),
        ("a.xml", "<quiz>" * 500 + "</quiz>" * 500, "nested"),
        ("a.xml", "<quiz><question>", "well-formed"),
        ("a.xml", "<assessmentTest/>", "choose its zip file"),
        ("a.txt", r"{\rtf1 Half of 1? \{#0.5\}}", "office document"),
        ("a.txt", "", "no questions"),
        ("a.zip", b"PK\x03\x04 cut short", "damaged"),
    ],
    ids=lambda value: str(value)[:12],
)
def test_invalid_import_file_raises_with_its_cause(import_content, name, content, expected_message):
    with pytest.raises(UserError, match=expected_message):
        import_content(name, content)


def test_moodle_export_round_trip_preserves_scoring(write_bank, import_content, png_bytes):
    items = r"""
    - id: pick
      text: 'Is $1 < 2$ & \$3?'
      choices: [{text: A, right: yes}, {text: B, points: 0.5}]
    - {id: third, text: A third, answer: 1/3, plot: {curves: x}}
    - {id: double, numbers: {a: 1..50}, text: Double <<a>>, answer: 2*a}
    - {id: expand, text: Expand, kind: expression, answer: 2*x + 2}
    - {id: sketch, text: Draw, kind: draw-line, answer: x}
    """
    export_result = export_moodle_xml(load_bank(write_bank(items)), lambda plot: png_bytes)
    assert (export_result.question_count, [note.item_name for note in export_result.skipped]) == (
        8,
        ["sketch"],
    )
    bank = import_content("out.xml", export_result.content).bank
    assert bank.get_item("pick").text == r"Is $1 < 2$ & \$3?"
    assert [compute_score(bank, "pick", choice) for choice in "AB"] == [1, 0.5]
    assert [compute_score(bank, "third", text) for text in ("0.333", "0.334")] == [1, 0]
    assert compute_score(bank, "expand", "2x+2") == 1
    for item in (item for item in bank.items if item.id.startswith("double")):
        assert compute_score(bank, item.id, str(2 * int(item.text.split()[1]))) == 1


@pytest.mark.parametrize(
    ("answers", "is_imported"),
    [
        ("=x = 3 ~x = 4", False),
        ("=x=3 ~x=4", False),
        ("=x=3", False),
        (r"=x\=3 ~x\=4", True),
        ("~1~2=3", True),
        ("= 1 ~ 2", True),
    ],
)
def test_gift_item_with_unescaped_equals_sign_is_skipped(import_content, answers, is_imported):
    assert bool(import_content("a.gift", f"Solve. {{{answers}}}").added_ids) == is_imported


def test_skills_come_from_tags_when_categories_exceed_the_limit(write_bank, import_content):
    items = "".join(
        f"- {{id: q{n}, skills: s, numbers: {{a: 1..2}}, text: Add {n} to <<a>>, answer: a+{n}}}\n"
        for n in range(13)
    )
    export_result = export_moodle_xml(
        load_bank(write_bank(items, "skills: [{id: s, name: S}]")), bytes
    )
    bank = import_content("out.xml", export_result.content).bank
    assert {item.skills for item in bank.items} == {("s",)}
