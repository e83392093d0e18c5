"""Smoke tests of every teacher screen with no data, one student and a large school."""

import pytest
from PySide6.QtWidgets import QApplication, QLabel

from tests.support.classroom import create_classroom
from tests.support.completed_assignment import run_attempt
from tests.support.large_school import populate_school
from tests.support.ui.layout_checks import find_clipped_combo_boxes
from tests.support.ui.screen_catalog import visit_all_screens, wait_until_idle


def collect_screen_texts(window, school, caplog):
    """Return each screen's visible text, failing on an error in a slot or a background task."""
    text_by_screen = {}

    def capture_screen(name, action):
        action()
        wait_until_idle(window, timeout_seconds=120)
        window.repaint()
        labels = (QApplication.activeModalWidget() or window).findChildren(QLabel)
        text_by_screen[name] = "\n".join(label.text() for label in labels if label.isVisible())
        assert text_by_screen[name].strip(), name
        assert not find_clipped_combo_boxes(window), name

    visit_all_screens(window, school, capture_screen)
    assert not [record for record in caplog.records if record.levelname == "ERROR"]
    return text_by_screen


def test_screens_show_empty_states_without_data(window, school, caplog):
    text_by_screen = collect_screen_texts(window, school, caplog)
    assert "Start with a class" in text_by_screen["Tests"]
    assert "No results yet" in text_by_screen["Results"]
    assert "No classes yet" in text_by_screen["Classes"]


@pytest.mark.parametrize("answer_count", [0, 1, 3])
def test_screens_open_with_one_student(window, school, caplog, answer_count):
    assignment, (student,) = create_classroom(school, student_count=1, length=3)
    run_attempt(school, assignment, student, [False] * answer_count)
    text_by_screen = collect_screen_texts(window, school, caplog)
    assert "Student 0" in text_by_screen["Run and watch: a student"]
    screen, expected_text = {
        0: ("Adaptive test: Skills", "No answers yet"),
        1: ("Adaptive student: Summary", "Only a finished test"),
        3: ("Adaptive student: Summary", "Too few others to compare (0)"),
    }[answer_count]
    assert expected_text in text_by_screen[screen]


def test_screens_open_with_2000_students_and_20000_attempts(window, school, caplog):
    populate_school(school)
    text_by_screen = collect_screen_texts(window, school, caplog)
    assert "25 finished" in text_by_screen["Adaptive test: Skills"]
    assert all(
        f"of {count} others" in text_by_screen["Adaptive student: Summary"]
        for count in ("24", "999", "1,999")
    )
    assert "Compared with" in text_by_screen["Adaptive student: Change over time"]
    assert "of 499 others" in text_by_screen["Paper student: Summary"]
