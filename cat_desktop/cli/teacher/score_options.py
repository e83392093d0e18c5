"""Loading of score data from the options that `fit`, `evaluate` and `diagnose` share."""

import argparse
from dataclasses import replace

from cat_desktop.common.messages import Message, UserError
from cat_desktop.item_bank.serialization import load_bank
from cat_desktop.score_data.item_mapping import ScoreConversion
from cat_desktop.score_data.pipeline import ScorePipeline
from cat_desktop.score_data.response_matrix import ScoreData, iter_unresolved_mismatches
from cat_desktop.score_data.sheet_pooling import ScorePool, pool_sheets
from cat_desktop.spreadsheets.grid import Grid
from cat_desktop.spreadsheets.header_keywords import NameIndex
from cat_desktop.spreadsheets.identity_columns import ColumnRole
from cat_desktop.spreadsheets.import_options import (
    AttemptPolicy,
    BlankPolicy,
    ImportOptions,
    IssueKind,
)
from cat_desktop.spreadsheets.import_report import describe_columns, describe_rows, format_list
from cat_desktop.spreadsheets.q_matrix_reader import SkillMap, guess_item_names
from cat_desktop.spreadsheets.reader import read_grids
from cat_desktop.spreadsheets.score_sheet import ScoreSheet, find_score_sheets

_OPTION_HINTS = {
    IssueKind.CORRECTION: "",
    IssueKind.BLANK: " Add --blank zero or --blank missing.",
    IssueKind.ATTEMPT: " Add --attempt first, --attempt last or --attempt best.",
    IssueKind.ANSWERS: "",
    IssueKind.ROLE: " Name it in --items, --covariates or --ignore.",
}


def read_score_sheets(
    arguments: argparse.Namespace, import_options: ImportOptions
) -> tuple[list[ScoreSheet], list[Message]]:
    """Return the validated score sheets in `arguments.scores`, and notes on how they were read."""
    grids = read_grids(arguments.scores, arguments.encoding)
    if arguments.sheet is not None and len(grids) > 1:
        sheet_name = NameIndex(grid.sheet_name for grid in grids).find(arguments.sheet)
        if sheet_name is None:
            raise UserError(
                "There is no sheet “{name}”. The sheets are {names}.",
                name=arguments.sheet,
                names=format_list([grid.sheet_name for grid in grids]),
            )
        grids = [grid for grid in grids if grid.sheet_name == sheet_name]
    blank_policy = BlankPolicy(arguments.blank) if arguments.blank else None
    attempt_policy = AttemptPolicy(arguments.attempt) if arguments.attempt else None
    sheets = find_score_sheets(
        grids, replace(import_options, blank_policy=blank_policy, attempt_policy=attempt_policy)
    )
    _validate_poolable(sheets)
    notes = []
    for sheet in sheets:
        _raise_sheet_errors(sheet)
        notes.append(Message("Read {source}.", source=sheet.grid.title))
        notes += [*describe_columns(sheet), *describe_rows(sheet)]
    if skipped_sheet_names := [
        grid.sheet_name
        for grid in grids
        if all(grid.sheet_name != score_sheet.grid.sheet_name for score_sheet in sheets)
    ]:
        notes.append(Message("Sheets not read: {names}.", names=format_list(skipped_sheet_names)))
    return sheets, notes


def _validate_poolable(sheets: list[ScoreSheet]) -> None:
    """Require `sheets` to have the same items and disjoint students, as classes of one test do."""
    item_sets = {frozenset(item.heading.casefold() for item in sheet.items) for sheet in sheets}
    students = [
        pair
        for sheet in sheets
        if len(sheets) > 1
        for pair in zip(sheet.ids, sheet.names, strict=True)
    ]
    if len(item_sets) > 1 or len(set(students)) < len(students):
        raise UserError(
            "{source} has marks on several sheets: {names}. Choose one with --sheet.",
            source=sheets[0].grid.source_name,
            names=format_list([sheet.grid.sheet_name for sheet in sheets]),
        )


