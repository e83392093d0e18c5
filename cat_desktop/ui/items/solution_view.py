"""The review of an answered item: its score, key and worked solution."""

from PySide6.QtWidgets import QWidget

from cat_desktop.expressions.answer_format import DecimalSeparator
from cat_desktop.services.session import WorkedItem
from cat_desktop.services.wording.outcomes import describe_outcome, format_answer_keys, format_score
from cat_desktop.services.wording.practice import get_misconception_heading
from cat_desktop.ui.core.formatting import tr
from cat_desktop.ui.core.widgets.controls import create_label
from cat_desktop.ui.core.widgets.layout import create_column
from cat_desktop.ui.core.widgets.page import Notice
from cat_desktop.ui.items.item_text import ItemTextLabel
from cat_desktop.ui.items.item_view import ItemView


def create_explanation(item: WorkedItem) -> list[QWidget]:
    """Return headed labels for the misconceptions, the key and the solution of `item`."""
    widgets: list[QWidget] = []
    for heading, texts in (
        (get_misconception_heading(), item.misconceptions),
        (tr("The right answer"), format_answer_keys(item)),
        (tr("How to get there"), [item.solution] if item.solution else []),
    ):
        if texts:
            widgets += [create_label(heading, "heading"), *map(ItemTextLabel, texts)]
    return widgets


class SolutionView(QWidget):
    """A read-only `item` with its answer and explanation. `notice` defaults to the score."""

    def __init__(
        self,
        item: WorkedItem,
        decimal_separator: DecimalSeparator | None = None,
        notice: Notice | None = None,
    ) -> None:
        super().__init__()
        self.item_view = ItemView(
            item.presentation, item.answer, read_only=True, decimal_separator=decimal_separator
        )
        notice = notice or Notice(format_score(item), describe_outcome(item)[1])
        self.setLayout(create_column(notice, self.item_view, *create_explanation(item)))
