"""Distractor priority and relative tolerances."""

from cat_desktop.item_bank.item_generator import generate_item
from tests.support.item_import import compute_score


def test_priority_distractor_precedes_the_key(build_single_item_bank):
    bank = build_single_item_bank(
        "text: Estimate.",
        "answer: 500",
        "tolerance: 20",
        "wrong: [{answer: 495, tolerance: 0, first: yes}, {answer: 490, tolerance: 0}]",
    )
    assert [compute_score(bank, "q", text) for text in ("495", "490", "496")] == [0, 1, 1]


def test_relative_tolerance_is_applied_but_not_presented(build_single_item_bank):
    bank = build_single_item_bank(
        "text: Divide.", "numbers: {a: [-600]}", "answer: a/3", "tolerance: 1%"
    )
    scores = [compute_score(bank, "q", text) for text in ("-202", "-198", "-202.1")]
    assert scores == [1, 1, 0]
    (part,) = generate_item(bank, "q", 0).presentation.parts
    assert not part.input_spec.answer_format.tolerance
