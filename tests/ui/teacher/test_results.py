"""UI tests of the class and student results pages and their exports."""

import csv
import shutil
import subprocess
import unicodedata

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QTextDocument
from PySide6.QtWidgets import QLabel, QScrollArea
from python_calamine import CalamineWorkbook

from cat_desktop.item_bank.item_presentation import Answer, PartAnswer
from cat_desktop.psychometrics.fitting.uncalibrated_model import build_uncalibrated_model
from cat_desktop.psychometrics.models.blueprint import Blueprint, ItemSpec
from cat_desktop.ui.core import theme
from cat_desktop.ui.core.widgets.table import Table
from cat_desktop.ui.teacher.dashboard import Dashboard
from cat_desktop.ui.teacher.results import exports, replay
from cat_desktop.ui.teacher.results.class_tabs import ItemStatisticsTab
from cat_desktop.ui.teacher.results.replay import ReplayView
from tests.support.classroom import answer_all_items, create_classroom, start_session
from tests.support.completed_assignment import (
    assign_items,
    create_class_with_students,
    find_text_input_item_ids,
    run_attempt,
    save_paper_results,
    submit_text,
)
from tests.support.report_oracles import (
    build_two_skill_model,
    compute_mastery_probability,
    compute_reference_estimates,
)
from tests.support.ui.dashboard_driver import (
    accept_dialog,
    create_file_handler,
    handle_dialogs,
    trigger_menu_action,
)
from tests.support.ui.driver import activate_window, click, press_keys, wait_until
from tests.support.ui.layout_checks import find_controls_skipped_by_tab
from tests.support.ui.screen_catalog import visit_result_screens, wait_until_idle

MARKUP_LIKE_NAMES = ["=1+1", "<b>x</b>", "007", "NA", "$x$", "Žofie Иванова", "@a & {b}", "李明"]
RESPONSE_MATRIX = [[0, 0, 0, 0, 1, 1, 1, 1], [1, 1, 0, 0, 1, 0, 0, 0]] * 4


@pytest.fixture
def results_page(qtbot, school):
    dashboard = Dashboard(school)
    qtbot.addWidget(dashboard)
    dashboard.setFixedSize(1366, 730)
    activate_window(dashboard).refresh()
    yield dashboard.open_page("results")
    wait_until_idle(dashboard)


def open_tab(page, index):
    page.tabs.setCurrentIndex(index)
    wait_until_idle(page)
    return page.tabs.currentWidget()


def get_cells(table, role=Qt.ItemDataRole.DisplayRole):
    model = table.model()
    return [
        [model.index(row, column).data(role) for column in range(model.columnCount())]
        for row in range(model.rowCount())
    ]


def get_visible_text(widget):
    return "\n".join(label.text() for label in widget.findChildren(QLabel) if label.isVisible())


def save_via_dialog(page, path, action, *earlier_handlers):
    with handle_dialogs(*earlier_handlers, create_file_handler(path)):
        action()
    wait_until(lambda: str(path) in page.notice.text(), 60)
    return path


def extract_pdf_text(path):
    if not shutil.which("pdftotext"):
        pytest.skip("needs pdftotext, from poppler")
    command = ["pdftotext", "-raw", "-enc", "UTF-8", path, "-"]
    text = subprocess.run(command, capture_output=True, encoding="utf-8", check=True).stdout
    return " ".join(unicodedata.normalize("NFKC", text).split())


def read_xlsx_rows(path):
    return (
        CalamineWorkbook.from_path(path).get_sheet_by_index(0, load_merged_cells=False).to_python()
    )


def read_csv_rows(path, delimiter=","):
    with path.open(encoding="utf-8-sig", newline="") as file:
        return list(csv.reader(file, delimiter=delimiter))


def test_class_and_student_pages_show_expected_text(school, results_page):
    students = create_class_with_students(school, "2B", [f"S{n}" for n in range(9)])
    results_page.open_assignment(save_paper_results(school, RESPONSE_MATRIX, students[:8]).id)
    page = results_page.class_page
    assert get_cells(page.heat_map)[:2] == [
        ["S0", "✗ <1% · 0/4", "✓ >99% · 4/4"],
        ["S1", "? 24% · 2/4", "✗ <1% · 1/4"],
    ]
    assert get_cells(page.heat_map)[8] == ["S8 (not sat)", "–", "–"]
    groups_text = get_visible_text(open_tab(page, 1)).replace("\u00a0", "~")
    assert "Teach now (4)\nS0~(0~of~4); S2~(" in groups_text
    open_tab(page, 0)
    page.heat_map.selectRow(0)
    click(page.open_button)
    summary = get_visible_text(open_tab(results_page.student_page, 0))
    assert "Learn now\nA" in summary
    assert "About 4.4 of 8" in summary
    assert "Ahead of 79% of 7 others" in summary


