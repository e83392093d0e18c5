import json
import re

import openpyxl
import pytest

from cat_desktop.cli.main import main
from cat_desktop.common.messages import UserError
from cat_desktop.score_data.sheet_pooling import pool_sheets
from cat_desktop.spreadsheets.identity_columns import ColumnRole
from cat_desktop.spreadsheets.reader import parse_pasted_text
from cat_desktop.spreadsheets.roster_reader import parse_roster, read_roster
from tests.support.sample_sheets import IDS, NAMES, SHEETS_DIRECTORY, format_csv, parse_sheet_rows

ID_NAME_PAIRS = list(zip(IDS, NAMES, strict=True))
LAYOUTS_WITH_IDS = {
    "plain": [["id", "name"], *ID_NAME_PAIRS],
    "title and count": [["Class 2B"], [], ["Student ID", "Student"], *ID_NAME_PAIRS, ["Total", 20]],
    "no headings": ID_NAME_PAIRS,
    "title and no headings": [["Class 2B"], *ID_NAME_PAIRS],
    "Hungarian": [["Azonosító", "Név"], *ID_NAME_PAIRS],
    "reversed": [["name", "id"], *(pair[::-1] for pair in ID_NAME_PAIRS)],
    "split names": [
        ["#", "Příjmení", "Jméno", "Kód", "E-mail"],
        *(
            [number, *name.split()[::-1], student_id, f"{student_id}@example.org"]
            for number, (student_id, name) in enumerate(ID_NAME_PAIRS, 1)
        ),
    ],
}
LAYOUTS_WITHOUT_IDS = {
    "bare": [[name] for name in NAMES],
    "headed": [["Name"], *([name] for name in NAMES)],
    "titled": [["Class 2B"], *([name] for name in NAMES)],
    "numbered": list(enumerate(NAMES, 1)),
    "in two columns": [name.split() for name in NAMES],
}


def parse_rows(rows):
    return parse_roster(parse_pasted_text("list", format_csv(rows))).entries


@pytest.mark.parametrize("layout", LAYOUTS_WITH_IDS)
def test_roster_layouts_yield_ids_and_names(layout):
    assert [
        (student.id, student.name) for student in parse_rows(LAYOUTS_WITH_IDS[layout])
    ] == ID_NAME_PAIRS


@pytest.mark.parametrize("layout", LAYOUTS_WITHOUT_IDS)
def test_roster_layouts_without_ids_yield_names(layout):
    assert [(student.id, student.name) for student in parse_rows(LAYOUTS_WITHOUT_IDS[layout])] == [
        ("", name) for name in NAMES
    ]


@pytest.mark.parametrize("name", ["same-markbook.xlsx", "same-czech-excel.csv"])
def test_score_sheet_parses_as_roster(name):
    students = read_roster(SHEETS_DIRECTORY / name).entries
    assert [(student.id, student.name) for student in students] == ID_NAME_PAIRS
    assert students[0].covariates == {}


def test_roster_keeps_class_and_covariates_but_not_contact_details():
    (student,) = parse_rows([["Name", "Class", "Gender", "Phone"], ["Al Li", "2B", "F", "555"]])
    assert (student.class_name, student.covariates) == ("2B", {"Gender": "F"})


def test_sheet_names_become_class_names(tmp_path):
    workbook = openpyxl.Workbook()
    for class_name, name in [("2A", "Al Li"), ("2B", "Bo Ek")]:
        sheet = workbook.create_sheet(class_name)
        sheet.append(["Name"])
        sheet.append([name])
    workbook.save(tmp_path / "a.xlsx")
    students = read_roster(tmp_path / "a.xlsx").entries
    assert [(student.class_name, student.name) for student in students] == [
        ("2A", "Al Li"),
        ("2B", "Bo Ek"),
    ]


def test_duplicate_id_error_names_both_rows():
    with pytest.raises(UserError, match="Rows 4 and 11"):
        read_roster(SHEETS_DIRECTORY / "refuse-duplicate-id.csv")


def test_equal_names_are_distinct_students():
    assert len(parse_rows([["Name"], ["Jan Novák"], ["Jan Novák"]])) == 2


FOUR_NAMES = ["Ada Arden", "Ben Birch", "Cleo Cole", "Dev Dunn"]


@pytest.mark.parametrize(
    ("file_name", "last_names", "first_id"),
    [
        ("cp1252-two-rows.csv", ["Åsa Berg", "Zoë Clark"], ""),
        ("cp1250.csv", ["Vojtěch Beneš"], ""),
        ("cp1252.csv", ["Ana Peña"], ""),
        ("legal-names.csv", FOUR_NAMES, "00410"),
        ("legal-names-order.csv", FOUR_NAMES, "X100001000"),
        ("oneroster.csv", FOUR_NAMES[:3], "5001"),
        ("birth-number.csv", ["Petr Kučera"], ""),
        ("id-with-point.csv", FOUR_NAMES[:2], "1001"),
    ],
)
def test_roster_command_reads_exports(capsys, file_name, last_names, first_id):
    assert main(["roster", str(SHEETS_DIRECTORY / "rosters" / file_name), "--json"]) == 0
    output = capsys.readouterr().out
    students = json.loads(output)["students"]
    assert [student["name"] for student in students][-len(last_names) :] == last_names
    assert students[0]["id"] == first_id
    assert not re.search("made-up|7700|/0000", output)


