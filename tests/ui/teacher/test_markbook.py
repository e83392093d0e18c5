import csv
from datetime import datetime
from unittest.mock import patch

import numpy as np
import pytest
from PySide6.QtCore import QDate, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QLabel

from cat_desktop.common.messages import UserError
from cat_desktop.common.progress import ignore_progress
from cat_desktop.item_bank.item_presentation import Answer
from cat_desktop.services.calibration.manual_entry import ManualSheet, ManualSheetStore
from cat_desktop.services.calibration.paper_editing import PaperEditor
from cat_desktop.services.results.class_results import ClassResults
from cat_desktop.services.results.paper_analysis import PaperAnalysis, parse_grade_boundaries
from cat_desktop.services.skill_warnings import get_skill_warnings
from cat_desktop.spreadsheets.reader import parse_pasted_text
from cat_desktop.storage.rows import Response
from cat_desktop.ui.core.widgets.table import Table
from cat_desktop.ui.teacher import summary_loader
from cat_desktop.ui.teacher.calibration.paper_editor_dialog import PaperEditorDialog
from cat_desktop.ui.teacher.calibration.score_entry_dialogs import ScoreEntryDialog
from cat_desktop.ui.teacher.dashboard import Dashboard
from cat_desktop.ui.teacher.results import exports, labels, pdf_reports
from cat_desktop.ui.teacher.results.paper_marks_tab import PaperMarksTab
from tests.support.classroom import create_classroom, get_current_instance, start_session
from tests.support.completed_assignment import (
    assign_items,
    create_class_with_students,
    find_text_input_item_ids,
    run_attempt,
)
from tests.support.topic_papers import save_topic_paper
from tests.support.ui import wizard_driver
from tests.support.ui.driver import activate_window, click, press_keys, type_text, wait_until
from tests.support.ui.screen_catalog import wait_until_idle

STRONG, WEAK, MIXED = [2] * 12, [0] * 12, [2] * 6 + [0] * 6


@pytest.fixture
def dashboard(qtbot, school):
    with patch.object(Dashboard, "_preload_pages", lambda *_: None):
        widget = Dashboard(school)
    qtbot.addWidget(widget)
    widget.resize(1366, 768)
    return activate_window(widget)


def read_table(table):
    columns = table.table_model.columns
    return [[column.format_cell(row) for column in columns] for row in table.rows]


def select_text(box, text):
    wizard_driver.select_option(box, box.itemData(box.findText(text)))


def test_markbook_filters_compares_refreshes_and_exports(dashboard, school, tmp_path):
    first = create_class_with_students(school, "9A", ["Ann Ash", "Bo Birch"])
    second = create_class_with_students(school, "10B", ["Cy Cole"])
    school.classes.set_covariates(first[1].id, {"SEN": "K"})
    save_topic_paper(school, "Autumn", [STRONG, WEAK, MIXED], first + second)
    page = dashboard.open_page("markbook")
    wait_until_idle(dashboard)
    assert [[row[0], row[1], row[2][0], row[3][0]] for row in read_table(page.table)] == [
        ["Ann Ash", "9A", "✓", "✓"],
        ["Bo Birch", "9A", "✗", "✗"],
        ["Cy Cole", "10B", "✓", "✗"],
    ]
    page.tabs.setCurrentIndex(1)
    select_text(page.grouping_box, "By year group")
    assert read_table(page.comparison_table) == [
        ["Year 9", "2", "50% · 1/2", "50% · 1/2"],
        ["Year 10", "1", "100% · 1/1", "0% · 0/1"],
        ["Together", "3", "67% · 2/3", "33% · 1/3"],
    ]
    page.tabs.setCurrentIndex(0)
    select_text(page.group_box, "SEN: K")
    wizard_driver.click_cell(page.table, 0, 1)
    save_topic_paper(school, "Retest", [MIXED], first[1:])
    wait_until(lambda: len(page.history_table.rows) == 2)
    assert [(row[1], row[2], row[3][0]) for row in read_table(page.history_table)] == [
        ("Retest", "Ratio", "✓"),
        ("Autumn", "Ratio", "✗"),
    ]
    with patch.object(exports, "choose_save_path", return_value=tmp_path / "markbook.csv"):
        page.export_current()
        wait_until_idle(dashboard)
    (row,) = csv.DictReader((tmp_path / "markbook.csv").read_text("utf-8-sig").splitlines())
    assert (row["Name"], row["Ratio (marks)"], row["Area (verdict)"]) == (
        "Bo Birch",
        "12",
        "Not yet",
    )


