import time

import pytest

from cat_desktop.services.results.class_results import ClassResults
from cat_desktop.services.results.markbook import Markbook
from cat_desktop.services.results.response_matrices import get_grid_estimate
from cat_desktop.storage.rows import Response
from tests.support.classroom import create_classroom
from tests.support.completed_assignment import create_class_with_students, run_attempt
from tests.support.topic_papers import NAN, save_topic_paper

DAY_SECONDS = 24 * 3600


def get_verdicts(markbook, row):
    results = (markbook.get_current_result(row, column) for column in range(2))
    return [result and result.estimate.verdict for result in results]


def test_current_result_is_the_newest_with_a_verdict(school):
    students = create_class_with_students(school, "9A", ["Ann Ash", "Bo Birch", "Cy Cole"])
    now = time.time()
    # Saved out of date order. The newest has one Area response, too few for a verdict.
    save_topic_paper(school, "Spring", [[2] * 6 + [0] + [NAN] * 5], students[:1], now)
    save_topic_paper(
        school, "Autumn", [[0] * 6 + [2] * 6, [2] * 12], students[:2], now - 90 * DAY_SECONDS
    )
    markbook = Markbook(school)
    assert markbook.skill_names == ["Ratio", "Area"]
    assert [get_verdicts(markbook, row) for row in range(3)] == [
        ["mastered", "mastered"],
        ["mastered", "mastered"],
        [None, None],
    ]
    assert [markbook.get_current_result(0, column).assignment.title for column in (0, 1)] == [
        "Spring",
        "Autumn",
    ]
    assert [
        (result.assignment.title, result.estimate.score, result.estimate.verdict)
        for result in markbook.get_history(0, 0)
    ] == [("Spring", 12, "mastered"), ("Autumn", 0, "not-yet")]
    assert [counts.tolist() for counts in markbook.count_mastery([0, 1, 2])] == [[2, 2], [2, 2]]


def test_entries_equal_class_results_and_follow_corrections(school):
    assignment, students = create_classroom(school, student_count=2, length=12)
    attempt_id = run_attempt(school, assignment, students[0], [True] * 12)
    run_attempt(school, assignment, students[1], [True] * 3)

    def check_markbook():
        grid, markbook = ClassResults(school, assignment.id).grid, Markbook(school)
        assert not markbook.get_history(1), "an unfinished attempt is no result"
        expected = [get_grid_estimate(grid, 0, index) for index in range(len(grid.columns))]
        expected = [estimate for estimate in expected if estimate.response_count]
        actual = [result.estimate for result in markbook.get_history(0)]
        assert [(row.name, row.verdict, row.score) for row in actual] == [
            (row.name, row.verdict, row.score) for row in expected
        ]
        assert [row.value for row in actual] == pytest.approx([row.value for row in expected])
        return sum(row.score for row in actual)

    original_total = check_markbook()
    response = school.database.find(Response, attempt_id=attempt_id)[0]
    school.corrections.void_item(assignment.id, response.item_id, True)
    assert check_markbook() < original_total
    school.assignments.delete_assignment(assignment.id)
    assert Markbook(school).skill_names == []


def test_groupings_come_from_class_names_and_imported_columns(school):
    students = [
        create_class_with_students(school, class_name, [name])[0]
        for class_name, name in [("10A", "A A"), ("Year 9 Set 1", "B B"), ("Oak", "C C")]
    ]
    school.classes.set_covariates(students[0].id, {"SEN": "K"})
    school.classes.set_covariates(students[2].id, {"sen": "k", "Year group": "Y09"})
    _, by_year, by_sen = Markbook(school).groupings
    assert list(by_year.rows_by_name.items()) == [("9", [1, 2]), ("10", [0])]
    assert (by_sen.heading, by_sen.rows_by_name) == ("SEN", {"K": [0, 2], "": [1]})
