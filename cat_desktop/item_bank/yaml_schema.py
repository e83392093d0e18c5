"""Conversion between YAML entries, with their shorthands, and item templates."""

from collections.abc import Iterable, Mapping
from difflib import get_close_matches
from itertools import groupby
from typing import Any

from pydantic import BaseModel, ValidationError

from cat_desktop.common.messages import Message, UserError
from cat_desktop.item_bank import stored_keys
from cat_desktop.item_bank.bank import ValidationIssue
from cat_desktop.item_bank.item_references import REFERENCE_KEYS, expand_reference
from cat_desktop.item_bank.item_template import ItemTemplate, Stem

_ITEM_KEYS = set(stored_keys.ITEM_TEMPLATE.key_by_attribute.values())
_PART_KEYS = set(stored_keys.PART_TEMPLATE.key_by_attribute.values()) - {"text"}
_PLOT_KEYS = set(stored_keys.PLOT_TEMPLATE.key_by_attribute.values())
_INTERNAL_KEYS = {"problem", "shared", "file", "version"}
_LEADING_KEYS = ("id", "title", "skills", "difficulty", "calculator", "enemies")
_SUGGESTED_KEYS = _ITEM_KEYS | _PART_KEYS | _PLOT_KEYS | {"misconception"}
_SHORTHAND_KEYS = {
    "choices": "text",
    "order": "text",
    "curves": "y",
    "dots": "at",
    "image": "file",
    "wrong": "answer",
}
_SCALAR_OR_LIST_KEYS = {"plot", "image", "diagram", "where", "also", "form", "curves", "dots"}


def validate_record[Model: BaseModel](model: type[Model], fields: object) -> Model:
    """Build `model` from `fields` by stored key, or raise `UserError` for the first error."""
    try:
        return model.model_validate(fields, by_name=False)
    except ValidationError as error:
        raise UserError(_format_validation_error(error.errors()[0])) from error


def _format_validation_error(error: Mapping[str, Any]) -> Message:
    keys = [step for step in error["loc"] if isinstance(step, str) and step != "str"]
    field = keys[-1] if keys else ""
    match error["type"]:
        case "extra_forbidden":
            if suggestions := get_close_matches(field, _SUGGESTED_KEYS - {field}, 1):
                return Message(
                    "“{field}” is not a field. Is it “{suggestion}”?",
                    field=field,
                    suggestion=suggestions[0],
                )
            return Message("“{field}” is not a field here.", field=field)
        case "missing" | "string_too_short":
            return Message("“{field}” is missing.", field=field)
        case "string_type":
            return Message(
                "“{field}” must be text. Put it in 'single quotes' if it has a colon or starts "
                "with a bracket.",
                field=field,
            )
        case "string_pattern_mismatch" if field == "id":
            return Message("An id has only letters, digits, dots, dashes and underscores.")
        case "string_pattern_mismatch":
            return Message("“{field}” must be a decimal number such as 0.01.", field=field)
        case "model_type" | "dict_type":
            return Message("Expected lines of the form “name: value” here. {field}", field=field)
        case "tuple_type":
            return Message("“{field}” must be a list: start each line with a dash.", field=field)
    return Message("“{field}”: {reason}.", field=field, reason=error["msg"])


def parse_entries(entries: object, file: str) -> tuple[list[ItemTemplate], list[ValidationIssue]]:
    """Return the items among the `entries` of `file`, and an issue for each invalid entry."""
    if not isinstance(entries, list):
        message = Message("Expected a list of items, each starting with “- id:”.")
        return [], [ValidationIssue(file, "", "format", message)]
    items: list[ItemTemplate] = []
    issues: list[ValidationIssue] = []
    for entry_number, entry in enumerate(entries, 1):
        name = f"#{entry_number}"
        try:
            name = _get_entry_name(entry, "problem", _get_entry_name(entry, "id", name))
            name = _get_entry_name(entry, "use", name)
            members, context = _unpack_entry(entry)
        except UserError as error:
            issues.append(ValidationIssue(file, name, "format", error.message))
            continue
        for member in members:
            try:
                items.append(parse_item(member, file=file, **context))
            except UserError as error:
                issues.append(
                    ValidationIssue(
                        file, _get_entry_name(member, "id", name), "format", error.message
                    )
                )
    return items, issues


