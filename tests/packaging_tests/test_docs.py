"""The links and the contents of the manual."""

import re

import pytest

from cat_desktop.common.paths import DOCS_DIRECTORY, find_help_files
from tests.support.paths import PROJECT_DIRECTORY

PAGES = [*sorted(DOCS_DIRECTORY.glob("*.md")), *sorted(PROJECT_DIRECTORY.glob("*.md"))]


def read_prose(page):
    return re.sub(r"(?s)```.*?```", "", page.read_text("utf-8"))


def find_links(page):
    """Return the path and the anchor of each relative link on `page`."""
    text = re.sub(r"`[^`\n]*`", "", read_prose(page))
    return [
        ((page.parent / name).resolve() if name else page, anchor)
        for name, anchor in re.findall(r"\]\(([\w./-]*)#?([^):\s]*)\)", text)
    ]


def find_anchors(page):
    headings = re.findall(r"(?m)^#+ (.*)", read_prose(page))
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_resolve(page):
    broken_links = [
        f"{path.name}#{anchor}"
        for path, anchor in find_links(page)
        if not path.exists() or (anchor and anchor not in find_anchors(path))
    ]
    assert broken_links == []


def test_teachers_guide_links_to_every_help_page():
    guide = DOCS_DIRECTORY / "teachers-guide.md"
    help_pages = {path.resolve() for path in find_help_files() if path.suffix == ".md"}
    assert len(help_pages) > 10
    assert help_pages - {path for path, _ in find_links(guide)} == {guide.resolve()}
