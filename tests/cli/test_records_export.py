import getpass
import io
import json
import shutil
import sys
from collections import Counter
from contextlib import closing

import pytest

from cat_desktop.cli.main import main
from cat_desktop.services.database_location import export_database
from cat_desktop.services.school import School
from cat_desktop.storage.backups import list_backups
from cat_desktop.storage.files import get_wal_path
from tests.support.classroom import answer_item, create_classroom, start_session
from tests.support.released_files import RELEASED_PASSWORD, copy_released_files, read_released_csv


@pytest.fixture
def database_path(tmp_path):
    return copy_released_files(tmp_path) / "records.sqlite"


@pytest.fixture
def set_stdin(monkeypatch):
    return lambda text: monkeypatch.setattr(sys, "stdin", io.StringIO(text))


@pytest.fixture
def export_records(run_cli, set_stdin):
    def export(path, *options, line_ending="\n"):
        set_stdin(RELEASED_PASSWORD + line_ending)
        return run_cli("records", "export", path, "--password-stdin", *options)

    return export


@pytest.fixture
def run_failing_export(capsys):
    def run(*arguments):
        assert main(["records", "export", *map(str, arguments)]) == 1
        output = capsys.readouterr()
        assert (output.out, output.err.count("\n")) == ("", 1)
        return output.err

    return run


def read_directory(directory):
    return {path: path.is_file() and path.read_bytes() for path in directory.rglob("*")}


def test_export_matches_released_responses(export_records, database_path):
    actual = Counter(
        (row["test"], row["student"], row["item"], row["points"], row["voided"])
        for row in export_records(database_path)["responses"]
    )
    assert actual == Counter(
        (row["test"], row["student"], row["item"], float(row["points"]), row["voided"] == "1")
        for row in read_released_csv("expected-responses.csv")
    )


def test_export_matches_released_skill_estimates(export_records, database_path):
    def index_values(rows):
        return {(row["test"], row["student"], row["skill"]): float(row["value"]) for row in rows}

    actual, expected = (
        export_records(database_path)["skills"],
        read_released_csv("expected-skills.csv"),
    )
    assert len(actual) == len(expected)
    assert index_values(actual) == pytest.approx(index_values(expected), abs=1e-6)


def test_export_leaves_source_directory_unchanged(export_records, database_path):
    original_contents = read_directory(database_path.parent)
    export_records(database_path)
    assert read_directory(database_path.parent) == original_contents


def test_export_includes_wal_and_omits_unanswered_attempts(run_cli, school):
    assignment, (answering_student, idle_student) = create_classroom(school, 2)
    answer_item(start_session(school, assignment, answering_student))
    start_session(school, assignment, idle_student)
    with school.database.transaction():  # Holds off the idle checkpoint.
        assert get_wal_path(school.database.path).stat().st_size > 0
        output = run_cli("records", "export", school.database.path)
    assert [row["student"] for row in output["responses"]] == [answering_student.name]
    assert {row["student"] for row in output["skills"]} == {answering_student.name}


@pytest.mark.recovery
@pytest.mark.parametrize("source", ["open", "backup", "export"])
def test_export_reads_encrypted_files(
    export_records, run_failing_export, set_stdin, database_path, tmp_path, source
):
    expected = export_records(database_path)
    with closing(School(database_path)) as school:
        school.authentication.set_password(RELEASED_PASSWORD)
        export_database(school.database, tmp_path / "export")
        school.database.finish_deferred_work()
        paths = {"open": database_path, "backup": list_backups(database_path)[0]}
        path = paths.get(source, tmp_path / "export")
        assert export_records(path) == expected
        set_stdin("another password")
        assert "not the password" in run_failing_export(path, "--password-stdin")


def test_export_rejects_database_that_changes_during_copy(school, run_failing_export, monkeypatch):
    copy_file = shutil.copyfile

    def copy_then_write(source, destination):
        copy_file(source, destination)
        school.classes.create_class(destination.name)

    monkeypatch.setattr(shutil, "copyfile", copy_then_write)
    assert "changed while" in run_failing_export(school.database.path)


@pytest.mark.parametrize("line_ending", ["", "\r\n"])
def test_out_option_writes_the_json_object(export_records, database_path, tmp_path, line_ending):
    output_path = tmp_path / "results.json"
    expected = export_records(database_path, "--out", output_path, line_ending=line_ending)
    assert json.loads(output_path.read_text("utf-8")) == expected


def test_export_prompts_on_terminal_and_prints_tables(
    database_path, set_stdin, monkeypatch, capsys
):
    set_stdin("")
    monkeypatch.setattr(sys.stdin, "isatty", lambda: True)
    monkeypatch.setattr(getpass, "getpass", lambda _prompt: RELEASED_PASSWORD)
    assert main(["records", "export", str(database_path)]) == 0
    lines = [" ".join(line.split()) for line in capsys.readouterr().out.splitlines()]
    assert "Algebra check Simulated 9A žák 01 inequality-on-both-sides 1 yes" in lines
    assert "Autumn paper Simulated 9A žák 00 substitute 0.910" in lines


@pytest.mark.parametrize(
    ("stdin_text", "options", "expected_message"),
    [
        ("another password\n", ["--password-stdin"], "not the password"),
        ("", ["--password-stdin"], "No password"),
        (RELEASED_PASSWORD, [], "--password-stdin"),
    ],
)
def test_export_requires_the_password(
    database_path, tmp_path, set_stdin, run_failing_export, stdin_text, options, expected_message
):
    output_path = tmp_path / "results.json"
    set_stdin(stdin_text)
    assert expected_message in run_failing_export(database_path, "--out", output_path, *options)
    assert not output_path.exists()


@pytest.mark.parametrize("suffix", ["", "-wal"])
def test_out_option_cannot_overwrite_the_database(database_path, run_failing_export, suffix):
    error_text = run_failing_export(database_path, "--out", f"{database_path}{suffix}")
    assert "would overwrite" in error_text


@pytest.mark.parametrize(
    "content", [None, b"", b"not a database" * 100], ids=["missing", "empty", "corrupt"]
)
def test_export_rejects_invalid_file_by_name(tmp_path, run_failing_export, content):
    path = tmp_path / "invalid.sqlite"
    if content is not None:
        path.write_bytes(content)
    original_contents = read_directory(tmp_path)
    assert str(path) in run_failing_export(path)
    assert read_directory(tmp_path) == original_contents
