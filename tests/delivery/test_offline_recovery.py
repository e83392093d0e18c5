"""Offline results survive ordinary accidents, and a found USB drive reveals nothing."""

import shutil
import zlib
from contextlib import closing, suppress

import pytest

from cat_desktop.common.messages import UserError
from cat_desktop.common.paths import get_offline_session_directory
from cat_desktop.delivery.offline.file_formats import read_payload
from cat_desktop.delivery.offline.offline_session import PackageFile
from cat_desktop.delivery.offline.package_writer import write_package
from cat_desktop.delivery.offline.result_importer import assign_result, import_results
from cat_desktop.delivery.offline.teacher_secrets import derive_package_code
from cat_desktop.item_bank.serialization import unpack_bank
from cat_desktop.psychometrics.adaptive.config import AdaptiveConfig
from cat_desktop.services.monitoring import get_student_statuses
from cat_desktop.services.repeated_attempts import choose_attempt, delete_attempt
from cat_desktop.services.results.class_results import ClassResults
from cat_desktop.services.results.records_export import load_all_results
from cat_desktop.services.school import School
from cat_desktop.storage.rows import Attempt, Student
from cat_desktop.storage.stored_keys import OFFLINE_SECRET_SETTING
from tests.support.classroom import (
    answer_item,
    create_classroom,
    start_session,
)
from tests.support.offline_class import OfflineClass, answer_items
from tests.support.released_files import copy_released_files

pytestmark = pytest.mark.recovery


@pytest.fixture
def offline_class(school, tmp_path):
    return OfflineClass(school, tmp_path)


@pytest.fixture
def released_school(tmp_path):
    """The released database, and the directory of its version 1 offline files."""
    directory = copy_released_files(tmp_path)
    with closing(School(directory / "records.sqlite")) as school:
        yield school, directory / "usb"


def get_reported_attempts(school, assignment):
    """Return the attempt ids in the class report, the export and the pool for fitting."""
    items = school.content.get_bank(assignment.bank_id).build_blueprint().items
    pooled_uids = school.papers.load_scores(assignment.bank_id, items, "adaptive").uids
    assert school.papers.count_attempts(assignment.bank_id, items, "adaptive") == len(pooled_uids)
    return [
        [row.id for row in ClassResults(school, assignment.id).participants if row.id],
        list({row.attempt_id for row in load_all_results(school)[0]}),
        [school.database.find_latest(Attempt, uid=uid).id for uid in pooled_uids],
    ]


def test_finished_offline_attempt_counts_over_an_interrupted_one(school, offline_class):
    assignment, student = offline_class.assignment, offline_class.students[0]
    answer_item(start_session(school, assignment, student))
    school.attempts.timer.clock = lambda: float("inf")
    answer_items(offline_class.log_in_student(0), True, True, True, True)
    assert offline_class.import_statuses() == ["added"]
    assert [row.state for row in get_student_statuses(school, assignment)] == [
        "finished",
        "missing",
    ]
    school.proctor.end_attempts(assignment.id)
    network_attempt, offline_attempt = school.database.find(Attempt)
    assert (network_attempt.position, offline_attempt.position) == (1, 4)
    assert get_reported_attempts(school, assignment) == [[offline_attempt.id]] * 3
    for attempt in (network_attempt, offline_attempt):
        choose_attempt(school, attempt.id)
        assert get_reported_attempts(school, assignment) == [[attempt.id]] * 3
    delete_attempt(school, offline_attempt.id)
    assert offline_class.import_statuses() == ["skipped"]
    assert get_reported_attempts(school, assignment) == [[network_attempt.id]] * 3


def test_result_follows_a_merge(school, offline_class):
    target, duplicate = offline_class.students
    answer_items(offline_class.log_in_student(1), True, True, True, True)
    school.classes.merge_students(target.id, duplicate.id)
    assert offline_class.import_statuses() == ["added"]
    assert offline_class.import_statuses() == ["unchanged"]
    assert [attempt.student_id for attempt in school.database.find(Attempt)] == [target.id]


def test_reused_row_ids_do_not_swap_results(school, tmp_path):
    assignment, _ = create_classroom(school, student_count=0, length=1)
    # A rollback frees the row ids, as restoring a backup does.
    with suppress(InterruptedError), school.database.transaction():
        students = [
            school.classes.add_student(assignment.class_id, name) for name in ("Ada", "Ben")
        ]
        path = write_package(school, assignment.id, tmp_path)
        raise InterruptedError
    package_file = PackageFile(path, derive_package_code(school, assignment.uid))
    answer_items(package_file.log_in(students[0].id, students[0].pin), True)
    ben, ada = (school.classes.add_student(assignment.class_id, name) for name in ("Ben", "Ada"))
    assert ben.id == students[0].id
    (outcome,) = import_results(school, tmp_path)
    assert (outcome.status, outcome.student_name) == ("unmatched", "Ada")
    assert not school.database.find(Attempt)
    assert assign_result(school, outcome.path, ada.id).status == "added"
    assert [outcome.status for outcome in import_results(school, tmp_path)] == ["unchanged"]
    assert [attempt.student_id for attempt in school.database.find(Attempt)] == [ada.id]


