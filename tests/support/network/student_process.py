"""A simulated student client in a killable subprocess, controlled by JSON lines on stdin."""

import json
import subprocess
import sys
import time

from cat_desktop.common.messages import UserError
from cat_desktop.delivery.network.https_client import HostUnreachableError
from cat_desktop.delivery.network.join_code import parse_join_code
from cat_desktop.delivery.network.remote_session import fetch_roster, log_in
from tests.support.network.answer_generator import generate_answer
from tests.support.paths import PROJECT_DIRECTORY

_RETRY_TIMEOUT_SECONDS = 60


class StudentProcess:
    """The parent's handle. A command is the name of a `_StudentClient` method and its arguments."""

    def __init__(self):
        self.process = subprocess.Popen(
            [sys.executable, "-m", "tests.support.network.student_process"],
            cwd=PROJECT_DIRECTORY,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            text=True,
        )

    def send_command(self, *command):
        print(json.dumps(command), file=self.process.stdin, flush=True)

    def read_response(self):
        return json.loads(self.process.stdout.readline())

    def run_command(self, *command):
        self.send_command(*command)
        return self.read_response()

    def kill(self):
        with self.process:
            self.process.kill()


def _retry_while_unreachable(function, *arguments):
    deadline = time.monotonic() + _RETRY_TIMEOUT_SECONDS
    while True:
        try:
            return function(*arguments)
        except HostUnreachableError:
            if time.monotonic() > deadline:
                raise
            time.sleep(0.1)


class _StudentClient:
    def log_in(self, code_text, name, pin):
        join_code = parse_join_code(code_text)
        (student,) = [
            entry
            for entry in _retry_while_unreachable(fetch_roster, join_code).students
            if entry.name == name
        ]
        self.session = log_in(join_code, student.id, pin)
        return self.poll_view()

    def join_host(self, code_text):
        return fetch_roster(parse_join_code(code_text))

    def poll_view(self):
        self.view = _retry_while_unreachable(self.session.get_view)
        return self.view

    def save_draft(self, marker):
        self.session.save_draft(self.view.position, generate_answer(self.view.item, marker))
        return self.poll_view()

    def submit_answer(self, marker, repeat_count=1):
        position, answer = self.view.position, generate_answer(self.view.item, marker)
        for _ in range(repeat_count):
            self.view = _retry_while_unreachable(self.session.submit_answer, position, answer)
        return self.view


if __name__ == "__main__":
    client = _StudentClient()
    for line in sys.stdin:
        method_name, *arguments = json.loads(line)
        try:
            print(getattr(client, method_name)(*arguments).model_dump_json(), flush=True)
        except UserError as error:
            print(json.dumps({"error": str(error)}), flush=True)
