"""Reading and writing of models as versioned JSON. The keys are defined in `stored_keys`."""

import json
import math
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property
from graphlib import CycleError
from itertools import pairwise
from pathlib import Path
from typing import Annotated, Any, Self

import numpy as np
from pydantic import ConfigDict, Field, ValidationError, model_validator

from cat_desktop.common.array_types import FloatArray
from cat_desktop.common.messages import UserError
from cat_desktop.common.stored_model import StoredKeys, StoredModel
from cat_desktop.psychometrics.models import stored_keys
from cat_desktop.psychometrics.models.blueprint import Blueprint, ItemSpec
from cat_desktop.psychometrics.models.mastery_network.network import (
    MAX_STANDARD,
    MIN_STANDARD,
    MasteryNetwork,
    Population,
)
from cat_desktop.psychometrics.models.student_model import StudentModel
from cat_desktop.psychometrics.models.table_model import (
    CovariateTable,
    ItemTable,
    LatentVariable,
    TableModel,
    check_state_count,
)

MAX_MEGABYTES = 64
_MAX_VARIABLES = 24
_MAX_SKILLS = 5000

_Probability = Annotated[float, Field(ge=0, le=1 + 1e-9)]
_Count = Annotated[int, Field(ge=0, le=2**53)]
_Logit = Annotated[float, Field(ge=-100, le=100)]
_Sd = Annotated[float, Field(ge=1e-4, le=1e4)]


def _require(condition: bool, message: str) -> None:
    if not condition:
        raise ValueError(message)


def _require_distinct(names: Iterable[str]) -> None:
    for name, count in Counter(names).items():
        _require(count == 1, f"“{name}” appears twice")


def _is_ascending(values: Iterable[float]) -> bool:
    return all(low < high for low, high in pairwise(values))


def _is_normalized(row: list[float]) -> bool:
    return abs(sum(row) - 1) < 1e-4


class _Record(StoredModel):
    model_config = ConfigDict(allow_inf_nan=False, defer_build=True)


class _VariableRecord(_Record, alias_generator=stored_keys.VARIABLE):
    name: str
    state_count: Annotated[int, Field(ge=1)]
    levels: tuple[_Count, ...] | None

    @model_validator(mode="after")
    def _check(self) -> Self:
        if self.levels is not None:
            is_valid = len(self.levels) == self.state_count and max(self.levels) < self.state_count
            _require(is_valid, f"the levels of “{self.name}” do not match its states")
        return self


class _TableRecord(_Record, alias_generator=stored_keys.TABLE):
    parents: tuple[_Count, ...]
    probabilities: list[list[_Probability]]

    def check_rows(self, name: str, shape: tuple[int, ...], column_count: int) -> None:
        has_valid_parents = _is_ascending(self.parents) and all(
            index < len(shape) for index in self.parents
        )
        _require(has_valid_parents, f"the parents of “{name}” are not hidden variables in order")
        row_count = math.prod(shape[index] for index in self.parents)
        has_valid_shape = len(self.probabilities) == row_count and set(
            map(len, self.probabilities)
        ) == {column_count}
        _require(has_valid_shape, f"the table of “{name}” is the wrong size")
        _require(
            all(map(_is_normalized, self.probabilities)), f"a row of “{name}” does not sum to 1"
        )

    def to_array(self) -> FloatArray:
        return np.array(self.probabilities, dtype=np.float64)


class _ItemSpecRecord(_Record, alias_generator=stored_keys.ITEM_SPEC):
    id: str
    score_categories: Annotated[tuple[float, ...], Field(min_length=1)]
    skills: tuple[str, ...]
    version: str
    difficulty: float
    guessing_probability: _Probability

    @model_validator(mode="after")
    def _check_scores(self) -> Self:
        _require(_is_ascending(self.score_categories), f"the scores of “{self.id}” do not rise")
        return self

    def to_spec(self) -> ItemSpec:
        return ItemSpec(
            self.id,
            self.score_categories,
            self.skills,
            self.version,
            self.difficulty,
            self.guessing_probability,
        )


