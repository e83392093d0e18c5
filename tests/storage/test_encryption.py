import os
import shutil
import sqlite3
import stat
import sys
from contextlib import closing
from itertools import count

import pytest
from argon2 import PasswordHasher

from cat_desktop.common.messages import UserError
from cat_desktop.services import database_location
from cat_desktop.services.passwords import AuthenticationError
from cat_desktop.services.restoration import SecretRequiredError
from cat_desktop.services.school import School
from cat_desktop.storage.backup_editing import protect_backups
from cat_desktop.storage.backups import create_daily_backup, list_backups
from cat_desktop.storage.errors import PasswordRequiredError
from cat_desktop.storage.files import PAGE_SIZE, get_wal_path
from tests.support.classroom import answer_all_items, answer_item, create_classroom, start_session
from tests.support.network.polling import wait_until
from tests.support.records import (
    PASSWORD,
    find_files_containing,
    install_released_database,
    load_scores,
    read_scores,
    restore_file,
    zero_page,
)
from tests.support.released_files import RELEASED_DIRECTORY, RELEASED_PASSWORD

pytestmark = pytest.mark.recovery


@pytest.fixture
def recovery_code(school):
    """Give `school` a password and four answers, and return its recovery code."""
    code = school.authentication.set_password(PASSWORD)
    assignment, students = create_classroom(school, length=4)
    answer_all_items(start_session(school, assignment, students[0]))
    return code


@pytest.fixture
def use_new_computer(tmp_path, monkeypatch):
    def use():
        monkeypatch.setenv("CAT_DESKTOP_HOME", str(tmp_path / "new computer"))
        return database_location.get_database_path()

    return use


def assert_files_are_private(directory):
    if sys.platform != "win32":
        modes = {stat.S_IMODE(path.stat().st_mode) for path in directory.rglob("*.sqlite*")}
        assert modes == {0o600}


def test_no_file_reveals_names_or_answers(school, recovery_code, home_directory, tmp_path):
    school.classes.create_class("Still in the log")
    assert not find_files_containing(home_directory, "Student 0", "Still in the log", '"boxes"')
    create_daily_backup(school.database)
    database_location.export_database(school.database, tmp_path / "export.sqlite")
    database_location.move_database(school.database, tmp_path)
    for directory in (home_directory, tmp_path):
        assert not find_files_containing(directory, "Student 0", "CREATE TABLE", '"boxes"')
        assert_files_are_private(directory)


def test_database_opens_only_with_password_or_recovery_code(school, recovery_code):
    expected, path = load_scores(school.database), school.database.path
    school.close()
    with pytest.raises(PasswordRequiredError):
        School(path)
    with pytest.raises(AuthenticationError):
        School(path, password="another password")
    assert len(expected) == 4
    assert read_scores(path) == read_scores(path, recovery_code.lower()) == expected


def test_copy_of_idle_main_file_restores_every_answer(school, tmp_path, use_new_computer):
    school.authentication.set_password(PASSWORD)
    assignment, students = create_classroom(school, length=8)
    for student in students:
        session = start_session(school, assignment, student)
        for _ in range(7):
            answer_item(session)
    wait_until(lambda: get_wal_path(school.database.path).stat().st_size == 0)
    expected = load_scores(school.database)
    shutil.copyfile(school.database.path, tmp_path / "copy.sqlite")
    path = use_new_computer()
    restore_file(tmp_path / "copy.sqlite", secret=PASSWORD)
    assert len(expected) == 21
    assert read_scores(path) == expected


@pytest.mark.parametrize(
    ("source", "secret"),
    [("backup", "new password"), ("backup", "code"), ("export", PASSWORD), ("export", "code")],
)
def test_copy_restores_on_new_computer_after_password_change(
    school, recovery_code, tmp_path, use_new_computer, source, secret
):
    create_daily_backup(school.database)
    database_location.export_database(school.database, tmp_path / "export")
    school.authentication.set_password("new password")
    shutil.copyfile(list_backups(school.database.path)[-1], tmp_path / "backup")
    path, secret = use_new_computer(), recovery_code if secret == "code" else secret
    with pytest.raises(SecretRequiredError):
        restore_file(tmp_path / source)
    with pytest.raises(AuthenticationError):
        restore_file(tmp_path / source, secret="another password")
    restore_file(tmp_path / source, secret=secret)
    assert read_scores(path, secret) == load_scores(school.database)


def test_replaced_secrets_open_neither_database_nor_backups(school, recovery_code):
    create_daily_backup(school.database)
    school.authentication.set_password("new password")
    school.authentication.set_recovery_code("NEW-CODE")
    school.close()
    for path in (school.database.path, *list_backups(school.database.path)):
        assert len(read_scores(path, "new code")) == 4
        for secret in (PASSWORD, recovery_code):
            with pytest.raises(AuthenticationError):
                School(path, password=secret)


