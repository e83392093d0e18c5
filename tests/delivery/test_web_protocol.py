"""The browser route without a browser: confidentiality, replay, limits, push and HTTPS."""

import asyncio
import json
import ssl
import time
from contextlib import closing
from dataclasses import replace
from http.client import HTTPConnection
from itertools import groupby
from socket import create_connection

import aiohttp
import pytest

from cat_desktop.common.messages import UserError
from cat_desktop.delivery.network import join_rate_limiter, subscriptions
from cat_desktop.delivery.network.host import resume_hosted_session, start_hosted_session
from cat_desktop.delivery.network.remote_session import fetch_roster
from cat_desktop.delivery.web import connection
from cat_desktop.delivery.web.site_certificate import load_site_certificate
from cat_desktop.item_bank.item_presentation import Answer, PartAnswer
from tests.support.classroom import DONT_KNOW, create_classroom
from tests.support.network.host_process import LOOPBACK_CONFIG
from tests.support.web.certificates import write_certificate
from tests.support.web.socket_client import CallError, SocketClient

pytestmark = pytest.mark.usefixtures("built_page")
SITE_NAME = "maths.school.test"


def get_origin(host):
    return host.site.get_origin("127.0.0.1")


def get_code(host, index=0):
    return host.credentials.state.assignments[index].browser_code


def run_as_student(hosted_class, scenario):
    """Run the coroutine function `scenario` with a client that is signed in as student 0."""

    async def run():
        async with SocketClient(get_origin(hosted_class.host)) as client:
            student = hosted_class.students[0]
            await client.sign_in(get_code(hosted_class.host), student.id, student.pin)
            await asyncio.wait_for(scenario(client), 60)

    asyncio.run(run())


def send_http_request(host, path, method="GET", body=None):
    with closing(HTTPConnection("127.0.0.1", host.join_code.port, timeout=20)) as client:
        client.request(method, path, body)
        with client.getresponse() as response:
            return response.status, response.headers


def test_messages_hold_no_keys_or_other_results(hosted_class):
    hosted_class.log_in_student(1).submit_answer(0, DONT_KNOW)

    async def take_test(client):
        view, solutions = await client.get_view(), []
        while view["status"] != "finished":
            solutions.append(hosted_class.get_current_item(0).solution.partition("$")[0])
            view = (await client.submit(view, DONT_KNOW))["view"]
        secrets = [text.strip() for text in solutions if len(text) > 20]
        traffic = json.dumps(client.received_messages, ensure_ascii=False)
        assert secrets
        for secret in [*secrets, "Student 1", "The right answer"]:
            assert secret not in traffic
        hosted_class.school.assignments.set_solutions_released(hosted_class.assignment.id, True)
        await client.changed.wait()
        assert secrets[0] in json.dumps(await client.get_view(), ensure_ascii=False)

    run_as_student(hosted_class, take_test)


@pytest.mark.parametrize("is_new_connection", [False, True])
def test_recorded_frames_cannot_be_replayed(hosted_class, is_new_connection):
    async def replay_login(client):
        if is_new_connection:
            origin = get_origin(hosted_class.host)
            async with aiohttp.ClientSession() as http:
                socket = await http.ws_connect(f"{origin}/socket", origin=origin)
                await socket.receive_bytes()
                await socket.send_bytes(client.handshake)
                await socket.send_bytes(client.sent_frames[0])
                assert (await socket.receive()).type != aiohttp.WSMsgType.BINARY
        else:
            await client.socket.send_bytes(client.sent_frames[0])
            await client.closed.wait()
        # A second login would have revoked the token.
        assert hosted_class.host.credentials.find_grant(client.token)

    run_as_student(hosted_class, replay_login)


