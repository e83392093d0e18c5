"""Construction of a blueprint and response matrix from pooled scores and item mappings."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace

import numpy as np

from cat_desktop.common.array_types import FloatArray
from cat_desktop.common.messages import Message, UserError
from cat_desktop.psychometrics.models.blueprint import Blueprint, ItemSpec, infer_score_categories
from cat_desktop.score_data.item_mapping import (
    ItemMapping,
    ScoreConversion,
    convert_scores,
    describe_scoring_mismatch,
    get_valid_conversions,
)
from cat_desktop.score_data.sheet_pooling import PooledItem, ScorePool
from cat_desktop.spreadsheets.import_report import format_list


@dataclass(frozen=True, eq=False)
class ScoreData:
    """The input to model fitting, with notes on how it was assembled."""

    blueprint: Blueprint
    response_matrix: FloatArray
    """Shape (student_count, item_count), NaN where not administered. The pool's students come
    first, in the pool's order.
    """
    covariates: dict[str, list[str]] | None
    """The covariates selected for the fit, by name, with one value per student."""
    notes: list[Message]


def iter_unresolved_mismatches(
    pool: ScorePool, mappings: Mapping[str, ItemMapping]
) -> Iterator[tuple[PooledItem, Message]]:
    """Yield each pooled item, with a message, whose scoring mismatch has no valid conversion."""
    for pooled_item in pool.items:
        mapping = mappings[pooled_item.name]
        is_unresolved = mapping.item and mapping.conversion not in get_valid_conversions(
            pooled_item, mapping.item
        )
        if (
            mapping.item
            and is_unresolved
            and (mismatch := describe_scoring_mismatch(pooled_item, mapping.item))
        ):
            yield pooled_item, mismatch


def build_score_data(
    pool: ScorePool,
    mappings: Mapping[str, ItemMapping],
    base_blueprint: Blueprint,
    covariate_names: Sequence[str] = (),
) -> ScoreData:
    """Build the blueprint and response matrix of `pool`.

    Args:
        pool: The pooled score sheets.
        mappings: The mapping of each pooled item, by name.
        base_blueprint: The skills and prerequisites, and the bank's items if there is a bank.
        covariate_names: The covariates of `pool` to include.

    Raises:
        UserError: If a scoring mismatch is unresolved, or a student has two scores for one item.
    """
    for _, mismatch in iter_unresolved_mismatches(pool, mappings):
        raise UserError("{difference} Choose how to convert the marks.", difference=mismatch)
    items: dict[str, ItemSpec] = {}
    columns: dict[str, FloatArray] = {}
    notes = list(pool.notes)
    for pooled_item, scores in zip(pool.items, pool.response_matrix.T, strict=True):
        mapping = mappings[pooled_item.name]
        scoring_mismatch = mapping.item and describe_scoring_mismatch(pooled_item, mapping.item)
        if scoring_mismatch and mapping.conversion:
            notes.append(
                Message(
                    "{how} {done}", how=scoring_mismatch, done=_CONVERSION_NOTES[mapping.conversion]
                )
            )
        if mapping.item and not (
            scoring_mismatch and mapping.conversion is ScoreConversion.SEPARATE
        ):
            item = mapping.item
            scores = convert_scores(
                scores, pooled_item, item, mapping.conversion if scoring_mismatch else None
            )
        else:
            item = _create_custom_item(pooled_item, mapping.required_skills, base_blueprint)
        items[item.id] = item
        columns[item.id] = _merge_columns(item, columns.get(item.id), scores)
    blueprint = replace(base_blueprint, items=tuple(items.values()))
    if base_blueprint.skills and (
        items_without_skills := [item.id for item in blueprint.items if not item.skills]
    ):
        notes.append(
            Message("Questions with no skill: {names}.", names=format_list(items_without_skills))
        )
    covariates = {name: pool.covariates[name] for name in covariate_names} or None
    return ScoreData(blueprint, np.column_stack(list(columns.values())), covariates, notes)


_CONVERSION_NOTES = {
    ScoreConversion.FULL: Message("Only full marks were counted."),
    ScoreConversion.SCALE: Message("The marks were scaled and rounded down."),
    ScoreConversion.SAME: Message("The points were kept."),
    ScoreConversion.SEPARATE: Message("It was kept as a question of its own."),
}


def _create_custom_item(
    pooled_item: PooledItem, skills: tuple[str, ...], base_blueprint: Blueprint
) -> ItemSpec:
    """Create an item with unobserved integer categories too, since later classes may use them."""
    categories = infer_score_categories(pooled_item.observed_scores, pooled_item.max_score)
    name = (
        f"{pooled_item.name} (paper)"
        if pooled_item.name in base_blueprint.index_by_item_id
        else pooled_item.name
    )
    return ItemSpec(
        name, categories, tuple(skill for skill in base_blueprint.skills if skill in skills)
    )


def _merge_columns(
    item: ItemSpec, existing_scores: FloatArray | None, scores: FloatArray
) -> FloatArray:
    """Merge two columns of `item`. Test versions may share an item, but not for one student."""
    if existing_scores is None:
        return scores
    if (np.isfinite(existing_scores) & np.isfinite(scores)).any():
        raise UserError("Two questions of one paper are both matched to item {item}.", item=item.id)
    return np.where(np.isnan(existing_scores), scores, existing_scores)
