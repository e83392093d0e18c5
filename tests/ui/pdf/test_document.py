import shutil
import subprocess
from concurrent.futures import ThreadPoolExecutor

import pytest

from cat_desktop.item_bank.item_presentation import Answer, PartAnswer
from cat_desktop.services.session import SkillEstimate
from cat_desktop.ui.pdf.document import Document
from cat_desktop.ui.pdf.tables import Cell
from tests.support.ui import sample_items as sample


@pytest.fixture
def extract_pages(tmp_path):
    """Return a function that saves a document and extracts each page's text with pdftotext."""
    if not shutil.which("pdftotext"):
        pytest.skip("needs pdftotext, from poppler")

    def read(document):
        path = tmp_path / "žák.pdf"
        page_count = document.save(path)
        command = ["pdftotext", "-layout", "-enc", "UTF-8", path, "-"]
        pages = subprocess.run(command, capture_output=True, encoding="utf-8", check=True).stdout
        pages = [" ".join(page.split()) for page in pages.split("\f")[:-1]]
        assert len(pages) == page_count
        return pages

    return read


def test_user_text_is_printed_literally(extract_pages):
    text = "<b>Šárka</b> owes $5 and $6"
    document = Document("Report")
    document.add_heading(text)
    document.add_paragraph(text)
    document.add_table(
        ["Name", "Key"], [[text, Cell(r"$\frac12$", has_math=True, background="good_soft")]]
    )
    document.add_slips([[text, "9B", "0042"]], column_count=1)
    document.add_skill_bars([SkillEstimate(name=text, value=0.9, kind="expected-score")])
    (page,) = extract_pages(document)
    assert page.count(text) == 5
    assert "90% · Model's forecast" in page
    assert "frac" not in page


def test_long_table_repeats_header_and_preserves_all_rows(extract_pages):
    document = Document("Class")
    rows = [[f"Student {index}.", "long " * 3000 if index == 70 else ""] for index in range(120)]
    document.add_table(["Name", "Notes"], rows)
    pages = extract_pages(document)
    assert len(pages) > 3
    assert all(page.startswith("Name Notes") for page in pages)
    full_text = " ".join(pages)
    assert all(full_text.count(f"Student {index}.") == 1 for index in range(120))
    assert full_text.count("long") == 3000


def test_item_is_not_split_across_pages(extract_pages):
    document = Document("Paper")
    for number in range(5):
        document.add_item(sample.FRACTION_ITEM, f"{number}a")
        document.add_item(sample.MULTIPART_ITEM, f"{number}b")
    for page in extract_pages(document):
        assert page.count("The graphs of") == page.count("Where is")
        assert page.count("A sack holds") == page.count("lowest terms")


def test_sections_restart_page_numbers_without_blank_pages(extract_pages):
    document = Document("Tests")
    for version, page_count in (("Version A", 2), ("Version B", 1)):
        document.add_section(version)
        for _ in range(page_count):
            document.add_blank_fields("Name")
            document.add_space(2000)
    assert extract_pages(document) == [
        "Name Version A Page 1 of 2",
        "Name Version A Page 2 of 2",
        "Name Version B Page 1 of 1",
    ]


def test_answered_items_render_on_worker_thread(extract_pages):
    def build_document():
        document = Document("Review", landscape=True)
        document.add_item(sample.FRACTION_ITEM, "1.", Answer(parts=(PartAnswer(text="2 5/12"),)))
        document.add_item(sample.SINGLE_CHOICE_ITEM, "2.", Answer(is_dont_know=True))
        document.add_item(
            sample.create_graph_item("line"),
            "3.",
            Answer(parts=(PartAnswer(handles=((0, 0), (1, 1))),)),
        )
        document.add_drawing(20, lambda painter: painter.drawText(0, 16, "Drawn"))
        return " ".join(extract_pages(document))

    with ThreadPoolExecutor() as pool:
        full_text = pool.submit(build_document).result()
    assert "Answer: 2 5/12 kg" in full_text
    assert "I don't know" in full_text
    assert "Drawn" in full_text


def test_save_raises_for_missing_directory(tmp_path):
    with pytest.raises(FileNotFoundError):
        Document("Lost").save(tmp_path / "no such folder" / "a.pdf")
