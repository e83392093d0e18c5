"""The facade over one school's database and services."""

import secrets
from pathlib import Path

from cat_desktop.services.assignments import AssignmentService
from cat_desktop.services.attempts import AttemptService
from cat_desktop.services.authentication import AuthenticationService
from cat_desktop.services.classes import ClassService
from cat_desktop.services.content_repository import ContentRepository
from cat_desktop.services.corrections import CorrectionService
from cat_desktop.services.page_presence import PagePresence
from cat_desktop.services.paper_results import PaperResultService
from cat_desktop.services.passwords import unlock_keyring
from cat_desktop.services.proctoring import ProctorService
from cat_desktop.services.skill_estimates import SkillEstimateService
from cat_desktop.storage.connection import find_keyring, open_database
from cat_desktop.storage.keys import DatabaseKey
from cat_desktop.storage.stored_keys import OFFLINE_SECRET_SETTING


class School:
    """One database and the services that use it. It can be shared between threads."""

    def __init__(
        self,
        database_path: Path | None = None,
        *,
        password: str | None = None,
        key: DatabaseKey | None = None,
        is_simulated: bool = False,
        is_copy: bool = False,
    ) -> None:
        """Open `database_path`, or an in-memory database (for previews and demos) if it is None.

        An encrypted file needs `key`, or else `password`, which may also be the recovery code.
        A file for which `is_copy` is true gets no backups.
        """
        if database_path and password is not None and (keyring := find_keyring(database_path)):
            key = unlock_keyring(keyring, password)
        self.is_simulated = is_simulated
        self.database = database = open_database(database_path, key=key, is_copy=is_copy)
        self.authentication = AuthenticationService(database)
        self.classes = ClassService(database)
        self.content = content = ContentRepository(database)
        self.skill_estimates = SkillEstimateService(database, content)
        self.assignments = AssignmentService(database, content, self.classes)
        self.attempts = AttemptService(database, content, self.skill_estimates)
        self.presence = PagePresence(self.attempts)
        self.proctor = ProctorService(database, content, self.attempts, self.skill_estimates)
        self.corrections = CorrectionService(database, self.attempts, self.skill_estimates)
        self.papers = PaperResultService(database, content)
        # Created before the first backup, so that every backup can decrypt later result files.
        if not database.get_setting(OFFLINE_SECRET_SETTING):
            database.set_setting(OFFLINE_SECRET_SETTING, secrets.token_hex(32))
        self.classes.reissue_duplicate_pins()

    def close(self) -> None:
        self.database.close()
