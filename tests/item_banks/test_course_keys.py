"""Checks of the course's keys against oracles. Set BANK_DRAWS=25 after changing an item.

COURSE_BANK names a directory to check instead of the shipped course.
"""

import os

import pytest

from cat_desktop.item_bank.item_generator import generate_item
from cat_desktop.item_bank.scoring import score_part
from cat_desktop.item_bank.serialization import load_bank
from tests.support.oracles.course import build_answer, load_oracles, run_oracle

INSTANCE_COUNT = int(os.environ.get("BANK_DRAWS", "1"))
BANK = load_bank(os.environ.get("COURSE_BANK", "course"))
ORACLES = load_oracles()


# `test_keys.py` checks the items that refer to another bank.
@pytest.mark.parametrize("item_id", [item.id for item in BANK.items if not item.source])
def test_oracle_answer_gets_the_maximum_score_and_no_distractor_does(item_id):
    instances = (generate_item(BANK, item_id, seed) for seed in range(INSTANCE_COUNT))
    for instance in {str(instance.parameter_values): instance for instance in instances}.values():
        results = run_oracle(ORACLES[item_id], instance)
        for index, (part, keys, result) in enumerate(
            zip(instance.presentation.parts, instance.keys, results, strict=True)
        ):
            answer = build_answer(result, part.input_spec)
            context = f"key {keys.correct[0].text!r}, parameters {instance.parameter_values}"
            score = score_part(part, answer, keys).score
            assert score == part.max_score, f"oracle's answer {answer!r}, {context}"
            for key in keys.distractors:
                score = score_part(part, instance.key_to_answer(index, key), keys).score
                assert score < part.max_score, f"distractor {key.text!r}, {context}"
