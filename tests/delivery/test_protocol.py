"""The network protocol: confidentiality, authorization, limits and recovery from outages."""

import json
import socket
import ssl
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from dataclasses import replace
from http.client import HTTPSConnection

import pytest

from cat_desktop.common.messages import UserError
from cat_desktop.common.paths import get_hosted_session_directory
from cat_desktop.common.rate_limiter import FAILURE_THRESHOLD
from cat_desktop.delivery.network import (
    connection_acceptor,
    host_credentials,
    https_client,
    join_rate_limiter,
)
from cat_desktop.delivery.network.host import resume_hosted_session, start_hosted_session
from cat_desktop.delivery.network.https_client import HostConnection, HostUnreachableError
from cat_desktop.delivery.network.protocol import MAX_REQUEST_BYTES, RequestRejectedError
from cat_desktop.delivery.network.remote_session import fetch_roster, log_in
from cat_desktop.delivery.network.stored_keys import PROTOCOL_VERSION
from cat_desktop.item_bank.item_presentation import Answer, PartAnswer
from cat_desktop.services.attempts import parse_stored_answer
from cat_desktop.storage.rows import Response
from tests.support.classroom import DONT_KNOW, create_classroom
from tests.support.network.answer_generator import generate_answer
from tests.support.network.host_process import LOOPBACK_CONFIG
from tests.support.network.polling import wait_until


def post_json(join_code, path, body, token=""):
    with closing(HostConnection(join_code)) as connection:
        connection.token = token
        encoded_body = body if isinstance(body, bytes) else json.dumps(body).encode()
        status, content = connection.post(path, encoded_body)
    return status, json.loads(content)


def create_raw_client(join_code, source_address="127.0.0.1"):
    """Return a standard HTTPS client that bypasses the checks of `HostConnection`."""
    tls_context = ssl.create_default_context()
    tls_context.check_hostname, tls_context.verify_mode = False, ssl.CERT_NONE
    return closing(
        HTTPSConnection(
            join_code.address,
            join_code.port,
            timeout=20,
            source_address=(source_address, 0),
            context=tls_context,
        )
    )


def collect_json_keys(data):
    if isinstance(data, dict):
        return {*data, *collect_json_keys(list(data.values()))}
    return set().union(*map(collect_json_keys, data)) if isinstance(data, list) else set()


def get_wrong_pin(student):
    return f"{(int(student.pin) + 1) % 10_000:04}"


@pytest.fixture
def response_bodies(monkeypatch):
    """The decrypted body of every response."""
    bodies, original_post = [], HostConnection.post

    def post_and_record(*arguments):
        status, content = original_post(*arguments)
        bodies.append(json.loads(content))
        return status, content

    monkeypatch.setattr(HostConnection, "post", post_and_record)
    return bodies


def test_responses_contain_no_keys_solutions_or_other_results(hosted_class, response_bodies):
    other_session = hosted_class.log_in_student(1)
    view = other_session.get_view()
    other_session.submit_answer(0, generate_answer(view.item, 424242))
    other_session.finish()
    hosted_class.school.assignments.set_show_skill_estimates(hosted_class.assignment.id, False)
    response_bodies.clear()

    fetch_roster(hosted_class.join_code)
    roster = response_bodies.pop()
    assert collect_json_keys(roster) == {"title", "students", "rehearsal", "id", "name"}
    session, solutions = hosted_class.log_in_student(0), []
    view = session.get_view()
    while view.status != "finished":
        item = hosted_class.get_current_item(0)
        assert view.item == item.presentation
        solutions.append(item.solution)
        view = session.submit_answer(view.position, DONT_KNOW)
    for response in response_bodies[1:]:
        assert response["view"]["worked"] == response["view"]["bars"] == []
    forbidden_keys = {"keys", "shown_keys", "solution", "numbers", "item_id", "seed", "mark", "pin"}
    assert not forbidden_keys & collect_json_keys(response_bodies)
    serialized_responses = json.dumps(response_bodies)
    for secret in [*solutions, "424242", hosted_class.students[1].name]:
        assert json.dumps(secret)[1:-1] not in serialized_responses

    hosted_class.school.assignments.set_solutions_released(hosted_class.assignment.id, True)
    assert [worked_item.solution for worked_item in session.get_view().worked_items] == solutions
    assert [worked_item.solution for worked_item in session.get_view().worked_items] == solutions
    assert response_bodies[-1]["view"]["worked"] == [], "Cached fields must not be resent."
    assert hosted_class.log_in_student(2).get_view().worked_items == (), (
        "Unfinished attempts get no solutions."
    )