def test_bad_calls_are_refused_and_change_nothing(hosted_class):
    async def send_bad_calls(client):
        view = await client.get_view()
        for name, body in [
            ("keys", {}),
            ("submit", {"position": -1, "answer": {}}),
            ("draft", {"position": 0, "answer": {"parts": [{"handles": [["a", 1]]}]}}),
            ("preview", {"partIndex": 99, "text": "1"}),
            ("preview", {"partIndex": None, "text": "1" * 201}),
            ("check-exercise", {"index": 3, "text": "1"}),
            ("join", {"code": 5}),
        ]:
            with pytest.raises(CallError, match="bad-request"):
                await client.call(name, **body)
        with pytest.raises(CallError, match="too-large"):
            await client.submit(view, Answer(parts=(PartAnswer(text="1" * 40_000),)))
        stale_result = await client.submit(view | {"itemId": "replaced"}, DONT_KNOW)
        assert stale_result["view"]["position"] == 0
        client.token = client.token[:-1]
        with pytest.raises(CallError, match="no-seat"):
            await client.call("preview", partIndex=None, text="1")
        await client.socket.send_bytes(bytes(100_000))
        await client.closed.wait()

    run_as_student(hosted_class, send_bad_calls)


def test_one_device_past_its_limits_does_not_block_others_at_its_address(hosted_class, monkeypatch):
    monkeypatch.setattr(join_rate_limiter, "FAILURE_DELAY_SECONDS", 0.01)

    async def exceed_limits(client):
        wrong_code = "222222" if get_code(hosted_class.host) != "222222" else "333333"
        async with SocketClient(get_origin(hosted_class.host)) as busy_client:
            monkeypatch.setattr(connection, "MAX_CALLS_PER_SECOND", 0.001)
            monkeypatch.setattr(connection, "MAX_CALL_BURST", 3)
            for _ in range(4):
                with pytest.raises(CallError, match="wrong-code"):
                    await busy_client.call("join", code=wrong_code)
            delayed_call = asyncio.create_task(busy_client.call("join", code=wrong_code))
            assert (await client.submit(await client.get_view(), DONT_KNOW))["view"][
                "position"
            ] == 1
            assert not delayed_call.done()
            delayed_call.cancel()

    run_as_student(hosted_class, exceed_limits)


def test_idle_client_costs_no_query_and_is_told_only_of_its_own_changes(hosted_class, monkeypatch):
    monkeypatch.setattr(subscriptions, "PUSH_INTERVAL_SECONDS", 0.05)
    school, statements = hosted_class.school, []

    async def wait_for_pause(client):
        await client.get_view()
        hosted_class.log_in_student(1)
        school.proctor.set_paused(hosted_class.assignment.id, True, hosted_class.get_attempt(1).id)
        await asyncio.sleep(0.5)
        school.database._connection.set_trace_callback(statements.append)
        frame_count, deadline = len(client.sent_frames), time.monotonic() + 5
        while len(client.sent_frames) < frame_count + 5 and time.monotonic() < deadline:
            await asyncio.sleep(0.05)
        assert not [sql for sql in statements if "attempts" in sql]
        assert school.attempts.get_elapsed_seconds(hosted_class.get_attempt(0)) > 0.5
        assert not client.changed.is_set()
        school.proctor.set_paused(hosted_class.assignment.id, True)
        await client.changed.wait()
        assert (await client.get_view())["status"] == "paused"

    run_as_student(hosted_class, wait_for_pause)


def test_answer_runs_at_most_21_statements_beside_its_shared_commit(hosted_class):
    database, statements = hosted_class.school.database, []

    async def submit_traced_answer(client):
        view = await client.get_view()
        await asyncio.sleep(0.5)  # The host compares every view once after it starts.
        database._connection.set_trace_callback(statements.append)
        assert (await client.submit(view, Answer(is_dont_know=True)))["view"]["position"] == 1
        database._connection.set_trace_callback(None)

    run_as_student(hosted_class, submit_traced_answer)
    # A statement is traced again for each step of a trigger.
    distinct = [sql for sql, _ in groupby(statements)]
    assert 0 < distinct.index("COMMIT") - distinct.index("BEGIN") - 1 <= 21


