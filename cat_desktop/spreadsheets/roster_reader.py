"""Parsing of rosters (class lists) in the layouts that schools export."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

import numpy as np

from cat_desktop.common.array_types import IntArray
from cat_desktop.common.messages import Message, UserError
from cat_desktop.common.person_names import PersonName
from cat_desktop.spreadsheets import header_keywords, identity_columns
from cat_desktop.spreadsheets.grid import Grid, format_column_letters
from cat_desktop.spreadsheets.header_keywords import KeywordSet
from cat_desktop.spreadsheets.identity_columns import ColumnRole
from cat_desktop.spreadsheets.import_report import format_list
from cat_desktop.spreadsheets.label_rows import find_label_rows
from cat_desktop.spreadsheets.name_columns import read_names
from cat_desktop.spreadsheets.private_columns import is_private_column, redact_private_values
from cat_desktop.spreadsheets.reader import read_grids

_HEADER_SEARCH_ROW_COUNT = 30
_SAMPLE_ROW_COUNT = 500
_STUDENT_ROLE = KeywordSet("students?|pupil|learner|zak|ziak|schuler(in)?|uczen")
_ROW_FILTERS = (
    (header_keywords.ROLE, header_keywords.NON_STUDENT_ROLE),
    (KeywordSet("type"), header_keywords.NON_STUDENT_ROLE),
    (header_keywords.STATUS, header_keywords.INACTIVE_STATUS),
    (header_keywords.ENABLED, KeywordSet("false|no|n|0")),
)
"""The heading of a column, and the values in it that mark a row as not a current student."""


@dataclass(frozen=True)
class RosterEntry:
    """One student on a roster."""

    id: str
    """Empty if the roster has no id."""
    name: str
    """Forename first. Falls back to the id if the roster has no name."""
    class_name: str = ""
    covariates: dict[str, str] = field(default_factory=dict)
    """Groups such as SEN, gender and year, by heading. Empty cells are omitted."""
    forename: str = ""
    surname: str = ""

    @property
    def person_name(self) -> PersonName:
        return PersonName(self.name, self.forename, self.surname)


@dataclass(frozen=True)
class Roster:
    """The students of a roster in file order, and notes on what was left out."""

    entries: list[RosterEntry]
    notes: list[Message]
    encoding: str
    """Empty for a workbook."""


def read_roster(path: Path, encoding: str | None = None) -> Roster:
    """Read each sheet at `path` that has a name or id heading. Among several, each is a class."""
    grids = read_grids(path, encoding)
    roster_grids = [grid for grid in grids if _find_header_row(grid) is not None]
    roster_grids = roster_grids or [max(grids, key=lambda grid: len(grid.filled_rows))]
    rosters = [
        parse_roster(grid, grid.sheet_name * (len(roster_grids) > 1)) for grid in roster_grids
    ]
    return Roster(
        [entry for roster in rosters for entry in roster.entries],
        list(dict.fromkeys(note for roster in rosters for note in roster.notes)),
        rosters[0].encoding,
    )


def parse_roster(grid: Grid, class_name: str = "") -> Roster:
    """Parse the students in `grid`. `class_name` is the default for rows that name no class."""
    header_row = _find_header_row(grid)
    headings = [""] * grid.column_count if header_row is None else grid.get_row(header_row)
    all_rows = _find_student_rows(grid, header_row)
    other_rows = np.array(sorted(set(_iter_non_student_rows(grid, headings, all_rows))), np.intp)
    rows = np.setdiff1d(all_rows, other_rows)
    cells = [grid.get_column(column, rows[:_SAMPLE_ROW_COUNT]) for column in range(len(headings))]
    private_columns = [
        column
        for column, heading in enumerate(headings)
        if any(cells[column]) and is_private_column(heading, cells[column])
    ]
    columns = _classify_columns(headings, cells, private_columns)
    if not len(rows) or not columns[ColumnRole.ID] + columns[ColumnRole.NAME]:
        raise UserError(
            "{source} lists no students. It needs a row for each, under the heading Name or ID.",
            source=grid.title,
        )
    name_headings = {column: headings[column] for column in columns[ColumnRole.NAME]}
    entries = _build_entries(grid, headings, columns, rows, class_name)
    notes = [
        Message("The school's id is the column {names}.", names=headings[column])
        for column in columns[ColumnRole.ID]
        if headings[column]
    ]
    if private_columns:
        labels = [headings[column] or format_column_letters(column) for column in private_columns]
        notes.append(Message("Private, so never stored: {names}.", names=format_list(labels)))
    if len(other_rows):
        names = [person.name for person in read_names(grid, name_headings, other_rows)]
        labels = [name or str(row + 1) for name, row in zip(names, other_rows, strict=True)]
        notes.append(
            Message("Left out, as not current students: {names}.", names=format_list(labels, 10))
        )
    return Roster(entries, notes, grid.encoding)


def _build_entries(
    grid: Grid,
    headings: list[str],
    columns: dict[ColumnRole, list[int]],
    rows: IntArray,
    class_name: str,
) -> list[RosterEntry]:
    raw_ids = identity_columns.join_columns(grid, columns[ColumnRole.ID], rows)
    ids = list(map(identity_columns.normalize_id, redact_private_values(raw_ids)))
    names = read_names(grid, {index: headings[index] for index in columns[ColumnRole.NAME]}, rows)
    classes = identity_columns.join_columns(grid, columns[ColumnRole.CLASS], rows)
    # Roll numbers restart in each class. Equal names are allowed, as different students.
    keys = list(zip(ids, classes, strict=True)) if identity_columns.is_row_counter(ids) else ids
    for column in columns[ColumnRole.ID]:
        for _, message in identity_columns.find_duplicates(grid, keys, rows, column):
            raise UserError("{source}: {problem}", source=grid.title, problem=message)
    covariates = {
        headings[column]: redact_private_values(grid.get_column(column, rows))
        for column in columns[ColumnRole.COVARIATE]
    }
    return [
        RosterEntry(
            student_id,
            PersonName.from_parts(person.forename, person.surname).name or student_id,
            classes[index] or class_name,
            {heading: texts[index] for heading, texts in covariates.items() if texts[index]},
            person.forename,
            person.surname,
        )
        for index, (student_id, person) in enumerate(zip(ids, names, strict=True))
        if student_id or person.name
    ]


def _iter_non_student_rows(grid: Grid, headings: list[str], rows: IntArray) -> Iterator[int]:
    """Yield the `rows` of staff, relatives and leavers, and a gradebook's placeholder rows."""
    for column, heading in enumerate(headings):
        filters = [values for keywords, values in _ROW_FILTERS if keywords.matches(heading)]
        is_name = identity_columns.is_name_heading(heading) or header_keywords.PERSON.matches(
            heading
        )
        if not filters and not is_name:
            continue
        cells = grid.get_column(column, rows)
        if is_name:
            excluded = set(filter(header_keywords.PLACEHOLDER_STUDENT.matches, cells))
        elif header_keywords.ROLE.matches(heading) and any(map(_STUDENT_ROLE.occurs_in, cells)):
            excluded = {cell for cell in cells if cell and not _STUDENT_ROLE.occurs_in(cell)}
        else:
            excluded = set(filter(filters[0].matches, cells))
        yield from (row for row, cell in zip(rows.tolist(), cells, strict=True) if cell in excluded)


