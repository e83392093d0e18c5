"""Persistence of exposure counts: a row per bank, per item and per attempt in progress."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from cat_desktop.psychometrics.adaptive.exposure_counts import ActiveTest, ExposureRecord
from cat_desktop.storage import exposure_queries
from cat_desktop.storage.database import Database
from cat_desktop.storage.exposure_queries import BankCounts

_COUNT_FIELDS = ("use_counts", "decayed_use_counts", "rejection_counts", "unfinished_use_counts")
"""The fields of `ExposureRecord` in the order of `exposure_queries.ItemCounts`."""

_CountsByField = dict[str, dict[str, float]]


class _CachedCounts(NamedTuple):
    rollback_count: int
    counts: _CountsByField


class ExposureRepository:
    """Loads and saves the exposure counts of each bank.

    It is the only writer of the items' counts, so it rereads them only after a rollback.
    """

    def __init__(self, database: Database) -> None:
        self._database = database
        self._cache_by_bank_row_id: dict[int, _CachedCounts] = {}

    def load_counts(self, bank_id: str) -> ExposureRecord:
        """Return the counts of `bank_id`, without the state of attempts in progress."""
        with self._database.transaction():
            return self._load_record(exposure_queries.get_bank_counts(self._database, bank_id))

    def save_counts(self, bank_id: str, exposure: ExposureRecord) -> None:
        """Save the counts of `bank_id`, without the state of attempts in progress."""
        with self._database.transaction():
            bank = exposure_queries.get_bank_counts(self._database, bank_id)
            self._save_changes(bank_id, exposure, bank)

    @contextmanager
    def edit_counts(self, bank_id: str, seed: int) -> Iterator[ExposureRecord]:
        """Yield the counts with the state of the attempt with `seed` loaded, and save on exit."""
        with self._database.transaction():
            bank = exposure_queries.get_bank_counts(self._database, bank_id, seed)
            exposure = self._load_record(bank)
            stored_state = bank.active_test if bank else None
            if stored_state:
                exposure.active_tests[seed] = ActiveTest.model_validate_json(stored_state)
            yield exposure
            bank_row_id = self._save_changes(bank_id, exposure, bank)
            active_test = exposure.active_tests.get(seed)
            state = active_test.model_dump_json() if active_test else None
            if state != stored_state:
                exposure_queries.save_active_test(self._database, bank_row_id, seed, state)

    def _load_record(self, bank: BankCounts | None) -> ExposureRecord:
        exposure = ExposureRecord()
        if bank:
            exposure.student_count = bank.student_count
            exposure.unfinished_student_count = bank.unfinished_student_count
            for name, counts in self._get_stored_counts(bank.id).items():
                setattr(exposure, name, counts.copy())
        return exposure

    def _get_stored_counts(self, bank_row_id: int) -> _CountsByField:
        """Return the nonzero counts by item id for each field. Updating them updates the cache."""
        cached = self._cache_by_bank_row_id.get(bank_row_id)
        if cached is None or cached.rollback_count != self._database.rollback_count:
            rows = exposure_queries.get_item_counts(self._database, bank_row_id)
            counts: _CountsByField = {
                name: {row[0]: row[1:][index] for row in rows if row[1:][index]}
                for index, name in enumerate(_COUNT_FIELDS)
            }
            cached = _CachedCounts(self._database.rollback_count, counts)
            self._cache_by_bank_row_id[bank_row_id] = cached
        return cached.counts

    def _save_changes(self, bank_id: str, exposure: ExposureRecord, bank: BankCounts | None) -> int:
        """Write what differs from the stored counts and `bank`, and return the bank's row id."""
        student_counts = exposure.student_count, exposure.unfinished_student_count
        if bank and (bank.student_count, bank.unfinished_student_count) == student_counts:
            bank_row_id = bank.id
        else:
            bank_row_id = exposure_queries.save_bank_counts(
                self._database, bank_id, *student_counts
            )
        stored_counts = self._get_stored_counts(bank_row_id)
        counts = {name: getattr(exposure, name) for name in _COUNT_FIELDS}
        changed_ids = {
            item_id
            for name in _COUNT_FIELDS
            for item_id, _ in counts[name].items() ^ stored_counts[name].items()
        }
        rows = [
            (item_id, *(counts[name].get(item_id, 0) for name in _COUNT_FIELDS))
            for item_id in sorted(changed_ids)
        ]
        exposure_queries.save_item_counts(self._database, bank_row_id, rows)
        for item_id, *values in rows:
            for name, value in zip(_COUNT_FIELDS, values, strict=True):
                if value:
                    stored_counts[name][item_id] = value
                else:
                    stored_counts[name].pop(item_id, None)
        return bank_row_id
