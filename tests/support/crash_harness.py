"""Kills the real app during a test, then checks the database against its acknowledgements.

For a long run: python -m tests.support.crash_harness 500
"""

import hashlib
import os
import random
import subprocess
import sys
import tempfile
import time
from contextlib import closing
from pathlib import Path

from cat_desktop.services.local_session import LocalSession
from cat_desktop.services.school import School
from cat_desktop.storage.rows import Attempt
from cat_desktop.ui.app import create_application
from cat_desktop.ui.main_window import MainWindow
from tests.support.classroom import create_classroom, get_current_instance, start_session
from tests.support.paths import PROJECT_DIRECTORY
from tests.support.ui.driver import wait_until


def hash_current_item(view):
    return hashlib.sha256(view.model_dump_json(include={"item"}).encode()).hexdigest()


def answer_until_killed():
    """Run the app, and print a line whenever it acknowledges an answer.

    The fields are the attempt id, response count, correctness and a hash of the next item.
    """
    create_application()
    window = MainWindow()
    window.database_loader.call_when_open(lambda _: None)
    wait_until(lambda: window.database_loader.school, 120)
    school = window.database_loader.school
    assignment = school.assignments.get_assignment(1)
    while True:
        unfinished = school.database.find_latest(Attempt, status="answering")
        student = (
            school.classes.get_student(unfinished.student_id)
            if unfinished
            else school.classes.add_student(assignment.class_id, "Simulated")
        )
        session = start_session(school, assignment, student)
        window.open_student_window(session, has_practice=False)
        answer_in_window(window.student_window, session)


def answer_in_window(student_window, session):
    wait_until(lambda: student_window.item_screen.item_view, 120)
    while (view := student_window.controller.view).status != "finished":
        is_correct = (session.attempt_id + view.position) % 3 > 0
        if is_correct:
            student_window.item_screen.item_view.set_answer(
                get_current_instance(session).build_correct_answer()
            )
        (
            student_window.item_screen.submit_button
            if is_correct
            else student_window.item_screen.dont_know_button
        ).click()
        wait_until(lambda: student_window.controller.view.position > view.position, 120)  # noqa: B023
        view = student_window.controller.view
        sys.stdout.write(
            f"{session.attempt_id} {view.position} {int(is_correct)} {hash_current_item(view)}\n"
        )
        sys.stdout.flush()


def assert_acknowledged_answers_stored(path, acknowledgements):
    with closing(School(path)) as school:
        for line in acknowledgements:
            attempt_id, response_count, is_correct = map(int, line.split()[:3])
            responses = school.attempts.get_responses(attempt_id)
            assert (
                responses[response_count - 1].score
                == is_correct * responses[response_count - 1].max_score
            )
        # The kill may have happened between one more commit and its acknowledgement.
        view = LocalSession(school, attempt_id).get_view()
        assert view.position in (response_count, response_count + 1)
        if response_count < len(responses):
            expected_view = view.model_copy(
                update={
                    "item": school.attempts.load_item_instance(
                        responses[response_count]
                    ).presentation
                }
            )
            assert (
                hash_current_item(expected_view if view.position > response_count else view)
                == line.split()[3]
            )
        for attempt in school.database.find(Attempt, status="answering"):
            assert LocalSession(school, attempt.id).get_view().item is not None


def run_kill_cycles(directory, kill_count, seed=0):
    """Kill the app `kill_count` times and return the number of acknowledgements verified."""
    path, rng, checked_count = directory / "records.sqlite", random.Random(seed), 0
    with closing(School(path)) as school:
        create_classroom(school, student_count=1, length=8)
    command = [sys.executable, "-m", "tests.support.crash_harness", "--child"]
    environment = os.environ | {"CAT_DESKTOP_HOME": str(directory), "QT_QPA_PLATFORM": "offscreen"}
    for _ in range(kill_count):
        with subprocess.Popen(
            command, stdout=subprocess.PIPE, text=True, env=environment, cwd=PROJECT_DIRECTORY
        ) as child:
            lines = [child.stdout.readline()]
            time.sleep(rng.uniform(0, 0.3))
            child.kill()
            lines += child.stdout.readlines()
        assert_acknowledged_answers_stored(path, lines)
        checked_count += len(lines)
    return checked_count


if __name__ == "__main__":
    if sys.argv[1] == "--child":
        answer_until_killed()
    with tempfile.TemporaryDirectory() as temporary_directory:
        answer_count = run_kill_cycles(Path(temporary_directory), int(sys.argv[1]))
    print(f"{sys.argv[1]} kills, {answer_count} acknowledged answers, none lost")
