import csv

import numpy as np
import pytest

from cat_desktop.cli.main import main
from cat_desktop.spreadsheets.import_options import AttemptPolicy, BlankPolicy, IssueKind
from cat_desktop.spreadsheets.import_report import describe_rows
from tests.support.sample_sheets import (
    NAMES,
    RESPONSE_MATRIX,
    SHEETS_DIRECTORY,
    TOTALS,
    insert_column,
    parse_sheet_rows,
    read_sheet_file,
)

EXPORTS_DIRECTORY = SHEETS_DIRECTORY / "score-sheets"


def read_rows(name):
    return list(csv.reader((EXPORTS_DIRECTORY / name).read_text("utf-8-sig").splitlines()))


@pytest.mark.parametrize(
    ("name", "total_heading", "max_scores"),
    [
        ("canvas.csv", "score", [1, 1, 1, 1]),
        ("canvas-mixed-points.csv", "score", [1, 2, 3, 4]),
        ("zipgrade-full.csv", "Earned Points", [None] * 4),
        ("moodle-dash.csv", "Grade/10.00", [2.5] * 4),
    ],
)
def test_export_has_four_items_that_sum_to_its_total(name, total_heading, max_scores):
    sheet, (header, *rows) = read_sheet_file(EXPORTS_DIRECTORY / name), read_rows(name)
    assert not sheet.issues
    assert [item.max_score for item in sheet.items] == max_scores
    totals = [float(row[header.index(total_heading)]) for row in rows[:12]]
    assert sheet.response_matrix.sum(axis=1).tolist() == totals
    assert sheet.names[0] == "Ada Arden"


LAYOUTS = {
    "Google Forms": (["What is {n}/2", "What is {n}/2 [Score]", "What is {n}/2 [Feedback]"], 1),
    "Microsoft Forms": (["Sum {n}", "Points - Sum {n}", "Feedback - Sum {n}"], 1),
    "Canvas": (["481{n}: What is {n}/2", "4"], 1),
    "Canvas new quizzes": (["ItemID", "ItemType", "Sum {n}", "EarnedPoints", "Status"], 3),
    "ZipGrade": (["Stu{n}", "PriKey{n}", "Points{n}", "Mark{n}"], 2),
    "ZipGrade website": (["#{n} Student Response", "#{n} Points Earned", "#{n} Mark"], 1),
    "Moodle": (["Response {n}", "Q. {n} /4.00"], 1),
}


@pytest.mark.parametrize("layout", LAYOUTS)
def test_numeric_answers_beside_scores_are_not_items(layout):
    patterns, score_index = LAYOUTS[layout]
    rng = np.random.default_rng(0)
    cells = rng.integers(0, 5, (*RESPONSE_MATRIX.shape, len(patterns)))
    cells[..., score_index] = RESPONSE_MATRIX
    header = ["Name", *(pattern.format(n=n) for n in range(1, 7) for pattern in patterns)]
    rows = [[name, *row.ravel()] for name, row in zip(NAMES, cells, strict=True)]
    sheet = parse_sheet_rows([header, *rows])
    assert not sheet.issues
    np.testing.assert_array_equal(sheet.response_matrix, RESPONSE_MATRIX)


def test_ungraded_questions_are_not_items():
    header = ["Name", "Name [Score]", "Sum", "Sum [Score]", "Half", "Half [Score]"]
    rows = [
        ["Al Li", "-- / 0", 7, "1.00 / 1", 3, "0.00 / 2"],
        ["Bo Ek", "-- / 0", 8, "0.00 / 1", 6, "2.00 / 2"],
    ]
    sheet = parse_sheet_rows([header, *rows])
    assert (sheet.issues, sheet.names) == ((), ["Al Li", "Bo Ek"])
    assert sheet.response_matrix.tolist() == [[1, 0], [0, 2]]


