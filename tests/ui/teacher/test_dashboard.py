import subprocess
from functools import partial

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QAbstractButton, QApplication, QLabel

from cat_desktop.services.content_repository import ModelChoice
from cat_desktop.services.school import School
from cat_desktop.storage.rows import Attempt
from cat_desktop.ui.core import formatting, theme
from cat_desktop.ui.teacher.dashboard import PAGES
from tests.support import classroom
from tests.support.ui.dashboard_driver import (
    accept_dialog,
    create_file_handler,
    create_text_handler,
    handle_dialogs,
    log_in_teacher,
    submit_password,
    trigger_menu_action,
    wait_for_animations,
    wait_for_login_form,
)
from tests.support.ui.driver import activate_window, click, press_keys, type_text, wait_until
from tests.support.ui.layout_checks import (
    SMALL_SCREEN_SIZE,
    find_controls_skipped_by_tab,
    find_layout_errors,
    get_tab_order,
)
from tests.support.ui.wizard_driver import click_cell, click_check_box, select_option


@pytest.fixture
def dashboard(window):
    return log_in_teacher(window)


def test_locked_dashboard_and_demo_require_password(window, dashboard):
    click(dashboard.lock_button)
    for entry_button in (window.start_screen.teacher_button, window.start_screen.demo_button):
        click(entry_button)
        login_form = wait_for_login_form(window)
        type_text("a guess")
        press_keys(Qt.Key.Key_Return)
        wait_until(login_form.notice.text)
        assert window.temporary_screen.isAncestorOf(login_form)
        assert not dashboard.isVisible()
        window.show_start_screen()
    assert log_in_teacher(window) is dashboard


def test_recovery_code_resets_password(window, dashboard):
    dashboard.school.authentication.set_recovery_code(code := "AAAA-BBBB")
    click(dashboard.lock_button)
    click(window.start_screen.teacher_button)
    click(wait_for_login_form(window).forgot_button)
    for text in (code, "something new", "something new"):
        type_text(text)
        press_keys(Qt.Key.Key_Return)
    wait_until(dashboard.isVisible)
    dashboard.school.authentication.verify_password("something new")


def test_trial_and_demo_do_not_write_to_database(window):
    click(window.start_screen.preview_button)
    wait_until(lambda: window.student_window and window.student_window.item_screen.item_view)
    click(activate_window(window).start_screen.demo_button)
    wait_until(lambda: window.temporary_screen, 120)
    names = [student.name for student in window.temporary_screen.school.classes.list_students()]
    assert names
    assert all("Simulated" in name for name in names)
    assert window.database_loader.school.database.find(Attempt) == []
    assert window.database_loader.school.classes.list_classes() == []


def assert_layout_is_valid(widget, description):
    wait_for_animations(0.1)
    assert not find_layout_errors(widget), description
    assert not find_controls_skipped_by_tab(activate_window(widget)), description


@pytest.mark.parametrize(("student_count", "text_scale"), [(0, 1), (1, 1), (1, 2)])
def test_pages_fit_small_screen_and_have_accessible_names(
    window, dashboard, student_count, text_scale
):
    theme.apply_theme(text_scale=text_scale)
    window.resize(*SMALL_SCREEN_SIZE)
    if student_count:
        assignment, (student,) = classroom.create_classroom(dashboard.school, student_count=1)
        classroom.answer_all_items(classroom.start_session(dashboard.school, assignment, student))
    for name in PAGES:
        wait_until(dashboard.open_page(name).isVisible)
        assert_layout_is_valid(window, name)


