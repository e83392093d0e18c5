import shutil
import sqlite3
import subprocess
import sys
import time
from contextlib import closing, contextmanager
from pathlib import Path
from threading import Thread

import pytest
import sqlcipher3

from cat_desktop.common.messages import UserError
from cat_desktop.services import database_location
from cat_desktop.services.school import School
from cat_desktop.services.share_package import read_share_package, write_share_package
from cat_desktop.storage.backups import create_daily_backup, get_backup_directory, list_backups
from cat_desktop.storage.connection import open_database
from cat_desktop.storage.errors import CorruptDatabaseError
from cat_desktop.storage.files import get_wal_path
from cat_desktop.storage.migrations import MIGRATIONS
from cat_desktop.storage.rows import SchoolClass
from tests.support.classroom import answer_all_items, answer_item, create_classroom, start_session
from tests.support.records import restore_file


def read_class_names(path):
    with closing(open_database(path)) as database:
        return [row.name for row in database.find(SchoolClass)]


@pytest.fixture
def database_path(school):
    """The path of a closed database that contains one class."""
    create_classroom(school)
    school.close()
    return school.database.path


def overwrite_pages(path):
    content = bytearray(path.read_bytes())
    content[8192:20000] = b"\xa5" * (20000 - 8192)
    path.write_bytes(content)


def run_sql(path, sql):
    with closing(sqlite3.connect(path)) as connection:
        connection.executescript(sql)


@pytest.mark.parametrize(
    ("corrupt", "expected_text"),
    [
        (lambda path: run_sql(path, "PRAGMA user_version = 99"), "newer"),
        (lambda path: run_sql(path, "PRAGMA application_id = 1"), "not a CAT Desktop"),
        (lambda path: path.write_bytes(path.read_bytes()[:30000]), "damaged"),
        (lambda path: path.write_text("id,name\n" * 200), "damaged"),
        (overwrite_pages, "damaged"),
    ],
)
def test_newer_or_corrupt_database_is_rejected_unmodified(database_path, corrupt, expected_text):
    corrupt(database_path)
    before = database_path.read_bytes()
    with pytest.raises(UserError, match=expected_text):
        School(database_path)
    assert database_path.read_bytes() == before


def test_migration_creates_backup_and_rolls_back_on_failure(database_path):
    with pytest.raises(sqlcipher3.OperationalError):
        open_database(
            database_path, [*MIGRATIONS, "UPDATE classes SET name = 'lost'; SELECT nonsense"]
        )
    assert read_class_names(database_path) == ["2B"]
    with closing(
        open_database(database_path, [*MIGRATIONS, "UPDATE classes SET name = 'new'"])
    ) as migrated:
        assert migrated.find(SchoolClass)[0].name == "new"
    assert read_class_names(list_backups(database_path)[0]) == ["2B"]


def test_daily_backup_runs_once_per_day_and_retains_fourteen(school):
    path = school.database.path
    get_backup_directory(path).mkdir()
    for day in range(1, 21):
        (get_backup_directory(path) / f"2001-01-{day:02}-daily.sqlite").touch()
    create_daily_backup(school.database)
    create_daily_backup(school.database)
    backup_dates = [backup.name[:10] for backup in list_backups(path)]
    assert backup_dates[1:] == [f"2001-01-{day:02}" for day in range(20, 7, -1)]


def test_restore_moves_corrupt_database_to_backups(school):
    create_classroom(school)
    create_daily_backup(school.database)
    school.close()
    database_path = school.database.path
    overwrite_pages(database_path)
    restore_file(list_backups(database_path)[0])
    assert read_class_names(database_path) == ["2B"]
    assert list_backups(database_path)[1].stem.endswith("damaged")


def test_restore_rejects_invalid_source(school, tmp_path):
    (tmp_path / "empty").touch()
    with pytest.raises(CorruptDatabaseError):
        restore_file(tmp_path / "empty", school.database)
    assert school.classes.create_class("Still open").id == 1