def test_private_key_is_created_with_the_database():
    secrets = [School().database.get_setting(OFFLINE_SECRET_SETTING) for _ in range(2)]
    assert [len(secret) for secret in set(secrets)] == [64, 64]


def test_version_1_results_go_to_the_named_students(released_school):
    school, directory = released_school
    outcomes = import_results(school, directory)
    assert [outcome.status for outcome in outcomes] == ["added"] * 3
    assert all(outcome.path.name.startswith(outcome.student_name) for outcome in outcomes)
    assert {outcome.status for outcome in import_results(school, directory)} == {"unchanged"}


def test_version_1_results_with_swapped_row_ids_are_unmatched(released_school):
    school, directory = released_school
    first, second, _ = sorted(directory.glob("*.catresult"))
    first.rename(first.with_name(first.name.replace(" 00 ", " 01 ")))
    second.rename(second.with_name(second.name.replace(" 01 ", " 00 ")))
    statuses = sorted(outcome.status for outcome in import_results(school, directory))
    assert statuses == ["added", "unmatched", "unmatched"]


def test_version_1_result_follows_a_merge(released_school):
    school, directory = released_school
    duplicate = school.database.find_latest(Student, name="Simulated 9B žák 00")
    target = school.classes.add_student(duplicate.class_id, "Ada")
    school.classes.merge_students(target.id, duplicate.id)
    outcomes = {
        outcome.student_name: outcome.status for outcome in import_results(school, directory)
    }
    assert outcomes["Ada"] == "added"


def test_run_from_a_version_1_package_imports(released_school):
    school, directory = released_school
    package_file = PackageFile(next(directory.glob("*.cattest")))
    student = school.classes.get_student(package_file.package.students[-1].id)
    path = answer_items(package_file.log_in(student.id, student.pin), True)
    (outcome,) = [row for row in import_results(school, directory) if row.path == path]
    assert (outcome.status, outcome.student_name) == ("added", student.name)


def test_drive_reveals_nothing_without_the_code(offline_class):
    answer_items(offline_class.log_in_student(0), True)
    paths = list(offline_class.directory.iterdir())
    assert len(paths) == 2
    assert not any(b"Student" in path.name.encode() + path.read_bytes() for path in paths)
    with pytest.raises(zlib.error):
        zlib.decompress(read_payload("test", offline_class.package_path))
    for code in ("", offline_class.code[:-1]):
        with pytest.raises(UserError, match="not this test's code"):
            PackageFile(offline_class.package_path, code)
    assert PackageFile(offline_class.package_path, offline_class.code.lower().replace("-", " "))


@pytest.mark.parametrize("is_released", [False, True])
def test_package_has_only_eligible_items_and_released_solutions(school, tmp_path, is_released):
    item_ids = [item.id for item in school.content.get_bank("fractions").items]
    config = AdaptiveConfig(stopping_rule="length", max_length=4, excluded_items=item_ids[:5])
    offline_class = OfflineClass(
        school, tmp_path, adaptive_config=config, release_solutions=is_released
    )
    package = PackageFile(offline_class.package_path, offline_class.code).package
    items = unpack_bank(package.assignment.bank_json.encode()).items
    assert [item.id for item in items] == item_ids[5:]
    assert any(item.solution for item in items) == is_released


def test_repeated_run_gets_another_seed(school, offline_class):
    for _ in range(2):
        answer_items(offline_class.log_in_student(0), True)
        shutil.rmtree(get_offline_session_directory())
    assert offline_class.import_statuses() == ["added"] * 2
    assert len({attempt.seed for attempt in school.database.find(Attempt)}) == 2


def test_voided_items_are_not_administered_offline(school, offline_class):
    assignment = offline_class.assignment
    answer_items(offline_class.log_in_student(0), True, True, True, True)
    assert offline_class.import_statuses() == ["added"]
    voided_ids = {response.item_id for response in offline_class.get_responses(0)}
    answer_items(offline_class.log_in_student(1), True)
    voided_ids.add(offline_class.log_in_student(1)._checkpoint.responses[0].item_id)
    for item_id in voided_ids:
        school.corrections.void_item(assignment.id, item_id)
    write_package(school, assignment.id, offline_class.directory)
    answer_items(offline_class.log_in_student(1), True, True, True, True)
    assert sorted(offline_class.import_statuses()) == ["added", "added", "unchanged"]
    assert not voided_ids & {response.item_id for response in offline_class.get_responses(1)}
    (interrupted,) = school.database.find(Attempt, position=1)
    assert school.attempts.get_responses(interrupted.id)[0].is_voided
