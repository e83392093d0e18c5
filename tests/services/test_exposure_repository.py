import random
from contextlib import suppress
from types import SimpleNamespace

from cat_desktop.common.messages import UserError
from cat_desktop.services.exposure_repository import ExposureRepository


def test_cached_counts_equal_stored_counts_after_commits_and_rollbacks(school):
    database, exposures, rng = school.database, school.attempts.exposures, random.Random(0)
    for _ in range(80):
        bank_id, seed = rng.choice("ab"), rng.randrange(4)
        with suppress(UserError), database.transaction():
            with exposures.edit_counts(bank_id, seed) as exposure:
                exposure.start_test(seed)
                step = SimpleNamespace(item_id=rng.choice("uvw"), rejected_items=[rng.choice("xy")])
                exposure.record_step(seed, step)
                if rng.random() < 0.3:
                    exposure.finish_test(seed)
            if rng.random() < 0.3:
                raise UserError("Roll back.")
        assert exposures.load_counts(bank_id) == ExposureRepository(database).load_counts(bank_id)
    assert exposures.load_counts("a").use_counts
