"""Fault tolerance of a hosted session, with the real app and each student in its own process."""

import os
import subprocess
import sys
from dataclasses import replace

import pytest

from cat_desktop.delivery.network.host import start_hosted_session
from cat_desktop.item_bank.item_presentation import ItemPresentation
from cat_desktop.services.attempts import parse_stored_answer
from cat_desktop.services.school import School
from tests.support.classroom import create_classroom
from tests.support.network.answer_generator import generate_answer
from tests.support.network.host_process import LOOPBACK_CONFIG, set_loopback_preferences
from tests.support.network.polling import wait_until
from tests.support.paths import PROJECT_DIRECTORY

ITEM_COUNT = 5
CLOCK_TOLERANCE_SECONDS = 0.3
"""Allows for the request's latency. It is shorter than a restart of the app."""


def start_app(add_cleanup):
    environment = os.environ | {"QT_QPA_PLATFORM": "offscreen"}
    app = subprocess.Popen(
        [sys.executable, "-m", "cat_desktop"], cwd=PROJECT_DIRECTORY, env=environment
    )
    add_cleanup(kill_process, app)
    return app


def kill_process(process):
    process.kill()
    process.wait()


def wait_for_fault(proxy):
    initial_fault_count = proxy.fault_count
    wait_until(lambda: proxy.fault_count > initial_fault_count)


class StudentClient:
    """One student's process, and the answers that it has sent."""

    def __init__(self, student, process):
        self.student, self.process, self.sent_answers = student, process, []

    def log_in(self, join_code):
        self.view = self.process.run_command(
            "log_in", str(join_code), self.student.name, self.student.pin
        )

    def send_answer(self, repeat_count=1):
        marker = 100 * self.student.id + len(self.sent_answers)
        self.sent_answers.append(
            generate_answer(ItemPresentation.model_validate(self.view["question"]), marker)
        )
        self.process.send_command("submit_answer", marker, repeat_count)

    def receive_view(self):
        self.view = self.process.read_response()
        assert self.view["position"] == len(self.sent_answers)


def answer_concurrently(clients, repeat_count=1, while_pending=lambda: None):
    for client in clients:
        client.send_answer(repeat_count)
    while_pending()
    for client in clients:
        client.receive_view()


@pytest.mark.room
def test_hosted_session_survives_lost_responses_and_process_crashes(
    home_directory, add_cleanup, start_student_process, start_proxy
):
    processes = [start_student_process() for _ in range(4)]
    set_loopback_preferences()
    school = School(home_directory / "records.sqlite")
    assignment, students = create_classroom(
        school, student_count=3, length=ITEM_COUNT, time_limit_minutes=10
    )
    host = start_hosted_session(school, assignment, LOOPBACK_CONFIG)
    join_code = host.join_code
    host.close()
    school.close()
    app, proxy, spare_process = start_app(add_cleanup), start_proxy(join_code), processes.pop()
    clients = first_client, proxied_client, crashing_client = list(
        map(StudentClient, students, processes, strict=False)
    )
    first_client.log_in(join_code)
    proxied_client.log_in(proxy.join_code)
    crashing_client.log_in(join_code)

    wrong_code = replace(join_code, secret=join_code.secret ^ 1)
    assert (
        "does not match this code"
        in spare_process.run_command("join_host", str(wrong_code))["error"]
    )

    answer_concurrently(clients, repeat_count=3)

    # The host receives the answer but its response is lost, so the client resends it.
    proxy.fault = "drop-response"
    answer_concurrently(clients, while_pending=lambda: (wait_for_fault(proxy), proxy.clear_fault()))

    # A student's process is killed after saving a draft.
    view_before_crash = crashing_client.process.run_command("save_draft", 77)
    crashing_client.process.kill()
    crashing_client.process = spare_process
    crashing_client.log_in(join_code)
    assert crashing_client.view["draft"]
    assert (crashing_client.view["question"], crashing_client.view["draft"]) == (
        view_before_crash["question"],
        view_before_crash["draft"],
    )
    assert (
        crashing_client.view["seconds_left"]
        > view_before_crash["seconds_left"] - CLOCK_TOLERANCE_SECONDS
    )

    # The host is killed with requests in flight, and resumes without user input.
    def restart_app():
        nonlocal app
        kill_process(app)
        app = start_app(add_cleanup)

    answer_concurrently(clients, while_pending=restart_app)

    remaining_seconds = [
        client.process.run_command("poll_view")["seconds_left"] for client in clients
    ]
    kill_process(app)
    answer_concurrently(clients, while_pending=restart_app)
    for client, seconds_before in zip(clients, remaining_seconds, strict=True):
        assert client.view["seconds_left"] > seconds_before - CLOCK_TOLERANCE_SECONDS

    answer_concurrently(clients)
    assert [client.view["status"] for client in clients] == ["finished"] * 3
    kill_process(app)

    school = School(home_directory / "records.sqlite")
    add_cleanup(school.close)
    for roster_entry, client in zip(
        school.assignments.get_roster(assignment.id), clients, strict=True
    ):
        responses = school.attempts.get_responses(roster_entry.attempt.id)
        assert [parse_stored_answer(response) for response in responses] == client.sent_answers
        assert all(response.score is not None for response in responses)
    exposure = school.attempts.exposures.load_counts(assignment.bank_id)
    assert (exposure.student_count, sum(exposure.use_counts.values())) == (3, 3 * ITEM_COUNT)
