"""Group commit, so that a busy host neither syncs once per request nor idles during a sync.

It uses callbacks, not tasks: on a busy host, each pass of the event loop that a reply waits for
can run another batch first.
"""

import asyncio
import threading
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from cat_desktop.storage.database import Database

_MAX_DEFERRAL_SECONDS = 0.03
_MAX_URGENT_COUNT = 2
"""A reply also waits for the batches that follow its own, so a queue is split into short ones."""


@dataclass
class _Request:
    operation: Callable[[], Any]
    on_commit: Callable[[Any], object]
    future: asyncio.Future[Any]
    is_urgent: bool
    result: Any = None
    error: Exception | None = None


class GroupCommitter:
    """Runs concurrent operations in one transaction and returns their results once on disk."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._pending_requests: deque[_Request] = deque()
        self._batch_handle: asyncio.Handle | None = None
        self._sync_lock = threading.Lock()
        self._commit_count = self._synced_commit_count = 0

    async def run_operation[T](
        self,
        operation: Callable[[], T],
        on_commit: Callable[[T], object] = lambda _result: None,
        *,
        is_urgent: bool = True,
    ) -> T:
        """Add `operation` to the next batch, and return its result once that is on disk.

        `on_commit` receives the result earlier, when other requests can first see the writes.
        Unless `is_urgent`, the operation waits briefly to share the commit of an urgent one.
        """
        loop = asyncio.get_running_loop()
        future: asyncio.Future[T] = loop.create_future()
        self._pending_requests.append(_Request(operation, on_commit, future, is_urgent))
        self._schedule_batch(loop, is_urgent)
        return await future

    def _schedule_batch(self, loop: asyncio.AbstractEventLoop, is_urgent: bool) -> None:
        if is_urgent and isinstance(self._batch_handle, asyncio.TimerHandle):
            self._batch_handle.cancel()
            self._batch_handle = None
        if self._batch_handle is None:
            self._batch_handle = (
                loop.call_soon(self._run_batch, loop)
                if is_urgent
                else loop.call_later(_MAX_DEFERRAL_SECONDS, self._run_batch, loop)
            )

    def _take_batch(self) -> list[_Request]:
        """Remove the oldest requests, of which at most `_MAX_URGENT_COUNT` are urgent."""
        pending, requests, urgent_count = self._pending_requests, [], 0
        while pending and urgent_count + pending[0].is_urgent <= _MAX_URGENT_COUNT:
            urgent_count += pending[0].is_urgent
            requests.append(pending.popleft())
        return requests

    def _run_batch(self, loop: asyncio.AbstractEventLoop) -> None:
        requests, self._batch_handle = self._take_batch(), None
        if self._pending_requests:
            self._schedule_batch(loop, is_urgent=True)
        try:
            with self._database.unsynced_transaction():
                initial_change_count = self._database.change_count
                results = [request.operation() for request in requests]
                has_written = self._database.change_count != initial_change_count
            self._commit_count += has_written
        except Exception:
            results = None  # Rolled back. Retry individually, so that only the faulty one fails.
        for index, request in enumerate(requests):
            try:
                request.result = results[index] if results else request.operation()
                request.on_commit(request.result)
            except Exception as error:
                request.error = error
        # A batch that wrote nothing waits too: it may repeat an answer that is not synced yet.
        if self._synced_commit_count < self._commit_count:
            loop.run_in_executor(None, self._sync_batch, loop, requests, self._commit_count)
        else:
            _resolve_requests(requests)

    def _sync_batch(
        self, loop: asyncio.AbstractEventLoop, requests: list[_Request], required_count: int
    ) -> None:
        """Sync on this worker thread, unless a sync that began after the batch has done so."""
        try:
            with self._sync_lock:
                if self._synced_commit_count < required_count:
                    commit_count = self._commit_count
                    self._database.sync_commits()
                    self._synced_commit_count = commit_count
        except Exception as error:
            for request in requests:
                request.error = error
        loop.call_soon_threadsafe(_resolve_requests, requests)


def _resolve_requests(requests: list[_Request]) -> None:
    for request in requests:
        if request.future.cancelled():
            continue
        if request.error:
            request.future.set_exception(request.error)
        else:
            request.future.set_result(request.result)