class _ItemRecord(_ItemSpecRecord, _TableRecord, alias_generator=stored_keys.ITEM):
    outcome_by_score: tuple[_Count, ...]
    response_count: _Count
    score_weights: tuple[Annotated[float, Field(ge=1e-12, le=1)], ...] = ()

    @model_validator(mode="after")
    def _check(self) -> Self:
        outcomes = list(self.outcome_by_score)
        is_valid = len(outcomes) == len(self.score_categories) and outcomes == sorted(outcomes)
        is_valid = is_valid and len(set(outcomes)) == outcomes[-1] + 1
        _require(is_valid, f"the outcomes of “{self.id}” do not match its scores")
        is_valid = len(self.score_weights) in (0, len(self.score_categories))
        _require(is_valid, f"the score weights of “{self.id}” do not match its scores")
        return self

    def to_table(self) -> ItemTable:
        return ItemTable(
            self.parents,
            self.to_array(),
            self.outcome_by_score,
            self.response_count,
            self.score_weights,
        )


class _CovariateRecord(_TableRecord, alias_generator=stored_keys.COVARIATE_TABLE):
    name: str
    categories: tuple[str, ...]
    bin_edges: tuple[float, ...]

    @model_validator(mode="after")
    def _check(self) -> Self:
        is_valid = len(self.bin_edges) in (0, len(self.categories) - 1) and _is_ascending(
            self.bin_edges
        )
        _require(is_valid, f"the bands of “{self.name}” do not match its categories")
        return self


class _HeaderRecord(_Record, alias_generator=stored_keys.HEADER):
    format: str
    version: Annotated[int, Field(ge=1)]


def _check_blueprint(
    items: Sequence[_ItemSpecRecord], skills: Sequence[str], prerequisites: Iterable[Iterable[str]]
) -> None:
    _require_distinct(skills)
    _require_distinct(item.id for item in items)
    referenced_skills = set[str]().union(*prerequisites, *(item.skills for item in items))
    for skill in referenced_skills.difference(skills):
        raise ValueError(f"the skill “{skill}” is not listed")


class _MasteryItemRecord(_ItemSpecRecord, alias_generator=stored_keys.MASTERY_ITEM):
    easiness: _Logit
    log_slope: Annotated[float, Field(ge=-5, le=5)]
    partial_weight: _Logit
    response_count: _Count


class _PopulationRecord(_Record, alias_generator=stored_keys.POPULATION):
    mean: _Logit
    sd: _Sd
    leaf_means: list[_Logit]
    leaf_sds: list[_Sd]

    def to_population(self) -> Population:
        return Population(self.mean, self.sd, np.array(self.leaf_means), np.array(self.leaf_sds))


class _MasteryRecord(_HeaderRecord, alias_generator=stored_keys.MASTERY_MODEL):
    model_id: str
    source: dict[str, str] = Field(default_factory=dict)
    standard: Annotated[float, Field(ge=MIN_STANDARD, le=MAX_STANDARD)]
    skills: Annotated[tuple[str, ...], Field(max_length=_MAX_SKILLS)]
    prerequisites: tuple[tuple[str, str], ...]
    strands: dict[str, str]
    levels: dict[str, Annotated[float, Field(ge=-1e6, le=1e6)]]
    items: Annotated[list[_MasteryItemRecord], Field(min_length=1)]
    population: _PopulationRecord | None

    @model_validator(mode="after")
    def _check(self) -> Self:
        _check_blueprint(self.items, self.skills, self.prerequisites)
        try:
            leaf_count = self.model.structure.leaf_count
        except CycleError:
            raise ValueError("the prerequisites form a cycle") from None
        if self.population:
            sizes = {len(self.population.leaf_means), len(self.population.leaf_sds)}
            _require(sizes == {leaf_count}, "the population does not match the skills")
        return self

    @cached_property
    def model(self) -> MasteryNetwork:
        items, population = self.items, self.population
        blueprint = Blueprint(
            tuple(item.to_spec() for item in items),
            self.skills,
            self.prerequisites,
            tuple(self.strands.items()),
            tuple(self.levels.items()),
        )
        return MasteryNetwork(
            blueprint,
            np.array([(item.easiness, item.log_slope, item.partial_weight) for item in items]),
            np.array([item.response_count for item in items], np.intp),
            population.to_population() if population else None,
            self.standard,
        )


