import asyncio
import threading

import pytest

from cat_desktop.common.messages import UserError
from cat_desktop.delivery.network import group_commit
from cat_desktop.delivery.network.group_commit import GroupCommitter
from cat_desktop.storage import files


def run_concurrently(database, *operations):
    async def gather_results():
        committer = GroupCommitter(database)
        return await asyncio.gather(
            *map(committer.run_operation, operations), return_exceptions=True
        )

    return asyncio.run(gather_results())


def create_write_operation(database, name):
    def write_setting():
        with database.transaction():
            database.set_setting(name, "saved")
            if name == "bad":
                raise UserError("No.")
        return name

    return write_setting


def test_group_commit_shares_a_transaction_between_pairs_of_concurrent_requests(school):
    database, statements = school.database, []
    database._connection.set_trace_callback(statements.append)
    assert run_concurrently(
        database, *(create_write_operation(database, name) for name in "abcde")
    ) == list("abcde")
    assert statements.count("COMMIT") == 3


def test_group_commit_rolls_back_only_the_failed_request(school):
    database, names = school.database, ("a", "bad", "c")
    first, failure, last = run_concurrently(
        database, *(create_write_operation(database, name) for name in names)
    )
    assert (first, str(failure), last) == ("a", "No.", "c")
    assert [database.get_setting(name) for name in names] == ["saved", "", "saved"]


def test_results_wait_for_the_sync_while_the_database_stays_usable(school, monkeypatch):
    database, is_syncing, may_finish = school.database, threading.Event(), threading.Event()
    sync_wal, sync_paths = files.sync_wal, []

    def block_sync(path):
        is_syncing.set()
        assert may_finish.wait(10)
        sync_wal(path)
        sync_paths.append(path)

    async def run_operations():
        committer = GroupCommitter(database)
        await committer.run_operation(lambda: database.get_setting("a"))
        assert not is_syncing.is_set()
        tasks = [
            asyncio.create_task(committer.run_operation(create_write_operation(database, "a")))
        ]
        await asyncio.to_thread(is_syncing.wait, 10)
        for operation in (lambda: database.get_setting("a"), create_write_operation(database, "b")):
            is_committed = asyncio.Event()
            coroutine = committer.run_operation(operation, lambda _, e=is_committed: e.set())
            tasks.append(asyncio.create_task(coroutine))
            await is_committed.wait()
        assert not any(task.done() for task in tasks)
        assert database.query("PRAGMA synchronous") == [(2,)]
        may_finish.set()
        return await asyncio.gather(*tasks)

    monkeypatch.setattr(files, "sync_wal", block_sync)
    assert asyncio.run(run_operations()) == ["a", "saved", "b"]
    # The first sync began before the second write, so it cannot stand for it.
    assert sync_paths == [database.path] * 2


def test_failed_sync_is_acknowledged_only_after_a_checkpoint(school, monkeypatch):
    database = school.database

    def fail_with(error):
        def raise_error(*_arguments):
            raise error

        return raise_error

    with monkeypatch.context() as patch:
        patch.setattr(files, "sync_wal", fail_with(OSError()))
        patch.setattr(database, "checkpoint", fail_with(UserError("No disk.")))
        (result,) = run_concurrently(database, create_write_operation(database, "a"))
        assert str(result) == "No disk."
    monkeypatch.setattr(files, "sync_wal", lambda _path: pytest.fail("The log is not trusted."))
    assert run_concurrently(database, create_write_operation(database, "b")) == ["b"]
    assert files.get_wal_path(database.path).stat().st_size == 0


def test_operation_that_is_not_urgent_shares_a_later_commit(school, monkeypatch):
    monkeypatch.setattr(group_commit, "_MAX_DEFERRAL_SECONDS", 60)
    database, statements = school.database, []
    database._connection.set_trace_callback(statements.append)

    async def run_operations():
        committer = GroupCommitter(database)
        draft = committer.run_operation(create_write_operation(database, "a"), is_urgent=False)
        draft_task = asyncio.create_task(draft)
        await asyncio.sleep(0.05)
        return await committer.run_operation(
            create_write_operation(database, "b")
        ), await draft_task

    assert asyncio.run(run_operations()) == ("b", "a")
    assert statements.count("COMMIT") == 1