@pytest.mark.parametrize("text_scale", [1, 2])
def test_subpages_and_dialogs_fit_small_screen(window, dashboard, text_scale):
    if window.screen().size().width() < SMALL_SCREEN_SIZE[0]:
        pytest.skip("needs a screen 1366 pixels wide")
    theme.apply_theme(text_scale=text_scale)
    window.resize(*SMALL_SCREEN_SIZE)
    assignment, _ = classroom.create_classroom(
        dashboard.school, student_count=1, time_limit_minutes=10
    )

    def check_dialogs(*openers):
        def check_dialog(dialog):
            assert_layout_is_valid(dialog, dialog.windowTitle())
            dialog.reject()

        for opener in openers:
            with handle_dialogs(check_dialog):
                opener()

    assignments_page = dashboard.open_page("tests")
    assignments_page.open_proctor_page(assignment.id)
    assert_layout_is_valid(window, "proctoring")
    check_dialogs(
        assignments_page.proctor_page.switch_all_button.click,
        assignments_page.proctor_page.add_time_button.click,
    )
    assignments_page.open_assignment_form()
    assignments_page.form_page.advanced_button.click()
    assert_layout_is_valid(window, "setting a test")
    check_dialogs(assignments_page.form_page.pick_items_button.click)
    classes_page = dashboard.open_page("classes")
    check_dialogs(classes_page.new_button.click, classes_page.add_button.click)
    banks_page = dashboard.open_page("banks")
    banks_page.open_bank("fractions")
    page = banks_page.bank_page
    wait_until(lambda: page.table.rows)
    assert_layout_is_valid(window, "a bank")
    open_skills_dialog = partial(trigger_menu_action, page.more_button, "Title and skills")
    check_dialogs(open_skills_dialog, page.edit_paper_forms, page.print_button.click)
    page.edit_item(page.bank.items[0].id)
    for tab in range(banks_page.editor.form.count()):
        banks_page.editor.form.setCurrentIndex(tab)
        assert_layout_is_valid(window, f"editor tab {tab}")
        banks_page.editor.form.tabBar().setFocus()
        assert banks_page.editor.form.currentWidget().isAncestorOf(get_tab_order(window)[1])
    click(dashboard.lock_button)
    click(window.start_screen.local_button)
    assert_layout_is_valid(window, "signing in")


@pytest.mark.recovery
def test_typed_namesake_is_added_after_confirmation(dashboard):
    classes = dashboard.school.classes
    classes.add_student(classes.create_class("2B").id, "Eva")
    page = dashboard.open_page("classes")
    with handle_dialogs(create_text_handler("Eva"), accept_dialog):
        click(page.add_button)
    assert [student.name for student in page.student_table.rows] == ["Eva", "Eva"]


def test_classes_page_imports_merges_moves_and_erases_students(dashboard, tmp_path):
    page, classes = dashboard.open_page("classes"), dashboard.school.classes
    roster_path = tmp_path / "list.csv"
    roster_path.write_text(
        "ID;Name;Class\n007;<b>Šárka</b>;2B\n008;Jan Novák;2B\n009;Eva;3A", "utf-8"
    )
    with handle_dialogs(create_file_handler(roster_path), accept_dialog):
        click(page.import_button)
    wait_until(lambda: page.student_table.rows)
    assert [(student.external_id, student.name) for student in page.student_table.rows] == [
        ("007", "<b>Šárka</b>"),
        ("008", "Jan Novák"),
    ]

    with handle_dialogs(create_text_handler("Novak, Jan")):
        click(page.add_button)
    wait_until(lambda: "more than once" in page.duplicates_notice.text())
    with handle_dialogs(accept_dialog):
        click(page.duplicates_notice.findChild(QAbstractButton))
    assert len(page.student_table.rows) == 2

    with handle_dialogs(create_file_handler(tmp_path / "pins.pdf")):
        click(page.print_pins_button)
    wait_until(lambda: "pins.pdf" in page.notice.text())
    pdf_text = subprocess.check_output(["pdftotext", tmp_path / "pins.pdf", "-"], text=True)
    assert all(
        student.name in pdf_text and student.pin in pdf_text for student in page.student_table.rows
    )

    for action in ("Move", "Erase"):
        click_cell(page.student_table, 0, 0)
        with handle_dialogs(accept_dialog):
            trigger_menu_action(page.student_menu, action)
    wait_until(lambda: len(classes.list_students()) == 2 and not QApplication.activeModalWidget())
    remaining = [
        [student.name for student in classes.list_students(school_class.id)]
        for school_class in classes.list_classes()
    ]
    assert remaining == [[], ["<b>Šárka</b>", "Eva"]]


