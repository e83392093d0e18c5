import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cat_desktop.common.messages import UserError
from cat_desktop.spreadsheets.identity_columns import ColumnRole
from cat_desktop.spreadsheets.import_options import NO_HEADER, BlankPolicy, IssueKind
from cat_desktop.spreadsheets.import_report import describe_columns, describe_rows
from tests.support.sample_sheets import (
    HEADER,
    IDS,
    NAMES,
    RESPONSE_MATRIX,
    SHEETS_DIRECTORY,
    STUDENT_ROWS,
    TOTALS,
    insert_column,
    parse_sheet_rows,
    read_sheet_file,
    replace_cell,
)

CLEAN_ROWS = [HEADER, *STUDENT_ROWS]
MAX_SCORES = [1, 1, 2, 2, 2, 4]
MEANS = [f"{mean:.2f}" for mean in RESPONSE_MATRIX.mean(axis=0)]
FLAGS = [row % 3 % 2 for row in range(20)]
TOPIC_HEADER = ["id", "name", "Domain", "Range", "Inverse", "Slope", "Intercept", "Graph"]
CZECH_HEADER = ["Žák č.", "Kdo", *HEADER[2:]]


def assert_matches_sample(sheet, ids=IDS, headings=HEADER[2:]):
    assert [str(issue.message) for issue in sheet.issues] == []
    assert [item.heading for item in sheet.items] == headings
    assert (sheet.ids, sheet.names) == (ids, NAMES)
    np.testing.assert_array_equal(sheet.response_matrix, RESPONSE_MATRIX)


@pytest.mark.parametrize(
    "name", ["clean.csv", *sorted(path.name for path in SHEETS_DIRECTORY.glob("same-*"))]
)
def test_all_file_formats_parse_to_same_scores(name):
    assert_matches_sample(read_sheet_file(name))


def test_absent_students_are_listed():
    assert read_sheet_file("same-absent.csv").absent_students == ["021 Marek Bláha", "022 Iva Malá"]


def build_header_with_max_scores(pattern):
    return [*HEADER[:2], *map(pattern.format, HEADER[2:], MAX_SCORES, strict=True)]


