import csv

import numpy as np
import openpyxl
import pytest

from cat_desktop.common.messages import UserError
from cat_desktop.psychometrics.models.blueprint import ItemSpec
from cat_desktop.spreadsheets.header_keywords import NameIndex
from cat_desktop.spreadsheets.reader import read_grids
from cat_desktop.spreadsheets.score_sheet_template import write_score_template
from cat_desktop.spreadsheets.writer import write_table
from tests.support.sample_sheets import read_sheet_file

FORMULAS = ["=1+1", "+1", "-x", "@SUM(A1)", " =A1", "\t=A1", "a;=A1", "a,=A1"]


def test_xlsx_stores_formulas_as_text(tmp_path):
    write_table(tmp_path / "a.xlsx", FORMULAS, [[*FORMULAS, "#N/A", "007", np.int64(-2), None]])
    header, row = openpyxl.load_workbook(tmp_path / "a.xlsx").active.rows
    assert {cell.data_type for cell in (*header[:8], *row[:10])} == {"s"}
    assert [cell.value for cell in row[:11]] == [*FORMULAS, "#N/A", "007", -2]


@pytest.mark.parametrize("decimal_separator", ".,")
@pytest.mark.parametrize("reader_delimiter", ",;")
def test_csv_escapes_formulas_for_either_delimiter(tmp_path, decimal_separator, reader_delimiter):
    write_table(tmp_path / "a.csv", FORMULAS, [FORMULAS], decimal_separator=decimal_separator)
    lines = (tmp_path / "a.csv").read_text(encoding="utf-8-sig").splitlines()
    cells = [cell for row in csv.reader(lines, delimiter=reader_delimiter) for cell in row]
    assert not [cell for cell in cells if cell.lstrip().startswith(tuple("=+-@"))]


@pytest.mark.parametrize(
    ("decimal_separator", "expected_line"), [(".", "Šárka,-1.5,2,"), (",", "Šárka;-1,5;2;")]
)
def test_decimal_separator_selects_csv_delimiter(tmp_path, decimal_separator, expected_line):
    write_table(
        tmp_path / "a.csv",
        "abcd",
        [["Šárka", -1.5, 2.0, np.nan]],
        decimal_separator=decimal_separator,
    )
    assert (tmp_path / "a.csv").read_text(encoding="utf-8-sig").splitlines()[1] == expected_line


@pytest.mark.parametrize("name", ["a.csv", "a.xlsx"])
def test_text_round_trips(tmp_path, name):
    write_table(tmp_path / name, ["=a", "007", "x\0y"], [])
    assert read_grids(tmp_path / name)[0].get_row(0) == ["=a", "007", "xy"]


def test_write_failure_raises_user_error(tmp_path):
    with pytest.raises(UserError, match="cannot be saved"):
        write_table(tmp_path / "missing" / "a.csv", ["a"], [])


@pytest.mark.parametrize("name", ["a.csv", "a.xlsx"])
@pytest.mark.parametrize("ids", [("07", "08", "09"), ("", "", "")])
def test_filled_template_parses_without_issues(tmp_path, name, ids):
    items = [ItemSpec("mean"), ItemSpec("total-cost", (0, 1.5)), ItemSpec("age-2")]
    names = ["Max", "Al Li", "Bo Ek"]
    items_by_number = dict(zip(["1", "2.1", "2.2"], items, strict=True))
    write_score_template(tmp_path / name, items_by_number, list(zip(ids, names, strict=True)), ",")
    corrections = {(2, 2): "1", (2, 3): "1,5", (2, 4): "1", (3, 2): "0", (3, 3): "0", (3, 4): "1"}
    sheet = read_sheet_file(tmp_path / name, corrections=corrections)
    assert sheet.issues == ()
    assert [item.heading for item in sheet.items] == ["1: mean", "2.1: total-cost", "2.2: age-2"]
    known_names = NameIndex(item.id for item in items)
    assert [(known_names.find(item.heading), item.max_score) for item in sheet.items] == [
        (item.id, item.max_score) for item in items
    ]
    assert sheet.names == ["Max", "Al Li"]
    assert sheet.response_matrix.tolist() == [[1, 1.5, 1], [0, 0, 1]]


@pytest.mark.parametrize("decimal_separator", ".,")
@pytest.mark.parametrize("text", ["(3,-2)", "(-3; -2)", "[1, -1/2]", "(0,-2x+1)", "1,-2,+3"])
def test_csv_keeps_negative_coordinates(tmp_path, text, decimal_separator):
    write_table(tmp_path / "a.csv", ["a", "b"], [[text, 1]], decimal_separator=decimal_separator)
    assert read_grids(tmp_path / "a.csv")[0].get_row(1) == [text, "1"]


@pytest.mark.parametrize(
    "payload",
    [
        "-2+3+cmd|' /C calc'!A0",
        "-SUM(1)",
        "+A1",
        "-a1",
        '-2&"x"',
        '"=1',
        " =1",
        "-t(1)",
        "＝1",
        "-2,5+A1",
        "-2+",
    ],
)
@pytest.mark.parametrize("delimiter", ",;\t\n")
def test_csv_escapes_embedded_references_and_calls(tmp_path, payload, delimiter):
    write_table(tmp_path / "a.csv", ["a"], [[f"(3{delimiter}{payload}"]])
    with (tmp_path / "a.csv").open(encoding="utf-8-sig", newline="") as file:
        assert list(csv.reader(file))[1] == [f"(3{delimiter}'{payload}"]