class _ModelRecord(_HeaderRecord, alias_generator=stored_keys.MODEL):
    model_id: str
    source: dict[str, str] = Field(default_factory=dict)
    skills: tuple[str, ...]
    prerequisites: tuple[tuple[str, str], ...]
    variables: Annotated[list[_VariableRecord], Field(min_length=1, max_length=_MAX_VARIABLES)]
    prior: list[_Probability]
    items: list[_ItemRecord]
    covariates: list[_CovariateRecord]

    @model_validator(mode="after")
    def _check(self) -> Self:
        shape = tuple(variable.state_count for variable in self.variables)
        check_state_count(shape)
        _require(len(self.prior) == math.prod(shape), "the prior is the wrong size")
        _require(_is_normalized(self.prior), "the prior does not sum to 1")
        _require(any(variable.levels for variable in self.variables), "no variable is reported")
        _require_distinct(variable.name for variable in self.variables)
        _check_blueprint(self.items, self.skills, self.prerequisites)
        _require_distinct(covariate.name for covariate in self.covariates)
        for item in self.items:
            item.check_rows(item.id, shape, item.outcome_by_score[-1] + 1)
        for covariate in self.covariates:
            covariate.check_rows(covariate.name, shape, len(covariate.categories))
        return self


def model_to_json(model: StudentModel, source: Mapping[str, str] | None = None) -> str:
    """Serialize `model`. `source` is free-form provenance, which is not read back."""
    document = model_to_document(model, source)
    return json.dumps(document, ensure_ascii=False, allow_nan=False, default=np.generic.item)


def model_to_document(
    model: StudentModel, source: Mapping[str, str] | None = None
) -> dict[str, Any]:
    """Convert `model` to the JSON-serializable document of a model file."""
    if isinstance(model, MasteryNetwork):
        return _network_to_document(model, source)

    def encode_table(keys: StoredKeys, table: ItemTable | CovariateTable) -> dict[str, Any]:
        return keys.to_dict(table) | {keys("probabilities"): table.probabilities.tolist()}

    blueprint = model.blueprint
    fields = {
        "format": stored_keys.FORMAT,
        "version": stored_keys.TABLE_VERSION,
        "model_id": model.id,
        "source": dict(source or {}),
        "skills": blueprint.skills,
        "prerequisites": blueprint.prerequisites,
        "variables": [stored_keys.VARIABLE.to_dict(variable) for variable in model.variables],
        "items": [
            stored_keys.ITEM_SPEC.to_dict(item) | encode_table(stored_keys.ITEM_TABLE, table)
            for item, table in zip(blueprint.items, model.item_tables, strict=True)
        ],
        "covariates": [
            encode_table(stored_keys.COVARIATE_TABLE, table) for table in model.covariate_tables
        ],
        "prior": model.prior.tolist(),
    }
    return {stored_keys.MODEL(name): value for name, value in fields.items()}