def test_class_page_shows_new_results_and_keeps_the_search(dashboard, school):
    assignment, students = create_classroom(school, student_count=2, length=2)
    run_attempt(school, assignment, students[0], [True, True])
    results_page = dashboard.open_page("results")
    results_page.open_assignment(assignment.id)
    page = results_page.class_page
    page.heat_map.search("Student 1")
    run_attempt(school, assignment, students[1], [True, False])
    wait_until(lambda: "2 finished" in page.summary_label.text())
    assert [row[0] for row in read_table(page.heat_map)] == ["Student 1"]


def test_markbook_shows_one_term_or_any_dates(dashboard, school):
    students = create_class_with_students(school, "9A", ["Ann Ash"])
    for scores, taken_at in ((WEAK, datetime(2025, 12, 31, 23)), (STRONG, datetime(2026, 1, 1))):
        save_topic_paper(school, "Paper", [scores], students, taken_at.timestamp())
    page = dashboard.open_page("markbook")
    wait_until_idle(dashboard)
    box = page.period_filter.box

    def get_symbols():
        return [row[1][0] for row in read_table(page.table)]

    symbols_by_option = {}
    for text in map(box.itemText, range(box.count())):
        select_text(box, text)
        symbols_by_option[text] = get_symbols()
    assert symbols_by_option == {
        "All dates": ["✓"],
        "School year 2025/26": ["✓"],
        "January to March 2026": ["✓"],
        "September to December 2025": ["✗"],
        "Choose dates…": [],
    }
    for edit in page.period_filter.date_edits:
        assert edit.isVisible()
        edit.setDate(QDate(2025, 12, 31))
    assert get_symbols() == ["✗"]
    assert len(page.markbook.get_history(0, 0)) == 1


@pytest.mark.parametrize("title", ["Lesson groups", "Wrong answers", "Questions"])
def test_every_class_tab_shows_new_results(dashboard, school, title):
    students = create_class_with_students(school, "9A", ["Ann Ash", "Bo Birch"])
    assignment = assign_items(school, students, *find_text_input_item_ids(school, 2))

    def answer_wrongly(student):
        session = start_session(school, assignment, student)
        for _ in range(2):
            instance = get_current_instance(session)
            answer = Answer(parts=(instance.key_to_answer(0, instance.keys[0].distractors[0]),))
            session.submit_answer(session.get_view().position, answer)

    answer_wrongly(students[0])
    results_page = dashboard.open_page("results")
    results_page.open_assignment(assignment.id)
    page = results_page.class_page
    page.tabs.setCurrentIndex(list(map(page.tabs.tabText, range(4))).index(title))
    wait_until_idle(dashboard)
    tab = page.tabs.currentWidget()
    if table := tab.findChild(Table):
        table.selectRow(1)
    answer_wrongly(students[1])
    page.watcher.poll()
    wait_until_idle(dashboard)
    if table:
        assert table.isVisible()
        assert table.currentIndex().row() == 1
        assert "2" in read_table(table)[1]
    else:
        assert any("Bo Birch" in label.text() for label in tab.findChildren(QLabel))


