"""The `bank import` command, which makes a bank from Moodle XML, GIFT or QTI."""

from argparse import Namespace

from cat_desktop.cli.output import CommandResult, create_progress_printer
from cat_desktop.item_bank.bank import Bank, generate_unique_id
from cat_desktop.item_bank.exchange.external_item import ConversionNote
from cat_desktop.item_bank.exchange.importer import import_items
from cat_desktop.item_bank.serialization import save_bank


def run_command(arguments: Namespace) -> CommandResult:
    """Write the items of `arguments.file` to `arguments.out`. Fail if none can be imported."""
    title = arguments.file.stem.strip() or "Imported questions"
    empty_bank = Bank(id=generate_unique_id(title, ()), title=title)
    result = import_items(arguments.file, empty_bank, create_progress_printer("Importing"))
    if result.added_ids:
        save_bank(result.bank, arguments.out)
    data: dict[str, object] = {
        "imported": result.imported_count,
        "items": result.added_ids,
        "skipped": _serialize_notes(result.skipped),
        "warnings": _serialize_notes(result.warnings),
    }
    lines = [
        f"{outcome}: {note.item_name}: {note.message}"
        for outcome, notes in (("Left out", result.skipped), ("Changed", result.warnings))
        for note in notes
    ]
    lines.append(f"Questions imported: {result.imported_count}. Left out: {len(result.skipped)}.")
    return CommandResult(data, "\n".join(lines), bool(result.added_ids))


def _serialize_notes(notes: list[ConversionNote]) -> list[dict[str, str]]:
    return [{"question": note.item_name, "message": str(note.message)} for note in notes]
