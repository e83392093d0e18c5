"""Background work that writes make due: backups, and freeing documents."""

from collections.abc import Collection
from contextlib import suppress

from cat_desktop.common.messages import UserError
from cat_desktop.storage.backups import create_results_backup
from cat_desktop.storage.database import Database, WriteKind
from cat_desktop.storage.deferred_task import DeferredTask

_PROMPT_DELAY_SECONDS = 1
_SITTING_END_DELAY_SECONDS = 60
"""The time without an answer after which a sitting with unfinished attempts counts as over."""
_MAX_DELAY_SECONDS = 300


def schedule_maintenance(database: Database) -> None:
    """Make `database` back itself up after results change, and free documents after deletions."""

    def back_up() -> None:
        try:
            create_results_backup(database)
        except (UserError, OSError) as error:
            database.on_backup_finished(error)
        else:
            database.on_backup_finished(None)

    def free_documents() -> None:
        with suppress(UserError):  # The next deletion retries.
            database.free_documents()

    backup_task = DeferredTask(back_up, _MAX_DELAY_SECONDS)
    free_task = DeferredTask(free_documents, _MAX_DELAY_SECONDS)

    def on_write(kind: WriteKind, attributes: Collection[str]) -> None:
        if kind == "delete":
            free_task.request(_PROMPT_DELAY_SECONDS)
        elif "finished_at" in attributes or (kind == "update" and "is_open" in attributes):
            database.request_backup()
        elif kind == "update" and ("position" in attributes or "override_score" in attributes):
            backup_task.request(_SITTING_END_DELAY_SECONDS)

    database.on_write = on_write
    database.request_backup = lambda: backup_task.request(_PROMPT_DELAY_SECONDS)
    database.deferred_tasks[:0] = [free_task, backup_task]