def _network_to_document(
    network: MasteryNetwork, source: Mapping[str, str] | None
) -> dict[str, Any]:
    blueprint, population = network.blueprint, network.fitted_population
    item_keys = [
        stored_keys.MASTERY_ITEM(name)
        for name in ("easiness", "log_slope", "partial_weight", "response_count")
    ]
    rows = zip(network.item_parameters.tolist(), network.response_counts.tolist(), strict=True)
    fields = {
        "format": stored_keys.FORMAT,
        "version": stored_keys.VERSION,
        "model_id": network.id,
        "source": dict(source or {}),
        "standard": network.standard,
        "skills": blueprint.skills,
        "prerequisites": blueprint.prerequisites,
        "strands": dict(blueprint.strands),
        "levels": dict(blueprint.levels),
        "items": [
            stored_keys.ITEM_SPEC.to_dict(item)
            | dict(zip(item_keys, (*parameters, count), strict=True))
            for item, (parameters, count) in zip(blueprint.items, rows, strict=True)
        ],
        "population": population
        and {
            key: np.asarray(value).tolist()
            for key, value in stored_keys.POPULATION.to_dict(population).items()
        },
    }
    return {stored_keys.MASTERY_MODEL(name): value for name, value in fields.items()}


def is_network_document(document: object) -> bool:
    """Return whether `document`, which has a supported header, describes a mastery network."""
    return _HeaderRecord.model_validate(document).version > stored_keys.TABLE_VERSION


def model_from_json(text: str | bytes) -> StudentModel:
    """Parse and validate a model, raising `UserError` if `text` is not a valid model file."""
    try:
        document = json.loads(text)
    except json.JSONDecodeError as error:
        raise UserError(
            "This is not a model file, or it is damaged: it stops being JSON at line {line}, "
            "column {column}.",
            line=error.lineno,
            column=error.colno,
        ) from None
    except ValueError, RecursionError:
        document = None
    return model_from_document(document)


def has_supported_header(document: object) -> bool:
    """Return whether `document` has a model file's header. Raise `UserError` if it is newer."""
    try:
        header = _HeaderRecord.model_validate(document)
    except ValidationError:
        return False
    if header.format != stored_keys.FORMAT:
        return False
    if header.version > stored_keys.VERSION:
        raise UserError("This model was saved by a newer CAT Desktop. Update this one to open it.")
    return True


def model_from_document(document: object) -> StudentModel:
    """Validate a parsed model file and build its model, or raise `UserError`."""
    if not has_supported_header(document):
        raise UserError("This is not a CAT Desktop model file.")
    try:
        if is_network_document(document):
            return _MasteryRecord.model_validate(document, by_name=False).model
        return _build_model(_ModelRecord.model_validate(document, by_name=False))
    except ValidationError as error:
        first_error = error.errors()[0]
        description = first_error["msg"].removeprefix("Value error, ")
        location = ".".join(map(str, first_error["loc"]))
        raise UserError(
            "This model file is damaged ({reason}). Fit the model again, or restore a copy.",
            reason=f"{location}: {description}" if location else description,
        ) from None


def _build_model(record: _ModelRecord) -> TableModel:
    return TableModel(
        record.model_id,
        Blueprint(
            tuple(item.to_spec() for item in record.items), record.skills, record.prerequisites
        ),
        tuple(
            LatentVariable(entry.name, entry.state_count, entry.levels)
            for entry in record.variables
        ),
        np.array(record.prior, dtype=np.float64),
        tuple(item.to_table() for item in record.items),
        tuple(
            CovariateTable(
                entry.name, entry.categories, entry.parents, entry.to_array(), entry.bin_edges
            )
            for entry in record.covariates
        ),
    )


def read_limited_bytes(path: Path, max_megabytes: int) -> bytes:
    """Return the content of `path`, or raise `UserError` if it is unreadable or too large."""
    try:
        with path.open("rb") as file:
            content = file.read(max_megabytes * 2**20 + 1)
    except OSError as error:
        raise UserError(
            "Cannot read {path}: {reason}.", path=path, reason=error.strerror
        ) from error
    if len(content) > max_megabytes * 2**20:
        raise UserError("{path} is over the limit of {limit} MB.", path=path, limit=max_megabytes)
    return content


def read_model(path: Path) -> StudentModel:
    """Read and validate the model file at `path`."""
    return model_from_json(read_limited_bytes(path, MAX_MEGABYTES))