def _get_entry_name(entry: object, key: str, default: str) -> str:
    return str(entry.get(key) or default) if isinstance(entry, dict) else default


def _unpack_entry(entry: object) -> tuple[list[object], dict[str, object]]:
    if isinstance(entry, dict) and "use" in entry:
        entry = expand_reference(entry)
    if not isinstance(entry, dict) or "problem" not in entry:
        return [entry], {}
    fields = dict(entry)
    testlet_id, members = fields.pop("problem"), fields.pop("items", None)
    if not isinstance(members, list) or not testlet_id:
        raise UserError("A problem needs a name, and its separable parts listed under “items”.")
    return members, {"problem": testlet_id, "shared": validate_record(Stem, fields)}


def parse_item(entry: object, **context: object) -> ItemTemplate:
    """Return the item for `entry`, adding the internal fields in `context` by stored key.

    An item with one part may give that part's keys at the top level.
    """
    if not isinstance(entry, dict):
        raise UserError("Expected an item, starting with “- id:”.")
    for key in _INTERNAL_KEYS.intersection(entry):
        raise UserError("“{field}” is not a field here.", field=key)
    if "parts" not in entry:
        part = {key: value for key, value in entry.items() if key in _PART_KEYS}
        entry = {key: value for key, value in entry.items() if key not in part}
        # Pass unknown keys to the part, so a misspelled "answer" is reported as a misspelling.
        for key in entry.keys() - _ITEM_KEYS:
            part[key] = entry[key]
        entry["parts"] = [part]
    return validate_record(ItemTemplate, {**entry, **context})


def serialize_entries(items: Iterable[ItemTemplate]) -> list[dict[str, Any]]:
    """Return the YAML entries for `items`, nesting each testlet's items under its stem."""
    entries: list[dict[str, Any]] = []
    for (reference, testlet_id, shared_stem), members in groupby(
        items, lambda item: (_serialize_reference(item), item.testlet_id, item.shared_stem)
    ):
        item_entries = [serialize_item(item) for item in members]
        if reference:
            entries.append(reference)
        elif testlet_id:
            entries.append(
                {
                    "problem": testlet_id,
                    **serialize_fields(shared_stem or Stem()),
                    "items": item_entries,
                }
            )
        else:
            entries += item_entries
    return entries


def _serialize_reference(item: ItemTemplate) -> dict[str, Any] | None:
    """Return the entry that refers to `item.source`, or None if `item` has diverged from it."""
    if not item.source:
        return None
    sources, _ = parse_entries([{"use": item.source}], item.file)
    if not sources:
        return None
    fields, source_fields = (
        template.model_dump(mode="json", exclude={"version"}) for template in (item, sources[0])
    )
    overrides = {key: value for key, value in fields.items() if value != source_fields[key]}
    return {"use": item.source, **overrides} if overrides.keys() <= set(REFERENCE_KEYS) else None


def serialize_item(item: ItemTemplate) -> dict[str, Any]:
    """Return the YAML entry for `item`, with a single part's keys at the top level."""
    fields = serialize_fields(item, excluded_keys=_INTERNAL_KEYS | {"use"})
    entry = {key: fields.pop(key) for key in _LEADING_KEYS if key in fields}
    for key, value in fields.items():
        if key == "parts" and len(value) == 1 and "text" not in value[0]:
            entry.update(value[0])
        else:
            entry[key] = value
    return entry


def serialize_fields(model: BaseModel, excluded_keys: set[str] | None = None) -> dict[str, Any]:
    """Return the non-default fields of `model` in shorthand, omitting `excluded_keys`."""
    fields = model.model_dump(exclude_defaults=True)
    return {
        key: _apply_shorthands(value, key)
        for key, value in fields.items()
        if key not in (excluded_keys or ())
    }


def _apply_shorthands(value: Any, key: str = "") -> Any:
    if isinstance(value, tuple):
        members = [_apply_shorthands(member, key) for member in value]
        return members[0] if key in _SCALAR_OR_LIST_KEYS and len(members) == 1 else members
    if not isinstance(value, dict) or key == "numbers":
        return value
    if list(value) == [_SHORTHAND_KEYS.get(key)]:
        return value[_SHORTHAND_KEYS[key]]
    return {child_key: _apply_shorthands(child, child_key) for child_key, child in value.items()}
