"""Alignment of score sheets with the items of a fitted model."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from cat_desktop.common.array_types import FloatArray
from cat_desktop.common.messages import Message, UserError
from cat_desktop.psychometrics.models.blueprint import ItemSpec
from cat_desktop.psychometrics.models.inference import Diagnosis
from cat_desktop.psychometrics.models.student_model import StudentModel
from cat_desktop.score_data.response_matrix import ScoreData
from cat_desktop.score_data.sheet_pooling import PooledItem, ScorePool, pool_sheets
from cat_desktop.spreadsheets.header_keywords import NameIndex
from cat_desktop.spreadsheets.identity_columns import ColumnRole
from cat_desktop.spreadsheets.import_options import ImportOptions
from cat_desktop.spreadsheets.import_report import format_list
from cat_desktop.spreadsheets.score_sheet import ScoreSheet


class SkillTable(NamedTuple):
    """Skill estimates and expected skill scores, by student."""

    estimated_skills: list[str]
    """The skill ids, or the name of the overall ability."""
    scored_skills: list[str]
    """The skills for which a unidimensional model gives an expected score instead of mastery."""
    values: FloatArray
    """Shape (student_count, len(estimated_skills) + len(scored_skills)), in that column order."""


def build_skill_table(model: StudentModel, diagnosis: Diagnosis) -> SkillTable:
    """Tabulate the `diagnosis` that `model` produced."""
    estimated_skills = list(model.skill_names)
    scored_skills = (
        [] if set(estimated_skills) & set(model.blueprint.skills) else list(model.blueprint.skills)
    )
    return SkillTable(
        estimated_skills,
        scored_skills,
        np.hstack(
            [diagnosis.skill_estimates, diagnosis.expected_skill_scores[:, : len(scored_skills)]]
        ),
    )


def build_import_options(model: StudentModel) -> ImportOptions:
    """Return import options that recognize the items and covariates of `model`."""
    return ImportOptions(
        roles_by_heading={table.name: ColumnRole.COVARIATE for table in model.covariate_tables},
        known_items=tuple(model.blueprint.index_by_item_id),
        known_max_scores={item.id: item.max_score for item in model.blueprint.items},
    )


def align_with_model(
    model: StudentModel, sheets: Sequence[ScoreSheet]
) -> tuple[ScorePool, ScoreData]:
    """Pool `sheets` and order their columns as the items of `model`, matching by name.

    An item with no column is treated as not administered.
    """
    pool, blueprint = pool_sheets(sheets), model.blueprint
    known_names = NameIndex(blueprint.index_by_item_id)
    response_matrix = np.full((len(pool.response_matrix), len(blueprint.items)), np.nan)
    column_by_item_id: dict[str, str] = {}
    rounded_columns = []
    for pooled_item, column in zip(pool.items, pool.response_matrix.T, strict=True):
        item = blueprint.items[
            blueprint.index_by_item_id[known_names.find(pooled_item.heading) or ""]
        ]
        if column_by_item_id.setdefault(item.id, pooled_item.name) != pooled_item.name:
            raise UserError(
                "The columns {first} and {second} could both be the model's item {item}.",
                first=column_by_item_id[item.id],
                second=pooled_item.name,
                item=item.id,
            )
        _validate_max_score(pooled_item, item)
        rounded_columns += [pooled_item.name] * (
            not set(pooled_item.observed_scores) <= set(item.score_categories)
        )
        response_matrix[:, blueprint.index_by_item_id[item.id]] = column
    notes = []
    if missing_items := [item.id for item in blueprint.items if item.id not in column_by_item_id]:
        notes.append(
            Message("In the model, but without marks: {names}.", names=format_list(missing_items))
        )
    if rounded_columns:
        message = Message(
            "Rounded down to scores that the model knows: {names}.",
            names=format_list(rounded_columns),
        )
        notes.append(message)
    covariate_names = NameIndex(table.name for table in model.covariate_tables)
    covariates = {
        name: texts
        for heading, texts in pool.covariates.items()
        if (name := covariate_names.find(heading))
    }
    if missing_covariates := [name for name in covariate_names.names if name not in covariates]:
        notes.append(
            Message(
                "Personal information not given: {names}.", names=format_list(missing_covariates)
            )
        )
    return pool, ScoreData(blueprint, response_matrix, covariates or None, notes)


def _validate_max_score(pooled_item: PooledItem, item: ItemSpec) -> None:
    """Reject a different maximum. A custom item's may be exceeded, as it may be only observed."""
    if pooled_item.max_score < item.max_score or (
        item.version and pooled_item.max_score > item.max_score
    ):
        raise UserError(
            "Question {name} is out of {paper:g} on this sheet, but out of {model:g} in the model.",
            name=pooled_item.name,
            paper=pooled_item.max_score,
            model=item.max_score,
        )
