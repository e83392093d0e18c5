"""Verification of the students' PINs, and of the teacher's secrets."""

import secrets

from cat_desktop.common.rate_limiter import RateLimiter
from cat_desktop.services.passwords import AuthenticationError as AuthenticationError
from cat_desktop.services.passwords import (
    DatabaseCredentials,
    normalize_code,
)
from cat_desktop.storage.database import Database
from cat_desktop.storage.rows import Student

PIN_LENGTH = 4
_COLLISIONS_PER_EXTRA_DIGIT = 20
GLOBAL_PIN_FAILURE_THRESHOLD = 25


def generate_pin(database: Database, class_id: int) -> str:
    """Return a random PIN that nobody in `class_id` has. It is longer if few are left."""
    collision_count = 0
    while True:
        length = PIN_LENGTH + collision_count // _COLLISIONS_PER_EXTRA_DIGIT
        pin = f"{secrets.randbelow(10**length):0{length}}"
        if not database.find(Student, class_id=class_id, pin=pin):
            return pin
        collision_count += 1


class AuthenticationService(DatabaseCredentials):
    """Verifies the credentials stored in one database."""

    def __init__(self, database: Database) -> None:
        super().__init__(database)
        self._rate_limiter = RateLimiter()
        self._global_rate_limiter = RateLimiter(failure_threshold=GLOBAL_PIN_FAILURE_THRESHOLD)

    def verify_pin(self, student_id: int, pin: str, address: str = "") -> None:
        """Raise `AuthenticationError` unless `pin` is the student's PIN.

        Failures are limited per `address`, and at a higher threshold across all addresses, so a few
        guesses on one computer do not lock the student out of another.
        """
        with self._database.transaction():
            student = self._database.get(Student, student_id)
            # The key includes the PIN, so the teacher lifts a lockout by resetting the PIN.
            key = (student.id, student.pin)
            limits = [(self._rate_limiter, (*key, address)), (self._global_rate_limiter, key)]
            for rate_limiter, limiter_key in limits:
                rate_limiter.check_limit(limiter_key)
            entered_pin = normalize_code(pin).encode(errors="replace")
            if not secrets.compare_digest(entered_pin, student.pin.encode()):
                for rate_limiter, limiter_key in limits:
                    rate_limiter.record_failure(limiter_key)
                raise AuthenticationError("That is not the PIN for this name.")
            for rate_limiter, limiter_key in limits:
                rate_limiter.clear_failures(limiter_key)