def test_assignment_form_stores_skill_subset_and_excluded_item(dashboard):
    dashboard.school.classes.create_class("2B")
    assignments_page = dashboard.open_page("tests")
    assignments_page.refresh()
    click(assignments_page.create_button)
    page = assignments_page.form_page
    select_option(page.bank_box, "fractions")
    page.skill_tree.node_by_skill_id["column_borrow"].setCheckState(0, Qt.CheckState.Unchecked)
    page.minutes_box.setValue(20)
    excluded_ids = []

    def exclude_first_item(picker):
        excluded_ids.append(picker.table.get_selected_row().id)
        click(picker.toggle_button)
        accept_dialog(picker)

    with handle_dialogs(exclude_first_item):
        click(page.pick_items_button)

    click(page.preview_button)
    wait_until(lambda: page.preview_window and page.preview_window.item_screen.item_view)
    page.preview_window.close()
    assert dashboard.school.assignments.list_summaries() == []

    click(page.advanced_button)
    page.config_form.min_per_skill_box.setValue(100)
    click(page.create_button)
    wait_until(page.notice.text)
    page.config_form.min_per_skill_box.setValue(1)
    click(page.create_button)
    wait_until(assignments_page.proctor_page.isVisible)
    assignment = assignments_page.proctor_page.assignment
    config = dashboard.school.content.load_config(assignment.config_document_id)
    assert (assignment.time_limit_minutes, len(config.skills), config.min_items_per_skill) == (
        20,
        7,
        1,
    )
    assert excluded_ids[0] in config.excluded_items


def test_proctor_page_pauses_extends_and_ends_attempts(dashboard):
    school = dashboard.school
    assignment, students = classroom.create_classroom(school, time_limit_minutes=10)
    rushing_session, steady_session = (
        classroom.start_session(school, assignment, student) for student in students[:2]
    )
    for _ in range(3):
        classroom.answer_item(rushing_session, is_correct=False)
        classroom.answer_item(steady_session)
    assignments_page = dashboard.open_page("tests")
    assignments_page.refresh()
    click(assignments_page.run_button)
    page = assignments_page.proctor_page
    assert [progress.state for progress in page.table.rows] == ["rushing", "working", "missing"]

    click_cell(page.table, 0, 0)
    assert "Question 4" in page.student_panel.reason_label.text()
    assert (
        page.student_panel.skill_bars.skill_estimates == rushing_session.get_view().skill_estimates
    )
    click(page.pause_student_button)
    wait_until(lambda: page.pause_student_button.text() == "Resume")
    assert (rushing_session.get_view().status, steady_session.get_view().status) == (
        "paused",
        "answering",
    )
    with handle_dialogs(accept_dialog):
        click(page.add_time_button)
    wait_until(lambda: steady_session.get_view().remaining_seconds > 600)
    with handle_dialogs(accept_dialog):
        click(page.end_all_button)
    click_check_box(page.release_solutions_box)
    wait_until(lambda: len(steady_session.get_view().worked_items) == 3)
    assert rushing_session.get_view().stop_reason == "teacher"