def _find_header_row(grid: Grid) -> int | None:
    def count_identity_headings(row: int) -> int:
        return len(
            {cell for cell in grid.get_row(row) if identity_columns.is_identity_heading(cell)}
        )

    candidate_rows = grid.filled_rows[:_HEADER_SEARCH_ROW_COUNT].tolist()
    best_row = max(
        candidate_rows,
        key=lambda row: (count_identity_headings(row), np.count_nonzero(grid.codes[row])),
    )
    return int(best_row) if count_identity_headings(best_row) else None


def _find_student_rows(grid: Grid, header_row: int | None) -> IntArray:
    rows = (
        grid.filled_rows if header_row is None else grid.filled_rows[grid.filled_rows > header_row]
    )
    if header_row is not None:
        rows = rows[(grid.codes[rows] != grid.codes[header_row]).any(axis=1)]
    elif len(rows):
        rows = _skip_title_rows(grid, rows)
    skill_rows = [row for row, has_skills in find_label_rows(grid).items() if has_skills]
    rows = np.setdiff1d(rows, np.array(skill_rows, dtype=np.intp))
    return rows[np.array([not _is_remark(grid.get_row(row)) for row in rows.tolist()], np.bool_)]


def _skip_title_rows(grid: Grid, rows: IntArray) -> IntArray:
    """Drop the title of a headerless roster: a narrower row, or one followed by an empty row."""
    widths = np.count_nonzero(grid.codes[rows], axis=1)
    rows = rows[np.argmax(widths >= np.median(widths)) :]
    if len(rows) > 2 and rows[1] > rows[0] + 1 and rows[2] == rows[1] + 1:
        return rows[1:]
    # A title has digits where names have none; unrecognized headings have none where ids do.
    for column in range(grid.column_count):
        first_has_digit, *others_have_digit = (
            any(map(str.isdigit, cell)) for cell in grid.get_column(column, rows[:20])
        )
        if (
            grid.get_text(rows[0], column)
            and len(others_have_digit) > 1
            and first_has_digit not in others_have_digit
        ):
            return rows[1:]
    return rows


