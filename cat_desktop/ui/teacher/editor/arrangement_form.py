"""The form fields for ordering and matching parts."""

from PySide6.QtWidgets import QPushButton

from cat_desktop.ui.core.formatting import tr
from cat_desktop.ui.core.widgets.controls import create_label
from cat_desktop.ui.core.widgets.layout import LayoutItem, create_row
from cat_desktop.ui.teacher.editor.fields import FormBinding


def create_arrangement_fields(part: FormBinding, kind: str) -> list[LayoutItem]:
    """Return the list editors for `part`, whose `kind` is `order` or `match`."""
    if kind == "order":
        part.data.setdefault("order", [{}, {}, {}, {}])
        help_text = tr(
            "List the entries in the right order; students get them shuffled. If the order "
            "depends on the numbers, give each a value: the smallest comes first. With four "
            "or more, one entry out of place earns half the points."
        )
        return [
            create_label(help_text, "muted"),
            part.create_list_editor(
                "order", _create_entry_row, tr("Add an entry"), min_row_count=3
            ),
        ]
    part.data.setdefault("pairs", [{}, {}, {}])
    return [
        create_label(tr("Each right pair earns an equal share of the points."), "muted"),
        part.create_list_editor("pairs", _create_pair_row, tr("Add a pair"), min_row_count=2),
        part.create_list_editor(
            "extra", _create_extra_row, tr("Add a choice that matches nothing")
        ),
    ]


def _create_entry_row(entry: FormBinding, remove_button: QPushButton) -> LayoutItem:
    text_input = entry.create_line_edit("text", tr("Entry"))
    return create_row(
        text_input,
        entry.create_line_edit("value", tr("Value (optional)"), width=130),
        remove_button,
    )


def _create_pair_row(pair: FormBinding, remove_button: QPushButton) -> LayoutItem:
    left_input = pair.create_line_edit("left", tr("Entry"))
    return create_row(
        left_input, pair.create_line_edit("right", tr("What goes with it")), remove_button
    )


def _create_extra_row(choice: FormBinding, remove_button: QPushButton) -> LayoutItem:
    return create_row(choice.create_line_edit("text", tr("Choice")), remove_button)