def test_traffic_contains_no_plaintext(hosted_class, start_proxy):
    proxy = start_proxy(hosted_class.join_code)
    session = hosted_class.log_in_student(0, proxy.join_code)
    session.save_draft(0, Answer(parts=(PartAnswer(text="my own answer"),)))
    assert session.get_view().draft.parts[0].text == "my own answer"
    assert proxy.forwarded_bytes
    for plaintext in ("my own answer", "Student 0", session.connection.token, "POST /"):
        assert plaintext.encode() not in proxy.forwarded_bytes


def test_client_sends_nothing_on_fingerprint_mismatch(hosted_class):
    student = hosted_class.students[0]
    mismatched_code = replace(
        hosted_class.join_code, fingerprint=hosted_class.join_code.fingerprint ^ 1
    )
    with pytest.raises(HostUnreachableError, match="does not match this code"):
        log_in(mismatched_code, student.id, student.pin)
    assert hosted_class.get_attempt(0) is None


def test_token_authorizes_only_its_own_attempt(hosted_class):
    target_session, other_session = hosted_class.log_in_student(0), hosted_class.log_in_student(1)
    student, token = hosted_class.students[0], other_session.connection.token
    submission = {"position": 0, "answer": {"dont_know": True}}
    for invalid_token in (
        "",
        "x",
        token[:-1],
        hosted_class.get_attempt(0).uid,
        *hosted_class.host.credentials.state.assignments[0].attempt_uid_by_token_hash,
    ):
        assert post_json(hosted_class.join_code, "/v2/submit", submission, invalid_token)[0] == 401
    assert (
        post_json(
            hosted_class.join_code, "/v2/submit", submission | {"student": student.id}, token
        )[0]
        == 400
    )
    assert (
        post_json(hosted_class.join_code, "/v2/submit", submission, token)[1]["view"]["student"]
        == "Student 1"
    )
    with pytest.raises(RequestRejectedError, match="not the PIN"):
        log_in(hosted_class.join_code, student.id, get_wrong_pin(student))
    assert (target_session.get_view().position, other_session.get_view().position) == (0, 1)


def test_login_rejects_student_of_another_class(hosted_class):
    (other_student,) = create_classroom(
        hosted_class.school, student_count=1, class_name="3C"
    ).students
    with pytest.raises(RequestRejectedError, match="no longer on the list"):
        log_in(hosted_class.join_code, other_student.id, other_student.pin)


def test_roster_disambiguates_duplicate_names(hosted_class):
    hosted_class.school.classes.add_students(
        hosted_class.assignment.class_id, [("Jan Novák", "17"), ("Jan Novák", "18")]
    )
    assert len({student.name for student in fetch_roster(hosted_class.join_code).students}) == 6


def test_second_login_revokes_the_first_token(hosted_class):
    first_session, second_session = hosted_class.log_in_student(0), hosted_class.log_in_student(0)
    with pytest.raises(RequestRejectedError, match="another computer"):
        first_session.submit_answer(0, DONT_KNOW)
    assert second_session.get_view().position == 0


def test_concurrent_duplicate_submissions_are_idempotent(hosted_class):
    token = hosted_class.log_in_student(0).connection.token
    submission = {"position": 0, "answer": {"dont_know": True}}
    with ThreadPoolExecutor(4) as executor:
        responses = list(
            executor.map(
                lambda _: post_json(hosted_class.join_code, "/v2/submit", submission, token),
                range(4),
            )
        )
    assert {response["view"]["position"] for _, response in responses} == {1}
    late_submission = {
        "position": 0,
        "answer": hosted_class.get_current_item(0).build_correct_answer().model_dump(),
    }
    _, late_response = post_json(hosted_class.join_code, "/v2/submit", late_submission, token)
    assert late_response["view"]["position"] == 1
    assert parse_stored_answer(hosted_class.school.database.find(Response)[0]) == DONT_KNOW


