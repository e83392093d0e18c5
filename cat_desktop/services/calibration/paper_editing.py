"""Editing of a saved paper test: mended marks, absentees and further classes."""

import json
import math
import uuid
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from cat_desktop.common.messages import UserError
from cat_desktop.score_data.sheet_pooling import pool_sheets
from cat_desktop.services.calibration.manual_entry import (
    FIRST_SCORE_COLUMN,
    FIRST_SCORE_ROW,
    ManualSheet,
)
from cat_desktop.services.calibration.roster_matching import suggest_matches
from cat_desktop.services.paper_results import PaperResults
from cat_desktop.services.results.class_results import ClassResults
from cat_desktop.services.roster_reconciliation import get_name_key
from cat_desktop.spreadsheets.grid import Grid, format_number, parse_number
from cat_desktop.spreadsheets.header_keywords import NameIndex
from cat_desktop.spreadsheets.import_options import ImportOptions
from cat_desktop.spreadsheets.import_report import format_list
from cat_desktop.spreadsheets.score_sheet import find_score_sheets
from cat_desktop.storage.markbook_queries import get_paper_scores
from cat_desktop.storage.rows import Attempt


class _RowOwner(NamedTuple):
    """Whose marks a row of the sheet holds."""

    attempt_id: int | None = None
    student_id: int | None = None
    class_label: str = ""


