"""The table of a bank's items, each with the text of one instance."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from cat_desktop.common.messages import UserError
from cat_desktop.common.progress import Progress
from cat_desktop.item_bank.bank import Bank
from cat_desktop.item_bank.item_generator import instantiate_template
from cat_desktop.item_bank.item_template import ItemTemplate
from cat_desktop.item_bank.typesetting import to_plain_text
from cat_desktop.ui.core.formatting import format_number, get_decimal_separator, tr
from cat_desktop.ui.core.tasks import TaskRunner
from cat_desktop.ui.core.widgets.table import Table
from cat_desktop.ui.core.widgets.table_model import Column
from cat_desktop.ui.teacher.editor.item_form import get_difficulty_labels

_MIN_CHUNK_SIZE = 24


class ItemRow(NamedTuple):
    """A row of the item table."""

    item: ItemTemplate
    plain_text: str
    skill_names: str


def _generate_texts(
    bank: Bank, items: Sequence[ItemTemplate], progress: Progress
) -> dict[str, str]:
    """Return the plain text of one instance of each of `items`, by item version."""
    text_by_version = {}
    for index, item in enumerate(items):
        progress(index / len(items))
        try:
            instance = instantiate_template(item, bank.images, 0, get_decimal_separator())
            presentation = instance.presentation
            text = to_plain_text(f"{presentation.text} {presentation.parts[0].text}")
        except UserError:
            text = item.text
        text_by_version[item.version] = text
    return text_by_version


def _build_columns() -> list[Column[ItemRow]]:
    def format_difficulty(difficulty: float) -> str:
        return get_difficulty_labels()[round(difficulty) - 1]

    return [
        Column(tr("Item"), lambda row: row.item.display_title, tooltip=lambda row: row.item.id),
        Column(tr("Question"), lambda row: row.plain_text, stretch=True),
        Column(
            tr("Skills"), lambda row: row.skill_names or None, tooltip=lambda row: row.skill_names
        ),
        Column(tr("Difficulty"), lambda row: row.item.difficulty, format_difficulty),
        Column(tr("Points"), lambda row: row.item.max_score, format_number, is_numeric=True),
    ]


class ItemTable(Table[ItemRow]):
    """Lists the items at once. Their texts, which take seconds for a course, follow in chunks."""

    def __init__(self) -> None:
        super().__init__(
            tr("Items"),
            _build_columns(),
            empty_text=tr("No items yet. Write one, or import some under More."),
            multi_select=True,
            key=lambda row: row.item.id,
        )
        self.text_runner = TaskRunner(self)
        self._text_by_version: dict[str, str] = {}

    def show_bank(self, bank: Bank, selected_id: str = "") -> None:
        """List the items of `bank`, and select the item `selected_id` if it is given."""
        self._add_texts(bank, {})
        if selected_id:
            self.select_rows(lambda row: row.item.id == selected_id)

    def _add_texts(self, bank: Bank, text_by_version: dict[str, str]) -> None:
        texts = self._text_by_version
        texts.update(text_by_version)
        name_by_skill = {skill.id: skill.name for skill in bank.skills}
        self.set_rows(
            ItemRow(
                item,
                texts.get(item.version, "…"),
                ", ".join(name_by_skill[skill] for skill in item.skills),
            )
            for item in bank.items
        )
        # Each chunk doubles the count, so that rebuilding the rows stays cheap.
        pending_items = [item for item in bank.items if item.version not in texts]
        if chunk := pending_items[: max(_MIN_CHUNK_SIZE, len(texts))]:
            self.text_runner.start(
                partial(_generate_texts, bank, chunk), partial(self._add_texts, bank)
            )
        else:
            self.text_runner.cancel()
