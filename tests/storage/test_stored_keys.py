import json
from dataclasses import fields

import pytest

from cat_desktop.services.item_drafts import DraftRepository, EditorDraft
from cat_desktop.services.session import SessionView, SkillEstimate
from cat_desktop.storage import rows
from cat_desktop.storage.rows import ItemDraft
from cat_desktop.storage.stored_keys import COLUMNS_BY_TABLE
from tests.support.classroom import answer_item, create_classroom, start_session

ROW_TYPES = {row_type.table: row_type for row_type in rows.Row.__subclasses__()}


@pytest.mark.parametrize("table", COLUMNS_BY_TABLE | ROW_TYPES)
def test_row_attributes_map_one_to_one_onto_schema_columns(school, table):
    schema_columns = school.database.query("SELECT name FROM pragma_table_info(?)", table)
    mapped_columns = [(COLUMNS_BY_TABLE[table](field.name),) for field in fields(ROW_TYPES[table])]
    assert mapped_columns == schema_columns


def test_database_accepts_attribute_names_and_rejects_column_names(school):
    school_class = school.classes.create_class("2B")
    school.database.update(school_class, decimal_separator="comma")
    assert school.database.query("SELECT decimal FROM classes") == [("comma",)]
    assert school.database.find(rows.SchoolClass, decimal_separator="comma") == [school_class]
    with pytest.raises(TypeError, match="'decimal' has no declared stored key"):
        school.database.update(school_class, decimal="point")


def test_correction_event_is_stored_under_version_1_keys(school):
    assignment, students = create_classroom(school)
    session = start_session(school, assignment, students[0])
    answer_item(session, is_correct=False)
    response = school.attempts.get_responses(session.attempt_id)[0]
    school.corrections.override_scores([response], response.max_score)
    (event,) = school.attempts.get_events(session.attempt_id)
    expected_keys = ["item", "number", "first", "maximum", "bars_before", "override"]
    assert list(json.loads(event.detail)) == expected_keys
    assert event.parse_detail()["override_score"] == response.max_score


def test_editor_draft_is_stored_under_version_1_keys(school):
    draft = EditorDraft({"id": "a"}, "old", {"a.png": b"\x00"})
    DraftRepository(school.database).save_draft("fractions", draft)
    assert json.loads(
        school.database.load_document(school.database.find(ItemDraft)[0].document_id)
    ) == {
        "format": 1,
        "fields": {"id": "a"},
        "replacing": "old",
        "images": {"a.png": "AA=="},
    }


@pytest.mark.parametrize(
    ("header", "is_supported"), [({}, True), ({"format": 1}, True), ({"format": 2}, False)]
)
def test_editor_draft_version_is_checked_and_defaults_to_1(school, header, is_supported):
    stored = header | {"fields": {"id": "a"}, "replacing": "old", "images": {}}
    document_id = school.database.store_document(json.dumps(stored).encode())
    school.database.insert(ItemDraft, bank_id="fractions", document_id=document_id)
    expected = EditorDraft({"id": "a"}, "old") if is_supported else None
    assert DraftRepository(school.database).load_draft("fractions") == expected


def test_session_view_serializes_under_stored_keys():
    view = SessionView(
        status="paused",
        student_name="Ada",
        title="Check",
        position=2,
        max_length=6,
        skill_estimates=(SkillEstimate(name="Adding", value=0.5),),
    )
    assert view.model_dump(mode="json") == {
        "status": "paused",
        "student": "Ada",
        "title": "Check",
        "position": 2,
        "longest": 6,
        "decimal": "point",
        "question": None,
        "draft": None,
        "seconds_left": None,
        "bars": [
            {
                "name": "Adding",
                "value": 0.5,
                "meaning": "mastery",
                "verdict": "too-few",
                "standard": None,
                "response_count": 0,
                "points": 0,
                "maximum": 0,
            }
        ],
        "stop_reason": "",
        "worked": [],
    }
