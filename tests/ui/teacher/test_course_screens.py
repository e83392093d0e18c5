import subprocess

import pytest
from PySide6.QtCore import Qt

from cat_desktop.common.progress import ignore_progress
from cat_desktop.services.results.class_results import ClassResults
from cat_desktop.services.results.percentile_ranks import PercentileRanker
from cat_desktop.ui.teacher.assignment_form import AssignmentFormPage
from cat_desktop.ui.teacher.calibration.item_mapping_table import FIRST_SKILL_COLUMN
from cat_desktop.ui.teacher.calibration.wizard import CalibrationWizard
from cat_desktop.ui.teacher.editor.paper_export import PaperTestConfig, write_paper_test
from cat_desktop.ui.teacher.results import pdf_reports
from cat_desktop.ui.teacher.results.class_page import ClassResultsPage
from cat_desktop.ui.teacher.results.course_map_view import CourseMapView
from cat_desktop.ui.teacher.results.student_page import StudentResultsPage
from tests.support.classroom import answer_all_items, start_session
from tests.support.graded_bank import STRANDS, build_graded_bank, create_placement_test
from tests.support.ui import wizard_driver
from tests.support.ui.dashboard_driver import accept_dialog, handle_dialogs
from tests.support.ui.driver import activate_window, click, press_keys, type_text


def read_pages(path):
    return subprocess.check_output(["pdftotext", "-raw", path, "-"], text=True).split("\f")[:-1]


@pytest.fixture
def form(qtbot, school):
    school.content.save_bank(build_graded_bank())
    page = AssignmentFormPage(school)
    qtbot.addWidget(page)
    wizard_driver.select_option(activate_window(page).bank_box, "graded")
    return page


def test_topic_test_is_chosen_by_keyboard_and_printed(form):
    for query in ("alg 9", "geometry 12"):
        form.skill_tree.search_edit.clear()
        form.skill_tree.search_edit.setFocus()
        type_text(query)
        press_keys(Qt.Key.Key_Return, Qt.Key.Key_Space)
    config = form.build_assignment_config()
    assert config.adaptive_config.skills == ("algebra9", "geometry12")
    assert config.title == "Algebra 9; Geometry 12"
    assert "Builds on: Geometry 11" in form.skill_tree.details_label.text()

    def check_paper(dialog):
        skill_ids = [item_id.split("-")[0] for item_id in dialog.build_config().item_ids]
        assert skill_ids == ["algebra9"] * 4 + ["geometry12"] * 4
        dialog.reject()

    with handle_dialogs(check_paper):
        click(form.print_button)


def test_strand_box_ticks_only_the_listed_levels(form):
    tree = form.skill_tree
    wizard_driver.select_option(tree.min_level_box, 8.0)
    wizard_driver.select_option(tree.max_level_box, 9.0)
    tree.view.topLevelItem(1).setCheckState(0, Qt.CheckState.Checked)
    assert tree.get_checked_ids() == ("algebra8", "algebra9")
    assert tree.view.topLevelItem(1).text(0) == "Algebra (2 of 6)"


@pytest.mark.parametrize(("is_duplex", "expected"), [(True, [0, 2, 4]), (False, [0, 1, 2])])
def test_duplex_versions_start_on_a_front_page(tmp_path, is_duplex, expected):
    config = PaperTestConfig("Quiz", ["number7-1"], 3, 0, is_duplex=is_duplex)
    pages = read_pages(write_paper_test(build_graded_bank(), config, tmp_path) / "Test.pdf")
    assert [index for index, text in enumerate(pages) if "Name" in text] == expected
    assert len(pages) == expected[-1] + 1


def test_placement_results_are_mapped_on_screen_and_in_pdfs(qtbot, school, tmp_path):
    assignment, students = create_placement_test(school)
    session = start_session(school, assignment, students[0])
    answer_all_items(session)
    ranker = PercentileRanker(school)
    class_page = ClassResultsPage(ClassResults(school, assignment.id), ranker)
    student_page = StudentResultsPage(school, ranker, session.attempt_id, [], 1)
    for page in (class_page, student_page):
        qtbot.addWidget(page)
        assert page.findChild(CourseMapView).table.item(1, 0).text() == "(✓) Number 7"
    assert student_page.results.predict_paper_score().item_count == 30
    assert tuple(bar.name for bar in student_page.results.estimate_history[-1]) == STRANDS
    for document in (
        pdf_reports.build_class_report(class_page.results, ignore_progress),
        pdf_reports.build_student_report(student_page.results, ranker, ignore_progress),
    ):
        document.save(tmp_path / "report.pdf")
        text = "".join(read_pages(tmp_path / "report.pdf"))
        assert "Ready to learn" in text
        assert "Geometry 12" in text


def test_own_questions_are_tagged_from_their_topics(qtbot, school, tmp_path):
    school.content.save_bank(build_graded_bank())
    rows = "".join(f"Student {n},{n % 2},{n // 2 % 2},{n // 3 % 2}\n" for n in range(8))
    path = tmp_path / "marks.csv"
    path.write_text(f"Name,Q1,Q2,Q3\nTopic,Numbers,Algebra,Algebra\n{rows}")
    wizard = CalibrationWizard(school)
    qtbot.addWidget(wizard, before_close_func=CalibrationWizard.hide)
    wizard_driver.drop_files(activate_window(wizard), path)
    step = wizard.items_step
    wizard_driver.go_to_step(wizard, step)
    wizard_driver.select_option(step.bank_box, "graded")
    assert not step.isComplete()

    def choose_suggestion(dialog):
        dialog.suggestion_boxes["algebra9"].click()
        dialog.same_topic_box.click()
        accept_dialog(dialog)

    with handle_dialogs(choose_suggestion):
        wizard_driver.click_cell(step.table, 1, FIRST_SKILL_COLUMN)
    step.suggestions_button.click()
    skills = [item.skills for item in wizard.state.build_score_data().blueprint.items]
    assert skills == [("number7",), ("algebra9",), ("algebra9",)]
    assert step.isComplete()
