"""The `bank check` command, which reports a bank's issues by file and item."""

import os
import sys
from argparse import Namespace
from functools import partial

from cat_desktop.cli.output import CommandResult, create_progress_printer
from cat_desktop.item_bank.bank import Bank, ValidationIssue
from cat_desktop.item_bank.serialization import read_bank
from cat_desktop.item_bank.validation import validate_bank

_ITEMS_PER_PROCESS = 30
"""Starting a process takes as long as checking about ten items."""
_CHUNK_SIZE = 4


def _validate_in_parallel(bank: Bank) -> list[ValidationIssue]:
    progress = create_progress_printer("Checking")
    process_count = min(os.process_cpu_count() or 1, len(bank.items) // _ITEMS_PER_PROCESS, 8)
    # A bundled executable cannot start Python worker processes.
    if process_count < 2 or getattr(sys, "frozen", False):
        return validate_bank(bank, progress)
    from concurrent.futures import ProcessPoolExecutor

    executor = ProcessPoolExecutor(process_count)
    try:
        return validate_bank(bank, progress, partial(executor.map, chunksize=_CHUNK_SIZE))
    finally:
        executor.shutdown(cancel_futures=True)


def run_command(arguments: Namespace) -> CommandResult:
    """Validate the bank that `arguments.bank` names. The command fails if it has issues."""
    bank, issues = read_bank(arguments.bank)
    if bank:
        # A skill's only item may have failed to load, so bank-level issues could be spurious.
        is_partially_loaded = any(issue.kind == "format" for issue in issues)
        validation_issues = _validate_in_parallel(bank)
        issues += [issue for issue in validation_issues if issue.item_id or not is_partially_loaded]
    item_count, skill_count = (len(bank.items), len(bank.skills)) if bank else (0, 0)
    issue_records = [
        {
            "file": issue.file,
            "item": issue.item_id,
            "kind": issue.kind,
            "message": str(issue.message),
        }
        for issue in issues
    ]
    lines = [str(issue.format_with_location()) for issue in issues]
    lines.append(f"Items: {item_count}. Skills: {skill_count}. Faults: {len(issues) or 'none'}.")
    return CommandResult(
        {"items": item_count, "skills": skill_count, "faults": issue_records},
        "\n".join(lines),
        not issues,
    )
