import random
import subprocess

import openpyxl
import pytest
from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QApplication, QWidget

from cat_desktop.item_bank.bank import Bank, Skill
from cat_desktop.item_bank.diagrams.examples import EXAMPLE_BY_KIND
from cat_desktop.item_bank.serialization import save_bank
from cat_desktop.item_bank.yaml_schema import parse_item
from cat_desktop.services.assignment_config import AssignmentConfig
from cat_desktop.services.school import School
from cat_desktop.ui.teacher.editor.bank_list_page import BanksPage
from cat_desktop.ui.teacher.editor.import_export import ItemReportDialog, write_moodle_xml
from cat_desktop.ui.teacher.editor.paper_export import write_paper_test
from cat_desktop.ui.teacher.editor.paper_export_dialog import PaperExportDialog
from cat_desktop.ui.teacher.editor.part_form import get_kind_labels
from cat_desktop.ui.teacher.editor.skills_dialog import SkillsDialog
from tests.support.paths import TESTS_DIRECTORY
from tests.support.ui.dashboard_driver import accept_dialog, handle_dialogs, trigger_menu_action
from tests.support.ui.driver import activate_window, click, press_keys, type_text, wait_until

CONTROL = Qt.KeyboardModifier.ControlModifier
STEM_TAB, ANSWER_TAB, PARAMETERS_TAB, SKILLS_TAB, TESTLET_TAB = range(5)


@pytest.fixture
def school():
    school = School()
    item = parse_item({"id": "sum", "skills": "add", "text": "Add 2 and 3.", "answer": "5"})
    skills = [Skill(id="add", name="Adding")]
    school.content.save_bank(Bank(id="own", title="Own", skills=skills, items=[item]))
    return school


@pytest.fixture
def page(qtbot, school):
    page = BanksPage(school)
    qtbot.addWidget(page)
    page.resize(1150, 700)
    activate_window(page)
    page.open_bank("own")
    wait_until(lambda: page.bank_page.table.rows)
    return page


def find_field(page, tab_index, path):
    page.editor.form.setCurrentIndex(tab_index)
    QApplication.processEvents()
    return page.editor.form.currentWidget().widget().findChild(QWidget, path)


def replace_field_text(page, tab_index, path, text):
    find_field(page, tab_index, path).setFocus()
    press_keys(Qt.Key.Key_A, modifier=CONTROL)
    type_text(text)


def save_item(page):
    click(page.editor.save_button)
    wait_until(lambda: not page.editor or page.editor.notice.text())


def test_new_item_is_previewed_scored_and_saved(page, school):
    page.bank_page.new_button.click()
    QApplication.processEvents()
    type_text("Halve $<<2*n>>$.")
    click(find_field(page, PARAMETERS_TAB, "/numbers/add"))
    type_text("n")
    press_keys(Qt.Key.Key_Tab)
    type_text("7..7")
    replace_field_text(page, ANSWER_TAB, "/parts/0/answer", "n")
    click(find_field(page, ANSWER_TAB, "/parts/0/wrong/add"))
    type_text("4*n")
    press_keys(Qt.Key.Key_Tab, Qt.Key.Key_Tab)
    type_text("Doubles")
    preview = page.editor.preview
    wait_until(lambda: preview.instance and preview.instance.keys[0].distractors)
    assert preview.view.presentation.text == "Halve $14$."
    for answer, expected_message in (("28", "0 of 1. Wrong. Doubles"), ("7", "1 of 1. Right.")):
        preview.view.focus_first_input()
        press_keys(Qt.Key.Key_A, modifier=CONTROL)
        type_text(answer)
        press_keys(Qt.Key.Key_Return)
        assert preview.verdict_notice.text() == expected_message
    save_item(page)
    assert "Tick at least one skill" in page.editor.notice.text()
    find_field(page, SKILLS_TAB, "/skills/add").click()
    save_item(page)
    item = school.content.get_bank("own").items[1]
    assert (item.skills, item.parameters, item.parts[0].answer) == (("add",), {"n": "7..7"}, "n")
    assert not page.bank_page.draft_notice.text()