class PaperEditor:
    """The marks of a saved paper as a `ManualSheet`, with a blank row for each absentee."""

    def __init__(self, results: ClassResults) -> None:
        self._school, self._assignment = school, assignment = results.school, results.assignment
        self._model = school.content.load_model(assignment.model_document_id)
        self._original_scores, shown_scores = {}, {}
        for attempt_id, item_id, score, override in get_paper_scores(
            school.database, assignment.id
        ):
            self._original_scores[attempt_id, item_id] = score
            shown_scores[attempt_id, item_id] = format_number(
                score if override is None else override
            )
        item_ids = {item_id for _, item_id in shown_scores}
        self._items = items = [item for item in self._model.blueprint.items if item.id in item_ids]
        self.sheet = ManualSheet(
            assignment.title,
            [
                ["ID", "Name", *(item.id for item in items)],
                ["", "Max", *(format_number(item.max_score) for item in items)],
            ],
        )
        self._owners: dict[int, _RowOwner] = {}
        self._saved_cells: dict[int, list[str]] = {}
        for row in results.participants:
            cells = [shown_scores.get((row.id or 0, item.id), "") for item in items]
            owner = _RowOwner(row.id, row.student_id, row.class_name)
            self._saved_cells[self._append_row(owner, row.external_id, row.name, cells)] = cells
        student_ids = {row.student_id for row in results.participants}
        students = school.classes.list_students()
        for class_id in dict.fromkeys(row.class_id for row in students if row.id in student_ids):
            self.add_class(class_id)

    def is_locked(self, row: int, column: int) -> bool:
        """Return whether a cell holds a heading, a maximum or the name of a known student."""
        return row < FIRST_SCORE_ROW or (column < FIRST_SCORE_COLUMN and row in self._owners)

    @property
    def changed_rows(self) -> list[int]:
        """The indices of the rows whose marks differ from the saved ones."""
        blank = [""] * len(self._items)
        return [
            row
            for row, cells in enumerate(self.sheet.rows[FIRST_SCORE_ROW:], FIRST_SCORE_ROW)
            if cells[FIRST_SCORE_COLUMN:] != self._saved_cells.get(row, blank)
        ]

    def add_class(self, class_id: int) -> None:
        """Append a blank row for each student of `class_id` who has none."""
        listed_ids = {owner.student_id for owner in self._owners.values()}
        for student in self._school.classes.list_students(class_id):
            if student.id not in listed_ids:
                blank = [""] * len(self._items)
                self._append_row(
                    _RowOwner(None, student.id), student.external_id, student.name, blank
                )

    def add_sheets(self, grids: Sequence[Grid]) -> int:
        """Copy in the marks of a spreadsheet of the same questions, and return its row count."""
        item_ids = tuple(item.id for item in self._items)
        sheets = find_score_sheets(grids, ImportOptions(known_items=item_ids))
        for issue in (issue for sheet in sheets for issue in sheet.issues):
            raise UserError(issue.message)
        pool, known_ids = pool_sheets(sheets), NameIndex(item_ids)
        matched_ids = [known_ids.find(item.name) for item in pool.items]
        if unknown := [
            item.name
            for item, item_id in zip(pool.items, matched_ids, strict=True)
            if item_id is None
            or item.stated_max_score not in (None, self._items[item_ids.index(item_id)].max_score)
        ]:
            raise UserError(
                "This paper has no such question, or marks it out of another number: {names}.",
                names=format_list(unknown),
            )
        matches = suggest_matches(pool, self._school.classes.list_students())
        row_by_key: dict[object, int] = {
            owner.student_id or (get_name_key(self.sheet.rows[row][1]), owner.class_label): row
            for row, owner in self._owners.items()
        }
        for index, scores in enumerate(pool.response_matrix.tolist()):
            match, name = matches.get(index), pool.names[index] or pool.ids[index]
            student_id = match.student.id if match and match.is_certain else None
            key = student_id or (get_name_key(name), pool.classes[index])
            row = row_by_key.pop(key, None) or self._append_row(
                _RowOwner(None, student_id, pool.classes[index]),
                pool.explicit_ids[index],
                name,
                [""] * len(item_ids),
            )
            for item_id, score in zip(matched_ids, scores, strict=True):
                if not math.isnan(score):
                    column = FIRST_SCORE_COLUMN + item_ids.index(item_id)
                    self.sheet.rows[row][column] = format_number(score)
        return len(pool.ids)

    def save(self) -> None:
        """Store the changed rows under the paper's model. A row left without marks is removed."""
        school, assignment, model = self._school, self._assignment, self._model
        scores_by_row = {row: self._parse_scores(row) for row in self.changed_rows}
        with school.database.transaction():
            attempts = {
                row: school.database.get(Attempt, attempt_id)
                for row in scores_by_row
                if (attempt_id := self._owners.get(row, _RowOwner()).attempt_id)
            }
            rows = [row for row, scores in scores_by_row.items() if not np.isnan(scores).all()]
            for row in attempts.keys() - set(rows):
                school.database.delete(attempts[row])
            if not rows:
                return
            owners = [self._owners.get(row) or self._find_owner(row) for row in rows]
            covariates: list[dict[str, str]] = [
                json.loads(attempts[row].covariates) if row in attempts else {} for row in rows
            ]
            results = PaperResults(
                assignment.title,
                school.content.load_assignment_bank(assignment),
                model,
                assignment.model_name,
                np.array([scores_by_row[row] for row in rows]),
                [self._get_label(row) for row in rows],
                [owner.student_id for owner in owners],
                {
                    table.name: [values.get(table.name, "") for values in covariates]
                    for table in model.covariate_tables
                }
                or None,
                uids=[uuid.uuid4().hex for _ in rows],
                class_labels=[owner.class_label for owner in owners],
            )
            school.papers.update_results(
                assignment,
                results,
                {index: attempts[row] for index, row in enumerate(rows) if row in attempts},
            )

    def _get_label(self, row: int) -> str:
        external_id, name, *_ = self.sheet.rows[row]
        return name or external_id

    def _append_row(self, owner: _RowOwner, external_id: str, name: str, cells: list[str]) -> int:
        rows = self.sheet.rows
        if not any(rows[-1]) and len(rows) - 1 not in self._owners:
            rows.pop()
        rows.append([external_id, name, *cells])
        self._owners[len(rows) - 1] = owner
        return len(rows) - 1

    def _find_owner(self, row: int) -> _RowOwner:
        """Link a typed name to the one student who has it, unless that student has a row."""
        key = get_name_key(self._get_label(row))
        students = self._school.classes.list_students()
        student_ids = [student.id for student in students if get_name_key(student.name) == key]
        is_listed = any(owner.student_id in student_ids for owner in self._owners.values())
        return _RowOwner(None, student_ids[0] if len(student_ids) == 1 and not is_listed else None)

    def _parse_scores(self, row: int) -> list[float]:
        """Return the scores of `row` in the model's item order, NaN where there is none."""
        blueprint, saved_cells = self._model.blueprint, self._saved_cells.get(row)
        attempt_id = self._owners.get(row, _RowOwner()).attempt_id
        if row not in self._owners and not self._get_label(row):
            raise UserError("One row has marks but no name.")
        scores = [math.nan] * len(blueprint.items)
        for index, item in enumerate(self._items):
            text = self.sheet.rows[row][FIRST_SCORE_COLUMN + index]
            if self.sheet.is_invalid_score(row, FIRST_SCORE_COLUMN + index):
                raise UserError(
                    "{name} has “{text}” on {item}, which is marked out of {maximum:g}.",
                    name=self._get_label(row),
                    text=text,
                    item=item.id,
                    maximum=item.max_score,
                )
            # An untouched cell keeps its original score, and so its correction.
            is_untouched = text and saved_cells and text == saved_cells[index]
            scores[blueprint.index_by_item_id[item.id]] = (
                self._original_scores[attempt_id or 0, item.id]
                if is_untouched
                else parse_number(text)
            )
        return scores