def test_earlier_export_restores_here_under_the_current_password(school, recovery_code, tmp_path):
    database_location.export_database(school.database, tmp_path / "export")
    school.authentication.set_password("new password")
    restore_file(tmp_path / "export", school.database)
    assert len(read_scores(school.database.path, "new password")) == 4


@pytest.mark.parametrize("has_sidecar", [True, False])
def test_database_opens_after_losing_its_key_block(school, recovery_code, has_sidecar):
    path = school.database.path
    school.close()
    zero_page(path, path.stat().st_size // PAGE_SIZE - 1)
    if not has_sidecar:
        path.with_name("records.sqlite-keys").unlink()
    assert len(read_scores(path)) == 4


def test_version_1_export_restores_encrypted_with_its_password(
    school, recovery_code, home_directory
):
    with pytest.raises(AuthenticationError):
        restore_file(RELEASED_DIRECTORY / "records.sqlite", school.database, secret=PASSWORD)
    restore_file(RELEASED_DIRECTORY / "records.sqlite", school.database, secret=RELEASED_PASSWORD)
    assert not find_files_containing(home_directory, "Simulated")
    assert len(read_scores(school.database.path, RELEASED_PASSWORD)) > 100


def test_old_recovery_code_opens_records_only_until_they_are_migrated(home_directory):
    path = install_released_database(home_directory)
    with closing(sqlite3.connect(path)) as connection, connection:
        old_hash = PasswordHasher(1, 8, 1).hash("AAAABBBB")
        connection.execute("UPDATE settings SET value = ? WHERE name = 'recovery'", [old_hash])
    with closing(School(path)) as school:
        school.authentication.verify_recovery_code("aaaa-bbbb")
        new_code = school.authentication.set_password(PASSWORD)
        school.authentication.verify_recovery_code(new_code)
        with pytest.raises(AuthenticationError):
            school.authentication.verify_recovery_code("aaaa-bbbb")


def test_migration_covers_damaged_partial_and_left_behind_backups(home_directory, tmp_path):
    left_path = install_released_database(home_directory)
    left_path.rename(home_directory / "backups/2026-01-02-damaged.sqlite")
    zero_page(home_directory / "backups/2026-01-02-damaged.sqlite", 30)
    path = install_released_database(tmp_path / "moved")
    for name in ("2026-01-03-daily.sqlite.part", "2026-01-04-damaged.sqlite"):
        shutil.copyfile(path, path.parent / "backups" / name)
    zero_page(path.parent / "backups" / name, 0)
    with closing(School(path)) as school:
        school.authentication.set_password(PASSWORD)
    for directory in (home_directory, tmp_path):
        assert not find_files_containing(directory, "Simulated")
        assert_files_are_private(directory)
    assert len(read_scores(home_directory / "backups/2026-01-02-damaged.sqlite")) > 100


def migrate_until_killed(path, kill_index):
    """Migrate in a child that dies at its `kill_index`th file operation. Return if it finished."""
    if (pid := os.fork()) == 0:
        operation_indices = count()

        def exit_on_operation(event, _arguments):
            is_file_operation = event in ("os.rename", "os.utime")
            if is_file_operation and next(operation_indices) == kill_index:
                os._exit(1)

        try:
            sys.addaudithook(exit_on_operation)
            School(path).authentication.set_password(RELEASED_PASSWORD)
            os._exit(0)
        finally:
            os._exit(2)
    exit_code = os.waitstatus_to_exitcode(os.waitpid(pid, 0)[1])
    assert exit_code != 2
    return exit_code == 0


@pytest.mark.skipif(not hasattr(os, "fork"), reason="needs fork")
@pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning")
def test_migration_survives_a_kill_around_every_file_replacement(tmp_path):
    expected = read_scores(install_released_database(tmp_path / "reference"))
    for kill_index in count():
        path = install_released_database(tmp_path / str(kill_index))
        is_finished = migrate_until_killed(path, kill_index)
        # The next sign-in does one of these two steps.
        with closing(School(path, password=RELEASED_PASSWORD)) as school:
            if school.authentication.is_encrypted():
                protect_backups(school.database)
            else:
                school.authentication.set_password(RELEASED_PASSWORD)
            assert load_scores(school.database) == expected
        assert not find_files_containing(path.parent, "Simulated")
        assert read_scores(list_backups(path)[-1], RELEASED_PASSWORD) == expected
        if is_finished:
            break
    assert kill_index > 5


def test_failed_encryption_leaves_the_database_usable(school, monkeypatch):
    def deny_access(*_paths):
        raise PermissionError

    with monkeypatch.context() as patch:
        patch.setattr(os, "replace", deny_access)
        with pytest.raises(PermissionError):
            school.authentication.set_password(PASSWORD)
    assert not school.authentication.has_password()
    assert school.classes.create_class("Still open").id == 1


def test_key_block_of_a_newer_version_is_refused(school, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr("cat_desktop.storage.key_block.KEY_BLOCK_VERSION", 2)
        school.authentication.set_password(PASSWORD)
        school.close()
    with pytest.raises(UserError, match="newer"):
        School(school.database.path, password=PASSWORD)
