import json

import numpy as np
import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication

from cat_desktop.item_bank.paper_forms import generate_paper_versions
from cat_desktop.services.assignment_config import AssignmentConfig
from cat_desktop.services.calibration.manual_entry import ManualSheetStore
from cat_desktop.services.local_session import log_in_student
from cat_desktop.ui.student.window import StudentWindow
from cat_desktop.ui.teacher.calibration.item_mapping_table import (
    CONVERSION_COLUMN,
    FIRST_SKILL_COLUMN,
    ITEM_COLUMN,
)
from cat_desktop.ui.teacher.calibration.score_entry_dialogs import NewSheetDialog, ScoreEntryDialog
from cat_desktop.ui.teacher.calibration.wizard import CalibrationWizard
from tests.support import classroom
from tests.support.sample_sheets import (
    HEADER,
    NAMES,
    RESPONSE_MATRIX,
    SHEETS_DIRECTORY,
    STUDENT_ROWS,
    format_csv,
    insert_column,
)
from tests.support.ui.driver import (
    activate_window,
    click,
    enter_answer,
    press_keys,
    type_text,
    wait_until,
)
from tests.support.ui.wizard_driver import (
    BUTTONS,
    click_cell,
    click_check_box,
    drop_files,
    finish_wizard,
    get_visible_dialogs,
    go_to_step,
    is_next_enabled,
    select_cell_choice,
    select_option,
    wait_until_idle,
)

Key = Qt.Key


@pytest.fixture
def open_wizard(qtbot, school):
    def create_wizard():
        wizard = CalibrationWizard(school)
        qtbot.addWidget(wizard, before_close_func=CalibrationWizard.hide)
        return activate_window(wizard)

    return create_wizard


@pytest.fixture
def wizard(open_wizard):
    return open_wizard()


def paste_rows(wizard, rows):
    QApplication.clipboard().setText(format_csv(rows, "\t"))
    click(wizard.sources_step.paste_button)
    wait_until_idle(wizard)


def draw_all_charts(wizard):
    step = wizard.compare_step
    wait_until(lambda: step.tabs.isTabEnabled(1), 120)
    for tab_index, chart in enumerate(
        [step.accuracy_chart, step.selection_chart, step.network_chart], 1
    ):
        step.tabs.setCurrentIndex(tab_index)
        wait_until(lambda chart=chart: chart.canvas and chart.canvas.figure.axes)
        chart.canvas.draw()


@pytest.mark.parametrize(
    ("name", "student_count", "item_count", "skill_count", "form_count"),
    [("fractions", 536, 20, 8, 1), ("timss2007", 698, 25, 7, 2), ("matura2019", 15_702, 30, 0, 1)],
)
def test_wizard_fits_and_saves_real_data_sets(
    wizard, school, shared, name, student_count, item_count, skill_count, form_count
):
    drop_files(wizard, shared / "data" / name / "scores.csv")
    go_to_step(wizard, wizard.items_step)
    if skill_count:
        wizard.items_step.load_q_matrix(shared / "data" / name / "skills.csv")
        wait_until_idle(wizard)
    go_to_step(wizard, wizard.statistics_step)
    assert len(wizard.statistics_step.forms) == form_count
    assert sum(form.student_count for form in wizard.statistics_step.forms) == student_count
    go_to_step(wizard, wizard.fit_step)
    wizard.fit_step.fold_count_box.setValue(2)  # The benchmark runs all ten.
    go_to_step(wizard, wizard.compare_step)
    assert len(wizard.compare_step.skill_table.rows) == (skill_count or 1)
    assert "plenty" in wizard.compare_step.notice.text()
    draw_all_charts(wizard)
    saved = finish_wizard(wizard)
    blueprint = school.content.load_model(saved.model.document_id).blueprint
    assert (len(blueprint.items), len(blueprint.skills)) == (item_count, skill_count)
    assert json.loads(saved.model.source)["files"] == "scores.csv"
    assert [summary.finished_count for summary in school.assignments.list_summaries()] == [
        student_count
    ]


