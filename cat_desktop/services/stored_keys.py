"""Stored keys and versions of the formats that the services define."""

from typing import Literal

from cat_desktop.common.stored_model import StoredKeys

# The session view is sent over the network, and is versioned by the network protocol.
SKILL_ESTIMATE = StoredKeys(
    "name",
    "value",
    "verdict",
    "standard",
    "response_count",
    kind="meaning",
    score="points",
    max_score="maximum",
)
WORKED_ITEM = StoredKeys(
    "answer",
    "solution",
    "misconceptions",
    presentation="question",
    score="points",
    max_score="maximum",
    answer_keys="keys",
)
PRACTICE_VIEW = StoredKeys(
    "correct_count", "reason", "skill_name", "hint", "explanation", "is_hard", "blocking_test_title"
)
SESSION_VIEW = StoredKeys(
    "practice",
    "status",
    "title",
    "position",
    "draft",
    "stop_reason",
    student_name="student",
    max_length="longest",
    decimal_separator="decimal",
    item="question",
    remaining_seconds="seconds_left",
    skill_estimates="bars",
    worked_items="worked",
)

# A student's practice plan, stored in `recipients.plan` and in offline packages.
PRACTICE_PLAN_VERSION: Literal[1] = 1
PRACTICE_PLAN = StoredKeys(
    "version", "focus_skills", "extension_skills", "review_skills", "abilities", "general_ability"
)

# A `.catshare` file.
ShareFormat = Literal["cat-desktop-share"]
SHARE_FORMAT: ShareFormat = "cat-desktop-share"
SHARE_VERSION = 1
SHARE_HEADER = StoredKeys("format", "version")
SHARE_FILE = SHARE_HEADER.extend("bank", "model", "model_name", "scores")

# An item editor draft, stored as a document.
ITEM_DRAFT_VERSION = 1
ITEM_DRAFT = StoredKeys("fields", "images", version="format", replaced_item_id="replacing")
