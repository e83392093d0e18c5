"""The school's banks and student models."""

import json
import time
from collections import OrderedDict
from collections.abc import Collection, Mapping
from dataclasses import dataclass
from functools import cache, lru_cache

from cat_desktop.common.messages import Message, UserError
from cat_desktop.common.paths import ITEM_BANKS_DIRECTORY
from cat_desktop.item_bank.bank import Bank
from cat_desktop.item_bank.item_instance import ItemInstance
from cat_desktop.item_bank.serialization import (
    list_builtin_banks,
    load_bank,
    pack_bank,
    read_bank_title,
    unpack_bank,
)
from cat_desktop.psychometrics.adaptive.config import AdaptiveConfig
from cat_desktop.psychometrics.adaptive.engine import Engine
from cat_desktop.psychometrics.fitting.model_registry import DEFAULT_MODEL
from cat_desktop.psychometrics.models.serialization import model_from_json, model_to_json
from cat_desktop.psychometrics.models.student_model import StudentModel
from cat_desktop.services.adaptive_messages import convert_config_errors
from cat_desktop.services.classes import normalize_name
from cat_desktop.services.model_binding import ModelSource, bind_to_blueprint, uses_standard
from cat_desktop.services.model_learning import ModelLearner
from cat_desktop.storage.database import Database
from cat_desktop.storage.evidence_queries import has_bank_attempts
from cat_desktop.storage.rows import Assignment, SavedBank, SavedModel

UNCALIBRATED_FAMILIES = ("recommended", "dina", "b3")
_DOCUMENT_CACHE_SIZE = 40
"""More than the number of tests that one host serves at once."""
_INSTANCE_CACHE_SIZE = 2048
"""Holds the current item of every student on a full host."""

_load_builtin_bank = cache(load_bank)
_read_builtin_title = cache(read_bank_title)


@dataclass(frozen=True)
class ModelChoice:
    """A saved model or, without `saved_model`, the uncalibrated model of `family`."""

    family: str = DEFAULT_MODEL
    saved_model: SavedModel | None = None
    is_refitted: bool = False
    """Whether it is the default model, refitted to the stored scores on top of `saved_model`."""

    @property
    def name(self) -> str:
        """The saved model's name. Empty for an uncalibrated model, which the UI labels."""
        if self.saved_model:
            return self.saved_model.name
        return str(Message("Learnt from earlier results")) if self.is_refitted else ""


