"""Replacing the database with a backup, an export, or what is readable in a damaged file."""

from contextlib import ExitStack, closing
from pathlib import Path
from typing import NamedTuple, Self

from cat_desktop.common.messages import UserError
from cat_desktop.services import database_location
from cat_desktop.services.passwords import DatabaseCredentials, adopt_password, unlock_keyring
from cat_desktop.storage.backups import create_results_backup
from cat_desktop.storage.connection import find_keyring, open_database, select_key
from cat_desktop.storage.database import Database
from cat_desktop.storage.errors import CorruptDatabaseError
from cat_desktop.storage.inventory import Inventory, load_inventory
from cat_desktop.storage.keys import DatabaseKey
from cat_desktop.storage.rows import Attempt
from cat_desktop.storage.salvage import salvage_database
from cat_desktop.storage.snapshot import create_snapshot
from cat_desktop.storage.stored_keys import OFFLINE_SECRET_SETTING, PREVIOUS_LOCATIONS_SETTING

_INHERITED_SETTINGS = (OFFLINE_SECRET_SETTING, PREVIOUS_LOCATIONS_SETTING)


class SecretRequiredError(UserError):
    """The file to restore needs its own password or recovery code."""


class RestoreLoss(NamedTuple):
    """What the present records contain and the restored file does not."""

    response_count: int
    correction_count: int
    student_names: list[str]
    assignment_titles: list[str]
    """The assignments that are dropped or lose responses."""


class Restoration:
    """A validated copy of a backup or export, ready to replace the database. Close it after use.

    The restored records keep the present key, if there is one, so that one key opens all backups.
    """

    def __init__(
        self,
        source_path: Path,
        database: Database | None = None,
        key: DatabaseKey | None = None,
        secret: str | None = None,
    ) -> None:
        """Open a snapshot of `source_path`.

        Args:
            source_path: The file to restore, which is not modified.
            database: The present database, if it is open.
            key: The present key, if the database is unlocked but failed to open.
            secret: The password or recovery code of `source_path`.

        Raises:
            SecretRequiredError: The present key does not open the file, and `secret` is None.
            UserError: The file is invalid, or `secret` is wrong.
        """
        if database_location.is_database_file(source_path):
            raise UserError("That is the records file in use. Choose a backup or an exported file.")
        self._database = database
        self._present_key = database.key if database else key
        self.key = self._present_key
        """The key of the restored records, or None until they are encrypted at sign-in."""
        with ExitStack() as stack:
            snapshot_path = stack.enter_context(create_snapshot(source_path))
            self._source = stack.enter_context(closing(self._open_source(snapshot_path, secret)))
            self._verify_secret(secret)
            self.loss = self._compare_with_present()
            """None if the present records are missing or unreadable."""
            self._stack = stack.pop_all()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_exception: object) -> None:
        self.close()

    def close(self) -> None:
        self._stack.close()

    def apply(self) -> None:
        """Replace the database, moving the present file to the backups. This closes it."""
        path = database_location.replace_database(self._source, self.key, self._database)
        with closing(open_database(path, key=self.key)) as restored:
            create_results_backup(restored)

    def _open_source(self, path: Path, secret: str | None) -> Database:
        keyring, key = find_keyring(path), self._present_key
        self._needs_secret = not (keyring and key and keyring.salt == key.keyring.salt)
        if keyring and self._needs_secret:
            key = unlock_keyring(keyring, _require_secret(secret))
        return open_database(path, key=key, is_copy=True)

    def _verify_secret(self, secret: str | None) -> None:
        credentials = DatabaseCredentials(self._source)
        if self._needs_secret and credentials.has_password():
            secret = _require_secret(secret)
            is_password = credentials.verify_either_secret(secret) == "password"
            if self.key is None:
                self.key = self._source.key
            elif is_password:
                self.key = adopt_password(self.key, secret)

    def _compare_with_present(self) -> RestoreLoss | None:
        try:
            if self._database:
                return self._compare_with(self._database)
            path = database_location.get_configured_database_path()
            salvage = salvage_database(path, select_key(path, self._present_key))
            with closing(salvage.database):
                return self._compare_with(salvage.database)
        except UserError:
            return None

    def _compare_with(self, present: Database) -> RestoreLoss:
        for name in _INHERITED_SETTINGS:
            if (value := present.get_setting(name)) and not self._source.get_setting(name):
                self._source.set_setting(name, value)
        return _subtract(load_inventory(present), load_inventory(self._source))


def _require_secret(secret: str | None) -> str:
    if secret is None:
        raise SecretRequiredError("Give the password or the recovery code of this file.")
    return secret


def _subtract(present: Inventory, restored: Inventory) -> RestoreLoss:
    dropped_responses = present.responses.keys() - restored.responses.keys()
    affected_uids = {present.responses[key].assignment_uid for key in dropped_responses}
    return RestoreLoss(
        len(dropped_responses),
        sum(
            response.correction != restored.responses[key].correction
            for key, response in present.responses.items()
            if key in restored.responses
        ),
        sorted((present.student_names - restored.student_names).elements()),
        [
            title
            for uid, title in present.assignment_titles.items()
            if uid in affected_uids or uid not in restored.assignment_titles
        ],
    )


class SalvageReport(NamedTuple):
    """The numbers of scored responses that `repair_database` saved, and knows to be lost."""

    saved_response_count: int
    lost_response_count: int


def repair_database(key: DatabaseKey | None) -> SalvageReport:
    """Replace the closed, damaged database with its readable rows, and move it to the backups."""
    from cat_desktop.services.school import School

    path = database_location.get_configured_database_path()
    key = select_key(path, key)
    try:
        salvage = salvage_database(path, key)
    except CorruptDatabaseError:
        raise UserError("Nothing in {path} can be read. Restore a backup.", path=path) from None
    with closing(salvage.database):
        saved_count = len(load_inventory(salvage.database).responses)
        database_location.replace_database(salvage.database, key, None)
    with closing(School(path, key=key)) as school:
        # A row taken from a backup can be older than the rows around it.
        with school.database.transaction():
            for attempt in school.database.find(Attempt):
                if attempt.config_document_id is not None or salvage.lost_response_count:
                    school.skill_estimates.update_estimates(attempt)
        school.database.request_backup()
    return SalvageReport(saved_count, salvage.lost_response_count)