def test_unparsable_answer_is_rejected_without_advancing(hosted_class):
    session = hosted_class.log_in_student(0)
    with pytest.raises(RequestRejectedError, match="cannot be read"):
        session.submit_answer(0, Answer())
    assert session.get_view().position == 0


def test_proctor_actions_apply_to_one_attempt_or_all(hosted_class):
    proctor, assignment = hosted_class.school.proctor, hosted_class.assignment
    first_session, second_session = hosted_class.log_in_student(0), hosted_class.log_in_student(1)
    presentation = first_session.get_view().item
    proctor.set_paused(assignment.id, True, hosted_class.get_attempt(0).id)
    assert (first_session.get_view().item, second_session.get_view().status) == (None, "answering")
    proctor.set_paused(assignment.id, False)
    proctor.add_time(assignment.id, 5, hosted_class.get_attempt(0).id)
    proctor.switch_config(assignment.id, selector="random")
    assert first_session.get_view().item == presentation
    assert (
        first_session.get_view().remaining_seconds
        > 600
        >= second_session.get_view().remaining_seconds
    )
    proctor.end_attempts(assignment.id)
    assert (
        first_session.get_view().stop_reason == second_session.get_view().stop_reason == "teacher"
    )


def test_pin_rate_limit_applies_per_client(hosted_class):
    """All clients share one address, as they do behind a terminal server."""
    for student in (hosted_class.students * 2)[:FAILURE_THRESHOLD]:
        with pytest.raises(RequestRejectedError, match="not the PIN"):
            log_in(hosted_class.join_code, student.id, get_wrong_pin(student), "guesser")
    with pytest.raises(RequestRejectedError, match=r"Wait \d+ seconds"):
        log_in(
            hosted_class.join_code,
            hosted_class.students[1].id,
            hosted_class.students[1].pin,
            "guesser",
        )
    assert all(
        hosted_class.log_in_student(student_index).get_view().item for student_index in range(4)
    )


def test_pin_guesses_with_many_client_ids_do_not_lock_out_the_student(hosted_class):
    with socket.socket() as probe:
        try:
            probe.bind(("127.0.0.2", 0))
        except OSError:
            pytest.skip("needs a second loopback address")
    target_student, statuses = hosted_class.students[0], []
    with create_raw_client(hosted_class.join_code, "127.0.0.2") as client:
        for guess_index in range(40):
            pin = get_wrong_pin(target_student) if guess_index < 39 else target_student.pin
            login_request = {"student": target_student.id, "pin": pin, "computer": str(guess_index)}
            client.request(
                "POST",
                "/v2/sign-in",
                json.dumps(login_request | {"secret": hosted_class.join_code.secret}),
            )
            with client.getresponse() as response:
                statuses.append(response.status)
                response.read()
    assert statuses == [403] * FAILURE_THRESHOLD + [429] * (40 - FAILURE_THRESHOLD)
    assert hosted_class.log_in_student(0).get_view().item


def test_join_rate_limit_does_not_block_logged_in_students(hosted_class, monkeypatch):
    monkeypatch.setattr(join_rate_limiter, "FAILURE_DELAY_SECONDS", 60)
    monkeypatch.setattr(join_rate_limiter, "MAX_QUEUE_LENGTH", 1)
    session = hosted_class.log_in_student(0)
    wrong_request = {"secret": hosted_class.join_code.secret ^ 1}
    with create_raw_client(hosted_class.join_code) as client:
        client.request("POST", "/v2/join", json.dumps(wrong_request))
    # Disconnecting does not skip the delay, and valid and wrong secrets get the same response.
    valid_request = {"secret": hosted_class.join_code.secret}
    wait_until(lambda: post_json(hosted_class.join_code, "/v2/join", valid_request)[0] == 429)
    assert post_json(hosted_class.join_code, "/v2/join", wrong_request) == post_json(
        hosted_class.join_code, "/v2/join", valid_request
    )
    assert session.submit_answer(0, DONT_KNOW).position == 1


