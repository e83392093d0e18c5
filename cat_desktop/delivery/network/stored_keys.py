"""The versions and JSON keys of the network protocol and of the host's `sitting.json`.

Released student apps send and expect these keys, so none may change within a version.
"""

from cat_desktop.common.stored_model import StoredKeys

PROTOCOL_VERSION = 2
"""The N of the request path `/vN/<endpoint>`."""

JOIN_REQUEST = StoredKeys("secret")
LOGIN_REQUEST = JOIN_REQUEST.extend("pin", student_id="student", client_id="computer")
POLL_REQUEST = StoredKeys(
    cached_etag="known", is_after_outage="after_outage", on_screen_seconds="on_screen"
)
ANSWER_REQUEST = POLL_REQUEST.extend("position", "answer")

ROSTER_ENTRY = StoredKeys("id", "name")
JOIN_RESPONSE = StoredKeys("title", "students", is_connectivity_check="rehearsal")
LOGIN_RESPONSE = StoredKeys("token", is_unstarted="untouched", fallback_addresses="elsewhere")
VIEW_RESPONSE = StoredKeys("view", etag="tag")
WATCH_RESPONSE = StoredKeys(has_changed="changed")
ERROR_RESPONSE = StoredKeys("text", error_code="error", retry_after_seconds="seconds")

HOST_STATE_VERSION = 2
"""The `version` of `sitting.json`. A file without one is version 1."""
HOST_STATE_FILE_NAME = "sitting.json"
HOST_KEY_FILE_NAME = "identity.pem"

HOST_STATE = StoredKeys(
    "version", "address", "port", assignments="tests", ended_token_hashes="ended"
)
HOSTED_ASSIGNMENT = StoredKeys(
    "secret",
    "fingerprint",
    "started_at",
    "browser_code",
    assignment_uid="test_uid",
    attempt_uid_by_token_hash="seats",
)
"""Version 1 has these keys, but `browser_code`, at the top level, for its only assignment."""

APP_ONLY_SETTING = "app-only-tests"
"""The database setting with the space-separated uids of the assignments that refuse browsers."""
