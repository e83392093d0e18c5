"""The description of one skill, and the dialog with its explanation and sample items."""

from PySide6.QtWidgets import QWidget

from cat_desktop.item_bank.bank import Bank, Skill
from cat_desktop.item_bank.item_generator import generate_item
from cat_desktop.ui.core.formatting import get_decimal_separator, tr
from cat_desktop.ui.core.theme import scale_pixels
from cat_desktop.ui.core.widgets.controls import create_label
from cat_desktop.ui.core.widgets.dialogs import Dialog
from cat_desktop.ui.core.widgets.layout import STRETCH, Card
from cat_desktop.ui.items.item_text import ItemTextLabel
from cat_desktop.ui.items.item_view import ItemView


def describe_skill(bank: Bank, skill: Skill) -> str:
    """Return what `skill` covers and, on a second line, its prerequisites."""
    names = [other.name for other in bank.skills if other.id in skill.prerequisites]
    prerequisites = (
        tr("Builds on: {skills}", skills="; ".join(names))
        if names
        else tr("Builds on no other skill.")
    )
    return f"{skill.statement or skill.description or skill.name}\n{prerequisites}"


def show_skill_samples(parent: QWidget, bank: Bank, skill: Skill) -> None:
    """Show the explanation of `skill`, and its easiest, median and hardest item with their keys."""
    items = [item for item in bank.items if skill.id in item.skills]
    items = [item for item in items if len(item.skills) == 1] or items
    items.sort(key=lambda item: item.difficulty)
    cards = [Card(tr("Explanation"), ItemTextLabel(skill.explanation))] if skill.explanation else []
    for index in sorted({0, len(items) // 2, len(items) - 1}) if items else ():
        instance = generate_item(bank, items[index].id, 0, get_decimal_separator())
        view = ItemView(instance.presentation, instance.build_correct_answer(), read_only=True)
        title = tr(
            "{title} (difficulty {difficulty:g} of 5)",
            title=items[index].display_title,
            difficulty=items[index].difficulty,
        )
        cards.append(Card(title, view))
    lines = describe_skill(bank, skill), " · ".join(skill.references)
    summary = create_label("\n".join(filter(None, lines)), "muted")
    dialog = Dialog(
        parent, skill.name, summary, *cards, STRETCH, action_text=tr("Close"), can_cancel=False
    )
    dialog.resize(scale_pixels(760), dialog.height())
    dialog.run_modal()
