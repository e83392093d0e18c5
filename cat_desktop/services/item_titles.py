"""The titles that screens and reports show in place of item ids."""

from collections.abc import Callable

from cat_desktop.item_bank.bank import Bank
from cat_desktop.item_bank.item_template import derive_title
from cat_desktop.services.school import School
from cat_desktop.storage.rows import Assignment

TitleLookup = Callable[[str], str]
"""Returns the title for an item id."""


def create_title_lookup(bank: Bank | None) -> TitleLookup:
    """Return a lookup of the titles in `bank`. The title of any other id is derived from it."""
    title_by_id = {item.id: item.title for item in bank.items} if bank else {}
    return lambda item_id: title_by_id.get(item_id) or derive_title(item_id)


def load_title_lookup(school: School, assignment: Assignment) -> TitleLookup:
    """Return a lookup of the titles in the bank version of `assignment`."""
    return create_title_lookup(school.content.load_assignment_bank(assignment))
