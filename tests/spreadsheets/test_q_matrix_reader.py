import pytest

from cat_desktop.common.messages import UserError
from cat_desktop.spreadsheets.q_matrix_reader import parse_q_matrix
from cat_desktop.spreadsheets.reader import parse_pasted_text

ITEMS = ["1a", "1b", "2", "3"]
EXPECTED_SKILLS = {
    "1a": {"slope"},
    "1b": {"slope", "graphs"},
    "2": {"graphs"},
    "3": {"slope", "roots"},
}
GRID = "item,slope,graphs,roots\n1a,1,0,0\n1b,1,1,0\n2,0,1,0\n3,1,0,1\n"
LAYOUTS = {
    "grid": GRID,
    "ticks": "Question;slope;graphs;roots\n1a;x;;\n1b;✓;X;\n2;;yes;\n3;x;-;x",
    "title and totals": f"Skills of test 3\n\n{GRID}Total,3,2,1",
    "no corner": GRID.removeprefix("item"),
    "items across": "skill,1a,1b,2,3\nslope,1,1,0,1\ngraphs,0,1,1,0\nroots,0,0,0,1",
    "other names and order": "item,slope,graphs,roots\nQ3,1,0,1\nQ2,0,1,0\nQ1 (B),1,1,0\nq1a,1,0,0",
    "other columns": "#,item,about,max,slope,graphs,roots,count\n1,1a,Find it,1,1,0,0,1\n"
    "2,1b,Draw it,1,1,1,0,2\n3,2,Read it,2,0,1,0,1\n4,3,Solve it,1,1,0,1,2",
    "list": "item,skills\n1a,slope\n1b,slope; graphs\n2,Graphs\n3,slope;roots",
    "list with commas": 'item,about,skills\n1a,A,slope\n1b,B,"slope, graphs"\n'
    '2,C,graphs\n3,D,"slope,roots"',
    "list across cells": "item,skills\n1a,slope\n1b,slope,graphs\n2,graphs\n3,slope,roots",
    "list without headings": "1a,slope\n1b,slope,graphs\n2,graphs\n3,slope,roots",
    "list on several lines": 'item,skills\n1a,slope\n1b,"slope\ngraphs"\n'
    '2,graphs\n3,"slope\nroots"',
    "list with colons": "1a: slope\n1b: slope, graphs\n2: graphs\n3: slope, roots",
    "a row for each pair": "item,skill\n1a,slope\n1b,slope\n1b,graphs\n2,graphs\n3,slope\n3,roots",
    "a row for each skill": 'skill,items\nslope,"1a, 1b, 3"\ngraphs,"1b, 2"\nroots,3',
}


def parse_text(text):
    return parse_q_matrix([parse_pasted_text("skills", text)], ITEMS)


@pytest.mark.parametrize("layout", LAYOUTS)
def test_all_layouts_parse_to_same_q_matrix(layout):
    skill_map = parse_text(LAYOUTS[layout])
    assert skill_map.skills == ("slope", "graphs", "roots")
    assert {
        item: set(skills) for item, skills in skill_map.skills_by_item.items()
    } == EXPECTED_SKILLS


@pytest.mark.parametrize(
    ("text", "expected_message"),
    [
        (GRID.replace("2,0,1,0", "2,0,l,0"), "cell C4 holds “l”"),
        (GRID.replace("2,0,1,0", "2,0,2,0"), "cell C4 holds “2”"),
        (GRID.replace("2,0,1,0", "2,0,2,0").replace("1b,1,1", "1b,1,2"), "cell C3 holds “2”"),
        (GRID + "1a,0,0,1", "cells A2 and A6"),
        (GRID.replace("graphs", ""), "needs a heading"),
        ("item,a\nE1,1", "names none of the questions"),
        ("item\n1a\n1b", "gives no skills"),
    ],
)
def test_invalid_q_matrix_error_names_cause(text, expected_message):
    with pytest.raises(UserError, match=expected_message):
        parse_text(text)


def test_notes_list_ignored_columns_and_items():
    notes = " ".join(map(str, parse_text(LAYOUTS["other columns"] + "\n5,9,New,1,1,0,0,1").notes))
    assert "Not taken as skills: #, about, max, count." in notes
    assert "without marks: 9." in notes
