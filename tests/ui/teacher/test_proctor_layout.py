"""The proctor's page with a full class on a small screen."""

import pytest
from PySide6.QtCore import Qt

from cat_desktop.ui.teacher.dashboard import Dashboard
from tests.support.classroom import create_classroom
from tests.support.completed_assignment import run_attempt
from tests.support.ui.dashboard_driver import accept_dialog, handle_dialogs
from tests.support.ui.driver import activate_window, click, press_keys, wait_until
from tests.support.ui.layout_checks import SMALL_SCREEN_SIZE, find_layout_errors
from tests.support.ui.screen_catalog import wait_until_idle


@pytest.fixture
def page(qtbot, school):
    assignment, students = create_classroom(school, student_count=32, time_limit_minutes=40)
    run_attempt(school, assignment, students[0], [True])
    qtbot.addWidget(dashboard := Dashboard(school))
    dashboard.setFixedSize(*SMALL_SCREEN_SIZE)
    assignments_page = activate_window(dashboard).open_page("tests")
    assignments_page.open_proctor_page(assignment.id)
    yield assignments_page.proctor_page
    wait_until_idle(dashboard)


def get_visible_rows(page):
    """Return the index of each row whose bars are wholly on screen."""
    model = page.table.model()
    return [
        row
        for table in (page.board.table, page.board.continuation)
        for row in range(model.rowCount())
        if (cell := table.visualRect(model.index(row, model.columnCount() - 1))).isValid()
        and table.viewport().visibleRegion().boundingRect().contains(cell)
    ]


def test_32_students_stay_visible_with_a_selection_and_a_confirmation(page, school):
    wait_until(lambda: get_visible_rows(page) == list(range(32)))
    legend = page.board.legend_label.text().replace("\u00a0", " ")
    skills = school.content.get_bank("fractions").skills
    assert all(f"{number} {skill.name}" in legend for number, skill in enumerate(skills, 1))
    page.table.selectRow(0)

    def choose_selector(dialog):
        box = dialog.selector_field.selector_box
        box.setCurrentIndex(box.findText("Settle each skill (Entropy)"))
        accept_dialog(dialog)

    with handle_dialogs(choose_selector):
        click(page.switch_all_button)
    wait_until(lambda: "Switched for everyone" in page.notice.text())
    assert "Settle each skill" in page.notice.text()
    wait_until_idle(page.window())
    wait_until(lambda: get_visible_rows(page) == list(range(32)))
    assert page.student_panel.isVisible()
    assert find_layout_errors(page.window()) == []
    click(page.student_panel.close_button)
    assert not page.student_panel.isVisible()


def test_arrow_keys_cross_between_the_halves_of_the_class(page):
    wait_until(page.board.continuation.isVisible)
    page.table.setFocus()
    page.table.selectRow(15)
    press_keys(Qt.Key.Key_Down)
    assert page.board.continuation.hasFocus()
    assert page.student_panel.name_label.text() == page.table.rows[16].name
    press_keys(Qt.Key.Key_Up)
    assert page.table.hasFocus()
    assert page.student_panel.name_label.text() == page.table.rows[15].name