def test_wrong_secret_does_not_reveal_the_roster(hosted_class):
    status, response = post_json(
        hosted_class.join_code, "/v2/join", {"secret": hosted_class.join_code.secret ^ 1}
    )
    assert (status, response["error"]) == (403, "wrong-code")
    assert "Student" not in json.dumps(response)


def test_oversized_requests_are_rejected(hosted_class):
    session = hosted_class.log_in_student(0)
    with pytest.raises(RequestRejectedError, match="too long"):
        session.submit_answer(0, Answer(parts=(PartAnswer(text="1" * MAX_REQUEST_BYTES),)))
    with create_raw_client(hosted_class.join_code) as client:
        client.request("POST", "/v2/join", headers={"Content-Length": str(10**12)})
        assert client.getresponse().status == 413
    with create_raw_client(hosted_class.join_code) as client:
        client.request("POST", "/v2/join", iter([b" " * MAX_REQUEST_BYTES, b"{}"]))
        assert client.getresponse().status == 400, "Content-Length is required."
    assert session.get_view().position == 0


def test_malformed_requests_are_rejected(hosted_class):
    token = hosted_class.log_in_student(0).connection.token
    for path, body in [
        ("/v2/submit", b"\xff\xfe"),
        ("/v2/submit", b"[" * 20_000),
        ("/v2/submit", {"position": -1, "answer": {}}),
        ("/v2/submit", {"position": 10**30, "answer": {}}),
        ("/v2/draft", b'{"position": 0, "answer": {"parts": [{"handles": [[NaN, 1]]}]}}'),
        ("/v2/keys", {}),
        ("/v2/sign-in", {"secret": 1, "student_id": 1, "pin": "1", "client_id": "1"}),
    ]:
        assert post_json(hosted_class.join_code, path, body, token)[1]["error"] == "bad-request"


def test_connection_flood_does_not_block_students(hosted_class, monkeypatch, add_cleanup):
    monkeypatch.setattr(connection_acceptor, "MAX_CONNECTIONS", 10)
    session = hosted_class.log_in_student(0)
    idle_connections = [
        socket.create_connection((hosted_class.join_code.address, hosted_class.join_code.port), 5)
        for _ in range(30)
    ]
    for connection in idle_connections:
        add_cleanup(connection.close)
    for connection in idle_connections[:20]:
        with suppress(ConnectionError):
            assert connection.recv(1) == b""
    assert session.submit_answer(0, DONT_KNOW).position == 1


def test_protocol_version_mismatch_is_reported(hosted_class, monkeypatch):
    monkeypatch.setattr(https_client, "PROTOCOL_VERSION", PROTOCOL_VERSION + 1)
    with pytest.raises(RequestRejectedError, match="different versions"):
        fetch_roster(hosted_class.join_code)


def test_failed_join_reports_the_likely_cause(hosted_class, start_proxy, monkeypatch):
    proxy = start_proxy(hosted_class.join_code)
    proxy.fault = "disconnect"
    with pytest.raises(HostUnreachableError, match="web filter"):
        fetch_roster(proxy.join_code)
    proxy.fault = "drop-all"
    with monkeypatch.context() as patch:
        patch.setattr(https_client, "CONNECT_TIMEOUT_SECONDS", 0.3)
        with pytest.raises(HostUnreachableError, match="firewall is probably blocking port"):
            fetch_roster(proxy.join_code)
    hosted_class.host.stop()
    with pytest.raises(HostUnreachableError, match="no sitting answers"):
        fetch_roster(hosted_class.join_code)