def test_next_button_follows_sort_order_and_keeps_tab_and_focus(school, results_page):
    results_page.open_assignment(save_paper_results(school, RESPONSE_MATRIX[:4]).id)
    results_page.class_page.heat_map.horizontalHeader().setSortIndicator(
        0, Qt.SortOrder.DescendingOrder
    )
    results_page.open_attempt(4)
    open_tab(results_page.student_page, 1)
    assert not results_page.student_page.previous_button.isEnabled()
    results_page.student_page.next_button.setFocus()
    for name in ("Row 3", "Row 2", "Row 1"):
        press_keys(Qt.Key.Key_Space)
        wait_until_idle(results_page)
        assert results_page.student_page.title.text() == name
        assert results_page.student_page.findChild(ReplayView).isVisible()
        assert not find_controls_skipped_by_tab(results_page.window())
    assert not results_page.student_page.next_button.isEnabled()
    click(results_page.student_page.back_button)
    assert results_page.class_page.heat_map.get_selected_row() == 0


def test_replay_steps_through_every_response(school, results_page, monkeypatch):
    monkeypatch.setattr(replay, "_STEP_MILLISECONDS", 1)
    assignment, students = create_classroom(school, length=3)
    results_page.open_attempt(run_attempt(school, assignment, students[0], [True, False, True]))
    view, displayed_values = open_tab(results_page.student_page, 1).findChild(ReplayView), []
    view.position_changed.connect(
        lambda _: displayed_values.append(
            [estimate.value for estimate in view.skill_bars.skill_estimates]
        )
    )
    click(view.play_button)
    wait_until(lambda: len(displayed_values) == 3)
    item_scores = [
        (response.item_id, response.score) for response in school.attempts.get_responses(1)
    ]
    model = school.content.load_model(assignment.model_document_id)
    assert displayed_values == [
        pytest.approx(compute_reference_estimates(model, item_scores[:count]))
        for count in (1, 2, 3)
    ]
    assert get_cells(view.table)[1][3] == "I don't know"


def test_override_dialog_applies_to_all_matching_answers(school, results_page):
    students = create_class_with_students(school, "2B", ["Ada", "Bo", "Cy"])
    assignment = assign_items(school, students, *find_text_input_item_ids(school, 1))
    for student, text in zip(students, ("991", "991", "992"), strict=True):
        submit_text(start_session(school, assignment, student, 1), text)
    results_page.open_assignment(assignment.id)
    before = get_cells(results_page.class_page.heat_map)
    results_page.open_attempt(1)
    page = results_page.student_page

    def select_same_answer(dialog):
        assert dialog.same_answer_option.text().endswith("(2)")
        dialog.same_answer_option.setChecked(True)
        accept_dialog(dialog)

    with handle_dialogs(select_same_answer):
        click(open_tab(page, 1).findChild(ReplayView).change_button)
    wait_until(page.notice.text)
    assert "✓ 1/1 (was 0)" in get_visible_text(open_tab(page, 1))
    event_table, estimate_table = open_tab(page, 4).findChildren(Table)
    assert "mark changed to 1. First marked 0 of 1" in get_cells(event_table)[0][2]
    assert [row[1] for row in get_cells(estimate_table)] == before[0][1:]
    click(page.back_button)
    after = get_cells(results_page.class_page.heat_map)
    assert [old != new for old, new in zip(before, after, strict=True)] == [True, True, False]


def test_item_can_be_voided_and_restored_for_all_students(school, results_page):
    results_page.open_assignment(save_paper_results(school, RESPONSE_MATRIX).id)
    page = results_page.class_page
    for button_name, note, scores in [
        ("void_button", "Voided for everyone", [1, 0, 0]),
        ("unvoid_button", "", [1, 1, 0, 0]),
    ]:
        page.notice.clear()
        with handle_dialogs(accept_dialog):
            click(getattr(open_tab(page, 3).findChild(ItemStatisticsTab), button_name))
        wait_until(page.notice.text)
        assert get_cells(open_tab(page, 3).findChild(Table))[0][:3] == ["Q1", "A", note]
        assert page.results.grid.values[1, 0] == pytest.approx(compute_mastery_probability(scores))


