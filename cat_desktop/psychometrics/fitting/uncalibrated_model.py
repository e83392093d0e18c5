"""Models with uncalibrated items, so that a bank can be used before it has any responses."""

from dataclasses import replace

import numpy as np

from cat_desktop.common.array_types import FloatArray
from cat_desktop.common.messages import UserError
from cat_desktop.psychometrics.fitting import model_structure
from cat_desktop.psychometrics.fitting.model_registry import (
    DEFAULT_MODEL,
    ModelSpec,
    find_unmet_requirement,
    get_model_spec,
)
from cat_desktop.psychometrics.fitting.pooled_item_curve import fit_pooled_coefficients
from cat_desktop.psychometrics.fitting.uncalibrated_tables import (
    DEFAULT_COEFFICIENTS,
    build_uncalibrated_prior,
    build_uncalibrated_table,
)
from cat_desktop.psychometrics.models.blueprint import Blueprint, ItemSpec
from cat_desktop.psychometrics.models.mastery_network.network import (
    MasteryNetwork,
    build_uncalibrated_network,
)
from cat_desktop.psychometrics.models.mastery_network.rebinding import rebind_network
from cat_desktop.psychometrics.models.student_model import StudentModel
from cat_desktop.psychometrics.models.table_model import (
    CovariateTable,
    ItemTable,
    LatentVariable,
    TableModel,
    check_state_count,
)


def build_uncalibrated_model(blueprint: Blueprint, model_id: str = DEFAULT_MODEL) -> StudentModel:
    """Build a model from the items' difficulties, guessing probabilities and prerequisites."""
    spec = get_model_spec(model_id)
    if spec.family == "recommended":
        return build_uncalibrated_network(blueprint)
    # Without responses there is nothing to learn from covariates, so they are not required.
    if reason := find_unmet_requirement(spec, blueprint, has_covariates=True):
        raise UserError(reason)
    variables = model_structure.build_latent_variables(spec, blueprint)
    prior = build_uncalibrated_prior(variables, blueprint)
    is_dichotomous = not spec.has_partial_credit
    item_tables = tuple(
        build_uncalibrated_table(item, variables, prior, is_dichotomous) for item in blueprint.items
    )
    return TableModel(spec.id, blueprint, variables, prior, item_tables)


def rebind_model(model: StudentModel, blueprint: Blueprint) -> StudentModel:
    """Return `model` adapted to `blueprint`.

    An unchanged item keeps its table, a new or changed item gets an uncalibrated table, and an
    item that is not in `blueprint` is dropped.
    """
    if blueprint == model.blueprint:
        return model
    if isinstance(model, MasteryNetwork):
        return rebind_network(model, blueprint)
    spec = _find_model_spec(model)
    variables, prior = _rebind_latent_structure(model, spec, blueprint)
    is_dichotomous = spec is not None and not spec.has_partial_credit
    reused_tables = [_find_reusable_table(model, item, variables) for item in blueprint.items]
    coefficients = DEFAULT_COEFFICIENTS if all(reused_tables) else fit_pooled_coefficients(model)
    item_tables = tuple(
        table or build_uncalibrated_table(item, variables, prior, is_dichotomous, coefficients)
        for table, item in zip(reused_tables, blueprint.items, strict=True)
    )
    remapped_tables = (
        _remap_parents(table, model.variables, variables) for table in model.covariate_tables
    )
    covariate_tables = tuple(table for table in remapped_tables if table is not None)
    return replace(
        model,
        blueprint=blueprint,
        variables=variables,
        prior=prior,
        item_tables=item_tables,
        covariate_tables=covariate_tables,
    )


def _find_model_spec(model: TableModel) -> ModelSpec | None:
    """Return the spec of `model`, or None if its variables are fixed.

    They are for an imported network, and for the default model of format version 1.
    """
    if model.id == DEFAULT_MODEL:
        return None
    try:
        spec = get_model_spec(model.id)
        names = {
            variable.name
            for variable in model_structure.build_latent_variables(spec, model.blueprint)
        }
    except UserError:
        return None
    return spec if names == {variable.name for variable in model.variables} else None


