"""Files that were once misread, and the same files as other programs save them."""

import io
import zipfile
from pathlib import Path

import pytest

from cat_desktop.item_bank.exchange.importer import import_items
from cat_desktop.item_bank.item_generator import generate_item
from cat_desktop.item_bank.serialization import load_bank
from tests.support.item_import import EMPTY_BANK, compute_score, join_messages

SAMPLE_DIRECTORY = Path(__file__).parent / "samples"


def import_fault(name):
    return import_items(SAMPLE_DIRECTORY / "faults" / name, EMPTY_BANK)


@pytest.mark.parametrize(
    ("name", "expected_text"),
    [
        ("empty-tex.xml", "Is $x^2+1$ ever zero for real $x$?"),
        ("lettered-list.xml", "Which is largest?\n\na. 3\n\nb. 1\n\nc. 2"),
        ("hidden-text.xml", "What is 6 × 7?"),
        ("bold-digit.xml", r"What is the value of the bold digit in 3$\textbf{5}$2?"),
        ("struck.xml", r"A coat costs $\sout{\text{50}}$ 40 pounds. What do two cost?"),
        (
            "bare-environment.xml",
            "Find y.\n\n" + r"$$\begin{aligned} x+y &= 5 \\ x &= 2 \end{aligned}$$",
        ),
        ("nested-sup.xml", "Work out 2${}^{3^{2}}$."),
        ("wiris.xml", r"Find $\frac{6}{2}$."),
        ("cloze.xml", "3 + 4 = _____"),
    ],
)
def test_text_is_converted(name, expected_text):
    assert import_fault(name).bank.items[0].text == expected_text


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("empty-tex.xml", {"No": 1, "Yes": 0}),
        ("case-partial-credit.xml", {"Venn": 1, "venn": 0.5}),
        ("first-match.xml", {"495": 0, "496": 1, "520": 1, "521": 0}),
        ("cloze.xml", {"7": 1, "8": 0}),
        ("qti12.xml", {"5": 1, "6": 0}),
        ("numeric-catch-all.gift", {"4.5": 1, "4": 0}),
        ("ordering.gift", {"0.2&0.25&0.3": 1, "0.3&0.25&0.2": 0}),
        ("svg.xml", {"1": 1}),
    ],
)
def test_scoring_is_preserved(name, expected):
    result = import_fault(name)
    assert {
        text: compute_score(result.bank, *result.added_ids, text) for text in expected
    } == expected


def test_svg_picture_is_stored():
    (content,) = import_fault("svg.xml").bank.images.values()
    assert b"<circle" in content


def test_item_with_a_linked_file_is_skipped():
    result = import_fault("linked-file.xml")
    assert not result.added_ids
    assert "d.csv" in join_messages(result.skipped)


def test_choices_are_not_shuffled_by_default():
    bank = import_fault("no-shuffle-tag.xml").bank
    instances = (generate_item(bank, "no-shuffle-tag", seed) for seed in range(8))
    orders = {instance.presentation.parts[0].input_spec.choices for instance in instances}
    assert orders == {("4", "6", "Both of the above")}


@pytest.mark.parametrize(
    ("category", "skill_count"),
    [
        ("Standard für Mathe 9", 0),
        ("Výchozí v Matematika", 0),
        ("Défaut pour 3e", 0),
        ("Por defecto en ESO", 0),
        ("Standard form", 1),
    ],
)
def test_default_category_is_not_a_skill(import_content, category, skill_count):
    text = (SAMPLE_DIRECTORY / "faults/default-category.xml").read_text(encoding="utf-8")
    result = import_content("a.xml", text.replace("Standard für Mathe 9", category))
    assert (result.imported_count, len(result.bank.skills)) == (1, skill_count)


def test_invalid_solution_is_dropped_with_a_warning():
    result = import_fault("solution-only.xml")
    assert (result.bank.items[0].title, result.bank.items[0].solution) == ("solution-breaks", "")
    assert "solution was left out" in join_messages(result.warnings)


def pack_as_zip(name, text):
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w") as archive:
        archive.writestr(f"export/{name}", text)
        archive.writestr(f"__MACOSX/export/._{name}", b"\0\5\26\7")
    return content.getvalue()


@pytest.mark.parametrize("name", ["quiz.xml", "quiz.gift", "item.xml", "faults/qti12.xml"])
@pytest.mark.parametrize(
    "encode",
    [
        lambda name, text: text.encode("utf-8-sig"),
        lambda name, text: text.replace("\n", "\r\n").encode("utf-16"),
        lambda name, text: text.replace("\n", "\r").encode(),
        pack_as_zip,
    ],
    ids=["bom", "utf-16", "cr", "zip"],
)
def test_resaved_file_gives_the_same_bank(import_content, name, encode):
    path = SAMPLE_DIRECTORY / name
    content = encode(path.name, path.read_text(encoding="utf-8"))
    assert import_content(path.name, content) == import_items(path, EMPTY_BANK)


def test_legacy_encoding_is_read_and_reported(import_content):
    text = "Kolik je polovina z čísla devět? Výsledek zapiš desetinným číslem."
    result = import_content("a.gift", f"{text} {{#4.5}}".encode("cp1250"))
    assert result.bank.items[0].text == text
    assert "1250" in join_messages(result.warnings)


def test_bank_import_command_writes_a_bank(run_cli, tmp_path):
    output = run_cli("bank", "import", SAMPLE_DIRECTORY / "quiz.gift", "--out", tmp_path / "bank")
    assert output["imported"] == len(load_bank(tmp_path / "bank").items) == 9
    assert [note["question"] for note in output["skipped"]] == ["essay"]
    assert "primes" in [note["question"] for note in output["warnings"]]
