"""Rate limiting of join secret guesses that does not lock out clients at the same address."""

import asyncio
from collections import Counter, defaultdict

from cat_desktop.delivery.network.protocol import ErrorResponse, RequestRejectedError

FAILURE_DELAY_SECONDS = 0.5
MAX_QUEUE_LENGTH = 256


class JoinRateLimiter:
    """Checks the secrets from each address serially, with a delay after each wrong one.

    Correct secrets queue too, or the response time would reveal which guess was correct.
    """

    def __init__(self) -> None:
        self._lock_by_address: defaultdict[str, asyncio.Lock] = defaultdict(asyncio.Lock)
        self._queue_lengths: Counter[str] = Counter()

    async def verify_match[T](self, address: str, match: T | None) -> T:
        """Return `match`, which a secret from `address` selected.

        Raises:
            RequestRejectedError: `match` is None, or the queue of `address` is full.
        """
        if self._queue_lengths[address] >= MAX_QUEUE_LENGTH:
            raise RequestRejectedError(
                ErrorResponse(
                    error_code="wait",
                    retry_after_seconds=round(MAX_QUEUE_LENGTH * FAILURE_DELAY_SECONDS),
                )
            )
        self._queue_lengths[address] += 1
        try:
            async with self._lock_by_address[address]:
                if match is None:
                    await asyncio.sleep(FAILURE_DELAY_SECONDS)
                    raise RequestRejectedError("wrong-code")
                return match
        finally:
            self._queue_lengths[address] -= 1
            if not self._queue_lengths[address]:
                del self._queue_lengths[address], self._lock_by_address[address]
