"""Command results, text tables, progress output and output files."""

import sys
import time
from collections.abc import Container, Iterable, Sequence
from pathlib import Path
from typing import NamedTuple

from cat_desktop.common.messages import UserError
from cat_desktop.common.progress import Progress


class CommandResult(NamedTuple):
    """A command's output in both formats, and whether it exits with status 0."""

    data: dict[str, object]
    """The object that `--json` prints."""
    text: str
    is_success: bool = True


def format_table(
    headers: Sequence[str], rows: Iterable[Sequence[object]], left_aligned: Container[int] = (0,)
) -> str:
    """Format `headers` and `rows` as text. Columns not in `left_aligned` are right-aligned."""
    lines = [list(headers), *([_format_cell(value) for value in row] for row in rows)]
    format_specs = [
        f"{'<' if index in left_aligned else '>'}{max(map(len, column))}"
        for index, column in enumerate(zip(*lines, strict=True))
    ]
    return "\n".join(
        "  ".join(map(format, cells, format_specs, strict=True)).rstrip() for cells in lines
    )


def _format_cell(value: object) -> str:
    return f"{value:.3f}" if isinstance(value, float) else str(value)


def create_progress_printer(label: str) -> Progress:
    """Return a callback that prints `label` and a percentage to standard error.

    It overwrites one line on a terminal, and appends a line at intervals otherwise.
    """
    is_terminal = sys.stderr.isatty()
    interval_seconds = 0.25 if is_terminal else 5.0
    last_print_time = time.monotonic()

    def print_progress(proportion: float) -> None:
        nonlocal last_print_time
        if time.monotonic() - last_print_time >= interval_seconds:
            last_print_time = time.monotonic()
            print(f"{label}: {proportion:.0%}", end="\r" if is_terminal else "\n", file=sys.stderr)

    return print_progress


def validate_output_path(output_path: Path, input_paths: Iterable[Path | None]) -> None:
    """Raise `UserError` if `output_path` is one of `input_paths` or cannot name a new file."""
    resolved_path = output_path.resolve()
    if any(path and _is_same_file(path, output_path) for path in input_paths):
        raise UserError("--out would overwrite {path}. Choose another name.", path=output_path)
    if resolved_path.is_dir() or not resolved_path.parent.is_dir():
        raise UserError(
            "--out must name a file in a folder that exists, not {path}.", path=resolved_path
        )


def _is_same_file(first: Path, second: Path) -> bool:
    # Unlike comparing paths, `samefile` works on case-insensitive file systems.
    if first.exists() and second.exists():
        return first.samefile(second)
    return first.resolve() == second.resolve()
