"""Merging of responses stored in the database with newly imported scores."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import replace
from typing import Literal

import numpy as np

from cat_desktop.common.array_types import FloatArray
from cat_desktop.common.messages import Message
from cat_desktop.item_bank.bank import Bank
from cat_desktop.psychometrics.models.blueprint import Blueprint
from cat_desktop.score_data.response_matrix import ScoreData
from cat_desktop.services.paper_results import PaperResultService, StoredScores
from cat_desktop.services.sheet_revisions import is_same_sheet

ResultKind = Literal["adaptive", "paper"]
RESULT_KINDS: tuple[ResultKind, ...] = ("adaptive", "paper")


def count_stored_results(papers: PaperResultService, bank: Bank) -> dict[ResultKind, int]:
    """Return the number of stored results of each kind that have responses to items of `bank`."""
    items = bank.build_blueprint().items
    return {kind: papers.count_attempts(bank.id, items, kind) for kind in RESULT_KINDS}


def append_stored_responses(
    data: ScoreData, papers: PaperResultService, bank: Bank, kinds: Sequence[ResultKind]
) -> ScoreData:
    """Append stored results of `kinds` as rows of `data`, and their other items as columns."""
    base_blueprint, notes = bank.build_blueprint(), list(data.notes)
    blocks = []
    for kind in kinds:
        stored = papers.load_scores(bank.id, base_blueprint.items, kind)
        response_matrix = (
            _drop_duplicate_sheets(stored, _align_columns(data, base_blueprint))
            if kind == "paper"
            else stored.response_matrix
        )
        if duplicate_count := len(stored.response_matrix) - len(response_matrix):
            message = Message(
                "Saved results that are these same marks, and count once: {count}.",
                count=duplicate_count,
            )
            notes.append(message)
        blocks.append(response_matrix)
    stored_data = ScoreData(base_blueprint, np.concatenate(blocks), None, [])
    is_answered = np.asarray(np.isfinite(stored_data.response_matrix).any(axis=0)).tolist()
    added_items = [
        item
        for item, has_scores in zip(base_blueprint.items, is_answered, strict=True)
        if has_scores and item.id not in data.blueprint.index_by_item_id
    ]
    blueprint = replace(base_blueprint, items=(*data.blueprint.items, *added_items))
    missing_values = [""] * len(stored_data.response_matrix)
    return ScoreData(
        blueprint,
        np.concatenate([_align_columns(data, blueprint), _align_columns(stored_data, blueprint)]),
        {name: texts + missing_values for name, texts in (data.covariates or {}).items()} or None,
        notes,
    )


def _align_columns(data: ScoreData, blueprint: Blueprint) -> FloatArray:
    response_matrix = np.full((len(data.response_matrix), len(blueprint.items)), np.nan)
    for item, column in zip(data.blueprint.items, data.response_matrix.T, strict=True):
        if item.id in blueprint.index_by_item_id:
            response_matrix[:, blueprint.index_by_item_id[item.id]] = column
    return response_matrix


def _drop_duplicate_sheets(stored: StoredScores, imported: FloatArray) -> FloatArray:
    """Return the rows of `stored`, except those of saved sheets that duplicate `imported`."""

    def count_patterns(response_matrix: FloatArray) -> Counter[bytes]:
        return Counter(row.tobytes() for row in np.nan_to_num(response_matrix, nan=-1))

    rows_by_sheet = defaultdict(list)
    for row, uid in enumerate(stored.uids):
        rows_by_sheet[uid.rsplit("-", 1)[0]].append(row)
    imported_patterns = count_patterns(imported)
    unique_rows = [
        row
        for rows in rows_by_sheet.values()
        if not is_same_sheet(
            (count_patterns(stored.response_matrix[rows]) & imported_patterns).total(), len(rows)
        )
        for row in rows
    ]
    return stored.response_matrix[unique_rows]
