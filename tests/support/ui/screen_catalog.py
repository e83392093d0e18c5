"""A traversal of all the teacher's screens, shared by the tests and the benchmark.

The callback `run_step(name, action)` must call `action`, wait until the window is idle, and
return the result of `action`.
"""

import threading
import time
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication

from cat_desktop.storage.rows import Assignment
from cat_desktop.ui.core.tasks import TaskRunner


def wait_until_idle(window, process_events=QApplication.processEvents, timeout_seconds=600):
    """Call `process_events` until `window` has no background tasks."""
    deadline, idle_poll_count = time.monotonic() + timeout_seconds, 0
    while idle_poll_count < 2:
        assert time.monotonic() < deadline, f"window still busy after {timeout_seconds} s"
        process_events()
        # `findChildren` is slow enough to delay a running task, so the threads are checked first.
        is_busy = any(thread.name == "task" for thread in threading.enumerate()) or any(
            runner.is_busy for runner in window.findChildren(TaskRunner)
        )
        idle_poll_count = 0 if is_busy else idle_poll_count + 1
        time.sleep(0.004 * is_busy)


def visit_all_screens(window, school, run_step):
    """Open each screen for which `school` has data, and return the dashboard."""
    window.database_loader.school = school
    window.database_loader.call_when_open(lambda _: None)  # Runs the daily backup first.
    wait_until_idle(window)
    run_step("Students' sign-in", window.start_screen.local_button.click)
    window.show_start_screen()
    run_step("Password", window.start_screen.teacher_button.click)
    run_step("Tests", partial(window._show_dashboard, school))
    dashboard = window.dashboard
    from cat_desktop.ui.teacher.dashboard import PAGES

    adaptive_assignments = school.database.find(Assignment, kind="adaptive")[:1]
    for assignment in adaptive_assignments:
        assignments_page = dashboard.pages["tests"]
        run_step("Run and watch", partial(assignments_page.open_proctor_page, assignment.id))
        run_step(
            "Run and watch: a student", partial(assignments_page.proctor_page.table.selectRow, 0)
        )
        run_step("Set a test", assignments_page.open_assignment_form)
    for index, name in list(enumerate(PAGES))[1:]:
        run_step(dashboard.menu.item(index).text(), partial(dashboard.open_page, name))
    visit_markbook(dashboard, run_step)
    banks_page = dashboard.open_page("banks")
    run_step("A question bank", partial(banks_page.open_bank, "fractions"))
    run_step(
        "A question", partial(banks_page.bank_page.edit_item, banks_page.bank_page.bank.items[0].id)
    )
    models_page = dashboard.open_page("models")
    run_step("Enter paper marks", models_page.open_wizard)
    models_page.wizard.reject()
    results_page = dashboard.open_page("results")
    for assignment in [*adaptive_assignments, *school.database.find(Assignment, kind="paper")[:1]]:
        visit_result_screens(results_page, assignment, run_step)
    return dashboard


def visit_markbook(dashboard, run_step):
    run_step("Markbook, again", partial(dashboard.open_page, "markbook"))
    page = dashboard.pages["markbook"]
    if not page.table.rows:
        return
    box = page.period_filter.box
    box.setCurrentIndex(1)
    run_step("Markbook: a school year", partial(box.activated.emit, 1))
    skill_index = page.table.model().columnCount() - 1
    run_step(
        "Markbook: sort",
        partial(
            page.table.horizontalHeader().setSortIndicator, skill_index, Qt.SortOrder.AscendingOrder
        ),
    )
    run_step("Markbook: a student", partial(page.table.selectRow, 0))
    run_step("Markbook: search", partial(page.search_box.setText, "a"))
    run_step("Markbook: Compare groups", partial(page.tabs.setCurrentIndex, 1))


def visit_result_screens(results_page, assignment, run_step):
    def visit_tabs(label, tabs):
        for index in range(1, tabs.count()):
            run_step(f"{label}: {tabs.tabText(index)}", partial(tabs.setCurrentIndex, index))
        tabs.setCurrentIndex(0)

    kind = assignment.kind.capitalize()
    run_step(f"{kind} test: Skills", partial(results_page.open_assignment, assignment.id))
    attempt_ids = results_page.class_page.get_visible_attempt_ids()
    if not attempt_ids:
        return
    visit_tabs(f"{kind} test", results_page.class_page.tabs)
    run_step(f"{kind} test: Follow up", results_page.class_page.follow_up_button.click)
    results_page.follow_up_page.back_requested.emit()
    run_step(f"{kind} student: Summary", partial(results_page.open_attempt, attempt_ids[0]))
    visit_tabs(f"{kind} student", results_page.student_page.tabs)
    if len(attempt_ids) > 1:
        run_step(f"{kind} student: the next", results_page.student_page.next_button.click)
    run_step(f"{kind} student: back", results_page.student_page.back_button.click)
