"""The keys and versions of the protocol, `sitting.json` and offline packages."""

import hashlib
import json

import pytest

from cat_desktop.common.messages import UserError
from cat_desktop.delivery.network import protocol
from cat_desktop.delivery.network.host_credentials import HostCredentials
from cat_desktop.delivery.network.join_code import JoinCode
from cat_desktop.delivery.offline.file_formats import (
    PackagedAssignment,
    compute_assignment_digest,
    read_payload,
)

ASSIGNMENT_JSON = {
    "test_uid": "uid",
    "title": 'Žák "1"\n',
    "teacher_key": "4OHi4-Tl5ufo6err7O3u7_Dx8vP09fb3-Pn6-_z9_v8=",
    "bank": '{"id":"b"}',
    "model": "m",
    "rules": "r",
    "exposure": "e",
    "decimal": "comma",
    "show_bars": True,
    "released": False,
}


@pytest.mark.parametrize(
    ("message_type", "expected_keys"),
    [
        (protocol.JoinRequest, {"secret"}),
        (protocol.LoginRequest, {"secret", "student", "pin", "computer"}),
        (protocol.PollRequest, {"known", "after_outage", "on_screen"}),
        (protocol.AnswerRequest, {"known", "after_outage", "on_screen", "position", "answer"}),
        (protocol.RosterEntry, {"id", "name"}),
        (protocol.JoinResponse, {"title", "students", "rehearsal"}),
        (protocol.LoginResponse, {"token", "untouched", "elsewhere"}),
        (protocol.ViewResponse, {"view", "tag"}),
        (protocol.WatchResponse, {"changed"}),
        (protocol.ErrorResponse, {"error", "text", "seconds"}),
    ],
)
def test_protocol_message_has_the_version_2_keys(message_type, expected_keys):
    assert set(message_type.model_json_schema()["properties"]) == expected_keys


@pytest.mark.parametrize(
    ("minutes", "expected_digest"),
    [
        (None, "67883e1b6284083e204b7c06446f50626892c6434d76bb12e441c3dd8417c86b"),
        (12.5, "57d3422c142663f88c2a308d0f6ca7b6716a409bf7f232a20091e8379296087f"),
        (10, "7cc4503ed3332ba35cacc6ac4d02ca5a5ecf837f4976b279b32d7c5e58889b0f"),
    ],
)
def test_assignment_digest_equals_that_of_release_314d65f(minutes, expected_digest):
    content = json.dumps(ASSIGNMENT_JSON | {"minutes": minutes})
    assignment = PackagedAssignment.model_validate_json(content)
    assert compute_assignment_digest(assignment).hex() == expected_digest


def test_package_of_another_version_is_rejected(tmp_path):
    path = tmp_path / "Check.cattest"
    path.write_bytes(b"CAT Desktop test 1\npayload")
    assert read_payload("test", path) == b"payload"
    path.write_bytes(b"CAT Desktop test 3\npayload")
    with pytest.raises(UserError, match="another version"):
        read_payload("test", path)


@pytest.fixture
def state_path(tmp_path):
    directory = tmp_path / "host"
    credentials = HostCredentials.create(directory, "127.0.0.1", 28417)
    credentials.add_assignment("uid")
    credentials.issue_token("uid", "attempt")
    return directory / "sitting.json"


def test_host_state_has_the_version_2_keys(state_path):
    state = json.loads(state_path.read_bytes())
    (hosted,) = state.pop("tests")
    assert state == {"version": 2, "address": "127.0.0.1", "port": 28417, "ended": []}
    assert hosted.pop("test_uid") == "uid"
    assert list(hosted.pop("seats").values()) == ["attempt"]
    assert set(hosted) == {"secret", "fingerprint", "started_at", "browser_code"}


@pytest.mark.parametrize("version", [{}, {"version": 1}])
def test_host_state_of_version_1_keeps_its_code_and_tokens(state_path, version):
    seats = {hashlib.sha256(b"token").hexdigest(): "attempt"}
    state = {"test_uid": "uid", "address": "10.0.0.2", "port": 28417, "secret": 5}
    state |= {"fingerprint": 7, "started_at": 1.0, "seats": seats} | version
    state_path.write_text(json.dumps(state))
    credentials = HostCredentials.load(state_path.parent)
    (hosted,) = credentials.state.assignments
    assert credentials.get_join_code(hosted) == JoinCode("10.0.0.2", 28417, 7, 5)
    assert credentials.find_grant("token") == ("uid", "attempt")


def test_host_state_of_another_version_is_discarded(state_path):
    state_path.write_text(json.dumps(json.loads(state_path.read_bytes()) | {"version": 3}))
    assert HostCredentials.load(state_path.parent) is None
    assert not state_path.parent.exists()
