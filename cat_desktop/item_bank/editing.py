"""Edit operations on a bank.

A draft is an item's form data: a JSON-compatible dict by stored key, possibly incomplete.
"""

import copy
import json
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from cat_desktop.common.messages import UserError
from cat_desktop.item_bank.bank import Bank, Skill, generate_unique_id
from cat_desktop.item_bank.item_template import ItemTemplate, ParameterRule, get_applicable_keys
from cat_desktop.item_bank.typesetting import to_plain_text
from cat_desktop.item_bank.validation import validate_item
from cat_desktop.item_bank.yaml_codec import parse_yaml
from cat_desktop.item_bank.yaml_schema import validate_record

Draft = dict[str, Any]
_REQUIRED_KEY_BY_LIST = {
    "choices": "text",
    "wrong": "answer",
    "also": "answer",
    "dots": "at",
    "order": "text",
    "extra": "text",
}


def create_empty_draft() -> Draft:
    """Return the draft of a new item with one numeric part."""
    return {"parts": [{"kind": "number"}]}


def item_to_draft(item: ItemTemplate) -> Draft:
    """Return `item` as a draft. `draft_to_item` is the inverse."""
    draft: Draft = item.model_dump(mode="json", exclude={"version"}, exclude_defaults=True)
    for stem in filter(None, (draft, draft.get("shared"))):
        rules = stem.get("numbers", {})
        stem["numbers"] = [{"name": name, "rule": _format_rule(rules[name])} for name in rules]
        stem["where"] = [{"condition": condition} for condition in stem.get("where", ())]
    for part in draft["parts"]:
        part["also"] = [{"answer": answer} for answer in part.get("also", ())]
        if "extra" in part:
            part["extra"] = [{"text": text} for text in part["extra"]]
        part["letters"] = " ".join(part.get("letters", ()))
    return draft


def _format_rule(rule: ParameterRule, is_list_member: bool = False) -> str:
    if not isinstance(rule, str):
        return f"[{', '.join(_format_rule(member, is_list_member=True) for member in rule)}]"
    needs_quotes = is_list_member and any(character in rule for character in ",[]{}:#?'\"")
    return json.dumps(rule, ensure_ascii=False) if needs_quotes else rule


def draft_to_item(draft: Draft, bank: Bank) -> ItemTemplate:
    """Return the item for `draft`, or raise `UserError` naming the first invalid field.

    References to skills and items that `bank` lacks are dropped. A blank id is generated.
    """
    fields = _remove_empty_rows(copy.deepcopy(draft))
    if not fields.get("problem"):
        fields.pop("shared", None)
    for stem in filter(None, (fields, fields.get("shared"))):
        stem["numbers"] = _parse_parameter_rules(stem.get("numbers", ()))
        stem["where"] = [row["condition"] for row in stem.get("where", ())]
    parts = []
    for part in fields["parts"]:
        part["also"] = [row["answer"] for row in part.get("also", ())]
        part["extra"] = [row["text"] for row in part.get("extra", ())]
        part["tolerance"] = part.get("tolerance", "").replace(",", ".")
        # Fields of other answer kinds stay in the draft, so that switching back restores them.
        applicable_keys = get_applicable_keys(part.get("kind", "number"))
        parts.append({name: value for name, value in part.items() if name in applicable_keys})
        for choice in part.get("choices", ()) if part.get("kind") == "multiple" else ():
            choice.pop("points", None)
    if not fields.get("id", "").strip():
        leading_words = " ".join(to_plain_text(fields.get("text", "")[:200]).split()[:4])
        fields["id"] = generate_unique_id(
            leading_words, {item.id.casefold() for item in bank.items}
        )
    for name, records in (("skills", bank.skills), ("enemies", bank.items)):
        valid_ids = {entry.id for entry in records}
        fields[name] = [entry for entry in fields.get(name, ()) if entry in valid_ids]
    return validate_record(ItemTemplate, {**fields, "parts": parts})


def _remove_empty_rows(value: Any, field: str = "") -> Any:
    if isinstance(value, dict):
        return {name: _remove_empty_rows(child, name) for name, child in value.items()}
    if isinstance(value, list):
        return [_remove_empty_rows(row) for row in value if not _is_empty_row(row, field)]
    return value


def _is_empty_row(row: Any, field: str) -> bool:
    if field in ("numbers", "where", "curves", "pairs"):
        return not any(isinstance(value, str) and value.strip() for value in row.values())
    return field in _REQUIRED_KEY_BY_LIST and not row.get(_REQUIRED_KEY_BY_LIST[field], "").strip()


def _parse_parameter_rules(rows: Iterable[Mapping[str, str]]) -> dict[str, Any]:
    rules: dict[str, Any] = {}
    for row in rows:
        name, rule = row.get("name", "").strip(), row.get("rule", "").strip()
        if name in rules:
            raise UserError("{name} is listed twice.", name=name)
        rules[name] = parse_yaml(rule) if rule.startswith("[") else rule
    return rules


