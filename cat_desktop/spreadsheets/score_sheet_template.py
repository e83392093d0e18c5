"""Blank score sheets that import without issues once they are filled in."""

from collections.abc import Mapping, Sequence
from pathlib import Path

from cat_desktop.psychometrics.models.blueprint import ItemSpec
from cat_desktop.spreadsheets.writer import write_table


def build_template_rows(
    items: Mapping[str, ItemSpec], students: Sequence[tuple[str, str]]
) -> tuple[list[str], list[list[object]]]:
    """Return the header, then a row of maximum scores and a row for each student.

    Args:
        items: The items by printed number.
        students: The (id, name) of each student.
    """
    max_score_row: list[object] = ["", "Max points", *(item.max_score for item in items.values())]
    rows: list[list[object]] = [[student_id, name] for student_id, name in students]
    headings = (f"{number}: {item.id}" for number, item in items.items())
    return ["ID", "Name", *headings], [max_score_row, *rows]


def write_score_template(
    path: Path,
    items: Mapping[str, ItemSpec],
    students: Sequence[tuple[str, str]],
    decimal_separator: str = ".",
) -> None:
    """Write the result of `build_template_rows` to `path`, as xlsx or CSV."""
    write_table(path, *build_template_rows(items, students), decimal_separator=decimal_separator)