def test_marks_tab_follows_a_correction_and_the_sidebar_returns_to_the_list(dashboard, school):
    paper = save_topic_paper(
        school, "Autumn", [STRONG], create_class_with_students(school, "9A", ["Ann Ash"])
    )
    results_page = dashboard.open_page("results")
    results_page.open_assignment(paper.id)
    page = results_page.class_page
    page.tabs.setCurrentIndex(2)
    wait_until_idle(dashboard)
    table = page.findChild(PaperMarksTab).table
    school.corrections.void_item(paper.id, school.database.find(Response)[0].item_id, True)
    page.watcher.poll()
    wait_until(lambda: read_table(table)[-1][1] == "22/22")
    menu = dashboard.menu
    position = menu.visualItemRect(menu.currentItem()).center()
    QTest.mouseClick(menu.viewport(), Qt.MouseButton.LeftButton, pos=position)
    assert results_page.currentWidget() is results_page.list_page


def test_long_list_of_results_is_completed_in_the_background(dashboard, school):
    students = create_class_with_students(school, "9A", ["Ann Ash"])
    for day, scores in enumerate([STRONG, WEAK, MIXED]):
        save_topic_paper(school, f"Paper {day}", [scores], students, 1.7e9 + day * 86400)
    with patch.object(summary_loader, "_FOREGROUND_COUNT", 2):
        table = dashboard.open_page("results").table
        assert [row[0] for row in read_table(table)] == ["Paper 2", "Paper 1"]
        wait_until(lambda: len(table.rows) == 3)


def test_topic_sheet_reaches_results_in_three_screens(dashboard, school, tmp_path):
    scores = np.random.default_rng(0).integers(0, 3, (12, 5))
    lines = ["Name,Class,Q1,Q2,Q3,Q4,Q5", "Topic,,Ratio,Ratio,Ratio,Ratio,Area", "Max,,2,2,2,2,2"]
    lines += [
        f"Kid {chr(65 + row)}x,9{'AB'[row // 6]},{','.join(map(str, cells))}"
        for row, cells in enumerate(scores)
    ]
    (tmp_path / "paper.csv").write_text("\n".join(lines))
    models_page = dashboard.open_page("models")
    models_page.open_wizard()
    wizard, titles = activate_window(models_page.wizard), []
    wizard_driver.drop_files(wizard, tmp_path / "paper.csv")
    for _ in range(2):
        titles.append(wizard.currentPage().accessibleName())
        click(wizard.button(wizard_driver.BUTTONS.NextButton))
        wizard_driver.wait_until_idle(wizard)
    assert [*titles, wizard.currentPage().accessibleName()] == [
        "Step 1 of 3: Scores",
        "Step 2 of 3: Items and skills",
        "Step 3 of 3: Save",
    ]
    wait_until(lambda: wizard.state.fit_outcome, 300)
    wizard_driver.go_to_step(wizard, wizard.compare_step)
    assignment = wizard_driver.finish_wizard(wizard).assignment

    page = dashboard.pages["results"].class_page
    assert page.isVisible()
    (warning, *_) = get_skill_warnings(assignment)["Area"]
    assert str(warning) in page.legend_label.text()
    with patch.object(pdf_reports.Document, "add_paragraph") as add_paragraph:
        pdf_reports.build_class_report(page.results, ignore_progress)
    assert any(str(warning) in call.args[0] for call in add_paragraph.call_args_list)
    page.tabs.setCurrentIndex(2)
    wait_until(lambda: page.findChild(PaperMarksTab))
    tab, totals = page.findChild(PaperMarksTab), scores.sum(axis=1)
    tab.set_boundaries("Pass 50%\nMerit: 7")
    rows = read_table(tab.table)
    assert [row[:3] for row in rows[:3]] == [
        [f"Mean of {name}", class_name, f"{round(group.mean(), 1):g}/10"]
        for name, class_name, group in [
            ("9A", "9A", totals[:6]),
            ("9B", "9B", totals[6:]),
            ("everyone", "", totals),
        ]
    ]
    assert [row[4:7] for row in rows[3:]] == [
        [
            "Merit" if total >= 7 else "Pass" if total >= 5 else "Below Pass",
            f"{cells[:4].sum()}/8",
            f"{cells[4]}/2",
        ]
        for total, cells in zip(totals, scores, strict=True)
    ]
    dashboard.pages["results"].open_attempt(page.results.participants[0].id)
    student_labels = dashboard.pages["results"].student_page.findChildren(QLabel)
    assert any(str(warning) in label.text() for label in student_labels)
    wait_until_idle(dashboard)


