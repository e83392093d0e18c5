"""Import of Moodle XML, GIFT and QTI files into a bank."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import suppress
from itertools import islice, zip_longest
from pathlib import Path
from typing import NamedTuple

from cat_desktop.common.messages import Message, UserError
from cat_desktop.common.progress import Progress, ignore_progress
from cat_desktop.item_bank.bank import MAX_ITEM_COUNT, Bank, Skill, generate_unique_id
from cat_desktop.item_bank.exchange.entry_conversion import Entry, convert_to_entries
from cat_desktop.item_bank.exchange.external_item import ConversionNote, ExternalItem
from cat_desktop.item_bank.exchange.source_files import parse_file
from cat_desktop.item_bank.item_template import ItemTemplate
from cat_desktop.item_bank.typesetting import to_plain_text
from cat_desktop.item_bank.validation import validate_item
from cat_desktop.item_bank.yaml_schema import parse_item

MAX_INFERRED_SKILL_COUNT = 12
_MAX_TITLE_LENGTH = 120
# Moodle names a context's default category in the site's language. Canvas has one name.
_DEFAULT_CATEGORY_PATTERN = re.compile(
    r"top$|\$|unfiled questions$|(default|standaa?rd|standardvalg|förvald|forvalgt|défaut|padrão"
    r"|(valor |categoría )?(por defecto|predeterminad[oa])|(valor |categoria )?per defecte"
    r"|(categoria )?(di default|predefinit[oa])|por omissão"
    r"|(výchozí|predvolen[éá])( kateg[oó]ri[ea])?"
    r"|domyśln[ae]|privzeto|zadano|implicit|по умолчанию|типове)"
    r" (for|für|för|voor|pour|para|per|per a|pentru|en|em|v|pro|pre|dla|za|для)\b"
    r"|oletus kohteelle|.*(için varsayılan|alapértelmezése|のデフォルト|默认类别)$",
    re.IGNORECASE,
)

SkillNameGetter = Callable[[ExternalItem], list[str]]
_FORMS_BY_KIND = {
    "number": ("whole-number", "decimal", "lowest-terms"),
    "expression": ("simplified", "expanded", "factored"),
}
"""Tried in turn on a question that would earn points when copied back as its own answer."""
_FORM_ADDED_MESSAGE = Message(
    "It now asks for a form of answer, so that copying the question back earns no points."
)


class ImportResult(NamedTuple):
    """The extended bank, and what happened to each source item."""

    bank: Bank
    added_ids: list[str]
    skipped: list[ConversionNote]
    warnings: list[ConversionNote]
    """Notes on items that were imported with alterations."""
    imported_count: int
    """The number of source items imported. One with many gaps adds several ids."""


def import_items(path: Path, bank: Bank, progress: Progress = ignore_progress) -> ImportResult:
    """Add the items in the file at `path` to a copy of `bank`.

    Raises:
        UserError: If the file is unreadable, empty or too large. An item that cannot be
            converted is reported in the result instead.
    """
    warnings: list[ConversionNote] = []
    external_items = list(islice(parse_file(path, warnings), MAX_ITEM_COUNT + 1))
    if not external_items:
        raise UserError("{file} holds no questions.", file=path.name)
    if len(external_items) + len(bank.items) > MAX_ITEM_COUNT:
        raise UserError("A bank may have at most {limit} items.", limit=MAX_ITEM_COUNT)
    parsed_items = [entry for entry in external_items if isinstance(entry, ExternalItem)]
    builder = _BankBuilder(bank, _choose_skill_name_getter(parsed_items, bank))
    skipped = []
    for item_index, external_item in enumerate(external_items):
        progress(item_index / len(external_items))
        if isinstance(external_item, ConversionNote):
            skipped.append(external_item)
            continue
        title = external_item.name
        external_item.name = title or _create_excerpt(external_item.text)
        try:
            builder.add_item(external_item, title)
        except UserError as error:
            skipped.append(ConversionNote(external_item.name, error.message))
        else:
            warnings += [
                ConversionNote(external_item.name, entry)
                for entry in dict.fromkeys(external_item.warnings)
            ]
    added_ids = [item.id for item in builder.items]
    imported_count = len(external_items) - len(skipped)
    return ImportResult(builder.build_bank(), added_ids, skipped, warnings, imported_count)


def _iter_entries_with_forms(entry: Entry) -> Iterator[Entry]:
    """Yield `entry` with each form in turn required of its typed parts."""
    for forms in zip_longest(*_FORMS_BY_KIND.values()):
        form_by_kind = dict(zip(_FORMS_BY_KIND, forms, strict=True))
        parts = [
            part | {"form": form} if (form := form_by_kind.get(part.get("kind", ""))) else part
            for part in entry["parts"]
        ]
        yield entry | {"parts": parts}


def _create_excerpt(text: str) -> str:
    return "".join(filter(str.isprintable, " ".join(to_plain_text(text).split())))[:40]


def _get_tag_names(external_item: ExternalItem) -> list[str]:
    return [tag for tag in external_item.tags if tag]


def _get_category_names(external_item: ExternalItem) -> list[str]:
    # In a category path, "//" is an escaped slash.
    name = re.split(r"(?<!/)/(?!/)", external_item.category)[-1].replace("//", "/").strip()
    return [name] if name and not _DEFAULT_CATEGORY_PATTERN.match(name) else []


def _find_skill_id(skills: Iterable[Skill], name: str) -> str:
    return next(
        (
            skill.id
            for skill in skills
            if name.casefold() in (skill.id.casefold(), skill.name.casefold())
        ),
        "",
    )


def _choose_skill_name_getter(external_items: list[ExternalItem], bank: Bank) -> SkillNameGetter:
    """Prefer categories to tags, and use neither if they give too many skills to measure."""
    for get_names in (_get_category_names, _get_tag_names):
        names = {
            name.casefold() for external_item in external_items for name in get_names(external_item)
        }
        new_names = [name for name in names if not _find_skill_id(bank.skills, name)]
        if names and len(new_names) + len(bank.skills) <= MAX_INFERRED_SKILL_COUNT:
            return get_names
    return lambda _external_item: []


class _BankBuilder:
    def __init__(self, bank: Bank, get_skill_names: SkillNameGetter) -> None:
        self._original_bank = bank
        self._get_skill_names = get_skill_names
        self.items: list[ItemTemplate] = []
        self._skills = list(bank.skills)
        self._images = dict(bank.images)
        self._versions = {item.version for item in bank.items}
        self._used_ids = {item.id.casefold() for item in bank.items}

    def add_item(self, external_item: ExternalItem, title: str) -> None:
        """Add every entry of `external_item`, or none if one raises `UserError`."""
        entries, images = convert_to_entries(external_item)
        if len(self._original_bank.items) + len(self.items) + len(entries) > MAX_ITEM_COUNT:
            raise UserError("A bank may have at most {limit} items.", limit=MAX_ITEM_COUNT)
        title = " ".join(title.split())[:_MAX_TITLE_LENGTH]
        items = [
            self._parse_entry(
                {"id": "item", "title": title, **entry}, images, external_item.warnings
            )
            for entry in entries
        ]
        ids = []
        for item in items:
            self._versions.add(item.compute_version(images))
            ids.append(generate_unique_id(external_item.name, self._used_ids))
            self._used_ids.add(ids[-1].casefold())
        update = {"skills": self._resolve_skills(external_item)}
        self.items += [
            item.model_copy(update=update | {"id": item_id})
            for item, item_id in zip(items, ids, strict=True)
        ]
        self._images.update(images)

    def _parse_entry(
        self, entry: Entry, images: Mapping[str, bytes], warnings: list[Message]
    ) -> ItemTemplate:
        """Return the valid item for `entry`, without a solution or hint that makes it invalid."""
        item = parse_item(entry)
        if item.compute_version(images) in self._versions:
            raise UserError("The bank has this question already.")
        issues = validate_item(item, images)
        errors = [issue.message for issue in issues if issue.kind != "equal-choices"]
        if not errors:
            warnings += [issue.message for issue in issues]
            return item
        if any(issue.kind == "copied-question" for issue in issues):
            for strict_entry in _iter_entries_with_forms(entry):
                with suppress(UserError):
                    strict_item = parse_item(strict_entry)
                    if not validate_item(strict_item, images):
                        warnings.append(_FORM_ADDED_MESSAGE)
                        return self._parse_entry(strict_entry, images, warnings)
        for key, message in (
            ("solution", Message("Its solution was left out. {error}", error=errors[0])),
            ("hint", Message("Its hint was left out. {error}", error=errors[0])),
        ):
            reduced_entry = entry | {key: ""}
            remaining_issues = (
                validate_item(parse_item(reduced_entry), images) if entry[key] else issues
            )
            if errors[0] not in [issue.message for issue in remaining_issues]:
                warnings.append(message)
                return self._parse_entry(reduced_entry, images, warnings)
        raise UserError(errors[0])

    def _get_or_create_skill(self, name: str) -> str:
        if skill_id := _find_skill_id(self._skills, name):
            return skill_id
        used_ids = {skill.id.casefold() for skill in self._skills}
        self._skills.append(Skill(id=generate_unique_id(name, used_ids), name=name[:200]))
        return self._skills[-1].id

    def _resolve_skills(self, external_item: ExternalItem) -> tuple[str, ...]:
        """Return the ids of existing skills that match the tags or category, else of new skills."""
        for names in (_get_tag_names(external_item), _get_category_names(external_item)):
            if skill_ids := [
                skill_id
                for name in names
                if (skill_id := _find_skill_id(self._original_bank.skills, name))
            ]:
                break
        else:
            skill_ids = [
                self._get_or_create_skill(name) for name in self._get_skill_names(external_item)
            ]
        return tuple(dict.fromkeys(skill_ids))

    def build_bank(self) -> Bank:
        items = (*self._original_bank.items, *self.items)
        return self._original_bank.replace(items=items, skills=self._skills, images=self._images)
