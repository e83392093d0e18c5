from contextlib import ExitStack

import pytest

from cat_desktop.delivery.network.host import start_hosted_session
from cat_desktop.delivery.network.remote_session import log_in
from tests.support.classroom import create_classroom
from tests.support.network.fault_proxy import FaultProxy
from tests.support.network.host_process import LOOPBACK_CONFIG
from tests.support.network.student_process import StudentProcess
from tests.support.web.page_build import ensure_page_is_built


@pytest.fixture
def add_cleanup():
    with ExitStack() as stack:
        yield stack.callback


@pytest.fixture(scope="session")
def built_page():
    ensure_page_is_built()


@pytest.fixture
def start_student_process(add_cleanup):
    def start():
        student_process = StudentProcess()
        add_cleanup(student_process.kill)
        return student_process

    return start


@pytest.fixture
def start_proxy(add_cleanup):
    def start(join_code):
        proxy = FaultProxy(join_code)
        add_cleanup(proxy.close)
        return proxy

    return start


class HostedClass:
    def __init__(self, school, add_cleanup):
        self.school, self._add_cleanup = school, add_cleanup
        self.assignment, self.students = create_classroom(
            school, student_count=4, length=4, time_limit_minutes=10
        )
        self.host = start_hosted_session(school, self.assignment, LOOPBACK_CONFIG)
        self.join_code = self.host.join_code
        add_cleanup(lambda: self.host.stop())

    def log_in_student(self, student_index, join_code=None):
        student = self.students[student_index]
        session = log_in(
            join_code or self.join_code,
            student.id,
            student.pin,
            client_id=f"client {student_index}",
        )
        self._add_cleanup(lambda: session.connection.close())
        return session

    def get_attempt(self, student_index):
        return self.school.assignments.get_roster(self.assignment.id)[student_index].attempt

    def get_current_item(self, student_index):
        attempts = self.school.attempts
        return attempts.load_item_instance(
            attempts.get_pending_response(self.get_attempt(student_index))
        )


@pytest.fixture
def hosted_class(school, add_cleanup):
    """An in-process host with a class of four students."""
    return HostedClass(school, add_cleanup)
