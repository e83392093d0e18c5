import shutil
from contextlib import closing

import numpy as np
import pytest

from cat_desktop.common.messages import UserError
from cat_desktop.services.content_repository import ModelChoice
from cat_desktop.services.paper_results import PaperResults
from cat_desktop.services.restoration import RestoreLoss, repair_database
from cat_desktop.services.school import School
from cat_desktop.storage import backups
from cat_desktop.storage.backups import create_results_backup, list_backups
from cat_desktop.storage.errors import CorruptDatabaseError
from cat_desktop.storage.files import PAGE_SIZE
from cat_desktop.storage.rows import Attempt
from cat_desktop.storage.salvage import salvage_database
from tests.support.classroom import answer_all_items, answer_item, create_classroom, start_session
from tests.support.network.polling import wait_until
from tests.support.offline_class import OfflineClass, answer_items
from tests.support.records import (
    PASSWORD,
    install_released_database,
    load_scores,
    read_scores,
    restore_file,
    zero_page,
)

pytestmark = pytest.mark.recovery


@pytest.fixture
def expected_scores(school):
    """Run a sitting of 48 answers, close `school`, and return the answers."""
    school.authentication.set_password(PASSWORD)
    assignment, students = create_classroom(school, student_count=6, length=8)
    for student in students:
        answer_all_items(start_session(school, assignment, student))
    scores = load_scores(school.database)
    school.close()
    return scores


def iterate_damaged_pages(path, page_count):
    """Zero each page of `path` in turn, starting from the original content each time."""
    content = path.read_bytes()
    for page_index in range(page_count):
        path.write_bytes(content)
        zero_page(path, page_index)
        if path.read_bytes() != content:
            yield page_index


def test_backup_follows_a_sitting_without_closing_the_app(school):
    assignment, students = create_classroom(school, length=2)
    answer_all_items(start_session(school, assignment, students[0]))
    wait_until(lambda: list_backups(school.database.path))
    assert len(read_scores(list_backups(school.database.path)[0])) == 2


def test_backup_follows_a_sitting_that_nobody_finishes(school):
    assignment, students = create_classroom(school)
    answer_item(start_session(school, assignment, students[0]))
    school.database.finish_deferred_work()
    assert len(read_scores(list_backups(school.database.path)[0])) == 1


def test_backup_follows_an_import(school, tmp_path):
    offline_class = OfflineClass(school, tmp_path)
    answer_items(offline_class.log_in_student(0), True, False)
    offline_class.import_statuses()
    wait_until(lambda: (paths := list_backups(school.database.path)) and read_scores(paths[0]), 10)
    assert len(read_scores(list_backups(school.database.path)[0])) == 2


def test_backup_follows_a_saved_paper(school):
    bank = school.content.get_bank("fractions")
    model = school.content.bind_model(ModelChoice(), bank)
    scores = np.zeros((1, len(model.blueprint.items)))
    school.papers.save_results(PaperResults("Quiz", bank, model, "", scores, ["Eva"], [None]))
    wait_until(lambda: list_backups(school.database.path))
    assert len(read_scores(list_backups(school.database.path)[0])) == scores.size


def test_results_backups_rotate_without_displacing_daily_ones(school, monkeypatch):
    monkeypatch.setattr(backups, "MAX_RESULTS_BACKUPS", 2)
    backups.create_daily_backup(school.database)
    for _ in range(3):
        create_results_backup(school.database)
    reasons = [path.stem.split("-")[-1] for path in list_backups(school.database.path)]
    assert reasons == ["results", "results", "daily"]


