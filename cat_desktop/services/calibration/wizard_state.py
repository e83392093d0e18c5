"""The state of the calibration wizard, independent of Qt."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from cat_desktop.common.messages import Message, UserError
from cat_desktop.common.progress import Progress
from cat_desktop.item_bank.bank import Bank
from cat_desktop.psychometrics.models.mastery_network.network import DEFAULT_STANDARD
from cat_desktop.psychometrics.studies.cross_validation import Evaluation
from cat_desktop.psychometrics.studies.model_selection import ModelSelector, Recommendation
from cat_desktop.score_data.item_mapping import ItemMapping
from cat_desktop.score_data.pipeline import ScorePipeline
from cat_desktop.score_data.response_matrix import ScoreData, iter_unresolved_mismatches
from cat_desktop.score_data.sheet_pooling import ScorePool, pool_sheets
from cat_desktop.services.calibration.roster_matching import RosterMatch
from cat_desktop.services.calibration.score_sources import ScoreSource, find_matching_bank
from cat_desktop.services.calibration.stored_responses import ResultKind, append_stored_responses
from cat_desktop.services.item_titles import TitleLookup, create_title_lookup
from cat_desktop.services.school import School
from cat_desktop.spreadsheets.grid import Grid


@dataclass(frozen=True)
class FitOptions:
    """The options of model fitting and comparison."""

    model_ids: tuple[str, ...] = ()
    """Empty for the default candidates."""
    covariate_names: tuple[str, ...] = ()
    fold_count: int = 10
    regularized: bool = True
    seed: int = 0
    standard: float = DEFAULT_STANDARD


@dataclass(frozen=True, eq=False)
class FitOutcome:
    """The result of fitting and comparing candidate models on `data`."""

    data: ScoreData
    recommended: Recommendation
    selected: Recommendation
    """The model to save: the recommended one, unless the teacher selected another."""
    options: FitOptions

    def fit_model(self, model_id: str, progress: Progress) -> Recommendation:
        """Return a value for `selected`, fitting `model_id` unless it was recommended."""
        if model_id == self.recommended.fit.model.id:
            return self.recommended
        options = replace(self.options, model_ids=(model_id,))
        return _create_selector(self.data, options).recommend_model(progress)

    def compare_models(self, progress: Progress) -> tuple[Evaluation, ...]:
        """Cross-validate the candidates, for `add_evaluations`."""
        return _create_selector(self.data, self.options).compare_models(progress)

    def add_evaluations(self, evaluations: tuple[Evaluation, ...]) -> FitOutcome:
        recommended = replace(self.recommended, evaluations=evaluations)
        selected = recommended if self.selected.fit is recommended.fit else self.selected
        return replace(self, recommended=recommended, selected=selected)


def fit_candidates(data: ScoreData, options: FitOptions, progress: Progress) -> FitOutcome:
    """Select, fit and check one of the candidate models of `data`."""
    recommended = _create_selector(data, options).recommend_model(progress)
    return FitOutcome(data, recommended, recommended, options)


def _create_selector(data: ScoreData, options: FitOptions) -> ModelSelector:
    return ModelSelector(
        data.blueprint,
        data.response_matrix,
        data.covariates,
        options.model_ids,
        options.fold_count,
        options.regularized,
        options.seed,
        options.standard,
    )


class CalibrationState:
    """The wizard's inputs. Mappings are kept per bank and item, so navigation discards none."""

    def __init__(self, school: School) -> None:
        self.school = school
        self.sources: list[ScoreSource] = []
        self.bank: Bank | None = None
        self.is_bank_explicit = False
        self.stored_result_kinds: tuple[ResultKind, ...] = ()
        self.options = FitOptions()
        self.matches: dict[int, RosterMatch] = {}
        """The confirmed roster matches, by row of `pool`."""
        self.new_class_name: str | None = None
        """The class for new students whose sheet names none. If None, no students are created."""
        self._pipelines_by_bank_id: dict[str, ScorePipeline] = {}
        self._pool_cache: tuple[list[ScoreSource], ScorePool] | None = None
        self._fit_cache: tuple[object, FitOutcome] | None = None

    @cached_property
    def banks(self) -> list[Bank]:
        """The available banks. The first access loads them, which is slow."""
        return self.school.content.list_banks()

    @property
    def cell_count(self) -> int:
        return sum(source.sheet.grid.codes.size for source in self.sources)

    @property
    def is_quick(self) -> bool:
        """Whether every sheet is ready and has a Topic row, so that three steps suffice."""
        return bool(self.sources) and all(
            any(source.sheet.item_skills) and not source.sheet.issues for source in self.sources
        )

    def add_sources(self, sources: Sequence[ScoreSource]) -> None:
        """Append `sources`, raising UserError at the first that duplicates an existing one."""
        for source in sources:
            if any(_is_same_sheet(source.grid, other.grid) for other in self.sources):
                raise UserError("{title} is already in the list.", title=source.title)
            self.sources.append(source)

    @property
    def pool(self) -> ScorePool:
        if self._pool_cache is None or self._pool_cache[0] != self.sources:
            sources = list(self.sources)
            parts = [part for source in sources for part in source.split_by_version()]
            self._pool_cache = sources, pool_sheets(*zip(*parts, strict=True))
        return self._pool_cache[1]

    def select_bank(self, bank: Bank | None) -> None:
        self.bank, self.is_bank_explicit = bank, True

    def infer_bank(self) -> None:
        """Set `bank` from the item headings, unless the teacher has selected one."""
        if not self.is_bank_explicit:
            self.bank = find_matching_bank([item.heading for item in self.pool.items], self.banks)

    @property
    def pipeline(self) -> ScorePipeline:
        """The pipeline of the current bank, which holds its item mappings."""
        bank_id = self.bank.id if self.bank else ""
        return self._pipelines_by_bank_id.setdefault(bank_id, ScorePipeline(self.bank))

    @property
    def skill_names(self) -> dict[str, str]:
        """The display name of each skill, by id."""
        if self.bank:
            return {skill.id: skill.name for skill in self.bank.skills}
        if self.sources:
            self.pipeline.get_mappings(self.pool)  # Adds the skills of a Topic row.
        return {skill: skill for skill in self.pipeline.custom_skills}

    @property
    def get_item_title(self) -> TitleLookup:
        """The lookup of item titles by id."""
        return create_title_lookup(self.bank)

    @property
    def mappings(self) -> dict[str, ItemMapping]:
        """The mappings for the current bank, by item name. Mutations of the result persist."""
        return self.pipeline.get_mappings(self.pool)

    @property
    def items_without_skills(self) -> list[str]:
        mappings = self.mappings
        return [name for name in self.pool.item_names if not mappings[name].required_skills]

    def iter_mapping_errors(self) -> Iterator[Message]:
        """Yield the errors in the item mappings that prevent fitting."""
        for _, mismatch in iter_unresolved_mismatches(self.pool, self.mappings):
            yield Message("{difference} Choose how to convert the marks.", difference=mismatch)
        if (
            self.bank
            and self.bank.skills
            and len(self.items_without_skills) == len(self.pool.items)
        ):
            yield Message(
                "None of these questions is in the bank. Tick the skills that each one needs, or "
                "choose the bank's item for it."
            )

    def build_score_data(self) -> ScoreData:
        """Return the pooled scores, followed by any selected stored results."""
        if self.sources:
            data = self.pipeline.build_score_data(self.pool, self.options.covariate_names)
        else:
            blueprint = replace(self.pipeline.base_blueprint, items=())
            data = ScoreData(blueprint, np.empty((0, 0)), None, [])
        if self.bank and self.stored_result_kinds:
            data = append_stored_responses(
                data, self.school.papers, self.bank, self.stored_result_kinds
            )
        if not len(data.response_matrix):
            raise UserError("There are no marks yet. Go back and add a mark sheet.")
        return data

    @property
    def fit_key(self) -> object:
        """A snapshot of the data and options. A fit is valid while this compares equal."""
        mappings = dict(self.mappings) if self.sources else {}
        return (
            list(self.sources),
            mappings,
            self.bank and self.bank.id,
            self.stored_result_kinds,
            self.options,
        )

    @property
    def fit_outcome(self) -> FitOutcome | None:
        return (
            self._fit_cache[1] if self._fit_cache and self._fit_cache[0] == self.fit_key else None
        )

    def cache_fit(self, fit_key: object, outcome: FitOutcome) -> None:
        self._fit_cache = fit_key, outcome

    def get_grouping_attributes(self) -> dict[str, list[str]]:
        """Return the columns to group students by. Each of several sheets counts as a class."""
        if not self.sources:
            return {}
        attributes = dict(self.pool.covariates)
        if any(self.pool.classes) and self.pool.classes not in attributes.values():
            attributes = {"Class": self.pool.classes} | attributes
        return attributes


def _is_same_sheet(first: Grid, second: Grid) -> bool:
    has_same_texts = first.texts == second.texts and first.sheet_name == second.sheet_name
    return has_same_texts and np.array_equal(first.codes, second.codes)
