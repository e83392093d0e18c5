"""Progress reporting and cancellation for long-running operations."""

from collections.abc import Callable

Progress = Callable[[float], None]
"""Callback that receives the completed fraction, 0 to 1. It raises `CancelledError` to cancel."""


class CancelledError(Exception):
    """The user cancelled the operation."""


def ignore_progress(_fraction: float) -> None:
    """Discard a progress update. This is the default `Progress` callback."""


def create_stage_progress(progress: Progress, index: int, stage_count: int) -> Progress:
    """Return a callback that maps stage `index` of `stage_count` equal stages onto `progress`."""
    return lambda fraction: progress((index + fraction) / stage_count)
