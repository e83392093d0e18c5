"""The item bank: an immutable set of skills, item templates, paper forms and images."""

import unicodedata
from collections import Counter
from collections.abc import Container, Iterable, Iterator
from graphlib import CycleError, TopologicalSorter
from itertools import chain, count
from typing import Any, NamedTuple, Self

from pydantic import Field, ValidationInfo, field_validator

from cat_desktop.common.messages import Message, UserError
from cat_desktop.item_bank import stored_keys
from cat_desktop.item_bank.item_template import (
    AuthoredModel,
    Identifier,
    ItemTemplate,
    NameList,
    OneOrMore,
)
from cat_desktop.psychometrics.models.blueprint import Blueprint, ItemSpec

MANIFEST_FILE = "bank.yaml"
MAX_ITEM_COUNT = 5000


class ValidationIssue(NamedTuple):
    """An error in a bank, located by file and item."""

    file: str
    item_id: str
    """Empty if the issue concerns the whole file."""
    kind: str
    message: Message

    def format_with_location(self) -> Message:
        """Return `message` prefixed with the file name and item id."""
        location = f"{self.file}, {self.item_id}" if self.item_id else self.file
        return Message("{location}: {error}", location=location, error=self.message)


class Skill(AuthoredModel, alias_generator=stored_keys.SKILL):
    """A skill that items measure, with the ids of its prerequisite skills."""

    id: Identifier
    name: str = Field(min_length=1)
    description: str = ""
    prerequisites: NameList[str] = ()
    strand: str = ""
    level: float | None = None
    """The stage at which the skill is taught, such as the school year."""
    statement: str = ""
    """A sentence for the student that starts with "I can"."""
    references: OneOrMore[str] = ()
    """The curriculum statements that the skill covers."""
    keywords: OneOrMore[str] = ()
    """Other names of the topic, by which the skill is searched for and suggested."""
    explanation: str = ""
    """Item text that teaches the skill, with a worked example."""


class PaperForm(AuthoredModel, alias_generator=stored_keys.PAPER_FORM):
    """A predefined paper test: item ids in printing order."""

    id: Identifier
    title: str = ""
    items: NameList[str]


class Bank(AuthoredModel, alias_generator=stored_keys.BANK):
    """An immutable item bank. `replace` returns an edited copy."""

    format_version: int = stored_keys.BANK_FORMAT_VERSION
    id: Identifier
    title: str = Field(min_length=1)
    description: str = ""
    label_source: str = ""
    """Who or what assigned the skills and difficulties. Displayed with the bank's description."""
    skills: tuple[Skill, ...] = ()
    forms: tuple[PaperForm, ...] = ()
    images: dict[str, bytes] = Field(default_factory=dict, repr=False)
    items: tuple[ItemTemplate, ...] = Field(default=(), max_length=MAX_ITEM_COUNT, repr=False)

    @field_validator("format_version")
    @classmethod
    def _upgrade_format_version(cls, version: int) -> int:
        """Every supported format is a subset of the current one, in which banks are written."""
        return stored_keys.BANK_FORMAT_VERSION

    @field_validator("items")
    @classmethod
    def _assign_item_versions(
        cls, items: tuple[ItemTemplate, ...], info: ValidationInfo
    ) -> tuple[ItemTemplate, ...]:
        images = info.data.get("images", {})
        return tuple(
            item.model_copy(update={"version": item.compute_version(images)}) for item in items
        )

    def replace(self, **fields: Any) -> Self:
        """Return a copy with `fields` replaced. Unlike `model_copy`, recompute item versions."""
        return type(self)(**{**dict(self), **fields})

    def get_item(self, item_id: str) -> ItemTemplate:
        """Return the item with id `item_id`, or raise `UserError` if there is none."""
        for item in self.items:
            if item.id == item_id:
                return item
        raise UserError("The bank “{bank}” has no item {item}.", bank=self.title, item=item_id)

    def build_blueprint(self) -> Blueprint:
        """Return the items, skills and prerequisites in the form that student models use."""
        return Blueprint(
            items=tuple(
                ItemSpec(
                    item.id,
                    item.score_categories,
                    item.skills,
                    item.version,
                    item.difficulty,
                    item.guessing_probability,
                )
                for item in self.items
            ),
            skills=tuple(skill.id for skill in self.skills),
            prerequisites=tuple(
                (prerequisite, skill.id)
                for skill in self.skills
                for prerequisite in skill.prerequisites
            ),
            strands=tuple((skill.id, skill.strand) for skill in self.skills if skill.strand),
            levels=tuple(
                (skill.id, skill.level) for skill in self.skills if skill.level is not None
            ),
        )

    def find_reference_issues(self) -> Iterator[ValidationIssue]:
        """Yield duplicate ids and dangling references. A bank that has any is unusable."""
        for message in self._find_manifest_reference_errors():
            yield ValidationIssue(MANIFEST_FILE, "", "reference", message)
        skill_ids = {skill.id for skill in self.skills}
        item_ids = {item.id for item in self.items}
        seen_ids: set[str] = set()
        for item in self.items:
            messages = [
                *_find_unknown_skills(item.skills, skill_ids),
                *_find_unknown_items(item.enemies, item_ids),
            ]
            messages += _find_duplicates(item.skills)
            # Item ids are column headers in score sheets, which are matched case-insensitively.
            if item.id.casefold() in seen_ids:
                messages.append(Message("Another item has the same id."))
            seen_ids.add(item.id.casefold())
            messages += [
                Message("The picture {name} is missing.", name=name)
                for name in item.image_files
                if name not in self.images
            ]
            yield from (
                ValidationIssue(item.file, item.id, "reference", message) for message in messages
            )

    def _find_manifest_reference_errors(self) -> Iterator[Message]:
        prerequisites_by_skill = {skill.id: skill.prerequisites for skill in self.skills}
        yield from _find_duplicates(skill.id for skill in self.skills)
        for skill in self.skills:
            yield from _find_unknown_skills(skill.prerequisites, set(prerequisites_by_skill))
        try:
            TopologicalSorter(prerequisites_by_skill).prepare()
        except CycleError as error:
            yield Message(
                "Prerequisites go in a circle: {skills}.", skills=" → ".join(error.args[1])
            )
        for form in self.forms:
            yield from _find_unknown_items(form.items, {item.id for item in self.items})
            yield from _find_duplicates(form.items)


def _find_duplicates(names: Iterable[str]) -> list[Message]:
    counts = Counter(names)
    return [Message("{name} is listed twice.", name=name) for name in counts if counts[name] > 1]


def _find_unknown_skills(names: Iterable[str], skill_ids: set[str]) -> list[Message]:
    return [
        Message("There is no skill {name}.", name=name) for name in names if name not in skill_ids
    ]


def _find_unknown_items(names: Iterable[str], item_ids: set[str]) -> list[Message]:
    return [
        Message("There is no item {name}.", name=name) for name in names if name not in item_ids
    ]


def generate_unique_id(name: str, used_ids: Container[str]) -> str:
    """Return a slug of `name` that is not in `used_ids`, whose members must be case-folded."""
    normalized = unicodedata.normalize("NFKC", name.casefold())
    words = "".join(
        c if c.isalpha() or c.isdecimal() or c == "_" else " " for c in normalized
    ).split()
    slug = "-".join(words)[:40].strip("-") or "item"
    candidates = chain([slug], (f"{slug}-{suffix}" for suffix in count(2)))
    return next(candidate for candidate in candidates if candidate not in used_ids)
