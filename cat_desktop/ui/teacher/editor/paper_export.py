"""Export of a paper test as three files: the test, the answer key and the score sheet."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from cat_desktop.common.progress import Progress, create_stage_progress, ignore_progress
from cat_desktop.expressions.answer_format import DecimalSeparator
from cat_desktop.item_bank.bank import Bank, generate_unique_id
from cat_desktop.item_bank.item_presentation import (
    Answer,
    GraphInputSpec,
    ItemPresentation,
)
from cat_desktop.item_bank.paper_forms import (
    PaperItem,
    PaperVersion,
    generate_paper_versions,
    get_item_specs_by_number,
)
from cat_desktop.item_bank.scoring import format_part_prefix
from cat_desktop.services.wording.answer_instructions import format_max_score
from cat_desktop.spreadsheets.score_sheet_template import write_score_template
from cat_desktop.ui.core.formatting import format_number, override_decimal_separator, tr
from cat_desktop.ui.pdf.answer_keys import format_item_key
from cat_desktop.ui.pdf.document import Document
from cat_desktop.ui.pdf.tables import Cell


@dataclass(frozen=True)
class PaperTestConfig:
    """The contents and layout options of a paper test."""

    title: str
    item_ids: Sequence[str]
    version_count: int
    seed: int
    decimal_separator: DecimalSeparator = "point"
    students: Sequence[tuple[str, str]] = ()
    """Pairs of student id and name, for the score sheet."""
    working_space: float = 56
    include_solutions: bool = False
    is_duplex: bool = True


def choose_unused_directory(parent_directory: Path, title: str) -> Path:
    """Return an unused path named after `title`, so that no earlier export is overwritten."""
    return parent_directory / generate_unique_id(
        title, {path.name.casefold() for path in parent_directory.iterdir()}
    )


def write_paper_test(
    bank: Bank,
    config: PaperTestConfig,
    parent_directory: Path,
    progress: Progress = ignore_progress,
) -> Path:
    """Write the files into a new subdirectory of `parent_directory`, and return its path."""
    versions = generate_paper_versions(
        bank, config.item_ids, config.version_count, config.seed, config.decimal_separator
    )
    test_document = Document(
        config.title, decimal_separator=config.decimal_separator, is_duplex=config.is_duplex
    )
    key_document = Document(config.title, decimal_separator=config.decimal_separator)
    for version_index, version in enumerate(versions):
        title = config.title
        if len(versions) > 1:
            title = tr("{title}, version {letter}", title=title, letter=version.letter)
        version_progress = create_stage_progress(
            create_stage_progress(progress, 0, 2), version_index, len(versions)
        )
        with override_decimal_separator(config.decimal_separator):
            _add_test_version(test_document, title, version, config, version_progress)
            _add_answer_key(
                key_document,
                tr("Answer key: {title}", title=title),
                version,
                config.include_solutions,
            )
    directory = choose_unused_directory(parent_directory, config.title)
    directory.mkdir()
    # Cancellation is not checked after this point, so a test always has its answer key.
    key_document.save(directory / f"{tr('Answer key')}.pdf")
    spec_by_number = get_item_specs_by_number(bank, config.item_ids)
    write_score_template(directory / f"{tr('Mark sheet')}.xlsx", spec_by_number, config.students)
    test_document.save(directory / f"{tr('Test')}.pdf")
    return directory


def _add_test_version(
    document: Document,
    title: str,
    version: PaperVersion,
    config: PaperTestConfig,
    progress: Progress,
) -> None:
    document.add_section(title)
    document.add_heading(title)
    document.add_blank_fields(tr("Name"), tr("Class"), tr("Date"))
    total_text = format_max_score(sum(item.instance.max_score for item in version.items))
    calculator_rule = tr("Use a calculator only where a question allows it.")
    document.add_paragraph(
        tr("{points} in all.", points=total_text) + f" {calculator_rule}", muted=True
    )
    for testlet_index, testlet in enumerate(version.testlets):
        progress(testlet_index / len(version.testlets))
        if testlet.text or testlet.figures:
            stem = ItemPresentation(text=testlet.text, figures=testlet.figures, parts=())
            document.add_item(stem, testlet.number)
        for item in testlet.items:
            document.add_item(item.presentation, item.number, working_space=config.working_space)


def _add_answer_key(
    document: Document, title: str, version: PaperVersion, include_solutions: bool
) -> None:
    document.add_section(title)
    document.add_heading(title)
    help_text = tr(
        "Enter each question's points in its column of the mark sheet, which serves every version. "
        "Enter 0 for a question left unanswered, and leave an absent student's row empty."
    )
    document.add_paragraph(help_text, muted=True)
    document.add_table(
        [tr("No."), tr("Answer"), tr("Points"), tr("Item")],
        [
            [
                item.number,
                Cell(format_item_key(item.instance), has_math=True),
                " + ".join(format_number(part.max_score) for part in item.presentation.parts),
                item.instance.item_id,
            ]
            for item in version.items
        ],
        [1, 8, 1.6, 4],
    )
    for item in version.items:
        _add_graph_keys(document, item)
    if include_solutions:
        document.add_heading(tr("Worked solutions"), 2)
        for item in version.items:
            if item.instance.solution:
                document.add_heading(item.number, 3)
                document.add_item_text(item.instance.solution)


def _add_graph_keys(document: Document, item: PaperItem) -> None:
    parts = item.presentation.parts
    for index, (part, answer) in enumerate(
        zip(parts, item.instance.build_correct_answer().parts, strict=True)
    ):
        if isinstance(part.input_spec, GraphInputSpec):
            part_label = format_part_prefix(index, len(parts))
            presentation = ItemPresentation(
                text=part_label + item.instance.formatted_keys[index],
                parts=(part.model_copy(update={"text": ""}),),
            )
            document.add_item(presentation, item.number, Answer(parts=(answer,)))