class ContentRepository:
    """Stores banks and models. Objects loaded from documents are cached."""

    def __init__(self, database: Database) -> None:
        self._database = database
        # Documents are immutable, so the objects parsed from them can be cached.
        self.load_bank = lru_cache(_DOCUMENT_CACHE_SIZE)(self._read_bank)
        self.load_model = lru_cache(_DOCUMENT_CACHE_SIZE)(self._read_model)
        self.load_config = lru_cache(_DOCUMENT_CACHE_SIZE)(self._read_config)
        self.get_engine = lru_cache(_DOCUMENT_CACHE_SIZE)(self._build_engine)
        self._instance_by_document_id: OrderedDict[int, ItemInstance] = OrderedDict()
        self._learner = ModelLearner(database, self.load_model)
        database.on_document_rollback = self._clear_caches

    def list_bank_ids(self) -> list[str]:
        """Return the ids of the built-in banks, then those of the school's banks."""
        saved_ids = [row.bank_id for row in self._database.find(SavedBank)]
        return list(dict.fromkeys([*list_builtin_banks(), *saved_ids]))

    def get_bank_titles(self) -> dict[str, str]:
        """Return each bank's title by id, in the order of `list_bank_ids`. No bank is loaded."""
        return {
            bank_id: _read_builtin_title(ITEM_BANKS_DIRECTORY / bank_id)
            for bank_id in list_builtin_banks()
        } | {row.bank_id: row.title for row in self._database.find(SavedBank)}

    def list_banks(self) -> list[Bank]:
        """Load every bank, which is slow the first time. A list needs only `get_bank_titles`."""
        return [self.get_bank(bank_id) for bank_id in self.list_bank_ids()]

    def get_bank(self, bank_id: str) -> Bank:
        """Return the school's version of `bank_id` if there is one, or else the built-in bank."""
        if saved_bank := self._database.find_latest(SavedBank, bank_id=bank_id):
            return self.load_bank(saved_bank.document_id)
        if bank_id not in list_builtin_banks():
            raise UserError("There is no question bank called {bank}.", bank=bank_id)
        return _load_builtin_bank(ITEM_BANKS_DIRECTORY / bank_id)

    def load_assignment_bank(self, assignment: Assignment) -> Bank | None:
        """Return the bank version that `assignment` was created with, or None if it has none."""
        document_id = assignment.bank_document_id
        return None if document_id is None else self.load_bank(document_id)

    def has_saved_version(self, bank_id: str) -> bool:
        return self._database.find_latest(SavedBank, bank_id=bank_id) is not None

    def save_bank(self, bank: Bank) -> None:
        """Add `bank`, or replace the bank with its id. Existing assignments keep their version."""
        for error in bank.find_reference_issues():
            raise UserError(error.format_with_location())
        with self._database.transaction():
            self.delete_bank(bank.id)
            document_id = self.store_bank(bank)
            self._database.insert(
                SavedBank, bank_id=bank.id, title=bank.title, document_id=document_id
            )

    def delete_bank(self, bank_id: str) -> None:
        """Delete the school's version of `bank_id`. A built-in bank reverts to its original."""
        for saved_bank in self._database.find(SavedBank, bank_id=bank_id):
            self._database.delete(saved_bank)

    def list_saved_models(self, bank_id: str | None = None) -> list[SavedModel]:
        """Return the saved models of `bank_id`, or of all banks if it is None, newest first."""
        filters = {} if bank_id is None else {"bank_id": bank_id}
        return self._database.find(SavedModel, **filters)[::-1]

    def list_model_choices(self, bank_id: str) -> list[ModelChoice]:
        """Return the refitted, saved (newest first) and uncalibrated models.

        The first is the default: the refitted one, unless the newest saved is of another family.
        """
        saved_models = self.list_saved_models(bank_id)
        choices = [ModelChoice(saved_model.family, saved_model) for saved_model in saved_models]
        base = next((saved for saved in saved_models if saved.family == DEFAULT_MODEL), None)
        if base or has_bank_attempts(self._database, bank_id):
            is_default = not saved_models or saved_models[0] is base
            choices.insert(0 if is_default else 1, ModelChoice(DEFAULT_MODEL, base, True))
        return choices + [ModelChoice(family) for family in UNCALIBRATED_FAMILIES]

    def get_default_model_choice(self, bank_id: str) -> ModelChoice:
        """Return the model that a new test on `bank_id` uses unless the teacher picks another."""
        return self.list_model_choices(bank_id)[0]

    def get_model_source(self, choice: ModelChoice) -> ModelSource:
        """Return the saved model or the model id of `choice`, without refitting."""
        if choice.saved_model is None:
            return choice.family
        model = self.load_model(choice.saved_model.document_id)
        return DEFAULT_MODEL if choice.is_refitted and not uses_standard(model) else model

    def save_model(
        self, bank_id: str, name: str, model: StudentModel, source: Mapping[str, str]
    ) -> SavedModel:
        """Save `model` for `bank_id`. `source` describes the data that it was fitted to."""
        with self._database.transaction():
            return self._database.insert(
                SavedModel,
                bank_id=bank_id,
                name=normalize_name(name),
                family=model.id,
                source=json.dumps(dict(source)),
                saved_at=time.time(),
                document_id=self.store_model(model),
            )

    def delete_model(self, saved_model: SavedModel) -> None:
        """Remove `saved_model` from the list. Attempts that used it keep its document."""
        self._database.delete(saved_model)

    def bind_model(
        self,
        choice: ModelChoice,
        bank: Bank,
        tested_skills: Collection[str] = (),
        standard: float | None = None,
    ) -> StudentModel:
        """Return the model of `choice` for this version of `bank`. See `bind_to_blueprint`.

        A refitted choice may have to be fitted first, so call this outside any transaction.
        """
        blueprint, source = bank.build_blueprint(), self.get_model_source(choice)
        if choice.is_refitted:
            document_id = choice.saved_model.document_id if choice.saved_model else None
            source = self._learner.refit_model(bank.id, blueprint, document_id)
        return bind_to_blueprint(source, blueprint, tested_skills, standard)

    def store_bank(self, bank: Bank) -> int:
        return self._database.store_document(pack_bank(bank))

    def store_model(self, model: StudentModel) -> int:
        return self._database.store_document(model_to_json(model).encode())

    def store_config(self, config: AdaptiveConfig) -> int:
        return self._database.store_document(config.model_dump_json().encode())

    def store_item_instance(self, instance: ItemInstance) -> int:
        """Store `instance` and return its document id. It is cached, as it is about to be shown."""
        document_id = self._database.store_document(instance.model_dump_json().encode())
        self._cache_instance(document_id, instance)
        return document_id

    def load_item_instance(self, document_id: int) -> ItemInstance:
        instance = self._instance_by_document_id.get(document_id)
        if instance is None:
            instance = ItemInstance.model_validate_json(self._database.load_document(document_id))
            self._cache_instance(document_id, instance)
        return instance

    def _cache_instance(self, document_id: int, instance: ItemInstance) -> None:
        self._instance_by_document_id[document_id] = instance
        if len(self._instance_by_document_id) > _INSTANCE_CACHE_SIZE:
            self._instance_by_document_id.popitem(last=False)

    def _clear_caches(self) -> None:
        """Clear all caches, since a rollback lets its document ids be reused for other content."""
        self._instance_by_document_id.clear()
        for cached_function in (self.load_bank, self.load_model, self.load_config, self.get_engine):
            cached_function.cache_clear()

    def _read_bank(self, document_id: int) -> Bank:
        return unpack_bank(self._database.load_document(document_id))

    def _read_model(self, document_id: int) -> StudentModel:
        return model_from_json(self._database.load_document(document_id).decode())

    def _read_config(self, document_id: int) -> AdaptiveConfig:
        return AdaptiveConfig.model_validate_json(self._database.load_document(document_id))

    def _build_engine(self, model_document_id: int, config_document_id: int) -> Engine:
        return create_live_engine(
            self.load_model(model_document_id), self.load_config(config_document_id)
        )


def create_live_engine(model: StudentModel, config: AdaptiveConfig) -> Engine:
    """Return an engine that never selects an item that exists only on paper."""
    paper_only_ids = [item.id for item in model.blueprint.items if not item.version]
    excluded_ids = [
        item for item in config.excluded_items if item in model.blueprint.index_by_item_id
    ]
    config = config.model_copy(update={"excluded_items": (*excluded_ids, *paper_only_ids)})
    with convert_config_errors():
        return Engine(model, config)