def test_versions_are_pooled_with_notice_or_separated(wizard):
    paste_rows(wizard, insert_column("Version", "Ab" * 10, index=2))
    go_to_step(wizard, wizard.columns_step)
    assert "Versions A, B are taken to ask the same" in wizard.columns_step.report_label.text()
    np.testing.assert_array_equal(wizard.state.pool.response_matrix, RESPONSE_MATRIX)

    click_check_box(wizard.columns_step.versions_box)
    pool = wizard.state.pool
    assert pool.item_names == HEADER[2:] + [f"{name} (B)" for name in HEADER[2:]]
    assert (pool.names, any(pool.classes)) == (NAMES[::2] + NAMES[1::2], False)
    missing = np.full((10, 6), np.nan)
    expected = np.block([[RESPONSE_MATRIX[::2], missing], [missing, RESPONSE_MATRIX[1::2]]])
    np.testing.assert_array_equal(pool.response_matrix, expected)
    go_to_step(wizard, wizard.statistics_step)
    assert [form.student_count for form in wizard.statistics_step.forms] == [10, 10]
    assert finish_wizard(wizard).assignment


def test_custom_item_calibration_drives_adaptive_session(wizard, school, qtbot):
    drop_files(wizard, SHEETS_DIRECTORY / "same-markbook.xlsx")
    go_to_step(wizard, wizard.items_step)
    select_option(wizard.items_step.bank_box, "fractions")
    assert not is_next_enabled(wizard)
    for item_index in range(6):
        click_cell(wizard.items_step.table, item_index, FIRST_SKILL_COLUMN + item_index % 2)
    wizard.items_step.tabs.setCurrentWidget(wizard.items_step.roster_panel)
    click_check_box(wizard.items_step.roster_panel.add_box)
    go_to_step(wizard, wizard.compare_step)
    assert "uncalibrated" in wizard.compare_step.length_label.text()
    saved = finish_wizard(wizard)

    (school_class,) = school.classes.list_classes()
    roster = school.assignments.get_roster(saved.assignment.id)
    assert (school_class.name, saved.assignment.title) == ("2B", "Functions test, class 2B")
    assert sorted(entry.student.name for entry in roster if entry.attempt) == sorted(NAMES)
    assignment = school.assignments.create_assignment(
        AssignmentConfig("Live", "fractions", school_class.id)
    )
    model = school.content.load_model(assignment.model_document_id)
    assert assignment.model_name == saved.model.name
    response_counts = {
        item.id: response_count
        for item, response_count in zip(model.blueprint.items, model.response_counts, strict=True)
    }
    assert {item: count for item, count in response_counts.items() if count} == dict.fromkeys(
        HEADER[2:], 20
    )

    student = roster[0].student
    session = log_in_student(school, assignment.id, student.id, student.pin)
    window = StudentWindow(session, show_practice=False)
    qtbot.addWidget(window, before_close_func=lambda closing: closing.close())
    activate_window(window)
    wait_until(lambda: window.current_screen is window.item_screen)
    enter_answer(
        window.item_screen.item_view, classroom.get_current_instance(session).build_correct_answer()
    )
    click(window.item_screen.submit_button)
    wait_until(lambda: session.get_view().position == 1)
    assert classroom.answer_all_items(session).status == "finished"


@pytest.mark.parametrize(
    ("name", "cell", "correction"),
    [("typo", (6, 4), "0"), ("above-maximum", (6, 5), "0"), ("duplicate-id", (10, 0), "010")],
)
def test_invalid_cell_is_corrected_in_preview(wizard, name, cell, correction):
    drop_files(wizard, SHEETS_DIRECTORY / f"refuse-{name}.csv")
    go_to_step(wizard, wizard.columns_step)
    current = wizard.columns_step.preview.currentIndex()
    assert (current.row(), current.column()) == cell
    assert current.data().startswith("⚠")
    assert not is_next_enabled(wizard)
    press_keys(Key.Key_Return)
    type_text(correction)
    press_keys(Key.Key_Return)
    wait_until(lambda: is_next_enabled(wizard))
    assert wizard.currentPage() is wizard.columns_step
    np.testing.assert_array_equal(wizard.state.pool.response_matrix, RESPONSE_MATRIX)