def _raise_sheet_errors(sheet: ScoreSheet) -> None:
    errors = list({error.message: error for error in sheet.issues}.values())
    if errors:
        other_addresses = [
            sheet.grid.format_address(*error.cell) for error in errors[1:] if error.cell
        ]
        raise UserError(
            "{source}: {problem}{advice}{more}",
            source=sheet.grid.title,
            problem=errors[0].message,
            advice=_OPTION_HINTS[errors[0].kind],
            more=f" Also look at {format_list(other_addresses, 8)}." if other_addresses else "",
        )


def load_score_data(arguments: argparse.Namespace) -> ScoreData:
    """Build the response matrix, blueprint and covariates that `arguments` describes."""
    bank = load_bank(arguments.bank) if arguments.bank else None
    q_matrix_grids = read_grids(arguments.skills) if arguments.skills else []
    roles = {
        **dict.fromkeys(arguments.items, ColumnRole.ITEM),
        **dict.fromkeys(arguments.covariates, ColumnRole.COVARIATE),
        **dict.fromkeys(arguments.ignore, ColumnRole.IGNORED),
    }
    import_options = ImportOptions(
        roles_by_heading=roles,
        known_items=tuple(item.id for item in bank.items) if bank else (),
        q_matrix_items=guess_item_names(q_matrix_grids),
    )
    sheets, notes = read_score_sheets(arguments, import_options)
    headings = [column.heading for sheet in sheets for column in sheet.columns if column.heading]
    if unknown_columns := [
        name for name in roles if not any(map(NameIndex([name]).find, headings))
    ]:
        raise UserError(
            "There is no column called {names}. The columns are {columns}.",
            names=format_list(unknown_columns),
            columns=format_list(headings),
        )
    pool = pool_sheets(sheets)
    pipeline = ScorePipeline(bank)
    notes += _apply_q_matrix(pipeline, pool, q_matrix_grids)
    if arguments.convert:
        pipeline.apply_conversion(pool, ScoreConversion(arguments.convert))
    for _, mismatch in iter_unresolved_mismatches(pool, pipeline.get_mappings(pool)):
        raise UserError(
            "{difference} Say how to convert with --convert: full (only full marks count), scale "
            "(in proportion), separate (a question of its own) or, if the marking was the same and "
            "nobody earned the top score, same.",
            difference=mismatch,
        )
    requested_covariates = NameIndex(arguments.covariates)
    covariate_names = [name for name in pool.covariates if requested_covariates.find(name)]
    score_data = pipeline.build_score_data(pool, covariate_names)
    return replace(score_data, notes=[*notes, *score_data.notes])


def _apply_q_matrix(pipeline: ScorePipeline, pool: ScorePool, grids: list[Grid]) -> list[Message]:
    """Apply the Q-matrix in `grids`, if any, which must list every custom item. Return notes."""
    bank = pipeline.bank
    skill_map = pipeline.parse_skills(pool, grids) if grids else SkillMap((), {})
    custom_items = [
        name for name, mapping in pipeline.get_mappings(pool).items() if mapping.item is None
    ]
    listed_items = skill_map.skills_by_item.keys() | {
        item.name for item in pool.items if item.topics
    }
    unlisted_items = [name for name in custom_items if name not in listed_items]
    for note in [] if grids else pipeline.describe_unknown_topics(pool):
        raise UserError(
            "{problem} Rename them in the sheet, give --skills, or leave out --bank.", problem=note
        )
    if unlisted_items and grids:
        raise UserError(
            "{source} has no row for {names}. Add one, or name the column in --ignore.",
            source=grids[0].source_name,
            names=format_list(unlisted_items, 10),
        )
    if bank and len(unlisted_items) == len(pool.items):
        raise UserError(
            "No column is headed with the id of an item in “{bank}”. To use your own questions, "
            "give each some of the bank's skills in a file, with --skills.",
            bank=bank.title,
        )
    pipeline.apply_skills(pool, skill_map)
    notes = list(skill_map.notes)
    if bank and custom_items:
        notes.append(Message("Not items of the bank: {names}.", names=format_list(custom_items)))
    return notes
