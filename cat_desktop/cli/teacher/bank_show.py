"""The `bank show` command, which lists a bank's skills and items."""

from argparse import Namespace

from cat_desktop.cli.output import CommandResult, format_table
from cat_desktop.item_bank.bank import Bank, Skill
from cat_desktop.item_bank.item_template import ItemTemplate
from cat_desktop.item_bank.serialization import load_bank


def run_command(arguments: Namespace) -> CommandResult:
    """List the bank that `arguments.bank` names."""
    bank = load_bank(arguments.bank)
    data: dict[str, object] = {
        "id": bank.id,
        "title": bank.title,
        "skills": [_serialize_skill(skill) for skill in bank.skills],
        "items": [_serialize_item(item) for item in bank.items],
    }
    return CommandResult(data, _format_bank(bank))


def _serialize_skill(skill: Skill) -> dict[str, object]:
    return {
        "id": skill.id,
        "name": skill.name,
        "strand": skill.strand or None,
        "level": skill.level,
        "prerequisites": skill.prerequisites,
    }


def _serialize_item(item: ItemTemplate) -> dict[str, object]:
    return {
        "id": item.id,
        "title": item.display_title,
        "version": item.version,
        "skills": item.skills,
        "difficulty": item.difficulty,
        "scores": item.score_categories,
        "guessing_probability": item.guessing_probability,
    }


def _format_bank(bank: Bank) -> str:
    skill_rows = [
        (
            skill.id,
            skill.name,
            skill.strand,
            "" if skill.level is None else f"{skill.level:g}",
            ", ".join(skill.prerequisites),
        )
        for skill in bank.skills
    ]
    item_rows = [
        (
            item.id,
            item.version,
            f"{item.difficulty:g}",
            " ".join(f"{score:g}" for score in item.score_categories),
            f"{item.guessing_probability:.3f}",
            ", ".join(item.skills),
        )
        for item in bank.items
    ]
    item_headers = ["item", "version", "difficulty", "scores", "guessing", "skills"]
    sections = [
        f"{bank.title} ({bank.id})",
        format_table(
            ["skill", "name", "strand", "level", "prerequisites"], skill_rows, left_aligned=range(5)
        ),
        format_table(item_headers, item_rows, left_aligned=(0, 1, 3, 5)),
    ]
    return "\n\n".join(sections)