def test_event_log_shows_correction_of_reopened_response(school, results_page):
    students = create_class_with_students(school, "2B", ["Ada"])
    session = start_session(
        school, assign_items(school, students, *find_text_input_item_ids(school, 2)), students[0]
    )
    submit_text(session, "991")
    session.save_draft(1, Answer(parts=(PartAnswer(text="992"),)))
    school.proctor.end_attempts(1)
    for is_voided in (True, False):
        school.corrections.void_responses(school.attempts.get_responses(1)[1:], is_voided)
    school.proctor.reopen_attempt(1)
    results_page.open_attempt(1)
    assert get_cells(open_tab(results_page.student_page, 4).findChild(Table))[1][2].startswith(
        "Question 2"
    )


@pytest.fixture
def markup_assignment(school, results_page):
    """An assignment whose student, skill and item names and title resemble formulas or markup."""
    students = create_class_with_students(school, "<i>2B</i>", MARKUP_LIKE_NAMES)
    model = build_two_skill_model(skills=("<u>$a$</u>", "=SUM(A1)"), item_ids=MARKUP_LIKE_NAMES)
    assignment = save_paper_results(school, RESPONSE_MATRIX, students, model, "<h1>$t$</h1>")
    results_page.open_assignment(assignment.id)
    return assignment


def test_names_render_as_plain_text_on_every_screen(results_page, markup_assignment):
    displayed_texts = set()

    def check_screen(_name, action):
        action()
        wait_until_idle(results_page)
        for label in results_page.findChildren(QLabel):
            assert label.textFormat() == Qt.TextFormat.PlainText or not label.text()
            displayed_texts.add(label.text())
        for table in results_page.findChildren(Table):
            for tooltip in (
                tooltip for row in get_cells(table, Qt.ItemDataRole.ToolTipRole) for tooltip in row
            ):
                document = QTextDocument()
                document.setHtml(tooltip or "")
                displayed_texts.add(document.toPlainText())

    visit_result_screens(results_page, markup_assignment, check_screen)
    assert {
        *MARKUP_LIKE_NAMES,
        "<h1>$t$</h1>",
        "<u>$a$</u>",
        "=SUM(A1): <1%. Not yet · 1 of 4 marks",
    } <= displayed_texts


def test_names_render_as_plain_text_in_pdfs(results_page, markup_assignment, tmp_path):
    page = results_page.class_page
    printable_names = MARKUP_LIKE_NAMES[:-1]
    for choice, *handlers in (["Class report"], ["Reports for home", accept_dialog]):
        path = tmp_path / f"{choice}.pdf"
        save_via_dialog(
            page,
            path,
            lambda choice=choice: trigger_menu_action(page.print_button, choice),
            *handlers,
        )
        text = extract_pdf_text(path)
        assert not [
            name for name in (*printable_names, "<h1>$t$</h1>", "<u>$a$</u>") if name not in text
        ]
    results_page.open_attempt(2)
    page = results_page.student_page
    text = extract_pdf_text(
        save_via_dialog(
            page, tmp_path / "one.pdf", lambda: trigger_menu_action(page.print_button, "Full")
        )
    )
    assert text.startswith("<b>x</b>")
    assert "<u>$a$</u>" in text.partition("How the bars moved")[2]


def test_exports_keep_names_as_text_and_values_as_numbers(
    results_page, markup_assignment, tmp_path
):
    page = results_page.class_page

    def export_file(choice, name):
        return save_via_dialog(
            page, tmp_path / name, lambda: trigger_menu_action(page.export_button, choice)
        )

    header, *rows = read_xlsx_rows(export_file("Marks", "marks.xlsx"))
    assert (header[4:], {row[0]: row[4:] for row in rows}) == (
        MARKUP_LIKE_NAMES,
        dict(zip(MARKUP_LIKE_NAMES, RESPONSE_MATRIX, strict=True)),
    )
    _, *rows = read_xlsx_rows(export_file("Question", "questions.xlsx"))
    assert [[row[0], *row[2:4]] for row in rows[:3]] == [
        ["=1+1", 8, 0.5],
        ["<b>x</b>", 8, 0.5],
        ["007", 8, 0],
    ]
    header, *rows = read_csv_rows(export_file("Skills", "skills.csv"))
    row_by_name = {row[0]: row for row in rows}
    assert row_by_name.keys() == {"'" * (name[0] in "=@") + name for name in MARKUP_LIKE_NAMES}
    assert header[7] == "'=SUM(A1) (skill posterior)"
    assert float(row_by_name["<b>x</b>"][6]) == pytest.approx(
        compute_mastery_probability([1, 1, 0, 0]), abs=1e-4
    )