def test_blank_policy_and_ambiguous_role_block_next(wizard):
    rows = [HEADER, *(["" if cell == "0" else cell for cell in row] for row in STUDENT_ROWS)]
    paste_rows(wizard, insert_column("Kollégista", [1, ""] * 10, rows=rows))
    go_to_step(wizard, wizard.columns_step)
    assert "Kollégista" in wizard.columns_step.notice.text()
    select_option(wizard.columns_step.role_box, "covariate")
    assert not is_next_enabled(wizard)
    select_option(wizard.columns_step.blank_box, "zero")
    assert is_next_enabled(wizard)
    np.testing.assert_array_equal(wizard.state.pool.response_matrix, RESPONSE_MATRIX)


def test_sheet_encoding_and_orientation_can_be_changed(wizard):
    drop_files(
        wizard, SHEETS_DIRECTORY / "same-czech-excel.csv", SHEETS_DIRECTORY / "same-markbook.xlsx"
    )
    go_to_step(wizard, wizard.columns_step)
    page, sources = wizard.columns_step, wizard.state.sources
    select_option(page.encoding_box, "cp1252")
    assert "not in the encoding cp1252" in page.notice.text()
    select_option(page.encoding_box, "mac-roman")
    assert sources[0].sheet.names[0] == "Jiří Dvořák".encode("cp1250").decode("mac-roman")
    select_option(page.orientation_box, True)
    assert sources[0].sheet.grid.get_row(0)[:2] == ["id", "001"]
    select_option(page.orientation_box, False)
    select_option(page.source_box, 1)
    select_option(page.sheet_box, 0)
    assert not is_next_enabled(wizard)
    select_option(page.sheet_box, 1)
    assert is_next_enabled(wizard)


def test_invalid_or_duplicate_file_does_not_block_other_files(wizard, tmp_path):
    (tmp_path / "empty.csv").touch()
    drop_files(
        wizard,
        tmp_path / "empty.csv",
        SHEETS_DIRECTORY / "clean.csv",
        SHEETS_DIRECTORY / "same-bom.csv",
    )
    assert [source.title for source in wizard.state.sources] == ["clean.csv"]
    assert (
        wizard.sources_step.notice.text()
        == "empty.csv is empty.\nsame-bom.csv is already in the list."
    )


def test_back_preserves_state_and_edit_invalidates_fit(wizard):
    drop_files(wizard, SHEETS_DIRECTORY / "reads-everyone-right.csv")
    go_to_step(wizard, wizard.items_step)
    wizard.items_step.skill_name_edit.setFocus()
    type_text("Graphs")
    press_keys(Key.Key_Return)
    click_cell(wizard.items_step.table, 0, FIRST_SKILL_COLUMN)
    go_to_step(wizard, wizard.statistics_step)
    assert "Tells nothing" in str(wizard.statistics_step.item_table.rows[-1].warning)
    go_to_step(wizard, wizard.save_step)
    type_text(" retake")
    name, outcome = wizard.save_step.name_edit.text(), wizard.state.fit_outcome
    go_to_step(wizard, wizard.sources_step)
    go_to_step(wizard, wizard.save_step)
    assert (wizard.save_step.name_edit.text(), wizard.state.fit_outcome) == (name, outcome)

    go_to_step(wizard, wizard.columns_step)
    click_cell(wizard.columns_step.preview, 1, 8)
    select_option(wizard.columns_step.role_box, "ignored")
    go_to_step(wizard, wizard.fit_step)
    assert not is_next_enabled(wizard)
    blueprint = wizard.state.build_score_data().blueprint
    assert [item.skills for item in blueprint.items] == [("Graphs",), *[()] * 5]