def test_every_damaged_page_is_refused_or_harmless(school, expected_scores):
    path, refused_count = school.database.path, 0
    for _ in iterate_damaged_pages(path, path.stat().st_size // PAGE_SIZE):
        try:
            reopened = School(path, key=school.database.key, is_copy=True)
        except CorruptDatabaseError:
            refused_count += 1
            continue
        with closing(reopened):
            assert load_scores(reopened.database) == expected_scores
            for (document_id,) in reopened.database.query("SELECT id FROM documents"):
                assert reopened.database.load_document(document_id)
    assert refused_count > 40


def test_every_damaged_page_of_a_version_1_file_is_refused(tmp_path):
    path = install_released_database(tmp_path)
    for _ in iterate_damaged_pages(path, path.stat().st_size // PAGE_SIZE):
        with pytest.raises(CorruptDatabaseError):
            School(path)
    assert len(list_backups(path)) == 1


def test_damage_while_open_is_never_rotated_into_backups(school, expected_scores, monkeypatch):
    monkeypatch.setattr(backups, "MAX_RESULTS_BACKUPS", 1)
    path = school.database.path
    original_backups = list_backups(path)
    with closing(School(path, password=PASSWORD)) as reopened:
        sql = "SELECT rootpage FROM sqlite_schema WHERE name = 'responses'"
        zero_page(path, reopened.database.query(sql)[0][0] - 1)
        reopened.database.query("PRAGMA shrink_memory")
        with pytest.raises(CorruptDatabaseError, match=r"records\.sqlite"):
            create_results_backup(reopened.database)
    assert sorted((path.parent / "backups").iterdir(), reverse=True) == original_backups


def test_salvage_with_a_backup_keeps_every_answer(school, expected_scores):
    path, salvaged_count = school.database.path, 0
    for _ in iterate_damaged_pages(path, path.stat().st_size // PAGE_SIZE):
        try:
            salvage = salvage_database(path, school.database.key)
        except CorruptDatabaseError:  # The page held the schema.
            continue
        assert (load_scores(salvage.database), salvage.lost_response_count) == (expected_scores, 0)
        salvaged_count += 1
    assert salvaged_count > 40


def test_salvage_without_a_backup_reports_what_is_lost(school, expected_scores):
    path, lost_counts = school.database.path, []
    shutil.rmtree(path.parent / "backups")
    for _ in iterate_damaged_pages(path, path.stat().st_size // PAGE_SIZE):
        try:
            salvage = salvage_database(path, school.database.key)
        except CorruptDatabaseError:
            continue
        scores = load_scores(salvage.database)
        assert all(value[1:] == expected_scores[key][1:] for key, value in scores.items())
        assert all(value[0] in (None, expected_scores[key][0]) for key, value in scores.items())
        assert salvage.lost_response_count == len(expected_scores) - len(scores)
        assert not salvage.database.query("PRAGMA foreign_key_check")
        lost_counts.append(salvage.lost_response_count)
    assert any(0 < lost_count < 24 for lost_count in lost_counts)
    assert lost_counts.count(0) > 0.7 * len(lost_counts)


def test_repair_keeps_answers_that_the_backup_lacks(school, expected_scores):
    path = school.database.path
    with closing(School(path, password=PASSWORD, is_copy=True)) as reopened:
        assignment, students = create_classroom(reopened, class_name="Later")
        view = answer_item(start_session(reopened, assignment, students[0]))
        sql = "SELECT rootpage FROM sqlite_schema WHERE name = 'attempts_by_student'"
        ((page_number,),) = reopened.database.query(sql)
    zero_page(path, page_number - 1)
    assert repair_database(school.database.key) == (49, 0)
    with closing(School(path, password=PASSWORD)) as repaired:
        assert start_session(repaired, assignment, students[0]).get_view() == view
        assert len(repaired.database.find(Attempt)) == 7
    assert any(backup.stem.endswith("damaged") for backup in list_backups(path))


def test_repair_of_a_truncated_file_keeps_its_readable_rows(school, expected_scores):
    path = school.database.path
    path.write_bytes(path.read_bytes()[: -3 * PAGE_SIZE - 100])
    repair_database(school.database.key)
    assert read_scores(path) == expected_scores


def test_unreadable_file_is_left_for_a_restore(school, expected_scores):
    path = school.database.path
    zero_page(path, 0)
    with pytest.raises(UserError, match="Restore a backup"):
        repair_database(school.database.key)
    assert restore_file(list_backups(path)[0], key=school.database.key) is None
    assert read_scores(path) == expected_scores


def test_restore_reports_what_it_drops(school, expected_scores):
    backup_path = list_backups(school.database.path)[0]
    with closing(School(school.database.path, password=PASSWORD)) as reopened:
        assignment, (student,) = create_classroom(reopened, 1, length=3, class_name="Later")
        answer_all_items(start_session(reopened, assignment, student))
        reopened.corrections.override_scores(reopened.attempts.get_responses(1)[:2], 0)
        loss = restore_file(backup_path, reopened.database)
    assert loss == RestoreLoss(3, 2, ["Student 0"], ["Check"])
    assert read_scores(school.database.path) == expected_scores