@pytest.mark.parametrize(
    ("header", "row", "expected"),
    [
        ("Name", ["van Dijk, Ada Mae"], ("Ada Mae", "van Dijk")),
        ("Name", ["Ada van der Berg"], ("Ada", "van der Berg")),
        ("Name", ["ARDEN Ada"], ("Ada", "ARDEN")),
        ("Name", ["Al King, Jr."], ("Al", "King, Jr.")),
        ("Příjmení a jméno", ["Novák Jan"], ("Jan", "Novák")),
        ("Surname Forename", ["Arden Ada"], ("Ada", "Arden")),
        ("Name|Surname|Forename", ["Arden, Ada", "Arden", "Ada"], ("Ada", "Arden")),
        ("Full name|Last name", ["Ada Arden", "Arden"], ("Ada", "Arden")),
        ("Legal Surname|Legal Forename|Known As", ["Arden", "Adana", ""], ("Adana", "Arden")),
        ("Surname|Forename|Preferred Name", ["Arden", "Adana", "Ada Arden"], ("Ada", "Arden")),
        ("Legal Surname|Preferred Surname|Forename", ["Ash", "Arden", "Ada"], ("Ada", "Arden")),
        ("Last Name [Required]|First Name [Required]", ["Arden", "Ada"], ("Ada", "Arden")),
        ("Student_last_name|Middle name|Student_first_name", ["Li", "B", "Al"], ("Al", "Li")),
        ("Parent name|Student", ["Bo Ek", "Al Li"], ("Al", "Li")),
        ("Nom|Prénom", ["Le Roux", "Anne"], ("Anne", "Le Roux")),
        ("Name|Vorname", ["Meier", "Jan"], ("Jan", "Meier")),
    ],
)
def test_forename_and_surname_are_separated(header, row, expected):
    (student,) = parse_rows([["ID", *header.split("|")], ["7", *row]])
    assert (student.forename, student.surname, student.name) == (*expected, " ".join(expected))


@pytest.mark.parametrize(
    ("heading", "values"),
    [
        ("Initial password", ["tiger", "tiger", "tiger"]),
        ("PIN", ["4821", "9034", "1177"]),
        ("Mother's mobile", ["7700900001", "", ""]),
        ("PESEL", ["12240300001", "12240300002", "12240300003"]),
        ("ID", ["120403/0000", "125605/0001", "120807/0002"]),
        ("ID", ["1204030003", "1204030014", "1204030025"]),
        ("Student number", ["000-12-3456", "000-12-3457", "000-12-3458"]),
        ("Other", ["ring 07700 900123", "", "none"]),
        ("", ["+420 601 000 001", "+420 601 000 002", "+420 601 000 003"]),
    ],
)
def test_private_values_are_dropped_from_rosters_and_score_sheets(heading, values):
    rows = [[name, value, 1, 0] for name, value in zip(NAMES, values, strict=False)]
    rows.insert(0, ["Name", heading, "Q1", "Q2"])
    pool = pool_sheets([parse_sheet_rows(rows, roles={1: ColumnRole.COVARIATE})])
    assert pool.names == [student.name for student in parse_rows(rows)] == NAMES[:3]
    assert values[0] not in repr(parse_rows(rows)) + repr(pool)


def test_only_current_students_are_read():
    rows = [
        ["Student", "Role", "Status", "Section"],
        ["Points Possible", "", "", ""],
        ["Arden, Ada", "StudentEnrollment", "active", "9B"],
        ["Birch, Ben", "TeacherEnrollment", "active", "9B"],
        ["Cole, Cleo", "StudentEnrollment", "tobedeleted", "9B"],
        ["Student, Test", "StudentEnrollment", "active", "9B"],
    ]
    assert [(entry.name, entry.class_name) for entry in parse_rows(rows)] == [("Ada Arden", "9B")]


def test_classes_and_groups_are_kept():
    header = ["Name", "Maths set", "Reg Group", "SEN Status", "Pupil Premium", "Q1", "Q2"]
    rows = [header, ["Al Li", "9x1", "9B", "K", "", 1, 0], ["Bo Ek", "9x2", "9C", "", "Y", 0, 1]]
    student = parse_rows([row[:5] for row in rows])[0]
    assert student.class_name == "9x1"
    assert student.covariates == {"Reg Group": "9B", "SEN Status": "K"}
    pool = pool_sheets([parse_sheet_rows(rows)])
    assert pool.classes == ["9x1", "9x2"]
    assert (pool.covariates["SEN Status"], pool.covariates["Pupil Premium"]) == (
        ["K", ""],
        ["", "Y"],
    )


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("5,001", "5001"),
        ("5.001E+03", "5001"),
        ("５００１", "5001"),
        ("#N/A", ""),
        ("0041.0", "0041"),
    ],
)
def test_id_loses_its_number_format(text, expected):
    assert parse_rows([["Name", "ID"], ["Al Li", text]])[0].id == expected


def test_id_of_the_school_is_not_the_student_id():
    rows = [["School_id", "Student_number", "Name"], ["S1", "101", "Al Li"], ["S1", "205", "Bo Ek"]]
    assert [entry.id for entry in parse_rows(rows)] == ["101", "205"]
