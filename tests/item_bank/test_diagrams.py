"""Diagram geometry, label placement and errors."""

import math
from itertools import combinations
from pathlib import Path
from xml.etree.ElementTree import fromstring

import pytest

from cat_desktop.common.messages import UserError
from cat_desktop.item_bank.diagrams.examples import EXAMPLE_BY_KIND
from cat_desktop.item_bank.diagrams.generator import generate_diagram
from cat_desktop.item_bank.diagrams.svg import diagram_to_svg
from cat_desktop.item_bank.item_generator import generate_item
from cat_desktop.item_bank.item_instance import ItemInstance
from cat_desktop.item_bank.item_presentation import LABEL_HEIGHT
from cat_desktop.item_bank.item_template import DiagramTemplate
from cat_desktop.item_bank.serialization import load_bank, pack_bank, save_bank, unpack_bank
from cat_desktop.item_bank.template_parameters import TemplateParameters

BANK = load_bank(Path(__file__).parent / "samples" / "diagrams")


def generate(kind, **fields):
    return generate_diagram(DiagramTemplate(kind=kind, **fields), TemplateParameters(), "point")


@pytest.mark.parametrize("item_id", [item.id for item in BANK.items])
def test_labels_never_overlap_or_leave_the_diagram(item_id):
    for seed in range(25):
        instance = generate_item(BANK, item_id, seed, ("point", "comma")[seed % 2])
        (diagram,) = instance.presentation.figures
        assert diagram.description
        for label in diagram.labels:
            assert label.width / 2 <= label.position[0] <= diagram.width - label.width / 2
            assert LABEL_HEIGHT / 2 <= label.position[1] <= diagram.height - LABEL_HEIGHT / 2
        for first, second in combinations(diagram.labels, 2):
            dx, dy = (
                abs(a - b) + 0.11 for a, b in zip(first.position, second.position, strict=True)
            )
            assert dx >= (first.width + second.width) / 2 or dy >= LABEL_HEIGHT, seed
    assert ItemInstance.model_validate_json(instance.model_dump_json()) == instance


@pytest.mark.parametrize(
    "fields",
    [
        {"sides": "3; 4; 5"},
        {"sides": "3; 4", "angles": "_; 90"},
        {"sides": "3; _; 5", "angles": "_; 90"},
        {"angles": "arctan(4/3)*180/pi; 90"},
    ],
)
def test_triangle_is_to_scale_however_it_is_given(fields):
    a, b, c = generate("triangle", **fields).shapes[0].points
    assert math.dist(b, c) / math.dist(a, b) == pytest.approx(4 / 3, abs=0.01)
    assert math.dist(c, a) / math.dist(a, b) == pytest.approx(5 / 3, abs=0.01)


def test_description_has_the_labels_and_no_hidden_value():
    diagram = generate("triangle", sides="5 as 5 cm; 12 as $y^2$; 13")
    assert diagram.description == "A triangle. Sides: AB is 5 cm; BC is y²."


def test_label_markup_stays_text_in_svg():
    root = fromstring(diagram_to_svg(generate("table", rows="<b>&</b>")))
    assert list(root.itertext()) == ["<b>&</b>"]


@pytest.mark.parametrize("kind", EXAMPLE_BY_KIND)
def test_bad_value_in_any_field_gives_a_diagram_or_a_user_error(kind):
    example = EXAMPLE_BY_KIND[kind]
    assert generate(kind, **example).shapes
    for key in example:
        for text in (
            "",
            "_",
            "0",
            "-1; 0",
            "as",
            ";",
            "|",
            "(0, 0)",
            "(1, 1), (1, 1), (1, 1)",
            "O",
            "OA",
            "1..1",
        ):
            try:
                diagram = generate(kind, **{**example, key: text})
            except UserError:
                continue
            assert diagram.shapes


def test_impossible_triangle_and_unknown_field_are_rejected():
    with pytest.raises(UserError, match="No triangle"):
        generate("triangle", sides="1; 2; 3")
    with pytest.raises(UserError, match=r"“side” is not one of: .*sides"):
        generate("triangle", side="1")


def test_diagrams_survive_saving_and_are_part_of_the_version(tmp_path):
    save_bank(BANK, tmp_path)
    assert load_bank(tmp_path) == unpack_bank(pack_bank(BANK)) == BANK
    assert len({item.version for item in BANK.items}) == len(BANK.items)
