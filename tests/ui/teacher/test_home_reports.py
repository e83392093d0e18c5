"""Reports for home: their contents, their length and the teacher's comment."""

import shutil
import subprocess

import pytest

from cat_desktop.common.progress import ignore_progress
from cat_desktop.services.privacy.erasure import erase_students
from cat_desktop.services.report_comments import get_comment, set_comment
from cat_desktop.services.results.class_results import ClassResults
from cat_desktop.services.results.percentile_ranks import PercentileRanker
from cat_desktop.services.results.student_results import StudentResults
from cat_desktop.storage.rows import ReportComment
from cat_desktop.ui.core.widgets.page import Page
from cat_desktop.ui.teacher.results import export_tables, exports
from cat_desktop.ui.teacher.results.home_report_dialog import HomeReportDialog
from cat_desktop.ui.teacher.results.home_report_pdf import build_home_reports
from cat_desktop.ui.teacher.results.pdf_reports import build_student_report
from tests.support.classroom import answer_all_items, create_classroom, start_session
from tests.support.completed_assignment import (
    create_class_with_students,
    run_attempt,
    save_paper_results,
)
from tests.support.ui.dashboard_driver import accept_dialog, create_file_handler, handle_dialogs
from tests.support.ui.driver import wait_until

pytestmark = pytest.mark.skipif(not shutil.which("pdftotext"), reason="needs pdftotext")


def read_pages(path):
    command = ["pdftotext", "-raw", "-enc", "UTF-8", path, "-"]
    text = subprocess.run(command, capture_output=True, check=True, encoding="utf-8").stdout
    return [" ".join(page.split()) for page in text.split("\f")[:-1]]


@pytest.fixture
def print_reports(qapp, school, tmp_path):
    def print_pages(assignment, *attempt_ids):
        document = build_home_reports(school, assignment, attempt_ids, None, ignore_progress)
        document.save(tmp_path / "home.pdf")
        return read_pages(tmp_path / "home.pdf")

    return print_pages


@pytest.mark.parametrize("includes_rank", [False, True])
def test_class_pdf_has_a_page_each_with_its_own_comment(qtbot, school, tmp_path, includes_rank):
    students = create_class_with_students(school, "9A", [f"Student {n}" for n in range(12)])
    assignment = save_paper_results(school, [[1] * 4 + [0] * 4, [0] * 8] * 6, students)
    qtbot.addWidget(page := Page(""))

    def write_comment(dialog):
        assert not dialog.rank_box.isChecked()
        dialog.rank_box.setChecked(includes_rank)
        dialog.comment_input.setPlainText("Worked <b>hard</b> for $5 and $6.")
        dialog.table.selectRow(1)
        accept_dialog(dialog)

    with handle_dialogs(write_comment, create_file_handler(tmp_path / "home.pdf")):
        exports.save_home_reports(
            page, ClassResults(school, assignment.id), PercentileRanker(school)
        )
    wait_until(lambda: "Saved" in page.notice.text(), 60)
    first, *others = pages = read_pages(tmp_path / "home.pdf")
    assert [index for index, text in enumerate(pages) if "Marks:" in text] == list(range(0, 24, 2))
    assert first.startswith("Student 0 9A")
    assert "Marks: 4 of 8" in first
    strengths, _, next_steps = first.partition("What is next")
    assert "(4 of 4 marks)" in strengths
    assert "(0 of 4 marks)" in next_steps
    assert "Try these questions from the paper again" in next_steps
    assert "Worked <b>hard</b> for $5 and $6." in first
    assert not [text for text in others if "Worked" in text or "Student 0" in text]
    assert ("Ahead of" in first) == includes_rank


def test_comment_is_kept_on_close_edited_exported_and_erased(qtbot, school):
    assignment, (student,) = create_classroom(school, student_count=1, length=1)
    attempt_id = run_attempt(school, assignment, student, [True])
    for previous, text in (("", "First"), ("First", "Second")):
        qtbot.addWidget(dialog := HomeReportDialog(None, school, {attempt_id: student.name}))
        assert dialog.comment_input.toPlainText() == previous
        dialog.comment_input.setPlainText(text)
        dialog.reject()
    assert get_comment(school, attempt_id) == "Second"
    rows = export_tables.build_student_data_table(school, student.id).rows
    assert ("Teacher's comment", "Second") in [tuple(row[-2:]) for row in rows]
    erase_students(school, [student.id])
    assert school.database.find(ReportComment) == []


def test_example_has_no_key_until_solutions_are_released(school, print_reports, tmp_path):
    assignment, students = create_classroom(school, length=4)
    attempt_id = run_attempt(school, assignment, students[0], [False, True] * 2)
    (withheld,) = print_reports(assignment, attempt_id)
    school.assignments.set_solutions_released(assignment.id, True)
    (released,) = print_reports(assignment, attempt_id)
    assert "For example" in withheld
    assert released.count("Answer:") == withheld.count("Answer:") + 1
    results = StudentResults(school, attempt_id)
    build_student_report(results, PercentileRanker(school), ignore_progress).save(
        tmp_path / "a.pdf"
    )
    assert " ".join(read_pages(tmp_path / "a.pdf")).count("Right answer") == 4


def test_report_on_a_hurried_attempt_gives_no_advice(school, print_reports):
    assignment, students = create_classroom(school, length=6)
    (page,) = print_reports(assignment, run_attempt(school, assignment, students[0], [False] * 6))
    assert "Marks: 0 of" in page
    assert "does not show what Student 0 can do" in page
    assert "What is next" not in page


@pytest.mark.parametrize("is_correct", [True, False])
def test_placement_report_with_a_long_comment_fits_one_page(school, print_reports, is_correct):
    assignment, students = create_classroom(school, length=4, bank_id="course")
    session = start_session(school, assignment, students[0])
    answer_all_items(session, is_correct)
    set_comment(school, session.attempt_id, "A steady term. " * 60 + "The end.")
    (page,) = print_reports(assignment, session.attempt_id)
    assert "The end." in page
    assert ("I can" in page.partition("What is next")[0]) == is_correct