EQUIVALENT_LAYOUTS = {
    "title": [["Test 3, functions"], [], *CLEAN_ROWS],
    "details above": [["Class:", "2B"], ["Name:", "Test 3"], ["Students", 20], [], *CLEAN_ROWS],
    "not at A1": [[], [], *(["", "", *row] for row in CLEAN_ROWS)],
    "empty rows": [HEADER, [], *STUDENT_ROWS[:5], [], [" "], *STUDENT_ROWS[5:]],
    "stray spaces": [[f" {cell}\xa0" for cell in row] for row in CLEAN_ROWS],
    "capitals": [["ID", "NAME", *HEADER[2:]], *STUDENT_ROWS],
    "one decimal throughout": replace_cell(0, 4, "2.0", replace_cell(0, 7, "4,0")),
    "row numbers": insert_column("#", range(1, 21), 0),
    "unheaded row numbers": insert_column("", range(20), 0),
    "row numbers in Hungarian": insert_column(
        "Sorszám", [f"{number}." for number in range(1, 21)], 0
    ),
    "comments": insert_column("Megjegyzés", ["late", "", "Asked for help, twice"] + [""] * 17),
    "comments on everyone": insert_column("Obs", [f"Good work {name}" for name in NAMES]),
    "a number among comments": insert_column("Comment", [""] * 19 + ["2"]),
    "dates": insert_column("Kdy", [f"2024-03-{day:02}" for day in range(1, 21)], 2),
    "total in Hungarian": insert_column("Összesen", TOTALS),
    "total in front": insert_column("Yhteensä", TOTALS, 2),
    "total without a heading": insert_column("", TOTALS),
    "total headed like a question": insert_column("T1", TOTALS),
    "total with a slip": insert_column("Összesen", [TOTALS[0] + 1, *TOTALS[1:]]),
    "per cent": insert_column("Százalék", np.round(TOTALS / 12 * 100).astype(int)),
    "per cent with its sign": insert_column("Siker", [f"{total / 12:.0%}" for total in TOTALS]),
    "share": insert_column("Arány", np.round(TOTALS / 12, 2)),
    "subtotal": insert_column("3", RESPONSE_MATRIX[:, 3:5].sum(axis=1), 7),
    "subtotal of ticks": insert_column("1", RESPONSE_MATRIX[:, :2].sum(axis=1), 4),
    "one topic's total": insert_column("Algebra", RESPONSE_MATRIX[:, [0, 2, 5]].sum(axis=1)),
    "grade": insert_column("Známka", 5 - TOTALS // 3),
    "a personal flag": insert_column("EAL", FLAGS, 2),
    "ages": insert_column("Életkor", [15 + flag for flag in FLAGS]),
    "maxima above the header": [["", "Out of", *MAX_SCORES], *CLEAN_ROWS],
    "maxima below the table": [*CLEAN_ROWS, [], ["Maximum", "", *MAX_SCORES]],
    "maxima in Hungarian": [HEADER, ["", "Elérhető", *MAX_SCORES], *STUDENT_ROWS],
    "maxima in the headings": [build_header_with_max_scores("{} ({} marks)"), *STUDENT_ROWS],
    "maxima after a slash": [build_header_with_max_scores("{} /{}"), *STUDENT_ROWS],
    "maxima alone above": [["", "", *MAX_SCORES], *CLEAN_ROWS],
    "maxima with units": [HEADER, ["", "", *map("{} pts".format, MAX_SCORES)], *STUDENT_ROWS],
    "maxima in brackets": [HEADER, ["", "", *map("({})".format, MAX_SCORES)], *STUDENT_ROWS],
    "deviations in Hungarian": [*CLEAN_ROWS, ["", "Szórás", *RESPONSE_MATRIX.std(axis=0).round(2)]],
    "grade in Hungarian": insert_column("Jegy", np.clip(5 - TOTALS // 2, 1, 5)),
    "boundaries below": [*CLEAN_ROWS, [], ["Grade boundaries:", "A", 10, "B", 8]],
    "boundaries beside": [
        [*HEADER, "", "From"],
        [*STUDENT_ROWS[0], "", 10],
        [*STUDENT_ROWS[1], "", 8],
        *STUDENT_ROWS[2:],
    ],
    "classes in sections": [
        HEADER,
        ["Class 2A"],
        *STUDENT_ROWS[:10],
        [],
        ["Class 2B"],
        *STUDENT_ROWS[10:],
    ],
    "sums in Hungarian": [*CLEAN_ROWS, ["Összesen", "", *RESPONSE_MATRIX.sum(axis=0)]],
    "means in Hungarian": [*CLEAN_ROWS, ["", "Átlag", *MEANS]],
    "means on top": [HEADER, ["", "Átlag", *MEANS], *STUDENT_ROWS],
    "statistics": [
        *CLEAN_ROWS,
        ["", "Median", *[1] * 6],
        ["", "Min", *[0] * 6],
        ["", "Max", *MAX_SCORES],
    ],
    "a footnote": [*CLEAN_ROWS, [], ["", "", "Marked on 3 March"]],
    "header repeated": [
        HEADER,
        *STUDENT_ROWS[:10],
        ["", "Average", *MEANS],
        [],
        HEADER,
        *STUDENT_ROWS[10:],
    ],
    "topics above": [["", "", "Algebra", "", "", "Graphs"], *CLEAN_ROWS],
    "topics below": [HEADER, ["", "", *TOPIC_HEADER[2:]], *STUDENT_ROWS],
    "units below": [HEADER, ["(text)", "(text)", "(pts)", "(pts)", *["(b)"] * 4], *STUDENT_ROWS],
    "merged headings": [
        ["id", "name", "1", "", "2", "3", "", "4"],
        ["", "", "a", "b", "", "a", "b", ""],
        *STUDENT_ROWS,
    ],
    "students in columns": list(zip(*CLEAN_ROWS, strict=True)),
    "headings in another language": [CZECH_HEADER, *STUDENT_ROWS],
    "no headings for people": [["", "", *HEADER[2:]], *STUDENT_ROWS],
    "family and given names": [
        ["id", "Surname", "First name", *HEADER[2:]],
        *([row[0], *row[1].split()[::-1], *row[2:]] for row in STUDENT_ROWS),
    ],
    "absent in Hungarian": [*CLEAN_ROWS, ["030", "Kiss Pál", "hiányzott"]],
    "absent with a total": insert_column(
        "Sum", [*TOTALS, 0], rows=[*CLEAN_ROWS, ["30", "A", *"-" * 6]]
    ),
}


@pytest.mark.parametrize("delimiter", ",;\t")
@pytest.mark.parametrize("layout", EQUIVALENT_LAYOUTS)
def test_equivalent_layouts_parse_to_same_scores(layout, delimiter):
    assert_matches_sample(parse_sheet_rows(EQUIVALENT_LAYOUTS[layout], delimiter))


@pytest.mark.parametrize(
    "layout", [layout for layout in EQUIVALENT_LAYOUTS if layout.startswith("maxima")]
)
def test_stated_max_scores_are_parsed(layout):
    assert [
        item.max_score for item in parse_sheet_rows(EQUIVALENT_LAYOUTS[layout]).items
    ] == MAX_SCORES


@pytest.mark.parametrize("headings", [TOPIC_HEADER[2:], list("123456"), list("abcdef")])
def test_topic_digit_and_letter_headings_are_items(headings):
    rows = insert_column("Yhteensä", TOTALS, rows=[[*HEADER[:2], *headings], *STUDENT_ROWS])
    rows = insert_column("Osuus", np.round(TOTALS / 0.12), rows=rows)
    assert_matches_sample(parse_sheet_rows([["Test"], *rows]), headings=headings)


@pytest.mark.parametrize("item_format", ["M04105{}", "E{}", "Item{}", "{}"])
@pytest.mark.parametrize("student_format", ["s{:05}", "S{}", "{}"])
def test_title_row_does_not_trigger_transposition(item_format, student_format):
    headings = [item_format.format(number) for number in range(1, 7)]
    rows = [
        [student_format.format(number), *scores] for number, scores in enumerate(RESPONSE_MATRIX, 1)
    ]
    sheet = parse_sheet_rows([["Test 3"], [], ["student", *headings], *rows])
    np.testing.assert_array_equal(sheet.response_matrix, RESPONSE_MATRIX)


@pytest.mark.parametrize("item_format", ["E{}", "Q{}", "{}"])
def test_transposed_sheet_is_detected(item_format):
    rows = [
        [item_format.format(number), *scores] for number, scores in enumerate(RESPONSE_MATRIX.T, 1)
    ]
    sheet = parse_sheet_rows([["Test 3"], [], ["Question", *NAMES], *rows])
    assert sheet.ids == NAMES
    np.testing.assert_array_equal(sheet.response_matrix, RESPONSE_MATRIX)


@pytest.mark.parametrize("headings", [("2B", "name"), ("id", "2B"), ("No. 2024", "9c")])
def test_identity_columns_are_detected_under_item_like_headings(headings):
    sheet = parse_sheet_rows([[*headings, *HEADER[2:]], *STUDENT_ROWS])
    assert (sheet.issues, sheet.ids, sheet.names) == ((), IDS, NAMES)
    np.testing.assert_array_equal(sheet.response_matrix, RESPONSE_MATRIX)


def format_with_max_scores(row, cell_format="{}/{}"):
    return [cell_format.format(*pair) for pair in zip(row[2:], MAX_SCORES, strict=True)]


def test_score_slash_maximum_cells_are_parsed():
    sheet = parse_sheet_rows(
        [HEADER, *([*row[:2], *format_with_max_scores(row)] for row in STUDENT_ROWS)]
    )
    assert_matches_sample(sheet)
    assert [item.max_score for item in sheet.items] == MAX_SCORES


@pytest.mark.parametrize("fractions", [["1/2"], ["1/2"] * 15, ["1/4", "3/4"] * 6])
def test_fractional_scores_are_not_parsed_as_score_slash_maximum(fractions):
    sheet = parse_sheet_rows(insert_column("5", (fractions + ["0", "1"] * 10)[:20]))
    assert f"“{fractions[0]}”" in str(sheet.issues[0].message)


@pytest.mark.parametrize(
    ("score_heading", "feedback_heading", "cell_format"),
    [("Points - {}", "Feedback - {}", "{}"), ("{} [Score]", "{} [Feedback]", "{}.00 / {}")],
)
def test_quiz_export_answer_columns_are_ignored(score_heading, feedback_heading, cell_format):
    prompts = [f"What is {number} - 1?" for number in range(2, 8)]
    rows = [
        HEADER[:2]
        + [
            heading.format(prompt)
            for prompt in prompts
            for heading in ("{}", score_heading, feedback_heading)
        ]
    ]
    for index, row in enumerate(STUDENT_ROWS):
        cells = [
            cell
            for score in format_with_max_scores(row, cell_format)
            for cell in (index % 3, score, "")
        ]
        rows.append(row[:2] + cells)
    assert_matches_sample(parse_sheet_rows(rows), headings=list(map(score_heading.format, prompts)))


def test_ids_fall_back_to_names():
    rows = insert_column("No.", range(1, 21), 0, [row[1:] for row in CLEAN_ROWS])
    assert_matches_sample(parse_sheet_rows(rows), ids=NAMES)
    rows = [HEADER[1:], ["Elérhető pont", *MAX_SCORES], *(row[1:] for row in STUDENT_ROWS)]
    assert_matches_sample(parse_sheet_rows(rows), ids=NAMES)


def test_long_format_is_reported():
    rows = [
        [row[0], *pair] for row in STUDENT_ROWS for pair in zip(HEADER[2:], row[2:], strict=True)
    ]
    (issue,) = parse_sheet_rows([["student", "item", "score"], *rows]).issues
    assert "a row for each answer" in str(issue.message)


@pytest.mark.parametrize("row", [1, 3, 20])
def test_named_student_without_id_is_accepted(row):
    ids = [*IDS[: row - 1], NAMES[row - 1], *IDS[row:]]
    assert_matches_sample(parse_sheet_rows(replace_cell(row, 0, "")), ids=ids)


def test_top_scorer_without_id_is_not_max_score_row():
    rows = [HEADER, ["", *STUDENT_ROWS[11][1:]], *STUDENT_ROWS[:11], *STUDENT_ROWS[12:]]
    assert parse_sheet_rows(rows).ids[0] == NAMES[11]


def test_ids_fall_back_to_row_numbers():
    sheet = parse_sheet_rows([row[2:] for row in CLEAN_ROWS])
    assert sheet.ids == [str(number) for number in range(1, 21)]
    np.testing.assert_array_equal(sheet.response_matrix, RESPONSE_MATRIX)


@pytest.mark.parametrize("name", ["Max", "Min", "NA"])
@pytest.mark.parametrize("row", [1, 10, 20])
@pytest.mark.parametrize("first_column", [0, 1])
def test_students_named_like_statistics_are_kept(name, row, first_column):
    sheet = parse_sheet_rows([cells[first_column:] for cells in replace_cell(row, 1, name)])
    assert sheet.names[row - 1] == name
    np.testing.assert_array_equal(sheet.response_matrix, RESPONSE_MATRIX)


@pytest.mark.parametrize("index", [2, 4, None])
def test_ambiguous_numeric_column_requires_role(index):
    rows = insert_column("Kollégista", FLAGS, index)
    (issue,) = parse_sheet_rows(rows).issues
    assert issue.kind is IssueKind.ROLE
    assert "Kollégista" in str(issue.message)
    assert len(parse_sheet_rows(rows, roles={issue.cell[1]: ColumnRole.ITEM}).items) == 7
    assert_matches_sample(
        parse_sheet_rows(rows, roles_by_heading={"kollégista": ColumnRole.COVARIATE})
    )
    assert_matches_sample(parse_sheet_rows(rows, q_matrix_items=tuple(HEADER[2:])))
    assert len(parse_sheet_rows(rows, q_matrix_items=(*HEADER[2:], "Kollégista")).items) == 7


def test_item_named_like_statistic_requires_role():
    sheet = parse_sheet_rows(replace_cell(0, 4, "Mean", [TOPIC_HEADER, *STUDENT_ROWS]))
    assert [(issue.kind, issue.cell) for issue in sheet.issues] == [(IssueKind.ROLE, (0, 4))]


def test_bonus_column_is_item():
    assert parse_sheet_rows(insert_column("Bonus", FLAGS)).items[-1].heading == "Bonus"


@pytest.mark.parametrize(
    ("rows", "expected_address"),
    [
        (replace_cell(3, 4, "l"), "E4"),
        (replace_cell(3, 4, "-1"), "E4"),
        (replace_cell(3, 4, "1?"), "E4"),
        (replace_cell(3, 4, "inf"), "E4"),
        (replace_cell(3, 4, "#REF!"), "E4"),
        (replace_cell(3, 4, "22"), "E4"),
        (replace_cell(3, 2, "99"), "C4"),
        (replace_cell(3, 1, "", replace_cell(3, 0, "")), "A4"),
        ([*CLEAN_ROWS, ["", "Módusz", 1, 1, 0, 0, 1, 1]], "A22"),
        (replace_cell(0, 3, "1A"), "C1"),
        (replace_cell(0, 3, ""), "D1"),
        (replace_cell(1, 3, "two", EQUIVALENT_LAYOUTS["maxima in Hungarian"]), "D2"),
        ([HEADER, *STUDENT_ROWS[:4], [*STUDENT_ROWS[4], "5"], *STUDENT_ROWS[5:]], "I6"),
        ([["Title"], [], *replace_cell(3, 4, "x")], "E6"),
        (list(zip(*replace_cell(3, 4, "x"), strict=True)), "D5"),
    ],
)
def test_issue_names_invalid_cell_address(rows, expected_address):
    assert expected_address in str(parse_sheet_rows(rows).issues[0].message)


def test_correction_resolves_issue():
    (issue,) = read_sheet_file("refuse-typo.csv").issues
    assert_matches_sample(read_sheet_file("refuse-typo.csv", corrections={issue.cell: " 0 "}))


def test_blanks_without_zeros_require_blank_policy():
    assert [issue.kind for issue in read_sheet_file("refuse-blank-or-zero.csv").issues] == [
        IssueKind.BLANK
    ]
    assert_matches_sample(
        read_sheet_file("refuse-blank-or-zero.csv", blank_policy=BlankPolicy.ZERO)
    )
    sheet = read_sheet_file("refuse-blank-or-zero.csv", blank_policy=BlankPolicy.MISSING)
    np.testing.assert_array_equal(np.isnan(sheet.response_matrix), RESPONSE_MATRIX == 0)


def test_absent_cell_stays_missing_under_zero_policy():
    sheet = parse_sheet_rows(
        replace_cell(1, 2, "n/a", replace_cell(1, 3, "")), blank_policy=BlankPolicy.ZERO
    )
    np.testing.assert_array_equal(sheet.response_matrix[0, :2], [np.nan, 0])


@pytest.mark.parametrize(
    ("text", "expected_score"), [("1,5", 1.5), ("1½", 1.5), (".5", 0.5), ("✓", 1)]
)
def test_score_notations_are_parsed(text, expected_score):
    assert parse_sheet_rows(replace_cell(1, 4, text), ";").response_matrix[0, 2] == expected_score


def test_headerless_sheet_requires_explicit_option():
    assert "No row names the questions" in str(parse_sheet_rows(STUDENT_ROWS).issues[0].message)
    assert_matches_sample(
        parse_sheet_rows(STUDENT_ROWS, header_row=NO_HEADER),
        headings=[f"Column {letter}" for letter in "CDEFGH"],
    )


@pytest.mark.parametrize("student_index", range(20))
def test_single_student_sheet_is_parsed(student_index):
    sheet = parse_sheet_rows([HEADER, STUDENT_ROWS[student_index]])
    assert (sheet.ids, sheet.issues) == ([IDS[student_index]], ())
    np.testing.assert_array_equal(sheet.response_matrix, RESPONSE_MATRIX[[student_index]])


@pytest.mark.parametrize("student_count", [3, 6, 12, 30])
def test_simulated_rows_and_columns_are_not_classified_as_totals(student_count):
    rng = np.random.default_rng(student_count)
    for _ in range(40):
        ability = rng.random((student_count, 1))
        response_matrix = rng.binomial(rng.integers(1, 5, 10), ability ** rng.uniform(0.3, 3, 10))
        rows = [[f"s{number}", *scores] for number, scores in enumerate(response_matrix)]
        sheet = parse_sheet_rows([["student", *(f"Q{number}" for number in range(1, 11))], *rows])
        np.testing.assert_array_equal(sheet.response_matrix, response_matrix)


def test_import_report_describes_columns_and_rows():
    sheet = read_sheet_file("same-markbook.xlsx")
    assert list(map(str, [*describe_columns(sheet), *describe_rows(sheet)])) == [
        "Questions: 1a, 1b, 2, 3a, 3b, 4.",
        "Student's id: ID.",
        "Name: Name.",
        "Not used: Total, % (worked out from the marks).",
        "Maximum points: row 4.",
        "Not students: row 26.",
    ]


CELLS = st.sampled_from(
    [
        "",
        "0",
        "1",
        "2",
        "22",
        "id",
        "name",
        "Max",
        "Total",
        "Q1",
        "a",
        "Jan Král",
        "/2",
        "0.33",
        "x:",
    ]
)


@settings(max_examples=150)
@given(st.lists(st.lists(CELLS, max_size=6), min_size=1, max_size=8))
def test_arbitrary_grid_yields_scores_or_issues(rows):
    try:
        sheet = parse_sheet_rows(rows)
    except UserError:
        assert not any(map(any, rows))
    else:
        assert sheet.issues or np.isfinite(sheet.response_matrix).any(axis=1).all()
