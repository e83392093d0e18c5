"""Regression cases of typed answers. The verdicts in cases.csv are model-labelled."""

import csv
import re
from pathlib import Path

import pytest
import ziamath

from cat_desktop.cli.main import main
from cat_desktop.expressions.comparison import compare_answer
from cat_desktop.expressions.format_options import parse_answer_format
from cat_desktop.expressions.key_formatting import format_key_latex, format_key_text
from cat_desktop.expressions.preview import preview_answer

CASES_PATH = Path(__file__).with_name("cases.csv")
CLASSROOM_PATH = Path(__file__).with_name("classroom.csv")


def read_rows(path):
    with path.open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file))


def read_all_cases():
    return read_rows(CASES_PATH) + read_rows(CLASSROOM_PATH)


def parse_row_format(row, decimal_separator=None):
    return parse_answer_format(
        row["kind"], row["key"], row["options"], decimal_separator or row["decimal"]
    )


def find_verdict_mismatches(command, path):
    verdicts = command("mark", path)["verdicts"]
    pairs = zip(read_rows(path), verdicts, strict=True)
    return [(row, verdict) for row, verdict in pairs if verdict != row["verdict"]]


def test_mark_command_matches_the_project_cases(run_cli):
    assert find_verdict_mismatches(run_cli, CASES_PATH) == []


def test_mark_command_matches_the_classroom_cases(run_cli):
    assert find_verdict_mismatches(run_cli, CLASSROOM_PATH) == []


def test_mark_command_matches_the_shared_cases(run_cli, shared):
    assert find_verdict_mismatches(run_cli, shared / "marking" / "cases.csv") == []


def test_preview_reports_an_error_exactly_for_unreadable_answers():
    for row in read_all_cases():
        preview = preview_answer(row["answer"], parse_row_format(row))
        assert (preview.error is not None) == (row["verdict"] == "unreadable"), row


@pytest.mark.parametrize("decimal_separator", ["point", "comma"])
def test_formatted_case_keys_round_trip_as_correct(decimal_separator):
    for row in read_all_cases():
        answer_format = parse_row_format(row, decimal_separator)
        typed_text = format_key_text(row["key"], answer_format)
        assert compare_answer(row["key"], typed_text, answer_format).verdict == "correct", (
            row["key"],
            typed_text,
        )


def test_preview_and_key_latex_can_be_typeset():
    rows = read_all_cases()
    sources = {preview_answer(row["answer"], parse_row_format(row)).latex for row in rows}
    sources |= {format_key_latex(row["key"], parse_row_format(row)) for row in rows}
    # One source for each combination of LaTeX commands is sufficient, and much faster.
    source_by_commands = {
        frozenset(re.findall(r"\\[a-z]+|\\.|°", text)): text for text in sorted(sources) if text
    }
    for text in source_by_commands.values():
        assert "\\" not in ziamath.Latex(text).mathmlstr(), text


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("kind,key\nnumber,1\n", "needs the column headings"),
        ("kind,key,answer\nnumber,1,1\nmatrix,1,1\n", "row 3: “matrix” is not a valid kind"),
        ("kind,key,answer\nnumber,1/0,1\n", "row 2: The key “1/0”"),
        ("kind,key,answer\nnumber,1+,1\n", "row 2: “1+” cannot be read"),
        ("kind,key,answer,options\nnumber,1,1,neat\n", "“neat” is not a marking option"),
        ("kind,key,answer,options\nnumber,1,1,tolerance=-1\n", "not a valid tolerance"),
        ("kind,key,answer,options,decimal\nnumber,0.5,0,5,,comma\n", "row 2"),
    ],
)
def test_mark_command_reports_the_cause_of_an_invalid_file(tmp_path, capsys, content, cause):
    path = tmp_path / "cases.csv"
    path.write_text(content, encoding="utf-8")
    assert main(["mark", str(path)]) == 1
    assert cause in capsys.readouterr().err


def test_mark_command_does_not_convert_cells_to_numbers(tmp_path, run_cli):
    path = tmp_path / "cases.csv"
    path.write_text(
        "Class 9A\r\nAnswer;Key;Kind\r\n0,30;0.304;number\r\nNone;{};set\r\n"
        "100000000000000000001;100000000000000000000;number\r\n",
        encoding="utf-8-sig",
    )
    assert run_cli("mark", path)["verdicts"] == ["wrong-form", "correct", "wrong"]
