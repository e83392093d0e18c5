"""Named worksheets, followed by their key."""

from collections.abc import Iterable

from cat_desktop.services.follow_up.worksheets import Worksheet
from cat_desktop.ui.core.formatting import tr
from cat_desktop.ui.pdf.answer_keys import format_item_key
from cat_desktop.ui.pdf.document import Document
from cat_desktop.ui.pdf.tables import Cell

_WORKING_SPACE = 44


def build_worksheet_document(title: str, worksheets: Iterable[Worksheet]) -> Document:
    """Return a document in which each of `worksheets`, and then the key, starts a new sheet."""
    document, key_rows = Document(title, is_duplex=True), []
    for worksheet in worksheets:
        _add_worksheet(document, title, worksheet)
        rows: list[list[str | Cell]] = [
            [str(index + 1), Cell(format_item_key(instance), has_math=True), skill_name]
            for index, (instance, skill_name) in enumerate(
                zip(worksheet.instances, worksheet.skill_names, strict=True)
            )
        ]
        key_rows.append((worksheet.student_name, rows))
    key_title = tr("Answer key: {title}", title=title)
    document.add_section(key_title)
    document.add_heading(key_title)
    for name, rows in key_rows:
        document.add_table([tr("No."), name, tr("Skill")], rows, [1, 9, 5])
    return document


def _add_worksheet(document: Document, title: str, worksheet: Worksheet) -> None:
    document.add_section(f"{worksheet.student_name} · {title}")
    document.add_heading(worksheet.student_name)
    document.add_paragraph(
        tr("These questions were chosen for you. Show your working."), muted=True
    )
    for index, instance in enumerate(worksheet.instances):
        skill_name = worksheet.skill_names[index]
        if worksheet.skill_names.index(skill_name) == index:
            document.add_heading(skill_name, 3)
        document.add_item(instance.presentation, str(index + 1), working_space=_WORKING_SPACE)
    _add_help(document, worksheet)


def _add_help(document: Document, worksheet: Worksheet) -> None:
    hints = [
        f"{index + 1}.\u2003{instance.hint}"
        for index, instance in enumerate(worksheet.instances)
        if instance.hint
    ]
    if hints:
        document.add_heading(tr("Stuck? Try a hint"), 2)
        document.add_item_text("\n\n".join(hints))
    if (skill := worksheet.main_skill).explanation:
        document.add_heading(tr("How it works: {skill}", skill=skill.name), 2)
        document.add_item_text(skill.explanation)
