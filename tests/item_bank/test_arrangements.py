"""Ordering and matching parts."""

from collections import Counter
from itertools import permutations, product

import pytest

from cat_desktop.item_bank.editing import draft_to_item, item_to_draft
from cat_desktop.item_bank.item_presentation import Answer, PartAnswer
from cat_desktop.item_bank.scoring import format_answer, score_item
from cat_desktop.item_bank.serialization import load_bank, save_bank
from cat_desktop.item_bank.validation import validate_bank

ORDER = "order: [w, x, y, z]"
MATCH = ("pairs: [[a, 1], [b, 2], [c, 1]]", "extra: 9", "points: 3")


def score_indices(instance, indices):
    return score_item(instance, Answer(parts=[PartAnswer(choice_indices=indices)]))


def test_order_gives_half_credit_for_one_misplaced_entry(generate_instance):
    instance = generate_instance(ORDER)
    scores = Counter(score_indices(instance, order).score for order in permutations(range(4)))
    # (n - 1)² permutations of n entries are one move from sorted.
    assert scores == {1: 1, 0.5: 9, 0: 14}


def test_match_gives_an_equal_share_per_pair(generate_instance, build_single_item_bank):
    instance = generate_instance(*MATCH)
    scores = Counter(score_indices(instance, row).score for row in product(range(3), repeat=3))
    assert scores == {3: 1, 2: 6, 1: 12, 0: 8}
    assert build_single_item_bank(*MATCH).items[0].score_categories == (0, 1, 2, 3)
    assert (
        format_answer(instance.presentation, instance.build_correct_answer())
        == "a → 1; b → 2; c → 1"
    )


def test_order_follows_values_and_never_starts_correct(generate_instance):
    entries = ", ".join(f"{{text: '<<{name}>>', value: {name}}}" for name in "abc")
    for seed in range(20):
        instance = generate_instance(
            "numbers: {a: 1..9, b: 1..9, c: 1..9}", f"order: [{entries}]", seed=seed
        )
        assert instance.formatted_keys[0].split("; ") == sorted(
            set(instance.parameter_values.values())
        )
        assert score_indices(instance, (0, 1, 2)).score == 0


@pytest.mark.parametrize("indices", [(0, 0), (0, 1, 2, 9), (0, 1, 1, 2), (7, 0, 0), ()])
def test_malformed_answer_is_a_parse_error(generate_instance, indices):
    assert score_indices(generate_instance(ORDER), indices).has_parse_error
    assert score_indices(generate_instance(*MATCH), indices).has_parse_error


def test_check_reports_equal_entries(build_single_item_bank):
    bank = build_single_item_bank("text: Sort.", "numbers: {a: 1..3}", "order: [1, 5, <<a>>]")
    assert [issue.kind for issue in validate_bank(bank)] == ["no-value"]


@pytest.mark.parametrize("lines", [(ORDER,), MATCH])
def test_round_trips_through_files_and_drafts(build_single_item_bank, lines, tmp_path):
    bank = build_single_item_bank(*lines)
    save_bank(bank, tmp_path)
    assert load_bank(tmp_path) == bank
    assert draft_to_item(item_to_draft(bank.items[0]), bank).parts == bank.items[0].parts
