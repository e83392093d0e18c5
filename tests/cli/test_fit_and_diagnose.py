import json

import numpy as np
import openpyxl
import pytest

from cat_desktop.cli.main import main
from cat_desktop.item_bank.serialization import load_bank
from cat_desktop.psychometrics.models.serialization import read_model
from tests.support.sample_sheets import (
    HEADER,
    IDS,
    RESPONSE_MATRIX,
    SHEETS_DIRECTORY,
    STUDENT_ROWS,
    format_csv,
    insert_column,
    replace_cell,
)

Q_MATRIX_CSV = "item,skills\n1a,slope\n1b,slope\n2,slope;graphs\n3a,graphs\n3b,graphs\n4,graphs\n"


@pytest.fixture
def write_csv(tmp_path):
    def write(content, name="marks.csv"):
        text = content if isinstance(content, str) else format_csv(content)
        (tmp_path / name).write_text(text, encoding="utf-8", newline="")
        return tmp_path / name

    return write


@pytest.fixture
def model_path(tmp_path):
    return tmp_path / "model.json"


@pytest.fixture
def run_fit(run_cli, model_path):
    return lambda *arguments: run_cli("fit", *arguments, "--out", model_path)


@pytest.fixture
def run_failing_command(capsys, model_path):
    def run(*arguments):
        output_options = (
            ["--out", model_path] if arguments[0] == "fit" and "--out" not in arguments else []
        )
        assert main(list(map(str, [*arguments, *output_options]))) == 1
        output = capsys.readouterr()
        assert (output.out, output.err.count("\n")) == ("", 1)
        return output.err

    return run


@pytest.mark.parametrize("file_name", sorted(path.name for path in SHEETS_DIRECTORY.glob("same-*")))
def test_fit_is_identical_across_file_formats(run_fit, file_name):
    expected, actual = (
        run_fit(SHEETS_DIRECTORY / input_name, "--model", "n2")
        for input_name in ("clean.csv", file_name)
    )
    assert (actual["students"], actual["items"]) == (20, 6)
    assert actual["log_likelihood"] == expected["log_likelihood"]


def test_fit_accepts_half_points_and_flags_constant_item(run_fit, model_path):
    run_fit(SHEETS_DIRECTORY / "reads-half-points.csv")
    assert read_model(model_path).blueprint.items[5].score_categories == (0, 1, 2, 2.5, 3, 4)
    result = run_fit(SHEETS_DIRECTORY / "reads-everyone-right.csv")
    assert np.isfinite(result["log_likelihood"])
    assert any("same mark" in note and note.endswith(" 5.") for note in result["notes"])


@pytest.mark.parametrize(
    ("name", "expected_message"),
    [
        ("typo", "Cell E7 (question 2) holds “l”"),
        ("duplicate-id", "Rows 4 and 11"),
        ("above-maximum", "Cell F7 holds 22 points, but question 3a is out of 2"),
        ("blank-or-zero", "--blank"),
    ],
)
def test_fit_error_names_the_cause(run_failing_command, model_path, name, expected_message):
    assert expected_message in run_failing_command("fit", SHEETS_DIRECTORY / f"refuse-{name}.csv")
    assert not model_path.exists()


def test_blank_zero_option_matches_explicit_zeros(run_fit):
    result = run_fit(
        SHEETS_DIRECTORY / "refuse-blank-or-zero.csv", "--blank", "zero", "--model", "b2"
    )
    assert (
        result["log_likelihood"]
        == run_fit(SHEETS_DIRECTORY / "clean.csv", "--model", "b2")["log_likelihood"]
    )


@pytest.mark.parametrize(
    ("dataset", "shape", "covariates"),
    [
        ("fractions", (536, 20), ""),
        ("ecpe", (2922, 28), ""),
        ("timss2007", (698, 25), "booklet"),
        ("matura2019", (15_702, 30), "school_type, first_attempt"),
    ],
)
def test_fit_reads_real_datasets_without_options(run_fit, shared, dataset, shape, covariates):
    result = run_fit(shared / "data" / dataset / "scores.csv", "--model", "b2")
    assert (result["students"], result["items"]) == shape
    assert (f"Personal information, not marks: {covariates}." in result["notes"]) == bool(
        covariates
    )


def test_ambiguous_column_requires_a_role_option(
    run_fit, run_failing_command, write_csv, model_path
):
    scores_path = write_csv(insert_column("Kollégista", [0, 1] * 10, 2))
    assert "--items, --covariates or --ignore" in run_failing_command("fit", scores_path)
    assert "no column called Nothing" in run_failing_command(
        "fit", scores_path, "--ignore", "Nothing,Kollégista"
    )
    assert run_fit(scores_path, "--items", "Kollégista")["items"] == 7
    assert (
        run_fit(scores_path, "--skills", write_csv(Q_MATRIX_CSV, "skills.csv"), "--model", "dina")[
            "items"
        ]
        == 6
    )
    assert run_fit(scores_path, "--covariates", "kollégista", "--model", "b2+")["items"] == 6
    assert [table.name for table in read_model(model_path).covariate_tables] == ["Kollégista"]


def test_fit_rejects_item_missing_from_q_matrix(run_failing_command, write_csv):
    skills_path = write_csv(Q_MATRIX_CSV.replace("3b,graphs\n", ""), "skills.csv")
    assert "no row for 3b" in run_failing_command(
        "fit", SHEETS_DIRECTORY / "clean.csv", "--skills", skills_path
    )


