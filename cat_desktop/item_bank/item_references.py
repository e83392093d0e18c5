"""Entries that refer to an item of a shipped bank, as `use: fractions/item-id`."""

from functools import cache
from typing import Any

from cat_desktop.common.messages import UserError
from cat_desktop.common.paths import ITEM_BANKS_DIRECTORY
from cat_desktop.item_bank.bank import MANIFEST_FILE
from cat_desktop.item_bank.yaml_codec import parse_yaml

REFERENCE_KEYS = ("use", "id", "title", "skills", "difficulty", "enemies", "hint", "solution")
"""The keys that a reference may have. None of them affects the item's version."""


def list_builtin_banks() -> tuple[str, ...]:
    """Return the names of the banks that ship with the application."""
    return tuple(
        sorted(manifest.parent.name for manifest in ITEM_BANKS_DIRECTORY.glob(f"*/{MANIFEST_FILE}"))
    )


def expand_reference(entry: dict[str, Any]) -> dict[str, Any]:
    """Return the YAML entry that `entry["use"]` names, overridden by the other keys of `entry`.

    Skills and enemies are not inherited, because they are ids in the shipped bank.
    """
    for key in sorted(entry.keys() - REFERENCE_KEYS):
        raise UserError("“{field}” cannot be changed in an item that has “use”.", field=key)
    bank_name, _, item_id = str(entry["use"]).partition("/")
    if item_id not in (entry_by_id := _index_shipped_entries(bank_name)):
        raise UserError(
            "“{reference}” is not an item of a shipped bank. Write the bank, a slash and the id.",
            reference=str(entry["use"]),
        )
    source, testlet = entry_by_id[item_id]
    item = {**source, "skills": [], "enemies": [], **entry}
    return {**testlet, "items": [item]} if testlet else item


@cache
def _index_shipped_entries(bank_name: str) -> dict[str, tuple[dict[str, Any], dict[str, Any]]]:
    """Return each item's entry and its testlet's entry, by item id. References are omitted."""
    if bank_name not in list_builtin_banks():
        return {}
    return {
        member["id"]: (member, entry if "problem" in entry else {})
        for file in (ITEM_BANKS_DIRECTORY / bank_name).glob("*.yaml")
        if file.name != MANIFEST_FILE
        for entry in parse_yaml(file.read_bytes())
        for member in entry.get("items", [entry])
        if "use" not in member
    }
