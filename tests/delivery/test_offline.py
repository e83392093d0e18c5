"""Offline packages, offline sessions and the import of their result files."""

import shutil
import subprocess
import sys
import zlib

import pytest

from cat_desktop.common.messages import UserError
from cat_desktop.common.paths import get_offline_session_directory
from cat_desktop.delivery.offline import encryption
from cat_desktop.delivery.offline.file_formats import (
    add_header,
    read_payload,
)
from cat_desktop.delivery.offline.offline_session import PackageFile
from cat_desktop.delivery.offline.result_importer import import_results
from cat_desktop.delivery.offline.teacher_secrets import derive_private_key
from cat_desktop.item_bank.item_presentation import Answer, PartAnswer
from cat_desktop.item_bank.scoring import score_item
from cat_desktop.services.attempts import parse_stored_answer
from cat_desktop.services.school import School
from cat_desktop.storage.rows import Response
from tests.support.classroom import (
    answer_all_items,
    get_current_instance,
    start_session,
)
from tests.support.offline_class import OfflineClass, answer_items
from tests.support.paths import PROJECT_DIRECTORY

CRASH_SCRIPT = """
import os, sys
from pathlib import Path
from cat_desktop.item_bank.item_presentation import Answer, PartAnswer
from cat_desktop.delivery.offline.offline_session import PackageFile
session = PackageFile(Path(sys.argv[1]), sys.argv[4]).log_in(int(sys.argv[2]), sys.argv[3])
session.submit_answer(0, Answer(is_dont_know=True))
view = session.submit_answer(1, Answer(is_dont_know=True))
session.save_draft(2, Answer(parts=(PartAnswer(text="3/"),)))
print(view.item.model_dump_json(), flush=True)
os._exit(9)
"""


@pytest.fixture
def offline_class(school, tmp_path):
    return OfflineClass(school, tmp_path)


@pytest.mark.parametrize("bank_id", ["fractions", "algebra", "functions"])
def test_import_reproduces_scores_and_skill_estimates(school, tmp_path, bank_id):
    offline_class = OfflineClass(school, tmp_path, bank_id=bank_id, show_skill_estimates=True)
    correct_flags = [True, False, True, True]
    session = offline_class.log_in_student(0)
    answer_items(session, *correct_flags)
    assert offline_class.import_statuses() == ["added"]
    assert [response.score for response in offline_class.get_responses(0)] == [
        response.max_score * is_correct
        for response, is_correct in zip(offline_class.get_responses(0), correct_flags, strict=True)
    ]
    attempt = offline_class.get_attempt(0)
    assert (attempt.status, attempt.stop_reason) == ("finished", "length")
    assert (
        tuple(school.skill_estimates.get_estimates(offline_class.assignment, attempt).values())
        == session.get_view().skill_estimates
    )
    exposure = school.attempts.exposures.load_counts(bank_id)
    assert (
        exposure.student_count,
        sum(exposure.use_counts.values()),
        exposure.unfinished_student_count,
    ) == (1, 4, 0)


def test_import_is_idempotent_for_repeats_and_copies(offline_class):
    path = answer_items(offline_class.log_in_student(0), True, True, False, True)
    answer_items(offline_class.log_in_student(1), True)
    assert offline_class.import_statuses() == ["added", "added"]
    initial_state = offline_class.get_database_state()
    (offline_class.directory / "copies").mkdir()
    shutil.copy(path, offline_class.directory / "copies" / "RENAMED.CATRESULT")
    assert offline_class.import_statuses() == ["unchanged"] * 3
    assert offline_class.get_database_state() == initial_state


def test_import_updates_unfinished_attempt_and_ignores_stale_copy(offline_class):
    session = offline_class.log_in_student(0)
    path = answer_items(session, True)
    stale_content = path.read_bytes()
    assert offline_class.import_statuses() == ["added"]
    answer_items(session, False, True, True)
    assert offline_class.import_statuses() == ["updated"]
    path.write_bytes(stale_content)
    assert offline_class.import_statuses() == ["unchanged"]
    assert [bool(response.score) for response in offline_class.get_responses(0)] == [
        True,
        False,
        True,
        True,
    ]
    assert sum(offline_class.get_database_state()[2].use_counts.values()) == 4


def test_import_skips_and_reports_corrupt_files(offline_class):
    valid = answer_items(offline_class.log_in_student(0), True, True, True, True).read_bytes()
    corrupt_files = {
        "empty": (b"", "damaged"),
        "truncated": (valid[:-9], "damaged"),
        "header only": (add_header("result", b""), "damaged"),
        "flipped": (valid[:99] + bytes([valid[99] ^ 1]) + valid[100:], "damaged"),
        "newer": (valid.replace(b"result 2", b"result 3", 1), "another version"),
        "package": (offline_class.package_path.read_bytes(), "This is a test"),
        "huge": (valid + bytes(2_000_000), "over the limit"),
    }
    public_key = encryption.derive_public_key(derive_private_key(offline_class.school))
    decompression_bomb = add_header(
        "result", encryption.encrypt_asymmetric(public_key, zlib.compress(bytes(50_000_000)))
    )
    corrupt_files["bomb"] = (decompression_bomb, "over the limit")
    for name, (content, _) in corrupt_files.items():
        (offline_class.directory / f"{name}.catresult").write_bytes(content)
    outcomes = {
        result.path.stem: result
        for result in import_results(offline_class.school, offline_class.directory)
    }
    for name, (_, expected_message) in corrupt_files.items():
        outcome = outcomes.pop(name)
        assert outcome.status == "skipped"
        assert expected_message in str(outcome.note)
    assert [result.status for result in outcomes.values()] == ["added"]