def test_undo_and_redo_span_fields_and_tabs(page):
    page.bank_page.edit_item("sum")
    replace_field_text(page, STEM_TAB, "/text", "Add 4 and 4.")
    replace_field_text(page, ANSWER_TAB, "/parts/0/answer", "8")
    press_keys(Qt.Key.Key_Z, modifier=CONTROL)
    assert find_field(page, ANSWER_TAB, "/parts/0/answer").text() == "5"
    click(page.editor.undo_button)
    assert page.editor.form.currentIndex() == STEM_TAB
    assert find_field(page, STEM_TAB, "/text").toPlainText() == "Add 2 and 3."
    assert not page.editor.undo_button.isEnabled()
    click(page.editor.redo_button)
    assert find_field(page, STEM_TAB, "/text").toPlainText() == "Add 4 and 4."


def test_draft_is_restored_after_the_window_closes(page, school, qtbot):
    page.bank_page.edit_item("sum")
    replace_field_text(page, STEM_TAB, "/text", "Half done $x^")
    page.close()
    reopened_page = BanksPage(school)
    qtbot.addWidget(reopened_page)
    reopened_page.open_bank("own")
    assert reopened_page.bank_page.draft_notice.text()
    reopened_page.bank_page.edit_item("sum")
    assert find_field(reopened_page, STEM_TAB, "/text").toPlainText() == "Half done $x^"
    assert school.content.get_bank("own").items[0].text == "Add 2 and 3."


def test_invalid_item_is_not_saved(page, school):
    page.bank_page.edit_item("sum")
    replace_field_text(page, ANSWER_TAB, "/parts/0/answer", "1/0")
    save_item(page)
    assert "division by zero" in page.editor.notice.text()
    assert school.content.get_bank("own").items[0].parts[0].answer == "5"


def test_item_edit_does_not_affect_an_existing_assignment(page, school):
    school_class = school.classes.create_class("1A")
    assignment = school.assignments.create_assignment(
        AssignmentConfig("Test", "own", school_class.id)
    )
    first_id, second_id = (
        school.classes.add_student(school_class.id, name).id for name in ("Ann", "Bo")
    )
    attempts = [school.attempts.start_attempt(assignment.id, first_id)]
    page.bank_page.edit_item("sum")
    replace_field_text(page, ANSWER_TAB, "/parts/0/answer", "6")
    save_item(page)
    assert school.content.get_bank("own").items[0].parts[0].answer == "6"
    attempts.append(school.attempts.start_attempt(assignment.id, second_id))
    for attempt in attempts:
        instance = school.attempts.load_item_instance(school.attempts.get_pending_response(attempt))
        assert instance.keys[0].correct[0].text == "5"


def test_editor_supports_every_answer_kind(page):
    keys = {
        "number": "1/2", "expression": "2x", "equation": "y = x", "set": "{1, 2}",
        "interval": "[1, 2)", "point": "(1, 2)", "word": "two", "draw-points": "(1, 2)",
        "draw-line": "x", "draw-parabola": "x^2", "ratio": "2:3:5", "time": "14:35",
        "duration": "1:45", "prime-factors": "84", "vector": "(3, -2)", "sequence": "1, 4, 9",
        "solution": "x = 1, y = 2", "bearing": "45", "points": "(1, 2), (3, 4)",
        "general-solution": "x = 30 + 180n",
    }  # fmt: skip
    page.bank_page.edit_item("sum")
    preview = page.editor.preview
    for index, kind in enumerate(get_kind_labels()):
        find_field(page, ANSWER_TAB, "/parts/0/kind").setCurrentIndex(index)
        if kind in keys:
            replace_field_text(page, ANSWER_TAB, "/parts/0/answer", keys[kind])
        elif kind == "order":
            for row in range(3):
                replace_field_text(page, ANSWER_TAB, f"/parts/0/order/{row}/text", str(row))
        elif kind == "match":
            for path in ("0/left", "0/right", "1/left", "1/right"):
                replace_field_text(page, ANSWER_TAB, f"/parts/0/pairs/{path}", path)
        else:
            replace_field_text(page, ANSWER_TAB, "/parts/0/choices/0/text", "Yes")
            replace_field_text(page, ANSWER_TAB, "/parts/0/choices/1/text", "No")
        replace_field_text(page, STEM_TAB, "/text", kind)
        wait_until(lambda kind=kind: preview.view and preview.view.presentation.text == kind)
        preview.view.set_answer(preview.instance.build_correct_answer())
        click(preview.score_button)
        assert preview.verdict_notice.text() == "1 of 1. Right.", kind