def test_export_restores_into_another_data_directory(school, tmp_path, monkeypatch):
    assignment, students = create_classroom(school)
    before = answer_item(start_session(school, assignment, students[0]))
    database_location.export_database(school.database, tmp_path / "all.sqlite")
    monkeypatch.setenv("CAT_DESKTOP_HOME", str(tmp_path / "other"))
    restore_file(tmp_path / "all.sqlite")
    with closing(School(database_location.get_database_path())) as restored_school:
        assert start_session(restored_school, assignment, students[0]).get_view() == before


def test_missing_database_directory_raises_not_found(school, tmp_path):
    create_classroom(school)
    drive_directory = tmp_path / "stick"
    drive_directory.mkdir()
    database_location.move_database(school.database, drive_directory)
    assert read_class_names(database_location.get_database_path()) == ["2B"]
    drive_directory.rename(tmp_path / "unplugged")
    with pytest.raises(database_location.DatabaseNotFoundError):
        database_location.get_database_path()


def test_second_process_cannot_open_database(school):
    code = (
        "from cat_desktop.storage.connection import open_database as o; from pathlib import Path;"
        f"o(Path({str(school.database.path)!r}))"
    )
    process = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True)
    assert "Another copy of CAT Desktop" in process.stderr


def test_disk_full_preserves_committed_responses(school):
    assignment, students = create_classroom(school, length=12)
    session = start_session(school, assignment, students[0])
    school.database.query("PRAGMA max_page_count = 1")
    with pytest.raises(UserError, match="is full"):
        answer_all_items(session)
    saved_position = session.get_view().position
    school.database.query("PRAGMA max_page_count = 100000")
    assert answer_item(session).position == saved_position + 1
    answer_all_items(session)
    responses = school.attempts.get_responses(session.attempt_id)
    assert [response.score for response in responses] == [
        response.max_score for response in responses
    ]


def copy_with_wal(school, target):
    """Copy the files as a killed process leaves them, with the latest changes only in the WAL."""
    with school.database.transaction():  # Holds off the idle checkpoint.
        for suffix in ("", "-wal"):
            shutil.copyfile(f"{school.database.path}{suffix}", f"{target}{suffix}")
    return target


def read_directory_files(directory):
    return {path.name: path.read_bytes() for path in directory.iterdir()}


@pytest.mark.parametrize("pragma", ["PRAGMA user_version = 99", "PRAGMA application_id = 1"])
def test_rejected_database_and_wal_are_unmodified_after_crash(school, tmp_path, pragma):
    school.database.query(pragma)
    crashed_path = copy_with_wal(school, tmp_path / "records.sqlite")
    before = read_directory_files(tmp_path)
    with pytest.raises(UserError, match="has not been changed"):
        School(crashed_path)
    assert read_directory_files(tmp_path) == before


def test_busy_checkpoint_keeps_every_commit_and_truncates_the_log_later(
    school, tmp_path, monkeypatch
):
    database = school.database
    wal_path = get_wal_path(database.path)
    with monkeypatch.context() as patch:
        patch.setattr("cat_desktop.storage.database._IDLE_SECONDS", 60)
        school.classes.create_class("A")
        database._checkpoint_task.flush()
        assert wal_path.stat().st_size
        assert read_class_names(shutil.copy(database.path, tmp_path / "main.sqlite")) == ["A"]
        school.classes.create_class("B")
        assert read_class_names(copy_with_wal(school, tmp_path / "crashed.sqlite")) == ["A", "B"]
        database._checkpoint_task.flush()
        database.finish_deferred_work()
    assert not wal_path.stat().st_size


def test_restore_includes_wal_and_leaves_source_unmodified(school, tmp_path):
    school.classes.create_class("Only in the log")
    source_path = copy_with_wal(school, tmp_path / "copy.sqlite")
    school.classes.create_class("Later")
    before = read_directory_files(tmp_path)
    restore_file(source_path, school.database)
    assert read_class_names(database_location.get_database_path()) == ["Only in the log"]
    assert read_directory_files(tmp_path) == before


@pytest.mark.parametrize("destroy", [Path.unlink, lambda path: path.write_bytes(b"")])
def test_deleted_or_empty_database_with_backups_raises(school, destroy):
    create_classroom(school)
    create_daily_backup(school.database)
    school.close()
    destroy(school.database.path)
    with pytest.raises(UserError, match="backup"):
        School(database_location.get_database_path())
    restore_file(list_backups(school.database.path)[0])
    assert read_class_names(database_location.get_database_path()) == ["2B"]


