"""The keys and tokens that package export and result import derive from one stored secret."""

import hmac

from cat_desktop.delivery.offline.package_code import format_code
from cat_desktop.services.school import School
from cat_desktop.storage.stored_keys import OFFLINE_SECRET_SETTING


def _derive_secret(school: School, purpose: str) -> bytes:
    """Derive a secret for `purpose` from a master secret, which moves with the database."""
    master_secret = bytes.fromhex(school.database.get_setting(OFFLINE_SECRET_SETTING))
    return hmac.digest(master_secret, purpose.encode(), "sha256")


def derive_private_key(school: School) -> bytes:
    """Return the X25519 private key that decrypts the result files of `school`."""
    return _derive_secret(school, "private key")


def derive_package_code(school: School, assignment_uid: str) -> str:
    """Return the code that decrypts every package of `assignment_uid`."""
    return format_code(_derive_secret(school, f"package code {assignment_uid}"))


def derive_auth_token(school: School, assignment_uid: str, student_key: str | int) -> bytes:
    """Return the token that authenticates a student's results for `assignment_uid`.

    `student_key` is the student's uid, or the row id for a version 1 package.
    """
    return _derive_secret(school, f"proof {assignment_uid} {student_key}")