def test_fit_rejects_output_path_equal_to_input(run_failing_command, write_csv):
    scores_path = write_csv([HEADER, *STUDENT_ROWS])
    assert "would overwrite" in run_failing_command("fit", scores_path, "--out", scores_path)


def test_fit_pools_disjoint_sheets_and_otherwise_requires_sheet_option(
    run_fit, run_failing_command, tmp_path
):
    def write_workbook(*sheets):
        workbook = openpyxl.Workbook()
        for name, rows in zip("AB", sheets, strict=True):
            sheet = workbook.create_sheet(name)
            for row in rows:
                sheet.append(row)
        workbook.save(tmp_path / "book.xlsx")
        return tmp_path / "book.xlsx"

    assert (
        run_fit(write_workbook([HEADER, *STUDENT_ROWS[:12]], [HEADER, *STUDENT_ROWS[12:]]))[
            "students"
        ]
        == 20
    )
    overlapping_path = write_workbook([HEADER, *STUDENT_ROWS], [HEADER, *STUDENT_ROWS[5:]])
    assert "--sheet" in run_failing_command("fit", overlapping_path)
    assert run_fit(overlapping_path, "--sheet", "b")["students"] == 15


def test_bank_option_supplies_item_versions_and_skills(
    run_fit, run_failing_command, write_csv, model_path
):
    bank = load_bank("fractions")
    items = [item for item in bank.items if item.score_categories == (0, 1)][:3]
    scores_path = write_csv(
        [[*HEADER[:2], *(item.id.upper() for item in items)], *(row[:5] for row in STUDENT_ROWS)]
    )
    assert "is marked 0 / 1 / 2 on paper" in run_failing_command(
        "fit", scores_path, "--bank", "fractions"
    )
    run_fit(scores_path, "--bank", "fractions", "--convert", "full")
    assert [
        (spec.id, spec.version, spec.skills) for spec in read_model(model_path).blueprint.items
    ] == [(item.id, item.version, item.skills) for item in items]
    assert "--skills" in run_failing_command(
        "fit", SHEETS_DIRECTORY / "clean.csv", "--bank", "fractions"
    )
    skills_path = write_csv(
        Q_MATRIX_CSV.replace("slope", "Lowest terms").replace("graphs", "borrow_whole"), "s.csv"
    )
    run_fit(SHEETS_DIRECTORY / "clean.csv", "--bank", "fractions", "--skills", skills_path)
    assert set(read_model(model_path).blueprint.items[2].skills) == {
        "reduce_answer",
        "borrow_whole",
    }


@pytest.fixture
def run_diagnose(run_fit, run_cli, write_csv, model_path):
    run_fit(
        SHEETS_DIRECTORY / "clean.csv",
        "--skills",
        write_csv(Q_MATRIX_CSV, "skills.csv"),
        "--model",
        "dina",
    )
    return lambda rows: run_cli("diagnose", model_path, write_csv(rows, "new.csv"))


def test_diagnose_matches_bayes_rule(run_diagnose, model_path):
    fitted_model, students = (
        read_model(model_path),
        run_diagnose([HEADER, *STUDENT_ROWS])["students"],
    )
    success_probabilities = np.column_stack(
        [fitted_model.expand_table(table)[:, 1] for table in fitted_model.item_tables]
    )
    assert [student["id"] for student in students] == IDS
    for student, is_max_score in zip(
        students, RESPONSE_MATRIX.max(axis=0) == RESPONSE_MATRIX, strict=True
    ):
        posterior = fitted_model.prior * np.where(
            is_max_score, success_probabilities, 1 - success_probabilities
        ).prod(axis=1)
        posterior /= posterior.sum()
        assert list(student["skills"]) == ["slope", "graphs"]
        np.testing.assert_allclose(
            list(student["skills"].values()), posterior @ fitted_model.states
        )
        np.testing.assert_allclose(
            list(student["items"].values()), posterior @ success_probabilities
        )


@pytest.mark.parametrize("student_index", [0, 11, 15])
def test_diagnose_is_independent_of_column_order_and_other_students(run_diagnose, student_index):
    expected = run_diagnose([HEADER, *STUDENT_ROWS])["students"][student_index]
    rows = [[*map(str.upper, HEADER[::-1]), "Extra 7"], [*STUDENT_ROWS[student_index][::-1], "3"]]
    result = run_diagnose(rows)
    (actual,) = result["students"]
    assert actual["id"] == expected["id"]
    assert actual["skills"] == pytest.approx(expected["skills"])
    assert "Extra 7" in json.dumps(result["notes"])


def test_diagnose_treats_missing_column_as_not_administered(run_diagnose):
    result = run_diagnose([row[:-1] for row in [HEADER, *STUDENT_ROWS]])
    assert result["students"][0] == run_diagnose(replace_cell(1, 7, ""))["students"][0]
    assert "In the model, but without marks: 4." in result["notes"]


@pytest.mark.parametrize(
    ("rows", "expected_message"),
    [
        (replace_cell(2, 2, "2"), "Cell C3 holds 2 points, but question 1a is out of 1"),
        ([["id", "E1", "E2"], ["a", 1, 0]], "No column is headed as the model's items are"),
        ([["id", "4"], ["Max", 2], ["a1", 1]], "out of 2 on this sheet, but out of 4"),
    ],
)
def test_diagnose_rejects_scores_incompatible_with_model(
    run_diagnose, run_failing_command, write_csv, model_path, rows, expected_message
):
    assert expected_message in run_failing_command("diagnose", model_path, write_csv(rows))