FORM_VARIANTS = {
    "as exported": lambda row: row,
    "total as a number": lambda row: [row[0], row[1].split()[0], *row[2:]],
    "no timestamp": lambda row: row[1:],
    "no total": lambda row: [row[0], *row[2:]],
    "unnumbered": lambda row: [cell.split(". ")[-1] for cell in row],
    "text answers": lambda row: [f"x = {cell}" if cell.isdigit() else cell for cell in row],
}


@pytest.mark.parametrize("variant", FORM_VARIANTS)
def test_typed_answers_are_refused(variant):
    (issue,) = parse_sheet_rows(map(FORM_VARIANTS[variant], read_rows("forms-answers.csv"))).issues
    assert issue.kind is IssueKind.ANSWERS


def test_fit_names_the_total_that_typed_answers_contradict(tmp_path, capsys):
    assert main(["fit", str(EXPORTS_DIRECTORY / "forms-answers.csv"), "--out", str(tmp_path / "m")])
    assert "typed answers, not marks: they do not add up to “Score”, which is out of 4" in (
        capsys.readouterr().err
    )


def test_scaled_total_is_accepted_and_wrong_total_is_reported():
    assert not parse_sheet_rows(insert_column("Score", TOTALS / 4)).issues
    sheet = parse_sheet_rows(insert_column("Total", [TOTALS[0] + 2, *TOTALS[1:]]))
    assert "The marks do not add up to the stated total in row 2." in map(str, describe_rows(sheet))


def test_explicit_blank_policy_overrides_moodle_dash():
    sheet = read_sheet_file(EXPORTS_DIRECTORY / "moodle-dash.csv", blank_policy=BlankPolicy.MISSING)
    assert np.isnan(sheet.response_matrix[1, 2])


@pytest.mark.parametrize(("policy", "expected_total"), [("first", 5), ("last", 10), ("best", 10)])
def test_moodle_attempts_need_a_policy(policy, expected_total):
    path = EXPORTS_DIRECTORY / "moodle-two-attempts.csv"
    assert [issue.kind for issue in read_sheet_file(path).issues] == [IssueKind.ATTEMPT]
    sheet = read_sheet_file(path, attempt_policy=AttemptPolicy(policy))
    assert (sheet.issues, len(sheet.rows)) == ((), 12)
    assert sheet.response_matrix[0].sum() == expected_total


@pytest.mark.parametrize(
    ("heading", "values"),
    [
        ("attempt", [3, 1, 2]),
        ("Started", ["1 April 2026 9:00 AM", "9 March 2026 9:00 AM", "9 March 2026 1:00 PM"]),
        ("submitted", [f"2026-03-0{day} 09:00:00 UTC" for day in (5, 3, 4)]),
    ],
)
def test_attempts_are_ordered_by_number_or_time(heading, values):
    scores = {"last": [1, 0], "first": [0, 0], "best": [1, 1]}
    rows = [["Al Li", value, *row] for value, row in zip(values, scores.values(), strict=True)]
    for policy, expected in scores.items():
        sheet = parse_sheet_rows(
            [["Name", heading, "Q1", "Q2"], *rows], attempt_policy=AttemptPolicy(policy)
        )
        assert sheet.response_matrix.tolist() == [expected]


def test_namesakes_with_different_emails_are_not_attempts():
    rows = read_rows("moodle-two-attempts.csv")
    rows[2][2] = "ada2@school.example"
    assert len(parse_sheet_rows(rows, attempt_policy=AttemptPolicy.BEST).rows) == 13


def test_response_numbers_do_not_hide_repeated_attempts():
    header = ["ID", "Start time", "Email", "Name", "Sum", "Points - Sum"]
    names = ["Al Li", "Bo Ek", "Bo Ek"]
    rows = [
        [number, "", f"{name[0]}@x", name, 7, number % 2] for number, name in enumerate(names, 1)
    ]
    assert [issue.kind for issue in parse_sheet_rows([header, *rows]).issues] == [IssueKind.ATTEMPT]