def _rebind_latent_structure(
    model: TableModel, spec: ModelSpec | None, blueprint: Blueprint
) -> tuple[tuple[LatentVariable, ...], FloatArray]:
    """Return the variables and prior for `blueprint`, keeping the fitted prior of shared skills."""
    old_blueprint = model.blueprint
    has_same_skills = set(old_blueprint.skills) == set(blueprint.skills)
    is_calibrated = any(table.response_count for table in model.item_tables)
    if spec is None or (
        has_same_skills
        and (is_calibrated or old_blueprint.prerequisites == blueprint.prerequisites)
    ):
        return model.variables, model.prior
    if not blueprint.skills and (
        reason := find_unmet_requirement(spec, blueprint, has_covariates=True)
    ):
        raise UserError(reason)
    variables = model_structure.build_latent_variables(spec, blueprint)
    if not is_calibrated:
        return variables, build_uncalibrated_prior(variables, blueprint)
    variable_by_name = {variable.name: variable for variable in model.variables}
    variables = tuple(variable_by_name.get(variable.name, variable) for variable in variables)
    if variables == model.variables:
        return variables, model.prior
    check_state_count(tuple(variable.state_count for variable in variables))
    return variables, _extend_prior(model, variables, blueprint)


def _extend_prior(
    model: TableModel, variables: tuple[LatentVariable, ...], blueprint: Blueprint
) -> FloatArray:
    """Return the fitted prior of the retained variables × the default conditional of the new."""
    shape = tuple(variable.state_count for variable in variables)
    is_retained = [variable in model.variables for variable in variables]
    axes = [
        model.variables.index(variable) for variable in variables if variable in model.variables
    ]
    removed_axes = [axis for axis in range(len(model.shape)) if axis not in axes]
    fitted_prior = model.prior.reshape(model.shape).transpose(*removed_axes, *axes)
    fitted_prior = fitted_prior.sum(axis=tuple(range(len(removed_axes))))
    default_prior = build_uncalibrated_prior(variables, blueprint).reshape(shape)
    new_axes = tuple(axis for axis, retained in enumerate(is_retained) if not retained)
    conditional_prior = default_prior / default_prior.sum(axis=new_axes, keepdims=True)
    return np.asarray(np.expand_dims(fitted_prior, new_axes) * conditional_prior).ravel()


def _find_reusable_table(
    model: TableModel, item: ItemSpec, variables: tuple[LatentVariable, ...]
) -> ItemTable | None:
    index = model.blueprint.index_by_item_id.get(item.id)
    if index is None:
        return None
    old_item, table = model.blueprint.items[index], model.item_tables[index]
    variable_names = {variable.name for variable in (*variables, *model.variables)}
    has_same_skills = not (set(old_item.skills) ^ set(item.skills)) & variable_names
    if (old_item.version, old_item.score_categories) != (
        item.version,
        item.score_categories,
    ) or not has_same_skills:
        return None
    # An uncalibrated table depends on the author's estimates, which can change within a version.
    if not table.response_count and (old_item != item or variables != model.variables):
        return None
    return _remap_parents(table, model.variables, variables)


def _remap_parents[Table: (ItemTable, CovariateTable)](
    table: Table,
    old_variables: tuple[LatentVariable, ...],
    new_variables: tuple[LatentVariable, ...],
) -> Table | None:
    """Return `table` indexed by `new_variables`, or None if one of its parents was removed."""
    if old_variables == new_variables:
        return table
    parents = [old_variables[parent] for parent in table.parents]
    if any(parent not in new_variables for parent in parents):
        return None
    new_indices = [new_variables.index(parent) for parent in parents]
    tensor = table.probabilities.reshape(*(parent.state_count for parent in parents), -1)
    probabilities = tensor.transpose(*np.argsort(new_indices), len(new_indices)).reshape(
        table.probabilities.shape
    )
    return replace(table, parents=tuple(sorted(new_indices)), probabilities=probabilities)
