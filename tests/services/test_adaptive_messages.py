import pytest

from cat_desktop.common.messages import Message, UserError
from cat_desktop.psychometrics.adaptive.config import AdaptiveConfig
from cat_desktop.psychometrics.adaptive.engine import Engine
from cat_desktop.psychometrics.adaptive.selector_registry import SELECTORS
from cat_desktop.psychometrics.adaptive.step import ReasonCode, SelectionReason
from cat_desktop.services.adaptive_messages import convert_config_errors, describe_selection
from cat_desktop.services.selector_descriptions import SELECTOR_DESCRIPTIONS
from tests.support.model_tables import build_random_model

ITEM_IDS = [f"q{index}" for index in range(14)]


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"selector": "best"}, "no selector called best"),
        ({"skills": ("z",)}, "no skill called z"),
        ({"excluded_items": ITEM_IDS}, "no questions to ask"),
        ({"min_length": 9, "max_length": 8}, r"\(9\) cannot be longer than the longest \(8\)"),
        ({"stopping_rule": "length", "max_length": 15}, "needs 15 questions.* at most 14"),
        ({"min_items_per_skill": 13}, "needs 13 questions, but a has only"),
        ({"min_items_per_skill": 4, "max_length": 3}, "4 questions on each skill in a test of 3"),
        ({"testlets": [("q0", "q1")], "enemy_groups": [("q0", "q1")]}, "q0 and q1 must not meet"),
        ({"testlets": [("q0", "q1"), ("q1", "q2")]}, "q1 is listed twice"),
        ({"testlets": [ITEM_IDS], "max_length": 5}, "more parts than the 5 questions"),
        ({"testlets": [ITEM_IDS[:7], ITEM_IDS[7:]], "min_length": 8, "max_length": 9}, "test of 8"),
    ],
)
def test_config_error_converts_to_user_error(options, message):
    with pytest.raises(UserError, match=message), convert_config_errors():
        Engine(build_random_model(), AdaptiveConfig(**options))


def test_every_reason_code_has_distinct_text():
    messages = {describe_selection(SelectionReason(code, "a", 0.5), {}) for code in ReasonCode}
    assert len(messages) == len(ReasonCode)


def test_selection_message_keeps_stored_format():
    stored = (
        '{"": "It should tell us most about {skill}. The chance of full marks is {chance}%.", '
        '"skill": "Ratios", "chance": 62}'
    )
    reason = SelectionReason(ReasonCode.SKILL_INFORMATION, "ratio", 0.618)
    assert describe_selection(reason, {"ratio": "Ratios"}).to_json() == stored
    assert str(Message.from_json(stored)).endswith("Ratios. The chance of full marks is 62%.")


def test_every_selector_has_description():
    assert tuple(SELECTOR_DESCRIPTIONS) == SELECTORS