def test_restore_falls_back_to_data_directory_when_drive_is_missing(school, tmp_path):
    create_classroom(school)
    database_location.export_database(school.database, tmp_path / "all.sqlite")
    (tmp_path / "stick").mkdir()
    database_location.move_database(school.database, tmp_path / "stick")
    shutil.rmtree(tmp_path / "stick")
    restore_file(tmp_path / "all.sqlite")
    assert read_class_names(database_location.get_database_path()) == ["2B"]


def test_restore_replaces_database_with_newer_schema(school):
    create_classroom(school)
    create_daily_backup(school.database)
    school.close()
    database_path = school.database.path
    run_sql(database_path, "PRAGMA user_version = 99")
    newer_content = database_path.read_bytes()
    restore_file(list_backups(database_path)[0])
    assert (read_class_names(database_path), list_backups(database_path)[1].read_bytes()) == (
        ["2B"],
        newer_content,
    )


def test_restore_rejects_active_database_as_source(school):
    with pytest.raises(UserError, match="in use"):
        restore_file(school.database.path, school.database)
    assert school.classes.create_class("Still open").id == 1


def test_restore_leaves_database_open_if_backup_fails(school, tmp_path):
    database_location.export_database(school.database, tmp_path / "all.sqlite")
    get_backup_directory(school.database.path).write_text("A file occupies the directory's path.")
    with pytest.raises(FileExistsError):
        restore_file(tmp_path / "all.sqlite", school.database)
    assert school.classes.create_class("Still open").id == 1


def test_daily_backup_deletes_partial_files(school):
    directory = get_backup_directory(school.database.path)
    directory.mkdir()
    (directory / "2001-01-01-daily.sqlite.part").write_text("names")
    create_daily_backup(school.database)
    assert [path.suffix for path in directory.iterdir()] == [".sqlite"]


@contextmanager
def limit_file_size(max_bytes):
    """Make writes beyond `max_bytes` in any file fail, as on a full disk."""
    resource = pytest.importorskip("resource")
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (max_bytes, limits[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)


def test_disk_full_preserves_database_location_file(tmp_path):
    first, second = tmp_path / "first", tmp_path / "second"
    for directory in (second, first):
        directory.mkdir()
        database_location.set_database_directory(directory)
    # Opening the database succeeds, and then writing the location file fails.
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(database_location, "open_database", lambda _path: open_database(None))
        with limit_file_size(4), pytest.raises(OSError, match="too large"):
            database_location.set_database_directory(second)
    assert database_location.get_database_path().parent == first


def test_disk_full_preserves_existing_share_package(school, tmp_path):
    path = tmp_path / "bank.catshare"
    write_share_package(school, path, "fractions", None, False)
    with limit_file_size(1000), pytest.raises(OSError, match="too large"):
        write_share_package(school, path, "algebra", None, False)
    assert read_share_package(path).bank.id == "fractions"
    assert list(tmp_path.iterdir()) == [path]


def test_copy_allows_concurrent_writes_and_close_waits_for_it(school, tmp_path):
    database, target = school.database, tmp_path / "copy.sqlite"
    database.query("INSERT INTO settings (name, value) VALUES ('x', zeroblob(40000000))")
    copy_thread = Thread(target=database.copy_to, args=(target,))
    copy_thread.start()
    while copy_thread.is_alive() and not list(tmp_path.iterdir()):
        time.sleep(0.001)
    school.classes.create_class("Meanwhile")
    school.close()
    assert read_class_names(database.path) == ["Meanwhile"]
    assert read_class_names(target) in ([], ["Meanwhile"])
    copy_thread.join()
    with pytest.raises(UserError, match="closed or replaced"):
        school.classes.list_classes()


def test_crashed_database_opens_from_path_with_special_characters(school, tmp_path):
    school.classes.create_class("Kept")
    (directory := tmp_path / "50% #1 třída").mkdir()
    assert read_class_names(copy_with_wal(school, directory / "records.sqlite")) == ["Kept"]
