"""Stored names in the database: columns, setting names and the keys of event details.

The schema version is the number of applied `migrations.MIGRATIONS`. It is checked whenever a
database is opened, and it also covers the JSON inside rows.
"""

from cat_desktop.common.stored_model import StoredKeys

_ROW = StoredKeys("id")

COLUMNS_BY_TABLE = {
    "settings": _ROW.extend("name", "value"),
    "classes": _ROW.extend("name", school_name="school", decimal_separator="decimal"),
    "students": _ROW.extend(
        "class_id",
        "name",
        "forename",
        "surname",
        "pin",
        "extra_time_percent",
        external_id="code",
        covariates="personal",
    ),
    "student_identities": _ROW.extend("uid", "student_id", "legacy_id", "legacy_name"),
    "reissued_pins": _ROW.extend("student_id"),
    "report_comments": _ROW.extend("attempt_id", "text"),
    "deleted_attempts": _ROW.extend("uid", "assignment_id"),
    "correction_rules": _ROW.extend(
        "assignment_id", "item_id", "signature", override_score="override", is_voided="voided"
    ),
    "banks": _ROW.extend("bank_id", "title", document_id="document"),
    "item_drafts": _ROW.extend("bank_id", document_id="document"),
    "models": _ROW.extend(
        "bank_id", "name", "family", "source", "saved_at", document_id="document"
    ),
    "assignments": _ROW.extend(
        "uid",
        "kind",
        "title",
        "class_id",
        "bank_id",
        "skill_warnings",
        "grade_boundaries",
        "topic_names",
        "model_name",
        "is_open",
        "standard",
        "has_recipients",
        bank_document_id="bank",
        model_document_id="model",
        config_document_id="rules",
        decimal_separator="decimal",
        time_limit_minutes="minutes",
        show_skill_estimates="show_bars",
        is_paused="paused",
        solutions_released="released",
        created_at="set_at",
    ),
    "recipients": _ROW.extend("assignment_id", "student_id", "plan"),
    "attempts": _ROW.extend(
        "uid",
        "assignment_id",
        "student_id",
        "label",
        "class_label",
        "model_name",
        "seed",
        "status",
        "stop_reason",
        "position",
        "started_at",
        "finished_at",
        "initial_ability",
        model_document_id="model",
        config_document_id="rules",
        covariates="personal",
        elapsed_seconds="seconds_used",
        time_limit_seconds="seconds_allowed",
        skill_estimates="bars",
    ),
    "responses": _ROW.extend(
        "attempt_id",
        "position",
        "item_id",
        "item_version",
        "answer",
        "override_category",
        max_score="maximum",
        instance_document_id="shown",
        selection_reason="why",
        presented_at="shown_at",
        duration_seconds="seconds",
        score_detail="mark",
        score="points",
        override_score="override",
        is_voided="voided",
        is_from_draft="from_draft",
    ),
    "events": _ROW.extend("attempt_id", "position", "kind", "detail", created_at="at"),
}

EVENT_DETAIL = StoredKeys(
    "minutes",
    "family",
    "selector",
    "gap_seconds",
    "counted_seconds",
    model_name="model",
    item_id="item",
    item_number="number",
    original_score="first",
    max_score="maximum",
    previous_skill_estimates="bars_before",
    override_score="override",
    is_voided="voided",
)
"""Keys of the JSON object in `events.detail`. Each kind of event uses a subset."""

MARKBOOK_ENTRY_VERSION = 1
"""Entries of another version are recomputed. Raise it when the verdict rule or order changes."""
MARKBOOK_CELL_FIELDS = [
    ("value", "<f4"),
    ("score", "<f4"),
    ("max_score", "<f4"),
    ("response_count", "<u2"),
    ("kind_index", "u1"),
    ("verdict_index", "u1"),
]
"""The record in `markbook_entries.cells`. `layout` is the JSON [standard, [[skill id, name]]]."""

# The key block is the magic, then the JSON array [version, salt, {kind: [cost, salt, key]}].
KEY_BLOCK_MAGIC = b"CAT Desktop key block\n"
KEY_BLOCK_VERSION = 1

# Names of rows in `settings`. The two Argon2 hashes exist only in unencrypted version 1 files.
PASSWORD_SETTING = "password"
OFFLINE_SECRET_SETTING = "usb-secret"
RECOVERY_CODE_SETTING = "recovery"
PREVIOUS_LOCATIONS_SETTING = "previous-locations"
