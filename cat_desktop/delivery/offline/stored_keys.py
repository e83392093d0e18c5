"""The version, names and JSON keys of offline packages (`.cattest`) and results (`.catresult`)."""

from cat_desktop.common.stored_model import StoredKeys

FILE_VERSION = 2
"""The number that ends the header line of both files. Version 1 is still read.

A version 1 package is not encrypted, and version 1 files name students by row id only.
"""
HEADER_PREFIX = "CAT Desktop"
SUFFIX_BY_KIND = {"test": ".cattest", "result": ".catresult"}

# The order of these keys is part of the format: `compute_assignment_digest` follows it.
PACKAGED_ASSIGNMENT = StoredKeys(
    uid="test_uid",
    title="title",
    teacher_public_key="teacher_key",
    bank_json="bank",
    model_json="model",
    config_json="rules",
    exposure_json="exposure",
    decimal_separator="decimal",
    time_limit_minutes="minutes",
    show_skill_estimates="show_bars",
    solutions_released="released",
)
STUDENT_TICKET = StoredKeys(
    "extra_time_percent",
    "student_uid",
    "initial_ability",
    "practice_plan",
    auth_token="proof",
    covariates="personal",
)
PACKAGED_STUDENT = StoredKeys("id", "name", "salt", encrypted_ticket="ticket")
PACKAGED_RULE = StoredKeys("item_id", "signature", "override_score", "is_voided")
OFFLINE_PACKAGE = StoredKeys(
    "withdrawn_item_ids", "correction_rules", assignment="terms", students="entrants"
)

RESPONSE_RECORD = StoredKeys(
    "item_id",
    "answer",
    instance_digest="digest",
    presented_at="shown_at",
    duration_seconds="seconds",
)
ATTEMPT_RECORD = StoredKeys(
    "started_at",
    "stop_reason",
    "student_uid",
    "student_name",
    "is_seeded_by_run",
    "initial_ability",
    assignment_uid="test_uid",
    student_id="student",
    auth_token="proof",
    run_id="run",
    elapsed_seconds="seconds_used",
    responses="answered",
    pending_response="unanswered",
)