def test_item_deletion_can_be_undone(page, school):
    page.bank_page.table.selectAll()
    page.bank_page.delete_selected()
    assert school.content.get_bank("own").items == ()
    click(page.bank_page.undo_button)
    assert [item.id for item in school.content.get_bank("own").items] == ["sum"]


def test_skills_dialog_adds_a_skill(page, school):
    dialog = SkillsDialog(page, school.content.get_bank("own"))
    activate_window(dialog)
    click(dialog.findChild(QWidget, "/skills/add"))
    type_text("Taking away")
    QTimer.singleShot(0, dialog.action_button.click)
    assert dialog.run_modal()
    assert [skill.name for skill in dialog.build_bank().skills] == ["Adding", "Taking away"]


def test_import_creates_a_bank_and_lists_skipped_items(page, school):
    page.bank_list.import_bank(TESTS_DIRECTORY / "item_bank" / "samples" / "quiz.gift")
    wait_until(lambda: page.findChild(ItemReportDialog))
    skipped_names = [
        row[0] for row in page.findChild(ItemReportDialog).table.rows if row[1] == "Left out"
    ]
    assert skipped_names == ["essay"]
    assert len(school.content.get_bank("quiz").items) == 9


def test_bank_is_added_from_a_directory(page, school, tmp_path):
    save_bank(school.content.get_bank("own").replace(id="theirs"), tmp_path)
    page.bank_list.add_bank_directory(tmp_path)
    wait_until(lambda: page.bank_page.notice.text() == "No faults were found.")
    assert school.content.get_bank("theirs").items == school.content.get_bank("own").items


def test_moodle_export_embeds_plots_as_png(qapp, tmp_path):
    item = parse_item({"id": "q", "text": "Slope?", "answer": "1", "plot": {"curves": "x"}})
    write_moodle_xml(Bank(id="b", title="B", items=[item]), tmp_path / "out.xml")
    assert b'encoding="base64">iVBORw0KGgo' in (tmp_path / "out.xml").read_bytes()


def test_exported_score_sheet_is_fitted_without_column_mapping(page, school, tmp_path, run_cli):
    school_class = school.classes.create_class("1A")
    school.classes.add_students(school_class.id, [(f"Pupil {n}", f"{n:03}") for n in range(30)])
    bank = school.content.get_bank("fractions")
    items = bank.items[::8]
    dialog = PaperExportDialog(page, school, bank, [item.id for item in items])
    dialog.class_selector.setCurrentIndex(1)
    directory = write_paper_test(bank, dialog.build_config(), tmp_path)
    assert {file.name for file in directory.iterdir()} == {
        "Test.pdf",
        "Answer key.pdf",
        "Mark sheet.xlsx",
    }
    assert write_paper_test(bank, dialog.build_config(), tmp_path) != directory

    workbook, rng = openpyxl.load_workbook(directory / "Mark sheet.xlsx"), random.Random(0)
    for row in range(3, 33):
        for column in range(3, 3 + len(items)):
            scores = bank.get_item(
                workbook.active.cell(1, column).value.partition(": ")[2]
            ).score_categories
            workbook.active.cell(row, column, rng.choice(scores))
    workbook.save(sheet_path := tmp_path / "marks.xlsx")
    model_path = tmp_path / "model.json"
    assert (
        run_cli("fit", sheet_path, "--bank", "fractions", "--model", "dina", "--out", model_path)[
            "students"
        ]
        == 30
    )
    assert run_cli("diagnose", model_path, sheet_path)["students"][0]["id"] == "000"


def test_edits_to_several_paper_forms_are_saved_together(page, school):
    page.open_bank("fractions")
    wait_until(lambda: page.bank_page.table.rows)
    bank = page.bank_page.bank
    first_id, second_id, *remaining_ids = bank.forms[0].items

    def fill_dialog(dialog):
        dialog.item_list.setCurrentRow(1)
        click(dialog.up_button)
        dialog.form_selector.setCurrentIndex(dialog.form_selector.count() - 1)
        dialog.item_list.item(2).setCheckState(Qt.CheckState.Checked)
        accept_dialog(dialog)
        assert dialog.error_notice.text() == "Give a name."
        dialog.title_input.setText("Starter")
        accept_dialog(dialog)

    with handle_dialogs(fill_dialog):
        page.bank_page.edit_paper_forms()
    forms = school.content.get_bank("fractions").forms
    assert forms[0].items == (second_id, first_id, *remaining_ids)
    assert forms[1:-1] == bank.forms[1:]
    assert (forms[-1].title, forms[-1].items) == ("Starter", (bank.items[2].id,))