@pytest.mark.parametrize("outage_seconds", [3, 3600])
def test_waiting_for_the_host_is_not_charged_to_the_time_limit(
    hosted_class, start_proxy, outage_seconds
):
    now, proxy = [0.0], start_proxy(hosted_class.join_code)
    hosted_class.school.attempts.timer.clock = lambda: now[0]
    session = hosted_class.log_in_student(0, proxy.join_code)
    session.stopwatch.clock = lambda: now[0]
    session.get_view()
    now[0] += 2
    assert session.get_view().remaining_seconds == 598
    proxy.fault = "disconnect"
    with pytest.raises(HostUnreachableError, match="cannot be reached"):
        session.submit_answer(0, DONT_KNOW)
    now[0] += outage_seconds
    proxy.clear_fault()
    assert session.submit_answer(0, DONT_KNOW).remaining_seconds == 598
    now[0] += 1
    assert session.get_view().remaining_seconds == 597


def test_undelivered_draft_is_scored_when_the_student_finishes(hosted_class, start_proxy):
    proxy = start_proxy(hosted_class.join_code)
    session = hosted_class.log_in_student(0, proxy.join_code)
    item = hosted_class.get_current_item(0)
    proxy.fault = "disconnect"
    with pytest.raises(HostUnreachableError):
        session.save_draft(0, item.build_correct_answer())
    proxy.clear_fault()
    session.finish()
    assert hosted_class.school.database.find(Response)[0].score == item.max_score


def test_session_switches_host_address_without_new_login(hosted_class, start_proxy):
    proxy = start_proxy(hosted_class.join_code)
    session = hosted_class.log_in_student(0, proxy.join_code)
    proxy.close()
    assert not session.update_join_code(
        replace(hosted_class.join_code, secret=hosted_class.join_code.secret ^ 1)
    )
    assert session.update_join_code(hosted_class.join_code)
    assert session.submit_answer(0, DONT_KNOW).position == 1


def test_stopped_session_cannot_be_resumed_and_revokes_tokens(hosted_class):
    session = hosted_class.log_in_student(0)
    session.submit_answer(0, DONT_KNOW)
    hosted_class.host.stop()
    assert resume_hosted_session(hosted_class.school, LOOPBACK_CONFIG) is None
    hosted_class.host = start_hosted_session(
        hosted_class.school,
        hosted_class.assignment,
        replace(LOOPBACK_CONFIG, port=hosted_class.join_code.port),
    )
    with pytest.raises(HostUnreachableError, match="new code"):
        session.get_view()
    assert (
        post_json(hosted_class.host.join_code, "/v2/current", {}, session.connection.token)[0]
        == 401
    )
    assert hosted_class.log_in_student(0, hosted_class.host.join_code).get_view().position == 1


@pytest.mark.parametrize("cause", ["deleted", "expired"])
def test_host_stops_when_assignment_is_deleted_or_session_expires(hosted_class, monkeypatch, cause):
    if cause == "deleted":
        hosted_class.school.assignments.delete_assignment(hosted_class.assignment.id)
    else:
        monkeypatch.setattr(host_credentials, "MAX_SESSION_HOURS", 0)
    wait_until(lambda: not hosted_class.host.is_open)
    assert not get_hosted_session_directory().exists()
    with pytest.raises(HostUnreachableError, match="no sitting answers"):
        fetch_roster(hosted_class.join_code)


def test_port_in_use_is_reported(hosted_class):
    with pytest.raises(UserError, match=f"Port {hosted_class.join_code.port} could not be opened"):
        start_hosted_session(
            hosted_class.school,
            hosted_class.assignment,
            replace(LOOPBACK_CONFIG, port=hosted_class.join_code.port),
        )
    assert fetch_roster(hosted_class.join_code).title == hosted_class.assignment.title


def test_subscribed_app_requests_its_view_only_after_a_change(hosted_class, monkeypatch):
    session, changed, paths = hosted_class.log_in_student(0), threading.Event(), []
    original_post = HostConnection.post
    monkeypatch.setattr(
        HostConnection,
        "post",
        lambda self, path, body: paths.append(path) or original_post(self, path, body),
    )
    session.subscribe(changed.set)
    views = [session.get_view() for _ in range(5)]
    assert paths.count("/v2/current") == 1
    assert views[-1].remaining_seconds < views[0].remaining_seconds
    hosted_class.school.proctor.set_paused(hosted_class.assignment.id, True)
    assert changed.wait(30)
    assert session.get_view().status == "paused"
    session.unsubscribe()
