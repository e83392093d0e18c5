"""Setting and copying a test for chosen students, and following up one student."""

from PySide6.QtCore import Qt

from tests.support.classroom import create_classroom
from tests.support.follow_up import take_test
from tests.support.ui.dashboard_driver import handle_dialogs, log_in_teacher, trigger_menu_action
from tests.support.ui.driver import activate_window, click, wait_until
from tests.support.ui.wizard_driver import select_option


def test_test_is_set_for_chosen_students_copied_and_followed_up(window, tmp_path):
    dashboard = log_in_teacher(window)
    school = dashboard.school
    test, students = create_classroom(school, length=20)
    _, others = create_classroom(school, class_name="3C")

    def swap_students(dialog):
        dialog.item_by_student_id[students[0].id].setCheckState(0, Qt.CheckState.Unchecked)
        dialog.item_by_student_id[others[0].id].setCheckState(0, Qt.CheckState.Checked)
        dialog.tree.expandAll()
        dialog.grab().save(str(tmp_path / "recipients.png"))
        click(dialog.action_button)

    def get_newest_recipients():
        return {
            student.id
            for summary in school.assignments.list_summaries()[:2]
            for student in school.assignments.list_recipients(summary.assignment.id)
        }

    expected_ids = {students[1].id, students[2].id, others[0].id}
    page = dashboard.open_page("tests")
    page.refresh()
    page.table.select_rows(lambda summary: summary.assignment.id == test.id)
    with handle_dialogs(swap_students):
        trigger_menu_action(page._more_button, "Copy")
    wait_until(lambda: len(page.table.rows) == 4, 60)
    assert get_newest_recipients() == expected_ids

    click(activate_window(window).dashboard.pages["tests"].create_button)
    select_option(page.form_page.bank_box, "fractions")
    with handle_dialogs(swap_students):
        click(page.form_page.recipients_button)
    activate_window(window).grab().save(str(tmp_path / "form.png"))
    click(page.form_page.create_button)
    wait_until(page.proctor_page.isVisible, 60)
    assert len(school.assignments.list_summaries()) == 6
    assert get_newest_recipients() == expected_ids

    take_test(school, test, students[1])
    session = take_test(school, test, students[0], ["borrow_whole"])
    results_page = dashboard.open_page("results")
    results_page.open_attempt(session.attempt_id)
    wait_until(results_page.student_page.follow_up_button.isVisible)
    click(results_page.student_page.follow_up_button)
    wait_until(results_page.follow_up_page.practice_button.isEnabled, 60)
    assert [row.participant.name for row in results_page.follow_up_page.table.rows] == ["Student 0"]
    assert results_page.follow_up_page.topic_card is None