def test_result_decrypts_only_with_the_teacher_private_key(offline_class):
    path = answer_items(offline_class.log_in_student(0), True, True, True, True)
    assert offline_class.students[0].name.encode() not in path.read_bytes()
    public_key = PackageFile(
        offline_class.package_path, offline_class.code
    ).package.assignment.teacher_public_key
    assert encryption.decrypt_asymmetric(public_key, read_payload("result", path)) is None
    (outcome,) = import_results(School(), offline_class.directory)
    assert "another teacher" in str(outcome.note)


def test_import_rescores_answers_with_the_teacher_bank(offline_class, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr("cat_desktop.services.local_session.score_item", score_as_correct)
        session = offline_class.log_in_student(0)
        answer_items(session, False, False, False, False)
    assert all(response.score for response in session._school.database.find(Response))
    assert offline_class.import_statuses() == ["added"]
    assert [response.score for response in offline_class.get_responses(0)] == [0] * 4


def score_as_correct(instance, _answer):
    return score_item(instance, instance.build_correct_answer())


FORGERY_BY_ERROR_MESSAGE = {
    "not made with the PIN": lambda record: {"student_uid": "another"},
    "could not have asked": lambda record: {"responses": record.responses[:1] * 4},
    "other questions": lambda record: {
        "responses": (
            *record.responses[:3],
            record.responses[3].model_copy(update={"instance_digest": "0"}),
        )
    },
}


@pytest.mark.parametrize("expected_message", FORGERY_BY_ERROR_MESSAGE)
def test_forged_result_leaves_the_database_unchanged(offline_class, expected_message):
    offline_class.forge_result(
        answer_items(offline_class.log_in_student(0), True, True, True, True),
        FORGERY_BY_ERROR_MESSAGE[expected_message],
    )
    initial_state = offline_class.get_database_state()
    (outcome,) = import_results(offline_class.school, offline_class.directory)
    assert expected_message in str(outcome.note)
    assert offline_class.get_database_state() == initial_state


def test_login_rejects_wrong_pin(offline_class):
    student = offline_class.students[0]
    with pytest.raises(UserError, match="not the PIN"):
        PackageFile(offline_class.package_path, offline_class.code).log_in(
            student.id, student.pin + "0"
        )


def test_truncated_package_is_rejected(offline_class):
    offline_class.package_path.write_bytes(offline_class.package_path.read_bytes()[:-40])
    with pytest.raises(UserError, match="damaged"):
        PackageFile(offline_class.package_path, offline_class.code)


def test_checkpoint_restores_answers_and_draft_after_crash(offline_class):
    student = offline_class.students[0]
    command = [
        sys.executable,
        "-c",
        CRASH_SCRIPT,
        offline_class.package_path,
        str(student.id),
        student.pin,
        offline_class.code,
    ]
    process = subprocess.run(command, cwd=PROJECT_DIRECTORY, capture_output=True, timeout=120)
    assert process.returncode == 9, process.stderr
    session = offline_class.log_in_student(0)
    view = session.get_view()
    assert view.item == view.item.model_validate_json(process.stdout)
    assert (view.position, view.draft) == (2, Answer(parts=(PartAnswer(text="3/"),)))
    answer_items(session, True, True)
    assert offline_class.import_statuses() == ["added"]
    assert [
        parse_stored_answer(response).is_dont_know for response in offline_class.get_responses(0)
    ] == [True, True, False, False]


def test_finished_attempt_cannot_restart_on_the_same_computer(offline_class):
    answer_items(offline_class.log_in_student(0), False, False, False, False)
    assert offline_class.log_in_student(0).get_view().status == "finished"


def test_import_counts_the_earliest_finished_run(offline_class):
    for correct_flags in ([True], [False] * 4, [True] * 4):
        answer_items(offline_class.log_in_student(0), *correct_flags)
        shutil.rmtree(get_offline_session_directory())
    assert offline_class.import_statuses() == ["added"] * 3
    assert [response.score for response in offline_class.get_responses(0)] == [0] * 4


def test_finished_run_replaces_interrupted_run(offline_class):
    answer_items(offline_class.log_in_student(0), False)
    assert offline_class.import_statuses() == ["added"]
    shutil.rmtree(get_offline_session_directory())
    answer_items(offline_class.log_in_student(0), True, True, True, True)
    assert offline_class.import_statuses() == ["added", "unchanged"]
    assert all(response.score for response in offline_class.get_responses(0))


def test_import_does_not_replace_a_live_attempt(offline_class):
    answer_all_items(
        start_session(offline_class.school, offline_class.assignment, offline_class.students[0]),
        is_correct=False,
    )
    answer_items(offline_class.log_in_student(0), True, True, True, True)
    assert offline_class.import_statuses() == ["added"]
    assert [response.score for response in offline_class.get_responses(0)] == [0] * 4


def test_draft_is_scored_when_the_student_finishes(offline_class):
    session = offline_class.log_in_student(0)
    session.save_draft(0, get_current_instance(session._local_session).build_correct_answer())
    session.finish()
    assert offline_class.import_statuses() == ["added"]
    (response,) = offline_class.get_responses(0)
    assert (response.score, offline_class.get_attempt(0).stop_reason) == (
        response.max_score,
        "student",
    )


def test_result_is_written_when_the_output_directory_returns(offline_class):
    session = offline_class.log_in_student(0)
    moved_directory = offline_class.directory.with_name(offline_class.directory.name + " removed")
    offline_class.directory.rename(moved_directory)
    assert answer_items(session, True, True, True, True) is None
    assert session.has_write_failed
    moved_directory.rename(offline_class.directory)
    assert answer_items(session).exists()
    assert offline_class.import_statuses() == ["added"]