def test_skills_dialog_keeps_edits_after_escape_and_a_write_error(page, school):
    def fill_dialog(dialog):
        click(dialog.findChild(QWidget, "/skills/add"))
        type_text("Taking away")
        QTimer.singleShot(0, lambda: QApplication.activeModalWidget().cancel_button.click())
        press_keys(Qt.Key.Key_Escape)
        assert dialog.isVisible()
        school.database.query("PRAGMA query_only = ON")
        accept_dialog(dialog)
        assert "cannot be read or written" in dialog.error_notice.text()
        school.database.query("PRAGMA query_only = OFF")
        accept_dialog(dialog)

    with handle_dialogs(fill_dialog):
        trigger_menu_action(page.bank_page.more_button, "Title and skills")
    assert [skill.name for skill in school.content.get_bank("own").skills] == [
        "Adding",
        "Taking away",
    ]


def test_paper_test_uses_the_decimal_separator_of_its_class(page, school, tmp_path):
    school.classes.create_class("1A", decimal_separator="comma")
    entry = {"id": "sum", "text": "Add 2 and 3", "answer": "5", "points": "1.5"}
    bank = Bank(id="half", title="Half", items=[parse_item(entry)])
    dialog = PaperExportDialog(page, school, bank, [])
    dialog.class_selector.setCurrentIndex(1)
    for file in write_paper_test(bank, dialog.build_config(), tmp_path).glob("*.pdf"):
        pdf_text = subprocess.check_output(["pdftotext", file, "-"], text=True)
        assert "1,5" in pdf_text
        assert "1.5" not in pdf_text


def test_every_kind_of_diagram_can_be_chosen_and_saved(page, school):
    page.bank_page.new_button.click()
    replace_field_text(page, ANSWER_TAB, "/parts/0/answer", "14")
    find_field(page, SKILLS_TAB, "/skills/add").click()
    find_field(page, 0, "/diagram/add").click()
    for index, kind in enumerate(EXAMPLE_BY_KIND):
        selector = find_field(page, 0, "/diagram/0/kind")
        selector.setCurrentIndex(index)
        selector.activated.emit(index)
        for key, example in EXAMPLE_BY_KIND[kind].items():
            assert find_field(page, 0, f"/diagram/0/{key}").text() == example
    replace_field_text(page, 0, "/title", "Reading a median")
    save_item(page)
    item = school.content.get_bank("own").items[-1]
    assert (item.title, item.diagrams[0].kind) == ("Reading a median", "box-plot")


def test_items_are_listed_before_their_texts_and_keep_the_selection(page):
    page.open_bank("algebra")
    table = page.bank_page.table
    assert {row.plain_text for row in table.rows} == {"…"}
    table.selectRow(40)
    wait_until(lambda: not table.text_runner.is_busy)
    assert "…" not in {row.plain_text for row in table.rows}
    assert table.get_selected_row() is table.rows[40]


def test_skills_of_a_course_item_are_chosen_by_search(page, school):
    page.open_bank("course")
    item = page.bank_page.bank.items[0]
    page.bank_page.edit_item(item.id)

    def tick_surds(dialog):
        assert dialog.view.item(0) is dialog.row_by_value[item.skills[0]]
        type_text("SURD")
        (row,) = [row for row in dialog.row_by_value.values() if not row.isHidden()]
        row.setCheckState(Qt.CheckState.Checked)
        accept_dialog(dialog)

    with handle_dialogs(tick_surds):
        find_field(page, SKILLS_TAB, "/skills").click()
    click(page.editor.save_button)
    wait_until(lambda: "surds" in school.content.get_bank("course").get_item(item.id).skills)
    assert len(school.content.get_bank("course").get_item(item.id).skills) == 2