@pytest.mark.parametrize("text", ["A", "A 25", "A 5\nA 6", "A 12\nB 50%"])
def test_invalid_grade_boundaries_are_refused(text):
    with pytest.raises(UserError):
        parse_grade_boundaries(text, 24)


def get_totals(school, assignment):
    analysis = PaperAnalysis(ClassResults(school, assignment.id))
    totals = analysis.total.scores[len(analysis.mean_names) :]
    return {
        (row.name, row.class_name): total
        for row, total in zip(analysis.results.participants, totals.tolist(), strict=True)
        if row.id
    }


def test_saved_paper_takes_an_absentee_a_mended_mark_and_another_class(dashboard, school):
    students = create_class_with_students(school, "9A", ["Ann Ash", "Bo Birch", "Cy Cole"])
    assignment = save_topic_paper(school, "Autumn", [STRONG, WEAK], students[:2])
    school.corrections.override_scores(school.database.find(Response)[:1], 1)
    dialog = PaperEditorDialog(dashboard, ClassResults(school, assignment.id))
    activate_window(dialog)
    type_text("1" * 12)  # The grid opens at the absentee.
    wizard_driver.click_cell(dialog.grid, 2, 3)
    type_text("3")
    with pytest.raises(UserError, match="Ann Ash has “3” on Q2"):
        dialog.editor.save()
    wizard_driver.click_cell(dialog.grid, 2, 3)
    type_text("0")
    dialog.editor.save()
    dialog.hide()
    expected = {("Ann Ash", "9A"): 21, ("Bo Birch", "9A"): 0, ("Cy Cole", "9A"): 12}
    assert get_totals(school, assignment) == expected
    assert len(school.database.find(Response, score=2, override_score=1)) == 1

    create_class_with_students(school, "9B", ["Di Dale"])
    editor = PaperEditor(ClassResults(school, assignment.id))
    header = "\t".join(["Name", "Class", *(f"Q{n + 1}" for n in range(12))])
    text = header + "\nDi Dale\t9B" + "\t2" * 12 + "\nEd Eve\t9C" + "\t1" * 12
    editor.add_sheets([parse_pasted_text("More", text)])
    editor.save()
    assert get_totals(school, assignment) == expected | {
        ("Di Dale", "9B"): 24,
        ("Ed Eve", "9C"): 12,
    }
    assert len(school.assignments.list_summaries()) == 1


def test_tab_and_enter_lose_no_marks_and_the_total_runs(dashboard, school):
    sheet = ManualSheet.create_blank("Typed", {}, [("", "Al"), ("", "Bo"), ("", "Cy")])
    for _ in range(3):
        sheet.add_item()
    sheet.rows[1][3] = "12"
    dialog = activate_window(ScoreEntryDialog(dashboard, sheet, ManualSheetStore(school.database)))
    for row_keys, final_key in (("1 11 2", Qt.Key.Key_Tab), ("0 10 3", Qt.Key.Key_Return)):
        for index, digits in enumerate(row_keys.split()):
            for digit in digits:
                type_text(digit)
            press_keys(final_key if index == 2 else Qt.Key.Key_Tab)
    type_text("4")
    assert [row[2:] for row in sheet.rows[2:5]] == [
        ["1", "11", "2"],
        ["0", "10", "3"],
        ["4", "", ""],
    ]
    assert dialog.grid.model().headerData(2, Qt.Orientation.Vertical) == "Al · total 14"
    dialog.close()


def test_headline_counts_students_who_first_need_a_prerequisite(school):
    assignment = save_topic_paper(
        school, "Autumn", [WEAK] * 9 + [MIXED] * 2, prerequisites=(("Ratio", "Area"),)
    )
    assert labels.format_headline(ClassResults(school, assignment.id)) == (
        "Most students at “not yet”: Area (11; 9 need an earlier skill first) · Ratio (9)"
    )
