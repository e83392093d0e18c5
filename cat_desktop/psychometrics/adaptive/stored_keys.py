"""Stored keys and format versions of adaptive test configurations and exposure records."""

from typing import Final

from cat_desktop.common.stored_model import StoredKeys

CONFIG_VERSION: Final = 1
ADAPTIVE_CONFIG = StoredKeys(
    "version",
    "selector",
    "spread",
    "skills",
    "threshold",
    "min_length",
    "max_length",
    "max_exposure",
    "target_overlap",
    importance_weight="beta",
    stopping_rule="stop",
    min_items_per_skill="per_skill",
    excluded_items="excluded",
    enemy_groups="enemies",
    testlets="problems",
    planned_student_count="planned_students",
)

EXPOSURE_VERSION: Final = 1
EXPOSURE_RECORD = StoredKeys(
    "version",
    student_count="students",
    use_counts="uses",
    decayed_use_counts="recent",
    rejection_counts="turned_down",
    unfinished_student_count="unfinished",
    unfinished_use_counts="unfinished_uses",
    active_tests="underway",
)
ACTIVE_TEST = StoredKeys(administered_items="given", rejected_items="turned_down")