def test_limit_to_the_app_refuses_browsers_and_outlasts_the_host(hosted_class):
    hosted_class.host.handler.set_allows_browsers(hosted_class.assignment.uid, False)
    hosted_class.host.stop()
    hosted_class.host = start_hosted_session(
        hosted_class.school, hosted_class.assignment, LOOPBACK_CONFIG
    )
    token = hosted_class.log_in_student(0, hosted_class.host.join_code).connection.token

    async def join():
        async with SocketClient(get_origin(hosted_class.host)) as client:
            with pytest.raises(CallError, match="app-only"):
                await client.call("join", code=get_code(hosted_class.host))
            client.token = token
            with pytest.raises(CallError, match="app-only"):
                await client.get_view()

    asyncio.run(join())


def test_one_host_serves_several_tests_across_a_restart(hosted_class):
    school, host = hosted_class.school, hosted_class.host
    other_assignment, (other_student,) = create_classroom(school, student_count=1, class_name="3C")
    host.add_assignment(school, other_assignment)
    first_session = hosted_class.log_in_student(0)
    host.close()
    hosted_class.host = host = resume_hosted_session(school, LOOPBACK_CONFIG)
    assert [
        len(fetch_roster(code).students) for code in (hosted_class.join_code, host.join_code)
    ] == [4, 1]

    async def take_other_test():
        async with SocketClient(get_origin(host)) as client:
            with pytest.raises(CallError, match="refused"):
                await client.sign_in(get_code(host, 0), other_student.id, other_student.pin)
            await client.sign_in(get_code(host, 1), other_student.id, other_student.pin)
            assert first_session.get_view().item
            host.credentials.remove_assignment(hosted_class.assignment.uid)
            assert (await client.get_view())["item"]

    asyncio.run(take_other_test())
    with pytest.raises(UserError, match="has ended"):
        first_session.get_view()


def test_plain_http_serves_only_the_page_under_a_strict_policy(hosted_class):
    host = hosted_class.host
    status, headers = send_http_request(host, "/")
    assert status == 200
    assert "default-src 'none'" in headers["Content-Security-Policy"]
    assert "unsafe" not in headers["Content-Security-Policy"]
    assert send_http_request(host, "/socket")[0] == 403, "The origin is required."
    assert send_http_request(host, "/../icon.svg")[0] >= 400
    join_request = json.dumps({"secret": host.join_code.secret})
    assert send_http_request(host, "/v2/join", "POST", join_request)[0] == 400


def test_school_certificate_gives_browsers_https_beside_the_app(school, tmp_path, add_cleanup):
    path = write_certificate(tmp_path / "site.pem", "*.school.test")
    config = replace(LOOPBACK_CONFIG, site_certificate=load_site_certificate(SITE_NAME, path))
    host = start_hosted_session(school, create_classroom(school).assignment, config)
    add_cleanup(host.stop)
    port = host.join_code.port
    for route in ("/", "/socket"):
        status, headers = send_http_request(host, route)
        assert (status, headers["Location"]) == (302, f"https://{SITE_NAME}:{port}")
    verifying_context = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    verifying_context.load_verify_locations(path)
    raw_socket = create_connection(("127.0.0.1", port), 20)
    with verifying_context.wrap_socket(raw_socket, server_hostname=SITE_NAME) as socket:
        socket.sendall(f"GET / HTTP/1.1\r\nHost: {SITE_NAME}\r\n\r\n".encode())
        assert socket.recv(12) == b"HTTP/1.1 200"
    assert fetch_roster(host.join_code).title == "Check"


def test_unusable_certificates_are_reported(tmp_path):
    valid_path = write_certificate(tmp_path / "valid.pem", SITE_NAME)
    expired_path = write_certificate(tmp_path / "expired.pem", SITE_NAME, -1)
    (tmp_path / "binary.pfx").write_bytes(b"\x30\x82")
    for arguments, message in [
        (("other.school.test", valid_path), "not for"),
        ((SITE_NAME, expired_path), "expired on"),
        ((SITE_NAME, valid_path, expired_path), "belong together"),
        ((SITE_NAME, tmp_path / "binary.pfx"), "PEM files"),
        ((SITE_NAME, tmp_path / "missing.pem"), "cannot be read"),
    ]:
        with pytest.raises(UserError, match=message):
            load_site_certificate(*arguments)
