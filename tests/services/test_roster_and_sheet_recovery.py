"""Namesakes stay distinct, PINs stay unique, and a mended score sheet is stored once."""

from contextlib import closing
from dataclasses import replace

import numpy as np
import pytest

from cat_desktop.services.content_repository import ModelChoice
from cat_desktop.services.monitoring import get_student_statuses
from cat_desktop.services.paper_results import PaperResults
from cat_desktop.services.results.class_results import ClassResults
from cat_desktop.services.results.records_export import load_all_results
from cat_desktop.services.results.student_results import StudentResults
from cat_desktop.services.school import School
from cat_desktop.storage.rows import Assignment, Attempt, Response
from tests.support.classroom import answer_item, create_classroom, start_session

pytestmark = pytest.mark.recovery


def test_namesakes_are_distinct_in_every_report(school):
    assignment, _ = create_classroom(school, student_count=0)
    students = [school.classes.add_student(assignment.class_id, "Jan Novák") for _ in range(2)]
    sessions = [start_session(school, assignment, student) for student in students]
    for session in sessions:
        answer_item(session)
    for names in (
        [status.name for status in get_student_statuses(school, assignment)],
        [row.name for row in ClassResults(school, assignment.id).participants],
        [StudentResults(school, session.attempt_id).name for session in sessions],
        [row.student_name for row in load_all_results(school)[0]],
    ):
        assert names == ["Jan Novák (1)", "Jan Novák (2)"]


@pytest.mark.parametrize("first_number", [1, 101])
@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("Bo Jan1 Jan2 Zoe", "Al Bo Jan1 Jan2 Zoe"),
        ("Al Bo Jan1 Jan2 Zoe", "Bo Jan1 Jan2 Zoe"),
        ("Al Jan1 Bo Jan2 Zoe", "Al Bo Jan2 Zoe"),
        ("Al Bo Jan2 Zoe", "Al Jan1 Bo Jan2 Zoe"),
    ],
)
def test_shifted_numbers_do_not_swap_namesakes(school, before, after, first_number):
    class_id = school.classes.create_class("2B").id

    def import_list(people):
        """Return the student id of each person. The digit after a name is not imported."""
        person_by_number = {
            str(number): person for number, person in enumerate(people.split(), first_number)
        }
        entries = [(person.rstrip("12"), number) for number, person in person_by_number.items()]
        school.classes.add_students(class_id, entries)
        students = school.classes.list_students(class_id)
        return {
            person_by_number[row.external_id]: row.id
            for row in students
            if row.external_id in person_by_number
        }

    ids_before, ids_after = import_list(before), import_list(after)
    assert sorted(ids_after) == sorted(after.split())
    assert all(ids_before.get(person, row_id) == row_id for person, row_id in ids_after.items())
    assert len(school.classes.list_students(class_id)) == len(ids_before | ids_after)


def test_pins_are_unique_in_a_class():
    classes = School().classes
    # With independent PINs, 600 students have a duplicate with probability over 0.9999.
    entries = [(f"Student {index}", "") for index in range(600)]
    students = classes.add_students(classes.create_class("2B").id, entries)
    assert len({student.pin for student in students}) == 600


def test_duplicate_pins_are_replaced_on_opening_and_on_moving(tmp_path):
    with closing(School(tmp_path / "records.sqlite")) as school:
        class_ids = [school.classes.create_class(name).id for name in "AB"]
        students = [school.classes.add_student(class_ids[index], "Ada") for index in (0, 0, 1)]
        for student in students:
            school.database.update(student, pin="1234")
    with closing(School(tmp_path / "records.sqlite")) as school:
        school.classes.move_students([students[2].id], class_ids[0])
        pins = [school.classes.get_student(student.id).pin for student in students]
        assert (pins[0], len(set(pins))) == ("1234", 3)
        reissued = school.classes.list_reissued_pin_students(class_ids[0])
        assert {row.id for row in reissued} == {row.id for row in students[1:]}


def create_sheet(school, seed, row_count=20):
    bank = school.content.get_bank("fractions")
    model = school.content.bind_model(ModelChoice(), bank)
    is_correct = np.random.default_rng(seed).random((row_count, len(bank.items))) < 0.6
    scores = is_correct * np.array([item.max_score for item in bank.items], float)
    labels = [f"Student {row}" for row in range(row_count)]
    return PaperResults("Autumn", bank, model, "", scores, labels, [None] * row_count)


def mend_cell(sheet):
    scores = sheet.response_matrix.copy()
    scores[1, 2] = 0 if scores[1, 2] else sheet.bank.items[2].max_score
    return replace(sheet, response_matrix=scores)


def load_pool(school, sheet):
    return school.papers.load_scores(
        "fractions", sheet.model.blueprint.items, "paper"
    ).response_matrix


@pytest.mark.parametrize(("row_count", "title"), [(20, "Autumn"), (20, "Copy"), (2, "Autumn")])
def test_mended_sheet_updates_the_first_assignment(school, row_count, title):
    sheet, resit = (create_sheet(school, seed, row_count) for seed in (0, 1))
    first, second = map(school.papers.save_results, (sheet, resit))
    assert first.id != second.id
    estimates = school.database.find(Attempt)[1].skill_estimates
    for revision in (replace(mend_cell(sheet), title=title), sheet):
        assert school.papers.save_results(revision).id == first.id
        expected = np.vstack([revision.response_matrix, resit.response_matrix])
        np.testing.assert_array_equal(load_pool(school, sheet), expected)
        assert (school.database.find(Attempt)[1].skill_estimates == estimates) == (
            revision is sheet
        )


def test_revised_sheet_keeps_corrections_and_adds_late_rows(school):
    sheet = create_sheet(school, 0, 22)
    school.papers.save_results(
        replace(
            sheet,
            response_matrix=sheet.response_matrix[:20],
            labels=sheet.labels[:20],
            student_ids=[None] * 20,
        )
    )
    school.corrections.void_responses(school.database.find(Response)[:1])
    revision = replace(mend_cell(sheet), labels=[*sheet.labels[:5], "Renamed", *sheet.labels[6:]])
    school.papers.save_results(revision)
    expected = revision.response_matrix.copy()
    expected[0, 0] = np.nan
    np.testing.assert_array_equal(load_pool(school, sheet), expected)
    assert len(school.database.find(Assignment)) == 1
    assert school.database.find(Attempt)[5].label == "Renamed"
