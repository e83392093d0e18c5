"""Item text and shipped items as element trees for the page."""

import json

import pytest

from cat_desktop.delivery.web.item_models import render_item
from cat_desktop.delivery.web.markup import render_text
from cat_desktop.item_bank.item_generator import generate_item
from cat_desktop.item_bank.serialization import load_bank


def iter_elements(node):
    if isinstance(node, list):
        yield node
        for child in node[2:]:
            yield from iter_elements(child)


def get_text(node):
    return node if isinstance(node, str) else "".join(map(get_text, node[2:]))


@pytest.mark.parametrize(
    "text",
    [
        "<script>alert(1)</script>",
        r"$\href{javascript:alert(1)}{x}$",
        r"$\style{position:fixed}{x} \class{card}{y}$",
        r"$\text{</mtext><img src=x>}$",
    ],
)
def test_item_text_cannot_add_elements_links_or_styles(text):
    (paragraph,) = render_text(text)
    for tag, attributes, *_ in iter_elements(paragraph):
        assert tag in ("p", "span") or tag.startswith("m")
        assert not {"href", "style", "src"} & set(attributes)
        assert attributes.get("class", "formula") == "formula"


def test_long_formula_breaks_after_operators_outside_brackets():
    (paragraph,) = render_text("$y = 2(x + 1) - 3x + 4$.")
    runs = [get_text(node) for node in iter_elements(paragraph) if node[0] == "math"]
    assert runs == ["y=", "2(x+1)−", "3x+", "4"]
    assert get_text(paragraph).endswith("4.")


def test_matrix_brackets_are_in_a_row_where_firefox_stretches_them():
    (paragraph,) = render_text(r"$\begin{pmatrix}3\\-2\end{pmatrix}$")
    ((_, _, row),) = [node for node in iter_elements(paragraph) if node[0] == "math"]
    assert [row[0], *(node[0] for node in row[2:])] == ["mrow", "mo", "mtable", "mo"]


def test_invalid_formula_is_shown_as_its_source():
    assert render_text(r"$\frac{1$") == [["p", {}, r"\frac{1"]]


@pytest.mark.parametrize("bank_name", ["algebra", "fractions", "functions"])
def test_shipped_items_render_with_no_latex_left(bank_name):
    bank = load_bank(bank_name)
    for item in bank.items:
        instance = generate_item(bank, item.id, 1, "comma")
        model = render_item(instance.presentation, instance.build_correct_answer())
        assert "\\\\" not in json.dumps([model, render_text(instance.solution)]), item.id