def test_long_skill_names_are_not_truncated(school, results_page, tmp_path):
    skills = tuple(f"Understanding of the rather long skill number {n}." for n in range(11))
    items = tuple(ItemSpec(f"Q{n}", skills=(skill,)) for n, skill in enumerate(skills))
    model = build_uncalibrated_model(Blueprint(items, skills), "dina")
    results_page.open_assignment(save_paper_results(school, [[1] * 11], model=model).id)
    page = results_page.class_page
    headings = [column.title.split() for column in page.heat_map.table_model.columns[1:]]
    assert headings == [skill.split() for skill in skills]
    save_via_dialog(
        page, tmp_path / "class.pdf", lambda: trigger_menu_action(page.print_button, "Class")
    )
    assert all(skill in extract_pdf_text(tmp_path / "class.pdf") for skill in skills)


def test_results_use_each_class_decimal_separator(school, results_page, tmp_path):
    for decimal_separator, symbol, delimiter in (("comma", ",", ";"), ("point", ".", ",")):
        students = create_class_with_students(
            school,
            decimal_separator,
            [f"{decimal_separator} {n}" for n in range(8)],
            decimal_separator=decimal_separator,
        )
        assignment = save_paper_results(
            school, [*RESPONSE_MATRIX[:7], [symbol == ","] * 8], students
        )
        results_page.open_assignment(assignment.id)
        page = results_page.class_page
        save_via_dialog(
            page,
            tmp_path / f"{decimal_separator}.csv",
            lambda bound_page=page: trigger_menu_action(bound_page.export_button, "Skills"),
        )
        assert (
            read_csv_rows(tmp_path / f"{decimal_separator}.csv", delimiter)[2][6]
            == f"0{symbol}2404"
        )
        results_page.open_student(students[0].id)
        page = results_page.student_page
        assert f"About 4{symbol}4 of 8" in get_visible_text(open_tab(page, 0))
        save_via_dialog(
            page,
            tmp_path / f"{decimal_separator}.pdf",
            lambda bound_page=page: trigger_menu_action(bound_page.print_button, "Full"),
        )
        assert f"About 4{symbol}4 of 8" in extract_pdf_text(tmp_path / f"{decimal_separator}.pdf")


def test_student_data_export_is_complete_and_excludes_other_students(
    school, results_page, tmp_path
):
    ada, bo = create_class_with_students(school, "2B", ["Ada", "Bo Other"])
    assignment = assign_items(school, [ada], *find_text_input_item_ids(school, 2))
    for student, text in ((ada, "-991"), (bo, "-992")):
        submit_text(start_session(school, assignment, student), text)
    school.corrections.override_scores(school.attempts.get_responses(1)[:1], 0.5)
    save_paper_results(school, RESPONSE_MATRIX[:2], [ada, bo])
    page = results_page.list_page
    rows = read_xlsx_rows(
        save_via_dialog(
            page, tmp_path / "ada.xlsx", lambda: exports.export_student_data(page, school, ada.id)
        )
    )
    details = [(row[0], *row[3:]) for row in rows]
    assert {
        ("", "Name", "Ada"),
        ("Check", "Answer", "-991"),
        ("Check", "Mark that counts", 0.5),
    } <= set(details)
    assert [row[2] for row in details if row[:2] == ("Paper", "First mark")] == RESPONSE_MATRIX[0]
    assert any(row[2] == "Unanswered question" for row in rows)
    assert not {"Bo Other", "-992", ada.pin} & {cell for row in rows for cell in row}


@pytest.mark.parametrize("scale", [1, 2])
def test_only_tables_scroll_horizontally(school, results_page, scale):
    theme.apply_theme("dark", scale)
    students = create_class_with_students(school, "2B", ["Ada", "Bo"])
    assignment = assign_items(school, students, *find_text_input_item_ids(school, 2))
    for student in students:
        submit_text(start_session(school, assignment, student), "991")

    def check_screen(name, action):
        action()
        wait_until_idle(results_page)
        areas = [area for area in results_page.findChildren(QScrollArea) if area.isVisible()]
        assert not any(area.horizontalScrollBar().maximum() for area in areas), name

    visit_result_screens(results_page, assignment, check_screen)


@pytest.mark.recovery
def test_teacher_counts_and_deletes_a_repeated_attempt(school, results_page):
    assignment, students = create_classroom(school, student_count=2, length=2)
    sessions = [start_session(school, assignment, student) for student in students]
    for session in sessions:
        answer_all_items(session)
    school.classes.merge_students(students[0].id, students[1].id)
    results_page.open_attempt(sessions[1].attempt_id)
    click(results_page.student_page.attempts_bar.count_button)
    assert school.assignments.get_roster(assignment.id)[0].attempt.id == sessions[1].attempt_id
    wait_until_idle(results_page)
    with handle_dialogs(accept_dialog):
        click(results_page.student_page.attempts_bar.delete_button)
    assert results_page.student_page.results.attempt.id == sessions[0].attempt_id
    assert not results_page.student_page.attempts_bar.isVisible()