def test_fit_can_be_canceled_and_another_model_selected(wizard):
    drop_files(wizard, SHEETS_DIRECTORY / "clean.csv")
    go_to_step(wizard, wizard.fit_step)
    click(wizard.fit_step.fit_button)
    click(wizard.fit_step.progress.cancel_button)
    assert (wizard.fit_step.runner.is_busy, is_next_enabled(wizard)) == (False, False)
    click(wizard.fit_step.advanced_button)
    for entry in map(wizard.fit_step.model_list.item, range(wizard.fit_step.model_list.count())):
        if entry.data(Qt.ItemDataRole.UserRole) in ("recommended", "b2"):
            entry.setCheckState(Qt.CheckState.Checked)
    go_to_step(wizard, wizard.compare_step)
    assert wizard.compare_step.model_box.count() == 2
    select_option(wizard.compare_step.model_box, "b2")
    wait_until_idle(wizard)
    wait_until(lambda: wizard.compare_step.tabs.isTabEnabled(1), 120)
    assert len(wizard.state.fit_outcome.recommended.evaluations) == 2
    assert wizard.compare_step.model_box.currentData() == "b2"
    assert finish_wizard(wizard).model.family == "b2"


def test_scoring_mismatch_blocks_next_until_converted(wizard, school):
    item = next(
        candidate
        for candidate in school.content.get_bank("fractions").items
        if candidate.score_categories == (0, 1)
    )
    drop_files(wizard, SHEETS_DIRECTORY / "same-markbook.csv")
    go_to_step(wizard, wizard.items_step)
    select_option(wizard.items_step.bank_box, "fractions")
    select_cell_choice(wizard.items_step.table, 5, ITEM_COLUMN, f"{item.display_title} ")
    assert "Question 4 is marked 0 / 1 / 2 / 3 / 4 on paper" in wizard.items_step.notice.text()
    assert not is_next_enabled(wizard)
    select_cell_choice(wizard.items_step.table, 5, CONVERSION_COLUMN, "Count only full")
    assert is_next_enabled(wizard)
    data = wizard.state.build_score_data()
    assert (data.blueprint.items[5].id, data.blueprint.items[5].version) == (item.id, item.version)
    np.testing.assert_array_equal(data.response_matrix[:, 5], RESPONSE_MATRIX[:, 5] == 4)


def test_roster_matches_apply_only_after_confirmation(wizard, school):
    school_class = school.classes.create_class("2B")
    jiri, sarka, other = school.classes.add_students(
        school_class.id, [("Dvorak, Jiri", "1"), ("Šárka Žákova-", ""), ("Tom Black", "003")]
    )
    drop_files(wizard, SHEETS_DIRECTORY / "clean.csv")
    go_to_step(wizard, wizard.items_step)
    click(wizard.button(BUTTONS.NextButton))
    panel = wizard.items_step.roster_panel
    assert panel.isVisible()
    assert wizard.state.matches == {}
    select_cell_choice(panel.table, 2, 2, "Tom Black")
    click_check_box(panel.attach_button)
    go_to_step(wizard, wizard.columns_step)
    roster = school.assignments.get_roster(finish_wizard(wizard).assignment.id)
    assert {entry.student.id for entry in roster if entry.student and entry.attempt} == {
        jiri.id,
        sarka.id,
        other.id,
    }
    assert len(roster) == 20


def test_manual_scores_persist_across_wizard_instances(open_wizard, school):
    school_class = school.classes.create_class("2B")
    school.classes.add_students(school_class.id, [(name, "") for name in ("Al", "Bo", "Cy", "Di")])
    wizard = open_wizard()
    click(wizard.sources_step.type_button)
    wait_until(
        lambda: any(isinstance(dialog, NewSheetDialog) for dialog in get_visible_dialogs(wizard))
    )
    new_sheet_dialog = wizard.findChild(NewSheetDialog)
    new_sheet_dialog.count_box.setValue(3)
    click(new_sheet_dialog.action_button)
    entry_dialog = activate_window(wizard.findChild(ScoreEntryDialog))
    type_text("101" + "a" + "0 2.5" + "14")
    press_keys(Key.Key_Backspace)
    type_text("01")
    type_text("E")
    type_text("d")
    press_keys(Key.Key_Return)
    wait_until(lambda: entry_dialog.grid.currentIndex().column() == 2)
    type_text("011")
    expected = [[1, 0, 1], [0, np.nan, 2.5], [1, 0, 1], [0, 1, 1]]
    (stored_sheet,) = ManualSheetStore(school.database).load_all().values()
    np.testing.assert_array_equal(stored_sheet.to_source().sheet.response_matrix, expected)
    click(entry_dialog.done_button)
    assert wizard.state.pool.names == ["Al", "Cy", "Di", "Ed"]
    wizard.hide()

    reopened = open_wizard()
    np.testing.assert_array_equal(reopened.state.pool.response_matrix, expected)
    go_to_step(reopened, reopened.items_step)
    reopened.items_step.tabs.setCurrentWidget(reopened.items_step.roster_panel)
    click_check_box(reopened.items_step.roster_panel.attach_button)
    finish_wizard(reopened)
    assert ManualSheetStore(school.database).load_all() == {}


