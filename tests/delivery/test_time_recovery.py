"""Test time, logins and sessions survive failed commits, outages, typos and clock jumps."""

import asyncio
import time

import pytest

from cat_desktop.common.messages import UserError
from cat_desktop.delivery.network.group_commit import GroupCommitter
from cat_desktop.delivery.network.host_credentials import HostCredentials
from cat_desktop.delivery.network.https_client import HostUnreachableError
from cat_desktop.delivery.network.remote_session import log_in
from tests.support.classroom import DONT_KNOW, create_classroom, start_session

pytestmark = pytest.mark.recovery


def test_failed_request_in_a_group_commit_loses_no_time(school):
    now = [0.0]
    school.attempts.timer.clock = lambda: now[0]
    assignment, (student, *_) = create_classroom(school)
    session = start_session(school, assignment, student)
    session.get_view()
    now[0] += 5

    def raise_error():
        raise UserError("Failed.")

    async def run_batch():
        committer = GroupCommitter(school.database)
        operations = (lambda: session.submit_answer(0, DONT_KNOW), raise_error)
        await asyncio.gather(*map(committer.run_operation, operations), return_exceptions=True)

    asyncio.run(run_batch())
    assert school.attempts.get_responses(session.attempt_id)[0].duration_seconds == 5


def test_outage_counts_time_on_screen_but_not_waiting_and_is_logged(hosted_class, start_proxy):
    now, proxy = [0.0], start_proxy(hosted_class.join_code)
    session = hosted_class.log_in_student(0, proxy.join_code)
    hosted_class.school.attempts.timer.clock = session.stopwatch.clock = lambda: now[0]
    session.get_view()
    proxy.fault = "disconnect"
    for send_request in [session.get_view] * 3 + [lambda: session.submit_answer(0, DONT_KNOW)] * 3:
        now[0] += 10
        with pytest.raises(HostUnreachableError):
            send_request()
    proxy.clear_fault()
    assert session.submit_answer(0, DONT_KNOW).remaining_seconds == 600 - 40
    (event,) = hosted_class.school.attempts.get_events(hosted_class.get_attempt(0).id)
    assert event.parse_detail() == {"gap_seconds": 60, "counted_seconds": 40}


def test_outage_report_is_counted_once_if_its_reply_is_lost(school):
    assignment, (student, *_) = create_classroom(school)
    attempt_id = start_session(school, assignment, student).attempt_id
    for on_screen_seconds in (20, 21, None, 30):
        school.attempts.record_reconnection(attempt_id, on_screen_seconds)
    assert school.attempts.get_elapsed_seconds(school.attempts.get_attempt(attempt_id)) == 51


def test_corrected_typos_do_not_lock_a_shared_computer(hosted_class):
    for student in hosted_class.students * 2:
        with pytest.raises(UserError, match="not the PIN"):
            log_in(hosted_class.join_code, student.id, "typo", "laptop")
        log_in(hosted_class.join_code, student.id, student.pin, "laptop").connection.close()


def test_clock_jump_does_not_end_a_hosted_session(tmp_path, monkeypatch):
    credentials = HostCredentials.create(tmp_path / "host", "127.0.0.1", 28417)
    credentials.add_assignment("uid")
    (hosted,) = credentials.state.assignments
    wall_time, monotonic_time = time.time(), time.monotonic()
    monkeypatch.setattr(time, "time", lambda: wall_time + 13 * 3600)
    assert not credentials.is_expired(hosted)
    assert not HostCredentials.load(tmp_path / "host").is_expired(hosted)
    monkeypatch.setattr(time, "monotonic", lambda: monotonic_time + 13 * 3600)
    assert credentials.is_expired(hosted)
