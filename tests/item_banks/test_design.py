"""Bank-level requirements of the shipped topic banks."""

import csv
from collections import Counter

import pytest

from cat_desktop.item_bank.item_template import CHOICE_KINDS, GRAPH_KINDS
from cat_desktop.item_bank.paper_forms import group_ids_by_testlet
from cat_desktop.item_bank.serialization import load_bank
from cat_desktop.item_bank.validation import validate_bank
from cat_desktop.psychometrics.fitting.uncalibrated_model import build_uncalibrated_model
from tests.support.mastery_simulation import (
    CLASS_MEANS,
    Generator,
    administer_tests,
    load_default_test,
    measure_verdicts,
)

MIN_ITEM_COUNTS = {"algebra": 60, "fractions": 60, "functions": 120}


@pytest.fixture(scope="module", params=MIN_ITEM_COUNTS)
def bank(request):
    return load_bank(request.param)


def test_bank_passes_validation(bank):
    assert validate_bank(bank) == []


def test_bank_has_enough_items_and_at_most_a_third_are_multiple_choice(bank):
    choice_items = [
        item for item in bank.items if any(part.kind in CHOICE_KINDS for part in item.parts)
    ]
    assert len(bank.items) >= MIN_ITEM_COUNTS[bank.id]
    assert len(choice_items) <= len(bank.items) / 3


def test_every_item_has_parameters_and_a_solution(bank):
    for item in bank.items:
        assert item.solution, item.id
        assert any(stem.parameters for stem in item.stems), item.id


def test_bank_declares_its_labels_as_model_labelled(bank):
    assert "model-labelled" in bank.label_source


def test_each_skill_has_easy_and_hard_single_skill_items(bank):
    for skill in bank.skills:
        difficulties = [item.difficulty for item in bank.items if item.skills == (skill.id,)]
        assert len(difficulties) >= 6, skill.id
        assert min(difficulties) <= 2, skill.id
        assert max(difficulties) >= 4, skill.id


def test_paper_form_covers_every_skill_without_enemy_items(bank):
    (form,) = bank.forms
    items = [bank.get_item(item_id) for item_id in form.items]
    assert {skill for item in items for skill in item.skills} == {skill.id for skill in bank.skills}
    assert not {enemy for item in items for enemy in item.enemies}.intersection(form.items)


def test_simulated_class_is_classified_accurately(bank):
    blueprint, config = load_default_test(bank.id)
    model, generator = build_uncalibrated_model(blueprint), Generator(blueprint, "clean", seed=100)
    abilities = generator.sample_abilities(CLASS_MEANS)
    responses = administer_tests(model, config, generator.sample_responses(abilities))
    metrics = measure_verdicts(model, responses, generator.get_true_mastery(abilities))
    assert metrics.verdict_rate >= 0.75
    assert min(metrics.mastered_precision, metrics.not_yet_precision) >= 0.9


def test_functions_form_has_29_testlets_with_53_parts():
    bank = load_bank("functions")
    testlets = [
        list(map(bank.get_item, ids)) for ids in group_ids_by_testlet(bank, bank.forms[0].items)
    ]
    assert len(testlets) == 29
    assert sum(len(item.parts) for items in testlets for item in items) == 53
    assert max(sum(item.max_score for item in items) for items in testlets) == 4
    assert any(len(items) > 1 for items in testlets), "separable parts"
    assert any(len(items[0].parts) > 1 for items in testlets), "inseparable parts"


def test_functions_bank_uses_the_typed_choice_and_graph_kinds():
    bank = load_bank("functions")
    assert len(bank.skills) == 7
    kinds = {part.kind for item in bank.items for part in item.parts}
    typed_kinds = {"number", "expression", "equation", "set", "interval", "point"}
    assert kinds == {*typed_kinds, *CHOICE_KINDS, *GRAPH_KINDS}


def test_fractions_bank_covers_each_row_of_the_published_q_matrix(shared):
    with (shared / "data/fractions/skills.csv").open(encoding="utf-8", newline="") as file:
        rows = list(csv.DictReader(file))
    required = Counter(frozenset(skill for skill in row if row[skill] == "1") for row in rows)
    available = Counter(frozenset(item.skills) for item in load_bank("fractions").items)
    assert required.total() == 20
    assert required <= available