def test_unsupported_manual_sheet_version_disables_entry_but_not_import(open_wizard, school):
    school.database.set_setting("typed-marks", '{"format": 2}')
    wizard = open_wizard()
    assert "format 2" in wizard.sources_step.notice.text()
    assert not wizard.sources_step.type_button.isEnabled()
    drop_files(wizard, SHEETS_DIRECTORY / "clean.csv")
    assert is_next_enabled(wizard)


def test_entry_grid_headers_match_printed_item_numbers(wizard, school):
    bank = school.content.get_bank("functions")
    click(wizard.sources_step.type_button)
    wait_until(
        lambda: any(isinstance(dialog, NewSheetDialog) for dialog in get_visible_dialogs(wizard))
    )
    new_sheet_dialog = wizard.findChild(NewSheetDialog)
    new_sheet_dialog.paper_box.setCurrentText(bank.forms[0].title)
    click(new_sheet_dialog.action_button)
    entry_dialog = activate_window(wizard.findChild(ScoreEntryDialog))
    score_model = entry_dialog.grid.score_model
    headers = [
        score_model.headerData(index, Qt.Orientation.Horizontal)
        for index in range(score_model.columnCount())
    ]
    (paper,) = generate_paper_versions(bank, bank.forms[0].items, 1, 0, "point")
    assert headers[2:] == [item.number for item in paper.items]
    assert any("." in number for number in headers)
    click(entry_dialog.done_button)


def test_stored_adaptive_results_fit_without_sheets(open_wizard, school):
    assignment, students = classroom.create_classroom(school, student_count=4, length=3)
    for student in students:
        classroom.answer_all_items(
            classroom.start_session(school, assignment, student), is_correct=student.id % 2
        )
    wizard = open_wizard()
    wait_until(wizard.sources_step.stored_results_card.isVisible)
    click_check_box(wizard.sources_step.stored_result_boxes["adaptive"])
    go_to_step(wizard, wizard.compare_step)
    assert "too little data" in wizard.compare_step.notice.text()
    saved = finish_wizard(wizard)
    model = school.content.load_model(saved.model.document_id)
    assert (saved.assignment, model.response_counts.sum()) == (
        None,
        12,
    )
    assert school.content.list_model_choices("fractions")[0].saved_model == saved.model


def test_topic_row_ticks_the_skills(wizard):
    drop_files(wizard, SHEETS_DIRECTORY / "score-sheets" / "qla-ao-row.csv")
    go_to_step(wizard, wizard.items_step)
    assert "Every question has its skills" in wizard.items_step.notice.text()
    assert wizard.items_step.table.mapping_model.columnCount() == FIRST_SKILL_COLUMN + 3
    items = wizard.state.build_score_data().blueprint.items
    assert [item.skills for item in items] == [("Slope",), ("Area",), ("Area",), ("Ratio",)]


def test_repeated_attempts_need_a_choice(wizard):
    drop_files(wizard, SHEETS_DIRECTORY / "score-sheets" / "moodle-two-attempts.csv")
    go_to_step(wizard, wizard.columns_step)
    assert not is_next_enabled(wizard)
    select_option(wizard.columns_step.attempt_box, "best")
    wait_until(lambda: is_next_enabled(wizard))
    assert wizard.state.pool.response_matrix[0].sum() == 10
