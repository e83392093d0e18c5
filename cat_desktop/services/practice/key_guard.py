"""Keeps the keys of open tests out of practice, worksheets and starters."""

from functools import lru_cache

from cat_desktop.item_bank.bank import Bank
from cat_desktop.item_bank.item_generator import generate_item
from cat_desktop.item_bank.item_instance import ItemInstance
from cat_desktop.item_bank.item_template import ItemTemplate
from cat_desktop.services.content_repository import ContentRepository
from cat_desktop.storage import practice_queries
from cat_desktop.storage.database import Database

_SAMPLE_COUNT, _MIN_DISTINCT_KEY_COUNT = 12, 5
_CACHE_SIZE = 64


class KeyGuard:
    """Decides which keys are secret. A test is open while it can be started or is unfinished."""

    def __init__(self, database: Database, content: ContentRepository) -> None:
        self._database, self._content = database, content
        self._get_pool = lru_cache(_CACHE_SIZE)(self._load_pool)
        self._has_varied_keys_by_version: dict[str, bool] = {}

    def is_item_withheld(self, bank: Bank, item: ItemTemplate) -> bool:
        """Return whether an open test can ask `item`, and new parameters hardly change its key."""
        tests = practice_queries.get_open_test_documents(self._database)
        return any(
            not self._get_pool(*test).isdisjoint((item.id, item.version)) for test in tests
        ) and not self._has_varied_keys(bank, item)

    def is_instance_withheld(self, bank: Bank, instance: ItemInstance) -> bool:
        """Return whether the item of `instance` is withheld, or a test is waiting for its key."""
        return self.is_item_withheld(bank, bank.get_item(instance.item_id)) or any(
            self._content.load_item_instance(document_id).formatted_keys == instance.formatted_keys
            for document_id in practice_queries.get_pending_instance_ids(
                self._database, instance.item_id, instance.version
            )
        )

    def find_blocking_test(self, bank: Bank, student_id: int) -> str:
        """Return the title of the student's unfinished test on items of `bank`, or ""."""
        for title, *documents in practice_queries.get_unfinished_tests(self._database, student_id):
            pool = self._get_pool(*documents)
            if any(item.id in pool or item.version in pool for item in bank.items):
                return str(title)
        return ""

    def _load_pool(self, bank_document_id: int, config_document_id: int) -> frozenset[str]:
        """Return the ids and versions of a test's items, since another bank may reuse an item."""
        excluded_ids = set(self._content.load_config(config_document_id).excluded_items)
        return frozenset(
            name
            for item in self._content.load_bank(bank_document_id).items
            if item.id not in excluded_ids
            for name in (item.id, item.version)
        )

    def _has_varied_keys(self, bank: Bank, item: ItemTemplate) -> bool:
        if item.version not in self._has_varied_keys_by_version:
            keys: set[tuple[str, ...]] = set()
            for seed in range(_SAMPLE_COUNT if any(stem.parameters for stem in item.stems) else 0):
                if len(keys) < _MIN_DISTINCT_KEY_COUNT:
                    keys.add(generate_item(bank, item.id, seed).formatted_keys)
            self._has_varied_keys_by_version[item.version] = len(keys) >= _MIN_DISTINCT_KEY_COUNT
        return self._has_varied_keys_by_version[item.version]