def test_model_round_trips_through_network_file(dashboard, tmp_path):
    content = dashboard.school.content
    model = content.bind_model(ModelChoice("b3"), content.get_bank("algebra"))
    content.save_model("algebra", "Autumn", model, {"files": "autumn.xlsx"})
    page = dashboard.open_page("models")
    with handle_dialogs(create_file_handler(tmp_path / "Back.xdsl")):
        click(page.export_button)
    wait_until(page.notice.text, 60)
    with handle_dialogs(create_file_handler(tmp_path / "Back.xdsl"), accept_dialog):
        trigger_menu_action(page.share_menu, "Import")
    wait_until(lambda: len(page.table.rows) == 2, 60)
    imported = content.bind_model(
        content.list_model_choices("algebra")[0], content.get_bank("algebra")
    )
    assert page.table.rows[0].name == "Back"
    assert imported.item_tables[5].probabilities == pytest.approx(
        model.item_tables[5].probabilities
    )


def test_restore_reverts_database_to_export(window, dashboard, tmp_path):
    dashboard.school.classes.create_class("Kept")
    page, export_path = dashboard.open_page("settings"), tmp_path / "all.sqlite"
    with handle_dialogs(create_file_handler(export_path)):
        click(page.export_button)
    wait_until(page.notice.text)
    dashboard.school.classes.create_class("Added later")
    with handle_dialogs(create_file_handler(export_path), accept_dialog):
        click(page.restore_button)
    wait_for_login_form(window)
    submit_password(window)
    wait_until(lambda: window.dashboard)
    assert [
        school_class.name for school_class in window.database_loader.school.classes.list_classes()
    ] == ["Kept"]


def test_corrupt_database_can_be_restored_from_backup(window, home_directory, tmp_path):
    backup = School(tmp_path / "backup.sqlite")
    backup.classes.create_class("Safe")
    backup.close()
    (home_directory / "records.sqlite").write_text("not a database" * 100)
    click(window.start_screen.teacher_button)
    wait_until(lambda: "damaged" in window.start_screen.error_notice.text())

    def restore_backup(dialog):
        buttons = dialog.findChildren(QAbstractButton)
        click(next(button for button in buttons if "Restore" in button.text()))

    choose_backup = create_file_handler(tmp_path / "backup.sqlite")
    with handle_dialogs(restore_backup, choose_backup, accept_dialog):
        click(window.start_screen.repair_button)
    wait_for_login_form(window)
    assert [
        school_class.name for school_class in window.database_loader.school.classes.list_classes()
    ] == ["Safe"]


def test_theme_is_saved_to_preferences(dashboard, home_directory):
    select_option(dashboard.open_page("settings").theme_box, "dark")
    assert theme.get_mode() == "dark"
    assert "theme=dark" in (home_directory / "preferences.ini").read_text()


def test_labels_render_names_as_plain_text(dashboard):
    assignment, _ = classroom.create_classroom(dashboard.school, class_name="<img src=x>")
    dashboard.open_page("tests").open_proctor_page(assignment.id)
    for name in PAGES:
        dashboard.open_page(name)
    text_labels = [label for label in dashboard.findChildren(QLabel) if label.text()]
    assert {label.textFormat() for label in text_labels} == {Qt.TextFormat.PlainText}


def test_database_moves_only_to_different_directory(window, dashboard, home_directory, tmp_path):
    dashboard.school.classes.create_class("Kept")
    page = dashboard.open_page("settings")
    with handle_dialogs(create_file_handler(home_directory)):
        click(page.move_button)
    assert "already" in page.notice.text()
    with handle_dialogs(create_file_handler(tmp_path), accept_dialog):
        click(page.move_button)
    wait_for_login_form(window)
    submit_password(window)
    wait_until(lambda: window.dashboard)
    assert window.database_loader.school.database.path == tmp_path / "records.sqlite"
    assert [
        school_class.name for school_class in window.database_loader.school.classes.list_classes()
    ] == ["Kept"]


def test_default_decimal_separator_is_most_common_among_classes(dashboard):
    for name, separator in [("1A", "comma"), ("1B", "comma"), ("1C", "point")]:
        dashboard.school.classes.create_class(name, decimal_separator=separator)
    dashboard.open_page("lab")
    assert formatting.format_number(1.5) == "1,5"