def upsert_item(
    bank: Bank, item: ItemTemplate, replaced_id: str, images: Mapping[str, bytes]
) -> Bank:
    """Return a copy of `bank` with `item` added or replaced.

    Args:
        bank: The bank to edit.
        item: The new item. Its shared stem is copied to the other items of its testlet.
        replaced_id: The id of the item to replace. If `bank` has no such item, `item` is added.
        images: Additional images by file name.

    Raises:
        UserError: If the id is taken, no skill is assigned, or a modified item is invalid.
    """
    if bank.skills and not item.skills:
        raise UserError("Tick at least one skill.")
    items = list(bank.items)
    index_by_id = {existing.id: index for index, existing in enumerate(items)}
    if any(
        existing.casefold() == item.id.casefold()
        for existing in index_by_id
        if existing != replaced_id
    ):
        raise UserError("Another item has the same id.")
    if replaced_id in index_by_id:
        items[index_by_id[replaced_id]] = item
    else:
        sibling_indices = [
            index for index, existing in enumerate(items) if existing.testlet_id == item.testlet_id
        ]
        index = sibling_indices[-1] + 1 if item.testlet_id and sibling_indices else len(items)
        file = items[index - 1].file if index else item.file
        items.insert(index, item := item.model_copy(update={"file": file}))
    modified_items = [item]
    for index, other_item in enumerate(items):
        if (
            item.testlet_id
            and other_item.testlet_id == item.testlet_id
            and other_item.shared_stem != item.shared_stem
        ):
            items[index] = other_item.model_copy(update={"shared_stem": item.shared_stem})
            modified_items.append(items[index])
    all_images = {**bank.images, **images}
    for modified_item in modified_items:
        for issue in validate_item(modified_item, all_images):
            raise UserError(
                issue.message if modified_item is item else issue.format_with_location()
            )
    new_id_by_old_id = {replaced_id: item.id} if replaced_id in index_by_id else {}
    return _update_references(bank.replace(items=items, images=all_images), new_id_by_old_id)


def remove_items(bank: Bank, item_ids: Iterable[str]) -> Bank:
    """Return a copy of `bank` without the items in `item_ids` or any reference to them."""
    removed_ids = set(item_ids)
    return _update_references(
        bank.replace(items=[item for item in bank.items if item.id not in removed_ids]), {}
    )


def replace_skills(bank: Bank, rows: Sequence[Mapping[str, Any]]) -> Bank:
    """Return a copy of `bank` whose skills are `rows`, each a dict by stored key.

    A row without an id gets a generated one. A row without a name is dropped.
    """
    used_ids = {skill.id.casefold() for skill in bank.skills}
    skills = []
    for row in rows:
        if row.get("name", "").strip():
            skills.append(
                validate_record(
                    Skill, {**row, "id": row.get("id") or generate_unique_id(row["name"], used_ids)}
                )
            )
            used_ids.add(skills[-1].id.casefold())
    return _update_references(bank.replace(skills=skills), {})


def assign_skills(bank: Bank, item_ids: Iterable[str], skills: Sequence[str]) -> Bank:
    """Return a copy of `bank` in which each item in `item_ids` measures exactly `skills`."""
    selected_ids = set(item_ids)
    update = {"skills": tuple(skills)}
    items = [
        item.model_copy(update=update) if item.id in selected_ids else item for item in bank.items
    ]
    return bank.replace(items=items)


def _update_references(bank: Bank, new_id_by_old_id: Mapping[str, str]) -> Bank:
    """Apply item renames, and drop dangling references and unused images."""
    item_ids, skill_ids = {item.id for item in bank.items}, {skill.id for skill in bank.skills}

    def resolve_item_ids(names: Iterable[str]) -> tuple[str, ...]:
        return tuple(
            name
            for name in (new_id_by_old_id.get(old_id, old_id) for old_id in names)
            if name in item_ids
        )

    def resolve_skill_ids(names: Iterable[str]) -> tuple[str, ...]:
        return tuple(name for name in names if name in skill_ids)

    used_images = {name for item in bank.items for name in item.image_files}
    updated_bank = bank.replace(
        items=[
            item.model_copy(
                update={
                    "enemies": resolve_item_ids(item.enemies),
                    "skills": resolve_skill_ids(item.skills),
                }
            )
            for item in bank.items
        ],
        skills=[
            skill.model_copy(update={"prerequisites": resolve_skill_ids(skill.prerequisites)})
            for skill in bank.skills
        ],
        forms=[
            form.model_copy(update={"items": resolve_item_ids(form.items)}) for form in bank.forms
        ],
        images={name: content for name, content in bank.images.items() if name in used_images},
    )
    for issue in updated_bank.find_reference_issues():
        raise UserError(issue.message)
    return updated_bank
