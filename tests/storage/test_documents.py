import base64
import json
import random
import sqlite3
from contextlib import closing

import pytest

from cat_desktop.psychometrics.adaptive.exposure_counts import ExposureRecord
from cat_desktop.services.item_drafts import DraftRepository, EditorDraft
from cat_desktop.services.school import School
from cat_desktop.storage.connection import open_database
from cat_desktop.storage.migrations import MIGRATIONS
from cat_desktop.storage.rows import Attempt, SavedBank
from tests.support.classroom import answer_item, create_classroom, start_session
from tests.support.records import install_released_database

pytestmark = pytest.mark.recovery

PICTURE = random.Random(0).randbytes(1_000_000)


def count_rows(school, table):
    return school.database.query(f"SELECT count(*) FROM {table}")[0][0]


def test_thirty_edits_store_a_picture_once(school):
    bank = school.content.get_bank("fractions").replace(images={"a.png": PICTURE})
    for index in range(30):
        school.content.save_bank(bank.replace(title=f"Edit {index}"))
    school.database.finish_deferred_work()
    assert school.database.path.stat().st_size < 2_000_000
    assert count_rows(school, "documents") == 2
    assert school.content.get_bank("fractions").images == {"a.png": PICTURE}
    school.content.delete_bank("fractions")
    school.database.finish_deferred_work()
    assert count_rows(school, "documents") == 0


@pytest.mark.parametrize("template", ['"{0}"', '["{0}","{0}","{1}"]', '{0}"{1}""{0}', '"{0}"{1}"'])
def test_document_with_parts_round_trips(school, template):
    content = template.format("A" * 2000, "b/+=" * 300).encode()
    assert school.database.load_document(school.database.store_document(content)) == content


def test_deleting_a_test_frees_its_rows_and_documents(school):
    assignment, students = create_classroom(school)
    session = start_session(school, assignment, students[0])
    answer_item(session)
    item_id = school.attempts.get_responses(session.attempt_id)[0].item_id
    school.corrections.void_item(assignment.id, item_id)
    tables = ("withdrawn_items", "active_tests", "documents")
    assert all(count_rows(school, table) for table in tables)
    school.database.delete(assignment)
    school.database.finish_deferred_work()
    assert not any(count_rows(school, table) for table in tables)


def test_version_1_settings_migrate_to_tables(tmp_path):
    path = install_released_database(tmp_path)
    draft = {"fields": {"id": "ž"}, "replacing": "old", "images": {"a.png": "AA=="}}
    with closing(sqlite3.connect(path)) as connection, connection:
        connection.executemany(
            "REPLACE INTO settings (name, value) VALUES (?, ?)",
            [("draft/a", json.dumps(draft)), ("draft/b", ""), ("withdrawn:1", '["y", "x"]')],
        )
        settings = dict(connection.execute("SELECT name, value FROM settings"))
    with closing(School(path)) as school:
        drafts = DraftRepository(school.database)
        assert drafts.load_draft("a") == EditorDraft({"id": "ž"}, "old", {"a.png": b"\0"})
        assert drafts.load_draft("b") is None
        assert school.corrections.get_withdrawn_item_ids(1) == ["y", "x"]
        unfinished = school.database.find(Attempt, finished_at=None)
        assert len(unfinished) == count_rows(school, "active_tests") == 6
        for attempt in unfinished:
            bank_id = school.assignments.get_assignment(attempt.assignment_id).bank_id
            expected = ExposureRecord.model_validate_json(settings[f"exposure:{bank_id}"])
            with school.attempts.exposures.edit_counts(bank_id, attempt.seed) as actual:
                state = actual.active_tests[attempt.seed].model_dump_json()
            assert state == settings[f"underway:{attempt.seed}:{bank_id}"]
            assert actual.student_count == expected.student_count
            index_by_id = dict.fromkeys(expected.use_counts, 0)
            assert repr(actual.to_counts(index_by_id)) == repr(expected.to_counts(index_by_id))
        assert not school.database.query("SELECT 1 FROM settings WHERE name GLOB '*[:/]*'")


def test_upgrade_deduplicates_pictures_and_frees_old_versions(tmp_path):
    path, text = tmp_path / "records.sqlite", base64.b64encode(PICTURE).decode()
    contents = [json.dumps([index, text]).encode() for index in range(3)]
    with closing(open_database(path, MIGRATIONS[:1])) as database:
        for index, content in enumerate(contents, start=1):
            database.query(
                "INSERT INTO documents VALUES (?1, sha256(?2), compress(?2))", index, content
            )
        for index in (1, 2):
            database.insert(SavedBank, bank_id=str(index), title="", document_id=index)
    with closing(open_database(path)) as database:
        assert [database.load_document(index) for index in (1, 2)] == contents[:2]
        assert database.query("SELECT sum(length(content)) FROM documents")[0][0] < 1_100_000
