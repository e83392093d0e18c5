import numpy as np
import pytest

from cat_desktop.cli.arguments import build_parser
from cat_desktop.cli.teacher.score_options import load_score_data
from cat_desktop.score_data.pipeline import ScorePipeline
from cat_desktop.score_data.sheet_pooling import pool_sheets
from cat_desktop.spreadsheets.q_matrix_reader import SkillMap
from tests.support.sample_sheets import (
    HEADER,
    NAMES,
    RESPONSE_MATRIX,
    SHEETS_DIRECTORY,
    STUDENT_ROWS,
    parse_sheet_rows,
    read_sheet_file,
)

TOPICS = ["Slope", "Slope", "Area", "Ratio", "Area", "Ratio"]
TOPIC_ROW = ["", "Topic", *TOPICS]
MAX_ROW = ["", "Max mark", 1, 1, 2, 2, 2, 4]
AO_ROW = ["", "AO", "AO1", "AO1", "AO2", "AO3", "AO1", "AO2"]
QUESTION_ROW = ["", "Question", *HEADER[2:]]
BENCHMARKS = [0.7, 0.6, 1.2, 1.1, 0.9, 2.3]
LAYOUTS = {
    "above": [TOPIC_ROW, HEADER, *STUDENT_ROWS],
    "below": [HEADER, TOPIC_ROW, AO_ROW, MAX_ROW, *STUDENT_ROWS],
    "footer": [HEADER, *STUDENT_ROWS, [], TOPIC_ROW],
    "beside a title": [["Autumn test", "Topic:", *TOPICS], HEADER, *STUDENT_ROWS],
    "stacked": [QUESTION_ROW, TOPIC_ROW, AO_ROW, MAX_ROW, HEADER[:2], *STUDENT_ROWS],
    "stacked, topics first": [TOPIC_ROW, QUESTION_ROW, MAX_ROW, HEADER[:2], *STUDENT_ROWS],
    "stacked, with percentages": [
        QUESTION_ROW,
        TOPIC_ROW,
        ["", "National %", *(f"{percent}%" for percent in range(31, 37))],
        HEADER[:2],
        *STUDENT_ROWS,
    ],
    "question texts": [["", "Question", *"UVWXYZ"], TOPIC_ROW, HEADER, *STUDENT_ROWS],
    "remark beside maxima": [HEADER, TOPIC_ROW, [*MAX_ROW, "checked"], *STUDENT_ROWS],
    "with strands": [["", "Strand", *"AABBBB"], TOPIC_ROW, HEADER, *STUDENT_ROWS],
    "numeric objectives": [HEADER, ["", "AO", 1, 1, 2, 3, 1, 2], TOPIC_ROW, *STUDENT_ROWS],
    "unknown labels": [HEADER, TOPIC_ROW, ["", "Zdroj", *"xyxyzz"], AO_ROW, *STUDENT_ROWS],
    "transposed": list(zip(["id", "name", *HEADER[2:]], TOPIC_ROW, *STUDENT_ROWS, strict=True)),
    "benchmark": [HEADER, TOPIC_ROW, ["", "Similar centres", 1, 1, 1, 1, 1, 2], *STUDENT_ROWS],
    "unknown benchmark": [HEADER, MAX_ROW, ["", "England", *BENCHMARKS], *STUDENT_ROWS, TOPIC_ROW],
}


@pytest.mark.parametrize("layout", LAYOUTS)
def test_topic_row_gives_skills_and_other_label_rows_are_excluded(layout):
    sheet = parse_sheet_rows(LAYOUTS[layout])
    assert [str(issue.message) for issue in sheet.issues] == []
    assert ([item.heading for item in sheet.items], sheet.names) == (HEADER[2:], NAMES)
    assert sheet.item_skills == [(topic,) for topic in TOPICS]
    np.testing.assert_array_equal(sheet.response_matrix, RESPONSE_MATRIX)


@pytest.mark.parametrize(
    ("cells", "expected"),
    [
        (["A", "", "", "B", "", "C"], ["A", "A", "A", "B", "B", "C"]),
        (["A", "A", "", "B", "-", "C"], ["A", "A", "", "B", "", "C"]),
        (["A; B", "A, C", "D, E", "A + C", "B\nC", "A"], ["A&B", "A&C", "D, E", "A&C", "B&C", "A"]),
    ],
)
def test_topic_cells_may_be_merged_empty_or_lists(cells, expected):
    sheet = parse_sheet_rows([HEADER, ["", "Skills", *cells], *STUDENT_ROWS])
    assert ["&".join(skills) for skills in sheet.item_skills] == expected


def test_distinct_topics_do_not_replace_numeric_headings():
    rows = [["Topic", *"UVWXYZ"], ["Question", *range(1, 7)], *(row[1:] for row in STUDENT_ROWS)]
    sheet = parse_sheet_rows(rows)
    assert ([item.heading for item in sheet.items], sheet.names) == (list("123456"), NAMES)


def test_topic_column_of_a_sheet_with_a_row_per_question():
    rows = [["1a", "Ratio", 2, 1, 0, 2], ["2", "Area", 4, 3, 1, 1], ["3", "Area", 1, 1, 0, 1]]
    sheet = parse_sheet_rows([["Question", "Topic", "Max", *NAMES[:3]], *rows])
    assert (sheet.names, sheet.item_skills) == (NAMES[:3], [("Ratio",), ("Area",), ("Area",)])


def test_surnames_that_resemble_labels_are_students():
    rows = [["Ao", "Li", 1, 0, 1], ["Key", "Jo", 0, 1, 1], ["Mean", "Sok", 1, 1, 0]]
    sheet = parse_sheet_rows([["Surname", "Forename", "Q1", "Q2", "Q3"], *rows])
    assert sheet.names == ["Li Ao", "Jo Key", "Sok Mean"]


@pytest.mark.parametrize("name", ["national-average.csv", "qla-ao-row.csv"])
def test_exam_board_sheet_has_only_students_and_questions(name):
    sheet = read_sheet_file(f"score-sheets/{name}")
    assert not sheet.issues
    assert (len(sheet.names), sheet.names[0]) == (12, "Ada Arden")
    assert [item.max_score for item in sheet.items] == [2, 2, 2, 2]
    assert sheet.response_matrix[0].tolist() == [0, 2, 0, 2]


@pytest.mark.parametrize("name", ["topics-mixed-class.csv", "topics-weak-class.csv"])
def test_topic_row_equals_skills_file(name):
    directory = SHEETS_DIRECTORY / "score-sheets"
    command = ["fit", str(directory / name), "--out", "unused"]
    from_row, from_file = (
        load_score_data(build_parser().parse_args(command + options))
        for options in ([], ["--skills", str(directory / "topics-skills.csv")])
    )
    assert from_row.blueprint.skills == ("Percentages", "Ratio", "Angles", "Area", "Pythagoras")
    assert from_row.blueprint.items == from_file.blueprint.items


def test_edited_skills_outlast_the_topic_row():
    pool, pipeline = pool_sheets([parse_sheet_rows(LAYOUTS["above"])]), ScorePipeline(None)
    pipeline.apply_skills(pool, SkillMap(("Graphs",), {HEADER[2]: ("Graphs",)}))
    items = pipeline.build_score_data(pool).blueprint.items
    assert [item.skills for item in items[:2]] == [("Graphs",), ("Slope",)]