def _is_remark(cells: list[str]) -> bool:
    """Return whether `cells` are a count or total below the roster, or a row of units."""
    non_empty_cells = [cell for cell in cells if cell]
    if all(cell[0] in "([" or not any(map(str.isalnum, cell)) for cell in non_empty_cells):
        return True
    text_cells = [cell for cell in non_empty_cells if any(map(str.isalpha, cell))]
    if len(text_cells) != 1 or header_keywords.normalize_heading(text_cells[0]) in ("min", "max"):
        return False
    return (
        header_keywords.SUMMARY.matches(text_cells[0])
        or header_keywords.MAXIMUM.matches(text_cells[0])
        or header_keywords.BENCHMARK.occurs_in(text_cells[0])
    )


def _classify_columns(
    headings: list[str], cells: list[list[str]], private_columns: list[int]
) -> dict[ColumnRole, list[int]]:
    """Return the column indices of each role. There is at most one id and one class column."""
    roles = {
        column: identity_columns.infer_role_from_heading(heading, cells[column])
        for column, heading in enumerate(headings)
        if any(cells[column]) and column not in private_columns
    }
    headed_roles = set(roles.values())
    columns: dict[ColumnRole, list[int]] = {role: [] for role in ColumnRole}
    for column, role in roles.items():
        role = role or _infer_role(headings[column], cells[column], headed_roles, any(headings))
        columns[role].append(column)
    columns[ColumnRole.ID] = sorted(
        columns[ColumnRole.ID],
        key=lambda column: (
            not identity_columns.is_mostly_distinct(cells[column]),
            header_keywords.SECONDARY_ID.matches(headings[column]),
        ),
    )[:1]
    # A tutor group beside the teaching set is still a group that the student belongs to.
    columns[ColumnRole.COVARIATE] += filter(headings.__getitem__, columns[ColumnRole.CLASS][1:])
    del columns[ColumnRole.CLASS][1:]
    return columns


def _infer_role(
    heading: str, cells: list[str], headed_roles: set[ColumnRole | None], has_header: bool
) -> ColumnRole:
    """Return the role of a column whose `heading` names no id, name or class."""
    if header_keywords.GROUP.occurs_in(heading):
        return ColumnRole.COVARIATE
    if header_keywords.normalize_heading(heading) == "form":  # On a score sheet, a test version.
        return ColumnRole.CLASS if ColumnRole.CLASS not in headed_roles else ColumnRole.COVARIATE
    if (
        header_keywords.COMMENT.occurs_in(heading)
        or header_keywords.RELATIVE.occurs_in(heading)
        or header_keywords.ROLE.matches(heading)
        or header_keywords.ENABLED.matches(heading)
        or identity_columns.is_row_counter(cells)
    ):
        return ColumnRole.IGNORED
    if header_keywords.COVARIATE.occurs_in(heading):
        return ColumnRole.COVARIATE
    role = identity_columns.infer_role_from_cells(cells)
    if not has_header:
        return role or _infer_unheaded_role(cells) or ColumnRole.IGNORED
    if role and role not in headed_roles:
        return role
    # A value that is different for every student is no group, and may be a secret.
    is_unique = len(cells) > 3 and identity_columns.is_mostly_distinct(cells)
    is_score = heading[:1].isdigit() or header_keywords.TOTAL.matches(heading)
    is_unused = is_score or not heading or header_keywords.OTHER_NAME.occurs_in(heading)
    is_code = role is ColumnRole.ID and max(map(len, cells)) > 4
    return (
        ColumnRole.IGNORED if is_unused or is_code or (is_unique and role) else ColumnRole.COVARIATE
    )


def _infer_unheaded_role(cells: list[str]) -> ColumnRole | None:
    if all(any(map(str.isdigit, cell)) for cell in cells):
        return ColumnRole.ID if identity_columns.is_mostly_distinct(cells) else ColumnRole.CLASS
    return ColumnRole.NAME if all(len(cell) > 1 for cell in cells) else None
